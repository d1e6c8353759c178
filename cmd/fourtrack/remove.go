package main

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/dustin/go-humanize"
	"github.com/spf13/cobra"

	"fourtrack/review"
	"fourtrack/review/library"
)

func init() { register(newRemoveCommand) }

func newRemoveCommand(app *app) *cobra.Command {
	var before time.Time
	cmd := &cobra.Command{
		Use:     "remove [CALL...|QUERY]",
		GroupID: groupLibrary,
		Short:   "Erase calls, or only their audio, for good",
		Long: `Erase the named calls, or all that fit a query: their exports, text, verdicts and the library's copy of their audio.
This cannot be undone. Calls on hold, and recordings that were imported with --link, are never touched.

With --audio, delete only the recordings of calls without findings. Those calls stay, with their waveforms.
'fourtrack status' shows how much that would free.`,
		Example: `  fourtrack remove c-17
  fourtrack remove phone:2025550101
  fourtrack remove --older-than 90d --yes
  fourtrack remove --audio --older-than 14d`,
	}
	timeFlag(cmd, &before, "older-than", "only calls that started before an `AGE` such as 90d, or a date")
	audioOnly := cmd.Flags().Bool("audio", false, "delete only the recordings of calls without findings")
	yes := cmd.Flags().BoolP("yes", "y", false, "do not ask first")

	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		ctx := cmd.Context()
		// An unset shell variable must not turn into the query that fits everything.
		if strings.TrimSpace(strings.Join(args, "")) == "" && before.IsZero() && (len(args) > 0 || !*audioOnly) {
			return errors.New("say which calls to remove: ids, a query or --older-than")
		}
		lib, err := app.openLibrary()
		if err != nil {
			return err
		}
		keys, err := selectOlder(ctx, lib, args, before)
		if err != nil {
			return err
		}
		if len(keys) == 0 {
			return app.say("No call fits, so nothing was removed.")
		}
		question, erase, outcome := "Erase %s for good?", lib.Remove, "Removed %s, and freed %s of audio."
		if *audioOnly {
			question = "Of %s, delete the audio of those without findings for good?"
			erase = lib.ExpireAudio
			outcome = "Deleted the audio of %s, and freed %s."
		}
		if !*yes {
			if err := app.confirm(ctx, keys, fmt.Sprintf(question, count(len(keys), "call"))); err != nil {
				return err
			}
		}
		removal, err := erase(ctx, keys...)
		if err != nil {
			return err
		}
		if n := len(removal.Held); n > 0 {
			app.warn("spared %s on hold: %s", count(n, "call"), sample(removal.Held))
		}
		return app.say(outcome, count(removal.Removed, "call"), humanize.Bytes(uint64(removal.Freed)))
	}
	return cmd
}

func selectOlder(ctx context.Context, lib *library.Library, args []string, before time.Time) ([]review.Key, error) {
	keys, err := selectCalls(ctx, lib, args)
	if err != nil || before.IsZero() {
		return keys, err
	}
	query, err := queryOf(library.Term("before", before.UTC().Format(time.RFC3339)))
	if err != nil {
		return nil, err
	}
	older, err := lib.Keys(ctx, query, library.Oldest)
	selected := map[review.Key]bool{}
	for _, key := range keys {
		selected[key] = true
	}
	return slices.DeleteFunc(older, func(key review.Key) bool { return !selected[key] }), err
}

// sample names the first few calls.
func sample(keys []review.Key) string {
	const shown = 5
	var names []string
	for _, key := range keys[:min(len(keys), shown)] {
		names = append(names, key.String())
	}
	if len(keys) > shown {
		return fmt.Sprintf("%s and %d more", strings.Join(names, ", "), len(keys)-shown)
	}
	return strings.Join(names, ", ")
}

func (a *app) confirm(ctx context.Context, keys []review.Key, question string) error {
	fmt.Fprintf(a.err, "%s\n%s [y/N] ", printable(sample(keys)), question)
	answer, err := a.readLine(ctx)
	if err != nil {
		return err
	}
	if answer = strings.ToLower(answer); answer != "y" && answer != "yes" {
		return errors.New("nothing was removed; answer y, or pass --yes")
	}
	return nil
}

// readLine reads a line of standard input, which is empty at its end. Ctrl+C ends the wait.
func (a *app) readLine(ctx context.Context) (string, error) {
	lines := make(chan string, 1)
	go func() {
		line, _ := bufio.NewReader(a.in).ReadString('\n')
		lines <- strings.TrimSpace(line)
	}()
	select {
	case line := <-lines:
		if terminalWidth(a.in) == 0 {
			fmt.Fprintln(a.err) // No typed newline has ended the prompt.
		}
		return line, nil
	case <-ctx.Done():
		return "", ctx.Err()
	}
}
