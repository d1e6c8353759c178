package replay

import (
	"math"
	"slices"

	"fourtrack/review"
)

// Count says that a check fired on Runs of the Of runs that it could judge.
type Count struct {
	Check string `json:"check"`
	Runs  int    `json:"runs"`
	Of    int    `json:"of"`
}

func countsOf(replies []Reply) (counts []Count) {
	for _, check := range append(slices.Clone(callChecks), silentReply) {
		count := Count{Check: check}
		for _, reply := range replies {
			if reply.Error == "" && !reply.skipped(check) {
				count.Of++
			}
			if slices.ContainsFunc(reply.Findings, func(f review.Finding) bool { return f.Check == check }) {
				count.Runs++
			}
		}
		counts = append(counts, count)
	}
	return counts
}

// Difference is one check under two variants.
type Difference struct {
	Check string `json:"check"`
	// P is the chance of counts at least this far apart if the variants were alike, by Fisher's exact test.
	P float64 `json:"p"`
	// Reading is what that allows one to say of the second variant, in words fit to show.
	Reading string `json:"reading"`
}

// Compare sets a second variant's counts against a first's. The differences run parallel to the counts.
func Compare(first, second *Result) []Difference {
	const significant = 0.05
	differences := make([]Difference, len(first.Counts))
	for i, a := range first.Counts {
		b := second.Counts[i]
		d := Difference{Check: a.Check, P: fisher(a, b), Reading: "worse"}
		switch {
		case a.Of == 0 || b.Of == 0:
			d.Reading = "not checked"
		case a.Runs*b.Of == b.Runs*a.Of:
			d.Reading = "same"
		case d.P >= significant:
			d.Reading = "could be chance"
		case b.Runs*a.Of < a.Runs*b.Of:
			d.Reading = "better"
		}
		differences[i] = d
	}
	return differences
}

// fisher adds up the chances of every way to share out the faulty runs that is no likelier than the one seen.
func fisher(a, b Count) (p float64) {
	const rounding = 1 + 1e-9
	faulty := a.Runs + b.Runs
	chance := func(inA int) float64 {
		return math.Exp(logChoose(a.Of, inA) + logChoose(b.Of, faulty-inA) - logChoose(a.Of+b.Of, faulty))
	}
	for inA := max(0, faulty-b.Of); inA <= min(faulty, a.Of); inA++ {
		if chance(inA) <= chance(a.Runs)*rounding {
			p += chance(inA)
		}
	}
	return min(p, 1)
}

func logChoose(n, k int) float64 {
	logFactorial := func(n int) float64 {
		value, _ := math.Lgamma(float64(n + 1))
		return value
	}
	return logFactorial(n) - logFactorial(k) - logFactorial(n-k)
}
