//go:build cgo && linux

package ui_test

import (
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"math"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"testing"
	"time"

	"golang.org/x/sys/unix"

	"fourtrack/audio"
)

const (
	cardRate = 48000
	// Sound is compared at a lower rate, which is plenty for speech and makes a search quick.
	thinning = 8
	rate     = cardRate / thinning
)

// card stands in for a sound card: ALSA writes to a small pipe, which is read no faster than it would play.
type card struct {
	tb     testing.TB
	config string

	mutex sync.Mutex
	heard []float32
}

func plugInCard(tb testing.TB, folder string) *card {
	c, fifo := &card{tb: tb, config: filepath.Join(folder, "alsa.conf")}, filepath.Join(folder, "sound")
	must(tb, unix.Mkfifo(fifo, 0o600))
	must(tb, os.WriteFile(c.config, fmt.Appendf(nil, `pcm.!default { type file; slave.pcm { type null }; file %q; format "raw" }`, fifo), 0o600))
	descriptor, err := unix.Open(fifo, unix.O_RDWR|unix.O_NONBLOCK|unix.O_CLOEXEC, 0)
	must(tb, err)
	_, err = unix.FcntlInt(uintptr(descriptor), unix.F_SETPIPE_SZ, 4096)
	must(tb, err)
	pipe := os.NewFile(uintptr(descriptor), fifo)
	tb.Cleanup(func() { pipe.Close() })
	go c.listen(pipe)
	return c
}

func (c *card) listen(pipe io.Reader) {
	for block := make([]float32, 2*cardRate/100); binary.Read(pipe, binary.LittleEndian, block) == nil; time.Sleep(10 * time.Millisecond) {
		c.mutex.Lock()
		c.heard = append(c.heard, thin(block, 2*thinning)...)
		c.mutex.Unlock()
	}
}

// thin averages every so many samples into one.
func thin(samples []float32, by int) (thinned []float32) {
	for group := range slices.Chunk(samples, by) {
		var sum float32
		for _, sample := range group {
			sum += sample
		}
		thinned = append(thinned, sum/float32(by))
	}
	return thinned
}

// record does something, and returns the sound from its first sample until enough says to stop.
func (c *card) record(do func(), enough func(sound []float32) bool) (sound []float32) {
	c.tb.Helper()
	c.mutex.Lock()
	c.heard = nil
	c.mutex.Unlock()
	do()
	eventually(c.tb, "sound", func() bool {
		c.mutex.Lock()
		defer c.mutex.Unlock()
		first := slices.IndexFunc(c.heard, sounds)
		sound = slices.Clone(c.heard[max(0, first):])
		return first >= 0 && enough(sound)
	})
	return sound
}

func sounds(sample float32) bool { return sample != 0 }

// silentFor stops a recording once it ends in so many seconds of digital silence.
func silentFor(seconds float64) func([]float32) bool {
	return func(sound []float32) bool {
		tail := int(seconds * rate)
		return len(sound) > tail && !slices.ContainsFunc(sound[len(sound)-tail:], sounds)
	}
}

// The channels of the demo recordings.
const (
	caller = iota
	agent
)

// recording is a demo call's two channels.
type recording [2][]float32

func demoRecording(tb testing.TB, id string) (channels recording) {
	stream, err := audio.Open("../assets/demo/" + id + ".mp3")
	must(tb, err)
	stream = audio.Resample(stream, cardRate)
	defer stream.Close()
	for block := make([]float32, 2*cardRate); ; {
		frames, err := stream.Read(block)
		if errors.Is(err, io.EOF) {
			return recording{thin(channels[caller], thinning), thin(channels[agent], thinning)}
		}
		must(tb, err)
		for i, sample := range block[:2*frames] {
			channels[i%2] = append(channels[i%2], sample)
		}
	}
}

// source is where in a recording a piece of captured sound comes from.
type source struct {
	channel int
	at      float64
}

// dot is left out of the race detector, which would make a search take minutes.
//
//go:norace
func dot(a, b []float32) (sum float64) {
	for i, sample := range a {
		sum += float64(sample * b[i])
	}
	return sum
}

// locate finds the place whose waveform is most like a piece's, and reports whether it is as good as the same.
func (r recording) locate(piece []float32) (best source, same bool) {
	closest, energy := 0.0, dot(piece, piece)
	for channel, samples := range r {
		window := dot(samples[:len(piece)], samples)
		for at := 0; at+len(piece) < len(samples); at++ {
			if window > energy/100 {
				if likeness := dot(piece, samples[at:]) / math.Sqrt(energy*window); likeness > closest {
					closest, best = likeness, source{channel, float64(at) / rate}
				}
			}
			entering, leaving := samples[at+len(piece)], samples[at]
			window += float64(entering*entering) - float64(leaving*leaving)
		}
	}
	return best, closest > 0.85
}

// trace locates each loud fifth of a second of a sound. A busy machine leaves gaps, which spoil a piece or two.
func (r recording) trace(tb testing.TB, sound []float32) (sources []source) {
	tb.Helper()
	loud := 0
	for piece := range slices.Chunk(sound, rate/5) {
		if math.Sqrt(dot(piece, piece)/float64(len(piece))) < 0.008 || len(piece) < rate/5 {
			continue
		}
		loud++
		if found, same := r.locate(piece); same {
			sources = append(sources, found)
		}
	}
	if len(sources) == 0 || len(sources) < loud/2 {
		tb.Fatalf("only %d of %d loud pieces of the sound come from the recording", len(sources), loud)
	}
	return sources
}
