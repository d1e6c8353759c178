package pipeline

import (
	"context"
	"errors"
	"slices"

	"fourtrack/review"
	"fourtrack/review/library"
)

// Recheck checks again every call whose analysis was made by another version, or under other settings or rules, worst
// first. Verdicts stay attached. It is safe to run in the background, and to cancel and start again. The summary
// counts these calls as unchanged, since they gain no source.
func (p *Pipeline) Recheck(ctx context.Context, lib *library.Library, opts Options) (Summary, error) {
	stale, err := lib.Stale(ctx, p.fingerprint)
	if err != nil {
		return Summary{}, err
	}
	r := p.newRun(lib, opts)
	defer r.close()
	return r.revise(ctx, stale)
}

// RecheckCalls checks these calls again, stale or not: after installing ffmpeg, say.
func (p *Pipeline) RecheckCalls(ctx context.Context, lib *library.Library, keys []review.Key, opts Options) (Summary, error) {
	r := p.newRun(lib, opts)
	defer r.close()
	return r.revise(ctx, keys, func(_ context.Context, j *job) error {
		j.Fingerprint = ""
		return nil
	})
}

// revise loads stored calls, takes them through the changes, and saves those that need it.
func (r *run) revise(ctx context.Context, keys []review.Key, changes ...step) (Summary, error) {
	if len(keys) == 0 {
		return Summary{}, nil
	}
	r.tracker.begin(Checking, len(keys))
	produce := func(_ context.Context, yield func(*job) error) error {
		for _, key := range keys {
			if err := yield(jobFor(key)); err != nil {
				return err
			}
		}
		return nil
	}
	batch := r.newBatch(ctx)
	steps := slices.Concat([]step{r.load}, changes, []step{r.bringUpToDate})
	err := batch.finish(r.work(ctx, produce, steps, &batch.summary, batch.add))
	return batch.summary, err
}

func jobFor(key review.Key) *job {
	return &job{Entry: library.Entry{Call: review.Call{Platform: key.Platform, ID: key.ID}}}
}

// load fills in a job that has only a key. It drops the job, as no failure, if the call has been removed meanwhile.
func (r *run) load(ctx context.Context, j *job) error {
	entry, err := r.library.Load(ctx, j.Call.Key())
	if err == nil {
		j.Entry, j.stored = *entry, true
		j.sources, err = storedSources(ctx, r.library, j.Call.Key())
	}
	if errors.Is(err, library.ErrNotFound) {
		j.dropped = true
		return nil
	}
	return err
}
