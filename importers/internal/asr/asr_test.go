package asr_test

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"fourtrack/importers"
	"fourtrack/importers/internal/asr"
	"fourtrack/importers/internal/readertest"
	"fourtrack/review"
)

const twoChannels = `{"results":{"channels":[{"alternatives":[{"words":[{"word":"yes","punctuated_word":"Yes.","start":3,"end":3.5}]}]},
	{"alternatives":[{"words":[{"word":"Table","start":1,"end":1.5},{"word":"nine?","start":1.5,"end":2}]}]}]}}`

// results have the same two turns from each maker.
var results = map[string]struct{ content, first, second string }{
	"deepgram": {twoChannels, "channel_2", "channel_1"},
	"deepgram live": {`{"is_final":false,"channel":{"alternatives":[{"words":[{"word":"Tay","start":1,"end":1.2}]}]}}
{"is_final":true,"channel":{"alternatives":[{"words":[{"word":"Table","start":1,"end":1.5,"speaker":0},{"word":"nine?","start":1.5,"end":2,"speaker":0}]}]}}
{"is_final":true,"channel":{"alternatives":[{"words":[{"word":"Yes.","start":3,"end":3.5,"speaker":1}]}]}}`, "speaker_0", "speaker_1"},
	"assemblyai": {`{"audio_url":"x","audio_duration":3,"status":"completed","utterances":null,"words":[{"text":"Table","start":1000,"end":1500,"speaker":"A"},
		{"text":"nine?","start":1500,"end":2000,"speaker":"A"},{"text":"Yes.","start":3000,"end":3500,"speaker":"B"}]}`, "speaker_A", "speaker_B"},
	"aws": {`{"jobName":"j","results":{"speaker_labels":{"segments":[{"speaker_label":"spk_0","items":[{"start_time":"1.0"},{"start_time":"1.5"}]},
		{"speaker_label":"spk_1","items":[{"start_time":"3.0"}]}]},"items":[{"start_time":"1.0","end_time":"1.5","alternatives":[{"content":"Table"}]},
		{"start_time":"1.5","end_time":"2.0","alternatives":[{"content":"nine"}]},{"type":"punctuation","alternatives":[{"content":"?"}]},
		{"start_time":"3.0","end_time":"3.5","alternatives":[{"content":"Yes."}]}]}}`, "spk_0", "spk_1"},
	"whisperx": {`{"segments":[{"start":1,"end":2,"text":" Table nine?","speaker":"SPEAKER_00","words":[{"word":"Table","start":1,"end":1.5},{"word":"nine?"}]},
		{"start":3,"end":3.5,"text":" Yes.","speaker":"SPEAKER_01","words":[{"word":"Yes.","start":3,"end":3.5}]}]}`, "SPEAKER_00", "SPEAKER_01"},
	"hosted whisper": {`{"text":"x","language":"english","segments":[{"start":1,"end":2,"text":" Table nine?"},{"start":3,"end":3.5,"text":" Yes."}],
		"words":[{"word":"Table","start":1,"end":1.5},{"word":"nine?","start":1.5,"end":2},{"word":"Yes.","start":3,"end":3.5}]}`, "", ""},
}

func timesOf(words []review.Word) string {
	var out []string
	for _, w := range words {
		out = append(out, fmt.Sprintf("%s@%g-%g", w.Text, w.Start.Seconds(), w.End.Seconds()))
	}
	return strings.Join(out, " ")
}

func TestAloneASidecarIsACall(t *testing.T) {
	for maker, c := range results {
		t.Run(maker, func(t *testing.T) {
			files := readertest.Files{"c7.json": c.content}
			calls, summary := readertest.Import(t, files, importers.Answers{})
			if len(calls) != 1 || len(calls[0].Turns) != 2 || timesOf(calls[0].Turns[0].Words) != "Table@1-1.5 nine?@1.5-2" {
				t.Fatalf("got %+v, %+v", calls, summary)
			}
			if c.first == "" {
				return
			}
			if !strings.Contains(fmt.Sprint(summary.Warnings), "--speaker "+c.first+"=agent") {
				t.Errorf("the warnings %v do not name the flag", summary.Warnings)
			}
			calls, _ = readertest.Import(t, files, importers.Answers{Speakers: map[string]review.Role{c.first: review.RoleAgent}})
			readertest.Expect(t, calls[0], fmt.Sprintf(`
				agent 1..2 "Table nine?" name=%s words=2
				caller 3..3.5 "Yes." name=%s words=1`, c.first, c.second))
		})
	}
}

func TestBesideACallItTimesTheWords(t *testing.T) {
	for maker, c := range results {
		t.Run(maker, func(t *testing.T) {
			calls, summary := readertest.Import(t, readertest.Files{"c7.words.json": c.content, "c7.txt": "[0:11] Agent: Table nine, then?\n[0:13] Caller: yes\n[0:15] Agent: Never played.\n"}, importers.Answers{})
			if len(calls) != 1 || len(summary.Warnings) > 0 {
				t.Fatalf("got %+v, %+v", calls, summary)
			}
			for i, want := range []string{"Table@11-11.5 nine,@11.5-12", "yes@13-13.5", ""} {
				if got := timesOf(calls[0].Turns[i].Words); got != want {
					t.Errorf("turn %d has the words %q, want %q", i, got, want)
				}
			}
		})
	}
}

func TestTheCarrierSaysWhoIsOnAChannel(t *testing.T) {
	sid := "CA" + strings.Repeat("1", 32)
	call := readertest.Joined(t, readertest.Files{sid + ".json": twoChannels, "hooks.log": "CallSid=" + sid + "&CallStatus=ringing"})
	readertest.Expect(t, call, `
		agent 1..2 "Table nine?" name=channel_2 words=2
		caller 3..3.5 "Yes." name=channel_1 words=1`)
}

func TestAFailedJobIsAnError(t *testing.T) {
	readertest.Declined(t, `{"audio_url":"x","audio_duration":null,"status":"error","words":null}`, `"error"`)
}

// A recogniser that drops, mishears and invents one word in ten must still time nearly all of the rest, and time
// hardly any wrongly.
func TestWordsAreTimedThroughMishearings(t *testing.T) {
	var right, wrong, total int
	for seed := range uint64(30) {
		random := rand.New(rand.NewPCG(seed, 3))
		var script strings.Builder
		var heard []map[string]any
		truth, now := map[[2]int]float64{}, 0.0
		for turn := range 12 {
			fmt.Fprintf(&script, "\n%s:", []string{"Agent", "Caller"}[turn%2])
			for i := range 4 + random.IntN(10) {
				text := fmt.Sprintf("w%d", random.IntN(200))
				script.WriteString(" " + text)
				truth[[2]int{turn, i}], now, total = now, now+0.5, total+1
				switch random.IntN(30) {
				case 0:
					continue
				case 1:
					text = "um"
				case 2:
					heard = append(heard, map[string]any{"word": "uh", "start": now - 0.5, "end": now - 0.5})
				}
				heard = append(heard, map[string]any{"word": text, "start": now - 0.5, "end": now})
			}
			now++
		}
		sidecar, _ := json.Marshal(map[string]any{"text": "", "words": heard})
		call := readertest.Joined(t, readertest.Files{"c7.txt": script.String(), "c7.json": string(sidecar)})
		for turn, said := range call.Turns {
			texts, i := strings.Fields(said.Text), 0
			for _, w := range said.Words {
				for texts[i] != w.Text {
					i++
				}
				if off := w.Start.Seconds() - truth[[2]int{turn, i}]; off > -0.3 && off < 0.3 {
					right++
				} else {
					wrong++
				}
				i++
			}
		}
	}
	if right < total*92/100 || wrong > total/100 {
		t.Errorf("of %d words, %d were timed rightly and %d wrongly", total, right, wrong)
	}
}

func FuzzSidecar(f *testing.F) {
	seeds := []string{`{"transcription":[{"offsets":{"from":0,"to":900},"text":" Hi."}]}`}
	for _, c := range results {
		seeds = append(seeds, c.content)
	}
	readertest.Fuzz(f, &asr.Reader, seeds...)
}
