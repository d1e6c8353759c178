package redact

import (
	"strings"
)

var cueKinds = []struct {
	cue  role
	kind Kind
}{
	{cueSecurityCode, SecurityCode}, {cuePIN, PIN}, {cueNationalID, NationalID}, {cueAccount, Account},
	{cueCard | cueExpiry, Card}, {cuePhone, Phone}, {cueBirthDate, BirthDate}, {cuePassword, Password},
	{cueAddress, Address}, {cueEmail, Email}, {cueName, Name}, {cueNumber, Number},
}

func kindOf(cues role) Kind {
	for _, entry := range cueKinds {
		if cues&entry.cue != 0 {
			return entry.kind
		}
	}
	return Number
}

// question is what a turn asks of the other side.
type question struct {
	cues role
	// direct is set when the cues are in the turn's question, and the answer follows it at once. Only then are
	// ordinary words in the answer taken for a name, an address or a password.
	direct bool
}

const (
	// nearCue is the most words between a harmless cue and the number that it explains: "order number is, uh, 5521".
	nearCue = 4
	// farCue is the same for a private cue. It is longer, because a miss costs more.
	farCue = 14
	// longestAside is the most words of a turn that only keeps the other side going: "Okay, go ahead."
	longestAside = 6
)

// cueFor returns the cue that best explains a stretch, and the number of words between the two. The nearest one
// before it wins, then one just after it, then those of the question.
func (p *passage) cueFor(s stretch) (cue role, distance int) {
	var vague role
	for i, words := s.start-1, 0; i >= 0 && words <= farCue; i-- {
		switch cue := p.tokens[i].ends & anyCue; {
		case cue == cueNumber:
			vague = cue
		case cue == cueHarmless && words > nearCue, cue == cueName && words > 1:
		case cue != 0:
			return cue, words
		}
		if !p.tokens[i].taken && !p.is(i, filler) {
			words++
		}
	}
	for i := s.end; i < s.end+nearCue && !p.at(i).opens && !p.at(i).numeric; i++ {
		if cue := p.at(i).starts & anyCue &^ (cueNumber | cueName); cue != 0 && (p.asked.cues == 0 || i == s.end+2 && cue != cueHarmless) {
			if linked := p.any(stretch{s.end, i}, func(j int) bool { return !p.is(j, copula|article|filler) }); !linked {
				return cue, i - s.end
			}
		}
	}
	if p.asked.cues&anyCue != 0 {
		return p.asked.cues & anyCue, farCue
	}
	return vague, farCue
}

// asks returns the question that a turn leaves open, given the one that was open before it.
func (p *passage) asks(before question) question {
	var all, asked, sentence role
	last := 0
	for i := range p.tokens {
		if p.tokens[i].opens {
			sentence, last = 0, i
		}
		sentence |= p.tokens[i].ends & (anyCue | cueSpelling | vagueAsks)
		all |= sentence &^ vagueAsks
		after := p.text[p.tokens[i].To:]
		if i+1 < len(p.tokens) {
			after = p.tokens[i+1].gap
		}
		if strings.Contains(after, "?") {
			asked |= sentence
		}
	}
	// "Please give me your address. Take your time." asks without a question mark.
	if !strings.Contains(p.text, "?") {
		asked = sentence &^ vagueAsks
		if len(p.tokens)-last <= longestAside {
			asked = all
		}
	}
	asked = sharpened(asked)
	again := p.any(stretch{0, len(p.tokens)}, func(i int) bool { return p.is(i, asksAgain) })
	switch {
	case asked == cueSpelling || asked == cueNumber && before.cues&^cueHarmless != 0:
		return question{asked | before.cues, true}
	case asked != 0:
		return question{asked, true}
	case all != 0:
		return question{cues: all &^ cueHarmless}
	case again:
		return question{before.cues, true}
	case len(p.tokens) <= longestAside && !strings.Contains(p.text, "?") || p.onlyDictation():
		return question{cues: before.cues}
	}
	return question{}
}

const vagueAsks = asksWho | asksWhere

// sharpened reads "who" and "where" as cues, unless the question has a better one. An address keeps the mark of
// having been asked for vaguely.
func sharpened(asked role) role {
	switch {
	case asked&^vagueAsks != 0 || asked == 0:
		return asked &^ vagueAsks
	case asked&asksWho != 0:
		return cueName
	}
	return cueAddress | asksWhere
}

// onlyDictation reports whether a turn holds nothing but numbers, letters and small words.
func (p *passage) onlyDictation() bool {
	dictated := 0
	for _, r := range p.runs {
		dictated += r.end - r.start
	}
	other := p.any(stretch{0, len(p.tokens)}, func(i int) bool {
		t := p.at(i)
		return !t.numeric && !t.hasDigit() && len(t.Text) > 1 && !p.is(i, plainWord|twice|thrice|joiner|letterName)
	})
	return dictated > 0 && !other && len(p.tokens)-dictated <= nearCue
}

// answers reports whether the passage is the direct answer to a question with the cue.
func (p *passage) answers(cue role) bool { return p.asked.direct && p.asked.cues&cue != 0 }

// valueAfter returns where the value starts in "my password is, uh, ...", for a cue that ends at token i. The second
// result is false when nothing links the two.
func (p *passage) valueAfter(i int) (int, bool) {
	const longestQualifier = 4 // "the password on the account is"
	if !p.is(i+1, plainWord) && p.any(stretch{i + 2, i + 2 + longestPassword}, func(j int) bool { return p.is(j, copulaAfter) }) {
		return i + 1, true
	}
	for at := i + 1; at <= i+1+longestQualifier && !p.at(at).opens; at++ {
		if p.at(at).starts&copula != 0 || at == i+1 && strings.ContainsAny(p.at(at).gap, ":=") {
			return p.skip(at, copula|filler), true
		}
		if p.breaksAt(at) && at > i+1 || !p.is(at, plainWord|anyCue) || p.is(at, pronoun) && !p.is(at, article) {
			break
		}
	}
	return p.skip(i+1, filler), false
}

// longestLeadIn is the most words before an answer: "yes, of course, it would be under ...".
const longestLeadIn = 10

// answerStart returns the first word of a passage that may be more than a lead-in.
func (p *passage) answerStart(counts func(i int) bool) int {
	for i := range min(len(p.tokens), longestLeadIn) {
		if p.free(i) && (counts(i) || !p.is(i, plainWord|anyCue|copula|nameIs) && len(p.at(i).Text) > 1) {
			return i
		}
	}
	return len(p.tokens)
}
