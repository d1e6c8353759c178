package main

import (
	"context"
	"errors"

	"github.com/spf13/cobra"

	"fourtrack/review/library"
	"fourtrack/review/pipeline"
)

func init() {
	register(newImportCommand)
	register(newDemoCommand)
}

func newImportCommand(app *app) *cobra.Command {
	cmd := &cobra.Command{
		Use:     "import PATH...",
		GroupID: groupLibrary,
		Short:   "Check calls and add them to the library",
		Long: `Check the calls in files, folders, zips and evidence bundles, and add them to the library.

The library keeps the export and its own copy of the recording. Files of one call are joined, across imports too, and
importing a call again changes nothing. The library remembers --rules and --settings for every later command.`,
		Example: `  fourtrack import ~/Downloads/calls.zip
  fourtrack import exports/ --download
  fourtrack import /srv/calls --link --watch
  fourtrack import log.csv --speaker "Speaker 1=agent" --speaker "Speaker 2=caller"`,
		Args: cobra.MinimumNArgs(1),
	}
	format := formatFlag(cmd, "text", "json")
	watch := cmd.Flags().Bool("watch", false, "keep running, and import what arrives in the folder")
	app.addLinkFlag(cmd)
	app.addCheckFlags(cmd)
	app.addReadFlags(cmd)
	app.addDownloadFlags(cmd)

	cmd.RunE = func(cmd *cobra.Command, paths []string) error {
		ctx := cmd.Context()
		if *watch && len(paths) > 1 {
			return errors.New("--watch takes one folder")
		}
		lib, p, err := app.openPipeline(ctx)
		if err != nil {
			return err
		}
		if *watch {
			return app.watch(ctx, lib, p, paths[0], *format)
		}
		summary, err := p.Import(ctx, lib, paths, app.options())
		if err == nil && len(summary.Calls)+len(summary.Failed) == 0 {
			return app.requireCalls(summary)
		} else if err == nil {
			app.noteStale(ctx, lib, p)
		}
		return app.reportImport(*format, summary, err)
	}
	return cmd
}

func (a *app) addLinkFlag(cmd *cobra.Command) {
	cmd.Flags().BoolVar(&a.reading.Link, "link", false, "refer to recordings where they are, instead of copying them")
}

func (a *app) watch(ctx context.Context, lib *library.Library, p *pipeline.Pipeline, folder, format string) error {
	a.warn("watching %s; press Ctrl+C to stop", folder)
	err := p.Watch(ctx, lib, folder, a.options(), func(summary pipeline.Summary) {
		_ = a.reportImport(format, summary, nil) // A bad file has been reported, and must not end the watch.
	})
	if ctx.Err() != nil {
		return nil // Stopping is how a watch ends.
	}
	return err
}

// noteStale points out calls whose findings are not those that the library's settings and rules would give now.
func (a *app) noteStale(ctx context.Context, lib *library.Library, p *pipeline.Pipeline) {
	if stale, err := lib.Stale(ctx, p.Fingerprint()); err == nil && len(stale) > 0 {
		a.warn("the checks, settings or rules have changed for %s: run 'fourtrack recheck'", count(len(stale), "call"))
	}
}

func newDemoCommand(app *app) *cobra.Command {
	return &cobra.Command{
		Use:     "demo",
		GroupID: groupLibrary,
		Short:   "Add the built-in demo calls to the library",
		Long: `Add a few short fictional calls to the library, to try Fourtrack on. They go through the same import and checks
as any call. Take them out again with 'fourtrack remove platform:demo'.`,
		Example: `  fourtrack demo && fourtrack list
  fourtrack demo --library /tmp/trial.db`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			lib, p, err := app.openPipeline(cmd.Context())
			if err != nil {
				return err
			}
			summary, err := p.Demo(cmd.Context(), lib, app.options())
			return app.reportImport("text", summary, err)
		},
	}
}
