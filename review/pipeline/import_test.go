package pipeline

import (
	"archive/zip"
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"fourtrack/review"
	"fourtrack/review/internal/checks"
	"fourtrack/review/library"
)

func TestImportingAgainChangesNothing(t *testing.T) {
	d := newDesk(t)
	d.recorded("c-1")
	d.export("c-2.json", failedTool("c-2"))
	equal(t, "first import", counts(d.take(Options{}, d.folder)), [4]int{2, 0, 0, 0})
	before, usage := d.open("c-1"), must(d.lib.Usage(t.Context()))

	moved := filepath.Join(t.TempDir(), "moved")
	succeed(os.Rename(d.folder, moved))
	saved := false
	equal(t, "second import", counts(d.take(Options{Saved: func([]review.Key) { saved = true }}, moved)), [4]int{0, 0, 2, 0})
	equal(t, "anything saved", saved, false)
	equal(t, "revision", d.open("c-1").Revision, before.Revision)
	equal(t, "audio kept", must(d.lib.Usage(t.Context())).Audio, usage.Audio)
}

func TestCheckAndImportAgree(t *testing.T) {
	d := newDesk(t)
	export, _ := d.recorded("c-1")
	var checked *Case
	must(d.Check(t.Context(), []string{export}, Options{}, func(c *Case) error { checked = c; return nil }))
	equal(t, "stored by a check", d.calls(), nil)
	d.take(Options{}, export)
	equal(t, "result", string(review.DataOf(d.open("c-1").Analysis.Result)), string(review.DataOf(checked.Analysis.Result)))
	equal(t, "originals", must(Originals(t.Context(), d.lib, key("c-1"))), checked.Originals)
}

func TestTheLibraryOutlivesTheDownloadsFolder(t *testing.T) {
	d := newDesk(t)
	d.recorded("c-1")
	d.take(Options{}, d.folder)
	succeed(os.RemoveAll(d.folder))
	equal(t, "re-check", counts(must(d.RecheckCalls(t.Context(), d.lib, []review.Key{key("c-1")}, Options{}))), [4]int{0, 0, 1, 0})
	c := d.open("c-1")
	equal(t, "recording", bytes.Equal(must(os.ReadFile(c.Call.Audio[0].Path)), cutGoodbyeAudio()), true)
	equal(t, "notices", c.Notices, nil)
	equal(t, "severity", finding(c, "unheard-goodbye").Severity, review.SeverityHigh)
}

func TestVerdictsSurviveAFullerExportAndARecheck(t *testing.T) {
	d := newDesk(t)
	call := failedTool("c-1")
	d.take(Options{}, d.export("early.json", call))
	d.judge("c-1", "tool-failure", review.Refuted)

	call.Turns = append(call.Turns, review.Turn{Speaker: review.RoleAgent, Text: "Sorry, that did not work.", Start: review.At(8)})
	call.Tools = slices.Insert(call.Tools, 0, review.Tool{ID: "t0", Name: "get_fare", Status: review.ToolCompleted, Start: review.At(6)})
	equal(t, "import", counts(d.take(Options{}, d.export("late.json", call))), [4]int{0, 1, 0, 0})
	must(d.RecheckCalls(t.Context(), d.lib, []review.Key{key("c-1")}, Options{}))
	c := d.open("c-1")
	equal(t, "turns", len(c.Call.Turns), 3)
	equal(t, "verdict", finding(c, "tool-failure").Verdict, review.Refuted)
	equal(t, "note", finding(c, "tool-failure").Note, "Heard it.")
}

func TestTheFilesOfACallJoinAcrossImportsInAnyOrder(t *testing.T) {
	const id = "81c70000-0000-4000-8000-000000000001"
	call := cutGoodbye(id)
	call.Platform = "vapi"
	call.Aliases = []review.Key{{Platform: "carrier", ID: "leg-1"}}
	carrier := review.Call{
		Format: review.CallFormat, Platform: "carrier", ID: "leg-1",
		Line: []review.Event{{Type: review.EventDTMF, At: review.At(2), Digits: "1"}},
	}
	for _, order := range [][]int{{0, 1, 2}, {0, 2, 1}, {1, 0, 2}, {1, 2, 0}, {2, 0, 1}, {2, 1, 0}} {
		t.Run(fmt.Sprint(order), func(t *testing.T) {
			d := newDesk(t)
			paths := []string{d.export("a/x.json", call), d.export("b/y.json", carrier), d.write("c/"+id+".mp3", cutGoodbyeAudio())}
			for _, i := range order {
				d.take(Options{}, paths[i])
			}
			equal(t, "calls", d.calls(), []string{"vapi:" + id})
			c := d.open("leg-1")
			equal(t, "the carrier's event", slices.ContainsFunc(c.Call.Line, func(e review.Event) bool { return e.Digits == "1" }), true)
			equal(t, "audio checked", finding(c, "unheard-goodbye").Severity, review.SeverityHigh)
			for _, path := range paths {
				equal(t, "importing "+path+" again", counts(d.take(Options{}, path)), [4]int{0, 0, 1, 0})
			}
		})
	}
}

func TestJoinedCallsKeepTheReviewOfBoth(t *testing.T) {
	d := newDesk(t)
	carrier := review.Call{Format: review.CallFormat, Platform: "carrier", ID: "leg-1"}
	call := failedTool("c-1")
	d.take(Options{}, d.export("carrier.json", carrier), d.export("early.json", call))
	d.judge("c-1", "tool-failure", review.Confirmed)
	must(d.lib.Hold(t.Context(), true, carrier.Key()))

	call.Aliases = []review.Key{carrier.Key()}
	d.take(Options{}, d.export("late.json", call))
	equal(t, "calls", d.calls(), []string{"acme:c-1"})
	equal(t, "verdict", finding(d.open("c-1"), "tool-failure").Verdict, review.Confirmed)
	equal(t, "held", d.open("c-1").Review.Held, true)
}

func TestCallsThatShareOnlyARecordingOrAStemStayApart(t *testing.T) {
	d := newDesk(t)
	for _, id := range []string{"c-1", "c-2"} {
		export, _ := d.recorded(id)
		d.take(Options{}, export)
	}
	d.take(Options{}, d.export("monday/call.json", failedTool("c-3")))
	d.take(Options{}, d.export("tuesday/call.json", failedTool("c-4")))
	equal(t, "calls", len(d.calls()), 4)
}

func TestOneBadInputStopsNothing(t *testing.T) {
	d := newDesk(t)
	d.export("a.json", failedTool("c-1"))
	broken := d.write("b.json", []byte(`{"format": "fourtrack-call/1", "id": "c-2", "turns": [`))
	d.write("shopping.pdf", []byte("%PDF-1.4\x00"))
	_, recording := d.recorded("c-3")
	succeed(os.WriteFile(recording, []byte("RIFF\x24\x00\x00\x00WAVEfmt "), 0o600))

	summary := must(d.Import(t.Context(), d.lib, []string{d.folder}, Options{}))
	equal(t, "counts", counts(summary), [4]int{2, 0, 0, 2})
	equal(t, "skipped", len(summary.Skipped), 1)
	contains(t, "failures", fmt.Sprint(summary.Failed), broken, recording)
	row := must(d.lib.Row(t.Context(), key("c-3")))
	equal(t, "looks clean", row.Clean(), false)
	contains(t, "notices", fmt.Sprint(d.open("c-3").Notices), "could not be read")
}

func TestAPanicOnOneCallIsReportedAndStopsNothing(t *testing.T) {
	d := newDesk(t)
	for _, id := range []string{"c-1", "c-2", "c-3"} {
		d.export(id+".json", failedTool(id))
	}
	d.runChecks = func(s *checks.Subject) review.Result {
		if s.Call.ID == "c-2" {
			panic("index out of range")
		}
		return checks.Run(s)
	}
	summary := must(d.Import(t.Context(), d.lib, []string{d.folder}, Options{}))
	equal(t, "counts", counts(summary), [4]int{3, 0, 0, 1})
	contains(t, "failure", fmt.Sprint(summary.Failed), "c-2.json", "bug", "index out of range")
	equal(t, "unchecked", len(d.open("c-2").Analysis.Result.Unchecked()), len(Checks()))
	equal(t, "the next call", finding(d.open("c-3"), "tool-failure").Check, "tool-failure")
}

func TestABrokenCheckIsReportedAndTheOthersCount(t *testing.T) {
	d := newDesk(t)
	d.runChecks = func(s *checks.Subject) review.Result {
		result := checks.Run(s)
		result.Skipped = append(result.Skipped, review.Skip{Check: "dead-air", Reason: "the check broke", Broken: true})
		return result
	}
	summary := must(d.Import(t.Context(), d.lib, []string{d.export("c-1.json", failedTool("c-1"))}, Options{}))
	contains(t, "failure", fmt.Sprint(summary.Failed), "c-1.json", "dead-air", "the check broke")
	equal(t, "another check", finding(d.open("c-1"), "tool-failure").Check, "tool-failure")
}

func manyCalls(d *desk, n int) string {
	var lines []byte
	for i := range n {
		lines = append(append(lines, review.DataOf(failedTool(fmt.Sprint("c-", i)))...), '\n')
	}
	return d.write("calls.jsonl", lines)
}

func TestACancelledImportCountsWhatItStored(t *testing.T) {
	d := newDesk(t)
	const calls = 2 * batchCalls
	path := manyCalls(d, calls)
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	summary, err := d.Import(ctx, d.lib, []string{path}, Options{Saved: func([]review.Key) { cancel() }})
	if !errors.Is(err, context.Canceled) || summary.Added == 0 || summary.Added == calls {
		t.Fatalf("added %d, with %v", summary.Added, err)
	}
	equal(t, "stored", len(d.calls()), summary.Added)
	equal(t, "the rest", counts(d.take(Options{}, path)), [4]int{calls - summary.Added, 0, summary.Added, 0})
}

func TestCallsComeInOrderAndProgressReachesItsEnd(t *testing.T) {
	d := newDesk(t)
	slow, _ := d.recorded("slow")
	want := []string{"slow"}
	for i := range 30 {
		want = append(want, fmt.Sprint("c-", i))
	}
	var got []string
	var last Progress
	opts := Options{Progress: func(now Progress) {
		if now.Stage == last.Stage && now.Fraction < last.Fraction-1e-9 {
			t.Errorf("progress fell from %v to %v", last, now)
		}
		last = now
	}}
	must(d.Check(t.Context(), []string{slow, manyCalls(d, 30)}, opts, func(c *Case) error {
		got = append(got, c.Call.ID)
		return nil
	}))
	equal(t, "order", got, want)
	equal(t, "done", [2]int{last.Done, last.Total}, [2]int{31, 31})
}

func zipped(d *desk, paths ...string) string {
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	for _, path := range paths {
		must(must(archive.Create(filepath.Base(path))).Write(must(os.ReadFile(path))))
	}
	succeed(archive.Close())
	return d.write("calls.zip", data.Bytes())
}

func TestARecordingOutOfAZipIsCopiedEvenWhenLinksAreAskedFor(t *testing.T) {
	d := newDesk(t)
	export, recording := d.recorded("c-1")
	archive := zipped(d, export, recording)
	d.take(Options{Link: true}, archive)
	equal(t, "audio", d.open("c-1").Audio, []library.AudioState{library.AudioKept})

	must(Convert(t.Context(), []string{archive}, Options{}, func(call *review.Call) error {
		equal(t, "converted path", call.Audio[0].Path, "")
		equal(t, "converted name", strings.HasSuffix(call.Audio[0].Missing, "c-1.mp3"), true)
		return nil
	}))
	equal(t, "scratch folders left", must(filepath.Glob(filepath.Join(os.TempDir(), scratchPrefix+"*"))), nil)
}

func TestTheDemoLoadsOnce(t *testing.T) {
	d := newDesk(t)
	first := must(d.Demo(t.Context(), d.lib, Options{}))
	if first.Added < 8 || len(first.Failed)+len(first.Warnings)+len(first.Skipped) > 0 {
		t.Fatalf("got %+v", first)
	}
	equal(t, "again", counts(must(d.Demo(t.Context(), d.lib, Options{}))), [4]int{0, 0, first.Added, 0})
	equal(t, "source", d.open("demo-booking").Analysis.Result.Source, "demo/demo-booking.json")
}
