package align

import (
	"fmt"
	"math"
	"slices"

	"fourtrack/review"
)

// halfSecond is how early, on average, a stamp is that was cut to whole seconds.
const halfSecond = 0.5

// lagsOf returns the lags of the turns that show them best: those stamped at their start, or else any.
func lagsOf(turns []*turn) []float64 {
	var starts, ends []float64
	for _, t := range turns {
		switch {
		case !t.timed():
		case t.stampsEnd():
			ends = append(ends, t.lag())
		default:
			starts = append(starts, t.lag())
		}
	}
	if len(starts) > 0 {
		return starts
	}
	return ends
}

// clockLags returns the lags that set the call's clock. They are the agent's where it has enough, since the process
// that stamps those also stamps the tools and the line, while a caller's stamps wait for a recogniser.
func clockLags(turns []*turn) []float64 {
	agent := slices.DeleteFunc(slices.Clone(turns), func(t *turn) bool { return t.Speaker != review.RoleAgent || !t.timed() || t.stampsEnd() })
	if len(agent) >= 2 {
		return lagsOf(agent)
	}
	return lagsOf(turns)
}

// learnClock sets the lane's first lag and its scatter from its match.
func (l *lane) learnClock() {
	const opening, leastScatter = 3, 0.25
	var misfits []float64
	for _, t := range l.turns {
		if t.matched() && t.start.Known() && t.end.Known() {
			misfits = append(misfits, math.Abs(t.surplus()))
		}
	}
	l.trueLengths = len(misfits) >= opening && median(misfits) < usualScatter
	lags := lagsOf(l.turns)
	if len(lags) < opening {
		return
	}
	changes := make([]float64, len(lags)-1)
	for i := range changes {
		changes[i] = math.Abs(lags[i+1] - lags[i])
	}
	l.scatter = max(leastScatter, min(looseScatter, 1.5*median(changes)))
	if l.turns[0].rounded {
		l.scatter = max(l.scatter, usualScatter)
	}
	l.firstLag = median(lags[:opening])
}

// estimateOffsets starts each recording that has no declared offset where its turns, on the whole, meet their stamps.
// Tracks recorded alongside each other move together.
func (a *aligner) estimateOffsets() {
	if lags := clockLags(a.turns); len(lags) > 0 {
		a.result.Correction = review.At(median(lags))
	}
	rounding := 0.0
	if slices.ContainsFunc(a.turns, func(t *turn) bool { return t.rounded && t.timed() }) {
		rounding = halfSecond
	}
	noted := false
	for _, t := range a.tracks {
		if t.declared {
			continue
		}
		own := slices.DeleteFunc(slices.Clone(a.turns), func(u *turn) bool { return !u.matched() || !u.sound[0].track.alongside(t) })
		if t.shift = -a.result.Correction.Seconds(); len(clockLags(own)) > 0 {
			t.shift = -median(clockLags(own))
		}
		t.shift += rounding
		if !noted && math.Abs(t.shift) >= 0.1 {
			noted = true
			a.note(fmt.Sprintf("The export does not say when the recording starts. By the turns, it starts at %s.", review.Clock(t.shift, 1)))
		}
	}
}

// moveToCallTime applies the estimated offsets and the reviewer's nudge to every track and piece.
func (a *aligner) moveToCallTime(nudge float64) {
	move := func(span *review.Span, t *track) {
		span.Start, span.End = span.Start+t.shift+nudge, span.End+t.shift+nudge
	}
	for _, t := range a.tracks {
		move(&t.Span, t)
		for i := range t.pieces {
			move(&t.pieces[i].Span, t)
		}
	}
	for _, l := range a.lanes {
		for i := range l.pieces {
			move(&l.pieces[i].Span, l.pieces[i].track)
		}
		for i := range l.covered {
			move(&l.covered[i], l.tracks[0])
		}
	}
	if nudge != 0 {
		a.note(fmt.Sprintf("A reviewer moved the recording by %+.2f s.", nudge))
	}
	a.measureDrift(nudge != 0)
	a.pinHangup()
}

// pinHangup puts the hangup at the end of a recording that is as long as the call. The line is then stamped on the
// recording's clock, however late the turns are.
func (a *aligner) pinHangup() {
	const alike, negligible = 0.2, 0.05
	recording := a.tracks[0]
	hangup, end := a.hangup.Seconds(), recording.Span.End
	if !a.hangup.Known() || recording.declared || math.Abs(recording.Span.Length()-hangup) > alike ||
		math.Abs(a.result.Place(a.hangup).Seconds()-end) < negligible {
		return
	}
	drift := a.result.Drift
	if len(drift) == 0 && len(a.turns) > 0 {
		drift = []review.Shift{{At: a.turns[len(a.turns)-1].stamp().Seconds()}}
	}
	drift = slices.DeleteFunc(drift, func(s review.Shift) bool { return s.At >= hangup || s.At+s.By >= end })
	a.result.Drift = append(drift, review.Shift{At: hangup, By: end - hangup})
}

// measureDrift follows the agent's lag through the call, since tools and line events are stamped by the same process.
// After a nudge the reviewer has settled the constant part of it.
func (a *aligner) measureDrift(nudged bool) {
	const negligible, worthNoting = 0.3, 1.0
	var drift []review.Shift
	var lags []float64
	for _, t := range a.turns {
		if t.Speaker != review.RoleAgent || !t.timed() || t.stampsEnd() || t.expected() < 1 {
			continue
		}
		shift := review.Shift{At: t.stamp().Seconds(), By: t.lag()}
		if t.rounded { // Only what the rounding cannot explain is drift.
			shift.By -= max(0, min(shift.By, 2*halfSecond))
		}
		if n := len(drift); n == 0 || shift.At > drift[n-1].At && shift.At+shift.By > drift[n-1].At+drift[n-1].By {
			drift, lags = append(drift, shift), append(lags, shift.By)
		}
	}
	settled, largest := 0.0, 0.0
	if nudged {
		settled = median(lags)
	}
	for i := range drift {
		drift[i].By -= settled
		largest = max(largest, math.Abs(drift[i].By))
	}
	if largest > negligible {
		a.result.Drift = drift
	}
	if largest > worthNoting {
		a.note(fmt.Sprintf("The export's clock strays from the audio by up to %.1f s.", largest))
	}
}

// peers returns up to n timed turns on each side of the lane's turn at an index, nearest first, that are stamped in
// the same way as it is.
func (l *lane) peers(index, n int) []*turn {
	const reach = 20
	var peers []*turn
	var found [2]int
	for distance := 1; distance <= reach; distance++ {
		for side, at := range [2]int{index - distance, index + distance} {
			if at >= 0 && at < len(l.turns) && found[side] < n && l.turns[at].timed() && l.turns[at].stampsEnd() == l.turns[index].stampsEnd() {
				peers = append(peers, l.turns[at])
				found[side]++
			}
		}
	}
	return peers
}
