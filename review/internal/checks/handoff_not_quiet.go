package checks

import (
	"fmt"

	"fourtrack/review"
	"fourtrack/review/internal/handoff"
)

var handoffNotQuiet = &Check{
	ID:       "handoff-not-quiet",
	Title:    "Sender did not go quiet",
	Summary:  "The agent that handed off went on talking after the receiver had taken over.",
	Severity: review.SeverityMedium,
	Run:      eachTransfer(findNotQuiet),
}

func findNotQuiet(_ *Subject, a *handoff.Account, t *handoff.Transfer) Outcome {
	switch {
	case !t.MovesCaller() || t.Arrival() == nil:
		return inapplicable("no receiver took the call over")
	case a.Call.Turns == nil:
		return skip("the export has no transcript")
	case !a.SpeakersKnown(t):
		return skip("the export does not say which agent spoke")
	}
	turns := a.Intrusions(t)
	if len(turns) == 0 {
		return pass()
	}
	finding := aboutWords(turns[0], handoff.Phrase{To: len(a.Turn(turns[0]).Text)},
		fmt.Sprintf("The sender, %s, spoke while %s had the caller.", t.Sender(), t.Receiver()), witness(a, t.Arrival()), witness(a, turns[0]))
	if more := len(turns) - 1; more > 0 {
		finding.Evidence = append(finding.Evidence, evidence(review.RecordWords, turns[1].At(), "The sender spoke %s more.", handoff.Amount(float64(more), "time")))
	}
	finding.Confidence = 0.9
	return found(finding)
}
