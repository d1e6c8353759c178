package language

import (
	"slices"
	"strings"
)

// unknownObject returns the actions of a verb that lacks only a known object, and the stems that could vouch for it.
func (s *parsed) unknownObject(p predicate, m Meaning) (actions, stems []string) {
	if m.Things != nil && !takes(actionOther, m.Things) {
		return nil, nil
	}
	for _, reading := range p.readings {
		if reading.action == actionNone {
			return nil, nil
		}
		if reading.needsObject && !movesMoney(reading.action) || reading.action == actionMake {
			actions = append(actions, reading.action)
		}
	}
	c := s.clauses[p.clause]
	for i := c.start; i < c.end && actions != nil; i++ {
		if s.roles[i] == 0 && (i == p.start || !p.guessed) {
			stems = append(stems, stem(s.Tokens[i].Text))
		}
	}
	return actions, stems
}

// stem cuts a word to what its forms have in common, near enough.
func stem(word string) string {
	const letters = 4
	runes := []rune(word)
	return string(runes[:min(len(runes), letters)])
}

// meaningOf works out which action a verb stands for, from the verb and the things around it.
func (s *parsed) meaningOf(p predicate, f frame, voice Voice) (Meaning, bool) {
	c := s.clauses[p.clause]
	first := min(c.start, s.subjectStart(p, f))
	if voice == VoiceOwn && s.pack.auxiliaries == auxiliariesBefore {
		first = p.start
	}
	m := Meaning{Things: s.thingsIn(first, c.end)}
	objects := slices.Concat(s.thingsIn(first, p.start), s.thingsIn(p.start+1, c.end))
	if !s.nextToVerb(p, thingTalk) {
		objects = slices.DeleteFunc(objects, func(thing string) bool { return thing == thingTalk })
	}
	dated := s.in(c).is(roleWhen)
	for _, reading := range p.readings {
		switch action := reading.action; {
		case action == actionNone, slices.Equal(objects, []string{thingTalk}):
			return m, false
		case isLight(action):
			m.addActions(s.lightAction(p, action, m.Things, dated)...)
		case action == actionTransfer && !s.mentionsMoney(c, objects):
		case action == actionSend && slices.Equal(objects, []string{thingMoney}):
			m.addActions(actionTransfer, actionRefund)
		case !reading.needsObject, dated && schedules(action), s.hasObject(p, action, objects, voice):
			m.addActions(action)
		}
	}
	return m, len(m.Actions) > 0
}

// nextToVerb reports whether a thing stands near enough to a verb to be its subject or object.
func (s *parsed) nextToVerb(p predicate, thing string) bool {
	return slices.Contains(s.thingsIn(p.start-3, p.end+2), thing)
}

// hasObject reports whether a verb with everyday senses too acts on a known thing, or on something of the caller's.
func (s *parsed) hasObject(p predicate, action string, objects []string, voice Voice) bool {
	if len(objects) > 0 {
		return takes(action, objects)
	}
	return voice == VoiceOwn && !movesMoney(action) && p.end < s.clauses[p.clause].end && s.roles[p.end].is(roleYours)
}

// subjectStart reaches back to the subject that two passive verbs share: "your refund was approved and processed".
func (s *parsed) subjectStart(p predicate, f frame) int {
	if f.role.is(rolePassive|roleStative) || s.pack.auxiliaries == auxiliariesApart {
		return s.clauses[s.clauseAt(min(f.at, p.start))].start
	}
	return p.start
}

// lightAction gives the meaning of a verb such as "processed", which takes it from its object.
func (s *parsed) lightAction(p predicate, action string, things []string, dated bool) []string {
	if action == actionUnderway {
		return underway(things)
	}
	if actions := actionsOn(things); actions != nil {
		return actions
	}
	subject := s.roles[s.clauses[p.clause].start:p.start]
	switch {
	case action == actionMake:
		return nil
	case dated && s.standsAlone(p, roleWhen):
		return []string{actionBook, actionReschedule}
	case s.standsAlone(p, 0), action == actionFinish && things == nil && union(subject).is(roleYours):
		return []string{action}
	}
	return nil
}

// standsAlone reports whether a verb has no subject or object but a pronoun: "that's done", not "the scan is done".
func (s *parsed) standsAlone(p predicate, also role) bool {
	c := s.clauses[p.clause]
	allowed := roleFrame | roleFiller | roleJoin | rolePronoun | also
	if slices.ContainsFunc(s.roles[c.start:p.start], func(r role) bool { return !r.is(allowed) }) {
		return false
	}
	return p.end == c.end || s.roles[p.end].is(allowed|rolePreposition|roleAsks|roleWhen)
}

// mentionsMoney tells a transfer of funds from a transfer of the call, which is the handoff checks' business.
func (s *parsed) mentionsMoney(c clause, things []string) bool {
	return slices.Contains(things, thingMoney) || slices.Contains(things, thingPayment) ||
		strings.ContainsAny(s.text[s.Tokens[c.start].From:s.Tokens[c.end-1].To], "$€£₹")
}

// Requested returns the actions that a turn names, in any tense: what a caller asks for, or an agent offers.
func (p *Pack) Requested(text string) Meaning {
	tokens := Tokens(text)
	pack := p.speaking(tokens)
	var m Meaning
	for _, match := range longest(pack.things.Find(tokens)) {
		m.addThing(match.Value)
	}
	for _, match := range longest(pack.verbs.Find(tokens)) {
		if v := match.Value; v.action == actionMake {
			m.addActions(actionsOn(m.Things)...)
		} else if !isVague(v.action) && v.action != actionNone && (!v.needsObject || m.Things != nil) {
			m.addActions(v.action)
		}
	}
	return m
}
