package livekit_test

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"fourtrack/importers/internal/livekit"
	"fourtrack/importers/internal/readertest"
	"fourtrack/review"
)

const history = `{"items":[{"type":"agent_handoff","new_agent_id":"host","created_at":1772442000},
{"type":"agent_config_update","instructions":"Take bookings.","tools_added":["to_cellar","end_call"],"created_at":1772442000},
{"type":"message","role":"user","content":["Any wine?"],"metrics":{"started_speaking_at":1772442002,"stopped_speaking_at":1772442003},"created_at":1772442003.5},
{"type":"function_call","call_id":"t1","name":"to_cellar","arguments":"{}","created_at":1772442004},
{"type":"function_call_output","call_id":"t1","output":"","is_error":false,"created_at":1772442004.5},
{"type":"agent_handoff","old_agent_id":"host","new_agent_id":"cellar","created_at":1772442005},
{"type":"message","role":"assistant","content":["<expr mood=\"warm\"/> None left,",{"type":"image_content"}],"interrupted":true,"metrics":{"e2e_latency":1.5},"created_at":1772442006},
{"type":"function_call","call_id":"t2","name":"end_call","created_at":1772442009},
{"type":"function_call_output","call_id":"t2","output":"","is_error":false,"created_at":1772442010}]}`

const historyOutline = `
	caller 2..3 "Any wine?"
	agent 6..? "None left," name=cellar interrupted=true latency=1.5
	tool 4..4.5 to_cellar completed args={} result="" agent=host
	tool 9..10 end_call completed result="" agent=cellar
	handoff 5 t1 agent agent from=host to=cellar
	bridged 5 t1
	hangup 10 by=agent`

func TestAHistory(t *testing.T) {
	call := readertest.One(t, "p_demo_RM_aB3dE6gH9jK2_chat_history.json", history)
	readertest.Want(t, readertest.Outline(call), historyOutline)
	readertest.Want(t, readertest.Facts(call), `{"id":"RM_aB3dE6gH9jK2","platform":"livekit","started_at":"2026-03-02T09:00:00Z",`+
		`"agent":{"name":"host"},"system_prompt":"Take bookings.","toolset":[{"name":"to_cellar"},{"name":"end_call"}]}`)
}

func TestOnlyARoomInTheNameIsAnID(t *testing.T) {
	if call := readertest.One(t, "CRM_conversations_1.json", history); strings.HasPrefix(call.ID, "RM_") {
		t.Errorf("the id is %s", call.ID)
	}
}

func TestNodesSpellingAndABareList(t *testing.T) {
	node := regexp.MustCompile(`"created_at":([\d.]+)`).ReplaceAllString(history, `"createdAt":${1}e3`)
	node = strings.NewReplacer("call_id", "callId", "arguments", "args", "is_error", "isError", `{"items":`, "").Replace(node)
	readertest.Want(t, readertest.Outline(readertest.One(t, "history.json", strings.TrimSuffix(node, "}"))), historyOutline)
}

func TestAnUntimedHistoryKeepsItsOrder(t *testing.T) {
	call := readertest.One(t, "history.json", regexp.MustCompile(`"\w+_at":`).ReplaceAllString(history, `"x":`))
	readertest.Want(t, readertest.Outline(call), `
		caller ?..? "Any wine?"
		agent ?..? "None left," name=cellar interrupted=true latency=1.5
		tool #1..? to_cellar completed args={} result="" agent=host
		tool #2..? end_call completed result="" agent=cellar
		handoff ? t1 agent agent from=host to=cellar
		bridged #1 t1
		hangup ? by=agent`)
}

const report = `{"job_id":"AJ_1","room_id":"RM_aB3dE6gH9jK2","audio_recording_started_at":1772442000,"chat_history":` + history + `,"events":[
{"type":"agent_state_changed","new_state":"speaking","created_at":1772442007},{"type":"agent_state_changed","new_state":"listening","created_at":1772442008},
{"type":"overlapping_speech","is_interruption":true,"overlap_started_at":1772442007.5,"created_at":1772442008},
{"type":"function_tools_executed","function_calls":[{"type":"function_call","call_id":"t1","name":"to_cellar"}],"function_call_outputs":[null]},
{"type":"close","reason":"participant_disconnected","created_at":1772442011}]}`

func TestAReport(t *testing.T) {
	want := strings.NewReplacer("6..?", "7..8", "hangup 10", "interruption 7.5 by=caller\nhangup 11").Replace(historyOutline)
	readertest.Want(t, readertest.Outline(readertest.One(t, "session_report.json", report)), want)
}

func TestWhoClosedTheSession(t *testing.T) {
	for reason, want := range map[string]review.Role{
		"participant_disconnected": review.RoleCaller, "user_initiated": review.RoleAgent, "job_shutdown": review.RoleSystem,
	} {
		call := readertest.One(t, "report.json", strings.NewReplacer("end_call", "look_up", "participant_disconnected", reason).Replace(report))
		if hangup, _ := call.Hangup(); hangup.By != want {
			t.Errorf("%s gave %+v", reason, hangup)
		}
	}
}

// span writes a span whose attributes are given as keys and values.
func span(name, id, parent string, start, end int, attributes ...string) string {
	var written []string
	for i := 0; i < len(attributes); i += 2 {
		written = append(written, fmt.Sprintf(`{"key":%q,"value":{"stringValue":%q}}`, attributes[i], attributes[i+1]))
	}
	return fmt.Sprintf(`{"traceId":"T","spanId":%q,"parentSpanId":%q,"name":%q,"startTimeUnixNano":"%d000000000","endTimeUnixNano":"%d000000000","attributes":[%s]}`,
		id, parent, name, 1772442000+start, 1772442000+end, strings.Join(written, ","))
}

func document(spans ...string) string {
	return `{"resourceSpans":[{"resource":{"attributes":[{"key":"room_id","value":{"stringValue":"RM_aB3dE6gH9jK2"}}]},"scopeSpans":[{"spans":[` +
		strings.Join(spans, ",") + "]}]}]}\n"
}

var traces = document(
	span("user_turn", "u", "s", 2, 4, "lk.pii.user_transcript", "Any wine?"), span("user_speaking", "u1", "u", 2, 3),
	span("agent_turn", "draft", "s", 3, 4, "lk.response.text", "We have", "lk.interrupted", "true"),
) + document(
	span("agent_turn", "a", "s", 5, 8, "lk.response.text", "None left,"), span("agent_speaking", "a1", "a", 7, 8),
	span("function_tool", "f", "a", 8, 9, "lk.function_tool.id", "t9", "lk.function_tool.name", "restock", "lk.function_tool.is_error", "true"),
	span("agent_session", "s", "", 0, 12),
)

func TestTracesLeaveOutDrafts(t *testing.T) {
	readertest.Want(t, readertest.Outline(readertest.One(t, "traces.jsonl", traces)), `
		caller 2..3 "Any wine?"
		agent 7..8 "None left,"
		tool 8..9 restock failed`)
}

func TestACloudDownloadIsOneCall(t *testing.T) {
	const stem = "p_demo_RM_aB3dE6gH9jK2_"
	call := readertest.One(t, stem+"chat_history.json", history, stem+"traces.json", traces, stem+"logs.json", `{"resourceLogs":[]}`)
	readertest.Want(t, readertest.Outline(call), strings.Replace(historyOutline, "tool 9", "tool 8..9 restock failed\ntool 9", 1))
	if call.Duration != review.At(12) {
		t.Errorf("the duration is %v", call.Duration)
	}
}

func FuzzReport(f *testing.F)  { readertest.Fuzz(f, &livekit.Report, report) }
func FuzzHistory(f *testing.F) { readertest.Fuzz(f, &livekit.History, history) }
func FuzzTraces(f *testing.F) {
	readertest.Fuzz(f, &livekit.Traces, "["+strings.Replace(strings.TrimSpace(traces), "\n", ",", 1)+"]")
}
