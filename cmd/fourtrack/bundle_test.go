package main

import (
	archive "archive/zip"
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"fourtrack/review"
	"fourtrack/review/bundle"
	"fourtrack/review/library"
	"fourtrack/review/pipeline"
)

func TestBundleCarriesFindingsAndVerdictsToAnotherLibrary(t *testing.T) {
	sender, receiver := newShell(t), newShell(t)
	sender.run(0, "import", sender.demoCall("demo-cut-goodbye"), sender.demoCall("demo-card-payment"))
	sender.run(0, "verdict", "demo-cut-goodbye", "unheard-goodbye", "confirmed")
	zip := filepath.Join(t.TempDir(), "evidence.zip")
	sender.run(0, "bundle", "demo-card-payment", "--query", "verdict:confirmed", "-o", zip, "--for", "Example Voice", "--reason", "Cut off").
		says("Wrote 2 calls", "card 2").warns("can miss things")
	sender.run(0, "exports").says("Example Voice", "Cut off", "demo-card-payment", fmt.Sprintf("%x", sha256.Sum256(must(os.ReadFile(zip)))))

	receiver.run(0, "verify", zip).says("intact")
	receiver.run(0, "import", zip).says("2 calls added")
	equal(t, "confirmed calls", receiver.listed("verdict:confirmed"), []string{"demo-cut-goodbye"})
	findings := 0
	for _, line := range jsonLines[resultLine](receiver.run(0, "list", "--format", "json")) {
		findings += len(line.Findings)
	}
	equal(t, "findings", findings, 1)
}

func TestRuleFindingsShowNoMoreThanTheBundledCall(t *testing.T) {
	s, zip := newShell(t), filepath.Join(t.TempDir(), "evidence.zip")
	call := s.write("c.json", `{"format":"fourtrack-call/1","id":"c-1",
		"turns":[{"speaker":"caller","name":"Zebulon Quarrie","text":"Hello.","start":1}],
		"line":[{"type":"state","at":2,"set":{"test":"HIV","age":47,"doses":[58,69],"blob":"`+strings.Repeat("qz", 60)+`"}}],
		"handoffs":[{"id":"h1","at":5,"from":"desk","to":"ward","recipient":"human","mode":"cold"}]}`)
	rules := s.write("rules.yaml", "handoff_rules:\n  - name: ready\n    require_state: {test: none, age: 3, doses: 1, blob: x}\n")
	s.run(0, "bundle", call, "--rules", rules, "-o", zip)
	shown := s.run(1, "check", zip).says("age was [VALUE").out + s.run(0, "convert", zip).out
	if leak := regexp.MustCompile(`Zebulon|HIV|qzqz|[ \[,](47|58|69)\b`).FindString(shown); leak != "" {
		t.Errorf("%q left in the bundle:\n%s", leak, shown)
	}
}

func TestAPlatformAndAnIDMayHoldColons(t *testing.T) {
	s := newShell(t)
	s.run(0, "import", s.write("c.json", `{"format":"fourtrack-call/1","platform":"acme:eu","id":"call:1"}`))
	s.run(0, "bundle", "--query", "is:unchecked", "-o", filepath.Join(t.TempDir(), "evidence.zip")).says("Wrote 1 call")
	s.run(0, "hold", "call:1").says("1 call")
	s.run(0, "hold", "acme:eu:call:1", "--off").says("1 call")
}

func TestABundleSaysWhyItHasNoAudio(t *testing.T) {
	s, zip := newShell(t), filepath.Join(t.TempDir(), "evidence.zip")
	s.run(0, "import", s.demoCall("demo-booking"))
	s.run(0, "bundle", "demo-booking", "--moments", "-o", zip).warns("the call has no finding")
	equal(t, "a warning about what was asked for", strings.Contains(s.run(0, "bundle", "demo-booking", "--no-audio", "-o", zip).err, "audio"), false)
	s.run(0, "remove", "--audio", "--yes")
	s.run(0, "bundle", "demo-booking", "-o", zip).says("Wrote 1 call").warns("without audio", "deleted to save space")
	s.run(2, "bundle", "demo-booking", "-o", "-").warns("-o FILE.zip")
}

func TestARuleDoesNotFaultAMask(t *testing.T) {
	s, zip := newShell(t), filepath.Join(t.TempDir(), "evidence.zip")
	call := s.write("c.json", `{"format":"fourtrack-call/1","id":"c-1","handoffs":[{"id":"h1","to":"ward","mode":"cold","receipt":"r",
		"state_before":{"verified":true},"payload":{"summary":"The caller wants to move a visit."}}]}`)
	rules := s.write("rules.yaml", "handoff_rules: [{name: ready, require_state: {verified: true}, summary_length: {min: 20}}]")
	s.run(0, "bundle", call, "-o", zip)
	s.run(0, "check", call, "--rules", rules)
	s.run(0, "check", zip, "--rules", rules)
}

func TestMutedSpansRaiseNoFindings(t *testing.T) {
	s, zip := newShell(t), filepath.Join(t.TempDir(), "evidence.zip")
	for _, policy := range []string{"default", "strict"} {
		s.run(0, "bundle", s.demoCall("demo-card-payment"), "--policy", policy, "-o", zip)
		s.run(0, "check", zip, "--fail-on", "low")
	}
}

func TestBundleAppliesSavedEdits(t *testing.T) {
	s, zip := newShell(t), filepath.Join(t.TempDir(), "evidence.zip")
	s.run(0, "import", s.write("c.json", `{"format":"fourtrack-call/1","id":"c-1","turns":[{"speaker":"caller","text":"To the casino."}]}`))
	lib := must(library.Open(s.library))
	key := must(lib.Resolve(t.Context(), "c-1"))
	succeed(pipeline.SaveEdits(t.Context(), lib, key, bundle.Edits{}.AddWords(bundle.Words{From: 7, To: 13, Text: "casino"})))
	logged := must(must(pipeline.New(pipeline.Config{})).Export(t.Context(), lib, []review.Key{key}, zip, bundle.Options{}, nil))
	equal(t, "the log's hash", must(lib.Exports(t.Context()))[0].SHA256, logged.SHA256)
	succeed(lib.Close())
	s.run(0, "convert", zip).says("To the [REDACTED 1].")
	s.run(0, "bundle", "c-1", "-o", zip)
	s.run(0, "convert", zip).says("To the [REDACTED 1].")
}

func TestBundleOfPathsGoesOnPastABadOneAndMakesNoLibrary(t *testing.T) {
	s, zip := newShell(t), filepath.Join(t.TempDir(), "evidence.zip")
	s.run(2, "bundle", s.write("a.json", cabCall("c-1", 1, "A cab, please.", "completed")), s.write("b.json", `{"format":"fourtrack-call/1",`), "-o", zip).
		says("Wrote 1 call").warns("b.json")
	if _, err := os.Stat(s.library); err == nil {
		t.Error("a library was made")
	}
}

func TestBundleRefusals(t *testing.T) {
	s := newShell(t).withCabs()
	call, zip := s.write("a.json", cabCall("c-9", 1, "A cab, please.", "completed")), filepath.Join(t.TempDir(), "evidence.zip")
	s.run(2, "bundle", call).warns("-o FILE.zip")
	s.run(2, "bundle", "-o", zip).warns("say which calls")
	s.run(2, "bundle", call, "-o", call).warns("also an input")
	s.run(2, "bundle", call, "-o", s.library).warns("is the library")
	s.run(2, "bundle", "c-404", "-o", zip).warns("c-404")
	s.run(2, "bundle", "--query", "zeppelin", "-o", zip).warns("no call in the library fits")
	s.run(2, "bundle", "c-1", "--from", "9", "--to", "3", "-o", zip).warns("--to must be later")
	s.run(2, "bundle", "c-1", "--policy", "lenient", "-o", zip).warns("default, strict or a file")
	if _, err := os.Stat(zip); err == nil {
		t.Error("a bundle was written")
	}
}

func TestVerifyExitStatus(t *testing.T) {
	s, zip, folder := newShell(t).withCabs(), filepath.Join(t.TempDir(), "evidence.zip"), t.TempDir()
	s.run(0, "bundle", "c-1", "-o", zip)
	succeed(os.CopyFS(folder, must(archive.OpenReader(zip))))
	s.run(0, "verify", folder)
	succeed(os.WriteFile(filepath.Join(folder, "index.html"), nil, 0o600))
	s.run(1, "verify", folder).says("changed  index.html")
	s.run(1, "verify", folder, "--format", "json").says(`"changed":["index.html"]`)
	s.run(2, "verify", s.write("a.zip", "no zip")).warns("not an evidence bundle")
}
