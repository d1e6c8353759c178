package align

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"fourtrack/review/internal/language"
)

// word is bytes from to to of a turn's text.
type word struct {
	from, to int
	beats    float64
	// rest is the beats of silence that the word's punctuation suggests.
	rest float64
}

// unspoken matches what a transcript holds and nobody says: voice tags, and notes such as [laughs].
var unspoken = regexp.MustCompile(`</?[\pL|][^<>]*>|\[[^\[\]]*\]`)

// readWords measures the text. Labels are the placeholders of the call's redactions.
func (t *turn) readWords(measure func(word string) float64, labels map[string]bool) {
	spoken := t.Text
	// JSON is not said either. In the pattern, a brace that never closes would take time by the square of the text.
	if from, to := strings.IndexByte(spoken, '{'), strings.LastIndexByte(spoken, '}')+1; from >= 0 && to > from {
		spoken = spoken[:from] + strings.Repeat(" ", to-from) + spoken[to:]
	}
	if strings.ContainsAny(spoken, "<[") {
		spoken = unspoken.ReplaceAllStringFunc(spoken, func(s string) string {
			if labels[s] { // It is measured as a word, for want of knowing what it hides.
				t.redacted = true
				return s
			}
			return strings.Repeat(" ", len(s))
		})
	}
	to, rest, end := 0, 0.0, len(strings.TrimRightFunc(spoken, unicode.IsSpace))
	for text := range strings.FieldsSeq(t.Text) {
		from := to + strings.Index(t.Text[to:], text)
		to = from + len(text)
		last, _ := utf8.DecodeLastRuneInString(text)
		w := word{from: from, to: to, beats: measure(spoken[from:to])}
		if w.beats > 0 {
			t.rests += rest
			rest = 0
		}
		if unicode.IsPunct(last) && to < end && t.beats+w.beats > 0 && strings.TrimSpace(spoken[from:to]) != "" {
			w.beats, w.rest = w.beats+closingBeats, restAfter(last)
			rest = max(rest, w.rest)
		}
		t.words = append(t.words, w)
		t.beats += w.beats
		if strings.ContainsFunc(text, unicode.IsDigit) {
			t.numeric += w.beats
		}
	}
	if t.beats > 0 {
		t.beats += finalBeats
		t.numeric /= t.beats
	}
}

// The lengths here were fitted to a thousand turns of recorded and synthesised voices in six languages. A beat is an
// average syllable. Speakers draw out the word before a punctuation mark, and the last one of all.
const closingBeats, finalBeats = 0.55, 0.2

const sentenceRest, clauseRest = 2.3, 0.65

// restAfter is the beats of silence that a punctuation mark brings.
func restAfter(mark rune) float64 {
	if strings.ContainsRune(".?!…।؟。！？", mark) {
		return sentenceRest
	}
	return clauseRest
}

// beatsOf measures a word. A syllable with many letters, such as "strengths", takes longer than one with few, and
// numbers and spelled letters are said with care.
func beatsOf(text, code string) float64 {
	const perSyllable, perLetter, careful = 0.73, 0.08, 1.35
	syllables := float64(language.Syllables(text, code))
	letters := 0.0
	for _, r := range text {
		switch {
		case unicode.IsDigit(r):
			return careful * syllables
		case unicode.Is(unicode.Latin, r):
			letters++
		case unicode.IsLetter(r):
			return syllables
		}
	}
	if letters > 1 && float64(strings.Count(text, "-")) == letters-1 {
		return careful * letters
	}
	return perSyllable*syllables + perLetter*letters
}
