package align

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"fourtrack/review"
)

// sampleTurns of each lane are enough to tell who is on it and how it is stamped.
const sampleTurns = 24

// fairCost is the most that a turn which fits its sound costs, as a rule.
const fairCost = 3.0

// unusualOrderCost settles a close call in favour of the order of channels that most platforms use.
const unusualOrderCost = 2

// cast decides who is on each track and builds the lanes. Every way of sharing out the tracks is tried on the opening
// turns, and the one that fits best is kept.
func (a *aligner) cast(swap bool) {
	a.distrustOpeningZero()
	declared := a.roles()
	casts := a.possibleCasts()
	best := a.bestCast(casts, slices.Equal(casts[0], declared))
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
	if !slices.Equal(best, a.roles()) {
		a.tryCast(best)
	}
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

// bestCast returns the cast that fits best, and leaves the lanes built for the last one that it tried.
func (a *aligner) bestCast(casts [][]review.Role, firstDeclared bool) []review.Role {
	best, lowest := casts[0], a.tryCast(casts[0])+a.noisyAgentCost()
	if firstDeclared && lowest < fairCost*float64(a.sampled())/2 {
		return best
	}
	for _, roles := range casts[1:] {
		cost := a.tryCast(roles) + a.noisyAgentCost() + unusualOrderCost
		if firstDeclared { // The export's labels stand unless they are plainly wrong.
			cost = 1.5*cost + 5
		}
		if cost < lowest {
			best, lowest = roles, cost
		}
	}
	return best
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
	const farCost = 10 // The most that a recording pays for starting far from the call.
	if lowest < fairCost*float64(a.sampled()) {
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

func (a *aligner) sampled() (turns int) {
	for _, l := range a.lanes {
		turns += len(l.sample())
	}
	return turns
}
