package workbench

import (
	"slices"

	"fourtrack/review"
	"fourtrack/ui/internal/shown"
)

// leadIn is how much of the conversation is played before a finding, so that the ear has its context.
const leadIn = 2.0

func (w *Workbench) findingIndex(id string) int {
	if w.call == nil {
		return -1
	}
	return slices.IndexFunc(w.call.Findings(), func(finding review.Finding) bool { return finding.ID == id })
}

// pickedFinding returns the finding that is open in the inspector, or nil.
func (w *Workbench) pickedFinding() *review.Finding {
	if at := w.findingIndex(w.finding); at >= 0 {
		return &w.call.Findings()[at]
	}
	return nil
}

// showFinding opens a finding in the inspector and marks it on the timeline, without moving anything.
func (w *Workbench) showFinding(finding *review.Finding) {
	w.finding, w.timeline.Finding = finding.ID, finding.ID
	w.inspector.ShowFinding(finding)
	w.timeline.Redraw()
}

// pickFinding is showFinding, and takes the view, the playhead and the transcript there.
func (w *Workbench) pickFinding(id string) {
	finding := &w.call.Findings()[w.findingIndex(id)]
	w.showFinding(finding)
	if span, timed := shown.SpanOf(finding); timed {
		w.timeline.Focus(span)
		w.transport.Seek(span.Start)
	}
	w.transcript.Reveal(finding.Anchor)
}

func (w *Workbench) moveFinding(step int) {
	findings := w.call.Findings()
	if len(findings) == 0 {
		w.say("This call has no findings. J opens the next one.")
		return
	}
	at := w.findingIndex(w.finding)
	if at < 0 && step < 0 {
		at = 0
	}
	w.pickFinding(findings[(at+step+len(findings))%len(findings)].ID)
}

func (w *Workbench) playFinding() {
	const leadOut = 1.0
	finding := w.pickedFinding()
	if finding == nil {
		w.say("Pick a finding first: N goes to the next one.")
		return
	}
	if span, timed := shown.SpanOf(finding); timed {
		w.timeline.Focus(span)
		w.transport.PlaySpans(review.Span{Start: span.Start - leadIn, End: span.End + leadOut})
	}
}

// playEnds plays the greeting and the goodbye, which is where timing faults live.
func (w *Workbench) playEnds() {
	const length = 5
	sound := w.call.SoundSpan()
	w.timeline.FitCall()
	w.transport.PlaySpans(review.Span{Start: sound.Start, End: sound.Start + length}, review.Span{Start: sound.End - length, End: sound.End})
}

// pick opens a tool call or a handoff in the inspector.
func (w *Workbench) pick(anchor review.Anchor) {
	w.inspector.Reveal(anchor)
	w.transcript.Reveal(anchor)
}

// goTo takes the playhead and the transcript to a turn, tool call, event or handoff.
func (w *Workbench) goTo(anchor review.Anchor) {
	if at := w.call.EntryOf(anchor); at >= 0 && w.call.Entries[at].At.Known() {
		w.transport.Seek(w.call.Entries[at].At.Seconds())
	}
	w.transcript.Reveal(anchor)
}

func (w *Workbench) stepEntry(direction int) {
	from := w.transport.Playhead()
	if direction < 0 && w.transport.Playing() {
		from -= 0.7 // Or a running playhead would return to the same turn for ever.
	}
	if at, ok := w.call.Step(from, direction); ok {
		w.transport.Seek(at)
	}
}

func (w *Workbench) nextHandoff() {
	stories := w.call.Analysis.Stories
	if len(stories) == 0 {
		w.say("This call has no handoff. Search for has:handoff to list those that do.")
		return
	}
	w.loopHandoff((w.handoff + 1) % len(stories))
}

func (w *Workbench) loopHandoff(story int) {
	w.handoff = story
	if span, timed := w.call.Around(&w.call.Analysis.Stories[story]); timed {
		w.selectSpan(span)
		w.timeline.Fit(span)
		w.transport.Seek(span.Start)
		w.transport.SetLoop(span)
		w.transport.Play()
	}
	w.pick(review.Anchor{Kind: review.OnHandoff, Index: story})
}

// selectSpan sets the selection, or with an empty span drops it. A running loop follows it.
func (w *Workbench) selectSpan(span review.Span) {
	w.timeline.Selection, w.exporter.Selection = span, span
	if w.transport.Looping() {
		w.transport.SetLoop(span)
	}
	w.timeline.Redraw()
	w.exporter.Refresh()
}

// selectEdge puts the start or the end of the selection at the playhead.
func (w *Workbench) selectEdge(start bool) {
	at, span := w.transport.Playhead(), w.timeline.Selection
	switch {
	case start && span.End > at:
		span.Start = at
	case start:
		span = review.Span{Start: at, End: w.call.Extent.End}
	case span.Start < at:
		span.End = at
	default:
		span = review.Span{End: at}
	}
	w.selectSpan(span)
}

// spanInHand is the selection, or else the picked finding with its lead-in.
func (w *Workbench) spanInHand() (review.Span, bool) {
	if w.timeline.Selection.Length() > 0 {
		return w.timeline.Selection, true
	}
	if finding := w.pickedFinding(); finding != nil && finding.Start.Known() {
		span, _ := shown.SpanOf(finding)
		return review.Span{Start: max(0, span.Start-leadIn), End: min(w.call.Extent.End, span.End+leadIn)}, true
	}
	w.say("Drag on the timeline to select a span first.")
	return review.Span{}, false
}

func (w *Workbench) toggleLoop() {
	if w.transport.Looping() {
		w.transport.SetLoop(review.Span{})
	} else if span, ok := w.spanInHand(); ok {
		w.selectSpan(span)
		w.transport.SetLoop(span)
		w.transport.Play()
	}
}

func (w *Workbench) fitSelection() {
	if span, ok := w.spanInHand(); ok {
		w.timeline.Fit(span)
	}
}

func (w *Workbench) moveCall(step int) {
	if w.mode == exporting {
		w.stepExport(step)
	} else {
		w.queue.Step(step, false)
	}
}

func (w *Workbench) nextTab() {
	switch w.mode {
	case charting:
		w.charts.NextTab()
	case exporting:
		w.exporter.NextTab()
	default:
		w.inspector.NextTab()
	}
}

// leave backs out of one thing: a selection on the timeline, then a view, then a selection of calls.
func (w *Workbench) leave() {
	switch {
	case w.mode != charting && w.timeline.Selection.Length() > 0:
		w.selectSpan(review.Span{})
	case w.mode != reviewing:
		w.setMode(reviewing)
	default:
		w.queue.ClearSelection()
	}
}
