package shown

import (
	"cmp"
	"math"
	"slices"

	"fourtrack/review"
)

// Entry is one row of the transcript: a turn, a tool call, a line event or a handoff.
type Entry struct {
	review.Anchor
	At, End review.Time
	// order is At, or for an entry without a time, the time of the turn that it follows.
	order float64
	// place breaks ties in the export's own order: turns have even places, and what lies between them odd ones.
	place int
}

func (c *Call) orderEntries() {
	clockAfter := []float64{math.Inf(-1)}
	for i, turn := range c.Speech {
		entry := Entry{Anchor: review.Anchor{Kind: review.OnTurn, Index: i}, order: clockAfter[i], place: 2 * i}
		if turn.Aligned.Placed() {
			span := turn.Aligned.Span
			entry.At, entry.End, entry.order = review.At(span.Start), review.At(span.End), span.Start
		}
		c.Entries, clockAfter = append(c.Entries, entry), append(clockAfter, entry.order)
	}
	add := func(kind review.AnchorKind, index int, at, end review.Time, afterTurns *int) {
		after := len(c.Turns)
		if afterTurns != nil {
			after = max(0, min(after, *afterTurns))
		}
		entry := Entry{Anchor: review.Anchor{Kind: kind, Index: index}, At: at, End: end, place: 2*after - 1}
		if entry.order = clockAfter[after]; at.Known() {
			entry.order = at.Seconds()
		}
		c.Entries = append(c.Entries, entry)
	}
	for i, tool := range c.Tools {
		add(review.OnTool, i, tool.Start.Or(tool.End), tool.End, tool.AfterTurns)
	}
	for i, story := range c.Analysis.Stories {
		add(review.OnHandoff, i, story.Requested, review.Time{}, story.Handoff.AfterTurns)
	}
	for i, event := range c.Line {
		if !IsPlumbing(event) {
			add(review.OnEvent, i, event.At, review.Time{}, event.AfterTurns)
		}
	}
	slices.SortStableFunc(c.Entries, func(a, b Entry) int {
		return cmp.Or(cmp.Compare(a.order, b.order), cmp.Compare(a.place, b.place))
	})
}

// IsPlumbing reports whether an event is one of the many that would drown the transcript. The timeline shows them.
func IsPlumbing(event review.Event) bool {
	return event.Type == review.EventMarkSent || event.Type == review.EventMarkAcked
}

// EntryAt returns the index of the entry that is current at a time, or -1 before the first. A turn that is still
// sounding counts before a tool call or an event that came during it.
func (c *Call) EntryAt(at float64) int {
	const lookBack = 4
	after, _ := slices.BinarySearchFunc(c.Entries, at, func(entry Entry, at float64) int {
		if entry.order <= at+instant {
			return -1
		}
		return 1
	})
	for i := after - 1; i >= max(0, after-lookBack); i-- {
		if entry := c.Entries[i]; entry.Kind == review.OnTurn && entry.End.Seconds() > at {
			return i
		}
	}
	if after == 0 || !c.Entries[after-1].At.Known() {
		return -1
	}
	return after - 1
}

// instant absorbs the rounding of a position to a sample.
const instant = 0.002

// EntryOf returns the index of the entry for a turn, tool, event or handoff, or -1.
func (c *Call) EntryOf(anchor review.Anchor) int {
	return slices.IndexFunc(c.Entries, func(entry Entry) bool { return entry.Anchor == anchor })
}

// Step returns the time of the next entry after at, or with a negative direction of the last one before it.
func (c *Call) Step(at float64, direction int) (float64, bool) {
	var previous review.Time
	for _, entry := range c.Entries {
		switch {
		case !entry.At.Known():
		case direction > 0 && entry.order > at+instant:
			return entry.order, true
		case direction < 0 && entry.order < at-instant:
			previous = entry.At
		}
	}
	return previous.Seconds(), previous.Known()
}
