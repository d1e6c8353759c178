package redact

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Range is bytes From to To of a text.
type Range struct{ From, To int }

// Overlaps reports whether two ranges share a byte.
func (r Range) Overlaps(other Range) bool { return r.From < other.To && other.From < r.To }

// Match is a private stretch of a text, with the label that replaces it.
type Match struct {
	Range
	Kind  Kind
	Label string
}

// Replace puts the labels of matches, which are in order and apart, in place of their text.
func Replace(text string, matches []Match) string {
	var out strings.Builder
	at := 0
	for _, match := range matches {
		out.WriteString(text[at:match.From])
		out.WriteString(match.Label)
		at = match.To
	}
	return out.String() + text[at:]
}

// commonPrefix returns the length in bytes of the whole runes that two texts start with.
func commonPrefix(a, b string) int {
	n := 0
	for n < len(a) && n < len(b) && a[n] == b[n] {
		n++
	}
	for n > 0 && n < len(a) && !utf8.RuneStart(a[n]) {
		n--
	}
	return n
}

func isAlphanumeric(r rune) bool {
	return unicode.IsLetter(r) || unicode.IsDigit(r) || unicode.IsMark(r)
}

// mention is a secret at one place in a text.
type mention struct {
	Range
	secret *secret
}

// without cuts the holes out of the mentions, and trims what is left of each to its words.
func without(text string, mentions []mention, hole Range) []mention {
	var rest []mention
	for _, m := range mentions {
		if !m.Overlaps(hole) {
			rest = append(rest, m)
			continue
		}
		for _, part := range []Range{{m.From, hole.From}, {hole.To, m.To}} {
			if part = trimmed(text, part); part.From < part.To {
				rest = append(rest, mention{part, m.secret})
			}
		}
	}
	return rest
}

func trimmed(text string, r Range) Range {
	if r.From >= r.To {
		return Range{}
	}
	punctuation := func(r rune) bool { return !isAlphanumeric(r) }
	from := r.To - len(strings.TrimLeftFunc(text[r.From:r.To], punctuation))
	return Range{from, from + len(strings.TrimRightFunc(text[from:r.To], punctuation))}
}

// settle orders mentions, and joins those that overlap and those of one secret with only spaces or hyphens between.
func settle(text string, mentions []mention) []mention {
	mentions = slices.Clone(mentions)
	slices.SortStableFunc(mentions, func(a, b mention) int { return a.From - b.From })
	var settled []mention
	for _, m := range mentions {
		if n := len(settled); n > 0 {
			last := &settled[n-1]
			if m.From < last.To || m.secret == last.secret && strings.Trim(text[last.To:m.From], " -") == "" {
				last.To = max(last.To, m.To)
				continue
			}
		}
		settled = append(settled, m)
	}
	return settled
}
