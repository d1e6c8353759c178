package signals

import (
	"context"
	"math"
	"slices"
	"strings"
	"time"

	"fourtrack/review"
	"fourtrack/review/library"
)

// Compute returns the report on the calls that fit a query.
func Compute(ctx context.Context, lib *library.Library, query library.Query) (*Report, error) {
	base, err := narrowable(ctx, lib, query)
	if err != nil {
		return nil, err
	}
	t := newTotals(base)
	if err := lib.Measure(ctx, query, t.add); err != nil {
		return nil, err
	}
	report := t.report()
	report.Query = query.String()
	for _, tally := range []*Tally{&report.Flagged, &report.Unchecked, &report.Missed} {
		narrowed, err := library.ParseQuery(tally.Query)
		if err != nil {
			return nil, err
		}
		if tally.Count, err = lib.Count(ctx, narrowed); err != nil {
			return nil, err
		}
	}
	titles, err := lib.Facets(ctx, "check")
	if err != nil {
		return nil, err
	}
	report.Checks, report.Warnings = t.precisions(titles), t.warnings(titles)
	return report, nil
}

// narrowable returns a query for the same calls to which filters can be added. A sample is drawn after every filter,
// so adding one would draw other calls; its calls are named instead.
func narrowable(ctx context.Context, lib *library.Library, query library.Query) (string, error) {
	if !slices.ContainsFunc(query.Terms(), func(term string) bool { return strings.HasPrefix(fold(term), "sample:") }) {
		return query.String(), nil
	}
	keys, err := lib.Keys(ctx, query, library.Worst)
	if len(keys) == 0 {
		return query.String(), err
	}
	ids := make([]string, len(keys))
	for i, key := range keys {
		ids[i] = strings.TrimPrefix(library.Term("id", key.String()), "id:")
	}
	return "id:" + strings.Join(ids, ","), err
}

// membership is the groups that a call is in: all calls, and then one for each dimension.
type membership [6]*group

// totals adds up calls one at a time.
type totals struct {
	base      string
	all       *group
	groupings []*grouping
	last      time.Time
	calls     []membership
	// timings has, by signal, each measurement's milliseconds in the high half and its call's index in the low. Sorted
	// once as plain numbers, they can be dealt out in order to every group.
	timings [][]int64
	checks  map[string]*verdicts
}

func newTotals(base string) *totals {
	t := &totals{base: base, all: newGroup("all calls", ""), timings: make([][]int64, len(catalogue)), checks: map[string]*verdicts{}}
	for _, dimension := range Dimensions() {
		t.groupings = append(t.groupings, &grouping{dimension: dimension, byKey: map[groupKey]*group{}})
	}
	return t
}

func (t *totals) add(m *library.Measures) {
	groups := membership{t.all}
	for i, grouping := range t.groupings {
		groups[i+1] = grouping.groupOf(m)
	}
	if m.Started.After(t.last) {
		t.last = m.Started
	}
	alarms := alarmsOf(m)
	for _, g := range groups {
		g.calls++
		if !m.Started.IsZero() && (g.first.IsZero() || m.Started.Before(g.first)) {
			g.first = m.Started
		}
		g.countAlarms(m, alarms)
	}
	for i := range catalogue {
		if m.Measured.Has(catalogue[i].source) {
			t.addSignal(i, m, &groups)
		}
	}
	t.countVerdicts(m)
	t.calls = append(t.calls, groups)
}

func (t *totals) addSignal(signal int, m *library.Measures, groups *membership) {
	definition := &catalogue[signal]
	shown := 0
	if m.Shown.Has(definition.source) {
		shown = 1
	}
	count, of := shown, 1
	switch {
	case definition.share != nil:
		count, of = definition.share(m)
	case definition.times != nil:
		count = 0
		definition.times(m, func(seconds float64) {
			milliseconds := int64(min(max(math.Round(seconds*1000), math.MinInt32), math.MaxInt32))
			t.timings[signal] = append(t.timings[signal], milliseconds<<32|int64(len(t.calls)))
		})
	}
	for _, g := range groups {
		c := &g.counts[signal]
		c.measured, c.shown, c.count, c.of = c.measured+1, c.shown+shown, c.count+count, c.of+of
	}
}

func (t *totals) report() *Report {
	report := &Report{
		First: t.all.first, Last: t.last, All: Tally{t.all.calls, t.base},
		Flagged: Tally{Query: narrow(t.base, "is:flagged")}, Unchecked: Tally{Query: narrow(t.base, "is:unchecked")},
		Missed: Tally{Query: narrow(t.base, library.Term("check", review.MarkedCheck))},
	}
	for _, grouping := range t.groupings {
		grouping.sort()
	}
	for i, definition := range catalogue {
		slices.Sort(t.timings[i])
		signal := definition.Signal
		signal.Overall, signal.By = t.figures(i, 0, []*group{t.all})[0], map[Dimension][]Figure{}
		for d, grouping := range t.groupings {
			signal.By[grouping.dimension] = t.figures(i, d+1, grouping.groups)
		}
		report.Signals = append(report.Signals, signal)
	}
	report.Comparisons = t.latestVersions(report)
	return report
}

// figures returns a signal's figure for each of the groups at one position of a membership.
func (t *totals) figures(signal, position int, groups []*group) []Figure {
	for _, timing := range t.timings[signal] {
		g := t.calls[uint32(timing)][position]
		g.times = append(g.times, int32(timing>>32))
	}
	name := catalogue[signal].source.String()
	figures := make([]Figure, len(groups))
	for i, g := range groups {
		c := g.counts[signal]
		figures[i] = Figure{
			Label: g.label, Day: g.day, Count: c.count, Of: c.of,
			Measured: Tally{c.measured, narrow(t.base, g.terms, library.Term("measured", name))},
			Calls:    Tally{c.shown, narrow(t.base, g.terms, library.Term("signal", name))},
		}
		if catalogue[signal].Kind == Seconds {
			figures[i].setTimes(g.times)
		} else {
			figures[i].setRate()
		}
		g.times = nil
	}
	return figures
}

func (t *totals) groupsBy(dimension Dimension) []*group {
	return t.groupings[slices.Index(Dimensions(), dimension)].groups
}
