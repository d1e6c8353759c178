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
	beamWidth   = 16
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
	cost   float64
	// lag is that of the last stamped match, and olderLag that of the one before. A turn may follow either, so that a
	// single bad stamp is paid for once.
	lag, olderLag float64
	settled       bool
}

// search returns the cheapest match of turns, which are the lane's own or the first few of them, and its cost.
func (l *lane) search(turns []*turn) (float64, []match) {
	beam := []*path{{lag: l.firstLag, olderLag: l.firstLag}}
	s := searcher{lane: l, best: map[int]int{}}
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
	// offers holds the cheapest new path to end at each piece, and best finds it by that piece.
	offers []path
	best   map[int]int
}

// advance extends each path of a beam, which is sorted best first, by one turn.
func (s *searcher) advance(beam []*path, t *turn) []*path {
	s.offers = s.offers[:0]
	clear(s.best)
	first, last := s.window(beam[0], t)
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

	// A path that lags behind still owes for the speech that it has yet to pass.
	owed := func(p *path) float64 { return p.cost + max(0, s.ignored[first]-s.ignored[p.to]) }
	slices.SortFunc(s.offers, func(a, b path) int { return cmp.Compare(owed(&a), owed(&b)) })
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
	if at, ok := s.best[p.to]; !ok {
		s.best[p.to] = len(s.offers)
		s.offers = append(s.offers, p)
	} else if p.cost < s.offers[at].cost {
		s.offers[at] = p
	}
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
		if p.to > from || cost >= base {
			continue
		}
		if byStart {
			cost += s.lagChangeCost(p, start-stamp)
		}
		if cost < base {
			before, base = p, cost
		}
	}
	if before == nil {
		return
	}
	s.eachEnd(t, from, func(to int, cost float64) {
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
func (l *lane) eachEnd(t *turn, from int, visit func(to int, cost float64)) {
	expected, vagueness := t.expected(), math.Hypot(t.vagueness(), 0.07)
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
