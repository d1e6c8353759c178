package handoff

import (
	"cmp"
	"fmt"
	"strings"

	"fourtrack/review"
)

var modeTitles = map[review.HandoffMode]string{
	review.ModeWarm: "Warm transfer", review.ModeCold: "Cold transfer", review.ModeQueue: "Queue transfer",
	review.ModeIVR: "Phone-menu transfer", review.ModeVoicemail: "Voicemail transfer", review.ModeAgent: "Handoff",
	review.ModeBridge: "Bridge", review.ModeDropOut: "Drop-out handoff", review.ModeDelegate: "Sub-task",
}

// headline says what was tried, whether it worked, and where that left the caller.
func (a *Account) headline(t *Transfer) string {
	title := cmp.Or(modeTitles[t.Mode], "Transfer")
	if t.HandsBack {
		title = "Hand-back"
	}
	title += " to " + t.Receiver()
	switch {
	case t.Mode == review.ModeNone:
		return title + " was refused" + a.aftermath(t) + "."
	case t.Failure != nil:
		return title + " failed: " + t.Why() + a.aftermath(t) + "."
	case t.Status() == review.Proven:
		return title + a.success(t) + a.blemish(t) + "."
	}
	return title + " is unproven: " + a.doubt(t) + "."
}

func (a *Account) success(t *Transfer) string {
	switch {
	case t.Mode == review.ModeDelegate && t.CameBack():
		return " came back" + after(t.Request.At(), t.Released.At())
	case t.Arrival() == nil && t.Released == nil:
		return " was acknowledged; the far side is not recorded"
	}
	text := " connected" + after(t.Request.At(), t.Arrival().At())
	if t.Released != nil {
		text += ", and the caller came back to " + t.Sender() + at(t.Released.At())
	}
	return text
}

// blemish tells of the first layer that failed in a transfer that did connect.
func (a *Account) blemish(t *Transfer) string {
	for _, layer := range a.layers(t) {
		if layer.Status == review.Failed {
			fault, _, _ := strings.Cut(strings.TrimSuffix(layer.Detail, "."), ". Rule ")
			return ", but " + strings.ToLower(fault[:1]) + fault[1:] // A failed layer opens with a word of ours.
		}
	}
	if trips := a.Trips(t); len(trips) > 1 {
		return fmt.Sprintf(", on trip %d to that receiver", len(trips))
	}
	return ""
}

// Trips lists the transfers up to t that sent work to its receiver. Hand-backs return work, and do not count.
func (a *Account) Trips(t *Transfer) []*Transfer {
	var trips []*Transfer
	for _, earlier := range a.Transfers[:t.Request.Index+1] {
		if earlier.SameReceiver(t) && !earlier.HandsBack && !t.HandsBack && earlier.Mode != review.ModeNone {
			trips = append(trips, earlier)
		}
	}
	return trips
}

func (a *Account) aftermath(t *Transfer) string {
	text := ""
	if end := a.holdEnd(t); t.Resumed != nil && end.Known() {
		text = ". The caller was on hold until " + end.String()
	}
	switch {
	case t.Remedy != nil && text != "":
		return text + ", then " + a.remedy(t)
	case t.Remedy != nil:
		return ". " + sentence(a.remedy(t))
	case a.Hangup != nil && t.Resumed == nil && t.Hold != nil && a.OnHold(a.Hangup):
		return ". The caller was left on hold until the call ended" + at(a.Hangup.At())
	case a.Stranded(t):
		return text + ". No explanation or next step followed"
	}
	return text
}

// holdEnd returns when a caller who was held for a failed transfer got the agent back. A platform may stamp the result
// long before that, so the agent's next word counts unless the line shows the hold ending.
func (a *Account) holdEnd(t *Transfer) review.Time {
	if t.Hold == nil && len(t.Private) == 0 {
		return review.Time{}
	}
	for _, m := range t.Events {
		if a.Event(m).Type == review.EventUnhold && m.Before(t.Resumed) {
			return m.At()
		}
	}
	return t.Resumed.At()
}

func (a *Account) doubt(t *Transfer) string {
	switch {
	case t.Answer != nil:
		return "the receiver answered the consult, but nothing shows the caller joining"
	case t.Resumed != nil:
		return "an agent spoke on, and nothing shows a connection"
	case a.Hangup != nil && t.Next == nil && a.Event(a.Hangup).By == review.RoleCaller:
		return "the caller hung up" + after(t.Request.At(), a.Hangup.At()) + ", and nothing shows a connection"
	}
	return "it was requested, and nothing shows that anyone took it"
}

func at(t review.Time) string {
	if !t.Known() {
		return ""
	}
	return " at " + t.String()
}
