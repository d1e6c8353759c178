// Package checks compares a call's records and reports where they disagree.
//
// A check is one Check value in a file of its own, named in one of the lists that list.go joins. It reads a Subject
// and returns an Outcome. Run does what is common to all of them: ids, titles, severities, order and folding.
package checks

import (
	"fmt"

	"fourtrack/review"
)

// Check is one way in which a call can go wrong.
type Check struct {
	// ID is the name that results and settings use.
	ID string
	// Title and Summary explain the check to people.
	Title, Summary string
	// Severity is given to each finding that sets none of its own. A severity in the settings overrides both.
	Severity review.Severity
	// Thresholds lists what the settings may tune.
	Thresholds []*Threshold
	// Causes lists the checks whose findings account for one of this check's, when both hang on the same thing or
	// overlap in time. Run then folds this check's finding into its cause.
	Causes []string
	Run    func(*Subject) Outcome
}

// Threshold is a number that the settings may change. Subject.Limit gives the value in force.
type Threshold struct {
	// Name is the key under the check in a settings file. It carries the unit, as in "wait_seconds".
	Name    string
	Default float64
	// Doc says in one sentence what the number decides.
	Doc string
}

// Outcome is what one check made of one call: findings, a pass or a skip.
type Outcome struct {
	findings     []review.Finding
	reason       string
	inapplicable bool
	broken       bool
}

// pass says that the check had its records and found nothing.
func pass() Outcome { return Outcome{} }

// found reports findings. With none, it is a pass.
func found(findings ...review.Finding) Outcome { return Outcome{findings: findings} }

// skip says that a record was lacking, so the call must not look clean.
func skip(format string, args ...any) Outcome { return Outcome{reason: fmt.Sprintf(format, args...)} }

// inapplicable says that the call had nothing for the check to look at.
func inapplicable(format string, args ...any) Outcome {
	return Outcome{reason: fmt.Sprintf(format, args...), inapplicable: true}
}

func onTurn(index int) review.Anchor    { return review.Anchor{Kind: review.OnTurn, Index: index} }
func onTool(index int) review.Anchor    { return review.Anchor{Kind: review.OnTool, Index: index} }
func onEvent(index int) review.Anchor   { return review.Anchor{Kind: review.OnEvent, Index: index} }
func onHandoff(index int) review.Anchor { return review.Anchor{Kind: review.OnHandoff, Index: index} }

// evidence says what one record shows.
func evidence(record review.Record, at review.Time, format string, args ...any) review.Evidence {
	return review.Evidence{Record: record, At: at, Detail: fmt.Sprintf(format, args...)}
}
