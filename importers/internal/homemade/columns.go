package homemade

import (
	"fmt"
	"slices"
	"strings"

	"fourtrack/importers/internal/cast"
	"fourtrack/importers/internal/export"
)

// field is what a column holds. Its value is the name by which --column gives it.
type field string

const (
	fieldText        field = "text"
	fieldSpeaker     field = "speaker"
	fieldStart       field = "start"
	fieldEnd         field = "end"
	fieldDuration    field = "duration"
	fieldCall        field = "call"
	fieldDate        field = "date"
	fieldName        field = "name"
	fieldInterrupted field = "interrupted"
	fieldRecording   field = "recording"
	fieldLanguage    field = "language"
	fieldTool        field = "tool"
	fieldArgs        field = "args"
	fieldResult      field = "result"
	fieldStatus      field = "status"
)

// headings lists each field's usual headings, as export.Letters spells them. Bars divide them into tiers: a heading of an
// earlier tier wins, and two of one tier are a question.
var headings = []struct {
	field field
	tiers string
}{
	{fieldText, "text utterance message content transcript transcription said speech sentence texto texte testo mensaje mensagem nachricht " +
		"utterancetext messagetext transcripttext turntext | line body msg dialogue dialog phrase value words"},
	{fieldSpeaker, "role speakerrole participantrole speakertype rol rôle rolle | speaker who speakerlabel sprecher hablante locuteur falante spreker | " +
		"speakername participant party side sender author actor talker speakerid | from source channel"},
	{fieldStart, "start starttime begin begintime startoffset beginoffset offset elapsed fromstart timeincall inicio início début beginn anfang | " +
		"time timestamp ts t at timecode startedat datetime timestamputc zeit zeitstempel uhrzeit hora tiempo tempo temps heure tijd | createdat created sentat"},
	{fieldEnd, "end endtime endoffset endedat stop finish fin fim ende"},
	{fieldDuration, "duration dur dauer duración durée duração"},
	{fieldCall, "callid call callsid conversationid conversation contactid interactionid | sessionid session roomid dialogid"},
	{fieldDate, "date calldate datum fecha callstart callstartedat"},
	{fieldName, "speakername speaker name participant"},
	{fieldInterrupted, "interrupted wasinterrupted isinterrupted"},
	{fieldRecording, "recording recordingurl recordingpath recordingfile"},
	{fieldLanguage, "language lang"},
	{fieldTool, "tool toolname function functionname"},
	{fieldArgs, "args arguments toolargs toolarguments"},
	{fieldResult, "result toolresult output"},
	{fieldStatus, "toolstatus | status"},
}

var (
	unitSuffixes = []struct {
		suffix string
		unit   unit
	}{{"milliseconds", 0.001}, {"millis", 0.001}, {"msec", 0.001}, {"ms", 0.001}, {"seconds", 1}, {"secs", 1}, {"sec", 1}, {"s", 1}}
	timeFields = []field{fieldStart, fieldEnd, fieldDuration}
)

// tierOf returns how good a heading is for a field, 0 being best and -1 not at all, and the unit that it names.
func tierOf(heading string, f field, tiers string) (int, unit) {
	find := func(key string) int {
		return slices.IndexFunc(strings.Split(tiers, "|"), func(tier string) bool { return slices.Contains(strings.Fields(tier), key) })
	}
	key := export.Letters(heading)
	if tier := find(key); tier >= 0 {
		return tier, 0
	}
	if slices.Contains(timeFields, f) {
		for _, u := range unitSuffixes {
			for _, bare := range []string{strings.TrimSuffix(key, u.suffix), strings.TrimPrefix(key, u.suffix)} {
				if tier := find(bare); tier >= 0 {
					return tier, u.unit
				}
			}
		}
	}
	if before, _, remarked := strings.Cut(heading, "("); remarked { // Such as "Time (mm:ss)".
		return find(export.Letters(before)), 0
	}
	return -1, 0
}

// namesField reports whether a heading is a usual one for a field, or was given for it.
func namesField(heading string, f field, answers export.Answers) bool {
	if given, ok := answers.Columns[string(f)]; ok && export.Letters(given) == export.Letters(heading) {
		return true
	}
	for _, known := range headings {
		if known.field == f {
			tier, _ := tierOf(heading, f, known.tiers)
			return tier >= 0
		}
	}
	return false
}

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
	} else if times := slices.DeleteFunc(t.holding(l, isTime), func(at int) bool { return !t.rises(at) }); len(times) > 0 {
		return t.ask(fieldStart, "no column is named as a time, but one may hold the %s", times)
	}
	return nil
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
