package workbench

import (
	"context"
	"fmt"
	"time"

	"fyne.io/fyne/v2"
	"github.com/dustin/go-humanize"

	"fourtrack/review/library"
	"fourtrack/ui/internal/look"
	"fourtrack/ui/internal/sheet"
	"fourtrack/ui/internal/shown"
)

func size(bytes int64) string { return humanize.Bytes(uint64(max(0, bytes))) }

func (w *Workbench) remove() {
	keys := w.queue.Selection()
	calls := shown.Count(len(keys), "call")
	w.confirmLoss("Remove "+calls+"?", "Their text, verdicts and the library's copies of their recordings are erased for good. "+
		"Calls on hold and linked originals are left alone.", "Remove "+calls, func() {
		w.setCase(nil)
		w.queue.Forget()
		w.erase("Removing", "Removed %s", func(ctx context.Context) (library.Removal, error) { return w.library.Remove(ctx, keys...) })
	})
}

func (w *Workbench) erase(title, outcome string, erase func(context.Context) (library.Removal, error)) {
	w.start(title, func(ctx context.Context, _ func(progress)) (func(), error) {
		removal, err := erase(ctx)
		return func() {
			text := fmt.Sprintf(outcome+", which freed %s.", shown.Count(removal.Removed, "call"), size(removal.Freed))
			if len(removal.Held) > 0 {
				text += " Kept " + shown.Count(len(removal.Held), "call") + " on hold."
			}
			w.say(text)
			w.libraryChanged()
		}, err
	})
}

func (w *Workbench) showUsage() {
	load(w.work, "Measuring the library", w.library.Usage, func(usage library.Usage) {
		w.page("Disk use", fyne.NewSize(dialogWidth, 400), func(c *sheet.Column) {
			ink := look.Colors().Text
			c.Field("Library", w.library.Path(), ink)
			c.Field("Calls", humanize.Comma(int64(usage.Calls)), ink)
			c.Field("Text and findings", size(usage.Database), ink)
			c.Field("Recordings", size(usage.Audio), ink)
			c.Field("Backups", size(usage.Backups), ink)
			c.Field("In all", size(usage.Total()), ink)
			c.Section("Free some space")
			c.Say("The audio of unflagged calls takes "+size(usage.Expirable)+". Without it they keep their words, waveforms and checks.", sheet.Body())
			c.Gap(8)
			c.ChipRow(w.expiryChip("Older than 30 days", 30), w.expiryChip("Older than 7 days", 7), w.expiryChip("All of it", 0))
		})
	})
}

func (w *Workbench) expiryChip(label string, days int) sheet.Button {
	text, which := "", "every unflagged call"
	if days > 0 {
		text, which = library.Term("before", time.Now().AddDate(0, 0, -days).Format(time.DateOnly)), fmt.Sprintf("unflagged calls older than %d days", days)
	}
	return sheet.Button{Label: label + "…", Tap: w.instead(func() {
		w.confirmLoss("Delete this audio?", "The library's copies of the recordings of "+which+" are deleted for good. Calls on hold keep theirs.", "Delete the audio", func() {
			w.erase("Deleting audio", "Deleted the audio of %s", func(ctx context.Context) (library.Removal, error) {
				query, err := library.ParseQuery(text)
				if err != nil {
					return library.Removal{}, err
				}
				keys, err := w.library.Keys(ctx, query, library.Oldest)
				if err != nil {
					return library.Removal{}, err
				}
				return w.library.ExpireAudio(ctx, keys...)
			})
		})
	})}
}

func (w *Workbench) merge() {
	w.pickFile("Choose the other reviewer's library", func(path string) {
		w.start("Merging verdicts", func(ctx context.Context, _ func(progress)) (func(), error) {
			report, err := w.library.Merge(ctx, path)
			if err != nil {
				return nil, err
			}
			return func() {
				text := fmt.Sprintf("Merged %s on %s.", shown.Count(report.Acts, "change"), shown.Count(report.Calls, "call"))
				if len(report.Missing) > 0 {
					text += " This library lacks " + shown.Count(len(report.Missing), "reviewed call") + "."
				}
				w.say(text)
				w.libraryChanged()
			}, nil
		})
	})
}

func (w *Workbench) showExportLog() {
	load(w.work, "Reading the export log", w.library.Exports, func(exports []library.Export) {
		w.page("Exports made so far", fyne.NewSize(720, 520), func(c *sheet.Column) {
			if len(exports) == 0 {
				c.Say("No evidence has left this library. Ctrl+E exports the selected calls.", sheet.Body())
			}
			for _, made := range exports {
				c.Section(made.At.Local().Format("2 Jan 2006 15:04") + " · " + shown.Count(len(made.Calls), "call"))
				for _, row := range [][2]string{{"By", made.By}, {"For", made.For}, {"Why", made.Reason}, {"File", made.File}, {"SHA-256", made.SHA256}} {
					if row[1] != "" {
						c.Field(row[0], row[1], look.Colors().Text)
					}
				}
			}
		})
	})
}
