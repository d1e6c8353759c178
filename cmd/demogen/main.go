// Demogen makes the demo calls in assets/demo: fictional scripts, spoken by flite and encoded by ffmpeg.
//
//	go run ./cmd/demogen
package main

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"

	"fourtrack/audio"
	"fourtrack/review"
)

// lineNoise is the RMS hiss on a person's line, about -68 dBFS. A synthetic agent's own track has none.
const lineNoise = 0.0004

func main() {
	dir := flag.String("dir", filepath.Join("assets", "demo"), "the `folder` to write to")
	flag.Parse()
	if err := generate(*dir); err != nil {
		fmt.Fprintln(os.Stderr, "demogen:", err)
		os.Exit(1)
	}
}

func generate(dir string) error {
	scratch, err := os.MkdirTemp("", "demogen")
	if err != nil {
		return err
	}
	defer os.RemoveAll(scratch)
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return err
	}
	studio := &studio{scratch: scratch, phones: map[string]int{}}
	for number, script := range scripts() {
		take := newTake(studio, script, number)
		script.play(take)
		if err := save(take, dir, scratch); err != nil {
			return fmt.Errorf("%s: %w", script.id, err)
		}
		fmt.Printf("%-26s %s\n", script.id, take.call.Duration)
	}
	return nil
}

// save writes a take's call file and its recordings: caller and agent in one, and a person who took over in another.
func save(t *take, dir, scratch string) error {
	if t.err != nil {
		return t.err
	}
	t.call.Audio = []review.Recording{{Path: t.call.ID + ".mp3", Channels: []review.Role{review.RoleCaller, review.RoleAgent}}}
	if t.tracks[review.RoleHuman] != nil {
		t.call.Audio = append(t.call.Audio, review.Recording{Path: t.call.ID + "-human.mp3", Channels: []review.Role{review.RoleHuman}})
	}
	for i, recording := range t.call.Audio {
		t.call.Audio[i].Offset = review.At(0)
		wav := filepath.Join(scratch, "mix.wav")
		if err := writeWAV(wav, interleave(t, recording.Channels), len(recording.Channels)); err != nil {
			return err
		}
		// Joint stereo would let each side bleed into the other.
		err := exec.Command("ffmpeg", "-nostdin", "-v", "error", "-y", "-i", wav, "-c:a", "libmp3lame", "-q:a", "6",
			"-joint_stereo", "0", "-map_metadata", "-1", "-id3v2_version", "0", filepath.Join(dir, recording.Path)).Run()
		if err != nil {
			return fmt.Errorf("encoding with ffmpeg: %w", err)
		}
	}
	slices.SortStableFunc(t.call.Line, func(a, b review.Event) int { return cmp.Compare(a.At.Seconds(), b.At.Seconds()) })
	var text bytes.Buffer
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(t.call); err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(dir, t.call.ID+".json"), text.Bytes(), 0o644)
}

func interleave(t *take, roles []review.Role) []float32 {
	noise := rand.New(rand.NewPCG(1, 2))
	frames := frameAt(t.call.Duration.Seconds())
	samples := make([]float32, frames*len(roles))
	for channel, role := range roles {
		for i, sample := range t.tracks[role][:min(frames, len(t.tracks[role]))] {
			samples[i*len(roles)+channel] = sample
		}
		for i := 0; i < frames && role != review.RoleAgent; i++ {
			samples[i*len(roles)+channel] += float32(noise.NormFloat64() * lineNoise)
		}
	}
	return samples
}

func writeWAV(path string, samples []float32, channels int) error {
	file, err := os.Create(path)
	if err != nil {
		return err
	}
	writer := audio.NewWAVWriter(file, rate, channels)
	return errors.Join(writer.Write(samples), writer.Close(), file.Close())
}
