package livekit

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"fourtrack/importers/internal/export"
	"fourtrack/review"
)

func (r *reading) readItems(items []*export.Node) {
	if items != nil {
		r.Call.Turns, r.Call.Tools = []review.Turn{}, []review.Tool{}
	}
	several := slices.ContainsFunc(items, isSwitch)
	asked := "" // The tool call since the last message, which is what a change of agent follows from.
	for _, item := range items {
		at := r.At(item.Get("created_at"))
		switch kind := item.Word("type"); {
		case kind == "message", item.Has("role") && item.Has("content"):
			r.readMessage(item, at)
			asked = ""
		case kind == "function_call":
			asked = item.Str("call_id")
			r.invoke(review.Tool{ID: asked, Name: item.Str("name"), Args: item.Data("arguments", "args"), Start: at})
		case kind == "function_call_output":
			r.Resolve(export.Result{ID: item.Str("call_id"), Name: item.Str("name"), Value: item.Data("output"), Failed: item.True("is_error"), At: at})
		case kind == "agent_handoff":
			r.Call.Agent.Name = cmp.Or(r.Call.Agent.Name, item.Str("old_agent_id", "new_agent_id"))
			if isSwitch(item) {
				r.readSwitch(item, at, asked)
				asked = ""
			}
			if several {
				r.Speaking = item.Str("new_agent_id")
			}
		case kind == "agent_config_update":
			r.Call.Prompt = cmp.Or(r.Call.Prompt, item.Str("instructions"))
			r.offer(item.List("tools_added"))
		}
	}
}

// isSwitch tells a change of agent from the start of the first one, which is stored in the same way.
func isSwitch(item *export.Node) bool {
	old := item.Str("old_agent_id")
	return item.Word("type") == "agent_handoff" && old != "" && old != item.Str("new_agent_id")
}

func (r *reading) readSwitch(item *export.Node, at review.Time, tool string) {
	handoff := review.Handoff{
		At: at, From: item.Str("old_agent_id"), To: item.Str("new_agent_id"), Tool: tool,
		Recipient: review.RoleAgent, Mode: review.ModeAgent,
	}
	// The item is written when the new agent starts, so it is the bridge as well as the request.
	r.Note(review.Event{Type: review.EventBridged, At: at, Handoff: r.Hand(handoff)})
}

// offer adds tools by name, which is all that LiveKit stores of them.
func (r *reading) offer(names []*export.Node) {
	for _, name := range names {
		spec := review.ToolSpec{Name: cmp.Or(name.Str(), name.Str("stringValue"))}
		if spec.Name != "" && !slices.ContainsFunc(r.Call.Toolset, func(other review.ToolSpec) bool { return other.Name == spec.Name }) {
			r.Call.Toolset = append(r.Call.Toolset, spec)
		}
	}
}

func (r *reading) invoke(tool review.Tool) {
	r.Invoke(tool)
	if tool.Name == "send_dtmf_events" {
		for _, key := range export.ParseJSON(string(tool.Args)).List("events") {
			r.Press(key.Str(), review.RoleAgent, tool.Start)
		}
	}
}

// voiceTag steers the voice and is never spoken.
var voiceTag = regexp.MustCompile(`</?expr\b[^<>]*> ?`)

func textOf(item *export.Node) string {
	content := item.Get("content")
	if !content.IsList() {
		return content.Str()
	}
	var parts []string
	for _, part := range content.Children() {
		if text := cmp.Or(part.Str(), part.Str("transcript", "text")); text != "" {
			parts = append(parts, text)
		}
	}
	return strings.Join(parts, "\n")
}

func (r *reading) readMessage(item *export.Node, created review.Time) {
	turn := review.Turn{
		Text:  textOf(item),
		Start: r.At(item.Get("metrics.started_speaking_at")), End: r.At(item.Get("metrics.stopped_speaking_at")),
	}
	if content := item.Get("content"); content.IsObject() {
		r.Fail(fmt.Errorf("the content of the message %.40q is not a list of strings", item.Str("id")))
	}
	switch role := item.Word("role"); role {
	case "system", "developer":
		r.Call.Prompt = cmp.Or(r.Call.Prompt, turn.Text)
		return
	case "user":
		turn.Speaker = review.RoleCaller
	case "assistant":
		turn.Speaker, turn.Text = review.RoleAgent, voiceTag.ReplaceAllString(turn.Text, "")
		turn.Interrupted, turn.Latency = item.True("interrupted"), item.Seconds("metrics.e2e_latency")
	default:
		r.SayUnknown(role, turn)
		return
	}
	if !turn.Start.Known() && !turn.End.Known() && created.Known() {
		turn.Start, turn.End = r.speechAround(turn.Speaker, created.Seconds())
	}
	r.Say(turn)
}

// speechAround places a message that has only the time of its creation: the caller's is made when their speech has
// ended, and the agent's before its speech begins.
func (r *reading) speechAround(speaker review.Role, created float64) (start, end review.Time) {
	const lead, lag = 0.5, 5
	spans := r.speech[speaker]
	if speaker == review.RoleAgent {
		i := slices.IndexFunc(spans, func(span review.Span) bool { return span.Start >= created-lead })
		if i < 0 || spans[i].Start > created+lag {
			return review.At(created), end
		}
		r.speech[speaker] = spans[i+1:]
		return review.At(spans[i].Start), review.At(spans[i].End)
	}
	n := 0
	for n < len(spans) && spans[n].Start < created {
		n++
	}
	if n == 0 {
		return start, review.At(created)
	}
	r.speech[speaker] = spans[n:]
	return review.At(spans[0].Start), review.At(spans[n-1].End)
}
