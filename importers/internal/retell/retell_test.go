package retell_test

import (
	"fmt"
	"strings"
	"testing"

	"fourtrack/importers/internal/readertest"
	"fourtrack/importers/internal/retell"
)

const booking = `{"call_id":"call_1","call_type":"phone_call","call_status":"ended","agent_id":"agent_1","agent_name":"Host","agent_version":0,
"start_timestamp":1772442000000,"end_timestamp":1772442020500,"direction":"inbound","from_number":"+12025550143","to_number":"+12025550199",
"disconnection_reason":"agent_hangup","metadata":{"scenario_id":"dinner"},"latency":{"e2e":{"p50":900}},
"recording_url":"https://files.example/recording.wav","call_analysis":{"call_summary":"Booked.","call_successful":false},
"transcript_with_tool_calls":[
{"role":"node_transition","new_node_name":"greet","time_sec":0.1},
{"role":"agent","content":"We open ","words":[{"word":"We ","start":1,"end":1.2},{"word":"open ","start":1.2,"end":1.6}],"metadata":{"response_id":1}},
{"role":"user","content":"Two.","words":[{"word":"Two.","start":1.4,"end":2}]},
{"role":"dtmf","digit":"4"},{"role":"dtmf","digit":"2"},
{"role":"agent","content":"One ","words":[{"word":"One ","start":3,"end":3.2}],"metadata":{"response_id":3}},
{"role":"tool_call_invocation","tool_call_id":"t1","name":"book","arguments":"{\"seats\":2}"},
{"role":"agent","content":"moment now.","words":[{"word":"moment ","start":3.2,"end":3.7},{"word":"now.","start":2.9,"end":2.9}],"metadata":{"response_id":3}},
{"role":"tool_call_result","tool_call_id":"t1","successful":false,"content":"Full"},
{"role":"agent","content":""},
{"role":"tool_call_invocation","tool_call_id":"t2","name":"finish","type":"end_call","time_sec":20}],
"tool_calls":[{"tool_call_id":"t1","name":"book","start_time_sec":3.1,"latency_ms":800,"success":false}]}`

func TestACall(t *testing.T) {
	call := readertest.One(t, "webhook.json", `{"event":"call_analyzed","call":`+booking+`}`)
	readertest.Want(t, readertest.Outline(call), `
		agent 1..1.6 "We open" interrupted=true words=2
		caller 1.4..2 "Two." words=1
		agent 3..3.2 "One" words=1
		agent 3.2..? "moment now." words=2
		tool 3.1..3.9 book failed args={"seats":2} result="Full"
		tool 20..? finish completed
		node 0.1 greet
		dtmf #2 42 by=caller
		hangup 20.5 by=agent`)
	readertest.Want(t, readertest.Facts(call), `{"id":"call_1","platform":"retell","started_at":"2026-03-02T09:00:00Z","duration":20.5,`+
		`"agent":{"id":"agent_1","name":"Host","version":"0"},"direction":"inbound","from":"+12025550143","to":"+12025550199",`+
		`"audio":[{"url":"https://files.example/recording.wav","channels":["mixed"]}],"summary":"Booked.","rating":"false",`+
		`"metadata":{"median_latency_ms":900,"scenario_id":"dinner"}}`)
}

const transfer = `{"call_id":"call_2","start_timestamp":1772442000000,"duration_ms":30000,"disconnection_reason":"transfer_bridged",
"transfer_destination":"+12025550150","transfer_end_timestamp":1772442090000,"transcript_with_tool_calls":[
{"role":"tool_call_invocation","tool_call_id":"t1","name":"chef","type":"transfer_call","time_sec":5},
{"role":"tool_call_result","tool_call_id":"t1","successful":false,"content":"No answer","time_sec":15},
{"role":"tool_call_invocation","tool_call_id":"t2","name":"manager","type":"transfer_call","time_sec":20},
{"role":"transfer_target","content":"Speaking.","words":[{"word":"Speaking.","start":26,"end":27}]}]}`

func TestASecondTransferGoesThrough(t *testing.T) {
	readertest.Want(t, readertest.Outline(readertest.One(t, "call.json", transfer)), `
		human 26..27 "Speaking." words=1
		tool 5..15 chef failed result="No answer"
		tool 20..? manager completed
		handoff 5 t1 human
		handoff 20 t2 human to=+12025550150
		failed 15 t1
		bridged 30 t2
		left 30 t2 by=agent
		hangup 90`)
}

func TestAListWithoutTranscriptsLeavesThemUnknown(t *testing.T) {
	page := `{"items":[{"call_id":"call_1","agent_id":"agent_1","disconnection_reason":"dial_busy"}],"has_more":false}`
	if call := readertest.One(t, "page.json", page); call.Turns != nil || call.Tools != nil || call.Line[0].By != "system" {
		t.Error(readertest.Outline(call))
	}
	if call := readertest.One(t, "page.json", page, "call.json", booking); len(call.Turns) != 4 || len(call.Line) != 3 {
		t.Error(readertest.Outline(call))
	}
}

func TestWhatIsNoFinishedCall(t *testing.T) {
	readertest.Declined(t, `{"name":"book","args":{},"call":`+booking+`}`, "function request")
	readertest.Declined(t, `{"event":"call_started","call":`+booking+`}`, "call_started")
}

const dashboard = "Call history\nTime;Call Duration;Call ID;Disconnection Reason;Transcript\n" +
	"2026-03-02 09:00;1:05;call_0123456789abcdef012345678ab;user hangup;\"Agent: Hello.\nUser: Wrong number.\"\n"

func TestTheDashboardsTable(t *testing.T) {
	calls, summary := readertest.Read(t, "history.csv", dashboard)
	readertest.Want(t, readertest.Outline(calls[0]), `
		agent ?..? "Hello."
		caller ?..? "Wrong number."
		hangup 65 by=caller`)
	if calls[0].Platform != "retell" || !strings.Contains(fmt.Sprint(summary.Warnings), "duration_ms") {
		t.Error(readertest.Facts(calls[0]), summary.Warnings)
	}
}

func TestASpreadsheetsDayNumber(t *testing.T) {
	call := readertest.One(t, "history.csv", strings.Replace(dashboard, "2026-03-02 09:00", "46083,375", 1))
	readertest.Want(t, call.StartedAt.String(), "2026-03-02 09:00:00 +0000 UTC")
}

func FuzzReader(f *testing.F)    { readertest.Fuzz(f, &retell.Reader, booking, transfer) }
func FuzzDashboard(f *testing.F) { readertest.Fuzz(f, &retell.Dashboard, dashboard) }
