package homemade

import (
	"bytes"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"fourtrack/importers/internal/cast"
	"fourtrack/importers/internal/export"
)

// TableReader reads CSV, TSV and their like.
var TableReader = export.Reader{Name: "table", Text: cutTable, Parse: parseStoredTable}

const (
	delimiters = ",\t;|"
	// headerSearch is how many lines of titles may stand above the headings.
	headerSearch = 30
)

func cutTable(file export.Input) ([][]byte, error) {
	lines := bytes.SplitAfterN(file.Data, []byte("\n"), headerSearch+1)
	at, delimiter, names := findHeader(lines[:min(len(lines), headerSearch)], file.Answers)
	if names == nil {
		return nil, nil
	}
	t := &table{Headings: names}
	fault := t.read(bytes.Join(lines[at:], nil), at, delimiter, file.Answers)
	if len(t.Rows) == 0 && fault == nil {
		return nil, export.NotACall("a table with no rows")
	}
	t.unfold()
	l, err := t.layout(file.Answers)
	if fault != nil && (err == nil || len(t.Rows) == 0) {
		return nil, fault
	} else if err != nil {
		return nil, err
	}
	return t.pieces(l)
}

// split cuts one line, forgiving quotes that stand inside a cell.
func split(line []byte, delimiter rune) []string {
	in := csv.NewReader(bytes.NewReader(line))
	in.Comma, in.LazyQuotes, in.TrimLeadingSpace = delimiter, true, delimiter != '\t'
	cells, _ := in.Read() // With lazy quotes, only a blank line fails.
	return cells
}

// findHeader returns the headings and the number of lines above the first row. A table whose headings are all
// strange, or that has none, is known by a column of roles; without headings, its columns go by their numbers.
func findHeader(lines [][]byte, answers export.Answers) (above int, delimiter rune, names []string) {
	for i, line := range lines {
		for _, delimiter := range delimiters {
			if cells := split(line, delimiter); isHeader(cells, answers) {
				return i + 1, delimiter, distinctHeadings(cells)
			}
		}
	}
	for i, line := range lines[:len(lines)-1] {
		for _, delimiter := range delimiters {
			cells, next := split(line, delimiter), split(lines[i+1], delimiter)
			role := slices.IndexFunc(next, func(cell string) bool { return isRoleCell(tidy(cell)) })
			switch {
			case role < 0 || len(cells) < 2 || len(cells) != len(next) || !isDialogue(lines[i:], delimiter, role):
			case cast.IsRole(cells[role]):
				return i, delimiter, distinctHeadings(make([]string, len(cells)))
			default:
				return i + 1, delimiter, distinctHeadings(cells)
			}
		}
	}
	return 0, 0, nil
}

// isDialogue reports whether most lines have a role in a column.
func isDialogue(lines [][]byte, delimiter rune, column int) bool {
	roles := 0
	for _, line := range lines {
		if cells := split(line, delimiter); column < len(cells) && isRoleCell(tidy(cells[column])) {
			roles++
		}
	}
	return roles >= 2 && 2*roles >= len(lines)-1
}

func isHeader(cells []string, answers export.Answers) bool {
	const longestHeading = 60
	if len(cells) < 2 || slices.ContainsFunc(cells, func(cell string) bool { return len(cell) > longestHeading || strings.Contains(cell, ": ") }) {
		return false
	}
	has := func(f field) bool {
		return slices.ContainsFunc(cells, func(cell string) bool { return namesField(cell, f, answers) })
	}
	return len(exchangeColumns(cells)) == 2 || has(fieldText) && (has(fieldSpeaker) || has(fieldStart) || has(fieldCall) || has(fieldDate)) || has(fieldSpeaker) && has(fieldStart)
}

// distinctHeadings names a blank heading by its number and adds that to a repeated one, so that a flag can pick it.
func distinctHeadings(cells []string) []string {
	names := make([]string, len(cells))
	for i, cell := range cells {
		if names[i] = tidy(cell); export.Letters(cell) == "" {
			names[i] = fmt.Sprint(i + 1)
		} else if slices.ContainsFunc(cells[:i], func(other string) bool { return export.Letters(other) == export.Letters(cell) }) {
			names[i] = fmt.Sprintf("%s(%d)", names[i], i+1)
		}
	}
	return names
}

// read takes in the rows, up to the first fault.
func (t *table) read(data []byte, linesAbove int, delimiter rune, answers export.Answers) error {
	in := csv.NewReader(bytes.NewReader(data))
	in.Comma, in.FieldsPerRecord, in.TrimLeadingSpace = delimiter, -1, delimiter != '\t'
	endsInText := namesField(t.Headings[len(t.Headings)-1], fieldText, answers)
	for {
		from := in.InputOffset()
		cells, err := in.Read()
		if errors.Is(err, io.EOF) {
			return nil
		}
		raw := bytes.Trim(data[from:in.InputOffset()], "\n")
		var line int
		if fault, ok := errors.AsType[*csv.ParseError](err); ok {
			line = linesAbove + fault.StartLine
			if fault.Line != fault.StartLine || errors.Is(err, csv.ErrQuote) && bytes.Count(raw, []byte(`"`))%2 == 1 {
				return fmt.Errorf("line %d: a quote is opened and never closed", line)
			}
			if cells = split(raw, delimiter); errors.Is(err, csv.ErrQuote) {
				cells = strings.Split(string(raw), string(delimiter))
			}
		} else {
			line, _ = in.FieldPos(0)
			line += linesAbove
		}
		if t.isFurniture(cells) {
			continue
		}
		if last := len(t.Headings) - 1; tidy(strings.Join(cells[min(len(cells), last+1):], "")) != "" {
			// A script that joins cells without quoting them does no harm if the text comes last.
			plain := strings.SplitN(string(raw), string(delimiter), last+1)
			if !endsInText || len(plain) <= last || strings.Contains(strings.Join(plain[:last], "")+plain[last][:min(1, len(plain[last]))], `"`) || isCutNumber(plain[last]) {
				return fmt.Errorf("line %d has %d cells under %d headings: put quotes around a cell that holds %q", line, len(cells), last+1, delimiter)
			}
			cells = plain
		}
		t.Rows = append(t.Rows, tableRow{Where: fmt.Sprintf("line %d", line), Cells: cells})
	}
}

// isCutNumber reports whether what should be text starts with a role or with bare digits and a comma. The row was
// then pushed along by a decimal comma in an earlier cell.
func isCutNumber(text string) bool {
	first, _, _ := strings.Cut(text, ",")
	return isRoleCell(first) || strings.Trim(first, "0123456789") == ""
}

// isFurniture reports whether a row is blank, a comment, a rule or the headings again.
func (t *table) isFurniture(cells []string) bool {
	same := 0
	for i, cell := range cells[:min(len(cells), len(t.Headings))] {
		if export.Letters(cell) == export.Letters(t.Headings[i]) {
			same++
		}
	}
	return same >= 2 && 2*same > len(t.Headings) || strings.Trim(strings.Join(cells, ""), "-:= \t") == "" || strings.HasPrefix(cells[0], "# ")
}
