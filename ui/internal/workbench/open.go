package workbench

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"fourtrack/review"
	"fourtrack/review/library"
	"fourtrack/review/pipeline"
	"fourtrack/ui/internal/inspector"
	"fourtrack/ui/internal/shown"
)

// open shows a call that was picked in the queue: at a search's hit, or else at its worst finding without a verdict.
func (w *Workbench) open(key review.Key, hit *library.Hit) {
	if !w.arriving && w.call != nil && w.call.Key() == key && hit == nil {
		return
	}
	w.load(key, func() {
		if w.arrive(""); hit != nil {
			w.timeline.FitCall()
			w.goTo(review.Anchor{Kind: review.OnTurn, Index: hit.Turn})
		}
	})
}

// load reads a call and shows it. Keys that are pressed meanwhile wait for it, so that a fast typist's verdict never
// lands on the call before.
func (w *Workbench) load(key review.Key, then func()) {
	w.inspector.FlushNote()
	w.arriving = true
	checks := w.pipeline
	fetch(w.work, &w.opening, func(ctx context.Context) (*pipeline.Case, error) {
		return checks.Open(ctx, w.library, key)
	}, func(stored *pipeline.Case, err error) {
		if w.setCase(stored); err != nil {
			w.failure = shown.Capital(err.Error())
			w.root.Redraw()
		} else {
			then()
		}
		w.arriving = false
		w.replayKeys()
	})
}

// setCase gives every pane a call, or with nil none.
func (w *Workbench) setCase(stored *pipeline.Case) {
	w.refreshing.stop()
	same := stored != nil && w.stored != nil && stored.Key() == w.stored.Key()
	w.stored, w.call, w.failure = stored, nil, ""
	if stored != nil {
		source := func(entry *library.Entry) shown.Source {
			return shown.Source{Call: &entry.Call, Analysis: &entry.Analysis, Profiles: entry.Profiles}
		}
		var legs []shown.Source
		// A leg is a call of its own, and does not leave with this one.
		for i := 0; i < len(stored.Linked) && w.mode != exporting; i++ {
			legs = append(legs, source(&stored.Linked[i].Entry))
		}
		w.call = shown.New(source(&stored.Entry), legs...)
	}
	if !same {
		w.finding, w.handoff = "", -1
		w.timeline.Finding, w.timeline.Covers = "", nil
		w.timeline.Selection, w.exporter.Selection = review.Span{}, review.Span{}
	}
	w.window.SetTitle(w.title())
	w.timeline.SetCall(w.call)
	w.transcript.SetCall(w.call)
	w.inspector.SetCall(w.call, w.facts())
	w.transport.SetCall(w.call)
	w.transport.Redraw()
	w.header.Redraw()
	w.root.Redraw()
}

func (w *Workbench) title() string {
	if w.call == nil {
		return "Fourtrack"
	}
	return shown.Joined(strings.Join(strings.Fields(w.call.ID), " "), "Fourtrack")
}

// arrive goes to the finding with this id, or else to the worst that has no verdict, which is the one that the queue
// names.
func (w *Workbench) arrive(id string) {
	if len(w.call.Findings()) == 0 {
		return
	}
	urgency := func(finding review.Finding) review.Severity {
		if finding.Verdict == "" {
			return finding.Severity + review.SeverityCritical
		}
		return finding.Severity
	}
	if w.findingIndex(id) < 0 {
		id = slices.MaxFunc(w.call.Findings(), func(a, b review.Finding) int { return cmp.Compare(urgency(a), urgency(b)) }).ID
	}
	w.pickFinding(id)
}

func (w *Workbench) facts() inspector.Facts {
	if w.stored == nil {
		return inspector.Facts{}
	}
	reviewed := &w.stored.Review
	facts := inspector.Facts{
		Adjustment: w.stored.Adjustment, Tags: reviewed.Tags, Held: reviewed.Held, NoFault: reviewed.Closed,
		Notices: w.stored.Notices, Downloadable: w.stored.Downloadable(), History: map[string][]string{},
	}
	for _, leg := range w.stored.Linked {
		facts.Legs = append(facts.Legs, inspector.Leg{Key: leg.Call.Key(), Offset: leg.Offset, Estimated: leg.Estimated})
	}
	for _, act := range reviewed.History {
		if act.Kind == library.ActVerdict {
			line := fmt.Sprintf("%s by %s, %s", shown.Capital(string(act.Verdict)), act.By, act.At.Local().Format("Jan 2 15:04"))
			if act.Undone {
				line += " (undone)"
			}
			facts.History[act.Subject] = append(facts.History[act.Subject], line)
		}
	}
	return facts
}

// showReview draws the open call's verdicts, marks and tags again, without disturbing the sound.
func (w *Workbench) showReview() {
	w.inspector.SetCall(w.call, w.facts())
	w.timeline.Redraw()
	w.transcript.Refresh()
	w.header.Redraw()
}

// reviewChanged shows what the library now holds of these calls.
func (w *Workbench) reviewChanged(keys []review.Key) {
	w.queue.Update(keys...)
	if w.call != nil && slices.Contains(keys, w.call.Key()) {
		w.refreshCall()
	}
}

// refreshCall reads the open call again. Playback goes on unless the call itself has changed.
func (w *Workbench) refreshCall() {
	key, checks := w.call.Key(), w.pipeline
	fetch(w.work, &w.refreshing, func(ctx context.Context) (*pipeline.Case, error) {
		return checks.Open(ctx, w.library, key)
	}, func(stored *pipeline.Case, err error) {
		switch {
		case err != nil:
			w.setCase(nil)
			w.queue.Forget()
			w.queue.Reload()
		case stored.Revision != w.stored.Revision || !slices.Equal(stored.Audio, w.stored.Audio):
			w.replaceCall(stored)
		default:
			w.adoptReview(stored)
		}
	})
}

// adoptReview takes over what reviewers have done to the open call, and opens a fault that has just been marked.
func (w *Workbench) adoptReview(stored *pipeline.Case) {
	findings := stored.Analysis.Result.Findings
	marked := slices.IndexFunc(findings, func(finding review.Finding) bool { return w.findingIndex(finding.ID) < 0 })
	w.stored.Review, w.stored.AgentName, w.stored.Analysis.Result.Findings = stored.Review, stored.AgentName, findings
	if w.showReview(); marked >= 0 {
		w.showFinding(&findings[marked])
	}
}

// replaceCall shows the open call after it has been checked again, staying on the same finding if it still stands.
func (w *Workbench) replaceCall(stored *pipeline.Case) {
	w.queue.Update(stored.Key())
	if w.call == nil || stored.Key() != w.call.Key() {
		return
	}
	if w.setCase(stored); w.mode == exporting {
		w.preview()
	}
}

// libraryChanged lists the calls again, and shows what has become of the open one.
func (w *Workbench) libraryChanged() {
	w.queue.Reload()
	if w.call != nil {
		w.refreshCall()
	}
}

// listed follows a new list of calls in the queue.
func (w *Workbench) listed() {
	if w.mode == charting {
		w.sumSignals()
	}
	w.root.Redraw()
	w.status.Redraw()
}

// followLibrary notices when a command or another window writes to the library. It draws nothing until one does.
func (w *Workbench) followLibrary() {
	const interval = 2 * time.Second
	w.work.background(func() {
		ticker := time.NewTicker(interval)
		defer ticker.Stop()
		for {
			select {
			case <-w.work.ctx.Done():
				return
			case <-ticker.C:
				// A library that cannot be read is reported by the next thing that the reviewer does with it.
				if changed, _ := w.library.Changed(w.work.ctx); changed {
					w.work.dispatch(w.changedElsewhere)
				}
			}
		}
	})
}

// changedElsewhere also takes up the settings and rules, which the other program may have changed.
func (w *Workbench) changedElsewhere() {
	load(w.work, "Reading the library", func(ctx context.Context) (*pipeline.Pipeline, error) {
		return pipeline.ForLibrary(ctx, w.library, pipeline.Config{})
	}, func(checks *pipeline.Pipeline) {
		w.pipeline = checks
		w.libraryChanged()
	})
}
