package redact

import (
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
		(!p.is(i, title|relative|anyCue&^cueHarmless) || p.singledOut(i) && (t.class&givenName != 0 || p.at(i-1).capital && !p.breaksAt(i) && p.is(i, relative))) &&
		(utf8.RuneCountInString(t.Text) > 1 || p.at(i+1).tight("'’") && t.capital && p.at(i+1).capital)
}

func (p *passage) supportFor(i int) support {
	before := i
	if p.at(i-1).Text == "o" && p.at(i).tight("'’") {
		before--
	}
	for (p.is(before-1, filler) || p.isInitial(before-1)) && !p.at(before).opens {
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
	case p.followsPlainTitle(i):
		return introduced
	case p.follows(before, copula) && p.follows(before-1, relative), p.at(end).starts&relative != 0 && !p.at(end).opens:
		return introduced
	case p.follows(before, nameHint) && !p.breaksAt(before), p.follows(before, numberAnd) && p.kindAt(before-2) == Name:
		return hinted
	}
	return unsupported
}

// followsPlainTitle tells "obrigada, seu Valdecir" from "seu pedido": by the capital, or else by a greeting before
// and the end of the clause after.
func (p *passage) followsPlainTitle(i int) bool {
	return p.words.inSet(setPlainTitles, p.at(i-1).Text) && !p.breaksAt(i) &&
		(p.singledOut(i) || p.follows(i-1, nameIntro|selfIntro) && (p.breaksAt(i+1) || !p.cased && p.unknown(i)))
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
		p.at(i).class&familyName != 0 && p.breaksAt(i) && !p.is(i, ordinaryWord) && p.precedes(end, asIn) ||
		p.breaksAt(end) && (p.breaksAt(i) || p.follows(i, copula|filler|selfIntro|particle)) && !p.is(i, ordinaryWord)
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
	return p.nameable(i) && (p.listed(i) || p.unknown(i) || p.singledOut(i))
}

// plainButName reports whether a small word such as "will" or "may" stands where it can only be a name.
func (p *passage) plainButName(i int) bool {
	t, next := p.at(i), p.at(i+1)
	if t.class&(givenName|familyName) == 0 || p.is(i, article|pronoun|filler|copula|placeLink) && !p.stressed(i) {
		return false
	}
	surname := p.maySurname(i+1) && (p.looksLikeName(i+1) || next.class&familyName != 0)
	runsOn := t.class&givenName != 0 && p.follows(i, selfIntro) && (next.Text == t.Text || p.is(i+1, pronoun)) // "this is will i need"
	return p.singledOut(i) || p.words.inSet(setPlainNames, t.Text) && (surname || runsOn || p.breaksAt(i+1) || p.is(i+1, numberAnd))
}

func (p *passage) startsName(i int, strength support) bool {
	t := p.at(i)
	switch {
	case p.is(i, plainWord):
		return p.startsPlainName(i, strength)
	case strength == announced:
		return !p.is(i, ordinaryWord) || t.class&(givenName|familyName) != 0 || p.singledOut(i)
	case t.numeral.month && strength < introduced && (!p.maySurname(i+1) || !p.looksLikeName(i+1)):
		return false
	case p.listed(i) && (t.class&(givenName|commonName) != 0 || p.singledOut(i)):
		// A rare surname alone is more often a word that the lists lack.
		return strength >= hinted || !p.isPlace(i)
	case t.class&givenName != 0 && p.hasSurname(i):
		return !p.follows(i, article) || t.capital
	case strength == introduced:
		return p.introducedName(i)
	}
	return !p.cautious && p.guessedName(i, strength)
}

func (p *passage) startsPlainName(i int, strength support) bool {
	return p.plainButName(i) && (strength >= introduced || p.hasSurname(i) && (p.listed(i+1) || p.singledOut(i))) ||
		strength == announced && p.is(i, particle) && p.looksLikeName(p.skip(i, particle))
}

// maySurname reports whether token i can carry on a name from the word before.
func (p *passage) maySurname(i int) bool {
	return p.nameable(i) && !p.breaksAt(i) && !p.is(i, plainWord)
}

func (p *passage) hasSurname(i int) bool {
	return p.maySurname(i+1) && (p.listed(i+1) || p.at(i).capital && p.singledOut(i+1))
}

func (p *passage) introducedName(i int) bool {
	t := p.at(i)
	switch {
	case p.is(i, ordinaryWord|business) && !p.singledOut(i), p.describesSpeaker(i):
		return false
	case p.unknown(i) || p.singledOut(i) && (t.class&properNoun == 0 || t.class&givenName != 0):
		return true
	case t.class&givenName != 0 || t.class&wordOrName != 0 && !p.cased:
		return p.closesName(i+1) || t.class&givenName != 0 && p.precedes(i+1, personVerb)
	}
	// "Becker here", "hier ist Fischer": a surname that is also a word needs the clause to end with it.
	return t.class&familyName != 0 && (p.precedes(i+1, nameAfter) && p.breaksAt(i) || p.follows(i, title) ||
		p.words.capitalNouns && p.follows(i, selfIntro) && p.closesName(i+1))
}

// describesSpeaker tells "I'm Platinum" from "I'm Orla".
func (p *passage) describesSpeaker(i int) bool {
	t := p.at(i)
	return p.words.listsWord(t.Text) && t.class&givenName == 0 && p.follows(i, selfIntro) && !p.words.capitalNouns && !p.looksLikeName(i+1)
}

// closesName reports whether token i can follow a given name: it ends the clause, or may be a surname.
func (p *passage) closesName(i int) bool {
	return p.breaksAt(i) || p.is(i, plainWord|nameAfter) || p.at(i).class&familyName != 0 || p.unknown(i)
}
