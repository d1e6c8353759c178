package checks

import (
	"cmp"
	"fmt"
	"slices"
	"sort"
	"strings"

	"fourtrack/review"
	"fourtrack/review/internal/align"
)

const (
	// leastFit is the alignment confidence below which the recording is probably another call's. The untidiest real
	// calls reach 0.4.
	leastFit = 0.25
	// phrasePause is the longest pause within one stretch of talk.
	phrasePause = 0.6
)

// hearing is a subject with its alignment sorted into sets of times, which is how the audio checks ask about it.
type hearing struct {
	*Subject
	// agent and caller are the speech on those sides' own tracks, and anyone is the speech on every track.
	agent, caller, anyone align.Spans
	// recorded is the time that each role's tracks cover, and uncovered the speech on them that no turn accounts for.
	recorded, uncovered map[review.Role]align.Spans
	// excused is when silence proves nothing: hold, ringing, consults and muted spans.
	excused align.Spans
	// order lists the turns that the caller could hear or say, by their start.
	order []int
	// toolSpans lists the tool calls that have a time, by their start.
	toolSpans []toolSpan
}

// hearingCheck adapts a check that works on a hearing. Its findings are no surer than the alignment under them.
func hearingCheck(run func(*hearing) Outcome) func(*Subject) Outcome {
	const goodFit = 0.8
	return func(s *Subject) Outcome {
		outcome := run(s.hear())
		if fit := s.Alignment.Confidence; fit >= leastFit && fit < goodFit {
			for i := range outcome.findings {
				outcome.findings[i].Confidence *= (1 + fit/goodFit) / 2
			}
		}
		return outcome
	}
}

func (s *Subject) hear() *hearing {
	h := &hearing{Subject: s, recorded: map[review.Role]align.Spans{}, uncovered: map[review.Role]align.Spans{}}
	for _, track := range s.Alignment.Tracks {
		switch track.Role {
		case review.RoleAgent:
			h.agent = append(h.agent, track.Speech...)
		case review.RoleCaller:
			h.caller = append(h.caller, track.Speech...)
		}
		h.anyone = append(h.anyone, track.Speech...)
		h.recorded[track.Role] = append(h.recorded[track.Role], track.Span)
		h.uncovered[track.Role] = append(h.uncovered[track.Role], track.Uncovered...)
	}
	h.agent, h.caller, h.anyone = align.Join(h.agent, 0), align.Join(h.caller, 0), align.Join(h.anyone, 0)
	for role, spans := range h.recorded {
		h.recorded[role], h.uncovered[role] = align.Join(spans, 0), align.Join(h.uncovered[role], 0)
	}
	for i, turn := range s.Call.Turns {
		if s.Alignment.Turns[i].Placed() && s.Alignment.Turns[i].Expected > 0 && !turn.Private {
			h.order = append(h.order, i)
		}
	}
	slices.SortStableFunc(h.order, func(a, b int) int { return cmp.Compare(h.span(a).Start, h.span(b).Start) })
	h.excused, h.toolSpans = align.Join(h.excusedSpans(), 0), s.toolSpans()
	return h
}

func (h *hearing) span(turn int) review.Span { return h.Alignment.Turns[turn].Span }

func (h *hearing) speaker(turn int) review.Role { return h.Call.Turns[turn].Speaker }

func (h *hearing) sounded(turn int) bool { return h.Alignment.Turns[turn].Basis == review.BasisAudio }

// recordingOf returns the time in which a role would have been recorded, on its own track or a mixed one.
func (h *hearing) recordingOf(role review.Role) align.Spans {
	if own := h.recorded[role]; own != nil {
		return own
	}
	return h.recorded[review.RoleMixed]
}

// soundOf returns the role of the track on which a side sounds, its own or a mixed one, and the speech on that.
func (h *hearing) soundOf(role review.Role) (review.Role, align.Spans) {
	switch {
	case h.recorded[role] == nil:
		return review.RoleMixed, h.anyone
	case role == review.RoleAgent:
		return role, h.agent
	}
	return role, h.caller
}

// lacks gives the reason to skip a check that needs the words, and a recording of a role on any track.
func (h *hearing) lacks(role review.Role) (Outcome, bool) {
	switch {
	case len(h.Alignment.Tracks) == 0:
		return h.skipNoAudio(), true
	case h.Call.Turns == nil:
		return skip("the export has no transcript"), true
	case h.recordingOf(role) == nil:
		return skip("the %s's side is not in the recording", role), true
	case len(h.Call.Turns) > 0 && h.Alignment.Confidence < leastFit:
		return skip("the words do not fit the recording, which may be silent or another call's"), true
	}
	return Outcome{}, false
}

// lacksBothSides gives the reason to skip a check that needs the agent and the caller on tracks of their own.
func (h *hearing) lacksBothSides() (Outcome, bool) {
	for _, role := range []review.Role{review.RoleCaller, review.RoleAgent} {
		if outcome, lacking := h.lacks(role); lacking {
			return outcome, true
		}
		if h.recorded[role] == nil {
			return skip("the recording has one mixed track"), true
		}
	}
	return Outcome{}, false
}

// startedBefore counts the turns of the order that start before a time.
func (h *hearing) startedBefore(at float64) int {
	return sort.Search(len(h.order), func(i int) bool { return h.span(h.order[i]).Start >= at })
}

// turnsAround returns the turns that share time with a span.
func (h *hearing) turnsAround(span review.Span) []int {
	const longestTurn = 120
	var turns []int
	for _, turn := range h.order[h.startedBefore(span.Start-longestTurn):h.startedBefore(max(span.Start, span.End))] {
		if h.span(turn).End >= span.Start {
			turns = append(turns, turn)
		}
	}
	return turns
}

// turnDuring returns the turn of a role that shares most of a span, or -1.
func (h *hearing) turnDuring(role review.Role, span review.Span) int {
	best, most := -1, 0.0
	for _, turn := range h.turnsAround(span) {
		if shared := h.span(turn).Overlap(span); h.speaker(turn) == role && shared > most {
			best, most = turn, shared
		}
	}
	return best
}

// callerSpeaks returns for how many seconds of a span the caller spoke: by their track, or else by their turns.
func (h *hearing) callerSpeaks(span review.Span) float64 {
	if h.recorded[review.RoleCaller] != nil {
		return h.caller.Overlap(span)
	}
	if turn := h.turnDuring(review.RoleCaller, span); turn >= 0 {
		return h.span(turn).Overlap(span)
	}
	return 0
}

// lastTurnOf returns a role's last turn with words in it, or -1.
func (h *hearing) lastTurnOf(role review.Role) int {
	for i, turn := range slices.Backward(h.Call.Turns) {
		if turn.Speaker == role && !turn.Private && h.Alignment.Turns[i].Expected > 0 {
			return i
		}
	}
	return -1
}

// isBackchannel reports whether a turn only shows that its speaker is listening. Without a pack, any single word is
// taken for one.
func (h *hearing) isBackchannel(turn int) bool {
	text := h.Call.Turns[turn].Text
	if pack := h.Pack(); pack != nil {
		return pack.IsBackchannel(text)
	}
	return len(strings.Fields(text)) == 1
}

func (h *hearing) isQuestion(turn int) bool {
	text := h.Call.Turns[turn].Text
	if pack := h.Pack(); pack != nil {
		return pack.IsQuestion(text)
	}
	return strings.ContainsAny(text, "?؟？")
}

// takesLeave reports whether a turn says goodbye, or that its speaker needs nothing more.
func (h *hearing) takesLeave(turn int) bool {
	pack := h.Pack()
	return turn >= 0 && pack != nil && (pack.IsFarewell(h.Call.Turns[turn].Text) || pack.IsDone(h.Call.Turns[turn].Text))
}

// secs writes a measured duration.
func secs(seconds float64) string { return fmt.Sprintf("%.1f s", seconds) }
