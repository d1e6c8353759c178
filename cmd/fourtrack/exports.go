package main

import (
	"errors"

	"github.com/spf13/cobra"

	"fourtrack/review/library"
)

func init() { register(newExportsCommand) }

func newExportsCommand(app *app) *cobra.Command {
	cmd := &cobra.Command{
		Use:     "exports",
		GroupID: groupEvidence,
		Short:   "List the bundles that left the library",
		Long:    "List each evidence bundle made from the library, latest first: when, by whom, for whom, why, and the zip's hash.",
		Example: `  fourtrack exports
  fourtrack exports --format json | jq -r .sha256`,
		Args: cobra.NoArgs,
	}
	format := formatFlag(cmd, "text", "json")
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		lib, err := app.openLibrary()
		if err != nil {
			return err
		}
		exports, err := lib.Exports(cmd.Context())
		if err == nil && len(exports) == 0 {
			app.warn("nothing has been exported from this library")
		}
		for i := 0; i < len(exports) && err == nil; i++ {
			if *format == "json" {
				err = writeJSONLine(app.out, exports[i])
			} else {
				err = app.printExport(exports[i])
			}
		}
		return err
	}
	return cmd
}

func (a *app) printExport(export library.Export) error {
	err := a.say("%s  %s", export.At.Local().Format("2006-01-02 15:04"), export.File)
	for _, line := range [][2]string{
		{"By", export.By}, {"For", export.For}, {"Reason", export.Reason}, {"Calls", sample(export.Calls)}, {"SHA-256", export.SHA256},
	} {
		if line[1] != "" {
			err = errors.Join(err, a.say("  %-8s %s", line[0], line[1]))
		}
	}
	return err
}
