package main

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/dustin/go-humanize"

	"fourtrack/importers"
	"fourtrack/importers/remote"
	"fourtrack/review/pipeline"
)

// A folder can hold thousands of stray files, and the failures must not scroll away behind them.
const mostRemarks = 20

// reportInputs says what was skipped, doubtful or unreadable, and returns errInputs if anything failed.
func (a *app) reportInputs(summary pipeline.Summary) error {
	a.remark("skipped", summary.Skipped)
	a.remark("warning:", summary.Warnings)
	private := false
	for _, problem := range summary.Failed {
		a.warn("%v", problem)
		private = private || errors.Is(problem, remote.ErrPrivateAddress)
	}
	if private {
		a.warn("if you trust these exports, --allow-private lets their links reach your own network")
	}
	if len(summary.Failed) > 0 {
		return errInputs
	}
	return nil
}

// requireCalls is reportInputs for a command that means nothing without a call: a CI job that was pointed at an
// empty folder must not pass.
func (a *app) requireCalls(summary pipeline.Summary) error {
	if err := a.reportInputs(summary); err != nil || len(summary.Calls) > 0 {
		return err
	}
	return errors.New("no calls were found")
}

func (a *app) remark(label string, problems []importers.Problem) {
	for _, problem := range problems[:min(len(problems), mostRemarks)] {
		a.warn("%s %v", label, problem)
	}
	if more := len(problems) - mostRemarks; more > 0 {
		a.warn("%s %s more", label, humanize.Comma(int64(more)))
	}
}

// reportImport ends a command that adds to the library. What was stored is reported even if the run then failed.
func (a *app) reportImport(format string, summary pipeline.Summary, failure error) error {
	inputs := a.reportInputs(summary)
	if failure != nil && len(summary.Calls) == 0 {
		return failure
	}
	if format == "json" {
		return cmp.Or(failure, writeJSONLine(a.out, importReportOf(summary)), inputs)
	}
	text := fmt.Sprintf("%s added, %s updated, %s unchanged", count(summary.Added, "call"),
		humanize.Comma(int64(summary.Updated)), humanize.Comma(int64(summary.Unchanged)))
	if n := len(summary.Skipped); n > 0 {
		text += fmt.Sprintf("; %s skipped", count(n, "file"))
	}
	if n := len(summary.Failed); n > 0 {
		text += fmt.Sprintf("; %s failed", count(n, "input"))
	}
	return cmp.Or(failure, a.say("%s.", text), inputs)
}

type importReport struct {
	Added     int            `json:"added"`
	Updated   int            `json:"updated"`
	Unchanged int            `json:"unchanged"`
	Skipped   []inputProblem `json:"skipped"`
	Failed    []inputProblem `json:"failed"`
	Warnings  []inputProblem `json:"warnings"`
}

type inputProblem struct {
	Path   string `json:"path"`
	Reason string `json:"reason"`
}

func importReportOf(s pipeline.Summary) importReport {
	plain := func(problems []importers.Problem) []inputProblem {
		out := make([]inputProblem, len(problems))
		for i, problem := range problems {
			out[i] = inputProblem{problem.Path, problem.Err.Error()}
		}
		return out
	}
	return importReport{s.Added, s.Updated, s.Unchanged, plain(s.Skipped), plain(s.Failed), plain(s.Warnings)}
}
