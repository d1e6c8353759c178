package handoff

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"

	"go.yaml.in/yaml/v3"

	"fourtrack/assets"
	"fourtrack/review/internal/language"
)

// role is what a phrase does. Its value is the key in assets/handoffwords and under "words" in a rule file.
type role string

const (
	roleTransfer    role = "transfer"
	roleUnderway    role = "underway"
	roleDone        role = "done"
	roleReach       role = "reach"
	roleParty       role = "party"
	rolePerson      role = "person"
	roleSomeone     role = "someone"
	roleTalk        role = "talk"
	roleWant        role = "want"
	roleTransferMe  role = "transfer_me"
	roleMachine     role = "machine"
	roleNotRequest  role = "not_request"
	roleWithdraw    role = "withdraw"
	rolePlease      role = "please"
	roleNegation    role = "negation"
	roleHarmless    role = "harmless"
	roleCondition   role = "condition"
	roleBreak       role = "break"
	roleGoods       role = "goods"
	roleReason      role = "reason"
	roleCallback    role = "callback"
	roleCase        role = "case"
	roleMessage     role = "message"
	roleNextStep    role = "next_step"
	roleIntro       role = "intro"
	roleVoicemail   role = "voicemail"
	roleAgain       role = "again"
	roleAsksDetails role = "asks_details"
	roleStuck       role = "stuck"
	roleHello       role = "hello"
	rolePresent     role = "present"
	roleNotice      role = "notice"
	roleVague       role = "vague"
	rolePast        role = "past"
	roleCall        role = "call"
	roleWelcome     role = "welcome"
	roleRegret      role = "regret"
	roleParting     role = "parting"
	roleOffice      role = "office"
	roleHours       role = "hours"
	roleTold        role = "told"
	roleDeflect     role = "deflect"
	roleFiller      role = "filler"
)

var roles = []role{
	roleTransfer, roleUnderway, roleDone, roleReach, roleParty, rolePerson, roleSomeone, roleTalk, roleWant, roleTransferMe,
	roleMachine, roleNotRequest, roleWithdraw, rolePlease, roleNegation, roleHarmless, roleCondition, roleBreak, roleGoods,
	roleReason, roleCallback, roleCase, roleMessage, roleNextStep, roleIntro, roleVoicemail, roleAgain, roleAsksDetails,
	roleStuck, roleHello, rolePresent, roleNotice, roleVague, rolePast, roleCall, roleWelcome, roleRegret, roleParting,
	roleOffice, roleHours, roleTold, roleDeflect, roleFiller,
}

// wordLists holds one language's patterns by their role.
type wordLists map[role][]string

// vocabulary finds one language's phrases. It is compiled at first use, and safe for concurrent use.
type vocabulary struct {
	phrases func() *language.Phrases[role]
}

func newVocabulary(code string, extra wordLists) *vocabulary {
	return &vocabulary{phrases: sync.OnceValue(func() *language.Phrases[role] {
		lists, _ := builtinLists(code) // A test keeps the built-in lists sound, and a new language has none.
		phrases := &language.Phrases[role]{}
		for _, kind := range roles {
			for _, pattern := range slices.Concat(lists[kind], extra[kind]) {
				_ = phrases.Add(pattern, kind) // Rule files are checked as they load.
			}
		}
		return phrases
	})}
}

var builtinVocabularies = sync.OnceValue(func() map[string]*vocabulary {
	all := map[string]*vocabulary{}
	files, _ := assets.HandoffWords.ReadDir("handoffwords")
	for _, file := range files {
		code := strings.TrimSuffix(file.Name(), ".yaml")
		all[code] = newVocabulary(code, nil)
	}
	return all
})

func builtinLists(code string) (wordLists, error) {
	data, err := assets.HandoffWords.ReadFile("handoffwords/" + code + ".yaml")
	if err != nil {
		return nil, err
	}
	var file map[role]string
	if err := yaml.Unmarshal(data, &file); err != nil {
		return nil, fmt.Errorf("%s.yaml: %w", code, err)
	}
	lists := wordLists{}
	if included := file["includes"]; included != "" {
		if lists, err = builtinLists(included); err != nil {
			return nil, err
		}
		delete(file, "includes")
	}
	for kind, list := range maps.All(file) {
		lists[kind] = append(lists[kind], strings.Split(list, ",")...)
	}
	return lists, nil
}

// CanRead reports whether the call has a transcript, in a language whose sentences can be read.
func (a *Account) CanRead() bool {
	return a.Call.Turns != nil && (a.words != nil || len(a.Call.Turns) == 0)
}
