package audio

import (
	"errors"
	"io"
	"math"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/zaf/g711"
)

// sweepCase is a file that holds the sweep.
type sweepCase struct {
	name string
	data []byte
	want Info
	// fidelity is the least signalToNoise against the sweep. A delay of one sample at 8 kHz brings it under 7 dB.
	fidelity float64
	// lead is the frames before the sweep, where the file does not declare its encoder's delay.
	lead int
}

func wavCases() []sweepCase {
	const pcm, float, aLaw, muLaw, extensible = 1, 3, 6, 7, 0xfffe
	info := Info{"wav", 8000, 2, 16000}
	coded := func(name string, format []byte, fidelity float64, encode func(float64) any) sweepCase {
		data := sweepAs(encode)
		return sweepCase{name: name, data: wavFile(format, len(data), data), want: info, fidelity: fidelity}
	}
	framed := func(name string, data []byte) sweepCase {
		return sweepCase{name: name, data: data, want: info, fidelity: 80}
	}
	asFloat := func(s float64) any { return float32(s) }
	extended := packed("fmt ", uint32(40), wavFormat(extensible, 2, 8000, 32)[8:], uint16(22), uint16(32), uint32(3), uint16(float), [14]byte{})
	data, format := sweepAs(asInt16), wavFormat(pcm, 2, 8000, 16)
	list := packed("LIST", uint32(5), "INFOx\x00")
	return []sweepCase{
		coded("8-bit", wavFormat(pcm, 2, 8000, 8), 35, func(s float64) any { return uint8(math.Round(s*128 + 128)) }),
		coded("16-bit", format, 80, asInt16),
		coded("24-bit", wavFormat(pcm, 2, 8000, 24), 120, func(s float64) any { return packed(int32(s * (1 << 31)))[1:] }),
		coded("32-bit", wavFormat(pcm, 2, 8000, 32), 120, func(s float64) any { return int32(s * (1 << 31)) }),
		coded("float", wavFormat(float, 2, 8000, 32), 120, asFloat),
		coded("double", wavFormat(float, 2, 8000, 64), 120, func(s float64) any { return s }),
		coded("extensible float", extended, 120, asFloat),
		coded("A-law", wavFormat(aLaw, 2, 8000, 8), 30, func(s float64) any { return g711.EncodeAlawFrame(asInt16(s).(int16)) }),
		coded("mu-law", wavFormat(muLaw, 2, 8000, 8), 30, func(s float64) any { return g711.EncodeUlawFrame(asInt16(s).(int16)) }),
		framed("size 0", wavFile(format, 0, data)),
		framed("size all ones", wavFile(format, 0xffffffff, data)),
		framed("size from sox", wavFile(format, 0x7ffff000, data, []byte{1})),
		framed("size out of date", wavFile(format, 4000, data)),
		framed("size counts the header", wavFile(format, len(data)+44, data)),
		framed("odd chunks around", wavFile(slices.Concat(list, format), len(data), data, list)),
		framed("RF64", packed("RF64", ^uint32(0), "WAVE", "ds64", uint32(28), uint64(0), uint64(len(data)), [12]byte{},
			format, "data", ^uint32(0), data, list)),
	}
}

func compressedCases(t testing.TB) []sweepCase {
	cases := []sweepCase{
		{name: "vbr.mp3", want: Info{"mp3", 16000, 2, 32000}, fidelity: 25},
		{name: "cbr-22k.mp3", want: Info{"mp3", 22050, 2, 44100}, fidelity: 20},
		{name: "mono-8k.mp3", want: Info{"mp3", 8000, 1, 16000}, fidelity: 20},
		{name: "mpeg1.mp3", want: Info{"mp3", 44100, 2, 88200}, fidelity: 20},
		{name: "tagless.mp3", want: Info{"mp3", 16000, 2, 58 * 576}, fidelity: 20, lead: 1105},
		{name: "celt.opus", want: Info{"opus", 48000, 2, 96000}, fidelity: 20},
		{name: "silk.opus", want: Info{"opus", 48000, 1, 96000}, fidelity: 8}, // A speech codec, given a tone.
		{name: "lpc.flac", want: Info{"flac", 8000, 2, 16000}, fidelity: 80},
		{name: "24-bit.flac", want: Info{"flac", 8000, 1, 16000}, fidelity: 120},
		{name: "unsized.flac", want: Info{"flac", 8000, 1, 16000}, fidelity: 80},
	}
	for i := range cases {
		cases[i].data = fixture(t, cases[i].name)
	}
	tagged := func(c sweepCase) sweepCase {
		c.name, c.data = "tags around "+c.name, packed("ID3\x03\x00\x00\x00\x00\x01\x00", [128]byte{}, c.data, "TAG", [125]byte{})
		return c
	}
	return append(cases, tagged(cases[0]), tagged(cases[4]), tagged(cases[5]), tagged(cases[9]))
}

func TestEveryFormatKeepsTheStreamContract(t *testing.T) {
	for _, c := range slices.Concat(wavCases(), compressedCases(t)) {
		t.Run(c.name, func(t *testing.T) {
			if format, ok := Sniff(c.data[:512]); !ok || format != c.want.Format {
				t.Errorf("Sniff gave %q, %v", format, ok)
			}
			stream := opened(t, saved(t, c.data))
			if stream.Info() != c.want {
				t.Fatalf("Info is %v, want %v", stream.Info(), c.want)
			}
			all := readAll(t, stream)
			if len(all) != int(c.want.Frames)*c.want.Channels {
				t.Fatalf("read %d samples", len(all))
			}
			if got := signalToNoise(all[c.lead*c.want.Channels:], sampled(c.want.Rate, c.want.Channels, sweepSeconds, sweep)); got < c.fidelity {
				t.Errorf("%.1f dB like the sweep, want %v", got, c.fidelity)
			}
			// Opus has no point after which its state is exact; it only converges.
			agreement := math.Inf(1)
			if c.want.Format == "opus" {
				agreement = 40
			}
			checkSeeks(t, stream, all, 40, agreement)
		})
	}
}

// checkSeeks holds reads after random seeks against the same frames of a read from the start.
func checkSeeks(t *testing.T, stream Stream, all []float32, seeks int, agreement float64) {
	t.Helper()
	channels := stream.Info().Channels
	frames := len(all) / channels
	random := rand.New(rand.NewPCG(1, 1))
	buffer := make([]float32, 700*channels)
	targets := []int{0, frames - 300}
	for range seeks {
		targets = append(targets, random.IntN(frames-300))
	}
	for _, target := range targets {
		if err := stream.SeekFrame(int64(target)); err != nil {
			t.Fatal(err)
		}
		n, err := stream.Read(buffer)
		if err != nil || n != min(700, frames-target) {
			t.Fatalf("at %d of %d: %d frames, %v", target, frames, n, err)
		}
		if got := signalToNoise(buffer, all[target*channels:][:n*channels]); got < agreement {
			t.Fatalf("at %d: only %.1f dB like a read from the start", target, got)
		}
	}
	for _, target := range []int64{int64(frames), int64(frames) + 100000} {
		err := stream.SeekFrame(target)
		if n, end := stream.Read(buffer); err != nil || n != 0 || !errors.Is(end, io.EOF) {
			t.Errorf("beyond the end, at %d: %v, %d frames, %v", target, err, n, end)
		}
	}
	if _, err := stream.Read(buffer[:channels-1]); !errors.Is(err, io.ErrShortBuffer) {
		t.Errorf("with no room for a frame: %v", err)
	}
	if stream.SeekFrame(-1) == nil {
		t.Error("a seek before the start succeeded")
	}
}

func TestBadFilesAreNamedWithTheirCause(t *testing.T) {
	t.Setenv("PATH", "") // No ffmpeg.
	data, format := sweepAs(asInt16), wavFormat(1, 2, 8000, 16)
	whole := wavFile(format, len(data), data)
	half := func(name string) []byte { return fixture(t, name)[:len(fixture(t, name))/2+1] }
	holed := func(name string) []byte {
		data := fixture(t, name)
		clear(data[len(data)/2:][:600])
		return data
	}
	cases := map[string]struct {
		data  []byte
		cause string
	}{
		"empty":             {nil, "empty"},
		"web page":          {[]byte("<html>Access denied</html>"), "not WAV, MP3, Ogg/Opus or FLAC audio; install ffmpeg"},
		"GSM":               {wavFile(wavFormat(0x31, 1, 8000, 0), 65, make([]byte, 65)), "codec 0x0031) has no built-in decoder; install ffmpeg"},
		"M4A":               {[]byte("\x00\x00\x00\x1cftypM4A isom"), "(mp4) has no built-in decoder; install ffmpeg"},
		"header only":       {wavFile(format, 0), "no samples"},
		"header and a list": {wavFile(format, 0, packed("LIST", uint32(4), "INFO")), "no samples"},
		"half a header":     {whole[:30], "cut short"},
		"half a WAV":        {whole[:len(whole)/2+22], "ends at 0:01.0 of 0:02.0"},
		"two WAVs":          {slices.Concat(whole, whole), "several WAV files"},
		"no format":         {wavFile(nil, 4, data[:4]), "no format chunk"},
		"rate 0":            {wavFile(wavFormat(1, 2, 0, 16), 4, data[:4]), "sample rate of 0 Hz"},
		"5000 channels":     {wavFile(wavFormat(1, 5000, 8000, 16), 4, data[:4]), "5000 channels"},
		"0 bits":            {wavFile(wavFormat(1, 2, 8000, 0), 4, data[:4]), "0 bits"},
		"not a number":      {wavFile(wavFormat(3, 1, 8000, 32), 4, packed(float32(math.NaN()))), "is NaN"},
		"integers as float": {wavFile(wavFormat(3, 1, 8000, 32), 4, packed(float32(12000))), "full scale is 1"},
		"half an MP3":       {half("vbr.mp3"), "cut short"},
		"half, no tag":      {half("tagless.mp3"), "cut short"},
		"zero-filled MP3":   {slices.Concat(half("vbr.mp3"), make([]byte, 5000)), "cut short"},
		"hole in an MP3":    {holed("tagless.mp3"), "frames are lost at 0:01.0"},
		"half an ID3 tag":   {[]byte("ID3\x03\x00\x00\x00\x00\x10\x00abc"), "cut short"},
		"half an Opus":      {half("celt.opus"), "cut short"},
		"hole in an Opus":   {holed("celt.opus"), "damaged"},
		"two Opus streams":  {slices.Repeat(fixture(t, "celt.opus"), 2), "several streams"},
		"half a FLAC":       {half("lpc.flac"), "cut short"},
		"half, no size":     {fixture(t, "unsized.flac")[:len(fixture(t, "unsized.flac"))-9], "cut short"},
		"FLAC blocks of 0":  {slices.Replace(fixture(t, "lpc.flac"), 8, 12, 0, 0, 0, 0), "blocks of 0 samples"},
		"hole in a FLAC":    {holed("lpc.flac"), "damaged"},
	}
	for name, c := range cases {
		path := saved(t, c.data)
		_, err := Scan(t.Context(), path, nil)
		if err == nil || !strings.HasPrefix(err.Error(), path+": ") || !strings.Contains(err.Error(), c.cause) {
			t.Errorf("%s: got %v, want the path and %q", name, err, c.cause)
		}
	}
	if _, err := Open(t.TempDir()); err == nil || !strings.Contains(err.Error(), "not a regular file") {
		t.Errorf("a folder: %v", err)
	}
	if _, err := Open("absent.wav"); !errors.Is(err, os.ErrNotExist) || strings.Count(err.Error(), "absent.wav") != 1 {
		t.Errorf("a missing file: %v", err)
	}
}

func TestAFileThatDeclaresItsLengthIsRefusedWhereverItIsCut(t *testing.T) {
	t.Setenv("PATH", "")
	random := rand.New(rand.NewPCG(2, 2))
	for _, name := range []string{"vbr.mp3", "mpeg1.mp3", "lpc.flac", "celt.opus"} {
		data := fixture(t, name)
		for range 50 {
			cut := random.IntN(len(data))
			if _, err := Open(saved(t, data[:cut])); err == nil {
				t.Errorf("%s opened with %d of %d bytes", name, cut, len(data))
			}
		}
	}
}

func TestAFileThatShrinksWhileOpenIsAnErrorNotAnEnd(t *testing.T) {
	path := writeWAV(t, 8000, 2, sampled(8000, 2, sweepSeconds, sweep))
	stream := opened(t, path)
	if err := os.Truncate(path, 44+4*8000); err != nil {
		t.Fatal(err)
	}
	buffer := make([]float32, 2*16000)
	if n, err := stream.Read(buffer); n != 8000 || err != nil {
		t.Fatalf("the first read gave %d frames, %v", n, err)
	}
	if _, err := stream.Read(buffer); err == nil || !strings.Contains(err.Error(), "cut short") {
		t.Errorf("the second read gave %v", err)
	}
}

func TestSniffLeavesOtherFilesAlone(t *testing.T) {
	for _, head := range []string{
		"", "{}", "\xff\xfe{\x00\"\x00", "\xff\xd8\xff\xe0JFIF", "PK\x03\x04", "RIFF\x00\x00\x00\x00WEBP", "#EXTM3U\n",
		"ID3,name,text\n1,2,3", "\x00\x00\x00\x18ftypheic", "caffeine", "\xff\xfb\x10\x00" + strings.Repeat("x", 500),
	} {
		if format, ok := Sniff([]byte(head)); ok {
			t.Errorf("%.20q was taken for %s", head, format)
		}
	}
}
