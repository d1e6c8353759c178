package handoff

import (
	"path"
	"slices"
	"strings"
	"unicode"

	"fourtrack/review"
	"fourtrack/review/internal/language"
)

// canonical drops what differs between naming styles, so that "BillingAgent" and "billing-agent" are one name.
func canonical(name string) string {
	return strings.Map(func(r rune) rune {
		if unicode.In(r, unicode.Letter, unicode.Digit, unicode.Mark) {
			return r
		}
		return -1
	}, language.Fold(name))
}

func sameName(a, b string) bool {
	return a != "" && b != "" && (a == b || canonical(a) == canonical(b) && canonical(a) != "")
}

// SameReceiver reports whether two transfers name one receiver.
func (t *Transfer) SameReceiver(other *Transfer) bool {
	return t.address != "" && t.address == other.address
}

// names is a rule's list of agents, queues or tools. An entry may hold * for any run of characters.
type names []string

// anyHuman stands for every receiver that is a person.
const anyHuman = "any_human"

func (n names) match(name string) bool {
	return slices.ContainsFunc(n, func(pattern string) bool {
		if !strings.Contains(pattern, "*") {
			return sameName(pattern, name)
		}
		parts := strings.Split(pattern, "*")
		for i := range parts {
			parts[i] = canonical(parts[i])
		}
		matched, _ := path.Match(strings.Join(parts, "*"), canonical(name)) // Only letters, digits and stars are left.
		return matched
	})
}

func (n names) receives(t *Transfer) bool {
	return n.match(t.To) || t.Recipient == review.RoleHuman && slices.Contains(n, anyHuman)
}

func (n names) String() string {
	return strings.ReplaceAll(strings.Join(n, " or "), anyHuman, "a person")
}

// wordSet is a set of the words that identifiers are made of.
type wordSet map[string]bool

func setOf(words string) wordSet {
	set := wordSet{}
	for word := range strings.FieldsSeq(words) {
		set[word] = true
	}
	return set
}

func (s wordSet) hasAny(words []string) bool {
	return slices.ContainsFunc(words, func(word string) bool { return s[word] })
}

// coversName reports whether an identifier holds every word of another, in any order and number.
func coversName(name, part string) bool {
	singular := func(name string) []string {
		words := language.NameWords(name)
		for i, word := range words {
			words[i] = strings.TrimSuffix(word, "s")
		}
		return words
	}
	have, want := singular(name), singular(part)
	return len(want) > 0 && !slices.ContainsFunc(want, func(word string) bool { return !slices.Contains(have, word) })
}

// parseMode reads a mode as exports and rule files write it: "warm", "warm_transfer", "blind-transfer".
func parseMode(text string) (review.HandoffMode, bool) {
	words := language.NameWords(text)
	for _, known := range modeWords {
		if known.words.hasAny(words) {
			return known.mode, true
		}
	}
	return "", false
}

// modeWords is in order of precedence: "no_transfer_fallback" is no transfer, and "warm_transfer_to_queue" is warm.
var modeWords = []struct {
	mode  review.HandoffMode
	words wordSet
}{
	{review.ModeNone, setOf("none no refused")},
	{review.ModeWarm, setOf("warm attended consult consultative")},
	{review.ModeCold, setOf("cold blind unattended")},
	{review.ModeQueue, setOf("queue")},
	{review.ModeIVR, setOf("ivr dtmf")},
	{review.ModeVoicemail, setOf("voicemail")},
	{review.ModeBridge, setOf("bridge")},
	{review.ModeDropOut, setOf("drop dropout")},
	{review.ModeDelegate, setOf("delegate delegation")},
	{review.ModeAgent, setOf("agent assistant ai")},
}
