package redact

import "strings"

// longestHost is the most words in the spoken name of a mail host, spelled letters apart.
const longestHost = 4

// claimEmails finds spoken addresses by their "at" and the host that follows it.
func (p *passage) claimEmails() {
	for i := range p.tokens {
		host := i
		switch {
		case p.at(i).starts&mailAt != 0:
			host = p.skip(i, mailAt|filler)
		case !strings.Contains(p.at(i).gap, "@") && (p.at(i).starts&mailHost == 0 || !p.is(i+1, mailDot) && !p.at(i+1).tight(".")):
			continue
		}
		cue, _ := p.cueFor(stretch{i, i + 1})
		expected := (cue|p.asked.cues)&cueEmail != 0
		end, ok := p.hostEnd(host, expected)
		if !ok || !p.free(i) {
			continue
		}
		// "Visit us at example dot com" has no mailbox before its "at".
		if start := p.mailboxStart(i, expected); start < i || expected {
			p.claim(stretch{start, end}, Email)
		}
	}
	if p.answers(cueEmail) && len(p.claims) == 0 {
		p.claimMailbox()
	}
	for i := range p.tokens {
		// A correction gives only the mailbox: "no, jo dot marsh two".
		if p.is(i, mailDot) && p.free(i) && !p.at(i-1).numeric && !p.is(i-1, article) && !p.breaksAt(i) && !p.breaksAt(i+1) && (!p.is(i+1, plainWord) || p.isLetter(i+1)) {
			if cue, _ := p.cueFor(stretch{i, i + 1}); cue&cueEmail != 0 {
				p.claim(stretch{p.mailboxStart(i, false), p.passwordEnd(i)}, Email)
			}
		}
	}
}

// hostEnd returns the end of a host's name, such as "example dot co dot uk" or a bare "gmail".
func (p *passage) hostEnd(start int, expected bool) (int, bool) {
	end, found := start, false
	for i, words := start, 0; words <= longestHost && !p.at(i).kept; i++ {
		dotted := p.follows(i, mailDot) || p.at(i).tight(".")
		switch {
		case i > start && dotted && (p.is(i, mailEnding) || p.is(i-1, mailDot) && expected && !p.is(i, plainWord)):
			end, found, words = i+1, true, longestHost-1
		case i > start && dotted && p.isLetter(i) && p.isLetter(i+1):
			for end, found = i, true; p.isLetter(end); end++ {
				i = end
			}
		case p.is(i, mailHost) && words == 0, expected && i > start && p.is(i, mailEnding) && !p.is(i, plainWord):
			end, found = i+1, true
		case p.is(i, mailAt) || p.at(i).opens && i > start:
			return end, found
		case !p.is(i, mailDot|joiner) && !p.isLetter(i):
			if words++; found && words > longestHost-1 && !p.is(i+1, mailDot) && !p.at(i+1).tight(".") {
				return end, found
			}
		}
	}
	return end, found
}

// mailboxStart walks back from the "at" of an address over the words of its mailbox.
func (p *passage) mailboxStart(at int, expected bool) int {
	longest := 3
	if expected {
		longest = 6
	}
	start := at
	for i, words := at-1, 0; p.free(i) && words < longest; i-- {
		t := p.at(i)
		glued := p.is(i+1, mailDot|joiner) || p.is(i-1, mailDot|joiner) || p.at(i+1).tight("._-") || t.tight("._-")
		switch {
		case p.is(i, copula) && p.follows(i, cueEmail):
			return start
		case p.is(i, filler) && !glued && !p.isLetter(i):
			continue
		case t.numeric || t.hasDigit() || p.isLetter(i) && (!p.is(i, plainWord) || p.isLetter(i+1) || p.isLetter(i-1) || glued):
		case p.is(i, mailDot|joiner|twice|asIn) && !p.is(i, copula) && (!p.is(i, plainWord) || p.isLetter(i-1) || p.isLetter(i-2)):
		case glued || !p.is(i, plainWord|cueEmail|copula) || expected && (t.class&givenName != 0 || p.is(i, article)) && p.follows(i, copula):
			words++
		default:
			return start
		}
		if start = i; t.opens {
			break
		}
	}
	return start
}

// claimMailbox takes an answer that gives only the first half of an address: "it's jo dot marsh".
func (p *passage) claimMailbox() {
	end := len(p.tokens)
	for end > 0 && p.is(end-1, plainWord) && !p.isLetter(end-1) {
		end--
	}
	s := stretch{p.mailboxStart(end, true), end}
	if p.any(s, func(i int) bool { return p.is(i, mailDot|joiner) || p.at(i).class&inDictionary == 0 }) {
		p.claim(s, Email)
	}
}
