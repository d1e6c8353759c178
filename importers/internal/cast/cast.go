// Package cast works out which side each speaker's label in a transcript stands for. It goes by the labels and the
// user's answers, never by what is said: test bots play both parts.
package cast

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"fourtrack/importers/internal/export"
	"fourtrack/review"
)

// kind is what a label says by itself.
type kind int

const (
	unnamed kind = iota
	// aside labels a line that nobody spoke.
	aside
	// agent may be a machine or a person, and bot is surely a machine.
	agent
	bot
	caller
	// staff is a person who answers calls: the agent, unless there is one already.
	staff
	// human is the caller, unless there is one already.
	human
)

var kinds = func() map[string]kind {
	all := map[string]kind{}
	for k, words := range map[kind]string{
		aside:  "system developer tool function event note sistema système",
		agent:  "agent agente agentin एजेंट",
		bot:    "assistant ai ia ki bot virtual voicebot chatbot robot model llm ivr asistente assistente assistent",
		caller: "caller user customer client cliente usuario usuário utilisateur utente appelant anrufer anruferin kunde kundin nutzer benutzer klant beller contact guest ग्राहक",
		staff:  "representative rep operator supervisor advisor specialist operador operatore conseiller mitarbeiter",
		human:  "human humano humain mensch",
	} {
		for word := range strings.FieldsSeq(words) {
			all[word] = k
		}
	}
	return all
}()

func wordsOf(label string) []string {
	return strings.FieldsFunc(strings.ToLower(label), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsMark(r) })
}

func kindOf(label string) kind {
	var found []kind
	words := wordsOf(label)
	for _, word := range words {
		if k := kinds[word]; k != unnamed && !slices.Contains(found, k) {
			found = append(found, k)
		}
	}
	slices.Sort(found)
	switch {
	case slices.Equal(found, []kind{agent, human}), slices.Equal(found, []kind{agent}) && slices.Contains(words, "live"):
		return staff
	case slices.Equal(found, []kind{agent, bot}):
		return bot
	case len(found) != 1, found[0] == caller && slices.ContainsFunc(words, isDesk):
		return unnamed
	}
	return found[0]
}

// isDesk tells "Customer service" from "Customer".
func isDesk(word string) bool {
	return slices.Contains([]string{"service", "support", "care", "success", "center", "centre"}, word)
}

// IsRole reports whether a label names a side or a line that nobody spoke, as Agent, "Maya (bot)" and System do.
func IsRole(label string) bool { return kindOf(label) != unnamed }

// IsSide reports whether a label names a side of the conversation.
func IsSide(label string) bool { return kindOf(label) > aside }

// IsBot reports whether a label can only be a machine's, which "agent" need not be.
func IsBot(label string) bool { return kindOf(label) == bot }

// Name returns the label if it says more than a role does, else "".
func Name(label string) string {
	if kinds[strings.ToLower(strings.TrimFunc(label, unicode.IsPunct))] != unnamed {
		return ""
	}
	return label
}

// Cast gives each label of one call a role.
type Cast struct {
	roles map[string]review.Role
	// Doubts has a question for each label that is left unknown.
	Doubts []*export.Question
	// Warnings name the roles that were inferred.
	Warnings []string
}

// Role returns a label's role, whatever its letter case. It is RoleSystem for a line that nobody spoke.
func (c Cast) Role(label string) review.Role {
	if role := c.roles[strings.ToLower(label)]; role != "" {
		return role
	}
	return review.RoleUnknown
}

// Of casts the labels of one call, which may repeat. A blank label is unknown, and is not asked about.
func Of(labels []string, answers export.Answers) Cast {
	c := Cast{roles: map[string]review.Role{}}
	var distinct, open []string
	present := map[kind]bool{}
	for _, label := range labels {
		if _, seen := c.roles[strings.ToLower(label)]; !seen && label != "" {
			role, answered := answers.Speaker(label)
			c.roles[strings.ToLower(label)], distinct = role, append(distinct, label)
			if !answered {
				present[kindOf(label)] = true
			} else if role == review.RoleCaller {
				present[caller] = true
			}
		}
	}
	var sides []review.Role
	for _, label := range distinct {
		key := strings.ToLower(label)
		if c.roles[key] == "" {
			c.roles[key] = roleAmong(kindOf(label), present)
		}
		if role := c.roles[key]; role == "" {
			open = append(open, label)
		} else if role != review.RoleSystem {
			sides = append(sides, role)
		}
	}
	if len(open) == 1 && len(sides) == 1 && kindOf(open[0]) == unnamed && opposite[sides[0]] != "" {
		role := opposite[sides[0]]
		c.roles[strings.ToLower(open[0])] = role
		c.Warnings = []string{fmt.Sprintf("%.40q is taken to be the %s, as the only other speaker; %s changes that",
			open[0], role, Ask(open[0]).Flag("ROLE"))}
		return c
	}
	for _, label := range open {
		c.Doubts = append(c.Doubts, Ask(label))
	}
	return c
}

var opposite = map[review.Role]review.Role{review.RoleAgent: review.RoleCaller, review.RoleCaller: review.RoleAgent}

// roleAmong returns "" when the other labels leave the role in doubt.
func roleAmong(k kind, present map[kind]bool) review.Role {
	switch {
	case k == aside:
		return review.RoleSystem
	case k == bot, k == agent && !present[bot], k == staff && !present[bot] && !present[agent]:
		return review.RoleAgent
	case k == caller, k == human && !present[caller]:
		return review.RoleCaller
	case k == human, k == staff && (present[caller] || present[human]):
		return review.RoleHuman
	}
	return ""
}

// Ask returns the question that settles a label.
func Ask(label string) *export.Question {
	return &export.Question{
		Topic: export.TopicSpeaker, Subject: label, Text: fmt.Sprintf("it is not clear who the speaker %.40q is", label),
		Choices: []string{string(review.RoleAgent), string(review.RoleCaller), string(review.RoleHuman), string(review.RoleUnknown)},
	}
}

// Turns gives a role to each turn whose speaker is unknown, by its Name. What stays in doubt is noted on the part.
func Turns(part *export.Part, answers export.Answers) {
	var labels []string
	turns := part.Call.Turns
	for _, turn := range turns {
		if turn.Speaker == review.RoleUnknown {
			labels = append(labels, turn.Name)
		}
	}
	c := Of(labels, answers)
	for i := range turns {
		if role := c.Role(turns[i].Name); turns[i].Speaker == review.RoleUnknown && role != review.RoleSystem {
			turns[i].Speaker = role
		}
	}
	part.Doubts, part.Warnings = append(part.Doubts, c.Doubts...), append(part.Warnings, c.Warnings...)
}
