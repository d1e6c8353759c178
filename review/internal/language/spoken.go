package language

import (
	"slices"
	"strings"
)

// cue is a word of a reply that hints at syntax read aloud.
type cue struct {
	start, end int
	// word tells cues apart, for one word said twice is less of a sign than two different ones.
	word   string
	weight int
}

// Each word of syntax has an everyday sense, so it takes several together. The weights are set so that two telling
// words ("arguments", "equals") suffice, and so do four plain ones ("name", "colon", "quote", "comma").
const (
	plainCue   = 1
	tellingCue = 2
	enoughCues = 4
	maxCueGap  = 6
)

// findSpoken finds syntax as it sounds once speech synthesis has read it and speech recognition has written it down.
func (p *Packs) findSpoken(text string, toolNames []string) []Markup {
	tokens := Tokens(text)
	cues := p.cues(text, tokens)
	if len(cues) == 0 {
		return nil
	}
	cues = append(cues, toolNameCues(tokens, toolNames)...)
	slices.SortStableFunc(cues, func(a, b cue) int { return a.start - b.start })

	var found []Markup
	for first := 0; first < len(cues); {
		weight, end, next := 0, cues[first].end, first
		seen := map[string]int{}
		for ; next < len(cues) && cues[next].start-end <= maxCueGap; next++ {
			c := cues[next]
			if seen[c.word]++; seen[c.word] == 1 {
				weight += c.weight
			} else if seen[c.word] == 2 && c.weight >= tellingCue {
				weight += plainCue
			}
			end = max(end, c.end)
		}
		if weight >= enoughCues {
			found = append(found, Markup{From: tokens[cues[first].start].From, To: tokens[end-1].To, Kind: "syntax read aloud", Spoken: true})
		}
		first = next
	}
	return found
}

func (p *Packs) cues(text string, tokens []Token) []cue {
	words := &must(p.shared()).markup
	matches := longest(words.Find(tokens))
	if len(matches) == 0 {
		return nil
	}
	roles := label(words, tokens)
	var cues []cue
	for _, m := range matches {
		c := cue{start: m.Start, end: m.End, word: tokens[m.End-1].Text}
		mentioned := m.Start > 0 && roles[m.Start-1].is(roleArticle) && text[tokens[m.Start-1].To:tokens[m.Start].From] == " " // "an underscore", "the parameters"
		spelling := union(roles[max(0, m.Start-4):min(len(roles), m.End+8)]).is(roleAddress)
		switch {
		case m.Value.is(roleCode):
			c.weight = enoughCues
		case mentioned, spelling && !m.Value.is(roleJargon):
		case m.Value.is(roleUnderscore) && m.Start > 0 && m.End < len(tokens):
			c.start, c.end, c.weight = m.Start-1, m.End+1, tellingCue
			if p.isToolLike(tokens[m.Start-1].Text + "_" + tokens[m.End].Text) {
				c.weight = enoughCues
			}
		case m.Value.is(roleJargon | roleEquals):
			c.weight = tellingCue
			cues = append(cues, p.spokenNames(text, tokens, m)...)
		case m.Value.is(roleSymbol):
			c.weight = plainCue
		}
		if c.weight > 0 {
			cues = append(cues, c)
		}
	}
	for i := 1; i < len(tokens) && len(cues) > 0; i++ {
		if text[tokens[i-1].To:tokens[i].From] == "_" && !strings.Contains(text, "@") {
			cues = append(cues, cue{i - 1, i + 1, "_", plainCue})
		}
	}
	return cues
}

// spokenNames finds a verb and a thing, as a tool's name has, hard by a word of jargon: "function call cancel order".
func (p *Packs) spokenNames(text string, tokens []Token, jargon Match[role]) []cue {
	var cues []cue
	for at, weight := range map[int]int{jargon.Start - 2: plainCue, jargon.End: tellingCue} {
		if at < 0 || at+2 > len(tokens) || !jargon.Value.is(roleJargon) || text[tokens[at].To:tokens[at+1].From] != " " {
			continue
		}
		n := labelName(tokens[at:at+2], []*Pack{p.For(english)})
		if n.roles[1].is(roleControl) || (n.actions[0] != nil || n.roles[0].is(roleLookup)) && (n.isThing[1] || n.roles[1].is(roleLookupNoun|roleProspect)) {
			cues = append(cues, cue{at, at + 2, "tool name", weight})
		}
	}
	slices.SortFunc(cues, func(a, b cue) int { return b.weight - a.weight })
	return cues[:min(1, len(cues))]
}

// toolNameCues finds the call's tool names said as plain words. Alone they prove nothing: "let me check availability".
func toolNameCues(tokens []Token, toolNames []string) []cue {
	var names Phrases[string]
	for _, name := range toolNames {
		if words := NameWords(name); len(words) > 1 {
			names.add(strings.Join(words, " "), name)
		}
	}
	var cues []cue
	for _, m := range names.Find(tokens) {
		cues = append(cues, cue{m.Start, m.End, "tool name", tellingCue})
	}
	return cues
}
