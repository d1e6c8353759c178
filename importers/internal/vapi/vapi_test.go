package vapi_test

import (
	"strings"
	"testing"

	"fourtrack/importers/internal/readertest"
	"fourtrack/importers/internal/vapi"
	"fourtrack/review"
)

const booking = `{"id":"v-1","orgId":"o","type":"outboundPhoneCall","status":"ended","endedReason":"assistant-ended-call",
"startedAt":"2026-03-02T09:00:00Z","endedAt":"2026-03-02T09:00:20.5Z","assistantId":"a-1","assistantVersion":"v3","cost":0.05,
"phoneCallProvider":"twilio","phoneCallProviderId":"CA1f2e3d4c5b6a79881f2e3d4c5b6a7988","customer":{"number":"+12025550143"},
"phoneNumber":{"number":"+12025550199"},"analysis":{"summary":"A table was booked.","successEvaluation":true},
"assistant":{"name":"Host","transcriber":{"language":"en"},"model":{"tools":[{"type":"endCall"},
  {"type":"function","function":{"name":"book","description":"Book a table","parameters":{"type":"object"}},"server":{"secret":"hush"}}]}},
"messages":[{"role":"bot","message":"A copy that is not read.","secondsFromStart":1}],
"artifact":{"variableValues":{"scenario_id":"dinner","card":"4111"},"recording":{"stereoUrl":"https://files.example/v-1-stereo.wav"},"messages":[
{"role":"system","message":"Take bookings.","time":1772442000000,"secondsFromStart":0},
{"role":"bot","message":"Café Imaginaire.","time":1772442001000,"endTime":1772442002500.25,"duration":900,"secondsFromStart":1},
{"role":"user","message":"Two, please.","time":1772442004200,"endTime":1772442005200,"secondsFromStart":4,"metadata":{"wordLevelConfidence":[
  {"word":"two","punctuated_word":"Two,","start":4,"end":4.3},{"word":"please","start":4.5,"end":5}]}},
{"role":"user","message":"User's Keypad Entry: 42#","secondsFromStart":6},
{"role":"tool_calls","secondsFromStart":7,"toolCalls":[{"id":"t1","function":{"name":"book","arguments":"{\"seats\": 2}"}},{"id":"t2","function":{"name":"text"}}]},
{"role":"tool_call_result","toolCallId":"t2","error":"no credit","secondsFromStart":7.5},
{"role":"tool_call_result","toolCallId":"t1","result":"Booked.","secondsFromStart":8},
{"role":"user","message":"Thank you","time":1772442010000,"endTime":1772442011000,"secondsFromStart":10,"metadata":{"wordLevelConfidence":[
  {"word":"Thank","start":1772442010000,"end":1772442010500},{"word":"you","start":1772442010500,"end":1772442011000}]}},
{"role":"tool_calls","secondsFromStart":20,"toolCalls":[{"id":"t3","function":{"name":"endCall"}}]}]}}`

func TestACall(t *testing.T) {
	call := readertest.One(t, "call.json", booking)
	readertest.Want(t, readertest.Outline(call), `
		agent 1..2.5 "Café Imaginaire."
		caller 4..5 "Two, please." words=2
		caller 10..11 "Thank you"
		tool 7..8 book completed args={"seats":2} result="Booked."
		tool 7..7.5 text failed result="no credit"
		tool 20..? endCall completed
		dtmf 6 42# by=caller
		hangup 20.5 by=agent`)
	readertest.Want(t, readertest.Facts(call), `{"id":"v-1","platform":"vapi","started_at":"2026-03-02T09:00:00Z","duration":20.5,"language":"en",`+
		`"agent":{"id":"a-1","name":"Host","version":"v3"},"direction":"outbound","from":"+12025550199","to":"+12025550143","carrier":"twilio",`+
		`"aliases":[{"platform":"twilio","id":"CA1f2e3d4c5b6a79881f2e3d4c5b6a7988"}],"agent_text":"transcribed",`+
		`"audio":[{"url":"https://files.example/v-1-stereo.wav","channels":["caller","agent"]}],"summary":"A table was booked.","rating":"true",`+
		`"system_prompt":"Take bookings.","toolset":[{"name":"endCall"},{"name":"book","description":"Book a table","parameters":{"type":"object"}}],`+
		`"metadata":{"cost":0.05,"scenario_id":"dinner"}}`)
}

const warmTransfer = `{"id":"v-2","type":"inboundPhoneCall","endedReason":"customer-ended-call-after-warm-transfer-attempt",
"startedAt":"2026-03-02T09:00:00Z","endedAt":"2026-03-02T09:01:10Z","artifact":{"messages":[
{"role":"tool_calls","secondsFromStart":10,"toolCalls":[{"id":"t1","function":{"name":"transfer_call"}}]},
{"role":"bot","message":"Putting you through.","time":1772442011000,"endTime":1772442013000,"secondsFromStart":11},
{"role":"tool_call_result","toolCallId":"t1","result":"Transfer cancelled.","secondsFromStart":12},
{"role":"bot","message":"The chef is out.","secondsFromStart":60}],
"transfers":[{"status":"cancelled","transcript":"User: Leave a message\nafter the tone.\nAI: Hello?",
  "destination":{"number":"+12025550150","transferPlan":{"mode":"warm-transfer-experimental"}}}]}}`

func TestAFailedWarmTransferHoldsUntilTheAgentIsBack(t *testing.T) {
	readertest.Want(t, readertest.Outline(readertest.One(t, "call.json", warmTransfer)), `
		agent 11..13 "Putting you through."
		human ?..? "Leave a message\nafter the tone." name=+12025550150 private=true
		unknown ?..? "Hello?" name=transfer assistant private=true
		agent 60..? "The chef is out."
		tool 10..12 transfer_call completed result="Transfer cancelled."
		handoff 10 t1 warm human to=+12025550150
		hold 13 t1
		consult 13 t1
		unhold 60 t1
		cancelled 60 t1
		hangup 70 by=caller`)
}

func TestAForwardedCallIsNotHungUp(t *testing.T) {
	call := readertest.One(t, "call.json", `{"id":"v-3","type":"inboundPhoneCall","endedReason":"assistant-forwarded-call",
		"startedAt":"2026-03-02T09:00:00Z","endedAt":"2026-03-02T09:00:09Z","destination":{"sipUri":"sip:kitchen@pbx.example"},
		"messages":[{"role":"tool_calls","secondsFromStart":8,"toolCalls":[{"id":"t1","function":{"name":"transferCall"}}]}]}`)
	readertest.Want(t, readertest.Outline(call), `
		tool 8..? transferCall completed
		handoff 8 t1 cold human to=sip:kitchen@pbx.example
		left 9 t1 by=agent`)
}

const squadReport = `{"type":"end-of-call-report","endedReason":"silence-timed-out","durationSeconds":30,
"call":{"id":"v-4","orgId":"o","type":"webCall","status":"queued","squad":{"members":[
  {"assistant":{"name":"Host","voice":{"voiceId":"low"}}},{"assistant":{"name":"Cellar","voice":{"voiceId":"high"}}}]}},
"messages":[{"role":"system","message":"Greet.","time":1772442000000,"secondsFromStart":0},
{"role":"bot","message":"Welcome.","time":1772442001000,"secondsFromStart":1},
{"role":"tool_calls","time":1772442009000,"secondsFromStart":9,"toolCalls":[{"id":"t1","function":{"name":"transferCall","arguments":{"destination":"Cellar"}}}]},
{"role":"tool_call_result","toolCallId":"t1","result":"Success.","time":1772442010000,"secondsFromStart":10},
{"role":"system","message":"Sell wine.","time":1772442010000,"secondsFromStart":0},
{"role":"bot","message":"Red or white?","time":1772442012000,"secondsFromStart":2}]}`

func TestASquadKeepsOneClock(t *testing.T) {
	call := readertest.One(t, "webhook.json", `{"message":`+squadReport+`}`)
	readertest.Want(t, readertest.Outline(call), `
		agent 1..? "Welcome." name=Host voice=low
		agent 12..? "Red or white?" name=Cellar voice=high
		tool 9..10 transferCall completed args={"destination":"Cellar"} result="Success." agent=Host
		handoff 9 t1 agent agent from=Host to=Cellar
		bridged 10 t1
		hangup 30 by=system`)
	if call.ID != "v-4" || call.Prompt != "Greet." {
		t.Error(readertest.Facts(call))
	}
}

func TestALateStartIsCorrected(t *testing.T) {
	call := readertest.One(t, "call.json", strings.Replace(booking, "09:00:00Z", "09:00:08Z", 1))
	if call.Duration != review.At(20.5) || call.Turns[0].Start != review.At(1) || call.StartedAt.Second() != 0 {
		t.Error(readertest.Facts(call))
	}
}

func TestOnlyATranscriptLeavesToolsUnknown(t *testing.T) {
	call := readertest.One(t, "call.json", `{"id":"v","type":"webCall","endedReason":"vonage-completed","transcript":"AI: Note: we close at six.\nUser: Fine."}`)
	readertest.Want(t, readertest.Outline(call), `
		agent ?..? "Note: we close at six."
		caller ?..? "Fine."
		hangup ?`)
	if call.Tools != nil {
		t.Errorf("tools are %v, want unknown", call.Tools)
	}
}

func TestWhatIsNoFinishedCall(t *testing.T) {
	readertest.Declined(t, `{"message":`+strings.Replace(squadReport, "end-of-call-report", "tool-calls", 1)+`}`, "before the call is over")
	readertest.Declined(t, `{"id":"v","type":"webCall","status":"queued"}`, "still queued")
	readertest.Declined(t, `{"id":"v","type":"webCall","messages":{"role":"bot"}}`, "call v: messages:")
}

func FuzzReader(f *testing.F) { readertest.Fuzz(f, &vapi.Reader, booking, warmTransfer, squadReport) }
