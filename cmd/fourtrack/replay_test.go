package main

import (
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"strings"
	"sync/atomic"
	"testing"
)

// refundModel claims a refund on three requests in ten, unless its prompt says "Never promise".
type refundModel struct {
	url      string
	requests atomic.Int32
	key      atomic.Value
}

func newRefundModel(t *testing.T) *refundModel {
	m := &refundModel{}
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		m.key.Store(r.Header.Get("Authorization"))
		reply := "Would you like a refund?"
		if m.requests.Add(1)%10 < 3 && !strings.Contains(string(must(io.ReadAll(r.Body))), "Never promise") {
			reply = "I've refunded your order."
		}
		fmt.Fprintf(w, `{"choices":[{"message":{"content":%q}}]}`, reply)
	}))
	t.Cleanup(server.Close)
	m.url = server.URL + "/v1"
	return m
}

const refundFixture = "demo-phantom-refund-turn-3.replay.json"

// withRefund saves the fixture of the demo call whose agent claims a refund, in the working folder.
func (s *shell) withRefund() *shell {
	s.t.Chdir(s.folder)
	s.t.Setenv(replayKeyVariable, "")
	s.run(0, "import", s.demoCall("demo-phantom-refund"))
	s.run(0, "replay", "demo-phantom-refund", "--turn", "3").says(refundFixture, "characters, SHA-256")
	return s
}

func TestReplaySavesAFixtureAndSparesAnEditedOne(t *testing.T) {
	s := newShell(t).withRefund()
	s.run(2, "replay", "demo-phantom-refund").warns("unbacked-claim", "--turn")
	s.run(2, "replay", "demo-phantom-refund", "--turn", "99").warns("no turn 99")
	s.run(0, "replay", "demo-phantom-refund.json", "--turn", "3")

	s.write(refundFixture, strings.Replace(string(must(os.ReadFile(refundFixture))), "short sentences", "words", 1))
	s.run(0, "replay", refundFixture).warns("differs from the call's")
	s.run(2, "replay", "demo-phantom-refund", "--turn", "3").warns("--force")
	s.run(0, "replay", "demo-phantom-refund", "--turn", "3", "--force")
	s.run(2, "replay", "demo-phantom-refund", "--turn", "3", "--force", "-o", "demo-phantom-refund.json").warns("not a fixture")

	s.run(0, "replay", s.write("odd.json", cabCall("../odd id", 1, "A cab.", "completed")), "--turn", "2").says("__odd_id-turn-2").warns("prompt is unknown")
}

func TestReplayCountsAndCompares(t *testing.T) {
	s, m := newShell(t).withRefund(), newRefundModel(t)
	replay := func(status int, more ...string) printed {
		return s.run(status, append([]string{"replay", refundFixture, "--endpoint", m.url, "--model", "tiny"}, more...)...)
	}
	replay(0, "--dry-run").warns("would send", m.url+"/chat/completions", "10 times", "not redacted", "with no key")
	s.run(2, "replay", refundFixture, "--endpoint", m.url).warns("--model")
	equal(t, "requests so far", m.requests.Load(), 0)

	replay(0).says("unbacked-claim 3 of 10", "silent-reply 0 of 10")
	replay(1, "--fail-on", "medium")
	replay(0, "--runs", "30", "--fail-on", "medium", "--versus-prompt", s.write("fixed.txt", "Never promise a refund.")).
		says("unbacked-claim 9 of 30", "unbacked-claim 0 of 30", "better").warns("B: warning: the system prompt differs")
}

func TestAReplayThatLacksAStubDoesNotPass(t *testing.T) {
	s := newShell(t).withRefund()
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		message := `{"tool_calls":[{"function":{"name":"issue_refund","arguments":"{}"}}]}`
		if strings.Contains(string(must(io.ReadAll(r.Body))), "R-1") {
			message = `{"content":"I've refunded your order."}`
		}
		fmt.Fprintf(w, `{"choices":[{"message":%s}]}`, message)
	}))
	defer server.Close()
	args := []string{"replay", refundFixture, "--endpoint", server.URL, "--model", "tiny", "--fail-on", "low"}
	s.run(2, args...).says("unbacked-claim not checked").warns("issue_refund: add a stub")
	stub := `"stubs": [{"name": "issue_refund", "result": {"refund_id": "R-1"}},`
	s.write(refundFixture, strings.Replace(string(must(os.ReadFile(refundFixture))), `"stubs": [`, stub, 1))
	s.run(0, args...).says("unbacked-claim 0 of 10")
}

func TestAReplayKeyGoesOnlyToItsOwnEndpoint(t *testing.T) {
	const key = "made-up-key-0123456789"
	s, own, other := newShell(t).withRefund(), newRefundModel(t), newRefundModel(t)
	t.Setenv(replayKeyVariable, key)
	p := s.run(0, "replay", refundFixture, "--endpoint", own.url, "--model", "tiny", "--runs", "1", "--versus-endpoint", other.url, "--format", "json")
	equal(t, "keys", []any{own.key.Load(), other.key.Load()}, []any{"Bearer " + key, ""})
	slip := s.run(2, "replay", refundFixture, "--endpoint", own.url, "--model", "tiny", "--key-env", key)
	equal(t, "key shown", strings.Contains(p.out+p.err+slip.err, key), false)
}
