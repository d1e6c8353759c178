package player

import (
	"errors"
	"io"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime/debug"
	"slices"
	"strings"
	"sync"
	"testing"

	"go.uber.org/goleak"

	"fourtrack/review"
)

func seconds(from, to float64) review.Span { return review.Span{Start: from, End: to} }

func TestTracksAreMixedAtTheirOffsetsAndPans(t *testing.T) {
	pair := recording(t, 2, steady(0.1), steady(0.2))
	p, d := loaded(t, 4,
		Track{Path: pair, Channel: 0, Start: -0.5, Pan: -1},
		Track{Path: pair, Channel: 1, Start: -0.5, Pan: 0.5},
		Track{Path: recording(t, 2, steady(0.4)), Start: 1.003})
	must(t, p.Play())
	left, right := d.hear(4)
	for _, want := range [][3]float64{{0.5, 0.2, 0.2}, {1.002, 0.2, 0.2}, {1.01, 0.6, 0.6}, {2, 0.4, 0.4}, {3.5, 0, 0}} {
		near(t, "left", float64(at(left, want[0])), want[1], 0.001)
		near(t, "right", float64(at(right, want[0])), want[2], 0.001)
	}
	if p.Playing() || p.Position() != 4 {
		t.Errorf("at the end: playing %v at %v", p.Playing(), p.Position())
	}

	p.SetMuted(1, true)
	p.SetMuted(9, true)
	must(t, p.Play())
	left, right = d.hear(1)
	near(t, "left, played again", float64(at(left, 0.5)), 0.1, 0.001)
	near(t, "sound on the right", sounding(right), 0, 0)
}

func TestAMuteIsHeardWithinAFifthOfASecond(t *testing.T) {
	p, d := loadedClock(t)
	must(t, p.Play())
	d.hear(1)
	p.SetMuted(0, true)
	if left, _ := d.listen(1); sounding(left) > 0.2 {
		t.Errorf("it sounded for %v s more", sounding(left))
	}
}

func TestPositionIsWhatIsHeardWhateverTheUserDoes(t *testing.T) {
	p, d := loadedClock(t)
	random := rand.New(rand.NewPCG(1, 1))
	somewhere := func() float64 { return 8 * random.Float64() }
	actions := []func(){
		func() { p.Seek(somewhere()) },
		func() { p.SetSpeed([]float64{0.5, 1, 1.5, 2, 3}[random.IntN(5)]) },
		func() { from := somewhere(); p.SetLoop(seconds(from, from+0.4*float64(random.IntN(3)))) },
		func() {
			from := somewhere()
			p.SetSkips([]review.Span{seconds(from, from+1), seconds(from+0.5, from+2)})
		},
		func() { p.Pause() },
	}
	judged := 0
	for range 120 {
		actions[random.IntN(len(actions))]()
		must(t, p.Play())
		d.hear(0.3 * random.Float64())
		position := p.Position()
		left, _ := d.listen(0.01)
		// A block that holds a jump, or the fade around one, tells no single time.
		if first := timeOf(left[0]); left[0] > 0 && math.Abs(timeOf(left[len(left)-1])-first) < 0.05 {
			near(t, "the position", position, first, 0.03)
			judged++
		}
	}
	if judged < 80 {
		t.Errorf("only %d moments were judged", judged)
	}
}

func TestPauseHoldsThePlace(t *testing.T) {
	p, d := loadedClock(t)
	must(t, p.Play())
	d.hear(1)
	p.Pause()
	left, _ := d.hear(1)
	if sounding(left) > 0 || p.Playing() || p.Position() != 1 {
		t.Errorf("paused: %v s of sound, playing %v, at %v", sounding(left), p.Playing(), p.Position())
	}
	must(t, p.Play())
	left, _ = d.hear(1)
	near(t, "the time resumed at", timeOf(at(left, 0.1)), 1.1, 0.002)
}

func TestPlaySpanPlaysAllOfItAndNoMore(t *testing.T) {
	p, d := loadedClock(t)
	p.SetSkips([]review.Span{seconds(2.2, 2.4)})
	p.SetLoop(seconds(2, 2.3))
	must(t, p.PlaySpan(seconds(2, 2.505)))
	left, _ := d.hear(1)
	near(t, "the length", sounding(left), 0.505, 0.0001)
	near(t, "the time in the skip", timeOf(at(left, 0.3)), 2.3, 0.002)
	if p.Playing() || p.Position() != 2.505 {
		t.Errorf("playing %v at %v", p.Playing(), p.Position())
	}
}

func TestLoopsAndSkips(t *testing.T) {
	for name, c := range map[string]struct {
		loop  review.Span
		skips []review.Span
		want  [4]float64 // The times heard 0.25, 0.75, 1.25 and 1.75 s in.
	}{
		"a loop":                {seconds(3, 4), nil, [4]float64{3.25, 3.75, 3.25, 3.75}},
		"skips":                 {review.Span{}, []review.Span{seconds(3, 5), seconds(0, 1), seconds(1.5, 3)}, [4]float64{1.25, 5.25, 5.75, 6.25}},
		"skips over both ends":  {seconds(3, 5), []review.Span{seconds(2, 3.5), seconds(4.5, 6)}, [4]float64{3.75, 4.25, 3.75, 4.25}},
		"a loop inside a skip":  {seconds(3, 4), []review.Span{seconds(2, 3.5), seconds(3.5, 6)}, [4]float64{3.25, 3.75, 3.25, 3.75}},
		"a loop beyond the end": {seconds(9, 99), nil, [4]float64{9.25, 9.75, 9.25, 9.75}},
	} {
		p, d := loadedClock(t)
		p.SetLoop(c.loop)
		p.SetSkips(c.skips)
		must(t, p.Play())
		left, _ := d.hear(2)
		for i, want := range c.want {
			near(t, name, timeOf(at(left, 0.25+0.5*float64(i))), want, 0.002)
		}
	}
}

func TestSilencedSpansLetNothingThrough(t *testing.T) {
	for _, speed := range []float64{0.5, 1, 3} {
		secret := func(t float64) float64 {
			if t < 1.01 || t > 1.49 {
				return 0
			}
			return tone(300)(t)
		}
		p, d := loaded(t, 2, Track{Path: recording(t, 2, secret), Pan: -1}, Track{Path: recording(t, 2, steady(0.5)), Pan: 1})
		p.SetSpeed(speed)
		p.SetSilenced([]review.Span{seconds(1.003, 1.497)})
		must(t, p.Play())
		left, right := d.hear(2/speed + 0.1)
		near(t, "the secret", sounding(left), 0, 0)
		near(t, "the rest", sounding(right), 1.5/speed, 0.06)
	}
}

func TestScrubSoundsAMomentAndStaysPut(t *testing.T) {
	p, d := loadedClock(t)
	p.SetSpeed(3)
	p.Scrub(4)
	left, _ := d.hear(0.5)
	near(t, "the length", sounding(left), scrubSeconds, 0.0001)
	near(t, "the time", timeOf(at(left, 0.04)), 4.04, 0.002)
	if p.Playing() || p.Position() != 4 {
		t.Errorf("playing %v at %v", p.Playing(), p.Position())
	}
}

func TestSpeedKeepsPitchAndLoudness(t *testing.T) {
	for _, hertz := range []float64{85, 220} {
		path := recording(t, 4, tone(hertz))
		for _, speed := range []float64{0.5, 0.75, 1.25, 2, 3} {
			p, d := loaded(t, 4, Track{Path: path})
			p.SetSpeed(speed)
			must(t, p.Play())
			d.hear(0.1)
			left, _ := d.listen(1)
			near(t, "the position", p.Position(), 1.1*speed, 0.02)
			rises := 0
			for i := 1; i < len(left); i++ {
				if left[i-1] < 0 && left[i] >= 0 {
					rises++
				}
			}
			near(t, "the pitch", float64(rises), hertz, 1)
			// Blocks joined out of phase would cancel.
			for period := range slices.Chunk(left, rate/80) {
				near(t, "the height", float64(slices.Max(period)), 0.5, 0.01)
			}
		}
	}
}

func TestWildArgumentsAreTamed(t *testing.T) {
	p, d := loadedClock(t)
	for _, x := range []float64{math.NaN(), math.Inf(1), math.Inf(-1), -1, 0, 1e300} {
		p.SetSpeed(x)
		p.SetSkips([]review.Span{seconds(x, 1), seconds(5, x)})
		p.SetSilenced([]review.Span{seconds(x, 1), seconds(5, x)})
		p.SetLoop(seconds(x, 2))
		p.Scrub(x)
		must(t, p.PlaySpan(seconds(3, x)))
		d.hear(0.05)
		p.Seek(x)
		must(t, p.Play())
		d.hear(0.05)
		near(t, "the position", p.Position(), 5, 5)
	}
}

func TestWithNoDeviceOnlySoundIsLost(t *testing.T) {
	p := newPlayer(func() (device, error) { return nil, errors.New("no card") })
	defer p.Close()
	must(t, p.Load([]Track{{Path: recording(t, 3, clock)}}, 3))
	for _, err := range []error{p.Play(), p.PlaySpan(seconds(1, 2))} {
		if !errors.Is(err, ErrNoDevice) || !strings.Contains(err.Error(), "no card") {
			t.Errorf("got %v", err)
		}
	}
	if p.Scrub(2.5); p.Playing() || p.Position() != 2.5 {
		t.Errorf("playing %v at %v", p.Playing(), p.Position())
	}
}

func TestALostDeviceStopsPlaying(t *testing.T) {
	p, d := loadedClock(t)
	must(t, p.Play())
	d.failure = errors.New("unplugged")
	if p.Playing() || !errors.Is(p.Err(), d.failure) || !errors.Is(p.Play(), ErrNoDevice) {
		t.Errorf("playing %v, with the error %v", p.Playing(), p.Err())
	}
}

func TestABadTrackIsNamedAndTheOthersPlay(t *testing.T) {
	p, d := loaded(t, 0)
	good, shrinking := recording(t, 9, steady(0.25)), recording(t, 9, steady(0.5))
	err := p.Load([]Track{{Path: "absent.wav"}, {Path: "absent.wav", Channel: 1}, {Path: good, Channel: 1}, {Path: good}, {Path: shrinking}}, 9)
	if err == nil || strings.Count(err.Error(), "absent.wav") != 1 || !strings.Contains(err.Error(), "channel 2") {
		t.Errorf("Load gave %v", err)
	}
	must(t, os.Truncate(shrinking, 100))
	must(t, p.Play())
	left, _ := d.hear(1)
	near(t, "the sound", float64(at(left, 0.5)), 0.25, 0.001)
	if err := p.Err(); err == nil || !strings.Contains(err.Error(), shrinking) {
		t.Errorf("Err gave %v", err)
	}
}

func TestSwitchingCallsLeaksNothing(t *testing.T) {
	defer goleak.VerifyNone(t, goleak.IgnoreCurrent())
	defer debug.SetGCPercent(debug.SetGCPercent(-1)) // Or a finalizer would close a leaked file.
	tracks := []Track{{Path: filepath.Join("..", "testdata", "vbr.mp3")}, {Path: filepath.Join("..", "testdata", "lpc.flac")}}
	p, _ := loaded(t, 0)
	before, _ := os.ReadDir("/dev/fd")
	for range 500 {
		must(t, p.Load(tracks, 0.02))
		must(t, p.Play())
	}
	p.Close()
	if after, _ := os.ReadDir("/dev/fd"); len(after) > len(before) {
		t.Errorf("%d files are open, and %d were before", len(after), len(before))
	}
}

// eagerDevice reads each voice to its end from a goroutine of its own, for the race detector's sake.
type eagerDevice struct {
	fakeDevice
	readers sync.WaitGroup
}

func (d *eagerDevice) play(src io.Reader) voice {
	d.readers.Go(func() { _, _ = io.Copy(io.Discard, src) })
	return &fakeVoice{}
}

func TestControlsMayBeUsedWhileTheDeviceReads(t *testing.T) {
	d := &eagerDevice{}
	p := newPlayer(func() (device, error) { return d, nil })
	tracks := []Track{{Path: recording(t, 3, clock)}}
	for i := range 20 {
		must(t, p.Load(tracks, 3))
		must(t, p.Play())
		p.SetSpeed(1 + float64(i%2))
		p.SetLoop(seconds(1, 2))
		p.SetMuted(0, true)
		near(t, "the position", p.Position(), 1.5, 0.5)
	}
	p.Close()
	d.readers.Wait()
	must(t, p.Err())
}
