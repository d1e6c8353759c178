package main

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/dustin/go-humanize"

	"fourtrack/review/signals"
)

func writeReportText(w io.Writer, report *signals.Report, by []signals.Dimension) error {
	t := newTables(w)
	t.row(fmt.Sprintf("%s, %s: %s", count(report.All.Count, "call"), cmp.Or(report.Period(), "undated"), cmp.Or(report.Query, "the whole library")))
	t.row(fmt.Sprintf("%s flagged, %s not fully checked, %s with a marked fault",
		number(report.Flagged.Count), number(report.Unchecked.Count), number(report.Missed.Count)))
	for _, warning := range report.Warnings {
		if warning.Constant {
			t.row(fmt.Sprintf("Fires on nearly every call: %q, in %s (%s)", warning.Text, warning.Figure.Label, basis(callRate, warning.Figure)))
		}
	}
	for _, setback := range report.Setbacks() {
		var versions []string
		for _, change := range setback.Changes {
			versions = append(versions, change.After.Label)
		}
		t.row(fmt.Sprintf("Worse: %s, in %s", setback.Signal.Title, strings.Join(versions, ", ")))
	}

	t.begin("SIGNAL", "VALUE", "95% INTERVAL", "P90", "P95", "BASIS")
	for _, signal := range report.Signals {
		figureRow(t, signal.Title, signal, signal.Overall)
	}
	for _, dimension := range by {
		t.begin("BY "+strings.ToUpper(string(dimension)), "VALUE", "95% INTERVAL", "P90", "P95", "BASIS")
		for _, signal := range report.Signals {
			if !signal.Overall.Known() {
				continue
			}
			t.row(signal.Title, "", "", "", "", "")
			for _, figure := range signal.By[dimension] {
				figureRow(t, "  "+figure.Label, signal, figure)
			}
		}
	}
	for _, comparison := range report.Comparisons {
		comparisonTable(t, report, comparison)
	}
	precisionTable(t, report.Checks)
	warningTable(t, report.Warnings)
	return t.flush()
}

// callRate words a figure that is a rate of calls and no signal's.
var callRate = signals.Signal{Kind: signals.Rate, Unit: "calls"}

func number(n int) string { return humanize.Comma(int64(n)) }

func basis(signal signals.Signal, figure signals.Figure) string {
	if figure.Known() && figure.Few {
		return signal.Basis(figure) + ", too few to say much"
	}
	return signal.Basis(figure)
}

func figureRow(t *tables, label string, signal signals.Signal, figure signals.Figure) {
	value, interval, p90, p95 := "–", "", "", ""
	if figure.Known() {
		value, interval = signal.Kind.Format(figure.Value), signal.Kind.Interval(figure)
	}
	if figure.Known() && signal.Kind == signals.Seconds {
		p90, p95 = signal.Kind.Format(figure.P90), signal.Kind.Format(figure.P95)
	}
	t.row(label, value, interval, p90, p95, basis(signal, figure))
}

func withInterval(kind signals.Kind, figure signals.Figure) string {
	if !figure.Known() {
		return "–"
	}
	return fmt.Sprintf("%s (%s)", kind.Format(figure.Value), kind.Interval(figure))
}

func comparisonTable(t *tables, report *signals.Report, comparison signals.Comparison) {
	tells := func(c signals.Change) bool { return c.Reading != signals.TooFew && c.Reading != signals.NotMeasured }
	if !slices.ContainsFunc(comparison.Changes, tells) {
		t.begin(fmt.Sprintf("%s and %s: %s", comparison.Before, comparison.After, signals.TooFew))
		return
	}
	t.begin("VERSIONS", comparison.Before, comparison.After, "CHANGE")
	for i, change := range comparison.Changes {
		if signal := report.Signals[i]; change.Before.Known() || change.After.Known() {
			t.row(signal.Title, withInterval(signal.Kind, change.Before), withInterval(signal.Kind, change.After), string(change.Reading))
		}
	}
}

func precisionTable(t *tables, checks []signals.Precision) {
	if len(checks) > 0 {
		t.begin("CHECK", "FINDINGS", "CONFIRMED", "PLAUSIBLE", "REFUTED", "PRECISION")
	}
	for _, p := range checks {
		t.row(p.Check, number(p.Findings.Count), number(p.Confirmed.Count), number(p.Plausible.Count), number(p.Refuted.Count),
			withInterval(signals.Rate, p.Figure))
	}
}

func warningTable(t *tables, warnings []signals.Warning) {
	if len(warnings) > 0 {
		t.begin("WARNING", "AMONG", "RATE", "BASIS")
	}
	for _, warning := range warnings {
		t.row(warning.Text, warning.Figure.Label, signals.Rate.Format(warning.Figure.Value), basis(callRate, warning.Figure))
	}
}
