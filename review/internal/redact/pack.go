package redact

import (
	"fmt"
	"maps"
	"os"
	"slices"
	"strconv"
	"strings"
	"sync"

	"go.yaml.in/yaml/v3"

	"fourtrack/assets"
	"fourtrack/review/internal/language"
)

// role is what a phrase of a pack does. assets/privatewords/en.yaml explains each list.
type role uint64

const (
	cueCard role = 1 << iota
	cueSecurityCode
	cuePIN
	cuePassword
	cueNationalID
	cueAccount
	cuePhone
	cueEmail
	cueAddress
	cueBirthDate
	cueName
	cueNumber
	cueHarmless
	cueExpiry
	cueSpelling
	asksAgain
	asksWho
	asksWhere
	copula
	copulaAfter
	plainWord
	ordinaryWord
	article
	pronoun
	filler
	joiner
	numberAnd
	twice
	thrice
	looseNumber
	homophone
	letterName
	asIn
	unit
	clockUnit
	currency
	dateLink
	feast
	mailAt
	mailDot
	mailHost
	mailEnding
	street
	streetFirst
	dwelling
	dwellingPart
	crossing
	livesAt
	ownAddress
	placeLink
	nameIs
	title
	nameIntro
	selfIntro
	relative
	nameHint
	nameAfter
	personVerb
	particle
	business
	businessIntro
	healthTerm
	legalTerm
	moneyTerm

	anyCue = cueExpiry<<1 - 1
)

var roles = map[string]role{
	"card": cueCard, "security_code": cueSecurityCode, "pin": cuePIN, "password": cuePassword,
	"national_id": cueNationalID, "account": cueAccount, "phone": cuePhone, "email": cueEmail, "address": cueAddress,
	"birth_date": cueBirthDate, "name": cueName, "number": cueNumber, "harmless": cueHarmless, "expiry": cueExpiry,
	"spelling": cueSpelling, "again": asksAgain, "who": asksWho, "where": asksWhere, "is": copula, "is_after": copulaAfter, "plain": plainWord, "ordinary": ordinaryWord,
	"articles": article, "pronouns": pronoun, "fillers": filler, "joiners": joiner, "number_and": numberAnd,
	"twice": twice, "thrice": thrice, "loose_numbers": looseNumber, "homophones": homophone, "letters": letterName,
	"as_in": asIn, "units": unit, "clock": clockUnit, "currencies": currency, "date_links": dateLink, "feasts": feast,
	"mail_at": mailAt, "mail_dot": mailDot, "mail_hosts": mailHost, "mail_endings": mailEnding,
	"streets": street, "streets_first": streetFirst, "dwellings": dwelling, "dwelling_parts": dwellingPart,
	"crossings": crossing, "lives_at": livesAt, "own_address": ownAddress, "place_links": placeLink,
	"name_is": nameIs, "titles": title, "name_intros": nameIntro, "self_intros": selfIntro, "relatives": relative,
	"name_hints": nameHint, "name_after": nameAfter, "person_verbs": personVerb, "particles": particle,
	"businesses": business, "business_intros": businessIntro,
	"health": healthTerm, "legal": legalTerm, "money": moneyTerm,
}

// numeral is the meaning of a number word or a month's name.
type numeral struct {
	value          int
	ordinal, month bool
}

// pack is the vocabulary of one language.
type pack struct {
	code    string
	phrases language.Phrases[role]
	// numerals may be several words long; pieces holds those of one word, for taking compounds apart.
	numerals language.Phrases[numeral]
	pieces   map[string]numeral
	// telling holds the plain and number words, whose presence shows that the language is spoken.
	telling map[string]bool
	// sets holds the lists of single words.
	sets map[string]map[string]bool
	// stems holds the ordinary words without their inflections.
	stems map[string]bool
	// capitalNouns is set for a language that gives every noun a capital.
	capitalNouns bool
}

// The lists of single words.
const (
	setWords         = "words"
	setInflections   = "inflections"
	setWordEnds      = "word_endings"
	setNames         = "names"
	setPlainNames    = "plain_names"
	setPlaces        = "places"
	setPlainTitles   = "plain_titles"
	setCompoundLinks = "compound_links"
	setOrdinalEnds   = "ordinal_endings"
	setStreetEnds    = "street_endings"
	setDrugEnds      = "drug_endings"
	setCorrections   = "corrections"
	setBuildings     = "buildings"
	setPasswordVerbs = "password_verbs"
	setLandmarks     = "landmarks"
)

func newPack(code string, sources []map[string]string) (*pack, error) {
	p := &pack{code: code, pieces: map[string]numeral{}, telling: map[string]bool{}, sets: map[string]map[string]bool{}, stems: map[string]bool{}}
	p.sets[setWords] = map[string]bool{}
	for _, lists := range sources {
		for _, name := range slices.Sorted(maps.Keys(lists)) {
			if err := p.addList(name, lists[name]); err != nil {
				return nil, fmt.Errorf("%s: %w", name, err)
			}
		}
	}
	for word := range p.sets[setWords] {
		for _, stem := range p.stemsOf(word) {
			p.stems[stem] = true
		}
	}
	return p, nil
}

// stemsOf returns a word, and what is left of it without each inflection that it ends in.
func (p *pack) stemsOf(word string) []string {
	const shortestStem = 4
	var stems []string
	for at := shortestStem; at <= len(word); at++ {
		if at == len(word) || p.sets[setInflections][word[at:]] {
			stems = append(stems, word[:at])
		}
	}
	return stems
}

func (p *pack) addList(name, list string) error {
	switch name {
	case "language":
	case "numbers", "ordinals", "months":
		return p.addNumerals(list, numeral{ordinal: name == "ordinals", month: name == "months"})
	case "capital_nouns":
		p.capitalNouns = list == "yes"
	case setWords, setInflections, setWordEnds, setNames, setPlainNames, setPlainTitles, setPlaces, setCompoundLinks, setOrdinalEnds, setStreetEnds, setDrugEnds,
		setCorrections, setBuildings, setLandmarks, setPasswordVerbs:
		if p.sets[name] == nil {
			p.sets[name] = map[string]bool{}
		}
		for _, word := range language.Words(list) {
			p.sets[name][word] = true
		}
	case "plain", "ordinary", "articles", "pronouns":
		for _, word := range language.Words(list) {
			p.sets[setWords][word] = true
			p.telling[word] = p.telling[word] || name == "plain"
			if err := p.phrases.Add(word, roles[name]); err != nil {
				return err
			}
		}
	default:
		if roles[name] == 0 {
			return fmt.Errorf("no list has this name: use one of %v", slices.Sorted(maps.Keys(roles)))
		}
		for pattern := range strings.SplitSeq(list, ",") {
			if err := p.phrases.Add(pattern, roles[name]); err != nil {
				return err
			}
		}
	}
	return nil
}

// addNumerals reads entries such as "80 quatre-vingts huitante": a value, then its spellings.
func (p *pack) addNumerals(list string, meaning numeral) error {
	for entry := range strings.SplitSeq(list, ",") {
		fields := strings.Fields(entry)
		if len(fields) == 0 {
			continue
		}
		var err error
		if meaning.value, err = strconv.Atoi(fields[0]); err != nil || meaning.value < 0 {
			return fmt.Errorf("%q must start with its value", strings.TrimSpace(entry))
		}
		for _, spelling := range fields[1:] {
			if err := p.numerals.Add(spelling, meaning); err != nil {
				return err
			}
			if !meaning.month {
				p.pieces[language.Fold(spelling)] = meaning
				p.telling[language.Fold(spelling)] = true
			}
		}
	}
	return nil
}

// packs holds each language's lists, and the pack that is made from them when it is first needed.
type packs map[string]packSource

type packSource struct {
	lists []map[string]string
	load  func() (*pack, error)
}

func newPackSource(code string, lists []map[string]string) packSource {
	return packSource{lists, sync.OnceValues(func() (*pack, error) { return newPack(code, lists) })}
}

// otherLanguages is the pack for a language without one of its own.
const otherLanguages = "other"

// builtinPacks ignores errors in the embedded files, which a test rules out.
var builtinPacks = sync.OnceValue(func() packs {
	all := packs{}
	for _, code := range []string{"en", "es", "fr", "de", "pt", "hi", otherLanguages} {
		var lists map[string]string
		data, _ := assets.PrivateWords.ReadFile("privatewords/" + code + ".yaml")
		_ = yaml.Unmarshal(data, &lists)
		all[code] = newPackSource(code, []map[string]string{lists})
	}
	return all
})

// extended returns the packs with a user's file added to that of its language.
func (all packs) extended(file string) (packs, error) {
	data, err := os.ReadFile(file)
	if err != nil {
		return nil, err
	}
	var lists map[string]string
	if err := yaml.Unmarshal(data, &lists); err != nil {
		return nil, fmt.Errorf("%s: %w", file, err)
	}
	code := baseCode(lists["language"])
	if code == "" {
		return nil, fmt.Errorf("%s: it must name its language, as in \"language: en\"", file)
	}
	all = maps.Clone(all)
	all[code] = newPackSource(code, append(slices.Clip(all[code].lists), lists))
	if _, err := all[code].load(); err != nil {
		return nil, fmt.Errorf("%s: %w", file, err)
	}
	return all, nil
}

// get returns nil for a language without a pack.
func (all packs) get(code string) *pack {
	if source, ok := all[code]; ok {
		loaded, err := source.load()
		if err != nil {
			// A user's pack was loaded with its policy, so this one is built in. Going on would remove nothing.
			panic(fmt.Sprintf("the %s redaction vocabulary is broken: %v", code, err))
		}
		return loaded
	}
	return nil
}

func baseCode(tag string) string {
	code, _, _ := strings.Cut(strings.ReplaceAll(strings.ToLower(strings.TrimSpace(tag)), "_", "-"), "-")
	return code
}
