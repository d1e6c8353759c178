package main

import (
	"fmt"
	"io"
	"strings"
)

// app is what every command shares: the standard streams and the common flags.
type app struct {
	in       io.Reader
	out, err io.Writer

	libraryPath string

	started bool
	bar     *progressBar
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
