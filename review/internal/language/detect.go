package language

import (
	"slices"
	"strings"
	"unicode"

	"fourtrack/review"
)

// detectionWords is enough of a call to tell its language.
const detectionWords = 600

// Of returns a call's language as a base code, or "" when it cannot tell. It is the export's, unless the export names
// none or the words belie it: many platforms write their default whatever was spoken.
func (p *Packs) Of(call *review.Call) string {
	var tokens []Token
	for _, turn := range call.Turns {
		if tokens = append(tokens, Tokens(turn.Text)...); len(tokens) >= detectionWords {
			break
		}
	}
	if code := baseCode(call.Language); code != "" && !p.belies(tokens, code) {
		return code
	}
	return p.detect(tokens)
}

// belies reports whether words are plainly not in a language that has a pack.
func (p *Packs) belies(tokens []Token, code string) bool {
	const enoughWords = 30
	at := slices.Index(p.codes, code)
	words := len(tokens) - countFunc(tokens, func(t Token) bool { return isDigits(t.Text) })
	if at < 0 || words < enoughWords {
		return false
	}
	if script := scriptLanguage(tokens); script != "" {
		return script != code
	}
	counts, _ := p.countCommon(tokens)
	detected := p.detect(tokens)
	return float64(counts[at]) < minCommonShare/2*float64(words) || detected != "" && p.files[detected] == nil
}

// minCommonShare separates a pack's own language, where a third or more of the words are its common ones, from a
// neighbour such as Italian or Dutch, which shares a few of them.
const minCommonShare = 0.2

// detect returns the code of the language that words are in, or "" when it cannot tell.
func (p *Packs) detect(tokens []Token) string {
	if code := scriptLanguage(tokens); code != "" {
		return code
	}
	counts, known := p.countCommon(tokens)
	best := slices.Index(p.codes, english)
	for i, n := range counts {
		if n > counts[best] {
			best = i
		}
	}
	for _, neighbour := range neighbours {
		n := countFunc(tokens, func(t Token) bool { return slices.Contains(neighbour.words, t.Text) })
		if n >= 2 && n*2 > counts[best] && p.files[neighbour.code] == nil {
			return neighbour.code
		}
	}
	// Speakers of Hindi mix in so much English that it often outnumbers the Hindi.
	for i, code := range p.codes {
		if p.files[code][0].sharedLists().Borrows.text == p.codes[best] && counts[i] >= 3 && counts[i]*2 >= counts[best] {
			return code
		}
	}
	words := len(tokens) - countFunc(tokens, func(t Token) bool { return isDigits(t.Text) })
	if known == 0 || float64(counts[best]) < minCommonShare*float64(words) || counts[best]*5 < known*3 {
		return ""
	}
	return p.codes[best]
}

// neighbours are languages without a pack that share so many short words with a pack's as to pass for it. These words,
// folded, are theirs alone.
var neighbours = []struct {
	code  string
	words []string
}{
	{"it", strings.Fields("che di sono grazie mio mia suo buongiorno vorrei della alle ecco anche questo perche bene prego puo")},
	{"nl", strings.Fields("ik het een niet mijn uw voor graag wil naar heb zijn bedankt goedemorgen kunt dat")},
	{"ca", strings.Fields("amb voldria gracies aixo molt meva seva tinc puc dema adeu aquest")},
}

// countCommon counts the common words of each language, and the words that are common in any.
func (p *Packs) countCommon(tokens []Token) (counts []int, known int) {
	common := must(p.shared()).common
	counts = make([]int, len(p.codes))
	for _, token := range tokens {
		languages := common[token.Text]
		for _, i := range languages {
			counts[i]++
		}
		known += min(1, len(languages))
	}
	return counts, known
}

// scripts name the likeliest language of text that is not in Latin letters.
var scripts = []struct {
	letters *unicode.RangeTable
	code    string
}{
	{unicode.Devanagari, "hi"}, {unicode.Tamil, "ta"}, {unicode.Telugu, "te"}, {unicode.Bengali, "bn"},
	{unicode.Kannada, "kn"}, {unicode.Malayalam, "ml"}, {unicode.Gujarati, "gu"}, {unicode.Gurmukhi, "pa"},
	{unicode.Greek, "el"}, {unicode.Hebrew, "he"}, {unicode.Thai, "th"}, {unicode.Hangul, "ko"}, {unicode.Hiragana, "ja"},
}

func scriptLanguage(tokens []Token) string {
	foreign := slices.DeleteFunc(slices.Clone(tokens), func(t Token) bool { return isASCII(t.Text) })
	for _, script := range scripts {
		inScript := countFunc(foreign, func(t Token) bool {
			return strings.ContainsFunc(t.Text, func(r rune) bool { return unicode.Is(script.letters, r) })
		})
		if inScript*4 > len(tokens) {
			return script.code
		}
	}
	return ""
}

// speaking returns the pack for one stretch of a call: this one, unless the words are plainly in another language.
func (p *Pack) speaking(tokens []Token) *Pack {
	counts, _ := p.set.countCommon(tokens)
	own := counts[slices.Index(p.set.codes, p.Code)]
	if most := slices.Max(counts); most >= own+2 || own == 0 && most*3 >= len(tokens)*2 && most > 0 {
		return p.set.For(p.set.codes[slices.Index(counts, most)])
	}
	return p
}

// withEnglish returns the packs to try on words that speakers of any language may say in English.
func (p *Pack) withEnglish() []*Pack {
	if p.Code == english {
		return []*Pack{p}
	}
	return []*Pack{p, p.set.For(english)}
}

// aliases are what exports write in place of a two-letter code. Those that name no one language map to "".
var aliases = map[string]string{
	"english": "en", "eng": "en", "spanish": "es", Fold("español"): "es", "spa": "es", "french": "fr", Fold("français"): "fr",
	"fra": "fr", "fre": "fr", "german": "de", "deutsch": "de", "deu": "de", "ger": "de", "portuguese": "pt",
	Fold("português"): "pt", "por": "pt", "hindi": "hi", "hinglish": "hi", "hin": "hi",
	"multi": "", "mul": "", "multilingual": "", "auto": "", "und": "", "unknown": "",
}

func baseCode(code string) string {
	words := Words(code)
	if len(words) == 0 {
		return ""
	}
	if alias, ok := aliases[words[0]]; ok {
		return alias
	}
	return words[0]
}

func countFunc[T any](items []T, matches func(T) bool) int {
	n := 0
	for _, item := range items {
		if matches(item) {
			n++
		}
	}
	return n
}
