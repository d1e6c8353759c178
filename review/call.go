package review

import "time"

// CallFormat is the value of a call file's "format" field.
const CallFormat = "fourtrack-call/1"

// Call is one conversation with its four records: Turns, Tools, Audio and Line. Its JSON form is the call format.
type Call struct {
	Format    string    `json:"format"`
	ID        string    `json:"id"`
	Platform  string    `json:"platform,omitzero"`
	StartedAt time.Time `json:"started_at,omitzero"`
	Duration  Time      `json:"duration,omitzero"`
	Language  string    `json:"language,omitzero"`
	Agent     Agent     `json:"agent,omitzero"`
	Direction string    `json:"direction,omitzero"`
	From      string    `json:"from,omitzero"`
	To        string    `json:"to,omitzero"`
	Carrier   string    `json:"carrier,omitzero"`
	Aliases   []Key     `json:"aliases,omitzero"`

	// Written marks a typed conversation, such as a chat, in which a wait is no silence on a line.
	Written bool `json:"written,omitzero"`
	// AgentText says where the agent's turns came from. Empty means TextGenerated.
	AgentText  TextOrigin  `json:"agent_text,omitzero"`
	Audio      []Recording `json:"audio,omitzero"`
	Turns      []Turn      `json:"turns,omitzero"`
	Tools      []Tool      `json:"tools,omitzero"`
	Line       []Event     `json:"line,omitzero"`
	Handoffs   []Handoff   `json:"handoffs,omitzero"`
	Legs       []Leg       `json:"legs,omitzero"`
	Redactions []Redaction `json:"redactions,omitzero"`

	// Summary and Rating are the platform's own account of the call and of its success.
	Summary string `json:"summary,omitzero"`
	Rating  string `json:"rating,omitzero"`
	// Prompt and Toolset are what the model was given. They serve replays and never go into a bundle.
	Prompt   string     `json:"system_prompt,omitzero"`
	Toolset  []ToolSpec `json:"toolset,omitzero"`
	Metadata Fields     `json:"metadata,omitzero"`
}

// Key returns the call's identity.
func (c *Call) Key() Key { return Key{Platform: c.Platform, ID: c.ID} }

// Hangup returns the first hangup on the line, if one was recorded.
func (c *Call) Hangup() (Event, bool) {
	for _, event := range c.Line {
		if event.Type == EventHangup {
			return event, true
		}
	}
	return Event{}, false
}

// Key names a call on one platform.
type Key struct {
	Platform string `json:"platform"`
	ID       string `json:"id"`
}

// String gives the form that commands accept: platform:id, or the id alone when there is no platform.
func (k Key) String() string {
	if k.Platform == "" {
		return k.ID
	}
	return k.Platform + ":" + k.ID
}

// Agent is the voice agent that took the call.
type Agent struct {
	ID      string `json:"id,omitzero"`
	Name    string `json:"name,omitzero"`
	Version string `json:"version,omitzero"`
}

// TextOrigin says how an export came by the agent's words.
type TextOrigin string

// Generated text is what the model wrote. Transcribed text comes from a recogniser listening to the agent, and so
// holds only what sounded.
const (
	TextGenerated   TextOrigin = "generated"
	TextTranscribed TextOrigin = "transcribed"
)

// Role says who speaks a turn, is on a channel or caused an event.
type Role string

// RoleHuman is a person who took over from the agent. RoleMixed is for channels only and RoleSystem for events only.
const (
	RoleAgent   Role = "agent"
	RoleCaller  Role = "caller"
	RoleHuman   Role = "human"
	RoleUnknown Role = "unknown"
	RoleMixed   Role = "mixed"
	RoleSystem  Role = "system"
)

// Recording is one audio file of a call.
type Recording struct {
	// Path is relative to the call file when stored, and absolute once a call has been read.
	Path string `json:"path,omitzero"`
	URL  string `json:"url,omitzero"`
	// Missing is the path that the export gives for a file that was not found. Path is then empty.
	Missing string `json:"missing,omitzero"`
	// Channels gives each channel's role. Nil leaves that to alignment.
	Channels []Role `json:"channels,omitzero"`
	// Names labels each channel, for when a role has several.
	Names []string `json:"names,omitzero"`
	// Offset is how far into the call the file begins. Unknown leaves that to alignment.
	Offset Time `json:"offset,omitzero"`
}

// Turn is one entry of the transcript, as the export stores it.
type Turn struct {
	Speaker Role   `json:"speaker"`
	Name    string `json:"name,omitzero"`
	Voice   string `json:"voice,omitzero"`
	Text    string `json:"text"`
	// Intended keeps what the model wrote, if Text holds only the part that sounded.
	Intended    string `json:"intended,omitzero"`
	Start       Time   `json:"start,omitzero"`
	End         Time   `json:"end,omitzero"`
	Interrupted bool   `json:"interrupted,omitzero"`
	// Private is set on words meant to be kept from the caller.
	Private bool   `json:"private,omitzero"`
	Words   []Word `json:"words,omitzero"`
	// Latency is the platform's own measure of the wait before this reply.
	Latency Time `json:"latency,omitzero"`
}

// Word is one word with the times that the export gives it.
type Word struct {
	Text  string `json:"text"`
	Start Time   `json:"start,omitzero"`
	End   Time   `json:"end,omitzero"`
}

// ToolStatus is how a tool call ended. Empty means that the export does not say.
type ToolStatus string

// ToolStarted means that no result came.
const (
	ToolStarted   ToolStatus = "started"
	ToolCompleted ToolStatus = "completed"
	ToolFailed    ToolStatus = "failed"
)

// Tool is one call of a tool by the agent.
type Tool struct {
	ID     string     `json:"id,omitzero"`
	Name   string     `json:"name"`
	Args   Data       `json:"args,omitzero"`
	Result Data       `json:"result,omitzero"`
	Status ToolStatus `json:"status,omitzero"`
	Start  Time       `json:"start,omitzero"`
	End    Time       `json:"end,omitzero"`
	// Agent names the agent that made the call, where several take part.
	Agent string `json:"agent,omitzero"`
	// AfterTurns keeps the order of an export without times: this many turns came before the tool call.
	AfterTurns *int `json:"after_turns,omitzero"`
}

// ToolSpec is a tool that the model was offered.
type ToolSpec struct {
	Name        string `json:"name"`
	Description string `json:"description,omitzero"`
	Parameters  Data   `json:"parameters,omitzero"`
}

// Leg links another call onto this call's clock. Both stay calls of their own.
type Leg struct {
	// Call is an id, or platform:id.
	Call    string `json:"call"`
	Handoff string `json:"handoff,omitzero"`
	Offset  Time   `json:"offset,omitzero"`
}

// Redaction is a muted span, which checks treat as unknown.
type Redaction struct {
	Span
	Label string `json:"label,omitzero"`
}
