package audio

import (
	"errors"
	"io"
	"math"
	"slices"
)

// Abruptness measures how suddenly the speech that starts near a time of a recording sets in, from 0 to 1.
//
// A voice needs a few cycles of its pitch to reach full strength, and usually a breath or a consonant comes first. A
// gate that opens in the middle of a word has neither: the first cycle is as strong as the next, with only noise before
// it. That is over within one LevelStep, so it is read from the samples. Nineteen natural onsets in twenty score
// below 0.5, and most gated ones above 0.55.
func Abruptness(stream Stream, channel int, near float64) (float64, error) {
	const before, after = 150, 450 // Milliseconds.
	e, err := readEnvelope(stream, channel, near-before/1000.0, before+after)
	if err != nil {
		return 0, err
	}
	// A gate opens on speech that goes on. A lone syllable is as sudden when a noise filter has taken its consonant.
	const syllable = 90
	loudest := e.loudest(before, before+after)
	if e.loudest(before+syllable, before+after) < loudest/8 {
		return 0, nil
	}
	best := 0.0
	for at := before - 30; at < before+30; at++ {
		if first := e.rms(at, at+cycle); first > loudest/8 && first > 2*e.rms(at-8, at) {
			best = max(best, e.abruptnessAt(at, loudest))
		}
	}
	return best, nil
}

// cycle is the milliseconds in one cycle of a low voice.
const cycle = 10

// envelope holds the peak and the mean square of each millisecond.
type envelope struct{ peaks, powers []float64 }

func (e envelope) rms(from, to int) float64 {
	sum := 0.0
	for _, power := range e.powers[from:to] {
		sum += power
	}
	return math.Sqrt(sum / float64(to-from))
}

// loudest returns the level of the strongest cycle in a range of milliseconds.
func (e envelope) loudest(from, to int) (level float64) {
	for at := from; at+cycle <= to; at += cycle {
		level = max(level, e.rms(at, at+cycle))
	}
	return level
}

// abruptnessAt weighs how complete the sound is from a millisecond on, less whatever leads up to it. The weights were
// fitted to natural and gated onsets of recorded and synthesised voices.
func (e envelope) abruptnessAt(at int, loudest float64) float64 {
	first, second, third := e.rms(at, at+cycle), e.rms(at+cycle, at+2*cycle), e.rms(at+2*cycle, at+3*cycle)
	if min(second, third) < 0.3*first { // A click, or the burst of a "t" or a "k".
		return 0
	}
	byPeak := slices.Max(e.peaks[at:at+4]) / slices.Max(e.peaks[at:at+3*cycle])
	byLevel := first / max(first, second, third, e.rms(at+3*cycle, at+4*cycle))
	byVowel := min(1, e.rms(at, at+2*cycle)/loudest)
	byEdge := min(1, e.rms(at, at+2)/first)

	background := 1.3 * e.loudest(at-120, at-30) // It holds the other side's echo, which comes and goes.
	justBefore := max(e.rms(at-8, at), e.rms(at-30, at))
	leadIn := math.Sqrt(max(0, justBefore*justBefore-background*background)) + e.rms(at-3, at)
	return 0.22*byPeak + 0.15*byLevel + 0.39*byVowel + 0.24*byEdge - leadIn/first
}

// readEnvelope reads so many milliseconds from a time. Whatever lies outside the recording is silent.
func readEnvelope(stream Stream, channel int, from float64, milliseconds int) (envelope, error) {
	info := stream.Info()
	e := envelope{peaks: make([]float64, milliseconds), powers: make([]float64, milliseconds)}
	first := int64(from * float64(info.Rate))
	frame := max(0, first)
	if err := stream.SeekFrame(frame); err != nil {
		return e, err
	}
	buffer := make([]float32, 1024*info.Channels)
	for {
		n, err := stream.Read(buffer)
		for i := range n {
			at := (frame + int64(i) - first) * 1000 / int64(info.Rate)
			if at >= int64(milliseconds) {
				return e, nil
			}
			sample := float64(buffer[i*info.Channels+channel])
			e.peaks[at] = max(e.peaks[at], math.Abs(sample))
			e.powers[at] += sample * sample * 1000 / float64(info.Rate)
		}
		if frame += int64(n); errors.Is(err, io.EOF) {
			return e, nil
		} else if err != nil {
			return e, err
		}
	}
}
