package signals

import (
	"encoding/json"
	"fmt"
	"math"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"fourtrack/review"
	"fourtrack/review/library"
)

var monday = time.Date(2026, 4, 6, 9, 0, 0, 0, time.Local)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func equal[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got, cmpopts.EquateEmpty(), cmpopts.EquateApprox(0, 0.00051)); diff != "" {
		t.Errorf("%s (-want +got):\n%s", what, diff)
	}
}

// libraryOf stores n calls, c0 to c(n-1), each as shape leaves it.
func libraryOf(t *testing.T, n int, shape func(i int, e *library.Entry)) *library.Library {
	lib := must(library.Open(filepath.Join(t.TempDir(), "calls.db")))
	t.Cleanup(func() { lib.Close() })
	entries := make([]*library.Entry, n)
	for i := range entries {
		entries[i] = &library.Entry{Call: review.Call{ID: fmt.Sprint("c", i), StartedAt: monday}, Sources: []library.Source{{Hash: "h"}}}
		shape(i, entries[i])
	}
	if err := lib.Save(t.Context(), entries...); err != nil {
		t.Fatal(err)
	}
	return lib
}

// ran records that a check ran on a call, and whether it flagged it.
func ran(e *library.Entry, check string, flagged bool) {
	if result := &e.Analysis.Result; flagged {
		finding := review.Finding{ID: fmt.Sprint("f", len(result.Findings)), Check: check, Title: "A " + check, Severity: review.SeverityHigh}
		result.Findings = append(result.Findings, finding)
	} else {
		result.Passed = append(result.Passed, check)
	}
}

func waits(e *library.Entry, seconds ...float64) {
	for _, s := range seconds {
		e.Analysis.Timing.Replies = append(e.Analysis.Timing.Replies, review.Wait{Span: review.Span{Start: 5, End: 5 + s}})
	}
}

func judge(t *testing.T, lib *library.Library, verdict review.Verdict, ids ...string) {
	for _, id := range ids {
		if _, _, err := lib.Judge(t.Context(), library.Ruling{Verdict: verdict}, review.Key{ID: id}); err != nil {
			t.Fatal(err)
		}
	}
}

func compute(t *testing.T, lib *library.Library, query string) *Report {
	return must(Compute(t.Context(), lib, must(library.ParseQuery(query))))
}

func indexOf(report *Report, id string) int {
	return slices.IndexFunc(report.Signals, func(s Signal) bool { return s.ID == id })
}

func overall(report *Report, id string) Figure { return report.Signals[indexOf(report, id)].Overall }

func TestARateIsOfTheCallsThatCouldBeChecked(t *testing.T) {
	lib := libraryOf(t, 30, func(i int, e *library.Entry) {
		if i < 20 {
			ran(e, "stalled-audio", i < 6)
		} else {
			e.Analysis.Result.Skipped = []review.Skip{{Check: "stalled-audio", Reason: "no recording"}}
		}
	})
	judge(t, lib, review.Refuted, "c0")
	report := compute(t, lib, "")
	equal(t, "tallies", []int{report.All.Count, report.Flagged.Count, report.Unchecked.Count}, []int{30, 6, 10})
	equal(t, "silent replies", overall(report, "silent-reply"), Figure{
		Label: "all calls", Value: 0.25, Low: 0.112, High: 0.469, Count: 5, Of: 20,
		Measured: Tally{20, "measured:silent-reply"}, Calls: Tally{5, "signal:silent-reply"},
	})
	equal(t, "guard cuts without a line record", overall(report, "guard-cut").Known(), false)
}

func TestTimingHandoffsAndTheLine(t *testing.T) {
	report := compute(t, libraryOf(t, 4, func(i int, e *library.Entry) {
		waits(e, float64(i), float64(i)+10)
		e.Analysis.Timing.FarewellToHangup = review.At([]float64{-1.2, 0.5, 1.5, 64}[i])
		e.Analysis.Timing.Interruptions, e.Analysis.Timing.Survived = i, min(i, 2)
		e.Call.Line = []review.Event{{Type: review.EventHangup, By: []review.Role{review.RoleAgent, review.RoleCaller, review.RoleCaller, ""}[i]}}
		if i == 0 {
			e.Call.Line = append(e.Call.Line, review.Event{Type: review.EventGuardCut})
			e.Analysis.Stories = []review.Story{{Status: review.Proven}, {Status: review.NotRecorded}, {Handoff: review.Handoff{Mode: review.ModeNone}}}
		}
	}), "")
	for id, want := range map[string]string{
		"latency": "6.50 s, 8 replies in 4 calls", "farewell-to-hangup": "1.00 s, 4 calls",
		"agent-hangup": "33%, 1 of 3 calls", "caller-hangup": "67%, 2 of 3 calls", "guard-cut": "25%, 1 of 4 calls",
		"handoffs-proven": "50%, 1 of 2 handoffs", "first-words-kept": "83%, 5 of 6 interruptions",
	} {
		signal := report.Signals[indexOf(report, id)]
		equal(t, id, signal.Kind.Format(signal.Overall.Value)+", "+signal.Basis(signal.Overall), want)
		equal(t, id+" rests on few calls", signal.Overall.Few, true)
	}
	latency := overall(report, "latency")
	equal(t, "percentiles", []float64{latency.P90, latency.P95}, []float64{12.3, 12.65})
}

func TestQuantilesAgreeWithSorting(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	for range 200 {
		var d distribution
		times := make([]float64, 1+random.IntN(40))
		for i := range times {
			times[i] = math.Round(random.NormFloat64()*3000) / 100
			d.add(times[i])
		}
		slices.Sort(times)
		for rank, want := range times {
			equal(t, "quantile", d.quantile(float64(rank)/max(float64(len(times)-1), 1)), want)
		}
	}
}

// varied returns calls with awkward names, and with every record missing from some.
func varied(t *testing.T) *library.Library {
	random := rand.New(rand.NewPCG(5, 5))
	pick := func(choices ...string) string { return choices[random.IntN(len(choices))] }
	lib := libraryOf(t, 120, func(i int, e *library.Entry) {
		e.Call.Agent = review.Agent{Name: pick("Front desk", "front Desk", `<img src=x onerror="a,b*">`, ""), Version: pick("1", "2", "")}
		if e.Call.Agent.Name == "" {
			e.Call.Agent.ID = pick("ag_1", "")
		}
		e.Call.Carrier, e.Call.Language = pick("wire", "=1+1", ""), pick("en", "hi")
		if e.Call.StartedAt = monday.Add(time.Duration(i) * time.Hour); i%17 == 0 {
			e.Call.StartedAt = time.Time{}
		}
		if i%5 > 0 {
			e.Call.Line = []review.Event{{Type: review.EventWarning, Detail: pick(`retry 3 of "x"`, "</style><script>slow")}}
			waits(e, random.Float64(), random.Float64())
			ran(e, "leaked-markup", i%3 == 0)
		}
	})
	judge(t, lib, review.Refuted, "c3", "c6")
	judge(t, lib, review.Confirmed, "c9")
	if err := lib.NameAgent(t.Context(), "ag_1", "Billing"); err != nil {
		t.Fatal(err)
	}
	return lib
}

func TestEveryFigureOpensExactlyItsCalls(t *testing.T) {
	lib := varied(t)
	for _, query := range []string{"", "-carrier:wire after:2026-04-07", "language:en sample:25"} {
		report := compute(t, lib, query)
		tallies := []Tally{report.All, report.Flagged, report.Unchecked, report.Missed}
		for _, signal := range report.Signals {
			tallies = append(tallies, signal.Overall.Calls, signal.Overall.Measured)
			for dimension, figures := range signal.By {
				sum := 0
				for _, figure := range figures {
					tallies, sum = append(tallies, figure.Calls, figure.Measured), sum+figure.Measured.Count
				}
				equal(t, fmt.Sprint(signal.ID, " by ", dimension), sum, signal.Overall.Measured.Count)
			}
		}
		for _, warning := range report.Warnings {
			tallies = append(tallies, warning.Figure.Calls, warning.Figure.Measured)
		}
		for _, check := range report.Checks {
			tallies = append(tallies, check.Findings, check.Confirmed, check.Refuted, check.Figure.Calls, check.Figure.Measured)
		}
		for _, tally := range tallies {
			equal(t, tally.Query, must(lib.Count(t.Context(), must(library.ParseQuery(tally.Query)))), tally.Count)
		}
	}
}

func TestVersionsAreComparedHonestly(t *testing.T) {
	type version struct {
		name         string
		calls, fault int
		latency      float64
	}
	for name, c := range map[string]struct {
		before, after   version
		markup, latency Reading
	}{
		"three calls":      {version{"9", 40, 0, 1}, version{"10", 3, 3, 4}, TooFew, TooFew},
		"a small sample":   {version{"9", 15, 1, 1}, version{"10", 15, 4, 0.5}, TooFew, Better},
		"a stark change":   {version{"9", 12, 0, 1}, version{"10", 12, 11, 2}, Worse, Worse},
		"noise":            {version{"9", 60, 5, 1}, version{"10", 60, 9, 1.02}, NoChange, NoChange},
		"a fix, by a name": {version{"old", 60, 30, 1}, version{"new", 60, 2, 1}, Better, NoChange},
	} {
		report := compute(t, libraryOf(t, c.before.calls+c.after.calls, func(i int, e *library.Entry) {
			v := c.before
			if i >= c.before.calls {
				v, i, e.Call.StartedAt = c.after, i-c.before.calls, monday.Add(time.Hour)
			}
			e.Call.Agent = review.Agent{Name: "desk", Version: v.name}
			ran(e, "leaked-markup", i < v.fault)
			waits(e, v.latency)
		}), "")
		latest := report.Comparisons[0]
		reading := func(id string) Reading { return latest.Changes[indexOf(report, id)].Reading }
		equal(t, name, []Reading{reading("leaked-markup"), reading("latency"), reading("guard-cut")}, []Reading{c.markup, c.latency, NotMeasured})
		equal(t, name, latest, must(report.Compare("Desk "+c.before.name, "desk "+c.after.name)))
		if _, err := report.Compare("desk 1", "desk 2"); err == nil || !strings.Contains(err.Error(), latest.After) {
			t.Errorf("unknown version: %v", err)
		}
	}
}

func TestTwoAgentsVersionsAreNotCompared(t *testing.T) {
	report := compute(t, libraryOf(t, 3, func(i int, e *library.Entry) {
		e.Call.Agent = []review.Agent{{Name: "a", Version: "1"}, {Name: "b", Version: "2"}, {Name: "b"}}[i]
	}), "")
	equal(t, "comparisons", report.Comparisons, nil)
}

func TestAWarningOnEveryCallOfOneAgentIsPointedOut(t *testing.T) {
	report := compute(t, libraryOf(t, 60, func(i int, e *library.Entry) {
		e.Call.Agent.Name, e.Call.Line = fmt.Sprint("agent", i%3), []review.Event{}
		ran(e, "dead-air", i > 0)
		if i%3 == 0 {
			e.Call.Line = append(e.Call.Line, review.Event{Type: review.EventWarning, Detail: fmt.Sprintf("Slow start: %d.5ms", i)})
		}
		if i%2 == 0 {
			e.Call.Line = append(e.Call.Line, review.Event{Type: review.EventWarning, Detail: "late mark"})
		}
	}), "")
	var got []string
	for _, w := range report.Warnings {
		got = append(got, fmt.Sprintf("%s|%t|%s|%d", w.Text, w.Constant, w.Figure.Label, w.Figure.Count))
	}
	equal(t, "warnings", got, []string{"Check: A dead-air|true|all calls|59", "slow start: #|true|agent0|20", "late mark|false|all calls|30"})
}

func TestPrecisionComesFromVerdicts(t *testing.T) {
	lib := libraryOf(t, 6, func(i int, e *library.Entry) {
		ran(e, "dead-air", true)
		ran(e, "dead-air", i == 0)
	})
	judge(t, lib, review.Confirmed, "c0", "c1")
	judge(t, lib, review.Refuted, "c2")
	judge(t, lib, review.Plausible, "c3")
	must(lib.MarkFault(t.Context(), review.Key{ID: "c5"}, library.Fault{}))
	report := compute(t, lib, "")
	equal(t, "checks and missed faults", []int{len(report.Checks), report.Missed.Count}, []int{1, 1})
	p := report.Checks[0]
	equal(t, "counts", []int{p.Findings.Count, p.Confirmed.Count, p.Plausible.Count, p.Refuted.Count, p.Figure.Measured.Count}, []int{7, 3, 1, 1, 3})
	equal(t, "precision", p.Figure.Value, 0.75)
}

func TestOneCallGivesAMedianNoInterval(t *testing.T) {
	figure := overall(compute(t, libraryOf(t, 1, func(_ int, e *library.Entry) { waits(e, 1, 2, 3) }), ""), "latency")
	equal(t, "interval", Seconds.Interval(figure), "no interval")
}

func TestRatesNeverRoundToNoneOrAll(t *testing.T) {
	for value, want := range map[float64]string{0: "0%", 0.0002: "<0.1%", 0.034: "3.4%", 0.5: "50%", 0.996: "99.6%", 0.9999: ">99.9%", 1: "100%"} {
		equal(t, "rate", Rate.Format(value), want)
	}
}

func TestTwoVersionsAreComparedForEveryAgentThatHasBoth(t *testing.T) {
	agents := []review.Agent{
		{Name: "Desk", Version: "1"}, {Name: "Desk", Version: "2"}, {Name: "Desk", Version: "3"},
		{Name: "Sales", Version: "1"}, {Name: "Sales", Version: "3"}, {Name: "Survey", Version: "3"},
	}
	report := compute(t, libraryOf(t, len(agents), func(i int, e *library.Entry) { e.Call.Agent = agents[i] }), "")
	pairs := func(before, after string) (labels []string) {
		for _, comparison := range must(report.CompareByAgent(before, after)) {
			labels = append(labels, comparison.Before+" > "+comparison.After)
		}
		return labels
	}
	equal(t, "by number", pairs("1", "3"), []string{"Desk 1 > Desk 3", "Sales 1 > Sales 3"})
	equal(t, "by label", pairs("desk 2", "Survey 3"), []string{"Desk 2 > Survey 3"})
	if _, err := report.CompareByAgent("2", "4"); err == nil || !strings.Contains(err.Error(), `"Sales 3"`) {
		t.Errorf("a missing version gives %v, which should list those that there are", err)
	}
}

func TestAnUnmeasuredFigureIsNullInJSON(t *testing.T) {
	for want, figure := range map[string]Figure{`"value":null`: {}, `"value":0,`: {Measured: Tally{Count: 3}}} {
		if text := string(must(json.Marshal(figure))); !strings.Contains(text, want) || strings.Count(text, `"value"`) != 1 {
			t.Errorf("%s should have one %s", text, want)
		}
	}
}
