// Package bland reads Bland's calls, and its side files of corrected transcripts and pathway events.
package bland

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"fourtrack/importers/internal/export"
	"fourtrack/review"
)

// Reader reads a call, which is also the body of the post-call webhook.
var Reader = export.Reader{
	Name: "bland",
	Record: func(record *export.Node) bool {
		return record.Has("call_id", "c_id") &&
			(record.Has("call_length", "concatenated_transcript", "queue_status") || record.Get("transcripts.0").Has("user"))
	},
	Parse: parse,
	Marks: []string{`"call_length"`, `"concatenated_transcript"`, `"c_id"`},
}

var speakers = map[string]review.Role{"user": review.RoleCaller, "assistant": review.RoleAgent, "representative": review.RoleHuman}

// reading is the state of one parse.
type reading struct {
	*export.Builder
	call *export.Node
	// closingWords are what the agent said as it hung up, which Bland stores as an action and not as a turn.
	closingWords string
}

func parse(piece export.Input) (export.Part, error) {
	call := piece.JSON()
	r := &reading{Builder: export.NewBuilder(piece, "bland", export.RankReport), call: call}
	r.Call.ID = call.Str("call_id", "c_id")
	rows := r.Rows(call, "transcripts")
	if len(rows) == 0 && call.False("completed") && slices.Contains([]string{"new", "queued", "allocated", "started"}, call.Word("queue_status")) {
		return export.Part{}, export.NotACall("a Bland call that has not ended")
	}
	r.readClock()
	r.readFacts()
	r.readTranscript(rows)
	retime(r.Call.Turns, heard(r.Builder, r.Rows(call, "corrected_transcript"), 0))
	r.readPathwayLogs()
	r.readEnding()
	return r.Finish()
}

func (r *reading) minutes(name string) review.Time {
	if value := r.Seconds(r.call.Get(name)); value.Known() {
		return review.At(value.Seconds() * 60)
	}
	return review.Time{}
}

// readClock counts back from the end, since started_at is sometimes when the call was requested. end_at, in turn, is
// sometimes the deadline.
func (r *reading) readClock() {
	r.Call.Duration = r.Seconds(r.call.Get("corrected_duration")).Or(r.minutes("call_length"))
	r.Call.StartedAt = r.Date(r.call.Get("started_at", "created_at"))
	counted := export.After(r.Date(r.call.Get("end_at")), review.At(-r.Call.Duration.Seconds()))
	const longestRing = 90
	if late := export.Since(r.Call.StartedAt, counted).Seconds(); r.Call.Duration.Known() && !counted.IsZero() && late > -2 && late < longestRing {
		if first := r.Date(r.call.Get("transcripts.0.created_at")); export.Since(counted, first).Seconds() > -2 {
			r.Call.StartedAt = counted
		}
	}
}

func (r *reading) readFacts() {
	call := r.call
	r.Call.Agent = review.Agent{ID: call.Str("pathway_id", "persona_id"), Version: call.Str("pathway_version")}
	r.Call.From, r.Call.To = call.Str("from"), call.Str("to")
	if call.True("inbound") {
		r.Call.Direction = "inbound"
	} else if call.False("inbound") {
		r.Call.Direction = "outbound"
	}
	r.Call.Summary, r.Call.Rating = call.Str("summary"), call.Str("disposition_tag")
	r.Call.Prompt = call.Str("task", "request_data.task")
	r.Call.Metadata = call.Fields("metadata")
	r.Carry("", call.Str("sid"))
	r.Remember("scenario_id", call.Get("variables.scenario_id", "request_data.scenario_id"))
	r.Remember("answered_by", call.Get("answered_by"))
	r.Measure("cost", call.Get("price"))
	r.Link(call.Str("recording_url"))
}

const ignoredMark = "<Cannot be interrupted, user message ignored>"

func (r *reading) readTranscript(rows []*export.Node) {
	if rows != nil {
		r.Call.Turns = []review.Turn{}
	}
	rows = slices.Clone(rows)
	if !slices.ContainsFunc(rows, func(row *export.Node) bool { return row.Get("created_at") == nil }) {
		slices.SortStableFunc(rows, func(a, b *export.Node) int { return r.Date(a.Get("created_at")).Compare(r.Date(b.Get("created_at"))) })
	}
	for _, row := range rows {
		at, text := r.At(row.Get("created_at")), row.Str("text")
		switch role := row.Word("user"); role {
		case "agent-action", "robot":
			if words, ended := strings.CutPrefix(text, "Ended call"); ended {
				r.closingWords = strings.TrimSpace(strings.TrimPrefix(words, ":"))
			} else {
				r.Note(review.Event{Type: review.EventType(role), At: at, Detail: text})
			}
		case "user": // Stamped when recognition finished.
			if strings.Contains(text, ignoredMark) {
				r.Note(review.Event{Type: review.EventInterruption, At: at, By: review.RoleCaller, Detail: "the agent could not be interrupted, and ignored it"})
			}
			r.Say(review.Turn{Speaker: review.RoleCaller, Text: strings.ReplaceAll(text, ignoredMark, ""), End: at})
		case "assistant":
			r.Say(review.Turn{Speaker: review.RoleAgent, Text: text, Start: at})
		default:
			r.SayUnknown(role, review.Turn{Text: text, Start: at})
		}
	}
	if len(rows) == 0 {
		r.Dialogue(strings.ReplaceAll(r.call.Str("concatenated_transcript"), ignoredMark, ""),
			map[string]review.Role{"user": review.RoleCaller, "assistant": review.RoleAgent, "agent-action": "", "robot": ""})
	}
}

// readPathwayLogs takes the steps of the flow and what it learnt. The logs do not show tool calls, which stay unknown.
func (r *reading) readPathwayLogs() {
	node := ""
	for _, row := range r.call.Get("pathway_logs").Unquoted().List() {
		at := r.At(row.Get("created_at"))
		if at.Known() {
			at = review.At(max(0, at.Seconds())) // The flow starts while the phone still rings.
		}
		decision := row.Get("decision").Unquoted()
		r.Call.Prompt = cmp.Or(r.Call.Prompt, decision.Str("Global Prompt"))
		if name := decision.Str("Current Node Name"); name != "" && name != node {
			node = name
			r.Note(review.Event{Type: export.EventNode, At: at, Name: name})
		}
		set := row.Get("pathway_info").Unquoted().Fields("Extracted Variables")
		for name, value := range set {
			if value == nil {
				delete(set, name)
			}
		}
		if len(set) > 0 {
			r.Note(review.Event{Type: review.EventState, At: at, Set: set})
		}
	}
}

// readEnding says how the call ended. After a transfer the call goes on without the agent, so that is no hangup.
func (r *reading) readEnding() {
	if r.readTransfer() {
		return
	}
	call := r.call
	ending := review.Event{Type: review.EventHangup, At: r.Call.Duration, Detail: r.closingWords}
	limit := r.minutes("max_duration")
	switch status, queue := call.Word("status"), call.Word("queue_status"); {
	case status == "failed" || strings.HasSuffix(queue, "queue_error") || queue == "call_error":
		ending.By, ending.Reason, ending.Detail = review.RoleSystem, "failed", call.Str("error_message")
	case status == "busy" || status == "no-answer" || status == "canceled":
		ending.By, ending.Reason = review.RoleSystem, status
	case limit.Seconds() > 0 && r.Call.Duration.Seconds() >= limit.Seconds():
		ending.By, ending.Reason = review.RoleSystem, "max_duration"
	case call.Word("call_ended_by") == "assistant":
		ending.By = review.RoleAgent
	case call.Word("call_ended_by") == "user":
		ending.By = review.RoleCaller
	default:
		return
	}
	r.Note(ending)
}

var warmOutcomes = map[string]review.EventType{
	"merged": review.EventBridged, "timed_out": review.EventNoAnswer, "no_answer": review.EventNoAnswer, "cancelled": review.EventCancelled,
}

// readTransfer tells the call's transfer, and reports whether the agent left by it.
func (r *reading) readTransfer() bool {
	call, warm := r.call, r.call.Get("warm_transfer_call")
	to := cmp.Or(call.Str("transferred_to"), warm.Str("proxy_agent_calls.0.phone_number"))
	if to == "" && warm.Str("state") == "" {
		return false
	}
	offset := r.Seconds(call.Get("transfer_offset_seconds", "post_transfer_transcript.transfer_offset_seconds"))
	var at review.Time
	for _, candidate := range []review.Time{r.At(call.Get("transferred_at")), offset, r.minutes("pre_transfer_duration")} {
		if candidate.Known() && candidate.Seconds() >= 0 && candidate.Seconds() <= r.Call.Duration.Or(review.At(math.MaxInt32)).Seconds()+1 {
			at = at.Or(candidate)
		}
	}
	handoff := review.Handoff{At: at, To: to, Recipient: review.RoleHuman, Mode: review.ModeCold}
	if warm.Str("state") != "" {
		handoff.Mode = review.ModeWarm
	}
	id := r.Hand(handoff)
	for _, proxy := range warm.List("proxy_agent_calls") {
		if leg := proxy.Str("call_id"); leg != "" {
			r.Call.Legs = append(r.Call.Legs, review.Leg{Call: "bland:" + leg, Handoff: id})
		}
	}
	outcome := warmOutcomes[warm.Word("state")]
	if outcome != "" {
		r.Note(review.Event{Type: outcome, At: at, Handoff: id})
	}
	if handoff.Mode == review.ModeWarm && outcome != review.EventBridged {
		return false
	}
	r.Note(review.Event{Type: review.EventLeft, At: at, By: review.RoleAgent, Reason: "transferred", Handoff: id})
	after := call.Get("post_transfer_transcript")
	rows := after.List()
	if rows == nil {
		rows = after.List("transcript", "transcripts", "corrected")
	}
	r.Call.Turns = append(r.Call.Turns, heard(r.Builder, rows, offset.Or(at).Or(r.Call.Duration).Seconds())...)
	return true
}
