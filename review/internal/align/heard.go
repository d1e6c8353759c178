package align

import (
	"slices"

	"fourtrack/audio"
	"fourtrack/review"
)

// judgeHeard works out how much of a reply sounded. Recognised text came from the audio, so all of it did.
func (a *aligner) judgeHeard(t *turn, p *review.AlignedTurn) {
	if t.recognised || t.lane == nil || t.Private || t.muted() || t.drowned > 0.3 && !t.Interrupted {
		return
	}
	_, length := t.byOthers()
	if !t.matched() {
		if due := (review.Span{Start: p.Span.Start, End: p.Span.Start + length}); a.wasSilent(t.lane, due) {
			p.Heard, p.Span.End, p.Unheard = 0, due.Start, due
		}
		return
	}
	share := p.Voiced / p.Expected
	rest := review.Span{Start: p.Span.End, End: p.Span.End + (1-share)*length}
	if share < 1 && t.shortfall() > a.cutMargin(t, p) && (t.Interrupted || t.spokenOver() || a.wasSilent(t.lane, rest)) {
		p.Heard, p.Unheard = share, rest
	}
}

// cutMargin is the shortfall from which a reply counts as cut. One whole reply in a hundred falls short by 2, and
// hardly any by 3, so less is enough only where something else suggests a cut.
func (a *aligner) cutMargin(t *turn, p *review.AlignedTurn) float64 {
	left := a.closed(t.lane) - p.Span.End
	switch atEnd := -usualPause < left && left < usualPause; {
	case t.Interrupted, t.spokenOver() && p.Abrupt:
		return 1.2
	case t.spokenOver(), t.stampedLonger(), atEnd && p.Abrupt:
		return 1.7
	case atEnd && left < 2*audio.LevelStep:
		return 2
	case atEnd, p.Abrupt:
		return 2.5
	}
	return 3.4
}

// spokenOver reports whether the next speaker was already talking when a turn's sound stopped, and not for long.
func (t *turn) spokenOver() bool {
	const gate, reaction = 0.15, 1.5
	overlap := t.span().End - t.fence.after.Start
	return -gate < overlap && overlap < reaction
}

// stampedLonger reports whether the export has a turn go on for a second or more after its sound stops.
func (t *turn) stampedLonger() bool {
	stamped := t.end.Seconds() - t.start.Seconds()
	return t.start.Known() && t.end.Known() && t.lane.trueLengths && stamped > max(t.span().Length()+1, 1.5*t.span().Length())
}

// closed is when a lane's line closed, or its recording stopped if that came first.
func (a *aligner) closed(l *lane) float64 {
	if at := a.result.Place(a.hangup); at.Known() {
		return min(at.Seconds(), l.end())
	}
	return l.end()
}

// markAbrupt notes the turns that stop abruptly, unless that is how their voice usually stops.
func (a *aligner) markAbrupt() {
	habit := map[*voice]int{}
	for _, t := range a.turns {
		t.abrupt = t.matched() && t.stopsAbruptly()
		switch {
		case !t.matched() || t.Interrupted || t.spokenOver() || t.lane.endsWith(t):
		case t.abrupt:
			habit[t.voice] += 2
		default:
			habit[t.voice]--
		}
	}
	for _, t := range a.turns {
		t.abrupt = t.abrupt && habit[t.voice] < 2
	}
}

// stopsAbruptly reports whether a matched turn is near the level of its vowels, and hardly fading, 20 ms before its
// sound is gone. A word takes several times as long to die away.
func (t *turn) stopsAbruptly() bool {
	const recent, depthDB, dropDB, fadeDB = 150, 12, 12, 6
	last := t.sound[len(t.sound)-1]
	levels := last.track.levels
	end := min(len(levels), step(last.End-last.track.Span.Start))
	from := max(0, end-recent, step(t.span().Start-last.track.Span.Start))
	if last.kind == muted || end-from < 6 {
		return false
	}
	closing := meanDB(levels[end-3 : end-1]) // The last step may hold only part of the sound.
	if end+2 <= len(levels) && (meanDB(levels[end:end+2]) > closing-dropDB || closing < meanDB(levels[end-6:end-4])-fadeDB) {
		return false
	}
	sorted := slices.Clone(levels[from:end])
	slices.Sort(sorted)
	return closing > sorted[len(sorted)*4/5].DB()-depthDB
}

func meanDB(levels []audio.Level) (mean float64) {
	for _, level := range levels {
		mean += level.DB() / float64(len(levels))
	}
	return mean
}

// wasSilent reports whether the recordings show that a lane had no speech for most of a span.
func (a *aligner) wasSilent(l *lane, span review.Span) bool {
	if !l.holds(span) && !a.recordedToHangup(l, span) {
		return false
	}
	sounding := 0.0
	for _, p := range l.pieces[max(0, l.pieceAt(span.Start)-1):l.pieceAt(span.End)] {
		if p.kind == firm || p.kind == muted {
			sounding += p.Overlap(span)
		}
	}
	return sounding < span.Length()/2
}

// recordedToHangup reports whether a span that runs past the end of a lane was unheard all the same, because the line
// closed there too. Some recorders stop a second or more before the call does, and say nothing of what came after.
func (a *aligner) recordedToHangup(l *lane, span review.Span) bool {
	const slack, shortestRecording = 0.5, 3
	closed := a.result.Place(a.hangup)
	return closed.Known() && span.End > l.end() && closed.Seconds()-max(l.end(), span.Start) < max(slack, span.Length()/2) &&
		closed.Seconds() < l.end()+shortestRecording
}
