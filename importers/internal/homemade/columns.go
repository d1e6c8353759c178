package homemade

import (
	"fmt"
	"slices"
	"strings"

	"fourtrack/importers/internal/cast"
	"fourtrack/importers/internal/export"
)

// layout says which column holds each field.
type layout struct {
	columns map[field]int
	units   [3]unit
}

func (l layout) has(f field) bool {
	_, ok := l.columns[f]
	return ok
}

func (l layout) cell(r tableRow, f field) string {
	if at, ok := l.columns[f]; ok {
		return r.cell(at)
	}
	return ""
}

// noColumn is the answer that leaves a field without a column.
const noColumn = "none"

// layout finds the columns: by the user's answers, else by their headings, else by what they hold. An answer that
// names a heading which this table lacks is meant for another file.
func (t *table) layout(answers export.Answers) (layout, error) {
	l := layout{columns: map[field]int{}}
	declined := map[field]bool{}
	for _, known := range headings {
		given, ok := answers.Columns[string(known.field)]
		if at := slices.IndexFunc(t.Headings, func(heading string) bool { return export.Letters(heading) == export.Letters(given) }); ok && at >= 0 {
			l.columns[known.field] = at
		} else if given == noColumn {
			declined[known.field] = true
		}
	}
	for _, known := range headings {
		if l.has(known.field) || declined[known.field] {
			continue
		}
		switch best := t.bestFor(known.field, known.tiers, t.free(l)); {
		case len(best) == 1:
			l.columns[known.field] = best[0]
		case len(best) > 1 && slices.Contains([]field{fieldText, fieldSpeaker, fieldStart, fieldEnd, fieldCall}, known.field):
			return l, t.ask(known.field, "more than one column may hold the %s", best)
		}
	}
	if err := t.complete(l, declined); err != nil {
		return l, err
	}
	for i, f := range timeFields {
		if at, ok := l.columns[f]; ok {
			l.units[i] = unitIn(t.Headings[at])
		}
	}
	return l, nil
}

func unitIn(heading string) unit {
	for _, known := range headings {
		if tier, in := tierOf(heading, known.field, known.tiers); tier >= 0 && slices.Contains(timeFields, known.field) {
			return in
		}
	}
	if strings.HasSuffix(export.Letters(heading), "ms") {
		return 0.001
	}
	return 0
}

// free lists the columns that hold something and have no field yet.
func (t *table) free(l layout) (free []int) {
	taken := map[int]bool{}
	for _, at := range l.columns {
		taken[at] = true
	}
	for at := range t.Headings {
		if !taken[at] && slices.ContainsFunc(t.Rows, func(r tableRow) bool { return r.cell(at) != "" }) {
			free = append(free, at)
		}
	}
	return free
}

// bestFor returns the columns whose headings suit a field best. Of those that say the same, one is enough.
func (t *table) bestFor(f field, tiers string, free []int) (best []int) {
	bestTier := 0
	for _, at := range free {
		tier, _ := tierOf(t.Headings[at], f, tiers)
		if tier < 0 {
			continue
		}
		if f == fieldSpeaker && !t.mostly(at, cast.IsRole) {
			tier += len(tiers) // Any column of roles beats one of names or numbers.
		}
		if len(best) == 0 || tier < bestTier {
			best, bestTier = []int{at}, tier
		} else if tier == bestTier && slices.ContainsFunc(t.Rows, func(r tableRow) bool { return r.cell(at) != r.cell(best[0]) }) {
			best = append(best, at)
		}
	}
	return best
}

// mostly reports whether more than half of a column's values pass a test.
func (t *table) mostly(column int, test func(string) bool) bool {
	const sample = 200
	balance := 0
	for _, r := range t.Rows[:min(len(t.Rows), sample)] {
		if cell := r.cell(column); cell == "" {
			continue
		} else if test(cell) {
			balance++
		} else {
			balance--
		}
	}
	return balance > 0
}

func (t *table) holding(l layout, test func(string) bool) []int {
	return slices.DeleteFunc(t.free(l), func(at int) bool { return !t.mostly(at, test) })
}

func isTime(cell string) bool {
	_, err := parseStamp(cell, false, "dmy")
	return err == nil
}

// isRoleCell is stricter than a role's label, since a sentence may well mention a customer.
func isRoleCell(cell string) bool { return cast.IsRole(cell) && cast.Name(cell) == "" }

// complete looks into the columns for the fields that no heading named.
func (t *table) complete(l layout, declined map[field]bool) error {
	if roles := t.holding(l, isRoleCell); !l.has(fieldSpeaker) && !declined[fieldSpeaker] && len(roles) == 1 {
		l.columns[fieldSpeaker] = roles[0]
	}
	if !l.has(fieldText) {
		prose := t.holding(l, func(cell string) bool { return !isTime(cell) })
		if !l.has(fieldSpeaker) || len(prose) == 0 {
			return export.NotACall("a table in which no column holds the text of turns")
		}
		return doubtful("a table with no column named text", t.ask(fieldText, "one of its columns may hold the %s", prose))
	}
	if !l.has(fieldSpeaker) && !declined[fieldSpeaker] && !t.mostly(l.columns[fieldText], isScript) {
		return doubtful("a table with no column named speaker", t.ask(fieldSpeaker, "one of its columns may hold the %s", t.free(l)))
	}
	if l.has(fieldStart) || l.has(fieldEnd) || declined[fieldStart] {
		return nil
	}
	hasClock := func(cell string) bool { return strings.Contains(cell, ":") && isTime(cell) }
	if at, ok := l.columns[fieldDate]; ok && t.mostly(at, hasClock) {
		l.columns[fieldStart] = at
		delete(l.columns, fieldDate)
	} else if times := slices.DeleteFunc(t.holding(l, isTime), func(at int) bool { return isMeasure(t.Headings[at]) || !t.rises(at) }); len(times) > 0 {
		return t.ask(fieldStart, "no column is named as a time, but one may hold the %s", times)
	}
	return nil
}

// isMeasure reports whether a heading names a number that is no time of a turn, however it runs.
func isMeasure(heading string) bool {
	return slices.ContainsFunc([]string{"latency", "confidence", "score", "count", "tokens", "index", "cost"}, func(word string) bool {
		return strings.Contains(export.Letters(heading), word)
	})
}

// rises reports whether a column grows from row to row, and not by one as a row's number does.
func (t *table) rises(column int) bool {
	var last stamp
	up, other := 0, 0
	for _, r := range t.Rows {
		s, err := parseStamp(r.cell(column), false, "dmy")
		if err != nil || s.form == blank {
			continue
		}
		if step := s.seconds - last.seconds; last.form != blank && step > 0 && (step != 1 || s.form != number) {
			up++
		} else if last.form != blank {
			other++
		}
		last = s
	}
	return up > 2*other
}

func (t *table) ask(f field, doubt string, columns []int) *export.Question {
	question := &export.Question{Topic: export.TopicColumn, Subject: string(f), Text: fmt.Sprintf(doubt, f)}
	for _, at := range columns {
		question.Choices = append(question.Choices, t.Headings[at])
	}
	if f != fieldText {
		question.Choices = append(question.Choices, noColumn)
	}
	return question
}
