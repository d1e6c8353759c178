package redact

import (
	"fmt"
	"slices"
	"strings"
)

// value is a private value, reduced to what stays the same however it is spelled.
type value struct {
	kind Kind
	// codes are its strings of digits and letters.
	codes []string
	// words are its words, in order.
	words []string
	dates []date
}

// secret is all that is known of one private value in a call.
type secret struct {
	value
	label string
	// released is set once a reviewer has chosen to leave it in somewhere.
	released bool
}

// registry holds a call's secrets, indexed for recall.
type registry struct {
	secrets []*secret
	byWord  map[string]*secret
	// byPair holds two words that stand together in a secret.
	byPair map[[2]string]*secret
	counts map[Kind]int
}

// valueOf reduces a claim.
func (p *passage) valueOf(c claim) value {
	v := value{kind: c.kind}
	within := func(s stretch) bool { return s.start < c.end && c.start < s.end }
	inRun := make([]bool, c.end-c.start)
	for _, r := range p.runs {
		if !within(r.stretch) || c.kind == Link {
			continue
		}
		r = newRun(append(slices.DeleteFunc(slices.Clone(r.atoms), func(a atom) bool { return !within(a.stretch) }), atom{}))
		v.codes = append(v.codes, r.code)
		for _, a := range r.atoms {
			for i := max(a.start, c.start); i < min(a.end, c.end); i++ {
				inRun[i-c.start] = true
			}
		}
		if r.digits == "" && len(r.code) > 2 {
			v.words = append(v.words, r.code)
		}
	}
	for _, d := range p.dates {
		if within(d.stretch) && c.kind != Link && c.kind != Email && c.kind != Address {
			v.dates = append(v.dates, d)
			v.codes = append(v.codes, d.keyed()...)
		}
	}
	if c.kind.worded() {
		p.addWords(&v, c, inRun)
	}
	return v
}

// addWords adds a claim's words to its value. inRun marks its tokens that were read as digits and letters.
func (p *passage) addWords(v *value, c claim, inRun []bool) {
	for i := c.start; i < c.end; i++ {
		if t := p.at(i); !p.is(i, filler) && (c.kind != Email || !p.is(i, mailAt|mailDot|joiner)) && (!inRun[i-c.start] || c.kind != Name && !p.isLetter(i)) {
			v.words = append(v.words, t.Text)
		}
	}
	if c.kind == Email || c.kind == Password || c.kind == Key {
		v.codes = append(v.codes, p.squashed(c.stretch))
	}
}

// worded reports whether values of the kind are made of words, as against digits.
func (k Kind) worded() bool {
	return !slices.Contains([]Kind{Card, SecurityCode, PIN, NationalID, Account, Phone, BirthDate, Number}, k)
}

// squashed writes a stretch as one string without its separators, spoken or written.
func (p *passage) squashed(s stretch) string {
	var out strings.Builder
	for i := s.start; i < s.end; i++ {
		if a, ok := p.atomAt(i); ok && (!a.weak || !a.letter) {
			out.WriteString(a.code)
			i = a.end - 1
		} else if !p.is(i, mailAt|mailDot|joiner|filler) || p.isLetter(i) {
			out.WriteString(p.at(i).Text)
		}
	}
	return out.String()
}

// keyed returns the ways to type a full date on a keypad.
func (d date) keyed() []string {
	if d.day == 0 || d.year < 100 {
		return nil
	}
	return []string{
		fmt.Sprintf("%02d%02d%d", d.day, d.month, d.year), fmt.Sprintf("%02d%02d%d", d.month, d.day, d.year),
		fmt.Sprintf("%d%02d%02d", d.year, d.month, d.day),
	}
}

// same reports whether two values are one, or one is a part of the other: a first name, the last four digits.
func (v value) same(other value) bool {
	for _, d := range v.dates {
		if slices.ContainsFunc(other.dates, d.sameDay) {
			return true
		}
	}
	if v.kind.worded() != other.kind.worded() || v.kind.worded() && v.kind != other.kind {
		return false
	}
	for _, code := range v.codes {
		if (v.kind != Address || len(v.words) == 0) && slices.ContainsFunc(other.codes, func(known string) bool { return v.sameCode(code, known) }) {
			return true
		}
	}
	if v.kind == Email || v.kind == Link {
		return slices.Equal(v.words, other.words)
	}
	return len(v.words) > 0 && len(other.words) > 0 && (subset(v.words, other.words) || subset(other.words, v.words))
}

func (v value) sameCode(a, b string) bool {
	if len(a) > len(b) {
		a, b = b, a
	}
	switch {
	case v.kind.worded():
		return a == b && len(a) > shortestDictated
	case v.kind == Phone:
		a = strings.TrimPrefix(a, "0") // A trunk prefix gives way to the country code.
	case v.kind == PIN || v.kind == SecurityCode:
		return a == b
	}
	return a == b || len(a) >= shortestDictated && strings.Contains(b, a)
}

func subset(part, whole []string) bool {
	return !slices.ContainsFunc(part, func(word string) bool {
		return !slices.ContainsFunc(whole, func(other string) bool { return word == other || respelled(word, other) })
	})
}

// secretFor returns the secret that a value belongs to, which may be a new one.
func (r *registry) secretFor(v value) *secret {
	found := r.lookup(v)
	if found == nil {
		found = &secret{value: value{kind: v.kind}}
		r.secrets = append(r.secrets, found)
	}
	r.extend(found, v)
	return found
}

func (r *registry) lookup(v value) *secret {
	for _, known := range r.secrets {
		if v.same(known.value) {
			return known
		}
	}
	return nil
}

func (r *registry) extend(known *secret, v value) {
	if known.kind == Number && known.label == "" {
		known.kind = v.kind
	}
	for _, code := range v.codes {
		if !slices.Contains(known.codes, code) {
			known.codes = append(known.codes, code)
		}
	}
	known.dates = append(known.dates, v.dates...)
	if !slices.Equal(known.words, v.words) {
		known.words = append(known.words, v.words...)
	}
	if v.kind != Link && v.kind != Key { // Their shape finds those again, and their parts are not private.
		r.index(known, v)
	}
}

func (r *registry) index(known *secret, v value) {
	for i, word := range v.words {
		// Alone, only a word of a name tells anything, or the one word of a password, or an odd word of an address.
		if v.kind == Name || len(v.words) == 1 || v.kind == Address || v.kind == Password || v.kind == Email && i < len(v.words)-2 {
			if earlier := r.byWord[word]; earlier == nil || earlier.kind != Name && v.kind == Name {
				r.byWord[word] = known
			}
		}
		if pair := [2]string{v.words[max(0, i-1)], word}; i > 0 && r.byPair[pair] == nil && (v.kind != Email || i < len(v.words)-1) {
			r.byPair[pair] = known
		}
	}
}

// labelOf numbers the secrets of each kind in the order in which they are first shown.
func (r *registry) labelOf(s *secret) string {
	if s.label == "" {
		r.counts[s.kind]++
		name := strings.ToUpper(strings.ReplaceAll(string(s.kind), "_", " "))
		if s.kind == Added {
			name = "REDACTED"
		}
		s.label = fmt.Sprintf("[%s %d]", name, r.counts[s.kind])
	}
	return s.label
}

func newRegistry() registry {
	return registry{byWord: map[string]*secret{}, byPair: map[[2]string]*secret{}, counts: map[Kind]int{}}
}
