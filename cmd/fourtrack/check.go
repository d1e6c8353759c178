package main

import (
	"io"
	"slices"
	"strconv"

	"github.com/spf13/cobra"

	"fourtrack/review"
	"fourtrack/review/pipeline"
)

func init() { register(newCheckCommand) }

func newCheckCommand(app *app) *cobra.Command {
	cmd := &cobra.Command{
		Use:     "check PATH...",
		GroupID: groupCheck,
		Short:   "Check exports, and store nothing",
		Long: `Check every call in the given files, folders and zips, and print the findings. The library is not used.

The exit status is 1 if a finding is at or above --fail-on, and 2 if an input could not be read.`,
		Example: `  fourtrack check call.json
  fourtrack check exports/ --format json | jq .findings
  fourtrack check exports/ --rules handoffs.yaml --fail-on high --format junit > report.xml`,
		Args: cobra.MinimumNArgs(1),
	}
	format := formatFlag(cmd, "text", "json", "csv", "junit")
	failOn := choiceFlag(cmd, "fail-on", "medium", "the lowest severity that gives exit status 1",
		"low", "medium", "high", "critical", "never")
	app.addCheckFlags(cmd)
	app.addReadFlags(cmd)
	app.addDownloadFlags(cmd)

	cmd.RunE = func(cmd *cobra.Command, paths []string) error {
		threshold, err := review.ParseSeverity(*failOn)
		if err != nil {
			threshold = review.SeverityCritical + 1 // The flag allows only "never" to get here.
		}
		p, err := app.openChecker()
		if err != nil {
			return err
		}
		results, failed := newResults(*format, app.out, threshold), false
		summary, err := p.Check(cmd.Context(), paths, app.options(), func(c *pipeline.Case) error {
			failed = failed || slices.ContainsFunc(c.Analysis.Result.Findings, func(f review.Finding) bool { return fails(f, threshold) })
			app.makeRoom()
			return results.call(c)
		})
		app.bar.hide()
		if err != nil {
			return err
		}
		if err := results.finish(summary); err != nil {
			return err
		}
		if err := app.requireCalls(summary); err != nil || !failed {
			return err
		}
		return errFindings
	}
	return cmd
}

func fails(finding review.Finding, threshold review.Severity) bool {
	return finding.Severity >= threshold
}

// results prints the outcome of each call in one format.
type results interface {
	call(*pipeline.Case) error
	finish(pipeline.Summary) error
}

func newResults(format string, out io.Writer, failOn review.Severity) results {
	switch format {
	case "json":
		return jsonResults{out}
	case "csv":
		return &csvResults{rows: newCSV(out)}
	case "junit":
		return &junitResults{out: out, failOn: failOn}
	default:
		return &textResults{out: out, style: styleFor(out)}
	}
}

type jsonResults struct{ out io.Writer }

func (j jsonResults) call(c *pipeline.Case) error   { return writeJSONLine(j.out, c.Analysis.Result) }
func (j jsonResults) finish(pipeline.Summary) error { return nil }

// csvResults writes a row for each finding, and one for a call that has none.
type csvResults struct {
	rows  *csvWriter
	begun bool
}

func (r *csvResults) call(c *pipeline.Case) error {
	if err := r.begin(); err != nil {
		return err
	}
	result := &c.Analysis.Result
	row := func(finding ...string) error {
		return r.rows.row(slices.Concat([]string{result.Call, result.Platform, result.Source}, finding, []string{uncheckedCell(result)})...)
	}
	if len(result.Findings) == 0 {
		return row(make([]string, len(findingColumns))...)
	}
	for _, f := range result.Findings {
		err := row(f.ID, f.Check, f.Rule, f.Severity.String(), secondsCell(f.Start), secondsCell(f.End),
			strconv.FormatFloat(f.Confidence, 'f', -1, 64), f.Message)
		if err != nil {
			return err
		}
	}
	return nil
}

var findingColumns = []string{"finding", "check", "rule", "severity", "start", "end", "confidence", "message"}

func (r *csvResults) begin() error {
	if r.begun {
		return nil
	}
	r.begun = true
	return r.rows.row(slices.Concat([]string{"call", "platform", "source"}, findingColumns, []string{"unchecked"})...)
}

func (r *csvResults) finish(pipeline.Summary) error { return r.begin() }
