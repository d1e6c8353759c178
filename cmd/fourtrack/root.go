package main

import (
	"fmt"
	"os"
	"strings"

	"github.com/spf13/cobra"
)

// The headings under which --help lists commands.
const (
	groupCheck    = "check"
	groupLibrary  = "library"
	groupEvidence = "evidence"
)

var commands []func(*app) *cobra.Command

// register adds a command. Each command's file calls it from init.
func register(newCommand func(*app) *cobra.Command) { commands = append(commands, newCommand) }

func newRootCommand(app *app) *cobra.Command {
	root := &cobra.Command{
		Use:   "fourtrack [PATH...]",
		Short: "Review AI voice-agent calls",
		Long: `Fourtrack puts a call's words, actions, audio and line events on one clock and shows where they disagree.

With no command it imports the PATHs, if any, and shows the library in a window. A PATH is an export, a recording,
a folder or a zip.`,
		Example: `  fourtrack                       open the window
  fourtrack ~/Downloads/calls     import a folder and open the window
  fourtrack check exports/        check calls without storing them
  fourtrack list is:unreviewed    print the review queue`,
		Version:       version,
		SilenceErrors: true,
		SilenceUsage:  true,
		Args:          pathsOrTypo,
		RunE: func(cmd *cobra.Command, paths []string) error {
			return openWindow(cmd.Context(), app.libraryFile(), app.config, paths)
		},

		SuggestionsMinimumDistance: 2,
	}
	app.addCheckFlags(root)
	root.SetIn(app.in)
	root.SetOut(app.out)
	root.SetErr(app.err)
	root.SetVersionTemplate("fourtrack {{.Version}}\n")
	root.PersistentFlags().StringVar(&app.libraryPath, "library", "",
		"the library `FILE` (default $FOURTRACK_LIBRARY, or one in your data directory)")
	root.AddGroup(
		&cobra.Group{ID: groupCheck, Title: "Check exports:"},
		&cobra.Group{ID: groupLibrary, Title: "Work with the library:"},
		&cobra.Group{ID: groupEvidence, Title: "Pass on what you found:"},
	)
	for _, newCommand := range commands {
		cmd := newCommand(app)
		if strings.Contains(cmd.Use, "QUERY") {
			cmd.ValidArgsFunction = completeQuery
		}
		root.AddCommand(cmd)
	}
	noteStart(root, app)
	return root
}

// pathsOrTypo keeps a mistyped command from opening the window.
func pathsOrTypo(root *cobra.Command, args []string) error {
	if len(args) == 0 || strings.ContainsAny(args[0], `./\`) {
		return nil
	}
	if _, err := os.Stat(args[0]); err == nil {
		return nil
	}
	if near := root.SuggestionsFor(args[0]); len(near) > 0 {
		return fmt.Errorf("%q is neither a command nor a file; did you mean %s?", args[0], strings.Join(near, " or "))
	}
	return fmt.Errorf("%q is neither a command nor a file", args[0])
}

// noteStart records when a command gets past its usage checks, so that only a usage error points at --help.
func noteStart(cmd *cobra.Command, app *app) {
	if work := cmd.RunE; work != nil {
		cmd.RunE = func(cmd *cobra.Command, args []string) error {
			app.started = true
			return work(cmd, args)
		}
	}
	for _, child := range cmd.Commands() {
		noteStart(child, app)
	}
}
