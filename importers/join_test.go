package importers

import (
	"cmp"
	"encoding/base64"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"fourtrack/review"
)

const longID = "5b1c7e0a-93d4-4f6e-8a21-7c0d9e3b4f55"

// carrierJSON is the carrier's view of the Vapi call. Its clock starts 4 s earlier.
var carrierJSON = fmt.Sprintf(`{"format":"fourtrack-call/1","platform":"twilio","id":%q,"started_at":"2026-03-02T08:59:56Z","from":"+12025550143",
	"line":[{"type":"dtmf","at":10,"digits":"2"},{"type":"hangup","at":24}]}`, carrierID)

func TestRecordingsFindTheirCall(t *testing.T) {
	stereo, mono, other := wav(t, 2, 0.1), wav(t, 1, 0.2), wav(t, 1, 0.3)
	for _, c := range []struct {
		name  string
		files tree
		want  string
	}{
		{"by path", tree{"c.json": callJSON("c", `"audio":[{"path":"x\\take.wav","channels":["agent"]}]`), "x/take.wav": mono}, "take.wav[agent]"},
		{"moved beside it", tree{"c.json": callJSON("c", `"audio":[{"path":"/elsewhere/take.wav"}]`), "take.wav": mono}, "take.wav[]"},
		{"by stem", tree{"Monday-3_transcript.json": vapiJSON("v"), "monday-3.audio.wav": stereo}, "monday-3.audio.wav[caller agent]"},
		{"sorted by kind", tree{"transcripts/x.json": vapiJSON("v"), "recordings/x.wav": stereo}, "x.wav[caller agent]"},
		{"by id", tree{"all.json": "[" + vapiJSON(longID) + "]", "dl/" + longID + "-1772442020-stereo.wav": stereo}, longID + "-1772442020-stereo.wav[caller agent]"},
		{"a folder a call", tree{"c-9/call.json": callJSON("c-9"), "c-9/recording.wav": mono}, "recording.wav[]"},
		{"a file a side", tree{"x.json": callJSON("c"), "x_agent.wav": mono, "x_caller.wav": other}, "x_caller.wav[caller] x_agent.wav[agent]"},
		{"stereo before a mix", tree{"x.json": vapiJSON("v"), "x-mono.wav": mono, "x-stereo.wav": stereo}, "x-stereo.wav[caller agent]"},
	} {
		t.Run(c.name, func(t *testing.T) {
			for _, got := range []outcome{readPaths(t, c.files.write(t)), readNamed(t, "all.zip", c.files.zip(t))} {
				if got := recordings(got.only(t)); got != c.want {
					t.Errorf("recordings are %q, want %q", got, c.want)
				}
			}
		})
	}
}

func TestARecordingIsNotGuessed(t *testing.T) {
	mono := wav(t, 1, 0.2)
	for name, files := range map[string]tree{
		"two calls in the file": {"x.jsonl": callJSON("a") + "\n" + callJSON("b"), "x.wav": mono},
		"one stem on two days":  {"monday/x.json": callJSON("a"), "tuesday/x.json": callJSON("b"), "friday/x.wav": mono},
		"a longer number":       {"call-1.json": callJSON("1"), "call-2.json": callJSON("2"), "call-12.wav": mono},
	} {
		got := readPaths(t, files.write(t))
		if len(got.found) != 3 || got.found[0].Call.Audio != nil || got.found[1].Call.Audio != nil || got.found[2].Call.Platform != recordingReader {
			t.Errorf("%s: calls are %v, want two without audio and a bare recording", name, got.ids())
		}
	}
}

func TestANamedExportFindsTheRecordingBesideIt(t *testing.T) {
	dir := tree{"transcripts/x.json": vapiJSON("v"), "recordings/x.wav": wav(t, 2, 0.1), "recordings/y.wav": wav(t, 2, 0.2)}.write(t)
	if got := recordings(readPaths(t, filepath.Join(dir, "transcripts/x.json")).only(t)); got != "x.wav[caller agent]" {
		t.Errorf("recordings are %q", got)
	}
}

// However the files of a call are ordered, or split among imports, it is the same call.
func TestJoiningIgnoresOrder(t *testing.T) {
	files := tree{
		"a/early.json": vapiJSON(longID), "b/late.json": vapiJSON(longID, `"summary":"A short hello."`),
		"c/carrier.json": carrierJSON, "d/" + longID + ".wav": wav(t, 2, 0.1),
	}
	dir := files.write(t)
	want := readPaths(t, dir).only(t)
	hangup, _ := want.Hangup()
	if want.Summary == "" || want.From != "+12025550143" || len(want.Turns) != 1 || len(want.Line) != 2 || hangup.By != review.RoleCaller ||
		want.Turns[0].Start.Seconds()-want.Line[0].At.Seconds() != -5 || len(want.Audio) != 1 {
		t.Fatalf("the joined call is %s", asJSON(want))
	}
	var paths []string
	for name := range files {
		paths = append(paths, filepath.Join(dir, name))
	}
	slices.Sort(paths)
	random := rand.New(rand.NewPCG(4, 2))
	for range 30 {
		random.Shuffle(len(paths), func(i, j int) { paths[i], paths[j] = paths[j], paths[i] })
		if got := readPaths(t, paths...).only(t); asJSON(got) != asJSON(want) {
			t.Fatalf("%v gave %s", paths, asJSON(got))
		}
		var sources []Source
		for _, path := range append(paths, paths[0]) {
			sources = append(sources, readPaths(t, path).found[0].Sources...)
		}
		if got, err := Rebuild(sources); err != nil || asJSON(got.Call) != asJSON(want) {
			t.Fatalf("one import each of %v gave %s, %v", paths, asJSON(got.Call), err)
		}
	}
}

func TestCallsThatShareALineStayApart(t *testing.T) {
	retell := fmt.Sprintf(`{"call_id":"call_r","transcript_object":[],"telephony_identifier":{"twilio_call_sid":%q}}`, carrierID)
	blank := "CA" + strings.Repeat("0", 32)
	for name, files := range map[string]tree{
		"one platform":  {"a.json": vapiJSON("a"), "b.json": vapiJSON("b")},
		"two platforms": {"a.json": vapiJSON("a"), "b.json": retell},
		"a blanked id":  {"a.json": strings.ReplaceAll(vapiJSON("a"), carrierID, blank), "b.json": callJSON("b", `"aliases":[{"platform":"twilio","id":"`+blank+`"}]`)},
	} {
		if got := readPaths(t, files.write(t)); len(got.found) != 2 {
			t.Errorf("%s: calls are %v", name, got.ids())
		}
	}
}

func TestAMissingIDIsAHashOfTheContent(t *testing.T) {
	id := readNamed(t, "a.json", callJSON("playground")).only(t).ID
	respaced := readNamed(t, "b.json", strings.ReplaceAll(callJSON("playground"), `,"`, ",\n \"")).only(t).ID
	other := readNamed(t, "a.json", callJSON("playground", `"duration":3`)).only(t).ID
	if len(id) != idLength || id != respaced || id == other {
		t.Errorf("ids are %s, respaced %s, and of another call %s", id, respaced, other)
	}
}

func TestTwoCallsUnderOneIDAreWarnedOf(t *testing.T) {
	got := readNamed(t, "a.jsonl", callJSON("c")+"\n"+strings.Replace(callJSON("c"), "Café", "Hotel", 1))
	wantProblem(t, got.Warnings, "says different things")
}

func TestARecordingJoinsAnEarlierImport(t *testing.T) {
	earlier := review.Key{Platform: "vapi", ID: "c-17"}
	known := Options{Known: func(id string) (review.Key, bool) { return earlier, id == earlier.ID }}
	if got := readWith(t, known, tree{"c-17_audio.wav": wav(t, 1, 0.1)}.write(t)).only(t); got.Key() != earlier {
		t.Errorf("the recording went to %v", got.Key())
	}
	// The other way round, the later import must be able to find the bare recording's call.
	dir := tree{"x.wav": wav(t, 1, 0.1)}.write(t)
	bare := readPaths(t, dir).only(t)
	must(t, os.WriteFile(filepath.Join(dir, "x.json"), []byte(vapiJSON("v")), 0o600))
	if keys := readPaths(t, dir).found[0].Keys(); !slices.Contains(keys, bare.Key()) {
		t.Errorf("keys are %v, without %v", keys, bare.Key())
	}
}

func TestAnEmbeddedRecordingJoinsItsTranscript(t *testing.T) {
	sound := wav(t, 1, 0.1)
	call := readPaths(t, tree{
		"1.json": `{"type":"post_call_audio","data":{"conversation_id":"conv_a","full_audio":"` + base64.StdEncoding.EncodeToString([]byte(sound)) + `"}}`,
		"2.json": `{"conversation_id":"conv_a","transcript":[{"role":"agent","message":"Hello.","time_in_call_secs":0}]}`,
	}.write(t)).only(t)
	written, err := os.ReadFile(call.Audio[0].Path)
	if err != nil || string(written) != sound || len(call.Turns) != 1 {
		t.Errorf("the call is %s, with the error %v", asJSON(call), err)
	}
}

func TestAttachReplacesTheSameSides(t *testing.T) {
	dir := tree{"in/x.json": vapiJSON("v"), "in/x.wav": wav(t, 1, 0.1), "better.wav": wav(t, 2, 0.2), "nurse.wav": wav(t, 1, 0.3)}.write(t)
	sources := readPaths(t, filepath.Join(dir, "in")).found[0].Sources
	for _, recording := range []review.Recording{
		{Path: filepath.Join(dir, "better.wav")}, {Path: filepath.Join(dir, "nurse.wav"), Channels: []review.Role{review.RoleHuman}},
	} {
		source, err := Attach(recording)
		must(t, err)
		sources = append(sources, source)
	}
	found, err := Rebuild(sources)
	must(t, err)
	if got := recordings(found.Call); got != "better.wav[caller agent] nurse.wav[human]" {
		t.Errorf("recordings are %q", got)
	}
	if _, err := Attach(review.Recording{Path: filepath.Join(dir, "in/x.json")}); err == nil {
		t.Error("an export was attached as a recording")
	}
}

// The list is streamed a resource at a time, so a leg must still find its parent, and a recording its call.
func TestTwilioResourcesJoinInAnyOrder(t *testing.T) {
	const (
		common = `"account_sid":"AC1","status":"completed","start_time":"Mon, 05 Jan 2026 10:0`
		parent = `{"sid":"CA1","direction":"inbound",` + common + `0:00 +0000","duration":"90"}`
		leg    = `{"sid":"CA2","parent_call_sid":"CA1","direction":"outbound-dial","to":"+12025550199",` + common + `1:00 +0000","duration":"20"}`
		sound  = `{"sid":"RE1","call_sid":"CA1","channels":2,"media_url":"https://recordings.example/RE1",` + common + `0:00 +0000"}`
	)
	var want string
	for _, list := range []string{parent + "," + leg, leg + "," + parent} {
		got := readNamed(t, "calls.json", `{"recordings":[`+sound+`],"calls":[`+list+`]}`)
		at := slices.Index(got.ids(), "CA1")
		if len(got.ids()) != 2 || at < 0 {
			t.Fatalf("calls: %v", got.ids())
		}
		call := got.found[at].Call
		if want = cmp.Or(want, asJSON(call)); len(call.Handoffs) != 1 || len(call.Audio) != 1 || asJSON(call) != want {
			t.Errorf("the parent is %s", asJSON(call))
		}
	}
}
