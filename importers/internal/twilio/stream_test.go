package twilio_test

import (
	"bytes"
	"encoding/base64"
	"fmt"
	"slices"
	"strings"
	"testing"

	"fourtrack/importers/internal/readertest"
	"fourtrack/importers/internal/twilio"
)

// payload is mu-law at full level or in silence.
func payload(seconds float64, loud bool) string {
	sample := byte(0xff)
	if loud {
		sample = 0x90
	}
	return base64.StdEncoding.EncodeToString(bytes.Repeat([]byte{sample}, int(seconds*8000)))
}

func sent(event, body string) string {
	return fmt.Sprintf(`{"event":%q,"streamSid":"MZ1",%[1]q:{%s}}`+"\n", event, body)
}

func received(event, body string) string { return `{"sequenceNumber":"9",` + sent(event, body)[1:] }

func speech(seconds float64) string { return sent("media", `"payload":"`+payload(seconds, true)+`"`) }

// streamLog has a greeting that plays out, an answer that the caller cuts off, and a goodbye that the end cuts off.
func streamLog() string {
	after := map[int]string{
		1: speech(0.5) + speech(0.5) + sent("mark", `"name":"greeting"`),
		3: received("mark", `"name":"greeting"`) + sent("clear", ""),
		4: speech(3) + sent("mark", `"name":"answer"`),
		6: sent("clear", "") + received("mark", `"name":"answer"`),
		7: received("dtmf", `"digit":"4"`) + received("dtmf", `"digit":"2"`),
		9: speech(2) + sent("mark", `"name":"goodbye"`),
	}
	log := received("start", `"callSid":"`+callSID+`","customParameters":{"scenario_id":"s1"}`)
	for step := range 10 {
		log += after[step] + received("media", fmt.Sprintf(`"track":"inbound","timestamp":"%d","payload":%q`, step*500, payload(0.5, step == 5 || step == 6)))
	}
	return log + received("stop", "")
}

func TestAStreamGivesItsSoundAndMarks(t *testing.T) {
	call := readertest.One(t, "export.txt", streamLog())
	readertest.Expect(t, call, `
		mark_sent 0.5 greeting
		mark_acked 1.5 greeting
		mark_sent 2 answer
		interruption 3 by=caller
		mark_acked 3 answer
		dtmf 3.5 42 by=caller
		mark_sent 4.5 goodbye
		hangup 5`)
	if call.Line[1].Detail != "" || !strings.Contains(call.Line[4].Detail, "no proof") || call.Metadata["scenario_id"] != "s1" {
		t.Errorf("got %+v", call)
	}
	if got, want := readertest.Sounding(t, call.Audio[0].Path, 0.5), []string{".....##...", ".##.##...#"}; !slices.Equal(got, want) {
		t.Errorf("caller and agent sound as %q, want %q", got, want)
	}
}

func TestARealRecordingBeatsTheStreams(t *testing.T) {
	call := readertest.Joined(t, readertest.Files{"c7.jsonl": streamLog(), "c7.wav": readertest.Tone(t, 1, 2)})
	if len(call.Audio) != 1 || !strings.HasSuffix(call.Audio[0].Path, "c7.wav") || call.Audio[0].Offset.Known() || len(call.Audio[0].Channels) != 2 {
		t.Errorf("audio = %+v", call.Audio)
	}
}

var bridgeLog = `{"time":"2026-03-02T09:00:00Z","twilio":` + strings.TrimSpace(received("start", `"callSid":"`+callSID+`"`)) + `}
{"time":"2026-03-02T09:00:00.4Z","event":"media","chunk":"1","track":"inbound"}
{"time":"2026-03-02T09:00:01Z","payload":{"type":"input_audio_buffer.speech_started","item_id":"item_a","audio_start_ms":1000}}
{"time":"2026-03-02T09:00:02Z","payload":{"type":"input_audio_buffer.speech_stopped","item_id":"item_a","audio_end_ms":2000}}
{"time":"2026-03-02T09:00:03Z","payload":{"type":"response.output_audio_transcript.delta","item_id":"item_b","response_id":"resp_1","delta":"Goodbye."}}
{"time":"2026-03-02T09:00:03Z","payload":{"type":"conversation.item.input_audio_transcription.completed","item_id":"item_a","transcript":"That's all."}}
{"time":"2026-03-02T09:00:03.5Z","payload":{"type":"response.function_call_arguments.done","call_id":"f","name":"end_call","arguments":"{}"}}
{"time":"2026-03-02T09:00:04Z","twilio":` + strings.TrimSpace(received("mark", `"name":"audio-resp_1"`)) + `}
{"time":"2026-03-02T09:00:05Z","twilio":` + strings.TrimSpace(received("stop", "")) + "}\n"

func TestAStreamWithRealtimeEvents(t *testing.T) {
	call := readertest.One(t, "export.txt", bridgeLog)
	readertest.Expect(t, call, `
		caller 1..2 "That's all."
		agent 3..4 "Goodbye."
		tool 3.5..? end_call started args={}
		mark_acked 4 audio-resp_1
		hangup 5 by=agent`)
	if call.Audio != nil {
		t.Errorf("frames without payloads gave the audio %+v", call.Audio)
	}
	if _, hungUp := new(readertest.One(t, "export.txt", strings.Replace(bridgeLog, "end_call", "transfer_call", 1))).Hangup(); hungUp {
		t.Error("a stream that stops for a transfer was read as a hangup")
	}
}

func TestACallThatOutlastsItsStream(t *testing.T) {
	ended := form(40, callSID, "CallStatus=completed&CallDuration=40")
	for name, files := range map[string]readertest.Files{
		"two files": {"stream.jsonl": strings.Replace(bridgeLog, "end_call", "note", 1), "hooks.log": ended},
		"one log":   {"stream.jsonl": strings.Replace(bridgeLog, "end_call", "note", 1) + fmt.Sprintf(`{"body":%q}`, ended)},
	} {
		call := readertest.Joined(t, files)
		if outline := readertest.Outline(call); !strings.Contains(outline, "stream_stopped 5") || !strings.Contains(outline, "hangup 40") || call.Duration.Seconds() != 40 {
			t.Errorf("%s: got %v and\n%s", name, call.Duration, outline)
		}
	}
}

func FuzzStream(f *testing.F) {
	short := received("start", "") + speech(0.001) + sent("mark", `"name":"a"`) + sent("clear", "") + received("media", `"timestamp":"20","payload":"////"`)
	readertest.Fuzz(f, &twilio.StreamReader, short, bridgeLog)
}

func BenchmarkFiveMinutesOfStream(b *testing.B) {
	var log strings.Builder
	log.WriteString(received("start", `"callSid":"`+callSID+`"`))
	for frame := range 5 * 60 * 50 {
		log.WriteString(received("media", fmt.Sprintf(`"track":"inbound","chunk":"%d","timestamp":"%d","payload":%q`, frame+1, frame*20, payload(0.02, true))))
	}
	b.SetBytes(int64(log.Len()))
	for b.Loop() {
		if _, summary := readertest.Read(b, "stream.jsonl", log.String()); summary.Calls != 1 {
			b.Fatal(summary)
		}
	}
}
