package voicemode_test

import (
	"slices"
	"strings"
	"testing"

	"fourtrack/importers"
	"fourtrack/importers/internal/readertest"
	"fourtrack/importers/internal/voicemode"
)

const (
	evening = `{"version":3,"timestamp":"2026-03-02T23:59:58+01:00","conversation_id":"conv_a","type":"tts","text":"Deploy?","audio_file":"20260302_1_tts.wav","metadata":{"playback_time":2}}` + "\n"
	night   = `{"version":2,"timestamp":"2026-03-03T00:00:02.5+01:00","conversation_id":"conv_a","type":"stt","text":"Not yet.","audio_file":"20260303_2_stt.wav","metadata":{"timing":"record 3.0s, stt 0.5s","silence_detection":{"silence_threshold_ms":1000}}}
{"version":2,"timestamp":"2026-03-03T00:00:20+01:00","conversation_id":"conv_a","type":"stt","text":"[no speech detected]"}
`
	want = `
		agent 0..2 "Deploy?"
		caller 3..5 "Not yet."`
)

func TestAConversationCrossesMidnight(t *testing.T) {
	calls, _ := readertest.Import(t, readertest.Files{"02.jsonl": evening, "03.jsonl": night + strings.ReplaceAll(evening, "conv_a", "conv_b")}, importers.Answers{})
	if len(calls) != 2 {
		t.Fatalf("got %+v", calls)
	}
	readertest.Expect(t, calls[0], want)
}

func TestUtterancesBecomeTwoTracks(t *testing.T) {
	files := readertest.Files{
		"logs/conversations/exchanges.jsonl": evening + night,
		"audio/2026/03/20260302_1_tts.wav":   readertest.Tone(t, 2, 1),
		"audio/2026/03/20260303_2_stt.wav":   readertest.Tone(t, 3, 1),
	}
	call := readertest.Joined(t, files)
	if got, want := readertest.Sounding(t, call.Audio[0].Path, 1), []string{"...###", "##...."}; !slices.Equal(got, want) {
		t.Errorf("caller and agent sound as %q, want %q", got, want)
	}

	delete(files, "audio/2026/03/20260303_2_stt.wav")
	calls, summary := readertest.Import(t, files, importers.Answers{})
	if len(calls) != 1 || calls[0].Audio[0].Path != "" || len(summary.Warnings) != 1 || !strings.Contains(summary.Warnings[0].Error(), "20260303_2_stt.wav") {
		t.Errorf("with an utterance missing, got %+v, %+v", calls, summary)
	}
}

func FuzzVoiceMode(f *testing.F) { readertest.Fuzz(f, &voicemode.Reader, evening, night) }
