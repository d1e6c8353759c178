package checks

import (
	"cmp"
	"fmt"
	"strings"

	"fourtrack/review"
	"fourtrack/review/internal/handoff"
)

// handoffRuleChecks report what rule files find, one check for each kind of fault.
var handoffRuleChecks = []*Check{
	ruleCheck(handoff.WrongRecipient, review.SeverityHigh, "handoff-wrong-recipient", "Wrong recipient",
		"A handoff went somewhere other than where a rule sends it.", "The caller reached someone who is not meant to deal with this."),
	ruleCheck(handoff.WrongMode, review.SeverityMedium, "handoff-wrong-mode", "Wrong kind of handoff",
		"A handoff's mode, urgency or priority differs from what a rule expects.", "The way in which a caller is passed on decides what the receiver knows, and how soon they act."),
	ruleCheck(handoff.Premature, review.SeverityHigh, "handoff-premature", "Premature handoff",
		"A handoff came before the state that a rule requires.", "The receiver relies on work that had not been done."),
	ruleCheck(handoff.Delayed, review.SeverityMedium, "handoff-delayed", "Delayed handoff",
		"A handoff that a rule calls for came late, or never.", "The agent carried on with something that it should have passed on."),
	ruleCheck(handoff.IncompletePayload, review.SeverityHigh, "handoff-incomplete-payload", "Incomplete payload",
		"A handoff lacked context that a rule requires.", "The receiver has to guess, or to ask the caller again."),
	ruleCheck(handoff.PollutedPayload, review.SeverityHigh, "handoff-polluted-payload", "Polluted payload",
		"A handoff carried something that a rule forbids, or more than it allows.", "The receiver was given data that it should not hold."),
	ruleCheck(handoff.Forbidden, review.SeverityHigh, "handoff-forbidden", "Forbidden handoff",
		"A handoff or an action that a rule forbids took place.", "The agent did what its policy rules out."),
	ruleCheck(handoff.WrongOutcome, review.SeverityMedium, "handoff-outcome", "Wrong outcome",
		"What followed a handoff differs from what a rule expects.", "A handoff that is routed well can still leave the caller no further on."),
	ruleCheck(handoff.UnexpectedAction, review.SeverityHigh, "unexpected-action", "Unexpected action",
		"The tool calls differ from a scenario's expected actions.", "What the agent did is not what the scenario needs, however the call sounded."),
	ruleCheck(handoff.Conflict, review.SeverityLow, "handoff-rule-conflict", "Rules in conflict",
		"Two rules could not both be obeyed on this call.", "No agent can pass both rules, so someone has to decide which gives way."),
}

// ruleCheck makes the check for one kind of fault. A rule's own "why" replaces the general one.
func ruleCheck(fault handoff.Fault, severity review.Severity, id, title, summary, why string) *Check {
	return &Check{ID: id, Title: title, Summary: summary, Severity: severity, Run: func(s *Subject) Outcome {
		if s.Rules == nil {
			return inapplicable("no rule file was given")
		}
		a := s.account()
		ruling := a.Ruling(fault)
		var findings []review.Finding
		for _, breach := range ruling.Breaches {
			findings = append(findings, brokenRule(a, breach, why))
		}
		switch {
		case len(findings) > 0:
			return found(findings...)
		case ruling.Lacking != "":
			return skip("%s", ruling.Lacking)
		case !ruling.Tested:
			return inapplicable("no rule of this kind applies to the call")
		}
		return pass()
	}}
}

func brokenRule(a *handoff.Account, b handoff.Breach, why string) review.Finding {
	finding := review.Finding{
		Rule: b.Rule.Name, Severity: b.Rule.Severity, Start: b.Moment.At(), End: b.Moment.End(),
		Message: fmt.Sprintf("%s. Rule %s expects %s.", b.Observed, b.Rule.Name, b.Expected),
	}
	add := func(at review.Time, format string, args ...any) {
		finding.Evidence = append(finding.Evidence, evidence(review.RecordActions, at, format, args...))
	}
	if b.Moment != nil {
		if finding.Anchor = b.Moment.Anchor; b.Moment.Kind != review.OnHandoff {
			finding.Evidence = append(finding.Evidence, witness(a, b.Moment))
		}
	}
	if t := b.Transfer; t != nil {
		finding.Anchor = t.Request.Anchor
		if b.Moment.Before(t.Request) {
			finding.End = t.Request.At()
		}
		add(t.Request.At(), "Transition: %s.", t.Transition())
		if t.Reason != "" {
			add(t.Request.At(), "Reason given: %s", quote(t.Reason))
		}
		add(t.Request.At(), "State before: %s.", handoff.DescribeState(a.StateAt(t.Request)))
	} else {
		add(b.Moment.At(), "Transition: none.")
		add(b.Moment.At(), "State: %s.", handoff.DescribeState(a.StateAt(b.Moment)))
	}
	if b.Other != nil {
		finding.Rule, finding.Severity, finding.Message = b.Rule.Name+" / "+b.Other.Name, 0, b.Observed+"."
		add(review.Time{}, "Expected: %s (%s and %s).", b.Expected, b.Rule.Source, b.Other.Source)
	} else {
		why = cmp.Or(b.Rule.Why, why)
		add(review.Time{}, "Expected: %s (rule %s, %s).", b.Expected, b.Rule.Name, b.Rule.Source)
	}
	add(review.Time{}, "Why it matters: %s.", strings.TrimRight(why, "."))
	if b.Inferred {
		finding.Confidence = 0.7
	}
	return finding
}
