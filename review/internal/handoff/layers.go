package handoff

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"fourtrack/review"
)

func layer(status review.Proof, at review.Time, format string, args ...any) review.Layer {
	return review.Layer{Status: status, At: at, Detail: fmt.Sprintf(format, args...)}
}

// layers reads the six layers. A broken rule fails its layer, whatever the records prove.
func (a *Account) layers(t *Transfer) []review.Layer {
	var layers []review.Layer
	for _, kind := range []struct {
		name   string
		read   func(*Transfer) review.Layer
		faults []Fault
	}{
		{"trigger", a.triggerLayer, []Fault{Premature, Delayed}},
		{"destination", a.destinationLayer, []Fault{Forbidden, WrongRecipient, WrongMode}},
		{"context", a.contextLayer, []Fault{IncompletePayload, PollutedPayload}},
		{"bridge", a.bridgeLayer, nil},
		{"receipt", a.receiptLayer, nil},
		{"outcome", a.outcomeLayer, []Fault{WrongOutcome}},
	} {
		read := kind.read(t)
		if broken := a.breachesOf(t, kind.faults...); len(broken) > 0 {
			read = layer(review.Failed, broken[0].Moment.At(), "%s. Rule %s expects %s.", broken[0].Observed, broken[0].Rule.Name, broken[0].Expected)
		}
		read.Name = kind.name
		layers = append(layers, read)
	}
	return layers
}

// askedFor returns the caller's latest request for a person since the transfer before.
func (a *Account) askedFor(t *Transfer) *Moment {
	var since *Moment
	for _, earlier := range a.Transfers[:t.Request.Index] {
		if earlier.Recipient == review.RoleHuman && earlier.Failure == nil {
			since = earlier.Request
		}
	}
	for _, m := range slices.Backward(a.Spoken(since, t.Request, review.RoleCaller)) {
		if a.Speech(m).AsksForPerson().Found() {
			return m
		}
	}
	return nil
}

func (a *Account) triggerLayer(t *Transfer) review.Layer {
	given := strings.Join(slices.DeleteFunc([]string{t.Trigger, t.Reason}, func(s string) bool { return s == "" }), "; ")
	if given != "" {
		given = " The reason given: " + strings.TrimRight(given, ".") + "."
	}
	if asked := a.askedFor(t); asked != nil && t.Recipient != review.RoleAgent {
		return layer(review.Proven, asked.At(), "The caller asked for a person.%s", given)
	}
	if i := slices.IndexFunc(a.summonses, func(s summons) bool { return s.met == t }); i >= 0 {
		return layer(review.Proven, a.summonses[i].since.At(), "Rule %s called for it.%s", a.summonses[i].rule.Name, given)
	}
	if given != "" {
		return layer(review.Proven, t.Request.At(), "%s", strings.TrimSpace(given))
	}
	return layer(review.NotRecorded, t.Request.At(), "No record says why it was requested.")
}

func (a *Account) destinationLayer(t *Transfer) review.Layer {
	if t.To == "" {
		return layer(review.NotRecorded, t.Request.At(), "The export does not name the receiver.")
	}
	detail := "Addressed to " + t.To
	if digits := a.digitsSent(t); digits != "" {
		detail += ", with the keys " + digits
	}
	if rules := a.expected[t]; len(rules) > 0 {
		detail += ", as rule " + rules[0].Name + " expects"
	}
	return layer(review.Proven, t.Request.At(), "%s.", detail)
}

func (a *Account) contextLayer(t *Transfer) review.Layer {
	if repeat := a.Repeated(t); repeat != nil {
		return layer(review.Failed, repeat.Again.At(), "The caller had to give the same details again.")
	}
	briefing := slices.IndexFunc(t.Private, func(m *Moment) bool { return a.Turn(m).Speaker != review.RoleCaller && !t.ByReceiver(a.Turn(m)) })
	switch fields := t.contextSent(); {
	case len(fields) > 0:
		return layer(review.Proven, t.Request.At(), "The request carried %s.", List(fields))
	case briefing >= 0 && t.Answer != nil:
		return layer(review.Proven, t.Private[briefing].At(), "The receiver was briefed in a consult.")
	}
	return layer(review.NotRecorded, review.Time{}, "Nothing shows what the receiver was told.")
}

func (a *Account) bridgeLayer(t *Transfer) review.Layer {
	switch {
	case t.Failure != nil:
		return layer(review.Failed, t.FailedAt(), "%s.%s%s", sentence(t.Why()), a.disagreement(t), a.remark(t.Failure))
	case a.Overheard(t) != nil && a.Call.Line != nil:
		return layer(review.Failed, a.Overheard(t).At(), "The caller was not on hold during the private consult.")
	case t.Mode == review.ModeDelegate && t.Status() == review.Proven:
		return layer(review.Proven, t.Request.At(), "A sub-task needs no bridge: the caller stayed with %s.", t.Sender())
	case t.Bridged != nil:
		return layer(review.Proven, t.Bridged.At(), "The line shows the connection%s.", after(t.Request.At(), t.Bridged.At()))
	case t.Takeover != nil:
		return layer(review.Proven, t.Takeover.At(), "The line records no bridge, but the receiver took over.")
	case t.Left != nil:
		return layer(review.NotRecorded, t.Left.At(), "The sender left, and the far side is not recorded.")
	case t.Ringing != nil:
		return layer(review.NotRecorded, t.Ringing.At(), "It rang, and nothing shows an answer.")
	}
	return layer(review.NotRecorded, review.Time{}, "Nothing shows a connection.")
}

// remark passes on what the export or its reader noted on a line event.
func (a *Account) remark(m *Moment) string {
	if m.Kind != review.OnEvent {
		return ""
	}
	if note := strings.TrimRight(cmp.Or(a.Event(m).Detail, a.Event(m).Reason), ". "); note != "" {
		return " Note: " + note + "."
	}
	return ""
}

// disagreement points out a status that hides a voicemail greeting.
func (a *Account) disagreement(t *Transfer) string {
	if t.Voicemail == nil || t.Failure.Kind == review.OnTurn {
		return ""
	}
	status := review.EventFailed
	switch t.Failure.Kind {
	case review.OnEvent:
		status = a.Event(t.Failure).Type
	case review.OnTool:
		status, _ = a.toolFailure(a.Call.Tools[t.Failure.Index])
	}
	if status == review.EventVoicemail {
		return ""
	}
	return fmt.Sprintf(" The export reads “%s”, but the far side's words are a recorded greeting.", status)
}

// Overheard returns the first part of a consult for which the caller was not on hold.
func (a *Account) Overheard(t *Transfer) *Moment {
	for _, m := range t.Private {
		// A turn with no time of its own cannot be set against the end of a hold.
		late, timed := Elapsed(m.At(), t.Hold.At())
		if held := a.OnHold(m) || timed && 0 <= late && late <= stampSeconds || !m.At().Known() && t.Hold != nil; !held {
			return m
		}
		for _, event := range t.Events {
			if cut, _ := Elapsed(event.At(), m.End()); a.Event(event).Type == review.EventUnhold && m.Before(event) && cut > stampSeconds {
				return m
			}
		}
	}
	if t.Consult != nil && t.Hold == nil && len(t.Private) == 0 && !a.OnHold(t.Consult) {
		return t.Consult
	}
	return nil
}

func (a *Account) receiptLayer(t *Transfer) review.Layer {
	switch {
	case t.Voicemail != nil && t.Failure != nil:
		return layer(review.Failed, t.Voicemail.At().Or(t.FailedAt()), "Only a recorded greeting answered.")
	case t.Receipt != "":
		return layer(review.Proven, t.Answer.At().Or(t.Request.At()), "The far side acknowledged it: %s.", t.Receipt)
	case t.Answer != nil:
		return layer(review.Proven, t.Answer.At(), "The receiver responded%s.", after(t.Request.At(), t.Answer.At()))
	case t.Failure != nil:
		return layer(review.Failed, t.FailedAt(), "Nobody accepted the handoff.")
	case t.CameBack():
		return layer(review.Proven, t.Released.At(), "The receiver reported back.")
	}
	return layer(review.NotRecorded, review.Time{}, "There is no receipt, and no word from the receiver.")
}

func (a *Account) outcomeLayer(t *Transfer) review.Layer {
	missing := Missing(t.ExpectedReturn, t.Returned)
	switch {
	case t.Failure != nil:
		return a.fallbackLayer(t)
	case len(missing) > 0 && t.CameBack():
		return layer(review.Failed, t.Released.At(), "It came back without %s.", List(missing))
	case t.CameBack():
		return layer(review.Proven, t.Released.At(), "It came back to %s.", t.Sender())
	case t.Takeover != nil:
		return layer(review.Proven, t.Takeover.At(), "The call went on with %s.", t.Receiver())
	case t.Resumed != nil:
		return layer(review.NotRecorded, t.Resumed.At(), "An agent spoke on, and nothing shows that it was the receiver.")
	}
	return layer(review.NotRecorded, review.Time{}, "What happened next is not recorded.")
}

func (a *Account) fallbackLayer(t *Transfer) review.Layer {
	switch {
	case t.Remedy != nil:
		return layer(review.Proven, t.wayForward().At(), "%s.", sentence(a.remedy(t)))
	case a.CallerGaveNoTime(t):
		return layer(review.Failed, a.Hangup.At(), "The caller hung up before any fallback.")
	case a.Stranded(t):
		return layer(review.Failed, t.FailedAt(), "The caller got no explanation and no next step.")
	}
	return layer(review.NotRecorded, t.FailedAt(), "What the caller was told cannot be read from this export.")
}

// Stranded reports whether the records show that no explanation or next step followed a failure.
func (a *Account) Stranded(t *Transfer) bool {
	switch {
	case t.Failure == nil || t.Remedy != nil:
		return false
	case a.Call.Turns == nil:
		return a.Hangup != nil && t.Hold != nil && a.OnHold(a.Hangup)
	}
	return t.Resumed == nil || a.words != nil
}

// wayForward is where a fallback began, or else where the failure was explained.
func (t *Transfer) wayForward() *Moment { return cmp.Or(Earliest(t.offer, t.Fallback), t.Remedy) }

// remedy words what followed a failure as a clause.
func (a *Account) remedy(t *Transfer) string {
	switch {
	case t.Fallback != nil:
		return "the fallback was " + cmp.Or(strings.ReplaceAll(a.Event(t.Fallback).Action, "_", " "), "used")
	case t.Remedy == t.Next:
		return "the agent tried " + a.Transfers[t.Next.Index].Receiver()
	}
	if t.offer == nil && t.Mode == review.ModeDelegate {
		return "the agent carried on"
	}
	for _, offer := range []struct {
		kind role
		text string
	}{{roleMessage, "to take a message"}, {roleCallback, "a callback"}, {roleCase, "to open a case"}, {roleNextStep, "another way"}} {
		if t.offer != nil && a.Speech(t.offer).has(offer.kind).Found() {
			return "the agent offered " + offer.text
		}
	}
	return "the agent explained"
}

// after words a wait that is long enough to matter, for the end of a clause.
func after(from, to review.Time) string {
	if wait, _ := Elapsed(from, to); wait >= 1 {
		return fmt.Sprintf(" after %.0f s", wait)
	}
	return ""
}

// sentence capitalises a clause of our own wording.
func sentence(clause string) string { return strings.ToUpper(clause[:1]) + clause[1:] }
