package main

import (
	"encoding/csv"
	"io"
	"regexp"
	"strconv"
	"strings"

	"fourtrack/review"
)

// csvWriter writes rows that a spreadsheet shows as text, whatever a caller said.
type csvWriter struct{ rows *csv.Writer }

func newCSV(w io.Writer) *csvWriter { return &csvWriter{csv.NewWriter(w)} }

// row writes one row and flushes it.
func (c *csvWriter) row(cells ...string) error {
	safe := make([]string, len(cells))
	for i, cell := range cells {
		safe[i] = inert(printable(cell))
	}
	if err := c.rows.Write(safe); err != nil {
		return err
	}
	c.rows.Flush()
	return c.rows.Error()
}

var negativeNumber = regexp.MustCompile(`^-\d+(\.\d+)?$`)

// inert puts an apostrophe before a cell that a spreadsheet would run as a formula.
func inert(cell string) string {
	if strings.IndexAny(strings.TrimSpace(cell), "=+-@") == 0 && !negativeNumber.MatchString(cell) {
		return "'" + cell
	}
	return cell
}

func secondsCell(t review.Time) string {
	if !t.Known() {
		return ""
	}
	return strconv.FormatFloat(t.Seconds(), 'f', 3, 64)
}

// uncheckedCell names the checks that lacked a record, so that a row without findings cannot pass for a clean call.
func uncheckedCell(result *review.Result) string {
	var checks []string
	for _, skip := range result.Unchecked() {
		checks = append(checks, skip.Check)
	}
	return strings.Join(checks, " ")
}
