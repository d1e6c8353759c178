package main

import (
	"io/fs"
	"os"
	"strings"
	"testing"

	"fourtrack/assets"
)

func TestHandoffDemoCallsShowExactlyTheirFaults(t *testing.T) {
	s := newShell(t)
	for id, want := range map[string][]string{
		"demo-warm-transfer": nil, "demo-failed-transfer": {"handoff-no-fallback", "handoff-false-claim"}, "demo-agent-loop": {"handoff-loop"},
	} {
		s.write("demo-warm-transfer-human.mp3", string(must(fs.ReadFile(assets.Demo, "demo-warm-transfer-human.mp3"))))
		var got []string
		for _, finding := range jsonLines[resultLine](s.run(min(1, len(want)), "check", "--format=json", s.demoCall(id)))[0].Findings {
			got = append(got, finding.Check)
		}
		equal(t, id, got, want)
	}
}

func TestHandoffsTellsTheStory(t *testing.T) {
	s := newShell(t)
	path := s.demoCall("demo-failed-transfer")
	s.run(0, "handoffs", path).says("Cold transfer to duty_nurse failed: nobody answered.", "bridge       failed", "handoff-false-claim", "ringing")
	s.run(0, "handoffs", path, "--format=envelope").says(`"bridge_status":"no_answer"`, `"fallback_used":false`)
	equal(t, "layers", len(jsonLines[storyLine](s.run(0, "handoffs", path, "--format=json"))[0].Stories[0].Layers), 6)
	s.run(2, "handoffs", path, "--handoff=h9").warns(`no handoff "h9"`)
	s.run(0, "handoffs", s.write("cab.json", cabCall("c-1", 1, "A cab.", "completed"))).warns("no handoff")
}

func TestConfirmedHandoffBecomesAScenario(t *testing.T) {
	s := newShell(t)
	path := s.demoCall("demo-failed-transfer")
	s.run(0, "import", path)
	export := []string{"handoffs", "demo-failed-transfer", "--confirmed", "--format=scenario"}
	equal(t, "before a verdict", s.run(0, export...).warns("no handoff has a confirmed finding").out, "")
	s.run(0, "verdict", "demo-failed-transfer", "handoff-false-claim", "confirmed")
	rules := s.write("rules.yaml", "human_handoff: {required: [summary]}"+s.run(0, export...).says("destination_id: duty_nurse").out)

	rerun := strings.Replace(string(must(os.ReadFile(path))), "{", `{"metadata": {"scenario_id": "demo-failed-transfer_h1"},`, 1)
	s.run(1, "check", "--rules", rules, s.write("rerun.json", rerun)).says("handoff-outcome", "the agreed fallback did not follow")
}

func TestExampleTraceBreaksTheExampleRules(t *testing.T) {
	const examples = "../../docs/examples/"
	newShell(t).run(1, "check", "--format=junit", "--rules", examples+"agent-team.yaml", examples+"trace.json").
		says("<failure", "handoff-wrong-recipient", "handoff-premature", "handoff-forbidden", "payout_needs_an_approved_claim")
}

func TestHandoffsKeepsControlCodesOffTheTerminal(t *testing.T) {
	s := newShell(t)
	path := s.write("trace.json", `[{"type": "handoff", "id": "\u001b[2J", "from": "\u001b[1m", "to": "\u001b[31mred", "timestamp": 1, "payload": {"\u001b": 1}},
		{"type": "agent_step", "agent": "\u001b[31mred", "timestamp": 5}]`)
	for _, format := range []string{"text", "json", "envelope", "scenario"} {
		if out := s.run(0, "handoffs", path, "--format", format).says("red").out; strings.Contains(out, "\x1b") {
			t.Errorf("%s: %q", format, out)
		}
	}
}
