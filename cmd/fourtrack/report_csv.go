package main

import (
	"slices"
	"strconv"

	"fourtrack/review/signals"
)

// writeReportCSV writes a row a figure. Comparisons, precisions and warnings share the columns, so that the file is
// one table.
func writeReportCSV(out *csvWriter, report *signals.Report, by []signals.Dimension) error {
	err := out.row("signal", "kind", "by", "group", "value", "low", "high", "p90", "p95", "count", "of", "calls", "few", "reading", "query")
	row := func(signal string, kind signals.Kind, by string, figure signals.Figure, reading string) {
		if err == nil {
			err = out.row(slices.Concat([]string{signal, string(kind), by, figure.Label}, figureCells(kind, figure),
				[]string{reading, figure.Calls.Query})...)
		}
	}
	for _, signal := range report.Signals {
		row(signal.ID, signal.Kind, "all", signal.Overall, "")
		for _, dimension := range by {
			for _, figure := range signal.By[dimension] {
				row(signal.ID, signal.Kind, string(dimension), figure, "")
			}
		}
	}
	for _, comparison := range report.Comparisons {
		for i, change := range comparison.Changes {
			row(change.Signal, report.Signals[i].Kind, "before", change.Before, "")
			row(change.Signal, report.Signals[i].Kind, "after", change.After, string(change.Reading))
		}
	}
	for _, precision := range report.Checks {
		precision.Figure.Label = precision.Check
		row("precision", signals.Rate, "check", precision.Figure, "")
	}
	for _, warning := range report.Warnings {
		reading := ""
		if warning.Constant {
			reading = "nearly every call"
		}
		row("warning: "+warning.Text, signals.Rate, "among", warning.Figure, reading)
	}
	return err
}

// figureCells leaves blank what was not measured, since a zero would be added up with the rest.
func figureCells(kind signals.Kind, f signals.Figure) []string {
	const decimals = 5 // Enough for one call in 100,000.
	cell := func(applies bool, value float64) string {
		if !applies || !f.Known() {
			return ""
		}
		return strconv.FormatFloat(value, 'f', decimals, 64)
	}
	timed, counted := kind == signals.Seconds, ""
	if !timed {
		counted = strconv.Itoa(f.Count)
	}
	return []string{
		cell(true, f.Value), cell(true, f.Low), cell(true, f.High), cell(timed, f.P90), cell(timed, f.P95),
		counted, strconv.Itoa(f.Of), strconv.Itoa(f.Measured.Count), strconv.FormatBool(f.Few),
	}
}
