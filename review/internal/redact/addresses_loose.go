package redact

import "fourtrack/review"

// withStreetBefore takes in a street that has no word for one and stands before a flat or a house number: "at Baron
// Alder twelve, flat three". It needs a number or a word of place to show where it starts.
func (p *passage) withStreetBefore(start int) int {
	first := p.looseNameStart(start)
	switch {
	case first == start || p.speaker == review.RoleAgent && !p.expectsAddress(first):
		return start
	case p.isHouseNumber(first-1) && !p.breaksAt(first):
		return p.addressStart(first)
	case p.follows(first, placeLink):
		return first
	}
	return start
}

// looseNameStart walks back from end over the words that could be a street's name.
func (p *passage) looseNameStart(end int) int {
	first := end
	for i := end - 1; end-i <= longestStreetName && p.free(i) && !p.breaksAt(i+1); i-- {
		if p.inStreetName(i) && !p.is(i, ordinaryWord|livesAt|copula) {
			first = i
		} else if !p.is(i, particle) || first == end {
			break
		}
	}
	return first
}

// claimAddressesBeforeVerb reads the word order of Hindi, where "we live in" follows the address.
func (p *passage) claimAddressesBeforeVerb() {
	for i := range p.tokens {
		if p.at(i).starts&livesAt == 0 || !p.words.thin {
			continue
		}
		if first := p.looseNameStart(i); first < i && p.isHouseNumber(first-1) && !p.breaksAt(first) {
			p.claim(stretch{p.addressStart(first), i}, Address)
		}
	}
}

// callerNamesStreet reports whether a street without a number is where the caller is: "we're out at Pudding Lane".
func (p *passage) callerNamesStreet(start int) bool {
	elsewhere := p.any(stretch{0, len(p.tokens)}, func(i int) bool { return p.is(i, business|cueHarmless) })
	return p.speaker == review.RoleCaller && p.follows(start, placeLink) && !elsewhere &&
		p.any(stretch{max(0, start-nearCue), start}, func(i int) bool { return p.is(i, copula|selfIntro) || p.at(i).tight("'’") })
}

// isAddressLetter tells the letter of a flat or a block from the word "a".
func (p *passage) isAddressLetter(i int) bool {
	return !p.is(i, plainWord) || p.breaksAt(i+1) ||
		p.follows(i, dwelling|dwellingPart) && (p.isHouseNumber(i+1) || !p.is(i, article|pronoun|placeLink))
}

// namesFlat reports whether token i needs only a number to be an address. "Unit" does when it corrects one.
func (p *passage) namesFlat(i int) bool {
	return p.at(i).starts&dwelling != 0 || p.lastKind == Address && p.at(i).starts&dwellingPart != 0
}

// isPlainStreetName reports whether an everyday word names the street of "plaza Nueva tres".
func (p *passage) isPlainStreetName(i int) bool {
	return p.is(i, plainWord) && !p.is(i, placeLink|pronoun|copula|nameHint) && p.isHouseNumber(i+1) && p.expectsAddress(i)
}
