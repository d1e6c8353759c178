package redact

import (
	"cmp"
	"slices"

	"fourtrack/review"
)

// Union returns the spans in order, with those that touch joined and empty ones dropped.
func Union(spans []review.Span) []review.Span {
	var joined []review.Span
	for _, span := range slices.SortedFunc(slices.Values(spans), func(a, b review.Span) int { return cmp.Compare(a.Start, b.Start) }) {
		switch last := len(joined) - 1; {
		case !(span.Length() > 0):
		case last >= 0 && span.Start <= joined[last].End:
			joined[last].End = max(joined[last].End, span.End)
		default:
			joined = append(joined, span)
		}
	}
	return joined
}

// Subtract returns the parts of spans that lie outside every hole.
func Subtract(spans, holes []review.Span) []review.Span {
	var rest []review.Span
	holes = Union(holes)
	for _, span := range spans {
		for _, hole := range holes {
			if hole.Overlap(span) > 0 {
				rest = append(rest, review.Span{Start: span.Start, End: hole.Start})
				span.Start = hole.End
			}
		}
		rest = append(rest, span)
	}
	return Union(rest)
}

// Touches reports whether span shares time with one of the spans or, if it has no length, lies in one.
func Touches(spans []review.Span, span review.Span) bool {
	return slices.ContainsFunc(spans, func(other review.Span) bool {
		return other.Overlap(span) > 0 || span.Length() <= 0 && other.Contains(span.Start)
	})
}

func pad(span review.Span, before, after float64) review.Span {
	return review.Span{Start: span.Start - before, End: span.End + after}
}

func hull(a, b review.Span) review.Span {
	return review.Span{Start: min(a.Start, b.Start), End: max(a.End, b.End)}
}
