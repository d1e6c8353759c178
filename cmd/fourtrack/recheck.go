package main

import (
	"cmp"
	"context"

	"github.com/spf13/cobra"

	"fourtrack/review/library"
	"fourtrack/review/pipeline"
)

func init() { register(newRecheckCommand) }

func newRecheckCommand(app *app) *cobra.Command {
	cmd := &cobra.Command{
		Use:     "recheck [CALL...|QUERY]",
		GroupID: groupLibrary,
		Short:   "Check stored calls again",
		Long: `Check again every call whose findings come from another version, other settings or other rules. Given calls or a
query, check those whether they are out of date or not. Verdicts stay attached.

The library remembers --rules and --settings, for the window too, and follows later edits of those files.`,
		Example: `  fourtrack recheck --rules handoffs.yaml --settings settings.yaml
  fourtrack recheck --reset
  fourtrack recheck platform:vapi after:2026-04-01 --download`,
	}
	reset := cmd.Flags().Bool("reset", false, "forget the remembered settings and rule files first")
	app.addCheckFlags(cmd)
	app.addDownloadFlags(cmd)

	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		ctx := cmd.Context()
		if *reset {
			lib, err := app.openLibrary()
			if err != nil {
				return err
			}
			if _, err := pipeline.Configure(ctx, lib, app.config); err != nil {
				return err
			}
		}
		lib, p, err := app.openPipeline(ctx)
		if err != nil {
			return err
		}
		summary, err := app.recheck(ctx, lib, p, args)
		inputs := app.reportInputs(summary)
		switch {
		case err != nil:
			return err
		case app.reading.Download:
			err = app.say("Downloaded the recordings of %s.", count(summary.Updated, "call"))
		case len(summary.Calls) == 0:
			err = app.say("Every call is up to date.")
		default:
			err = app.say("Checked %s again.", count(len(summary.Calls), "call"))
		}
		return cmp.Or(err, inputs)
	}
	return cmd
}

func (a *app) recheck(ctx context.Context, lib *library.Library, p *pipeline.Pipeline, args []string) (pipeline.Summary, error) {
	if len(args) == 0 && !a.reading.Download {
		return p.Recheck(ctx, lib, a.options())
	}
	_, keys, err := a.openSelection(ctx, args)
	if err != nil {
		return pipeline.Summary{}, err
	}
	if a.reading.Download {
		return p.Download(ctx, lib, keys, a.options())
	}
	return p.RecheckCalls(ctx, lib, keys, a.options())
}
