package checks

import (
	"slices"

	"fourtrack/review"
)

// fold moves each finding that is only a consequence of another into its cause, as evidence. A check that is left
// with no finding is skipped, for it did not pass.
func fold(checks []*Check, outcomes []Outcome) {
	for i, check := range checks {
		var kept []review.Finding
		var lastCause string
		for _, effect := range outcomes[i].findings {
			cause := causeOf(effect, check, checks, outcomes)
			if cause == nil {
				kept = append(kept, effect)
				continue
			}
			lastCause = cause.Check
			record := review.RecordLine
			if len(effect.Evidence) > 0 {
				record = effect.Evidence[0].Record
			}
			cause.Evidence = append(cause.Evidence, evidence(record, effect.Start, "As a result: %s", effect.Message))
			cause.Marks = append(cause.Marks, effect.Marks...)
		}
		switch {
		case lastCause == "":
		case len(kept) == 0:
			outcomes[i] = inapplicable("what it found follows from the %s finding, and is shown there", lastCause)
		default:
			outcomes[i].findings = kept
		}
	}
}

func causeOf(effect review.Finding, check *Check, checks []*Check, outcomes []Outcome) *review.Finding {
	for i, other := range checks {
		if !slices.Contains(check.Causes, other.ID) {
			continue
		}
		for j := range outcomes[i].findings {
			if cause := &outcomes[i].findings[j]; coincide(*cause, effect) {
				return cause
			}
		}
	}
	return nil
}

func coincide(a, b review.Finding) bool {
	if a.Anchor.Kind != "" && a.Anchor == b.Anchor {
		return true
	}
	return a.Start.Known() && b.Start.Known() && a.Start.Seconds() < b.End.Seconds() && b.Start.Seconds() < a.End.Seconds()
}
