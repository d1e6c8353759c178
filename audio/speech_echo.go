package audio

import (
	"math"
	"slices"
)

// An echo has the shape of its source: the same rise and fall of level, later and quieter. Two people who talk at once
// share no such shape.
const (
	// longestEcho covers a round trip over a mobile or VoIP leg, in steps.
	longestEcho = 60
	// shapeDepth is how far below its peak a sound's shape is compared. Deeper, the echo is lost in noise.
	shapeDepth = 20 * dB
	// An echo that is there all through a call is told by many stretches agreeing, so each may be less alike than
	// a single phrase has to be. Unrelated speech seldom passes 0.6 over a second or more.
	alikeThroughout, alikeOnce = 0.6, 0.8
	// echoSwell is how far a codec and a room can lift an echo above its usual level.
	echoSwell = 2 * dB
)

// raiseByEcho lifts a channel's floor by the echo of source, if the channel carries one throughout.
func raiseByEcho(floor, levels, source []Level) {
	delay, loss, ok := echoPath(levels, source)
	if !ok {
		return
	}
	const smear = 2 // Steps by which an echo spreads either way.
	for at := delay + smear; at < min(len(floor), len(source)+delay-smear); at++ {
		near := source[at-delay-smear:][:2*smear+1]
		loudest := max(near[0], near[1], near[2], near[3], near[4])
		if echo := int(loudest) - loss + echoSwell; echo > int(floor[at]) {
			floor[at] = Level(echo)
		}
	}
}

// echoPath measures how much later and quieter source comes back in levels, from a sample of its loud stretches.
func echoPath(levels, source []Level) (delay, loss int, ok bool) {
	const stretch, sample = 3 * stepsPerSecond / 2, 40
	var counts histogram
	for _, level := range source {
		counts[level]++
	}
	vowel := Level(max(quietestSound, counts.quantile(0.99)-vowelDepth))
	var starts []int
	for at := 0; at+stretch+longestEcho <= min(len(source), len(levels)); at++ {
		if source[at] >= vowel && source[at+stretch/2] >= vowel {
			starts = append(starts, at)
			at += stretch
		}
	}
	var tried, delays []int
	for i := 0; i < len(starts); i += len(starts)/sample + 1 {
		tried = append(tried, starts[i])
		if delay, alike := likeness(source[starts[i]:starts[i]+stretch], levels[starts[i]:]); alike >= alikeThroughout {
			delays = append(delays, delay)
		}
	}
	if len(delays) == 0 {
		return 0, 0, false
	}
	slices.Sort(delays)
	delay = delays[len(delays)/2]
	agreeing := slices.DeleteFunc(delays, func(d int) bool { return d < delay-2 || d > delay+2 })
	var losses histogram
	for _, start := range tried {
		for at := start; at < start+stretch; at++ {
			if source[at] >= vowel {
				losses[max(0, int(source[at])-int(levels[at+delay]))]++
			}
		}
	}
	loss = losses.quantile(0.5)
	return delay, loss, 3*len(agreeing) >= len(tried) && loss >= 6*dB
}

// markEchoes marks the sounds that repeat source, as when an echo canceller slips for a moment. Sounds are compared a
// phrase at a time, and a phrase ends where source falls silent, so that an answer straight after an echo is kept.
func markEchoes(sounds []sound, levels, source []Level) {
	const phrasePause = stepsPerSecond
	var counts histogram
	for _, level := range source {
		counts[level]++
	}
	speaking := Level(max(quietestSound, counts.quantile(0.99)-shapeDepth))
	under := func(s sound) bool {
		return s.to <= len(source) && slices.Max(source[max(0, s.from-longestEcho):s.from+1]) >= speaking &&
			slices.Max(source[max(0, s.to-longestEcho):s.to]) >= speaking
	}
	for first := 0; first < len(sounds); first++ {
		if !under(sounds[first]) {
			continue
		}
		last := first
		for last+1 < len(sounds) && sounds[last+1].from-sounds[last].to < phrasePause && under(sounds[last+1]) {
			last++
		}
		if repeats(levels, source, sounds[first].from, sounds[last].to) {
			for i := first; i <= last; i++ {
				sounds[i].echo = true
			}
		}
		first = last
	}
}

// repeats reports whether steps [from, to) of levels have the shape of source, and are quieter or clearly later.
func repeats(levels, source []Level, from, to int) bool {
	const clearlyLater = 4 // Steps.
	if to-from < stepsPerSecond || from < longestEcho {
		return false
	}
	shift, alike := likeness(levels[from:to], source[from-longestEcho:to])
	delay := longestEcho - shift
	return alike >= alikeOnce && (delay >= clearlyLater || slices.Max(levels[from:to]) < slices.Max(source[from-delay:to-delay]))
}

// likeness slides shape along the first longestEcho steps of within, and returns where their levels correlate best.
func likeness(shape, within []Level) (shift int, correlation float64) {
	a, b := shapeOf(shape), shapeOf(within[:len(shape)+longestEcho])
	n := float64(len(a))
	var sumA, squaresA, sumB, squaresB float64
	for i := range a {
		sumA, squaresA, sumB, squaresB = sumA+a[i], squaresA+a[i]*a[i], sumB+b[i], squaresB+b[i]*b[i]
	}
	for at := 0; ; at++ {
		product := 0.0
		for i, value := range b[at : at+len(a)] {
			product += a[i] * value
		}
		// A flat shape gives NaN, which is never the best.
		if r := (n*product - sumA*sumB) / math.Sqrt((n*squaresA-sumA*sumA)*(n*squaresB-sumB*sumB)); r > correlation {
			shift, correlation = at, r
		}
		if at == longestEcho {
			return shift, correlation
		}
		out, in := b[at], b[at+len(a)]
		sumB, squaresB = sumB+in-out, squaresB+in*in-out*out
	}
}

func shapeOf(levels []Level) []float64 {
	bottom := int(slices.Max(levels)) - shapeDepth
	shape := make([]float64, len(levels))
	for i, level := range levels {
		shape[i] = float64(max(0, int(level)-bottom))
	}
	return shape
}

// SameSound reports whether two channels are copies of each other, as when a mono recording is saved as stereo.
func SameSound(a, b []Level) bool {
	sounding, differing := 0, 0
	for at := range min(len(a), len(b)) {
		if high := max(a[at], b[at]); high >= quietestSound {
			sounding++
			if high-min(a[at], b[at]) > dB {
				differing++
			}
		}
	}
	return differing < sounding/20
}
