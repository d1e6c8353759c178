package language

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// Sentence is bytes From to To of a text, its closing punctuation included. Its tokens keep their offsets in that text.
type Sentence struct {
	From, To int
	Tokens   []Token
	// Question is set by a question mark. Pack.IsQuestion also knows a question by its words.
	Question bool
}

// titles end in a full stop that never ends a sentence.
var titles = map[string]bool{
	"dr": true, "dra": true, "mr": true, "mrs": true, "ms": true, "st": true, "sr": true, "sra": true, "srta": true,
	"prof": true, "mme": true, "nr": true, "hr": true, "fr": true, "ca": true, "bzw": true, "vs": true, "rs": true,
	"डा": true, "डॉ": true,
}

// maxSentenceWords cuts up a runaway reply with no punctuation, whose parsing would take quadratic time.
const maxSentenceWords = 300

// Sentences splits text at full stops, question and exclamation marks, dandas and line breaks.
func Sentences(text string) []Sentence {
	tokens := Tokens(text)
	var sentences []Sentence
	first := 0
	for i, token := range tokens {
		gapEnd := len(text)
		if i+1 < len(tokens) {
			gapEnd = tokens[i+1].From
		}
		gap := text[token.To:gapEnd]
		if i+1 < len(tokens) && i-first < maxSentenceWords && !endsSentence(token, gap, text[gapEnd:]) {
			continue
		}
		closing := strings.TrimRightFunc(gap, func(r rune) bool { return !strings.ContainsRune(".!?…।॥؟。", r) })
		sentences = append(sentences, Sentence{
			From: tokens[first].From, To: token.To + len(closing),
			Tokens: tokens[first : i+1], Question: strings.ContainsAny(gap, "?؟"),
		})
		first = i + 1
	}
	return sentences
}

func endsSentence(before Token, gap, after string) bool {
	if gap == " " {
		return false
	}
	if strings.ContainsAny(gap, "!?।॥؟。\n") {
		return true
	}
	if !strings.ContainsAny(gap, ".…") || titles[before.Text] {
		return false
	}
	next, _ := utf8.DecodeRuneInString(after)
	if gap == "." { // Inside a number or an address, unless two replies were joined without a space.
		return unicode.IsUpper(next) && len(before.Text) > 1
	}
	if isDigits(before.Text) && len(before.Text) <= 2 && startsWithGermanMonth(after) {
		return false
	}
	initial := len(before.Text) == 1 && !isDigits(before.Text)
	return !initial || before.Text == "m" && unicode.IsUpper(next) // "at 3 p.m. Is that right?"
}

// German writes a day as "3. Mai".
func startsWithGermanMonth(text string) bool {
	for month := range strings.FieldsSeq("Januar Februar März April Mai Juni Juli August September Oktober November Dezember") {
		if strings.HasPrefix(text, month) {
			return true
		}
	}
	return false
}
