// Package player plays the tracks of a call on one clock. It is the only package that touches the sound device.
//
// Sound flows through four stages, each pulling from the one before: the mixer gives the call at any moment, a course
// runs through it over skips and loops, the stretcher changes its speed, and a playback hands it to the device while
// remembering which moment each block came from.
package player

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"sync"
	"sync/atomic"

	"fourtrack/review"
)

// The speeds that SetSpeed allows.
const (
	MinSpeed = 0.5
	MaxSpeed = 3.0
)

// scrubSeconds is about one speech sound: enough to tell a word's start from silence.
const scrubSeconds = 0.08

// ErrNoDevice is in the error of Play and PlaySpan when there is nothing to play through.
var ErrNoDevice = errors.New("no sound device is available")

// Track is one channel of a recording.
type Track struct {
	Path    string
	Channel int
	// Start is the call time of the file's first sample.
	Start float64
	// Pan runs from -1, left only, to 1, right only.
	Pan float64
}

// settings are what may change while sound is playing. A value is never altered once it has been shared.
type settings struct {
	speed           float64
	muted           []bool
	skips, silenced []span
}

// Player plays one call at a time. All its times are call time. It is safe for concurrent use.
type Player struct {
	openDevice func() (device, error)
	settings   atomic.Pointer[settings]

	mu       sync.Mutex
	mixer    *mixer
	length   int64
	loop     span
	position int64     // Holds unless playing is set.
	current  *playback // What is sounding, if anything.
	playing  bool      // False while current is only a scrub.
}

// New returns a Player with nothing loaded. The sound device is not opened until there is something to hear.
func New() *Player { return newPlayer(openDevice) }

func newPlayer(open func() (device, error)) *Player {
	p := &Player{openDevice: open, mixer: &mixer{}}
	p.settings.Store(&settings{speed: 1})
	return p
}

// Load stops, and makes tracks the call, at its start. It keeps the speed and clears every other setting. A track that
// cannot be opened is named in the error and stays silent; the others still play.
func (p *Player) Load(tracks []Track, duration float64) error {
	mixer, err := openMixer(tracks)
	p.mu.Lock()
	defer p.mu.Unlock()
	p.stop()
	p.mixer.close()
	p.mixer, p.length, p.loop, p.position = mixer, max(0, frameAt(duration)), span{}, 0
	p.settings.Store(&settings{speed: p.settings.Load().speed, muted: make([]bool, len(tracks))})
	return err
}

// Close stops and releases the recordings. The Player may be loaded again.
func (p *Player) Close() { _ = p.Load(nil, 0) } // With no tracks, nothing can fail.

// Play plays from the position, or from the start if the call has played out.
func (p *Player) Play() error {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.follow(); p.playing {
		return nil
	}
	if p.position >= p.length {
		p.position = p.loop.start
	}
	return p.playOn()
}

// PlaySpan plays all of a span once, whatever the loop and the skips, and stops at its end.
func (p *Player) PlaySpan(s review.Span) error {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.stop()
	p.position = p.within(s.Start)
	err := p.sound(route{span: span{p.position, p.within(s.End)}})
	p.playing = err == nil
	return err
}

// Pause stops at the moment that is being heard.
func (p *Player) Pause() {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.stop()
}

// Playing reports whether the position is moving.
func (p *Player) Playing() bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.follow()
	return p.playing
}

// Position returns the moment that is being heard. It cannot see a delay beyond the system's own, such as Bluetooth's.
func (p *Player) Position() float64 {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.follow()
	return float64(p.position) / rate
}

// Seek moves the position, and plays on from there if it was playing.
func (p *Player) Seek(at float64) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.moveTo(p.within(at))
}

// Scrub is Seek, but when paused it also sounds the 80 ms that follow and leaves the position at their start.
func (p *Player) Scrub(at float64) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.moveTo(p.within(at)); !p.playing {
		// With no device a scrub is just a seek, and Play is the one to say why.
		_ = p.sound(route{span: span{p.position, p.within(at + scrubSeconds)}, natural: true})
	}
}

// SetLoop repeats a span, and moves to its start if the position is outside it. An empty span ends the loop.
func (p *Player) SetLoop(s review.Span) {
	p.mu.Lock()
	defer p.mu.Unlock()
	loop := span{p.within(s.Start), p.within(s.End)}
	if loop.empty() {
		loop = span{}
	}
	if loop == p.loop {
		return
	}
	p.loop = loop
	if p.follow(); loop.empty() || loop.contains(p.position) {
		p.moveTo(p.position)
	} else {
		p.moveTo(loop.start)
	}
}

// SetSpeed sets the speed, between MinSpeed and MaxSpeed. Voices keep their pitch.
func (p *Player) SetSpeed(x float64) {
	if !math.IsNaN(x) {
		p.change(func(s *settings) { s.speed = max(MinSpeed, min(MaxSpeed, x)) })
	}
}

// SetMuted mutes a track, by its index in Load.
func (p *Player) SetMuted(track int, muted bool) {
	p.change(func(s *settings) {
		if track >= 0 && track < len(s.muted) {
			s.muted = slices.Clone(s.muted)
			s.muted[track] = muted
		}
	})
}

// SetSkips sets the spans that Play jumps over.
func (p *Player) SetSkips(spans []review.Span) {
	p.change(func(s *settings) { s.skips = merged(spans) })
}

// SetSilenced sets the spans that play as silence on every track, to preview a redaction.
func (p *Player) SetSilenced(spans []review.Span) {
	p.change(func(s *settings) { s.silenced = merged(spans) })
}

// Err returns why a recording fell silent while it was playing, or why the device stopped. Load clears the former.
func (p *Player) Err() error {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.current != nil {
		return errors.Join(p.mixer.failure(), p.current.device.err())
	}
	return p.mixer.failure()
}

func (p *Player) change(edit func(*settings)) {
	p.mu.Lock()
	defer p.mu.Unlock()
	changed := *p.settings.Load()
	edit(&changed)
	p.settings.Store(&changed)
}

// The methods below need p.mu.

func (p *Player) within(at float64) int64 { return max(0, min(p.length, frameAt(at))) }

// follow brings the position up to what is being heard, and notices the end.
func (p *Player) follow() {
	if p.playing {
		var ended bool
		p.position, ended = p.current.heard()
		p.playing = !ended && p.current.device.err() == nil
	}
}

func (p *Player) stop() {
	p.follow()
	if p.current != nil {
		p.current.stop()
	}
	p.current, p.playing = nil, false
}

func (p *Player) moveTo(frame int64) {
	p.follow()
	resume := p.playing
	p.stop()
	p.position = frame
	if resume {
		_ = p.playOn() // The device worked a moment ago. If it has failed since, the next Play says so.
	}
}

func (p *Player) playOn() error {
	p.stop()
	err := p.sound(route{span: span{p.position, p.length}, loop: p.loop, skipping: true})
	p.playing = err == nil
	return err
}

func (p *Player) sound(r route) error {
	device, err := p.openDevice()
	if err == nil {
		err = device.err()
	}
	if err != nil {
		return fmt.Errorf("%w: %w", ErrNoDevice, err)
	}
	p.current = startPlayback(device, p.mixer, r, &p.settings)
	return nil
}
