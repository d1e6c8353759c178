//go:build cgo && linux

package ui_test

import (
	"encoding/json"
	"maps"
	"math"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"fourtrack/review"
)

func demoDesktop(t *testing.T) *desktop {
	d := newDesktop(t)
	d.run(d.binary, "demo")
	d.launch()
	return d
}

func demoCall(t *testing.T, id string) (call review.Call) {
	data, err := os.ReadFile("../assets/demo/" + id + ".json")
	must(t, err)
	must(t, json.Unmarshal(data, &call))
	return call
}

func TestAFindingIsHeardJudgedAndStillJudgedAfterARestart(t *testing.T) {
	const id, leadIn = "demo-cut-goodbye", 2
	d, call := demoDesktop(t), demoRecording(t, id)
	finding := d.findings("id:" + id)[0]
	span := review.Span{Start: finding.Start.Seconds() - leadIn, End: float64(len(call[agent])) / rate}
	d.find("id:"+id, id)

	heard := call.trace(t, d.card.record(func() { d.press("n", "p") }, silentFor(1.5)))
	first, last := heard[0], heard[len(heard)-1]
	if first.channel != caller || first.at > span.Start+0.7 || last.channel != agent || last.at < span.End-0.7 {
		t.Errorf("playing %v ran from %+v to %+v", span, first, last)
	}
	for _, piece := range heard {
		if piece.at < span.Start-0.03 {
			t.Errorf("playing %v sounded %+v", span, piece)
		}
	}

	for _, soloed := range []int{agent, caller} {
		for _, piece := range call.trace(t, d.card.record(func() { d.press("o", "p") }, silentFor(2.5))) {
			if piece.channel != soloed {
				t.Errorf("with channel %d soloed, %+v sounded", soloed, piece)
			}
		}
	}

	d.press("m")
	d.run("xdotool", "type", "Cut off 1 2 3")
	d.press("Return", "2")
	eventually(t, "the verdict", func() bool { return d.findings("id:" + id)[0].Verdict != "" })
	d.quit()
	d.launch()
	d.find("verdict:plausible", id)
	if stored := d.findings("id:" + id)[0]; stored.Verdict != review.Plausible || stored.Note != "Cut off 1 2 3" {
		t.Errorf("the finding is %q, with the note %q", stored.Verdict, stored.Note)
	}
}

func TestScrubbingAroundAHandoff(t *testing.T) {
	const id, context, step = "demo-failed-transfer", 10, 0.05
	d, call := demoDesktop(t), demoRecording(t, id)
	d.awaitCall(id) // It is the worst of the demo calls.

	heard := call.trace(t, d.card.record(func() { d.press("h") }, func(sound []float32) bool { return len(sound) > 3*rate }))
	if start := demoCall(t, id).Handoffs[0].At.Seconds() - context; heard[0].at < start-1 || heard[0].at > start+1.5 {
		t.Errorf("the loop should start near %.1f s, and its first speech is from %.1f s", start, heard[0].at)
	}
	d.card.record(func() { d.press("space") }, silentFor(0.5))

	// A round of the findings leaves the playhead at a known place: the false claim, at which the call opened.
	findings := d.findings("id:" + id)
	claim := slices.IndexFunc(findings, func(f review.Finding) bool { return f.Check == "handoff-false-claim" })
	for range findings {
		d.press("n")
	}
	const steps = 14
	inStep := 0
	for n := 1; n <= steps; n++ {
		sound := d.card.record(func() { d.press("shift+Right") }, silentFor(0.15))
		const fade, length = rate / 100, rate / 20
		found, same := call.locate(sound[fade : fade+length])
		if want := findings[claim].Start.Seconds() + step*float64(n) + 0.01; same && math.Abs(found.at-want) < 0.03 {
			inStep++
		}
	}
	if inStep < steps/2 {
		t.Errorf("only %d of %d steps sounded the moment that they went to", inStep, steps)
	}
}

func TestTheExportViewPlaysTheRedactedAudio(t *testing.T) {
	const id = "demo-card-payment"
	d, call := demoDesktop(t), demoRecording(t, id)
	words := demoCall(t, id).Turns[1].Words // My name is Jordan Sample, and I'd like to pay my bill.
	name := review.Span{Start: words[3].Start.Seconds(), End: words[4].End.Seconds()}
	d.find("id:"+id, id)
	d.press("ctrl+e")

	heard := call.trace(t, d.card.record(func() { d.press("space") }, func(sound []float32) bool { return len(sound) > 12*rate }))
	if !slices.ContainsFunc(heard, func(piece source) bool { return piece.channel == caller && piece.at > name.End }) {
		t.Errorf("the caller's words after their name were not heard: %+v", heard)
	}
	if at := slices.IndexFunc(heard, func(piece source) bool { return name.Contains(piece.at) }); at >= 0 {
		t.Errorf("the name at %v sounded: %+v", name, heard[at])
	}
}

func TestFiveFindingsAreClearedByKeyboard(t *testing.T) {
	d := demoDesktop(t)
	verdicts := func() map[review.Verdict]int {
		counts := map[review.Verdict]int{}
		for _, finding := range d.findings() {
			if finding.Verdict != "" {
				counts[finding.Verdict]++
			}
		}
		return counts
	}
	// No pause between the keys: each must wait for its own finding, in whichever call that is.
	d.press("1", "2", "3", "1", "1")
	want := map[review.Verdict]int{review.Confirmed: 3, review.Plausible: 1, review.Refuted: 1}
	eventually(t, "five verdicts", func() bool { return maps.Equal(verdicts(), want) })
	d.press("ctrl+z")
	want[review.Confirmed]--
	eventually(t, "the last verdict to be undone", func() bool { return maps.Equal(verdicts(), want) })
}

// BenchmarkWindowReady times the start of the app until the first call is open, on the library that
// FOURTRACK_BENCH_LIBRARY names.
func BenchmarkWindowReady(b *testing.B) {
	library := os.Getenv("FOURTRACK_BENCH_LIBRARY")
	if library == "" {
		b.Skip("set FOURTRACK_BENCH_LIBRARY to a library made by cmd/libgen")
	}
	d, peak := newDesktop(b), 0
	for b.Loop() {
		d.launch("--library", library)
		b.StopTimer()
		d.press("j", "j")
		d.findings("--library", library, "--limit", "1")
		status, err := os.ReadFile("/proc/" + strconv.Itoa(d.app.Process.Pid) + "/status")
		must(b, err)
		_, rest, _ := strings.Cut(string(status), "VmHWM:")
		kilobytes, err := strconv.Atoi(strings.Fields(rest)[0])
		must(b, err)
		peak = max(peak, kilobytes)
		d.quit()
		b.StartTimer()
	}
	b.ReportMetric(float64(peak)/1000, "peak-MB")
}
