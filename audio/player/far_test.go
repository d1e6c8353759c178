package player

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"io/fs"
	"math"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"fourtrack/assets"
	"fourtrack/audio"
)

// longMP3 repeats the frames of a variable-rate recording for an hour, and returns the seconds that one round takes.
// It has no Xing tag, so nothing but the frames themselves can tell where a minute lies.
func longMP3(t testing.TB) (path string, round float64) {
	const samplesPerFrame, fileRate, frameSync = 576, 16000, "\xff\xf3"
	part, err := fs.ReadFile(assets.Demo, "demo-warm-transfer-human.mp3")
	must(t, err)
	tag := bytes.Index(part, []byte("Xing"))
	round = float64(binary.BigEndian.Uint32(part[tag+8:])) * samplesPerFrame / fileRate
	frames := part[tag+bytes.Index(part[tag:], []byte(frameSync)):]
	path = filepath.Join(t.TempDir(), "hour.mp3")
	must(t, os.WriteFile(path, slices.Repeat(frames, int(3600/round)+1), 0o600))
	return path, round
}

// loud is well above the recording's hiss.
const loud = 0.05

// onsetInWaveform returns when the drawn waveform first gets loud, from a time on.
func onsetInWaveform(profile *audio.Profile, from float64) float64 {
	const seconds = 60
	columns := make([]audio.Peak, seconds/audio.LevelStep)
	profile.Peaks(0, from, from+seconds, columns)
	return from + audio.LevelStep*float64(slices.IndexFunc(columns, func(p audio.Peak) bool { return max(p.Max, -p.Min) > loud }))
}

// agreeAtMinute50 seeks to just before a word there, and compares when it is due by counting frames with the waveform,
// and with the playhead at the moment that it sounds. listen returns the left side's next 10 ms.
func agreeAtMinute50(t *testing.T, p *Player, listen func() []float32) {
	path, round := longMP3(t)
	profile, err := audio.Scan(t.Context(), path, nil)
	must(t, err)
	start := math.Ceil(50*60/round) * round
	due, drawn := start+onsetInWaveform(profile, 0), onsetInWaveform(profile, start)

	must(t, p.Load([]Track{{Path: path, Pan: -1}}, profile.Duration()))
	must(t, p.Play())
	for range 30 { // Whatever was playing before drains away.
		listen()
	}
	p.Seek(due - 0.5)
	for range 200 {
		position := p.Position()
		if at := slices.IndexFunc(listen(), func(s float32) bool { return max(s, -s) > loud }); at >= 0 {
			heard := position + float64(at)/rate
			t.Logf("a word due at %.3f s is drawn at %.3f s and sounds with the playhead at %.3f s", due, drawn, heard)
			near(t, "their spread", max(due, drawn, heard)-min(due, drawn, heard), 0, 0.03)
			return
		}
	}
	t.Fatal("the word never sounded")
}

func TestPlayheadWaveformAndSoundAgreeDeepInAVariableRateMP3(t *testing.T) {
	p, d := loadedClock(t)
	agreeAtMinute50(t, p, func() []float32 {
		left, _ := d.listen(0.01)
		return left
	})
}

// BenchmarkSeekToSound times a seek until the device's buffer is full. The device's own lag comes on top.
func BenchmarkSeekToSound(b *testing.B) {
	path, _ := longMP3(b)
	for _, speed := range []float64{1, 3} {
		b.Run(fmt.Sprintf("%gx", speed), func(b *testing.B) {
			p, _ := loaded(b, 3600, Track{Path: path}, Track{Path: path})
			p.SetSpeed(speed)
			must(b, p.Play())
			for b.Loop() {
				p.Seek(50 * 60)
			}
		})
	}
}
