package handoff

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"fourtrack/review/internal/handoff/handofftest"
	"fourtrack/review/internal/language"
)

var mistakes = []struct{ text, want string }{
	{"handof_rules: []", `:1: unknown key "handof_rules" in a rule file: did you mean "handoff_rules"?`},
	{"handoff_rules:\n  - name: a\n    require_paylod: [x]", `:3: unknown key "require_paylod" in a rule: did you mean "require_payload"?`},
	{"handoff_rules:\n  - name: a\n    when: {vip: true}\n    expect: {to: b}", `:3: unknown key "vip" in a condition (the agent's own values go under state)`},
	{"handoff_rules:\n  - name: a\n    expect: {to: b}\n    severity: hihg", `:4: "hihg" is not a severity: did you mean "high"?`},
	{"handoff_rules:\n  - name: a\n    expect: {mode: wram_transfer}", `:3: "wram" is not a mode: did you mean "warm"?`},
	{"trigger_rules:\n  - name: a\n    expect_handoff_to: b\n    within_seconds: 5s", `:4: expected a number of 0 or more, with no unit, not "5s"`},
	{"trigger_rules:\n  - name: a\n    if: {confidence_below: \"0,6\"}\n    expect_handoff_to: b", `:3: below needs a number, not "0,6"`},
	{"trigger_rules:\n  - name: a\n    if: {confidence_below: 0,6}\n    expect_handoff_to: b", `:3: unknown key "6"`},
	{"trigger_rules:\n  - name: a\n    within_steps: 2", `:2: rule "a" sets a limit but no receiver: add "expect_handoff_to:"`},
	{"trigger_rules:\n  - name: a\n    if: {keywords: [\"(gas\"]}\n    expect_handoff_to: b", `:3: in "(gas", write each choice as (one|other)`},
	{"trigger_rules:\n  - name: a\n    if: {keywords: []}\n    expect_handoff_to: b", `:3: this list is empty`},
	{"trigger_rules:\n  - name: a\n    if:\n    expect_handoff_to: b", `:3: this condition is empty`},
	{"handoff_rules:\n  - expect: {to: b}", `:2: this rule has no name`},
	{"handoff_rules:\n  - name: a\n    when: {handoff_to: b}", `:2: rule "a" demands nothing`},
	{"handoff_rules:\n  - name: a\n    allow_from: [b]", `:2: rule "a" lists senders but no receiver`},
	{"handoff_rules:\n  - name: a\n    require_payload: [x]\n    name: b", `:4: "name" is already set on line 2`},
	{"handoff_rules:\n  - name: a\n    require_payload: x, y", `:3: "x, y" looks like several values: write [x, y]`},
	{"handoff_rules:\n  - {name: a, one_at_a_time: maybe}", `:2: expected true or false, not "maybe"`},
	{"human_handoff:\n  summary_length: {min: 50, max: 5}", `:2: min is more than max`},
	{"scenarios:\n  - forbidden: [x]", `:2: this scenario has no id`},
	{"scenarios:\n  - id: a\n    expected_actions:\n      - args: {x: 1}", `:4: this expected action names no tool`},
	{"scenarios:\n  - id: a\n    expected_actions:\n      - {tool: b, say_only_after: [\"(done\"]}", `:4: in "(done"`},
	{"words:\n  en:\n    persn: [boss]", `:3: unknown key "persn" in words: did you mean "person"?`},
	{"- a\n- b", `:1: expected lines of the form key: value here, not a list`},
	{"handoff_rules:\n\t- name: a", `:2: found character that cannot start any token: check the indentation`},
	{"```yaml\nscenarios: []\n```", "remove the ``` lines"},
	{"handoff_rules:\n  - name:\u00a0a\n    expect: {to: b}", `:3: mapping values are not allowed in this context: replace the non-breaking spaces`},
	{"# nothing yet", `holds no rules`},
	{"handoff_rules: &r\n  - <<: *r\n    name: a", `too many values`},
}

func TestMistakesNameTheirLineAndFix(t *testing.T) {
	for _, c := range mistakes {
		path := handofftest.RuleFile(t, c.text)
		if _, err := LoadRules(path); err == nil || !strings.Contains(err.Error(), c.want) || !strings.HasPrefix(err.Error(), path) {
			t.Errorf("%q\n got %v\nwant %s", c.text, err, c.want)
		}
	}
}

func TestEveryMistakeIsReportedAtOnce(t *testing.T) {
	_, err := LoadRules(handofftest.RuleFile(t, "scenarois: []\nhuman_hand: {}"), filepath.Join(t.TempDir(), "absent.yaml"))
	if err == nil || strings.Count(err.Error(), "\n") != 2 || !strings.Contains(err.Error(), "absent.yaml") {
		t.Error(err)
	}
}

func examples(t testing.TB) []string {
	paths, err := filepath.Glob("../../../docs/examples/*.yaml")
	if err != nil || len(paths) == 0 {
		t.Fatal("no example rule files:", err)
	}
	return paths
}

func TestExamplesLoadTogether(t *testing.T) {
	rules, err := LoadRules(examples(t)...)
	if err != nil || len(rules.list) < 15 {
		t.Fatal(err)
	}
}

func TestFingerprintFollowsTheContent(t *testing.T) {
	const text = "human_handoff: {required: [summary]}"
	path := handofftest.RuleFile(t, text)
	twice, err := LoadRules(path, path)
	if err != nil || len(twice.list) != 1 || twice.Fingerprint() != loadRules(t, text).Fingerprint() {
		t.Errorf("one file named twice: %v, %+v", err, twice)
	}
	if twice.Fingerprint() == loadRules(t, strings.Replace(text, "summary", "reason", 1)).Fingerprint() || (*Rules)(nil).Fingerprint() != "" {
		t.Error("the fingerprint does not tell rules apart")
	}
}

func TestRuleFilesAsEditorsSaveThem(t *testing.T) {
	const text = "handoff_rules:\n  - &base\n    name: café\n    require_payload: [a]\n  - <<: *base\n    name: second\n---\nhuman_handoff: {required: b}\n"
	utf16 := []byte{0xff, 0xfe}
	for _, r := range text {
		utf16 = append(utf16, byte(r), byte(r>>8))
	}
	for _, saved := range []string{text, "\ufeff" + text, strings.ReplaceAll(text, "\n", "\r\n"), string(utf16)} {
		list := loadRules(t, saved).list
		if len(list) != 3 || list[0].Name != "café" || list[1].Name != "second" || !slices.Equal(list[1].require, []string{"a"}) {
			t.Errorf("%q gave %+v", saved, list)
		}
	}
}

func TestDemands(t *testing.T) {
	const state = `state {set: {n: 5, id: "007", ok: true, plan: Gold, tags: [a, b], none: [], customer: {isVip: true}}}`
	for demand, met := range map[string]bool{
		"{n: 5}": true, "{n: 5.0}": true, "{n: {above: 5}}": false, "{n: {at_least: 5, below: 6}}": true, "{id: 7}": false,
		"{plan: gold}": true, "{plan: [silver, gold]}": true, "{plan: {not: gold}}": false, "{plan: {contains: ol}}": true,
		"{ok: true}": true, "{ok: yes}": true, "{ok: no}": false, "{unset: false}": true, "{unset: no}": true, "{unset: true}": false, "{unset: {below: 1}}": false,
		"{tags: [a, b]}": true, "{tags: {contains: b}}": true, "{none: []}": true, "{customer: {is_vip: true}}": true, "{customer.is_vip: false}": false,
	} {
		rules := loadRules(t, "handoff_rules: [{name: r, require_state: "+demand+"}]")
		ruling := Examine(handofftest.Call(t, state+"\nhandoff {to: x}"), nil, "en", language.Builtin(), rules).Ruling(Premature)
		if !ruling.Tested || (len(ruling.Breaches) == 0) != met {
			t.Errorf("%s: %+v", demand, ruling)
		}
	}
}

func TestRuleFileAddsALanguage(t *testing.T) {
	call := handofftest.Call(t, "caller: Haluan ihmisen.\nagent: Saldo on viisi.")
	rules := loadRules(t, "words: {fi: {want: haluan, person: ihmi*}}")
	if Examine(call, nil, "fi", language.Builtin(), nil).CanRead() || len(Examine(call, nil, "fi", language.Builtin(), rules).UnmetRequests()) != 1 {
		t.Error("the rule file's words were not used")
	}
}

func TestBuiltInWordsAreSoundAndComplete(t *testing.T) {
	for code := range builtinVocabularies() {
		lists, err := builtinLists(code)
		if err != nil || len(lists) != len(roles) {
			t.Errorf("%s has %d of %d roles: %v", code, len(lists), len(roles), err)
		}
		for _, kind := range roles {
			for _, pattern := range lists[kind] {
				if err := new(language.Phrases[role]).Add(pattern, kind); err != nil || strings.TrimSpace(pattern) == "" {
					t.Errorf("%s, %s: %q: %v", code, kind, pattern, err)
				}
			}
		}
	}
}

// Whatever a file holds, it is refused by name or else can judge a call.
func FuzzRules(f *testing.F) {
	for _, c := range mistakes {
		f.Add([]byte(c.text))
	}
	for _, path := range examples(f) {
		data, err := os.ReadFile(path)
		if err != nil {
			f.Fatal(err)
		}
		f.Add(data)
	}
	call := handofftest.Call(f, "state {set: {confidence: 0.1}}\ntool {name: take_payment, status: failed}\n"+disputeCall)
	f.Fuzz(func(t *testing.T, data []byte) {
		rules := &Rules{words: map[string]wordLists{}}
		if err := rules.parse("f.yaml", data); err != nil {
			if !strings.HasPrefix(err.Error(), "f.yaml:") {
				t.Errorf("the error does not name the file: %v", err)
			}
			return
		}
		for _, rule := range rules.list {
			rule.scenario = strings.Repeat("dispute", min(1, len(rule.scenario)))
		}
		Tell(call, nil, "en", language.Builtin(), rules)
	})
}
