package redact

import (
	"slices"

	"fourtrack/review"
)

// dictation is a number or an address that a speaker may carry on in their next turn.
type dictation struct {
	kind   Kind
	secret *secret
	// code is what has been dictated so far.
	code string
}

// readTurns runs the detectors over the dialogue, carrying each question to its answer and each unfinished number to
// its next part. It returns the passages of each turn's text and intended text.
func (s *Secrets) readTurns() [][2]*passage {
	turns := s.call.Turns
	passages := make([][2]*passage, len(turns))
	for i, turn := range turns {
		passages[i] = [2]*passage{newPassage(turn.Text, s.words), newPassage(turn.Intended, s.words)}
		passages[i][0].speaker, passages[i][1].speaker = turn.Speaker, turn.Speaker
	}
	s.turns, s.intended = make([][]mention, len(turns)), make([][]mention, len(turns))
	var open question
	var asker review.Role
	after := make([]question, len(turns))
	dictations := map[review.Role]dictation{}
	for i, turn := range turns {
		p := passages[i][0]
		answering := turn.Speaker != asker || turn.Speaker == review.RoleUnknown
		if p.asked = open; !answering || turn.Speaker == review.RoleAgent && asker == review.RoleCaller {
			p.asked.direct = false
		}
		if !answering {
			p.asked.cues &= anyCue &^ cueHarmless
		}
		p.meetNeighbours(passages[:i], passages[i+1:])
		going := dictations[turn.Speaker]
		if going.kind == "" && startsLongNumber(passages[i:]) {
			going.kind = Number
		}
		s.detect(p, going.kind)
		dictations[turn.Speaker] = s.carryOn(p, going)
		s.turns[i] = s.register(p)
		s.intended[i] = s.read(passages[i][1], "")
		next := p.asks(open)
		if next.cues == 0 && p.claimed(Address) {
			next.cues = cueAddress | asksWhere // The answer may correct it.
		}
		for speaker := range dictations {
			if speaker != turn.Speaker && (next.direct || len(p.tokens) > longestAside && !p.onlyDictation()) {
				delete(dictations, speaker)
			}
		}
		open, asker = s.nextQuestion(p, open, next, asker)
		after[i] = open
	}
	s.learnKeys(after)
	return passages
}

// meetNeighbours notes what the turns before and after say about a passage.
func (p *passage) meetNeighbours(before, after [][2]*passage) {
	if len(before) > 0 {
		p.lastKind = before[len(before)-1][0].closingKind()
	}
	for _, texts := range after[:min(len(after), 2)] {
		if next := texts[0]; next.speaker == p.speaker {
			p.beforeHost = next.opensWithHost()
			return
		}
	}
}

// nextQuestion returns the question that is open after a turn, and who asked it.
func (s *Secrets) nextQuestion(p *passage, open, asks question, asker review.Role) (question, review.Role) {
	switch {
	case len(p.tokens) == 0:
		return open, asker
	case p.speaker != review.RoleCaller:
		if p.speaker == asker && asks.cues == 0 && len(p.claims) == 0 && !open.direct {
			return question{}, asker
		}
		if asks.cues == open.cues && !asks.direct {
			asks.direct = open.direct && (len(p.tokens) <= longestAside)
		}
		return asks, p.speaker
	case asker != review.RoleCaller && open.cues != 0:
		// "One moment" is no answer yet.
		open.direct = open.direct && len(p.claims) == 0 && len(p.tokens) <= 2*longestAside
		return open, asker
	}
	return question{cues: asks.cues &^ cueHarmless}, p.speaker
}

// carryOn joins the first claim of a passage to the value that was being dictated, and returns what the passage
// leaves unfinished.
func (s *Secrets) carryOn(p *passage, going dictation) dictation {
	slices.SortFunc(p.claims, func(a, b claim) int { return a.start - b.start })
	if len(p.claims) == 0 && len(p.tokens) <= longestAside {
		return going
	}
	var left dictation
	previous := 0
	for _, c := range p.claims {
		v := p.valueOf(c)
		if c.kind.worded() || len(v.codes) != 1 || !s.policy.removes(c.kind) {
			going, left = dictation{}, dictation{}
			continue
		}
		next := dictation{kind: c.kind, secret: s.lookup(v), code: v.codes[0]}
		if going.secret != nil && c.kind == going.kind && c.start-previous <= nearCue && len(going.code+next.code) <= longestNumber(c.kind) && next.code != going.code ||
			going.secret != nil && c.kind == going.kind && c.kind == Card && len(going.code+next.code) <= longestNumber(Card) {
			next.secret, next.code = going.secret, going.code+next.code
			v.codes = append(v.codes, next.code)
			s.extend(next.secret, v)
		} else {
			next.secret = s.secretFor(v)
		}
		going, previous = next, c.end
		if left = (dictation{}); len(p.tokens)-c.end <= nearCue && len(next.code) < longestNumber(c.kind) {
			left = next
		}
	}
	return left
}

// longestNumber is the most digits that one value of a kind has, past which the next number is another value.
func longestNumber(kind Kind) int {
	switch kind {
	case SecurityCode:
		return 4
	case PIN:
		return 6
	case BirthDate:
		return 8
	case Phone, NationalID:
		return 15
	case Card:
		return 19
	}
	return 34 // An IBAN.
}

// startsLongNumber reports whether the first passage ends in a number that its speaker carries on, between short
// asides of the other side, until it is as long as a phone number.
func startsLongNumber(passages [][2]*passage) bool {
	first := passages[0][0]
	if len(first.runs) == 0 || first.runs[len(first.runs)-1].end < len(first.tokens) {
		return false
	}
	digits := len(first.runs[len(first.runs)-1].digits)
	for _, texts := range passages[1:] {
		switch p := texts[0]; {
		case p.speaker != first.speaker && len(p.tokens) <= longestAside/2:
		case p.speaker == first.speaker && len(p.runs) > 0 && p.runs[0].start <= 2:
			if digits += len(p.runs[0].digits); digits >= shortestPhone {
				return true
			}
		default:
			return false
		}
	}
	return false
}
