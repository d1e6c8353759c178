package language

import (
	"slices"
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
	// light is set when the verb may take its meaning from its object, as "set up" does.
	light bool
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
		if claim.MayMeanTaken() && s.saysTaken(p) {
			continue
		}
		claim.Impersonal = !s.concernsCaller(p, f, voice, meaning)
		if !claim.Impersonal || voice != VoiceOwn && !p.guessed && !union(s.roles[s.clauses[p.clause].start:p.start]).is(roleOurs) {
			claims = append(claims, claim)
		}
	}
	return claims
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
		light: slices.ContainsFunc(p.readings, func(v verb) bool { return isLight(v.action) }),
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
