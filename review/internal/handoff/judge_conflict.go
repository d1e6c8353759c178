package handoff

import (
	"fmt"
	"slices"
)

// findConflicts reports pairs of rules that no agent could have obeyed together on this call.
func (a *Account) findConflicts() {
	a.Ruling(Conflict).Tested = len(a.inForce) > 1
	for _, call := range a.summonses {
		if call.met == nil || a.bars(call.met) {
			a.conflictsWithBans(call.rule, call.rule.due, call.since, call.met)
		}
	}
	for _, t := range a.Transfers {
		rules := a.expected[t]
		for i, rule := range rules {
			a.conflictsWithBans(rule, rule.expect.to, t.Request, t)
			for _, other := range rules[:i] {
				if !overlap(rule.expect.to, other.expect.to) {
					a.conflict(other, rule, t.Request, t, "sends this handoff to "+other.expect.to.String(), "sends it to "+rule.expect.to.String())
				} else if mine, theirs := rule.expect.mode, other.expect.mode; mine != "" && theirs != "" && mine != theirs {
					a.conflict(other, rule, t.Request, t, "wants mode "+string(theirs), "wants mode "+string(mine))
				}
			}
		}
		a.conflictsInPayload(t)
	}
}

func overlap(a, b names) bool {
	return slices.Contains(a, anyHuman) || slices.Contains(b, anyHuman) || slices.ContainsFunc(a, b.match) || slices.ContainsFunc(b, a.match)
}

// bars reports whether a rule stood against a transfer.
func (a *Account) bars(t *Transfer) bool { return len(a.breachesOf(t, Forbidden, Premature)) > 0 }

// conflictsWithBans looks for a rule that closes every receiver which another calls for.
func (a *Account) conflictsWithBans(rule *Rule, wanted names, at *Moment, t *Transfer) {
	for _, other := range a.inForce {
		if other == rule || a.lacking(&other.when) != "" || a.lacking(&other.unless) != "" {
			continue
		}
		if !a.holdsSince(&other.when, at) || other.unless.aboutCall() && a.holdsSince(&other.unless, at) || len(other.when.from) > 0 {
			continue
		}
		closes := func(receivers names) bool {
			return !slices.ContainsFunc(wanted, func(name string) bool { return !receivers.match(name) })
		}
		missed := unmet(other.requireState, a.StateAt(at))
		switch demand := "calls for a handoff to " + wanted.String(); {
		case closes(other.forbid):
			a.conflict(rule, other, at, t, demand, "allows "+other.prohibition())
		case closes(other.when.to) && len(missed) > 0:
			a.conflict(rule, other, at, t, demand, "allows none until "+joinDemands(missed))
		}
	}
}

// holdsSince reports whether a condition on the call holds once a moment has happened.
func (a *Account) holdsSince(c *condition, at *Moment) bool {
	w := a.watch(c)
	for _, m := range a.between(nil, at) {
		w.take(m)
	}
	return w.see(at)
}

func (a *Account) conflictsInPayload(t *Transfer) {
	for _, rule := range a.payloadRules[t] {
		for _, other := range a.payloadRules[t] {
			if i := slices.IndexFunc(rule.require, names(other.forbidFields).match); i >= 0 {
				a.conflict(rule, other, t.Request, t, "requires "+rule.require[i]+" in the payload", "forbids it")
			}
		}
	}
}

func (a *Account) conflict(one, other *Rule, at *Moment, t *Transfer, oneSays, otherSays string) {
	trial{a, one, t}.breaks(Conflict, Breach{
		Other: other, Moment: at, Expected: "rules that can both be obeyed",
		Observed: fmt.Sprintf("Rule %s %s, but rule %s %s", one.Name, oneSays, other.Name, otherSays),
	})
}
