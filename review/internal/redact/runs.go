package redact

import (
	"strings"
	"unicode/utf8"
)

// run is a string of digits and letters, however it was dictated: "X as in x-ray, K P, double four, uh, seventeen".
type run struct {
	stretch
	// code is what was dictated, in lower case, and digits its digits alone.
	code, digits string
	// atoms are the numbers and letters that make it up.
	atoms []atom
}

type atom struct {
	stretch
	code string
	// weak marks an atom that is more often an ordinary word: "a", "oh", "do".
	weak   bool
	letter bool
}

func (r run) letters() int { return utf8.RuneCountInString(r.code) - len(r.digits) }

// spelled reports whether the run was given a character at a time.
func (r run) spelled() bool {
	return len(r.atoms) >= 3 && 2*len(r.atoms) > utf8.RuneCountInString(r.code)
}

func (p *passage) findRuns() {
	for i := 0; i < len(p.tokens); {
		var atoms []atom
		for at := i; ; {
			a, ok := p.atomAt(at)
			if !ok || len(atoms) > 0 && !p.continues(atoms, a) {
				break
			}
			atoms = append(atoms, a)
			at = p.nextAtom(atoms)
		}
		if len(atoms) == 0 {
			i++
			continue
		}
		i = atoms[len(atoms)-1].end
		if atoms = p.trimWeak(atoms); len(atoms) > 0 {
			p.runs = append(p.runs, newRun(atoms))
		}
	}
}

func newRun(atoms []atom) run {
	var code strings.Builder
	for _, a := range atoms {
		code.WriteString(a.code)
	}
	return run{stretch{atoms[0].start, atoms[len(atoms)-1].end}, code.String(), digitsOf(code.String()), atoms}
}

func digitsOf(text string) string {
	return strings.Map(func(r rune) rune {
		if '0' <= r && r <= '9' {
			return r
		}
		return -1
	}, text)
}

func (p *passage) atomAt(i int) (atom, bool) {
	t := p.at(i)
	if t.kept || t.quantity || t.dated {
		return atom{}, false
	}
	if a, ok := p.letterAt(i); ok && (!t.numeric || a.end > i+1 || p.isLetter(i-1) || (p.isLetter(i+1) || t.upper && !p.at(i+1).numeric) && !p.at(i-1).numeric) {
		return a, true
	}
	if n, ok := p.numberAt(i); ok {
		return atom{stretch: n.stretch, code: n.digits, weak: n.end == i+1 && (p.is(i, looseNumber) || n.ordinal)}, true
	}
	return atom{stretch: stretch{i, i + 1}, code: t.Text}, t.hasDigit()
}

// isLetter reports whether token i is a lone letter, and not the s of "it's" or the l of "l'adresse".
func (p *passage) isLetter(i int) bool {
	const apostrophes = "'’ʼ"
	t := p.at(i)
	return len(t.Text) == 1 && !t.hasDigit() && !t.kept && !t.tight(apostrophes) && !p.at(i+1).tight(apostrophes)
}

// spells reports whether token i is a letter that is being spelled, and not a word such as "a".
func (p *passage) spells(i int) bool {
	return p.isLetter(i) && (!p.is(i, plainWord) || p.isLetter(i+1) || p.isLetter(i-1))
}

func (p *passage) letterAt(i int) (atom, bool) {
	t := p.at(i)
	a := atom{stretch: stretch{i, i + 1}, letter: true}
	switch {
	case p.isLetter(i) && t.starts&letterName == 0:
		a.code, a.weak = t.Text, p.is(i, plainWord) && (!t.upper || t.Text == "i" || t.opens)
	case t.starts&letterName != 0:
		a.code, a.weak = initial(t.Text), true
		for p.is(a.end, letterName) && p.at(a.end).starts&letterName == 0 {
			a.end++
		}
	default:
		return a, false
	}
	// "B as in boy" is one letter, and the example that follows it is as private as the letter.
	if example := p.skip(a.end, asIn); example > a.end && !p.at(example).kept && (initial(p.at(example).Text) == a.code || example > a.end+1) {
		a.end, a.weak = example+1, false
		if p.at(a.end).tight("-") && !p.at(a.end).hasDigit() && !p.isLetter(a.end) || p.at(a.end).Text == "ray" {
			a.end++
		}
	}
	return a, true
}

func initial(word string) string {
	_, size := utf8.DecodeRuneInString(word)
	return romanise.Replace(word[:size])
}

// longestPause is the most words of hesitation or punctuation, such as "uh, sorry, dash", inside a dictated number.
const longestPause = 4

// nextAtom returns where the run may go on after its last atom.
func (p *passage) nextAtom(atoms []atom) int {
	last := atoms[len(atoms)-1]
	at := last.end
	for ; at < last.end+longestPause; at++ {
		if _, ok := p.atomAt(at); ok {
			break
		}
		dictating := len(atoms) >= 2 && len(last.code) == 1 && p.at(at+1).numeric && p.at(at+1).numeral.value < 10
		if !p.is(at, filler|joiner) && (!dictating || !p.is(at, homophone|numberAnd)) && (!last.letter || !p.is(at, twice)) {
			break
		}
	}
	return at
}

// continues keeps apart what only stands together: the two ends of "900 a 1200", or a number and the next sentence.
func (p *passage) continues(atoms []atom, next atom) bool {
	last := atoms[len(atoms)-1]
	switch {
	case p.at(next.start).opens && (next.weak || strings.ContainsAny(p.at(next.start).gap, "?!")):
		return false
	case len(atoms) == 1 && last.code == "1" && p.follows(last.start, article) && p.breaksAt(next.start) && !p.words.thin:
		return false // "this one, seven one eight"
	case next.start > last.end && len(last.code) == 2 && p.at(last.start).tight(".,") && len(atoms) == 2:
		return false // "34.99, so 69.98"
	case next.weak && next.letter && !last.letter:
		return p.takesWeakLetter(last, next)
	}
	return true
}

// takesWeakLetter decides on a letter after a number, where the letter is also a word.
func (p *passage) takesWeakLetter(last, next atom) bool {
	if len(last.code) == 1 && (!p.is(next.start, numberAnd) || !p.is(next.end, article)) {
		return true
	}
	return p.at(next.start).upper && next.code != "i" || p.isLetter(next.end) && !p.is(next.end, plainWord)
}

// trimWeak drops the ordinary words at the ends of a run, unless its length shows that it is being dictated.
func (p *passage) trimWeak(atoms []atom) []atom {
	for len(atoms) > 0 && atoms[0].weak && (len(atoms) < 3 || !p.edgeStays(atoms[0], atoms[1], true)) {
		atoms = atoms[1:]
	}
	for n := len(atoms); n > 0 && atoms[n-1].weak && (n < 3 || !p.edgeStays(atoms[n-1], atoms[n-2], false)); n-- {
		atoms = atoms[:n-1]
	}
	return atoms
}

// edgeStays decides on a weak atom at one end of a longer run, by the atom next to it.
func (p *passage) edgeStays(edge, inner atom, first bool) bool {
	t := p.at(edge.start)
	joined := !p.breaksAt(max(edge.start, inner.start)) || !edge.letter && first || edge.end > edge.start+1
	switch {
	case !edge.letter:
		return !inner.letter && joined && !t.numeral.ordinal
	case !p.isLetter(edge.start), t.upper && joined && !strings.Contains("aeioy", edge.code): // No word is one consonant.
		return true
	}
	return inner.letter && (joined || t.upper && edge.code != "i")
}
