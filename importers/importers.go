// Package importers recognises the exports of voice platforms and joins the files of one call.
//
// Reading takes two passes. The first cuts every file into sources, each one call's share of one file, and notes which
// belong together. The second builds each call from its sources and hands it on. Only the index of the first pass has
// to fit in memory, so a list of any length can be read.
package importers

import (
	"context"
	"errors"
	"fmt"

	"fourtrack/importers/internal/export"
	"fourtrack/review"
)

type (
	// Answers settle what a file leaves ambiguous: Columns, Speakers and DateOrder. Settle records the answer to a
	// Question.
	Answers = export.Answers
	// Question is the error for a file that can be read in more than one way. It has the doubt as Text, its Choices,
	// and the Flag that gives each. Find it in a Problem with errors.As on a *Question.
	Question = export.Question
)

// Options adjust Read. The zero value is ready to use.
type Options struct {
	// Scratch is a folder for unzipped and embedded recordings, which the caller removes when done with them.
	// Without one, such recordings last only until Read returns.
	Scratch string
	Answers Answers
	// Unnamed reads the paths as if they had been found in a folder, where a stray file is skipped and no error.
	Unnamed bool
	// Passing says that the sources will not be stored. A recording whose bytes decide nothing is then known by its
	// path, since hashing a WAV file takes longer than profiling it.
	Passing bool
	// Known looks a call id up among the calls of earlier imports, so that a recording named after one can join it.
	Known func(id string) (review.Key, bool)
	// Progress is called as the work goes on, by one goroutine at a time.
	Progress func(Progress)
}

// Progress says how far Read has come. TotalCalls is 0 until every file has been looked at.
type Progress struct {
	Files, TotalFiles int
	Calls, TotalCalls int
}

// Found is one call and all that it was built from. The paths in Call.Audio are absolute.
type Found struct {
	Call review.Call
	// Sources are in order of precedence, so the first one's Name is the file to show for the call.
	Sources []Source
}

// Summary is the account of one Read.
type Summary struct {
	Files, Calls int
	// Skipped are files in a folder or zip that are no export. Failed are files, or calls in them, that could not be
	// read. Warnings are about calls that were read, such as a recording that is missing.
	Skipped, Failed, Warnings []Problem
}

// Problem is what was wrong with one file.
type Problem struct {
	Path string
	Err  error
}

func (p Problem) Error() string { return p.Path + ": " + p.Err.Error() }

// Unwrap returns the cause.
func (p Problem) Unwrap() error { return p.Err }

// Read finds the calls in files, folders and zips, and passes each to emit in the order found, on the calling
// goroutine. A file that cannot be read is listed in the summary and stops nothing. The error is emit's, the
// context's, or a failure to use the scratch folder.
func Read(ctx context.Context, paths []string, opts Options, emit func(Found) error) (summary Summary, err error) {
	run := &reading{opts: opts, scratch: &scratch{parent: opts.Scratch}, shelf: newShelf(), warned: map[string]int{}, said: map[[2]string]bool{}}
	run.store = &store{scratch: run.scratch}
	defer func() { err = errors.Join(err, run.store.close(), run.scratch.close()) }()

	files := run.list(ctx, paths)
	if err := run.scan(ctx, files); err != nil {
		return run.summary, err
	}
	err = run.deliver(ctx, files, emit)
	return run.summary, err
}

// reading is the state of one Read.
type reading struct {
	opts     Options
	scratch  *scratch
	store    *store
	shelf    *shelf
	summary  Summary
	progress Progress
	// warned counts the warnings of each file's calls, and said holds them.
	warned map[string]int
	said   map[[2]string]bool
}

func (r *reading) report() {
	if r.opts.Progress != nil {
		r.opts.Progress(r.progress)
	}
}

func (r *reading) fail(path string, err error) {
	r.summary.Failed = append(r.summary.Failed, Problem{path, err})
}

func (r *reading) skip(path string, err error) {
	r.summary.Skipped = append(r.summary.Skipped, Problem{path, err})
}

func (r *reading) warn(path, format string, args ...any) {
	r.summary.Warnings = append(r.summary.Warnings, Problem{path, fmt.Errorf(format, args...)})
}

// warnOnce keeps the calls of one long list from saying the same thing a thousand times.
func (r *reading) warnOnce(path, warning string) {
	if r.said[[2]string{path, warning}] {
		return
	}
	switch r.warned[path]++; {
	case r.warned[path] <= maxErrorsPerFile:
		r.said[[2]string{path, warning}] = true
		r.warn(path, "%s", warning)
	case r.warned[path] == maxErrorsPerFile+1:
		r.warn(path, "there are more warnings about its calls, which are not listed")
	}
}
