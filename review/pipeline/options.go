package pipeline

import (
	"fourtrack/importers"
	"fourtrack/importers/remote"
	"fourtrack/review"
)

// Options adjust a run. The zero value is ready to use. A method ignores those that do not concern it.
type Options struct {
	// Answers settle what a file leaves ambiguous.
	Answers importers.Answers
	// Link refers to recordings where they are, instead of copying them into the library. One that came out of a
	// zip, an export or a download has no place of its own, and is copied all the same.
	Link bool
	// Download fetches the recordings that exports only point at.
	Download bool
	// Remote says where downloads and pulls may go.
	Remote remote.Options
	// Progress is called as the work goes on, from any goroutine but never from two at once.
	Progress func(Progress)
	// Saved is told of each batch of calls once it is safely in the library.
	Saved func([]review.Key)
}

// Summary is the account of a run.
type Summary struct {
	// Calls lists the calls that were dealt with, in order.
	Calls []review.Key
	// Added, Updated and Unchanged divide Calls by what happened in the library.
	Added, Updated, Unchanged int
	// Skipped are files that are no export. Failed are inputs that could not be read, fetched or checked; an
	// *importers.Question among their errors can be answered. Warnings are about calls that were read.
	Skipped, Failed, Warnings []importers.Problem
}

func (s *Summary) note(j *job) {
	s.Failed = append(s.Failed, j.failed...)
	s.Warnings = append(s.Warnings, j.warnings...)
}

func (s *Summary) add(other Summary) {
	s.Calls = append(s.Calls, other.Calls...)
	s.Added, s.Updated, s.Unchanged = s.Added+other.Added, s.Updated+other.Updated, s.Unchanged+other.Unchanged
	s.Skipped = append(s.Skipped, other.Skipped...)
	s.Failed = append(s.Failed, other.Failed...)
	s.Warnings = append(s.Warnings, other.Warnings...)
}
