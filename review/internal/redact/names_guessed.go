package redact

import (
	"strings"

	"fourtrack/review"
)

// guessedName decides on a word that is on no list, or is also an ordinary word, with little around it to go by.
func (p *passage) guessedName(i int, strength support) bool {
	t := p.at(i)
	switch {
	case strings.ContainsAny(t.gap+p.at(i+1).gap, "_<>|｜▁&="):
		return false // Leaked markup, which the evidence has to show.
	case p.isPlace(i) || p.follows(i, article) && !p.follows(i, nameHint) && !p.opensClause(i) || p.is(i, ordinaryWord):
		return false
	case p.capitalPair(i):
		return true
	case p.words.foreign:
		return p.stressed(i)
	case p.unknown(i):
		return p.guessedUnknown(i, strength)
	}
	return t.class&givenName != 0 && p.guessedGiven(i, strength)
}

// opensClause tells "say that Dale rang" from "that dale".
func (p *passage) opensClause(i int) bool {
	return p.at(i-1).Text == "that" && p.precedes(i+1, personVerb) && !p.is(i+1, plainWord)
}

// standsAlone reports whether token i is a clause of its own, as the name of someone who is addressed is.
func (p *passage) standsAlone(i int) bool {
	return p.breaksAt(i) && p.breaksAt(i+1) && len(p.tokens) > 1
}

func (p *passage) guessedUnknown(i int, strength support) bool {
	t, paired := p.at(i), p.maySurname(i+1)
	aboutNames := p.any(stretch{max(0, i-farCue), i}, func(j int) bool { return p.is(j, cueName|nameIs) })
	switch {
	case paired && p.listed(i+1), p.stressed(i) && (strength == hinted || aboutNames && !p.words.capitalNouns):
		return true
	case t.capital && t.opens && p.standsAlone(i) && p.speaker == review.RoleCaller:
		return true
	case !p.cased && p.unknownByName(i, strength):
		return true
	case p.words.thin:
		return p.stressed(i) && paired && p.stressed(i+1)
	}
	return paired && p.unknown(i+1) || p.stressed(i) && p.standsAlone(i) || len(t.Text) > 3 && p.actsAsPerson(i)
}

// unknownByName decides on an unknown word in a text without capitals, by the hint before it and the words after.
func (p *passage) unknownByName(i int, strength support) bool {
	const shortest = 5
	switch {
	case len(p.at(i).Text) < shortest:
		return false
	case p.speaker == review.RoleAgent:
		// "Perfect, Lucimar, until Friday."
		return i == 1 && strength == hinted && !p.is(0, placeLink|article|particle|copula) && (p.breaksAt(2) || p.is(2, plainWord) && !p.is(2, article|pronoun))
	}
	greets := p.breaksAt(i) && p.precedes(i+1, nameIntro)
	if p.words.thin {
		return greets || p.maySurname(i+1) && p.unknown(i+1) && len(p.at(i+1).Text) >= shortest && (strength == hinted || p.breaksAt(i) || p.follows(i, nameIntro))
	}
	return greets || strength == hinted && !p.follows(i, copula)
}

func (p *passage) actsAsPerson(i int) bool {
	return p.precedes(i+1, personVerb) || p.at(i+1).Text == "s" && p.at(i+1).tight("'’")
}

// guessedGiven decides on a given name that is also an ordinary word.
func (p *passage) guessedGiven(i int, strength support) bool {
	if p.singledOut(i) && (strength == hinted || p.precedes(i+1, personVerb)) || p.stressed(i) && p.standsAlone(i) {
		return true
	}
	if !p.cased && p.precedes(i+1, personVerb) && !p.is(i+1, plainWord) {
		return true // "Dale rang."
	}
	surname := strength == hinted && p.at(i+1).class&familyName != 0 && !p.is(i+1, ordinaryWord|anyCue)
	return p.maySurname(i+1) && (surname || p.unknown(i+1) && !p.words.thin)
}

// capitalPair reports whether token i and the next both have capitals, and neither is an ordinary word.
func (p *passage) capitalPair(i int) bool {
	strange := func(j int) bool { return p.at(j).capital && p.nameable(j) && (p.unknown(j) || p.listed(j)) }
	return strange(i) && strange(i+1) && !p.breaksAt(i+1) && (!p.words.capitalNouns || p.breaksAt(i) && p.breaksAt(i+2))
}

// isPlace tells the town in "I'm in Austin" and the make in "my Honda" from a person.
func (p *passage) isPlace(i int) bool {
	if p.nameable(i+1) && !p.breaksAt(i+1) && p.listed(i+1) && p.at(i).class&givenName != 0 {
		return false
	}
	return p.at(i).class&commonName == 0 && p.follows(i, placeLink|article) && !p.opensClause(i) && !p.precedes(i+1, nameAfter) ||
		p.isStreet(i+1) && !p.is(i+1, plainWord) && (p.at(i).class&givenName == 0 || p.follows(i, placeLink))
}

// isBusiness reports whether a name is part of a business's: "Marsh Dental", "thank you for calling Alder & Finch".
func (p *passage) isBusiness(name stretch) bool {
	if p.follows(name.start, businessIntro) && p.speaker != review.RoleCaller || p.follows(name.start, business) && !p.breaksAt(name.start) && !p.precedes(name.end, nameAfter) && p.at(name.start).class&givenName == 0 {
		return true
	}
	for i := name.start; i <= name.end+2 && (i == name.start || !p.breaksAt(i)); i++ {
		if p.is(i, business) {
			return i > name.start || name.end-name.start > 1
		}
		if i >= name.end && p.is(i, plainWord) && (p.at(i).Text != "s" || !p.at(i+1).capital) {
			break
		}
	}
	return false
}
