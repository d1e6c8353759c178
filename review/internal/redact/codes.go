package redact

import (
	"regexp"
	"slices"
	"strings"

	"fourtrack/review"
)

const (
	// shortestCued is the length of a card's security code, the shortest secret number.
	shortestCued = 3
	// shortestDictated is how many digits, said one by one, are taken for a code with nothing else to say so.
	shortestDictated = 4
	// shortestUnexplained is the same for a number said in any way. Years and most prices are shorter.
	shortestUnexplained = 5
	// shortestPhone is the length of a local phone number.
	shortestPhone = 7
)

// claimRuns decides on each dictated number and code. dictating is the kind of value that the speaker's last turn
// ended with, if this turn may carry it on.
func (p *passage) claimRuns(dictating Kind) {
	for i, r := range p.runs {
		if !p.free(r.start) && !p.free(r.end-1) {
			continue
		}
		kind, private := p.judge(r)
		carried := dictating != "" && (i == 0 && r.start <= nearCue || r.end == len(p.tokens) && dictating == Number)
		if carried && (len(r.code) >= shortestCued || p.onlyDictation()) {
			if cue, distance := p.cueFor(r.stretch); cue == 0 || distance == farCue && (cue != cueHarmless || dictating != Number) {
				kind, private = dictating, true
			}
		}
		if private {
			p.claim(p.withAffixes(r, kind), kind)
		}
	}
	p.claimFragments()
}

func (p *passage) judge(r run) (Kind, bool) {
	cue, distance := p.cueFor(r.stretch)
	private := cue &^ (cueHarmless | cueName | cueEmail)
	switch {
	case r.digits == "":
		return p.judgeLetters(r, cue)
	case cue == cueHarmless && distance <= nearCue && !isCard(r.digits):
		return "", false
	case isCard(r.digits) && r.letters() == 0 && private&(cueNationalID|cueAccount) == 0:
		return Card, true
	case isIBAN(r.code):
		return Account, true
	case strings.HasSuffix(p.at(r.start).gap, "+") && len(r.digits) >= shortestPhone:
		return Phone, true
	case private != 0 && p.fitsCue(r, private, distance):
		return p.kindByLength(r, private), true
	case p.cautious:
		return "", false
	case cue == cueHarmless && p.asked.cues&cueHarmless != 0 && p.asked.direct:
		return "", false
	}
	return p.judgeUnexplained(r)
}

func (p *passage) judgeLetters(r run, cue role) (Kind, bool) {
	strong := slices.ContainsFunc(r.atoms, func(a atom) bool { return !a.weak })
	examples := slices.ContainsFunc(r.atoms, func(a atom) bool { return a.end-a.start > 2 })
	spelling := p.asked.cues&cueSpelling != 0 || p.any(stretch{max(0, r.start-nearCue), r.start}, func(i int) bool { return p.is(i, cueSpelling) })
	kind := Name
	if private := cue &^ (cueHarmless | cueNumber | cuePhone | cueBirthDate); private != 0 && cue&cueName == 0 {
		kind = kindOf(private)
	}
	switch {
	case p.cautious || cue == cueHarmless && !spelling:
		return "", false
	case spelling || cue&cueName != 0 || examples:
		return kind, len(r.atoms) >= 3 || len(r.atoms) == 2 && strong || examples
	}
	// Three letters with nothing to explain them are mostly an abbreviation that a voice spells out.
	return kind, len(r.atoms) >= 4 && (strong || !p.isLetter(r.start)) || len(r.atoms) == 3 && strong && cue != 0
}

// claimSpelling takes an answer that is spelled out, even if the packs do not know each letter's name.
func (p *passage) claimSpelling() {
	const longestLetter = 4 // As a recogniser writes one: "erre", "jay".
	if !p.answers(cueSpelling) || p.asked.cues&(cueHarmless|cueEmail) != 0 {
		return
	}
	for i := 0; i < len(p.tokens); i++ {
		s, letters := stretch{i, i}, 0
		for at := i; p.free(at) && (p.is(at, letterName|twice) || len(p.at(at).Text) <= longestLetter); at++ {
			if p.isLetter(at) || p.is(at, letterName) {
				s.end, letters = at+1, letters+1
			} else if letters == 0 || at > s.end+1 {
				break
			}
		}
		if letters >= 3 && 2*letters > s.end-s.start && slices.ContainsFunc(p.runs, func(r run) bool { return s.start < r.start && r.start < s.end }) {
			p.claim(s, kindOf(p.asked.cues&^cueNumber|cueName))
		}
		i = max(i, s.end-1)
	}
}

// fitsCue reports whether a run could be the value that the cue announces.
func (p *passage) fitsCue(r run, cue role, distance int) bool {
	switch {
	case cue == cueNumber:
		return !p.namesYear(r) && (len(r.digits) >= shortestDictated || len(r.digits) == shortestCued && p.asked.direct && p.onlyDictation())
	case p.speaker == review.RoleAgent && distance == farCue:
		// The agent has moved on from its question, unless it reads a number out. Recall finds what it reads back.
		return len(r.digits) >= shortestUnexplained || r.spelled()
	case cue == cueBirthDate:
		return p.fitsBirthDate(r, distance)
	case p.namesYear(r):
		return false
	case cue == cueAddress && distance > nearCue:
		return len(r.code) >= shortestDictated || p.onlyDictation() && p.asked.cues&asksWhere == 0
	}
	return len(r.code) >= shortestCued || len(r.code) == 2 && (distance <= 1 || p.onlyDictation() && p.asked.cues != 0)
}

func (r run) couldBeYear() bool {
	return len(r.digits) == 4 && isYear(number{digits: r.digits}.value()) && !r.spelled()
}

// namesYear reports whether a run is the year of "in 2019".
func (p *passage) namesYear(r run) bool {
	return r.couldBeYear() && p.follows(r.start, placeLink|dateLink) && !p.follows(r.start, anyCue)
}

func (p *passage) fitsBirthDate(r run, distance int) bool {
	if p.claimed(BirthDate) && distance > 1 {
		return r.couldBeYear()
	}
	return len(r.digits) >= 4 || len(r.digits) >= 2 && (distance <= 1 || p.onlyDictation() || r.atoms[0].end < r.end)
}

// kindByLength tells apart the answers to a question that asks for several things.
func (p *passage) kindByLength(r run, cues role) Kind {
	switch n := len(r.digits); {
	case n > 8 && cues&^(cueSecurityCode|cuePIN|cueExpiry|cueBirthDate|cueAddress) != 0:
		return kindOf(cues &^ (cueSecurityCode | cuePIN | cueExpiry | cueBirthDate | cueAddress))
	case n == 10 && cues&(cueBirthDate|cueAddress) != 0:
		return Phone
	}
	return kindOf(cues)
}

func (p *passage) judgeUnexplained(r run) (Kind, bool) {
	n := len(r.digits)
	switch {
	case r.letters() > 0:
		return Number, n >= shortestUnexplained || n >= 3 && r.letters() >= 2 && len(r.code) >= 6 || r.spelled() && len(r.atoms) >= 5 || r.letterInside()
	case p.listsTimes(r):
		return "", false
	case 9 <= n && n <= 13 && !p.isAmount(r):
		return Phone, true
	}
	return Number, p.couldBeCode(r)
}

// letterInside reports whether a run is said as a door code is: "twenty seven B forty".
func (r run) letterInside() bool {
	return len(r.digits) >= shortestDictated && len(r.atoms) >= 3 && !r.atoms[0].letter && !r.atoms[len(r.atoms)-1].letter &&
		slices.ContainsFunc(r.atoms, func(a atom) bool { return a.letter && !a.weak && a.code != "x" && a.code != "h" })
}

// couldBeCode decides on digits that nothing explains.
func (p *passage) couldBeCode(r run) bool {
	n := len(r.digits)
	switch {
	case p.words.foreign:
		return n >= shortestCued
	case n < shortestPhone && len(r.atoms) == n && strings.Contains("0123456789 9876543210", r.digits):
		return false // Counting, to test the line.
	case n == shortestCued:
		// Three digits that make up a whole answer may be a security code, however the question was put.
		return r.spelled() && p.speaker == review.RoleCaller && p.onlyDictation()
	}
	return n >= shortestDictated && r.spelled() || n >= shortestUnexplained && !p.isAmount(r)
}

// listsTimes reports whether a run is times of day with commas between: "eight, eight thirty, nine fifteen".
func (p *passage) listsTimes(r run) bool {
	timed := false
	for i, a := range r.atoms {
		value := number{digits: a.code}.value()
		switch hour := i == 0 || p.breaksAt(a.start); {
		case len(a.code) > 2 || a.code[0] == '0' || hour && value > 12:
			return false
		case !hour && (value < 10 || value >= 60 || value%5 != 0 || i > 1 && !p.breaksAt(r.atoms[i-1].start)):
			return false
		case !hour:
			timed = true
		}
	}
	return timed
}

var separated = regexp.MustCompile(`^\d{1,3}([,.]\d{2,3}){0,2}[,.]\d{3}([,.]\d{1,2})?$|^\d{1,6}[,.]\d{1,2}$`)

// isAmount reports whether a run is said or written as amounts are: "twelve thousand five hundred", 12,500.00.
func (p *passage) isAmount(r run) bool {
	written := p.bytes(r.stretch)
	if separated.MatchString(p.text[written.From:written.To]) {
		return len(r.digits) <= 8
	}
	return len(r.atoms) == 1 && (!p.at(r.start).hasDigit() || strings.HasSuffix(r.digits, "000") && len(r.digits) <= longestAmount)
}

// withAffixes takes in the letters that a recogniser wrote as a word beside a code, as in "XKP 44719".
func (p *passage) withAffixes(r run, kind Kind) stretch {
	s := r.stretch
	if p.follows(s.start, joiner) && (kind == PIN || kind == Phone && len(r.digits) > shortestPhone+3) {
		s.start-- // A spoken star or plus.
	}
	if kind == Phone || kind == BirthDate || r.digits == "" {
		return s
	}
	for p.isAffix(s.start-1) && !p.breaksAt(s.start) {
		s.start--
	}
	for p.isAffix(s.end) && !p.breaksAt(s.end) {
		s.end++
	}
	if r.letters() > 0 && p.isCheckLetter(s.end) {
		s.end++
	}
	return s
}

func (p *passage) isAffix(i int) bool {
	const longestAffix = 5
	t := p.at(i)
	if !p.free(i) || p.is(i, anyCue|copula|filler|unit|currency|clockUnit) || len(t.Text) > longestAffix || isDevanagari(t.Text) {
		return false
	}
	return t.upper && len(t.Text) > 1 || t.class&(inDictionary|givenName) == 0 && len(t.Text) > 1 && !p.words.thin
}

// isCheckLetter reports whether token i is a letter that ends a code and its clause, though it is also a word.
func (p *passage) isCheckLetter(i int) bool {
	return p.isLetter(i) && !p.breaksAt(i) && p.breaksAt(i+1)
}

// claimFragments takes the short runs that stand between or beside the parts of a private number:
// "4 1 5, then 55, and the rest is 50142".
func (p *passage) claimFragments() {
	parting := func(j int) bool { return !p.is(j, plainWord|joiner) && !p.at(j).taken || p.is(j, cueHarmless) }
	for changed := true; changed; {
		changed = false
		for i := 1; i < len(p.runs); i++ {
			a, b := p.runs[i-1], p.runs[i]
			if b.start-a.end > nearCue || p.any(stretch{a.end, b.start}, parting) {
				continue
			}
			if p.free(a.start) {
				a, b = b, a
			}
			if kind := p.kindAt(a.start); kind != "" && kind != BirthDate && p.free(b.start) && p.belongsTo(b, a, kind) {
				p.claim(b.stretch, kind)
				changed = true
			}
		}
	}
}

func (p *passage) belongsTo(fragment, private run, kind Kind) bool {
	n := len(fragment.digits)
	dictated := n >= shortestCued || n == 2 && len(fragment.atoms) == n && private.spelled() && !p.follows(fragment.start, placeLink|nameHint)
	touching := p.at(fragment.end).taken && !p.breaksAt(fragment.end) || p.at(fragment.start-1).taken && !p.breaksAt(fragment.start)
	return private.digits != "" && (dictated || touching && !kind.worded())
}

func (p *passage) kindAt(i int) Kind {
	for _, c := range p.claims {
		if c.start <= i && i < c.end {
			return c.kind
		}
	}
	return ""
}
