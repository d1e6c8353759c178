package pipeline

import (
	"archive/zip"
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"fourtrack/review"
	"fourtrack/review/bundle"
	"fourtrack/review/library"
)

// judgedBundle returns a bundle of a call with a confirmed finding and a marked fault, and the desk that it came from.
func judgedBundle(t *testing.T, options bundle.Options) (path string, sender *desk) {
	sender = newDesk(t)
	sender.recorded("c-1")
	sender.take(Options{}, sender.folder)
	sender.judge("c-1", "unheard-goodbye", review.Confirmed)
	must(sender.lib.MarkFault(t.Context(), key("c-1"), library.Fault{Span: review.Span{Start: 2, End: 3}, Message: "A click."}))
	c := sender.open("c-1")
	path = filepath.Join(t.TempDir(), "evidence.zip")
	options.Notes = true
	must(bundle.Write(t.Context(), path, []bundle.Input{{Call: c.Call, Analysis: c.Analysis}}, options, nil))
	return path, sender
}

func TestABundleImportsWithItsFindingsAndVerdicts(t *testing.T) {
	for name, options := range map[string]bundle.Options{"whole": {}, "without audio": {NoAudio: true}} {
		t.Run(name, func(t *testing.T) {
			path, sender := judgedBundle(t, options)
			d := newDesk(t)
			equal(t, "import", counts(d.take(Options{}, path)), [4]int{1, 0, 0, 0})
			acts := len(d.open("c-1").Review.History)
			equal(t, "again", counts(d.take(Options{}, path)), [4]int{0, 0, 1, 0})
			must(d.RecheckCalls(t.Context(), d.lib, []review.Key{key("c-1")}, Options{}))

			c, original := d.open("c-1"), sender.open("c-1")
			got := finding(c, "unheard-goodbye")
			equal(t, "findings", len(c.Analysis.Result.Findings), len(original.Analysis.Result.Findings))
			equal(t, "id", got.ID, finding(original, "unheard-goodbye").ID)
			equal(t, "verdict", fmt.Sprint(got.Verdict, ": ", got.Note), "confirmed: Heard it.")
			equal(t, "marked fault", finding(c, review.MarkedCheck).Start, review.At(2))
			equal(t, "acts", len(c.Review.History), acts)
			equal(t, "has audio", len(c.Audio) > 0, !options.NoAudio)
		})
	}
}

func TestABundleDoesNotReplaceTheOriginal(t *testing.T) {
	path, sender := judgedBundle(t, bundle.Options{Policy: bundle.PolicyStrict})
	before := sender.open("c-1")
	sender.judge("c-1", "unheard-goodbye", review.Refuted)
	sender.take(Options{}, path)
	after := sender.open("c-1")
	equal(t, "call", string(review.DataOf(after.Call)), string(review.DataOf(before.Call)))
	equal(t, "the later verdict", finding(after, "unheard-goodbye").Verdict, review.Refuted)
	equal(t, "findings", len(after.Analysis.Result.Findings), len(before.Analysis.Result.Findings))
}

func TestAnAlteredBundleIsRefused(t *testing.T) {
	path, _ := judgedBundle(t, bundle.Options{})
	d := newDesk(t)
	archive := must(zip.OpenReader(path))
	defer archive.Close()
	succeed(os.CopyFS(d.folder, archive))
	succeed(os.WriteFile(must(filepath.Glob(filepath.Join(d.folder, "*", "findings.json")))[0], []byte("[]"), 0o600))

	summary := must(d.Import(t.Context(), d.lib, []string{d.folder}, Options{}))
	contains(t, "failure", fmt.Sprint(summary.Failed), "altered", "findings.json")
	equal(t, "calls", d.calls(), nil)
}
