package elevenlabs

import (
	"cmp"
	"slices"
	"strings"

	"fourtrack/importers/internal/export"
	"fourtrack/review"
)

func (r *reading) readRows(rows []*export.Node) {
	if rows == nil {
		return
	}
	r.Call.Turns, r.Call.Tools = []review.Turn{}, []review.Tool{}
	agentOf := func(row *export.Node) string { return row.Str("agent_metadata.agent_id") }
	first := ""
	several := slices.ContainsFunc(rows, func(row *export.Node) bool {
		first = cmp.Or(first, agentOf(row))
		return agentOf(row) != "" && agentOf(row) != first
	})
	for _, row := range rows {
		at := r.Seconds(row.Get("time_in_call_secs"))
		if several {
			r.follow(agentOf(row), at)
		}
		r.Call.Agent.Version = cmp.Or(r.Call.Agent.Version, row.Str("agent_metadata.version_id"))
		r.readMessage(row, at)
		r.readTools(r.Rows(row, "tool_calls"), r.Rows(row, "tool_results"), at)
	}
}

// follow notes which agent a row is by. A change that no tool call asked for is a handoff all the same.
func (r *reading) follow(agent string, at review.Time) {
	if agent == "" || agent == r.Speaking {
		return
	}
	if r.Speaking != "" {
		var id string
		if n := len(r.Call.Handoffs); n > 0 && r.Call.Handoffs[n-1].To == agent {
			id = r.Call.Handoffs[n-1].ID
		} else {
			id = r.Hand(review.Handoff{At: at, To: agent, Recipient: review.RoleAgent, Mode: review.ModeAgent})
		}
		r.Note(review.Event{Type: review.EventBridged, At: at, Handoff: id})
	}
	r.Speaking = agent
}

func (r *reading) readMessage(row *export.Node, at review.Time) {
	turn := review.Turn{Text: row.Str("message"), Start: at}
	switch role := row.Word("role"); role {
	case "user":
		turn.Speaker = review.RoleCaller
	case "agent":
		turn.Speaker, turn.Interrupted = review.RoleAgent, row.True("interrupted")
		if turn.Interrupted {
			turn.Intended = row.Str("original_message")
		}
		turn.Latency = latency(row.Get("conversation_turn_metrics.metrics"))
		if n := len(r.Call.Tools); n > 0 && turn.Text != "" {
			endBy(&r.Call.Tools[n-1], at)
		}
	default:
		r.SayUnknown(role, turn)
		return
	}
	r.Say(turn)
}

// endBy keeps a tool's end from passing the reply that followed it, as it may when stamps are rounded down.
func endBy(tool *review.Tool, reply review.Time) {
	if over := tool.End.Seconds() - reply.Seconds(); tool.End.Known() && reply.Known() && over > 0 && over < 1 {
		tool.End = export.Latest(tool.Start, reply)
	}
}

// latency adds the model's time to its first sentence and the voice's to its first byte. There is no total.
func latency(metrics *export.Node) review.Time {
	model := metrics.Seconds("convai_llm_service_ttf_sentence.elapsed_time", "convai_llm_service_ttfb.elapsed_time")
	return model.Add(metrics.Seconds("convai_tts_service_ttfb.elapsed_time").Seconds())
}

func (r *reading) readTools(calls, results []*export.Node, at review.Time) {
	for _, call := range calls {
		r.Invoke(review.Tool{ID: call.Str("request_id"), Name: call.Str("tool_name"), Args: call.Data("params_as_json"), Start: at})
	}
	for _, result := range results {
		tool := r.Resolve(export.Result{
			ID: result.Str("request_id"), Name: result.Str("tool_name"), At: at,
			Value: result.Data("result_value"), Failed: result.True("is_error") || result.True("is_blocked"),
		})
		if result.Str("result_value") == "" && result.Get("raw_error_message", "result") != nil {
			tool.Result = cmp.Or(result.Get("result"), result.Get("raw_error_message")).Data()
		}
		if took := result.Seconds("tool_latency_secs"); took.Known() {
			tool.End = export.Latest(tool.End, tool.Start.Add(took.Seconds()))
		}
		outcome := cmp.Or(result.Get("result"), result.Get("result_value").Unquoted())
		r.readOutcome(*tool, outcome)
		r.readVariables(result.List("dynamic_variable_updates"), tool.End)
		for _, step := range outcome.List("steps") { // A workflow's own tool calls are inside its result.
			if result.Word("type") == "workflow" {
				r.readTools(r.Rows(step, "requests"), r.Rows(step, "results"), at)
			}
		}
	}
}

func (r *reading) readVariables(updates []*export.Node, at review.Time) {
	set := review.Fields{}
	for _, update := range updates {
		if name := update.Str("variable_name"); name != "" {
			set[name] = update.Data("new_value").Value()
		}
	}
	if len(set) > 0 {
		r.Note(review.Event{Type: review.EventState, At: at, Set: set})
	}
}

// readOutcome reads what a system tool did. Exports from before result_type have only the tool's name.
func (r *reading) readOutcome(tool review.Tool, outcome *export.Node) {
	kind := cmp.Or(outcome.Word("result_type"), tool.Name)
	args := export.ParseJSON(string(tool.Args))
	failed := tool.Status == review.ToolFailed || strings.HasSuffix(kind, "_error")
	handoff := review.Handoff{At: tool.Start, Tool: tool.ID, Reason: cmp.Or(outcome.Str("reason", "condition"), args.Str("reason"))}
	switch {
	case strings.HasPrefix(kind, "play_dtmf") && !failed:
		r.Press(outcome.Str("dtmf_tones"), review.RoleAgent, tool.Start)
		return
	case strings.HasPrefix(kind, "transfer_to_agent"):
		handoff.Recipient, handoff.Mode = review.RoleAgent, review.ModeAgent
		handoff.From, handoff.To = outcome.Str("from_agent"), outcome.Str("to_agent")
		if !failed && handoff.From != "" && handoff.From == handoff.To { // A step in one agent's workflow.
			return
		}
	case strings.HasPrefix(kind, "transfer_to_number"):
		handoff.Recipient, handoff.To = review.RoleHuman, cmp.Or(outcome.Str("transfer_number"), args.Str("transfer_number"))
	default:
		return
	}
	id := r.Hand(handoff)
	if failed {
		r.Note(review.Event{Type: review.EventFailed, At: tool.End, Handoff: id, Detail: outcome.Str("error")})
	} else if handoff.Recipient == review.RoleHuman {
		r.transfer = id
	}
}
