package main

import (
	"context"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"fourtrack/importers/remote"
	"fourtrack/review/pipeline"
)

func init() { register(newPullCommand) }

func newPullCommand(app *app) *cobra.Command {
	var pull pipeline.Pull
	cmd := &cobra.Command{
		Use:     "pull " + strings.Join(remote.Platforms(), "|"),
		GroupID: groupLibrary,
		Short:   "Fetch calls from a platform's API into the library",
		Long: `Fetch finished calls from a platform and import them. Without --since, go on from where the last pull stopped, or
start a day ago. Recordings are fetched only with --download.

The key comes from VAPI_API_KEY, RETELL_API_KEY or ELEVENLABS_API_KEY, or else from the system keyring, where
--save-key puts it. It is never stored in the library.`,
		Example: `  fourtrack pull vapi --since 24h --download
  fourtrack pull retell --id call_0123
  fourtrack pull elevenlabs --base-url https://api.eu.residency.elevenlabs.io
  fourtrack pull vapi --save-key`,
		ValidArgs: remote.Platforms(),
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) != 1 || !slices.Contains(remote.Platforms(), args[0]) {
				return fmt.Errorf("name one platform: %s", strings.Join(remote.Platforms(), ", "))
			}
			return nil
		},
	}
	format := formatFlag(cmd, "text", "json")
	timeFlag(cmd, &pull.Since, "since", "fetch calls that started within an `AGE` such as 24h or 7d, or since a date")
	cmd.Flags().StringArrayVar(&pull.IDs, "id", nil, "fetch only the call with this `ID` (repeatable)")
	saveKey := cmd.Flags().Bool("save-key", false, "read a key from standard input into the system keyring, and fetch nothing")
	forget := cmd.Flags().Bool("forget", false, "delete the saved connection and its key in the keyring, and fetch nothing")
	cmd.MarkFlagsMutuallyExclusive("since", "id", "save-key", "forget")
	app.addCheckFlags(cmd)
	app.addDownloadFlags(cmd)
	// Here an address needs no platform's name. A call's carrier, say, must still not be sent there with its own key.
	cmd.PreRunE = func(_ *cobra.Command, args []string) error {
		app.useBaseURL(args[0])
		return nil
	}

	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		ctx := cmd.Context()
		switch pull.Platform = args[0]; {
		case *saveKey:
			return app.saveKey(ctx, pull.Platform)
		case *forget:
			return app.forgetConnection(ctx, pull.Platform)
		}
		lib, p, err := app.openPipeline(ctx)
		if err != nil {
			return err
		}
		summary, err := p.Pull(ctx, lib, pull, app.options())
		return app.reportImport(*format, summary, err)
	}
	return cmd
}

func (a *app) saveKey(ctx context.Context, platform string) error {
	fmt.Fprintf(a.err, "API key for %s: ", platform)
	key, err := a.readSecret(ctx)
	if err != nil {
		return err
	}
	if err := remote.SaveKey(platform, key); err != nil {
		return err
	}
	return a.say("Saved the key for %s in the system keyring.", platform)
}

// readSecret is readLine without showing what is typed.
func (a *app) readSecret(ctx context.Context) (string, error) {
	file, ok := a.in.(*os.File)
	if !ok || !term.IsTerminal(int(file.Fd())) {
		return a.readLine(ctx)
	}
	// In raw mode Ctrl+C is a key, which ends the line, so the terminal is always put back as it was.
	state, err := term.MakeRaw(int(file.Fd()))
	if err != nil {
		return "", err
	}
	defer fmt.Fprintln(a.err)
	defer term.Restore(int(file.Fd()), state) //nolint:errcheck // Nothing more could be done for the terminal.
	return term.NewTerminal(file, "").ReadPassword("")
}

func (a *app) forgetConnection(ctx context.Context, platform string) error {
	lib, err := a.openLibrary()
	if err != nil {
		return err
	}
	if err := pipeline.ForgetConnection(ctx, lib, platform); err != nil {
		return err
	}
	if err := remote.ForgetKey(platform); err != nil {
		a.warn("%v", err)
	}
	return a.say("Forgot the connection to %s.", platform)
}
