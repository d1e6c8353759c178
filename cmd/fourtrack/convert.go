package main

import (
	"github.com/spf13/cobra"

	"fourtrack/review"
	"fourtrack/review/pipeline"
)

func init() { register(newConvertCommand) }

func newConvertCommand(app *app) *cobra.Command {
	cmd := &cobra.Command{
		Use:     "convert PATH...",
		GroupID: groupCheck,
		Short:   "Print each call in Fourtrack's call format",
		Long: `Read exports of any platform and print each call in the call format, one to a line.

Recordings on disk are given by their absolute paths. One that lies inside a zip or an export has no path to give.`,
		Example: `  fourtrack convert exports/ > calls.jsonl
  fourtrack convert call.json | jq -r '.turns[].text'`,
		Args: cobra.MinimumNArgs(1),
		RunE: func(cmd *cobra.Command, paths []string) error {
			summary, err := pipeline.Convert(cmd.Context(), paths, app.options(), func(call *review.Call) error {
				app.makeRoom()
				return writeJSONLine(app.out, call)
			})
			app.bar.hide()
			if err != nil {
				return err
			}
			return app.requireCalls(summary)
		},
	}
	app.addReadFlags(cmd)
	return cmd
}
