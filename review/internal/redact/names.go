package redact

import (
	"strings"
	"unicode/utf8"

	"fourtrack/review"
)

// support is how strongly the words around a word say that it is a name.
type support int

const (
	unsupported support = iota
	hinted              // "for X", "with X"
	introduced          // "this is X", "my wife X", "X speaking"
	announced           // "my name is X", "Mrs X", the answer to "Who is calling?"
)

// longestName is the most words of a name, particles apart. Spanish and Portuguese names often have four.
const longestName = 5

// claimNames weighs each word's look against the support around it. personas collects the given names by which the
// agent introduces itself, which are nobody's.
func (p *passage) claimNames(personas map[string]bool) {
	answer := -1
	if p.answers(cueName) {
		answer = p.answerStart(p.plainButName)
	}
	for i := 0; i < len(p.tokens); i++ {
		if !p.nameable(i) {
			continue
		}
		strength := p.supportFor(i)
		if i == answer && p.fitsAnswer(i) {
			strength = announced
		}
		if !p.startsName(i, strength) {
			continue
		}
		name := stretch{p.nameStart(i), p.nameEnd(i, strength)}
		single := name.end-name.start == 1
		switch {
		case single && p.speaker == review.RoleAgent && p.follows(i, selfIntro) && !p.is(i-1, title):
			personas[p.at(i).Text] = true
		case single && personas[p.at(i).Text] && strength < announced && !p.follows(i, selfIntro|relative):
		case !p.follows(i, title) && (strength < announced || p.speaker == review.RoleAgent) && p.isBusiness(name):
		default:
			p.claim(name, Name)
		}
		i = name.end - 1
	}
}

// nameable rules out what is never a name.
func (p *passage) nameable(i int) bool {
	t := p.at(i)
	return p.free(i) && !t.hasDigit() && !t.dated && !t.quantity && (!t.numeric || t.class&commonName != 0) &&
		(!p.is(i, title|relative|anyCue&^cueHarmless) || p.stressed(i) && !p.words.capitalNouns && (t.class&givenName != 0 || p.at(i-1).capital && !p.breaksAt(i) && p.is(i, relative))) &&
		(utf8.RuneCountInString(t.Text) > 1 || p.at(i+1).tight("'’") && t.capital && p.at(i+1).capital)
}

func (p *passage) supportFor(i int) support {
	before := i
	if p.at(i-1).Text == "o" && p.at(i).tight("'’") {
		before--
	}
	for p.is(before-1, filler) && !p.at(before).opens {
		before--
	}
	end := p.nameEnd(i, unsupported)
	switch {
	case p.follows(before, nameIs) || p.follows(before, title) && !p.breaksAt(before) && !p.titleIsNoun(before-1):
		return announced
	case p.followsNameCue(before):
		return announced
	case p.follows(before, nameIntro|selfIntro|relative|title|cueName), p.precedes(end, nameAfter):
		return introduced
	case p.follows(before, copula) && p.follows(before-1, relative), p.at(end).starts&relative != 0 && !p.at(end).opens:
		return introduced
	case p.follows(before, nameHint) && !p.breaksAt(before), p.follows(before, numberAnd) && p.kindAt(before-2) == Name:
		return hinted
	}
	return unsupported
}

// titleIsNoun tells "the doctor said" from "Doctor Said".
func (p *passage) titleIsNoun(i int) bool { return p.follows(i, article) && !p.at(i+1).capital }

// followsNameCue reports whether token i is the value in "the name on the card is ...".
func (p *passage) followsNameCue(i int) bool {
	for cue := i - 2; cue >= max(0, i-2*nearCue); cue-- {
		if p.at(cue).ends&cueName != 0 {
			start, linked := p.valueAfter(cue)
			return linked && start == p.skip(i, filler)
		}
	}
	return false
}

// fitsAnswer reports whether the first telling words of an answer are a name, and not "I'd rather not say".
func (p *passage) fitsAnswer(i int) bool {
	end := p.nameEnd(i, announced)
	return p.any(stretch{i, end}, p.looksLikeName) || p.at(i).class&givenName != 0 && !p.is(i, ordinaryWord) ||
		p.breaksAt(end) && (p.breaksAt(i) || p.follows(i, copula|filler|selfIntro)) && !p.is(i, ordinaryWord)
}

// unknown reports whether no list knows token i as an ordinary word, a place or a brand.
func (p *passage) unknown(i int) bool {
	t := p.at(i)
	if p.cased && p.words.thin && !t.capital && !isDevanagari(t.Text) {
		return false
	}
	return t.class&(inDictionary|properNoun) == 0 && t.covers&^(nameIntro|nameAfter|letterName) == 0 && !t.upper && t.Text != ""
}

// listed reports whether token i is on a list of names, and is no ordinary word.
func (p *passage) listed(i int) bool {
	t := p.at(i)
	// Without a lexicon, a short word is on the lists of the world's names by chance too often.
	long := len(t.Text) >= 4 && !p.words.thin || len(t.Text) >= 6 || p.stressed(i)
	return t.class&(inDictionary|properNoun) == 0 && (t.class&commonName != 0 || t.class&(givenName|familyName) != 0 && long && p.unknown(i))
}

func (p *passage) looksLikeName(i int) bool {
	return p.nameable(i) && (p.listed(i) || p.unknown(i) || p.stressed(i) && !p.words.capitalNouns)
}

// plainButName reports whether a small word such as "will" or "may" stands where it can only be a name.
func (p *passage) plainButName(i int) bool {
	t, next := p.at(i), p.at(i+1)
	if t.class&(givenName|familyName) == 0 || p.is(i, article|pronoun|filler|copula|placeLink) && !p.stressed(i) {
		return false
	}
	surname := p.nameable(i+1) && !p.breaksAt(i+1) && !p.is(i+1, plainWord) && (p.looksLikeName(i+1) || next.class&familyName != 0)
	return p.stressed(i) && !p.words.capitalNouns || p.words.inSet(setPlainNames, t.Text) && (surname || p.breaksAt(i+1) || p.is(i+1, numberAnd))
}

func (p *passage) startsName(i int, strength support) bool {
	t := p.at(i)
	surname := p.nameable(i+1) && !p.breaksAt(i+1) && !p.is(i+1, plainWord)
	capital := p.stressed(i) && !p.words.capitalNouns
	switch {
	case p.is(i, plainWord):
		return p.plainButName(i) && (strength >= introduced || surname && (p.listed(i+1) || capital && p.stressed(i+1))) ||
			strength == announced && p.is(i, particle) && p.looksLikeName(p.skip(i, particle))
	case strength == announced:
		return !p.is(i, ordinaryWord) || t.class&(givenName|familyName) != 0 || capital
	case t.numeral.month && strength < introduced && (!surname || !p.looksLikeName(i+1)):
		return false
	case p.listed(i) && (t.class&(givenName|commonName) != 0 || capital):
		// A rare surname alone is more often a word that the lists lack.
		return strength >= hinted || !p.isPlace(i)
	case t.class&givenName != 0 && surname && (p.listed(i+1) || p.stressed(i+1) && t.capital && !p.words.capitalNouns):
		return !p.follows(i, article) || t.capital
	case strength == introduced:
		return p.introducedName(i)
	case p.cautious:
		return false
	}
	return p.guessedName(i, strength)
}

func (p *passage) introducedName(i int) bool {
	t := p.at(i)
	closes := p.breaksAt(i+1) || p.is(i+1, plainWord|nameAfter) || p.at(i+1).class&familyName != 0 || p.unknown(i+1)
	switch {
	case p.is(i, ordinaryWord|business) && (!p.stressed(i) || p.words.capitalNouns):
		return false
	case p.words.listsWord(t.Text) && t.class&givenName == 0 && p.follows(i, selfIntro) && !p.words.capitalNouns && !p.looksLikeName(i+1):
		return false // "I'm Platinum"
	case p.unknown(i) || p.stressed(i) && !p.words.capitalNouns && (t.class&properNoun == 0 || t.class&givenName != 0):
		return true
	case t.class&givenName != 0 || t.class&wordOrName != 0 && !p.cased:
		return closes
	}
	// "Becker here", "hier ist Fischer": a surname that is also a word needs the clause to end with it.
	return t.class&familyName != 0 && (p.precedes(i+1, nameAfter) && p.breaksAt(i) || p.follows(i, title) ||
		p.words.capitalNouns && p.follows(i, selfIntro) && closes)
}

// guessedName decides on a word that is on no list, or is also an ordinary word, with little around it to go by.
func (p *passage) guessedName(i int, strength support) bool {
	t := p.at(i)
	if strings.ContainsAny(t.gap+p.at(i+1).gap, "_<>|｜▁&=") {
		return false // Leaked markup, which the evidence has to show.
	}
	paired := p.nameable(i+1) && !p.breaksAt(i+1)
	vocative := p.breaksAt(i) && p.breaksAt(i+1) && len(p.tokens) > 1
	switch {
	case p.isPlace(i) || p.follows(i, article) && !p.follows(i, nameHint) || p.is(i, ordinaryWord):
		return false
	case p.capitalPair(i):
		return true
	case p.words.foreign:
		return p.stressed(i)
	case p.unknown(i) && p.words.thin:
		return paired && p.listed(i+1) || p.stressed(i) && (strength == hinted || paired && p.stressed(i+1))
	case p.unknown(i):
		return paired && (p.unknown(i+1) || p.listed(i+1)) || p.stressed(i) && (strength == hinted || vocative) ||
			len(t.Text) > 3 && (p.precedes(i+1, personVerb) || p.at(i+1).Text == "s" && p.at(i+1).tight("'’"))
	case t.class&givenName == 0:
		return false
	}
	return p.stressed(i) && (!p.words.capitalNouns && (strength == hinted || p.precedes(i+1, personVerb)) || vocative) ||
		paired && (p.unknown(i+1) && !p.words.thin || strength == hinted && p.at(i+1).class&familyName != 0 && !p.is(i+1, plainWord|ordinaryWord|anyCue))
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
	return p.at(i).class&commonName == 0 && p.follows(i, placeLink|article) || p.isStreet(i+1) && !p.is(i+1, plainWord)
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

// nameStart takes in a given name before the word by which the name was found.
func (p *passage) nameStart(i int) int {
	for p.nameable(i-1) && !p.breaksAt(i) && !p.is(i-1, plainWord|ordinaryWord|nameIntro|nameIs|nameHint|selfIntro|business) &&
		(p.at(i-1).class&givenName != 0 || p.unknown(i-1) && !p.words.thin || p.at(i).tight("-'’")) {
		i--
	}
	if p.at(i-1).Text == "o" && (!p.words.thin || p.at(i).tight("'’")) {
		i--
	}
	return i
}

// nameEnd returns the end of the name that starts at token i.
func (p *passage) nameEnd(i int, strength support) int {
	end := i + 1
	for at, words := end, 1; words < longestName && p.free(at) && !p.breaksAt(at); at++ {
		initial := len(p.at(at).Text) == 1 && !p.at(at).hasDigit() && !p.at(at).tight("'’") && at == end && !p.isLetter(at+1) &&
			(!p.is(at, plainWord) || p.at(at+1).tight("'’") && p.at(at).Text == "o" || p.at(at).upper && p.at(at).Text != "i")
		switch {
		case initial || p.is(at, particle|filler) && !p.stressed(at) && at-end < 2:
		case p.continuesName(at, at == end, words, strength):
			end, words = at+1, words+1
		default:
			return end
		}
	}
	return end
}

func (p *passage) continuesName(i int, adjoining bool, words int, strength support) bool {
	t := p.at(i)
	capital := p.stressed(i) && (!p.words.capitalNouns || adjoining && words == 1)
	switch {
	case !p.nameable(i):
		return false
	case t.tight("-") || t.tight("'’") && len(t.Text) > 2:
		return true
	case p.is(i, plainWord):
		return capital && adjoining && t.class&(givenName|familyName) != 0 && !p.is(i, pronoun) ||
			adjoining && words == 1 && strength == announced && p.words.inSet(setPlainNames, t.Text) && p.breaksAt(i+1)
	case p.is(i, nameAfter) && t.class&commonName == 0:
		return false
	case !adjoining:
		return p.listed(i) || p.unknown(i) && (!p.words.thin || strength >= introduced) || t.class&properNoun == 0 && !p.is(i, business) && (capital || t.class&familyName != 0 && strength == announced && !p.is(i, ordinaryWord))
	case capital || p.listed(i) || p.unknown(i) && (!p.words.thin || words == 1 || strength == announced || len(t.Text) > 5 && !isDevanagari(t.Text)):
		return true
	case p.at(i-1).capital && !t.capital && !p.at(i-1).opens || p.is(i, ordinaryWord|anyCue) && !p.breaksAt(i+1):
		return false // The writer uses capitals, and gave this word none.
	}
	ends := p.breaksAt(i+1) || p.is(i+1, plainWord|nameAfter)
	return t.class&(familyName|givenName) != 0 || words == 1 && strength >= introduced && ends && !p.is(i, ordinaryWord)
}
