package align

import (
	"math"

	"fourtrack/review"
)

// Costs are roughly negative log likelihoods, so a cost of 3 is a one-in-twenty event. Each is capped or grows slowly,
// because real exports are wrong in ways that no bell curve allows.
const (
	// usualPause is the longest pause that a reply commonly holds, and longestPause the longest that it can.
	usualPause, longestPause = 0.8, 10.0
	// disorderCost is the price of a turn's sounding on the wrong side of another speaker's.
	disorderCost = 5.0
)

// secondCost is the price of each second of a track's speech that no turn accounts for. Recognisers drop whole
// sentences, while an agent's own words are seldom missing from its log.
func secondCost(t *track) float64 {
	if t.Role == review.RoleAgent {
		return 2
	}
	return 1.2
}

func ignoreCost(p piece) float64 {
	if p.kind != firm {
		return 0
	}
	return secondCost(p.track) * p.Length()
}

// takeCost keeps a turn from padding itself with noise or echo. A recogniser can make a turn of an echo, but a reply
// that the agent wrote never sounds as one.
func takeCost(t *turn, p piece) float64 {
	switch {
	case t.Speaker == review.RoleAgent && (p.kind == echoed || p.shaded):
		return 4 * p.Length()
	case p.kind == doubtful || p.kind == echoed || p.kind == muted && !t.redacted:
		return 0.3 * p.Length()
	}
	return 0
}

// edgeCost is the price of a turn's starting or ending at a pause so short. A change of speaker takes longer.
func (l *lane) edgeCost(pause float64) float64 {
	if l.shared {
		return 2.5 * max(0, 1-pause/usualPause)
	}
	return 2 * max(0, 1-pause/0.4)
}

// pauseCost is the price of a pause inside a turn.
func pauseCost(pause float64) float64 { return min(5, 1.3*max(0, pause-usualPause)) }

// lengthCost compares the speech that a turn is given with what its text takes. Surplus is the price of a second
// too many, and cut that of stopping short.
func lengthCost(voiced, expected, vagueness, surplus, cut float64) float64 {
	z := math.Log(voiced/expected) / vagueness
	if z > 0 {
		return min(z*z/2, 2+1.5*surplus*(voiced-expected))
	}
	return min(z*z/2, cut*(1.5-voiced/expected/2))
}

// cutCost is the price of a turn's stopping short of its text at a time.
func (l *lane) cutCost(t *turn, at float64) float64 {
	switch {
	case t.Interrupted || at > l.end()-usualPause:
		return 1.5
	case t.recognised:
		return 7
	}
	return 4.2
}

// stampedLengthCost compares a sound's length with the distance between the turn's two stamps.
func stampedLengthCost(t *turn, length float64) float64 {
	if !t.start.Known() || !t.end.Known() {
		return 0
	}
	off := (length - (t.end.Seconds() - t.start.Seconds())) / 0.4
	if off > 0 { // Stamps can take in a silence, but they seldom leave out speech.
		return min(5, 1.1*math.Log1p(off*off))
	}
	return min(3, 0.8*math.Log1p(off*off))
}

// lagCost is the price of a change in the distance between stamps and sound.
func lagCost(change, scatter float64) float64 {
	off := change / scatter
	return min(14, math.Log1p(off*off)+0.25*math.Abs(change))
}

// silenceCost is the price of a turn that has no sound, next on a path.
func (l *lane) silenceCost(t *turn, p *path) float64 {
	due := due(t, p.lag)
	span := review.Span{Start: due.Seconds(), End: due.Seconds() + t.length()}
	switch {
	case t.drowned > 0.5:
		return 1.5
	case t.Private, t.Speaker == review.RoleHuman && l.tracks[0].Role != review.RoleHuman:
		return 3
	case due.Known() && !l.holds(span):
		return min(5.5, 3+t.expected())
	case t.Interrupted:
		return min(6, 1.5+1.5*t.expected())
	case !t.recognised && l.hasRoom(t, p.to):
		return 4.5
	case !due.Known() && p.to == len(l.pieces):
		return 5.5
	}
	return min(9, 4+1.5*t.expected())
}
