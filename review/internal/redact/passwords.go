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
		start, linked := p.valueAfter(i)
		if p.is(start, article) && p.at(start+1).class&inDictionary == 0 {
			start++
		}
		s := stretch{start, p.passwordEnd(start)}
		if rest := p.passwordEnd(start + 1); linked && s.end == start && !p.is(start, article|pronoun) && rest > start+2 && !p.breaksAt(start+1) {
			s.end = rest // A passphrase may open with a small word.
		}
		if s.end == start+1 && p.is(start, ordinaryWord) {
			continue // "My password is blocked."
		}
		odd := p.any(s, func(j int) bool {
			return p.at(j).hasDigit() || p.at(j).numeric && j > start || p.at(j).class&inDictionary == 0 && !p.words.thin
		})
		if odd && !p.at(start).opens || linked && !p.cautious && p.speaker != review.RoleAgent || linked && (p.stressed(start) || p.is(start-2, cuePassword) && !p.is(start, ordinaryWord)) {
			p.claim(s, Password)
		}
	}
	p.claimLoosePassword()
	worded := p.answers(cuePIN) && len(p.runs) == 0 && len(p.tokens) <= nearCue
	if (p.answers(cuePassword) || worded) && !p.claimed(Password) {
		start := p.answerStart(func(i int) bool { return p.at(i).numeric && !p.is(i, looseNumber) || p.isLetter(i) && p.isLetter(i+1) })
		if end := p.passwordEnd(start); start <= nearCue || p.follows(start, copula) {
			p.claim(stretch{start, end}, Password)
		}
	}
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

func (p *passage) passwordEnd(start int) int {
	end := start
	for i, words := start, 0; p.free(i) && words < longestPassword && (i == start || !p.at(i).opens); i++ {
		t := p.at(i)
		symbol := t.numeric || t.hasDigit() || p.is(i, joiner|mailDot|twice) || p.isLetter(i) && (!p.is(i, plainWord) || p.isLetter(i+1) || p.isLetter(i-1) || p.follows(i, joiner))
		switch {
		case t.quantity && i > start && p.breaksAt(i):
			return end
		case symbol || i > start && t.gap != "" && !strings.Contains(t.gap, " "):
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
