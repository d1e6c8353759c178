package bland

import (
	"cmp"
	"slices"
	"strings"

	"fourtrack/importers/internal/export"
	"fourtrack/review"
)

// Events reads a pathway's events, which are the only record of a Bland call's tools.
var Events = export.Reader{
	Name: "bland-events",
	Log: func(entries []*export.Node) [][]byte {
		if first := entries[0]; !first.Has("event_type") || !first.Has("sequence") || !first.Has("conversation_id") {
			return nil
		}
		return export.Group(entries, func(entry *export.Node) string { return entry.Str("conversation_id") })
	},
	Parse: parseEvents, Cumulative: true,
	Marks: []string{`"conversation.init"`},
}

// actions are the operations that act outside the call. The others, such as var_extraction, are the flow's own thinking.
var actions = []string{"tool", "webhook", "sms", "scheduling", "custom_code", "kb", "transfer_call", "transfer_pathway"}

func parseEvents(piece export.Input) (export.Part, error) {
	b := export.NewBuilder(piece, "bland", export.RankHistory)
	events := piece.Entries()
	order := func(event *export.Node) float64 { return b.Seconds(event.Get("sequence")).Seconds() }
	slices.SortStableFunc(events, func(x, y *export.Node) int { return cmp.Compare(order(x), order(y)) })
	events = slices.CompactFunc(events, func(x, y *export.Node) bool {
		return x.Get("sequence") != nil && x.Str("sequence") == y.Str("sequence")
	})
	for _, event := range events {
		b.Call.ID = cmp.Or(b.Call.ID, event.Str("conversation_id"))
		b.Call.StartedAt = export.Earliest(b.Call.StartedAt, b.Date(event.Get("created_at")))
	}
	b.Call.Tools = []review.Tool{}
	for _, event := range events {
		readEvent(b, event)
	}
	replies := b.Call.Turns
	b.Amend = func(call *review.Call) { markCutReplies(call.Turns, replies) }
	return b.Finish()
}

func readEvent(b *export.Builder, event *export.Node) {
	kind, payload, at := event.Word("event_type"), event.Get("payload").Unquoted(), b.At(event.Get("created_at"))
	switch operation, stage, _ := strings.Cut(kind, "."); {
	case kind == "conversation.init":
		b.Call.Agent = review.Agent{ID: payload.Str("pathway_id"), Version: payload.Str("version")}
	case kind == "transcript.user":
		b.Say(review.Turn{Speaker: review.RoleCaller, Text: strings.ReplaceAll(payload.Str("text"), ignoredMark, ""), End: at})
	case kind == "transcript.assistant":
		intended := payload.Str("generated_response")
		b.Say(review.Turn{Speaker: review.RoleAgent, Text: payload.Str("text"), Intended: intended, Interrupted: intended != "", Start: at})
	case operation == "interrupt":
		b.Note(review.Event{Type: review.EventInterruption, At: at, By: review.RoleCaller})
	case kind == "button.press":
		b.Press(payload.Str("button"), review.RoleCaller, at)
	case kind == "llm.action" && payload.Get("parse_repair") != nil && !payload.False("parse_repair"):
		b.Note(review.Event{Type: review.EventWarning, At: at, Detail: "the model's output was malformed, and Bland repaired it"})
	case !slices.Contains(actions, operation):
	case stage == "invoke":
		invoke(b, operation, event.Str("sequence"), payload, at)
	case stage == "result" || stage == "error":
		status, _ := payload.Num("status")
		failed := stage == "error" || status >= 400 || payload.Word("status") == "failed" || payload.False("success")
		id := event.Str("operation_id")
		b.Resolve(export.Result{ID: id, Name: payload.Str("tool_name"), Value: cmp.Or(payload.Get("result", "body", "message"), payload).Data(), Failed: failed, At: at})
		if failed && strings.HasPrefix(operation, "transfer_") {
			b.Note(review.Event{Type: review.EventFailed, At: at, Handoff: id, Detail: payload.Str("message")})
		}
	}
}

func invoke(b *export.Builder, operation, id string, payload *export.Node, at review.Time) {
	tool := review.Tool{ID: id, Name: cmp.Or(payload.Str("tool_name"), operation), Args: payload.Data(), Start: at}
	if operation == "tool" || operation == "webhook" { // The rest of a webhook's payload is its address and headers.
		tool.Args = payload.Data("input_variables", "body")
	}
	b.Invoke(tool)
	switch operation {
	case "transfer_call":
		handoff := review.Handoff{At: at, Tool: id, To: payload.Str("target_number"), Recipient: review.RoleHuman}
		if mode := review.HandoffMode(payload.Word("transfer_type")); mode == review.ModeWarm || mode == review.ModeCold {
			handoff.Mode = mode
		}
		b.Hand(handoff)
	case "transfer_pathway":
		b.Hand(review.Handoff{At: at, Tool: id, To: payload.Str("target_pathway_id"), Recipient: review.RoleAgent, Mode: review.ModeAgent})
	}
}

// markCutReplies carries over to the call's own transcript which replies were cut short, which only the events know.
func markCutReplies(turns, replies []review.Turn) {
	rest := turns
	for _, reply := range replies {
		i := slices.IndexFunc(rest, func(turn review.Turn) bool {
			return turn.Speaker == reply.Speaker && (turn.Text == reply.Text || turn.Text == reply.Intended)
		})
		if i < 0 {
			continue
		}
		if reply.Interrupted {
			rest[i].Text, rest[i].Intended, rest[i].Interrupted = reply.Text, reply.Intended, true
		}
		rest = rest[i+1:]
	}
}
