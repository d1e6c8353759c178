package player

import (
	"encoding/binary"
	"io"
	"math"
	"sync"
	"sync/atomic"
)

const (
	frameBytes = channels * 4
	// aheadFrames are rendered before the device needs them: enough to ride out a busy moment, and little enough that
	// a mute or a new speed is heard at once.
	aheadFrames = rate / 10
	// rememberedBlocks is a second, well over what is on its way to the ear at any time.
	rememberedBlocks = 100
)

// device is a sound output that takes little-endian float32 frames.
type device interface {
	// play starts reading src from another goroutine, aheadFrames before they are needed.
	play(src io.Reader) voice
	// latency is the frames between leaving a voice's buffer and being heard.
	latency() int64
	// err says why the device has stopped working.
	err() error
}

// voice is one source being played. *oto.Player is one.
type voice interface {
	BufferedSize() int
	Pause()
}

// playback is one run of sound, from a start or a seek to the next stop. Each has a voice of its own: nothing is
// flushed, so a read that is under way during a seek cannot leak into what follows.
type playback struct {
	device   device
	voice    voice
	settings *atomic.Pointer[settings]
	stopped  atomic.Bool
	end      int64

	// Only Read touches these.
	stretcher stretcher
	block     [blockFrames * channels]float32
	encoded   [blockFrames * frameBytes]byte
	unread    []byte
	tail      int64 // Frames of silence given since the end.

	mu      sync.Mutex
	given   int64 // Bytes.
	moments [rememberedBlocks]int64
	reached int64 // The last block heard.
}

func startPlayback(device device, mixer *mixer, r route, settings *atomic.Pointer[settings]) *playback {
	r.end = max(r.start, r.end)
	p := &playback{device: device, settings: settings, end: r.end}
	p.stretcher.course = course{mixer: mixer, route: r, at: r.start, landed: r.start}
	p.moments[0] = r.start
	p.voice = device.play(p)
	return p
}

// Read gives the device at most one block. After the end it gives silence for as long as the device lags, so that the
// position can follow the last sound all the way out.
func (p *playback) Read(dst []byte) (int, error) {
	if p.stopped.Load() {
		return 0, io.EOF
	}
	if len(p.unread) == 0 {
		if p.tail > p.device.latency() {
			return 0, io.EOF
		}
		p.renderBlock()
	}
	n := copy(dst, p.unread)
	p.unread = p.unread[n:]
	p.mu.Lock()
	defer p.mu.Unlock()
	p.given += int64(n)
	return n, nil
}

func (p *playback) renderBlock() {
	moment := p.stretcher.next(p.block[:], p.settings.Load())
	if moment == p.end {
		p.tail += blockFrames
	}
	for i, sample := range p.block {
		binary.LittleEndian.PutUint32(p.encoded[4*i:], math.Float32bits(sample))
	}
	p.unread = p.encoded[:]
	p.mu.Lock()
	defer p.mu.Unlock()
	p.moments[p.given/int64(len(p.encoded))%rememberedBlocks] = moment
}

// heard returns the call frame that is sounding now, and whether the route has played out.
func (p *playback) heard() (frame int64, ended bool) {
	// The voice is asked with no lock held, since it may be inside Read. Counting what was given first errs early.
	p.mu.Lock()
	given := p.given
	p.mu.Unlock()
	out := (given-int64(p.voice.BufferedSize()))/frameBytes - p.device.latency()

	p.mu.Lock()
	defer p.mu.Unlock()
	p.reached = max(p.reached, out/blockFrames)
	frame = p.moments[p.reached%rememberedBlocks]
	return frame, frame == p.end
}

func (p *playback) stop() {
	p.stopped.Store(true)
	p.voice.Pause()
}
