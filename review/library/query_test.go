package library

import (
	"math/rand/v2"
	"strings"
	"testing"
	"time"
	_ "time/tzdata" // For a zone that skips midnight.
)

func TestQueryErrorsSayWhatToDo(t *testing.T) {
	for query, want := range map[string]string{
		"agnet:x":            `"agnet:x": there is no such filter; did you mean "agent"?`,
		"https://example":    "put it in quotes",
		"is:unreviwed":       `did you mean "unreviewed"?`,
		"has:wings":          "has: takes handoff, audio",
		"severity:bad+":      "is not a severity",
		`hello "there`:       "quotation is not closed",
		"agent: front":       "a value must follow at once",
		"tag:a,":             "a value must follow at once",
		"after:12/04/2026":   "such as 2026-04-12",
		"before:2026-02-30":  "such as 2026-04-12",
		"day:14:30":          "give a day",
		"phone:12":           "last four digits",
		"sample:0":           "as in sample:20",
		"-sample:3":          "cannot be negated",
		"sample:3 sample:4":  "only one sample",
		"refund - cancelled": "no letter or digit",
		`""`:                 "no letter or digit",

		strings.Repeat("a ", 101): "at most 100 parts",
	} {
		if _, err := ParseQuery(query); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.30s: got %v, want %s", query, err, want)
		}
	}
}

func TestDatesAndTimes(t *testing.T) {
	zone := must(time.LoadLocation("America/Santiago"))
	now := time.Date(2026, 9, 7, 15, 0, 0, 0, zone)
	for text, want := range map[string]string{
		"today": "2026-09-07T00:00:00-03:00", "Yesterday": "2026-09-06T01:00:00-03:00", "9:05": "2026-09-07T09:05:00-03:00",
		"12h": "2026-09-07T03:00:00-03:00", "1w": "2026-08-31T14:00:00-04:00", "2026-04": "2026-04-01T00:00:00-03:00",
		"2026-06-01T12:00Z": "2026-06-01T08:00:00-04:00", "2026-06-01T12:00:30+05:30": "2026-06-01T02:30:30-04:00",
	} {
		from := must(parseQuery("after:"+text, now)).periods[0].from
		equal(t, text, time.Unix(from, 0).In(zone).Format(time.RFC3339), want)
	}
}

func TestTermQuotesAnyValue(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	alphabet := []rune("ab-:\"\\,* \t\u00a0é'(")
	for range 2000 {
		text := ""
		for range random.IntN(7) {
			text += string(alphabet[random.IntN(len(alphabet))])
		}
		terms := []string{Term("tag", text), Term("", text+"x")}
		query, err := ParseQuery(strings.Join(terms, " "))
		if err != nil {
			t.Fatalf("%q: %v", terms, err)
		}
		equal(t, "terms", query.Terms(), terms)
		if got := query.filters[0].values; len(got) != 1 || got[0] != (value{text: factValue(text)}) || query.phrases[0].negated {
			t.Errorf("%q was read as %+v", terms, query)
		}
	}
}

// FuzzQuery checks that whatever parses also runs.
func FuzzQuery(f *testing.F) {
	for _, seed := range []string{`a -"b c"* tag:x,"y\"" after:7d`, "-day:2026-04,today sample:3", "phone:+1(0)2345678 NEAR(a b) ^c", "severity:low+ 预约*"} {
		f.Add(seed)
	}
	l := newLibrary(f, entry("a", saying("a b c")))
	f.Fuzz(func(t *testing.T, text string) {
		query, err := ParseQuery(text)
		if err != nil {
			return
		}
		rows, err := l.Page(t.Context(), query, Sort(len(text)%4), 0, 5)
		if err != nil {
			t.Fatal(err)
		}
		again := must(ParseQuery(strings.Join(query.Terms(), " ")))
		equal(t, "count", must(l.Count(t.Context(), again)), len(rows))
	})
}
