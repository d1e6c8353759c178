package library

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"fourtrack/review"
)

// words splits text as the search index does. The library does this itself, and not SQLite, so that finding the turn
// of a hit agrees with finding the call, and so that scripts without spaces can be searched.
//
// Letter case and the accents of Latin, Greek and Cyrillic are dropped. The vowel signs of other scripts are part of
// the word. Chinese, Japanese and Thai count a character as a word, so any run of them is found as a phrase.
func words(text string) []string {
	var out strings.Builder
	writeWords(&out, text)
	return strings.Fields(out.String())
}

// writeWords writes the words of text with spaces between them.
func writeWords(out *strings.Builder, text string) {
	for _, r := range norm.NFKD.String(text) {
		switch {
		case 'a' <= r && r <= 'z', '0' <= r && r <= '9':
			out.WriteByte(byte(r))
		case 'A' <= r && r <= 'Z':
			out.WriteByte(byte(r) + 'a' - 'A')
		case r < utf8.RuneSelf:
			out.WriteByte(' ')
		default:
			writeRune(out, r)
		}
	}
	out.WriteByte(' ')
}

func writeRune(out *strings.Builder, r rune) {
	const firstAccent, lastAccent = '\u0300', '\u036f'
	switch {
	case firstAccent <= r && r <= lastAccent, unicode.In(r, unicode.Cf, unicode.Variation_Selector):
	case r == 'ß' || r == 'ẞ':
		out.WriteString("ss")
	case !unicode.In(r, unicode.L, unicode.N, unicode.M):
		out.WriteByte(' ')
	case unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana, unicode.Thai):
		out.WriteString(" " + string(r) + " ")
	default:
		out.WriteRune(unicode.ToLower(unicode.ToUpper(r))) // By way of upper case, a final sigma becomes a plain one.
	}
}

// transcriptOf returns a call's searchable text, a line a turn.
func transcriptOf(call *review.Call) string {
	var out strings.Builder
	for _, turn := range call.Turns {
		text := turn.Text
		if strings.HasPrefix(turn.Intended, text) {
			text = turn.Intended
		} else if turn.Intended != "" {
			text += " " + turn.Intended
		}
		out.WriteString(strings.ReplaceAll(text, "\n", " "))
		out.WriteByte('\n')
	}
	return out.String()
}

// Tokens that start with an underscore are the index's own: no word does.
const (
	factPrefix = "_"
	turnBreak  = "__ " // Keeps a phrase from matching across two turns.
)

// documentOf returns what the search index is given for a call.
func documentOf(facts, transcript string) string {
	var out strings.Builder
	out.Grow(len(facts) + len(transcript)*5/4)
	for line := range strings.Lines(transcript) {
		writeWords(&out, line)
		out.WriteString(turnBreak)
	}
	out.WriteString(facts)
	return out.String()
}
