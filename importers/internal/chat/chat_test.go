package chat_test

import (
	"strings"
	"testing"

	"fourtrack/importers"
	"fourtrack/importers/internal/chat"
	"fourtrack/importers/internal/readertest"
)

var dialects = map[string]string{
	"chat": `[{"role":"system","content":"Be brief."},{"role":"user","content":"Book Friday."},
		{"role":"assistant","content":null,"function_call":null,"tool_calls":[{"id":"f","type":"function","function":{"name":"book","arguments":"{\"day\":5}"}}]},
		{"role":"tool","tool_call_id":"f","content":"{\"ok\":true}"},{"role":"assistant","content":"Booked.","tool_calls":null}]`,
	"legacy": `{"request":{"messages":[{"role":"system","content":"Be brief."},{"role":"user","content":[{"type":"text","text":"Book Friday."},{"type":"image_url"}]},
		{"role":"assistant","function_call":{"name":"book","arguments":"{\"day\":5}"}},
		{"role":"function","name":"book","content":"{\"ok\":true}"},{"role":"assistant","content":"Booked."}]}}`,
	"responses": `{"role":"developer","content":"Be brief."}
{"role":"user","content":[{"type":"input_text","text":"Book Friday."}]}
{"type":"function_call","call_id":"f","name":"book","arguments":"{\"day\":5}"}
{"type":"function_call_output","call_id":"f","output":"{\"ok\":true}"}
{"role":"assistant","content":[{"type":"output_text","text":"Booked."}]}`,
	"content parts": `[{"role":"system","content":"Be brief."},{"role":"user","content":"Book Friday."},
		{"role":"assistant","content":[{"type":"tool_use","id":"f","name":"book","input":{"day":5}}]},
		{"role":"user","content":[{"type":"tool_result","tool_use_id":"f","content":"{\"ok\":true}"}]},{"role":"assistant","content":"Booked."}]`,
}

func TestDialects(t *testing.T) {
	for name, content := range dialects {
		t.Run(name, func(t *testing.T) {
			call := readertest.One(t, "export.txt", content)
			readertest.Expect(t, call, `
				caller ?..? "Book Friday."
				agent ?..? "Booked."
				tool #1..? book completed args={"day":5} result={"ok":true}`)
			if call.Platform != "openai-chat" || call.Prompt != "Be brief." || *call.Tools[0].AfterTurns != 1 || call.Line != nil {
				t.Errorf("got %+v", call)
			}
		})
	}
}

func TestAPlaceholderIsNoSuccess(t *testing.T) {
	for placeholder, want := range map[string]string{"IN_PROGRESS": "started", "CANCELLED": "failed", "COMPLETED": "completed"} {
		call := readertest.One(t, "export.txt", strings.Replace(dialects["chat"], `{\"ok\":true}`, placeholder, 1))
		if len(call.Tools) != 1 || string(call.Tools[0].Status) != want {
			t.Errorf("%s gave %+v, want %s", placeholder, call.Tools, want)
		}
	}
}

func TestOneConversationToALine(t *testing.T) {
	line := `{"call_id":"ID","tools":[{"function":{"name":"book"}}],"messages":[{"role":"system","content":"x"},` +
		`{"role":"user","content":"Hi.","timestamp":1776002403},{"role":"assistant","content":"Hello.","timestamp":1776002405.5}]}` + "\n"
	calls, _ := readertest.Import(t, readertest.Files{"day.jsonl": strings.Replace(line, "ID", "a", 1) + strings.Replace(line, "ID", "b", 1)}, importers.Answers{})
	if len(calls) != 2 || calls[1].ID != "b" || len(calls[1].Toolset) != 1 {
		t.Fatalf("got %+v", calls)
	}
	readertest.Expect(t, calls[1], `
		caller 0..? "Hi."
		agent 2.5..? "Hello."`)
}

func FuzzChat(f *testing.F) {
	readertest.Fuzz(f, &chat.Reader, dialects["chat"], dialects["responses"], dialects["content parts"])
}
