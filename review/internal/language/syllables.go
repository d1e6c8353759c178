package language

import (
	"strings"
	"unicode"
)

// Syllables estimates how many syllables text takes to say, with digits, dates and symbols counted as they are
// spoken. It needs no pack, and takes any language code, or none.
func Syllables(text, code string) int {
	code = baseCode(code)
	total := 0
	tokens := Tokens(text)
	for i, token := range tokens {
		raw := text[token.From:token.To]
		elided := i+1 < len(tokens) && isApostrophe(text[token.To:tokens[i+1].From]) && code == "fr"
		clitic := i > 0 && isApostrophe(text[tokens[i-1].To:token.From]) && code != "fr" && len(raw) <= 2
		switch {
		case elided || clitic:
		case strings.ContainsAny(token.Text, "0123456789"):
			total += codeSyllables(token.Text, dialled(text, tokens, i))
		case isAcronym(raw):
			total += len(raw)
		default:
			total += wordSyllables(token.Text, raw, code)
		}
	}
	for _, r := range text {
		total += symbolSyllables[r]
	}
	return total
}

var symbolSyllables = map[rune]int{'$': 2, '€': 2, '₹': 2, '%': 2, '£': 1, '@': 1, '&': 1, '+': 1}

func isApostrophe(gap string) bool { return gap == "'" || gap == "’" || gap == "ʼ" }

// Capitals are spelled out when there are few of them, or no vowel to say them with.
func isAcronym(raw string) bool {
	if len(raw) < 2 || strings.ContainsFunc(raw, func(r rune) bool { return r < 'A' || r > 'Z' }) {
		return false
	}
	return len(raw) <= 3 || !strings.ContainsAny(raw, "AEIOU")
}

// dialled reports whether a group of digits is joined to another as in a phone number, and so is read digit by digit.
func dialled(text string, tokens []Token, i int) bool {
	joined := func(a, b Token) bool {
		return len(a.Text) >= 3 && len(b.Text) >= 3 && isDigits(a.Text) && isDigits(b.Text) && strings.Trim(text[a.To:b.From], " -()") == ""
	}
	return i > 0 && joined(tokens[i-1], tokens[i]) || i+1 < len(tokens) && joined(tokens[i], tokens[i+1])
}

// codeSyllables counts a word with digits in it by its English reading, which is near enough for the other languages.
func codeSyllables(word string, digitByDigit bool) int {
	digits := strings.TrimRightFunc(word, unicode.IsLetter)
	suffix := word[len(digits):]
	if !isDigits(digits) || digitByDigit || len(digits) > 4 || len(digits) > 2 && digits[0] == '0' && digits != "000" {
		return len([]rune(word)) + strings.Count(word, "0") + strings.Count(word, "7")
	}
	total := len([]rune(suffix))
	if suffix == "st" || suffix == "nd" || suffix == "rd" || suffix == "th" {
		total = 0
	}
	switch len(digits) {
	case 1:
		return total + 1 + strings.Count(digits, "0") + strings.Count(digits, "7")
	case 2:
		return total + pairSyllables(digits)
	case 3: // "four hundred twelve", or the "thousand" of 2,000
		return total + pairSyllables("0"+digits[:1]) + 2 + pairSyllables(digits[1:])
	}
	return total + pairSyllables(digits[:2]) + max(1, pairSyllables(digits[2:])) // "nineteen eighty-four"
}

func pairSyllables(pair string) int {
	units := [...]int{0, 1, 1, 1, 1, 1, 1, 2, 1, 1}
	teens := [...]int{1, 3, 1, 2, 2, 2, 2, 3, 2, 2}
	tens, unit := pair[0]-'0', pair[1]-'0'
	switch tens {
	case 0:
		return units[unit]
	case 1:
		return teens[unit]
	}
	return units[tens] + 1 + units[unit]
}

func wordSyllables(word, raw, code string) int {
	if !isASCII(word) {
		return scriptSyllables(word)
	}
	groups, inVowel := 0, false
	for i := range len(word) {
		vowel := strings.IndexByte("aeiouy", word[i]) >= 0
		if vowel && !inVowel {
			groups++
		}
		inVowel = vowel
	}
	if silentEnding(word, raw, code) {
		groups--
	}
	return max(1, groups)
}

func silentEnding(word, raw, code string) bool {
	endsIn := func(suffixes ...string) bool {
		for _, suffix := range suffixes {
			if strings.HasSuffix(word, suffix) {
				return true
			}
		}
		return false
	}
	switch code {
	case "fr":
		return endsIn("e", "es") && !endsIn("ee", "ees", "ie") && !strings.HasSuffix(strings.TrimSuffix(raw, "s"), "é")
	case "en", "":
		return endsIn("e", "es", "ed") &&
			!endsIn("ee", "ie", "ye", "ble", "ple", "tle", "dle", "gle", "ted", "ded", "ied", "ies", "ses", "ces", "ges", "xes", "hes")
	}
	return false
}

// scriptSyllables counts a word outside the Latin script.
func scriptSyllables(word string) int {
	const virama = '\u094d'
	letters, joined, last := 0, 0, rune(0)
	for _, r := range word {
		if unicode.IsLetter(r) {
			letters++
		} else if r == virama {
			joined++
		}
		last = r
	}
	switch {
	case unicode.Is(unicode.Devanagari, last):
		if 'क' <= last && last <= 'ह' { // Hindi drops the vowel of a final consonant.
			joined++
		}
		return max(1, letters-joined)
	case unicode.In(last, unicode.Han, unicode.Hiragana, unicode.Katakana):
		return letters
	}
	return max(1, letters*2/5)
}
