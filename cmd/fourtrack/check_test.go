package main

import (
	"encoding/csv"
	"encoding/xml"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"fourtrack/review/pipeline"
)

func TestCheckExitStatuses(t *testing.T) {
	s := newShell(t)
	flagged, quiet := s.demoCall("demo-cut-goodbye"), s.write("c-3.json", cabCall("c-3", 1, "Hello.", "completed"))
	broken := s.write("broken.json", `{"format": "fourtrack-call/1", "id": "c-9", "turns": [`)

	s.run(0, "check", quiet).says("not checked: ", "1 without findings but not fully checked")
	s.run(1, "check", flagged).says("HIGH", "unheard-goodbye at 0:2", "words", "audio")
	s.run(1, "check", flagged, "--fail-on", "high")
	s.run(0, "check", flagged, "--fail-on", "critical").says("unheard-goodbye")
	s.run(0, "check", flagged, "--fail-on", "never")
	s.run(2, "check", broken, flagged, "absent.json").says("unheard-goodbye").warns(broken, "absent.json")
	s.run(2, "check", t.TempDir()).warns("no calls were found")
	s.run(2, "check", flagged, "--rules", s.write("rules.yaml", "handoff_rules: [")).warns("rules.yaml")
	if _, err := os.Stat(s.library); err == nil {
		t.Error("check made a library")
	}
}

func TestEveryCheckEndsInExactlyOnePlace(t *testing.T) {
	s := newShell(t)
	path := s.demoCall("demo-cut-goodbye")
	s.write("c-1.json", cabCall("c-1", 1, "Hello.", "failed"))
	var all []string
	for _, check := range jsonLines[struct{ ID string }](s.run(0, "checks", "--format", "json")) {
		all = append(all, check.ID)
	}
	slices.Sort(all)
	lines := jsonLines[resultLine](s.run(1, "check", s.folder, "--format", "json"))
	equal(t, "the second call", []string{lines[1].Call, lines[1].Platform, lines[1].Source}, []string{"demo-cut-goodbye", "demo", path})
	for _, line := range lines {
		var ended []string
		for _, finding := range line.Findings {
			ended = append(ended, finding.Check)
		}
		ended = append(slices.Compact(slices.Sorted(slices.Values(ended))), line.Passed...)
		for _, skip := range line.Skipped {
			ended = append(ended, skip.Check)
		}
		equal(t, "checks of "+line.Call, slices.Sorted(slices.Values(ended)), all)
	}
}

func TestCheckAsCSV(t *testing.T) {
	s := newShell(t)
	s.write("c-1.json", cabCall("c-1", 1, "Hello.", "failed"))
	s.write("c-3.json", cabCall("c-3", 1, "Hello.", "completed"))
	rows := must(csv.NewReader(strings.NewReader(s.run(0, "check", s.folder, "--format=csv", "--fail-on=never").out)).ReadAll())
	equal(t, "heading", strings.Join(rows[0], ","), "call,platform,source,finding,check,rule,severity,start,end,confidence,message,unchecked")
	equal(t, "rows", [][]string{{rows[1][0], rows[1][4]}, {rows[2][0], rows[2][4]}}, [][]string{{"c-1", "tool-failure"}, {"c-3", ""}})
	equal(t, "says what was not checked", strings.Contains(rows[2][11], "stalled-audio"), true)
}

func TestCheckAsJUnit(t *testing.T) {
	s := newShell(t)
	path, broken := s.demoCall("demo-cut-goodbye"), s.write("broken.json", "")
	suites := func(p printed) []junitSuite {
		var report struct {
			Suites []junitSuite `xml:"testsuite"`
		}
		succeed(xml.Unmarshal([]byte(p.out), &report))
		return report.Suites
	}
	report := suites(s.run(2, "check", path, broken, "--format=junit", "--fail-on=high"))
	equal(t, "the call", []int{report[0].Tests, report[0].Failures}, []int{len(pipeline.Checks()), 1})
	equal(t, "the input", []any{report[1].Errors, report[1].Cases[0].Name}, []any{1, broken})

	lenient := s.run(0, "check", path, "--format=junit", "--fail-on=critical").says("<system-out>high")
	equal(t, "failures", suites(lenient)[0].Failures, 0)
}

func TestConvertedCallsCheckAlike(t *testing.T) {
	s := newShell(t)
	original := s.demoCall("demo-cut-goodbye")
	text := s.run(0, "convert", original).says(`"format":"fourtrack-call/1"`).out
	converted := s.write(filepath.Join("elsewhere", "calls.jsonl"), text)
	equal(t, "converted again", s.run(0, "convert", converted).out, text)
	findings := func(path string) any {
		return jsonLines[resultLine](s.run(1, "check", path, "--format=json"))[0].Findings
	}
	equal(t, "findings", findings(converted), findings(original))
}

func TestACallersTextStaysText(t *testing.T) {
	const hostile = "=cmd|calc\x1b[2J\u009b31m\u202e</testcase>\r\nrow"
	s := newShell(t)
	export := strings.NewReplacer(`"book_cab"`, `"@book\u001b]0;title\u0007"`, `"language"`, `"agent": {"name": "+agent\u001b[1m"}, "language"`).
		Replace(cabCall(hostile, 1, hostile, "failed"))
	path := s.write("c.json", export)
	s.run(0, "import", path)
	s.run(0, "tag", "+tag", "help")
	for _, args := range [][]string{
		{"check", path, "--fail-on=never"}, {"convert", path}, {"list"}, {"list", "--format=json"}, {"list", "--format=csv"},
		{"check", path, "--fail-on=never", "--format=json"}, {"check", path, "--fail-on=never", "--format=csv"},
		{"check", path, "--fail-on=never", "--format=junit"}, {"verdict", hostile, "tool-failure", "refuted"},
	} {
		p := s.run(0, args...).says("cmd|calc")
		if strings.ContainsAny(p.out+p.err, "\x1b\x07\r\u009b\u202e") || strings.Contains(p.out, "\nrow") {
			t.Errorf("%s printed %q", args[0], p.out+p.err)
		}
		if slices.Contains(args, "--format=csv") {
			for _, cell := range slices.Concat(must(csv.NewReader(strings.NewReader(p.out)).ReadAll())...) {
				equal(t, "a formula in "+cell, strings.IndexAny(cell, "=+-@") == 0, false)
			}
		}
	}
	handoff := s.write("h.json", `{"format":"fourtrack-call/1","id":"h","handoffs":[{"id":"h1","to":"desk\u202e","mode":"cold"}]}`)
	documents := s.run(0, "report", "--format=html").says("agent").out + s.run(0, "handoffs", handoff, "--format=scenario").says("desk").out
	equal(t, "a code in a page or a scenario", strings.ContainsAny(documents, "\x1b\u202e"), false)
	equal(t, "the id in JSON", s.listed(), []string{hostile})
	equal(t, "a code in an error", strings.Contains(s.run(2, "check", "a\x1b[2J.json").err, "\x1b"), false)
}
