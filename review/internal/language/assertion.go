package language

import (
	"slices"
	"strings"
)

// asserted reports whether the speaker vouches for the verb as a fact of this call.
func (s *parsed) asserted(p predicate, f frame, voice Voice) bool {
	c := s.clauses[p.clause]
	before := union(s.roles[min(c.start, s.clauses[s.clauseAt(f.at)].start):p.start])
	all := s.in(c)
	switch {
	case before.is(roleCondition), all.is(roleEarlier) && !all.is(roleNow) && !s.movesTo(p):
		return false
	case s.pack.auxiliaries == auxiliariesAfter && (before.is(roleOther) || s.hedgedAfter(f)):
		return false
	case voice == VoiceOwn:
		return s.ownAsserted(p, f)
	case before.is(roleNegation|rolePending) && s.pack.auxiliaries != auxiliariesAfter, s.inRelativeClause(f):
		return false
	case union(s.roles[:p.start]).is(roleHearsay|roleRegret) && !all.is(roleNow), all.is(roleHearsay), s.doneByOthers(p), s.citesSource():
		return false
	case voice == VoicePassive:
		return f.role != 0 || !all.is(roleHabit)
	}
	return !all.is(roleHabit) && !s.conditional(p.clause, p.end)
}

func (s *parsed) ownAsserted(p predicate, f frame) bool {
	c := s.clauses[p.clause]
	habit := f.role == 0 && s.in(c).is(roleHabit) && !s.in(c).is(roleNow)  // "enviamos" is the present too.
	notTheirs := p.end < c.end && s.roles[p.end].is(roleNegation|roleOurs) // "I've changed nothing", "we've changed our hours"
	return !habit && !notTheirs && !s.describesThing(f) && !s.blockedBefore(min(f.at, p.start), f, c)
}

// movesTo recognises a past time as the old slot and not as the time of the action: "I've moved yesterday's visit".
func (s *parsed) movesTo(p predicate) bool {
	return slices.ContainsFunc(p.readings, func(v verb) bool { return v.action == actionReschedule || v.action == actionRefund }) &&
		s.in(s.clauses[p.clause]).is(roleSelf)
}

// blockedBefore looks for a negation or a modal just before the speaker's own verb: "no le he enviado", "should I".
func (s *parsed) blockedBefore(at int, f frame, c clause) bool {
	for i := at - 1; i >= c.start; i-- {
		if s.roles[i].is(roleBlocks) {
			return true
		}
		if !s.roles[i].is(roleFiller | f.role&roleFrame) {
			break
		}
	}
	return false
}

// hedgedAfter looks past a Hindi auxiliary for what undoes it: "ho gaya hoga", "ho gaya hai kya".
func (s *parsed) hedgedAfter(f frame) bool {
	end := s.clauses[s.clauseAt(f.at)].end
	for i := f.at; i < end; i++ {
		if s.roles[i].is(roleBlocks|roleEarlier) || s.roles[i].is(roleAsks) && i == end-1 {
			return true
		}
		if !s.roles[i].is(roleFrame) {
			break
		}
	}
	return false
}

// inRelativeClause recognises "the visit that was cancelled", which takes the action as known.
func (s *parsed) inRelativeClause(f frame) bool {
	i := f.at
	for i > 0 && s.roles[i].is(roleFrame|roleFiller) {
		i--
	}
	return i > 0 && s.roles[i].is(roleRelative) && s.endsThing(i) && s.gap(i) == " "
}

// describesThing recognises "the code we texted", which also takes the action as known.
func (s *parsed) describesThing(f frame) bool {
	i := f.at
	for i > 0 && s.roles[i-1].is(roleSelf|roleWe) {
		i--
	}
	return f.role.is(roleWe) && s.pack.auxiliaries == auxiliariesBefore && i > 0 && s.endsThing(i) && s.gap(i) == " "
}

// doneByOthers recognises "was cancelled by the airline".
func (s *parsed) doneByOthers(p predicate) bool {
	return p.end < len(s.roles) && s.roles[p.end].is(roleOther) && s.pack.auxiliaries == auxiliariesBefore && s.gap(p.end) == " " &&
		strings.Contains(" by par por pel", " "+s.Tokens[p.end].Text[:min(3, len(s.Tokens[p.end].Text))])
}

// concernsCaller tells "your table is reserved" from "parking is reserved for staff" and "we've moved premises".
func (s *parsed) concernsCaller(p predicate, f frame, voice Voice, m Meaning) bool {
	c := s.clauses[p.clause]
	if voice == VoiceOwn {
		return !f.role.is(roleWe) || m.Things != nil || s.in(c).is(roleYours|rolePronoun|roleWhen)
	}
	if f.role.is(roleSelf | roleWe | roleManaged) {
		return true
	}
	return s.isCallersSubject(p, f, voice) || s.isFixedForADay(p, voice)
}

func (s *parsed) isCallersSubject(p predicate, f frame, voice Voice) bool {
	all := s.in(s.clauses[p.clause])
	start := s.clauses[s.clauseAt(min(f.at, p.start))].start
	subject := s.roles[start:min(f.at, p.start)]
	if s.pack.auxiliaries == auxiliariesApart {
		subject = s.roles[start:p.start]
	}
	said, named := union(subject), s.thingsIn(start, start+len(subject)) != nil
	switch {
	case said.is(roleOurs):
		return false
	case said.is(roleYours | roleWhen), !slices.ContainsFunc(subject, func(r role) bool { return !r.is(roleFrame | roleFiller | roleJoin | rolePronoun) }):
		return true
	case voice == VoicePassive, all.is(roleNow), p.forms().is(formIdiom), s.pack.auxiliaries == auxiliariesAfter:
		return named || all.is(roleYours|rolePronoun) || voice == VoicePassive && said.is(roleDeterminer) && !p.guessed
	}
	return named && said.is(roleDeterminer|rolePronoun) || subject[len(subject)-1].is(rolePronoun)
}

// isFixedForADay recognises "Rex is booked in for Monday" and "redelivery has been arranged for Friday".
func (s *parsed) isFixedForADay(p predicate, voice Voice) bool {
	return p.end+1 < s.clauses[p.clause].end && s.roles[p.end].is(rolePreposition) && s.roles[p.end+1].is(roleWhen) &&
		(voice == VoicePassive || s.roles[p.end-1].is(rolePreposition))
}

// saysTaken recognises "two o'clock is already booked" and "the doctor is booked, but the nurse is free".
func (s *parsed) saysTaken(p predicate) bool {
	c := s.clauses[p.clause]
	if s.in(c).is(roleYours | roleNow) {
		return false
	}
	named := slices.ContainsFunc(s.roles[c.start:p.start], func(r role) bool { return !r.is(roleFrame | roleFiller | roleJoin | rolePronoun) })
	return named && union(s.roles).is(roleTaken|roleRegret) || slices.ContainsFunc(s.roles[c.start:c.end], func(r role) bool { return r.is(roleTaken) && !r.is(roleJoin) })
}

// citesSource recognises a sentence that ends ", according to the driver".
func (s *parsed) citesSource() bool {
	last := s.clauses[len(s.clauses)-1]
	return s.roles[last.start].is(roleHearsay) && !s.in(last).is(roleFrame|rolePending)
}
