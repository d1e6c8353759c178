package player

import (
	"encoding/binary"
	"errors"
	"io"
	"math"
	"os"
	"path/filepath"
	"testing"

	"fourtrack/audio"
)

// fakeLatency is a usual device's, so that tests see the position allow for it.
const fakeLatency = rate / 20

// fakeDevice buffers and lags as a real one does, but time passes only when a test listens.
type fakeDevice struct {
	voice   *fakeVoice
	inCard  []float32
	failure error
}

type fakeVoice struct {
	src    io.Reader
	buffer []byte
	paused bool
}

func (d *fakeDevice) play(src io.Reader) voice {
	d.voice, d.inCard = &fakeVoice{src: src}, make([]float32, fakeLatency*channels)
	d.voice.refill()
	return d.voice
}

func (d *fakeDevice) latency() int64   { return fakeLatency }
func (d *fakeDevice) err() error       { return d.failure }
func (v *fakeVoice) BufferedSize() int { return len(v.buffer) }
func (v *fakeVoice) Pause()            { v.paused = true }

func (v *fakeVoice) refill() {
	chunk := make([]byte, 1000) // Less than a block, and not a divisor of one.
	for len(v.buffer) < aheadFrames*frameBytes {
		n, err := v.src.Read(chunk)
		if v.buffer = append(v.buffer, chunk[:n]...); err != nil {
			return
		}
	}
}

// listen lets whole blocks of time pass, and returns what each speaker gave.
func (d *fakeDevice) listen(seconds float64) (left, right []float32) {
	for range frameAt(seconds) / blockFrames {
		taken := make([]byte, blockFrames*frameBytes)
		if v := d.voice; !v.paused {
			v.buffer = v.buffer[copy(taken, v.buffer):]
			v.refill()
		}
		d.inCard = append(d.inCard, floats(taken)...)
		for i := range blockFrames {
			left, right = append(left, d.inCard[2*i]), append(right, d.inCard[2*i+1])
		}
		d.inCard = d.inCard[blockFrames*channels:]
	}
	return left, right
}

// hear is listen, for a sound that has just been started: it first waits out the device's lag.
func (d *fakeDevice) hear(seconds float64) (left, right []float32) {
	d.listen(float64(fakeLatency) / rate)
	return d.listen(seconds)
}

func floats(data []byte) []float32 {
	samples := make([]float32, len(data)/4)
	for i := range samples {
		samples[i] = math.Float32frombits(binary.LittleEndian.Uint32(data[4*i:]))
	}
	return samples
}

// signal gives a channel's sample at a time in its file.
type signal func(t float64) float64

// clock is a signal whose height tells the time: see timeOf.
func clock(t float64) float64 { return 0.1 + t/20 }

func timeOf(sample float32) float64 { return (float64(sample) - 0.1) * 20 }

func steady(height float64) signal { return func(float64) float64 { return height } }

func tone(hertz float64) signal {
	return func(t float64) float64 { return 0.5 * math.Sin(2*math.Pi*hertz*t) }
}

// recording writes an 8 kHz WAV file with a channel for each signal.
func recording(t testing.TB, seconds int, signals ...signal) string {
	t.Helper()
	const fileRate = 8000
	file, err := os.Create(filepath.Join(t.TempDir(), "call.wav"))
	if err != nil {
		t.Fatal(err)
	}
	var samples []float32
	for frame := range seconds * fileRate {
		for _, s := range signals {
			samples = append(samples, float32(s(float64(frame)/fileRate)))
		}
	}
	writer := audio.NewWAVWriter(file, fileRate, len(signals))
	if err := errors.Join(writer.Write(samples), writer.Close(), file.Close()); err != nil {
		t.Fatal(err)
	}
	return file.Name()
}

func loaded(t testing.TB, duration float64, tracks ...Track) (*Player, *fakeDevice) {
	t.Helper()
	d := &fakeDevice{}
	p := newPlayer(func() (device, error) { return d, nil })
	t.Cleanup(p.Close)
	must(t, p.Load(tracks, duration))
	return p, d
}

// loadedClock plays ten seconds of clock.
func loadedClock(t testing.TB) (*Player, *fakeDevice) {
	return loaded(t, 10, Track{Path: recording(t, 10, clock)})
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func near(t testing.TB, what string, got, want, within float64) {
	t.Helper()
	if math.Abs(got-want) > within {
		t.Errorf("%s is %.4f, want %.4f within %v", what, got, want, within)
	}
}

func at(samples []float32, seconds float64) float32 { return samples[frameAt(seconds)] }

// sounding returns the seconds that are not silent.
func sounding(samples []float32) float64 {
	count := 0
	for _, sample := range samples {
		if sample != 0 {
			count++
		}
	}
	return float64(count) / rate
}
