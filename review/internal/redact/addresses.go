package redact

import (
	"regexp"
	"slices"

	"fourtrack/review"
)

// longestStreetName is the most words in a street's name, its small linking words apart.
const longestStreetName = 4

// postcode matches the British and Canadian codes, which no other number resembles.
var postcode = regexp.MustCompile(`(?i)\b([a-z]{1,2}\d[a-z\d]? \d[abd-hjlnp-uw-z]{2}|[a-z]\d[a-z] ?\d[a-z]\d)\b`)

// claimAddresses finds an address by its street or flat, or by the words that announce it, and then takes in the rest.
func (p *passage) claimAddresses() {
	for i := range p.tokens {
		if core, ok := p.addressCore(i); ok && !p.isBusinessAddress(core.start) {
			start := p.addressStart(core.start)
			if p.is(core.start, dwelling|streetFirst) {
				start = p.withStreetBefore(start)
			}
			p.claim(stretch{start, p.addressEnd(core.end, false)}, Address)
		}
	}
	p.claimAddressesBeforeVerb()
	for i := range p.tokens {
		if p.tokens[i].ends&(cueAddress|livesAt) == 0 || p.isBusinessAddress(i+1) {
			continue
		}
		start, linked := p.valueAfter(i)
		for p.is(start, placeLink|article) && !p.stressed(start) {
			start++
		}
		p.claimAnnounced(start, linked && p.is(i, cueAddress))
	}
	if p.asked.cues&cueAddress != 0 && p.speaker != review.RoleAgent {
		p.claimAnsweredAddress()
	}
	for _, place := range postcode.FindAllStringIndex(p.text, -1) {
		if s := p.covering(Range{place[0], place[1]}); !p.at(s.end-1).quantity && !p.at(s.end-1).numeric && !p.isBusinessAddress(s.start) {
			p.claim(s, Address)
		}
	}
}

// claimAnsweredAddress wants a house number and a proper name unless the question was plainly for an address: "Where?"
// also asks for a town or a pain.
func (p *passage) claimAnsweredAddress() {
	start := p.answerStart(func(i int) bool { return p.isHouseNumber(i) || p.isLetter(i) && p.at(i).upper && p.isHouseNumber(i+1) })
	s := stretch{start, p.addressEnd(start, true)}
	proper := func(i int) bool { return !p.at(i).numeric && !p.is(i, cueHarmless) && (p.stressed(i) || p.unknown(i)) }
	switch {
	case p.asked.direct && p.asked.cues&asksWhere == 0:
		p.claimAnnounced(start, true)
	case p.any(s, p.isHouseNumber) && p.any(s, proper):
		p.claim(stretch{p.withLeadingWords(start), s.end}, Address)
	}
}

// claimAnnounced takes the words from start on if they can be an address. Where one is sure to follow, the name of a
// house or a village is enough.
func (p *passage) claimAnnounced(start int, sure bool) {
	s := stretch{start, p.addressEnd(start, true)}
	marked := p.any(s, func(i int) bool { return p.isStreet(i) || p.is(i, dwelling) })
	numbered := p.any(s, p.isHouseNumber)
	named := p.any(s, func(i int) bool {
		t := p.at(i)
		return !t.numeric && (t.class&inDictionary == 0 || p.singledOut(i))
	})
	worded := p.any(s, func(i int) bool { return !p.at(i).numeric && !p.is(i, filler|numberAnd) })
	if marked && s.end-s.start > 1 || numbered && worded && (sure || named || p.isHouseNumber(start)) || sure && named && !p.words.thin {
		p.claim(stretch{p.withLeadingWords(start), s.end}, Address)
	}
}

// withLeadingWords takes in the small words that open a street's own name: "Los Almendros", "Am Mühlbach".
func (p *passage) withLeadingWords(start int) int {
	if !p.words.thin || !p.inStreetName(start) || p.isStreet(start) {
		return start
	}
	for _, lead := range []role{article, placeLink} {
		if p.is(start-1, lead) && !p.breaksAt(start) && (lead == article || p.words.capitalNouns) {
			start--
		}
	}
	return start
}

func (p *passage) isStreet(i int) bool {
	t := p.at(i)
	return p.is(i, street|streetFirst) || t.class&familyName == 0 && p.words.endsIn(setStreetEnds, t.Text)
}

func (p *passage) isBuilding(i int) bool {
	return p.words.inSet(setBuildings, p.at(i).Text) && !p.breaksAt(i)
}

func (p *passage) isHouseNumber(i int) bool {
	t := p.at(i)
	return p.free(i) && (t.numeric || t.hasDigit()) && !t.quantity && !t.dated &&
		(!p.is(i, looseNumber) || p.at(i-1).numeric || p.at(i+1).numeric || p.follows(i, dwelling|cueNumber) || p.joinsNumbers(i-1))
}

// inStreetName reports whether token i can be a word of a street's name.
func (p *passage) inStreetName(i int) bool {
	t := p.at(i)
	return p.free(i) && !t.quantity && (!p.is(i, plainWord|anyCue|unit|currency) || p.singledOut(i)) &&
		(!t.numeric || t.numeral.ordinal)
}

// addressCore returns the street and house number, or the flat and its number, that token i is the sign of.
func (p *passage) addressCore(i int) (stretch, bool) {
	switch {
	case !p.free(i) || p.is(i, title) && p.looksLikeName(i+1) && !p.at(i-1).capital && p.is(i-1, plainWord):
		return stretch{}, false // "with Dr. Patel"
	case p.namesFlat(i):
		at := p.skip(i+1, dwelling|cueNumber|filler)
		if p.isLetter(at) && p.isHouseNumber(at+1) {
			at++
		}
		if p.isHouseNumber(at) && !p.at(at).opens {
			return stretch{i, at + 1}, true
		}
	case p.is(i, streetFirst):
		if s, ok := p.streetThenName(i); ok {
			return s, true
		}
	}
	if p.isStreet(i) {
		return p.nameThenStreet(i)
	}
	if p.isNumberedName(i) {
		start := i
		for !p.breaksAt(start) && p.at(start-1).capital && !p.is(start-1, anyCue) {
			start--
		}
		return stretch{start, i + 1}, true
	}
	if p.at(i).starts&crossing != 0 {
		return p.crossingStreets(p.skip(i, crossing))
	}
	return stretch{i, i + 1}, p.isBareStreet(i)
}

// crossingStreets reads the two names in "the corner of Fifth and Alder".
func (p *passage) crossingStreets(start int) (stretch, bool) {
	end, joined := start, false
	for i := start; i < start+2*longestStreetName && !p.breaksAt(i); i++ {
		if p.is(i, numberAnd) && !joined && i > start {
			joined = true
		} else if !p.inStreetName(i) {
			break
		} else if joined {
			end = i + 1
		}
	}
	return stretch{start, end}, end > start
}

// isBareStreet reports whether token i is a street without the word for one: "at 45 Birch", "12 West Alder".
func (p *passage) isBareStreet(i int) bool {
	t, last := p.at(i), i-1
	compass := p.is(last, dwellingPart)
	if compass {
		last--
	}
	first := last
	for p.isHouseNumber(first - 1) {
		first--
	}
	if !p.isHouseNumber(last) || p.words.thin || p.breaksAt(i) || p.breaksAt(last+1) || t.covers != 0 || t.numeral.month || t.numeric || t.class&properNoun != 0 {
		return false
	}
	return (compass || p.follows(first, placeLink|dateLink) && !p.follows(first, article)) && (p.stressed(i) || !p.cased && p.unknown(i) || compass && !p.cased)
}

// isNumberedName reports whether token i is the street of "Lerchenfeld 31", in a turn about an address.
func (p *passage) isNumberedName(i int) bool {
	return p.words.thin && p.stressed(i) && p.at(i).covers == 0 && p.isHouseNumber(i+1) && !p.breaksAt(i+1) &&
		slices.ContainsFunc(p.tokens, func(t token) bool { return t.covers&(cueAddress|livesAt) != 0 })
}

// streetThenName reads "calle Mayor 12" and "12 bis rue des Lilas".
func (p *passage) streetThenName(i int) (stretch, bool) {
	end, words := i+1, 0
	for at := end; words <= longestStreetName && !p.at(at).opens; at++ {
		switch {
		case p.at(at).dated: // Streets are named after dates.
			for end = at; p.at(end).dated; {
				end++
			}
			return stretch{i, end}, true
		case p.isHouseNumber(at) && (words > 0 || at == i+1):
			return stretch{i, at + 1}, true
		case p.is(at, particle|article|cueNumber) || len(p.at(at).Text) == 1:
		case !p.breaksAt(at) && (p.inStreetName(at) || at == i+1 && p.isPlainStreetName(at)):
			end, words = at+1, words+1
		default:
			words += 2 * longestStreetName
		}
	}
	before := i - 1
	if p.is(before, dwellingPart) || p.isLetter(before) {
		before--
	}
	return stretch{i, end}, end > i+1 && (p.isHouseNumber(before) || p.expectsAddress(i))
}

// nameThenStreet reads "48 Larkspur Hollow Road" and "Lindenstraße 12".
func (p *passage) nameThenStreet(i int) (stretch, bool) {
	start := p.streetNameStart(i)
	fused := !p.is(i, street|streetFirst)
	numberAfter := p.skip(i+1, cueNumber)
	switch {
	case start == i && !fused:
		return stretch{i - 2, i + 1}, p.hasPlainName(i)
	case p.isHouseNumber(numberAfter) && !p.at(numberAfter).opens && (fused || p.words.capitalNouns || numberAfter > i+1):
		if start = max(start, i-1); fused && !p.at(i).tight("-") {
			start = i
		}
		return stretch{start, numberAfter + 1}, true
	case p.isHouseNumber(start-1) && !p.at(start).opens, p.isLetter(start-1) && p.isHouseNumber(start-2):
		return stretch{start, i + 1}, true
	}
	return stretch{start, i + 1}, (p.expectsAddress(start) || p.callerNamesStreet(start)) && !p.is(i, ordinaryWord)
}

func (p *passage) streetNameStart(sign int) int {
	start := sign
	for sign-start < longestStreetName && !p.breaksAt(start) && (p.inStreetName(start-1) || p.at(start).tight("'’-") && p.free(start-1)) {
		start--
	}
	return start
}

// hasPlainName reports whether the small word before a street's sign is its name after all: "twelve Long Lane".
func (p *passage) hasPlainName(sign int) bool {
	numbered := p.isHouseNumber(sign-2) && p.free(sign-1) && !p.is(sign-1, article|placeLink|unit|numberAnd)
	return numbered && !p.breaksAt(sign) && !p.breaksAt(sign-1) && p.is(sign, street) &&
		(p.expectsAddress(sign-2) || !p.is(sign, plainWord|ordinaryWord))
}

func (p *passage) expectsAddress(i int) bool {
	return p.asked.cues&cueAddress != 0 || p.any(stretch{max(0, i-nearCue-2), i}, func(j int) bool { return p.is(j, cueAddress|livesAt) })
}

// isBusinessAddress reports whether the business is telling the caller where it is.
func (p *passage) isBusinessAddress(i int) bool {
	for j := i - 1; j >= max(0, i-2*nearCue) && p.speaker != review.RoleCaller; j-- {
		if p.is(j, ownAddress) {
			return true
		}
		if p.is(j, livesAt) || p.at(j).opens {
			break
		}
	}
	return false
}

// addressStart takes in the house number and the flat that stand before a street.
func (p *passage) addressStart(start int) int {
	for i := start - 1; p.free(i) && !p.at(i+1).opens; i-- {
		switch {
		case p.isHouseNumber(i) || p.is(i, dwelling|dwellingPart) && !p.is(i, plainWord):
			start = i
		case p.at(i+1).tight("-") && start == i+1:
			start = i
		case p.isLetter(i) && (p.isHouseNumber(i-1) || p.at(i+1).tight("-/") || !p.is(i, plainWord)), p.is(i, letterName) && p.isHouseNumber(i+1):
			start = i
		case !p.is(i, filler|joiner|twice|cueNumber) && (!p.is(i, numberAnd) || !p.at(i-1).numeric):
			return start
		}
	}
	return start
}

// addressEnd takes in what follows: the flat, the town and the postcode. An ordinary word counts only if more of the
// address comes after it, or if the address was announced and the clause ends with it.
func (p *passage) addressEnd(end int, announced bool) int {
	first := end
	for i, unsure := end, 0; p.free(i) && unsure <= 3; i++ {
		switch {
		case p.stopsAddress(i, announced && i == first):
			return end
		case p.surelyAddress(i, i == end):
			end, unsure = i+1, 0
		case p.is(i, particle|placeLink|article|filler|joiner|cueNumber|cueAddress|twice|copula) || p.joinsNumbers(i):
			unsure++
		case p.is(i, plainWord) || p.at(i).dated:
			return end
		case p.breaksAt(i+1) && !p.is(i, ordinaryWord) && (announced && !p.follows(i, article) || i == end && !p.breaksAt(i)):
			end = i + 1
		default:
			unsure++
		}
	}
	return end
}

// stopsAddress reports whether token i starts another sentence or another subject.
func (p *passage) stopsAddress(i int, mayOpen bool) bool {
	t := p.at(i)
	abbreviated := len(p.at(i-1).Text) <= 4 && p.isStreet(i-1) && (t.numeric || p.is(i, dwelling))
	return t.quantity || p.is(i, copulaAfter) || p.words.inSet(setLandmarks, t.Text) && !p.stressed(i) ||
		t.opens && !abbreviated && !mayOpen || p.is(i, anyCue&^(cueAddress|cueNumber)) && !p.is(i, dwelling|dwellingPart)
}

func (p *passage) joinsNumbers(i int) bool {
	return p.is(i, numberAnd) && p.at(i-1).numeric && p.at(i+1).numeric
}

// surelyAddress reports whether token i, which follows an address, is part of it.
func (p *passage) surelyAddress(i int, adjoining bool) bool {
	t := p.at(i)
	switch {
	case p.isHouseNumber(i):
		// "... at nine" is a time.
		return adjoining || !p.follows(i, placeLink|article) || p.at(i+1).numeric || len(t.Text) > 3 && t.hasDigit() || p.is(i+1, dwellingPart)
	case p.isLetter(i):
		return adjoining && p.isAddressLetter(i)
	case p.is(i, dwelling|dwellingPart), adjoining && p.isBuilding(i):
		return true
	case adjoining && p.is(i, letterName|twice):
		return true // A postcode, as a recogniser writes its letters.
	case p.is(i, plainWord|cueAddress|cueNumber) || t.dated || t.numeric:
		return false
	}
	return p.isStreet(i) || t.class&inDictionary == 0 || t.class&properNoun != 0 || p.singledOut(i)
}
