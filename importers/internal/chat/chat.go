// Package chat reads lists of messages in the shape of OpenAI's chat and Responses APIs. Such a list is the model's
// memory of a call: it has order, and times only if the application added them.
package chat

import (
	"cmp"
	"slices"
	"strings"

	"fourtrack/importers/internal/export"
	"fourtrack/importers/internal/logline"
	"fourtrack/review"
)

// Reader reads a bare list, JSON Lines, or a list inside a request or an application's own object.
var Reader = export.Reader{
	Name:    "openai-chat",
	Generic: true,
	Record:  func(record *export.Node) bool { return isConversation(MessagesIn(record)) },
	Log:     cut,
	Parse:   parse,
	Marks:   []string{`"tool_calls"`, `"role": "assistant"`, `"role":"assistant"`},
}

// MessagesIn returns the list that a request or an application's object holds its messages in.
func MessagesIn(wrapper *export.Node) []*export.Node {
	return wrapper.Get("messages", "conversation_messages", "traj", "input", "history", "chat_history", "context", "conversation", "transcript").Unquoted().List()
}

var roles = []string{"system", "developer", "user", "assistant", "tool", "function"}

func isAction(message *export.Node) bool {
	return message.Get("tool_calls.0", "function_call", "tool_call_id") != nil || strings.HasPrefix(message.Word("type"), "function_call")
}

// isConversation leaves to the home-made reader the lists that are timed from the start of the call and use no tools.
func isConversation(messages []*export.Node) bool {
	var known, spoken, actions, timed int
	for _, message := range messages {
		role := message.Word("role")
		switch {
		case isAction(message):
			actions++
		case !slices.Contains(roles, role) || !message.Has("content"):
			continue
		case role == "user" || role == "assistant":
			spoken++
		}
		if known++; message.Has("start", "start_time", "start_ms", "end", "offset") || message.Has("time", "timestamp") && !logline.IsDated(message) {
			timed++
		}
	}
	if actions == 0 {
		return spoken > 0 && timed == 0 && !slices.ContainsFunc(messages, func(m *export.Node) bool { return m.Has("role") && !slices.Contains(roles, m.Word("role")) }) &&
			2*known > len(messages)
	}
	return spoken > 0 && 2*known > len(messages)
}

func cut(entries []*export.Node) [][]byte {
	if !isConversation(entries) {
		return nil
	}
	return export.Group(entries, callOf)
}

// callOf takes care that a tool's call_id is not the conversation's.
func callOf(message *export.Node) string {
	if isAction(message) || message.Word("role") == "tool" {
		return message.Str("call_sid", "conversation_id", "session_id")
	}
	return logline.CallID(message)
}

func parse(piece export.Input) (export.Part, error) {
	b := export.NewBuilder(piece, "openai-chat", export.RankLog)
	var messages []*export.Node
	if piece.IsLines() {
		messages = piece.Entries()
	} else {
		wrapper := piece.JSON()
		messages = MessagesIn(wrapper)
		logline.Describe(b, wrapper)
		b.Remember("model", wrapper.Str("model"))
		for _, tool := range wrapper.List("tools", "functions") {
			if spec := export.ToolSpec(tool); spec.Name != "" {
				b.Call.Toolset = append(b.Call.Toolset, spec)
			}
		}
	}
	b.Call.Turns, b.Call.Tools = []review.Turn{}, []review.Tool{}
	clock := logline.StartAtFirst(b, messages)
	for _, message := range messages {
		b.Call.ID = cmp.Or(b.Call.ID, callOf(message))
		at := clock.At(logline.Stamp(b, message))
		turn := review.Turn{Name: message.Str("name"), Text: Text(message.Get("content", "refusal", "audio.transcript")), Start: at, Interrupted: message.True("interrupted")}
		switch role := message.Word("role"); role {
		case "system", "developer":
			b.Call.Prompt = cmp.Or(b.Call.Prompt, turn.Text)
		case "user":
			turn.Speaker = review.RoleCaller
			b.Say(turn)
		case "assistant":
			turn.Speaker = review.RoleAgent
			b.Say(turn)
		case "tool", "function":
		default:
			b.SayUnknown(role, turn)
		}
		for _, tool := range Calls(message) {
			tool.Start = at
			b.Invoke(tool)
		}
		for _, result := range Results(message) {
			result.At = at
			b.Resolve(result)
		}
	}
	b.Fingerprint = export.Fingerprint(&b.Call)
	return b.Finish()
}

// Text returns the words of a message's content, which is a string or a list of parts.
func Text(content *export.Node) string {
	if !content.IsList() {
		return cmp.Or(content.Str(), content.Str("text"))
	}
	var parts []string
	for _, part := range content.List() {
		if text := cmp.Or(part.Str(), part.Str("text", "transcript", "refusal")); text != "" && !slices.Contains([]string{"thinking", "reasoning_text"}, part.Word("type")) {
			parts = append(parts, text)
		}
	}
	return strings.Join(parts, " ")
}

// Calls lists the tools that a message calls.
func Calls(message *export.Node) (tools []review.Tool) {
	calls := message.List("tool_calls")
	if legacy := message.Get("function_call"); legacy.IsObject() {
		calls = append(calls, legacy)
	}
	for _, item := range append(message.List("content"), message) {
		if kind := item.Word("type"); kind == "function_call" || kind == "tool_use" {
			calls = append(calls, item)
		}
	}
	for _, call := range calls {
		tools = append(tools, review.Tool{
			ID: call.Str("call_id", "id"), Name: call.Str("function.name", "name"), Args: call.Data("function.arguments", "arguments", "input"),
		})
	}
	return tools
}

// Results lists what tools returned in a message. Pipecat writes a placeholder for a tool that is still running or
// was cancelled, and neither is a success.
func Results(message *export.Node) (results []export.Result) {
	for _, item := range append(message.List("content"), message) {
		kind, role := item.Word("type"), item.Word("role")
		if kind != "function_call_output" && kind != "tool_result" && role != "tool" && role != "function" {
			continue
		}
		value := item.Get("output", "content")
		if value.Get("0.text") != nil && value.Get("0.type") != nil {
			value = export.ParseJSON(string(review.DataOf(Text(value))))
		}
		if mark := strings.Trim(value.Str(), `"`); mark != "IN_PROGRESS" {
			results = append(results, export.Result{
				ID: item.Str("tool_call_id", "tool_use_id", "call_id"), Name: item.Str("name"), Value: value.Data(),
				Failed: mark == "CANCELLED" || item.True("is_error"),
			})
		}
	}
	return results
}
