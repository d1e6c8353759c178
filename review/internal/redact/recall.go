package redact

import (
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"
)

// recall finds the known secrets in a passage. With certain set, it finds only what can be nothing else: that is
// the test which a finished bundle has to pass, and it is a subset of the full recall.
func (r *registry) recall(p *passage, certain bool) []mention {
	var found []mention
	add := func(s stretch, known *secret) {
		if known != nil && !p.any(s, func(i int) bool { return p.at(i).kept }) {
			found = append(found, mention{p.bytes(s), known})
		}
	}
	for _, d := range p.dates {
		add(d.stretch, r.recallDate(d, certain))
	}
	for _, spoken := range p.runs {
		add(spoken.stretch, r.recallRun(p, spoken, certain))
	}
	for i := range p.tokens {
		if known := r.byPair[[2]string{p.at(i - 1).Text, p.at(i).Text}]; known != nil && p.tellingPair(i, known, certain) {
			add(stretch{i - 1, i + 1}, known)
		}
		known, end := r.recallWord(p, i, certain), i+1
		if known != nil && known.kind == Name && !certain && !p.breaksAt(end) && p.looksLikeName(end) && !p.is(end, business) {
			end++ // A surname that was not given before.
		}
		add(stretch{i, end}, known)
	}
	return found
}

func (r *registry) recallDate(d date, certain bool) *secret {
	for _, known := range r.secrets {
		if (!certain || d.year > 0 && d.day > 0) && slices.ContainsFunc(known.dates, d.sameDay) {
			return known
		}
		if slices.ContainsFunc(d.keyed(), func(code string) bool { return slices.Contains(known.codes, code) }) {
			return known
		}
	}
	return nil
}

func (r *registry) recallRun(p *passage, spoken run, certain bool) *secret {
	if spoken.digits == "" {
		if len(spoken.atoms) < 3 {
			return nil
		}
		return r.byWord[spoken.code]
	}
	var partial *secret
	for _, known := range r.secrets {
		for _, code := range known.codes {
			switch {
			case holdsWhole(spoken, code, known.kind):
				return known
			case !certain && partial == nil && p.isPartOf(spoken, code, known.kind):
				partial = known
			}
		}
	}
	return partial
}

// holdsWhole reports whether a run holds all of a code. A short code turns up inside ids and hashes by chance, so it
// must be the whole run, or whole numbers of it.
func holdsWhole(spoken run, code string, kind Kind) bool {
	switch {
	case len(code) < shortestDictated || len(code) == shortestDictated && kind.worded():
		return false
	case len(code) >= shortestPhone:
		return strings.Contains(spoken.code, code)
	}
	return spoken.code == code || slices.ContainsFunc(spoken.atoms, func(a atom) bool { return a.code == code })
}

// isPartOf reports whether a run reads back a part of a code: its last four digits, or one group.
func (p *passage) isPartOf(spoken run, code string, kind Kind) bool {
	part := spoken.code
	switch {
	case kind.worded():
		return kind == Address && part == code && (len(part) >= shortestCued || p.isStreet(spoken.end+1))
	case kind == BirthDate:
		return len(part) >= 4 && (part == code || len(part) == 4 && isYear(number{digits: part}.value()) && strings.HasSuffix(code, part))
	}
	return p.isGroupOf(spoken, code)
}

func (p *passage) isGroupOf(spoken run, code string) bool {
	part := spoken.code
	switch {
	case len(part) >= shortestPhone:
		return strings.Contains(code, strings.TrimPrefix(part, "0")) || len(code) >= shortestPhone && strings.Contains(part, code[len(code)-shortestPhone:])
	case len(part) >= shortestDictated:
		return strings.Contains(code, part) && (!p.isAmount(spoken) || part == code) || spoken.digits == digitsOf(code)
	case len(part) == shortestCued:
		return part == code || strings.Contains(code, part) && (spoken.spelled() || p.onlyDictation())
	}
	return len(part) == 2 && strings.Contains(code, part) && p.onlyDictation() && p.asked.cues != 0
}

// tellingPair reports whether two words of a secret, ending at token i, say more than "of the".
func (p *passage) tellingPair(i int, known *secret, certain bool) bool {
	small := func(j int) bool { return p.is(j, plainWord|particle) || len(p.at(j).Text) == 1 }
	common := func(j int) bool {
		return small(j) || p.at(j).numeric || p.is(j, street|streetFirst|dwelling|dwellingPart)
	}
	switch {
	case p.at(i).opens || p.at(i).quantity || p.at(i-1).quantity || p.at(i).dated:
		return false
	case known.kind == Name:
		return !small(i) || !small(i-1) && !certain
	case known.kind == Added || known.kind == Term:
		return !small(i) || !small(i-1)
	case certain:
		return !common(i) && !common(i-1)
	}
	return !small(i) && !small(i-1) && (!p.at(i).numeric || !p.at(i-1).numeric)
}

func (r *registry) recallWord(p *passage, i int, certain bool) *secret {
	t := p.at(i)
	known := r.byWord[t.Text]
	odd := t.class&inDictionary == 0 && !t.numeric && len(t.Text) >= 3 && t.covers&^(nameIntro|nameAfter|letterName|mailHost) == 0
	switch {
	case known == nil && odd && !certain:
		return r.recallRespelled(t)
	case known == nil || t.allDigits():
		return nil
	case odd && (known.kind != Address || t.class&properNoun == 0):
		return known
	case !certain && p.usedAsSecret(i, known.kind):
		return known
	}
	return nil
}

// usedAsSecret reports whether an ordinary word, which is also a secret of this kind, stands for that at token i.
func (p *passage) usedAsSecret(i int, kind Kind) bool {
	switch kind {
	case Name:
		return p.usedAsName(i)
	case Added, Term:
		return true
	case Address, Email:
		return false
	}
	return !p.is(i, plainWord|joiner) && !p.at(i).numeric
}

// recallRespelled finds a name that a recogniser wrote differently, or that is part of a user name.
func (r *registry) recallRespelled(t *token) *secret {
	const shortestInside = 5
	for _, known := range r.secrets {
		switch {
		case (known.kind == Password || known.kind == Key) && slices.Contains(known.codes, t.Text):
			return known
		case known.kind != Name || t.class&properNoun != 0:
		case slices.ContainsFunc(known.words, func(word string) bool {
			return respelled(word, t.Text) || len(word) >= shortestInside && strings.Contains(t.Text, word) && lexicon()[word]&inDictionary == 0
		}):
			return known
		}
	}
	return nil
}

// respelled reports whether two words are one name: in two scripts, or a letter apart.
func respelled(a, b string) bool {
	const shortest = 5 // Shorter names that are a letter apart are different names.
	if isDevanagari(a) != isDevanagari(b) {
		return soundOf(a) == soundOf(b) && len(soundOf(a)) >= 2
	}
	difference := len(a) - len(b)
	return min(len([]rune(a)), len([]rune(b))) >= shortest && difference*difference <= 9 && levenshtein.ComputeDistance(a, b) <= 1
}

// usedAsName tells the name Will from the verb, and Mr Baker from the baker.
func (p *passage) usedAsName(i int) bool {
	t := p.at(i)
	addressed := p.follows(i, nameIs|title|nameIntro|selfIntro|relative)
	switch {
	case t.dated || t.quantity || len(t.Text) < 2 || p.is(i, particle) && !p.stressed(i):
		return false
	case p.singledOut(i):
		return true
	case !p.is(i, plainWord) && !t.numeric:
		cased := !t.capital && p.any(stretch{0, len(p.tokens)}, func(j int) bool { return p.at(j).capital && !p.at(j).upper })
		return addressed || !cased && (!p.follows(i, article) || p.follows(i, nameHint) || !p.is(i, ordinaryWord) && p.words.packs[0].code == "pt")
	}
	return p.smallWordAsName(i, addressed)
}

func (p *passage) smallWordAsName(i int, addressed bool) bool {
	alone := p.breaksAt(i+1) && (p.breaksAt(i) || p.follows(i, nameHint))
	return alone || addressed && (!p.is(i+1, pronoun) || p.breaksAt(i+1) || p.follows(i, title|nameIs)) ||
		p.at(i).capital && (p.precedes(i+1, personVerb|copula) || p.at(i+1).tight("'’"))
}
