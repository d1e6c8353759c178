package align

import (
	"math"
	"slices"
)

const (
	// usualPace is the seconds of speech in a beat, and usualStride the seconds in a beat or a rest with the pauses
	// counted in. Both are medians over recorded and synthesised voices on phone calls.
	usualPace, usualStride = 0.18, 0.195
	// Few voices are faster or slower than usual by more than paceRange.
	paceRange = 1.7
)

// voice is one speaker's way of talking on this call.
type voice struct{ pace, stride rate }

func newVoice() *voice {
	return &voice{pace: rate{usual: usualPace, value: usualPace}, stride: rate{usual: usualStride, value: usualStride}}
}

// rate is a number of seconds a beat, learnt from the turns that were heard to their end.
type rate struct {
	usual, value float64
	samples      []float64
}

func (r *rate) settle() {
	slices.Sort(r.samples)
	r.value = r.from(r.samples)
}

// from draws the median of sorted samples towards the usual rate while they are few.
func (r *rate) from(samples []float64) float64 {
	n := float64(len(samples))
	if n == 0 {
		return r.usual
	}
	middle := (samples[(len(samples)-1)/2] + samples[len(samples)/2]) / 2
	usualWeight := 0.6    // In turns.
	if middle > r.usual { // A bad match makes a voice seem slow, and its whole replies then seem cut.
		usualWeight = 1.2
	}
	return (middle*n + r.usual*usualWeight) / (n + usualWeight)
}

// without is the rate with one of its samples left out.
func (r *rate) without(sample float64) float64 {
	const many = 12 // One sample then hardly moves the median.
	if len(r.samples) >= many {
		return r.value
	}
	at, _ := slices.BinarySearch(r.samples, sample)
	return r.from(slices.Concat(r.samples[:at], r.samples[at+1:]))
}

// learn refines each voice's pace, and each lane's trust in its stamps, from the match so far.
func (a *aligner) learn() {
	voices := map[*voice]bool{}
	for _, t := range a.turns {
		if !voices[t.voice] {
			voices[t.voice], *t.voice = true, *newVoice()
		}
		if t.sample = t.measurePace(); t.sample.pace > 0 {
			t.voice.pace.samples = append(t.voice.pace.samples, t.sample.pace)
			t.voice.stride.samples = append(t.voice.stride.samples, t.sample.stride)
		}
	}
	for v := range voices {
		v.pace.settle()
		v.stride.settle()
	}
	for _, l := range a.lanes {
		l.learnClock()
	}
}

// paceSample is what one turn says of its voice. The zero value says nothing.
type paceSample struct{ pace, stride float64 }

// measurePace samples a turn that is long enough to show its pace, and that nothing is known to have cut short.
func (t *turn) measurePace() paceSample {
	const fewestBeats, longestStride = 4, 1.4
	if !t.matched() || t.beats < fewestBeats || t.Interrupted || t.lane.endsWith(t) || t.muted() {
		return paceSample{}
	}
	pace := voicedIn(t.sound) / t.beats
	if math.Abs(math.Log(pace/usualPace)) > math.Log(paceRange) {
		return paceSample{}
	}
	return paceSample{pace, min(t.span().Length()/(t.beats+t.rests), longestStride*pace)}
}

// expected is the seconds of speech that the text takes, pauses apart.
func (t *turn) expected() float64 { return t.beats * t.voice.pace.value }

// length is the seconds that the text takes with its pauses.
func (t *turn) length() float64 { return (t.beats + t.rests) * t.voice.stride.value }

// byOthers is expected and length without the turn's own say in the pace, so that a reply that was cut short cannot
// excuse itself.
func (t *turn) byOthers() (expected, length float64) {
	if t.sample.pace == 0 {
		return t.expected(), t.length()
	}
	return t.beats * t.voice.pace.without(t.sample.pace), (t.beats + t.rests) * t.voice.stride.without(t.sample.stride)
}

// vagueness is how far the logarithm of a whole turn's length strays from what its text suggests. Short turns stray
// most, and so do numbers, which can be read in many ways. A voice that has said little is itself unsure.
func (t *turn) vagueness() float64 {
	others := float64(len(t.voice.pace.samples))
	if t.sample.pace > 0 {
		others--
	}
	return math.Hypot(0.1+0.15*t.numeric, 0.15/t.expected()) * math.Sqrt(1+0.7/(others+0.5))
}

// shortfall is by how many times its vagueness a matched turn's sound is shorter than its text. Speech and the span
// with its pauses each have a say, as they err in different ways: one voice rushes, and another never pauses.
func (t *turn) shortfall() float64 {
	const longPause = 0.2
	expected, length := t.byOthers()
	bySpeech := math.Log(expected / max(voicedIn(t.sound), 0.01))
	bySpan := max(math.Log(length/t.span().Length()), bySpeech-longPause)
	return (bySpeech + bySpan) / 2 / t.vagueness()
}
