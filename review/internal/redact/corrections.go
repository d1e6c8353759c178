package redact

import "fourtrack/review"

// longestCorrection is the most words of a turn that only puts a number right.
const longestCorrection = 14

// claimCorrections takes the few digits that put a private number or date right: "... sixty four, no, sixty five".
// The value may also have ended the turn before, as when the agent reads it back wrongly.
func (p *passage) claimCorrections() {
	replying := p.lastKind != "" && p.speaker != review.RoleAgent && len(p.tokens) <= longestCorrection &&
		p.any(stretch{0, len(p.tokens)}, p.corrects)
	for _, r := range p.runs {
		if r.digits == "" || !p.free(r.start) {
			continue
		}
		from := r.start
		for from > 0 && r.start-from < 2*nearCue && p.free(from-1) && p.leadsCorrection(from-1) {
			from--
		}
		switch kind := p.kindAt(from - 1); {
		case kind != "" && kind != Name && p.any(stretch{from, r.start}, p.corrects) && !p.isPronoun(r):
			p.claim(r.stretch, kind)
		case replying && p.couldCorrect(r):
			p.claim(r.stretch, p.lastKind)
		}
	}
}

func (p *passage) corrects(i int) bool { return p.words.inSet(setCorrections, p.at(i).Text) }

func (p *passage) leadsCorrection(i int) bool {
	return p.corrects(i) || p.is(i, plainWord|copula|filler) && !p.is(i, placeLink|anyCue)
}

// couldCorrect tells "no, fifty nine" from "no, two of the lamps" and "no, at ten".
func (p *passage) couldCorrect(r run) bool {
	if cue, distance := p.cueFor(r.stretch); cue == cueHarmless && distance <= nearCue {
		return false
	}
	timed := p.follows(r.start, placeLink) && len(r.atoms) == 1 && !p.corrects(r.start-2)
	return !timed && !p.isPronoun(r) && (p.breaksAt(r.end) || p.corrects(r.end) || p.is(r.end, plainWord|filler) && !p.is(r.end, dateLink))
}

// isPronoun reports whether a run is the last word of "the other one".
func (p *passage) isPronoun(r run) bool {
	return r.digits == "1" && (p.follows(r.start, article) || p.follows(r.start-1, article))
}

// closingKind returns the kind of the number, date or address that a turn ends with, a short question apart.
func (p *passage) closingKind() Kind {
	for i := len(p.tokens) - 1; i >= max(0, len(p.tokens)-longestAside); i-- {
		if kind := p.kindAt(i); kind != "" && kind != Name {
			return kind
		}
		if p.at(i).numeric {
			break
		}
	}
	return ""
}
