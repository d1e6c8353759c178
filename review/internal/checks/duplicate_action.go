package checks

import (
	"bytes"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"fourtrack/review"
	"fourtrack/review/internal/language"
)

var duplicateAction = &Check{
	ID:       "duplicate-action",
	Title:    "Duplicate action",
	Summary:  "A tool that changes something succeeded twice with the same arguments.",
	Severity: review.SeverityHigh,
	Run:      findDuplicateActions,
}

func findDuplicateActions(s *Subject) Outcome {
	if s.Call.Tools == nil {
		return skip("the export has no record of tool calls")
	}
	var series [][]*toolRun
	latest, doubt := map[string]int{}, ""
	for _, run := range s.toolRuns() {
		mayWrite := run.deed.Effect == language.EffectWrite || run.deed.Effect == language.EffectUnknown
		if !mayWrite || !run.succeeded() || run.setting.repeatable || run.deed.ChangedNothing() {
			continue
		}
		key := run.Name + "\x00" + canonicalArgs(run.Args)
		at, seen := latest[key]
		switch {
		case !seen || s.isWantedAgain(series[at][len(series[at])-1], run):
			latest[key], series = len(series), append(series, []*toolRun{run})
		case run.ID != "" && run.ID == series[at][0].ID: // One call, logged twice.
		case run.deed.Lists() && bytes.Equal(run.Result, series[at][0].Result): // A look-up, whatever its name.
		case run.Args == nil:
			doubt = fmt.Sprintf("%s ran twice, and the export does not give its arguments", run.Name)
		case !run.deed.Writes():
			doubt = fmt.Sprintf("%s ran twice alike, and its name does not say whether it changes anything; give its effect in the settings", run.Name)
		default:
			series[at] = append(series[at], run)
		}
	}
	var findings []review.Finding
	for _, runs := range series {
		if len(runs) > 1 {
			findings = append(findings, duplicated(runs))
		}
	}
	if len(findings) == 0 && doubt != "" {
		return skip("%s", doubt)
	}
	return found(findings...)
}

// isWantedAgain reports whether the first run was undone before the second, or the caller asked for one more.
func (s *Subject) isWantedAgain(first, second *toolRun) bool {
	for _, between := range s.toolRuns()[first.index+1 : second.index] {
		overwritten := between.Name == first.Name && first.deed.Overwrites()
		if between.succeeded() && (overwritten || between.deed.Undoes(first.deed.Purpose)) {
			return true
		}
	}
	pack := s.Pack()
	if pack == nil || first.afterTurns < 0 {
		return false
	}
	for turn := first.afterTurns; turn < second.afterTurns; turn++ {
		if s.Call.Turns[turn].Speaker == review.RoleCaller && pack.AsksForAnother(s.textOf(turn), first.deed.Meaning) {
			return true
		}
	}
	return false
}

// perAttemptKeys name arguments that differ on every call and say nothing of what was asked for.
var perAttemptKeys = []string{"requestid", "toolcallid", "traceid", "correlationid", "idempotencykey", "nonce"}

// canonicalArgs writes arguments so that key order, letter case, spacing and empty values make no difference.
func canonicalArgs(args review.Data) string {
	value := args.Value()
	if text, ok := value.(string); ok && json.Valid([]byte(text)) {
		value = review.Data(text).Value()
	}
	var fields []string
	for _, leaf := range review.DataOf(value).Leaves() {
		text := strings.ToLower(strings.Join(strings.Fields(leaf.Value), " "))
		if whole, fraction, ok := strings.Cut(text, "."); ok && strings.Trim(fraction, "0") == "" {
			text = whole
		}
		if text != "" && text != "null" && text != "{}" && !slices.Contains(perAttemptKeys, strings.Join(language.NameWords(leaf.Path), "")) {
			fields = append(fields, leaf.Path+"="+text)
		}
	}
	return strings.Join(fields, "\x00")
}

func duplicated(runs []*toolRun) review.Finding {
	second := runs[1]
	finding := review.Finding{
		Anchor: onTool(second.index), Start: second.start, End: second.end, Confidence: 0.9,
		Message: fmt.Sprintf("The tool %s succeeded %s with the same arguments.", second.Name, timesOver(len(runs))),
	}
	if second.deed.Overwrites() { // Setting a value again does no harm, where making a thing again does.
		finding.Severity = review.SeverityLow
	}
	for _, run := range runs {
		detail := fmt.Sprintf("%s was given %s", run.Name, quote(string(run.Args)))
		if run.Result != nil {
			detail += " and answered " + quote(string(run.Result))
		}
		finding.Evidence = append(finding.Evidence, evidence(review.RecordActions, run.start, "%s", detail))
	}
	return finding
}
