package livekit

import (
	"cmp"
	"slices"

	"fourtrack/importers/internal/export"
	"fourtrack/review"
)

// Traces reads a session's OpenTelemetry spans. A collector may spread them over several lines and files.
var Traces = export.Reader{
	Name: "livekit-traces", Log: cutTraces, Parse: parseTraces, Cumulative: true,
	Marks: []string{`"livekit-agents"`},
}

// Telemetry claims the logs and metrics of a LiveKit Cloud download, so that they are skipped with a reason.
var Telemetry = export.Reader{
	Name:   "livekit-telemetry",
	Record: func(record *export.Node) bool { return record.Has("resourceLogs", "resourceMetrics") },
	Parse: func(export.Input) (export.Part, error) {
		return export.Part{}, export.NotACall("OpenTelemetry logs or metrics, which hold no conversation")
	},
}

var sessionSpans = []string{"agent_session", "user_turn", "agent_turn", "user_speaking", "agent_speaking", "function_tool"}

func cutTraces(entries []*export.Node) (pieces [][]byte) {
	var order []string
	traces := map[string][]export.Span{}
	for _, span := range export.Spans(entries) {
		if traces[span.Trace] == nil {
			order = append(order, span.Trace)
		}
		traces[span.Trace] = append(traces[span.Trace], span)
	}
	for _, trace := range order {
		if slices.ContainsFunc(traces[trace], func(span export.Span) bool { return slices.Contains(sessionSpans, span.Name) }) {
			pieces = append(pieces, export.SpanLines(traces[trace]))
		}
	}
	return pieces
}

// content reads an attribute that holds the conversation, whose key gained a segment in version 1.7.
func content(span export.Span, key string) *export.Node {
	return span.Attribute("lk."+key, "lk.pii."+key)
}

func parseTraces(piece export.Input) (export.Part, error) {
	r := newReading(piece, export.RankLog)
	seen := map[string]bool{}
	spans := slices.DeleteFunc(export.Spans(piece.Entries()), func(span export.Span) bool {
		repeated := seen[span.ID]
		seen[span.ID] = span.ID != ""
		return repeated
	})
	voiced := map[string][]export.Span{}
	for _, span := range spans {
		r.Call.StartedAt = export.Earliest(r.Call.StartedAt, span.Start)
		r.Call.ID = cmp.Or(r.Call.ID, span.Attribute("room_id", "lk.room_id").Str())
		if span.Name == "user_speaking" || span.Name == "agent_speaking" {
			voiced[span.Parent] = append(voiced[span.Parent], span)
		}
	}
	r.Call.Turns, r.Call.Tools = []review.Turn{}, []review.Tool{}
	for _, span := range spans {
		r.readSpan(span, voiced[span.ID])
	}
	if len(spans) > 0 {
		r.Call.ID = cmp.Or(r.Call.ID, roomInName(piece.Name), spans[0].Trace)
	}
	// An agent's span opens when its reply is first drafted, which can be before the caller's next turn.
	slices.SortStableFunc(r.Call.Turns, func(a, b review.Turn) int { return cmp.Compare(a.Start.Seconds(), b.Start.Seconds()) })
	r.noteToolHangup(r.Call.Duration)
	return r.Finish()
}

// readSpan reads one span. voiced are its children that say when there was sound.
func (r *reading) readSpan(span export.Span, voiced []export.Span) {
	start, end := export.Since(r.Call.StartedAt, span.Start), export.Since(r.Call.StartedAt, span.End)
	if n := len(voiced); n > 0 && span.Name != "agent_session" {
		start, end = export.Since(r.Call.StartedAt, voiced[0].Start), export.Since(r.Call.StartedAt, voiced[n-1].End)
	}
	switch span.Name {
	case "agent_session":
		r.Call.Duration = end
		r.Call.Agent.Name = span.Attribute("lk.agent_label", "lk.agent_name").Str()
		r.Remember("room", span.Attribute("lk.room_name"))
		r.Remember("job_id", span.Attribute("lk.job_id", "job_id"))
	case "user_turn":
		r.Say(review.Turn{Speaker: review.RoleCaller, Text: content(span, "user_transcript").Str(), Start: start, End: end})
	case "agent_turn":
		turn := review.Turn{
			Speaker: review.RoleAgent, Text: voiceTag.ReplaceAllString(content(span, "response.text").Str(), ""), Start: start, End: end,
			Interrupted: span.Attribute("lk.interrupted").True(), Latency: span.Attribute("lk.e2e_latency").Seconds(),
		}
		if draft := turn.Interrupted && len(voiced) == 0; !draft {
			r.Say(turn)
		}
	case "function_tool":
		id := span.Attribute("lk.function_tool.id").Str()
		r.invoke(review.Tool{ID: id, Name: span.Attribute("lk.function_tool.name").Str(), Args: content(span, "function_tool.arguments").Data(), Start: start})
		if output, failed := content(span, "function_tool.output"), span.Attribute("lk.function_tool.is_error"); output != nil || failed != nil {
			r.Resolve(export.Result{ID: id, Value: output.Data(), Failed: failed.True(), At: end})
		}
	case "llm_node":
		r.offer(span.Attribute("lk.function_tools").Unquoted().List())
		if r.Call.Prompt == "" {
			r.Call.Prompt = promptIn(content(span, "chat_ctx").Unquoted())
		}
	}
}

func promptIn(context *export.Node) string {
	for _, item := range context.List("items") {
		if item.Word("role") == "system" {
			return textOf(item)
		}
	}
	return ""
}
