package workbench

import (
	"context"
	"strings"

	"fourtrack/review/pipeline"
)

// watchedFolder is the library preference that names the folder whose new exports are imported.
const watchedFolder = "watched-folder"

func (w *Workbench) readWatchedFolder(ctx context.Context) (folder string, err error) {
	_, err = w.library.Preference(ctx, watchedFolder, &folder)
	return folder, err
}

// watchFolder starts to watch the library's folder, if it has one, in place of any earlier watch.
func (w *Workbench) watchFolder() {
	checks := w.pipeline
	fetch(w.work, &w.watching, func(ctx context.Context) (string, error) {
		folder, err := w.readWatchedFolder(ctx)
		if err != nil || folder == "" {
			return folder, err
		}
		return folder, checks.Watch(ctx, w.library, folder, pipeline.Options{}, func(summary pipeline.Summary) {
			if summary.Added+summary.Updated+len(summary.Failed) > 0 {
				w.work.dispatch(func() {
					w.libraryChanged()
					w.summarise(summary)
				})
			}
		})
	}, func(folder string, err error) {
		if err != nil {
			w.fail("Watching "+folder, err)
		}
	})
}

func (w *Workbench) editWatchedFolder() {
	load(w.work, "Reading the watched folder", w.readWatchedFolder, func(folder string) {
		field := w.entry("None")
		field.SetText(folder)
		w.form("Watch a folder", "Save", func() {
			folder := strings.TrimSpace(field.Text)
			w.work.save("Saving the watched folder", func(ctx context.Context) error {
				return w.library.SetPreference(ctx, watchedFolder, folder)
			}, func(bool) { w.watchFolder() })
		}, w.pathItem("Watch", field, field.SetText),
			remark("While the window is open, exports that arrive there are imported. Clear the field to stop."))
	})
}
