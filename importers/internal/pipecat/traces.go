package pipecat

import (
	"cmp"
	"slices"
	"strings"

	"fourtrack/importers/internal/chat"
	"fourtrack/importers/internal/export"
	"fourtrack/review"
)

// Traces reads Pipecat's OpenTelemetry spans. Exporters send spans in batches, so a call may lie in several files.
var Traces = export.Reader{Name: "pipecat-traces", Log: cutTraces, Parse: parseTraces, Cumulative: true, Marks: []string{`"turn.number"`}}

// tracePlatform holds a trace's id, which joins the batches that lack the conversation's span to the one that has it.
const tracePlatform = "pipecat-trace"

func cutTraces(entries []*export.Node) (pieces [][]byte) {
	var order []string
	traces, ours := map[string][]export.Span{}, map[string]bool{}
	for _, span := range export.Spans(entries) {
		if traces[span.Trace] == nil {
			order = append(order, span.Trace)
		}
		traces[span.Trace] = append(traces[span.Trace], span)
		ours[span.Trace] = ours[span.Trace] || span.Attribute("turn.number", "conversation.type", "metrics.ttfb") != nil
	}
	for _, trace := range order {
		if ours[trace] {
			pieces = append(pieces, export.SpanLines(traces[trace]))
		}
	}
	return pieces
}

// trace reads spans in the order of their starts.
type trace struct {
	b *export.Builder
	// turns are the spans that each cover the caller's speech and the reply to it.
	turns map[string]export.Span
	// asked and answered are the tool calls that have been seen, since every request repeats the whole context.
	asked, answered map[string]bool
	// lastRequest is when the model last finished, which is when it asked for the tools that the next request shows.
	lastRequest review.Time
	// replying is the turn span whose reply is being spoken, and lastSaid the index of each turn span's last sentence.
	replying string
	lastSaid map[string]int
}

func parseTraces(piece export.Input) (export.Part, error) {
	b := newBuilder(piece)
	t := &trace{b: b, turns: map[string]export.Span{}, asked: map[string]bool{}, answered: map[string]bool{}, lastSaid: map[string]int{}}
	b.Call.Tools = []review.Tool{}
	seen := map[string]bool{}
	spans := slices.DeleteFunc(export.Spans(piece.Entries()), func(span export.Span) bool {
		repeat := seen[span.ID]
		seen[span.ID] = span.ID != ""
		return repeat
	})
	if len(spans) == 0 {
		return export.Part{}, export.NotACall("a trace with no spans")
	}
	for _, span := range spans {
		b.Call.StartedAt = export.Earliest(b.Call.StartedAt, span.Start)
		b.Call.ID = cmp.Or(b.Call.ID, span.Attribute("conversation.id").Str())
		if span.Name == "turn" {
			t.turns[span.ID] = span
		}
	}
	if key := (review.Key{Platform: tracePlatform, ID: spans[0].Trace}); b.Call.ID == "" {
		b.Call.Platform, b.Call.ID = key.Platform, key.ID
	} else {
		b.Call.Aliases = []review.Key{key}
	}
	for _, span := range spans {
		t.take(span)
	}
	t.markInterruptions(spans)
	return b.Finish()
}

func (t *trace) take(span export.Span) {
	b := t.b
	start, end := export.Since(b.Call.StartedAt, span.Start), export.Since(b.Call.StartedAt, span.End)
	switch kind, _, _ := strings.Cut(span.Name, "_"); { // Early versions add the service's name.
	case span.Name == "conversation":
		b.Call.Duration, b.Call.Agent.Name = end, span.Attribute("service.name").Str()
	case kind == "stt" && !span.Attribute("is_final").False():
		b.Call.Language = cmp.Or(b.Call.Language, span.Attribute("language").Str())
		b.Say(review.Turn{Speaker: review.RoleCaller, Text: span.Attribute("transcript").Str(), Start: start, End: end})
		t.replying = ""
	case kind == "tts":
		t.speak(span, span.Attribute("text").Str(), start.Add(span.Attribute("metrics.ttfb").Seconds().Seconds()))
	case span.Name == "llm_response":
		t.speak(span, span.Attribute("text_output", "output").Str(), review.Time{})
	case span.Name == "llm_tool_call":
		t.ask(review.Tool{ID: span.Attribute("tool.call_id").Str(), Name: span.Attribute("tool.function_name").Str(), Args: span.Attribute("tool.arguments").Data(), Start: start})
	case span.Name == "llm_tool_result":
		t.answer(export.Result{
			ID: span.Attribute("tool.call_id").Str(), Name: span.Attribute("tool.function_name").Str(), Value: span.Attribute("tool.result").Data(),
			Failed: span.Attribute("tool.result_status").Word() == "error", At: start,
		})
	case kind == "llm":
		t.request(span, start)
		t.lastRequest = end
	}
}

// speak adds a sentence of a reply. Its span times synthesis, which says when it played only for a reply's first.
func (t *trace) speak(span export.Span, text string, start review.Time) {
	if strings.TrimSpace(text) == "" {
		return
	}
	turn := review.Turn{Speaker: review.RoleAgent, Text: text, Voice: span.Attribute("voice_id").Str(), Interrupted: span.Attribute("tts.interrupted").True()}
	if t.replying != span.Parent || span.Parent == "" {
		turn.Start = start
	}
	if _, said := t.lastSaid[span.Parent]; !said && t.turns[span.Parent].Node != nil {
		turn.Latency = t.turns[span.Parent].Attribute("turn.user_bot_latency_seconds").Seconds()
	}
	t.replying, t.lastSaid[span.Parent] = span.Parent, len(t.b.Call.Turns)
	t.b.Say(turn)
}

// request takes the tool calls and results that are new in the context of a request to the model.
func (t *trace) request(span export.Span, start review.Time) {
	call := &t.b.Call
	call.Prompt = cmp.Or(call.Prompt, span.Attribute("system", "gen_ai.system_instructions").Str())
	if call.Toolset == nil {
		for _, tool := range span.Attribute("tools").Unquoted().List() {
			call.Toolset = append(call.Toolset, export.ToolSpec(tool))
		}
	}
	for _, message := range span.Attribute("input").Unquoted().List() {
		if role := message.Word("role"); role == "system" || role == "developer" {
			call.Prompt = cmp.Or(call.Prompt, chat.Text(message.Get("content")))
		}
		for _, tool := range chat.Calls(message) {
			tool.Start = t.lastRequest
			t.ask(tool)
		}
		for _, result := range chat.Results(message) {
			result.At = start
			t.answer(result)
		}
	}
}

func (t *trace) ask(tool review.Tool) {
	if key := cmp.Or(tool.ID, tool.Name+string(tool.Args)); !t.asked[key] {
		t.asked[key], t.replying = true, ""
		t.b.Invoke(tool)
	}
}

func (t *trace) answer(result export.Result) {
	if key := cmp.Or(result.ID, result.Name+string(result.Value)); !t.answered[key] {
		t.answered[key] = true
		t.b.Resolve(result)
	}
}

// markInterruptions passes over the last turn, which is marked interrupted when the pipeline shuts down.
func (t *trace) markInterruptions(spans []export.Span) {
	turns := slices.DeleteFunc(slices.Clone(spans), func(span export.Span) bool { return span.Name != "turn" })
	for i, span := range turns {
		said, replied := t.lastSaid[span.ID]
		if i < len(turns)-1 && replied && span.Attribute("turn.was_interrupted").True() && !span.Attribute("turn.ended_by_conversation_end").True() {
			t.b.Call.Turns[said].Interrupted = true
			t.b.Note(review.Event{Type: review.EventInterruption, At: export.Since(t.b.Call.StartedAt, span.End), By: review.RoleCaller})
		}
	}
}
