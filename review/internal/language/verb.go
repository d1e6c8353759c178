package language

import (
	"errors"
	"maps"
	"slices"
	"strings"
	"unicode/utf8"
)

// form is what a verb's own shape says about time and person.
type form uint8

const (
	formPlain    form = 1 << iota // book, reservar: a request, a promise or a tool's name
	formDone                      // booked, reservado: the words around it decide
	formDid                       // reservé: the speaker did it
	formHappened                  // reservó: someone did it, or with "se" it was done
	formIdiom                     // went through: a whole statement that it is done
)

// verb is one form of a word for an action.
type verb struct {
	action string
	form   form
	// needsObject is set for a word with everyday senses too, such as "open".
	needsObject bool
	// needsAccent is set where only a final accent marks the past: "reservé" but "reserve".
	needsAccent bool
}

// conjugation maps the ending of a regular verb to the endings of its forms.
type conjugation map[string]endings

// addVerbs conjugates a source's verbs. A borrowed verb also serves in its plain form as done: "cancel kar diya".
func (p *Pack) addVerbs(src *source, regular conjugation, borrowed bool) error {
	for _, action := range slices.Sorted(maps.Keys(src.Actions)) {
		words := src.Actions[action]
		for i, entries := range []list{words.Verbs, words.WithObject} {
			for entry := range entries.entries() {
				forms, v := regular.forms(entry), verb{action: action, needsObject: i == 1}
				err := p.addVerb(forms, v)
				if borrowed && err == nil {
					err = p.addVerb([4]string{1: forms[0]}, v)
				}
				if err != nil {
					return src.mistake(entries, err)
				}
			}
		}
		if err := addList(&p.verbs, src, words.Idioms, verb{action: action, form: formIdiom}); err != nil {
			return err
		}
	}
	return nil
}

// addVerb takes patterns for the plain, done, did and happened forms.
func (p *Pack) addVerb(patterns [4]string, v verb) (err error) {
	for i, pattern := range patterns {
		head, _, _ := strings.Cut(pattern, " ")
		v.form, v.needsAccent = 1<<i, i > 0 && endsInAccent(head)
		err = errors.Join(err, p.verbs.Add(pattern, v))
	}
	return err
}

// forms conjugates an entry. Its first word is the verb, which is regular unless its forms are given between
// slashes; the rest follows unchanged: "sign up", "send/sent out".
func (c conjugation) forms(entry string) (patterns [4]string) {
	head, tail, _ := strings.Cut(entry, " ")
	if strings.Contains(head, "/") {
		copy(patterns[:], strings.Split(head, "/"))
	} else {
		patterns = c.regular(head)
	}
	for i, pattern := range patterns {
		if pattern != "" {
			patterns[i] += " " + tail
		}
	}
	return patterns
}

// regular applies the longest ending that fits. With none, the word serves as its own done form, as in Hindi.
func (c conjugation) regular(word string) [4]string {
	for cut := range len(word) + 1 {
		e, ok := c[word[cut:]]
		if !ok {
			continue
		}
		patterns := [4]string{e.Plain, e.Done, e.Did, e.Happened}
		for i, ending := range patterns {
			if ending != "" {
				patterns[i] = word[:cut] + ending
			}
		}
		if e.Plain == "" {
			patterns[0] = word
		}
		return patterns
	}
	return [4]string{word, word}
}

// endsInAccent looks at a word, or at a pattern up to its closing choice: "annulé(|e|s)".
func endsInAccent(word string) bool {
	word, _, _ = strings.Cut(word, "(")
	last, _ := utf8.DecodeLastRuneInString(word)
	return strings.ContainsRune("éíóÉÍÓ\u0301", last)
}
