package checks

import (
	"slices"

	"fourtrack/review"
	"fourtrack/review/internal/handoff"
)

// handoffChecks judge handoffs: twelve with no set-up, and the rest by rule files.
var handoffChecks = slices.Concat([]*Check{
	handoffUnproven, handoffFalseClaim, handoffNoFallback, handoffUnannounced, handoffNotQuiet, handoffReceiverSilent,
	handoffCallerRepeats, handoffPrivateHeard, handoffLoop, handoffRequestIgnored, handoffStale, handoffReturnIncomplete,
}, handoffRuleChecks)

// account follows the call's handoffs, once for all the checks.
func (s *Subject) account() *handoff.Account {
	if s.handoffs == nil {
		s.handoffs = handoff.Examine(s.Call, s.Alignment, s.Language, s.Settings.Packs(), s.Rules)
		if len(s.Stories) != len(s.handoffs.Transfers) { // Findings hang on stories.
			s.Stories = s.handoffs.Stories()
		}
	}
	return s.handoffs
}

// eachTransfer makes a check out of a judgement of one transfer. The call passes only when no transfer lacked a record.
func eachTransfer(judge func(*Subject, *handoff.Account, *handoff.Transfer) Outcome) func(*Subject) Outcome {
	return func(s *Subject) Outcome {
		a := s.account()
		total := inapplicable("the call has no handoff")
		if !a.HandoffsKnown() {
			total = inapplicable("the export records no handoff")
		}
		var findings []review.Finding
		for _, t := range a.Transfers {
			outcome := judge(s, a, t)
			findings = append(findings, outcome.findings...)
			if lacks := outcome.reason != "" && !outcome.inapplicable; lacks || total.inapplicable {
				total = outcome
			}
		}
		if len(findings) > 0 {
			return found(findings...)
		}
		return total
	}
}

// skipNoHandoffWords is the outcome of a check that has to read what was said, and cannot.
func (s *Subject) skipNoHandoffWords() Outcome {
	switch {
	case s.Call.Turns == nil:
		return skip("the export has no transcript")
	case s.Language == "":
		return skip("the call's language could not be recognised")
	}
	return skip("there are no handoff words for %q", s.Language)
}

// aboutTransfer starts a finding that hangs on a transfer and lasts from one time to another.
func aboutTransfer(t *handoff.Transfer, start, end review.Time, message string, shown ...review.Evidence) review.Finding {
	if length, _ := handoff.Elapsed(start, end); length < 0 {
		end = start
	}
	return review.Finding{Anchor: onHandoff(t.Request.Index), Start: start.Or(end), End: end, Message: message, Evidence: shown}
}

// aboutWords starts a finding that hangs on a turn, and marks the words in question.
func aboutWords(turn *handoff.Moment, words handoff.Phrase, message string, shown ...review.Evidence) review.Finding {
	return review.Finding{
		Anchor: turn.Anchor, Start: turn.At(), End: turn.End(), Message: message, Evidence: shown,
		Marks: []review.Mark{{Kind: review.MarkQuote, Turn: turn.Index, From: words.From, To: words.To}},
	}
}

// witness says what the record of one moment shows.
func witness(a *handoff.Account, m *handoff.Moment) review.Evidence {
	switch m.Kind {
	case review.OnTurn:
		return evidence(review.RecordWords, m.At(), "%s said %s", a.Speaker(m), quote(a.Turn(m).Text))
	case review.OnTool:
		tool := a.Call.Tools[m.Index]
		if tool.Result == nil {
			return evidence(review.RecordActions, m.At(), "%s was called.", tool.Name)
		}
		return evidence(review.RecordActions, m.At(), "%s was called, and returned %s", tool.Name, quote(handoff.DescribeResult(tool)))
	case review.OnEvent:
		return evidence(review.RecordLine, m.At(), "The line shows “%s”.", a.Event(m).Type)
	}
	return evidence(review.RecordActions, m.At(), "A handoff was requested: %s.", a.Transfers[m.Index].Transition())
}
