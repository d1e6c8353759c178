package checks

import (
	"fmt"

	"fourtrack/review"
	"fourtrack/review/internal/handoff"
)

var handoffUnproven = &Check{
	ID:       "handoff-unproven",
	Title:    "Unproven handoff",
	Summary:  "Nothing in the records shows whether a requested handoff arrived or failed.",
	Severity: review.SeverityMedium,
	Run:      eachTransfer(findUnproven),
}

func findUnproven(_ *Subject, a *handoff.Account, t *handoff.Transfer) Outcome {
	if t.Status() != review.NotRecorded || t.Receipt != "" || t.Answer != nil {
		return pass()
	}
	if a.Call.Turns == nil && a.IsLast(t.Request) {
		return skip("the record ends with the handoff to %s", t.Receiver())
	}
	finding := aboutTransfer(t, t.Request.At(), review.Time{},
		fmt.Sprintf("A handoff to %s was requested, and nothing shows that anyone took it.", t.Receiver()),
		witness(a, t.Request), evidence(review.RecordLine, t.Ringing.At(), "There is no receipt, bridge or failure, and no word from the receiver."))
	if t.Left != nil { // Most platforms stop recording at a cold transfer, so this is a gap in the proof more than a fault.
		finding.Severity = review.SeverityLow
		finding.Evidence = append(finding.Evidence, evidence(review.RecordLine, t.Left.At(), "The sender left the call. The carrier's record of the other leg would settle it."))
	}
	return found(finding)
}
