package language

import (
	"slices"
	"strings"
)

// predicate is a verb in its clause: tokens start to end, with every reading that the pack has for them.
type predicate struct {
	clause     int
	start, end int
	readings   []verb
	// guessed is set for a verb that the pack does not list, known only by its shape.
	guessed bool
}

func (p predicate) forms() form {
	var all form
	for _, reading := range p.readings {
		all |= reading.form
	}
	return all
}

// predicates finds the verbs of a sentence, in order.
func (s *parsed) predicates() []predicate {
	var found []predicate
	listed := make([]bool, len(s.Tokens))
	matches := slices.DeleteFunc(s.pack.verbs.Find(s.Tokens), func(m Match[verb]) bool {
		return s.clauseAt(m.Start) != s.clauseAt(m.End-1)
	})
	for _, match := range longest(matches) {
		if len(found) == 0 || found[len(found)-1].start != match.Start {
			found = append(found, predicate{clause: s.clauseAt(match.Start), start: match.Start, end: match.End})
		}
		last := &found[len(found)-1]
		last.readings = append(last.readings, match.Value)
		for i := match.Start; i < match.End; i++ {
			listed[i] = true
		}
	}
	if s.pack.participle != nil && union(s.roles).is(roleSelf|roleWe|rolePassive) {
		for i := range s.Tokens {
			if !listed[i] && s.roles[i] == 0 && s.pack.participle.MatchString(strings.ToLower(s.raw(i))) && !s.endsThing(i+1) {
				found = append(found, predicate{s.clauseAt(i), i, i + 1, []verb{{action: actionOther, form: formDone, needsObject: true}}, true})
			}
		}
		slices.SortFunc(found, func(a, b predicate) int { return a.start - b.start })
	}
	return found
}

func (s *parsed) clauseAt(token int) int {
	index, _ := slices.BinarySearchFunc(s.clauses, token, func(c clause, token int) int { return c.end - 1 - token })
	return index
}

// frame is the word that gives a verb its tense and its doer. With none, role is 0 and at is the verb.
type frame struct {
	role role
	at   int
	// gap counts the words between the two that are more than fillers.
	gap int
}

// roleBlocks are the words that, nearer to a verb than any frame, keep it from being a statement of fact.
const roleBlocks = rolePending | roleNegation | roleCondition

// maxFrameGap allows "I have your dental appointment booked".
const maxFrameGap = 4

func (s *parsed) frameOf(p predicate) frame {
	if s.pack.auxiliaries != auxiliariesBefore {
		if f := s.frameAfter(p); f.role != 0 || s.pack.auxiliaries == auxiliariesAfter {
			return f
		}
	}
	return s.frameBefore(p)
}

func (s *parsed) frameAfter(p predicate) frame {
	for i := p.end; i < s.clauses[p.clause].end; i++ {
		if r := s.roles[i] & (roleFrame | roleBlocks); r != 0 {
			return frame{role: r, at: i}
		}
		if !s.roles[i].is(roleFiller) {
			break
		}
	}
	return frame{at: p.start}
}

// frameBefore looks back through the clause. A clause that opens with its verb shares the frame of the one before:
// "I've checked and booked it", "it can be changed, cancelled or refunded".
func (s *parsed) frameBefore(p predicate) frame {
	apart := s.pack.auxiliaries == auxiliariesApart
	start, gap := s.clauses[p.clause].start, 0
	for i := p.start - 1; i >= 0; i-- {
		shared := i < start
		if shared && !apart && (gap > 0 || p.forms().is(formDid|formHappened|formIdiom)) {
			break
		}
		if r := s.roles[i] & (roleFrame | roleBlocks); r != 0 {
			if shared && !s.sharesFrame(p, r) {
				break
			}
			return frame{role: r, at: i, gap: gap}
		}
		if !shared && !apart && !s.roles[i].is(roleFiller|roleJoin) {
			gap++
		}
	}
	return frame{at: p.start, gap: gap}
}

// sharesFrame tells "no, cancelled" and "it's free now, booked" from "it was booked and paid".
func (s *parsed) sharesFrame(p predicate, r role) bool {
	joined := s.roles[s.clauses[p.clause].start].is(roleJoin)
	return joined || r.is(rolePending|roleCondition|roleOther) || s.pack.auxiliaries == auxiliariesApart && r.is(roleFrame)
}

func (f form) is(any form) bool { return f&any != 0 }

// voiceOf says who, by the grammar, has done the verb's action. It is 0 when nobody is said to have.
func (s *parsed) voiceOf(p predicate, f frame) Voice {
	forms := p.forms()
	if s.lacksAccent(p) && !s.in(s.clauses[p.clause]).is(roleNow) {
		forms &^= formDid | formHappened
	}
	near := f.gap == 0
	switch {
	case forms.is(formIdiom):
		return VoiceState
	case near && f.role.is(roleBlocks|roleOther):
		return 0
	case near && (f.role.is(roleManaged) || s.lostEnding(p, f)):
		return VoiceOwn
	case forms.is(formDid) && (!near || !f.role.is(rolePassive|roleStative)) && !s.attributive(p):
		return VoiceOwn
	case forms.is(formHappened) && near && f.role.is(rolePassive):
		return VoicePassive
	case !forms.is(formDone) || s.attributive(p):
		return 0
	}
	return s.participleVoice(p, f)
}

// lostEnding recognises a done form that speech recognition wrote as a plain one: "I've book it", "j'ai annuler votre".
func (s *parsed) lostEnding(p predicate, f frame) bool {
	auxiliary := f.role.is(roleSelf) && len(s.Tokens[f.at].Text) > 1 && s.pack.auxiliaries == auxiliariesBefore
	return auxiliary && p.end < s.clauses[p.clause].end && s.roles[p.end].is(rolePronoun|roleYours)
}

func (s *parsed) participleVoice(p predicate, f frame) Voice {
	switch {
	case f.role == 0 && s.pack.auxiliaries != auxiliariesAfter && s.elliptical(p):
		return VoicePassive
	case f.role.is(roleBlocks | roleOther):
		return 0
	case f.role.is(roleSelf|roleWe) && f.gap == 0:
		return VoiceOwn
	case f.role.is(roleSelf|roleWe) && f.gap <= maxFrameGap && s.holds(p, f):
		return VoiceState
	case f.role.is(roleManaged) && f.gap <= maxFrameGap && !p.forms().is(formPlain):
		return VoiceOwn // "I was able to get it cancelled"
	case f.role.is(rolePassive) && f.gap <= 1:
		return VoicePassive
	case f.role.is(roleStative) && f.gap == 0:
		return VoiceState
	}
	return 0
}

// holds recognises "I have you booked" and "we've got the order cancelled": a frame of two words, then an object.
func (s *parsed) holds(p predicate, f frame) bool {
	return f.at > 0 && s.roles[f.at-1].is(roleSelf|roleWe) && !p.forms().is(formPlain) &&
		(s.roles[p.start-1].is(rolePronoun|roleFiller) || s.endsThing(p.start))
}

// attributive recognises a participle that describes a noun: "your scheduled visit".
func (s *parsed) attributive(p predicate) bool {
	if s.pack.auxiliaries != auxiliariesBefore || p.start == s.clauses[p.clause].start {
		return false
	}
	before := s.roles[p.start-1]
	return before.is(roleDeterminer|roleYours|roleOurs) && !before.is(rolePronoun|roleFiller)
}

func (s *parsed) lacksAccent(p predicate) bool {
	word := strings.TrimRight(s.raw(p.start), "es")
	return slices.ContainsFunc(p.readings, func(v verb) bool { return v.needsAccent }) && !endsInAccent(word)
}

// elliptical recognises a report with no auxiliary: "Booked for noon", "Address updated".
func (s *parsed) elliptical(p predicate) bool {
	c := s.clauses[p.clause]
	imperative := p.forms().is(formPlain) && !slices.ContainsFunc(p.readings, func(v verb) bool { return v.needsAccent })
	if p.guessed || s.lacksAccent(p) || union(s.roles[p.end:c.end]).is(roleFrame|rolePending) {
		return false
	}
	first := c.start
	for first < p.start && s.roles[first].is(roleFiller|roleJoin) {
		first++
	}
	after := rolePreposition | roleFiller
	switch {
	case first == p.start && !imperative:
		after |= rolePronoun | roleDeterminer | roleYours | roleWhen
	case p.start-first > 3 || !s.endsThing(p.start):
		return false
	}
	return p.end == c.end || s.roles[p.end].is(after)
}
