package language

import (
	"fmt"
	"slices"
	"strings"
)

// Phrases finds listed phrases among tokens, in time that does not grow with the size of the list. Each phrase carries
// a value. The zero Phrases is empty and ready to use.
//
// A pattern is words in any letter case, with or without accents. "(a|b)" is a choice, which may be empty or part of
// a word. A word that ends in * stands for any word that starts so, and ~ stands for any one word.
type Phrases[T comparable] struct {
	root phraseNode[T]
}

type phraseNode[T comparable] struct {
	words, stems branches[T]
	// stemLengths has bit n set when some stem is n bytes long, which spares most look-ups.
	stemLengths uint64
	values      []T
}

// branches maps a word to what may follow it. Most nodes have one or two, and a map for each would take most of the
// time that loading a pack does.
type branches[T comparable] struct {
	few  []branch[T]
	many map[string]*phraseNode[T]
}

type branch[T comparable] struct {
	word string
	node *phraseNode[T]
}

const fewBranches = 16

func (b *branches[T]) find(word string) *phraseNode[T] {
	for _, known := range b.few {
		if known.word == word {
			return known.node
		}
	}
	return b.many[word]
}

func (b *branches[T]) grow(word string) *phraseNode[T] {
	node := b.find(word)
	if node != nil {
		return node
	}
	node = &phraseNode[T]{}
	if b.many == nil && len(b.few) < fewBranches {
		b.few = append(b.few, branch[T]{word, node})
		return node
	}
	if b.many == nil {
		b.many = map[string]*phraseNode[T]{}
		for _, known := range b.few {
			b.many[known.word] = known.node
		}
		b.few = nil
	}
	b.many[word] = node
	return node
}

// Match is a phrase found at tokens Start to End, End excluded.
type Match[T comparable] struct {
	Value      T
	Start, End int
}

// maxStemBytes is the longest stem that stemLengths can record.
const maxStemBytes = 63

// Add lists a pattern.
func (p *Phrases[T]) Add(pattern string, value T) error {
	if !strings.ContainsAny(pattern, "(|)") {
		p.add(Fold(pattern), value)
		return nil
	}
	phrases, err := expand(Fold(pattern))
	for _, phrase := range phrases {
		p.add(phrase, value)
	}
	return err
}

// add lists a folded phrase.
func (p *Phrases[T]) add(phrase string, value T) {
	node := &p.root
	for word := range strings.FieldsFuncSeq(phrase, func(r rune) bool { return !isWordRune(r) && r != '*' && r != '~' }) {
		if word == "~" {
			word = "*"
		}
		if stem, open := strings.CutSuffix(word, "*"); open {
			stem = stem[:min(len(stem), maxStemBytes)]
			node.stemLengths |= 1 << len(stem)
			node = node.stems.grow(stem)
		} else {
			node = node.words.grow(word)
		}
	}
	if node != &p.root && !slices.Contains(node.values, value) {
		node.values = append(node.values, value)
	}
}

// Find returns every match, overlapping ones too, in order of their start.
func (p *Phrases[T]) Find(tokens []Token) []Match[T] {
	var matches []Match[T]
	for start := range tokens {
		matches = p.root.walk(tokens, start, start, matches)
	}
	return matches
}

func (n *phraseNode[T]) walk(tokens []Token, start, at int, matches []Match[T]) []Match[T] {
	for _, value := range n.values {
		matches = append(matches, Match[T]{value, start, at})
	}
	if at == len(tokens) {
		return matches
	}
	word := tokens[at].Text
	if next := n.words.find(word); next != nil {
		matches = next.walk(tokens, start, at+1, matches)
	}
	for length := 0; length <= len(word) && n.stemLengths>>length != 0; length++ {
		if n.stemLengths>>length&1 == 0 {
			continue
		}
		if next := n.stems.find(word[:length]); next != nil {
			matches = next.walk(tokens, start, at+1, matches)
		}
	}
	return matches
}

// maxExpansions stops a pattern of many choices from filling the memory.
const maxExpansions = 5000

// expand writes out every choice in a pattern.
func expand(pattern string) ([]string, error) {
	phrases := []string{""}
	for rest := pattern; rest != ""; {
		literal, after, opened := strings.Cut(rest, "(")
		group, after, closed := strings.Cut(after, ")")
		if opened != closed || strings.ContainsAny(literal, "|)") || strings.Contains(group, "(") {
			return nil, fmt.Errorf("in %q, write each choice as (one|other), with none inside another", pattern)
		}
		choices := strings.Split(group, "|")
		if len(phrases)*len(choices) > maxExpansions {
			return nil, fmt.Errorf("%q stands for over %d phrases: split it", pattern, maxExpansions)
		}
		longer := make([]string, 0, len(phrases)*len(choices))
		for _, phrase := range phrases {
			for _, choice := range choices {
				longer = append(longer, phrase+literal+choice)
			}
		}
		phrases, rest = longer, after
	}
	return phrases, nil
}
