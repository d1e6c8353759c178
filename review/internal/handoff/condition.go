package handoff

import (
	"fmt"
	"maps"
	"slices"

	"go.yaml.in/yaml/v3"

	"fourtrack/review"
)

// condition says when a rule applies. All of its parts must hold.
type condition struct {
	state    []demand
	to, from names
	// These are met from the moment that they first happen.
	keywords      []phrase
	failedTools   names
	failures      *float64
	unresolved    *float64
	asksForPerson bool
}

func (p *parser) condition(c *condition) func(*yaml.Node) {
	confidence := func(kind test) func(*yaml.Node) {
		return func(node *yaml.Node) { c.state = append(c.state, p.demand("confidence", kind, node)) }
	}
	return func(node *yaml.Node) {
		if isNull(node) {
			p.fail(node, "this condition is empty: indent the lines that belong to it, or remove the key")
		}
		p.mapping(node, "a condition (the agent's own values go under state)", keys{
			"state": p.demands(&c.state), "confidence_below": confidence(below), "confidence_above": confidence(above),
			"handoff_to": p.names(&c.to), "handoff_from": p.names(&c.from),
			"tool_failures": p.number(&c.failures), "unresolved_turns": p.number(&c.unresolved),
			"explicit_human_request": p.flag(&c.asksForPerson),
			"tool_failed": func(node *yaml.Node) {
				if p.names(&c.failedTools)(node); node.Value == "true" {
					c.failedTools = names{"*"}
				}
			},
			"keywords": p.phrases(&c.keywords),
		})
	}
}

func (c *condition) countsFailures() bool { return len(c.failedTools) > 0 || c.failures != nil }

func (c *condition) readsWords() bool {
	return c.keywords != nil || c.unresolved != nil || c.asksForPerson
}

// aboutCall reports whether the condition looks at anything but a handoff's sender and receiver.
func (c *condition) aboutCall() bool { return len(c.state) > 0 || c.readsWords() || c.countsFailures() }

func (c *condition) empty() bool { return !c.aboutCall() && len(c.to)+len(c.from) == 0 }

func (c *condition) selects(t *Transfer) bool {
	return (len(c.to) == 0 || c.to.receives(t)) && (len(c.from) == 0 || c.from.match(t.From))
}

func (c *condition) String() string {
	var parts []string
	if len(c.state) > 0 {
		parts = append(parts, joinDemands(c.state))
	}
	if c.keywords != nil {
		parts = append(parts, "the caller says one of its keywords")
	}
	if c.countsFailures() {
		parts = append(parts, "a tool fails")
	}
	if c.unresolved != nil {
		parts = append(parts, fmt.Sprintf("%g turns in a row go unresolved", *c.unresolved))
	}
	if c.asksForPerson {
		parts = append(parts, "the caller asks for a person")
	}
	if len(c.from) > 0 {
		parts = append(parts, "the sender is "+c.from.String())
	}
	return List(parts)
}

// watcher follows one condition through a call, moment by moment.
type watcher struct {
	*condition
	account              *Account
	known                review.Fields
	keyword, asked       bool
	failed, stuck, worst float64
	lastCaller           *Moment
}

func (a *Account) watch(c *condition) *watcher {
	return &watcher{condition: c, account: a, known: review.Fields{}}
}

// see takes in the next moment, and reports whether the condition then holds.
func (w *watcher) see(m *Moment) bool {
	w.take(m)
	state := w.known
	if m.Kind == review.OnHandoff {
		state = overlay(state, w.account.Transfers[m.Index].StateBefore)
	}
	return w.holds(state)
}

func (w *watcher) take(m *Moment) {
	a := w.account
	switch m.Kind {
	case review.OnEvent:
		maps.Copy(w.known, a.Event(m).Set)
	case review.OnTool:
		if tool := a.Call.Tools[m.Index]; w.countsFailures() && (len(w.failedTools) == 0 || w.failedTools.match(tool.Name)) {
			if w.failed++; !w.account.toolFailed(tool) {
				w.failed = 0 // A retry that works settles it.
			}
		}
	case review.OnTurn:
		if w.readsWords() && a.Turn(m).Speaker == review.RoleCaller {
			w.hear(m)
		}
	}
}

func (w *watcher) holds(state review.Fields) bool {
	return (w.keywords == nil || w.keyword) && (!w.asksForPerson || w.asked) &&
		(!w.countsFailures() || w.failed >= max(1, valueOr(w.failures, 1))) &&
		(w.unresolved == nil || w.unresolvedTurns(state) >= *w.unresolved) &&
		!slices.ContainsFunc(w.state, func(d demand) bool { return !d.metBy(state) })
}

func (w *watcher) hear(m *Moment) {
	a := w.account
	w.keyword = w.keyword || w.keywords != nil && firstIn(a.Turn(m).Text, w.keywords) != ""
	w.asked = w.asked || w.asksForPerson && a.Speech(m).AsksForPerson().Found()
	if w.unresolved == nil {
		return
	}
	if replies := a.Spoken(w.lastCaller, m, review.RoleAgent); w.lastCaller != nil && len(replies) > 0 {
		if w.stuck++; !a.leftUnresolved(w.lastCaller, replies, m) {
			w.stuck = 0
		}
		w.worst = max(w.worst, w.stuck)
	}
	w.lastCaller = m
}

// unresolvedTurns prefers the agent's own count to ours.
func (w *watcher) unresolvedTurns(state review.Fields) float64 {
	var count float64
	if _, err := fmt.Sscan(firstText(state, "unresolved_turns"), &count); err == nil {
		return count
	}
	return w.worst
}

// leftUnresolved reports whether the agent's replies got the caller nowhere: it said that it was stuck, or the caller
// had to say the same again.
func (a *Account) leftUnresolved(before *Moment, replies []*Moment, after *Moment) bool {
	if a.Speech(after).has(roleAgain, roleTold, roleStuck).Found() || slices.ContainsFunc(replies, func(m *Moment) bool { return a.Speech(m).has(roleStuck).Found() }) {
		return true
	}
	return a.detailsOf(after).restates(a.detailsOf(before), details{}, true)
}

func (a *Account) toolFailed(tool review.Tool) bool {
	_, failed := a.packs.ToolFailure(tool)
	return failed
}

func valueOr(value *float64, otherwise float64) float64 {
	if value == nil {
		return otherwise
	}
	return *value
}

// holdsAt reports whether a condition holds for a transfer as it is requested.
func (a *Account) holdsAt(c *condition, t *Transfer) bool {
	return c.selects(t) && (!c.aboutCall() || a.holdsSince(c, t.Request))
}

// lacking names the record that a condition needs and the call does not have, or is empty.
func (a *Account) lacking(c *condition) string {
	switch {
	case len(c.state) > 0 && !a.stateKnown():
		return "the export records no state"
	case c.readsWords() && a.Call.Turns == nil:
		return "the export has no transcript"
	case c.countsFailures() && a.Call.Tools == nil:
		return "the export does not list tool calls"
	case c.asksForPerson && a.words == nil:
		return "there are no handoff words for the call's language"
	}
	return ""
}

// stateKnown reports whether a value that was never set can be held against the agent. A platform's export lists line
// events whether or not it knows the agent's state, so it has to show some.
func (a *Account) stateKnown() bool {
	return a.Call.Line != nil && a.Call.Platform == "" ||
		slices.ContainsFunc(a.Call.Line, func(e review.Event) bool { return e.Type == review.EventState }) ||
		slices.ContainsFunc(a.Transfers, func(t *Transfer) bool { return t.StateBefore != nil })
}

// StateAt returns the state events before a moment, overlaid with a request's own account of the state.
func (a *Account) StateAt(m *Moment) review.Fields {
	state := a.stateSet(nil, m)
	switch {
	case m == nil:
	case m.Kind == review.OnHandoff:
		maps.Copy(state, a.Transfers[m.Index].StateBefore)
	case m.Kind == review.OnEvent:
		maps.Copy(state, a.Event(m).Set)
	}
	return state
}

func (a *Account) stateSet(from, to *Moment) review.Fields {
	state := review.Fields{}
	for _, m := range a.between(from, to) {
		if m.Kind == review.OnEvent {
			maps.Copy(state, a.Event(m).Set)
		}
	}
	return state
}

func overlay(layers ...review.Fields) review.Fields {
	all := review.Fields{}
	for _, layer := range layers {
		maps.Copy(all, layer)
	}
	return all
}
