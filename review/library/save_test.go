package library

import (
	"context"
	"errors"
	"io/fs"
	"math"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"fourtrack/audio"
	"fourtrack/review"
)

func TestACallComesBackAsItWasSaved(t *testing.T) {
	saved := entry("a", saying("Hello <there> & welcome."), flagged("dead-air", review.SeverityLow), func(e *Entry) {
		e.Call.Line = []review.Event{}
		e.Call.Tools = []review.Tool{{Name: "book", Args: review.Data(`{"z":"<b>","a":12345678901234567890}`)}}
	})
	l := newLibrary(t, saved)
	loaded := must(l.Load(t.Context(), key("a")))
	equal(t, "call", loaded.Call, saved.Call)
	equal(t, "analysis", loaded.Analysis, saved.Analysis)
	equal(t, "fingerprint", loaded.Fingerprint, "first")
	equal(t, "sources", must(l.Sources(t.Context(), key("a"))), saved.Sources)
	if loaded.Call.Line == nil || loaded.Call.Handoffs != nil {
		t.Error("an empty record and an unknown one were not told apart")
	}
}

func TestSavingAgainChangesNothing(t *testing.T) {
	call := entry("a", saying("hello"), flagged("dead-air", review.SeverityLow))
	l := newLibrary(t, call, call)
	check(l.Save(t.Context(), call))
	equal(t, "calls", find(t, l, "hello"), []string{"a"})
	equal(t, "facets", must(l.Facets(t.Context(), "check")), []Facet{{"Title of dead-air", "check:dead-air", 1}})
	equal(t, "sources", len(must(l.Sources(t.Context(), key("a")))), 1)
}

func TestAFailedBatchSavesNothing(t *testing.T) {
	l := newLibrary(t)
	for name, bad := range map[string]*Entry{
		"no id": entry(""),
		"NaN":   entry("b", func(e *Entry) { e.Analysis.Alignment.Confidence = math.NaN() }),
	} {
		if err := l.Save(t.Context(), entry("a"), bad); err == nil {
			t.Errorf("%s: no error", name)
		}
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if err := l.Save(ctx, entry("a")); !errors.Is(err, context.Canceled) {
		t.Errorf("cancelled: %v", err)
	}
	equal(t, "calls", find(t, l, ""), nil)
}

func TestARecheckCannotOverwriteNewsOrReviveACall(t *testing.T) {
	l := newLibrary(t, entry("a", saying("old")), entry("b"))
	slowA, slowB := must(l.Load(t.Context(), key("a"))), must(l.Load(t.Context(), key("b")))
	check(l.Save(t.Context(), entry("a", saying("new"))))
	must(l.Remove(t.Context(), key("b")))
	check(l.Save(t.Context(), slowA, slowB))
	equal(t, "all", find(t, l, ""), []string{"a"})
	equal(t, "new", find(t, l, "new -old"), []string{"a"})
}

func TestRacingImportsKeepBothSourcesAndAskForARebuild(t *testing.T) {
	l := newLibrary(t, entry("a"), entry("b"))
	check(l.Save(t.Context(), entry("a", func(e *Entry) { e.Sources = []Source{{Hash: "other", Data: []byte("x")}} })))
	equal(t, "sources", len(must(l.Sources(t.Context(), key("a")))), 2)
	equal(t, "stale", must(l.Stale(t.Context(), "first")), []review.Key{key("a")})
	equal(t, "stale under new checks", len(must(l.Stale(t.Context(), "another"))), 2)
}

func TestCorrectionsSurviveAReimport(t *testing.T) {
	l, ctx := newLibrary(t, entry("a")), t.Context()
	check(l.SetEdits(ctx, key("a"), review.Data(`{"lift":[3]}`)))
	equal(t, "stale after edits", must(l.Stale(ctx, "first")), nil)
	legs := []review.Leg{{Call: "b", Offset: review.At(4)}}
	check(l.SetLegs(ctx, key("a"), legs))
	check(l.SetAdjustment(ctx, key("a"), review.Adjustment{Nudge: 0.2}))
	equal(t, "stale after a nudge", must(l.Stale(ctx, "first")), []review.Key{key("a")})
	check(l.Save(ctx, entry("a")))
	loaded := must(l.Load(ctx, key("a")))
	equal(t, "nudge", loaded.Adjustment.Nudge, 0.2)
	equal(t, "legs", loaded.Legs, legs)
	equal(t, "edits", string(loaded.Edits), `{"lift":[3]}`)
	check(l.SetEdits(ctx, key("a"), nil))
	equal(t, "cleared edits", must(l.Load(ctx, key("a"))).Edits, nil)
}

func TestJoiningCallsMovesSourcesAndReviews(t *testing.T) {
	l, ctx := newLibrary(t, entry("a"), entry("b", saying("leftover"), flagged("dead-air", review.SeverityLow))), t.Context()
	judge(t, l, "b", Ruling{Verdict: review.Refuted})
	check(l.Save(ctx, entry("a", flagged("dead-air", review.SeverityLow), func(e *Entry) { e.Replaces = []review.Key{key("a"), key("b"), key("gone")} })))
	equal(t, "calls", find(t, l, ""), []string{"a"})
	equal(t, "old text", find(t, l, "leftover"), nil)
	equal(t, "by the old id", find(t, l, "id:b"), []string{"a"})
	equal(t, "verdict", findingsOf(t, l, "a")[0].Verdict, review.Refuted)
	equal(t, "sources", len(must(l.Sources(ctx, key("a")))), 2)
	equal(t, "related", must(l.Related(ctx, key("b"), key("a"), key("c"))), []review.Key{key("a")})
}

func TestResolve(t *testing.T) {
	l := newLibrary(t, entry("twin"), entry("twin", func(e *Entry) { e.Call.Platform = "zed" }), entry("urn:7"), entry("own"),
		entry("a", func(e *Entry) {
			e.Call.Aliases = []review.Key{{Platform: "tel", ID: "CA1"}, {Platform: "tel", ID: "own"}}
		}))
	for name, want := range map[string]string{
		"a": "acme:a", "acme:a": "acme:a", "CA1": "acme:a", "tel:CA1": "acme:a", "zed:twin": "zed:twin",
		"urn:7": "acme:urn:7", "acme:urn:7": "acme:urn:7", "own": "acme:own", "tel:own": "acme:a",
	} {
		equal(t, name, must(l.Resolve(t.Context(), name)).String(), want)
	}
	_, err := l.Resolve(t.Context(), "twin")
	if _, ok := errors.AsType[*AmbiguousError](err); !ok || !strings.Contains(err.Error(), `"acme:twin", "zed:twin"`) {
		t.Errorf("twin: %v", err)
	}
	if _, err := l.Resolve(t.Context(), "zed:a"); !errors.Is(err, ErrNotFound) {
		t.Errorf("zed:a: %v", err)
	}
}

func writeTone(t testing.TB) string {
	path := filepath.Join(t.TempDir(), "tone.WAV")
	file := must(os.Create(path))
	defer file.Close()
	samples := make([]float32, 800)
	for i := range samples {
		samples[i] = float32(math.Sin(float64(i)) / 2)
	}
	writer := audio.NewWAVWriter(file, 8000, 1)
	check(errors.Join(writer.Write(samples), writer.Close()))
	return path
}

func TestAKeptRecordingOutlivesTheOriginalAndMovesWithTheLibrary(t *testing.T) {
	l, ctx, original := newLibrary(t), t.Context(), writeTone(t)
	kept := must(l.Keep(ctx, original))
	equal(t, "kept twice", must(l.Keep(ctx, writeTone(t))), kept)
	equal(t, "keeping the copy", must(l.Keep(ctx, kept)), kept)
	check(l.Save(ctx, entry("a", recorded(kept), recorded(original), recorded(""), func(e *Entry) {
		e.Profiles = []*audio.Profile{must(audio.Scan(ctx, kept, nil))}
	})))
	equal(t, "states", must(l.Load(ctx, key("a"))).Audio, []AudioState{AudioKept, AudioLinked, AudioAbsent})
	check(l.Save(ctx, entry("a", recorded(kept), recorded(original), recorded(""))))

	moved := filepath.Join(t.TempDir(), "moved")
	check(errors.Join(l.Close(), os.Remove(original), os.Rename(filepath.Dir(l.Path()), moved)))
	l = openAt(t, filepath.Join(moved, filepath.Base(l.Path())))
	loaded := must(l.Load(ctx, key("a")))
	equal(t, "states after moving", loaded.Audio, []AudioState{AudioKept, AudioMissing, AudioAbsent})
	equal(t, "located", l.Locate(kept), loaded.Call.Audio[0].Path)
	equal(t, "profile", loaded.Profiles[0].Duration(), 0.1)
}

func TestAnotherLibrarysRecordingIsCopied(t *testing.T) {
	theirs := must(newLibrary(t).Keep(t.Context(), writeTone(t)))
	l := newLibrary(t)
	if kept := must(l.Keep(t.Context(), theirs)); !strings.HasPrefix(kept, l.Path()) || !exists(kept) {
		t.Errorf("kept at %s", kept)
	}
}

func TestEveryFileIsPrivate(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows has no permission bits")
	}
	l := newLibrary(t, entry("a"))
	must(l.Keep(t.Context(), writeTone(t)))
	defer must(open(l.Path(), append(migrations(), `CREATE TABLE later (x)`))).Close()
	check(filepath.WalkDir(filepath.Dir(l.Path()), func(path string, entry fs.DirEntry, err error) error {
		if mode := must(entry.Info()).Mode(); mode.Perm()&0o077 != 0 {
			t.Errorf("%s has mode %v", path, mode)
		}
		return err
	}))
}

func TestPreferencesAndTheExportLog(t *testing.T) {
	l, ctx := newLibrary(t), t.Context()
	var rules []string
	check(l.SetPreference(ctx, "rules", []string{"a.yaml"}))
	equal(t, "found", must(l.Preference(ctx, "rules", &rules)), true)
	equal(t, "value", rules, []string{"a.yaml"})
	check(l.SetPreference(ctx, "rules", nil))
	equal(t, "found after deleting", must(l.Preference(ctx, "rules", &rules)), false)

	check(l.SetReviewer(ctx, " first "))
	check(l.LogExport(ctx, Export{File: "1.zip", Calls: []review.Key{key("a")}}))
	check(l.LogExport(ctx, Export{File: "2.zip", By: "second"}))
	log := must(l.Exports(ctx))
	equal(t, "log", []string{log[0].File, log[0].By, log[1].File, log[1].By}, []string{"2.zip", "second", "1.zip", "first"})
	equal(t, "dated", log[1].At.IsZero(), false)
}

func TestASourceIsUpdatedUnderItsHash(t *testing.T) {
	relinked := entry("a", func(e *Entry) { e.Sources[0].Data = []byte("relinked") })
	l := newLibrary(t, entry("a"), relinked)
	equal(t, "sources", must(l.Sources(t.Context(), key("a"))), relinked.Sources)
}
