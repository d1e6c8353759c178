package align

import (
	"math"
	"slices"
)

const (
	// usualPace is the seconds of speech in a beat: the median over recorded and synthesised voices on phone calls.
	usualPace = 0.18
	// Few voices are faster or slower than usual by more than paceRange.
	paceRange = 1.6
	// withPauses is how much longer a turn is with its pauses than without.
	withPauses = 1.15
)

// voice is one speaker's way of talking on this call.
type voice struct {
	pace float64
	// samples holds the pace of each turn that was heard to its end, in order of size.
	samples []float64
}

// learn refines each voice's pace, and each lane's trust in its stamps, from the match so far.
func (a *aligner) learn() {
	for _, t := range a.turns {
		t.voice.samples = t.voice.samples[:0]
	}
	var voices []*voice
	for _, t := range a.turns {
		if pace, ok := t.paceSample(); ok {
			if t.voice.samples = append(t.voice.samples, pace); len(t.voice.samples) == 1 {
				voices = append(voices, t.voice)
			}
		}
	}
	for _, v := range voices {
		slices.Sort(v.samples)
		v.pace = paceOf(v.samples)
	}
	for _, l := range a.lanes {
		l.learnClock()
	}
}

// paceSample gives the pace of a turn that is long enough to show it, and that nothing is known to have cut short.
func (t *turn) paceSample() (pace float64, ok bool) {
	const fewestBeats = 4
	if !t.matched() || t.beats < fewestBeats || t.Interrupted || t.lane.endsWith(t) || t.muted() {
		return 0, false
	}
	pace = voicedIn(t.sound) / t.beats
	return pace, math.Abs(math.Log(pace/usualPace)) < math.Log(paceRange)
}

// paceOf draws the median of sorted samples towards the usual pace while they are few.
func paceOf(samples []float64) float64 {
	const usualWeight = 0.5 // In turns.
	n := float64(len(samples))
	if n == 0 {
		return usualPace
	}
	middle := (samples[(len(samples)-1)/2] + samples[len(samples)/2]) / 2
	return (middle*n + usualPace*usualWeight) / (n + usualWeight)
}

// expectedByOthers is expected without the turn's own say in the pace, so that a reply that was cut short cannot
// excuse itself.
func (t *turn) expectedByOthers() float64 {
	const many = 12
	own, ok := t.paceSample()
	if !ok || len(t.voice.samples) >= many {
		return t.expected()
	}
	at, _ := slices.BinarySearch(t.voice.samples, own)
	at = min(at, len(t.voice.samples)-1)
	if at < 0 {
		return t.expected()
	}
	return t.beats * paceOf(slices.Delete(slices.Clone(t.voice.samples), at, at+1))
}

// vagueness is how far the logarithm of a whole turn's length strays from what its text suggests. Short turns stray
// most, and so do numbers, which can be read in many ways.
func (t *turn) vagueness() float64 {
	return math.Hypot(0.14+0.2*t.numeric, 0.2/t.expected())
}
