package workbench

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2/widget"

	"fourtrack/review"
	"fourtrack/review/library"
	"fourtrack/ui/internal/sheet"
	"fourtrack/ui/internal/shown"
)

// act records something that a reviewer did to some calls, so that it can be undone, and shows the result.
func (w *Workbench) act(done string, keys []review.Key, do func(context.Context) ([]library.Action, error)) {
	// The step is listed before it is saved, so that a quick Ctrl+Z undoes this one and not the one before.
	step := &undoStep{finding: w.finding}
	w.undoable = append(w.undoable, step)
	w.refreshing.stop() // A read that is under way would not have this change.
	w.work.save("Saving", func(ctx context.Context) (err error) {
		step.actions, err = do(ctx)
		return err
	}, func(saved bool) {
		if saved {
			w.offer(done, sheet.Button{Label: "Undo", Tap: w.undo})
		} else {
			w.undoable = slices.DeleteFunc(w.undoable, func(other *undoStep) bool { return other == step })
		}
		w.reviewChanged(keys)
	})
}

// undoStep is one use of Ctrl+Z. Its actions are written and read only by saves, which run one after another.
type undoStep struct {
	actions []library.Action
	finding string
}

func one(action library.Action, err error) ([]library.Action, error) {
	return []library.Action{action}, err
}

func (w *Workbench) undo() {
	if w.mode == exporting {
		w.undoRedaction()
		return
	}
	if len(w.undoable) == 0 {
		w.say("There is nothing to undo.")
		return
	}
	step := w.undoable[len(w.undoable)-1]
	w.undoable = w.undoable[:len(w.undoable)-1]
	var keys []review.Key
	w.work.save("Undoing", func(ctx context.Context) error {
		for _, action := range slices.Backward(step.actions) {
			undone, err := w.library.Undo(ctx, action)
			if keys = append(keys, undone...); err != nil {
				return err
			}
		}
		return nil
	}, func(saved bool) {
		w.queue.Update(keys...)
		if saved && len(keys) > 0 {
			w.say("Undone.")
			w.queue.Point(keys[0])
			w.load(keys[0], func() { w.arrive(step.finding) })
		}
	})
}

// judge gives a verdict on the open finding, or on all the findings of several selected calls.
func (w *Workbench) judge(verdict review.Verdict) {
	if len(w.queue.Selection()) > 1 {
		w.judgeSelection(verdict)
	} else {
		w.judgeFinding(verdict)
	}
}

func (w *Workbench) judgeFinding(verdict review.Verdict) {
	finding, key := w.pickedFinding(), w.call.Key()
	if finding == nil {
		w.say("There is no finding to judge. C closes the call as no fault.")
		return
	}
	w.inspector.FlushNote()
	finding.Verdict = verdict
	ruling := library.Ruling{Verdict: verdict, Finding: finding.ID}
	w.act(fmt.Sprintf("%s: %s.", finding.Title, verdict), []review.Key{key}, func(ctx context.Context) ([]library.Action, error) {
		action, _, err := w.library.Judge(ctx, ruling, key)
		return one(action, err)
	})
	w.moveOn()
}

// moveOn goes to the next finding without a verdict: in this call, or else in the next call that has one.
func (w *Workbench) moveOn() {
	findings, from := w.call.Findings(), w.findingIndex(w.finding)
	for step := range findings {
		if next := findings[(from+1+step)%len(findings)]; next.Verdict == "" {
			w.pickFinding(next.ID)
			return
		}
	}
	w.showReview()
	w.queue.OpenNextUnreviewed()
}

func (w *Workbench) judgeSelection(verdict review.Verdict) {
	keys := w.queue.Selection()
	calls := shown.Count(len(keys), "call")
	w.confirm("Judge "+calls, fmt.Sprintf("Every finding of %s will be marked %s. Ctrl+Z undoes it.", calls, verdict), "Mark "+string(verdict), func() {
		w.act(fmt.Sprintf("The findings of %s: %s.", calls, verdict), keys, func(ctx context.Context) ([]library.Action, error) {
			action, _, err := w.library.Judge(ctx, library.Ruling{Verdict: verdict}, keys...)
			return one(action, err)
		})
	})
}

func (w *Workbench) focusNote() {
	if finding := w.pickedFinding(); finding != nil {
		w.showFinding(finding)
		w.window.Canvas().Focus(w.inspector.Note())
	}
}

func (w *Workbench) saveNote(key review.Key, finding, note string) {
	if at := w.findingIndex(finding); at >= 0 && w.call.Key() == key {
		w.call.Findings()[at].Note = note
	}
	w.work.save("Saving the note", func(ctx context.Context) error {
		_, err := w.library.Note(ctx, key, finding, note)
		return err
	}, nil)
}

func (w *Workbench) closeAsSound() {
	keys := w.queue.Selection()
	closing, done := !w.stored.Review.Closed, "Closed "+shown.Count(len(keys), "call")+" as no fault."
	switch {
	case len(keys) == 1 && len(w.call.Findings()) > 0:
		w.say("This call has findings. Give each a verdict with 1, 2 or 3.")
		return
	case !closing:
		done = "Reopened " + shown.Count(len(keys), "call") + "."
	}
	w.act(done, keys, func(ctx context.Context) ([]library.Action, error) {
		return one(w.library.CloseAsSound(ctx, closing, keys...))
	})
	if closing && len(keys) == 1 {
		w.queue.Step(1, false)
	}
}

func (w *Workbench) markFault() {
	span, key := w.timeline.Selection, w.call.Key()
	if span.Length() == 0 {
		w.say("Select the fault first: drag on the timeline, or press Shift+I and Shift+O at its ends.")
		return
	}
	message := w.entry("What went wrong")
	severity := widget.NewSelect([]string{"low", "medium", "high", "critical"}, nil)
	severity.SetSelectedIndex(int(review.SeverityMedium - review.SeverityLow))
	title := fmt.Sprintf("Mark a fault from %s to %s", review.Clock(span.Start, 1), review.Clock(span.End, 1))
	w.form(title, "Mark it", func() {
		fault := library.Fault{Span: span, Message: message.Text, Severity: review.SeverityLow + review.Severity(severity.SelectedIndex())}
		w.selectSpan(review.Span{})
		w.act("Marked a missed fault.", []review.Key{key}, func(ctx context.Context) ([]library.Action, error) {
			return one(w.library.MarkFault(ctx, key, fault))
		})
	}, widget.NewFormItem("Fault", message), widget.NewFormItem("Severity", severity))
}

func (w *Workbench) unmarkFault(finding string) {
	key := w.call.Key()
	w.act("Withdrew the marked fault.", []review.Key{key}, func(ctx context.Context) ([]library.Action, error) {
		return one(w.library.Unmark(ctx, key, finding))
	})
}

// editTags edits the open call's tags. With several calls selected, it adds tags to all of them.
func (w *Workbench) editTags() {
	keys, field := w.queue.Selection(), w.entry("Tags, with commas between")
	title, before := "Add tags to "+shown.Count(len(keys), "call"), []string(nil)
	if len(keys) == 1 {
		title, before = "Tag this call", w.stored.Review.Tags
		field.SetText(strings.Join(before, ", "))
	}
	w.form(title, "Save", func() {
		on := map[string]bool{}
		for _, tag := range before {
			on[strings.ToLower(tag)] = false
		}
		for tag := range strings.SplitSeq(field.Text, ",") {
			if tag = strings.ToLower(strings.TrimSpace(tag)); tag != "" {
				on[tag] = true
			}
		}
		w.act("Saved the tags.", keys, func(ctx context.Context) (actions []library.Action, err error) {
			for tag, on := range on {
				action, err := w.library.Tag(ctx, tag, on, keys...)
				if err != nil {
					return actions, err
				}
				actions = append(actions, action)
			}
			return actions, nil
		})
	}, widget.NewFormItem("Tags", field))
}

func (w *Workbench) toggleHold() {
	keys, hold := w.queue.Selection(), !w.stored.Review.Held
	done := shown.Count(len(keys), "call") + " on hold, safe from removal."
	if !hold {
		done = "Released " + shown.Count(len(keys), "call") + "."
	}
	w.act(done, keys, func(ctx context.Context) ([]library.Action, error) { return one(w.library.Hold(ctx, hold, keys...)) })
}

func (w *Workbench) nameAgent() {
	id, field := w.call.Agent.ID, w.entry("Front desk")
	if id == "" {
		w.say("This export gives the agent no id to hang a name on.")
		return
	}
	w.form("Name the agent "+id, "Save", func() {
		name := strings.TrimSpace(field.Text)
		w.work.save("Naming the agent", func(ctx context.Context) error { return w.library.NameAgent(ctx, id, name) },
			func(bool) { w.libraryChanged() })
	}, widget.NewFormItem("Name", field))
}
