package timeline

import (
	"math"

	"fourtrack/review"
)

// shortestView is the closest zoom, in seconds across the whole plot.
const shortestView = 0.01

// zoomed scales the view's length by factor and keeps the time at pivot where it is on screen.
func zoomed(view review.Span, factor, pivot float64, limits review.Span) review.Span {
	length := max(shortestView, min(view.Length()*factor, limits.Length()))
	start := pivot - (pivot-view.Start)*length/view.Length()
	return confined(review.Span{Start: start, End: start + length}, limits)
}

// confined slides the view inside limits, shrinking it only when it is longer than they are.
func confined(view, limits review.Span) review.Span {
	length := max(shortestView, min(view.Length(), limits.Length()))
	start := max(limits.Start, min(view.Start, limits.End-length))
	return review.Span{Start: start, End: start + length}
}

func movedTo(view review.Span, start float64) review.Span {
	return review.Span{Start: start, End: start + view.Length()}
}

// padded widens a span about its middle to at least the given length, and then by a share of that on each side.
func padded(span review.Span, atLeast, share float64) review.Span {
	middle, half := (span.Start+span.End)/2, max(span.Length(), atLeast)*(0.5+share)
	return review.Span{Start: middle - half, End: middle + half}
}

var tickSteps = []float64{
	0.001, 0.002, 0.005, 0.01, 0.02, 0.05, 0.1, 0.2, 0.5, 1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 900, 1800, 3600,
}

// tickStep returns the smallest round interval that is at least atLeast, and the decimals that its labels need.
func tickStep(atLeast float64) (step float64, decimals int) {
	for _, step := range tickSteps {
		if step >= atLeast {
			return step, max(0, int(math.Ceil(-math.Log10(step)-1e-9)))
		}
	}
	return math.Ceil(atLeast/3600) * 3600, 0
}

// scale maps a span of time onto a run of pixels.
type scale struct {
	span        review.Span
	left, width float32
}

// x places a time. Times far outside the view are pulled in, so that no shape is millions of pixels wide.
func (s scale) x(at float64) float32 {
	share := max(-1, min(2, (at-s.span.Start)/s.span.Length()))
	return s.left + float32(share)*s.width
}

func (s scale) time(x float32) float64 {
	return s.span.Start + float64((x-s.left)/s.width)*s.span.Length()
}

func (s scale) right() float32 { return s.left + s.width }

// visible returns the pixels of a span that lie in the view.
func (s scale) visible(span review.Span) (left, width float32, ok bool) {
	left, right := max(s.left, s.x(span.Start)), min(s.right(), s.x(span.End))
	return left, right - left, span.End >= s.span.Start && span.Start <= s.span.End
}
