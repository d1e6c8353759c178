package handoff

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"fourtrack/review"
	"fourtrack/review/internal/language"
)

// Repeat is a caller giving the receiver what they had given before.
type Repeat struct {
	// First and Again are the caller's two turns, and Asked is the receiver's question, if it put one.
	First, Again, Asked *Moment
	// Number is set when the detail is an account, phone or other number.
	Number bool
}

const (
	// A caller starts over in the first exchanges. Later echoes are the conversation itself.
	startOverTurns = 5
	// Shorter runs of digits are times, dates and amounts, which come up again by themselves.
	// In answer to a question, a year or a short code counts too.
	shortestIdentifier, shortestAnswer = 5, 3
	// Later on, "I already told you" is about the receiver itself.
	complaintTurns = 2
	// Unprompted, this many content words must recur, and make up most of the turn. Prompted, half as many will do.
	fewestRepeatedWords = 4
	shortestContentWord = 4
)

// details are the telling parts of a turn.
type details struct{ numbers, names, words []string }

// Repeated finds the caller starting over after a transfer.
func (a *Account) Repeated(t *Transfer) *Repeat {
	if t.Arrival() == nil || t.Failure != nil || !t.MovesCaller() || t.Request.adrift {
		return nil
	}
	earlier := a.Spoken(nil, t.Request, review.RoleCaller)
	var offered details // What the receiver said first, so that the caller only confirms it.
	var asked *Moment
	turns := 0
	for _, m := range a.Spoken(t.Request, Earliest(t.Released, t.Next), review.RoleCaller, review.RoleAgent, review.RoleHuman) {
		if a.Turn(m).Speaker != review.RoleCaller {
			said := a.detailsOf(m)
			offered = details{append(offered.numbers, said.numbers...), append(offered.names, said.names...), append(offered.words, said.words...)}
			if asked = nil; a.Speech(m).has(roleAsksDetails).Found() || a.Speech(m).asks() {
				asked = m
			}
			continue
		}
		if m.Before(t.Arrival()) {
			continue
		}
		if turns++; turns > startOverTurns {
			break
		}
		if repeat := a.restatement(m, asked, earlier, offered); repeat != nil {
			return repeat
		}
		if asked != nil && turns <= complaintTurns && len(earlier) > 0 && a.Speech(m).has(roleTold).Found() {
			return &Repeat{First: earlier[len(earlier)-1], Again: m, Asked: asked}
		}
	}
	return nil
}

// restatement finds the earlier turn whose details a turn gives again.
func (a *Account) restatement(turn, asked *Moment, earlier []*Moment, offered details) *Repeat {
	said := a.detailsOf(turn)
	prompted := asked != nil && a.Speech(asked).has(roleAsksDetails).Found() || a.Speech(turn).has(roleAgain, roleTold).Found()
	for _, m := range earlier {
		before := a.detailsOf(m)
		number := said.repeatsNumber(before, offered, asked != nil)
		if number || said.restates(before, offered, prompted) || asked != nil && said.isAllFrom(before, offered) {
			return &Repeat{First: m, Again: turn, Asked: asked, Number: number}
		}
	}
	return nil
}

func equal(a, b string) bool { return a == b }

func (d details) repeatsNumber(before, offered details, answering bool) bool {
	return fresh(d.numbers, before.numbers, offered.numbers, func(a, b string) bool {
		return len(b) >= shortestIdentifier && strings.Contains(a, b) || answering && a == b
	}) > 0
}

// isAllFrom reports whether a turn holds nothing but details that were given before, such as a full name.
func (d details) isAllFrom(before, offered details) bool {
	return len(d.words) >= fewestRepeatedWords/2 && fresh(d.words, before.words, offered.words, equal) == len(d.words)
}

func (d details) restates(before, offered details, prompted bool) bool {
	words := fresh(d.words, before.words, offered.words, equal)
	if !prompted {
		return words >= fewestRepeatedWords && 2*words > len(d.words)
	}
	names := fresh(d.names, before.names, offered.names, equal)
	return names >= 2 || names == 1 && len(d.words) <= 1 || words >= fewestRepeatedWords || words >= fewestRepeatedWords/2 && 2*words >= len(d.words)
}

// fresh counts the items of now that the caller gave before, and that the receiver did not bring up.
func fresh(now, before, offered []string, holds func(a, b string) bool) int {
	count := 0
	for _, item := range now {
		same := func(other string) bool { return holds(item, other) || holds(other, item) }
		if slices.ContainsFunc(before, same) && !slices.ContainsFunc(offered, same) {
			count++
		}
	}
	return count
}

func (a *Account) detailsOf(m *Moment) details {
	d, known := a.details[m.Index]
	if !known {
		d = a.detailsIn(a.Turn(m).Text)
		a.details[m.Index] = d
	}
	return d
}

func (a *Account) detailsIn(text string) details {
	pack := a.packs.For(a.language)
	var d details
	digits := ""
	flush := func() {
		if len(digits) >= shortestAnswer {
			d.numbers = append(d.numbers, digits)
		}
		digits = ""
	}
	for _, sentence := range language.Sentences(text) {
		for i, token := range sentence.Tokens {
			if spoken, ok := digitsOf(token.Text, pack); ok {
				digits += spoken
				continue
			}
			flush()
			if a.isFiller(token) {
				continue
			}
			if initial, _ := utf8.DecodeRuneInString(text[token.From:]); i > 0 && unicode.IsUpper(initial) && len(token.Text) > 2 {
				d.names = append(d.names, token.Text)
			}
			if utf8.RuneCountInString(token.Text) >= shortestContentWord && !slices.Contains(d.words, token.Text) {
				d.words = append(d.words, token.Text)
			}
		}
	}
	flush()
	return d
}

func (a *Account) isFiller(token language.Token) bool {
	return a.words != nil && slices.ContainsFunc(a.words.phrases().Find([]language.Token{token}), func(m language.Match[role]) bool { return m.Value == roleFiller })
}

// digitsOf reads a word as digits: "41", "four", or a code such as "ab12".
func digitsOf(word string, pack *language.Pack) (string, bool) {
	if strings.ContainsAny(word, "0123456789") {
		return word, true
	}
	if pack == nil {
		return "", false
	}
	value, ok := pack.Number(word)
	return strconv.Itoa(value), ok
}
