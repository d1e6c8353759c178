package main

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"fourtrack/review"
	"fourtrack/review/library"
	"fourtrack/review/signals"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// atEachSize runs a benchmark on libraries of 10,000 and 100,000 calls. Making them takes minutes, so they stay in
// the folder that FOURTRACK_BENCH names, or else in the user's cache.
func atEachSize(b *testing.B, run func(b *testing.B, lib *library.Library)) {
	folder := cmp.Or(os.Getenv("FOURTRACK_BENCH"), filepath.Join(must(os.UserCacheDir()), "fourtrack-bench"))
	for _, calls := range []int{10_000, 100_000} {
		b.Run(fmt.Sprint(calls), func(b *testing.B) {
			path := filepath.Join(folder, fmt.Sprintf("%d.db", calls))
			if _, err := os.Stat(path); errors.Is(err, os.ErrNotExist) {
				if err := generate(b.Context(), path, calls, func(int) {}); err != nil {
					b.Fatal(err)
				}
			}
			lib := must(library.Open(path))
			defer lib.Close()
			if got := must(lib.Count(b.Context(), library.Query{})); got != calls {
				b.Fatalf("%s has %d calls: delete it and run again", path, got)
			}
			run(b, lib)
		})
	}
}

const pageSize = 50

var searches = []struct {
	name, query string
	sort        library.Sort
}{
	{"all", "", library.Worst},
	{"newest", "", library.Newest},
	{"oldest", "", library.Oldest},
	{"longest", "", library.Longest},
	{"unreviewed", "is:unreviewed", library.Worst},
	{"filters", "agent:billing platform:vapi severity:high+ -verdict:refuted", library.Worst},
	{"negation", "-is:flagged -has:handoff", library.Worst},
	{"dates", "after:14d before:7d tool:book_visit", library.Newest},
	{"phone", `phone:"(202) 555-0100"`, library.Worst},
	{"id", "id:" + longCallID, library.Worst},
	{"sample", "sample:20", library.Worst},
	{"common-word", "the", library.Worst},
	{"common-word-newest", "the", library.Newest},
	{"common-word-oldest", "the", library.Oldest},
	{"common-word-longest", "the", library.Longest},
	{"common-word-sample", "the sample:20", library.Worst},
	{"rare-word", "wickyor", library.Worst},
	{"phrase", `"speak to a person"`, library.Worst},
	{"word-and-filter", "refund check:leaked-markup", library.Worst},
	{"prefix", "appoint*", library.Worst},
	{"prefix-newest", "appoint*", library.Newest},
	{"prefix-of-one-letter", "t*", library.Worst},
	// The hardest: parts that nearly every call has and no call has together, so the whole index must be read.
	{"no-match-phrase", `"you the"`, library.Worst},
	{"no-match-filters", "is:clean is:flagged", library.Worst},
}

func BenchmarkFirstPage(b *testing.B) {
	for _, search := range searches {
		b.Run(search.name, func(b *testing.B) {
			atEachSize(b, func(b *testing.B, lib *library.Library) {
				rows := 0
				for b.Loop() {
					rows = len(must(lib.Page(b.Context(), must(library.ParseQuery(search.query)), search.sort, 0, pageSize)))
				}
				b.ReportMetric(float64(rows), "rows")
			})
		})
	}
}

func BenchmarkCountOfACommonWord(b *testing.B) {
	atEachSize(b, func(b *testing.B, lib *library.Library) {
		for b.Loop() {
			must(lib.Count(b.Context(), must(library.ParseQuery("the"))))
		}
	})
}

// BenchmarkStart does what the window needs of a library before it can be used.
func BenchmarkStart(b *testing.B) {
	atEachSize(b, func(b *testing.B, other *library.Library) {
		for b.Loop() {
			lib := must(library.Open(other.Path()))
			must(lib.Page(b.Context(), library.Query{}, library.Worst, 0, pageSize))
			must(lib.Count(b.Context(), library.Query{}))
			for _, field := range []string{"is", "agent", "version", "platform", "check", "tag"} {
				must(lib.Facets(b.Context(), field))
			}
			lib.Close()
		}
	})
}

func BenchmarkLoadTenMinuteCall(b *testing.B) {
	atEachSize(b, func(b *testing.B, lib *library.Library) {
		key := must(lib.Resolve(b.Context(), longCallID))
		for b.Loop() {
			must(lib.Load(b.Context(), key))
		}
	})
}

func BenchmarkVerdict(b *testing.B) {
	atEachSize(b, func(b *testing.B, lib *library.Library) {
		rows := must(lib.Page(b.Context(), must(library.ParseQuery("is:reviewed")), library.Worst, 0, 1000))
		for i := 0; b.Loop(); i++ {
			key, verdict := rows[i%len(rows)].Key, review.Confirmed
			if must(lib.Row(b.Context(), key)).Verdict == verdict {
				verdict = review.Refuted
			}
			if _, _, err := lib.Judge(b.Context(), library.Ruling{Verdict: verdict}, key); err != nil {
				b.Fatal(err)
			}
		}
	})
}

func BenchmarkSignals(b *testing.B) {
	for name, query := range map[string]string{"all": "", "filtered": "-tag:training"} {
		b.Run(name, func(b *testing.B) {
			atEachSize(b, func(b *testing.B, lib *library.Library) {
				for b.Loop() {
					must(signals.Compute(b.Context(), lib, must(library.ParseQuery(query))))
				}
			})
		})
	}
}

// BenchmarkRemove erases one call, which it first adds so that the library keeps its size.
func BenchmarkRemove(b *testing.B) {
	atEachSize(b, func(b *testing.B, lib *library.Library) {
		for b.Loop() {
			entry := newGenerator(1).entry(0)
			entry.Call.ID = "to-remove"
			if err := save(b.Context(), lib, entry); err != nil {
				b.Fatal(err)
			}
			must(lib.Remove(b.Context(), entry.Call.Key()))
		}
	})
}
