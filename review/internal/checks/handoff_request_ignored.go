package checks

import (
	"fourtrack/review"
	"fourtrack/review/internal/handoff"
)

var handoffRequestIgnored = &Check{
	ID:       "handoff-request-ignored",
	Title:    "Request for a person ignored",
	Summary:  "A request for a human was neither acted on nor declined with a reason.",
	Severity: review.SeverityHigh,
	Run:      findIgnoredRequest,
}

func findIgnoredRequest(s *Subject) Outcome {
	a := s.account()
	if !a.CanRead() {
		return s.skipNoHandoffWords()
	}
	requests := a.UnmetRequests()
	if len(requests) == 0 {
		return pass()
	}
	asked := requests[0]
	replies := a.Spoken(asked, nil, review.RoleAgent)
	if !a.HandoffsKnown() && (len(replies) == 0 || count(replies, func(m *handoff.Moment) bool { return a.Speech(m).Announces().Found() }) > 0) {
		return skip("the caller asks for a person, and the export records neither handoffs nor tool calls")
	}
	finding := aboutWords(asked, a.Speech(asked).AsksForPerson(), "The caller asked for a person, and got neither a handoff nor a reason.", witness(a, asked))
	if len(replies) > 0 {
		finding.Evidence = append(finding.Evidence, witness(a, replies[0]))
	}
	if finding.Confidence = 0.8; len(requests) > 1 {
		finding.Evidence, finding.Confidence = append(finding.Evidence, witness(a, requests[1])), 0.95
	}
	finding.Evidence = append(finding.Evidence, evidence(review.RecordActions, a.CallEnd(), "No handoff followed."))
	return found(finding)
}
