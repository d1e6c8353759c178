package language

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
