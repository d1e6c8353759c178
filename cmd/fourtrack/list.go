package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"text/tabwriter"
	"time"

	"github.com/spf13/cobra"

	"fourtrack/review"
	"fourtrack/review/library"
)

func init() { register(newListCommand) }

var sorts = map[string]library.Sort{
	"worst": library.Worst, "newest": library.Newest, "oldest": library.Oldest, "longest": library.Longest,
}

func newListCommand(app *app) *cobra.Command {
	cmd := &cobra.Command{
		Use:     "list [QUERY]",
		GroupID: groupLibrary,
		Short:   "Print the review queue",
		Long: "Print the calls in the library that fit a query, worst first.\n\n" +
			"A query is words to find in transcripts, and any of these fields. A minus sign negates a term.\n" + fieldHelp(),
		Example: `  fourtrack list is:unreviewed severity:high
  fourtrack list refund agent:front_desk -tag:known --limit 20
  fourtrack list check:unbacked-claim --format json`,
	}
	format := formatFlag(cmd, "text", "json", "csv")
	sort := choiceFlag(cmd, "sort", "worst", "the order of the calls", "worst", "newest", "oldest", "longest")
	limit := cmd.Flags().Uint32("limit", 0, "print at most `N` calls (default all)")

	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		ctx := cmd.Context()
		query, err := queryOf(args...)
		if err != nil {
			return err
		}
		lib, p, err := app.openPipeline(ctx)
		if err != nil {
			return err
		}
		rows, err := lib.Page(ctx, query, sorts[*sort], 0, int(*limit))
		if err != nil {
			return err
		}
		defer app.noteStale(ctx, lib, p)
		switch {
		case *format == "json":
			return app.listJSON(ctx, lib, rows)
		case *format == "csv":
			return app.listCSV(rows)
		case len(rows) > 0:
			return app.listText(rows)
		case len(args) > 0:
			app.warn("no call fits the query")
		default:
			app.warn("the library is empty: try 'fourtrack import PATH' or 'fourtrack demo'")
		}
		return nil
	}
	return cmd
}

func fieldHelp() string {
	var help strings.Builder
	for _, field := range library.Fields() {
		fmt.Fprintf(&help, "\n  %-10s %s", field.Name+":", field.Summary)
	}
	return help.String()
}

// listed is the result of a check, and what the library knows besides.
type listed struct {
	review.Result
	StartedAt time.Time   `json:"started_at,omitzero"`
	Duration  review.Time `json:"duration,omitzero"`
	Agent     string      `json:"agent,omitzero"`
	Version   string      `json:"version,omitzero"`
	Tags      []string    `json:"tags,omitzero"`
	Held      bool        `json:"held,omitzero"`
	Closed    bool        `json:"closed,omitzero"`
	Note      string      `json:"note,omitzero"`
}

func (a *app) listJSON(ctx context.Context, lib *library.Library, rows []library.Row) error {
	for _, row := range rows {
		entry, err := lib.Load(ctx, row.Key)
		if errors.Is(err, library.ErrNotFound) {
			continue // Another process has just removed it.
		} else if err != nil {
			return err
		}
		result := entry.Analysis.Result
		result.Findings = append([]review.Finding{}, result.Findings...)
		err = writeJSONLine(a.out, listed{
			result, row.Started, row.Duration, row.Agent, row.Version, row.Tags, row.Held, row.Closed, entry.Review.Note,
		})
		if err != nil {
			return err
		}
	}
	return nil
}

func (a *app) listCSV(rows []library.Row) error {
	out := newCSV(a.out)
	err := out.row("call", "platform", "started_at", "duration", "agent", "version",
		"severity", "check", "findings", "unreviewed", "verdict", "unchecked", "tags", "held")
	for _, row := range rows {
		if err != nil {
			break
		}
		var started, severity string
		if !row.Started.IsZero() {
			started = row.Started.UTC().Format(time.RFC3339)
		}
		if row.Findings > 0 {
			severity = row.Severity.String()
		}
		err = out.row(row.Key.ID, row.Key.Platform, started, secondsCell(row.Duration), row.Agent, row.Version,
			severity, row.Check, strconv.Itoa(row.Findings), strconv.Itoa(row.Unreviewed), string(row.Verdict),
			strconv.Itoa(row.Unchecked), strings.Join(row.Tags, " "), strconv.FormatBool(row.Held))
	}
	return err
}

func (a *app) listText(rows []library.Row) error {
	table := tabwriter.NewWriter(a.out, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "CALL\tSTARTED\tLENGTH\tAGENT\tSEVERITY\tFINDINGS\tREVIEW")
	for _, row := range rows {
		started, severity := "–", "–"
		if !row.Started.IsZero() {
			started = row.Started.Local().Format("2006-01-02 15:04")
		}
		if row.Findings > 0 {
			severity = row.Severity.String()
		}
		fmt.Fprintf(table, "%s\t%s\t%s\t%s\t%s\t%s\t%s\n", printable(row.Key.String()), started, row.Duration,
			printable(cmp.Or(row.Agent, "–")), severity, printable(findingsCell(row)), printable(reviewCell(row)))
	}
	return table.Flush()
}

func findingsCell(row library.Row) string {
	switch {
	case row.Findings > 1:
		return fmt.Sprintf("%s +%d", row.Check, row.Findings-1)
	case row.Findings == 1:
		return row.Check
	case row.Clean():
		return "clean"
	}
	return "not fully checked"
}

func reviewCell(row library.Row) string {
	var parts []string
	switch {
	case row.Closed:
		parts = append(parts, "no fault")
	case row.Unreviewed > 0:
		parts = append(parts, fmt.Sprintf("%d to review", row.Unreviewed))
	case row.Verdict != "":
		parts = append(parts, string(row.Verdict))
	}
	if row.Held {
		parts = append(parts, "on hold")
	}
	for _, tag := range row.Tags {
		parts = append(parts, "#"+tag)
	}
	return cmp.Or(strings.Join(parts, ", "), "–")
}
