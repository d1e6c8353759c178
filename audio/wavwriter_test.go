package audio

import (
	"math"
	"os"
	"path/filepath"
	"slices"
	"testing"
)

func TestWAVWriterKeepsEvery16BitSample(t *testing.T) {
	var samples []float32
	for value := math.MinInt16; value <= math.MaxInt16; value++ {
		samples = append(samples, float32(value)/(1<<15))
	}
	stream := opened(t, writeWAV(t, 24000, 4, samples))
	if stream.Info() != (Info{"wav", 24000, 4, 1 << 14}) || !slices.Equal(readAll(t, stream), samples) {
		t.Errorf("it came back changed, as %v", stream.Info())
	}
}

func TestWAVWriterClipsInsteadOfWrapping(t *testing.T) {
	got := readAll(t, opened(t, writeWAV(t, 8000, 1, []float32{1, 7, -7, float32(math.NaN())})))
	if top := float32(math.MaxInt16) / (1 << 15); !slices.Equal(got, []float32{top, top, -1, 0}) {
		t.Errorf("got %v", got)
	}
}

func TestWAVWriterReportsFailures(t *testing.T) {
	file, err := os.Create(filepath.Join(t.TempDir(), "out.wav"))
	if err != nil {
		t.Fatal(err)
	}
	if NewWAVWriter(file, 8000, 0).Close() == nil {
		t.Error("no channels were accepted")
	}
	writer := NewWAVWriter(file, 8000, 2)
	if writer.Write([]float32{0}) != nil || writer.Close() == nil {
		t.Error("half a frame was accepted")
	}
	file.Close()
	if writer.Write([]float32{0}) == nil || writer.Close() == nil {
		t.Error("a failed write went unreported")
	}
}
