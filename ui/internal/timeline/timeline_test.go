package timeline

import (
	"fmt"
	"image"
	"math"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"fourtrack/review"
	"fourtrack/ui/internal/shown"
	"fourtrack/ui/internal/uitest"
)

func show(tb testing.TB, source shown.Source, actions Actions) (*Timeline, *uitest.Thread) {
	thread, window := &uitest.Thread{}, uitest.Window(tb)
	timeline := New(actions, thread.Dispatch)
	window.SetContent(timeline)
	window.Resize(fyne.NewSize(1400, 400))
	timeline.SetCall(shown.New(source))
	return timeline, thread
}

func near(t *testing.T, what string, got, want float64) {
	t.Helper()
	if math.Abs(got-want) > 0.05 {
		t.Errorf("%s is %.3f, want %.3f", what, got, want)
	}
}

func TestAClickSeeksAndADragSelects(t *testing.T) {
	var sought float64
	var selected review.Span
	timeline, _ := show(t, uitest.Conversation(t, 4), Actions{
		Seek: func(at float64) { sought = at }, Selected: func(span review.Span) { selected = span },
	})
	at := func(seconds float64) fyne.Position { return fyne.NewPos(timeline.plot.x(seconds), 120) }

	timeline.Tapped(&fyne.PointEvent{Position: at(7)})
	near(t, "the seek", sought, 7)
	uitest.Drag(timeline, at(12), at(3))
	near(t, "the selection's start", selected.Start, 3)
	near(t, "the selection's end", selected.End, 12)

	uitest.Drag(timeline, at(15), at(15).AddXY(3, 0))
	if near(t, "the seek of an unsteady click", sought, 15); selected.Length() != 0 {
		t.Errorf("an unsteady click left %v selected", selected)
	}
}

func TestTheWaveformIsDrawnWhereTheSoundIs(t *testing.T) {
	timeline, _ := show(t, uitest.Conversation(t, 4), Actions{})
	const width, height = 1000, 200
	picture := timeline.waves.draw(width, height).(*image.RGBA)
	inked := func(seconds float64, top int) (rows int) {
		x := int((seconds - timeline.view.Start) / timeline.view.Length() * width)
		for y := top; y < top+height/2; y++ {
			if picture.RGBAAt(x, y).A > 0 {
				rows++
			}
		}
		return rows
	}
	agentSpeaks, callerSpeaks := 0.13, uitest.TurnPeriod+0.13
	if inked(agentSpeaks, 0) < 40 || inked(callerSpeaks, height/2) < 40 {
		t.Error("a speaker's own lane is flat while they speak")
	}
	if inked(agentSpeaks, height/2) > 2 || inked(callerSpeaks, 0) > 2 {
		t.Error("a lane shows sound while its speaker is silent")
	}
}

func TestAMovingPlayheadPaintsNothing(t *testing.T) {
	timeline, _ := show(t, uitest.Conversation(t, 4), Actions{})
	changes := timeline.waves.changes + timeline.summary.changes
	for at := 0.0; at < 15; at += 0.03 {
		timeline.SetPosition(at, false)
	}
	line := timeline.playhead.line
	near(t, "the playhead", timeline.plot.time(line.Position().X+line.Size().Width/2), 14.97)
	timeline.Redraw() // As a hover or a selection would.
	if now := timeline.waves.changes + timeline.summary.changes; now != changes {
		t.Errorf("the waveforms were drawn %d more times", now-changes)
	}
	if timeline.Zoom(0.5); timeline.waves.changes+timeline.summary.changes == changes {
		t.Error("a zoom did not draw the waveform again")
	}
}

func TestTheClosestZoomShowsTheSamples(t *testing.T) {
	timeline, thread := show(t, uitest.Conversation(t, 2), Actions{})
	timeline.SetPosition(0.13, true)
	for range 30 {
		timeline.Zoom(0.5)
	}
	if length := timeline.View().Length(); math.Abs(length-0.01) > 1e-9 {
		t.Fatalf("the closest view is %v s long", length)
	}
	timeline.waves.draw(800, 200)
	thread.Until(t, "the samples", func() bool { return !timeline.waves.details.reading })
	picture := timeline.waves.draw(800, 200).(*image.RGBA)
	tops := map[int]bool{}
	for x := range 800 {
		for y := range 100 {
			if picture.RGBAAt(x, y).A > 0 {
				tops[y] = true
				break
			}
		}
	}
	if len(tops) < 15 {
		t.Errorf("two cycles of a tone were drawn at only %d heights", len(tops))
	}
}

func TestTheRulerShowsTheTimeOfDay(t *testing.T) {
	source := uitest.Conversation(t, 4)
	source.Call.StartedAt = time.Date(2026, 4, 12, 13, 59, 55, 0, time.UTC)
	timeline, _ := show(t, source, Actions{})
	uitest.Shows(t, timeline, "0:10")
	timeline.Clock = UTCTime
	timeline.Redraw()
	uitest.Shows(t, timeline, "UTC", "14:00:00")
}

func TestARecordThatIsMissingIsSaidToBe(t *testing.T) {
	source := uitest.Conversation(t, 2)
	source.Call.Tools = nil
	timeline, _ := show(t, source, Actions{})
	uitest.Shows(t, timeline, "does not record tool calls")

	timeline.SetCall(shown.New(shown.Source{Call: &review.Call{ID: "bare"}, Analysis: &review.Analysis{}}))
	uitest.Shows(t, timeline, "no times and no recording")
}

// BenchmarkFrame pans through a one-hour call: each frame lays out every lane and fills the waveform's pixels.
func BenchmarkFrame(b *testing.B) {
	timeline, thread := show(b, uitest.Conversation(b, 750), Actions{})
	for _, length := range []float64{3600, 600, 60, 6, 0.5, 0.01} {
		b.Run(fmt.Sprintf("%gs", length), func(b *testing.B) {
			start := 1800 - length/2
			for frame := 0; b.Loop(); frame++ {
				timeline.setView(movedTo(review.Span{End: length}, start+length*0.02*float64(frame%50)))
				size := timeline.waves.raster.Size()
				timeline.waves.draw(int(size.Width), int(size.Height))
				thread.Drain()
			}
			thread.Until(b, "the samples", func() bool { return !timeline.waves.details.reading })
		})
	}
}
