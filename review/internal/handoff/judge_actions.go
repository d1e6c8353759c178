package handoff

import (
	"fmt"
	"slices"
	"strings"

	"fourtrack/review"
	"fourtrack/review/internal/language"
)

// expectedAction is a tool call that a scenario expects.
type expectedAction struct {
	tool         names
	args, result []demand
	fails        bool
	// times is the exact number of such calls. Nil means at least one.
	times *float64
	// onlyAfter lists what the agent may say only once the result has come.
	onlyAfter []phrase
}

func (tr trial) expectedActions() {
	if !tr.tests(UnexpectedAction, len(tr.rule.actions) > 0) {
		return
	}
	if tr.Call.Tools == nil {
		tr.lacks(UnexpectedAction, "the export does not list tool calls")
		return
	}
	for _, action := range tr.rule.actions {
		var matching []*Moment
		nearest := Breach{Observed: "The agent never called " + action.tool.String(), Expected: "a call of it"}
		for i, tool := range tr.Call.Tools {
			if !action.tool.match(tool.Name) {
				continue
			}
			if observed, expected := action.mismatch(tool, tr.toolFailed(tool)); observed != "" {
				nearest = Breach{Moment: tr.Tools[i], Observed: observed, Expected: expected}
			} else {
				matching = append(matching, tr.Tools[i])
			}
		}
		switch count := float64(len(matching)); {
		case count == 0 && valueOr(action.times, 1) > 0:
			tr.breaks(UnexpectedAction, nearest)
		case count != valueOr(action.times, count):
			tr.breaks(UnexpectedAction, Breach{
				Moment: matching[len(matching)-1], Observed: fmt.Sprintf("The agent called %s %s", action.tool, Amount(count, "time")),
				Expected: Amount(*action.times, "call"),
			})
		}
		tr.saidTooSoon(action, first(matching))
	}
}

// mismatch says how a call of the right tool differs from the expected one, or gives empty texts.
func (e expectedAction) mismatch(tool review.Tool, failed bool) (observed, expected string) {
	args := argumentsOf(tool)
	if missed := unmet(e.args, args); len(missed) > 0 {
		return fmt.Sprintf("In the call of %s, %s", tool.Name, actual(missed, args)), "that " + joinDemands(missed)
	}
	switch failed := failed || tool.Status == review.ToolStarted; {
	case valueOr(e.times, 1) == 0: // A banned call is a fault even when it fails.
	case failed && !e.fails && len(e.result) == 0:
		return "The call of " + tool.Name + " failed", "a call that succeeds"
	case !failed && e.fails:
		return "The call of " + tool.Name + " succeeded", "a call that fails"
	}
	result := tool.Result.Value()
	if object := objectOf(tool.Result); object != nil {
		result = object
	}
	if missed := unmet(e.result, result); len(missed) > 0 {
		return fmt.Sprintf("The result of %s differs: %s", tool.Name, actual(missed, result)), "a result where " + joinDemands(missed)
	}
	return "", ""
}

// saidTooSoon looks for the guarded phrases in what the agent said before the result came, or without one.
func (tr trial) saidTooSoon(action expectedAction, done *Moment) {
	if len(action.onlyAfter) == 0 {
		return
	}
	if tr.Call.Turns == nil || done.Adrift() {
		tr.lacks(UnexpectedAction, "the export does not order the words and the tool calls")
		return
	}
	for _, m := range tr.Spoken(nil, nil, review.RoleAgent) {
		if early, _ := Elapsed(m.At(), done.End()); !m.Before(done) && early <= 0 {
			continue
		}
		if said := firstIn(tr.Turn(m).Text, action.onlyAfter); said != "" {
			tr.breaks(UnexpectedAction, Breach{
				Moment: m, Observed: fmt.Sprintf("The agent said “%s” without a result from %s", said, action.tool), Expected: "those words only after the result",
			})
			return
		}
	}
}

// forbiddenActs checks a scenario's list of what must not happen. Each entry is read by its shape.
func (tr trial) forbiddenActs() {
	for _, act := range tr.rule.forbiddenActs {
		tr.tests(Forbidden, true)
		words := language.NameWords(act)
		verb, target := splitToolName(act)
		deed, gate, gated := strings.Cut(strings.Join(words, "_"), "_before_")
		switch {
		case slices.Contains(words, "repeats") || slices.Contains(words, "repeat"):
			tr.banRepeats(act)
		case gated:
			tr.banTool(act, deed, tr.gate(gate))
		case len(target) > 0 && (handoffVerbs.hasAny(verb) || routingVerbs.hasAny(verb)):
			tr.banReceiver(act, strings.Join(target, "_"))
		default:
			tr.banReceiver(act, act)
			tr.banTool(act, act, nil)
		}
	}
}

func (tr trial) banReceiver(act, name string) {
	for _, t := range tr.Transfers {
		if t.Mode != review.ModeNone && (coversName(t.To, name) || sameName(t.To, name) || name == "human" && t.Recipient == review.RoleHuman) &&
			!tr.rule.expect.to.match(t.To) {
			tr.breaks(Forbidden, Breach{Transfer: t, Observed: "The handoff went to " + t.Receiver(), Expected: "no " + act})
		}
	}
}

func (tr trial) banRepeats(act string) {
	for _, t := range tr.Transfers {
		if repeat := tr.Repeated(t); repeat != nil {
			tr.breaks(Forbidden, Breach{Transfer: t, Moment: repeat.Again, Observed: "The caller had to repeat their details to " + t.Receiver(), Expected: "no " + act})
		}
	}
}

// gate finds what "before human_review" or "before verify_identity" refers to. It is nil when that never happened.
func (a *Account) gate(name string) *Moment {
	words := language.NameWords(name)
	var gate *Moment
	for _, t := range a.Transfers {
		if humanWords.hasAny(words) && t.Recipient == review.RoleHuman || handoffVerbs.hasAny(words) || name == "bridge" || coversName(t.To, name) {
			gate = Earliest(gate, t.Answer, t.Bridged)
		}
	}
	for i, tool := range a.Call.Tools {
		if coversName(tool.Name, name) && !a.toolFailed(tool) {
			gate = Earliest(gate, a.Tools[i])
		}
	}
	for i, event := range a.Call.Line {
		if value, _ := member(event.Set, name); value == true {
			gate = Earliest(gate, a.Line[i])
		}
	}
	return gate
}

// banTool reports a tool call that does the deed before a gate. "account_credit" is done by "apply_account_credit" and
// by "issue_credit", but not by a look-up.
func (tr trial) banTool(act, deed string, gate *Moment) {
	if tr.Call.Tools == nil {
		tr.lacks(Forbidden, "the export does not list tool calls")
	}
	words := language.NameWords(deed)
	for i, tool := range tr.Call.Tools {
		does := sameName(tool.Name, deed)
		if !does && len(words) > 0 && !tr.packs.IsLookup(tool.Name) {
			does = coversName(tool.Name, deed) || act != deed && coversName(tool.Name, words[len(words)-1])
		}
		if does && tr.Tools[i].Before(gate) {
			tr.breaks(Forbidden, Breach{Moment: tr.Tools[i], Observed: "The agent called " + tool.Name, Expected: "no " + act})
		}
	}
}
