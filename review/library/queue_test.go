package library

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"fourtrack/review"
)

func TestWorstComesFirstAndUncheckedNeverReadsAsClean(t *testing.T) {
	l := newLibrary(t, entry("clean"), entry("no-audio", unchecked),
		entry("never-checked", started(monday.Add(-time.Hour)), func(e *Entry) { e.Analysis = review.Analysis{} }),
		entry("low", flagged("dead-air", review.SeverityLow)),
		entry("critical", flagged("dead-air", review.SeverityLow), flagged("unbacked-claim", review.SeverityCritical)),
		entry("inapplicable", started(monday.Add(time.Hour)), func(e *Entry) {
			e.Analysis.Result.Skipped = []review.Skip{{Check: "handoff-loop", Inapplicable: true}}
		}))
	order := []string{"critical", "low", "no-audio", "never-checked", "inapplicable", "clean"}
	equal(t, "order", find(t, l, ""), order)
	equal(t, "clean", find(t, l, "is:clean"), order[4:])
	equal(t, "unchecked", find(t, l, "is:unchecked"), order[2:4])

	judge(t, l, "critical", Ruling{Verdict: review.Refuted, Check: "unbacked-claim"})
	must(l.CloseAsSound(t.Context(), true, key("no-audio")))
	equal(t, "order after verdicts", find(t, l, ""), order)
	equal(t, "clean after closing", find(t, l, "is:clean"), order[4:])
	equal(t, "row", must(l.Row(t.Context(), key("critical"))), Row{
		Key: key("critical"), Started: monday, Check: "unbacked-claim", Title: "Title of unbacked-claim",
		Severity: review.SeverityCritical, Findings: 2, Unreviewed: 1, Verdict: review.Refuted,
	})
}

func TestFilters(t *testing.T) {
	l := newLibrary(t,
		entry("a", flagged("dead-air", review.SeverityHigh), unchecked, func(e *Entry) {
			e.Call.Agent = review.Agent{ID: "ag_1", Name: "Front Desk", Version: "4.1"}
			e.Call.From, e.Call.To = "+44 (0)20 7946 0123", "sip:+12025550142@10.0.0.9;user=phone"
			e.Call.Tools = []review.Tool{{Name: "book_visit"}}
			e.Call.Line = []review.Event{{Type: review.EventHangup, By: review.RoleAgent, Reason: "max-duration"}}
			e.Call.Aliases = []review.Key{{Platform: "tel", ID: "CA9"}}
			e.Analysis.Language, e.Analysis.Result.Findings[0].Rule = "hi", "r 1"
		}),
		entry("b", flagged("talk-over", review.SeverityLow), started(monday.AddDate(0, 0, 1)), func(e *Entry) {
			e.Call.Agent.ID, e.Call.From, e.Call.Carrier = "ag_2", "555-0142", "Wire"
			e.Call.Handoffs = []review.Handoff{{ID: "h"}}
		}),
		entry("c", started(time.Time{}), func(e *Entry) { e.Call.Platform = "zed" }))
	check(l.NameAgent(t.Context(), "AG_2", "Billing"))
	for query, want := range map[string]string{
		`agent:"front desk"`: "a", "agent:ag_1": "a", "AGENT:billing": "b", "agent:bill*": "b", "agent:ag_2": "b",
		`agent:""`: "c", "agent:*": "a b", "agent:nobody": "", "-agent:nobody": "a b c", "version:4.1": "a", "version:4": "",
		"id:CA9": "a", "id:tel:ca9": "a", "id:zed:c,b": "b c", "platform:zed": "c", "-platform:zed": "a b",
		`phone:"020 7946 0123"`: "a", "phone:00442079460123": "a", "phone:0123": "a", "phone:+1-202-555-0142": "a b",
		"phone:+1-303-555-0142": "b", "phone:7946": "",
		"check:dead-air": "a", "check:dead-air,talk-over": "a b", "check:dead-air check:talk-over": "", "-check:*": "c",
		"severity:low": "b", "severity:low+": "a b", "severity:medium+": "a", `rule:"r 1"`: "a", "skipped:stalled-audio": "a",
		"tool:book*": "a", "has:tool": "a", "ended:agent": "a", "ended:max-duration": "a", "ended:caller": "",
		"has:handoff": "b", "-has:handoff -is:clean": "a", "carrier:wire": "b", "language:hi": "a", "signal:agent-hangup": "a",
		"after:2026-04-07": "b", "before:2026-04-07": "a", "-after:2026-04-07": "a c", "day:2026-04-06": "a", `day:""`: "c",
		"day:2026-04": "a b", "day:2026-04-06,2026-04-07 -day:2026-04-06": "b", "after:2026-04-07 before:2026-04-07": "",
		"after:2026-04-06T09:00": "a b", "after:2026-04-06T09:00:01": "b", `before:"2026-04-06 09:00"`: "",
	} {
		equal(t, query, find(t, l, query), strings.Fields(want))
	}
	equal(t, "agents", must(l.Facets(t.Context(), "agent")), []Facet{{"Billing", "agent:billing", 1}, {"Front Desk", `agent:"front desk"`, 1}})
	equal(t, "shown name", must(l.Load(t.Context(), key("b"))).AgentName, "Billing")
	if _, err := l.Facets(t.Context(), "phone"); err == nil {
		t.Error("phone numbers were listed")
	}
}

func TestTextSearch(t *testing.T) {
	l := newLibrary(t,
		entry("a", saying("Good morning.", "A refund?\nFor the RÉSUMÉ service", "Your refund is on its way", "Große Straße")),
		entry("b", started(monday.Add(-time.Hour)), saying("आपकी बुकिंग पक्की है", "我想取消预约", "it's 10:30; NOT a_1 OR _1"), func(e *Entry) {
			e.Call.Turns[0].Intended = "आपकी बुकिंग पक्की है, goodbye"
		}))
	for query, want := range map[string]string{
		"refund": "a1", "refund way": "a2", `"your refund"`: "a2", "refu*": "a1", `"is on it"*`: "a2", "resume": "a1",
		"strasse": "a3", `"refund your"`: "", `"morning a"`: "", "refu": "", "refund -morning": "",
		"बुकिंग": "b0", "बुक": "", "取消": "b1", "消取": "", "goodbye": "b0", "10:30": "b2", "it’s": "b2", "NOT OR": "b2", "_1": "b2",
	} {
		got := ""
		for _, row := range must(l.Page(t.Context(), must(ParseQuery(query)), Worst, 0, 10)) {
			got += fmt.Sprint(row.Key.ID, row.Hit.Turn)
		}
		equal(t, query, got, want)
	}
	if rows := must(l.Page(t.Context(), must(ParseQuery("-refund")), Worst, 0, 10)); len(rows) != 1 || rows[0].Hit != nil {
		t.Errorf("-refund: %+v", rows)
	}
}

// TestQueriesAgreeWithAPlainScan checks random queries, orders and pages against filtering and sorting a slice.
func TestQueriesAgreeWithAPlainScan(t *testing.T) {
	random := rand.New(rand.NewPCG(7, 7))
	severity := func(e *Entry) (worst review.Severity) {
		for _, f := range e.Analysis.Result.Findings {
			worst = f.Severity
		}
		return worst
	}
	var entries []*Entry
	for i, hour := range random.Perm(700) {
		e := entry(fmt.Sprint(i), started(monday.Add(time.Duration(hour)*time.Hour)), saying(fmt.Sprint("w", random.IntN(9))))
		e.Call.Duration, e.Call.Carrier = review.At(float64(i)+0.5), fmt.Sprint("c", random.IntN(9))
		if level := review.Severity(random.IntN(8)); level > 0 && level <= review.SeverityCritical {
			flagged("dead-air", level)(e)
		}
		entries = append(entries, e)
	}
	l := newLibrary(t, entries...)
	newest := func(a, b *Entry) int { return b.Call.StartedAt.Compare(a.Call.StartedAt) }
	orders := []func(a, b *Entry) int{
		Worst:   func(a, b *Entry) int { return cmp.Or(int(severity(b)-severity(a)), newest(a, b)) },
		Newest:  newest,
		Oldest:  func(a, b *Entry) int { return newest(b, a) },
		Longest: func(a, b *Entry) int { return cmp.Compare(b.Call.Duration.Seconds(), a.Call.Duration.Seconds()) },
	}
	for range 200 {
		want, text := slices.Clone(entries), ""
		for range random.IntN(4) {
			n, date := random.IntN(9), monday.AddDate(0, 0, random.IntN(30)).Format(time.DateOnly)
			dateOf := func(e *Entry) string { return e.Call.StartedAt.Format(time.DateOnly) }
			terms := []struct {
				text string
				fits func(*Entry) bool
			}{
				{fmt.Sprint("w", n), func(e *Entry) bool { return e.Call.Turns[0].Text == fmt.Sprint("w", n) }},
				{fmt.Sprint("carrier:c0,c", n), func(e *Entry) bool { return e.Call.Carrier == "c0" || e.Call.Carrier == fmt.Sprint("c", n) }},
				{"severity:high+", func(e *Entry) bool { return severity(e) >= review.SeverityHigh }},
				{"after:" + date, func(e *Entry) bool { return dateOf(e) >= date }},
				{"before:" + date, func(e *Entry) bool { return dateOf(e) < date }},
				{"day:" + date, func(e *Entry) bool { return dateOf(e) == date }},
			}
			term, sign := terms[random.IntN(len(terms))], []string{" ", " -"}[random.IntN(2)]
			text += sign + term.text
			want = slices.DeleteFunc(want, func(e *Entry) bool { return term.fits(e) == (sign == " -") })
		}
		if size := 1 + random.IntN(30); random.IntN(4) == 0 {
			slices.SortFunc(want, func(a, b *Entry) int { return cmp.Compare(lotteryOf(a.Call.Key()), lotteryOf(b.Call.Key())) })
			want, text = want[:min(size, len(want))], fmt.Sprint(text, " sample:", size)
		}
		query, sort, offset := must(ParseQuery(text)), Sort(random.IntN(len(orders))), random.IntN(len(want)+2)
		slices.SortFunc(want, orders[sort])
		var keys, page []review.Key
		for _, e := range want {
			keys = append(keys, e.Call.Key())
		}
		for _, row := range must(l.Page(t.Context(), query, sort, offset, 7)) {
			page = append(page, row.Key)
		}
		what := fmt.Sprintf("%q in order %d from %d", text, sort, offset)
		equal(t, what, page, keys[min(offset, len(keys)):min(offset+7, len(keys))])
		equal(t, "count of "+what, must(l.Count(t.Context(), query)), len(keys))
		if !slices.Equal(must(l.Keys(t.Context(), query, sort)), keys) {
			t.Errorf("the keys of %s differ", what)
		}
	}
}

func TestAPrefixFindsEveryEndingHoweverManyThereAre(t *testing.T) {
	l := newLibrary(t)
	for i := range mostEndings + 3 {
		id := fmt.Sprint("c", i)
		check(l.Save(t.Context(), entry(id, saying(fmt.Sprintf("my order%s, not an orden or ordes", strings.Repeat("x", i))))))
		for _, query := range []string{"order*", `"my order"*`} {
			equal(t, query, must(l.Count(t.Context(), must(ParseQuery(query)))), i+1)
		}
		equal(t, "negated", must(l.Count(t.Context(), must(ParseQuery("-order*")))), 0)
	}
}
