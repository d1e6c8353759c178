package language

import (
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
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
	// farewells holds the plain farewells without their spaces, to compare with mangled ones.
	farewells []string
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
	pack := &Pack{Code: code, set: p, auxiliaries: auxiliariesBefore, numbers: map[string]int{}}
	regular := conjugation{}
	for _, src := range p.sources[code] {
		maps.Copy(regular, src.Endings)
	}
	for _, src := range p.sources[code] {
		err := errors.Join(
			pack.addOptions(src), pack.addNumbers(src), pack.addThings(src), pack.addVerbs(src, regular),
			addSection(&pack.grammar, src, src.Grammar, grammarRoles),
			addSection(&pack.dialogue, src, src.Dialogue, dialogueRoles),
			addSection(&pack.tools, src, src.Tools, toolRoles),
		)
		for _, lender := range p.sources[src.Borrows] {
			err = errors.Join(err, pack.addThings(lender), pack.addVerbs(lender, regular))
		}
		if err != nil {
			return nil, err
		}
		for entry := range src.Dialogue["farewell"].entries() {
			if !strings.ContainsAny(entry, "(*~") {
				pack.farewells = append(pack.farewells, strings.Join(Words(entry), ""))
			}
		}
	}
	return pack, nil
}

func (p *Pack) addOptions(src *source) (err error) {
	switch order := wordOrder(src.Auxiliaries.text); order {
	case "":
	case auxiliariesBefore, auxiliariesApart, auxiliariesAfter:
		p.auxiliaries = order
	default:
		return src.mistake(src.Auxiliaries, fmt.Errorf("auxiliaries is before, apart or after, not %q", order))
	}
	if src.Borrows != "" && p.set.sources[src.Borrows] == nil {
		return fmt.Errorf("%s: it borrows from %q, which has no pack", src.file, src.Borrows)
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
			known := strings.Join(slices.Sorted(maps.Keys(roles)), ", ")
			return src.mistake(entries, fmt.Errorf("%q is not a list of this section: use one of %s", name, known))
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
