package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestImportSummarises(t *testing.T) {
	s := newShell(t)
	s.run(0, "list").warns("the library is empty")
	s.demoCall("demo-cut-goodbye")
	s.write("leaflet.pdf", "%PDF-1.4\x00")
	s.run(0, "import", s.folder).says("1 call added, 0 updated, 0 unchanged; 1 file skipped.").warns("leaflet.pdf")

	broken := s.write("broken.json", `{"format": "fourtrack-call/1", "id":`)
	report := jsonLines[importReport](s.run(2, "import", s.folder, "--format=json"))[0]
	equal(t, "report", []any{report.Added, report.Unchanged, len(report.Skipped), report.Failed[0].Path}, []any{0, 1, 1, broken})
	s.run(2, "import", t.TempDir()).warns("no calls were found")
}

func TestTheEnvironmentNamesTheLibraryUnlessAFlagDoes(t *testing.T) {
	s := newShell(t).withCabs()
	t.Setenv("FOURTRACK_LIBRARY", s.library)
	var out strings.Builder
	equal(t, "status", run(t.Context(), []string{"list"}, nil, &out, &out), 0)
	equal(t, "its calls", strings.Contains(out.String(), "acme:c-1"), true)
	equal(t, "another library's calls", newShell(t).listed(), nil)
}

func TestList(t *testing.T) {
	s := newShell(t).withCabs()
	s.run(0, "list", "zoo").says("CALL", "acme:c-3", "not fully checked")
	equal(t, "worst first, then newest", jsonLines[resultLine](s.run(0, "list", "--format=json", "--limit=1"))[0].Call, "c-2")
	equal(t, "limit", strings.Count(s.run(0, "list", "--format=csv", "--limit=2").out, "\n"), 3)
	equal(t, "terms", s.listed("check:tool-failure", "after:2026-04-05"), []string{"c-2"})
	equal(t, "a negated field", s.listed("-check:tool-failure"), []string{"c-3"})
	equal(t, "a negated word", s.listed("cab -zoo"), []string{"c-1", "c-2"})
	s.run(0, "list", "giraffe").warns("no call fits")
	s.run(2, "list", "severity:dire").warns("dire")
}

func TestVerdict(t *testing.T) {
	s := newShell(t).withCabs()
	s.run(0, "verdict", "c-1", "tool-failure", "confirmed", "--note", "No cab came.").says("acme:c-1: 1 finding of tool-failure confirmed.")
	s.withCabs().run(0, "recheck", "c-1").says("Checked 1 call again.")
	finding := jsonLines[resultLine](s.run(0, "list", "id:c-1", "--format=json"))[0].Findings[0]
	equal(t, "kept", []string{finding.Verdict, finding.Note}, []string{"confirmed", "No cab came."})
	equal(t, "left to review", s.listed("is:unreviewed"), []string{"c-2"})

	s.run(0, "verdict", "acme:c-1", "tool-failure", "refuted", "--finding", finding.ID)
	s.run(2, "verdict", "c-1", "dead-air", "confirmed").warns("has no dead-air finding", finding.ID)
	s.run(2, "verdict", "c-1", "", "confirmed")
	s.run(2, "verdict", "c-1", "tool-failure", "confirmed", "--finding", "f-0")
	s.run(2, "verdict", "c-1", "tool-failure", "maybe").warns("plausible")
	s.run(2, "verdict", "c-9", "tool-failure", "confirmed").warns("c-9", "no such call")
	s.run(0, "import", s.write("other.json", strings.Replace(cabCall("c-1", 1, "Hello.", "failed"), "acme", "other", 1)))
	s.run(2, "verdict", "c-1", "tool-failure", "confirmed").warns("acme:c-1", "other:c-1")
	equal(t, "after the refusals", s.listed("verdict:refuted"), []string{"c-1"})
}

func TestASecondReviewerRefutesTheFirst(t *testing.T) {
	first, second := newShell(t).withCabs(), newShell(t).withCabs()
	first.run(0, "verdict", "c-1", "tool-failure", "confirmed", "--by", "first")
	second.run(0, "verdict", "c-1", "tool-failure", "refuted", "--by", "second")
	second.run(0, "verdict", "c-2", "tool-failure", "plausible")
	first.run(0, "remove", "c-2", "--yes")

	first.run(0, "merge", second.library).says("1 change merged into 1 call.").warns("lacks 1 call", "acme:c-2")
	equal(t, "refuted", first.listed("verdict:refuted"), []string{"c-1"})
	first.run(0, "merge", second.library).says("0 changes")
	first.run(2, "merge", filepath.Join(first.folder, "c-1.json")).warns("c-1.json", "not a Fourtrack library")
	first.run(2, "merge", filepath.Join(first.folder, "absent.db")).warns("absent.db")
}

func TestTag(t *testing.T) {
	s := newShell(t).withCabs()
	s.run(0, "tag", "follow up", "check:tool-failure").says("Tagged 2 calls")
	s.run(0, "tag", "follow up", "c-1", "--off")
	s.run(2, "tag", "follow up", "c-3", "c-9").warns("c-9")
	s.run(2, "tag", "follow up", "giraffe").warns("no call")
	equal(t, "tagged", s.listed(`tag:"follow up"`), []string{"c-2"})
}

func TestRemoveAsksFirstAndSparesHeldCalls(t *testing.T) {
	s := newShell(t).withCabs()
	for _, answer := range []string{"", "\n", "n\n"} {
		s.typed = answer
		s.run(2, "remove", "c-1").warns("acme:c-1", "Erase 1 call for good?", "nothing was removed")
	}
	s.run(2, "remove", "--yes").warns("say which calls")
	s.run(2, "remove", "", "--yes").warns("say which calls")
	s.run(2, "remove", "--older-than", "6m", "--yes").warns("30min")
	s.run(2, "remove", "17", "--yes").warns("no such call", `'"17"'`)
	equal(t, "after the refusals", len(s.listed()), 3)

	s.run(0, "hold", "c-1")
	s.typed = "y\n"
	s.run(0, "remove", "--older-than", "2026-04-15").says("Removed 1 call").warns("spared 1 call on hold")
	equal(t, "left", s.listed(), []string{"c-1", "c-3"})
	s.run(0, "hold", "c-1", "--off")
	s.run(0, "remove", "cab", "--older-than", "2026-04-15", "--yes")
	s.run(0, "import", s.write("undated.json", `{"format": "fourtrack-call/1", "id": "undated"}`))
	s.run(0, "remove", "--older-than", "2026-04-15", "--yes").says("nothing was removed")
	equal(t, "left", s.listed(), []string{"undated", "c-3"})
}

func TestRemovingAudioSparesFlaggedCallsAndLinkedOriginals(t *testing.T) {
	s := newShell(t)
	s.run(0, "import", s.demoCall("demo-cut-goodbye"), s.demoCall("demo-booking"))
	s.run(0, "import", "--link", s.demoCall("demo-card-payment"))
	s.run(0, "status").says("would free")
	s.run(0, "remove", "--audio", "--yes").says("Deleted the audio of 1 call")
	usage := jsonLines[status](s.run(0, "status", "--format=json"))[0]
	equal(t, "calls", usage.Calls, 3)
	equal(t, "audio", usage.Audio, must(os.Stat(filepath.Join(s.folder, "demo-cut-goodbye.mp3"))).Size())
	s.run(0, "remove", "platform:demo", "--yes").says("Removed 3 calls")
	must(os.Stat(filepath.Join(s.folder, "demo-card-payment.mp3")))
}

func TestTheLibraryRemembersItsSettings(t *testing.T) {
	s := newShell(t).withCabs()
	s.run(0, "recheck").says("Every call is up to date.")
	settings := s.write("settings.yaml", "checks: {tool-failure: {severity: critical}}")
	s.run(0, "recheck", "--settings", settings).says("Checked 3 calls again.")
	equal(t, "critical", s.listed("severity:critical"), []string{"c-1", "c-2"})

	s.write("settings.yaml", "checks: {tool-failure: {enabled: false}}")
	s.run(0, "list").warns("3 calls", "fourtrack recheck")
	succeed(os.Remove(settings))
	s.run(0, "recheck").warns(settings, "last good copy")
	equal(t, "flagged", s.listed("check:tool-failure"), nil)
	s.run(0, "recheck", "--reset")
	equal(t, "flagged again", s.listed("check:tool-failure"), []string{"c-1", "c-2"})
}

func TestAttachAndLink(t *testing.T) {
	s := newShell(t).withCabs()
	export := s.demoCall("demo-cut-goodbye")
	sound := filepath.Join(t.TempDir(), "sound.mp3")
	succeed(os.Rename(strings.TrimSuffix(export, "json")+"mp3", sound))
	s.run(0, "import", export).warns("demo-cut-goodbye.mp3")
	s.run(2, "attach", "demo-cut-goodbye", export).warns(export)
	s.run(2, "attach", "demo-cut-goodbye", sound, "--channels", "caller,robot").warns("robot")
	s.run(0, "attach", "demo-cut-goodbye", sound, "--channels", "caller,agent", "--offset", "0")
	equal(t, "flagged", s.listed("check:unheard-goodbye"), []string{"demo-cut-goodbye"})

	s.run(0, "link", "c-1", "c-2", "--offset", "31.5").says("starting at 0:31.5")
	s.run(0, "link", "c-1", "c-2", "--off").says("Unlinked")
	s.run(2, "link", "c-1", "c-2", "--off")

	s.run(0, "import", s.demoCall("demo-failed-transfer"))
	s.run(0, "link", "demo-failed-transfer", "demo-cut-goodbye").says("starting at 0:15.2") // They start a day apart.
}

func TestAFileOfTheWrongKindIsLeftAlone(t *testing.T) {
	s := newShell(t).withCabs()
	notes := s.write("notes.txt", "Ring the vendor.")
	s.run(2, "bundle", "c-1", "-o", notes).warns("is not a .zip")
	s.run(2, "merge", notes).warns("not a Fourtrack library", "import it")
	equal(t, "the file", string(must(os.ReadFile(notes))), "Ring the vendor.")
}

func TestABareRecordingDoesNotLookClean(t *testing.T) {
	s := newShell(t)
	export := s.demoCall("demo-booking")
	succeed(os.Remove(export))
	s.run(0, "check", strings.TrimSuffix(export, "json")+"mp3").says("no check could run", "not fully checked")
}

func TestDemo(t *testing.T) {
	s := newShell(t)
	s.run(0, "demo").says("calls added")
	s.run(0, "list", "is:unreviewed").says("unheard-goodbye", "stalled-audio")
}
