package align

import (
	"cmp"
	"maps"
	"math"
	"slices"

	"fourtrack/review"
)

// distrustOpeningZero sets aside a first stamp of zero. A log writes that when it starts, however long the line then
// takes to connect.
func (a *aligner) distrustOpeningZero() {
	if len(a.turns) > 1 && a.turns[0].start.Equal(review.At(0)) && !a.turns[0].end.Known() && a.turns[1].stamp().Known() {
		a.turns[0].start = review.Time{}
	}
}

// tryLag starts every lane at one lag.
func (a *aligner) tryLag(lag float64) float64 {
	total := 0.0
	for _, l := range a.lanes {
		l.firstLag = lag
		total += l.settleStamps()
	}
	return total
}

// settleStamps finds whether the lane's stamps are steady or loose, and whose fit better as the ends of their turns.
func (l *lane) settleStamps() float64 {
	const lateCost = 4.0
	clear(l.stampedLate)
	lowest := l.settleScatter()
	for _, role := range []review.Role{review.RoleCaller, review.RoleAgent} {
		if !slices.ContainsFunc(l.sample(), func(t *turn) bool { return t.Speaker == role && t.start.Known() && !t.end.Known() }) {
			continue
		}
		scatter := l.scatter
		l.stampedLate[role] = true
		if cost := l.settleScatter() + lateCost*float64(len(l.stampedLate)); cost < lowest {
			lowest = cost
		} else {
			l.scatter = scatter
			delete(l.stampedLate, role)
		}
	}
	return lowest
}

func (l *lane) settleScatter() float64 {
	l.scatter = looseScatter
	loose, _ := l.search(l.sample())
	loose += float64(len(l.sample())) * math.Log(looseScatter/usualScatter) // A wider spread makes each lag less likely.
	l.scatter = usualScatter
	steady, _ := l.search(l.sample())
	if loose < steady {
		l.scatter = looseScatter
	}
	return min(loose, steady)
}

// farLags returns the large lags that put most stamps at the start of an utterance.
func (a *aligner) farLags() []float64 {
	const utterances, wanted = 300, 3
	votes := map[int]int{}
	for _, l := range a.lanes {
		for i, seen := 0, 0; i < len(l.pieces) && seen < utterances; i++ {
			if l.pauseBefore(i) < usualPause {
				continue
			}
			seen++
			for _, t := range l.sample() {
				if lag := l.pieces[i].Start - t.start.Seconds(); t.start.Known() && math.Abs(lag) > band/3 {
					votes[int(math.Floor(lag))]++
					votes[int(math.Floor(lag))+1]++
				}
			}
		}
	}
	ranked := slices.SortedFunc(maps.Keys(votes), func(x, y int) int { return cmp.Or(votes[y]-votes[x], x-y) })
	var lags []float64
	for _, lag := range ranked[:min(len(ranked), wanted)] {
		lags = append(lags, float64(lag))
	}
	return lags
}

// untimed reports whether the export gives no stamps to go by.
func (a *aligner) untimed() bool {
	return len(a.turns) > 0 && !slices.ContainsFunc(a.turns, func(t *turn) bool { return t.stamp().Known() })
}

// interleaved joins all lanes into one. Without stamps, the order in which the sides take turns is the best clue.
func (a *aligner) interleaved() *lane {
	var tracks []*track
	for _, l := range a.lanes {
		tracks = append(tracks, l.tracks...)
	}
	if tracks == nil {
		tracks = a.tracks
	}
	return newLane(tracks, slices.DeleteFunc(slices.Clone(a.turns), func(t *turn) bool { return t.lane == nil }))
}

// stampFromOrder gives untimed turns a stamp from the interleaved match, for each lane to refine.
func (a *aligner) stampFromOrder() {
	all := a.interleaved()
	_, matches := all.search(all.turns)
	for _, m := range matches {
		m.turn.start, m.turn.rounded = review.At(all.pieces[m.from].Start), true
		m.turn.sound = all.pieces[m.from:m.to]
	}
	a.fenceTurns()
}
