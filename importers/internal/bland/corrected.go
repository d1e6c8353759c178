package bland

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"fourtrack/importers/internal/export"
	"fourtrack/review"
)

// Corrected reads the transcript that Bland makes from the recording. Beside its call it gives the turns their times.
var Corrected = export.Reader{
	Name:   "bland-corrected",
	Record: func(record *export.Node) bool { return record.Get("corrected.0").Has("speaker_label") },
	Parse: func(piece export.Input) (export.Part, error) {
		file := piece.JSON()
		b := export.NewBuilder(piece, "bland", export.RankLog)
		b.Call.ID, b.Call.AgentText = file.Str("call_id", "original.0.c_id"), review.TextTranscribed
		sentences := heard(b, b.Rows(file, "corrected"), 0)
		b.Call.Turns = sentences
		b.Amend = func(call *review.Call) { retime(call.Turns, sentences) }
		return b.Finish()
	},
	Marks: []string{`"speaker_label"`},
}

// heard reads sentences recognised from a recording that starts at offset.
func heard(b *export.Builder, rows []*export.Node, offset float64) (sentences []review.Turn) {
	for _, row := range rows {
		if label := row.Word("speaker_label"); speakers[label] == "" {
			b.Warn(fmt.Sprintf("call %s has sentences under the label %.40q, which is not known", b.Call.ID, label))
		}
		if text := strings.TrimSpace(row.Str("text")); text != "" {
			sentences = append(sentences, review.Turn{
				Speaker: cmp.Or(speakers[row.Word("speaker_label")], review.RoleUnknown), Text: text,
				Start: b.Seconds(row.Get("start")).Add(offset), End: b.Seconds(row.Get("end")).Add(offset),
			})
		}
	}
	return sentences
}

func wordsOf(text string) []string {
	return strings.FieldsFunc(strings.ToLower(strings.NewReplacer("'", "", "’", "").Replace(text)), func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !unicode.IsMark(r)
	})
}

// use takes a sentence's words out of those left of a turn, if most of them are there.
func use(left []string, sentence string) ([]string, bool) {
	rest, words := slices.Clone(left), wordsOf(sentence)
	for _, word := range words {
		if i := slices.Index(rest, word); i >= 0 {
			rest = slices.Delete(rest, i, i+1)
		}
	}
	if 2*(len(left)-len(rest)) <= len(words) {
		return left, false
	}
	return rest, true
}

// retime gives each turn the times of the sentences in which it was heard. A turn that was not heard keeps its stamp,
// moved onto the recording's clock by as much as the reply before it was.
func retime(turns, sentences []review.Turn) {
	const drift = 15 // Stamps are late by a few seconds. A match further off is the same words at another time.
	next, shift := map[review.Role]int{}, 0.0
	for i := range turns {
		turn := &turns[i]
		stamp, left := turn.Start.Or(turn.End), wordsOf(turn.Text)
		var start, end review.Time
		for j := next[turn.Speaker]; j < len(sentences) && len(left) > 0; j++ {
			sentence := sentences[j]
			if !start.Known() && stamp.Known() && sentence.Start.Seconds() > stamp.Seconds()+drift {
				break
			}
			if sentence.Speaker != turn.Speaker || stamp.Known() && sentence.End.Seconds() < stamp.Seconds()-4*drift {
				continue
			}
			var used bool
			if left, used = use(left, sentence.Text); used {
				start, end, next[turn.Speaker] = start.Or(sentence.Start), sentence.End, j+1
			} else if start.Known() {
				break
			}
		}
		if !start.Known() {
			turn.Start, turn.End = turn.Start.Add(shift), turn.End.Add(shift)
			continue
		}
		if turn.Start.Known() {
			shift = start.Seconds() - turn.Start.Seconds()
		}
		turn.Start, turn.End = start, end
	}
}
