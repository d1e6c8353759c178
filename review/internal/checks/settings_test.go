package checks

import (
	"errors"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"fourtrack/review"
)

func TestSettingsChangeTheOutcome(t *testing.T) {
	const (
		claim   = "C: Cancel it. | I've cancelled it."
		goodbye = "C: Goodbye."
		twice   = "T: add_item {} | T: add_item {}"
	)
	for _, c := range []struct{ settings, script, want string }{
		{"", claim, "unbacked-claim high"},
		{"checks: {unbacked-claim: off}", claim, ""},
		{"checks: {unbacked-claim: {severity: critical}}", claim, "unbacked-claim critical"},
		{"checks: {lingering-call: {open_seconds: 90}}", goodbye, ""},
		{"agents: {Front_*: {checks: {lingering-call: {open_seconds: 90}}}}", goodbye, ""},
		{"agents: {sales: {checks: {lingering-call: off}}}", goodbye, "lingering-call medium"},
		{"checks: {lingering-call: {enabled: no, severity: low}}\nagents: {front_desk: {checks: {lingering-call: on}}}", goodbye, "lingering-call low"},
		{`ignore: ["i’ve  cancelled"]`, claim, ""},
		{`ignore: ['/<stage_\w+ ?\/>/']`, "C: Hi. | <stage_two/> Hello.", ""},
		{"tools: {get_away: {backs: cancel}}", "C: Cancel it. | T: get_away {} | I've cancelled it.", ""},
		{"tools: {hook_*: {backs: [book]}}", "C: Cancel it. | T: hook_1 {} | I've cancelled it.", "unbacked-claim high"},
		{"tools: {ping_chef: {says: the kitchen knows}}", "C: No nuts. | Okay, the kitchen knows.", "unbacked-claim high"},
		{"tools: {ping_chef: {says: the kitchen knows}}", "C: No nuts. | T: ping_chef {} | Okay, the kitchen knows.", ""},
		{"tools: {add_item: {repeatable: yes}}", twice, ""},
		{"tools: {add_item: {effect: lookup}}", twice, ""},
		{"tools: {fn7: {effect: write}}", "T: fn7 {} | T: fn7 {}", "duplicate-action high"},
	} {
		settings, err := parseSettings([]byte(c.settings), "")
		if err != nil {
			t.Fatal(err)
		}
		var got []string
		for _, f := range checkWords(scripted("en", c.script), settings).Findings {
			got = append(got, f.Check, f.Severity.String())
		}
		if strings.Join(got, " ") != c.want {
			t.Errorf("%s: got %q, want %q", c.settings, got, c.want)
		}
	}
}

func TestACheckThatIsOffIsSkippedAndNotPassed(t *testing.T) {
	settings, err := parseSettings([]byte("checks: {tool-failure: off}"), "")
	if err != nil {
		t.Fatal(err)
	}
	want := review.Skip{Check: "tool-failure", Reason: "it is switched off in the settings", Inapplicable: true}
	if skipped := checkWords(scripted("en", "Hello."), settings).Skipped; len(skipped) != 1 || skipped[0] != want {
		t.Errorf("got %+v", skipped)
	}
}

func TestAMistakeInTheSettingsNamesItsLine(t *testing.T) {
	for text, want := range map[string]string{
		"\nchekcs: {}":                               `line 2: "chekcs" is not a section: did you mean checks?`,
		"checks:\n  dead_air: off":                   `line 2: "dead_air" is not a check: did you mean dead-air?`,
		"checks:\n  dead-air: maybe":                 "line 2: expected on or off",
		"checks:\n  dead-air:\n    wait: 3":          "line 3: \"wait\" is not a setting of dead-air: use one of enabled, severity, wait_seconds",
		"checks:\n  dead-air:\n    wait_seconds: 3s": "line 3: wait_seconds takes a number",
		"checks:\n  dead-air:\n    wait_seconds: -1": "line 3: wait_seconds takes a number",
		"checks:\n  dead-air: {wait_seconds: .nan}":  "line 2: wait_seconds takes a number",
		"checks:\n  dead-air:\n    severity: huge":   `line 3: "huge" is not a severity`,
		"checks:\n  dead-air: on\n  dead-air: off":   `line 3: "dead-air" is already set on line 2`,
		"checks: [dead-air]":                         "line 1: expected lines of the form",
		"tools:\n  a:\n    backs: [book, juggle]":    `line 3: "juggle" is not an action`,
		"tools:\n  a: {effect: reads}":               `line 2: "reads" is not an effect`,
		"ignore:\n  - ok\n  - /(/":                   "line 3: error parsing regexp",
		"ignore:\n  - /a*/":                          "line 2: \"/a*/\" matches empty text",
		"ignore:\n  - Note: this":                    "line 2: expected text",
		"agents:\n  sales:\n    languages: x":        `line 3: "languages" is not a section`,
		"ignore: a\nlanguages: nowhere":              "line 2: language packs in",
		"checks: {}\n\ttools: {}":                    "line 2:",
		"checks: {}\n---\ntools: {}":                 "line 2: a second document",
	} {
		if _, err := parseSettings([]byte(text), t.TempDir()); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%q: got %v, want %s", text, err, want)
		}
	}
}

func TestSettingsLoadThePacksBesideThem(t *testing.T) {
	folder := t.TempDir()
	path := filepath.Join(folder, "settings.yaml")
	if _, err := LoadSettings(path); !errors.Is(err, fs.ErrNotExist) || !strings.HasPrefix(err.Error(), path) {
		t.Errorf("a missing file: %v", err)
	}
	fingerprints := map[string]bool{(*Settings)(nil).Fingerprint(): true}
	for _, farewell := range []string{"cheery bye then", "hooroo"} {
		err := errors.Join(
			os.MkdirAll(filepath.Join(folder, "packs"), 0o700),
			os.WriteFile(filepath.Join(folder, "packs", "en.yaml"), []byte("dialogue: {farewell: "+farewell+"}"), 0o600),
			os.WriteFile(path, []byte("languages: packs"), 0o600),
		)
		settings, loadErr := LoadSettings(path)
		if err != nil || loadErr != nil {
			t.Fatal(err, loadErr)
		}
		if len(checkWords(scripted("en", "C: "+farewell), settings).Findings) != 1 {
			t.Errorf("%q is not a farewell", farewell)
		}
		fingerprints[settings.Fingerprint()] = true
	}
	if len(fingerprints) != 3 {
		t.Error("a change to a pack left the fingerprint alone")
	}
}

func readDoc(t *testing.T, name string) string {
	t.Helper()
	text, err := os.ReadFile(filepath.Join("../../../docs", name))
	if err != nil {
		t.Fatal(err)
	}
	return strings.ReplaceAll(string(text), "\r\n", "\n")
}

func documentedSettings(t *testing.T) string {
	return regexp.MustCompile("(?s)```yaml\n(.*?)```").FindStringSubmatch(readDoc(t, "settings.md"))[1]
}

func TestTheDocsListEveryCheckAndThreshold(t *testing.T) {
	checksDoc, settingsDoc := readDoc(t, "checks.md"), readDoc(t, "settings.md")
	for _, check := range allChecks() {
		if !strings.Contains(checksDoc, "`"+check.ID+"`") {
			t.Errorf("docs/checks.md lacks %s", check.ID)
		}
		for _, threshold := range check.Thresholds {
			if row := "| `" + check.ID + "` | `" + threshold.Name + "` | " + string(review.DataOf(threshold.Default)) + " |"; !strings.Contains(settingsDoc, row) {
				t.Errorf("docs/settings.md lacks the row\n%s %s |", row, threshold.Doc)
			}
		}
	}
	if _, err := parseSettings([]byte(documentedSettings(t)), ""); err != nil {
		t.Errorf("the example in docs/settings.md: %v", err)
	}
}

func TestDamagedSettingsEitherWorkOrFail(t *testing.T) {
	random, example := rand.New(rand.NewPCG(1, 2)), documentedSettings(t)
	debris := []string{"", " ", "\n", ":", "- ", "[", "{}", "*", "&a ", "*a", "~", "/", "'", "? ", "\xff", "<<: "}
	call := scripted("en", "C: Cancel it. | T: crm_sync {} | I've cancelled it. Goodbye.")
	for range 1000 {
		at := random.IntN(len(example))
		text := example[:at] + debris[random.IntN(len(debris))] + example[min(len(example), at+random.IntN(12)):]
		settings, err := parseSettings([]byte(text), "")
		if err != nil {
			continue
		}
		for _, skip := range checkWords(call, settings).Skipped {
			if skip.Broken {
				t.Fatalf("%s, under\n%s", skip.Reason, text)
			}
		}
	}
}
