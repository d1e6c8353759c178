package player

import (
	"math"

	"github.com/tphakala/simd/f32"
)

// Speed is changed by waveform-similarity overlap-add (WSOLA). Each block of output fades from the input that would
// have come next into input near where the speed says we should be. "Near" is the place whose waveform is most alike,
// so whole pitch periods are dropped or repeated and the pitch stays. At normal speed the two are the same place, and
// the samples pass through untouched.
const (
	blockFrames = rate / 100
	// matchFrames, 20 ms, are compared: two periods of a low voice.
	matchFrames = 2 * blockFrames
	// searchFrames to either side cover a whole period down to 62 Hz.
	searchFrames = rate * 8 / 1000
	// searchStep of two frames is a twelfth of a period at 2 kHz, above which speech has little to match on.
	searchStep = 2
)

type stretcher struct {
	course  course
	input   []float32
	moments []int64 // The call frame of each frame of input. After the end, both are padded.
	natural int     // The frame of input that follows the last block.
	ideal   float64 // The frame of input that the speed asks for.
}

// next fills a block, and returns the call frame at its start. Once that is the route's end, the block is silent.
func (s *stretcher) next(block []float32, now *settings) (moment int64) {
	speed := now.speed
	if s.course.route.natural {
		speed = 1
	}
	chosen := s.natural
	if speed == 1 {
		s.ideal = float64(chosen)
		s.fill(chosen+blockFrames, now)
		copy(block, s.window(chosen, blockFrames))
	} else {
		s.fill(max(s.natural, int(s.ideal)+searchFrames)+matchFrames, now)
		chosen = s.mostAlike()
		crossfade(block, s.window(s.natural, blockFrames), s.window(chosen, blockFrames))
	}
	moment = s.moments[int(s.ideal)]
	s.natural, s.ideal = chosen+blockFrames, s.ideal+speed*blockFrames
	s.forget(min(s.natural, int(s.ideal)-searchFrames, len(s.moments)))
	return moment
}

func (s *stretcher) window(from, frames int) []float32 {
	return s.input[from*channels : (from+frames)*channels]
}

func (s *stretcher) fill(frames int, now *settings) {
	for len(s.moments) < frames {
		held := len(s.input)
		s.input = append(s.input, make([]float32, frames*channels-held)...)
		got := s.course.next(s.input[held:], now)
		for frame := got.start; frame < got.end; frame++ {
			s.moments = append(s.moments, frame)
		}
		for got.empty() && len(s.moments) < frames {
			s.moments = append(s.moments, got.end)
		}
		s.input = s.input[:len(s.moments)*channels]
	}
}

func (s *stretcher) forget(frames int) {
	if frames > 0 {
		s.input = append(s.input[:0], s.input[frames*channels:]...)
		s.moments = append(s.moments[:0], s.moments[frames:]...)
		s.natural, s.ideal = s.natural-frames, s.ideal-float64(frames)
	}
}

// mostAlike returns the frame near the ideal one that best continues the last block. In silence it is the ideal one.
func (s *stretcher) mostAlike() int {
	target, ideal := s.window(s.natural, matchFrames), int(s.ideal)
	best, bestScore := ideal, 0.0
	for frame := max(0, ideal-searchFrames); frame <= ideal+searchFrames; frame += searchStep {
		candidate := s.window(frame, matchFrames)
		const floor = 1e-12
		score := float64(f32.DotProduct(target, candidate)) / math.Sqrt(float64(f32.DotProduct(candidate, candidate))+floor)
		if score > bestScore {
			best, bestScore = frame, score
		}
	}
	return best
}

func crossfade(dst, from, to []float32) {
	for i := range dst {
		x := float32(i/channels) / blockFrames
		dst[i] = from[i] + (to[i]-from[i])*x*x*(3-2*x)
	}
}
