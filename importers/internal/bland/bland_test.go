package bland_test

import (
	"strings"
	"testing"

	"fourtrack/importers/internal/bland"
	"fourtrack/importers/internal/readertest"
)

const booking = `{"call_id":"b-1","call_length":0.5,"corrected_duration":"30","max_duration":10,"inbound":false,"from":"+12025550199","to":"+12025550143",
"started_at":"2026-03-02T08:59:53Z","end_at":"2026-03-02T09:00:30+00:00","call_ended_by":"ASSISTANT","pathway_id":"p-1","pathway_version":4,"summary":"Booked.",
"pathway_logs":[{"created_at":"2026-03-02T09:00:01Z","decision":"{\"Global Prompt\":\"Take bookings.\",\"Current Node Name\":\"Greet\"}"}],
"transcripts":[{"user":"assistant","text":"Hello there. How many?","created_at":"2026-03-02T09:00:03Z"},
{"user":"assistant","text":"Booked for two.","created_at":"2026-03-02T09:00:12Z"},
{"user":"user","text":"Two. <Cannot be interrupted, user message ignored>","created_at":"2026-03-02T09:00:08.5Z"},
{"user":"agent-action","text":"Ended call: Goodbye.","created_at":"2026-03-02T09:00:29Z"}]}`

func TestACall(t *testing.T) {
	call := readertest.One(t, "call.json", booking)
	readertest.Want(t, readertest.Outline(call), `
		agent 3..? "Hello there. How many?"
		caller ?..8.5 "Two."
		agent 12..? "Booked for two."
		node 1 Greet
		interruption 8.5 by=caller
		hangup 30 by=agent`)
	readertest.Want(t, readertest.Facts(call), `{"id":"b-1","platform":"bland","started_at":"2026-03-02T09:00:00Z","duration":30,`+
		`"agent":{"id":"p-1","version":"4"},"direction":"outbound","from":"+12025550199","to":"+12025550143","summary":"Booked.","system_prompt":"Take bookings."}`)
	if hangup, _ := call.Hangup(); call.Tools != nil || hangup.Detail != "Goodbye." {
		t.Errorf("tools are %v, want unknown, and the hangup is %+v", call.Tools, hangup)
	}
}

func TestADeadlineIsNotTheEnd(t *testing.T) {
	call := readertest.One(t, "call.json", strings.Replace(booking, "09:00:30+", "09:09:53+", 1))
	if got := call.StartedAt.Format("15:04:05"); got != "08:59:53" {
		t.Errorf("the call starts at %s", got)
	}
}

const corrected = `{"original":[{"c_id":"b-1"}],"corrected":[{"start":1,"end":2,"text":" Hello there.","speaker_label":"assistant"},
{"start":2,"end":3,"text":"How many?","speaker_label":"assistant"},{"start":5,"end":5.5,"text":"Two","speaker_label":"user"}]}`

const events = `[{"conversation_id":"b-1","sequence":7,"event_type":"webhook.result","operation_id":5,"payload":{"status":503,"body":"Down"},"created_at":"2026-03-02T09:00:10Z"},
{"conversation_id":"b-1","sequence":0,"event_type":"conversation.init","created_at":"2026-03-02T08:59:59Z"},
{"conversation_id":"b-1","sequence":4,"event_type":"var_extraction.invoke","created_at":"2026-03-02T09:00:08Z"},
{"conversation_id":"b-1","sequence":5,"event_type":"webhook.invoke","payload":{"tool_name":"book","url":"https://api.example/?key=hush","body":{"seats":2}},"created_at":"2026-03-02T09:00:09Z"},
{"conversation_id":"b-1","sequence":8,"event_type":"transcript.assistant","payload":{"text":"Booked for two.","generated_response":"Booked for two. Anything else?"},"created_at":"2026-03-02T09:00:11Z"}]`

// The last reply is not in the corrected transcript, so its stamp only moves with the clock.
func TestSideFilesAddTimesAndTools(t *testing.T) {
	call := readertest.One(t, "a.json", corrected, "b.json", events, "c.json", booking, "again.json", strings.ReplaceAll(events, "\n", ""))
	readertest.Want(t, readertest.Outline(call), `
		agent 1..3 "Hello there. How many?"
		caller 5..5.5 "Two."
		agent 10..? "Booked for two." intended=Booked for two. Anything else? interrupted=true
		tool 9..10 book failed args={"seats":2} result="Down"
		node 1 Greet
		interruption 8.5 by=caller
		hangup 30 by=agent`)
}

const transfer = `{"call_id":"b-2","call_length":1,"call_ended_by":"USER","transferred_to":"+12025550150","pre_transfer_duration":0.25,
"warm_transfer_call":{"state":"MERGED","proxy_agent_calls":[{"call_id":"b-3"}]},"transfer_offset_seconds":15,
"post_transfer_transcript":[{"start":2,"end":3,"text":"Kitchen.","speaker_label":"representative"}]}`

func TestTransfers(t *testing.T) {
	call := readertest.One(t, "call.json", transfer)
	readertest.Want(t, readertest.Outline(call)+call.Legs[0].Call, `
		human 17..18 "Kitchen."
		handoff 15 h1 warm human to=+12025550150
		bridged 15 h1
		left 15 h1 by=agent
		bland:b-3`)
	readertest.Want(t, readertest.Outline(readertest.One(t, "call.json", strings.Replace(transfer, "MERGED", "TIMED_OUT", 1))), `
		handoff 15 h1 warm human to=+12025550150
		no_answer 15 h1
		hangup 60 by=caller`)
}

func FuzzReader(f *testing.F)    { readertest.Fuzz(f, &bland.Reader, booking, transfer) }
func FuzzCorrected(f *testing.F) { readertest.Fuzz(f, &bland.Corrected, corrected) }
func FuzzEvents(f *testing.F)    { readertest.Fuzz(f, &bland.Events, events) }
