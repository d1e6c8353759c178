package redact

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"fourtrack/review"
	"fourtrack/review/internal/language"
)

// token is a word with all that the packs say about it.
type token struct {
	language.Token
	// gap is the text between the token before and this one.
	gap string
	// opens is set on the first word of a sentence.
	opens, capital, upper bool
	// covers holds the roles of the phrases that the token is part of; starts and ends, of those that it starts or ends.
	covers, starts, ends role
	class                class
	// numeral is set on the first token of a number word, which is width tokens long.
	numeral numeral
	width   int
	numeric bool
	// quantity marks a price, a time or a measure; dated, a part of a date.
	quantity, dated bool
	// kept marks a label from an earlier redaction, or a term that the policy keeps.
	kept bool
	// taken is set once a claim covers the token.
	taken bool
}

// passage is one text, read for private details.
type passage struct {
	text    string
	speaker review.Role
	words   *vocabulary
	tokens  []token
	dates   []date
	runs    []run
	// asked holds the cues of the question that the passage answers.
	asked question
	// lastKind is the kind of value that the turn before ended with, which this one may correct.
	lastKind Kind
	// beforeHost is set when the speaker's next turn opens with the "at" of an e-mail address.
	beforeHost bool
	// cautious is set for text from tools, where numbers and odd words abound and only clear signs count.
	cautious bool
	// cased is set when the text was written with capitals, so that a word without one is no name.
	cased  bool
	claims []claim
}

// stretch is tokens start to end of a passage, end excluded.
type stretch struct{ start, end int }

// claim is a detector's finding that a stretch is private.
type claim struct {
	stretch
	kind Kind
}

var labelPattern = regexp.MustCompile(`\[[A-Z][A-Z ]* \d+\]|\[NOT INCLUDED\]`)

func newPassage(text string, words *vocabulary) *passage {
	p := &passage{text: text, words: words}
	plain := language.Tokens(text)
	p.tokens = make([]token, len(plain))
	end := 0
	for i, word := range plain {
		first, _ := utf8.DecodeRuneInString(text[word.From:])
		spelling := text[word.From:word.To]
		p.tokens[i] = token{
			Token: word, gap: text[end:word.From], capital: unicode.IsUpper(first), class: words.classOf(word.Text),
			upper: unicode.IsUpper(first) && spelling == strings.ToUpper(spelling),
		}
		end = word.To
	}
	if text == strings.ToUpper(text) && len(plain) > 3 {
		for i := range p.tokens {
			p.tokens[i].capital, p.tokens[i].upper = false, false
		}
	}
	p.markPhrases(plain)
	p.markWords()
	p.cased = p.at(0).capital && strings.ContainsAny(text, ".,?!")
	p.markKept(plain)
	p.markNumerals(plain)
	p.markQuantities()
	p.findDates()
	p.findRuns()
	return p
}

func (p *passage) markPhrases(plain []language.Token) {
	var phrases []language.Match[role]
	for _, pack := range p.words.packs {
		phrases = append(phrases, pack.phrases.Find(plain)...)
	}
	// A phrase inside a longer cue is no cue of its own: "address" in "email address", "name" in "company name".
	cueEnd := make([]int, len(plain))
	cueStart := slices.Repeat([]int{len(plain)}, len(plain))
	for _, phrase := range phrases {
		for i := phrase.Start; i < phrase.End && phrase.Value&anyCue != 0 && !p.crossesSentence(phrase); i++ {
			if phrase.End-phrase.Start > cueEnd[i]-cueStart[i] {
				cueStart[i], cueEnd[i] = phrase.Start, phrase.End
			}
		}
	}
	for _, phrase := range phrases {
		inner := phrase.Value&anyCue != 0 && cueEnd[phrase.Start]-cueStart[phrase.Start] > phrase.End-phrase.Start &&
			cueEnd[phrase.Start] >= phrase.End
		if inner || p.crossesSentence(phrase) {
			continue
		}
		p.tokens[phrase.Start].starts |= phrase.Value
		p.tokens[phrase.End-1].ends |= phrase.Value
		for i := phrase.Start; i < phrase.End; i++ {
			p.tokens[i].covers |= phrase.Value
		}
	}
}

// markWords settles what the phrases imply for each word, and where sentences open.
func (p *passage) markWords() {
	for i := range p.tokens {
		t := &p.tokens[i]
		if t.covers&(article|pronoun|filler) != 0 && t.starts&t.ends&(article|pronoun|filler) != 0 {
			t.covers |= plainWord
		}
		if p.isBareLetter(i) {
			t.covers, t.starts, t.ends = t.covers&^smallWord, t.starts&^smallWord, t.ends&^smallWord
		}
		if t.covers&(plainWord|ordinaryWord) != 0 {
			t.class = t.class&^(commonName|rareWord) | inDictionary
		}
		abbreviated := i > 0 && (len(p.at(i-1).Text) == 1 && !p.at(i-1).hasDigit() || p.is(i-1, title) ||
			len(p.at(i-1).Text) <= 4 && p.is(i-1, dwelling|streetFirst))
		t.opens = i == 0 || endsSentence(t.gap) && (!abbreviated || !strings.HasPrefix(t.gap, "."))
		if t.class&rareWord != 0 && p.singledOut(i) && t.covers == 0 {
			t.class &^= inDictionary
		}
	}
}

const smallWord = plainWord | article | pronoun

// isBareLetter reports whether token i is a letter that is no word in the call's main language: the m that is not in
// "I'm", or an a in German.
func (p *passage) isBareLetter(i int) bool {
	t := p.at(i)
	if !p.isLetter(i) || t.covers&^smallWord != 0 {
		return false
	}
	return !strings.Contains("aeiouy", t.Text) || t.Text == "a" && p.words.packs[0].capitalNouns
}

func (p *passage) crossesSentence(phrase language.Match[role]) bool {
	for i := phrase.Start + 1; i < phrase.End; i++ {
		if endsSentence(p.tokens[i].gap) && len(p.tokens[i-1].Text) > 3 {
			return true
		}
	}
	return false
}

func endsSentence(gap string) bool {
	return strings.ContainsAny(gap, "?!।\n¿¡") || strings.Contains(gap, ".") && strings.Contains(gap, " ") && !strings.Contains(gap, "..")
}

func (p *passage) markKept(plain []language.Token) {
	for _, phrase := range p.words.keep.Find(plain) {
		for i := phrase.Start; i < phrase.End; i++ {
			p.tokens[i].kept = true
		}
	}
	for _, place := range labelPattern.FindAllStringIndex(p.text, -1) {
		label := p.covering(Range{place[0], place[1]})
		for i := label.start; i < label.end; i++ {
			t := &p.tokens[i]
			t.kept, t.covers, t.starts, t.ends = true, plainWord, 0, 0
		}
	}
}

// nothing stands before the first token and after the last, so that detectors need not check bounds.
var nothing = token{opens: true, kept: true, gap: "\n"}

func (p *passage) at(i int) *token {
	if i < 0 || i >= len(p.tokens) {
		return &nothing
	}
	return &p.tokens[i]
}

func (p *passage) is(i int, r role) bool { return p.at(i).covers&r != 0 }

// follows reports whether a phrase with the role ends just before token i, in the same sentence.
func (p *passage) follows(i int, r role) bool { return p.at(i-1).ends&r != 0 && !p.at(i).opens }

// precedes reports whether a phrase with the role starts at token i, with no punctuation before it.
func (p *passage) precedes(i int, r role) bool { return p.at(i).starts&r != 0 && !p.breaksAt(i) }

// breaksAt reports whether a clause ends before token i.
func (p *passage) breaksAt(i int) bool {
	t := p.at(i)
	return t.opens || strings.ContainsAny(t.gap, ",;:()—–\"“”") && t.gap != ":" && t.gap != ","
}

// free reports whether token i exists and may still be claimed.
func (p *passage) free(i int) bool { return !p.at(i).kept && !p.at(i).taken }

// skip returns the first token from i on that has none of the roles.
func (p *passage) skip(i int, r role) int {
	for p.is(i, r) {
		i++
	}
	return i
}

func (p *passage) any(s stretch, holds func(i int) bool) bool {
	for i := s.start; i < s.end; i++ {
		if holds(i) {
			return true
		}
	}
	return false
}

func (p *passage) bytes(s stretch) Range { return Range{p.tokens[s.start].From, p.tokens[s.end-1].To} }

// covering returns the tokens that overlap a range.
func (p *passage) covering(r Range) stretch {
	start, _ := slices.BinarySearchFunc(p.tokens, r.From+1, func(t token, at int) int { return t.To - at })
	end, _ := slices.BinarySearchFunc(p.tokens, r.To, func(t token, at int) int { return t.From - at })
	return stretch{start, max(start, end)}
}

// claim marks the free parts of a stretch as private.
func (p *passage) claim(s stretch, kind Kind) {
	for i := s.start; i < s.end; i++ {
		start := i
		for ; i < s.end && p.free(i); i++ {
			p.tokens[i].taken = true
		}
		if i > start {
			p.claims = append(p.claims, claim{stretch{start, i}, kind})
		}
	}
}

func (t *token) hasDigit() bool { return strings.ContainsAny(t.Text, "0123456789") }

func (t *token) allDigits() bool { return t.Text != "" && strings.Trim(t.Text, "0123456789") == "" }

// tight reports whether the token is joined to the one before by a single mark out of those given.
func (t *token) tight(marks string) bool {
	return utf8.RuneCountInString(t.gap) == 1 && strings.Contains(marks, t.gap)
}

// stressed reports whether token i has a capital that its place in the sentence does not explain.
func (p *passage) stressed(i int) bool {
	t := p.at(i)
	return t.capital && !t.opens && !t.upper
}

// singledOut reports whether token i has a capital that marks a proper name, which in German none does.
func (p *passage) singledOut(i int) bool { return p.stressed(i) && !p.words.capitalNouns }

func (p *passage) claimed(kind Kind) bool {
	return slices.ContainsFunc(p.claims, func(c claim) bool { return c.kind == kind })
}

// claimedBytes returns the text of a claim, with the signs that belong to it: the + of a phone number, the ! that
// ends a password.
func (p *passage) claimedBytes(c claim) Range {
	r := p.bytes(c.stretch)
	before := p.at(c.start).gap
	switch c.kind {
	case Phone:
		if strings.HasSuffix(before, "+") || strings.HasSuffix(before, "(") && strings.Contains(p.text[r.From:r.To], ")") {
			r.From--
		}
	case Link:
		r.From -= len(before) - len(strings.TrimRight(before, `/\~`))
	case Password:
		r.To = len(p.text) - len(strings.TrimLeft(p.text[r.To:], "!#$%&*@"))
	}
	return r
}
