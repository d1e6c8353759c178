package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"fourtrack/review/pipeline"
)

func init() { register(newChecksCommand) }

func newChecksCommand(app *app) *cobra.Command {
	cmd := &cobra.Command{
		Use:     "checks",
		GroupID: groupCheck,
		Short:   "List the checks and their usual severities",
		Example: `  fourtrack checks
  fourtrack checks --format json | jq -r .id`,
		Args: cobra.NoArgs,
	}
	format := formatFlag(cmd, "text", "json")
	cmd.RunE = func(*cobra.Command, []string) (err error) {
		style, width := styleFor(app.out), 0
		for _, check := range pipeline.Checks() {
			width = max(width, len(check.ID))
		}
		for _, check := range pipeline.Checks() {
			if *format == "json" {
				err = writeJSONLine(app.out, check)
			} else {
				severity := style.severity(check.Severity, fmt.Sprintf("%-8s", check.Severity))
				_, err = fmt.Fprintf(app.out, "%-*s  %s  %s\n", width, check.ID, severity, style.wrap(check.Summary, width+12))
			}
			if err != nil {
				return err
			}
		}
		return nil
	}
	return cmd
}
