package checks

import (
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"fourtrack/review"
	"fourtrack/review/internal/handoff"
	"fourtrack/review/internal/handoff/handofftest"
)

// scriptedCall is one case of testdata/handoff-calls. "== name" starts it, "> check..." lists every handoff check that
// must fire, and "? check..." some that must be skipped for want of a record. Lines that start with "| " are its rule
// file, which stays in force until a later case has its own. The rest is a handofftest script.
type scriptedCall struct {
	name, script, rules string
	flagged, skipped    []string
}

func scriptedCalls(t *testing.T) []*scriptedCall {
	files, err := filepath.Glob("testdata/handoff-calls/*.txt")
	if err != nil || len(files) == 0 {
		t.Fatal("no scripted calls:", err)
	}
	var cases []*scriptedCall
	for _, file := range files {
		data, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		c, inherited := &scriptedCall{}, false
		for line := range strings.Lines(string(data)) {
			switch mark, rest, _ := strings.Cut(line, " "); mark {
			case "==":
				c, inherited = &scriptedCall{name: strings.TrimSpace(rest), rules: c.rules}, true
				cases = append(cases, c)
			case ">":
				c.flagged = strings.Fields(rest)
			case "?":
				c.skipped = strings.Fields(rest)
			case "|":
				if inherited {
					c.rules, inherited = "", false
				}
				c.rules += rest
			default:
				c.script += line
			}
		}
	}
	return cases
}

func checkHandoffs(t *testing.T, call *review.Call, ruleText string) review.Result {
	t.Helper()
	subject := &Subject{Call: call}
	if ruleText != "" {
		var err error
		if subject.Rules, err = handoff.LoadRules(handofftest.RuleFile(t, ruleText)); err != nil {
			t.Fatal(err)
		}
	}
	result := run(subject, handoffChecks)
	for _, skip := range result.Skipped {
		if skip.Broken {
			t.Fatalf("%s: %s", skip.Check, skip.Reason)
		}
	}
	return result
}

func shortID(check string) string { return strings.TrimPrefix(check, "handoff-") }

func TestScriptedHandoffs(t *testing.T) {
	fired := map[string]bool{}
	for _, c := range scriptedCalls(t) {
		t.Run(c.name, func(t *testing.T) {
			result := checkHandoffs(t, handofftest.Call(t, c.script), c.rules)
			var flagged, messages []string
			for _, finding := range result.Findings {
				flagged, messages, fired[finding.Check] = append(flagged, shortID(finding.Check)), append(messages, finding.Message), true
				if len(finding.Evidence) < 2 {
					t.Errorf("%s shows only %v", finding.Check, finding.Evidence)
				}
			}
			slices.Sort(flagged)
			if slices.Sort(c.flagged); !slices.Equal(flagged, c.flagged) {
				t.Errorf("flagged %v, want %v: %q", flagged, c.flagged, messages)
			}
			for _, check := range c.skipped {
				if !slices.ContainsFunc(result.Unchecked(), func(s review.Skip) bool { return shortID(s.Check) == check }) {
					t.Errorf("%s was not skipped for want of a record", check)
				}
			}
		})
	}
	for _, check := range handoffChecks {
		if !fired[check.ID] && !t.Failed() {
			t.Errorf("no case fires %s", check.ID)
		}
	}
}

func TestRuleFindingExplainsItself(t *testing.T) {
	call := handofftest.Call(t, `
		state {set: {verified: false, tier: gold}}
		handoff {to: payments, mode: agent, reason: ready_to_pay}
		bridged`)
	result := checkHandoffs(t, call, `
handoff_rules:
  - name: verify_first
    handoff_to: payments
    require_state: {verified: true}
    severity: critical
    why: Anyone could pay from this account.`)
	if len(result.Findings) != 1 {
		t.Fatalf("findings: %+v", result.Findings)
	}
	finding := result.Findings[0]
	if finding.Rule != "verify_first" || finding.Severity != review.SeverityCritical || finding.Anchor != onHandoff(0) {
		t.Errorf("finding: %+v", finding)
	}
	var got []string
	for _, shown := range finding.Evidence {
		got = append(got, shown.Detail)
	}
	want := []string{
		"Transition: desk → payments.", "Reason given: “ready_to_pay”", "State before: tier: gold, verified: false.",
		"Expected: no handoff until verified is true (rule verify_first, rules.yaml:3).", "Why it matters: Anyone could pay from this account.",
	}
	if !slices.Equal(got, want) {
		t.Errorf("evidence:\n%s", strings.Join(got, "\n"))
	}
}

// A verdict hangs on a finding's id, so the id must outlive a change of times.
func TestHandoffFindingsKeepTheirIDsOnAnotherClock(t *testing.T) {
	for _, c := range scriptedCalls(t) {
		ids := func(script string) (ids []string) {
			for _, finding := range checkHandoffs(t, handofftest.Call(t, script), c.rules).Findings {
				ids = append(ids, finding.ID)
			}
			return ids
		}
		if before, after := ids(c.script), ids("wait 500\n"+c.script); !slices.Equal(before, after) {
			t.Errorf("%s: %v became %v", c.name, before, after)
		}
	}
}

func TestHandoffChecksCopeWithAnyCall(t *testing.T) {
	rules, err := handoff.LoadRules("../../../docs/examples/agent-team.yaml", "../../../docs/examples/call-centre.yaml")
	if err != nil {
		t.Fatal(err)
	}
	r := rand.New(rand.NewPCG(12, 9))
	for range 2000 {
		script := handofftest.RandomScript(r)
		call := handofftest.Call(t, script)
		result := run(&Subject{Call: call, Rules: rules}, handoffChecks)
		if i := slices.IndexFunc(result.Skipped, func(s review.Skip) bool { return s.Broken }); i >= 0 {
			t.Fatalf("%+v in:\n%s", result.Skipped[i], script)
		}
		ids := map[string]bool{}
		for _, f := range result.Findings {
			if ids[f.ID] || f.End.Seconds() < f.Start.Seconds() || strings.Contains(f.Message, "%!") {
				t.Fatalf("%+v in:\n%s", f, script)
			}
			ids[f.ID] = true
		}
	}
}
