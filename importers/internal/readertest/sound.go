package readertest

import (
	"errors"
	"io"
	"math"
	"os"
	"path/filepath"
	"testing"

	"fourtrack/audio"
)

// Tone returns a WAV file of a steady tone.
func Tone(t testing.TB, seconds float64, channels int) string {
	t.Helper()
	const rate = 8000
	file, err := os.Create(filepath.Join(t.TempDir(), "tone.wav"))
	if err != nil {
		t.Fatal(err)
	}
	samples := make([]float32, int(seconds*rate)*channels)
	for i := range samples {
		samples[i] = float32(0.5 * math.Sin(float64(i/channels)/3))
	}
	out := audio.NewWAVWriter(file, rate, channels)
	failure := errors.Join(out.Write(samples), out.Close(), file.Close())
	data, err := os.ReadFile(file.Name())
	if err = errors.Join(failure, err); err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// Sounding draws each channel of a recording, with # for a step of so many seconds that has sound in its middle.
func Sounding(t testing.TB, path string, step float64) []string {
	t.Helper()
	stream, err := audio.Open(path)
	if err != nil {
		t.Fatal(err)
	}
	defer stream.Close()
	channels := stream.Info().Channels
	drawn, block := make([]string, channels), make([]float32, int(step*float64(stream.Info().Rate))*channels)
	for {
		frames, err := stream.Read(block)
		if errors.Is(err, io.EOF) {
			return drawn
		} else if err != nil {
			t.Fatal(err)
		}
		for channel := range drawn {
			mark := "."
			for frame := frames / 4; frame < frames*3/4; frame++ {
				if block[frame*channels+channel] > 0.1 {
					mark = "#"
				}
			}
			drawn[channel] += mark
		}
	}
}
