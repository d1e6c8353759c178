package language

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Voice says how a sentence puts it that an action is done.
type Voice int

// Only VoiceOwn rules out that the speaker is reading back a record.
const (
	VoiceOwn     Voice = iota + 1 // "I've cancelled it"
	VoicePassive                  // "it has been cancelled"
	VoiceState                    // "it is cancelled"
)

// Claim is a statement that an action is done: bytes From to To of a turn.
type Claim struct {
	From, To int
	Meaning
	Voice Voice
	// Impersonal is set when nothing but the course of the call could tie it to the caller: "tables are reserved".
	Impersonal bool
	// Echo is set when the verb or its object is not in the pack. The words are then a claim only if they take up the
	// caller's: it holds the stems, of which one must recur.
	Echo []string
	// Fresh is set when the words say that it was done just now.
	Fresh bool
	// Another is set when the words set it apart from an earlier action of its kind: "a second", "as well", "again".
	Another bool
	// Details holds the days, numbers and names in it, folded.
	Details []string
}

// Differs reports whether a claim has details that an earlier one lacks, where both have some.
func (c Claim) Differs(earlier Claim) bool {
	return len(earlier.Details) > 0 && len(only(c.Details, earlier.Details)) < len(c.Details) && len(only(earlier.Details, c.Details)) < len(earlier.Details)
}

// MayMeanTaken reports whether the words could as well say that something is not free: "Monday is booked".
func (c Claim) MayMeanTaken() bool {
	return c.Voice != VoiceOwn && slices.Equal(c.Actions, []string{actionBook})
}

// Echoes reports whether a claim takes up a day, number or name from a text.
func (c Claim) Echoes(text string) bool { return shares(c.Details, Words(text)) }

// Moves reports whether the claim is that something was moved to another time.
func (c Claim) Moves() bool { return slices.Contains(c.Actions, actionReschedule) }

// Claims finds the statements in a turn that an action is done. Offers, questions, promises, conditions, negations,
// reports of what others did and general rules are not claims.
func (p *Pack) Claims(text string) []Claim {
	var claims []Claim
	for _, sentence := range Sentences(text) {
		pack := p.speaking(sentence.Tokens)
		found := pack.parse(text, sentence).claims()
		if len(found) == 0 && pack.auxiliaries == auxiliariesAfter { // Hindi changes to English in mid-sentence.
			found = p.set.For(english).parse(text, sentence).claims()
		}
		claims = append(claims, found...)
	}
	return claims
}

// Affirmed returns what a reply claims by saying yes to a question: "So is it booked?" "Yes, it is."
func (p *Pack) Affirmed(question, reply string) []Claim {
	const shortAnswer = 8
	answers := Sentences(reply)
	if len(answers) == 0 || len(answers[0].Tokens) > shortAnswer || answers[0].Question {
		return nil
	}
	answer := reply[answers[0].From:answers[0].To]
	if !p.utterance(answer).roles[0].is(roleYes) || p.grammarOf(answer).is(roleBlocks|roleEarlier|roleHearsay) || !p.IsQuestion(question) {
		return nil
	}
	var claims []Claim
	for _, meaning := range p.askedAbout(question) {
		claims = append(claims, Claim{From: answers[0].From, To: answers[0].To, Meaning: meaning, Voice: VoiceState})
	}
	return claims
}

// AsksIfDone reports whether a turn asks if some action is done, and so asks for no new one.
func (p *Pack) AsksIfDone(text string) bool { return p.IsQuestion(text) && len(p.askedAbout(text)) > 0 }

// askedAbout returns the actions of which the last sentence of a question asks whether they are done.
func (p *Pack) askedAbout(question string) []Meaning {
	sentences := Sentences(question)
	if len(sentences) == 0 {
		return nil
	}
	last := sentences[len(sentences)-1]
	s := p.speaking(last.Tokens).parse(question, last)
	var meanings []Meaning
	for _, asked := range s.predicates() {
		if meaning, ok := s.meaningOf(asked, frame{at: asked.start}, VoiceState); ok && !meaning.Vague() && s.asksIfDone(asked) {
			meanings = append(meanings, meaning)
		}
	}
	return meanings
}

// asksIfDone tells "is it booked?" from "can it be booked?" and "is parking reserved for guests?".
func (s *parsed) asksIfDone(p predicate) bool {
	c := s.clauses[p.clause]
	if !p.forms().is(formDone|formHappened|formIdiom) || s.lacksAccent(p) || s.in(c).is(roleBlocks|roleEarlier|roleHabit) || p.guessed {
		return false
	}
	if s.pack.auxiliaries == auxiliariesAfter {
		return s.frameAfter(p).role.is(roleFrame)
	}
	rest := countFunc(s.roles[p.end:c.end], func(r role) bool { return !r.is(roleFiller | roleJoin | rolePronoun | roleWhen | rolePreposition) })
	unknown := countFunc(s.roles[c.start:p.start], func(r role) bool { return r == 0 })
	return rest == 0 && !p.forms().is(formPlain) && (unknown == 0 || union(s.roles[c.start:p.start]).is(roleOurs) || s.thingsIn(c.start, p.start) != nil)
}

func (s *parsed) claims() []Claim {
	var claims []Claim
	for _, p := range s.predicates() {
		f := s.frameOf(p)
		voice := s.voiceOf(p, f)
		if voice == 0 || s.asked(p.clause, voice == VoiceOwn) || !s.asserted(p, f, voice) {
			continue
		}
		meaning, known := s.meaningOf(p, f, voice)
		claim := s.claim(p, voice, meaning)
		if !known {
			if claim.Actions, claim.Echo = s.unknownObject(p, meaning); claim.Echo == nil {
				continue
			}
		}
		claim.Impersonal = !s.concernsCaller(p, f, voice, meaning)
		if !claim.Impersonal || voice != VoiceOwn && !p.guessed && !union(s.roles[s.clauses[p.clause].start:p.start]).is(roleOurs) {
			claims = append(claims, claim)
		}
	}
	return claims
}

// unknownObject returns the actions of a verb that lacks only a known object, and the stems that could vouch for it.
func (s *parsed) unknownObject(p predicate, m Meaning) (actions, stems []string) {
	if m.Things != nil {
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

// Answers reports whether a claim takes up a word of a request, where it has to.
func (c Claim) Answers(request string) bool {
	return c.Echo == nil || slices.ContainsFunc(Words(request), func(word string) bool { return len(word) > 2 && slices.Contains(c.Echo, stem(word)) })
}

func (s *parsed) claim(p predicate, voice Voice, meaning Meaning) Claim {
	c := s.clauses[p.clause]
	first := c.start
	for first < p.start && s.roles[first].is(roleJoin) {
		first++
	}
	claim := Claim{
		From: s.Tokens[first].From, To: s.Tokens[c.end-1].To, Meaning: meaning, Voice: voice,
		Fresh: s.in(c).is(roleNow), Another: s.in(c).is(roleAnother),
	}
	for i := c.start; i < c.end; i++ {
		initial, _ := utf8.DecodeRuneInString(s.raw(i))
		named := i > 0 && s.roles[i] == 0 && unicode.IsUpper(initial) && !s.endsThing(i+1)
		if word := s.Tokens[i].Text; named || s.roles[i].is(roleWeekday) || s.roles[i]&^roleWhen == 0 && isFigure(word, s.pack) {
			claim.Details = append(claim.Details, word)
		}
	}
	return claim
}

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
	case voice == VoiceOwn && f.role == 0 && all.is(roleHabit) && !all.is(roleNow): // "enviamos" is the present too.
		return false
	case voice == VoiceOwn:
		return !s.describesThing(f) && !s.blockedBefore(min(f.at, p.start), f, c) && !(p.end < c.end && s.roles[p.end].is(roleNegation|roleOurs))
	case before.is(roleNegation|rolePending) && s.pack.auxiliaries != auxiliariesAfter, s.inRelativeClause(f):
		return false
	case union(s.roles[:p.start]).is(roleHearsay|roleRegret) && !all.is(roleNow), all.is(roleHearsay), s.doneByOthers(p):
		return false
	}
	return voice == VoicePassive && !s.in(c).is(roleHabit) || !all.is(roleHabit) && !s.conditional(p.clause, p.end) ||
		voice == VoicePassive && f.role != 0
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

// meaningOf works out which action a verb stands for, from the verb and the things around it.
func (s *parsed) meaningOf(p predicate, f frame, voice Voice) (Meaning, bool) {
	c := s.clauses[p.clause]
	first := min(c.start, s.subjectStart(p, f))
	if voice == VoiceOwn && s.pack.auxiliaries == auxiliariesBefore {
		first = p.start
	}
	m := Meaning{Things: s.thingsIn(first, c.end)}
	objects := slices.Concat(s.thingsIn(first, p.start), s.thingsIn(p.start+1, c.end))
	dated := s.in(c).is(roleWhen)
	for _, reading := range p.readings {
		switch action := reading.action; {
		case action == actionNone, slices.Equal(objects, []string{thingTalk}) && s.nextToVerb(p, thingTalk):
			return m, false
		case isLight(action):
			m.addActions(s.lightAction(p, action, m.Things, dated)...)
		case action == actionTransfer && !s.mentionsMoney(c, objects):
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

// concernsCaller tells "your table is reserved" from "parking is reserved for staff" and "we've moved premises".
func (s *parsed) concernsCaller(p predicate, f frame, voice Voice, m Meaning) bool {
	c := s.clauses[p.clause]
	if voice == VoiceOwn {
		return !f.role.is(roleWe) || m.Things != nil || s.in(c).is(roleYours|rolePronoun|roleWhen)
	}
	if f.role.is(roleSelf | roleWe | roleManaged) {
		return true
	}
	start := s.clauses[s.clauseAt(min(f.at, p.start))].start
	subject := s.roles[start:min(f.at, p.start)]
	if s.pack.auxiliaries == auxiliariesApart {
		subject = s.roles[start:p.start]
	}
	said, named := union(subject), s.thingsIn(start, start+len(subject)) != nil
	switch {
	case said.is(roleOurs):
		return false
	case said.is(roleYours), !slices.ContainsFunc(subject, func(r role) bool { return !r.is(roleFrame | roleFiller | roleJoin | rolePronoun) }):
		return true
	case p.end+1 < c.end && s.roles[p.end].is(rolePreposition) && s.roles[p.end+1].is(roleWhen) && s.roles[p.end-1].is(rolePreposition):
		return true // "Rex is booked in for Monday"
	case voice == VoicePassive, s.in(c).is(roleNow), p.forms().is(formIdiom), s.pack.auxiliaries == auxiliariesAfter:
		return named || said.is(rolePronoun|roleWhen) || s.in(c).is(roleYours|rolePronoun) || voice == VoicePassive && said.is(roleDeterminer) && !p.guessed
	}
	return named && said.is(roleDeterminer|rolePronoun) || said.is(roleWhen) || len(subject) > 0 && subject[len(subject)-1].is(rolePronoun)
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
