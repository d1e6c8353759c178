package redact

import (
	"strings"

	"fourtrack/review"
)

// longestPassword is the most words of a spoken password, apart from its digits, letters and symbols.
const longestPassword = 6

// claimPasswords takes what follows "my password is", and the answer to a security question.
func (p *passage) claimPasswords() {
	for i := range p.tokens {
		if p.tokens[i].ends&cuePassword == 0 {
			continue
		}
		if s, linked := p.passwordAfter(i); p.isPassword(s, linked) {
			p.claim(s, Password)
		}
	}
	p.claimLoosePassword()
	p.claimNumberedPhrases()
	p.claimCapitals()
	worded := p.answers(cuePIN) && len(p.runs) == 0 && len(p.tokens) <= nearCue
	if (p.answers(cuePassword) || worded) && !p.claimed(Password) {
		start := p.answerStart(func(i int) bool { return p.at(i).numeric && !p.is(i, looseNumber) || p.isLetter(i) && p.isLetter(i+1) })
		if start <= nearCue || p.follows(start, copula) || p.passwordEnd(start) == len(p.tokens) {
			p.claim(stretch{start, p.passwordEnd(start)}, Password)
		}
	}
}

// passwordAfter returns what could be the value of the cue that ends at token i, and whether a word links the two.
func (p *passage) passwordAfter(i int) (stretch, bool) {
	start, linked := p.valueAfter(i)
	if value, ok := p.afterQualifier(i); ok && !linked {
		start, linked = value, true
	}
	switch {
	case p.is(start, copula):
		start, linked = p.skip(start, copula|copulaAfter|filler), true
	case p.is(i, plainWord) && p.at(i).starts&cuePassword == 0 && !p.is(start, article) && !p.breaksAt(start):
		linked = true // "I log in with ..."
	case p.words.inSet(setPasswordVerbs, p.at(p.skip(start, pronoun)).Text) && !p.breaksAt(start):
		start, linked = p.skip(p.skip(start, pronoun)+1, pronoun|filler), true
	}
	if p.is(start, article) && p.at(start+1).class&inDictionary == 0 {
		start++
	}
	s := stretch{start, p.passwordEnd(start)}
	if rest := p.passwordEnd(start + 1); linked && s.end == start && !p.is(start, article|pronoun) && rest > start+2 && !p.breaksAt(start+1) {
		s.end = rest // A passphrase may open with a small word.
	}
	return s, linked
}

// afterQualifier returns where the value starts in "the password for the tenant portal is ...".
func (p *passage) afterQualifier(cue int) (int, bool) {
	if !p.is(cue+1, placeLink|particle|nameHint|dateLink) || p.is(cue+1, numberAnd) {
		return 0, false
	}
	for at := cue + 3; at <= cue+longestAside && !p.breaksAt(at) && !p.is(at-1, numberAnd); at++ {
		if p.at(at).starts&copula != 0 && !p.at(at).tight("'’") {
			return p.skip(at, copula|filler), true
		}
	}
	return 0, false
}

func (p *passage) isPassword(s stretch, linked bool) bool {
	odd := p.any(s, func(i int) bool {
		return p.at(i).hasDigit() || p.at(i).numeric && i > s.start || p.at(i).class&inDictionary == 0 && !p.words.thin
	})
	switch {
	case s.end == s.start+1 && p.is(s.start, ordinaryWord):
		return false // "My password is blocked."
	case odd && !p.at(s.start).opens:
		return true
	}
	return linked && (!p.cautious && p.speaker != review.RoleAgent || p.stressed(s.start) || p.is(s.start-2, cuePassword) && !p.is(s.start, ordinaryWord))
}

// claimLoosePassword takes a word with a number on it, wherever it stands in a turn about a password.
func (p *passage) claimLoosePassword() {
	if p.claimed(Password) || p.cautious || !p.any(stretch{0, len(p.tokens)}, func(i int) bool { return p.is(i, cuePassword) }) {
		return
	}
	for i := range p.tokens {
		t, next := p.at(i), p.at(i+1)
		fused := t.hasDigit() && !t.numeric && !t.quantity && len(t.Text) > shortestDictated
		numbered := t.covers == 0 && !t.numeric && !t.dated && next.numeric && !next.quantity && !next.dated && !p.is(i+1, looseNumber) && p.follows(i, copula)
		if fused || numbered {
			p.claim(stretch{i, p.passwordEnd(i)}, Password)
		}
	}
}

// claimNumberedPhrases takes words that end in a number or a sign, some way from the caller's mention of a password,
// however the two are linked: "the password I put down sweet popcorn seven".
func (p *passage) claimNumberedPhrases() {
	if p.cautious || p.speaker == review.RoleAgent {
		return
	}
	wordy := func(i int) bool {
		return p.free(i) && !p.is(i, plainWord|ordinaryWord|anyCue|copula) && !p.isPasswordSign(i) && !p.at(i).dated
	}
	for i := range p.tokens {
		t := p.at(i)
		if !wordy(i-1) || !p.isPasswordSign(i) || t.quantity || t.dated || p.breaksAt(i) || p.is(i, looseNumber|plainWord) {
			continue
		}
		if !p.concernsPassword(i) {
			continue
		}
		start := i - 1
		for wordy(start-1) && !p.breaksAt(start) && i-start < longestPassword {
			start--
		}
		p.claim(stretch{start, p.passwordEnd(start)}, Password)
	}
}

// claimCapitals takes the letter that "with a capital M" gives away after a password.
func (p *passage) claimCapitals() {
	for i := range p.tokens {
		if p.isLetter(i) && p.follows(i, joiner) && p.claimed(Password) && (!p.is(i, plainWord) || p.breaksAt(i+1)) {
			p.claim(stretch{i, i + 1}, Password)
		}
	}
}

// concernsPassword reports whether a password is what best explains token i, even one mentioned later in the turn.
func (p *passage) concernsPassword(i int) bool {
	cue, distance := p.cueFor(stretch{i, i + 1})
	if cue == 0 {
		return p.any(stretch{i, i + farCue}, func(j int) bool { return p.is(j, cuePassword) })
	}
	return cue&cuePassword != 0 && (distance < farCue || p.asked.direct)
}

func (p *passage) passwordEnd(start int) int {
	end := start
	for i, words := start, 0; p.free(i) && words < longestPassword && (i == start || !p.at(i).opens); i++ {
		t := p.at(i)
		switch {
		case t.quantity && i > start && p.breaksAt(i):
			return end
		case p.isPasswordSign(i) || i > start && t.gap != "" && !strings.Contains(t.gap, " "):
		case p.is(i, filler|particle) && i > start && !p.breaksAt(i):
			continue
		case p.is(i, plainWord|anyCue) && !p.stressed(i) || i > start && p.breaksAt(i):
			return end
		default:
			words++
		}
		end = i + 1
	}
	return end
}

func (p *passage) isPasswordSign(i int) bool {
	t := p.at(i)
	return t.numeric || t.hasDigit() || p.is(i, joiner|mailDot|twice) || p.spells(i) || p.isLetter(i) && p.follows(i, joiner)
}
