package align

import (
	"cmp"
	"math"
	"slices"

	"fourtrack/review"
)

// The search is dynamic programming over (turns matched, pieces used). For each turn it tries only the pieces near
// where the best match so far expects it, and keeps only the best few matches, so its time is linear in the call.
const (
	// band is how far from its expected time a turn is looked for: twice the largest step of drift seen in exports.
	band = 12.0
	// untimedBand is how many pieces ahead a turn without a stamp is looked for.
	untimedBand = 40
	// A path is given up when beamWidth others are cheaper, or one is cheaper by beamDepth.
	beamWidth, beamDepth = 16, 16.0
	// firstScatter allows for the offset that a recording commonly has.
	firstScatter = 1.5
)

// match gives pieces [from, to) of a lane to a turn.
type match struct {
	turn     *turn
	from, to int
}

// path is one way to match the turns so far. Its own match is the last turn that it gave a sound.
type path struct {
	match
	before *path
	// owed is cost with that of the speech which a path that lags behind has yet to pass.
	cost, owed float64
	// lag is that of the last stamped match, and olderLag that of the one before. A turn may follow either, so that a
	// single bad stamp is paid for once.
	lag, olderLag float64
	settled       bool
}

// search returns the cheapest match of turns, which are the lane's own or the first few of them, and its cost.
func (l *lane) search(turns []*turn) (float64, []match) {
	beam := []*path{{lag: l.firstLag, olderLag: l.firstLag}}
	s := searcher{lane: l}
	for _, t := range turns {
		beam = s.advance(beam, t)
	}
	total := func(p *path) float64 {
		if len(turns) < len(l.turns) {
			return p.cost
		}
		return p.cost + l.ignored[len(l.pieces)] - l.ignored[p.to]
	}
	best := slices.MinFunc(beam, func(a, b *path) int { return cmp.Compare(total(a), total(b)) })
	var matches []match
	for p := best; p.turn != nil; p = p.before {
		matches = append(matches, p.match)
	}
	slices.Reverse(matches)
	return total(best), matches
}

type searcher struct {
	*lane
	// offers holds the cheapest new path to end at each piece.
	offers []path
	// first is the first piece at which the turn in hand may start, and lowest the least that an offer owes.
	first  int
	lowest float64
	// expected and vagueness are the turn's.
	expected, vagueness float64
}

// advance extends each path of a beam, which is sorted best first, by one turn.
func (s *searcher) advance(beam []*path, t *turn) []*path {
	s.offers = s.offers[:0]
	first, last := s.window(beam[0], t)
	s.first, s.lowest = first, math.Inf(1)
	s.expected, s.vagueness = t.expected(), math.Hypot(t.vagueness(), 0.07) // Its pace may not be known yet.
	for _, p := range beam {
		silent := *p
		silent.cost += s.silenceCost(t, p)
		s.offer(silent)
	}
	for from := first; from < last; from++ {
		s.startAt(beam, t, from)
	}
	// Carrying on where a path stopped is always tried, which finds the way back after a jump wider than the band.
	for _, p := range beam {
		if p.to < len(s.pieces) && (p.to < first || p.to >= last) {
			s.startAt(beam, t, p.to)
		}
	}

	s.offers = slices.DeleteFunc(s.offers, func(p path) bool { return p.owed > s.lowest+beamDepth })
	slices.SortFunc(s.offers, func(a, b path) int { return cmp.Compare(a.owed, b.owed) })
	kept := slices.Clone(s.offers[:min(len(s.offers), beamWidth)])
	beam = beam[:0]
	for i := range kept {
		beam = append(beam, &kept[i])
	}
	return beam
}

// due is when a turn should start, given a lag.
func due(t *turn, lag float64) review.Time {
	if t.stampsEnd() {
		return t.stamp().Add(lag - t.length())
	}
	return t.stamp().Add(lag)
}

// window returns the pieces [first, last) at which a turn may start.
func (s *searcher) window(best *path, t *turn) (first, last int) {
	if at := due(t, best.lag); at.Known() {
		return s.pieceAt(at.Seconds() - band), s.pieceAt(at.Seconds() + band)
	}
	return max(0, best.to-untimedBand/4), min(len(s.pieces), best.to+untimedBand)
}

func (s *searcher) offer(p path) {
	if p.owed = p.cost + max(0, s.ignored[s.first]-s.ignored[p.to]); p.owed > s.lowest+beamDepth {
		return
	}
	s.lowest = min(s.lowest, p.owed)
	for i := range s.offers {
		if other := &s.offers[i]; other.to == p.to {
			if p.cost < other.cost {
				*other = p
			}
			return
		}
	}
	s.offers = append(s.offers, p)
}

// startAt offers each match of a turn that starts at one piece.
func (s *searcher) startAt(beam []*path, t *turn, from int) {
	if !s.mayHold(t, s.pieces[from]) {
		return
	}
	start, stamp := s.pieces[from].Start, t.stamp().Seconds()
	byStart, byEnd := t.stamp().Known() && !t.stampsEnd(), t.stamp().Known() && t.stampsEnd()
	before, base := (*path)(nil), math.Inf(1)
	for _, p := range beam {
		cost := p.cost + s.ignored[from] - s.ignored[min(from, p.to)]
		if p.to > from || cost >= base || cost > s.lowest+beamDepth {
			continue
		}
		if byStart {
			cost += s.lagChangeCost(p, start-stamp)
		}
		if cost < base {
			before, base = p, cost
		}
	}
	if before == nil || base > s.lowest+beamDepth {
		return
	}
	s.eachEnd(t, from, base, func(to int, cost float64) {
		next := path{match: match{t, from, to}, before: before, cost: base + cost, lag: before.lag, olderLag: before.olderLag, settled: before.settled}
		if byStart || byEnd {
			next.lag, next.olderLag, next.settled = start-stamp, before.lag, true
		}
		if byEnd {
			next.lag = s.pieces[to-1].End - stamp
			next.cost += s.lagChangeCost(before, next.lag)
		}
		s.offer(next)
	})
}

func (l *lane) lagChangeCost(p *path, lag float64) float64 {
	if !p.settled {
		return lagCost(lag-p.lag, max(firstScatter, l.scatter))
	}
	return lagCost(min(math.Abs(lag-p.lag), math.Abs(lag-p.olderLag)+l.scatter/2), l.scatter)
}

// mayHold reports whether a piece can be part of a turn. It always can, except in a lane that interleaves others.
func (l *lane) mayHold(t *turn, p piece) bool {
	return t.lane == l || slices.Contains(t.lane.tracks, p.track)
}

// eachEnd visits each piece that a turn starting at from could end before, with the cost of that sound for that text.
// Base is what the path has cost until then.
func (s *searcher) eachEnd(t *turn, from int, base float64, visit func(to int, cost float64)) {
	l, expected, vagueness := s.lane, s.expected, s.vagueness
	var voiced, hidden float64
	cost, start, end := l.edgeCost(l.pauseBefore(from)), l.pieces[from].Start, l.pieces[from].Start
	for i := from; i < len(l.pieces) && voiced < 2*expected+1 && l.pieces[i].Start-end < longestPause; i++ {
		p := l.pieces[i]
		if !l.mayHold(t, p) {
			cost += ignoreCost(p)
			continue
		}
		cost += pauseCost(p.Start-end) + takeCost(t, p)
		if p.Start > t.fence.after.End && (i == from || p.Start-end > 2*usualPause) {
			cost += disorderCost
		}
		if base+cost > s.lowest+beamDepth {
			return
		}
		if end = p.End; p.kind == muted {
			hidden += p.Length()
		} else {
			voiced += p.Length()
		}
		given := max(voiced, min(expected, voiced+hidden))
		fit := lengthCost(given, expected, vagueness, secondCost(p.track), l.cutCost(t, end))
		if end < t.fence.before.Start {
			fit += disorderCost
		}
		visit(i+1, cost+fit+stampedLengthCost(t, end-start)+l.edgeCost(l.pauseBefore(i+1)))
	}
}
