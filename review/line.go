package review

// EventType names what happened on the line. A type that is not listed here is kept and shown.
type EventType string

// Events of any call.
const (
	EventAnswered     EventType = "answered"
	EventHangup       EventType = "hangup"
	EventInterruption EventType = "interruption"
	EventDTMF         EventType = "dtmf"
	EventMarkSent     EventType = "mark_sent"
	EventMarkAcked    EventType = "mark_acked"
	EventGuardCut     EventType = "guard_cut"
	EventWebhook      EventType = "webhook"
	EventWarning      EventType = "warning"
	EventState        EventType = "state"
)

// Events of a handoff, which Event.Handoff names.
const (
	EventRinging   EventType = "ringing"
	EventHold      EventType = "hold"
	EventUnhold    EventType = "unhold"
	EventConsult   EventType = "consult"
	EventBridged   EventType = "bridged"
	EventLeft      EventType = "left"
	EventReleased  EventType = "released"
	EventNoAnswer  EventType = "no_answer"
	EventBusy      EventType = "busy"
	EventVoicemail EventType = "voicemail"
	EventFailed    EventType = "failed"
	EventCancelled EventType = "cancelled"
	EventFallback  EventType = "fallback"
)

// Event is one thing that happened on the line. Which fields it has depends on its type.
type Event struct {
	Type   EventType `json:"type"`
	At     Time      `json:"at,omitzero"`
	By     Role      `json:"by,omitzero"`
	Reason string    `json:"reason,omitzero"`
	Digits string    `json:"digits,omitzero"`
	// Name is the playback segment of a mark, or the name of a webhook.
	Name   string `json:"name,omitzero"`
	Detail string `json:"detail,omitzero"`
	// Set is what the agent now knows, on a state event.
	Set     Fields `json:"set,omitzero"`
	Handoff string `json:"handoff,omitzero"`
	// Action is what a fallback did.
	Action string `json:"action,omitzero"`
	// AfterTurns keeps the order of an export without times: this many turns came before the event.
	AfterTurns *int `json:"after_turns,omitzero"`
	// AfterTools does the same among the tool calls.
	AfterTools *int `json:"after_tools,omitzero"`
}
