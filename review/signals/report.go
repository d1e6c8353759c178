// Package signals adds up a library's calls into figures that show what is getting worse.
//
// A Report is plain data. Each of its figures counts only the calls that had the records for it, comes with a 95%
// interval, and carries the library query that opens the calls behind it.
package signals

import (
	"encoding/json"
	"time"
)

// Report holds the signals of the calls that fit one query.
type Report struct {
	Query string `json:"query"`
	// First and Last are the earliest and latest known start of a call.
	First time.Time `json:"first,omitzero"`
	Last  time.Time `json:"last,omitzero"`
	// All are the calls that fit. A call can be both Flagged and Unchecked.
	All       Tally `json:"calls"`
	Flagged   Tally `json:"flagged"`
	Unchecked Tally `json:"unchecked"`
	// Missed are the calls on which a reviewer marked a fault that no check had found.
	Missed Tally `json:"missed"`

	Signals []Signal `json:"signals"`
	// Comparisons sets each agent's latest version beside the one before, the busiest agent first.
	Comparisons []Comparison `json:"comparisons"`
	// Warnings has those that fire on nearly every call, and then the commonest of the others.
	Warnings []Warning `json:"warnings"`
	// Checks has each check that flagged anything, the busiest first.
	Checks []Precision `json:"checks"`
}

// Tally is a count, and the query that opens the calls behind it.
type Tally struct {
	Count int    `json:"count"`
	Query string `json:"query"`
}

// Kind says what a signal's figures are.
type Kind string

// The kinds of signal.
const (
	Rate    Kind = "rate"    // A share, from 0 to 1.
	Seconds Kind = "seconds" // A median, with its p90 and p95.
)

// Direction says which way a signal should move.
type Direction string

// The directions in which a signal is better.
const (
	Lower   Direction = "lower"
	Higher  Direction = "higher"
	Neither Direction = "neither"
)

// Dimension is a way to split calls into groups.
type Dimension string

// The dimensions. A version belongs to its agent, so two agents' versions are never one group.
const (
	ByDay      Dimension = "day"
	ByAgent    Dimension = "agent"
	ByVersion  Dimension = "version"
	ByCarrier  Dimension = "carrier"
	ByLanguage Dimension = "language"
)

// Dimensions lists the dimensions in the order to show them.
func Dimensions() []Dimension {
	return []Dimension{ByDay, ByAgent, ByVersion, ByCarrier, ByLanguage}
}

// Signal is one measure, over all the calls and by each dimension.
type Signal struct {
	ID      string    `json:"id"`
	Title   string    `json:"title"`
	Summary string    `json:"summary"`
	Kind    Kind      `json:"kind"`
	Better  Direction `json:"better"`
	// Unit is what Figure.Count and Figure.Of count: calls, replies, handoffs or interruptions.
	Unit    string `json:"unit"`
	Overall Figure `json:"overall"`
	// By has the same groups in the same order for every signal: local days that have calls in order, versions by
	// agent and then by when they first appeared, and the others by size. Calls that lack the value come last.
	By map[Dimension][]Figure `json:"by"`
}

// Figure is a signal's value for one group of calls. It has none while Measured.Count is 0.
type Figure struct {
	Label string `json:"label"`
	// Day is set for a group by day, unless the calls have no date. It is the local date at midnight UTC, so that days
	// are evenly spaced.
	Day time.Time `json:"day,omitzero"`
	// Agent and Version are set for a group by version, in lower case.
	Agent   string `json:"agent,omitzero"`
	Version string `json:"version,omitzero"`
	// Value is the rate or the median, and Low and High bound its 95% interval.
	Value float64 `json:"value"`
	Low   float64 `json:"low"`
	High  float64 `json:"high"`
	P90   float64 `json:"p90,omitzero"`
	P95   float64 `json:"p95,omitzero"`
	// A rate is Count out of Of. For a time, Of is the number of measurements.
	Count int `json:"count"`
	Of    int `json:"of"`
	// Few is set when the calls are too few for the value to say much.
	Few bool `json:"few,omitzero"`
	// Measured are the calls that had the records for it. Calls are those worth opening: the ones that a rate of calls
	// counts, the ones with a handoff or first word that went wrong, or for a time all that were measured.
	Measured Tally `json:"measured"`
	Calls    Tally `json:"calls"`
}

// MarshalJSON writes null for the value and interval of a figure that has none, which 0 would pass off as good news.
func (f Figure) MarshalJSON() ([]byte, error) {
	type plain Figure
	if f.Known() {
		return json.Marshal(plain(f))
	}
	return json.Marshal(struct {
		plain
		Value *float64 `json:"value"`
		Low   *float64 `json:"low"`
		High  *float64 `json:"high"`
	}{plain: plain(f)})
}

// Known reports whether the figure has a value.
func (f Figure) Known() bool { return f.Measured.Count > 0 }

// Warning is a kind of warning on the line, or a check, with how often it fires.
type Warning struct {
	Text string `json:"text"`
	// Constant is set when it fires on nearly every call, which makes it a bug and not news.
	Constant bool `json:"constant"`
	// Figure is a rate, labelled with the group that it is of: all calls, or one agent, version or carrier.
	Figure Figure `json:"figure"`
}

// Precision is how one check's findings have stood up to review. The tallies count findings.
type Precision struct {
	Check     string `json:"check"`
	Title     string `json:"title"`
	Findings  Tally  `json:"findings"`
	Confirmed Tally  `json:"confirmed"`
	Plausible Tally  `json:"plausible"`
	Refuted   Tally  `json:"refuted"`
	// Figure is the rate of confirmed among confirmed and refuted. Its Calls are those with a refuted finding.
	Figure Figure `json:"figure"`
}
