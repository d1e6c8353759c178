package pipecat_test

import (
	"fmt"
	"strings"
	"testing"

	"fourtrack/importers/internal/pipecat"
	"fourtrack/importers/internal/readertest"
)

const transcript = `{"role":"assistant","content":"Hello.","timestamp":"2026-03-02T09:00:01.000+00:00"}
{"role":"user","content":" A table","timestamp":"2026-03-02T09:00:04.500+00:00"}
{"role":"user","content":null,"timestamp":"2026-03-02T09:00:05.000+00:00"}
`

func TestOldTranscriptsStampTheCallersEnd(t *testing.T) {
	readertest.Expect(t, readertest.One(t, "export.txt", transcript), `
		agent 0..? "Hello."
		caller ?..3.5 "A table"`)
	newer := strings.Replace(transcript, `"Hello."`, `"Hello.","interrupted":true`, 1)
	readertest.Expect(t, readertest.One(t, "export.txt", newer), `
		agent 0..? "Hello." interrupted=true
		caller 3.5..? "A table"`)
}

func frameLog() (log string) {
	for i, frame := range []string{
		"turn_start StartFrame#0", "llm_response We have three tables left.", "tts_text We", "tts_text have",
		"turn_end UserStartedSpeakingFrame#0", "user_started_speaking -", "user_started_speaking -", "transcript One", "user_stopped_speaking -",
		"transcript please.", "llm_response Done.", "tts_text Done.", "turn_end CancelFrame#0",
	} {
		kind, text, _ := strings.Cut(frame, " ")
		log += fmt.Sprintf(`{"type":%q,"data":{"frame":%q,"was_interrupted":true},"timestamp":%d,"conversation_id":"c1"}`+"\n", kind, text, 1772442000000+i*1000)
	}
	return log
}

func TestFramesBeatTheTranscriptBesideThem(t *testing.T) {
	call := readertest.Joined(t, readertest.Files{"c1/pipecat_logs.jsonl": frameLog(), "c1/transcript.jsonl": transcript})
	readertest.Expect(t, call, `
		agent 2..4 "We have" intended=We have three tables left. interrupted=true
		caller 5..8 "One please."
		agent 11..? "Done."
		interruption 4 by=caller`)
	if call.ID != "c1" || call.Duration.Seconds() != 12 || call.Turns[0].Intended != "We have three tables left." {
		t.Errorf("got %+v", call)
	}
}

func debugLog() (log string) {
	for i, message := range []string{
		"User started speaking", "User stopped speaking",
		`Generating chat [[{'role': 'system', 'content': 'x'}, {'role': 'user', 'content': "I'd like a table."}]]`,
		`Calling function [book:f1] with arguments {'name': "O'Quill", 'window': True, 'note': None}`,
		"Generating\u00a0TTS [Booked.]", "Bot started speaking", "Generating TTS [Anything else?]", "Bot stopped speaking",
	} {
		log += fmt.Sprintf("2026-03-02 09:00:%02d.000 | DEBUG    | pipecat.services:run:1 - %s\n", i, message)
	}
	return log
}

func TestDebugLog(t *testing.T) {
	readertest.Expect(t, readertest.One(t, "export.txt", debugLog()), `
		caller 0..1 "I'd like a table."
		agent 5..7 "Booked. Anything else?"
		tool 3..? book args={"name":"O'Quill","window":true,"note":null}`)
}

func span(id, parent, name string, start, end int, attributes ...string) string {
	var list []string
	for i := 0; i < len(attributes); i += 2 {
		list = append(list, fmt.Sprintf(`{"key":%q,"value":{"string_value":%q}}`, attributes[i], attributes[i+1]))
	}
	return fmt.Sprintf(`{"trace_id":"t","span_id":%q,"parent_span_id":%q,"name":%q,"start_time_unix_nano":"17724420%02d000000000","end_time_unix_nano":"17724420%02d000000000","attributes":[%s]}`+"\n",
		id, parent, name, start, end, strings.Join(list, ","))
}

const context = `[{"role":"assistant","tool_calls":[{"id":"f","function":{"name":"book","arguments":"{}"}}]},{"role":"tool","tool_call_id":"f","content":"RESULT"}]`

var batches = []string{
	span("t1", "c", "turn", 0, 9, "turn.number", "1", "turn.was_interrupted", "true") +
		span("s0", "t1", "stt", 1, 2, "transcript", "A ta", "is_final", "false") +
		span("s1", "t1", "stt_deepgram", 1, 3, "transcript", "A table.") +
		span("l1", "t1", "llm", 3, 4, "input", "[]") +
		span("l2", "t1", "llm", 5, 6, "input", strings.Replace(context, "RESULT", "IN_PROGRESS", 1)) +
		span("v1", "t1", "tts", 6, 7, "text", "One moment.", "metrics.ttfb", "0.25") +
		span("v2", "t1", "tts", 7, 8, "text", "Still looking."),
	span("t2", "c", "turn", 9, 15, "turn.number", "2", "turn.was_interrupted", "true") +
		span("l3", "t2", "llm", 10, 11, "input", strings.Replace(context, "RESULT", "ok", 1)) +
		span("v3", "t2", "tts", 11, 12, "text", "Booked.") +
		span("c", "", "conversation", 0, 15, "conversation.id", "c1"),
}

func TestTracesInBatches(t *testing.T) {
	call := readertest.Joined(t, readertest.Files{"1.jsonl": batches[0], "2.jsonl": batches[1], "all.jsonl": batches[1] + batches[0]})
	readertest.Expect(t, call, `
		caller 1..3 "A table."
		agent 6.25..? "One moment."
		agent ?..? "Still looking." interrupted=true
		agent 11..? "Booked."
		tool 4..10 book completed args={} result="ok"
		interruption 9 by=caller`)
	if call.Key().String() != "pipecat:c1" || call.Duration.Seconds() != 15 {
		t.Errorf("got %+v", call)
	}
}

func FuzzTranscript(f *testing.F) { readertest.Fuzz(f, &pipecat.Transcript, transcript) }
func FuzzFrames(f *testing.F)     { readertest.Fuzz(f, &pipecat.Frames, frameLog()) }
func FuzzDebugLog(f *testing.F)   { readertest.Fuzz(f, &pipecat.DebugLog, debugLog()) }
func FuzzTraces(f *testing.F)     { readertest.Fuzz(f, &pipecat.Traces, batches...) }
