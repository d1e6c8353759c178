package signals

import (
	"context"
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

// totals adds up calls one at a time.
type totals struct {
	base      string
	all       *group
	groupings []*grouping
	last      time.Time
	checks    map[string]*verdicts
}

func newTotals(base string) *totals {
	t := &totals{base: base, all: newGroup("all calls", ""), checks: map[string]*verdicts{}}
	for _, dimension := range Dimensions() {
		t.groupings = append(t.groupings, &grouping{dimension: dimension, byKey: map[groupKey]*group{}})
	}
	return t
}

func (t *totals) add(m *library.Measures) {
	if m.Started.After(t.last) {
		t.last = m.Started
	}
	alarms := alarmsOf(m)
	t.all.add(m, alarms)
	for _, grouping := range t.groupings {
		grouping.groupOf(m).add(m, alarms)
	}
	t.countVerdicts(m)
}

func (g *group) add(m *library.Measures, alarms []alarm) {
	g.calls++
	if !m.Started.IsZero() && (g.first.IsZero() || m.Started.Before(g.first)) {
		g.first = m.Started
	}
	g.countAlarms(m, alarms)
	for i := range catalogue {
		if definition := &catalogue[i]; m.Measured.Has(definition.source) {
			g.counts[i].add(definition, m)
		}
	}
}

func (c *counts) add(definition *definition, m *library.Measures) {
	shown := 0
	if m.Shown.Has(definition.source) {
		shown = 1
	}
	c.measured, c.shown = c.measured+1, c.shown+shown
	switch {
	case definition.times != nil:
		definition.times(m, &c.times)
	case definition.share != nil:
		count, of := definition.share(m)
		c.count, c.of = c.count+count, c.of+of
	default:
		c.count, c.of = c.count+shown, c.of+1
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
		signal := definition.Signal
		signal.Overall, signal.By = t.figure(i, t.all), map[Dimension][]Figure{}
		for _, grouping := range t.groupings {
			figures := make([]Figure, len(grouping.groups))
			for at, g := range grouping.groups {
				figures[at] = t.figure(i, g)
			}
			signal.By[grouping.dimension] = figures
		}
		report.Signals = append(report.Signals, signal)
	}
	report.Comparisons = t.latestVersions(report)
	return report
}

func (t *totals) figure(signal int, g *group) Figure {
	c, name := &g.counts[signal], catalogue[signal].source.String()
	figure := Figure{
		Label: g.label, Day: g.day, Count: c.count, Of: c.of, Agent: g.agent, Version: g.version,
		Measured: Tally{c.measured, narrow(t.base, g.terms, library.Term("measured", name))},
		Calls:    Tally{c.shown, narrow(t.base, g.terms, library.Term("signal", name))},
	}
	if catalogue[signal].Kind == Seconds {
		figure.setTimes(&c.times)
	} else {
		figure.setRate()
	}
	return figure
}

func (t *totals) groupsBy(dimension Dimension) []*group {
	return t.groupings[slices.Index(Dimensions(), dimension)].groups
}
