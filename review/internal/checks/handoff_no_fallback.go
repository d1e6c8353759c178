package checks

import (
	"fmt"

	"fourtrack/review"
	"fourtrack/review/internal/handoff"
)

var handoffNoFallback = &Check{
	ID:       "handoff-no-fallback",
	Title:    "No fallback",
	Summary:  "After a failed handoff, nobody told the caller why or offered another way.",
	Severity: review.SeverityHigh,
	Run:      eachTransfer(findNoFallback),
}

func findNoFallback(s *Subject, a *handoff.Account, t *handoff.Transfer) Outcome {
	switch {
	case t.Failure == nil:
		return inapplicable("no handoff failed")
	case t.Remedy != nil || a.CallerGaveNoTime(t):
		return pass()
	case !a.Stranded(t):
		return s.skipNoHandoffWords()
	}
	finding := aboutTransfer(t, t.FailedAt(), t.Resumed.End(),
		fmt.Sprintf("The handoff to %s failed (%s), and the caller got no explanation or next step.", t.Receiver(), t.Why()), witness(a, t.Failure))
	switch {
	case a.Call.Turns == nil:
		finding.Evidence = append(finding.Evidence, evidence(review.RecordLine, a.CallEnd(), "The caller was still on hold when the call ended."))
	case t.Resumed == nil:
		finding.Evidence = append(finding.Evidence, evidence(review.RecordWords, a.CallEnd(), "The agent said nothing more to the caller."))
	default:
		finding.Evidence, finding.Confidence = append(finding.Evidence, witness(a, t.Resumed)), 0.8
	}
	return found(finding)
}
