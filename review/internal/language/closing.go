package language

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// How much may follow a farewell: a name or place in the same breath, and one more short sentence.
const (
	farewellRunOn = 4
	farewellTail  = 14
)

// IsFarewell reports whether a turn ends by taking leave, even as speech recognition mangles it.
func (p *Pack) IsFarewell(text string) bool { return p.utterance(text).isFarewell() }

func (u utterance) isFarewell() bool {
	if at := u.last(roleFarewell); at >= 0 {
		return !u.goesOn(at) && !u.stepsAway(at) && !u.embeds(at) && !u.opensSentence(at) && u.runsOn(at) <= farewellRunOn && u.business(at+1) <= farewellTail
	}
	if at := u.last(roleSignOff); at >= 0 && !u.has(roleGreeting|roleResume) && !u.goesOn(at) {
		return u.business(at+1) <= farewellRunOn
	}
	if at := u.last(roleParting); at >= 0 && u.business(at) <= 1 && u.runsOn(at) == 0 && !strings.Contains(u.text, "?") {
		first := u.phraseStart(at, roleParting)
		toSomeone := u.business(0) == u.business(at) && u.endsInName() && !u.has(roleGreeting)
		return u.business(0) == 0 || toSomeone || first > 0 && (u.breaksBefore(first) || u.roles[first-1].is(roleThanks|roleCourtesy))
	}
	return u.soundsLike(roleFarewell)
}

func (u utterance) endsInName() bool {
	initial, _ := utf8.DecodeRuneInString(u.text[u.tokens[len(u.tokens)-1].From:])
	return unicode.IsUpper(initial)
}

// stepsAway reports whether words of leaving, which end at an index, only excuse a pause: "hang on, I must dash for
// my card".
func (u utterance) stepsAway(at int) bool {
	return union(u.roles[:at]).is(roleResume|roleIdle) && u.runsOn(at) > 0 && u.asksFor(at+1)
}

// embeds reports whether the farewell that ends at an index is part of a longer sentence: "a goodbye dinner", "the
// doctor can see you later", "do you have a free day?".
func (u utterance) embeds(at int) bool {
	first := u.phraseStart(at, roleFarewell)
	if first == 0 || u.breaksBefore(first) {
		return false
	}
	if u.roles[first-1].is(roleSmallTalk) {
		// Hindi puts its negation just before the verb: "cash nahi rakhta hoon".
		return u.pack.auxiliaries == auxiliariesAfter && u.roles[first-1].is(roleNo) && first > 1 && !u.roles[first-2].is(roleSmallTalk)
	}
	rest := strings.TrimLeftFunc(u.text[u.tokens[at].To:], func(r rune) bool { return r == ' ' || isWordRune(r) })
	before := u.grammarAt(first - 1)
	return u.runsOn(at) >= 2 || strings.HasPrefix(rest, "?") || u.runsOn(at) > 0 && before.is(roleDeterminer|roleYours|roleOurs|rolePreposition)
}

// opensSentence reports whether the words that run on from a farewell deny or ask something, as a name would not:
// "viel Erfolg hatte ich nicht".
func (u utterance) opensSentence(at int) bool {
	return union(label(&u.pack.grammar, u.tokens[at+1:at+1+u.runsOn(at)])).is(roleNegation | roleOther | roleAsksWhen)
}

// grammarAt returns the grammatical roles that the word at an index has on its own.
func (u utterance) grammarAt(i int) role { return label(&u.pack.grammar, u.tokens[i:i+1])[0] }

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
	if at := u.last(roleDone); at >= 0 {
		offered := p.OffersMore(prompt)
		// After a question on some detail, "that's it" closes only that question.
		answers := u.roles[0].is(roleYes|roleNo) && p.IsQuestion(prompt) || u.business(0) > 0 && !u.has(roleNo)
		confirms := answers && u.has(roleConfirms) && !offered && !u.has(roleThanks)
		return !confirms && !u.goesOn(at) && u.closesAt(at, offered) && !u.asksFor(at+1)
	}
	if u.soundsLike(roleDone) {
		return true
	}
	return u.has(roleDecline|roleNo|roleYes|roleThanks) && !u.has(roleResume) && !strings.Contains(text, "?") && u.declines(p.utterance(prompt))
}

// declines reports whether a plain yes, no or thanks, given what it answers, leaves nothing more to do.
func (u utterance) declines(prompt utterance) bool {
	const remark = 8
	switch {
	case prompt.has(roleWrapUp):
		return u.has(roleYes|roleDecline) && u.business(0) == 0
	case prompt.has(roleOffer):
		opening := slices.IndexFunc(u.roles, func(r role) bool { return r.is(roleDecline|roleNo) || !r.is(roleSmallTalk) })
		if opening < 0 {
			return u.has(roleThanks) && !u.has(roleYes)
		}
		return u.roles[opening].is(roleDecline|roleNo) && !u.negates(opening) && !u.has(roleBusiness) && u.business(0) <= remark && !u.asksFor(0)
	case prompt.pack.IsQuestion(prompt.text):
		return false
	}
	return u.business(0) == 0 && (u.has(roleNo) && u.has(roleThanks|roleDecline) || u.has(roleDecline) && u.has(roleThanks))
}

// negates reports whether the "no" or "nothing" at an index belongs to the words after it, and answers nothing: "no
// funciona", "nothing works".
func (u utterance) negates(at int) bool {
	next := at + 1
	if u.business(next) == 0 || u.breaksBefore(next) || u.has(roleThanks) || u.roles[next].is(roleSmallTalk&^roleBackchannel) {
		return false
	}
	alwaysAnswers := u.pack.Code == english && u.roles[at].is(roleNo)
	return !alwaysAnswers && !union(u.roles[next:]).is(roleDecline) && u.grammarAt(at).is(roleNegation)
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
