// Command fourtrack reviews AI voice-agent calls, in a window or from the command line.
package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"syscall"
)

// version is set by release builds with -ldflags "-X main.version=...".
var version = "1.0.0"

// Exit statuses, which scripts rely on.
const (
	exitDone        = 0
	exitFindings    = 1
	exitTrouble     = 2
	exitInterrupted = 130 // What a shell reports for Ctrl+C.
)

// A command returns one of these when it has already said all there is to say, and only the exit status is left.
var (
	errFindings = errors.New("there are findings")
	errInputs   = errors.New("some inputs could not be read")
)

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	// The first Ctrl+C asks the work to stop. Restoring the default lets a second one end the process.
	context.AfterFunc(ctx, stop)
	// A closed pipe, as after "| head", must come back as a write error so that scratch files are still removed.
	signal.Ignore(syscall.SIGPIPE)
	os.Exit(run(ctx, os.Args[1:], os.Stdin, os.Stdout, os.Stderr))
}

// run carries out one command line and returns its exit status.
func run(ctx context.Context, args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	app := &app{in: stdin, out: stdout, err: stderr}
	root := newRootCommand(app)
	root.SetArgs(shieldNegations(args))
	cmd, err := root.ExecuteContextC(ctx)
	if closeErr := app.close(); closeErr != nil {
		app.warn("%v", closeErr)
	}
	switch {
	case err == nil:
		return exitDone
	case errors.Is(err, errInputs), errors.Is(err, syscall.EPIPE):
		return exitTrouble
	case errors.Is(err, errFindings):
		return exitFindings
	case ctx.Err() != nil:
		app.warn("interrupted")
		return exitInterrupted
	}
	app.warn("%v", err)
	if !app.started {
		fmt.Fprintf(stderr, "Run '%s --help' for usage.\n", cmd.CommandPath())
	}
	return exitTrouble
}
