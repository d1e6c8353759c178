package workbench

import (
	"context"
	"slices"
	"time"

	"fyne.io/fyne/v2/widget"

	"fourtrack/review"
	"fourtrack/review/bundle"
	"fourtrack/review/pipeline"
	"fourtrack/ui/internal/export"
	"fourtrack/ui/internal/shown"
	"fourtrack/ui/internal/timeline"
	"fourtrack/ui/internal/transcript"
)

// exportState is the export that is being prepared.
type exportState struct {
	calls []review.Key
	// earlier holds the open call's edits before each change, for undo.
	earlier []bundle.Edits
}

func (w *Workbench) startExport() {
	if w.mode == exporting {
		w.saveBundle()
		return
	}
	w.export = exportState{calls: w.queue.Selection()}
	w.exporter.Start(len(w.export.calls))
	w.transcript.OnWords = w.toggleWords
	w.setMode(exporting)
	w.showExportCall(max(0, slices.Index(w.export.calls, w.call.Key())))
}

func (w *Workbench) leaveExport() {
	w.previewing.stop()
	w.transcript.OnWords, w.timeline.Covers = nil, nil
	w.transcript.SetExport(transcript.Export{})
	w.transport.SetSilenced(nil)
	if w.call != nil {
		w.setCase(w.stored)
		w.queue.Point(w.call.Key())
	}
}

func (w *Workbench) stepExport(step int) {
	if next := w.exporter.Index + step; next >= 0 && next < len(w.export.calls) {
		w.showExportCall(next)
	}
}

func (w *Workbench) showExportCall(index int) {
	w.exporter.Index, w.exporter.Preview, w.exporter.Problem, w.export.earlier = index, nil, "", nil
	w.exporter.Refresh()
	w.load(w.export.calls[index], func() {
		var err error
		if w.exporter.Edits, err = w.stored.RedactionEdits(); err != nil {
			w.fail("Reading the call's redaction edits", err)
		}
		w.timeline.FitCall()
		w.transport.Seek(0)
		w.preview()
	})
}

// preview works out what would leave of the open call, and shows that in every pane.
func (w *Workbench) preview() {
	if w.call == nil || w.mode != exporting {
		return
	}
	// The copy is the goroutine's own, as verdicts are written into the open call's findings.
	stored, edits, options := *w.stored, w.exporter.Edits, w.exporter.Options()
	stored.Analysis.Result.Findings = slices.Clone(stored.Analysis.Result.Findings)
	w.exporter.Refresh()
	fetch(w.work, &w.previewing, func(context.Context) (*bundle.Preview, error) {
		return stored.Preview(edits, options)
	}, func(preview *bundle.Preview, err error) {
		if w.exporter.Preview, w.exporter.Problem = preview, ""; err != nil {
			w.exporter.Problem = err.Error()
		} else {
			w.showPreview(preview)
		}
		w.exporter.Refresh()
	})
}

func (w *Workbench) showPreview(preview *bundle.Preview) {
	var removals []transcript.Removal
	for _, redaction := range preview.Redactions {
		removals = append(removals, transcript.Removal{Turn: redaction.Turn, From: redaction.From, To: redaction.To, Label: redaction.Label})
	}
	for i, turn := range preview.Call.Turns {
		if original := w.call.Turns[i].Text; turn.Text == "" && original != "" {
			removals = append(removals, transcript.Removal{Turn: i, To: len(original)})
		}
	}
	w.transcript.SetExport(transcript.Export{Removals: removals, Turns: preview.Call.Turns})

	w.timeline.Covers = nil
	for _, muted := range preview.Muted {
		w.timeline.Covers = append(w.timeline.Covers, timeline.Cover{Span: muted.Span, Label: export.MutedLabel(muted)})
	}
	if !preview.Audio && w.call.HasSound() {
		w.timeline.Covers = []timeline.Cover{{Span: w.call.Extent, Label: "No audio is sent"}}
	}
	var silenced []review.Span
	for _, cover := range w.timeline.Covers {
		silenced = append(silenced, cover.Span)
	}
	w.transport.SetSilenced(silenced)
	w.timeline.Redraw()
}

// toggleWords keeps words that were to be removed, and removes those that were to be kept.
func (w *Workbench) toggleWords(turn, from, to int) {
	if w.exporter.Preview == nil {
		return
	}
	words := bundle.Words{Turn: turn, From: from, To: to, Text: w.call.Turns[turn].Text[from:to]}
	if slices.ContainsFunc(w.exporter.Preview.Redactions, func(r bundle.Redaction) bool {
		return r.Turn == turn && r.From < to && from < r.To && r.From <= from+1 && to <= r.To+1
	}) {
		w.editRedaction(w.exporter.Edits.LiftWords(words))
	} else {
		w.editRedaction(w.exporter.Edits.AddWords(words))
	}
}

func (w *Workbench) editRedaction(edits bundle.Edits) {
	w.export.earlier = append(w.export.earlier, w.exporter.Edits)
	w.setEdits(edits)
}

func (w *Workbench) undoRedaction() {
	last := len(w.export.earlier) - 1
	if last < 0 {
		w.say("There is no edit to undo on this call.")
		return
	}
	w.setEdits(w.export.earlier[last])
	w.export.earlier = w.export.earlier[:last]
}

func (w *Workbench) setEdits(edits bundle.Edits) {
	key := w.call.Key()
	w.exporter.Edits = edits
	w.work.save("Saving the redaction edits", func(ctx context.Context) error { return pipeline.SaveEdits(ctx, w.library, key, edits) }, nil)
	w.preview()
}

func (w *Workbench) choosePolicy() { w.pickFile("Choose a redaction policy", w.exporter.SetPolicy) }

func (w *Workbench) saveBundle() {
	calls, options, checks := w.export.calls, w.exporter.Options(), w.pipeline
	options.Version = w.version
	recipient, reason := w.entry("Who it is for"), w.entry("Why it is being sent")
	w.pickTarget("Save the evidence", "evidence-"+time.Now().Format("2006-01-02-1504")+".zip", func(path string) {
		options.Recipient, options.Reason = recipient.Text, reason.Text
		w.start("Exporting", func(ctx context.Context, report func(progress)) (func(), error) {
			if _, err := checks.Export(ctx, w.library, calls, path, options, func(done float64) { report(progress{share: done}) }); err != nil {
				return nil, err
			}
			return func() {
				if w.mode == exporting {
					w.setMode(reviewing)
				}
				w.say("Saved " + shown.Count(len(calls), "call") + " to " + path)
			}, nil
		})
	}, widget.NewFormItem("For", recipient), widget.NewFormItem("Reason", reason))
}
