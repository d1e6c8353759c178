package pipeline

import (
	"context"
	"fmt"
	"slices"

	"fourtrack/importers"
	"fourtrack/importers/remote"
	"fourtrack/review"
	"fourtrack/review/library"
)

// run is one use of the pipeline.
type run struct {
	*Pipeline
	opts Options
	// library is nil for a run that stores nothing.
	library *library.Library
	scratch *scratch
	tracker tracker
	// client is nil unless the run may use the network.
	client *remote.Client
	// unnamed has files read as if they were found in a folder, where a stray one is no error.
	unnamed bool
	// rename, if set, gives the name under which a file is shown and stored.
	rename func(string) string
}

func (p *Pipeline) newRun(lib *library.Library, opts Options) *run {
	return &run{Pipeline: p, opts: opts, library: lib, scratch: new(scratch), tracker: tracker{report: opts.Progress}}
}

func (r *run) close() {
	if r.client != nil {
		r.client.Close()
	}
	if r.scratch != &r.Pipeline.scratch {
		_ = r.scratch.remove() // What is left is swept up by a later run.
	}
}

// job is one call on its way through a run.
type job struct {
	library.Entry
	sources []importers.Source
	// fresh holds the hashes of the sources that this run brought.
	fresh map[string]bool
	// stored is set when the library had the call, changed when its sources differ from the stored ones, and current
	// when there is nothing to save.
	stored, changed, current bool
	// downloads are scratch folders that can go once the library has its copies.
	downloads []string
	// bundled is what the bundles in this run say about the call.
	bundled []bundled
	// dropped is set when nothing can be made of the call, and fatal when nothing can be made of the run.
	dropped          bool
	fatal            error
	failed, warnings []importers.Problem
	share            float64
}

// name is the file to show for the call.
func (j *job) name() string {
	if len(j.sources) > 0 {
		return j.sources[0].Name
	}
	return j.Call.Key().String()
}

func (j *job) fail(name string, err error) {
	j.failed = append(j.failed, importers.Problem{Path: name, Err: err})
}

func (j *job) warn(err error) {
	j.warnings = append(j.warnings, importers.Problem{Path: j.name(), Err: err})
}

func (j *job) drop(err error) {
	j.fail(j.name(), fmt.Errorf("call %s: %w", j.Call.ID, err))
	j.dropped = true
}

// step is one thing done to a call. Its error stops the run; what concerns only the call goes into the job.
type step func(context.Context, *job) error

// through returns work that takes a job through steps, and that survives a panic in any of them.
func (r *run) through(steps ...step) func(context.Context, *job) *job {
	return func(ctx context.Context, j *job) (done *job) {
		done = j
		defer r.tracker.advance(j, 1)
		defer func() {
			if cause := recover(); cause != nil {
				j.drop(bug(cause))
			}
		}()
		for _, step := range steps {
			if j.dropped {
				break
			}
			if j.fatal = step(ctx, j); j.fatal != nil {
				break
			}
		}
		return j
	}
}

func bug(cause any) error { return fmt.Errorf("it broke Fourtrack, which is a bug: %v", cause) }

// read takes each call of the paths through the steps and on to consume, and adds what went wrong to the summary.
func (r *run) read(ctx context.Context, paths []string, steps []step, summary *Summary, consume func(*job) error) error {
	var files importers.Summary
	produce := func(ctx context.Context, yield func(*job) error) error {
		options, err := r.readOptions(ctx)
		if err != nil {
			return err
		}
		bundles := bundleReader{}
		files, err = importers.Read(ctx, paths, options, func(found importers.Found) error {
			j := &job{Entry: library.Entry{Call: found.Call}}
			for _, source := range found.Sources {
				j.addSource(source)
			}
			bundles.inspect(j)
			for i := range j.sources {
				j.sources[i].Name = r.shown(j.sources[i].Name)
			}
			return yield(j)
		})
		return err
	}
	err := r.work(ctx, produce, steps, summary, consume)
	for _, problems := range [][]importers.Problem{files.Skipped, files.Failed, files.Warnings} {
		for i := range problems {
			problems[i].Path = r.shown(problems[i].Path)
		}
	}
	summary.Skipped = slices.Concat(summary.Skipped, files.Skipped)
	summary.Failed = slices.Concat(files.Failed, summary.Failed)
	summary.Warnings = slices.Concat(files.Warnings, summary.Warnings)
	return err
}

func (r *run) work(
	ctx context.Context, produce func(context.Context, func(*job) error) error,
	steps []step, summary *Summary, consume func(*job) error,
) error {
	return inOrder(ctx, produce, r.through(steps...), func(j *job) error {
		if summary.note(j); j.fatal != nil || j.dropped {
			return j.fatal
		}
		return consume(j)
	})
}

func (r *run) shown(name string) string {
	if r.rename == nil {
		return name
	}
	return r.rename(name)
}

func (r *run) readOptions(ctx context.Context) (importers.Options, error) {
	dir, err := r.scratch.folder()
	options := importers.Options{Scratch: dir, Answers: r.opts.Answers, Unnamed: r.unnamed, Passing: r.library == nil}
	options.Progress = func(p importers.Progress) {
		if p.TotalCalls > 0 {
			r.tracker.begin(Checking, p.TotalCalls)
			return
		}
		r.tracker.begin(Reading, p.TotalFiles)
		r.tracker.reach(p.Files)
	}
	if r.library != nil {
		options.Known = func(id string) (review.Key, bool) {
			key, err := r.library.Resolve(ctx, id)
			return key, err == nil
		}
	}
	return options, err
}
