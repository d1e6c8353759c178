// Package transport plays the open call, and is the bar under the timeline that controls it.
package transport

import (
	"errors"
	"slices"
	"sync/atomic"
	"time"

	"fyne.io/fyne/v2"

	"fourtrack/audio/player"
	"fourtrack/review"
	"fourtrack/ui/internal/sheet"
	"fourtrack/ui/internal/shown"
	"fourtrack/ui/internal/timeline"
)

// Actions is what the transport tells its owner.
type Actions struct {
	// Moved reports the playhead. jumped is set unless it merely ran on.
	Moved func(at float64, jumped bool)
	// MixChanged reports each lane's mute and solo.
	MixChanged    func([]timeline.Mix)
	ToggleLoop    func()
	ShowAlignment func()
}

// Transport is the player and its bar.
type Transport struct {
	*sheet.Sheet

	actions  Actions
	dispatch func(func())
	player   *player.Player

	call     *shown.Call
	mix      []timeline.Mix
	position float64
	speed    int // An index of speeds.
	loop     review.Span
	skipping bool
	// queued are the spans to play once the current one ends.
	queued  []review.Span
	problem string
	// stopTicking is set while the playhead is being followed.
	stopTicking func()
}

var speeds = [...]float64{0.5, 0.75, 1, 1.25, 1.5, 2, 2.5, 3}

// New returns a transport with nothing to play. dispatch runs a function on the UI thread.
func New(actions Actions, dispatch func(func())) *Transport {
	t := &Transport{actions: actions, dispatch: dispatch, player: player.New(), speed: slices.Index(speeds[:], 1)}
	t.Sheet = sheet.New(fyne.NewSize(320, Height), t.paint)
	return t
}

// SetCall stops and loads a call. The position, loop and mix stay when it is the same call, checked again.
func (t *Transport) SetCall(call *shown.Call) {
	same := call != nil && t.call != nil && call.Key() == t.call.Key() && len(call.Lanes) == len(t.call.Lanes)
	t.Pause()
	if t.call, t.problem = call, ""; call == nil {
		t.player.Close()
		return
	}
	if !same {
		t.position, t.loop, t.mix = 0, review.Span{}, make([]timeline.Mix, len(call.Lanes))
	}
	// A little to each side keeps two voices apart, and leaves both audible in one earphone.
	pans := map[review.Role]float64{review.RoleCaller: -0.4, review.RoleAgent: 0.4}
	var tracks []player.Track
	for _, lane := range call.Lanes {
		for _, part := range lane.Parts {
			tracks = append(tracks, player.Track{Path: part.Path, Channel: part.Channel, Start: part.Span.Start, Pan: pans[lane.Role]})
		}
	}
	t.report(t.player.Load(tracks, call.Extent.End))
	t.player.SetLoop(t.loop)
	t.applySkips()
	t.applyMix()
	t.Seek(t.position)
}

// Playhead returns the time that the playhead stands at.
func (t *Transport) Playhead() float64 { return t.position }

// Playing reports whether the playhead is running.
func (t *Transport) Playing() bool { return t.stopTicking != nil }

// Seek moves the playhead. Leaving a loop ends it.
func (t *Transport) Seek(at float64) { t.move(at, t.player.Seek) }

// Scrub moves the playhead and sounds a moment there.
func (t *Transport) Scrub(at float64) { t.move(at, t.player.Scrub) }

func (t *Transport) move(at float64, seek func(float64)) {
	if t.call == nil {
		return
	}
	t.position, t.queued = max(t.call.Extent.Start, min(at, t.call.Extent.End)), nil
	if t.Looping() && !t.loop.Contains(t.position) {
		t.SetLoop(review.Span{})
	}
	seek(t.position)
	t.actions.Moved(t.position, true)
	t.Redraw()
}

// Toggle plays or pauses.
func (t *Transport) Toggle() {
	if t.Playing() {
		t.Pause()
	} else {
		t.Play()
	}
}

// Play runs on from the playhead.
func (t *Transport) Play() {
	t.queued = nil
	t.start(t.player.Play)
}

// PlaySpans plays each span once, in turn.
func (t *Transport) PlaySpans(spans ...review.Span) {
	span := review.Span{Start: max(0, spans[0].Start), End: min(t.call.Extent.End, spans[0].End)}
	t.Seek(span.Start)
	t.queued = spans[1:]
	t.start(func() error { return t.player.PlaySpan(span) })
}

func (t *Transport) start(play func() error) {
	if t.call == nil || !t.call.HasSound() {
		return
	}
	if t.report(play()); t.player.Playing() && !t.Playing() {
		t.follow()
	}
	t.Redraw()
}

// Pause stops where the sound is.
func (t *Transport) Pause() {
	t.queued = nil
	t.player.Pause()
	t.tick()
}

// follow moves the playhead until the sound stops. At most one move waits for the UI thread, however busy that is.
func (t *Transport) follow() {
	const frame = time.Second / 30
	stop := make(chan struct{})
	t.stopTicking = func() { close(stop) }
	go func() {
		ticker := time.NewTicker(frame)
		defer ticker.Stop()
		var waiting atomic.Bool
		for {
			select {
			case <-stop:
				return
			case <-ticker.C:
				if waiting.CompareAndSwap(false, true) {
					t.dispatch(func() {
						waiting.Store(false)
						t.tick()
					})
				}
			}
		}
	}()
}

func (t *Transport) tick() {
	if !t.Playing() {
		return
	}
	playing := t.player.Playing()
	t.position = t.player.Position()
	t.actions.Moved(t.position, false)
	t.report(t.player.Err())
	if !playing {
		t.stopTicking()
		if t.stopTicking = nil; len(t.queued) > 0 {
			t.PlaySpans(t.queued...)
		}
	}
	t.Redraw()
}

func (t *Transport) report(err error) {
	switch {
	case errors.Is(err, player.ErrNoDevice):
		t.problem = "No sound device. Everything else works."
	case err != nil:
		t.problem = err.Error()
	}
}

// Looping reports whether a span is being repeated.
func (t *Transport) Looping() bool { return t.loop.Length() > 0 }

// SetLoop repeats a span, or with an empty one stops doing so.
func (t *Transport) SetLoop(span review.Span) {
	t.loop = span
	t.player.SetLoop(span)
	if t.Looping() && !span.Contains(t.position) {
		t.Seek(span.Start)
	}
	t.Redraw()
}

// ChangeSpeed goes some steps faster, or with a negative number slower.
func (t *Transport) ChangeSpeed(steps int) {
	t.speed = max(0, min(len(speeds)-1, t.speed+steps))
	t.player.SetSpeed(speeds[t.speed])
	t.Redraw()
}

// ToggleSkip turns the skipping of silence on or off.
func (t *Transport) ToggleSkip() {
	t.skipping = !t.skipping
	t.applySkips()
	t.Redraw()
}

func (t *Transport) applySkips() {
	var skips []review.Span
	if t.skipping && t.call != nil {
		skips = t.call.Silences()
	}
	t.player.SetSkips(skips)
}

// SetSilenced plays these spans as silence, as an export would hold them.
func (t *Transport) SetSilenced(spans []review.Span) { t.player.SetSilenced(spans) }

// ToggleMute mutes a lane, or lets it sound again.
func (t *Transport) ToggleMute(lane int) {
	t.mix[lane].Muted = !t.mix[lane].Muted
	t.applyMix()
}

// ToggleSolo lets only this lane sound, with any others that are soloed.
func (t *Transport) ToggleSolo(lane int) {
	t.mix[lane].Solo = !t.mix[lane].Solo
	t.applyMix()
}

// CycleSolo solos the next lane that has sound, and after the last one none.
func (t *Transport) CycleSolo() {
	next := slices.IndexFunc(t.mix, func(mix timeline.Mix) bool { return mix.Solo }) + 1
	for next < len(t.mix) && len(t.call.Lanes[next].Parts) == 0 {
		next++
	}
	for lane := range t.mix {
		t.mix[lane].Solo = lane == next
	}
	t.applyMix()
}

func (t *Transport) applyMix() {
	anySolo, track := slices.ContainsFunc(t.mix, func(mix timeline.Mix) bool { return mix.Solo }), 0
	for i, lane := range t.call.Lanes {
		mix := &t.mix[i]
		mix.Audible = mix.Solo || !anySolo && !mix.Muted
		for range lane.Parts {
			t.player.SetMuted(track, !mix.Audible)
			track++
		}
	}
	t.actions.MixChanged(t.mix)
}
