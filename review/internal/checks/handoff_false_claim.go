package checks

import (
	"fmt"

	"fourtrack/review"
	"fourtrack/review/internal/handoff"
)

var handoffFalseClaim = &Check{
	ID:       "handoff-false-claim",
	Title:    "False claim of a transfer",
	Summary:  "The caller was told of a transfer that was never attempted or did not connect.",
	Severity: review.SeverityCritical,
	Run:      findFalseTransferClaims,
}

func findFalseTransferClaims(s *Subject) Outcome {
	a := s.account()
	if !a.CanRead() {
		return s.skipNoHandoffWords()
	}
	var findings []review.Finding
	for _, m := range a.Spoken(nil, nil, review.RoleAgent) {
		claim := a.ClaimsTransfer(m)
		if !claim.Found() {
			continue
		}
		if !a.HandoffsKnown() {
			return skip("the agent speaks of a transfer, and the export records neither handoffs nor tool calls")
		}
		if t, refuted := a.Refutes(m); refuted {
			findings = append(findings, falseTransferClaim(a, m, claim.Phrase, t))
		}
	}
	return found(findings...)
}

func falseTransferClaim(a *handoff.Account, m *handoff.Moment, claim handoff.Phrase, t *handoff.Transfer) review.Finding {
	words := evidence(review.RecordWords, m.At(), "%s said %s", a.Speaker(m), quote(a.Turn(m).Text[claim.From:claim.To]))
	if t == nil {
		finding := aboutWords(m, claim, "The agent told the caller of a transfer, and no handoff was made.",
			words, evidence(review.RecordActions, m.At(), "No handoff and no transfer tool goes with these words."))
		finding.Confidence = 0.85
		return finding
	}
	finding := aboutWords(m, claim, fmt.Sprintf("The agent told the caller of a transfer to %s, but %s.", t.Receiver(), t.Why()), words, witness(a, t.Failure))
	finding.Confidence = 0.95
	return finding
}
