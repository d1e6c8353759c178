package signals

import (
	"cmp"
	"slices"
	"strings"

	"fourtrack/review"
	"fourtrack/review/library"
)

// verdicts is the running totals of one check.
type verdicts struct {
	findings, confirmed, plausible, refuted int
	// decidedCalls have a confirmed or refuted finding, and refutedCalls a refuted one.
	decidedCalls, refutedCalls distinctCalls
}

// distinctCalls counts a call once, however many of its findings are added.
type distinctCalls struct{ count, latest int }

func (d *distinctCalls) add(call int) {
	if call != d.latest {
		d.count, d.latest = d.count+1, call
	}
}

func (t *totals) countVerdicts(m *library.Measures) {
	for _, finding := range m.Findings {
		if finding.Check == review.MarkedCheck {
			continue
		}
		v := t.checks[finding.Check]
		if v == nil {
			v = &verdicts{}
			t.checks[finding.Check] = v
		}
		v.findings++
		switch finding.Verdict {
		case review.Plausible:
			v.plausible++
		case review.Confirmed:
			v.confirmed++
			v.decidedCalls.add(t.all.calls)
		case review.Refuted:
			v.refuted++
			v.decidedCalls.add(t.all.calls)
			v.refutedCalls.add(t.all.calls)
		}
	}
}

func (t *totals) precisions(titles []library.Facet) []Precision {
	precisions := []Precision{}
	for check, v := range t.checks {
		query := func(field string) string { return narrow(t.base, library.Term(field, check)) }
		p := Precision{
			Check: check, Title: titleOf(check, titles), Findings: Tally{v.findings, query("check")},
			Confirmed: Tally{v.confirmed, query("confirmed")}, Plausible: Tally{v.plausible, query("plausible")},
			Refuted: Tally{v.refuted, query("refuted")},
		}
		p.Figure = Figure{
			Label: p.Title, Count: v.confirmed, Of: v.confirmed + v.refuted,
			Measured: Tally{v.decidedCalls.count, query("decided")}, Calls: Tally{v.refutedCalls.count, p.Refuted.Query},
		}
		p.Figure.setRate()
		precisions = append(precisions, p)
	}
	slices.SortFunc(precisions, func(a, b Precision) int {
		return cmp.Or(b.Findings.Count-a.Findings.Count, strings.Compare(a.Check, b.Check))
	})
	return precisions
}

func titleOf(check string, titles []library.Facet) string {
	term := library.Term("check", fold(check))
	if i := slices.IndexFunc(titles, func(f library.Facet) bool { return f.Term == term }); i >= 0 {
		return titles[i].Label
	}
	return check
}
