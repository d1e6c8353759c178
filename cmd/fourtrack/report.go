package main

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"fourtrack/review/signals"
)

func init() { register(newReportCommand) }

func newReportCommand(app *app) *cobra.Command {
	cmd := &cobra.Command{
		Use:     "report [QUERY]",
		GroupID: groupLibrary,
		Short:   "Print signals over many calls",
		Long: `Add up the calls that fit a query: latency, hangups, silent replies, unbacked claims and the other signals, each over
the calls that had the records for it and with a 95% interval. Each agent's latest version is set beside the one before.

'fourtrack list --help' describes queries. The html format is one page with charts, which needs no other file.`,
		Example: `  fourtrack report after:7d
  fourtrack report agent:front_desk --by day,carrier
  fourtrack report --compare 40,41
  fourtrack report after:30d --format html > signals.html`,
	}
	format := formatFlag(cmd, "text", "json", "csv", "html")
	by := dimensionsFlag(cmd)
	versions := cmd.Flags().StringSlice("compare", nil, "set two versions side by side, as `OLD,NEW`")

	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		ctx := cmd.Context()
		if cmd.Flags().Changed("compare") && len(*versions) != 2 {
			return errors.New("--compare takes two versions, such as 40,41")
		}
		query, err := queryOf(args...)
		if err != nil {
			return err
		}
		lib, p, err := app.openPipeline(ctx)
		if err != nil {
			return err
		}
		report, err := signals.Compute(ctx, lib, query)
		if err != nil {
			return err
		}
		if len(*versions) == 2 {
			if report.Comparisons, err = report.CompareByAgent((*versions)[0], (*versions)[1]); err != nil {
				return err
			}
		}
		defer app.noteStale(ctx, lib, p)
		return app.printReport(report, *format, *by)
	}
	return cmd
}

func dimensionsFlag(cmd *cobra.Command) *[]signals.Dimension {
	var chosen []signals.Dimension
	var names []string
	for _, dimension := range signals.Dimensions() {
		names = append(names, string(dimension))
	}
	cmd.Flags().Var(parsedFlag(func(value string) error {
		for name := range strings.SplitSeq(strings.ToLower(value), ",") {
			if !slices.Contains(names, name) {
				return fmt.Errorf("use any of %s", strings.Join(names, ", "))
			}
			if !slices.Contains(chosen, signals.Dimension(name)) {
				chosen = append(chosen, signals.Dimension(name))
			}
		}
		return nil
	}), "by", "split each signal by a `LIST` of "+strings.Join(names, ", ")+" (default none in text, otherwise all)")
	// Registering fails only for a flag that does not exist.
	_ = cmd.RegisterFlagCompletionFunc("by", cobra.FixedCompletions(names, cobra.ShellCompDirectiveNoFileComp))
	return &chosen
}

func (a *app) printReport(report *signals.Report, format string, by []signals.Dimension) error {
	if by == nil && format != "text" {
		by = signals.Dimensions()
	}
	for _, signal := range report.Signals {
		maps.DeleteFunc(signal.By, func(d signals.Dimension, _ []signals.Figure) bool { return !slices.Contains(by, d) })
	}
	if report.All.Count == 0 && report.Query == "" {
		a.warn("the library is empty: try 'fourtrack import PATH' or 'fourtrack demo'")
	} else if report.All.Count == 0 {
		a.warn("no call fits the query")
	}
	switch {
	case format == "json":
		return writeJSONLine(a.out, report)
	case format == "csv":
		return writeReportCSV(newCSV(a.out), report, by)
	case format == "html":
		var page strings.Builder
		if err := signals.WriteHTML(&page, report); err != nil {
			return err
		}
		return writePrintable(a.out, page.String())
	case report.All.Count == 0:
		return nil
	}
	return writeReportText(a.out, report, by)
}
