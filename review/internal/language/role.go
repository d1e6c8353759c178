package language

import (
	"slices"
	"strings"
)

// role is a set of the parts that a word can play. Each section of a pack has roles of its own, so two sections may
// use the same bit. docs/settings.md explains each role to the authors of packs.
type role uint64

func (r role) is(any role) bool { return r&any != 0 }

// Roles of the grammar section.
const (
	roleSelf role = 1 << iota
	roleWe
	roleManaged
	roleOther
	rolePassive
	roleStative
	rolePending
	roleCondition
	roleNegation
	roleHearsay
	roleEarlier
	roleHabit
	roleRegret
	roleNow
	roleAnother
	roleAsks
	roleAsksWhen
	roleTag
	roleJoin
	roleFiller
	roleDeterminer
	roleYours
	roleOurs
	rolePronoun
	rolePreposition
	roleWeekday
	roleWhen
	roleRelative
	roleTaken
	roleNeutral

	roleFrame = roleSelf | roleWe | roleManaged | roleOther | rolePassive | roleStative
)

var grammarRoles = map[string]role{
	"self": roleSelf, "we": roleWe, "managed": roleManaged, "other": roleOther, "passive": rolePassive,
	"stative": roleStative, "pending": rolePending, "condition": roleCondition, "negation": roleNegation,
	"hearsay": roleHearsay, "earlier": roleEarlier, "habit": roleHabit, "regret": roleRegret, "now": roleNow | roleFiller,
	"another": roleAnother, "asks": roleAsks, "asks_when": roleAsksWhen, "tag": roleTag, "join": roleJoin,
	"filler": roleFiller, "determiner": roleDeterminer, "yours": roleYours, "ours": roleOurs, "pronoun": rolePronoun,
	"preposition": rolePreposition, "weekday": roleWeekday | roleWhen, "when": roleWhen, "relative": roleRelative,
	"taken": roleTaken, "neutral": roleNeutral,
}

// Roles of the dialogue section.
const (
	roleFarewell role = 1 << iota
	roleParting
	roleSignOff
	roleDone
	roleDecline
	roleNo
	roleYes
	roleThanks
	roleCourtesy
	roleBackchannel
	roleGreeting
	roleResume
	roleOffer
	roleWrapUp
	roleIdle
	roleRepeat
	roleConfirms
	roleWants
	roleBusiness
)

var dialogueRoles = map[string]role{
	"farewell": roleFarewell, "parting": roleParting, "sign_off": roleSignOff, "done": roleDone, "decline": roleDecline,
	"no": roleNo, "yes": roleYes, "thanks": roleThanks, "courtesy": roleCourtesy, "backchannel": roleBackchannel,
	"greeting": roleGreeting, "resume": roleResume, "offer": roleOffer, "wrap_up": roleWrapUp | roleOffer, "idle": roleIdle,
	"repeat":   roleRepeat,
	"confirms": roleConfirms, "wants": roleWants, "neutral": roleBusiness,
}

// Roles of the tools section.
const (
	roleLookup role = 1 << iota
	roleLookupNoun
	roleProspect
	roleControl
	roleHandoff
	roleManage
	roleAnd
)

var toolRoles = map[string]role{
	"lookup": roleLookup, "lookup_noun": roleLookupNoun, "prospect": roleProspect, "control": roleControl,
	"handoff": roleHandoff, "manage": roleManage, "and": roleAnd,
}

// Roles of the results section.
const (
	roleError role = 1 << iota
	roleRefusal
	roleUnfinished
	roleUnchanged
	roleSuccess
	roleAchieved
	roleStatusKey
	roleMessageKey
	roleHarmless
)

var resultRoles = map[string]role{
	"error": roleError, "refusal": roleRefusal, "unfinished": roleUnfinished, "unchanged": roleUnchanged, "success": roleSuccess, "achieved": roleAchieved,

	"status_key": roleStatusKey, "message_key": roleMessageKey, "neutral": roleHarmless,
}

// Roles of the markup section.
const (
	roleCode role = 1 << iota
	roleJargon
	roleUnderscore
	roleEquals
	roleSymbol
	roleArticle
	roleAddress
	roleOrdinary
)

var markupRoles = map[string]role{
	"code": roleCode, "jargon": roleJargon, "underscore": roleUnderscore, "equals": roleEquals, "symbol": roleSymbol,
	"article": roleArticle, "address": roleAddress, "neutral": roleOrdinary,
}

// longest keeps, from left to right, the longest match at each place and those of the same length. A long phrase thus
// hides the words inside it, which is how a pack makes an exception: "no problem" is no negation.
func longest[T comparable](matches []Match[T]) []Match[T] {
	kept, covered := matches[:0], 0
	for i := 0; i < len(matches); {
		start, end, next := matches[i].Start, 0, i
		for ; next < len(matches) && matches[next].Start == start; next++ {
			end = max(end, matches[next].End)
		}
		for ; i < next; i++ {
			if start >= covered && matches[i].End == end {
				kept = append(kept, matches[i])
			}
		}
		if start >= covered {
			covered = end
		}
	}
	return kept
}

// label gives each token its roles.
func label(phrases *Phrases[role], tokens []Token) []role {
	return rolesOf(phrases.Find(tokens), len(tokens))
}

// labelProse is label for running text, where no phrase reaches across a comma: "here it is, it's booked".
func labelProse(phrases *Phrases[role], text string, tokens []Token) []role {
	return rolesOf(slices.DeleteFunc(phrases.Find(tokens), func(m Match[role]) bool {
		return strings.ContainsAny(text[tokens[m.Start].To:tokens[m.End-1].To], ",;!?।")
	}), len(tokens))
}

func rolesOf(matches []Match[role], tokens int) []role {
	roles := make([]role, tokens)
	for _, match := range longest(matches) {
		for i := match.Start; i < match.End; i++ {
			roles[i] |= match.Value
		}
	}
	return roles
}

// union gathers the roles of a run of tokens.
func union(roles []role) role {
	var all role
	for _, r := range roles {
		all |= r
	}
	return all
}
