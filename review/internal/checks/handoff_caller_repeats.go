package checks

import (
	"fmt"

	"fourtrack/review"
	"fourtrack/review/internal/handoff"
)

var handoffCallerRepeats = &Check{
	ID:       "handoff-caller-repeats",
	Title:    "Caller repeats details",
	Summary:  "The receiver made the caller repeat details that they had already given.",
	Severity: review.SeverityMedium,
	Run:      eachTransfer(findCallerRepeats),
}

func findCallerRepeats(_ *Subject, a *handoff.Account, t *handoff.Transfer) Outcome {
	switch {
	case !t.MovesCaller() || t.Arrival() == nil || t.Failure != nil:
		return inapplicable("no receiver took the call over")
	case a.Call.Turns == nil:
		return skip("the export has no transcript")
	case t.Request.Adrift():
		return skip("the export does not say where the handoff falls among the turns")
	case len(a.Spoken(t.Arrival(), nil, review.RoleCaller, review.RoleHuman, review.RoleAgent)) == 0 && t.Greeting == nil:
		return skip("the transcript ends at the bridge")
	}
	repeat := a.Repeated(t)
	if repeat == nil {
		return pass()
	}
	finding := aboutWords(repeat.Again, handoff.Phrase{To: len(a.Turn(repeat.Again).Text)},
		fmt.Sprintf("The caller had to give %s what they had already told %s.", t.Receiver(), t.Sender()), witness(a, repeat.First), witness(a, t.Arrival()))
	if repeat.Asked != nil && repeat.Asked != t.Arrival() {
		finding.Evidence = append(finding.Evidence, witness(a, repeat.Asked))
	}
	finding.Evidence = append(finding.Evidence, witness(a, repeat.Again))
	if finding.Confidence = 0.75; repeat.Number {
		finding.Confidence = 0.95
	}
	return found(finding)
}
