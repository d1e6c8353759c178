package homemade

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"fourtrack/importers/internal/export"
	"fourtrack/importers/internal/logline"
	"fourtrack/review"
)

// ListReader reads JSON whose turns are objects with a speaker and a text: a list, JSON Lines, or a list inside an
// object that describes the call. Keys are read as a table's headings are.
var ListReader = export.Reader{
	Name:    "turns",
	Generic: true,
	Record:  func(record *export.Node) bool { return turnsIn(record) != nil && !isTurn(record) },
	Log:     cutList,
	Parse:   parseList,
}

func isTurn(entry *export.Node) bool {
	var text, speaker, role bool
	if !entry.IsObject() {
		return false
	}
	for _, member := range entry.Children() {
		text = text || member.IsString() && namesField(member.Key(), fieldText, export.Answers{})
		role = role || member.IsString() && isRoleCell(member.Str())
		// A source or a sender is also what a line of any log has.
		speaker = speaker || member.Str() != "" && slices.Contains([]string{"speaker", "who", "speakerlabel", "speakername", "speakerid"}, export.Letters(member.Key()))
	}
	return text && (speaker || role) || speaker && role || entry.Has("role") && entry.Get("content", "text").IsString()
}

// isTurnList allows for other events among the turns, and for a side that has only a name.
func isTurnList(entries []*export.Node) bool {
	const sample = 200
	entries = entries[:min(len(entries), sample)]
	turns := 0
	for _, entry := range entries {
		if isTurn(entry) {
			turns++
		}
	}
	return turns > 0 && 4*turns >= len(entries)
}

// turnsIn returns the member of an object that holds its transcript, as a list or as a script.
func turnsIn(wrapper *export.Node) *export.Node {
	list := wrapper.Get("turns", "utterances", "segments", "messages", "transcript", "conversation", "dialogue", "lines", "entries")
	if isTurnList(list.Unquoted().List()) || list.IsString() && isScript(list.Str()) {
		return list.Unquoted()
	}
	return nil
}

func cutList(entries []*export.Node) [][]byte {
	if !isTurnList(entries) {
		return nil
	}
	return export.Group(entries, func(entry *export.Node) string {
		return cmp.Or(logline.CallID(entry), entry.Str("call", "conversation", "contact_id", "interaction_id", "session", "room_id", "dialog_id"))
	})
}

var errLacksFormat = errors.New(`it has no "format" field; the call format needs "format": "fourtrack-call/1"`)

func parseList(piece export.Input) (export.Part, error) {
	b := export.NewBuilder(piece, platform, export.RankLog)
	var entries []*export.Node
	if piece.IsLines() {
		entries = piece.Entries()
	} else {
		wrapper := piece.JSON()
		if wrapper.Has("turns") && slices.ContainsFunc([]string{"tools", "line", "handoffs", "audio"}, func(key string) bool { return wrapper.Get(key).IsList() }) {
			return export.Part{}, errLacksFormat // Reading only its turns would lose the rest.
		}
		logline.Describe(b, wrapper)
		entries = append(turnsIn(wrapper).List(), scriptEntry(turnsIn(wrapper))...)
	}
	described, err := b.Finish()
	if err != nil {
		return export.Part{}, err
	}
	t := tableOf(entries)
	l, err := t.layout(piece.Answers)
	if err != nil {
		return export.Part{}, err
	}
	log, err := t.transcript(l, piece.Answers)
	if err != nil {
		return export.Part{}, err
	}
	log.describe(described.Call)
	if len(log.rows) == len(entries) {
		for i, entry := range entries {
			log.rows[i].words = entry.List("words")
		}
	}
	return log.part(piece.Answers)
}

// scriptEntry makes a script the one row of a table.
func scriptEntry(script *export.Node) []*export.Node {
	if !script.IsString() {
		return nil
	}
	return []*export.Node{export.ParseJSON(`{"text":` + script.Raw() + `}`)}
}

// describe lays a wrapper's facts over those that the rows gave.
func (t *transcript) describe(facts review.Call) {
	facts.ID, facts.Language = cmp.Or(facts.ID, t.call.ID), cmp.Or(facts.Language, t.call.Language)
	if facts.StartedAt.IsZero() {
		facts.StartedAt = t.call.StartedAt
	}
	if facts.Audio == nil {
		facts.Audio = t.call.Audio
	}
	t.call = facts
}

// maxColumns keeps objects whose keys are all different from making a table of every key by every row.
const maxColumns = 200

func tableOf(entries []*export.Node) *table {
	t := &table{}
	columns := map[string]int{}
	for i, entry := range entries {
		r := tableRow{Where: fmt.Sprintf("entry %d", i+1)}
		for _, member := range entry.Children() {
			key := export.Letters(member.Key())
			if _, seen := columns[key]; !seen && key != "" && key != "words" && len(columns) < maxColumns {
				columns[key], t.Headings = len(columns), append(t.Headings, member.Key())
			}
			if at, ok := columns[key]; ok {
				r.Cells = append(r.Cells, make([]string, max(0, at+1-len(r.Cells)))...)
				r.Cells[at] = cellOf(member)
			}
		}
		t.Rows = append(t.Rows, r)
	}
	return t
}

func cellOf(value *export.Node) string {
	switch {
	case value.IsObject(), value.IsList():
		return string(value.Data())
	case !value.IsString() && strings.Contains(value.Raw(), "."):
		// JSON's 1.500 is never a thousand and a half, and one more digit says so.
		if mantissa := value.Raw(); !strings.ContainsAny(mantissa, "eE") && groupedPattern.MatchString(mantissa) {
			return mantissa + "0"
		}
	}
	return value.Str()
}

// wordsOf reads a row's timed words, if they are in the row's own seconds. Nothing else about them can be known.
func wordsOf(entries []*export.Node, within span) (words []review.Word) {
	const slack = 1
	for _, entry := range entries {
		w := review.Word{Text: strings.TrimSpace(entry.Str("text", "word")), Start: entry.Seconds("start"), End: entry.Seconds("end")}
		if !w.Start.Known() || !within.start.Known() || w.Start.Seconds() < within.start.Seconds()-slack ||
			w.Start.Seconds() > within.end.Or(within.start.Add(longestWait)).Seconds()+slack {
			return nil
		}
		words = append(words, w)
	}
	return words
}
