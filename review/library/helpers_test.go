package library

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"fourtrack/review"
)

var monday = time.Date(2026, 4, 6, 9, 0, 0, 0, time.Local)

// must unwraps a result that the test is not about.
func must[T any](value T, err error) T {
	check(err)
	return value
}

func check(err error) {
	if err != nil {
		panic(err)
	}
}

func equal[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got, cmpopts.EquateEmpty()); diff != "" {
		t.Errorf("%s (-want +got):\n%s", what, diff)
	}
}

func openAt(t testing.TB, path string) *Library {
	t.Helper()
	l, err := Open(path)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { l.Close() })
	return l
}

func newLibrary(t testing.TB, entries ...*Entry) *Library {
	t.Helper()
	l := openAt(t, filepath.Join(t.TempDir(), "a #1 library?", "calls.db"))
	check(l.Save(t.Context(), entries...))
	return l
}

func key(id string) review.Key { return review.Key{Platform: "acme", ID: id} }

// entry returns a clean call, with the changes applied.
func entry(id string, changes ...func(*Entry)) *Entry {
	e := &Entry{
		Call:        review.Call{Format: review.CallFormat, ID: id, Platform: "acme", StartedAt: monday},
		Analysis:    review.Analysis{Result: review.Result{Passed: []string{"leaked-markup"}}},
		Fingerprint: "first",
		Sources:     []Source{{Hash: "source of " + id, Data: []byte("the export of " + id)}},
	}
	for _, change := range changes {
		change(e)
	}
	return e
}

func saying(turns ...string) func(*Entry) {
	return func(e *Entry) {
		for _, text := range turns {
			e.Call.Turns = append(e.Call.Turns, review.Turn{Speaker: review.RoleAgent, Text: text})
		}
	}
}

// flagged adds a finding whose id is f1 if it is the first, and so on.
func flagged(check string, severity review.Severity) func(*Entry) {
	return func(e *Entry) {
		result := &e.Analysis.Result
		id := fmt.Sprintf("f%d", len(result.Findings)+1)
		result.Findings = append(result.Findings, review.Finding{ID: id, Check: check, Title: "Title of " + check, Severity: severity})
	}
}

func unchecked(e *Entry) {
	e.Analysis.Result.Skipped = []review.Skip{{Check: "stalled-audio", Reason: "there is no recording"}}
}

func started(at time.Time) func(*Entry) { return func(e *Entry) { e.Call.StartedAt = at } }

func recorded(path string) func(*Entry) {
	return func(e *Entry) { e.Call.Audio = append(e.Call.Audio, review.Recording{Path: path}) }
}

func writeFile(t testing.TB, name, content string) string {
	path := filepath.Join(t.TempDir(), name)
	check(os.WriteFile(path, []byte(content), 0o600))
	return path
}

// find returns the ids of the calls that fit a query, worst first.
func find(t *testing.T, l *Library, text string) (ids []string) {
	t.Helper()
	query := must(ParseQuery(text))
	for _, row := range must(l.Page(t.Context(), query, Worst, 0, 0)) {
		ids = append(ids, row.Key.ID)
	}
	equal(t, "count of "+text, must(l.Count(t.Context(), query)), len(ids))
	return ids
}

func judge(t testing.TB, l *Library, id string, ruling Ruling) Action {
	action, _, err := l.Judge(t.Context(), ruling, key(id))
	check(err)
	return action
}

func findingsOf(t testing.TB, l *Library, id string) []review.Finding {
	return must(l.Load(t.Context(), key(id))).Analysis.Result.Findings
}

// assertSound checks the file, and that every call is whole: stored, indexed and counted.
func assertSound(t *testing.T, l *Library) {
	t.Helper()
	check(l.write(t.Context(), func(tx *tx) error {
		equal(t, "integrity", must(column[string](tx, `PRAGMA integrity_check`)), []string{"ok"})
		calls := must(column[int](tx, `SELECT count(*) FROM calls`))
		for _, query := range []string{
			`SELECT count(*) FROM contents`, `SELECT count(*) FROM measures`, `SELECT count(DISTINCT call) FROM sources`,
			`SELECT count(*) FROM search`, `SELECT count(*) FROM calls JOIN search ON search.rowid = place`,
			`SELECT coalesce(sum(calls), 0) FROM facts WHERE field = 'platform'`,
		} {
			equal(t, query, must(column[int](tx, query)), calls)
		}
		return nil
	}))
}
