package checks

import (
	"cmp"
	"slices"
	"sort"

	"fourtrack/review"
	"fourtrack/review/internal/language"
)

// toolSpan is when a tool call ran, on the aligned clock.
type toolSpan struct {
	review.Span
	tool int
	// latestEnd is the latest end of this run and those that started before it.
	latestEnd float64
}

func (s *Subject) toolSpans() []toolSpan {
	var runs []toolSpan
	for i, tool := range s.Call.Tools {
		if start := s.Alignment.Place(tool.Start.Or(tool.End)); start.Known() {
			end := s.Alignment.Place(tool.End.Or(tool.Start)).Seconds()
			runs = append(runs, toolSpan{Span: review.Span{Start: start.Seconds(), End: end}, tool: i, latestEnd: end})
		}
	}
	slices.SortStableFunc(runs, func(a, b toolSpan) int { return cmp.Compare(a.Start, b.Start) })
	for i := 1; i < len(runs); i++ {
		runs[i].latestEnd = max(runs[i].End, runs[i-1].latestEnd)
	}
	return runs
}

// toolDuring returns the tool call that took up most of a span, or that was made in it, or -1.
func (h *hearing) toolDuring(span review.Span) int {
	best, most := -1, -1.0
	first := sort.Search(len(h.toolSpans), func(i int) bool { return h.toolSpans[i].latestEnd >= span.Start })
	for _, run := range h.toolSpans[first:] {
		if run.Start >= span.End {
			break
		}
		if run.End >= span.Start && run.Overlap(span) > most {
			best, most = run.tool, run.Overlap(span)
		}
	}
	return best
}

// staysQuiet reports whether a tool is one that an agent calls to leave the floor to the caller, such as skip_turn.
func staysQuiet(tool review.Tool) bool {
	words := language.NameWords(tool.Name)
	has := func(wanted ...string) bool {
		return slices.ContainsFunc(words, func(word string) bool { return slices.Contains(wanted, word) })
	}
	return has("silent") || has("skip", "wait") && (len(words) == 1 || has("turn", "user", "caller", "customer"))
}
