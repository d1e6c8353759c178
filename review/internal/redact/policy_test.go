package redact

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func writePolicy(t *testing.T, text string) string {
	t.Helper()
	folder := t.TempDir()
	for name, content := range map[string]string{"policy.yaml": text, "words.yaml": "language: en\naccount: locker tag\n"} {
		if err := os.WriteFile(filepath.Join(folder, name), []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	return filepath.Join(folder, "policy.yaml")
}

func TestPolicyFiles(t *testing.T) {
	for _, c := range []struct{ policy, said, want string }{
		{"kinds: [phone]", "I'm Orla Pemberton on 202 555 0147", "I'm Orla Pemberton on [PHONE 1]"},
		{"kinds: []", "see https://files.example/a?sig=1", "see [LINK 1]"},
		{"terms: [Project Heron]", "it's about project heron again", "it's about [TERM 1] again"},
		{`patterns: ['ZX-\d+']`, "batch ZX-12 failed", "batch [TERM 1] failed"},
		{"keep_terms: [Orla Pemberton]", "ask for Orla Pemberton", "ask for Orla Pemberton"},
		{"base: strict", "I have diabetes and a lawsuit, and I owe $900", "I have [HEALTH 1] and a [LEGAL 1], and I [MONEY 1]"},
		{"vocabulary: [words.yaml]", "my locker tag is 412", "my locker tag is [ACCOUNT 1]"},
		{"\ufeff---\r\nterms:\r\n  - 412\r\n---\r\n", "bay 412", "bay [TERM 1]"},
	} {
		if got := redacted(mustPolicy(t, writePolicy(t, c.policy)), "en C: "+c.said); got != c.want {
			t.Errorf("under %q: %q, want %q", c.policy, got, c.want)
		}
	}
}

func TestMistakesInAPolicyAreNamed(t *testing.T) {
	for text, want := range map[string]string{
		"":                            "empty",
		"name: a\nterm: [x]":          `line 2: "term" is not a setting`,
		"kinds: [fone]":               `"fone" is not a kind`,
		"kinds:":                      "kinds is blank",
		"base: loose":                 "use default or strict",
		"patterns: ['(']":             "patterns:",
		"terms: ['***']":              "no letter or digit",
		"margin: -1":                  "margin must be",
		"margin: .nan":                "margin must be",
		"vocabulary: [none.yaml]":     "none.yaml",
		"terms: [a]\n---\nterms: [b]": "one document",
		"terms: [a]\nterms: [b]":      "already defined",
		"vocabulary: ['policy.yaml']": "vocabulary:",
	} {
		name := writePolicy(t, text)
		if _, err := LoadPolicy(name); err == nil || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), name) {
			t.Errorf("%q gave %v, want the file and %q", text, err, want)
		}
	}
}

func TestWhichFieldsAreKept(t *testing.T) {
	policy := mustPolicy(t, writePolicy(t, "keep_fields: [args.date, 'result.slots[].*']"))
	for path, want := range map[string]bool{
		"tools[0].result.status": true, "tools[0].result.patient.status": false, "tools[3].args.date": true,
		"tools[3].args.update": false, "tools[1].result.slots[2].time": true, "metadata.scenario_id": true, "metadata.ward": false,
	} {
		if got := policy.KeepsField(path, "open"); got != want {
			t.Errorf("%s is kept: %t", path, got)
		}
	}
}
