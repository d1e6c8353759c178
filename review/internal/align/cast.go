package align

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"slices"

	"fourtrack/review"
)

// sampleTurns of each lane are enough to tell who is on it and how it is stamped.
const sampleTurns = 24

// unusualOrderCost settles a close call in favour of the order of channels that most platforms use.
const unusualOrderCost = 2

// cast decides who is on each track and builds the lanes. Every way of sharing out the tracks is tried on the opening
// turns, and the one that fits best is kept.
func (a *aligner) cast(swap bool) {
	a.distrustOpeningZero()
	declared := a.roles()
	casts := a.possibleCasts()
	best, lowest := casts[0], math.Inf(1)
	for i, roles := range casts {
		if len(casts) == 1 {
			break
		}
		cost := a.tryCast(roles) + a.noisyAgentCost()
		if i > 0 && slices.Equal(casts[0], declared) { // The export's labels stand unless they are plainly wrong.
			cost = 1.5*cost + 8
		} else if i > 0 {
			cost += unusualOrderCost
		}
		if cost < lowest {
			best, lowest = roles, cost
		}
	}
	switch {
	case swap:
		best = swapped(best)
		a.note("The agent's and the caller's channels were swapped by a reviewer.")
	case len(casts) == 1:
	case slices.Contains(declared, ""):
		a.note("The export does not say who is on which channel, so that was worked out from the turns.")
	case !slices.Equal(best, declared):
		a.note("The export labels the channels the wrong way round: the turns fit only with them swapped.")
	}
	a.tryCast(best)
	if a.untimed() {
		a.stampFromOrder()
		a.note("The export has no times, so the turns were placed by their order and their length.")
	}
	for _, l := range a.lanes {
		for _, role := range slices.Sorted(maps.Keys(l.stampedLate)) {
			a.note(fmt.Sprintf("The %s's turns are stamped when they end.", role))
		}
	}
}

// distrustOpeningZero sets aside a first stamp of zero. A log writes that when it starts, however long the line then
// takes to connect.
func (a *aligner) distrustOpeningZero() {
	if len(a.turns) > 1 && a.turns[0].start.Equal(review.At(0)) && !a.turns[0].end.Known() && a.turns[1].stamp().Known() {
		a.turns[0].start = review.Time{}
	}
}

// noisyAgentCost counts against a cast in which the agent's track is far noisier than the caller's. The agent's voice
// is synthesised, and only the caller's comes through a microphone in a room.
func (a *aligner) noisyAgentCost() float64 {
	const clearlyDB, cost = 15, 5
	for _, agent := range a.tracks {
		for _, caller := range a.tracks {
			if agent.Role == review.RoleAgent && caller.Role == review.RoleCaller && agent.speech.Noise.DB() > caller.speech.Noise.DB()+clearlyDB {
				return cost
			}
		}
	}
	return 0
}

func (a *aligner) roles() []review.Role {
	roles := make([]review.Role, len(a.tracks))
	for i, t := range a.tracks {
		roles[i] = t.Role
	}
	return roles
}

// possibleCasts lists the roles that the tracks might have, the likeliest first.
func (a *aligner) possibleCasts() [][]review.Role {
	declared := a.roles()
	var open []int
	for i, role := range declared {
		if role == "" {
			open = append(open, i)
		}
	}
	if len(open) == 0 {
		if len(declared) == 2 && !slices.Equal(declared, swapped(declared)) && !a.untimed() {
			return [][]review.Role{declared, swapped(declared)}
		}
		return [][]review.Role{declared}
	}
	// Most platforms put the caller on the left.
	free := slices.DeleteFunc([]review.Role{review.RoleCaller, review.RoleAgent, review.RoleHuman}, func(role review.Role) bool {
		return slices.Contains(declared, role)
	})
	anonymous := len(a.turns) > 0 && !slices.ContainsFunc(a.turns, func(t *turn) bool { return slices.Contains(free, t.Speaker) })
	if len(declared) == 1 || len(open) > len(free) || anonymous {
		free = slices.Repeat([]review.Role{review.RoleMixed}, len(open))
		return [][]review.Role{filled(declared, open, free)}
	}
	var casts [][]review.Role
	for _, order := range permutations(free[:len(open)]) {
		casts = append(casts, filled(declared, open, order))
	}
	return casts
}

func filled(declared []review.Role, open []int, with []review.Role) []review.Role {
	roles := slices.Clone(declared)
	for i, at := range open {
		roles[at] = with[i]
	}
	return roles
}

func permutations(roles []review.Role) [][]review.Role {
	if len(roles) <= 1 {
		return [][]review.Role{roles}
	}
	var all [][]review.Role
	for i, first := range roles {
		for _, rest := range permutations(slices.Concat(roles[:i], roles[i+1:])) {
			all = append(all, slices.Concat([]review.Role{first}, rest))
		}
	}
	return all
}

func swapped(roles []review.Role) []review.Role {
	other := map[review.Role]review.Role{review.RoleAgent: review.RoleCaller, review.RoleCaller: review.RoleAgent}
	result := make([]review.Role, len(roles))
	for i, role := range roles {
		result[i] = cmp.Or(other[role], role)
	}
	return result
}

// tryCast builds the lanes for one cast, settles how each is stamped, and returns the cost of the opening turns.
func (a *aligner) tryCast(roles []review.Role) float64 {
	for i, t := range a.tracks {
		t.Role = roles[i]
	}
	a.buildLanes()
	if a.untimed() {
		all := a.interleaved()
		cost, _ := all.search(all.sample())
		return cost
	}
	lag, lowest := 0.0, a.tryLag(0)
	const fairCost, farCost = 3.0, 10.0 // For a turn that fits, and at most for a recording that starts far from the call.
	sampled := 0
	for _, l := range a.lanes {
		sampled += len(l.sample())
	}
	if lowest < fairCost*float64(sampled) {
		return lowest
	}
	for _, far := range a.farLags() {
		if cost := a.tryLag(far) + min(farCost, lagCost(far, firstScatter)); cost < lowest {
			lag, lowest = far, cost
		}
	}
	a.tryLag(lag)
	return lowest
}

func (l *lane) sample() []*turn { return l.turns[:min(len(l.turns), sampleTurns)] }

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
