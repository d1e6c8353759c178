package main

import (
	"bytes"
	"fmt"
	"io"
	"strings"
	"text/tabwriter"
)

// tables writes aligned tables one under another. Cells may hold any text from a call.
type tables struct {
	out     io.Writer
	text    bytes.Buffer
	columns *tabwriter.Writer
	started bool
}

func newTables(w io.Writer) *tables {
	t := &tables{out: w}
	t.columns = tabwriter.NewWriter(&t.text, 0, 0, 2, ' ', 0)
	return t
}

// begin starts a table, whose columns owe nothing to the one before.
func (t *tables) begin(headings ...string) {
	if t.started {
		t.row()
	}
	t.row(headings...)
}

func (t *tables) row(cells ...string) {
	safe := make([]string, len(cells))
	for i, cell := range cells {
		safe[i] = printable(cell)
	}
	t.started = true
	fmt.Fprintln(t.columns, strings.Join(safe, "\t"))
}

// flush writes everything, without the padding that empty cells leave at the ends of lines.
func (t *tables) flush() error {
	if err := t.columns.Flush(); err != nil {
		return err
	}
	var trimmed bytes.Buffer
	for line := range bytes.Lines(t.text.Bytes()) {
		trimmed.Write(bytes.TrimRight(line, " \n"))
		trimmed.WriteByte('\n')
	}
	_, err := t.out.Write(trimmed.Bytes())
	return err
}
