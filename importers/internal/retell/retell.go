// Package retell reads Retell's call objects and its dashboard's CSV.
package retell

import (
	"cmp"
	"fmt"
	"strings"

	"fourtrack/importers/internal/export"
	"fourtrack/review"
)

// Reader reads a call object.
var Reader = export.Reader{
	Name:   "retell",
	Record: func(record *export.Node) bool { return isCall(record) || midCall(record) != "" },
	Parse:  parse,
	Marks:  []string{`"transcript_object"`, `"transcript_with_tool_calls"`, `"call_type"`, `"disconnection_reason"`},
}

func isCall(record *export.Node) bool {
	return record.Has("transcript_object", "transcript_with_tool_calls", "scrubbed_transcript_with_tool_calls") ||
		record.Has("call_id") && record.Has("agent_id") && (record.Has("disconnection_reason") || record.Has("call_type") && record.Has("call_status"))
}

// midCall says what a record is, if it is sent during a call and holds the call so far.
func midCall(record *export.Node) string {
	switch event := record.Word("event"); {
	case !isCall(record.Get("call")):
	case record.Has("name") && record.Has("args"):
		return "a Retell function request"
	case event != "" && event != "call_ended" && event != "call_analyzed":
		return fmt.Sprintf("a Retell %.40q webhook", event)
	}
	return ""
}

// reading is the state of one parse.
type reading struct {
	*export.Builder
	call *export.Node
	// kinds gives the type of each tool call by its id.
	kinds map[string]string
}

func parse(piece export.Input) (export.Part, error) {
	return read(piece, piece.JSON(), export.RankReport)
}

func read(piece export.Input, call *export.Node, rank export.Rank) (export.Part, error) {
	if what := midCall(call); what != "" {
		return export.Part{}, export.NotACall(what + ", which is sent before the call is over")
	}
	r := &reading{Builder: export.NewBuilder(piece, "retell", rank), call: call, kinds: map[string]string{}}
	r.Call.ID = call.Str("call_id")
	rows := r.Rows(call, "transcript_with_tool_calls", "transcript_object", "scrubbed_transcript_with_tool_calls")
	if status := call.Word("call_status"); status == "registered" || status == "ongoing" {
		if len(rows) == 0 {
			return export.Part{}, export.NotACall("a Retell call that is still " + status)
		}
		r.Rank = export.RankLog
		r.Warn(fmt.Sprintf("call %s was exported before it ended", r.Call.ID))
	}
	r.readFacts()
	r.readRows(rows)
	if len(r.Call.Turns) == 0 {
		r.Dialogue(call.Str("transcript", "scrubbed_transcript"), speakers)
	}
	r.readToolList()
	r.readEnding(r.readTransfers())
	return r.Finish()
}

func (r *reading) readFacts() {
	call := r.call
	r.Call.StartedAt = r.Date(call.Get("start_timestamp"))
	r.Call.Duration = r.Millis(call.Get("duration_ms")).Or(r.At(call.Get("end_timestamp")))
	r.Call.Agent = review.Agent{ID: call.Str("agent_id"), Name: call.Str("agent_name"), Version: call.Str("agent_version")}
	r.Call.Direction, r.Call.From, r.Call.To = call.Word("direction"), call.Str("from_number"), call.Str("to_number")
	r.Call.Summary, r.Call.Rating = call.Str("call_analysis.call_summary"), call.Str("call_analysis.call_successful")
	r.Call.Metadata = call.Fields("metadata")
	r.Carry("", call.Str("telephony_identifier.twilio_call_sid"))
	r.Remember("scenario_id", call.Get("retell_llm_dynamic_variables.scenario_id"))
	r.Remember("sentiment", call.Get("call_analysis.user_sentiment"))
	r.Measure("median_latency_ms", call.Get("latency.e2e.p50"))
	r.Remember("agent_tag", call.Get("agent_tag"))
	// Retell does not say which party is on which channel.
	if !r.Link(call.Str("recording_multi_channel_url", "scrubbed_recording_multi_channel_url")) {
		r.Link(call.Str("recording_url", "scrubbed_recording_url"), review.RoleMixed)
	}
}

func (r *reading) reason() string {
	return strings.Join(strings.Fields(r.call.Word("disconnection_reason")), "_")
}

func (r *reading) isTransferred() bool {
	return r.reason() == "call_transfer" || r.reason() == "transfer_bridged"
}

func (r *reading) kind(tool review.Tool) string { return cmp.Or(r.kinds[tool.ID], tool.Name) }

// readTransfers records the handoffs, and returns the id of the last one to a phone.
func (r *reading) readTransfers() (last string) {
	at := -1
	for _, tool := range r.Call.Tools {
		handoff := review.Handoff{At: tool.Start, AfterTurns: tool.AfterTurns, Tool: tool.ID}
		switch kind := r.kind(tool); {
		case kind == "agent_swap":
			handoff.Recipient, handoff.Mode = review.RoleAgent, review.ModeAgent
		case kind == "transfer_call", r.kinds[tool.ID] == "" && r.isTransferred() && strings.Contains(export.Squash(kind), "transfer"):
			handoff.Recipient, at = review.RoleHuman, len(r.Call.Handoffs)
		default:
			continue
		}
		if id := r.Hand(handoff); tool.Status == review.ToolFailed {
			r.Note(review.Event{Type: review.EventFailed, At: tool.End, Handoff: id})
		}
	}
	if at < 0 {
		if !r.isTransferred() && r.reason() != "transfer_cancelled" {
			return ""
		}
		at = len(r.Call.Handoffs)
		r.Hand(review.Handoff{At: r.Call.Duration, Recipient: review.RoleHuman})
	}
	r.Call.Handoffs[at].To = r.call.Str("transfer_destination")
	return r.Call.Handoffs[at].ID
}

// readEnding says how the call ended. After a transfer the call goes on without the agent, so that is no hangup.
func (r *reading) readEnding(transfer string) {
	reason, end := r.reason(), r.Call.Duration
	// A tool that ends the call has nobody left to answer to.
	if n := len(r.Call.Tools); n > 0 && r.Call.Tools[n-1].Status == review.ToolStarted {
		last := &r.Call.Tools[n-1]
		if export.EndsCall(r.kind(*last)) || r.isTransferred() && last.ID == transfer {
			last.Status = review.ToolCompleted
		}
	}
	switch reason {
	case "":
		return
	case "transfer_cancelled":
		r.Note(review.Event{Type: review.EventCancelled, At: end, Handoff: transfer})
	case "transfer_bridged":
		r.Note(review.Event{Type: review.EventBridged, At: end, Handoff: transfer})
	}
	if !r.isTransferred() {
		r.Note(review.Event{Type: review.EventHangup, At: end, By: whoEnded(reason), Reason: reason})
		return
	}
	r.Note(review.Event{Type: review.EventLeft, At: end, By: review.RoleAgent, Reason: reason, Handoff: transfer})
	if closed := r.At(r.call.Get("transfer_end_timestamp")); closed.Known() {
		r.Note(review.Event{Type: review.EventHangup, At: closed, Reason: "the transferred call ended"})
	}
}

func whoEnded(reason string) review.Role {
	switch {
	case reason == "user_hangup":
		return review.RoleCaller
	case reason == "agent_hangup":
		return review.RoleAgent
	case export.ContainsAny(reason, "error", "inactivity", "_reached", "manual_stopped", "call_take_over", "scam_detected", "transfer_cancelled", "dial_",
		"user_declined", "marked_as_spam", "timeout", "invalid_destination", "telephony_provider_", "no_concurrency_fallback", "no_valid_payment"):
		return review.RoleSystem
	}
	return ""
}
