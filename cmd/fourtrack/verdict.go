package main

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"fourtrack/review"
	"fourtrack/review/library"
	"fourtrack/review/pipeline"
)

func init() {
	register(newVerdictCommand)
	register(newMergeCommand)
}

func newVerdictCommand(app *app) *cobra.Command {
	var ruling library.Ruling
	cmd := &cobra.Command{
		Use:     "verdict CALL CHECK confirmed|plausible|refuted",
		GroupID: groupLibrary,
		Short:   "Record a verdict on a call's findings",
		Long: `Record a verdict on a call's findings of one check. Write CALL as platform:id if two calls share the id.

A later verdict takes the place of an earlier one, and the library keeps both, with who gave them and when.`,
		Example: `  fourtrack verdict c-17 unheard-goodbye confirmed
  fourtrack verdict c-17 dead-air refuted --finding f-9c1e04b7 --note "The caller asked for a moment."`,
		Args:              cobra.ExactArgs(3),
		ValidArgsFunction: completeVerdict,
		RunE: func(cmd *cobra.Command, args []string) (err error) {
			ctx := cmd.Context()
			if ruling.Verdict, err = review.ParseVerdict(args[2]); err != nil {
				return err
			}
			c, err := app.openCase(ctx, args[0])
			if err != nil {
				return err
			}
			ruling.Check = cmp.Or(args[1], `""`) // To the library, no check would mean every check.
			_, judged, err := app.library.Judge(ctx, ruling, c.Key())
			if errors.Is(err, library.ErrNoFinding) {
				return noSuchFinding(c, ruling)
			} else if err != nil {
				return err
			}
			return app.say("%s: %s of %s %s.", c.Key(), count(judged, "finding"), ruling.Check, ruling.Verdict)
		},
	}
	cmd.Flags().StringVar(&ruling.Finding, "finding", "", "judge only the finding with this `ID`")
	cmd.Flags().StringVar(&ruling.Note, "note", "", "a note to keep with the verdict, as `TEXT`")
	cmd.Flags().StringVar(&ruling.By, "by", "", "the reviewer's `NAME` (default the library's reviewer, or your login)")
	return cmd
}

func noSuchFinding(c *pipeline.Case, ruling library.Ruling) error {
	var has []string
	for _, finding := range c.Analysis.Result.Findings {
		has = append(has, fmt.Sprintf("%s (%s)", finding.Check, finding.ID))
	}
	wanted := strings.TrimSpace(ruling.Check + " finding " + ruling.Finding)
	return fmt.Errorf("call %s has no %s; it has %s", c.Key(), wanted, cmp.Or(strings.Join(has, ", "), "no findings"))
}

func completeVerdict(_ *cobra.Command, args []string, _ string) (choices []string, _ cobra.ShellCompDirective) {
	switch len(args) {
	case 1:
		for _, check := range pipeline.Checks() {
			choices = append(choices, check.ID+"\t"+check.Title)
		}
	case 2:
		choices = []string{string(review.Confirmed), string(review.Plausible), string(review.Refuted)}
	}
	return choices, cobra.ShellCompDirectiveNoFileComp
}

func newMergeCommand(app *app) *cobra.Command {
	return &cobra.Command{
		Use:     "merge LIBRARY",
		GroupID: groupLibrary,
		Short:   "Take in the verdicts of another library",
		Long: `Add another library's verdicts, notes, tags and marked faults to the calls that both libraries have.

Where two reviewers differ, the later verdict counts and both stay in the history. The other library is not changed,
and merging it again adds nothing.`,
		Example: `  fourtrack merge second-opinion.db`,
		Args:    cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			lib, err := app.openLibrary()
			if err != nil {
				return err
			}
			report, err := lib.Merge(cmd.Context(), args[0])
			if err != nil {
				return err
			}
			if n := len(report.Missing); n > 0 {
				app.warn("this library lacks %s reviewed there, such as %s: import what is missing and merge again",
					count(n, "call"), report.Missing[0])
			}
			return app.say("%s merged into %s.", count(report.Acts, "change"), count(report.Calls, "call"))
		},
	}
}
