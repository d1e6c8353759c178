package review

import (
	"fmt"
	"strings"
)

// Verdict is a reviewer's judgement of a finding. Empty means unreviewed.
type Verdict string

// The three verdicts.
const (
	Confirmed Verdict = "confirmed"
	Plausible Verdict = "plausible"
	Refuted   Verdict = "refuted"
)

// ParseVerdict reads confirmed, plausible or refuted, in any letter case.
func ParseVerdict(name string) (Verdict, error) {
	switch verdict := Verdict(strings.ToLower(name)); verdict {
	case Confirmed, Plausible, Refuted:
		return verdict, nil
	default:
		return "", fmt.Errorf("%q is not a verdict: use confirmed, plausible or refuted", name)
	}
}

// MarkedCheck stands in for the check of a finding that a reviewer marked, where the checks had missed a fault.
const MarkedCheck = "marked-fault"
