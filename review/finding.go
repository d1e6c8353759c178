package review

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"strings"
)

// Severity ranks findings. The zero value is below SeverityLow and means that there is no finding.
type Severity int

// The severities, from least to most.
const (
	SeverityLow Severity = iota + 1
	SeverityMedium
	SeverityHigh
	SeverityCritical
)

var severityNames = [...]string{"none", "low", "medium", "high", "critical"}

// ParseSeverity reads low, medium, high or critical, in any letter case.
func ParseSeverity(name string) (Severity, error) {
	for s := SeverityLow; s <= SeverityCritical; s++ {
		if strings.EqualFold(name, s.String()) {
			return s, nil
		}
	}
	return 0, fmt.Errorf("%q is not a severity: use low, medium, high or critical", name)
}

// String gives the severity's name.
func (s Severity) String() string {
	if s < 0 || s > SeverityCritical {
		s = 0
	}
	return severityNames[s]
}

// MarshalText writes the severity's name.
func (s Severity) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// UnmarshalText reads a name that MarshalText wrote.
func (s *Severity) UnmarshalText(text []byte) (err error) {
	if *s = 0; string(text) != s.String() {
		*s, err = ParseSeverity(string(text))
	}
	return err
}

// Record is one of the four records that a call leaves.
type Record string

// The four records.
const (
	RecordWords   Record = "words"
	RecordActions Record = "actions"
	RecordAudio   Record = "audio"
	RecordLine    Record = "line"
)

// Finding is one fault, with the records that disagree about it.
type Finding struct {
	ID    string `json:"id"`
	Check string `json:"check"`
	// Title is the check's name for people.
	Title      string     `json:"title,omitzero"`
	Rule       string     `json:"rule,omitzero"`
	Severity   Severity   `json:"severity"`
	Start      Time       `json:"start,omitzero"`
	End        Time       `json:"end,omitzero"`
	Confidence float64    `json:"confidence"`
	Message    string     `json:"message"`
	Evidence   []Evidence `json:"evidence"`
	Anchor     Anchor     `json:"anchor,omitzero"`
	Marks      []Mark     `json:"marks,omitzero"`

	// Verdict and Note are the latest that a reviewer gave.
	Verdict Verdict `json:"verdict,omitzero"`
	Note    string  `json:"note,omitzero"`
}

// Evidence is what one record shows, in plain words.
type Evidence struct {
	Record Record `json:"record"`
	At     Time   `json:"at,omitzero"`
	Detail string `json:"detail"`
}

// AnchorKind is the kind of thing that a finding hangs on. Empty means the call as a whole.
type AnchorKind string

// What a finding can hang on.
const (
	OnTurn    AnchorKind = "turn"
	OnTool    AnchorKind = "tool"
	OnEvent   AnchorKind = "event"
	OnHandoff AnchorKind = "handoff"
)

// Anchor points into Call.Turns, Call.Tools, Call.Line or Analysis.Stories.
type Anchor struct {
	Kind  AnchorKind `json:"kind"`
	Index int        `json:"index"`
}

// MarkKind says how a transcript shows a Mark.
type MarkKind string

// The ways to mark words.
const (
	MarkQuote   MarkKind = "quote"   // The words that the finding is about: a claim, a repeat, a request.
	MarkMarkup  MarkKind = "markup"  // Tool syntax.
	MarkUnheard MarkKind = "unheard" // Words that never played.
	MarkLost    MarkKind = "lost"    // Speech missing from the text at From; Label says how much.
)

// Mark points at bytes From to To of a turn's Text.
type Mark struct {
	Kind  MarkKind `json:"kind"`
	Turn  int      `json:"turn"`
	From  int      `json:"from"`
	To    int      `json:"to"`
	Label string   `json:"label,omitzero"`
}

// FindingID derives an id from a check, its rule and the identity of what the finding hangs on. Times and wording
// stay out of it, so that a verdict still fits after a re-check.
func FindingID(check, rule, subject string) string {
	sum := sha256.Sum256([]byte(check + "\x00" + rule + "\x00" + subject))
	return "f-" + hex.EncodeToString(sum[:4])
}

// Skip is a check that did not run, and why.
type Skip struct {
	Check  string `json:"check"`
	Reason string `json:"reason"`
	// Inapplicable is set when there was nothing to check, such as no handoff, or the check is switched off.
	// Without it, a record was lacking, and the call must not look clean.
	Inapplicable bool `json:"inapplicable,omitzero"`
	// Broken is set when the check itself failed on this call, which is a bug to report.
	Broken bool `json:"broken,omitzero"`
}

// Result is the outcome of every check on one call: each appears under Findings, Passed or Skipped, never two.
type Result struct {
	Call     string    `json:"call"`
	Source   string    `json:"source"`
	Platform string    `json:"platform"`
	Findings []Finding `json:"findings"`
	Passed   []string  `json:"passed"`
	Skipped  []Skip    `json:"skipped"`
}

// Unchecked lists the checks that were skipped for want of a record.
func (r *Result) Unchecked() []Skip {
	var lacking []Skip
	for _, skip := range r.Skipped {
		if !skip.Inapplicable {
			lacking = append(lacking, skip)
		}
	}
	return lacking
}

// CheckInfo describes a check to people.
type CheckInfo struct {
	ID       string   `json:"id"`
	Title    string   `json:"title"`
	Summary  string   `json:"summary"`
	Severity Severity `json:"severity"`
}
