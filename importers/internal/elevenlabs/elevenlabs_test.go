package elevenlabs_test

import (
	"fmt"
	"strings"
	"testing"

	"fourtrack/importers/internal/elevenlabs"
	"fourtrack/importers/internal/readertest"
	"fourtrack/review"
)

const booking = `{"conversation_id":"conv_1","agent_id":"agent_1","agent_name":"Host","version_id":"agtvrsn_4","status":"done",
"metadata":{"start_time_unix_secs":1772442000,"call_duration_secs":21,"main_language":"fr","termination_reason":"Call ended by remote party",
  "phone_call":{"type":"twilio","direction":"outbound","agent_number":"+12025550199","external_number":"+12025550143","call_sid":"CA1f2e3d4c5b6a79881f2e3d4c5b6a7988"}},
"analysis":{"call_successful":"success","transcript_summary":"Booked."},
"conversation_initiation_client_data":{"conversation_config_override":{"agent":{"prompt":{"prompt":"Take bookings."}}}},
"transcript":[{"role":"user","message":"Two.","time_in_call_secs":2},
{"role":"agent","message":null,"time_in_call_secs":4,"tool_calls":[{"request_id":"t1","tool_name":"book","params_as_json":"{\"seats\": 2}","tool_details":{"headers":{"key":"hush"}}}]},
{"role":"agent","message":"","time_in_call_secs":4,"tool_results":[{"request_id":"t1","result_value":"ok","is_error":false,"tool_latency_secs":0.4,
  "dynamic_variable_updates":[{"variable_name":"table","new_value":7}]}]},
{"role":"agent","message":"Booked. Good...","original_message":"Booked. Goodbye now.","interrupted":true,"time_in_call_secs":4,
  "conversation_turn_metrics":{"metrics":{"convai_llm_service_ttf_sentence":{"elapsed_time":0.5},"convai_tts_service_ttfb":{"elapsed_time":0.25}}}},
{"role":"agent","time_in_call_secs":20,"tool_calls":[{"request_id":"t2","tool_name":"end_call"}],
  "tool_results":[{"request_id":"t2","result_value":"Abandoned","is_error":true}]}]}`

func TestAConversation(t *testing.T) {
	call := readertest.One(t, "webhook.json", `{"type":"post_call_transcription","data":`+booking+`}`)
	readertest.Want(t, readertest.Outline(call), `
		caller 2..? "Two."
		agent 4..? "Booked. Good..." intended=Booked. Goodbye now. interrupted=true latency=0.75
		tool 4..4 book completed args={"seats":2} result="ok"
		tool 20..20 end_call failed result="Abandoned"
		state 4.4
		hangup 21 by=caller`)
	readertest.Want(t, readertest.Facts(call), `{"id":"conv_1","platform":"elevenlabs","started_at":"2026-03-02T09:00:00Z","duration":21,"language":"fr",`+
		`"agent":{"id":"agent_1","name":"Host","version":"agtvrsn_4"},"direction":"outbound","from":"+12025550199","to":"+12025550143","carrier":"twilio",`+
		`"aliases":[{"platform":"twilio","id":"CA1f2e3d4c5b6a79881f2e3d4c5b6a7988"}],"summary":"Booked.","rating":"success","system_prompt":"Take bookings."}`)
}

const handoffs = `{"conversation_id":"conv_2","metadata":{"start_time_unix_secs":1772442000,"call_duration_secs":30},"transcript":[
{"role":"agent","message":"Over to the cellar.","time_in_call_secs":0,"agent_metadata":{"agent_id":"host"},"tool_calls":[{"request_id":"t1","tool_name":"transfer_to_agent"}],
  "tool_results":[{"request_id":"t1","result_value":"ok","result":{"result_type":"transfer_to_agent_success","from_agent":"host","to_agent":"cellar","condition":"wine"}}]},
{"role":"agent","message":"Cellar here.","time_in_call_secs":5,"agent_metadata":{"agent_id":"cellar"}},
{"role":"agent","time_in_call_secs":20,"tool_calls":[{"request_id":"t2","tool_name":"flow"}],"tool_results":[{"request_id":"t2","type":"workflow","result_value":"ok",
  "result":{"steps":[{"type":"nested_tools","requests":[{"request_id":"t3","tool_name":"transfer_to_number"}],
  "results":[{"request_id":"t3","result_value":"{\"transfer_number\":\"+12025550150\"}"}]}]}}]}]}`

func TestHandoffsAndNestedTools(t *testing.T) {
	readertest.Want(t, readertest.Outline(readertest.One(t, "call.json", handoffs)), `
		agent 0..? "Over to the cellar." name=host
		agent 5..? "Cellar here." name=cellar
		tool 0..0 transfer_to_agent completed result="ok" agent=host
		tool 20..20 flow completed result="ok" agent=cellar
		tool 20..20 transfer_to_number completed result={"transfer_number":"+12025550150"} agent=cellar
		handoff 0 t1 agent agent from=host to=cellar reason=wine
		handoff 20 t3 human from=cellar to=+12025550150
		bridged 5 t1
		left 30 t3 by=agent`)
}

func TestWhoHungUp(t *testing.T) {
	for reason, want := range map[string]review.Role{
		"end_call tool was called.": review.RoleAgent, "Client disconnected: 1000": review.RoleCaller, "Client disconnected: 1006": "",
		"Ending conversation after 9 seconds of silence.": review.RoleSystem, "Something new": "",
	} {
		call := readertest.One(t, "call.json", strings.Replace(booking, "Call ended by remote party", reason, 1))
		if hangup, _ := call.Hangup(); hangup.By != want || hangup.Reason != reason {
			t.Errorf("%q gave %+v", reason, hangup)
		}
	}
}

func TestASummaryYieldsToItsConversation(t *testing.T) {
	page := `{"conversations":[{"conversation_id":"conv_1","start_time_unix_secs":1772442000,"call_duration_secs":20,"status":"done"}]}`
	if call := readertest.One(t, "page.json", page); call.Turns != nil || call.Duration != review.At(20) {
		t.Error(readertest.Facts(call))
	}
	if call := readertest.One(t, "page.json", page, "call.json", booking); len(call.Turns) != 2 || call.Duration != review.At(21) {
		t.Error(readertest.Facts(call))
	}
}

func TestDamagedAudioIsWarnedOf(t *testing.T) {
	_, summary := readertest.Read(t, "audio.json", `{"conversation_id":"conv_1","full_audio":"not base64!"}`)
	if !strings.Contains(fmt.Sprint(summary.Warnings), "decoding full_audio") {
		t.Errorf("warnings are %v", summary.Warnings)
	}
}

func FuzzReader(f *testing.F) { readertest.Fuzz(f, &elevenlabs.Reader, booking, handoffs) }
