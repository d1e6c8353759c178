package signals

import (
	"math"
	"slices"
)

// distribution holds times to the hundredth of a second, which is as finely as speech is located. A large library has
// a million reply times, each in six groups, so the usual ones are counted instead of being kept and sorted.
type distribution struct {
	size int
	// usual counts the times from 0 up to longestUsual, by their value. The others are kept as they are.
	usual           []int32
	negative, large []float64
}

const longestUsual = 30 // Seconds. It affects only speed and memory.

func (d *distribution) add(seconds float64) {
	d.size++
	switch {
	case seconds < 0:
		d.negative = append(d.negative, math.Round(100*seconds))
	case seconds < longestUsual:
		at := int(100*seconds + 0.5)
		if at >= len(d.usual) {
			d.usual = append(d.usual, make([]int32, at+1-len(d.usual))...)
		}
		d.usual[at]++
	default:
		d.large = append(d.large, math.Round(100*seconds))
	}
}

// quantile interpolates between the two nearest ranks, as spreadsheets do, and returns seconds. The distribution must
// not be empty.
func (d *distribution) quantile(q float64) float64 {
	slices.Sort(d.negative)
	slices.Sort(d.large)
	rank := q * float64(d.size-1)
	below := int(rank)
	low, high := d.at(below), d.at(min(below+1, d.size-1))
	return math.Round(10*(low+(high-low)*(rank-float64(below)))) / 1000
}

// at returns the hundredths of the time with this many before it.
func (d *distribution) at(rank int) float64 {
	if rank < len(d.negative) {
		return d.negative[rank]
	}
	rank -= len(d.negative)
	for hundredths, count := range d.usual {
		if rank < int(count) {
			return float64(hundredths)
		}
		rank -= int(count)
	}
	return d.large[rank]
}
