package signals

import (
	"cmp"
	"slices"
	"strings"

	"fourtrack/review"
	"fourtrack/review/library"
)

const (
	// nearlyEvery is the share of calls from which a warning is constant. It leaves room for the calls that end
	// before they reach the step that warns.
	nearlyEvery = 0.9
	// otherWarnings is how many of those that are not constant a report lists.
	otherWarnings = 8
)

// alarm is a warning on the line or a check's finding, as the filter that finds it.
type alarm struct{ field, value string }

// alarmsOf returns each of a call's alarms once.
func alarmsOf(m *library.Measures) (alarms []alarm) {
	for _, kind := range m.Warnings {
		alarms = append(alarms, alarm{"warning", kind})
	}
	for _, finding := range m.Findings {
		if found := (alarm{"check", finding.Check}); finding.Check != review.MarkedCheck && !slices.Contains(alarms, found) {
			alarms = append(alarms, found)
		}
	}
	return alarms
}

func (g *group) countAlarms(m *library.Measures, alarms []alarm) {
	if m.Measured.Has(library.SignalWarning) {
		g.logged++
	}
	for _, a := range alarms {
		g.fired[a]++
	}
}

func (t *totals) warnings(titles []library.Facet) []Warning {
	warnings := []Warning{}
	constants := 0
	for a := range t.all.fired {
		text := a.value
		if a.field == "check" {
			text = "Check: " + titleOf(a.value, titles)
		}
		figures := t.whereConstant(a)
		for _, figure := range figures {
			warnings, constants = append(warnings, Warning{text, true, figure}), constants+1
		}
		if len(figures) == 0 && a.field == "warning" {
			warnings = append(warnings, Warning{text, false, t.rateOf(a, t.all)})
		}
	}
	slices.SortFunc(warnings, func(a, b Warning) int {
		return cmp.Or(last(b.Constant)-last(a.Constant), b.Figure.Count-a.Figure.Count,
			strings.Compare(a.Text, b.Text), strings.Compare(a.Figure.Label, b.Figure.Label))
	})
	return warnings[:min(len(warnings), constants+otherWarnings)]
}

// whereConstant returns an alarm's rate in the widest groups where it fires on nearly every call. A warning on every
// call of one agent or carrier is as much a bug as one on all calls, and far easier to overlook.
func (t *totals) whereConstant(a alarm) (figures []Figure) {
	for _, groups := range [][]*group{{t.all}, t.groupsBy(ByAgent), t.groupsBy(ByCarrier), t.groupsBy(ByVersion)} {
		for _, g := range groups {
			if g.fired[a] == 0 || g.value == "" && g != t.all {
				continue
			}
			if figure := t.rateOf(a, g); !figure.Few && figure.Value >= nearlyEvery {
				figures = append(figures, figure)
			}
		}
		if len(figures) > 0 {
			break
		}
	}
	return figures
}

func (t *totals) rateOf(a alarm, g *group) Figure {
	figure := Figure{
		Label: g.label, Count: g.fired[a], Measured: Tally{g.calls, narrow(t.base, g.terms)},
		Calls: Tally{g.fired[a], narrow(t.base, g.terms, library.Term(a.field, a.value))},
	}
	if a.field == "warning" {
		figure.Measured = Tally{g.logged, narrow(t.base, g.terms, library.Term("measured", library.SignalWarning.String()))}
	}
	figure.Of = figure.Measured.Count
	figure.setRate()
	return figure
}
