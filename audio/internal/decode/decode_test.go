package decode

import (
	"bytes"
	"errors"
	"io"
	"os"
	"path/filepath"
	"slices"
	"testing"
)

func fixture(t testing.TB, name string) []byte {
	t.Helper()
	data, err := os.ReadFile(filepath.Join("..", "..", "testdata", name))
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func inMemory(data []byte) *io.SectionReader {
	return io.NewSectionReader(bytes.NewReader(data), 0, int64(len(data)))
}

// readFrom returns the samples from a frame to the end.
func readFrom(file *File, frame int64) (all []float32, err error) {
	reader := file.NewReader()
	defer reader.Close()
	for err = reader.SeekFrame(frame); err == nil; {
		var samples []float32
		samples, err = reader.Next(1000)
		all = append(all, samples...)
	}
	if errors.Is(err, io.EOF) {
		return all, nil
	}
	return all, err
}

// editPages calls edit on each Ogg page in turn, and then mends its checksum.
func editPages(data []byte, edit func(number int, page []byte)) []byte {
	data = slices.Clone(data)
	for number, rest := 0, data; hasMagic(rest, "OggS") && oggPageBytes(rest) <= len(rest); number++ {
		page := rest[:oggPageBytes(rest)]
		edit(number, page)
		le.PutUint32(page[22:], new(oggReader).checksum(page))
		rest = rest[len(page):]
	}
	return data
}

// delayed moves the granule positions of the fixture's pages from one on. Its third page is the first of sound.
func delayed(t *testing.T, fromPage int, frames uint64) (*File, error) {
	return openBuiltIn(inMemory(editPages(fixture(t, "celt.opus"), func(number int, page []byte) {
		if number >= fromPage {
			le.PutUint64(page[6:], le.Uint64(page[6:])+frames)
		}
	})))
}

func TestAGapInOpusIsKeptAsSilence(t *testing.T) {
	const gap, pageFrames, preSkip = 3 * opusRate, 14400, 312
	plain, _ := delayed(t, 0, 0)
	want, _ := readFrom(plain, 0)
	want = slices.Insert(want, 2*(2*pageFrames-preSkip), make([]float32, 2*gap)...)

	file, err := delayed(t, 4, gap)
	if err != nil {
		t.Fatal(err)
	}
	if got, err := readFrom(file, 0); err != nil || !slices.Equal(got, want) {
		t.Errorf("got %d samples and %v, want %d with the gap after the second page", len(got), err, len(want))
	}
	const inGap = 2 * opusRate
	got, err := readFrom(file, inGap)
	if err != nil || len(got) != len(want)-2*inGap || slices.Max(got[:2*opusRate]) != 0 {
		t.Errorf("from inside the gap: %d samples, %v", len(got), err)
	}
}

func TestOpusThatJoinsLateStartsAtItsFirstSample(t *testing.T) {
	if file, err := delayed(t, 2, 1<<30); err != nil || file.Frames != 2*opusRate {
		t.Errorf("got %+v, %v", file, err)
	}
}

func TestAnAbsurdGapIsRefused(t *testing.T) {
	if file, err := delayed(t, 4, 1<<50); err == nil {
		t.Errorf("it opened with %d frames", file.Frames)
	}
}

// FuzzOpen asks of any bytes that they are refused, or else give exactly the length that was promised.
func FuzzOpen(f *testing.F) {
	for _, name := range []string{"mono-8k.mp3", "tagless.mp3", "silk.opus", "celt.opus", "lpc.flac", "unsized.flac"} {
		f.Add(fixture(f, name), uint16(5000))
	}
	f.Add([]byte("RIFF....WAVEfmt \x10\x00\x00\x00\x01\x00\x01\x00\x40\x1f\x00\x00....\x02\x00\x10\x00data\x04\x00\x00\x00abcd"), uint16(1))
	f.Fuzz(func(t *testing.T, data []byte, fromEnd uint16) {
		Sniff(data)
		file, err := openBuiltIn(inMemory(editPages(data, func(int, []byte) {})))
		if err != nil {
			return
		}
		frames := min(int64(fromEnd), file.Frames)
		if got, err := readFrom(file, file.Frames-frames); err == nil && int64(len(got)) != frames*int64(file.Channels) {
			t.Errorf("the last %d frames of %+v gave %d samples", frames, file.Info, len(got))
		}
	})
}
