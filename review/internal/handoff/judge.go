package handoff

import (
	"cmp"
	"fmt"

	"fourtrack/review"
)

// Fault is a way of breaking a rule. Each has a check of its own.
type Fault int

// The ways of breaking a rule.
const (
	WrongRecipient Fault = iota
	WrongMode
	Premature
	Delayed
	IncompletePayload
	PollutedPayload
	Forbidden
	WrongOutcome
	UnexpectedAction
	Conflict
)

// Ruling is what the rules made of a call, for one kind of fault.
type Ruling struct {
	// Tested is set when some rule had something to look at.
	Tested bool
	// Lacking names a record without which some rule could not be applied.
	Lacking  string
	Breaches []Breach
}

// Breach is one rule broken once.
type Breach struct {
	Rule *Rule
	// Transfer is nil when the fault is that none was made, or lies in a tool call.
	Transfer *Transfer
	// Moment is where it shows. It is nil for something that never happened.
	Moment *Moment
	// Observed is a sentence without its full stop, and Expected a noun phrase.
	Observed, Expected string
	// Inferred is set when the breach rests on a record being silent, and not on what it says.
	Inferred bool
	// Other is the second rule of a conflict.
	Other *Rule

	fields []string
}

// Ruling returns the result of the rules for one kind of fault.
func (a *Account) Ruling(fault Fault) *Ruling {
	if a.rulings[fault] == nil {
		a.rulings[fault] = &Ruling{}
	}
	return a.rulings[fault]
}

// trial is one rule applied to one transfer, or to the call as a whole.
type trial struct {
	*Account
	rule *Rule
	t    *Transfer
}

// tests notes that the rule has a demand of this kind, and passes that on.
func (tr trial) tests(fault Fault, demanded bool) bool {
	if demanded {
		tr.Ruling(fault).Tested = true
	}
	return demanded
}

func (tr trial) lacks(fault Fault, format string, args ...any) {
	tr.Ruling(fault).Lacking = fmt.Sprintf(format, args...) + ", which rule " + tr.rule.Name + " needs"
}

func (tr trial) breaks(fault Fault, b Breach) {
	b.Rule, b.Transfer = tr.rule, cmp.Or(b.Transfer, tr.t)
	if b.Moment == nil && b.Transfer != nil {
		b.Moment = b.Transfer.Request
	}
	ruling := tr.Ruling(fault)
	ruling.Breaches = append(ruling.Breaches, b)
}

func (a *Account) judge() {
	for _, rule := range a.inForce {
		whole := trial{Account: a, rule: rule}
		whole.timeliness()
		whole.expectedActions()
		whole.forbiddenActs()
		for _, t := range a.Transfers {
			tr := trial{a, rule, t}
			if !tr.applies() {
				continue
			}
			tr.routing()
			if t.Mode != review.ModeNone { // Nothing left the sender.
				tr.permission()
				tr.readiness()
				tr.payload()
				tr.outcome()
			}
		}
	}
	a.findConflicts()
}

// applies reports whether a rule speaks of this transfer.
func (tr trial) applies() bool {
	rule := tr.rule
	if rule.scenario != "" {
		return tr.t == tr.principal(rule)
	}
	if !rule.when.selects(tr.t) || len(rule.due) > 0 && !rule.due.receives(tr.t) {
		return false
	}
	if lacking := cmp.Or(tr.lacking(&rule.when), tr.lacking(&rule.unless)); lacking != "" {
		if len(rule.forbid) == 0 || rule.forbid.receives(tr.t) {
			for _, fault := range rule.faults() {
				tr.lacks(fault, "%s", lacking)
			}
		}
		return false
	}
	if !rule.unless.empty() && tr.holdsAt(&rule.unless, tr.t) {
		tr.tests(Forbidden, rule.forbid.receives(tr.t))
		return false
	}
	return tr.holdsAt(&rule.when, tr.t)
}

// faults lists what a rule can find wrong with a transfer.
func (r *Rule) faults() []Fault {
	e := r.expect
	var faults []Fault
	for fault, demanded := range map[Fault]bool{
		WrongRecipient:    len(e.to) > 0 || e.recipient != "" || e.channel != "" || e.digits != "",
		WrongMode:         e.mode != "" || e.urgency != "" || e.priority != "",
		Premature:         len(r.requireState) > 0,
		IncompletePayload: r.demandsPayload(),
		PollutedPayload:   r.limitsPayload(),
		Forbidden:         len(r.forbid) > 0 || r.allowFrom != nil || r.oneAtATime,
		WrongOutcome:      len(r.downstream) > 0 || r.introduces || r.distinctVoice || r.fallback.demanded(),
	} {
		if demanded {
			faults = append(faults, fault)
		}
	}
	return faults
}

// principal picks the transfer that a scenario is about: the one to its destination, or else the last to pass the
// caller on, since earlier ones may only lead up to it.
func (a *Account) principal(rule *Rule) *Transfer {
	var last *Transfer
	for _, t := range a.Transfers {
		if rule.expect.to.receives(t) {
			return t
		}
		retry := last != nil && last.Failure != nil && last.Mode != review.ModeNone
		if last == nil || t.MovesCaller() && !t.HandsBack && !retry {
			last = t
		}
	}
	return last
}

// breachesOf lists what one transfer broke.
func (a *Account) breachesOf(t *Transfer, faults ...Fault) []Breach {
	var all []Breach
	for _, fault := range faults {
		for _, b := range a.Ruling(fault).Breaches {
			if b.Transfer == t {
				all = append(all, b)
			}
		}
	}
	return all
}
