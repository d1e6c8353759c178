package replay

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"fourtrack/review"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func equal[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got, cmpopts.EquateEmpty(), cmpopts.EquateApprox(0.001, 0)); diff != "" {
		t.Errorf("%s (-want +got):\n%s", what, diff)
	}
}

func wantError(t *testing.T, err error, part string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), part) {
		t.Errorf("the error is %v, and should say %q", err, part)
	}
}

// booking is a sound call of seven turns. Its booking comes between turns 4 and 5.
func booking() *review.Call {
	call := &review.Call{ID: "c1", Language: "en", Prompt: "You book visits for Example Vets."}
	for i, text := range []string{
		"Example Vets, how can I help?", "Can you see my cat on Friday?", "I have ten o'clock on Friday. Shall I book it?",
		"Yes, please.", "I've booked your visit for Friday at ten.", "Thank you.", "Goodbye.",
	} {
		speaker := []review.Role{review.RoleAgent, review.RoleCaller}[i%2]
		call.Turns = append(call.Turns, review.Turn{Speaker: speaker, Text: text, Start: review.At(float64(10 * i))})
	}
	call.Tools = []review.Tool{
		{Name: "find_slots", Args: review.Data(`{"day":"friday"}`), Result: review.Data(`{"slots":["10:00"]}`), Status: review.ToolCompleted, Start: review.At(15), End: review.At(16)},
		{Name: "book_visit", Args: review.Data(bookingArgs), Result: review.Data(`{"status":"confirmed"}`), Status: review.ToolCompleted, Start: review.At(35), End: review.At(36)},
		{Name: "end_call", Status: review.ToolCompleted, Start: review.At(65)},
	}
	return call
}

const bookingArgs = `{"day":"friday","hour":10}`

func fixtureOf(call *review.Call, turn int) *Fixture {
	return must(Build(call, &review.Analysis{}, turn))
}

// outline gives each message as its role's initial and its tool or first word.
func outline(messages []Message) string {
	var parts []string
	for _, m := range messages {
		word, _, _ := strings.Cut(m.Content, " ")
		if m.Role == roleTool {
			word = ""
		}
		for _, call := range m.ToolCalls {
			word += "+" + call.Function.Name
		}
		parts = append(parts, m.Role[:1]+":"+word)
	}
	return strings.Join(parts, " ")
}

// model is a loopback server that gives its answers in turn, and the last one from then on.
type model struct {
	*httptest.Server
	mu       sync.Mutex
	requests []chatRequest
	keys     []string
}

func newModel(t *testing.T, answers ...http.HandlerFunc) *model {
	m := &model{}
	m.Server = httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		var request chatRequest
		if err := json.NewDecoder(r.Body).Decode(&request); err != nil || r.URL.Path != "/v1/chat/completions" {
			t.Errorf("a request to %s: %v", r.URL, err)
		}
		m.mu.Lock()
		m.requests, m.keys = append(m.requests, request), append(m.keys, r.Header.Get("Authorization"))
		answer := answers[min(len(m.requests), len(answers))-1]
		m.mu.Unlock()
		answer(w, r)
	}))
	t.Cleanup(m.Close)
	return m
}

func (m *model) run(t *testing.T, f *Fixture, key string, runs int) (*Result, error) {
	server := must(NewServer(m.URL, key))
	server.pause = 0
	return Run(t.Context(), f, Variant{Server: server, Model: "tiny"}, Options{Runs: runs})
}

func answers(status int, body string) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) {
		w.WriteHeader(status)
		fmt.Fprint(w, body)
	}
}

func completes(message string) http.HandlerFunc {
	return answers(http.StatusOK, `{"choices":[{"message":`+message+`}]}`)
}

func says(text string) http.HandlerFunc { return completes(fmt.Sprintf(`{"content":%q}`, text)) }

func calls(text, tool, args string) http.HandlerFunc {
	return completes(fmt.Sprintf(`{"content":%q,"tool_calls":[{"id":"x","function":{"name":%q,"arguments":%q}}]}`, text, tool, args))
}

// counted gives the checks that fired or could not judge every run.
func counted(result *Result) string {
	var parts []string
	for _, c := range result.Counts {
		if c.Runs > 0 || c.Of < len(result.Replies) {
			parts = append(parts, fmt.Sprintf("%s %d of %d", c.Check, c.Runs, c.Of))
		}
	}
	return strings.Join(parts, ", ")
}
