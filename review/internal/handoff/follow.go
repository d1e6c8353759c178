package handoff

import (
	"cmp"
	"slices"

	"fourtrack/review"
)

// follow works out how far each transfer got.
func (a *Account) follow() {
	a.shareOut()
	var next *Moment
	for _, t := range slices.Backward(a.Transfers) {
		if t.Next = next; t.Mode != review.ModeDelegate {
			next = t.Request
		}
	}
	holder := a.Call.Agent.Name
	var lent []*Transfer // The transfers whose receivers still have the caller, innermost last.
	for _, t := range a.Transfers {
		a.identify(t, holder)
		a.readLine(t)
		a.findReceiver(t)
		a.findFailure(t)
		a.findAftermath(t)
		if !t.MovesCaller() {
			continue
		}
		t.HandsBack = len(lent) > 0 && sameName(lent[len(lent)-1].From, t.To)
		switch {
		case t.Status() != review.Proven || t.Released != nil:
			holder = t.From
		case t.HandsBack:
			lent[len(lent)-1].Released = t.Request
			lent, holder = lent[:len(lent)-1], t.To
		default:
			lent, holder = append(lent, t), t.To
		}
	}
}

var handoffEvents = []review.EventType{
	review.EventRinging, review.EventHold, review.EventUnhold, review.EventConsult, review.EventBridged, review.EventLeft,
	review.EventReleased, review.EventNoAnswer, review.EventBusy, review.EventVoicemail, review.EventFailed,
	review.EventCancelled, review.EventFallback, review.EventDTMF,
}

// shareOut gives each line event and private turn to the transfer that it names, or else to the latest one.
func (a *Account) shareOut() {
	byID := map[string]*Transfer{}
	var latest *Transfer
	for _, t := range a.Transfers {
		byID[t.ID] = t
	}
	for _, m := range a.moments {
		switch m.Kind {
		case review.OnHandoff:
			latest = a.Transfers[m.Index]
		case review.OnTurn:
			if a.Turn(m).Private && len(a.Transfers) > 0 {
				t := cmp.Or(latest, a.Transfers[0])
				t.Private = append(t.Private, m)
			}
		case review.OnEvent:
			event := a.Event(m)
			if event.Type == review.EventHangup && (a.Hangup == nil || a.Event(a.Hangup).By == review.RoleHuman) {
				a.Hangup = m
			}
			if t := cmp.Or(byID[event.Handoff], latest); t != nil && slices.Contains(handoffEvents, event.Type) {
				t.Events = append(t.Events, m)
			}
		}
	}
}

// identify settles who sent a transfer and what kind of receiver it has, where the record does not say.
func (a *Account) identify(t *Transfer, holder string) {
	if before := a.Spoken(nil, t.Request, review.RoleAgent); len(before) > 0 && !t.Request.adrift {
		t.senderLabel = a.Turn(before[len(before)-1]).Name
	}
	t.From = cmp.Or(t.From, t.senderLabel, holder)
	named := slices.IndexFunc(a.Call.Turns, func(turn review.Turn) bool { return sameName(turn.Name, t.To) })
	t.namesKnown = named >= 0
	if t.Recipient == "" {
		t.Recipient = a.guessRecipient(t, named)
	}
	switch {
	case t.Mode != "":
	case t.Recipient == review.RoleAgent:
		t.Mode = review.ModeAgent
	case len(t.Private) > 0 || slices.ContainsFunc(t.Events, func(m *Moment) bool { return a.Event(m).Type == review.EventConsult }):
		t.Mode = review.ModeWarm
	}
}

func (a *Account) guessRecipient(t *Transfer, namedTurn int) review.Role {
	switch t.Mode {
	case review.ModeAgent, review.ModeBridge, review.ModeDropOut, review.ModeDelegate:
		return review.RoleAgent
	case review.ModeWarm, review.ModeCold, review.ModeQueue, review.ModeIVR, review.ModeVoicemail:
		return review.RoleHuman
	}
	if namedTurn >= 0 && a.Call.Turns[namedTurn].Speaker == review.RoleAgent {
		return review.RoleAgent
	}
	for _, m := range a.Spoken(t.Request, t.Next, review.RoleAgent, review.RoleHuman) {
		if turn := a.Turn(m); turn.Speaker == review.RoleHuman || turn.Name != "" && t.senderLabel != "" && turn.Name != t.senderLabel {
			return turn.Speaker
		}
	}
	return ""
}

// readLine notes the line's events. A later bridge overrules a failed attempt, and only "failed" overrules a bridge.
func (a *Account) readLine(t *Transfer) {
	firsts := map[review.EventType]**Moment{
		review.EventRinging: &t.Ringing, review.EventHold: &t.Hold, review.EventConsult: &t.Consult, review.EventBridged: &t.Bridged,
		review.EventLeft: &t.Left, review.EventReleased: &t.Released, review.EventFallback: &t.Fallback,
	}
	for _, m := range t.Events {
		kind := a.Event(m).Type
		if kind == review.EventVoicemail && t.Mode == review.ModeVoicemail {
			kind = review.EventBridged
		}
		if slot := firsts[kind]; slot != nil && *slot == nil {
			*slot = m
		}
		switch kind {
		case review.EventBridged:
			t.Failure = nil
		case review.EventNoAnswer, review.EventBusy, review.EventVoicemail, review.EventCancelled, review.EventFailed:
			if t.Failure == nil && (t.Bridged == nil || kind == review.EventFailed || kind == review.EventVoicemail) {
				t.Failure, t.Cause, t.failedAt = m, kind, m.At()
			}
		}
	}
}

// findReceiver looks for the receiver's words and actions.
func (a *Account) findReceiver(t *Transfer) {
	from := t.Request
	if from.adrift {
		from = nil
	}
	for _, m := range a.between(from, t.Next) {
		switch {
		case m.Kind == review.OnTurn && (t.ByReceiver(a.Turn(m)) || a.tookOverUnnamed(t, m)):
			a.hear(t, m)
		case m.Kind == review.OnTool && sameName(a.Call.Tools[m.Index].Agent, t.To):
			t.Takeover = cmp.Or(t.Takeover, m)
		}
		if m.Kind == review.OnTool && releases(a.Call.Tools[m.Index]) {
			t.Released = cmp.Or(t.Released, m)
		}
	}
	if t.Takeover == nil && t.Next != nil && t.Failure == nil {
		if next := a.Transfers[t.Next.Index]; sameName(next.From, t.To) || a.swapped(t) && !t.SameReceiver(next) && next.From == "" {
			t.Takeover = t.Next // Only the one who has the caller can pass them on.
		}
	}
	t.Answer = Earliest(t.Answer, t.Takeover)
}

// greetingTurns is how many of the far side's first turns may be a voicemail greeting: a carrier's notice may come first.
const greetingTurns = 3

func (a *Account) hear(t *Transfer, m *Moment) {
	turn := a.Turn(m)
	early := t.Greeting == nil && slices.Index(t.Private, m) < 2*greetingTurns
	switch {
	case t.Voicemail != nil && !t.Voicemail.Before(t.Bridged):
	case early && turn.Speaker != review.RoleAgent && t.Mode != review.ModeVoicemail && a.Speech(m).isVoicemail():
		t.Voicemail, t.Answer = m, nil
	case turn.Private:
		t.Answer = cmp.Or(t.Answer, m)
	default:
		t.Greeting, t.Takeover = cmp.Or(t.Greeting, m), cmp.Or(t.Takeover, m)
	}
}

// swapped reports whether the platform confirmed a switch between its own agents, which has no far side to fail.
func (a *Account) swapped(t *Transfer) bool {
	if t.Recipient != review.RoleAgent || !t.MovesCaller() || t.Failure != nil {
		return false
	}
	if t.ToolCall == nil {
		return t.Bridged != nil
	}
	tool := a.Call.Tools[t.ToolCall.Index]
	_, failed := a.toolFailure(tool)
	return t.Bridged != nil || !failed && tool.Status != review.ToolStarted
}

// tookOverUnnamed reports whether a turn with no name on it follows a confirmed switch, and so is the new agent's.
func (a *Account) tookOverUnnamed(t *Transfer, m *Moment) bool {
	turn := a.Turn(m)
	return turn.Speaker == review.RoleAgent && turn.Name == "" && !t.namesKnown && !t.Request.adrift && !m.Before(cmp.Or(t.Bridged, t.Request)) &&
		m.Before(t.Released) && a.swapped(t) && (t.Greeting != nil || !a.Speech(m).Announces(t.To).Found())
}

// findFailure weighs the line's word against the tool's and the far side's.
func (a *Account) findFailure(t *Transfer) {
	if t.Failure == nil && t.ToolCall != nil && t.Arrival() == nil {
		if cause, failed := a.toolFailure(a.Call.Tools[t.ToolCall.Index]); failed {
			t.Failure, t.Cause, t.failedAt = t.ToolCall, cause, t.ToolCall.End()
		}
	}
	switch {
	case t.Failure.Before(t.Greeting) && t.Greeting != nil && t.Fallback == nil && !t.Request.adrift:
		t.Failure = nil // The receiver spoke to the caller after all.
	case t.Voicemail != nil && t.Greeting == nil:
		if t.Cause = review.EventVoicemail; t.Failure == nil {
			t.Failure, t.failedAt = t.Voicemail, t.Voicemail.At()
		}
	case t.Failure == nil && t.Mode == review.ModeNone:
		t.Failure, t.failedAt = t.Request, t.Request.At()
	case t.Failure == nil && t.Fallback != nil && t.Arrival() == nil:
		t.Failure, t.Cause, t.failedAt = t.Fallback, review.EventFailed, t.Fallback.At()
	}
}

// findAftermath looks for what the sender did once a transfer had not gone through.
func (a *Account) findAftermath(t *Transfer) {
	if t.Status() == review.Proven {
		if t.Released == nil && t.Greeting != nil {
			t.Released = a.spokenRelease(t)
		}
		return
	}
	for _, m := range a.AfterFailure(t) {
		speech := a.Speech(m)
		if t.Resumed == nil && (t.Failure != nil || !speech.Announces(t.To).Found()) {
			t.Resumed = m
		}
		if t.Failure != nil && t.offer == nil && speech.OffersNextStep().Found() {
			t.offer = m
		}
		if t.Failure != nil && t.Remedy == nil && (m == t.offer || speech.Explains().Found() || a.justAfter(t, m) && speech.OwnsUp().Found()) {
			t.Remedy = m
		}
	}
	if t.Failure != nil {
		t.Remedy = Earliest(t.Remedy, t.Fallback, t.Next)
	}
	if t.Failure != nil && t.Mode == review.ModeDelegate { // The caller was promised nothing, so any reply will do.
		t.Remedy = Earliest(t.Remedy, t.Resumed)
	}
}

// justAfter reports whether a turn is one of the sender's first since a failure.
func (a *Account) justAfter(t *Transfer, m *Moment) bool {
	return len(a.Spoken(t.Resumed, m, review.RoleAgent)) <= 1 && t.Mode != review.ModeNone
}

// AfterFailure lists the agent's turns from a transfer's failure, or else its request, to the next transfer.
func (a *Account) AfterFailure(t *Transfer) []*Moment {
	from := cmp.Or(t.Failure, t.Request)
	if from.adrift {
		return a.Spoken(nil, nil, review.RoleAgent)
	}
	if t.Mode == review.ModeNone { // A refusal is often stamped after the turn that words it.
		if asked := a.Spoken(nil, t.Request, review.RoleCaller); len(asked) > 0 {
			from = asked[len(asked)-1]
		}
	}
	return slices.DeleteFunc(a.Spoken(from, t.Next, review.RoleAgent), func(m *Moment) bool {
		sinceFailure, _ := Elapsed(t.failedAt, m.At())
		return from == t.ToolCall && sinceFailure < 0 // Spoken while the tool still ran.
	})
}

// spokenRelease finds a hand-back that only the words record: the receiver announces it, and the sender goes on.
func (a *Account) spokenRelease(t *Transfer) *Moment {
	var last *Moment
	for _, m := range a.Spoken(t.Request, t.Next, review.RoleAgent, review.RoleHuman) {
		switch {
		case t.ByReceiver(a.Turn(m)):
			last = m
		case last != nil && t.BySender(a.Turn(m)) && a.Speech(last).Moves().Found():
			return m
		}
	}
	return nil
}

// OnHold reports whether the line has the caller on hold at a moment.
func (a *Account) OnHold(at *Moment) bool {
	for _, m := range slices.Backward(a.between(nil, at)) {
		if m.Kind != review.OnEvent {
			continue
		}
		switch a.Event(m).Type {
		case review.EventHold:
			return true
		case review.EventUnhold, review.EventBridged:
			return false
		}
	}
	return false
}
