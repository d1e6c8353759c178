package align

import (
	"cmp"
	"slices"
	"sort"

	"fourtrack/review"
)

// Spans is a set of times: spans in order that do not overlap.
type Spans []review.Span

// Join sorts spans and merges those no further apart than gap.
func Join(spans []review.Span, gap float64) Spans {
	var merged Spans
	for _, span := range slices.SortedFunc(slices.Values(spans), func(a, b review.Span) int { return cmp.Compare(a.Start, b.Start) }) {
		if last := len(merged) - 1; last >= 0 && span.Start-merged[last].End <= gap {
			merged[last].End = max(merged[last].End, span.End)
		} else {
			merged = append(merged, span)
		}
	}
	return merged
}

// Touching returns the spans that share time with another, whole.
func (s Spans) Touching(span review.Span) Spans {
	from := sort.Search(len(s), func(i int) bool { return s[i].End > span.Start })
	to := sort.Search(len(s), func(i int) bool { return s[i].Start >= span.End })
	return s[from:max(from, to)]
}

// Overlap returns the seconds of a span that are in the set.
func (s Spans) Overlap(span review.Span) float64 {
	total := 0.0
	for _, own := range s.Touching(span) {
		total += own.Overlap(span)
	}
	return total
}

// Gaps returns the parts of a span that are not in the set.
func (s Spans) Gaps(span review.Span) Spans {
	var gaps Spans
	for _, own := range s.Touching(span) {
		if own.Start > span.Start {
			gaps = append(gaps, review.Span{Start: span.Start, End: own.Start})
		}
		span.Start = own.End
	}
	if span.Start < span.End {
		gaps = append(gaps, span)
	}
	return gaps
}

// Seconds returns the length of the set.
func (s Spans) Seconds() float64 {
	total := 0.0
	for _, span := range s {
		total += span.Length()
	}
	return total
}
