package library

import (
	"bytes"
	"database/sql"
	"errors"
	"fmt"
	"io"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"testing/iotest"

	"golang.org/x/sync/errgroup"

	"fourtrack/review"
)

func assertExplained(t *testing.T, err, want error, path string) {
	t.Helper()
	if !errors.Is(err, want) || strings.Count(err.Error(), "library "+path+":") != 1 || !strings.HasSuffix(err.Error(), advice[want]) {
		t.Errorf("got %v, want %v with the path and advice", err, want)
	}
}

func runSQL(path, script string) {
	db := must(connection(path, url.Values{}))
	must(db.Exec(script))
	check(db.Close())
}

func TestAFileThatIsRefusedIsLeftAsItWas(t *testing.T) {
	overwrite := func(from, to int) func(string) {
		return func(path string) {
			data := must(os.ReadFile(path))
			copy(data[from:], bytes.Repeat([]byte{0xa5}, to-from))
			check(os.WriteFile(path, data, fileMode))
		}
	}
	replace := func(create func(path string)) func(string) {
		return func(path string) {
			check(errors.Join(os.Remove(path), os.RemoveAll(path+".files")))
			create(path)
		}
	}
	for name, c := range map[string]struct {
		spoil func(path string)
		want  error
	}{
		"text":             {replace(func(path string) { check(os.WriteFile(path, []byte(`{"id": "an export"}`), fileMode)) }), ErrNotLibrary},
		"another database": {replace(func(path string) { runSQL(path, `CREATE TABLE calls (x)`) }), ErrNotLibrary},
		"newer":            {func(path string) { runSQL(path, `PRAGMA user_version = 99`) }, ErrNewer},
		"cut short":        {func(path string) { check(os.Truncate(path, 6000)) }, ErrDamaged},
		"no header":        {overwrite(0, 100), ErrDamaged},
		"bad pages":        {overwrite(4096, 20*4096), ErrDamaged},
	} {
		t.Run(name, func(t *testing.T) {
			l := newLibrary(t, entry("a"))
			check(l.Close())
			c.spoil(l.Path())
			before := must(os.ReadFile(l.Path()))
			spoilt, err := Open(l.Path())
			if err == nil {
				_, err = spoilt.Load(t.Context(), key("a"))
				check(spoilt.Close())
			}
			assertExplained(t, err, c.want, l.Path())
			equal(t, "unchanged", bytes.Equal(must(os.ReadFile(l.Path())), before), true)
		})
	}
	folder := t.TempDir()
	_, err := Open(folder)
	assertExplained(t, err, ErrNotLibrary, folder)
}

func TestADamagedCallIsReportedAndCanBeRemoved(t *testing.T) {
	l, ctx := newLibrary(t, entry("a"), entry("b")), t.Context()
	runSQL(l.Path(), `UPDATE contents SET data = x'ffff' WHERE call = 1; UPDATE measures SET data = substr(data, 1, 9) WHERE call = 1`)
	_, err := l.Load(ctx, key("a"))
	assertExplained(t, err, ErrDamaged, l.Path())
	assertExplained(t, l.Measure(ctx, Query{}, func(*Measures) {}), ErrDamaged, l.Path())
	must(l.Remove(ctx, key("a")))
	check(l.Measure(ctx, Query{}, func(*Measures) {}))
	assertSound(t, l)
}

func TestAFullDiskLosesNothing(t *testing.T) {
	l, ctx := newLibrary(t, twoFindings("a")), t.Context()
	judge(t, l, "a", Ruling{Verdict: review.Confirmed})
	must(l.writer.Exec(`PRAGMA max_page_count = 1`)) // The file cannot grow.
	var batch []*Entry
	for i := range 100 {
		batch = append(batch, entry(fmt.Sprint(i), saying("hello")))
	}
	assertExplained(t, l.Save(ctx, batch...), ErrDiskFull, l.Path())
	equal(t, "calls", find(t, l, "verdict:confirmed,refuted"), []string{"a"})

	_, err := l.copyIn(io.MultiReader(strings.NewReader("half"), iotest.ErrReader(syscall.ENOSPC)), ".wav")
	assertExplained(t, l.explain(err), ErrDiskFull, l.Path())
	equal(t, "partial copies", len(must(os.ReadDir(l.arrivalFolder()))), 0)

	must(l.writer.Exec(`PRAGMA max_page_count = 100000`))
	check(l.Save(ctx, batch...))
	assertSound(t, l)
}

func TestTwoUsersOfOneLibrary(t *testing.T) {
	path, ctx := filepath.Join(t.TempDir(), "calls.db"), t.Context()
	var users errgroup.Group
	for user := range 3 {
		users.Go(func() error {
			l, err := Open(path) // They race to create it, too.
			if err != nil {
				return err
			}
			defer l.Close()
			for i := range 8 {
				id := fmt.Sprint(user, "-", i)
				saveErr := l.Save(ctx, twoFindings("shared"), twoFindings(id))
				_, _, judgeErr := l.Judge(ctx, Ruling{Verdict: review.Plausible, Finding: "f1"}, key("shared"), key(id))
				_, pageErr := l.Page(ctx, Query{}, Newest, 0, 5)
				if err := errors.Join(saveErr, judgeErr, pageErr); err != nil {
					return err
				}
			}
			_, err = l.Remove(ctx, key(fmt.Sprint(user, "-0")))
			return err
		})
	}
	if err := users.Wait(); err != nil {
		t.Fatal(err)
	}
	window, command := openAt(t, path), openAt(t, path)
	equal(t, "judged calls", len(find(t, window, "verdict:plausible")), 1+3*7)
	equal(t, "verdicts on the shared call", len(must(window.Load(ctx, key("shared"))).Review.History), 3*8)
	assertSound(t, window)

	check(window.Save(ctx, entry("own")))
	equal(t, "changed by itself", must(window.Changed(ctx)), false)
	check(command.Save(ctx, entry("theirs")))
	equal(t, "changed by another, and since", []bool{must(window.Changed(ctx)), must(window.Changed(ctx))}, []bool{true, false})
}

func tablesOf(db *sql.DB) string {
	var names string
	check(db.QueryRow(`SELECT group_concat(name, ' ') FROM sqlite_schema WHERE type = 'table'`).Scan(&names))
	return names
}

func TestAMigrationBacksUpFirstAndIsAllOrNothing(t *testing.T) {
	l := newLibrary(t, entry("a"))
	check(l.Close())
	steps := append(migrations(), `CREATE TABLE added (x); DELETE FROM calls`)
	if _, err := open(l.Path(), slices.Concat(steps, []string{`NOT SQL`})); err == nil || !strings.Contains(err.Error(), "updating to format") {
		t.Fatalf("a broken migration gave %v", err)
	}
	l = openAt(t, l.Path())
	equal(t, "half a migration", strings.Contains(tablesOf(l.writer), "added"), false)
	check(l.Close())

	l = must(open(l.Path(), steps))
	defer l.Close()
	equal(t, "migrated", strings.Contains(tablesOf(l.writer), "added"), true)
	equal(t, "backups counted", must(l.Usage(t.Context())).Backups > 0, true)
	backup := openAt(t, filepath.Join(l.backupFolder(), fmt.Sprintf("format-%d.db", len(migrations()))))
	equal(t, "in the backup", must(backup.Load(t.Context(), key("a"))).Call.ID, "a")
	var mode string
	check(backup.writer.QueryRow(`PRAGMA journal_mode`).Scan(&mode))
	equal(t, "a restored backup's journal", mode, "wal")
}
