package checks

import (
	"math"
	"slices"

	"fourtrack/audio"
	"fourtrack/review"
)

// closing is how a call ended.
type closing struct {
	event int
	by    review.Role
	// at is when the line closed, on the aligned clock.
	at review.Time
	// unrecorded is how long before that the recording stops.
	unrecorded float64
}

// closing finds the hangup. It reports false when the line records none.
func (h *hearing) closing() (closing, bool) {
	event := slices.IndexFunc(h.Call.Line, func(e review.Event) bool { return e.Type == review.EventHangup })
	if event < 0 {
		return closing{}, false
	}
	c := closing{event: event, by: h.Call.Line[event].By, at: h.Alignment.Place(h.Call.Line[event].At.Or(h.Call.Duration))}
	if _, lacking := h.lacks(review.RoleAgent); lacking {
		return c, true
	}
	recording := h.recordingOf(review.RoleAgent)
	end := recording[len(recording)-1].End
	// A hangup's stamp is good to about this much. Recorders that stop early do so by a second or more.
	const slack = 0.9
	switch gap := c.at.Seconds() - end; {
	case !c.at.Known(), -slack < gap && gap < slack:
		c.at = review.At(end)
	case gap > 0:
		c.unrecorded = gap
	case len(h.anyone) > 0: // Nobody is heard after the line has closed, whatever the stamp says.
		c.at = review.At(max(c.at.Seconds(), h.anyone[len(h.anyone)-1].End))
	}
	return c, true
}

// agentHangup is closing for checks that apply only when the agent hung up. Otherwise it gives their outcome.
func (h *hearing) agentHangup() (c closing, otherwise Outcome, ok bool) {
	c, known := h.closing()
	switch {
	case !known || c.by == "" || c.by == review.RoleUnknown:
		return c, skip("the export does not say who hung up"), false
	case c.by != review.RoleAgent:
		return c, pass(), false
	case h.Call.Turns == nil:
		return c, skip("the export has no transcript"), false
	}
	return c, Outcome{}, true
}

// The end of a word lies 18 dB or more below its vowels, unless noise holds it up.
const vowelDepthDB, consonantDepthDB = 11, 16

// speaksToTheEnd reports whether speech is within so many decibels of its vowels when the line closes, on a role's own track or a mixed one.
func (h *hearing) speaksToTheEnd(role review.Role, c closing, depthDB float64) bool {
	role, speech := h.soundOf(role)
	end := c.at.Seconds()
	if speech.Overlap(review.Span{Start: end - 0.1, End: end}) == 0 || speech.Overlap(review.Span{Start: end - 1, End: end}) < 0.2 {
		return false
	}
	return h.loudness(role, review.Span{Start: end - 0.03, End: end}) > h.loudness(role, review.Span{Start: end - 0.6, End: end})-depthDB
}

// loudness returns the level in dBFS that a role's track passes in a fifth of a span, or minus infinity.
func (h *hearing) loudness(role review.Role, span review.Span) float64 {
	track, ok := h.trackAt(role, span.Start)
	if !ok || track.Recording >= len(h.Profiles) || h.Profiles[track.Recording] == nil {
		return math.Inf(-1)
	}
	levels := h.Profiles[track.Recording].Levels(track.Channel)
	step := func(at float64) int { return min(len(levels), int((at-track.Span.Start)/audio.LevelStep)) }
	sorted := slices.Sorted(slices.Values(levels[step(span.Start):step(span.End)]))
	if len(sorted) == 0 {
		return math.Inf(-1)
	}
	return sorted[(len(sorted)-1)*4/5].DB()
}

func (h *hearing) trackAt(role review.Role, at float64) (review.Track, bool) {
	for _, track := range h.Alignment.Tracks {
		if track.Role == role && track.Span.Contains(at) {
			return track, true
		}
	}
	return review.Track{}, false
}
