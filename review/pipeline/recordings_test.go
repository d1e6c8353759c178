package pipeline

import (
	"bytes"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"testing"
	"time"

	"fourtrack/review"
	"fourtrack/review/library"
)

func TestALinkedRecordingThatMovesIsExplainedAndFoundAgain(t *testing.T) {
	d := newDesk(t)
	_, recording := d.recorded("c-1")
	d.take(Options{Link: true}, d.folder)
	equal(t, "linked", d.open("c-1").Call.Audio[0].Path, recording)
	equal(t, "audio kept", must(d.lib.Usage(t.Context())).Audio, 0)
	d.judge("c-1", "unheard-goodbye", review.Confirmed)

	moved := filepath.Join(t.TempDir(), "moved")
	succeed(os.Rename(d.folder, moved))
	must(d.RecheckCalls(t.Context(), d.lib, []review.Key{key("c-1")}, Options{}))
	c := d.open("c-1")
	contains(t, "notices", fmt.Sprint(c.Notices), recording, "moved or deleted")
	equal(t, "verdict while it is away", finding(c, "unheard-goodbye").Verdict, review.Confirmed)

	equal(t, "import from its new place", counts(d.take(Options{Link: true}, moved)), [4]int{0, 1, 0, 0})
	equal(t, "relinked", d.open("c-1").Audio, []library.AudioState{library.AudioLinked})
	d.take(Options{}, moved)
	c = d.open("c-1")
	equal(t, "copied", c.Audio, []library.AudioState{library.AudioKept})
	equal(t, "verdict", finding(c, "unheard-goodbye").Verdict, review.Confirmed)
}

func TestExpiredAudioIsStillCheckedAndComesBackWithAnImport(t *testing.T) {
	d := newDesk(t)
	export := d.write("demo-booking.json", demoFile("demo-booking.json"))
	d.write("demo-booking.mp3", demoFile("demo-booking.mp3"))
	d.take(Options{}, export)
	passed := d.open("demo-booking").Analysis.Result.Passed
	must(d.lib.ExpireAudio(t.Context(), d.open("demo-booking").Key()))

	must(d.RecheckCalls(t.Context(), d.lib, []review.Key{d.open("demo-booking").Key()}, Options{}))
	equal(t, "passed", d.open("demo-booking").Analysis.Result.Passed, passed)
	contains(t, "notices", fmt.Sprint(d.open("demo-booking").Notices), "to save space")
	d.take(Options{}, export)
	equal(t, "audio", d.open("demo-booking").Audio, []library.AudioState{library.AudioKept})
}

func TestARecordingThatIsImportedAgainAloneIsNoNewCall(t *testing.T) {
	for name, opts := range map[string]Options{"copied": {}, "linked": {Link: true}} {
		d := newDesk(t)
		export := d.write("demo-booking.json", bytes.Replace(demoFile("demo-booking.json"), []byte("demo-booking.mp3"), []byte("x.mp3"), 1))
		recording := d.write("x.mp3", demoFile("demo-booking.mp3"))
		d.take(opts, export)
		equal(t, name, counts(d.take(opts, recording)), [4]int{0, 0, 1, 0})

		d.take(Options{}, recording)
		equal(t, "expired", must(d.lib.ExpireAudio(t.Context(), d.open("demo-booking").Key())).Removed, 1)
		equal(t, "under another name", counts(d.take(Options{}, d.write("y.mp3", demoFile("demo-booking.mp3")))), [4]int{0, 1, 0, 0})
		equal(t, "audio", d.open("demo-booking").Audio, []library.AudioState{library.AudioKept})
	}
}

func TestAttach(t *testing.T) {
	d, ctx := newDesk(t), t.Context()
	export := d.export("exports/c-1.json", cutGoodbye("c-1"))
	d.take(Options{}, export)
	sound := d.write("other/sound.mp3", cutGoodbyeAudio())
	for cause, recording := range map[string]review.Recording{
		"c-1.json":   {Path: export},
		"absent.wav": {Path: filepath.Join(d.folder, "absent.wav")},
		"roles":      {Path: sound, Channels: []review.Role{review.RoleAgent}},
	} {
		_, err := d.Attach(ctx, d.lib, key("c-1"), recording, Options{})
		contains(t, "refusal", fmt.Sprint(err), cause)
	}
	equal(t, "after refusals", d.open("c-1").Call.Audio, nil)
	if _, err := d.Attach(ctx, d.lib, key("c-2"), review.Recording{Path: sound}, Options{}); err == nil {
		t.Error("attached a recording to no call")
	}

	c := must(d.Attach(ctx, d.lib, key("c-1"), review.Recording{Path: sound}, Options{}))
	equal(t, "checked", finding(c, "unheard-goodbye").Severity, review.SeverityHigh)
	equal(t, "import", counts(d.take(Options{}, export)), [4]int{0, 0, 1, 0})
	equal(t, "audio", d.open("c-1").Audio, []library.AudioState{library.AudioKept})
}

func TestANudgeAndASwapAreRemembered(t *testing.T) {
	d := newDesk(t)
	export, _ := d.recorded("c-1")
	d.take(Options{}, export)
	before := d.open("c-1")
	assertAdjusted := func(c *Case) {
		t.Helper()
		was, is := before.Analysis.Alignment.Tracks[0], c.Analysis.Alignment.Tracks[0]
		equal(t, "moved by", math.Round((is.Span.Start-was.Span.Start)*1000), 250)
		equal(t, "swapped", is.Role != was.Role, true)
		equal(t, "exported times", c.Call.Turns[0].Start, before.Call.Turns[0].Start)
	}
	assertAdjusted(must(d.Adjust(t.Context(), d.lib, key("c-1"), review.Adjustment{Nudge: 0.25, Swap: true})))

	fuller := cutGoodbye("c-1")
	fuller.Summary = "The caller moved a visit."
	equal(t, "import", counts(d.take(Options{}, d.export("later/fuller.json", fuller))), [4]int{0, 1, 0, 0})
	assertAdjusted(d.open("c-1"))
	restored := must(d.Adjust(t.Context(), d.lib, key("c-1"), review.Adjustment{}))
	equal(t, "taken back", string(review.DataOf(restored.Analysis.Alignment)), string(review.DataOf(before.Analysis.Alignment)))
}

func TestLegs(t *testing.T) {
	d, ctx := newDesk(t), t.Context()
	first, second, third := failedTool("c-1"), failedTool("c-2"), failedTool("c-3")
	first.StartedAt = time.Date(2026, 4, 12, 9, 0, 0, 0, time.UTC)
	second.StartedAt = first.StartedAt.Add(40 * time.Second)
	first.Handoffs = []review.Handoff{{ID: "h1", At: review.At(31), To: "billing"}}
	first.Legs = []review.Leg{{Call: "c-2"}}
	d.take(Options{}, d.export("c-1.json", first))
	contains(t, "notices", fmt.Sprint(d.open("c-1").Notices), "Another leg", "c-2")

	d.take(Options{}, d.export("c-2.json", second), d.export("c-3.json", third))
	offsets := func(c *Case) map[string]float64 {
		found := map[string]float64{}
		for _, leg := range c.Linked {
			found[leg.Call.ID] = leg.Offset
			equal(t, "first turn of "+leg.Call.ID, leg.Call.Turns[0].Start, review.At(1+leg.Offset))
			equal(t, "finding of "+leg.Call.ID, finding(&Case{Entry: leg.Entry}, "tool-failure").Start.Seconds() > 6+leg.Offset, true)
		}
		return found
	}
	equal(t, "by start times", offsets(d.open("c-1")), map[string]float64{"c-2": 40})
	equal(t, "at the handoff", offsets(must(d.Link(ctx, d.lib, key("c-1"), review.Leg{Call: "c-3"}))), map[string]float64{"c-2": 40, "c-3": 31})
	must(d.Link(ctx, d.lib, key("c-1"), review.Leg{Call: "c-2", Offset: review.At(35)}))
	equal(t, "by the reviewer", offsets(d.open("c-1")), map[string]float64{"c-2": 35, "c-3": 31})
	equal(t, "unlinked", offsets(must(d.Unlink(ctx, d.lib, key("c-1"), key("c-2")))), map[string]float64{"c-2": 40, "c-3": 31})
	equal(t, "the leg on its own", d.open("c-2").Call.Turns[0].Start, review.At(1))

	for cause, leg := range map[string]review.Leg{"itself": {Call: "c-1"}, "h9": {Call: "c-3", Handoff: "h9"}, "c-9": {Call: "c-9"}} {
		_, err := d.Link(ctx, d.lib, key("c-1"), leg)
		contains(t, "refusal", fmt.Sprint(err), cause)
	}
}
