// Package clips lays pieces of sound on tracks, for exports that hold a call's audio only in pieces.
package clips

import (
	"cmp"
	"io"
	"math"
	"slices"

	"fourtrack/audio"
)

// Clip is a piece of one track.
type Clip struct {
	Channel int
	// At is in seconds from the start of the recording. Sound before 0 is lost.
	At float64
	// Load is called when the clip's time comes, so that few clips are in memory at once.
	Load func() ([]float32, error)
}

// Write makes a WAV file of the given length in seconds. Where clips of one channel overlap, they are mixed.
func Write(w io.WriteSeeker, rate, channels int, length float64, all []Clip) error {
	type sounding struct {
		channel, from int
		samples       []float32
	}
	frameAt := func(seconds float64) int { return int(math.Round(seconds * float64(rate))) }
	waiting := slices.SortedStableFunc(slices.Values(all), func(a, b Clip) int { return cmp.Compare(a.At, b.At) })
	out, buffer := audio.NewWAVWriter(w, rate, channels), make([]float32, rate*channels)
	var active []sounding
	for from, total := 0, frameAt(length); from < total; from += rate {
		to := min(from+rate, total)
		for ; len(waiting) > 0 && frameAt(waiting[0].At) < to; waiting = waiting[1:] {
			samples, err := waiting[0].Load()
			if err != nil {
				return err
			}
			active = append(active, sounding{waiting[0].Channel, frameAt(waiting[0].At), samples})
		}
		block := buffer[:(to-from)*channels]
		clear(block)
		for _, clip := range active {
			for frame := max(from, clip.from); frame < min(to, clip.from+len(clip.samples)); frame++ {
				block[(frame-from)*channels+clip.channel] += clip.samples[frame-clip.from]
			}
		}
		active = slices.DeleteFunc(active, func(clip sounding) bool { return clip.from+len(clip.samples) <= to })
		if err := out.Write(block); err != nil {
			return err
		}
	}
	return out.Close()
}
