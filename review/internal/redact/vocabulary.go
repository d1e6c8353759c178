package redact

import (
	"maps"
	"slices"
	"strings"
	"unicode/utf8"

	"fourtrack/review/internal/language"
)

// vocabulary is the packs of the languages that one call is spoken in, its main language first. English is always
// among them, because speakers of the others mix it in and because field names use it.
type vocabulary struct {
	packs []*pack
	// thin is set when a language other than English is spoken. Its list of words is short, so an unknown one says little.
	thin bool
	// foreign is set when the main language has no pack.
	foreign bool
	// capitalNouns is set when nouns have capitals, as in German, so that a capital says little.
	capitalNouns bool
	// keep holds phrases that the policy never removes.
	keep  language.Phrases[bool]
	known map[string]class
}

// leastTelling is how many different words of another language show that it is spoken. Two occur by chance in names.
const leastTelling = 3

func newVocabulary(policy *Policy, code string, words []string) *vocabulary {
	v := &vocabulary{known: map[string]class{}}
	v.foreign = code != "" && policy.packs.get(code) == nil
	if v.foreign {
		code = otherLanguages
	}
	v.use(policy.packs.get(code))
	v.use(policy.packs.get("en"))
	for _, other := range slices.Sorted(maps.Keys(policy.packs)) {
		strange := slices.DeleteFunc(slices.Clone(words), func(word string) bool {
			return len(word) < 3 || v.classOf(word)&(inDictionary|rareWord) == inDictionary
		})
		if len(strange) < leastTelling {
			break
		}
		candidate := policy.packs.get(other)
		strange = slices.DeleteFunc(strange, func(word string) bool {
			_, compound := candidate.compound(word)
			return !candidate.telling[word] && !compound
		})
		if len(strange) >= leastTelling {
			v.use(candidate)
		}
	}
	for _, term := range policy.KeepTerms {
		_ = v.keep.Add(literal(term), true) // A literal has no syntax to get wrong.
	}
	return v
}

// literal writes text as a pattern that matches only itself.
func literal(text string) string { return strings.Join(language.Words(text), " ") }

func (v *vocabulary) use(p *pack) {
	if p == nil || slices.Contains(v.packs, p) {
		return
	}
	v.packs = append(v.packs, p)
	clear(v.known)
	v.thin = v.thin || p.code != "en"
	v.capitalNouns = v.capitalNouns || p.capitalNouns
}

// isWord reports whether a word is ordinary as it stands.
func (v *vocabulary) isWord(word string) bool {
	return lexicon()[word]&inDictionary != 0 || v.listsWord(word)
}

func (v *vocabulary) listsWord(word string) bool {
	return slices.ContainsFunc(v.packs, func(p *pack) bool { return p.sets[setWords][word] })
}

func (v *vocabulary) inSet(set, word string) bool {
	return slices.ContainsFunc(v.packs, func(p *pack) bool { return p.sets[set][word] })
}

// endsIn reports whether a word is one of a set's endings with a stem of three letters or more before it.
func (v *vocabulary) endsIn(set, word string) bool {
	for at := 3; at < len(word)-1; at++ {
		if v.inSet(set, word[at:]) {
			return true
		}
	}
	return false
}

func (v *vocabulary) classOf(word string) class {
	c, seen := v.known[word]
	if seen {
		return c
	}
	switch c = lexicon()[word]; {
	case v.inSet(setNames, word):
		c = c&familyName | commonName | givenName
	case v.listsWord(word):
		c = c&^(commonName|rareWord|wordOrName) | inDictionary
	case c&commonName != 0:
		c &^= inDictionary | rareWord
	case v.inSet(setPlaces, word) || c == 0 && v.endsIn(setDrugEnds, word):
		c |= properNoun
	case c&givenName == 0 && v.isInflected(word) || c == 0 && v.capitalNouns && v.isCompound(word):
		c |= inDictionary | rareWord
	case isDevanagari(word):
		if c = nameSounds()[soundOf(word)]; len(soundOf(word)) > shortestSound && c != 0 {
			c |= commonName
		}
	}
	v.known[word] = c
	return c
}

// isInflected reports whether a word is a form of an ordinary one, or ends as only ordinary words do.
func (v *vocabulary) isInflected(word string) bool {
	return v.endsIn(setWordEnds, word) || slices.ContainsFunc(v.packs, func(p *pack) bool {
		return slices.ContainsFunc(p.stemsOf(word), func(stem string) bool { return p.stems[stem] })
	})
}

// isCompound reports whether a word is two ordinary words written as one.
func (v *vocabulary) isCompound(word string) bool {
	const shortestPart = 4
	for at := shortestPart; at <= len(word)-shortestPart; at++ {
		if head := word[:at]; (v.listsWord(word[at:]) || v.isInflected(word[at:])) && (v.isWord(head) || v.isInflected(head)) {
			return true
		}
	}
	return false
}

// shortestSound is the least length at which two words with one sound are taken to be one word.
const shortestSound = 3

func isDevanagari(word string) bool {
	first, _ := utf8.DecodeRuneInString(word)
	return 'ऀ' <= first && first <= 'ॿ'
}

var (
	romanise = strings.NewReplacer(strings.Fields(`क k ख kh ग g घ gh ङ n च ch छ ch ज j झ jh ञ n ट t ठ th ड d ढ dh ण n
		त t थ th द d ध dh न n प p फ f ब b भ bh म m य y र r ल l व v श sh ष sh स s ह h अ a आ a इ i ई i उ u ऊ u ऋ ri
		ए e ऐ ai ओ o औ au ऑ o ा a ि i ी i ु u ू u ृ ri े e ै ai ो o ौ au ॉ o ं n ः h ् a`)...)
	levelSpelling = strings.NewReplacer("ee", "i", "oo", "u", "ph", "f", "w", "v", "z", "j", "q", "k", "x", "ksh", "a", "")
)

// soundOf gives a folded word in a form that is the same in Devanagari and in its usual Latin spellings. The vowel a
// is dropped, because Devanagari leaves it unwritten.
func soundOf(word string) string {
	return string(slices.Compact([]rune(levelSpelling.Replace(romanise.Replace(word)))))
}
