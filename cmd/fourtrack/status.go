package main

import (
	"cmp"
	"context"
	"fmt"
	"strings"
	"text/tabwriter"

	"github.com/dustin/go-humanize"
	"github.com/spf13/cobra"

	"fourtrack/review/library"
	"fourtrack/review/pipeline"
)

func init() { register(newStatusCommand) }

type status struct {
	Library string `json:"library"`
	library.Usage
	Unreviewed  int                   `json:"unreviewed"`
	Stale       int                   `json:"stale"`
	Settings    string                `json:"settings,omitzero"`
	Rules       []string              `json:"rules,omitzero"`
	Connections []pipeline.Connection `json:"connections,omitzero"`
}

func newStatusCommand(app *app) *cobra.Command {
	cmd := &cobra.Command{
		Use:     "status",
		GroupID: groupLibrary,
		Short:   "Show the library's size, settings and connections",
		Example: `  fourtrack status
  fourtrack status --format json | jq .audio_bytes`,
		Args: cobra.NoArgs,
	}
	format := formatFlag(cmd, "text", "json")
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		s, err := app.status(cmd.Context())
		if err != nil {
			return err
		}
		if *format == "json" {
			return writeJSONLine(app.out, s)
		}
		return app.printStatus(s)
	}
	return cmd
}

func (a *app) status(ctx context.Context) (s status, err error) {
	lib, p, err := a.openPipeline(ctx)
	if err != nil {
		return s, err
	}
	s = status{Library: lib.Path(), Settings: p.Config().Settings, Rules: p.Config().Rules}
	if s.Usage, err = lib.Usage(ctx); err != nil {
		return s, err
	}
	unreviewed, err := queryOf("is:unreviewed")
	if err != nil {
		return s, err
	}
	if s.Unreviewed, err = lib.Count(ctx, unreviewed); err != nil {
		return s, err
	}
	stale, err := lib.Stale(ctx, p.Fingerprint())
	if err != nil {
		return s, err
	}
	s.Stale = len(stale)
	s.Connections, err = pipeline.Connections(ctx, lib)
	return s, err
}

func (a *app) printStatus(s status) error {
	table := tabwriter.NewWriter(a.out, 0, 0, 2, ' ', 0)
	line := func(label, format string, args ...any) {
		fmt.Fprintf(table, "%s\t%s\n", label, printable(fmt.Sprintf(format, args...)))
	}
	size := func(bytes int64) string { return humanize.Bytes(uint64(bytes)) }
	line("Library", "%s", s.Library)
	line("Calls", "%d, of which %d unreviewed", s.Calls, s.Unreviewed)
	if s.Stale > 0 {
		line("", "%d out of date: run 'fourtrack recheck'", s.Stale)
	}
	line("Disk", "%s: %s database, %s audio, %s backups", size(s.Total()), size(s.Database), size(s.Audio), size(s.Backups))
	if s.Expirable > 0 {
		line("", "'fourtrack remove --audio' would free %s", size(s.Expirable))
	}
	line("Settings", "%s", cmp.Or(s.Settings, "none named"))
	line("Rules", "%s", cmp.Or(strings.Join(s.Rules, ", "), "none"))
	for _, connection := range s.Connections {
		text := strings.TrimSpace(connection.Platform + " " + connection.BaseURL)
		if !connection.Resume.IsZero() {
			text += ", pulled up to " + connection.Resume.Local().Format("2006-01-02 15:04")
		}
		line("Connection", "%s", text)
	}
	return table.Flush()
}
