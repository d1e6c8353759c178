package redact

// nameStart takes in a given name before the word by which the name was found.
func (p *passage) nameStart(i int) int {
	for p.nameable(i-1) && !p.breaksAt(i) && !p.is(i-1, plainWord|ordinaryWord|nameIntro|nameIs|nameHint|selfIntro|business) &&
		(p.at(i-1).class&givenName != 0 || p.unknown(i-1) && !p.words.thin || p.at(i).tight("-'’")) {
		i--
	}
	if p.at(i-1).Text == "o" && (!p.words.thin || p.at(i).tight("'’")) {
		i--
	}
	for p.isInitial(i-1) && !p.breaksAt(i) {
		i--
	}
	if i == 1 && p.answers(cueName) && p.is(0, particle) && !p.is(0, nameHint) {
		return 0 // "del Río"
	}
	return i
}

func (p *passage) isInitial(i int) bool { return p.free(i) && p.isLetter(i) && !p.is(i, plainWord) }

// nameEnd returns the end of the name that starts at token i.
func (p *passage) nameEnd(i int, strength support) int {
	end := i + 1
	for at, words := end, 1; words < longestName && p.free(at) && !p.breaksAt(at); at++ {
		initial := len(p.at(at).Text) == 1 && !p.at(at).hasDigit() && !p.at(at).tight("'’") && at == end && !p.isLetter(at+1) &&
			(!p.is(at, plainWord) || p.at(at+1).tight("'’") && p.at(at).Text == "o" || p.at(at).upper && p.at(at).Text != "i")
		switch {
		case initial || p.is(at, particle|filler) && !p.stressed(at) && at-end < 2:
		case p.continuesName(at, at == end, words, strength):
			end, words = at+1, words+1
		default:
			return end
		}
	}
	return end
}

func (p *passage) continuesName(i int, adjoining bool, words int, strength support) bool {
	t := p.at(i)
	capital := p.singledOut(i) || p.stressed(i) && adjoining && words == 1
	switch {
	case !p.nameable(i):
		return false
	case t.tight("-") || t.tight("'’") && len(t.Text) > 2:
		return true
	case p.is(i, plainWord):
		return adjoining && p.isPlainSurname(i, capital, words == 1 && strength == announced)
	case (p.is(i, nameAfter) || p.at(i).starts&personVerb != 0 && !capital) && t.class&commonName == 0:
		return false
	case !adjoining:
		return p.continuesAfterParticle(i, strength)
	}
	return capital || p.listed(i) || p.continuesUnlisted(i, words, strength)
}

// isPlainSurname reports whether a small word is the surname of "Grace Long".
func (p *passage) isPlainSurname(i int, capital, expected bool) bool {
	t := p.at(i)
	return capital && t.class&(givenName|familyName) != 0 && !p.is(i, pronoun) || expected && p.words.inSet(setPlainNames, t.Text) && p.breaksAt(i+1)
}

func (p *passage) continuesAfterParticle(i int, strength support) bool {
	t := p.at(i)
	if p.listed(i) || p.unknown(i) && (!p.words.thin || strength >= introduced) {
		return true
	}
	return t.class&properNoun == 0 && !p.is(i, business) &&
		(p.singledOut(i) || t.class&familyName != 0 && strength == announced && !p.is(i, ordinaryWord))
}

func (p *passage) continuesUnlisted(i, words int, strength support) bool {
	t := p.at(i)
	long := len(t.Text) > 5 && !isDevanagari(t.Text)
	switch {
	case p.unknown(i) && (!p.words.thin || words == 1 || strength == announced || long):
		return true
	case p.at(i-1).capital && !t.capital && !p.at(i-1).opens:
		return false // The writer uses capitals, and gave this word none.
	case t.class&(familyName|givenName) != 0:
		return !p.is(i, ordinaryWord|anyCue) || p.breaksAt(i+1)
	}
	return words == 1 && strength >= introduced && !p.is(i, ordinaryWord|anyCue) && (p.breaksAt(i+1) || p.is(i+1, plainWord|nameAfter))
}
