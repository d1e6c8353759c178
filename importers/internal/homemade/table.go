package homemade

import (
	"cmp"
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"fourtrack/importers/internal/export"
	"fourtrack/importers/internal/logline"
)

// table is rows under headings, from delimited text or a JSON list.
type table struct {
	Headings []string   `json:"headings"`
	Rows     []tableRow `json:"rows"`
	// DateOrder is what the dates of the whole file show, which one call's may not.
	DateOrder string `json:"date_order,omitzero"`
}

type tableRow struct {
	// Where names the row for a message, as in "line 7".
	Where string   `json:"where"`
	Cells []string `json:"cells"`
}

func (r tableRow) cell(at int) string {
	if at >= len(r.Cells) {
		return ""
	}
	return strings.TrimSpace(r.Cells[at])
}

// calls groups the rows by call. A row with a blank id belongs to the call above it. Where a row holds a whole
// conversation and there are no ids, each row is a call.
func (t *table) calls(l layout) (groups [][]int) {
	index, current := map[string]int{}, 0
	rowIsCall := !l.has(fieldSpeaker) && !l.has(fieldCall) && t.mostly(l.columns[fieldText], isScript)
	for i, r := range t.Rows {
		id := l.cell(r, fieldCall)
		if rowIsCall {
			id = strconv.Itoa(i)
		}
		if _, seen := index[id]; id != "" && !seen {
			index[id] = len(index)
		}
		if id != "" {
			current = index[id]
		}
		if current == len(groups) {
			groups = append(groups, nil)
		}
		groups[current] = append(groups[current], i)
	}
	return groups
}

// pieces cuts the table into one for each call. Each carries only the columns in use, under their fields' names, so
// that it reads the same without the rows that settled the layout.
func (t *table) pieces(l layout) ([][]byte, error) {
	var fields []field
	piece := table{DateOrder: t.dateOrder(l)}
	for _, known := range headings {
		if l.has(known.field) {
			fields, piece.Headings = append(fields, known.field), append(piece.Headings, string(known.field))
		}
	}
	var pieces [][]byte
	for _, group := range t.calls(l) {
		piece.Rows = nil
		for _, i := range group {
			r := tableRow{Where: t.Rows[i].Where}
			for _, f := range fields {
				r.Cells = append(r.Cells, l.cell(t.Rows[i], f))
			}
			piece.Rows = append(piece.Rows, r)
		}
		data, err := json.Marshal(storedTable{piece, l.units})
		if err != nil {
			return nil, err
		}
		pieces = append(pieces, data)
	}
	return pieces, nil
}

// storedTable is one call's share of a table, whose headings are the names of fields.
type storedTable struct {
	table
	Units [3]unit `json:"units"`
}

func parseStoredTable(piece export.Input) (export.Part, error) {
	var stored storedTable
	if err := json.Unmarshal(piece.Data, &stored); err != nil {
		return export.Part{}, fmt.Errorf("the stored table is damaged: %w", err)
	}
	l := layout{columns: map[field]int{}, units: stored.Units}
	for at, heading := range stored.Headings {
		l.columns[field(heading)] = at
	}
	log, err := stored.transcript(l, piece.Answers)
	if err != nil {
		return export.Part{}, err
	}
	return log.part(piece.Answers)
}

var dayOrMonthFirst = regexp.MustCompile(`^(\d{1,2})[/-](\d{1,2})[/-]\d{2}`)

// dateOrder looks for a date that can be read in one way only.
func (t *table) dateOrder(l layout) string {
	for _, r := range t.Rows {
		if match := dayOrMonthFirst.FindStringSubmatch(cmp.Or(l.cell(r, fieldDate), l.cell(r, fieldStart))); match != nil {
			for i, order := range []string{"dmy", "mdy"} {
				if day, _ := strconv.Atoi(match[i+1]); day > 12 {
					return order
				}
			}
		}
	}
	return ""
}

// transcript reads the table as one call.
func (t *table) transcript(l layout, answers export.Answers) (*transcript, error) {
	log := &transcript{units: l.units, dateOrder: cmp.Or(t.DateOrder, t.dateOrder(l))}
	first := func(f field) string {
		for _, r := range t.Rows {
			if cell := l.cell(r, f); cell != "" {
				return cell
			}
		}
		return ""
	}
	log.call.ID, log.call.Language = first(fieldCall), first(fieldLanguage)
	log.call.Audio = logline.Recording(first(fieldRecording))
	date := first(fieldDate)
	for _, r := range t.Rows {
		if text := l.cell(r, fieldText); !l.has(fieldSpeaker) && isScript(text) {
			log.rows, log.units = append(log.rows, scriptInCell(r.Where, text, answers)...), [3]unit{}
			date = cmp.Or(date, datedOnly(l.cell(r, fieldStart)))
		} else {
			log.rows = append(log.rows, l.row(r))
		}
	}
	var err error
	if log.call.StartedAt, err = parseDay(date, cmp.Or(answers.DateOrder, log.dateOrder)); err != nil {
		return nil, fmt.Errorf("%s: %w", t.Rows[0].Where, err)
	}
	return log, nil
}

// parseDay reads a date, which a spreadsheet may have left as its count of days.
func parseDay(cell, order string) (time.Time, error) {
	if days, ok := parseNumber(cell, false); ok && days < 1e6 { // Larger numbers are 20260412 or a Unix time.
		if days < sheet2000 {
			return time.Time{}, fmt.Errorf("%q is not a date", cell)
		}
		return export.Epoch(sheetSeconds(days)), nil
	}
	return export.ParseDate(cell, order)
}

// datedOnly returns a cell that holds a date, and "" for any other.
func datedOnly(cell string) string {
	if s, err := parseStamp(cell, false, "dmy"); err != nil || s.form != instant && s.seconds < firstEpoch {
		return ""
	}
	return cell
}

func (l layout) row(r tableRow) row {
	read := row{
		where: r.Where, speaker: narrow(l.cell(r, fieldSpeaker)), name: tidy(l.cell(r, fieldName)), text: logline.WithoutColours(l.cell(r, fieldText)),
		start: l.cell(r, fieldStart), end: l.cell(r, fieldEnd), duration: l.cell(r, fieldDuration),
		interrupted: slices.Contains([]string{"true", "yes", "y", "1", "x", "wahr", "ja", "vrai", "oui", "verdadero", "sí"}, strings.ToLower(l.cell(r, fieldInterrupted))),
	}
	read.classify(l, r)
	return read
}
