package twilio_test

import (
	"fmt"
	"math/rand/v2"
	"net/url"
	"strings"
	"testing"
	"time"

	"fourtrack/importers"
	"fourtrack/importers/internal/readertest"
	"fourtrack/importers/internal/twilio"
)

var (
	callSID  = "CA" + strings.Repeat("1", 32)
	otherSID = "CA" + strings.Repeat("2", 32)
	thirdSID = "CA" + strings.Repeat("3", 32)
)

func date(seconds int) string {
	return time.Date(2026, 3, 2, 9, 0, seconds, 0, time.UTC).Format(time.RFC1123Z)
}

// form is a callback sent so many seconds after nine o'clock.
func form(seconds int, sid, fields string) string {
	return fmt.Sprintf("CallSid=%s&Timestamp=%s&%s\n", sid, url.QueryEscape(date(seconds)), fields)
}

var resource = fmt.Sprintf(`{"sid":%q,"account_sid":"AC9","direction":"outbound-api","status":"completed","from":"+12025550101",
	"to":"+12025550102","start_time":%q,"end_time":%q,"duration":"30"}`, callSID, date(0), date(36))

func TestResourcesOfOneCallJoin(t *testing.T) {
	call := readertest.Joined(t, readertest.Files{
		"calls.json": `{"calls":[` + resource + `],"page":0}`,
		"sound.json": `{"sid":"RE7","call_sid":"` + callSID + `","channels":2,"status":"completed","uri":"/2010-04-01/Accounts/AC9/Recordings/RE7.json"}`,
		"why.json":   `{"call_sid":"` + callSID + `","call_state":"completed","properties":{"disconnected_by":"caller"}}`,
	})
	// The side that dialled an outbound call is the agent's.
	readertest.Expect(t, call, `hangup 30 by=agent`)
	if call.ID != callSID || call.Duration.Seconds() != 30 || call.StartedAt.Second() != 6 || call.Direction != "outbound" || call.To != "+12025550102" {
		t.Errorf("got %+v", call)
	}
	if len(call.Audio) != 1 || call.Audio[0].URL != "https://api.twilio.com/2010-04-01/Accounts/AC9/Recordings/RE7" || len(call.Audio[0].Channels) != 2 {
		t.Errorf("audio = %+v", call.Audio)
	}
}

var transfer = []string{
	form(0, callSID, "CallStatus=in-progress&Direction=inbound&From=%2B12025550101&To=%2B12025550102"),
	form(5, callSID, "CallStatus=in-progress&Digits=2"),
	form(20, otherSID, "CallStatus=initiated&To=%2B12025550103&ParentCallSid="+callSID),
	form(22, otherSID, "CallStatus=ringing&ParentCallSid="+callSID),
	form(40, otherSID, "CallStatus=no-answer&ParentCallSid="+callSID),
	form(41, callSID, "CallStatus=in-progress&DialCallStatus=no-answer&DialCallSid="+otherSID),
	form(50, callSID, "CallStatus=completed&CallDuration=50&Duration=1&HangupBy=%2B12025550101"),
}

// anyWay spreads callbacks over files in any order, some of them twice.
func anyWay(seed uint64, callbacks []string) readertest.Files {
	random, files := rand.New(rand.NewPCG(seed, 2)), readertest.Files{}
	for _, i := range random.Perm(len(callbacks)) {
		for range 1 + random.IntN(2) {
			files[fmt.Sprintf("hook-%d.log", random.IntN(1+int(seed)))] += "POST /status " + callbacks[i]
		}
	}
	return files
}

func TestADialledLegIsItsParentsTransfer(t *testing.T) {
	for seed := range uint64(12) {
		calls, summary := readertest.Import(t, anyWay(seed, transfer), importers.Answers{})
		if len(calls) != 2 {
			t.Fatalf("seed %d: got %+v, %+v", seed, calls, summary)
		}
		if calls[0].ID != callSID {
			calls[0], calls[1] = calls[1], calls[0]
		}
		readertest.Expect(t, calls[0], `
			handoff 20 h1 cold human to=+12025550103
			answered 0
			dtmf 5 2 by=caller
			ringing 22 h1
			no_answer 40 h1
			hangup 50 by=caller`)
		readertest.Expect(t, calls[1], `hangup 20 by=system`)
	}
}

func TestDiallingTheAgentIsNoTransfer(t *testing.T) {
	calls, _ := readertest.Import(t, readertest.Files{"hooks.log": transfer[0] + form(1, otherSID, "CallStatus=in-progress&To=sip:desk@example.com&ParentCallSid="+callSID)}, importers.Answers{})
	readertest.Expect(t, calls[0], `answered 0`)
}

func conference(events ...string) (callbacks []string) {
	sids := map[string]string{"customer": callSID, "bot": otherSID, "billing": thirdSID, "agent": thirdSID}
	for i, event := range events {
		var seconds int
		var label, kind, more string
		_, _ = fmt.Sscan(event, &seconds, &label, &kind, &more) // The last is optional.
		callbacks = append(callbacks, form(seconds, sids[label],
			fmt.Sprintf("ConferenceSid=CF5&SequenceNumber=%d&ParticipantLabel=%s&StatusCallbackEvent=participant-%s&%s", i+1, label, kind, more)))
	}
	return callbacks
}

var conferences = map[string]struct {
	callbacks []string
	want      string
}{
	"warm": {
		conference("0 customer join", "1 bot join", "30 customer hold", "40 billing join", "55 customer unhold",
			"57 bot leave", "90 customer leave ReasonParticipantLeft=participant_hung_up"),
		`
			handoff 30 h1 warm human to=billing
			hold 30 h1
			consult 40 h1
			unhold 55 h1
			bridged 55 h1
			left 57 h1
			hangup 90 by=caller`,
	},
	"cold": {
		conference("0 customer join", "12 agent join", "60 agent leave ReasonParticipantLeft=participant_hung_up&EndConferenceOnExit=true",
			"60 customer leave ReasonParticipantLeft=moderator_ended_conference"),
		`
			handoff 0 h1 cold human to=agent
			bridged 12 h1
			hangup 60 by=human`,
	},
	"busy": {
		conference("0 customer join", "1 bot join", "9 customer hold", "14 billing leave ParticipantCallStatus=busy", "16 customer unhold"),
		`
			handoff 9 h1 warm human to=billing
			hold 9 h1
			busy 14 h1
			unhold 16 h1`,
	},
	"declined": {
		conference("0 customer join", "1 bot join", "9 customer hold", "14 billing join", "20 billing leave ReasonParticipantLeft=participant_hung_up"),
		`
			handoff 9 h1 warm human to=billing
			hold 9 h1
			consult 14 h1
			failed 20 h1`,
	},
	"only a hold": {conference("0 customer join", "1 bot join", "9 customer hold", "16 customer unhold"), `
		hold 9
		unhold 16`},
}

func TestAConferenceIsAHandoff(t *testing.T) {
	for name, c := range conferences {
		t.Run(name, func(t *testing.T) {
			for seed := range uint64(8) {
				call := readertest.Joined(t, anyWay(seed, c.callbacks))
				if readertest.Expect(t, call, c.want); call.ID != callSID {
					t.Fatalf("seed %d: the call is %s, and should be the caller's leg", seed, call.Key())
				}
			}
		})
	}
}

func TestCarrierEventsJoinATranscriptOnItsClock(t *testing.T) {
	call := readertest.Joined(t, readertest.Files{
		"hooks.log": transfer[0] + transfer[6],
		"said.csv":  "call_sid,time,role,text\n" + callSID + ",2026-03-02 09:00:02,agent,Hello.\n",
	})
	readertest.Expect(t, call, `
		agent 0..? "Hello."
		answered -2
		hangup 48 by=caller`)
}

func FuzzRecords(f *testing.F) {
	seeds := []string{resource, strings.Join(transfer, "")}
	for _, c := range conferences {
		seeds = append(seeds, strings.Join(c.callbacks, ""))
	}
	readertest.Fuzz(f, &twilio.Reader, seeds...)
}
