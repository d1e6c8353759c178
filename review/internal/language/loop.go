package language

import (
	"slices"
	"strings"
	"unicode/utf8"
)

// Loop is a phrase said several times back to back: bytes From to To, with its second saying at Second.
type Loop struct {
	From, Second, To int
	Times            int
	// Runaway is set when no request for a repeat, and no number being read out, could account for so many.
	Runaway bool
}

// maxLoopWords is the longest phrase that is looked for: a few sentences.
const maxLoopWords = 80

// FindLoop finds the longest stretch of a text that repeats itself more than speech does for emphasis, or in reading
// out a number. pack may be nil, and then numbers are known only as digits.
func FindLoop(text string, pack *Pack) (Loop, bool) {
	tokens := Tokens(text)
	var best Loop
	for period := 1; period <= min(maxLoopWords, len(tokens)/2); period++ {
		for start := 0; start+2*period <= len(tokens); start++ {
			end := start + period
			for end < len(tokens) && tokens[end].Text == tokens[end-period].Text {
				end++
			}
			if times := (end - start) / period; times >= 2 {
				loop := Loop{From: tokens[start].From, Second: tokens[start+period].From, To: tokens[end-1].To, Times: times}
				usual, most := usualRepeats(text, tokens[start:start+period+1], pack)
				if loop.Runaway = times > most; times > usual && loop.To-loop.From > best.To-best.From {
					best = loop
				}
			}
			start = end - period
		}
	}
	if best.Times == 0 {
		best = recurringSentence(text, pack)
	}
	return best, best.Times > 0
}

// recurringSentence finds a loop that varies as it goes round: one sentence that makes up most of a reply.
func recurringSentence(text string, pack *Pack) Loop {
	const often = 4
	sentences := Sentences(text)
	if len(sentences) < often {
		return Loop{}
	}
	loops := map[string]Loop{}
	var best Loop
	for _, sentence := range sentences {
		key := strings.Join(Words(text[sentence.From:sentence.To]), " ")
		loop, seen := loops[key]
		switch loop.Times++; {
		case !seen:
			loop.From = sentence.From
		case loop.Times == 2:
			loop.Second = sentence.From
		}
		loop.To, loop.Runaway = sentence.To, true
		loops[key] = loop
		if loop.Times >= often && loop.Times*2 >= len(sentences) && loop.Times > best.Times && len(sentence.Tokens) > 1 && !isFigure(sentence.Tokens[0].Text, pack) {
			best = loop
		}
	}
	return best
}

// usualRepeats says how many times in a row a phrase is said in ordinary speech, and the most that a caller could
// have asked for. tokens holds the phrase and the word after it.
func usualRepeats(text string, tokens []Token, pack *Pack) (usual, most int) {
	const longestNumber = 20
	phrase, next := tokens[:len(tokens)-1], tokens[len(tokens)-1]
	for period := 1; period <= len(phrase)/2; period++ {
		if len(phrase)%period == 0 && slices.EqualFunc(phrase[period:], phrase[:len(phrase)-period], func(a, b Token) bool { return a.Text == b.Text }) {
			return len(text), len(text) // It is judged by its shorter phrase.
		}
	}
	figures := countFunc(phrase, func(t Token) bool { return isFigure(t.Text, pack) })
	sentence := strings.ContainsAny(text[phrase[0].To:next.From], ".!?।")
	switch {
	case figures == 0 && pack == nil && len(phrase) == 1: // It may be a digit.
		return 4, longestNumber
	case figures == len(phrase):
		return max(3, longestNumber/len(phrase)), longestNumber
	case figures >= 3, len(phrase) < 5 && sentence && (len(phrase) < 4 || figures > 0): // A code is read out twice.
		return 2, 3
	case len(phrase) <= 2:
		return 4, 7
	case len(phrase) < 5 && !sentence:
		return 2, 4
	}
	return 1, 3
}

// isFigure reports whether a word is a number or a spelled letter.
func isFigure(word string, pack *Pack) bool {
	if strings.ContainsAny(word, "0123456789") || utf8.RuneCountInString(word) == 1 && !strings.Contains("aistmdy", word) {
		return true
	}
	return pack != nil && slices.ContainsFunc(pack.withEnglish(), func(p *Pack) bool {
		_, ok := p.Number(word)
		return ok
	})
}
