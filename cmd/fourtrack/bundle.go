package main

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"fourtrack/review"
	"fourtrack/review/bundle"
	"fourtrack/review/library"
	"fourtrack/review/pipeline"
)

func init() { register(newBundleCommand) }

func newBundleCommand(app *app) *cobra.Command {
	options := bundle.Options{Version: version}
	var from, to review.Time
	cmd := &cobra.Command{
		Use:     "bundle CALL-OR-PATH... -o FILE.zip",
		GroupID: groupEvidence,
		Short:   "Write a redacted evidence bundle",
		Long: `Write calls to one zip that opens with only a browser. Private details are replaced by labels and muted, and
the values of tools, handoffs and metadata are masked. ` + bundle.Caution + `

Name calls of the library, select them with --query, or give paths, which are checked and not stored. A call of the
library brings its verdicts and redaction edits, and its export is logged: see 'fourtrack exports'.`,
		Example: `  fourtrack bundle c-17 -o evidence.zip --for "Example Voice" --reason "Goodbye cut off"
  fourtrack bundle --query verdict:confirmed --moments -o confirmed.zip
  fourtrack bundle call.json --policy strict --from 30 --to 55 -o excerpt.zip`,
	}
	flags := cmd.Flags()
	output := flags.StringP("output", "o", "", "the zip `FILE` to write")
	query := flags.StringP("query", "q", "", "export the library's calls that fit a `QUERY`")
	flags.StringVar(&options.Policy, "policy", bundle.PolicyDefault, "default, strict or a policy `FILE`")
	flags.StringVar(&options.Reason, "reason", "", "why the calls are sent, as `TEXT` for the cover and the log")
	flags.StringVar(&options.Recipient, "for", "", "the `NAME` of whoever gets the bundle")
	flags.BoolVar(&options.Moments, "moments", false, "only the moments around findings")
	secondsFlag(cmd, &from, "from", "only the part of one call from this many `SECONDS` on")
	secondsFlag(cmd, &to, "to", "only the part of one call up to this many `SECONDS`")
	flags.BoolVar(&options.NoAudio, "no-audio", false, "leave the audio out")
	flags.BoolVar(&options.Notes, "notes", false, "include the notes on verdicts")
	flags.BoolVar(&options.Reviewers, "reviewers", false, "include who gave each verdict, and who exports")
	format := formatFlag(cmd, "text", "json")
	app.addCheckFlags(cmd)
	app.addReadFlags(cmd)
	app.addDownloadFlags(cmd)

	cmd.Args = func(_ *cobra.Command, args []string) (err error) {
		if options.Span, err = chosenSpan(from, to); err != nil {
			return err
		}
		return app.checkBundleArgs(args, *query, *output)
	}
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		ctx := cmd.Context()
		inputs, unread := app.bundleInputs(ctx, args, *query)
		if unread != nil && (len(inputs) == 0 || !errors.Is(unread, errInputs)) {
			return unread
		}
		// The library is open only if it was asked for a call.
		written, err := pipeline.WriteBundle(ctx, app.library, inputs, *output, options, app.progress("exporting").set)
		if app.bar.hide(); err != nil {
			return err
		}
		if err := app.reportBundle(*format, *output, written, !options.NoAudio); err != nil {
			return err
		}
		return unread
	}
	return cmd
}

func chosenSpan(from, to review.Time) (review.Span, error) {
	const pastAnyEnd = 7 * 24 * 60 * 60
	if !from.Known() && !to.Known() {
		return review.Span{}, nil
	}
	span := review.Span{Start: from.Seconds(), End: to.Or(review.At(pastAnyEnd)).Seconds()}
	if span.End <= span.Start {
		return span, errors.New("--to must be later than --from")
	}
	return span, nil
}

func (a *app) checkBundleArgs(args []string, query, output string) error {
	if len(args) == 0 && strings.TrimSpace(query) == "" {
		return errors.New("say which calls to export: ids, paths or --query")
	}
	if output == "" || output == "-" {
		return errors.New("name the zip to write with -o FILE.zip")
	}
	target, _ := os.Stat(output)
	isTarget := func(name string) bool {
		info, err := os.Stat(name)
		return err == nil && os.SameFile(info, target)
	}
	switch {
	case isTarget(a.libraryFile()):
		return fmt.Errorf("%s is the library: choose another name for the bundle", output)
	case slices.ContainsFunc(args, isTarget):
		return fmt.Errorf("%s is also an input: choose another name for the bundle", output)
	case target != nil && target.Size() > 0 && !strings.EqualFold(filepath.Ext(output), ".zip"):
		return fmt.Errorf("%s exists and is not a .zip: choose another name for the bundle", output)
	}
	return nil
}

// bundleInputs returns each call once. With errInputs, it returns those that could be read.
func (a *app) bundleInputs(ctx context.Context, args []string, query string) ([]bundle.Input, error) {
	var inputs []bundle.Input
	seen := map[review.Key]bool{}
	add := func(c *pipeline.Case) error {
		input, err := c.BundleInput()
		if !seen[c.Key()] {
			seen[c.Key()], inputs = true, append(inputs, input)
			if input.AudioExpired {
				a.warn("%s leaves without audio. %s", c.Key(), strings.Join(c.Notices, " "))
			}
		}
		return err
	}
	if query != "" {
		keys, err := a.keysFitting(ctx, query)
		if err != nil {
			return nil, err
		}
		for _, key := range keys {
			c, err := a.openCase(ctx, key.String())
			if err == nil {
				err = add(c)
			}
			if err != nil {
				return nil, err
			}
		}
	}
	err := a.eachCase(ctx, args, add)
	return inputs, err
}

func (a *app) keysFitting(ctx context.Context, text string) ([]review.Key, error) {
	query, err := queryOf(text)
	if err != nil {
		return nil, err
	}
	lib, err := a.openLibrary()
	if err != nil {
		return nil, err
	}
	keys, err := lib.Keys(ctx, query, library.Worst)
	if err == nil && len(keys) == 0 {
		err = fmt.Errorf("no call in the library fits %q", strings.TrimSpace(text))
	}
	return keys, err
}

func (a *app) reportBundle(format, name string, written pipeline.WrittenBundle, wantedAudio bool) error {
	for _, entry := range written.Manifest.Calls {
		for _, warning := range entry.Warnings {
			a.warn("%s: %s", entry.ID, warning)
		}
		if wantedAudio && entry.NoAudio != "" && len(entry.Recordings) > 0 {
			a.warn("%s: %s", entry.ID, entry.NoAudio)
		}
	}
	a.warn("%s", bundle.Caution)
	counts := written.Manifest.Counts
	if format == "json" {
		return writeJSONLine(a.out, struct {
			library.Export
			Counts map[string]int `json:"counts"`
		}{written.Export, counts})
	}
	removed := "Nothing private was found."
	if len(counts) > 0 {
		var parts []string
		for _, kind := range slices.Sorted(maps.Keys(counts)) {
			parts = append(parts, fmt.Sprintf("%s %d", strings.ReplaceAll(kind, "_", " "), counts[kind]))
		}
		removed = "Removed: " + strings.Join(parts, ", ") + "."
	}
	return errors.Join(a.say("Wrote %s to %s. %s", count(len(written.Calls), "call"), name, removed), a.say("SHA-256 %s", written.SHA256))
}
