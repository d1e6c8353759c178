package voicemode

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"path"
	"slices"

	"fourtrack/audio"
	"fourtrack/importers/internal/clips"
	"fourtrack/importers/internal/export"
	"fourtrack/review"
)

// sampleRate is VoiceMode's default.
const sampleRate = 24000

var stereo = []review.Role{review.RoleCaller, review.RoleAgent}

// embed gives the call a recording made of its utterances. It takes all of them or none: a missing reply would look
// like one that never played.
func embed(b *export.Builder, spoken []exchange) {
	if !slices.ContainsFunc(spoken, func(e exchange) bool { return e.Str("audio_file") != "" }) || b.Call.StartedAt.IsZero() {
		return
	}
	// A log that is imported again after it has grown makes another recording, under another name.
	name := fmt.Sprintf("%s-%d.wav", b.Call.ID, len(spoken))
	zero := b.Call.StartedAt
	b.Assembled = true
	b.Call.Audio = []review.Recording{{Path: name, Channels: stereo, Offset: review.At(0)}}
	b.Embedded = []export.Embedded{{Path: name, Write: func(w io.WriteSeeker, find func(string) string) error {
		var all []clips.Clip
		length := 0.0
		for _, e := range spoken {
			file := locate(e.Str("audio_file"), find)
			if file == "" {
				return fmt.Errorf("the utterance %q is not in audio/YYYY/MM or beside the log, or is headerless PCM", e.Str("audio_file"))
			}
			samples, err := load(file)
			if err != nil {
				return err
			}
			seconds := float64(len(samples)) / sampleRate
			at := export.Since(zero, e.start).Or(export.Since(zero, e.end).Add(-seconds)).Seconds()
			all = append(all, clips.Clip{Channel: slices.Index(stereo, e.speaker), At: max(0, at), Load: func() ([]float32, error) { return load(file) }})
			length = max(length, max(0, at)+seconds)
		}
		if length > longestUtterance*float64(len(spoken)) { // VoiceMode starts a new conversation after five idle minutes.
			return errors.New("its utterances are hours apart, so a timestamp must be wrong")
		}
		return clips.Write(w, sampleRate, len(stereo), length, all)
	}}}
}

// locate looks where VoiceMode files an utterance, from logs/conversations or from its root, and then beside the log.
func locate(name string, find func(string) string) string {
	if len(name) < len("200601") {
		return ""
	}
	filed := path.Join("audio", name[:4], name[4:6], path.Base(name))
	return cmp.Or(find("../../"+filed), find(filed))
}

// longestUtterance bounds what is held in memory, in seconds.
const longestUtterance = 1800

// load reads an utterance's first channel.
func load(file string) ([]float32, error) {
	stream, err := audio.Open(file)
	if err != nil {
		return nil, err
	}
	stream = audio.Resample(stream, sampleRate)
	defer stream.Close()
	channels := stream.Info().Channels
	var samples []float32
	for block := make([]float32, sampleRate*channels); len(samples) < longestUtterance*sampleRate; {
		frames, err := stream.Read(block)
		if errors.Is(err, io.EOF) {
			return samples, nil
		} else if err != nil {
			return nil, err
		}
		for frame := range frames {
			samples = append(samples, block[frame*channels])
		}
	}
	return nil, fmt.Errorf("%s is longer than half an hour, which no utterance is", path.Base(file))
}
