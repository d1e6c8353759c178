package player

import (
	"cmp"
	"math"
	"slices"
	"sort"

	"fourtrack/review"
)

// The device is opened once for the life of the process, so everything is brought to one rate, in stereo.
const (
	rate     = 48000
	channels = 2
)

// frameAt converts call time to frames. NaN is 0, and the infinities are merely far away.
func frameAt(seconds float64) int64 {
	const farthest = 1e9
	if math.IsNaN(seconds) {
		return 0
	}
	return int64(math.Round(max(-farthest, min(farthest, seconds)) * rate))
}

// span is the frames [start, end) of a call.
type span struct{ start, end int64 }

func (s span) empty() bool               { return s.end <= s.start }
func (s span) contains(frame int64) bool { return s.start <= frame && frame < s.end }

// merged returns spans in order, with none touching.
func merged(spans []review.Span) []span {
	sorted := slices.SortedFunc(slices.Values(spans), func(a, b review.Span) int { return cmp.Compare(a.Start, b.Start) })
	var out []span
	for _, s := range sorted {
		switch next := (span{frameAt(s.Start), frameAt(s.End)}); {
		case next.empty():
		case len(out) > 0 && next.start <= out[len(out)-1].end:
			out[len(out)-1].end = max(out[len(out)-1].end, next.end)
		default:
			out = append(out, next)
		}
	}
	return out
}

// endingAfter drops from merged spans those that are over by frame.
func endingAfter(spans []span, frame int64) []span {
	return spans[sort.Search(len(spans), func(i int) bool { return spans[i].end > frame }):]
}
