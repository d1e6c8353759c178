package checks

import (
	"fmt"
	"slices"

	"fourtrack/review"
)

var markOverdue = &Threshold{
	Name: "mark_seconds", Default: 5,
	Doc: "How long playback may go without any acknowledgement while later audio waits.",
}

// stuckMark is a playback segment that was never acknowledged, and the time in which nothing after it was either.
type stuckMark struct {
	review.Span
	event int
	// behind counts the segments sent in that time.
	behind int
}

// addStuckMarks adds the stalls that the line shows. One that the audio shows too becomes evidence on that finding.
func (h *hearing) addStuckMarks(findings []review.Finding) []review.Finding {
	fromAudio := len(findings)
	for _, stuck := range h.stuckMarks() {
		name := quote(h.Call.Line[stuck.event].Name)
		line := evidence(review.RecordLine, review.At(stuck.Start), "Segment %s was sent and never acknowledged, and nor was any other for %s.", name, secs(stuck.Length()))
		same := slices.IndexFunc(findings[:fromAudio], func(f review.Finding) bool {
			return stuck.Overlap(review.Span{Start: f.Start.Seconds(), End: f.End.Seconds()}) > 0
		})
		if same >= 0 {
			findings[same].Evidence, findings[same].Confidence = append(findings[same].Evidence, line), 0.99
			continue
		}
		waiting, ok := h.waitingBehind(stuck)
		// The recording has the last word: an acknowledgement can be lost without holding up the sound.
		if !ok || h.agent.Overlap(stuck.Span) > stuck.Length()/3 || h.excused.Overlap(stuck.Span) > stuck.Length()/3 {
			continue
		}
		findings = append(findings, review.Finding{
			Anchor: onEvent(stuck.event), Start: review.At(stuck.Start), End: review.At(stuck.End), Confidence: 0.75,
			Message:  fmt.Sprintf("Playback stuck for %s on a segment that was never acknowledged.", secs(stuck.Length())),
			Evidence: []review.Evidence{waiting, line},
		})
	}
	return findings
}

// waitingBehind says what was held up by a stuck segment, if anything was.
func (h *hearing) waitingBehind(stuck stuckMark) (review.Evidence, bool) {
	const ownReply = 1.0 // A reply that starts as soon as this is the one that the segment belongs to.
	for _, turn := range h.order {
		if start := h.span(turn).Start; h.speaker(turn) == review.RoleAgent && stuck.Start+ownReply < start && start < stuck.End-ownReply {
			return evidence(review.RecordWords, review.At(start), "%s was written while playback was stuck.", quote(h.Call.Turns[turn].Text)), true
		}
	}
	return evidence(review.RecordLine, review.At(stuck.Start), "Segments sent after it and left waiting: %d.", stuck.behind), stuck.behind > 0
}

// stuckMarks walks the line for segments that were never acknowledged. A log without any acknowledgement does not
// record them, and shows nothing.
func (h *hearing) stuckMarks() []stuckMark {
	line := h.Call.Line
	lastAck := map[string]int{}
	for i, event := range line {
		if event.Type == review.EventMarkAcked {
			lastAck[event.Name] = i
		}
	}
	var all []stuckMark
	var open *stuckMark
	finish := func(at review.Time) {
		if open != nil && at.Seconds()-open.Start >= h.Limit(markOverdue) {
			open.End = at.Seconds()
			all = append(all, *open)
		}
		open = nil
	}
	sent := map[string]int{}
	for i, event := range line {
		switch at := h.Alignment.Place(event.At); {
		case !at.Known() || len(lastAck) == 0:
		case event.Type == review.EventMarkSent:
			if sent[event.Name] = i; open != nil {
				open.behind++
			} else if lastAck[event.Name] <= i {
				open = &stuckMark{event: i, Span: review.Span{Start: at.Seconds()}}
			}
		case event.Type == review.EventMarkAcked && open != nil && sent[event.Name] < open.event:
			open.Start = at.Seconds() // Earlier segments were still playing, so its turn had not come.
		case event.Type == review.EventMarkAcked, event.Type == review.EventInterruption, event.Type == review.EventHangup:
			finish(at)
		}
	}
	finish(h.Alignment.Place(h.Call.Duration))
	return all
}
