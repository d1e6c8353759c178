package audio

import (
	"errors"
	"fmt"
	"io"
	"math"

	"github.com/tphakala/simd/f32"
)

const (
	// sincLobes on each side, under a Blackman window, keep the telephone band flat and its images 70 dB down.
	sincLobes = 32
	// sincCutoff is the share of the lower Nyquist frequency at which the filter is 6 dB down.
	sincCutoff = 0.94
	// maxPhases covers every pair of usual rates exactly. An odd pair is off by under a thousandth of a sample.
	maxPhases = 1280
)

// Resample returns s at another rate, with no delay: a sound keeps its time. s must stand at its start, and is
// closed with the result. It is returned as it is if it has that rate, or if the rate is not positive.
func Resample(s Stream, rate int) Stream {
	info := s.Info()
	if info.Rate == rate || rate <= 0 {
		return s
	}
	r := &resampler{source: s, from: int64(info.Rate), to: int64(rate), chunk: make([]float32, 1024*info.Channels)}
	r.kernels = sincKernels(info.Rate, rate)
	r.taps = int64(len(r.kernels[0]))
	r.planes = make([][]float32, info.Channels)
	r.restart(0)
	return r
}

// sincKernels returns a low-pass filter for each position that an output frame can have between two input frames.
func sincKernels(from, to int) [][]float32 {
	divisor := from
	for rest := to; rest != 0; {
		divisor, rest = rest, divisor%rest
	}
	ratio := min(1, float64(to)/float64(from))
	half := int(math.Ceil(sincLobes / ratio))
	kernels := make([][]float32, min(to/divisor, maxPhases))
	for phase := range kernels {
		kernel := make([]float32, 2*half)
		for tap := range kernel {
			x := float64(tap-half+1) - float64(phase)/float64(len(kernels))
			weight := 0.42 + 0.5*math.Cos(math.Pi*x/float64(half)) + 0.08*math.Cos(2*math.Pi*x/float64(half))
			if angle := math.Pi * x * ratio * sincCutoff; angle != 0 {
				weight *= math.Sin(angle) / angle
			}
			kernel[tap] = float32(weight)
		}
		f32.Scale(kernel, kernel, 1/f32.Sum(kernel))
		kernels[phase] = kernel
	}
	return kernels
}

// resampler computes each output frame from its number alone, so a seek gives the same samples as reading through.
type resampler struct {
	source   Stream
	from, to int64
	kernels  [][]float32
	taps     int64
	frame    int64       // The next output frame.
	planes   [][]float32 // Input by channel, with silence before the start and after the end.
	first    int64       // The input frame at which planes start.
	end      int64       // Where the input ended, once it has.
	chunk    []float32
}

func (r *resampler) Info() Info {
	info := r.source.Info()
	info.Rate = int(r.to)
	if info.Frames > 0 {
		info.Frames = (info.Frames*r.to + r.from - 1) / r.from
	}
	return info
}

// windowStart returns the first input frame that an output frame depends on.
func (r *resampler) windowStart(frame int64) int64 { return frame*r.from/r.to - r.taps/2 + 1 }

func (r *resampler) restart(frame int64) {
	r.frame, r.first, r.end = frame, r.windowStart(frame), math.MaxInt64
	for channel := range r.planes {
		r.planes[channel] = append(r.planes[channel][:0], make([]float32, max(0, -r.first))...)
	}
}

func (r *resampler) Read(dst []float32) (int, error) {
	channels := len(r.planes)
	if len(dst) < channels {
		return 0, io.ErrShortBuffer
	}
	for n := range len(dst) / channels {
		start := r.windowStart(r.frame)
		err := r.cover(start)
		if err == nil && start+r.taps/2 > r.end {
			err = io.EOF
		}
		if err != nil && n == 0 {
			return 0, err
		} else if err != nil {
			return n, nil
		}
		kernel := r.kernels[r.frame*r.from%r.to*int64(len(r.kernels))/r.to]
		for channel, plane := range r.planes {
			dst[n*channels+channel] = f32.DotProduct(kernel, plane[start-r.first:][:r.taps])
		}
		r.frame++
	}
	return len(dst) / channels, nil
}

// cover reads until planes hold the window that begins at start, and drops what lies before it.
func (r *resampler) cover(start int64) error {
	for {
		held := int64(len(r.planes[0]))
		if r.first+held >= start+r.taps {
			return nil
		}
		n, err := r.source.Read(r.chunk)
		if errors.Is(err, io.EOF) {
			r.end = min(r.end, r.first+held)
			clear(r.chunk)
			n = len(r.chunk) / len(r.planes)
		} else if err != nil {
			return err
		}
		spent := min(start-r.first, held)
		r.first += spent
		for channel, plane := range r.planes {
			plane = append(plane[:0], plane[spent:]...)
			for i := range n {
				plane = append(plane, r.chunk[i*len(r.planes)+channel])
			}
			r.planes[channel] = plane
		}
	}
}

func (r *resampler) SeekFrame(frame int64) error {
	if frame < 0 {
		return fmt.Errorf("cannot seek to frame %d", frame)
	}
	r.restart(min(frame, math.MaxInt64/2/r.from))
	return r.source.SeekFrame(max(0, r.first))
}

func (r *resampler) Close() error { return r.source.Close() }
