package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math"
	"os"
	"path/filepath"
	"slices"
	"time"

	"fourtrack/assets"
	"fourtrack/audio"
	"fourtrack/review"
)

const (
	// The demo recordings are 16 kHz stereo, and so are the long calls.
	rate, channels = 16000, 2
	// secondsPerTurn gives an hour 750 turns.
	secondsPerTurn = 4.8
)

// codec is a file extension and the ffmpeg options that go with it.
type codec struct {
	extension string
	options   []string
}

var (
	pcm    = codec{".wav", nil}
	mp3    = codec{".mp3", []string{"-b:a", "64k"}}
	codecs = []codec{
		pcm, mp3,
		{".wav", []string{"-ar", "8000", "-c:a", "pcm_mulaw"}},
		{".ogg", []string{"-c:a", "libopus", "-b:a", "32k"}},
		{".flac", []string{"-sample_fmt", "s16"}},
	}
)

func (c codec) encode(from, to string) error {
	_, err := ffmpeg(slices.Concat([]string{"-i", from}, c.options, []string{to})...)
	return err
}

// demo is a demo call with a single recording, unpacked at path.
type demo struct {
	call review.Call
	path string
}

// prepare returns a case's folder. It is made under another name first, so that a half-made one is never timed.
func prepare(dir string, c benchCase) (string, error) {
	folder := filepath.Join(dir, c.name)
	if _, err := os.Stat(folder); err == nil {
		return folder, nil
	}
	fmt.Fprintf(os.Stderr, "generating %s\n", folder)
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return "", err
	}
	work, err := os.MkdirTemp(dir, "partial")
	if err != nil {
		return "", err
	}
	defer os.RemoveAll(work)
	demos, err := unpackDemos(work)
	if err != nil {
		return "", err
	}
	made := filepath.Join(work, c.name)
	if err := os.Mkdir(made, 0o755); err != nil {
		return "", err
	}
	if err := c.generate(made, demos); err != nil {
		return "", err
	}
	return folder, os.Rename(made, folder)
}

func unpackDemos(dir string) ([]demo, error) {
	if err := os.CopyFS(dir, assets.Demo); err != nil {
		return nil, err
	}
	names, err := fs.Glob(assets.Demo, "*.json")
	if err != nil {
		return nil, err
	}
	var demos []demo
	for _, name := range names {
		var call review.Call
		text, err := fs.ReadFile(assets.Demo, name)
		if err := errors.Join(err, json.Unmarshal(text, &call)); err != nil {
			return nil, err
		}
		if len(call.Audio) == 1 {
			demos = append(demos, demo{call, filepath.Join(dir, call.Audio[0].Path)})
		}
	}
	return demos, nil
}

func writeCall(dir string, call review.Call, id string, c codec) error {
	call.ID = id
	call.Audio = []review.Recording{{Path: id + c.extension, Channels: []review.Role{review.RoleCaller, review.RoleAgent}}}
	text, err := json.Marshal(call)
	if err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(dir, id+".json"), text, 0o644)
}

// shortCalls gives each codec the same share of each demo.
func shortCalls(count int) func(string, []demo) error {
	return func(dir string, demos []demo) error {
		for i := range count {
			id, d, c := fmt.Sprintf("short-%03d", i), demos[i/len(codecs)%len(demos)], codecs[i%len(codecs)]
			if err := errors.Join(writeCall(dir, d.call, id, c), c.encode(d.path, filepath.Join(dir, id+c.extension))); err != nil {
				return err
			}
		}
		return nil
	}
}

// longCall joins the demos that have no handoff, over and over, into one call.
func longCall(length time.Duration, c codec) func(string, []demo) error {
	return func(dir string, demos []demo) error {
		demos = slices.DeleteFunc(slices.Clone(demos), func(d demo) bool { return len(d.call.Handoffs) > 0 })
		joined := filepath.Join(filepath.Dir(dir), "joined.wav")
		file, err := os.Create(joined)
		if err != nil {
			return err
		}
		writer := audio.NewWAVWriter(file, rate, channels)
		call, err := join(writer, demos, length.Seconds())
		if err := errors.Join(err, writer.Close(), file.Close(), writeCall(dir, call, "long", c)); err != nil {
			return err
		}
		recording := filepath.Join(dir, "long"+c.extension)
		if c.options == nil {
			return os.Rename(joined, recording)
		}
		return c.encode(joined, recording)
	}
}

func join(writer *audio.WAVWriter, demos []demo, seconds float64) (review.Call, error) {
	call := review.Call{Format: review.CallFormat, Language: "en", Duration: review.At(seconds)}
	call.Line = []review.Event{{Type: review.EventHangup, At: call.Duration, By: review.RoleCaller}}
	for i, at := 0, 0.0; at < seconds; i++ {
		d := demos[i%len(demos)]
		spoken := d.call.Turns[len(d.call.Turns)-1].End.Seconds()
		if at+spoken > seconds {
			return call, copyAudio(writer, d.path, 0, seconds-at)
		}
		appendRecords(&call, d.call, at)
		next := min(seconds, max(at+spoken, float64(len(call.Turns))*secondsPerTurn))
		if err := copyAudio(writer, d.path, spoken, next-at); err != nil {
			return call, err
		}
		at = next
	}
	return call, nil
}

func appendRecords(call *review.Call, part review.Call, at float64) {
	for _, turn := range part.Turns {
		turn.Start, turn.End, turn.Words = turn.Start.Add(at), turn.End.Add(at), slices.Clone(turn.Words)
		for i, word := range turn.Words {
			turn.Words[i].Start, turn.Words[i].End = word.Start.Add(at), word.End.Add(at)
		}
		call.Turns = append(call.Turns, turn)
	}
	for _, tool := range part.Tools {
		tool.ID, tool.Start, tool.End = fmt.Sprintf("t%d", len(call.Tools)+1), tool.Start.Add(at), tool.End.Add(at)
		// Without this, every round would repeat the actions of the first.
		tool.Args = review.DataOf(map[string]any{"request": tool.Args.Value(), "round": int(at)})
		call.Tools = append(call.Tools, tool)
	}
}

// copyAudio writes total seconds: the first kept seconds of a recording, and then silence.
func copyAudio(writer *audio.WAVWriter, path string, kept, total float64) error {
	stream, err := audio.Open(path)
	if err != nil {
		return err
	}
	defer stream.Close()
	buffer := make([]float32, rate*channels)
	for done, frames := 0, int(math.Round(total*rate)); done < frames; done += rate {
		clear(buffer)
		if left := min(rate, int(kept*rate)-done); left > 0 {
			if _, err := stream.Read(buffer[:left*channels]); err != nil && !errors.Is(err, io.EOF) {
				return err
			}
		}
		if err := writer.Write(buffer[:min(rate, frames-done)*channels]); err != nil {
			return err
		}
	}
	return nil
}
