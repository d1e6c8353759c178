package pipeline

import (
	"cmp"
	"context"
	"time"

	"fourtrack/review"
	"fourtrack/review/library"
)

// Each transaction waits for the disk, so calls are saved together. These limits keep a batch small in memory, brief
// for another process that wants to write, and soon visible in the window.
const (
	batchCalls = 200
	batchBytes = 4 << 20
	batchWait  = time.Second
)

// batch saves a run's calls, and counts them once they are safe.
type batch struct {
	*run
	// ctx is never cancelled: calls that were finished before Ctrl+C are still saved.
	ctx     context.Context
	summary Summary
	jobs    []*job
	bytes   int
	begun   time.Time
}

func (r *run) newBatch(ctx context.Context) *batch {
	return &batch{run: r, ctx: context.WithoutCancel(ctx), begun: time.Now()}
}

func (b *batch) add(j *job) error {
	b.jobs = append(b.jobs, j)
	for _, source := range j.sources {
		b.bytes += len(source.Data)
	}
	for _, profile := range j.Profiles {
		if profile != nil {
			b.bytes += 3 * profile.Info.Channels * len(profile.Levels(0))
		}
	}
	if len(b.jobs) < batchCalls && b.bytes < batchBytes && time.Since(b.begun) < batchWait {
		return nil
	}
	return b.save()
}

// finish saves what is left. It returns the error that ended the run, or else its own.
func (b *batch) finish(err error) error { return cmp.Or(err, b.save()) }

func (b *batch) save() error {
	jobs := b.jobs
	b.jobs, b.bytes = nil, 0
	defer func() { b.begun = time.Now() }()
	var entries []*library.Entry
	var saved []review.Key
	for _, j := range jobs {
		if j.changed {
			var err error
			if j.Sources, err = packSources(j.sources); err != nil {
				return err
			}
		}
		if !j.current {
			entries, saved = append(entries, &j.Entry), append(saved, j.Call.Key())
		}
	}
	if len(entries) > 0 {
		if err := b.library.Save(b.ctx, entries...); err != nil {
			return err
		}
	}
	for _, j := range jobs {
		if err := adoptVerdicts(b.ctx, b.library, j); err != nil {
			return err
		}
		b.count(j)
	}
	if b.opts.Saved != nil && len(saved) > 0 {
		b.opts.Saved(saved)
	}
	return nil
}

func (b *batch) count(j *job) {
	b.summary.Calls = append(b.summary.Calls, j.Call.Key())
	switch {
	case !j.stored:
		b.summary.Added++
	case j.changed:
		b.summary.Updated++
	default:
		b.summary.Unchanged++
	}
}
