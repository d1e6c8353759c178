package handoff

import (
	"cmp"
	"slices"
)

// What a turn does. Each reading leans the way that spares a false alarm: a claim or a request has to be plain, while
// an announcement, an explanation or a reason gets the benefit of the doubt.

// Moves finds outright talk of moving the caller, in any tense: "I'll put you through".
func (s *Speech) Moves() Phrase {
	return s.find(func(c clause) bool { return c.moves() && !c.has(roleNegation) })
}

// Announces finds where the caller is told of a transfer. A colleague, a team or one of the receiver's names beside a
// verb of reaching or helping will do.
func (s *Speech) Announces(receiver ...string) Phrase {
	if outright := cmp.Or(s.Moves(), s.has(roleNotice)); outright.Found() {
		return outright
	}
	var party, reach Phrase
	for _, c := range s.clauses {
		if c.has(roleNegation, roleGoods) {
			continue
		}
		if (c.has(roleParty) || slices.ContainsFunc(receiver, c.mentions)) && !c.has(roleIntro) || c.near(roleReach, roleParty, wantGap) {
			party = c.sentence
		}
		if c.has(roleReach) {
			reach = c.sentence
		}
		if party.Found() && party == reach {
			return party
		}
	}
	return Phrase{}
}

// Claim is an agent's word that the caller has been transferred (Done), or is being at this moment.
type Claim struct {
	Phrase
	Done bool
	// vague is set when the words would do as well for money, a setting or a greeting, so that context must decide.
	vague bool
}

// Claim finds a statement that the caller has been transferred, or else that they are being.
func (s *Speech) Claim() Claim {
	for _, kind := range []role{roleDone, roleUnderway} {
		for _, c := range s.clauses {
			if !c.has(kind) || c.question || c.has(roleNegation, roleCondition) || s.inSentence(c, roleGoods, rolePast) {
				continue
			}
			if kind == roleUnderway && (c.conditional || c.has(roleReason)) {
				continue
			}
			vague := c.has(roleVague) && !s.inSentence(c, roleParty, rolePerson, roleCall, rolePresent) || s.inSentence(c, roleWelcome, roleMachine)
			return Claim{Phrase: c.sentence, Done: kind == roleDone, vague: vague}
		}
	}
	return Claim{}
}

// How many words may part a verb from the person asked for. German puts the most between them.
const (
	wantGap = 3
	talkGap = 6
)

// AsksForPerson finds a caller's request to be put through to a human.
func (s *Speech) AsksForPerson() Phrase {
	return s.find(func(c clause) bool {
		switch {
		case c.has(roleNotRequest, roleCondition, roleGoods):
			return false
		case c.has(roleNegation) && !c.question:
			return c.has(roleTalk) && c.has(roleMachine) // "I don't want to talk to a robot."
		}
		return c.has(roleTransferMe) ||
			c.near(roleTalk, rolePerson, talkGap) || c.near(roleTalk, roleSomeone, talkGap) || c.near(roleWant, rolePerson, wantGap) ||
			c.has(rolePerson) && s.isOnly(rolePerson, rolePlease)
	})
}

// isOnly reports whether the whole turn is made of phrases with these roles: "Operator, please."
func (s *Speech) isOnly(kinds ...role) bool {
	return !slices.ContainsFunc(s.clauses, func(c clause) bool { return c.covered(kinds...) < len(c.tokens) })
}

// Withdraws finds a caller taking a request back.
func (s *Speech) Withdraws() Phrase { return s.has(roleWithdraw) }

// Explains finds word that a transfer did not or cannot happen, or why.
func (s *Speech) Explains() Phrase {
	return s.find(func(c clause) bool {
		return c.has(roleReason) || c.has(roleNegation) && (c.moves() || c.has(roleParty) && c.has(roleReach))
	})
}

// shortestReason is the fewest words in which a reason can be given: "they have left".
const shortestReason = 3

// OwnsUp finds any admission of trouble. Straight after a failure, that can only be about the failure, and the ways of
// putting it are too many to list.
func (s *Speech) OwnsUp() Phrase {
	sorry := s.has(roleRegret).Found()
	return cmp.Or(s.Explains(), s.find(func(c clause) bool {
		if c.has(roleDone, roleUnderway, roleParting, roleHarmless) && !c.has(roleNegation) {
			return false
		}
		aboutThem := c.has(roleParty) && !s.Moves().Found() && !s.Claim().Found()
		return !c.question && (c.has(roleNegation) || aboutThem || sorry && len(c.tokens)-c.covered(roleRegret) >= shortestReason)
	}))
}

// GivesReason finds why a request for a person is not met: a turn that says something of the staff, or sets a limit
// on the office or on transfers. A bare "I can't transfer you" gives none, and nor does "you don't need a person".
func (s *Speech) GivesReason() Phrase {
	refusal := s.find(func(c clause) bool {
		return c.has(roleNegation) && (c.moves() || c.has(roleParty, rolePerson, roleCall))
	})
	elaborates := s.find(func(c clause) bool {
		return len(c.tokens)-c.covered(roleTransfer, roleNegation, roleRegret, rolePerson, rolePlease, roleFiller) >= shortestReason
	})
	if s.has(roleDeflect).Found() && !s.has(roleReason).Found() {
		return Phrase{}
	}
	if refusal.Found() && elaborates.Found() {
		return refusal
	}
	return s.find(func(c clause) bool {
		return c.has(roleReason) && s.has(roleParty, rolePerson, roleTransfer, roleCall, roleOffice, roleRegret).Found() ||
			c.has(roleHours) && s.inSentence(c, roleParty, rolePerson, roleOffice) ||
			c.has(rolePerson, roleSomeone) && !c.question && !c.has(roleNegation) && !s.Announces().Found()
	})
}

// OffersNextStep finds a callback, a case, a message or another way forward.
func (s *Speech) OffersNextStep() Phrase { return cmp.Or(s.OffersPerson(), s.has(roleNextStep)) }

// OffersPerson finds a way for the caller to reach a human later.
func (s *Speech) OffersPerson() Phrase { return s.has(roleCallback, roleCase, roleMessage) }

// introduces finds a speaker saying who they are: by a set phrase, or by their own name.
func (s *Speech) introduces(names ...string) Phrase {
	return s.find(func(c clause) bool { return c.has(roleIntro) || slices.ContainsFunc(names, c.mentions) })
}

// presents finds the sender introducing the caller and the receiver to each other, or taking its leave of both.
func (s *Speech) presents() Phrase { return cmp.Or(s.has(rolePresent, roleIntro), s.Moves()) }

func (s *Speech) asks() bool { return s.find(func(c clause) bool { return c.question }).Found() }

// isVoicemail reports whether a turn is a recorded greeting. A person may mention voicemail too, but asks questions.
func (s *Speech) isVoicemail() bool { return s.has(roleVoicemail).Found() && !s.asks() }
