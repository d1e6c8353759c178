package audio

import (
	"encoding/binary"
	"errors"
	"io"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"testing"
)

// sweepSeconds is the length of every fixture.
const sweepSeconds = 2

// sweep is what the fixtures hold. Its pitch never repeats, so a decoder that is late or swaps channels cannot match it.
func sweep(channel int, t float64) float32 {
	if channel%2 == 0 {
		return float32(0.4 * math.Sin(2*math.Pi*(200*t+150*t*t)))
	}
	return float32(0.25 * math.Sin(2*math.Pi*(1100*t-100*t*t)))
}

func sampled(rate, channels int, seconds float64, signal func(channel int, t float64) float32) []float32 {
	samples := make([]float32, int(seconds*float64(rate))*channels)
	for i := range samples {
		samples[i] = signal(i%channels, float64(i/channels)/float64(rate))
	}
	return samples
}

// signalToNoise is the ratio in dB of want to its difference from got.
func signalToNoise(got, want []float32) float64 {
	var signal, noise float64
	for i := range want {
		signal += float64(want[i] * want[i])
		noise += math.Pow(float64(got[i]-want[i]), 2)
	}
	if noise == 0 {
		return math.Inf(1)
	}
	return 10 * math.Log10(signal/noise)
}

func fixture(t testing.TB, name string) []byte {
	t.Helper()
	data, err := os.ReadFile(filepath.Join("testdata", name))
	if err != nil {
		t.Fatal(err)
	}
	return data
}

// saved writes a file whose name says nothing of its format.
func saved(t testing.TB, parts ...[]byte) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "recording.bin")
	if err := os.WriteFile(path, slices.Concat(parts...), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func writeWAV(t testing.TB, rate, channels int, samples []float32) string {
	t.Helper()
	file, err := os.Create(filepath.Join(t.TempDir(), "written.wav"))
	if err != nil {
		t.Fatal(err)
	}
	writer := NewWAVWriter(file, rate, channels)
	if err := errors.Join(writer.Write(samples), writer.Close(), file.Close()); err != nil {
		t.Fatal(err)
	}
	return file.Name()
}

// encode converts a recording with ffmpeg, or skips the test where there is none.
func encode(t testing.TB, from, name string, options ...string) string {
	t.Helper()
	if _, err := exec.LookPath("ffmpeg"); err != nil {
		t.Skip("ffmpeg is not installed")
	}
	to := filepath.Join(t.TempDir(), name)
	args := slices.Concat([]string{"-nostdin", "-v", "error", "-i", from}, options, []string{to})
	if output, err := exec.Command("ffmpeg", args...).CombinedOutput(); err != nil {
		t.Fatalf("ffmpeg: %v: %s", err, output)
	}
	return to
}

func opened(t testing.TB, path string) Stream {
	t.Helper()
	stream, err := Open(path)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { stream.Close() })
	return stream
}

func scanned(t testing.TB, path string) *Profile {
	t.Helper()
	profile, err := Scan(t.Context(), path, nil)
	if err != nil {
		t.Fatal(err)
	}
	return profile
}

func readAll(t testing.TB, stream Stream) []float32 {
	t.Helper()
	var all []float32
	buffer := make([]float32, 1237) // Not a whole number of frames, nor of any codec's blocks.
	for {
		frames, err := stream.Read(buffer)
		if errors.Is(err, io.EOF) && frames == 0 {
			return all
		} else if err != nil || frames == 0 {
			t.Fatalf("Read gave %d frames and %v", frames, err)
		}
		all = append(all, buffer[:frames*stream.Info().Channels]...)
	}
}

// packed lays out fixed-size values and strings in little-endian order.
func packed(values ...any) []byte {
	var data []byte
	for _, value := range values {
		if text, ok := value.(string); ok {
			value = []byte(text)
		}
		data, _ = binary.Append(data, binary.LittleEndian, value)
	}
	return data
}

// wavFormat is a format chunk.
func wavFormat(tag, channels, rate, bits int) []byte {
	align := channels * bits / 8
	return packed("fmt ", uint32(16), uint16(tag), uint16(channels), uint32(rate), uint32(rate*align), uint16(align), uint16(bits))
}

// wavFile has a data chunk that declares size bytes, whatever follows it.
func wavFile(format []byte, size int, rest ...[]byte) []byte {
	return packed("RIFF", uint32(0), "WAVE", format, "data", uint32(size), slices.Concat(rest...))
}

// sweepAs is the stereo sweep at 8 kHz in some sample encoding.
func sweepAs(encode func(sample float64) any) []byte {
	var data []byte
	for _, sample := range sampled(8000, 2, sweepSeconds, sweep) {
		data = append(data, packed(encode(float64(sample)))...)
	}
	return data
}

func asInt16(sample float64) any { return int16(math.Round(sample * (1 << 15))) }
