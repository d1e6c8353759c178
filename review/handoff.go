package review

// HandoffMode is the way in which a caller or a task is passed on.
type HandoffMode string

// The ways to hand off.
const (
	ModeWarm      HandoffMode = "warm"
	ModeCold      HandoffMode = "cold"
	ModeQueue     HandoffMode = "queue"
	ModeIVR       HandoffMode = "ivr"
	ModeVoicemail HandoffMode = "voicemail"
	ModeAgent     HandoffMode = "agent"    // Another agent takes over.
	ModeBridge    HandoffMode = "bridge"   // A peer is relayed until released.
	ModeDropOut   HandoffMode = "drop_out" // The first agent leaves for good.
	ModeDelegate  HandoffMode = "delegate" // Only a task is passed on.
	ModeNone      HandoffMode = "none"     // A transfer was refused.
)

// Handoff is an export's record of a request to pass the caller or a task on. It is not proof that this happened.
type Handoff struct {
	ID   string `json:"id,omitzero"`
	At   Time   `json:"at,omitzero"`
	From string `json:"from,omitzero"`
	To   string `json:"to,omitzero"`
	// Recipient is RoleHuman or RoleAgent.
	Recipient      Role        `json:"recipient,omitzero"`
	Mode           HandoffMode `json:"mode,omitzero"`
	Trigger        string      `json:"trigger,omitzero"`
	Reason         string      `json:"reason,omitzero"`
	RuleVersion    string      `json:"rule_version,omitzero"`
	Payload        Fields      `json:"payload,omitzero"`
	StateBefore    Fields      `json:"state_before,omitzero"`
	StateAfter     Fields      `json:"state_after,omitzero"`
	Receipt        string      `json:"receipt,omitzero"`
	IdleTimeout    Time        `json:"idle_timeout,omitzero"`
	ExpectedReturn []string    `json:"expected_return,omitzero"`
	Returned       Fields      `json:"returned,omitzero"`
	Urgency        string      `json:"urgency,omitzero"`
	Priority       string      `json:"priority,omitzero"`
	Channel        string      `json:"channel,omitzero"`
	// Tool is the id of the tool call that asked for the handoff.
	Tool string `json:"tool,omitzero"`
	// AfterTurns keeps the order of an export without times: this many turns came before the handoff.
	AfterTurns *int `json:"after_turns,omitzero"`
	// AfterTools does the same among the tool calls.
	AfterTools *int `json:"after_tools,omitzero"`
}
