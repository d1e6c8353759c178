package audio

import (
	"errors"
	"io"
	"math"
	"slices"
)

// Peak is one column of a waveform, where full scale is 1. It is zero outside the recording.
type Peak struct{ Min, Max, RMS float32 }

// height is a sample kept as its signed square root, so that a quiet voice keeps its shape when it is magnified.
type height int8

func heightOf(sample float32) height {
	root := math.Sqrt(min(1, math.Abs(float64(sample))))*math.MaxInt8 + 0.5
	return height(math.Copysign(root, float64(sample)))
}

func (h height) sample() float32 {
	root := float32(h) / math.MaxInt8
	return root * max(root, -root)
}

// powers gives each Level's mean square.
var powers = func() (table [math.MaxUint8 + 1]float32) {
	for level := 1; level < len(table); level++ {
		table[level] = float32(math.Pow(10, Level(level).DB()/10))
	}
	return table
}()

// fanout summaries make one of the tier above. Eight keeps a column to a few dozen reads at any zoom.
const fanout = 8

// summary covers a run of steps.
type summary struct {
	energy    float32 // The sum of their mean squares.
	low, high height
}

var emptySummary = summary{low: math.MaxInt8, high: math.MinInt8}

// add returns s widened by entries [from, to) of a tier, where tier 0 is the steps themselves.
func (t *track) add(s summary, tier, from, to int) summary {
	if tier == 0 {
		for i := from; i < to; i++ {
			s = summary{s.energy + powers[t.levels[i]], min(s.low, t.low[i]), max(s.high, t.high[i])}
		}
		return s
	}
	for _, part := range t.pyramid[tier-1][from:to] {
		s = summary{s.energy + part.energy, min(s.low, part.low), max(s.high, part.high)}
	}
	return s
}

func (t *track) buildPyramid() {
	for tier, n := 0, len(t.levels)/fanout; n > 0; tier, n = tier+1, n/fanout {
		above := make([]summary, n)
		for i := range above {
			above[i] = t.add(emptySummary, tier, i*fanout, (i+1)*fanout)
		}
		t.pyramid = append(t.pyramid, above)
	}
}

// peak covers exactly steps [from, to): it takes the ragged ends from each tier, and the middle from the one above.
func (t *track) peak(from, to int) Peak {
	s, steps := emptySummary, to-from
	for tier := 0; from < to; tier++ {
		innerFrom, innerTo := (from+fanout-1)/fanout, to/fanout
		if innerFrom >= innerTo {
			s = t.add(s, tier, from, to)
			break
		}
		s = t.add(t.add(s, tier, from, innerFrom*fanout), tier, innerTo*fanout, to)
		from, to = innerFrom, innerTo
	}
	return Peak{Min: s.low.sample(), Max: s.high.sample(), RMS: float32(math.Sqrt(float64(s.energy) / float64(steps)))}
}

// Peaks fills out with equal columns over seconds [from, to) of the recording, in a time that depends on the columns
// and hardly on the span. Columns narrower than LevelStep repeat; ReadPeaks gives those from the samples.
func (p *Profile) Peaks(channel int, from, to float64, out []Peak) {
	clear(out)
	if p.Levels(channel) == nil || !isSpan(from, to) {
		return
	}
	t := p.tracks[channel]
	t.pyramidOnce.Do(t.buildPyramid)
	for i := range out {
		first, last := column(from*stepsPerSecond, to*stepsPerSecond, i, len(out))
		if first, last = max(first, 0), min(last, int64(len(t.levels))); first < last {
			out[i] = t.peak(int(first), int(last))
		}
	}
}

// isSpan reports whether from and to are in order, and small enough to count samples between.
func isSpan(from, to float64) bool {
	const farthest = 1e9
	return -farthest < from && from < to && to < farthest
}

// column returns the units, steps or frames, of column i of n over [from, to). It holds at least one.
func column(from, to float64, i, n int) (first, last int64) {
	// The nudge keeps an edge such as 0.29 s, which is 28.999... steps, out of the unit before it.
	edge := func(i int) int64 { return int64(math.Floor(from + (to-from)*float64(i)/float64(n) + 1e-6)) }
	first = edge(i)
	return first, max(edge(i+1), first+1)
}

// ReadPeaks returns each channel's columns over seconds [from, to) from the samples themselves, for zooms finer than
// a Profile. Its time grows with the span.
func ReadPeaks(path string, from, to float64, columns int) ([][]Peak, error) {
	stream, err := Open(path)
	if err != nil {
		return nil, err
	}
	defer stream.Close()
	info := stream.Info()
	peaks := make([][]Peak, info.Channels)
	for channel := range peaks {
		peaks[channel] = make([]Peak, max(0, columns))
	}
	if !isSpan(from, to) {
		return peaks, nil
	}
	rate := float64(info.Rate)
	position := max(0, int64(math.Floor(from*rate+1e-6)))
	if err := stream.SeekFrame(position); err != nil {
		return nil, err
	}
	buffer := make([]float32, 4096*info.Channels)
	latest := make([]Peak, info.Channels)
	for i := range columns {
		// A column narrower than a sample brings no new one, and repeats the column before.
		if _, last := column(from*rate, to*rate, i, columns); last > position {
			if err := measure(stream, last-position, buffer, latest); errors.Is(err, io.EOF) {
				break
			} else if err != nil {
				return nil, err
			}
			position = last
		}
		for channel, peak := range latest {
			peaks[channel][i] = peak
		}
	}
	return peaks, nil
}

// measure reads up to so many frames and puts each channel's peak in out. With none left it returns io.EOF.
func measure(stream Stream, frames int64, buffer []float32, out []Peak) error {
	channels := len(out)
	energy := make([]float64, channels)
	copy(out, slices.Repeat([]Peak{{Min: math.MaxFloat32, Max: -math.MaxFloat32}}, channels))
	for done := int64(0); done < frames; {
		n, err := stream.Read(buffer[:min(int64(len(buffer)), (frames-done)*int64(channels))])
		if errors.Is(err, io.EOF) && done > 0 {
			break
		} else if err != nil {
			return err
		}
		done += int64(n)
		for channel := range out {
			peak := &out[channel]
			for i := channel; i < n*channels; i += channels {
				peak.Min, peak.Max = min(peak.Min, buffer[i]), max(peak.Max, buffer[i])
				energy[channel] += float64(buffer[i] * buffer[i])
			}
			peak.RMS = float32(math.Sqrt(energy[channel] / float64(done)))
		}
	}
	return nil
}
