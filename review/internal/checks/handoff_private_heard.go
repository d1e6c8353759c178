package checks

import (
	"fmt"

	"fourtrack/review"
	"fourtrack/review/internal/handoff"
)

var handoffPrivateHeard = &Check{
	ID:       "handoff-private-heard",
	Title:    "Private consult overheard",
	Summary:  "A private consult took place while the caller was not on hold.",
	Severity: review.SeverityHigh,
	Run:      eachTransfer(findOverheardConsult),
}

func findOverheardConsult(_ *Subject, a *handoff.Account, t *handoff.Transfer) Outcome {
	switch {
	case t.Consult == nil && len(t.Private) == 0:
		return inapplicable("no handoff had a consult")
	case a.Call.Line == nil:
		return skip("the export has no line events to show a hold")
	}
	heard := a.Overheard(t)
	if heard == nil {
		return pass()
	}
	hold := evidence(review.RecordLine, heard.At(), "The line shows no hold before it.")
	if t.Hold.Before(heard) {
		hold.Detail = "The caller's hold ended before the consult did."
	}
	finding := aboutTransfer(t, heard.At(), heard.End(),
		fmt.Sprintf("The caller was not on hold during the private consult with %s.", t.Receiver()), witness(a, heard), hold)
	finding.Confidence = 0.85
	return found(finding)
}
