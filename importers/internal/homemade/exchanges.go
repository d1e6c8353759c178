package homemade

import (
	"regexp"
	"slices"

	"fourtrack/importers/internal/export"
)

// exchangeHeading is a column of one side's words, such as user_message or "Bot response".
var exchangeHeading = regexp.MustCompile(`^(user|caller|customer|agent|assistant|bot|ai)(text|message|said|utterance|input|query|response|reply|transcript)$`)

func exchangeColumns(headings []string) (columns []int) {
	for at, heading := range headings {
		if exchangeHeading.MatchString(export.Letters(heading)) {
			columns = append(columns, at)
		}
	}
	return columns
}

// unfold turns a table with a column for each side into one with a row for each turn. A row's time is its first turn's.
func (t *table) unfold() {
	columns := exchangeColumns(t.Headings)
	if len(columns) != 2 {
		return
	}
	var rows []tableRow
	for _, r := range t.Rows {
		rest := slices.Clone(r.Cells)
		for _, at := range columns {
			if r.cell(at) == "" {
				continue
			}
			side := exchangeHeading.FindStringSubmatch(export.Letters(t.Headings[at]))[1]
			rows = append(rows, tableRow{r.Where, append([]string{side, r.cell(at)}, rest...)})
			for i := range min(len(rest), len(t.Headings)) {
				if !namesField(t.Headings[i], fieldCall, export.Answers{}) {
					rest[i] = ""
				}
			}
		}
	}
	t.Headings, t.Rows = append([]string{"role", "text"}, t.Headings...), rows
}
