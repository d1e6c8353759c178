package audio

import (
	"math"
	"testing"
)

func TestResampleKeepsTheSoundAndItsTime(t *testing.T) {
	for _, pair := range [][2]int{{8000, 48000}, {22050, 48000}, {44100, 48000}, {48000, 8000}, {16000, 11025}, {8001, 48000}} {
		from, to := pair[0], pair[1]
		stream := Resample(opened(t, writeWAV(t, from, 2, sampled(from, 2, 1, sweep))), to)
		all := readAll(t, stream)
		if want := (Info{"wav", to, 2, int64(to)}); stream.Info() != want || len(all) != 2*to {
			t.Fatalf("%v: %v with %d samples", pair, stream.Info(), len(all))
		}
		edge := to / 50 * 2 // The sweep starts and stops abruptly.
		if got := signalToNoise(all[edge:], sampled(to, 2, 1, sweep)[edge:2*to-edge]); got < 60 {
			t.Errorf("%v: only %.1f dB like the sweep", pair, got)
		}
		checkSeeks(t, stream, all, 20, math.Inf(1))
	}
}

func TestResamplePassesTheTelephoneBandAndStopsAliases(t *testing.T) {
	for _, c := range []struct {
		from, to           int
		hertz, least, most float64
	}{{8000, 48000, 3400, -0.1, 0.1}, {48000, 8000, 3400, -0.1, 0.1}, {48000, 8000, 4200, math.Inf(-1), -70}} {
		tone := sampled(c.from, 1, 1, func(_ int, t float64) float32 { return float32(0.5 * math.Sin(2*math.Pi*c.hertz*t)) })
		middle := readAll(t, Resample(opened(t, writeWAV(t, c.from, 1, tone)), c.to))[c.to/4:][:c.to/2]
		power := 0.0
		for _, sample := range middle {
			power += float64(sample*sample) / float64(len(middle))
		}
		if gain := 10 * math.Log10(power/0.125); gain < c.least || gain > c.most {
			t.Errorf("%v: the gain is %.2f dB", c, gain)
		}
	}
}
