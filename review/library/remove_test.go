package library

import (
	"bytes"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"fourtrack/audio"
	"fourtrack/review"
)

// everyByte returns the content of all the library's files.
func everyByte(l *Library) (all []byte) {
	check(filepath.WalkDir(filepath.Dir(l.Path()), func(path string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			all = append(all, must(os.ReadFile(path))...)
		}
		return err
	}))
	return all
}

// traces returns what a search of the disk would look for: the secrets as text, and the call's compressed values.
func traces(t *testing.T, l *Library, id string, secrets ...string) (all [][]byte) {
	for _, secret := range secrets {
		all = append(all, []byte(secret))
	}
	for _, table := range []string{"sources", "transcripts"} {
		data := must(read(t.Context(), l, func(t *tx) ([][]byte, error) {
			return column[[]byte](t, `SELECT data FROM `+table+` WHERE call = ?`, must(t.idOf(key(id))))
		}))
		all = append(all, data[0][:min(len(data[0]), 24)])
	}
	return all
}

func dirtyPages(l *Library) (count int) {
	for page := range slices.Chunk(must(os.ReadFile(l.Path())), 4096) {
		if len(bytes.Trim(gapOf(page), "\x00")) > 0 {
			count++
		}
	}
	return count
}

// The calls arrive in batches and are rewritten, since it is when SQLite moves rows between pages that it leaves
// copies of them behind.
func TestRemoveLeavesNoTraceInAnyFile(t *testing.T) {
	l, ctx, random := newLibrary(t), t.Context(), rand.New(rand.NewPCG(3, 3))
	token := func() string { return fmt.Sprintf("%016x", random.Uint64()) }
	var doomed []review.Key
	var wanted [][]byte
	for range 6 {
		var batch []*Entry
		for range 60 {
			batch = append(batch, entry(token(), saying(token()), flagged("dead-air", review.SeverityLow), func(e *Entry) {
				e.Call.From, e.Sources[0].Data = fmt.Sprint(1e11+random.Int64N(9e11)), []byte(token()+token())
			}))
		}
		batch[0].Call.Audio = []review.Recording{{Path: must(l.Keep(ctx, writeFile(t, "a.wav", "sound "+batch[0].Call.ID)))}}
		check(l.Save(ctx, batch...))
		for _, e := range batch[:10] {
			note := token()
			judge(t, l, e.Call.ID, Ruling{Verdict: review.Confirmed, Note: note})
			// The index stores a word without the start that it shares with the word before.
			wanted = append(wanted, traces(t, l, e.Call.ID, e.Call.ID, e.Call.Turns[0].Text[5:], phoneFact(e.Call.From), note)...)
			doomed = append(doomed, e.Call.Key())
		}
	}
	check(l.backUp(ctx, 1))
	found := func() (count int) {
		disk := everyByte(l)
		for _, trace := range wanted {
			if bytes.Contains(disk, trace) {
				count++
			}
		}
		return count
	}
	equal(t, "traces before", found(), len(wanted))
	if dirtyPages(l) == 0 {
		t.Error("no page has old bytes in its gap, so scrubbing is not being tested")
	}
	equal(t, "removed", must(l.Remove(ctx, doomed...)).Removed, len(doomed))
	equal(t, "traces after", found(), 0)
	equal(t, "pages with old bytes in their gaps", dirtyPages(l), 0)
	equal(t, "calls left", len(find(t, l, "check:dead-air")), 300)
	assertSound(t, l)
}

func TestRemoveSparesHeldCallsLinksAndSharedCopies(t *testing.T) {
	l, ctx := newLibrary(t), t.Context()
	linked := writeFile(t, "linked.wav", "linked")
	own, shared := must(l.Keep(ctx, writeFile(t, "a.wav", "own"))), must(l.Keep(ctx, writeFile(t, "b.wav", "shared")))
	inSource := must(l.Keep(ctx, writeFile(t, "c.wav", "mono")))
	check(l.Save(ctx, entry("held", recorded(shared)),
		entry("a", recorded(own), recorded(shared), recorded(linked), func(e *Entry) { e.Sources[0].Recordings = []string{inSource} })))
	must(l.Hold(ctx, true, key("held")))
	equal(t, "removal", must(l.Remove(ctx, key("a"), key("held"), key("never"))), Removal{Removed: 1, Held: []review.Key{key("held")}, Freed: 7})
	equal(t, "files", []bool{exists(own), exists(inSource), exists(shared), exists(linked)}, []bool{false, false, true, true})
	must(l.Hold(ctx, false, key("held")))
	equal(t, "once released", must(l.Remove(ctx, key("held"))), Removal{Removed: 1, Freed: 6})
	equal(t, "facets", must(l.Facets(ctx, "platform")), nil)
}

func TestAnInterruptedRemovalIsFinishedOnOpening(t *testing.T) {
	l, ctx := newLibrary(t), t.Context()
	kept, abandoned := must(l.Keep(ctx, writeFile(t, "a.wav", "a"))), must(l.Keep(ctx, writeFile(t, "b.wav", "b")))
	arriving := must(l.Keep(ctx, writeFile(t, "c.wav", "c")))
	check(os.Chtimes(l.marker(filepath.Base(abandoned)), time.Time{}, time.Now().Add(-2*abandonedAfter)))
	check(l.Save(ctx, entry("a", recorded(kept), saying("quagga"))))
	equal(t, "marker after saving", exists(l.marker(filepath.Base(kept))), false)
	check(l.write(ctx, func(t *tx) error { return t.remove(must(t.idOf(key("a")))) }))
	l = openAt(t, l.Path())
	equal(t, "files", []bool{exists(kept), exists(abandoned), exists(arriving)}, []bool{false, false, true})
	equal(t, "text", bytes.Contains(everyByte(l), []byte("quagga")), false)
}

func TestExpiringAudioKeepsCallsAndEvidence(t *testing.T) {
	l, ctx := newLibrary(t), t.Context()
	keep := func(content string) func(*Entry) { return recorded(must(l.Keep(ctx, writeFile(t, "a.wav", content)))) }
	tone := writeTone(t)
	size, profile := must(os.Stat(tone)).Size(), must(audio.Scan(ctx, tone, nil))
	old := entry("old", recorded(must(l.Keep(ctx, tone))), func(e *Entry) { e.Profiles = []*audio.Profile{profile} })
	check(l.Save(ctx, old, entry("flagged", keep("1"), flagged("dead-air", review.SeverityLow)), entry("held", keep("22")),
		entry("recent", keep("4444"), started(monday.AddDate(0, 1, 0))), entry("linked", recorded(tone))))
	must(l.Hold(ctx, true, key("held")))
	usage := must(l.Usage(ctx))
	equal(t, "usage", []int64{int64(usage.Calls), usage.Audio, usage.Expirable, usage.Total() - usage.Database}, []int64{5, size + 7, size + 4, size + 7})

	equal(t, "expiry", must(l.ExpireAudio(ctx, must(l.Keys(ctx, must(ParseQuery("before:2026-05-01")), Oldest))...)), Removal{Removed: 1, Held: []review.Key{key("held")}, Freed: size})
	equal(t, "audio left", must(l.Usage(ctx)).Audio, 7)
	check(l.Save(ctx, must(l.Load(ctx, key("old")))))
	expired := must(l.Load(ctx, key("old")))
	equal(t, "after a re-check", expired.Audio, []AudioState{AudioExpired})
	equal(t, "profile", expired.Profiles[0].Duration(), profile.Duration())

	must(l.Keep(ctx, tone))
	check(l.Save(ctx, old))
	equal(t, "after importing again", must(l.Load(ctx, key("old"))).Audio, []AudioState{AudioKept})
}
