// Libgen fills a library with invented calls, for timing queries, signals and the window at scale.
//
//	go run ./cmd/libgen -calls 100000 /tmp/big.db
//
// The same number of calls always gives the same calls, at 400 a day up to the end of yesterday. Their findings and
// timings are drawn at random, not worked out by the checks. One call, "ten-minutes", has a recording.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"os"
	"os/signal"

	"fourtrack/review"
	"fourtrack/review/library"
	"fourtrack/review/pipeline"
)

func main() {
	calls := flag.Int("calls", 10_000, "how many calls to make")
	flag.Parse()
	if flag.NArg() != 1 || *calls < 1 {
		fmt.Fprintln(os.Stderr, "usage: libgen [-calls N] NEW-LIBRARY")
		os.Exit(2)
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	err := generate(ctx, flag.Arg(0), *calls, func(done int) { fmt.Fprintf(os.Stderr, "\r%d of %d calls", done, *calls) })
	stop()
	if fmt.Fprintln(os.Stderr); err != nil {
		fmt.Fprintln(os.Stderr, "libgen:", err)
		os.Exit(1)
	}
}

const batchSize = 500

func generate(ctx context.Context, path string, calls int, progress func(done int)) (err error) {
	if _, err := os.Stat(path); !errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("%s already exists, and invented calls must not mix with real ones", path)
	}
	lib, err := library.Open(path)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, lib.Close()) }()
	g := newGenerator(calls)
	for done := 0; done < calls-1; {
		var batch []*library.Entry
		for ; len(batch) < batchSize && done < calls-1; done++ {
			batch = append(batch, g.entry(done))
		}
		if err := errors.Join(save(ctx, lib, batch...), g.review(ctx, lib, batch)); err != nil {
			return err
		}
		progress(done)
	}
	long, err := g.longEntry(ctx, lib)
	if err != nil {
		return err
	}
	defer progress(calls)
	return save(ctx, lib, long)
}

// save gives each call itself as its source.
func save(ctx context.Context, lib *library.Library, entries ...*library.Entry) error {
	// With another fingerprint, the window would set about checking every call again.
	p, err := pipeline.New(pipeline.Config{})
	if err != nil {
		return err
	}
	for _, entry := range entries {
		entry.Fingerprint = p.Fingerprint()
		entry.Sources = []library.Source{{Hash: entry.Call.ID, Data: review.DataOf(entry.Call)}}
	}
	return lib.Save(ctx, entries...)
}

// review judges about a third of the flagged calls, and tags and holds a few.
func (g *generator) review(ctx context.Context, lib *library.Library, entries []*library.Entry) error {
	judged := map[review.Verdict][]review.Key{}
	var tagged []review.Key
	for _, entry := range entries {
		if len(entry.Analysis.Result.Findings) > 0 && g.chance(0.35) {
			verdict := skewed(g, review.Confirmed, review.Refuted, review.Plausible)
			judged[verdict] = append(judged[verdict], entry.Call.Key())
		}
		if g.chance(0.005) {
			tagged = append(tagged, entry.Call.Key())
		}
	}
	for verdict, keys := range judged {
		if _, _, err := lib.Judge(ctx, library.Ruling{Verdict: verdict, By: "libgen"}, keys...); err != nil {
			return err
		}
	}
	_, tagErr := lib.Tag(ctx, skewed(g, "follow up", "vendor", "training"), true, tagged...)
	_, holdErr := lib.Hold(ctx, true, tagged[:len(tagged)/2]...)
	return errors.Join(tagErr, holdErr)
}
