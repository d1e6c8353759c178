package bundle

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"fourtrack/review"
)

func TestBundleHoldsWhatThePreviewShows(t *testing.T) {
	in := recorded(t, payment())
	preview := must(PreviewCall(in, Options{}))
	got := must(Read(write(t, Options{}, in))).Calls[0]
	if want := string(review.DataOf(Evidence{preview.Call, preview.Findings})); string(review.DataOf(got)) != want {
		t.Errorf("the bundle holds\n%s\nand the preview\n%s", review.DataOf(got), want)
	}
	holds(t, string(review.DataOf(got)), true, "My name is [NAME 1] and I want to pay my bill.", "Thanks, [NAME 1].",
		`{"card":"[CARD 1]","amount":"[VALUE`, `"status":"declined"`, `"verdict":"confirmed"`)
}

func TestNotesAndNamesLeaveOnlyWhenTicked(t *testing.T) {
	options := Options{Author: "night-shift", Reason: "Declined card", Recipient: "Example Voice"}
	plain := everything(write(t, options, payment()))
	holds(t, plain, false, "ring back", "qa-desk", "night-shift", "lost job")
	holds(t, plain, true, "Declined card", "Example Voice", Caution)
	options.Notes, options.Reviewers = true, true
	holds(t, everything(write(t, options, payment())), true, "Ask [NAME 1] to ring back.", "qa-desk", "night-shift")
}

func TestReceiptAndProgress(t *testing.T) {
	in, name := recorded(t, payment()), filepath.Join(t.TempDir(), "out.zip")
	in.Originals = []string{hashOf([]byte("export"))}
	var shares []float64
	receipt := must(Write(t.Context(), name, []Input{in, in}, Options{}, func(done float64) { shares = append(shares, done) }))
	if receipt.SHA256 != hashOf(must(os.ReadFile(name))) {
		t.Error("the receipt's hash is not the zip's")
	}
	if !slices.IsSorted(shares) || len(shares) < 3 || shares[len(shares)-1] != 1 {
		t.Errorf("progress went %v", shares)
	}
	entry := receipt.Manifest.Calls[1]
	if !slices.Equal(entry.Exports, in.Originals) || !slices.Equal(entry.Recordings, []string{hashOf(must(os.ReadFile(in.Call.Audio[0].Path)))}) {
		t.Errorf("the originals' hashes are %v and %v", entry.Exports, entry.Recordings)
	}
	if counts := receipt.Manifest.Counts; counts["name"] != 4 || counts["card"] != 2 {
		t.Errorf("counts are %v", counts)
	}
}

func TestFailureLeavesTheEarlierBundleWhole(t *testing.T) {
	name := write(t, Options{}, payment())
	before := must(os.ReadFile(name))
	gone, leaking := recorded(t, payment()), payment()
	succeed(os.Remove(gone.Call.Audio[0].Path))
	leaking.Analysis.Stories = []review.Story{{Layers: []review.Layer{{Name: "Pemberton"}}}}
	for what, in := range map[string]Input{"a missing recording": gone, "a leak": leaking, "cancelling": recorded(t, payment())} {
		ctx, cancel := context.WithCancel(t.Context())
		_, err := Write(ctx, name, []Input{in}, Options{}, func(float64) { cancel() })
		cancel()
		if err == nil || !slices.Equal(before, must(os.ReadFile(name))) || len(must(os.ReadDir(filepath.Dir(name)))) != 1 {
			t.Errorf("%s: error %v, and the folder holds %v", what, err, must(os.ReadDir(filepath.Dir(name))))
		}
	}
}

func TestFinalSearchNamesThePlace(t *testing.T) {
	drafts, _, err := prepare(t.Context(), []Input{payment()}, Options{})
	succeed(err)
	for file, want := range map[string]LeakError{
		`{"turns":[{"text":"ok"},{"text":"it was pemberton"}]}`: {"[NAME 1]", callFile, "/turns/1/text"},
		`{"metadata":{"n":4111111111111111}}`:                   {"[CARD 1]", callFile, "/metadata/n"},
		`{"metadata":{"Pemberton":1}}`:                          {"[NAME 1]", callFile, "/metadata/[NAME 1]"},
		`{"summary":"4111-1111-1111-1111"}`:                     {"[CARD 1]", callFile, "/summary"},
	} {
		if leak, ok := errors.AsType[*LeakError](searchJSON(drafts[0], callFile, []byte(file))); !ok || *leak != want {
			t.Errorf("%s gave %v, want %v", file, leak, want)
		}
	}
}

func TestSecretsThatEqualTheFormatsWordsAreNoLeak(t *testing.T) {
	in := recorded(t, dialogue("Your password?", "fourtrack", "And your name?", "My name is Wav Json.", "Your PIN?", "2026"))
	holds(t, everything(write(t, Options{}, in)), true, "[PASSWORD 1]", "My name is [NAME 1].", "[PIN 1]")
}

func TestOptionsThatMakeNoSense(t *testing.T) {
	span, one := review.Span{Start: 1, End: 2}, []Input{payment()}
	for want, c := range map[string]struct {
		inputs  []Input
		options Options
	}{
		"no call":             {nil, Options{}},
		"must end after":      {one, Options{Span: review.Span{Start: 2, End: 1}}},
		"either a span":       {one, Options{Span: span, Moments: true}},
		"belongs to one call": {[]Input{payment(), payment()}, Options{Span: span}},
		"after the call ends": {one, Options{Span: review.Span{Start: 500, End: 600}}},
		"default, strict or":  {one, Options{Policy: "lenient"}},
	} {
		_, err := Write(t.Context(), filepath.Join(t.TempDir(), "out.zip"), c.inputs, c.options, nil)
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestAnIDCannotLeaveItsFolder(t *testing.T) {
	in := payment()
	in.Call.ID = `..\..:con<b>`
	if folder := must(Read(write(t, Options{}, in))).Manifest.Calls[0].Folder; unsafeInName.MatchString(folder) {
		t.Errorf("the folder is %q", folder)
	}
}

func TestUnknownRecordsStayUnknown(t *testing.T) {
	in := dialogue("Hello.")
	in.Call.Tools = []review.Tool{}
	call := must(Read(write(t, Options{}, in))).Calls[0].Call
	if !reflect.DeepEqual(call.Tools, []review.Tool{}) || call.Line != nil {
		t.Errorf("tools are %#v and the line %#v", call.Tools, call.Line)
	}
}

func TestAnExportSweepsWhatAKilledOneLeft(t *testing.T) {
	folder := t.TempDir()
	left := filepath.Join(folder, ".fourtrack-export-1")
	succeed(os.Mkdir(left, 0o700))
	succeed(os.WriteFile(filepath.Join(left, "in-use"), nil, 0o600))
	succeed(os.Chtimes(left, time.Time{}, time.Now().Add(-time.Hour)))
	must(Write(t.Context(), filepath.Join(folder, "evidence.zip"), []Input{payment()}, Options{}, nil))
	if files := must(os.ReadDir(folder)); len(files) != 1 {
		t.Errorf("the folder holds %v, want only the zip", files)
	}
}

func TestAPlatformKeepsItsNameThoughAPersonHasIt(t *testing.T) {
	in := dialogue("Who is calling?", "Orla Bland.")
	in.Call.Platform = "bland"
	call := must(Read(write(t, Options{}, in))).Calls[0].Call
	if call.Platform != "bland" || call.Turns[1].Text != "[NAME 1]." {
		t.Errorf("the platform is %q and the answer %q", call.Platform, call.Turns[1].Text)
	}
}
