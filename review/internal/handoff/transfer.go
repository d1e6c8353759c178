package handoff

import (
	"cmp"

	"fourtrack/review"
)

// Transfer is one handoff, followed through the records. Each of its moments is nil unless a record shows it.
type Transfer struct {
	review.Handoff
	// Request is the handoff itself, and ToolCall the tool call that made it.
	Request, ToolCall *Moment
	// Next is the request of the next transfer that moves the caller.
	Next *Moment
	// HandsBack is set when the receiver is the one who handed the caller to the sender.
	HandsBack bool

	// Events are the line events that belong to the transfer, and Private the turns of its consult.
	Events, Private []*Moment
	// The first line event of each kind.
	Ringing, Hold, Consult, Bridged, Left, Fallback *Moment
	// Released is where the receiver gave the caller or the task back.
	Released *Moment
	// Answer is the receiver's first sign of life, in the consult or later. Greeting is its first word to the caller.
	Answer, Greeting *Moment
	// Takeover is the receiver's first word to the caller, or its first action.
	Takeover *Moment

	// Failure is the record that shows the handoff failing, and Cause is why.
	Failure *Moment
	Cause   review.EventType
	// Voicemail is the turn in which a recorded greeting answered in the receiver's place.
	Voicemail *Moment
	// Resumed is the sender's first word to the caller after a handoff that did not go through.
	Resumed *Moment
	// Remedy is the explanation, next step or new attempt that followed a failure.
	Remedy *Moment

	// address is To in canonical form.
	address string
	// offer is the first turn after a failure that gives the caller a way forward.
	offer    *Moment
	failedAt review.Time
	// senderLabel is the name on the agent turn before the request, and namesKnown is set when some turn bears To.
	senderLabel string
	namesKnown  bool
}

// Status says whether the caller or the task reached the receiver.
func (t *Transfer) Status() review.Proof {
	switch {
	case t.Failure != nil:
		return review.Failed
	case t.Arrival() != nil || t.CameBack():
		return review.Proven
	case t.Receipt != "" && (t.Left != nil || t.Hold == nil && t.Ringing == nil):
		return review.Proven
	}
	return review.NotRecorded
}

// Arrival is where the receiver is first shown to have the caller or the task.
func (t *Transfer) Arrival() *Moment { return cmp.Or(t.Bridged, t.Takeover) }

// CameBack reports whether the receiver gave the caller or the task back.
func (t *Transfer) CameBack() bool { return t.Released != nil || t.Returned != nil }

// FailedAt returns when the failure became known.
func (t *Transfer) FailedAt() review.Time { return t.failedAt }

// MovesCaller reports whether the transfer is an attempt to put the caller in other hands.
func (t *Transfer) MovesCaller() bool {
	return t.Mode != review.ModeDelegate && t.Mode != review.ModeNone
}

// Receiver names the receiver in a sentence.
func (t *Transfer) Receiver() string {
	switch {
	case t.To != "":
		return t.To
	case t.Recipient == review.RoleHuman:
		return "a person"
	case t.Recipient == review.RoleAgent:
		return "another agent"
	}
	return "an unnamed destination"
}

// Sender names the sender in a sentence.
func (t *Transfer) Sender() string { return cmp.Or(t.From, "the agent") }

// Transition gives the transfer as "sender → receiver".
func (t *Transfer) Transition() string { return t.Sender() + " → " + t.Receiver() }

// Why words the cause of a failure as a clause.
func (t *Transfer) Why() string {
	switch {
	case t.Mode == review.ModeNone:
		return "it was refused"
	case t.Cause == review.EventNoAnswer:
		return "nobody answered"
	case t.Cause == review.EventBusy:
		return "the line was busy"
	case t.Cause == review.EventVoicemail:
		return "voicemail answered"
	case t.Cause == review.EventCancelled:
		return "it was cancelled"
	case t.Bridged.Before(t.Failure):
		return "the bridge dropped"
	}
	return "it did not connect"
}

// ByReceiver reports whether a turn is the receiver's.
func (t *Transfer) ByReceiver(turn *review.Turn) bool {
	switch {
	case turn.Speaker == review.RoleHuman:
		return t.Recipient != review.RoleAgent
	case turn.Speaker == review.RoleCaller:
		return false
	case sameName(turn.Name, t.To):
		return true
	case turn.Speaker == review.RoleUnknown:
		return turn.Private && turn.Name == "" // A named third party is the platform's own go-between.
	}
	// Exports often give the destination as an id and the speaker as a label.
	return t.Recipient == review.RoleAgent && turn.Name != "" && t.senderLabel != "" && !t.BySender(turn) && !t.namesKnown
}

// BySender reports whether a turn is known to be the sender's.
func (t *Transfer) BySender(turn *review.Turn) bool {
	if turn.Speaker != review.RoleAgent || sameName(turn.Name, t.To) {
		return false
	}
	return t.Recipient != review.RoleAgent || sameName(turn.Name, t.From) || sameName(turn.Name, t.senderLabel)
}
