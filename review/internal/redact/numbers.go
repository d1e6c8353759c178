package redact

import (
	"strconv"
	"strings"
	"unicode"

	"fourtrack/review/internal/language"
)

// markNumerals gives each number word and month its meaning. The longest phrase wins, and then the main language.
func (p *passage) markNumerals(plain []language.Token) {
	for _, pack := range p.words.packs {
		for _, match := range pack.numerals.Find(plain) {
			whole := !p.any(stretch{match.Start + 1, match.End}, p.breaksAt)
			if t := &p.tokens[match.Start]; match.End-match.Start > t.width && whole {
				t.numeral, t.width = match.Value, match.End-match.Start
			}
		}
	}
	for i := 0; i < len(p.tokens); i++ {
		t := &p.tokens[i]
		if t.width == 0 {
			p.markWritten(t)
		}
		if t.kept {
			t.width, t.numeral = 0, numeral{}
		}
		t.numeric = t.width > 0 && !t.numeral.month
		for width := t.width; width > 1; width-- {
			i++
			p.tokens[i].width, p.tokens[i].numeric = 0, t.numeric
		}
	}
}

// markWritten reads digits, digits with an ending as in 3rd or 500mg, and compounds such as einundzwanzig.
func (p *passage) markWritten(t *token) {
	ending := strings.TrimLeft(t.Text, "0123456789")
	if digits := strings.TrimSuffix(t.Text, ending); digits != "" {
		t.numeral.value, _ = strconv.Atoi(digits[:min(len(digits), 9)])
		t.numeral.ordinal = len(digits) <= 3 && p.words.inSet(setOrdinalEnds, ending)
		if ending == "" || t.numeral.ordinal {
			t.width = 1
		}
		t.quantity = ending != "" && len(digits) <= 4 && p.isUnit(strings.TrimRight(ending, "0123456789"), len(digits))
		return
	}
	for _, pack := range p.words.packs {
		if meaning, ok := pack.compound(t.Text); ok {
			t.numeral, t.width = meaning, 1
		}
	}
}

func (p *passage) isUnit(word string, digits int) bool {
	for _, pack := range p.words.packs {
		for _, match := range pack.phrases.Find([]language.Token{{Text: word}}) {
			if match.Value&(unit|currency) != 0 && len(word) > 1 || match.Value == clockUnit && digits <= 2 {
				return true
			}
		}
	}
	return false
}

// compound reads a number that is written as one word.
func (p *pack) compound(word string) (numeral, bool) {
	if len(p.sets[setCompoundLinks]) == 0 {
		return numeral{}, false
	}
	var whole numeral
	var sum group
	for rest := word; rest != ""; {
		length := len(rest)
		for ; length > 0; length-- {
			if _, ok := p.pieces[rest[:length]]; ok || p.sets[setCompoundLinks][rest[:length]] {
				break
			}
		}
		if length == 0 {
			return numeral{value: sum.value(), ordinal: true}, sum.value() > 0 && p.sets[setOrdinalEnds][rest]
		}
		if piece, ok := p.pieces[rest[:length]]; ok {
			sum.room = 1000 // Within one word, every piece belongs to the number.
			sum.add(piece.value)
			whole.ordinal = piece.ordinal
		}
		rest = rest[length:]
	}
	whole.value = sum.value()
	return whole, whole.value > 0
}

// group adds up the words of one number, such as "two thousand and twenty four".
type group struct {
	thousands, rest int
	// room is the bound on what the next word may add.
	room int
}

func (g *group) value() int { return g.thousands + g.rest }

// add reports whether a word continues the number.
func (g *group) add(value int) bool {
	empty := g.value() == 0 && g.room == 0
	switch {
	case value >= 1000 && value%1000 == 0 && (g.rest > 0 || g.thousands == 0):
		g.thousands, g.rest, g.room = g.thousands+max(g.rest, 1)*value, 0, value
	case value == 100 && 0 < g.rest && g.rest < 100:
		g.rest, g.room = g.rest*100, 100
	case empty || 0 < value && value < g.room:
		g.rest, g.room = g.rest+value, 1
		if value >= 100 && value%100 == 0 {
			g.room = 100
		} else if value >= 20 && value%10 == 0 {
			g.room = 10
		}
	default:
		return false
	}
	return true
}

// number is one spoken or written number: "twenty three", "double five", "0147".
type number struct {
	stretch
	digits  string
	ordinal bool
}

func (n number) value() int {
	value, _ := strconv.Atoi(n.digits[:min(len(n.digits), 9)])
	return value
}

// numberAt reads the number that starts at token i.
func (p *passage) numberAt(i int) (number, bool) {
	if t := p.at(i); t.starts&(twice|thrice) != 0 && p.at(i+1).numeric && p.at(i+1).width > 0 && !t.kept {
		times := 2
		if t.starts&thrice != 0 {
			times = 3
		}
		next := p.at(i + 1)
		digits := strconv.Itoa(next.numeral.value)
		if next.allDigits() {
			digits = next.Text
		}
		return number{stretch: stretch{i, i + 1 + next.width}, digits: strings.Repeat(digits[:1], times) + digits[1:]}, true
	}
	t := p.at(i)
	if !t.numeric || t.width == 0 {
		return number{}, false
	}
	if t.hasDigit() {
		return number{stretch{i, i + 1}, strings.TrimRightFunc(t.Text, unicode.IsLetter), t.numeral.ordinal}, true
	}
	var sum group
	sum.add(t.numeral.value)
	n := number{stretch: stretch{i, i + t.width}, ordinal: t.numeral.ordinal}
	for !n.ordinal && sum.value() > 0 {
		next := n.end
		if p.is(next, numberAnd) && !p.breaksAt(next) {
			next++
		}
		if t = p.at(next); !t.numeric || t.hasDigit() || p.breaksAt(next) || !sum.add(t.numeral.value) {
			break
		}
		n.end, n.ordinal = next+max(t.width, 1), t.numeral.ordinal
	}
	n.digits = strconv.Itoa(sum.value())
	return n, true
}

// markQuantities marks prices, times and measures, by the unit or sign beside them.
func (p *passage) markQuantities() {
	singles := 0 // How many lone digits came just before.
	for i := 0; i < len(p.tokens); {
		n, ok := p.numberAt(i)
		if !ok {
			i, singles = i+1, 0
			continue
		}
		if p.breaksAt(i) {
			singles = 0
		}
		written := n.stretch
		for p.at(written.end).tight(".,:") && p.at(written.end).hasDigit() {
			written.end++
		}
		// "five five oh one second, please": the end of a dictated number is not the start of a quantity.
		if (singles < 3 || len(n.digits) > 1) && p.isQuantity(n, written) {
			for j := written.start; j < written.end; j++ {
				p.tokens[j].quantity = true
			}
		}
		if singles++; len(n.digits) > 1 {
			singles = 0
		}
		i = written.end
	}
}

// longestAmount is the most digits that an amount has when it is written without separators.
const longestAmount = 6

func (p *passage) isQuantity(n number, written stretch) bool {
	after := p.text[p.tokens[written.end-1].To:]
	clock := len(n.digits) <= 2 && n.value() < 60
	switch {
	case len(n.digits) > longestAmount && p.at(n.start).hasDigit():
		return false
	case hasCurrencySign(p.at(n.start).gap, after) || strings.HasPrefix(strings.TrimLeft(after, " "), "%"):
		return true
	case clock && written.end > n.end && p.at(n.end).tight(":"):
		return true
	case clock && (p.precedes(written.end, clockUnit) || p.follows(n.start, clockUnit) && p.at(n.start-2).quantity):
		return true
	case len(n.digits) > 1 && n.digits[0] == '0':
		return false
	}
	return p.precedes(written.end, unit|currency) || p.follows(n.start, currency) && len(p.at(n.start-1).Text) <= 3
}

func hasCurrencySign(before, after string) bool {
	isSign := func(r rune) bool { return unicode.Is(unicode.Sc, r) }
	before, after = strings.TrimRight(before, " "), strings.TrimLeft(after, " \u00a0")
	return strings.TrimRightFunc(before, isSign) != before || strings.HasPrefix(after, "€")
}
