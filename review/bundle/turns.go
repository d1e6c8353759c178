package bundle

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"fourtrack/review"
	"fourtrack/review/internal/redact"
)

// applyEdits settles the redactions of every turn: the automatic ones, less those lifted, with those added.
func (d *draft) applyEdits() {
	call, edits := &d.input.Call, d.input.Edits
	d.matches = make([][]redact.Match, len(call.Turns))
	for i, turn := range call.Turns {
		lifted := d.wordsDuring(i, edits.LiftedSpans)
		for _, words := range edits.LiftedWords {
			if words.Turn == i && words.standIn(call) {
				lifted = append(lifted, redact.Range{From: words.From, To: words.To})
			}
		}
		added := d.wordsDuring(i, edits.AddedSpans)
		for _, words := range edits.AddedWords {
			if words.Turn == i && words.standIn(call) {
				added = append(added, redact.Range{From: words.From, To: words.To})
			}
		}
		d.matches[i] = d.secrets.Turn(i, lifted, added)
		if !d.includesTurn(i) {
			continue
		}
		for _, match := range d.matches[i] {
			d.Counts[string(match.Kind)]++
			d.Redactions = append(d.Redactions, Redaction{
				Words: Words{Turn: i, From: match.From, To: match.To, Text: turn.Text[match.From:match.To]},
				Label: match.Label, Kind: string(match.Kind), Added: match.Kind == redact.Added,
			})
		}
	}
	for _, words := range edits.LiftedWords {
		if !words.standIn(call) {
			d.Warnings = append(d.Warnings, fmt.Sprintf(
				"Turn %d has changed since a redaction in it was lifted, so that redaction stands again.", words.Turn+1))
		}
	}
}

// wordsDuring returns the stretches of a turn's text whose words have their middles in the spans.
func (d *draft) wordsDuring(turn int, spans []review.Span) []redact.Range {
	var ranges []redact.Range
	within := false
	for _, word := range d.aligned(turn).Words {
		middle, joined := (word.Start+word.End)/2, within
		within = redact.Touches(spans, review.Span{Start: middle, End: middle})
		switch {
		case within && joined:
			ranges[len(ranges)-1].To = word.To
		case within:
			ranges = append(ranges, redact.Range{From: word.From, To: word.To})
		}
	}
	return ranges
}

func (d *draft) copyTurn(i int, turn review.Turn) review.Turn {
	copied := review.Turn{
		Speaker: scrubbed(d, turn.Speaker), Name: d.speakerName(turn.Speaker, turn.Name), Voice: d.secrets.Identifier(turn.Voice),
		Start: turn.Start, End: turn.End, Interrupted: turn.Interrupted, Private: turn.Private, Latency: turn.Latency,
	}
	if d.includesTurn(i) {
		copied.Text = redact.Replace(turn.Text, d.matches[i])
		copied.Intended = redact.Replace(turn.Intended, d.secrets.Intended(i, d.matches[i]))
		copied.Words = redactWords(turn, d.matches[i])
	}
	return copied
}

// speakerName hides whatever an export calls the caller, and keeps the names that tell agents and desks apart.
func (d *draft) speakerName(role review.Role, name string) string {
	if role == review.RoleCaller {
		return d.party(name)
	}
	return d.secrets.Identifier(name)
}

// redactWords turns the timed words of each redaction into one word, its label. Words that cannot be found in the
// turn's text were never checked, so then the turn goes without any.
func redactWords(turn review.Turn, matches []redact.Match) []review.Word {
	words, at, previous := slices.Clone(turn.Words)[:0], 0, -1
	for _, word := range turn.Words {
		core := strings.Trim(word.Text, " .,;:!?¿¡\"")
		offset := indexFold(turn.Text[at:], core)
		if offset < 0 {
			return nil
		}
		place := redact.Range{From: at + offset, To: at + offset + len(core)}
		at = place.To
		hit := slices.IndexFunc(matches, func(match redact.Match) bool { return match.Overlaps(place) })
		switch {
		case hit < 0:
			words = append(words, word)
		case hit == previous:
			words[len(words)-1].End = word.End
		default:
			words = append(words, review.Word{Text: matches[hit].Label, Start: word.Start, End: word.End})
		}
		previous = hit
	}
	return words
}

// indexFold finds a whole word in any letter case. Inside another word it would be taken for harmless.
func indexFold(text, word string) int {
	inWord := func(r rune, _ int) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }
	for i := 0; i+len(word) <= len(text); i++ {
		end := i + len(word)
		if word == "" || strings.EqualFold(text[i:end], word) &&
			!inWord(utf8.DecodeLastRuneInString(text[:i])) && !inWord(utf8.DecodeRuneInString(text[end:])) {
			return i
		}
	}
	return -1
}

// moved gives the place of a byte of the original text in the redacted one. A byte inside a redaction moves to the
// label's start, or to its end if it ends a range.
func moved(at int, matches []redact.Match, ending bool) int {
	shift := 0
	for _, match := range matches {
		switch {
		case at <= match.From:
			return at + shift
		case at < match.To && ending:
			return match.From + shift + len(match.Label)
		case at < match.To:
			return match.From + shift
		}
		shift += len(match.Label) - (match.To - match.From)
	}
	return at + shift
}
