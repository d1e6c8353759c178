package checks

import (
	"slices"

	"fourtrack/review"
)

// Timing takes a call's measurements from the same subject that Run checks.
func Timing(given *Subject) review.Timing {
	h := prepare(given).hear()
	timing := review.Timing{FirstAudio: h.firstAudio(), Replies: h.replyWaits(), FarewellToHangup: h.farewellToHangup()}
	if _, lacking := h.lacksBothSides(); lacking {
		return timing
	}
	for _, in := range h.interruptions() {
		if _, clipped := h.clipped(in); clipped {
			timing.Interruptions++
		} else if in.err == nil {
			timing.Interruptions++
			timing.Survived++
		}
	}
	return timing
}

// firstAudio runs from when the call was answered, where the line says, and otherwise from its start.
func (h *hearing) firstAudio() review.Time {
	var first review.Time
	if at := slices.IndexFunc(h.order, func(turn int) bool {
		return h.speaker(turn) == review.RoleAgent && h.Alignment.Turns[turn].Heard > 0
	}); at >= 0 {
		first = review.At(h.span(h.order[at]).Start)
	}
	if len(h.agent) > 0 && (!first.Known() || h.agent[0].Start < first.Seconds()) {
		first = review.At(h.agent[0].Start)
	}
	if !first.Known() {
		return first
	}
	answered := 0.0
	if at := slices.IndexFunc(h.Call.Line, func(e review.Event) bool { return e.Type == review.EventAnswered && e.Handoff == "" }); at >= 0 {
		answered = h.Alignment.Place(h.Call.Line[at].At).Seconds()
	}
	return review.At(max(0, first.Seconds()-answered))
}

// replyWaits lists the silences between the caller and the agent whose ends are both known, and not estimated.
func (h *hearing) replyWaits() []review.Wait {
	var waits []review.Wait
	for _, gap := range h.silences() {
		if gap.before < 0 || h.speaker(gap.after) != review.RoleCaller || h.speaker(gap.before) != review.RoleAgent || h.excused.Overlap(gap.Span) > 0 {
			continue
		}
		reply := h.Call.Turns[gap.before]
		switch {
		case !h.sounded(gap.before) && !reply.Start.Known():
			continue
		case h.sounded(gap.after) || h.Call.Turns[gap.after].End.Known():
		case reply.Latency.Known():
			gap.Start = gap.End - reply.Latency.Seconds()
		default:
			continue
		}
		// A filler that the transcript leaves out ends the wait, and speech that it missed restarts it.
		if sounds := h.agent.Touching(gap.Span); len(sounds) > 0 {
			gap.End = max(gap.Start, sounds[0].Start)
		}
		if sounds := h.caller.Touching(gap.Span); len(sounds) > 0 {
			gap.Start = min(gap.End, sounds[len(sounds)-1].End)
		}
		measured := h.sounded(gap.after) && h.sounded(gap.before)
		waits = append(waits, review.Wait{Span: gap.Span, Turn: gap.before, Measured: measured, Tool: h.toolDuring(gap.Span) >= 0})
	}
	return waits
}

// farewellToHangup measures from the last farewell, if no more than a word or two of business follows it.
func (h *hearing) farewellToHangup() review.Time {
	const closingTurns = 3
	c, ok := h.closing()
	pack := h.Pack()
	if !ok || pack == nil {
		return review.Time{}
	}
	for _, turn := range slices.Backward(h.order[max(0, len(h.order)-closingTurns):]) {
		if aligned := h.Alignment.Turns[turn]; pack.IsFarewell(h.Call.Turns[turn].Text) {
			return c.at.Add(-max(aligned.Span.End, aligned.Unheard.End))
		}
	}
	return review.Time{}
}
