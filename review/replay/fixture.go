// Package replay turns one reply of a real call into a test.
//
// A Fixture is the conversation up to that reply, with the call's real tool results as stubs. Run sends it to an
// OpenAI-compatible server several times, answers the model's tool calls from the stubs, and counts what the word and
// action checks find in the replies. No tool is ever executed.
package replay

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"unicode/utf8"

	"fourtrack/review"
)

// Format is the value of a fixture's "format" field.
const Format = "fourtrack-replay/1"

// Fixture is a conversation that waits for the agent's reply. Messages and Tools have the shape of a chat-completions
// request, so that other test harnesses can use them as they are.
type Fixture struct {
	Format string     `json:"format"`
	Call   review.Key `json:"call"`
	// Turn counts from 1.
	Turn     int          `json:"turn"`
	Agent    review.Agent `json:"agent,omitzero"`
	Language string       `json:"language,omitzero"`
	// CallPrompt identifies the system prompt of the real call, whatever becomes of the one in Messages. It is zero
	// when the export had none.
	CallPrompt Digest `json:"call_prompt,omitzero"`
	// Original is what the agent said next on the real call.
	Original string `json:"original_reply"`
	// Notes say where the fixture falls short of the real call.
	Notes []string `json:"notes,omitzero"`

	Messages []Message `json:"messages"`
	Tools    []Tool    `json:"tools,omitzero"`
	// Stubs are all of the real call's tool calls, in order. Nil means that they were not recorded.
	Stubs []Stub `json:"stubs,omitzero"`
}

const (
	roleSystem    = "system"
	roleUser      = "user"
	roleAssistant = "assistant"
	roleTool      = "tool"
	typeFunction  = "function"
)

// Message is one message of a chat.
type Message struct {
	Role string `json:"role"`
	// Name is "human" or "unknown" for a user who is not known to be the caller.
	Name       string     `json:"name,omitzero"`
	Content    string     `json:"content"`
	ToolCalls  []ToolCall `json:"tool_calls,omitzero"`
	ToolCallID string     `json:"tool_call_id,omitzero"`
}

// ToolCall is a model's request to run a tool.
type ToolCall struct {
	ID       string   `json:"id"`
	Type     string   `json:"type"`
	Function Function `json:"function"`
}

// Function names the tool of a ToolCall. Arguments is JSON, as the model wrote it.
type Function struct {
	Name      string `json:"name"`
	Arguments string `json:"arguments"`
}

// Tool is a tool that the model is offered.
type Tool struct {
	Type     string          `json:"type"`
	Function review.ToolSpec `json:"function"`
}

// Stub is what a tool really returned.
type Stub struct {
	// ID is that of the tool call in Messages, for one that came before the reply.
	ID     string            `json:"id,omitzero"`
	Name   string            `json:"name"`
	Args   review.Data       `json:"args,omitzero"`
	Result review.Data       `json:"result,omitzero"`
	Status review.ToolStatus `json:"status,omitzero"`
}

// Digest identifies a system prompt by its length in characters and the SHA-256 of its bytes. No prompt gives the
// zero Digest.
type Digest struct {
	Length int    `json:"length"`
	SHA256 string `json:"sha256"`
}

func digestOf(prompt string) Digest {
	if prompt == "" {
		return Digest{}
	}
	return Digest{utf8.RuneCountInString(prompt), fmt.Sprintf("%x", sha256.Sum256([]byte(prompt)))}
}

// String describes the prompt for people.
func (d Digest) String() string {
	if d == (Digest{}) {
		return "none"
	}
	return fmt.Sprintf("%d characters, SHA-256 %s", d.Length, d.SHA256)
}

// Prompt returns the fixture's system prompt, which is empty if it has none.
func (f *Fixture) Prompt() string {
	if len(f.Messages) > 0 && f.Messages[0].Role == roleSystem {
		return f.Messages[0].Content
	}
	return ""
}

// history returns the messages after the system prompt.
func (f *Fixture) history() []Message {
	if len(f.Messages) > 0 && f.Messages[0].Role == roleSystem {
		return f.Messages[1:]
	}
	return f.Messages
}

// Write writes the fixture as indented JSON, fit to edit and to keep under version control.
func (f *Fixture) Write(w io.Writer) error {
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	return encoder.Encode(f)
}

// IsFixture reports whether a file that starts with these bytes claims to be a fixture, of any version.
func IsFixture(head []byte) bool { return bytes.Contains(head, []byte(`"fourtrack-replay/`)) }

// Parse reads a fixture. It refuses a field that it does not know, since a misspelt edit would be passed over.
func Parse(data []byte) (*Fixture, error) {
	var declared struct{ Format string }
	if err := json.Unmarshal(data, &declared); err != nil {
		return nil, fmt.Errorf("the fixture is not valid JSON: %w", err)
	}
	if declared.Format != Format {
		return nil, fmt.Errorf("its format is %q, and this version of Fourtrack reads %q", declared.Format, Format)
	}
	var f Fixture
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(&f); err != nil {
		return nil, errors.New(strings.TrimPrefix(err.Error(), "json: "))
	}
	for i, message := range f.Messages {
		if roles := []string{roleUser, roleAssistant, roleTool, roleSystem}; !slices.Contains(roles, message.Role) {
			return nil, fmt.Errorf("message %d has the role %q: use one of %s", i+1, message.Role, strings.Join(roles, ", "))
		}
	}
	return &f, nil
}
