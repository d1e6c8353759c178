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

// How much may follow a farewell: a name or place in the same breath, and one more short sentence.
const (
	farewellRunOn = 4
	farewellTail  = 14
)

// IsFarewell reports whether a turn ends by taking leave, even as speech recognition mangles it.
func (p *Pack) IsFarewell(text string) bool { return p.utterance(text).isFarewell() }

func (u utterance) isFarewell() bool {
	if at := u.last(roleFarewell); at >= 0 {
		return !u.goesOn(at) && !u.embeds(at) && u.runsOn(at) <= farewellRunOn && u.business(at+1) <= farewellTail
	}
	if at := u.last(roleSignOff); at >= 0 && !u.has(roleGreeting|roleResume) && !u.goesOn(at) {
		return u.business(at+1) <= farewellRunOn
	}
	if at := u.last(roleParting); at >= 0 && u.business(at) <= 1 && u.runsOn(at) == 0 && !strings.Contains(u.text, "?") {
		first := u.phraseStart(at, roleParting)
		return u.business(0) == 0 || first > 0 && (u.breaksBefore(first) || u.roles[first-1].is(roleThanks|roleCourtesy))
	}
	return u.soundsLike(roleFarewell)
}

// embeds reports whether the farewell that ends at an index is part of a longer sentence: "a goodbye dinner", "the
// doctor can see you later", "do you have a free day?".
func (u utterance) embeds(at int) bool {
	first := u.phraseStart(at, roleFarewell)
	if first == 0 || u.roles[first-1].is(roleSmallTalk) || u.breaksBefore(first) {
		return false
	}
	rest := strings.TrimLeftFunc(u.text[u.tokens[at].To:], func(r rune) bool { return r == ' ' || isWordRune(r) })
	before := label(&u.pack.grammar, u.tokens[first-1:first])[0]
	return u.runsOn(at) >= 2 || strings.HasPrefix(rest, "?") || u.runsOn(at) > 0 && before.is(roleDeterminer|roleYours|roleOurs|rolePreposition)
}

func (u utterance) phraseStart(at int, r role) int {
	for at > 0 && u.roles[at-1].is(r) {
		at--
	}
	return at
}

func (u utterance) breaksBefore(i int) bool {
	return strings.ContainsAny(u.text[u.tokens[i-1].To:u.tokens[i].From], ",.;:!?।—–")
}

// MayGreet reports whether a turn's farewell could open a call as well: "Thanks for calling", "Namaste".
func (p *Pack) MayGreet(text string) bool {
	u := p.utterance(text)
	return !u.has(roleFarewell) && (u.has(roleSignOff) || u.has(roleGreeting) && !u.has(roleThanks))
}

// IsDone reports whether a caller's turn says that they need nothing more.
func (p *Pack) IsDone(text string) bool { return p.IsDoneAfter("", text) }

// IsDoneAfter is IsDone for the reply to an agent's turn. "No" ends the business after "Anything else?", and "No,
// thanks" does not after "Would you like insurance?".
func (p *Pack) IsDoneAfter(prompt, text string) bool {
	u := p.utterance(text)
	if !u.has(roleDone | roleDecline | roleNo) {
		return u.soundsLike(roleDone) || u.has(roleYes) && u.business(0) == 0 && p.utterance(prompt).has(roleWrapUp)
	}
	offered := p.OffersMore(prompt)
	if at := u.last(roleDone); at >= 0 {
		confirms := u.roles[0].is(roleYes) && u.has(roleConfirms) && !offered && !u.has(roleThanks) && p.IsQuestion(prompt)
		return !confirms && !u.goesOn(at) && u.closesAt(at, offered) && !u.asksFor(at+1)
	}
	switch {
	case u.has(roleResume) || strings.Contains(text, "?") || !u.has(roleDecline) && p.utterance(prompt).has(roleWrapUp):
		return false
	case offered:
		const remark = 8
		opening := slices.IndexFunc(u.roles, func(r role) bool { return r.is(roleDecline|roleNo) || !r.is(roleSmallTalk) })
		return u.roles[opening].is(roleDecline|roleNo) && !u.has(roleBusiness) && u.business(0) <= remark && !u.asksFor(0)
	case p.IsQuestion(prompt):
		return false
	}
	return u.soundsLike(roleDone) || u.business(0) == 0 && (u.has(roleNo) && u.has(roleThanks|roleDecline) || u.has(roleDecline) && u.has(roleThanks))
}

// closesAt tells "that's all I wanted" from "that's all the money I have" by the word that runs on from the phrase.
func (u utterance) closesAt(at int, offered bool) bool {
	const shortRunOn, remark = 5, 8
	if n := u.runsOn(at); n == 0 || n > shortRunOn {
		return n == 0 && u.business(at+1) <= remark
	}
	next := label(&u.pack.grammar, u.tokens[at+1:])[0]
	signalled := offered || u.has(roleThanks) || u.roles[0].is(roleNo)
	return next.is(roleSelf|roleWe) && u.runsOn(at) >= 3 && !u.asksFor(at+1) || signalled && !next.is(roleDeterminer) || next.is(rolePreposition) && u.runsOn(at) <= 2
}

// asksFor reports whether the words of business from an index on name something to be done or dealt with.
func (u utterance) asksFor(from int) bool {
	var rest []Token
	for i := from; i < len(u.tokens); i++ {
		if !u.roles[i].is(roleSmallTalk) {
			rest = append(rest, u.tokens[i])
		}
	}
	names := func(m Match[string]) bool { return m.Value != thingNone && m.Value != thingTalk }
	return union(u.roles[from:]).is(roleWants) || slices.ContainsFunc(u.pack.things.Find(rest), names)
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

// IsNegated reports whether text holds a negation.
func (p *Pack) IsNegated(text string) bool { return p.grammarOf(text).is(roleNegation) }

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
	if p.IsSmallTalk(text) || p.IsDone(text) {
		return false
	}
	if slices.Contains(action.Actions, actionSend) && said.is(roleNegation) {
		return true
	}
	return said.is(roleAnother) && p.Requested(text).Resembles(action) && (!p.AsksToRepeat(text) || !p.Requested(text).Vague())
}

// OffersMore reports whether a turn asks if the caller needs anything else.
func (p *Pack) OffersMore(text string) bool { return p.utterance(text).has(roleOffer) }

func (p *Pack) grammarOf(text string) role {
	tokens := Tokens(text)
	return union(labelProse(&p.speaking(tokens).grammar, text, tokens))
}
