package main

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"fourtrack/review"
	"fourtrack/review/pipeline"
)

// textResults prints results for a person.
type textResults struct {
	out   io.Writer
	style style

	calls, flagged, partial int
	severities              [review.SeverityCritical + 1]int
}

func (t *textResults) call(c *pipeline.Case) error {
	result := &c.Analysis.Result
	unchecked := result.Unchecked()
	var text strings.Builder
	fmt.Fprintf(&text, "%s  %s\n", t.style.bold(printable(c.Call.Key().String())), t.style.faint(printable(describe(c))))
	for _, finding := range result.Findings {
		t.severities[finding.Severity]++
		t.writeFinding(&text, finding)
	}
	t.calls++
	switch {
	case len(result.Findings) > 0:
		t.flagged++
	case len(result.Passed) == 0:
		t.partial++
		text.WriteString("  no check could run\n")
	case len(unchecked) > 0:
		t.partial++
		fmt.Fprintf(&text, "  no findings in the %s that could run\n", count(len(result.Passed), "check"))
	default:
		fmt.Fprintf(&text, "  clean: %s passed\n", count(len(result.Passed), "check"))
	}
	for _, line := range byReason(unchecked) {
		fmt.Fprintf(&text, "  %s\n", t.style.faint(t.style.wrap(line, 4)))
	}
	_, err := fmt.Fprintln(t.out, text.String())
	return err
}

func describe(c *pipeline.Case) string {
	parts := []string{c.Call.Agent.Name, "", c.Analysis.Result.Source}
	if c.Call.Duration.Known() {
		parts[1] = c.Call.Duration.String()
	}
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), " · ")
}

func (t *textResults) writeFinding(text *strings.Builder, f review.Finding) {
	const indent = 12 // Past the severity.
	heading := t.style.bold(f.Check)
	if f.Start.Known() {
		heading += " at " + moment(f.Start)
	}
	if f.Rule != "" {
		heading += ", rule " + printable(f.Rule)
	}
	if f.Verdict != "" {
		heading += ", " + string(f.Verdict)
	}
	severity := t.style.severity(f.Severity, fmt.Sprintf("%-8s", strings.ToUpper(f.Severity.String())))
	fmt.Fprintf(text, "  %s  %s  %s\n", severity, heading, t.style.faint(printable(f.ID)))
	fmt.Fprintf(text, "%*s%s\n", indent, "", t.style.wrap(f.Message, indent))
	for _, evidence := range f.Evidence {
		label := fmt.Sprintf("%-7s %7s  ", evidence.Record, moment(evidence.At))
		fmt.Fprintf(text, "%*s%s%s\n", indent, "", t.style.faint(printable(label)), t.style.wrap(evidence.Detail, indent+len(label)))
	}
	if f.Note != "" {
		fmt.Fprintf(text, "%*s%s\n", indent, "", t.style.wrap("Note: "+f.Note, indent))
	}
}

// moment writes a time to a tenth of a second, or nothing when it is unknown.
func moment(at review.Time) string {
	if !at.Known() {
		return ""
	}
	return review.Clock(at.Seconds(), 1)
}

// byReason gives one line for each reason why checks were skipped.
func byReason(skips []review.Skip) []string {
	var reasons []string
	checks := map[string][]string{}
	for _, skip := range skips {
		if checks[skip.Reason] == nil {
			reasons = append(reasons, skip.Reason)
		}
		checks[skip.Reason] = append(checks[skip.Reason], skip.Check)
	}
	for i, reason := range reasons {
		reasons[i] = fmt.Sprintf("not checked: %s (%s)", strings.Join(checks[reason], ", "), reason)
	}
	return reasons
}

func (t *textResults) finish(pipeline.Summary) error {
	if t.calls == 0 {
		return nil
	}
	var parts, severities []string
	for severity := review.SeverityCritical; severity >= review.SeverityLow; severity-- {
		if n := t.severities[severity]; n > 0 {
			severities = append(severities, fmt.Sprintf("%d %s", n, severity))
		}
	}
	if t.flagged > 0 {
		parts = append(parts, fmt.Sprintf("%d with findings (%s)", t.flagged, strings.Join(severities, ", ")))
	}
	if t.partial > 0 {
		parts = append(parts, fmt.Sprintf("%d without findings but not fully checked", t.partial))
	}
	if clean := t.calls - t.flagged - t.partial; clean > 0 {
		parts = append(parts, fmt.Sprintf("%d clean", clean))
	}
	_, err := fmt.Fprintf(t.out, "%s: %s.\n", t.style.bold(count(t.calls, "call")), strings.Join(parts, ", "))
	return err
}
