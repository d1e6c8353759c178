// Package language tells what a sentence does: claims that an action is done, says farewell, asks for a repeat.
//
// The grammar here is the same for every language. The words come from packs, YAML files that list phrases by their
// role, which a user can extend. Packs and everything read from them are safe for concurrent use.
package language

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// Token is one word or run of digits: bytes From to To of its source.
type Token struct {
	// Text is the word as Fold gives it.
	Text     string
	From, To int
}

// Tokens splits text into words. Apostrophes, hyphens and underscores separate them, so "I've" and "j'ai" are two.
func Tokens(text string) []Token {
	tokens := make([]Token, 0, len(text)/5+1)
	start := -1
	for at, r := range text {
		switch inWord := isWordRune(r); {
		case inWord && start < 0:
			start = at
		case !inWord && start >= 0:
			tokens = append(tokens, Token{Fold(text[start:at]), start, at})
			start = -1
		}
	}
	if start >= 0 {
		tokens = append(tokens, Token{Fold(text[start:]), start, len(text)})
	}
	return tokens
}

// Words returns the folded words of text.
func Words(text string) []string {
	tokens := Tokens(text)
	words := make([]string, len(tokens))
	for i, token := range tokens {
		words[i] = token.Text
	}
	return words
}

// NameWords splits an identifier in any naming style into folded words: "sendSMSLink_v2" gives send, sms, link, v2.
func NameWords(name string) []string {
	var spaced strings.Builder
	runes := []rune(name)
	for i, r := range runes {
		if i > 0 && unicode.IsUpper(r) {
			endsAcronym := i+1 < len(runes) && unicode.IsLower(runes[i+1])
			if !unicode.IsUpper(runes[i-1]) || endsAcronym {
				spaced.WriteByte(' ')
			}
		}
		spaced.WriteRune(r)
	}
	return Words(spaced.String())
}

const (
	zeroWidthNonJoiner = '\u200c'
	zeroWidthJoiner    = '\u200d'
	modifierApostrophe = '\u02bc'
	nukta              = '\u093c'
	chandrabindu       = '\u0901'
	anusvara           = '\u0902'
)

func isWordRune(r rune) bool {
	if r < utf8.RuneSelf {
		return 'a' <= r|0x20 && r|0x20 <= 'z' || '0' <= r && r <= '9'
	}
	return r != modifierApostrophe && (unicode.IsLetter(r) || unicode.IsMark(r) || unicode.IsDigit(r)) ||
		r == zeroWidthJoiner || r == zeroWidthNonJoiner
}

// Fold removes the differences that speech recognition does not keep steady: letter case, Latin accents, and in
// Devanagari the nukta and the choice of nasal sign. Devanagari vowel signs stay, for they tell words apart.
func Fold(text string) string {
	if isASCII(text) {
		return strings.ToLower(text)
	}
	var out strings.Builder
	out.Grow(len(text))
	for _, r := range norm.NFD.String(text) {
		switch r = unicode.ToLower(r); {
		case '\u0300' <= r && r <= '\u036f', r == nukta, r == zeroWidthJoiner, r == zeroWidthNonJoiner:
		case r == chandrabindu:
			out.WriteRune(anusvara)
		case '०' <= r && r <= '९':
			out.WriteRune('0' + r - '०')
		case r == 'ß':
			out.WriteString("ss")
		case r == 'œ':
			out.WriteString("oe")
		default:
			out.WriteRune(r)
		}
	}
	return out.String()
}

func isASCII(text string) bool {
	for i := range len(text) {
		if text[i] >= utf8.RuneSelf {
			return false
		}
	}
	return true
}

func isDigits(word string) bool {
	return word != "" && !strings.ContainsFunc(word, func(r rune) bool { return r < '0' || r > '9' })
}
