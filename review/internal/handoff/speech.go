package handoff

import (
	"slices"
	"strings"

	"fourtrack/review/internal/language"
)

// Speech is a turn cut into clauses, each with the phrases that it holds. What a turn does is decided by which phrases
// share a clause, and never by their order, so one grammar serves every language.
type Speech struct{ clauses []clause }

type clause struct {
	// sentence is where the clause's sentence lies in the turn.
	sentence Phrase
	tokens   []language.Token
	// matches index the tokens of the sentence.
	matches  []language.Match[role]
	question bool
	// conditional is set when any clause of the sentence sets a condition.
	conditional bool
}

// Phrase is bytes From to To of a turn's text. The zero Phrase means that none was found.
type Phrase struct{ From, To int }

// Found reports whether there is a phrase.
func (p Phrase) Found() bool { return p.To > 0 }

// Speech reads a turn. Without a vocabulary for the call's language it finds nothing.
func (a *Account) Speech(turn *Moment) *Speech {
	if a.speech[turn.Index] == nil {
		a.speech[turn.Index] = a.words.read(a.Turn(turn).Text)
	}
	return a.speech[turn.Index]
}

func (v *vocabulary) read(text string) *Speech {
	speech := &Speech{}
	if v == nil {
		return speech
	}
	for _, sentence := range language.Sentences(text) {
		speech.clauses = append(speech.clauses, clausesOf(text, sentence, disarm(v.phrases().Find(sentence.Tokens)))...)
	}
	return speech
}

// disarm drops what only looks like a negation, a condition, an apology or an offer inside a set phrase: "no problem".
func disarm(matches []language.Match[role]) []language.Match[role] {
	var harmless []language.Match[role]
	for _, m := range matches {
		if m.Value == roleHarmless {
			harmless = append(harmless, m)
		}
	}
	return slices.DeleteFunc(matches, func(m language.Match[role]) bool {
		return slices.Contains([]role{roleNegation, roleCondition, roleRegret, roleCallback}, m.Value) &&
			slices.ContainsFunc(harmless, func(h language.Match[role]) bool { return h.Start <= m.Start && m.End <= h.End })
	})
}

// clausesOf cuts a sentence at punctuation and conjunctions. A phrase belongs to the clause in which it starts.
func clausesOf(text string, sentence language.Sentence, matches []language.Match[role]) []clause {
	tokens := sentence.Tokens
	opens := make([]bool, len(tokens))
	conditional := false
	for _, m := range matches {
		opens[m.Start] = opens[m.Start] || m.Value == roleBreak || m.Value == roleCondition
		conditional = conditional || m.Value == roleCondition
	}
	var clauses []clause
	for start, end := 0, 1; start < len(tokens); end++ {
		if end < len(tokens) && !opens[end] && !separates(text[tokens[end-1].To:tokens[end].From]) {
			continue
		}
		count := 0
		for count < len(matches) && matches[count].Start < end {
			count++
		}
		clauses = append(clauses, clause{
			sentence: Phrase{sentence.From, sentence.To}, tokens: tokens[start:end], matches: matches[:count],
			question: sentence.Question, conditional: conditional,
		})
		start, matches = end, matches[count:]
	}
	return clauses
}

func separates(gap string) bool {
	return strings.ContainsAny(gap, ",;:—–") || strings.Contains(gap, " - ")
}

func (c clause) has(kinds ...role) bool {
	return slices.ContainsFunc(c.matches, func(m language.Match[role]) bool { return slices.Contains(kinds, m.Value) })
}

// near reports whether phrases of two roles are different words with at most gap words between them.
func (c clause) near(one, other role, gap int) bool {
	for _, m := range c.matches {
		if m.Value == one && slices.ContainsFunc(c.matches, func(n language.Match[role]) bool {
			between := max(n.Start-m.End, m.Start-n.End)
			return n.Value == other && 0 <= between && between <= gap
		}) {
			return true
		}
	}
	return false
}

// covered counts the clause's words that belong to a phrase of the given roles.
func (c clause) covered(kinds ...role) int {
	count, reached := 0, 0
	for _, m := range c.matches {
		if slices.Contains(kinds, m.Value) && m.End > reached {
			count, reached = count+m.End-max(m.Start, reached), m.End
		}
	}
	return count
}

func (c clause) moves() bool { return c.has(roleTransfer, roleUnderway, roleDone) && !c.has(roleGoods) }

func (c clause) mentions(name string) bool {
	const shortestNameWord = 3
	words := language.NameWords(name)
	return slices.ContainsFunc(c.tokens, func(token language.Token) bool {
		return len(token.Text) >= shortestNameWord && slices.Contains(words, token.Text)
	})
}

// inSentence reports whether a clause or another of its sentence has one of the roles.
func (s *Speech) inSentence(c clause, kinds ...role) bool {
	return s.find(func(other clause) bool { return other.sentence == c.sentence && other.has(kinds...) }).Found()
}

// find returns the sentence of the first clause that passes a test.
func (s *Speech) find(test func(clause) bool) Phrase {
	if i := slices.IndexFunc(s.clauses, test); i >= 0 {
		return s.clauses[i].sentence
	}
	return Phrase{}
}

func (s *Speech) has(kinds ...role) Phrase {
	return s.find(func(c clause) bool { return c.has(kinds...) })
}
