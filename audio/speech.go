package audio

import (
	"math"
	"slices"
)

// Speech is found from levels alone, and every margin is relative to the channel's own noise and its own voice, so
// that the gain of a recording does not matter. Levels count half decibels, which dB converts to.
const dB = 2

const (
	// Steady noise wavers by up to 4 dB from step to step. A sound starts above that, and a vowel well above it.
	overNoise, clearOfNoise = 5 * dB, 9 * dB
	// Consonants lie up to 27 dB below a voice's vowels, and its weakest vowels 16 dB. Past 40 dB nothing is a word.
	consonantDepth, vowelDepth, faintDepth = 27 * dB, 16 * dB, 40 * dB
	// quietestSound is -70 dBFS, below which a codec's own residue lies.
	quietestSound = math.MaxUint8 - 70*dB

	// Silence shorter than pauseSteps is the closure of a consonant, and does not end a burst.
	pauseSteps = 12
	// A click or a key press is over in 30 ms. A vowel holds for vowelSteps, and a faint one must hold for longer.
	vowelSteps, faintVowelSteps = 5, 9
)

// Burst is a stretch of sound without a pause, in seconds of its recording.
type Burst struct {
	Start, End float64
	// Doubtful marks a sound that is speech only if a transcript expects speech there: one far below the channel's
	// voice, or as steady as a tone or a hiss.
	Doubtful bool
}

// Speech is what DetectSpeech makes of one channel.
type Speech struct {
	// Bursts is the channel's own sound, in order.
	Bursts []Burst
	// Echoes is the sound that only repeats another channel, loudly enough to pass for a voice.
	Echoes []Burst
	// Noise is the usual level between bursts.
	Noise Level
}

// DetectSpeech finds where a channel's own speaker sounds. Others are the levels of channels on the same clock, whose
// echo is left out.
func DetectSpeech(levels []Level, others ...[]Level) Speech {
	floor := noiseFloor(levels)
	var speech Speech
	if len(floor) > 0 {
		speech.Noise = meanLevel(floor)
	}
	for _, other := range others {
		raiseByEcho(floor, levels, other)
	}
	voice := voiceLevel(levels, floor)
	if voice < quietestSound {
		return speech
	}
	d := detector{levels: levels, floor: floor, voice: voice}
	sounds := d.sounds()
	for _, other := range others {
		markEchoes(sounds, levels, other)
	}
	for _, s := range sounds {
		list := &speech.Bursts
		if s.echo {
			list = &speech.Echoes
		}
		*list = append(*list, Burst{Start: float64(s.from) * LevelStep, End: float64(s.to) * LevelStep, Doubtful: s.doubtful})
	}
	return speech
}

// sound is a Burst in steps.
type sound struct {
	from, to       int
	doubtful, echo bool
}

type detector struct {
	levels []Level
	// floor is the noise and echo under each step.
	floor []Level
	voice int
}

// sounds looks first for the channel's usual voice, and then between its bursts for a far quieter one.
func (d detector) sounds() []sound {
	var sounds []sound
	searched := 0
	searchFaint := func(to int) {
		for _, s := range d.runs(searched, to, d.voice-faintDepth) {
			// A faint sound that touches a burst is that burst's own breath or decay.
			apart := (s.from > searched+pauseSteps || searched == 0) && (s.to < to-pauseSteps || to == len(d.levels))
			if apart && d.holds(s, d.voice-faintDepth, faintVowelSteps) {
				sounds = append(sounds, sound{from: s.from, to: s.to, doubtful: true})
			}
		}
	}
	for _, s := range d.runs(0, len(d.levels), d.voice-consonantDepth) {
		if !d.holds(s, d.voice-vowelDepth, vowelSteps) {
			continue
		}
		searchFaint(s.from)
		s.doubtful = isSteady(d.levels[s.from:s.to])
		sounds, searched = append(sounds, s), s.to
	}
	searchFaint(len(d.levels))
	return sounds
}

// runs returns the stretches of [from, to) that reach a level and stand over the floor, joined across short silences.
func (d detector) runs(from, to, level int) []sound {
	level = max(level, quietestSound)
	var runs []sound
	for at := from; at < to; at++ {
		start := at
		for at < to && int(d.levels[at]) >= max(level, int(d.floor[at])+overNoise) {
			at++
		}
		const clickSteps = 2 // Clicks must not string themselves into a burst, or onto one.
		switch last := len(runs) - 1; {
		case at == start || at-start <= clickSteps && at < len(d.levels):
		case last >= 0 && start-runs[last].to < pauseSteps:
			runs[last].to = at
		default:
			runs = append(runs, sound{from: start, to: at})
		}
	}
	return runs
}

// holds reports whether a sound keeps a level, clear of the floor, for so many steps on end.
func (d detector) holds(s sound, level, steps int) bool {
	held := 0
	for at := s.from; at < s.to && held < steps; at++ {
		if held++; int(d.levels[at]) < max(level, int(d.floor[at])+clearOfNoise) {
			held = 0
		}
	}
	return held >= steps
}

// isSteady reports whether a sound lacks syllables: no voice stays within 3 dB for most of half a second.
func isSteady(levels []Level) bool {
	const window, fewest = 5, 10 // Averaging over 50 ms smooths the beat between two tones.
	if len(levels) < window*fewest {
		return false
	}
	var counts histogram
	for at := 0; at+window <= len(levels); at += window {
		counts[meanLevel(levels[at:at+window])]++
	}
	return counts.quantile(0.9)-counts.quantile(0.15) < 3*dB
}

// noiseFloor follows the background through a recording. The quietest tenth of a second in a block is its noise, and
// the median over half a minute ignores both unbroken speech and muted spans.
func noiseFloor(levels []Level) []Level {
	const window, block, reach = 10, 3 * stepsPerSecond, 5
	var quietest []Level
	for part := range slices.Chunk(levels, block) {
		low := Level(math.MaxUint8)
		for steps := range slices.Chunk(part, window) {
			low = min(low, meanLevel(steps))
		}
		quietest = append(quietest, low)
	}
	floor := make([]Level, len(levels))
	var nearby []Level
	for i := range quietest {
		nearby = append(nearby[:0], quietest[max(0, i-reach):min(len(quietest), i+reach+1)]...)
		slices.Sort(nearby)
		median := nearby[(len(nearby)-1)/2]
		for at := i * block; at < min(len(floor), (i+1)*block); at++ {
			floor[at] = median
		}
	}
	return floor
}

// voiceLevel is the level of a channel's vowels, or 0 when nothing stands out from the floor.
func voiceLevel(levels, floor []Level) int {
	var counts histogram
	for at, level := range levels {
		if level >= quietestSound && int(level) >= int(floor[at])+clearOfNoise {
			counts[level]++
		}
	}
	return counts.quantile(0.85)
}

func meanLevel(levels []Level) Level {
	sum := 0
	for _, level := range levels {
		sum += int(level)
	}
	return Level(sum / len(levels))
}

// histogram counts steps by their level.
type histogram [math.MaxUint8 + 1]int

// quantile returns the level at or below which a share of the steps lie, or 0 when there are none.
func (h *histogram) quantile(share float64) int {
	total := 0
	for _, n := range h {
		total += n
	}
	wanted := share * float64(total)
	for level, n := range h {
		if wanted -= float64(n); wanted <= 0 {
			return level
		}
	}
	return 0
}
