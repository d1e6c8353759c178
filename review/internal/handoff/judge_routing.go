package handoff

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"fourtrack/review"
)

// routing compares where and how a transfer went with what the rule expects.
func (tr trial) routing() {
	e, t := tr.rule.expect, tr.t
	if len(e.to) > 0 && !e.to.receives(t) && tr.routedAlready() {
		return
	}
	if t.Mode != review.ModeNone {
		tr.destination()
		tr.compare(WrongRecipient, "kind of receiver", string(e.recipient), string(t.Recipient))
		tr.compare(WrongRecipient, "channel", e.channel, cmp.Or(t.Channel, firstText(t.Payload, "channel")))
		tr.keypad()
		tr.compare(WrongMode, "urgency", e.urgency, cmp.Or(t.Urgency, firstText(t.Payload, "urgency")))
		tr.compare(WrongMode, "priority", e.priority, cmp.Or(t.Priority, firstText(t.Payload, "priority")))
	}
	tr.compare(WrongMode, "mode", string(e.mode), string(t.Mode))
}

// routedAlready reports whether a transfer is outside a routing rule's concern. State outlives the handoff that it
// called for, so whatever follows that handoff, a hand-back and a sub-task are no misrouting.
func (tr trial) routedAlready() bool {
	if tr.rule.scenario != "" {
		return false
	}
	to := tr.rule.expect.to
	return tr.t.HandsBack || !tr.t.MovesCaller() || to.match(tr.t.From) || slices.ContainsFunc(tr.Transfers[:tr.t.Request.Index], to.receives)
}

func (tr trial) destination() {
	to, t := tr.rule.expect.to, tr.t
	if !tr.tests(WrongRecipient, len(to) > 0) {
		return
	}
	tr.expected[t] = append(tr.expected[t], tr.rule)
	switch {
	case to.receives(t):
	case t.To == "":
		tr.lacks(WrongRecipient, "the export does not name the receiver")
	default:
		tr.breaks(WrongRecipient, Breach{Observed: "The handoff went to " + t.To, Expected: "a handoff to " + to.String() + tr.rule.because()})
	}
}

// because words a rule's condition as the end of a sentence.
func (r *Rule) because() string {
	if !r.when.aboutCall() {
		return ""
	}
	return " when " + r.when.String()
}

func (tr trial) compare(fault Fault, what, want, got string) {
	switch {
	case !tr.tests(fault, want != ""), sameName(want, got):
	case got == "":
		tr.lacks(fault, "the export does not give the handoff's %s", what)
	default:
		tr.breaks(fault, Breach{Observed: fmt.Sprintf("The handoff's %s was %s", what, got), Expected: want})
	}
}

func (tr trial) keypad() {
	want := keypresses(tr.rule.expect.digits)
	if !tr.tests(WrongRecipient, want != "") {
		return
	}
	switch got := tr.digitsSent(tr.t); {
	case got == want:
	case got == "" && tr.Call.Line == nil:
		tr.lacks(WrongRecipient, "the export has no line events")
	default:
		tr.breaks(WrongRecipient, Breach{Observed: "The keys sent to the phone menu were " + cmp.Or(got, "none"), Expected: "the keys " + want, Inferred: got == ""})
	}
}

// digitsSent returns the keys that the agent's side pressed during a transfer.
func (a *Account) digitsSent(t *Transfer) string {
	digits := ""
	for _, m := range t.Events {
		if event := a.Event(m); event.Type == review.EventDTMF && event.By != review.RoleCaller {
			digits += event.Digits
		}
	}
	return keypresses(cmp.Or(digits, firstText(t.Payload, "digits", "dtmf", "send_digits")))
}

// keypresses drops the pauses and separators that dial strings hold.
func keypresses(text string) string {
	return strings.Map(func(r rune) rune {
		if strings.ContainsRune("0123456789*#", r) {
			return r
		}
		return -1
	}, text)
}

// permission checks that the transfer was allowed at all.
func (tr trial) permission() {
	rule, t := tr.rule, tr.t
	if tr.tests(Forbidden, len(rule.forbid) > 0) && rule.forbid.receives(t) {
		state := tr.StateAt(t.Request)
		b := Breach{Observed: "The handoff went to " + t.Receiver(), Expected: rule.prohibition()}
		if missed := unmet(rule.unless.state, state); len(missed) > 0 {
			b.Observed, b.Inferred = b.Observed+" while "+actual(missed, state), len(state) == 0
		}
		tr.breaks(Forbidden, b)
	}
	switch {
	case !tr.tests(Forbidden, rule.allowFrom != nil), t.HandsBack, rule.allowFrom.match(t.From):
	case t.From == "" && len(rule.allowFrom) > 0:
		tr.lacks(Forbidden, "the export does not name the sender")
	default:
		tr.breaks(Forbidden, Breach{
			Observed: fmt.Sprintf("The handoff to %s came from %s", t.Receiver(), t.Sender()),
			Expected: "handoffs from " + cmp.Or(rule.allowFrom.String(), "nobody") + " only",
		})
	}
	if !tr.tests(Forbidden, rule.oneAtATime) || t.HandsBack || !t.MovesCaller() {
		return
	}
	if i := slices.IndexFunc(tr.Transfers[:t.Request.Index], func(open *Transfer) bool { return open.blocks(t) }); i >= 0 {
		tr.breaks(Forbidden, Breach{
			Observed: fmt.Sprintf("A handoff to %s began while the bridge to %s was open", t.Receiver(), tr.Transfers[i].Receiver()),
			Expected: "a release before any further handoff",
		})
	}
}

// blocks reports whether t is a bridge that is still open when a later transfer is requested.
func (t *Transfer) blocks(later *Transfer) bool {
	relayed := t.Mode == review.ModeBridge || t.MovesCaller() && t.Arrival() != nil && sameName(t.From, later.From) && !t.HandsBack
	return relayed && !Earliest(t.Released, t.Failure).Before(later.Request)
}

func (r *Rule) prohibition() string {
	text := "no handoff to " + r.forbid.String() + r.because()
	if !r.unless.empty() {
		text += " unless " + r.unless.String()
	}
	return text
}

// readiness checks the sender's exit criteria.
func (tr trial) readiness() {
	if !tr.tests(Premature, len(tr.rule.requireState) > 0) {
		return
	}
	state := tr.StateAt(tr.t.Request)
	switch missed := unmet(tr.rule.requireState, state); {
	case !tr.stateKnown():
		tr.lacks(Premature, "the export records no state")
	case len(missed) > 0:
		tr.breaks(Premature, Breach{
			Observed: fmt.Sprintf("The handoff to %s came while %s", tr.t.Receiver(), actual(missed, state)),
			Expected: "no handoff until " + joinDemands(missed), Inferred: len(state) == 0,
		})
	}
}
