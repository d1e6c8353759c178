package checks

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"sync"

	"fourtrack/review"
)

// Run applies every check to a call. It leaves Result.Source to its caller.
func Run(s *Subject) review.Result { return run(s, allChecks()) }

func run(given *Subject, checks []*Check) review.Result {
	s := prepare(given)
	outcomes := make([]Outcome, len(checks))
	for i, check := range checks {
		outcomes[i] = s.apply(check)
	}
	fold(checks, outcomes)

	result := review.Result{
		Call: s.Call.ID, Platform: s.Call.Platform,
		Findings: []review.Finding{}, Passed: []string{}, Skipped: []review.Skip{},
	}
	for i, outcome := range outcomes {
		switch {
		case len(outcome.findings) > 0:
			result.Findings = append(result.Findings, outcome.findings...)
		case outcome.reason != "":
			result.Skipped = append(result.Skipped, review.Skip{Check: checks[i].ID, Reason: outcome.reason, Inapplicable: outcome.inapplicable, Broken: outcome.broken})
		default:
			result.Passed = append(result.Passed, checks[i].ID)
		}
	}
	slices.SortStableFunc(result.Findings, func(a, b review.Finding) int { return cmp.Compare(sortTime(a), sortTime(b)) })
	return result
}

// prepare returns a copy of the subject with its optional parts filled in.
func prepare(given *Subject) *Subject {
	s := *given
	if s.Language == "" {
		s.Language = s.Settings.Packs().Of(s.Call)
	}
	if s.Alignment == nil {
		s.Alignment = &review.Alignment{Turns: make([]review.AlignedTurn, len(s.Call.Turns))}
	}
	s.toolRuns, s.markup = sync.OnceValue(s.readTools), sync.OnceValue(s.findMarkup)
	return &s
}

// apply runs one check and completes its findings. A check that panics is skipped, so that one odd call cannot stop
// an import of thousands.
func (s *Subject) apply(check *Check) (outcome Outcome) {
	defer func() {
		if cause := recover(); cause != nil {
			outcome = skip("the check broke on this call, which is a bug in Fourtrack: %v", cause)
			outcome.broken = true
		}
	}()
	if !s.enabled(check) {
		return inapplicable("it is switched off in the settings")
	}
	outcome = check.Run(s)
	seen := map[string]int{}
	for i := range outcome.findings {
		f := &outcome.findings[i]
		f.Check, f.Title = check.ID, check.Title
		f.Severity = cmp.Or(s.setSeverity(check), f.Severity, check.Severity)
		f.Confidence = math.Round(cmp.Or(f.Confidence, 1)*100) / 100
		f.End = f.End.Or(f.Start)
		if f.Evidence == nil {
			f.Evidence = []review.Evidence{}
		}
		subject := s.identify(f.Anchor)
		key := f.Rule + "\x00" + subject
		if seen[key]++; seen[key] > 1 {
			subject += "#" + strconv.Itoa(seen[key])
		}
		f.ID = review.FindingID(check.ID, f.Rule, subject)
	}
	return outcome
}

// identify names what a finding hangs on in a way that survives a merge with the call's other files: by its own id
// where it has one, and otherwise by its rank among its like, since a merge may add things of other kinds before it.
func (s *Subject) identify(anchor review.Anchor) string {
	at := anchor.Index
	switch anchor.Kind {
	case review.OnTurn:
		speaker := s.Call.Turns[at].Speaker
		return fmt.Sprintf("turn %s %d", speaker, count(s.Call.Turns[:at], func(t review.Turn) bool { return t.Speaker == speaker }))
	case review.OnTool:
		tool := s.Call.Tools[at]
		if tool.ID != "" {
			return "tool " + tool.ID
		}
		return fmt.Sprintf("tool %s %d", tool.Name, count(s.Call.Tools[:at], func(t review.Tool) bool { return t.Name == tool.Name }))
	case review.OnEvent:
		kind := s.Call.Line[at].Type
		return fmt.Sprintf("event %s %d", kind, count(s.Call.Line[:at], func(e review.Event) bool { return e.Type == kind }))
	case review.OnHandoff:
		return "handoff " + s.Stories[at].Handoff.ID
	}
	return "call"
}

func count[T any](items []T, matches func(T) bool) int {
	n := 0
	for _, item := range items {
		if matches(item) {
			n++
		}
	}
	return n
}

// sortTime puts findings without a time last.
func sortTime(f review.Finding) float64 {
	if !f.Start.Known() {
		return math.Inf(1)
	}
	return f.Start.Seconds()
}
