package realtime_test

import (
	"strings"
	"testing"

	"fourtrack/importers"
	"fourtrack/importers/internal/readertest"
	"fourtrack/importers/internal/realtime"
)

// spoken has a reply of 4 s in G.711 that the caller cuts off after 1 s, and one of 1 s that is truncated only later.
const spoken = `{"_at":0,"type":"session.created","session":{"id":"sess_1","instructions":"Be brief.","output_audio_format":"g711_ulaw","turn_detection":{"prefix_padding_ms":300,"silence_duration_ms":500}}}
{"_at":1.6,"type":"input_audio_buffer.speech_started","item_id":"a","audio_start_ms":700}
{"_at":3,"type":"input_audio_buffer.speech_stopped","item_id":"a","audio_end_ms":2500}
{"_at":3.5,"type":"response.audio.delta","item_id":"b","response_id":"r1","delta":"<42667 b64 chars>"}
{"_at":3.6,"type":"conversation.item.input_audio_transcription.completed","item_id":"a","transcript":"When do you open?"}
{"_at":3.9,"type":"response.audio_transcript.done","item_id":"b","response_id":"r1","transcript":"We open at nine on weekdays."}
{"_at":4,"type":"response.done","response":{"id":"r1","status":"completed","output":[{"id":"b","type":"message","role":"assistant","content":[{"transcript":"We open at nine on weekdays."}]}]}}
{"_at":4.5,"type":"input_audio_buffer.speech_started","item_id":"c","audio_start_ms":3600}
{"_at":4.5,"type":"conversation.item.truncated","item_id":"b","audio_end_ms":1000}
{"_at":4.6,"type":"error","error":{"code":"response_cancel_not_active"}}
{"_at":6.5,"type":"input_audio_buffer.speech_stopped","item_id":"c","audio_end_ms":6000}
{"_at":7,"type":"conversation.item.input_audio_transcription.completed","item_id":"c","transcript":"Thanks."}
{"_at":7,"type":"response.output_audio.delta","item_id":"d","response_id":"r2","delta":"<10667 b64 chars>"}
{"_at":7.2,"type":"response.output_audio_transcript.done","item_id":"d","response_id":"r2","transcript":"Goodbye."}
{"_at":12,"type":"conversation.item.truncate","item_id":"d","audio_end_ms":5000}
`

func TestRepliesAreTimedByTheirAudio(t *testing.T) {
	call := readertest.One(t, "export.txt", spoken)
	readertest.Expect(t, call, `
		caller 1.5..2.5 "When do you open?"
		agent 3.5..4.5 "We open at nine on weekdays." interrupted=true
		caller 4.4..6 "Thanks."
		agent 7..8 "Goodbye."
		interruption 4.5 by=caller`)
	if call.ID != "sess_1" || call.Prompt != "Be brief." {
		t.Errorf("got %+v", call)
	}
}

const typed = `{"data":{"type":"conversation.item.create","item":{"type":"message","role":"user","content":[{"text":"Book Friday."}]}}}
{"data":{"type":"conversation.item.added","item":{"id":"a","type":"message","role":"user","content":[{"text":"Book Friday."}]}}}
{"data":{"type":"response.output_item.added","item":{"id":"b","type":"function_call","call_id":"f","name":"book","arguments":""}}}
{"data":{"type":"response.function_call_arguments.done","call_id":"f","arguments":"{\"day\": \"Friday\"}"}}
{"data":{"type":"conversation.item.create","item":{"type":"function_call_output","call_id":"f","output":"ok"}}}
{"data":{"type":"conversation.item.done","item":{"id":"c","type":"function_call_output","call_id":"f","output":"ok"}}}
{"data":{"type":"response.output_text.delta","item_id":"d","response_id":"r","delta":"Booked "}}
{"data":{"type":"response.output_text.delta","item_id":"d","response_id":"r","delta":"for"}}
{"data":{"type":"response.done","response":{"id":"r","status":"cancelled","output":[{"id":"e","type":"function_call","call_id":"g","name":"hang_up","arguments":"{}"}]}}}
`

func TestWhatIsSaidSeveralTimesCountsOnce(t *testing.T) {
	call := readertest.One(t, "export.txt", typed)
	readertest.Expect(t, call, `
		caller ?..? "Book Friday."
		agent ?..? "Booked for" interrupted=true
		tool #1..? book completed args={"day":"Friday"} result="ok"
		tool #2..? hang_up started args={}
		interruption #2 by=caller
		hangup ? by=agent`)
	if after := call.Tools[0].AfterTurns; after == nil || *after != 1 {
		t.Errorf("the tool call lost its place among the turns: %v", after)
	}
}

func TestEachSessionIsACall(t *testing.T) {
	calls, _ := readertest.Import(t, readertest.Files{"day.jsonl": spoken + strings.Replace(spoken, "sess_1", "sess_2", 1)}, importers.Answers{})
	if len(calls) != 2 || calls[1].ID != "sess_2" || len(calls[1].Turns) != 4 {
		t.Errorf("got %+v", calls)
	}
}

func TestUntranscribedSpeechIsReported(t *testing.T) {
	_, summary := readertest.Import(t, readertest.Files{"log.jsonl": strings.ReplaceAll(spoken, "transcription.completed", "dropped")}, importers.Answers{})
	if len(summary.Warnings) != 1 || !strings.Contains(summary.Warnings[0].Error(), "transcription was off") {
		t.Errorf("warnings = %v", summary.Warnings)
	}
}

func FuzzRealtime(f *testing.F) { readertest.Fuzz(f, &realtime.Reader, asList(spoken), typed) }

func asList(lines string) string {
	return "[" + strings.ReplaceAll(strings.TrimSpace(lines), "\n", ",") + "]"
}
