package language

import (
	"slices"
	"strings"
)

// utterance is a turn with each word's part in the flow of a conversation.
type utterance struct {
	pack   *Pack
	text   string
	tokens []Token
	roles  []role
}

// roleSmallTalk is what may surround a closing without making it something else.
const roleSmallTalk = roleFarewell | roleParting | roleSignOff | roleDone | roleDecline | roleNo | roleYes | roleThanks |
	roleCourtesy | roleBackchannel

func (p *Pack) utterance(text string) utterance {
	u := utterance{text: text, tokens: Tokens(text)}
	u.pack = p.speaking(u.tokens)
	u.roles = labelProse(&u.pack.dialogue, text, u.tokens)
	for _, other := range p.withEnglish() {
		if other == u.pack {
			continue
		}
		for i, r := range labelProse(&other.dialogue, text, u.tokens) {
			if !u.roles[i].is(roleBusiness) {
				u.roles[i] |= r
			}
		}
	}
	return u
}

func (u utterance) has(r role) bool { return union(u.roles).is(r) }

// last returns the index of the last word with a role, or -1.
func (u utterance) last(r role) int {
	for i, own := range slices.Backward(u.roles) {
		if own.is(r) {
			return i
		}
	}
	return -1
}

// business counts the words from an index on that are more than small talk.
func (u utterance) business(from int) int {
	return countFunc(u.roles[from:], func(r role) bool { return !r.is(roleSmallTalk) })
}

// goesOn reports whether the speaker takes up the conversation again after the word at an index.
func (u utterance) goesOn(index int) bool {
	if union(u.roles[index+1:]).is(roleResume | roleOffer | roleRepeat) {
		return true
	}
	rest := u.text[u.tokens[index].To:]
	return u.business(index+1) > 0 && u.pack.IsQuestion(rest)
}

// runsOn counts the words of business that follow an index before any punctuation or small talk.
func (u utterance) runsOn(index int) int {
	n := 0
	for i := index + 1; i < len(u.tokens) && !u.roles[i].is(roleSmallTalk); i++ {
		if u.breaksBefore(i) {
			break
		}
		n++
	}
	return n
}

// IsSmallTalk reports whether a turn carries no business: only thanks, assent, or asking if anyone is there.
func (p *Pack) IsSmallTalk(text string) bool {
	u := p.utterance(text)
	business := countFunc(u.roles, func(r role) bool { return !r.is(roleSmallTalk | roleIdle | roleGreeting) })
	return business == 0 || u.has(roleIdle) && business <= 6
}

// IsIdlePrompt reports whether a turn asks if the other side is still there, or asks them to keep waiting.
func (p *Pack) IsIdlePrompt(text string) bool { return p.utterance(text).has(roleIdle) }

// maxBackchannelWords allows "mm-hm, yeah, okay".
const maxBackchannelWords = 5

// IsBackchannel reports whether a turn only shows that its speaker is listening: "mm-hm", "right, okay".
func (p *Pack) IsBackchannel(text string) bool {
	u := p.utterance(text)
	return len(u.tokens) > 0 && len(u.tokens) <= maxBackchannelWords &&
		!slices.ContainsFunc(u.roles, func(r role) bool { return !r.is(roleBackchannel | roleYes) })
}

// AsksToRepeat reports whether a turn asks to hear something again.
func (p *Pack) AsksToRepeat(text string) bool {
	u := p.utterance(text)
	return u.has(roleRepeat) || len(u.tokens) <= 2 && strings.Contains(text, "?")
}

// IsQuestion reports whether a turn asks something, with or without a question mark.
func (p *Pack) IsQuestion(text string) bool {
	if strings.ContainsAny(text, "?¿") {
		return true
	}
	for _, sentence := range Sentences(text) {
		if strings.HasSuffix(text[:sentence.To], "!") {
			continue
		}
		parsed := p.speaking(sentence.Tokens).parse(text, sentence)
		if slices.ContainsFunc(parsed.clauses, func(c clause) bool { return c.opensQuestion }) {
			return true
		}
	}
	return false
}

// AsksForFacts reports whether a turn asks when or where something is, so that the reply reports and does not act.
func (p *Pack) AsksForFacts(text string) bool { return p.grammarOf(text).is(roleAsksWhen) }

// AsksForAction reports whether a question asks for something to be done, or whether it has been, and not for facts.
func (p *Pack) AsksForAction(text string) bool {
	said := p.grammarOf(text)
	return !said.is(roleAsksWhen) && (said.is(rolePending) || !p.Requested(text).Vague())
}

// AsksForAnother reports whether a turn asks for an action to be done again. For a message, saying that it has not
// come is enough.
func (p *Pack) AsksForAnother(text string, action Meaning) bool {
	said := p.grammarOf(text)
	notReceived := slices.Contains(action.Actions, actionSend) && said.is(roleNegation)
	if !notReceived && !said.is(roleAnother) || p.IsSmallTalk(text) || p.IsDone(text) {
		return false
	}
	asked := p.Requested(text)
	return notReceived || asked.Resembles(action) && (!asked.Vague() || !p.AsksToRepeat(text))
}

// OffersMore reports whether a turn asks if the caller needs anything else.
func (p *Pack) OffersMore(text string) bool { return p.utterance(text).has(roleOffer) }

func (p *Pack) grammarOf(text string) role {
	tokens := Tokens(text)
	return union(labelProse(&p.speaking(tokens).grammar, text, tokens))
}
