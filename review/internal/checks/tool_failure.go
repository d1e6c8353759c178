package checks

import (
	"fmt"
	"slices"

	"fourtrack/review"
	"fourtrack/review/internal/language"
)

var toolFailure = &Check{
	ID:       "tool-failure",
	Title:    "Tool failure",
	Summary:  "A tool failed, answered with an error, or never returned.",
	Severity: review.SeverityMedium,
	Run:      findToolFailures,
}

// findToolFailures gives one finding for each tool that failed, however often it was retried in vain.
func findToolFailures(s *Subject) Outcome {
	if s.Call.Tools == nil {
		return skip("the export has no record of tool calls")
	}
	var findings []review.Finding
	streaks, unknown := map[string][]*toolRun{}, ""
	for _, run := range s.toolRuns() {
		switch {
		case run.failed, run.neverReturned() && !endsAgentsPart(run):
			streaks[run.Name] = append(streaks[run.Name], run)
		case run.Status == "" && run.Result == nil && !endsAgentsPart(run):
			unknown = run.Name
		case streaks[run.Name] != nil:
			findings = append(findings, failedRuns(streaks[run.Name], run))
			delete(streaks, run.Name)
		}
	}
	for _, streak := range streaks {
		findings = append(findings, failedRuns(streak, nil))
	}
	if len(findings) == 0 && unknown != "" {
		return skip("the export does not say how %s ended", unknown)
	}
	slices.SortFunc(findings, func(a, b review.Finding) int { return a.Anchor.Index - b.Anchor.Index })
	return found(findings...)
}

// endsAgentsPart reports whether a tool may leave nobody to take its result, as hanging up and transferring do.
func endsAgentsPart(run *toolRun) bool {
	return run.deed.Effect == language.EffectControl || run.deed.Effect == language.EffectHandoff
}

// failedRuns reports one tool's failures in a row. recovery is the call of it that then succeeded, or nil.
func failedRuns(streak []*toolRun, recovery *toolRun) review.Finding {
	first := streak[0]
	finding := review.Finding{Anchor: onTool(first.index), Start: first.start, End: first.end}
	what := "failed"
	if first.neverReturned() {
		what, finding.Confidence = "never returned", 0.8
	} else if first.Status != review.ToolFailed {
		what, finding.Confidence = "answered with an error", 0.9
	}
	if first.deed.Effect == language.EffectControl { // Mostly a hangup that the caller spoke over.
		finding.Severity = review.SeverityLow
	}
	if len(streak) > 1 {
		what = fmt.Sprintf("failed %d times in a row", len(streak))
	}
	for _, run := range streak {
		finding.Evidence = append(finding.Evidence, evidence(review.RecordActions, run.start, "%s", run.outcome()))
	}
	if recovery != nil {
		what, finding.Severity = what+", and succeeded on a later try", review.SeverityLow
		finding.Evidence = append(finding.Evidence, evidence(review.RecordActions, recovery.start, "%s", recovery.outcome()))
	}
	finding.Message = fmt.Sprintf("The tool %s %s.", first.Name, what)
	return finding
}
