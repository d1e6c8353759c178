package language

import (
	"cmp"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"golang.org/x/text/unicode/norm"
)

// Pack holds the words of one language.
type Pack struct {
	// Code is the language's base code, such as "pt".
	Code string

	set         *Packs
	auxiliaries wordOrder
	// participle recognises the done form of a verb that the pack does not list.
	participle               *regexp.Regexp
	grammar, dialogue, tools Phrases[role]
	verbs                    Phrases[verb]
	things                   Phrases[string]
	numbers                  map[string]int
	// accented gives the roles of words that folding would confuse with others, as "würde" with "wurde".
	accented map[string]role
	// closings holds the farewells by their sound, to compare with mangled ones.
	closings func() []closingSound
}

// wordOrder says where a language puts the words that give a verb its tense.
type wordOrder string

const (
	auxiliariesBefore wordOrder = "before" // "has been sent"
	auxiliariesApart  wordOrder = "apart"  // "habe den Link geschickt", "dass er geschickt wurde"
	auxiliariesAfter  wordOrder = "after"  // "bhej diya gaya hai"
)

// Number returns the value of a folded number word: 0 to 99, 100 or 1000.
func (p *Pack) Number(word string) (int, bool) {
	value, ok := p.numbers[word]
	return value, ok
}

func (p *Packs) compile(code string) (*Pack, error) {
	pack := &Pack{Code: code, set: p, auxiliaries: auxiliariesBefore, numbers: map[string]int{}, accented: map[string]role{}}
	pack.closings = sync.OnceValue(func() []closingSound { return closingSounds(p.sources(code)) })
	for _, src := range p.sources(code) {
		err := cmp.Or(
			pack.addOptions(src), pack.addNumbers(src), pack.addAccents(src), pack.addThings(src), pack.addVerbs(src, p.conjugation(code), false),
			addSection(&pack.grammar, src, src.Grammar, grammarRoles),
			addSection(&pack.dialogue, src, src.Dialogue, dialogueRoles),
			addSection(&pack.tools, src, src.Tools, toolRoles),
		)
		for _, lender := range p.sources(src.Borrows.text) {
			err = cmp.Or(err, pack.addThings(lender), pack.addVerbs(lender, p.conjugation(src.Borrows.text), true))
		}
		if err != nil {
			return nil, err
		}
	}
	return pack, nil
}

func (p *Packs) conjugation(code string) conjugation {
	regular := conjugation{}
	for _, src := range p.sources(code) {
		maps.Copy(regular, src.Endings)
	}
	return regular
}

func (p *Pack) addAccents(src *source) error {
	for name, words := range src.Accents {
		if grammarRoles[name] == 0 {
			return src.unknownList(name, words, grammarRoles)
		}
		for word := range words.entries() {
			p.accented[norm.NFC.String(strings.ToLower(word))] |= grammarRoles[name]
		}
	}
	return nil
}

func (p *Pack) addOptions(src *source) (err error) {
	switch order := wordOrder(src.Auxiliaries.text); order {
	case "":
	case auxiliariesBefore, auxiliariesApart, auxiliariesAfter:
		p.auxiliaries = order
	default:
		return src.mistake(src.Auxiliaries, fmt.Errorf("auxiliaries is before, apart or after, not %q", order))
	}
	if src.Borrows.text != "" && p.set.files[src.Borrows.text] == nil {
		return src.mistake(src.Borrows, fmt.Errorf("it borrows from %q, which has no pack", src.Borrows.text))
	}
	if src.Participle.text != "" {
		if p.participle, err = regexp.Compile(src.Participle.text); err != nil {
			return src.mistake(src.Participle, err)
		}
	}
	return nil
}

func (p *Pack) addNumbers(src *source) error {
	for entry := range src.Numbers.entries() {
		fields := strings.Fields(entry)
		value, err := strconv.Atoi(fields[0])
		if err != nil {
			return src.mistake(src.Numbers, fmt.Errorf("write a number and then its words, as in \"7 seven\", not %q", entry))
		}
		for _, word := range fields[1:] {
			p.numbers[Fold(word)] = value
		}
	}
	return nil
}

func (p *Pack) addThings(src *source) error {
	for _, name := range slices.Sorted(maps.Keys(src.Things)) {
		if err := addList(&p.things, src, src.Things[name], name); err != nil {
			return err
		}
	}
	return nil
}

func addSection(phrases *Phrases[role], src *source, section map[string]list, roles map[string]role) error {
	for name, entries := range section {
		if roles[name] == 0 {
			return src.unknownList(name, entries, roles)
		}
		if err := addList(phrases, src, entries, roles[name]); err != nil {
			return err
		}
	}
	return nil
}

func addList[T comparable](phrases *Phrases[T], src *source, entries list, value T) error {
	for pattern := range entries.entries() {
		if err := phrases.Add(pattern, value); err != nil {
			return src.mistake(entries, err)
		}
	}
	return nil
}
