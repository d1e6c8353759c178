package align

import (
	"math"
	"slices"

	"fourtrack/review"
)

// Stamps drift, but the transcript's order seldom lies: a reply sounds after the question and before the answer. So
// once every lane has a match, each turn is fenced in by its neighbours on the other lanes.

// fence holds where the turns on each side of one sounded. Without such a turn, the span lies at infinity.
type fence struct{ before, after review.Span }

var unfenced = fence{
	before: review.Span{Start: math.Inf(-1), End: math.Inf(-1)},
	after:  review.Span{Start: math.Inf(1), End: math.Inf(1)},
}

// fenceTurns notes for each turn the nearest matched turns of other lanes in the transcript.
func (a *aligner) fenceTurns() {
	const reach = 4
	nearest := func(t *turn, direction int, none review.Span) review.Span {
		for i := 1; i <= reach; i++ {
			at := t.index + i*direction
			if at < 0 || at >= len(a.turns) {
				break
			}
			if other := a.turns[at]; other.matched() && other.lane != t.lane {
				if direction < 0 && !inOrder(other, t) || direction > 0 && !inOrder(t, other) {
					break
				}
				return other.span()
			}
		}
		return none
	}
	for _, t := range a.turns {
		t.fence = fence{nearest(t, -1, unfenced.before), nearest(t, +1, unfenced.after)}
	}
}

// inOrder reports whether two turns' stamps allow the order in which the transcript lists them. Some exports list one
// side after the other.
func inOrder(first, second *turn) bool {
	return !first.stamp().Known() || !second.stamp().Known() || first.stamp().Seconds() < second.stamp().Seconds()+band/2
}

// hasRoom reports whether the conversation has a silence for a turn that never sounded, at a pause of its lane.
func (l *lane) hasRoom(t *turn, piece int) bool {
	if piece == 0 || piece == len(l.pieces) {
		return false
	}
	room := review.Span{Start: l.pieces[piece-1].End, End: l.pieces[piece].Start}
	if !l.shared {
		if math.IsInf(t.fence.before.End, 0) || math.IsInf(t.fence.after.Start, 0) {
			return false
		}
		room = review.Span{Start: max(room.Start, t.fence.before.End), End: min(room.End, t.fence.after.Start)}
	}
	return room.Length() > max(t.length(), 3*usualPause)
}

// seatSilentTurns moves each reply that has no sound into the silence between its neighbours, if its stamp puts it on
// top of one of them and the silence has room for it.
func (a *aligner) seatSilentTurns(placed []review.AlignedTurn) {
	const pause = 0.3
	for i, t := range a.turns {
		if !t.mayBeSilent() || t.lane.shared || t.Interrupted || !placed[i].Placed() || i == 0 || !a.turns[i-1].matched() {
			continue
		}
		room := review.Span{Start: placed[i-1].Span.End, End: math.Inf(1)}
		if i+1 < len(placed) {
			if !a.turns[i+1].matched() {
				continue
			}
			room.End = placed[i+1].Span.Start
		}
		span, length := placed[i].Span, t.length()
		if room.Length() > 0.8*length && span.Overlap(room) < 0.85*span.Length() && (i+1 < len(placed) || t.stampsEnd()) {
			start := max(room.Start+pause, min(span.Start, room.End-length-pause))
			placed[i] = review.AlignedTurn{Basis: review.BasisEstimate, Span: review.Span{Start: start, End: min(room.End, start+length)}}
		}
	}
}

// mayBeSilent reports whether a turn has no sound although a recording could show one.
func (t *turn) mayBeSilent() bool {
	return !t.matched() && t.lane != nil && !t.recognised && !t.Private
}

// markDrowned notes the turns of a shared lane that another speaker's stamps overlap. Two voices at once are one
// sound, which only one of their turns can be given.
func (l *lane) markDrowned() {
	const reach = 2
	stamped := func(t *turn) review.Span {
		if !t.start.Known() || !t.end.Known() {
			return review.Span{}
		}
		return review.Span{Start: t.start.Seconds(), End: t.end.Seconds()}
	}
	for i, t := range l.turns {
		t.drowned = 0
		for _, other := range l.turns[max(0, i-reach):min(len(l.turns), i+reach+1)] {
			if shared := stamped(t).Overlap(stamped(other)); other.Speaker != t.Speaker && shared > 0 {
				t.drowned += shared / stamped(t).Length()
			}
		}
	}
}

// hasSeveralSpeakers reports whether turns are of more than one side.
func hasSeveralSpeakers(turns []*turn) bool {
	return slices.ContainsFunc(turns, func(t *turn) bool { return t.Speaker != turns[0].Speaker })
}
