package align

import (
	"math"
	"slices"

	"fourtrack/review"
)

// placeTurns writes the result for every turn: from its sound where it has one, and otherwise from what is around it.
func (a *aligner) placeTurns() {
	if len(a.turns) == 0 {
		return
	}
	a.markAbrupt()
	placed := make([]review.AlignedTurn, len(a.turns))
	for _, l := range a.lanes {
		for i, t := range l.turns {
			if peers := l.peers(i, 2); t.matched() {
				placed[t.index] = a.fromSound(t, peers)
			} else if t.stamp().Known() {
				placed[t.index] = fromStamps(t, median(lagsOf(peers[:min(2, len(peers))])))
			}
		}
	}
	for _, t := range a.turns {
		if t.lane == nil && t.stamp().Known() {
			placed[t.index] = fromStamps(t, a.result.Place(t.stamp()).Seconds()-t.stamp().Seconds())
		}
	}
	a.seatSilentTurns(placed)
	a.trimEstimatedEnds(placed)
	a.fillGaps(placed)
	for _, t := range a.turns {
		p := &placed[t.index]
		p.Heard = 1
		p.Expected, _ = t.byOthers()
		if p.Placed() {
			a.judgeHeard(t, p)
			p.Words = timeWords(t, p)
		}
	}
	a.result.Turns = placed
	a.result.Confidence = a.confidence()
}

func (a *aligner) fromSound(t *turn, peers []*turn) review.AlignedTurn {
	p := review.AlignedTurn{Basis: review.BasisAudio, Span: t.span(), Voiced: voicedIn(t.sound), Abrupt: t.abrupt}
	if t.Speaker != review.RoleAgent {
		p.Lead = lead(t, a.padPeers(t, peers))
	}
	// Either a length that fits or a start where the neighbours expect it bears a match out. Both make it near certain.
	z := t.shortfall()
	byLength, byTime := 0.8/(1+z*z*z*z/30), 0.0
	if t.timed() && len(peers) > 0 {
		off := math.Inf(1)
		for _, lag := range lagsOf(peers) {
			off = min(off, math.Abs(t.lag()-lag))
		}
		byTime = 0.8 / (1 + off*off*4)
	}
	p.Confidence = 1 - (1-byLength)*(1-byTime)
	if t.drowned > 0.1 { // Levels cannot tell where one voice gives way to the other.
		p.Confidence /= 2
	}
	return p
}

func fromStamps(t *turn, lag float64) review.AlignedTurn {
	start := due(t, lag).Seconds()
	end := t.end.Add(lag).Or(review.At(start + t.length())).Seconds()
	return review.AlignedTurn{Basis: review.BasisExport, Span: review.Span{Start: start, End: end}}
}

// trimEstimatedEnds keeps a turn whose end was estimated from running over the next turn or the end of the call.
func (a *aligner) trimEstimatedEnds(placed []review.AlignedTurn) {
	for i, t := range a.turns[:len(a.turns)-1] {
		p, next := &placed[i], placed[i+1]
		if p.Basis == review.BasisExport && !t.end.Known() && next.Placed() && next.Span.Start > p.Span.Start {
			p.Span.End = min(p.Span.End, next.Span.Start)
		}
	}
}

// fillGaps places each run of turns that have neither stamp nor sound between its neighbours. With no placed turn at
// all there is nothing to go by, and they stay unplaced.
func (a *aligner) fillGaps(placed []review.AlignedTurn) {
	const pause = 0.5
	for from := 0; from < len(placed); from++ {
		to, needed := from, pause
		for ; to < len(placed) && !placed[to].Placed(); to++ {
			needed += a.turns[to].length() + pause
		}
		if to == from || to-from == len(placed) {
			from = to
			continue
		}
		at, scale := 0.0, 1.0
		if from > 0 {
			at = placed[from-1].Span.End
		} else {
			at = max(0, placed[to].Span.Start-needed)
		}
		if to < len(placed) {
			scale = max(0, min(1, (placed[to].Span.Start-at)/needed))
		}
		for i := from; i < to; i++ {
			start := at + pause*scale
			at = start + a.turns[i].length()*scale
			placed[i] = review.AlignedTurn{Basis: review.BasisEstimate, Span: review.Span{Start: start, End: at}}
		}
		from = to
	}
}

// confidence is the mean confidence of the matches by their length, lowered by the speech that is left over.
func (a *aligner) confidence() float64 {
	var earned, voiced float64
	for _, p := range a.result.Turns {
		earned += p.Confidence * p.Voiced
	}
	for _, l := range a.lanes {
		for _, p := range l.pieces {
			if p.kind == firm {
				voiced += p.Length()
			}
		}
	}
	if earned == 0 {
		return 0
	}
	return min(0.99, earned/voiced)
}

// describeTracks writes the result for every track.
func (a *aligner) describeTracks() {
	var all []review.Span
	spoken := map[*lane][]review.Span{}
	for i, p := range a.result.Turns {
		if t := a.turns[i]; t.matched() || t.lane == nil && t.beats > 0 && p.Placed() {
			words := review.Span{Start: p.Span.Start + p.Lead, End: p.Span.End}
			spoken[t.lane], all = append(spoken[t.lane], words), append(all, words)
		}
	}
	for l := range spoken {
		spoken[l] = Join(spoken[l], 0)
	}
	all = Join(all, 0)
	for _, t := range a.tracks {
		var accounted Spans
		if at := slices.IndexFunc(a.lanes, func(l *lane) bool { return slices.Contains(l.tracks, t) }); t.Role == review.RoleMixed {
			accounted = all
		} else if at >= 0 {
			accounted = spoken[a.lanes[at]]
		}
		a.result.Tracks = append(a.result.Tracks, t.describe(accounted))
	}
}

func (t *track) describe(accounted Spans) review.Track {
	const shortestFaintWords, touching = 0.6, 0.001
	var speech, uncovered, echoes []review.Span
	for _, p := range t.pieces {
		switch {
		case p.kind == echoed:
			echoes = append(echoes, p.Span)
		case p.kind == firm, p.kind == doubtful && accounted.Overlap(p.Span) > 0:
			speech = append(speech, p.Span)
			uncovered = append(uncovered, accounted.Gaps(p.Span)...)
		case p.kind == doubtful && p.Length() >= shortestFaintWords:
			uncovered = append(uncovered, p.Span)
		}
	}
	result := t.Track
	result.Speech, result.Uncovered, result.Echoes = Join(speech, touching), Join(uncovered, touching), Join(echoes, usualPause)
	return result
}
