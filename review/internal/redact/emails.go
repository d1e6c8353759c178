package redact

import "strings"

// longestHost is the most words in the spoken name of a mail host, spelled letters apart.
const longestHost = 4

// claimEmails finds spoken addresses by their "at" and the host that follows it.
func (p *passage) claimEmails() {
	for i := range p.tokens {
		host, ok := p.hostStart(i)
		if !ok || !p.free(i) {
			continue
		}
		cue, _ := p.cueFor(stretch{i, i + 1})
		expected := (cue|p.asked.cues)&cueEmail != 0
		// "Visit us at example dot com" has no mailbox before its "at".
		if end, ok := p.hostEnd(host, expected); ok {
			if start := p.mailboxStart(i, expected); start < i || expected || p.opensWithHost() {
				p.claim(stretch{start, end}, Email)
			}
		}
	}
	if p.answers(cueEmail) && len(p.claims) == 0 {
		p.claimMailbox()
	}
	if p.beforeHost {
		p.claim(stretch{p.mailboxStart(len(p.tokens), true), len(p.tokens)}, Email)
	}
	p.claimDottedMailboxes()
}

// opensWithHost reports whether a turn starts with the second half of an address: "at example dot net".
func (p *passage) opensWithHost() bool {
	at := p.skip(0, filler|copula)
	if p.at(at).starts&mailAt == 0 {
		return false
	}
	_, found := p.hostEnd(p.skip(at, mailAt|filler), false)
	return found
}

// hostStart returns where the host starts, if token i is an "at" or a host whose "at" was not heard.
func (p *passage) hostStart(i int) (int, bool) {
	if p.at(i).starts&mailAt != 0 {
		return p.skip(i, mailAt|filler), true
	}
	return i, strings.Contains(p.at(i).gap, "@") || p.at(i).starts&mailHost != 0 && p.dotFollows(i)
}

func (p *passage) dotFollows(i int) bool { return p.is(i+1, mailDot) || p.at(i+1).tight(".") }

// claimDottedMailboxes takes a correction that gives only the mailbox: "no, jo dot marsh two".
func (p *passage) claimDottedMailboxes() {
	for i := range p.tokens {
		after := !p.at(i-1).numeric && !p.is(i-1, article) && !p.breaksAt(i)
		if p.is(i, mailDot) && p.is(i+1, mailEnding) && !p.is(i+1, plainWord) && (p.claimed(Email) || p.lastKind == Email) {
			p.claim(stretch{i, i + 2}, Email) // Only the ending is corrected.
		}
		before := !p.breaksAt(i+1) && (!p.is(i+1, plainWord) || p.isLetter(i+1))
		if p.is(i, mailDot) && p.free(i) && after && before {
			if cue, _ := p.cueFor(stretch{i, i + 1}); cue&cueEmail != 0 {
				p.claim(stretch{p.mailboxStart(i, false), p.passwordEnd(i)}, Email)
			}
		}
	}
}

// hostEnd returns the end of a host's name, such as "example dot co dot uk" or a bare "gmail".
func (p *passage) hostEnd(start int, expected bool) (end int, found bool) {
	for i, words := start, 0; words <= longestHost && !p.at(i).kept; i++ {
		switch ending := p.endingEnd(i, expected); {
		case i > start && ending > i:
			end, found, words, i = ending, true, longestHost-1, ending-1
		case p.is(i, mailHost) && words == 0, expected && i > start && p.is(i, mailEnding) && !p.is(i, plainWord):
			end, found = i+1, true
		case p.is(i, mailAt) || p.at(i).opens && i > start:
			return end, found
		case !p.is(i, mailDot|joiner) && !p.isLetter(i):
			if words++; found && words >= longestHost && !p.dotFollows(i) {
				return end, found
			}
		}
	}
	return end, found
}

// endingEnd returns the end of the "com" or "c o m" that follows a dot at token i, or i if none does.
func (p *passage) endingEnd(i int, expected bool) int {
	switch {
	case !p.follows(i, mailDot) && !p.at(i).tight("."):
	case p.is(i, mailEnding) || p.is(i-1, mailDot) && expected && !p.is(i, plainWord) && !p.isLetter(i):
		i++
	case p.isLetter(i + 1):
		for p.isLetter(i) {
			i++
		}
	}
	return i
}

// mailboxStart walks back from the "at" of an address over the words of its mailbox.
func (p *passage) mailboxStart(at int, expected bool) int {
	longest := 3
	if expected {
		longest = 6
	}
	start := at
	for i, words := at-1, 0; p.free(i) && words < longest; i-- {
		switch {
		case p.is(i, copula) && p.follows(i, cueEmail):
			return start
		case p.is(i, filler) && !p.glued(i) && !p.isLetter(i):
			continue
		case p.isMailboxSign(i):
		case p.glued(i) || !p.is(i, plainWord|cueEmail|copula):
			words++
		case words > 0 && p.joinsNickname(i):
		case expected && p.follows(i, copula) && (p.at(i).class&givenName != 0 || p.is(i, article)):
			words++
		default:
			return start
		}
		if start = i; p.at(i).opens {
			break
		}
	}
	return start
}

// joinsNickname reports whether token i is the article of "Sam the plumber".
func (p *passage) joinsNickname(i int) bool {
	return p.is(i, article) && p.at(i-1).class&givenName != 0 && !p.is(i-1, plainWord) && !p.breaksAt(i)
}

// glued reports whether a dot or a dash, spoken or written, joins token i to a neighbour.
func (p *passage) glued(i int) bool {
	return p.is(i+1, mailDot|joiner) || p.is(i-1, mailDot|joiner) || p.at(i+1).tight("._-") || p.at(i).tight("._-")
}

// isMailboxSign reports whether token i is a digit, a letter or a sign, as against a word.
func (p *passage) isMailboxSign(i int) bool {
	t := p.at(i)
	if t.numeric || t.hasDigit() || p.isLetter(i) && (p.spells(i) || p.glued(i)) {
		return true
	}
	return p.is(i, mailDot|joiner|twice|asIn) && !p.is(i, copula) && (!p.is(i, plainWord) || p.isLetter(i-1) || p.isLetter(i-2))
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
