//go:build cgo && linux

package player

import (
	"fmt"
	"io"
	"math"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"golang.org/x/sys/unix"
)

// card stands in for a sound card: ALSA writes to a small pipe, and time passes as the test reads it.
type card struct {
	t    *testing.T
	pipe *os.File
}

// theCard outlives a test, as oto's one context does.
var theCard *os.File

func plugInCard(t *testing.T) card {
	if theCard != nil {
		return card{t, theCard}
	}
	fifo, config := filepath.Join(t.TempDir(), "sound"), filepath.Join(t.TempDir(), "alsa.conf")
	must(t, unix.Mkfifo(fifo, 0o600))
	must(t, os.WriteFile(config, fmt.Appendf(nil, `pcm.!default { type file; slave.pcm { type null }; file %q; format "raw" }`, fifo), 0o600))
	t.Setenv("ALSA_CONFIG_PATH", config)
	pipe, err := os.OpenFile(fifo, os.O_RDWR, 0)
	must(t, err)
	_, err = unix.FcntlInt(pipe.Fd(), unix.F_SETPIPE_SZ, 4096)
	must(t, err)
	theCard = pipe
	return card{t, pipe}
}

// block returns the next 10 ms, taking at least that long so that oto's goroutines keep up on a busy machine.
func (c card) block() []float32 {
	time.Sleep(10 * time.Millisecond)
	data := make([]byte, blockFrames*frameBytes)
	_, err := io.ReadFull(c.pipe, data)
	must(c.t, err)
	return floats(data)
}

// All times here are counted in samples that the card took, so a slow machine does not change them.
func TestOtoSoundsASeekAtOnceAndInStepWithThePosition(t *testing.T) {
	card := plugInCard(t)
	p := New()
	defer p.Close()
	path := recording(t, 10, clock, steady(0.5))
	must(t, p.Load([]Track{{Path: path, Pan: -1}, {Path: path, Channel: 1, Pan: 1}}, 10))
	p.SetMuted(1, true)
	must(t, p.Play())

	var waits, gaps []float64
	for _, target := range []float64{7, 2, 5, 1, 8} {
		p.Seek(target)
		wait := 0.0
		for ; math.Abs(timeOf(card.block()[blockFrames])-target) > 0.05; wait += 0.01 {
			if wait > 2 {
				t.Fatalf("%v s was never heard", target)
			}
		}
		waits = append(waits, wait)
		for range 20 {
			position, block := p.Position(), card.block()
			gaps = append(gaps, math.Abs(position-timeOf(block[0])))
			near(t, "the muted side", float64(block[1]), 0, 0)
		}
	}
	slices.Sort(waits)
	slices.Sort(gaps)
	t.Logf("seeks were heard after %.2f s; the position was out by %.3f s at the median and %.3f s at most",
		waits, gaps[len(gaps)/2], gaps[len(gaps)-1])
	near(t, "the usual wait for a seek", waits[len(waits)/2], 0, 0.1)
	near(t, "the usual error of the position", gaps[len(gaps)/2], 0, 0.03)
}

func TestOtoAgreesWithPlayheadAndWaveformDeepInAVariableRateMP3(t *testing.T) {
	card := plugInCard(t)
	p := New()
	defer p.Close()
	agreeAtMinute50(t, p, func() (left []float32) {
		for frame := range slices.Chunk(card.block(), channels) {
			left = append(left, frame[0])
		}
		return left
	})
}
