package audio

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"testing"

	"fourtrack/audio/internal/decode"
)

func stored(t testing.TB, p *Profile) []byte {
	t.Helper()
	data, err := p.MarshalBinary()
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func TestLevelsFollowEachChannelWithoutDrift(t *testing.T) {
	for _, layout := range [][2]int{{8000, 1}, {11025, 2}, {22050, 3}} {
		rate, channels := layout[0], layout[1]
		// Channel c sounds for one second from 61+c, beyond the first part, at -9 dBFS and 6 dB less for each channel.
		profile := scanned(t, writeWAV(t, rate, channels, sampled(rate, channels, 65.005, func(c int, t float64) float32 {
			if t < float64(61+c) || t >= float64(62+c) {
				return 0
			}
			return float32(math.Sin(2*math.Pi*1000*t) / float64(int(2)<<c))
		})))
		if math.Abs(profile.Duration()-65.005) > 0.001 || len(profile.Levels(0)) != 6501 || profile.Levels(channels) != nil {
			t.Fatalf("%v: %v s in %d steps", layout, profile.Duration(), len(profile.Levels(0)))
		}
		for c := range channels {
			for step, level := range profile.Levels(c) {
				want := Level(0).DB()
				if step/100 == 61+c {
					want = -9 - 6*float64(c)
				}
				if level.DB() != want {
					t.Fatalf("%v: channel %d is %v dB at step %d, want %v", layout, c, level.DB(), step, want)
				}
			}
		}
	}
}

func TestScanningInPartsEqualsScanningInOne(t *testing.T) {
	for _, c := range append(compressedCases(t), wavCases()[1]) {
		path := saved(t, c.data)
		file, err := decode.Open(t.Context(), path)
		if err != nil {
			t.Fatal(err)
		}
		defer file.Close()
		whole, parts := scanned(t, path), newProfile(c.want)
		var reports []float64
		if err := parts.scanParts(t.Context(), file, 13, func(done float64) { reports = append(reports, done) }); err != nil {
			t.Fatal(err)
		}
		if len(reports) < 15 || !slices.IsSorted(reports) || reports[len(reports)-1] != 1 {
			t.Errorf("%s: progress was %v", c.name, reports)
		}
		if c.want.Format != "opus" && !bytes.Equal(stored(t, parts), stored(t, whole)) {
			t.Errorf("%s: the profiles differ", c.name)
		}
		for step, level := range whole.Levels(0) {
			if got := parts.Levels(0)[step]; math.Abs(got.DB()-level.DB()) > 0.5 {
				t.Errorf("%s: step %d is %v dB in parts and %v dB in one", c.name, step, got.DB(), level.DB())
			}
		}
	}
}

func TestScanStopsWhenCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := Scan(ctx, saved(t, fixture(t, "vbr.mp3")), nil); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestAStoredProfileComesBackWholeOrNotAtAll(t *testing.T) {
	profile := scanned(t, saved(t, fixture(t, "cbr-22k.mp3")))
	data := stored(t, profile)
	if want := 3 * 2 * 200; len(data) > want+40 {
		t.Errorf("it takes %d bytes for %d of levels and peaks", len(data), want)
	}
	var loaded Profile
	if err := loaded.UnmarshalBinary(data); err != nil {
		t.Fatal(err)
	}
	got, want := make([]Peak, 200), make([]Peak, 200)
	loaded.Peaks(1, 0, 2, got)
	profile.Peaks(1, 0, 2, want)
	if loaded.Info != profile.Info || !slices.Equal(loaded.Levels(1), profile.Levels(1)) || !slices.Equal(got, want) {
		t.Error("it came back changed")
	}
	for i := range data {
		flipped := slices.Clone(data)
		flipped[i] ^= 0x10
		if loaded.UnmarshalBinary(flipped) == nil || loaded.UnmarshalBinary(data[:i]) == nil {
			t.Fatalf("damage at byte %d went unnoticed", i)
		}
	}
}

// bursts is noise whose loudness changes every 50 ms, over a range of 40 dB.
func bursts(rate, channels int, seconds float64) []float32 {
	random := rand.New(rand.NewPCG(3, 3))
	samples := make([]float32, int(seconds*float64(rate))*channels)
	for burst := range slices.Chunk(samples, rate/20*channels) {
		gain := float32(math.Pow(10, -2*random.Float64()))
		for i := range burst {
			burst[i] = gain * (1.5*random.Float32() - 0.9)
		}
	}
	return samples
}

func TestPeaksAgreeWithTheSamplesAtEveryZoom(t *testing.T) {
	path := writeWAV(t, 4000, 2, bursts(4000, 2, 60))
	profile := scanned(t, path)
	random := rand.New(rand.NewPCG(4, 4))
	for range 200 {
		// Columns of whole steps, which may hang over either end.
		columns, width := 1+random.IntN(9), math.Ceil(math.Pow(3000, random.Float64()))*LevelStep
		from := float64(random.IntN(7000)-1000) * LevelStep
		to := from + float64(columns)*width
		exact, err := ReadPeaks(path, from, to, columns)
		if err != nil {
			t.Fatal(err)
		}
		got := make([]Peak, columns)
		profile.Peaks(1, from, to, got)
		for i, want := range exact[1] {
			if math.Abs(float64(got[i].Max-want.Max)) > 0.01 || math.Abs(float64(got[i].Min-want.Min)) > 0.01 ||
				math.Abs(float64(got[i].RMS-want.RMS)) > 0.03*float64(want.RMS) {
				t.Fatalf("column %d of %d over %v to %v is %v, want %v", i, columns, from, to, got[i], want)
			}
		}
	}
}

func TestPeaksOfNothingAreZero(t *testing.T) {
	profile := scanned(t, saved(t, fixture(t, "lpc.flac")))
	for _, c := range []struct {
		channel  int
		from, to float64
	}{{2, 0, 1}, {-1, 0, 1}, {0, 1, 1}, {0, 1, 0}, {0, math.NaN(), 1}, {0, 0, math.Inf(1)}, {0, 5, 6}, {0, -2, -1}} {
		out := []Peak{{1, 1, 1}}
		if profile.Peaks(c.channel, c.from, c.to, out); out[0] != (Peak{}) {
			t.Errorf("%v gave %v", c, out)
		}
	}
}

func TestReadPeaksShowsSingleSamples(t *testing.T) {
	path := writeWAV(t, 8000, 1, []float32{0.5, -0.25, 0.125})
	got, err := ReadPeaks(path, -1.0/8000, 4.0/8000, 10)
	a, b, c := Peak{0.5, 0.5, 0.5}, Peak{-0.25, -0.25, 0.25}, Peak{0.125, 0.125, 0.125}
	if want := []Peak{{}, {}, a, a, b, b, c, c, {}, {}}; err != nil || !slices.Equal(got[0], want) {
		t.Errorf("got %v, %v", got, err)
	}
}

func BenchmarkScan(b *testing.B) {
	const seconds = 300
	source := filepath.Join("..", "assets", "demo", "demo-booking.mp3")
	samples := readAll(b, opened(b, source))
	wav := writeWAV(b, 16000, 2, slices.Repeat(samples, 12)[:seconds*16000*2])
	for _, format := range []string{"wav", "mp3", "opus", "flac"} {
		b.Run(format, func(b *testing.B) {
			path := encode(b, wav, "speech."+format)
			for b.Loop() {
				scanned(b, path)
			}
			b.ReportMetric(seconds*float64(b.N)/b.Elapsed().Seconds(), "x-real-time")
		})
	}
}

func BenchmarkPeaks(b *testing.B) {
	profile := newProfile(Info{Rate: 16000, Channels: 1, Frames: 10 * 3600 * 16000})
	out := make([]Peak, 1400)
	for _, seconds := range []float64{1, 60, 3600, 36000} {
		b.Run(fmt.Sprintf("%gs", seconds), func(b *testing.B) {
			profile.Peaks(0, 0, seconds, out)
			for b.Loop() {
				profile.Peaks(0, 0.123, seconds, out)
			}
		})
	}
}
