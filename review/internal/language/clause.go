package language

import (
	"cmp"
	"slices"
	"strings"
)

// parsed is a sentence with its words labelled and divided into clauses.
type parsed struct {
	pack *Pack
	text string
	Sentence
	roles   []role
	things  []Match[string]
	clauses []clause
}

// clause is tokens start to end of a sentence, end excluded.
type clause struct {
	start, end int
	// opensQuestion is set when its first words are those of a question.
	opensQuestion bool
}

func (p *Pack) parse(text string, sentence Sentence) *parsed {
	s := &parsed{pack: p, text: text, Sentence: sentence, roles: labelProse(&p.grammar, text, sentence.Tokens)}
	s.things = longest(p.things.Find(s.Tokens))
	for i := range s.Tokens {
		if raw := s.raw(i); len(p.accented) > 0 && !isASCII(raw) {
			s.roles[i] = cmp.Or(p.accented[strings.ToLower(raw)], s.roles[i])
		}
	}
	start := 0
	for i := 1; i <= len(s.Tokens); i++ {
		if i == len(s.Tokens) || s.breaksBefore(i) {
			s.clauses = append(s.clauses, clause{start, i, s.opensQuestion(start, i)})
			start = i
		}
	}
	return s
}

// gap returns the punctuation and space before a token.
func (s *parsed) gap(i int) string {
	if i == 0 {
		before := s.text[:s.Tokens[0].From]
		return before[len(strings.TrimRight(before, "¿¡ ")):]
	}
	return s.text[s.Tokens[i-1].To:s.Tokens[i].From]
}

func (s *parsed) raw(i int) string { return s.text[s.Tokens[i].From:s.Tokens[i].To] }

func (s *parsed) breaksBefore(i int) bool {
	gap := s.gap(i)
	if len(gap) > 1 && (strings.ContainsAny(gap, ",;:—–¿") || gap == " - ") {
		return !s.insideDate(i)
	}
	return s.roles[i].is(roleJoin) && !s.roles[i-1].is(roleJoin) && !strings.HasPrefix(s.text[s.Tokens[i].To:], "-") // "e-mail"
}

// insideDate keeps "Tuesday, May 3, at noon" in one clause.
func (s *parsed) insideDate(i int) bool {
	dated := func(at int) bool {
		return s.roles[at].is(roleWhen) || isDigits(s.Tokens[at].Text[:min(1, len(s.Tokens[at].Text))])
	}
	return dated(i-1) && dated(i)
}

func (s *parsed) opensQuestion(start, end int) bool {
	if strings.Contains(s.gap(start), "¿") {
		return true
	}
	for _, r := range s.roles[start:end] {
		if r.is(roleAsks | roleAsksWhen) {
			return true
		}
		if !r.is(roleJoin | roleFiller) {
			break
		}
	}
	return false
}

// in gathers the roles of a clause.
func (s *parsed) in(c clause) role { return union(s.roles[c.start:c.end]) }

// thingsIn names the things mentioned from one token to another.
func (s *parsed) thingsIn(start, end int) []string {
	var names []string
	for _, thing := range s.things {
		if start <= thing.Start && thing.Start < end && thing.Value != thingNone && !slices.Contains(names, thing.Value) {
			names = append(names, thing.Value)
		}
	}
	return names
}

// endsThing reports whether a thing's name ends just before a token.
func (s *parsed) endsThing(at int) bool {
	return slices.ContainsFunc(s.things, func(m Match[string]) bool { return m.End == at && m.Value != thingNone })
}

// asked reports whether a clause is part of a question. A statement may run into one: "It's booked, anything else?"
// But a question that only seeks agreement covers the whole sentence, unless the speaker is telling what they did.
func (s *parsed) asked(index int, own bool) bool {
	for i, c := range s.clauses[:index+1] {
		if c.opensQuestion && (i == index || s.Question || s.roles[s.clauses[index].start].is(roleJoin)) {
			return true
		}
	}
	if !s.Question {
		return false
	}
	later := s.clauses[index+1:]
	if len(later) == 0 {
		return !s.runsIntoQuestion(s.clauses[index])
	}
	if own {
		return false
	}
	return s.in(later[len(later)-1]).is(roleTag) || !slices.ContainsFunc(later, func(c clause) bool { return c.opensQuestion })
}

// runsIntoQuestion finds a question that starts without punctuation: "it's booked is there anything else?"
func (s *parsed) runsIntoQuestion(c clause) bool {
	for i := c.start + 3; i < c.end-2; i++ {
		if s.roles[i].is(roleAsks) && s.roles[i+1].is(roleAsks) && !s.roles[i].is(roleTag) {
			return true
		}
	}
	return false
}

// conditional reports whether a state holds only on a condition that opens the sentence or follows in its clause.
func (s *parsed) conditional(index, verbEnd int) bool {
	c := s.clauses[index]
	// A word that is a preposition too sets a term, not a condition: "renewed until May".
	if slices.ContainsFunc(s.roles[verbEnd:c.end], func(r role) bool { return r.is(roleCondition) && !r.is(rolePreposition) }) {
		return true
	}
	if rest := s.clauses[index+1:]; len(rest) == 1 && s.roles[rest[0].start].is(roleCondition) && !s.in(c).is(roleWhen|roleNow) {
		return true
	}
	return union(s.roles[:c.start]).is(roleCondition)
}
