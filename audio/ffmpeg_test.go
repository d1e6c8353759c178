package audio

import (
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func TestOtherFormatsGoThroughFFmpeg(t *testing.T) {
	// It is long enough that a seek starts a new process.
	const seconds = 30
	signal := sampled(8000, 1, seconds, func(_ int, t float64) float32 {
		return float32(0.4 * math.Sin(2*math.Pi*(200*t+10*t*t)))
	})
	source := writeWAV(t, 8000, 1, signal)
	for format, name := range map[string]string{"vorbis": "a:b.ogg", "mp4": "-a.m4a", "aiff": "a.aiff"} {
		t.Run(format, func(t *testing.T) {
			t.Parallel()
			path := encode(t, source, name)
			stream := opened(t, path)
			if want := (Info{format, 8000, 1, -1}); stream.Info() != want {
				t.Fatalf("Info is %v, want %v", stream.Info(), want)
			}
			all := readAll(t, stream)
			if len(all) < len(signal) || signalToNoise(all, signal) < 15 {
				t.Fatalf("%d samples that are not the signal", len(all))
			}
			all = all[:len(signal)]
			for _, target := range []int{25*8000 + 13, 3 * 8000} {
				got := make([]float32, 800)
				if err := stream.SeekFrame(int64(target)); err != nil {
					t.Fatal(err)
				}
				if n, err := stream.Read(got); n != 800 || err != nil || signalToNoise(got, all[target:][:800]) < 30 {
					t.Errorf("at %d: %d frames, %v, %.1f dB", target, n, err, signalToNoise(got, all[target:][:800]))
				}
			}
			if got := scanned(t, path).Duration(); math.Abs(got-seconds) > 0.15 {
				t.Errorf("the profile lasts %v s", got)
			}
		})
	}
}

func TestFFmpegFollowsNoPlaylist(t *testing.T) {
	private := encode(t, writeWAV(t, 8000, 1, sampled(8000, 1, 1, sweep)), "private.mp3")
	for name, list := range map[string]string{
		"call.wav":  "ffconcat version 1.0\nfile private.mp3\n",
		"call.m3u8": "#EXTM3U\n#EXT-X-TARGETDURATION:1\n#EXTINF:1,\nprivate.mp3\n#EXT-X-ENDLIST\n",
	} {
		path := filepath.Join(filepath.Dir(private), name)
		if err := os.WriteFile(path, []byte(list), 0o600); err != nil {
			t.Fatal(err)
		}
		if _, err := Scan(t.Context(), path, nil); err == nil || !strings.Contains(err.Error(), "ffmpeg cannot decode it") {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestFFmpegReportsACutFile(t *testing.T) {
	source := writeWAV(t, 8000, 2, sampled(8000, 2, sweepSeconds, sweep))
	for name, options := range map[string][]string{"a.m4a": {"-movflags", "faststart"}, "a.webm": nil, "a.ogg": nil} {
		data, err := os.ReadFile(encode(t, source, name, options...))
		if err != nil {
			t.Fatal(err)
		}
		if _, err := Scan(t.Context(), saved(t, data[:len(data)-500]), nil); err == nil {
			t.Errorf("%s passed for whole", name)
		}
	}
}

func TestFFmpegKeepsTheTimeAcrossAGap(t *testing.T) {
	source := writeWAV(t, 8000, 2, sampled(8000, 2, sweepSeconds, sweep))
	profile := scanned(t, encode(t, source, "gap.mka", "-af", "asetpts='PTS+gte(T,1)*3/TB'", "-c:a", "pcm_s16le"))
	if levels := profile.Levels(0); len(levels) != 500 || levels[300] != 0 || levels[450] == 0 {
		t.Errorf("%v s, with no silence from 1 s to 4 s", profile.Duration())
	}
}

// The committed fixtures cannot hold every coding that FLAC allows.
func TestFLACIsExactInEveryCoding(t *testing.T) {
	samples := slices.Concat(sampled(24000, 2, 0.4, sweep), make([]float32, 9000), bursts(24000, 2, 0.4))
	source := writeWAV(t, 24000, 2, samples)
	want := readAll(t, opened(t, source))
	for _, options := range []string{
		"-ch_mode left_side -lpc_type fixed", "-ch_mode right_side -lpc_type none -frame_size 200",
		"-ch_mode mid_side -compression_level 12", "-ch_mode indep -sample_fmt s32 -frame_size 1000",
	} {
		if !slices.Equal(readAll(t, opened(t, encode(t, source, "a.flac", strings.Fields(options)...))), want) {
			t.Errorf("with %s the samples differ", options)
		}
	}
}
