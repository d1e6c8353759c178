package vcon_test

import (
	"encoding/base64"
	"errors"
	"fmt"
	"strings"
	"testing"

	"fourtrack/importers"
	"fourtrack/importers/internal/readertest"
	"fourtrack/importers/internal/vcon"
	"fourtrack/review"
)

const (
	written = `{"uuid":"v1","redacted":{},"parties":[{"name":"Desk","role":"agent"},{"name":"Quill"}],"dialog":[
		{"type":"text","start":"2026-03-02T09:00:07Z","parties":[0,1],"originator":1,"body":"Hi."},{},
		{"type":"text","start":"Mon, 02 Mar 2026 09:00:00 +0000","parties":0,"encoding":"base64url","body":"SGVsbG8u"}]}`
	transferred = `{"uuid":"v2","parties":[{"name":"Desk","type":"bot"},{"tel":"+12025550101","meta":{"role":"customer"}},{"name":"Billing"}],"dialog":[
		{"type":"recording","start":"2026-03-02T09:00:00Z","duration":60,"parties":[1,0],"party_history":[
			{"party":1,"time":"2026-03-02T09:00:05Z","event":"keydown","button":"3"},{"party":1,"time":"2026-03-02T09:00:19Z","event":"hold"},
			{"party":2,"time":"2026-03-02T09:00:30Z","event":"drop"},
			{"party":0,"time":"2026-03-02T09:01:00Z","event":"drop"},{"party":1,"time":"2026-03-02T09:00:59Z","event":"drop"}]},
		{"type":"recording","start":"2026-03-02T09:00:20Z","duration":0,"parties":[0,2]},
		{"type":"incomplete","start":"2026-03-02T09:00:31Z","disposition":"busy"},
		{"type":"transfer","start":"2026-03-02T09:00:30Z","transferor":0,"transferee":1,"transfer-target":2,"consultation":1,"target-dialog":[2]}],
		"analysis":[{"type":"transcript","dialog":1,"body":"[{\"parties\":2,\"start\":1,\"duration\":2,\"text\":\"Send them over.\"}]"},
		{"type":"transcript","dialog":0,"body":{"transcript":"One moment."}},
		{"type":"transcript","dialog":[0],"body":{"results":{"channels":[{"alternatives":[]},{"alternatives":[{"words":[{"word":"Wait.","start":17,"end":18}]}]}]}}}]}`
)

func TestTextDialogsPlainAndSigned(t *testing.T) {
	signed := fmt.Sprintf(`{"payload":%q,"signatures":[{}]}`, base64.RawURLEncoding.EncodeToString([]byte(written)))
	for _, content := range []string{written, signed} {
		call := readertest.One(t, "export.txt", content)
		if readertest.Expect(t, call, `
			agent 0..? "Hello." name=Desk
			caller 7..? "Hi."`); call.ID != "v1" || !call.Written {
			t.Errorf("got %+v", call)
		}
	}
}

func TestAFailedWarmTransfer(t *testing.T) {
	readertest.Expect(t, readertest.One(t, "export.txt", transferred), `
		agent 17..18 "Wait." name=Desk words=1
		human 21..23 "Send them over." name=Billing private=true
		handoff 20 h1 warm human from=Desk to=Billing
		dtmf 5 3 by=caller
		hold 19 h1
		consult 20 h1
		busy 31 h1
		hangup 59 by=caller`)
}

func TestPartiesWithoutRolesAreAskedAbout(t *testing.T) {
	files := readertest.Files{"a.vcon": strings.Replace(written, `,"role":"agent"`, "", 1)}
	calls, summary := readertest.Import(t, files, importers.Answers{})
	if len(calls) != 1 || calls[0].Turns[0].Speaker != review.RoleUnknown || len(summary.Warnings) != 2 {
		t.Fatalf("got %+v, %+v", calls, summary)
	}
	question, _ := errors.AsType[*importers.Question](summary.Warnings[0])
	var answers importers.Answers
	answers.Settle(question, "agent")
	calls, _ = readertest.Import(t, files, answers)
	readertest.Expect(t, calls[0], `
		agent 0..? "Hello." name=Desk
		caller 7..? "Hi."`)
}

func TestInlineAudioHasRolesOnlyIfItHasTheChannels(t *testing.T) {
	for channels, want := range map[int]string{1: "[]", 2: "[caller agent]"} {
		body := base64.URLEncoding.EncodeToString([]byte(readertest.Tone(t, 0.1, channels)))
		call := readertest.One(t, "export.txt", strings.Replace(transferred, `"duration":60`, `"encoding":"base64url","body":"`+body+`"`, 1))
		if len(call.Audio) != 1 || fmt.Sprint(call.Audio[0].Channels) != want || len(readertest.Sounding(t, call.Audio[0].Path, 0.1)) != channels {
			t.Errorf("%d channels gave %+v, want %s", channels, call.Audio, want)
		}
	}
}

func TestAnEncryptedFileSaysSo(t *testing.T) {
	readertest.Declined(t, `{"ciphertext":"x","recipients":[]}`, "encrypted")
}

func FuzzVCon(f *testing.F) { readertest.Fuzz(f, &vcon.Reader, written, transferred) }
