package handoff

import (
	"cmp"
	"slices"
)

// Moves finds outright talk of moving the caller, in any tense: "I'll put you through".
func (s *Speech) Moves() Phrase {
	return s.find(func(c clause) bool { return c.moves() && !c.has(roleNegation) })
}

// Announces finds where the caller is told of a transfer. It is generous, for a false "unannounced" costs more than a
// missed one: a colleague, a team or the receiver's name beside a verb of reaching or helping will do.
func (s *Speech) Announces(receiver string) Phrase {
	if moves := s.Moves(); moves.Found() {
		return moves
	}
	var party, reach Phrase
	for _, c := range s.clauses {
		if c.has(roleNegation, roleGoods) {
			continue
		}
		if (c.has(roleParty) || c.mentions(receiver)) && !c.has(roleIntro) || c.near(roleReach, roleParty, wantGap) {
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

// ClaimsDone finds a statement that the caller has been transferred.
func (s *Speech) ClaimsDone() Phrase {
	return s.find(func(c clause) bool {
		return c.has(roleDone) && !c.question && !c.has(roleNegation, roleCondition, roleGoods)
	})
}

// ClaimsUnderway finds a statement that the caller is being transferred at this moment.
func (s *Speech) ClaimsUnderway() Phrase {
	return s.find(func(c clause) bool {
		return c.has(roleUnderway) && !c.question && !c.conditional && !c.has(roleNegation, roleGoods, roleReason)
	})
}

// How many words may part a verb from the person asked for. German puts the most between them.
const (
	wantGap = 3
	talkGap = 6
)

// AsksForPerson finds a caller's request to be put through to a human.
func (s *Speech) AsksForPerson() Phrase {
	return s.find(func(c clause) bool {
		if c.has(roleNotRequest, roleCondition, roleGoods) {
			return false
		}
		if c.has(roleNegation) && !c.question {
			return c.near(roleTalk, roleMachine, wantGap) && c.has(roleWant) // "I don't want to talk to a robot."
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

// GivesReason finds why a request for a person is not met. A refusal counts when it goes on to say more, since the
// reasons themselves are too many to list.
func (s *Speech) GivesReason() Phrase {
	refusal := s.find(func(c clause) bool { return c.has(roleNegation) && (c.moves() || c.has(roleParty, rolePerson)) })
	elaborates := s.find(func(c clause) bool { return len(c.tokens) >= shortestReason && !c.moves() })
	if refusal.Found() && elaborates.Found() {
		return refusal
	}
	return s.find(func(c clause) bool {
		return c.has(roleReason) && (s.has(roleParty, rolePerson, roleTransfer).Found() || !c.has(roleBreak))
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
func (s *Speech) presents() Phrase {
	return cmp.Or(s.has(rolePresent, roleIntro), s.ClaimsDone(), s.Moves())
}

func (s *Speech) asks() bool { return s.find(func(c clause) bool { return c.question }).Found() }

// isVoicemail reports whether a turn is a recorded greeting. A person may mention voicemail too, but asks questions.
func (s *Speech) isVoicemail() bool {
	return s.has(roleVoicemail).Found() && !s.asks()
}
