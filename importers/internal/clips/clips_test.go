package clips_test

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"fourtrack/importers/internal/clips"
	"fourtrack/importers/internal/readertest"
)

func TestClipsLandInTheirPlaces(t *testing.T) {
	const rate = 8000
	second := func() ([]float32, error) { return slices.Repeat([]float32{0.5}, rate), nil }
	file, err := os.Create(filepath.Join(t.TempDir(), "out.wav"))
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	if err := clips.Write(file, rate, 2, 3.5, []clips.Clip{{At: 3, Load: second}, {Channel: 1, At: 1.5, Load: second}, {At: -0.5, Load: second}}); err != nil {
		t.Fatal(err)
	}
	if got, want := readertest.Sounding(t, file.Name(), 0.5), []string{"#.....#", "...##.."}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
