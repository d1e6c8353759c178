package checks

import (
	"fmt"

	"fourtrack/review"
	"fourtrack/review/internal/handoff"
)

var handoffUnannounced = &Check{
	ID:       "handoff-unannounced",
	Title:    "Unannounced handoff",
	Summary:  "The call changed hands without a word of warning to the caller.",
	Severity: review.SeverityLow,
	Run:      eachTransfer(findUnannounced),
}

func findUnannounced(s *Subject, a *handoff.Account, t *handoff.Transfer) Outcome {
	switch {
	case !t.MovesCaller():
		return inapplicable("no handoff moved the caller")
	case !a.CanRead():
		return s.skipNoHandoffWords()
	}
	var findings []review.Finding
	if notice := a.Notice(t); notice.Lacking() {
		findings = append(findings, unannounced(a, t, t.Request, notice, fmt.Sprintf("The caller was not told before the handoff to %s.", t.Receiver())))
	}
	if notice := a.NoticeOfReturn(t); notice.Lacking() {
		findings = append(findings, unannounced(a, t, t.Released, notice, fmt.Sprintf("The caller was not told before the hand-back to %s.", t.Sender())))
	}
	return found(findings...)
}

func unannounced(a *handoff.Account, t *handoff.Transfer, move *handoff.Moment, notice handoff.Notice, message string) review.Finding {
	last := evidence(review.RecordWords, move.At(), "Nothing was said to the caller before it.")
	if notice.LastWords != nil {
		last = witness(a, notice.LastWords)
	}
	finding := aboutTransfer(t, move.At(), move.At(), message, last, witness(a, move))
	finding.Confidence = 0.8
	return finding
}
