package redact

import (
	"slices"
	"strings"

	"fourtrack/review/internal/language"
)

// Quotes finds masked values in text that a check wrote, which may respace a value or cut it short.
type Quotes struct{ values []quoted }

type quoted struct {
	words []string
	label string
	// short values, such as "2" or "yes", occur in any text by chance.
	short bool
}

const (
	// shortestQuoted is the least length of a value that counts as quoted wherever it stands.
	shortestQuoted = 4
	// tellingWords is how many of a value's first words count as a quotation of it.
	tellingWords = 3
)

// valueLeads are what checks write before a value: "age: 47", "age was 47", or the punctuation of JSON.
var valueLeads = []string{": ", "=", " was ", " is ", `":`, `"`, "“", "[", ","}

// Add lists a value, with the label that replaces it.
func (q *Quotes) Add(value, label string) {
	if words := language.Words(value); len(words) > 0 {
		q.values = append(q.values, quoted{words, label, len(value) < shortestQuoted})
	}
}

// Replace puts labels in place of the values that a text quotes. The longest quotation wins.
func (q *Quotes) Replace(text string) string {
	tokens := language.Tokens(text)
	labels := labelPattern.FindAllStringIndex(text, -1)
	var matches []Match
	for i := 0; i < len(tokens); i++ {
		from := tokens[i].From
		if slices.ContainsFunc(labels, func(label []int) bool { return label[0] <= from && from < label[1] }) {
			continue
		}
		longest, label := 0, ""
		for _, value := range q.values {
			if n := value.wordsAt(text, tokens[i:]); n > longest {
				longest, label = n, value.label
			}
		}
		if longest > 0 {
			i += longest - 1
			matches = append(matches, Match{Range: Range{from, tokens[i].To}, Label: label})
		}
	}
	return Replace(text, matches)
}

// HoldsLabel reports whether a text shows a label, such as [VALUE 1], in place of something that was removed.
func HoldsLabel(text string) bool { return labelPattern.MatchString(text) }

// wordsAt returns how many of the first tokens quote the value.
func (v quoted) wordsAt(text string, tokens []language.Token) int {
	cutAfter := func(t language.Token) bool {
		rest := strings.TrimLeft(text[t.To:], " ,")
		return strings.HasPrefix(rest, "…") || strings.HasPrefix(rest, "...")
	}
	n := 0
	for ; n < min(len(tokens), len(v.words)) && strings.HasPrefix(v.words[n], tokens[n].Text); n++ {
		if cutAfter(tokens[n]) {
			return n + 1
		} else if v.words[n] != tokens[n].Text {
			break
		}
	}
	before := text[:tokens[0].From]
	assigned := slices.ContainsFunc(valueLeads, func(sign string) bool { return strings.HasSuffix(before, sign) })
	if n >= tellingWords || n == len(v.words) && (assigned || !v.short) {
		return n
	}
	return 0
}
