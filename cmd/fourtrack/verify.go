package main

import (
	"errors"

	"github.com/spf13/cobra"

	"fourtrack/review/bundle"
)

func init() { register(newVerifyCommand) }

func newVerifyCommand(app *app) *cobra.Command {
	cmd := &cobra.Command{
		Use:     "verify FILE.zip",
		GroupID: groupEvidence,
		Short:   "Check a bundle against its manifest",
		Long: `Check an evidence bundle, zipped or unzipped, and name every file that was changed, added or removed.

The exit status is 1 if any was, and 2 if the input is no bundle. The manifest is not signed: to know that a bundle is
the one that was sent, also compare the zip's SHA-256 with the sender's.`,
		Example: `  fourtrack verify evidence.zip
  fourtrack verify evidence/ --format json`,
		Args: cobra.ExactArgs(1),
	}
	format := formatFlag(cmd, "text", "json")
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		report, err := bundle.Verify(args[0])
		if err != nil {
			return err
		}
		if *format == "json" {
			err = writeJSONLine(app.out, report)
		} else {
			err = app.printVerification(args[0], report)
		}
		if err == nil && !report.Intact() {
			return errFindings
		}
		return err
	}
	return cmd
}

func (a *app) printVerification(name string, report bundle.Report) (err error) {
	if report.Intact() {
		return a.say("%s is intact: %s match the manifest.", name, count(report.Files, "file"))
	}
	list := func(how string, files []string) {
		for _, file := range files {
			err = errors.Join(err, a.say("%-8s %s", how, file))
		}
	}
	list("changed", report.Changed)
	list("added", report.Added)
	list("removed", report.Removed)
	return errors.Join(err, a.say("%s is not as it was written.", name))
}
