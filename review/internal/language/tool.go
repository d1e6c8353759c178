package language

import (
	"slices"
	"strings"
)

// Effect is what calling a tool does, as far as its name tells.
type Effect int

// The effects of a tool.
const (
	EffectUnknown Effect = iota // The name tells nothing: "webhook_2".
	EffectLookup                // It reads and changes nothing.
	EffectWrite                 // It changes something outside the call.
	EffectControl               // It steers the call itself: hanging up, keypad tones, logging.
	EffectHandoff               // It passes the caller on.
)

// Purpose is what a tool's name says that it does.
type Purpose struct {
	Effect Effect
	Meaning
	// prospect is set for a look-up of what could be done, such as free slots, and not of what has been.
	prospect bool
	// manages is set when the verb covers any action on its things: "manage_booking".
	manages bool
}

// IsLookup reports whether a tool's name says that it only reads.
func (p *Packs) IsLookup(name string) bool { return p.Purpose(name, english).Effect == EffectLookup }

// Purpose reads a tool's name in any naming style. The name may be in English, in the call's language or, failing
// those, in that of any pack.
func (p *Packs) Purpose(name, code string) Purpose {
	tokens := nameTokens(name)
	packs := []*Pack{p.For(english)}
	if own := p.For(code); own != nil {
		packs = own.withEnglish()
	}
	purpose := readName(tokens, packs)
	for _, other := range p.codes {
		if purpose.Effect != EffectUnknown {
			break
		}
		if other == english || !p.mayKnow(other, tokens) {
			continue
		}
		if guess := readName(tokens, p.For(other).withEnglish()); guess.Effect != EffectUnknown {
			purpose = guess
		}
	}
	return purpose
}

func nameTokens(name string) []Token {
	words := NameWords(name)
	tokens := make([]Token, len(words))
	for i, word := range words {
		tokens[i].Text = strings.TrimRight(word, "0123456789")
	}
	return tokens
}

// toolName is a name with its words labelled by several packs at once.
type toolName struct {
	roles   []role
	actions [][]string
	isThing []bool
	things  Meaning
}

func labelName(tokens []Token, packs []*Pack) toolName {
	n := toolName{roles: make([]role, len(tokens)), actions: make([][]string, len(tokens)), isThing: make([]bool, len(tokens))}
	for _, pack := range packs {
		for i, r := range label(&pack.tools, tokens) {
			n.roles[i] |= r
		}
		for _, match := range longest(pack.things.Find(tokens)) {
			n.things.addThing(match.Value)
			n.isThing[match.Start] = n.isThing[match.Start] || match.Value != thingNone
		}
		for _, match := range longest(pack.verbs.Find(tokens)) {
			if v := match.Value; v.form == formPlain && v.action != actionNone {
				n.actions[match.Start] = append(n.actions[match.Start], v.action)
				if match.End > match.Start+1 { // "check_in" is no check.
					n.roles[match.Start] &^= roleLookup
				}
			}
		}
	}
	return n
}

func readName(tokens []Token, packs []*Pack) Purpose {
	n := labelName(tokens, packs)
	all := union(n.roles)
	purpose := Purpose{Meaning: Meaning{Things: n.things.Things}, prospect: all.is(roleProspect), manages: all.is(roleManage)}
	verbs := n.verbs()
	switch {
	case all.is(roleControl):
		purpose.Effect = EffectControl
	case all.is(roleHandoff) && !shares(purpose.Things, []string{thingMoney, thingPayment, thingAccount, "ticket"}):
		purpose.Effect, purpose.Actions = EffectHandoff, []string{actionNotify}
	case n.onlyReads(verbs):
		purpose.Effect = EffectLookup
	case len(verbs) > 0 || purpose.manages:
		purpose.Effect = EffectWrite
		for _, at := range verbs {
			purpose.addActions(n.actions[at]...)
		}
		if purpose.Vague() || shares(purpose.Actions, creating) {
			purpose.addActions(actionsOn(purpose.Things)...)
		}
		if shares(purpose.Things, []string{thingMessage, "sms"}) && !shares(purpose.Actions, undoing) { // messages.create, take_message
			purpose.addActions(actionSend)
		}
	}
	return purpose
}

// creating lists the actions that take a further meaning from their object: create_refund refunds.
var creating = []string{actionRecord, "add", actionSend, actionBook, "order"}

// undoing lists the actions that take something back.
var undoing = []string{"cancel", "remove", "deactivate", actionRefund}

// verbs returns where the name's verbs are. A word that can also be a noun, as "order" can, is a verb only when it
// comes first or follows "and", or when there is no other.
func (n toolName) verbs() []int {
	var sure, doubtful []int
	for i, actions := range n.actions {
		switch {
		case actions == nil:
		case !n.isThing[i] || i > 0 && n.roles[i-1].is(roleAnd):
			sure = append(sure, i)
		default:
			doubtful = append(doubtful, i)
		}
	}
	if sure == nil && doubtful != nil {
		return doubtful[:1]
	}
	return sure
}

// onlyReads weighs the words of reading against the verbs: get_cancel_policy and order_status read, while
// update_status and find_and_book write.
func (n toolName) onlyReads(verbs []int) bool {
	reads := slices.IndexFunc(n.roles, func(r role) bool { return r.is(roleLookup) })
	last := len(n.roles) - 1
	if len(verbs) == 0 {
		return union(n.roles).is(roleLookup|roleLookupNoun|roleProspect) && !union(n.roles).is(roleManage)
	}
	first := verbs[0]
	switch {
	case reads >= 0 && reads <= first:
		return !slices.ContainsFunc(verbs, func(at int) bool { return at > 0 && n.roles[at-1].is(roleAnd) })
	case n.isThing[first] && !shares(n.actions[first], []string{actionUpdate, actionRecord, actionSend}):
		return n.roles[last].is(roleLookup|roleLookupNoun) || first < last && n.roles[first+1].is(roleLookup|roleLookupNoun|roleProspect)
	}
	return n.roles[last].is(roleLookup) && n.roles[last].is(roleLookupNoun)
}
