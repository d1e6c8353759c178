// Package shown arranges a call for the panes: its tracks as lanes, its four records as one ordered list, and the
// words for each. It draws nothing.
package shown

import (
	"cmp"
	"slices"

	"fourtrack/audio"
	"fourtrack/review"
)

// Source is a call with what was worked out from it. Profiles runs parallel to Call.Audio.
type Source struct {
	Call     *review.Call
	Analysis *review.Analysis
	Profiles []*audio.Profile
}

// Call is a call as every pane shows it.
type Call struct {
	*review.Call
	Analysis *review.Analysis
	// Speech holds the call's turns at their own indexes, followed by those of its linked legs.
	Speech  []Turn
	Lanes   []Lane
	Entries []Entry
	// Extent covers everything that has a time. It is empty for a call without times or audio.
	Extent review.Span
}

// Turn is a turn with where it sounded.
type Turn struct {
	*review.Turn
	Aligned review.AlignedTurn
	// Leg counts from 1 for a linked leg, and is 0 for the call itself.
	Leg int
	// Wait is how long the caller waited for this reply.
	Wait review.Time
}

// New arranges a call and the legs that are linked to it, whose times are already on its clock.
func New(main Source, legs ...Source) *Call {
	c := &Call{Call: withoutDrift(*main.Call, &main.Analysis.Alignment), Analysis: main.Analysis}
	for leg, source := range append([]Source{main}, legs...) {
		c.addTracks(source, leg)
		c.addTurns(source, leg)
	}
	for _, wait := range main.Analysis.Timing.Replies {
		if wait.Turn < len(main.Call.Turns) {
			c.Speech[wait.Turn].Wait = review.At(wait.Length())
		}
	}
	c.orderLanes()
	c.orderEntries()
	c.measureExtent()
	return c
}

// withoutDrift moves tool calls and line events as alignment moved the turns around them.
func withoutDrift(call review.Call, alignment *review.Alignment) *review.Call {
	call.Tools, call.Line = slices.Clone(call.Tools), slices.Clone(call.Line)
	for i := range call.Tools {
		tool := &call.Tools[i]
		tool.Start, tool.End = alignment.Place(tool.Start), alignment.Place(tool.End)
	}
	for i := range call.Line {
		call.Line[i].At = alignment.Place(call.Line[i].At)
	}
	return &call
}

// Findings returns the call's findings, in order of time. They may be changed in place when a verdict is given.
func (c *Call) Findings() []review.Finding { return c.Analysis.Result.Findings }

func (c *Call) addTurns(source Source, leg int) {
	aligned := source.Analysis.Alignment.Turns
	for i := range source.Call.Turns {
		turn := Turn{Turn: &source.Call.Turns[i], Leg: leg}
		if i < len(aligned) {
			turn.Aligned = aligned[i]
		}
		if turn.Aligned.Placed() {
			lane := c.laneForTurn(turn)
			lane.Turns = append(lane.Turns, len(c.Speech))
		}
		c.Speech = append(c.Speech, turn)
	}
}

func (c *Call) measureExtent() {
	cover := func(times ...review.Time) {
		for _, at := range times {
			if at.Known() {
				c.Extent = review.Span{Start: min(c.Extent.Start, at.Seconds()), End: max(c.Extent.End, at.Seconds())}
			}
		}
	}
	cover(c.Duration)
	for _, lane := range c.Lanes {
		for _, part := range lane.Parts {
			cover(review.At(part.Span.Start), review.At(part.Span.End))
		}
	}
	for _, entry := range c.Entries {
		cover(entry.At, entry.End)
	}
	for _, turn := range c.Speech {
		if turn.Aligned.Unheard.Length() > 0 {
			cover(review.At(turn.Aligned.Unheard.End))
		}
	}
	for _, finding := range c.Findings() {
		cover(finding.Start, finding.End)
	}
}

// Silences lists the pauses of every track together that are worth skipping, less a margin around the speech.
func (c *Call) Silences() []review.Span {
	const shortest, margin = 1.2, 0.3
	var speech, silences []review.Span
	for _, lane := range c.Lanes {
		for _, part := range lane.Parts {
			speech = append(speech, part.Speech...)
		}
	}
	slices.SortFunc(speech, func(a, b review.Span) int { return cmp.Compare(a.Start, b.Start) })
	quietFrom := 0.0
	for _, span := range speech {
		if span.Start-quietFrom >= shortest {
			silences = append(silences, review.Span{Start: quietFrom + margin, End: span.Start - margin})
		}
		quietFrom = max(quietFrom, span.End)
	}
	return silences
}

// SpanOf returns the time that a finding covers, if it has one.
func SpanOf(finding *review.Finding) (review.Span, bool) {
	start := finding.Start.Or(finding.End)
	return review.Span{Start: start.Seconds(), End: finding.End.Or(start).Seconds()}, start.Known()
}

// Around returns the span to loop for a handoff: from 10 s before the request to 10 s after it settled.
func (c *Call) Around(story *review.Story) (review.Span, bool) {
	const context = 10
	from := story.Requested.Or(story.Settled)
	return review.Span{
		Start: max(c.Extent.Start, from.Seconds()-context),
		End:   min(c.Extent.End, story.Settled.Or(from).Seconds()+context),
	}, from.Known()
}

// Flagged reports whether a finding that still stands hangs on a turn.
func (c *Call) Flagged(turn int) bool {
	return slices.ContainsFunc(c.Findings(), func(finding review.Finding) bool {
		return finding.Anchor == review.Anchor{Kind: review.OnTurn, Index: turn} && finding.Verdict != review.Refuted
	})
}
