package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"strings"

	"fourtrack/review/library"
	"fourtrack/review/pipeline"
)

// app is what every command shares: the standard streams, the common flags, and what has to be closed at the end.
type app struct {
	in       io.Reader
	out, err io.Writer

	libraryPath string
	config      pipeline.Config
	reading     pipeline.Options
	// baseURL is a --base-url that names no platform.
	baseURL string

	started bool
	bar     *progressBar
	library *library.Library
	// checker has the settings and rules of the command line, and remembered those of the library.
	checker, remembered *pipeline.Pipeline
}

// warn writes a message to standard error.
func (a *app) warn(format string, args ...any) {
	lines := strings.Split(fmt.Sprintf(format, args...), "\n")
	for i, line := range lines {
		lines[i] = printable(line)
	}
	a.bar.hide()
	fmt.Fprintf(a.err, "fourtrack: %s\n", strings.Join(lines, "\n  "))
}

// say writes one line of a result to standard output.
func (a *app) say(format string, args ...any) error {
	a.bar.hide()
	_, err := fmt.Fprintln(a.out, printable(fmt.Sprintf(format, args...)))
	return err
}

func (a *app) libraryFile() string { return cmp.Or(a.libraryPath, library.DefaultPath()) }

// openLibrary returns the library, which stays open until the command ends.
func (a *app) openLibrary() (_ *library.Library, err error) {
	if a.library == nil {
		a.library, err = library.Open(a.libraryFile())
	}
	return a.library, err
}

// openPipeline returns the library and a pipeline with the settings and rules that it remembers. Those of the command
// line take their place, for good.
func (a *app) openPipeline(ctx context.Context) (*library.Library, *pipeline.Pipeline, error) {
	lib, err := a.openLibrary()
	if err != nil {
		return nil, nil, err
	}
	p, err := a.pipelineFor(ctx, lib, a.config)
	return lib, p, err
}

func (a *app) pipelineFor(ctx context.Context, lib *library.Library, given pipeline.Config) (*pipeline.Pipeline, error) {
	p, err := pipeline.ForLibrary(ctx, lib, given)
	if err == nil && p.Notice() != "" {
		a.warn("%s", p.Notice())
	}
	return p, err
}

// openChecker returns a pipeline with only the settings and rules of the command line. The recordings of the cases
// that it checks can be read until the command ends.
func (a *app) openChecker() (_ *pipeline.Pipeline, err error) {
	if a.checker == nil {
		a.checker, err = pipeline.New(a.config)
	}
	return a.checker, err
}

func (a *app) close() (err error) {
	a.bar.hide()
	if a.checker != nil {
		err = a.checker.Close()
	}
	if a.library != nil {
		err = errors.Join(err, a.library.Close())
	}
	return err
}
