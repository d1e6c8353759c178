package align

import (
	"cmp"
	"math"
	"slices"

	"fourtrack/review"
)

// lane is a sequence of turns and the sound that should hold them: one speaker's track or files, or a mixed track.
type lane struct {
	tracks []*track
	turns  []*turn
	pieces []piece
	// ignored[i] is the cost of leaving pieces[:i] to no turn.
	ignored []float64
	// covered is the time that the lane's recordings hold.
	covered Spans
	// shared is set when the lane has more than one side's turns.
	shared bool

	// stampedLate lists the speakers whose start stamps were written when the turn was over.
	stampedLate map[review.Role]bool
	// firstLag is the lag to expect at the start of the call, and scatter how much it changes from turn to turn.
	firstLag, scatter float64
	// trueLengths is set when the turns' two stamps are, as a rule, as far apart as their sound is long.
	trueLengths bool
}

// usualScatter suits a lane until its own is known: whole-second stamps alone scatter by as much. Stamps written when
// a recogniser or a web request returned scatter by looseScatter.
const usualScatter, looseScatter = 0.5, 2.0

func newLane(tracks []*track, turns []*turn) *lane {
	l := &lane{tracks: tracks, turns: turns, shared: hasSeveralSpeakers(turns), scatter: usualScatter, stampedLate: map[review.Role]bool{}}
	for _, t := range tracks {
		l.pieces = append(l.pieces, t.pieces...)
		l.covered = append(l.covered, t.Span)
	}
	l.covered = Join(l.covered, 0)
	slices.SortStableFunc(l.pieces, byStart)
	l.ignored = make([]float64, len(l.pieces)+1)
	for i, p := range l.pieces {
		l.ignored[i+1] = l.ignored[i] + ignoreCost(p)
	}
	if !slices.ContainsFunc(turns, func(t *turn) bool { return !t.stamp().Known() }) {
		slices.SortStableFunc(turns, func(a, b *turn) int { return cmp.Compare(a.stamp().Seconds(), b.stamp().Seconds()) })
	}
	return l
}

// buildLanes gives each turn the tracks that it should sound on, by the tracks' present roles.
func (a *aligner) buildLanes() {
	type key struct {
		role review.Role
		name string
	}
	named := map[key]bool{}
	for _, t := range a.turns {
		named[key{t.Speaker, t.Name}] = true
	}
	tracks := map[key][]*track{}
	for _, t := range a.tracks {
		k := key{t.Role, t.Name}
		if !named[k] {
			k.name = ""
		}
		if !t.copied {
			tracks[k] = append(tracks[k], t)
		}
	}
	var order []key
	turns := map[key][]*turn{}
	for _, t := range a.turns {
		t.lane, t.sound, t.drowned = nil, nil, 0
		choices := []key{{t.Speaker, t.Name}, {t.Speaker, ""}, {review.RoleMixed, ""}}
		if t.Speaker == review.RoleHuman { // On two tracks, whoever takes over is heard on the agent's.
			choices = append(choices, key{review.RoleAgent, ""})
		}
		at := slices.IndexFunc(choices, func(k key) bool { return tracks[k] != nil })
		if at < 0 || t.beats == 0 {
			continue
		}
		k := choices[at]
		if turns[k] = append(turns[k], t); len(turns[k]) == 1 {
			order = append(order, k)
		}
	}
	a.lanes = nil
	for _, k := range order {
		l := newLane(tracks[k], turns[k])
		for _, t := range l.turns {
			t.lane = l
		}
		l.markDrowned()
		a.lanes = append(a.lanes, l)
	}
}

// end is when the lane's last recording stops.
func (l *lane) end() float64 { return l.covered[len(l.covered)-1].End }

// endsWith reports whether a matched turn may have been cut off by the end of the recording, in a word or in a pause.
func (l *lane) endsWith(t *turn) bool { return t.span().End > l.end()-usualPause }

// holds reports whether most of a span was recorded.
func (l *lane) holds(span review.Span) bool {
	return l.covered.Overlap(span) > span.Length()/2
}

// pieceAt returns the index of the first piece that starts at or after a time.
func (l *lane) pieceAt(at float64) int {
	i, _ := slices.BinarySearchFunc(l.pieces, at, func(p piece, at float64) int { return cmp.Compare(p.Start, at) })
	return i
}

// pauseBefore returns the silence before piece i, which is endless at either end of the lane.
func (l *lane) pauseBefore(i int) float64 {
	if i == 0 || i == len(l.pieces) {
		return math.Inf(1)
	}
	return max(0, l.pieces[i].Start-l.pieces[i-1].End)
}

// adopt gives each turn its match. A turn also takes in the scraps of speech that run on from its own, since those
// are likelier a slow word than a second utterance.
func (l *lane) adopt(matches []match) {
	const longestScrap, pauseAfter, pauseBefore = 1.3, 0.3, 0.5
	scrap := func(pieces []piece, p piece) bool { return p.kind == firm && voicedIn(pieces) <= longestScrap }
	for _, t := range l.turns {
		t.sound = nil
	}
	taken := 0
	for i, m := range matches {
		limit := len(l.pieces)
		if i+1 < len(matches) {
			limit = matches[i+1].from
		}
		from, to := m.from, m.to
		for from > taken && l.pauseBefore(from) < pauseBefore && scrap(l.pieces[from-1:m.from], l.pieces[from-1]) {
			from--
		}
		for to < limit && l.pauseBefore(to) < pauseAfter && scrap(l.pieces[m.to:to+1], l.pieces[to]) {
			to++
		}
		to = l.withLastPhrase(m.turn, from, to, limit)
		m.turn.sound, taken = l.pieces[from:to], to
	}
}

// withLastPhrase extends pieces [from, to) over speech that follows within a pause between sentences and belongs to no
// other turn, if the turn could have been said that slowly and its end stamp does not say otherwise.
func (l *lane) withLastPhrase(t *turn, from, to, limit int) int {
	const sentencePause, slowest = 1.0, 1.6
	end := to
	for end < limit && l.pauseBefore(end) < sentencePause && l.pieces[end].kind == firm {
		end++
	}
	length := func(to int) float64 { return l.pieces[to-1].End - l.pieces[from].Start }
	if t.stampsEnd() || voicedIn(l.pieces[from:end]) > slowest*t.expected() || stampedLengthCost(t, length(end)) > stampedLengthCost(t, length(to)) {
		return to
	}
	return end
}

func (t *turn) muted() bool {
	return slices.ContainsFunc(t.sound, func(p piece) bool { return p.kind == muted })
}
