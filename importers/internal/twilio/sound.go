package twilio

import (
	"encoding/base64"
	"errors"
	"io"
	"strings"

	"github.com/zaf/g711"

	"fourtrack/importers/internal/clips"
	"fourtrack/importers/internal/export"
	"fourtrack/review"
)

const sampleRate = 8000

// chunk is base64 mu-law, of which length seconds sounded from a call time.
type chunk struct {
	payload    string
	at, length float64
}

func chunkOf(payload string, at float64) chunk {
	if payload = strings.TrimRight(payload, "="); strings.ContainsAny(payload, " <[.…") { // A logger's stand-in for the audio.
		payload = ""
	}
	return chunk{payload, at, float64(base64.RawStdEncoding.DecodedLen(len(payload))) / sampleRate}
}

func (c chunk) samples() ([]float32, error) {
	data, err := base64.RawStdEncoding.DecodeString(c.payload)
	if err != nil {
		return nil, errors.New("a media frame's payload is not base64")
	}
	samples := make([]float32, min(len(data), int(c.length*sampleRate+0.5)))
	for i := range samples {
		samples[i] = float32(g711.DecodeUlawFrame(data[i])) / (1 << 15)
	}
	return samples, nil
}

// sound is a stream's audio. Twilio sends the caller's, and if asked what it played. Otherwise the agent's track is
// worked out from what the application sent, which Twilio plays in order.
type sound struct {
	heard, played, queued []chunk
	// foreign says that the payloads are in another encoding.
	foreign bool
}

func end(chunks []chunk) float64 {
	if len(chunks) == 0 {
		return 0
	}
	last := chunks[len(chunks)-1]
	return last.at + last.length
}

func (s *sound) queue(payload string, sent float64) {
	s.queued = append(s.queued, chunkOf(payload, max(sent, end(s.queued))))
}

// clear discards what has yet to play, and reports whether there was any.
func (s *sound) clear(at float64) bool {
	cutOff := end(s.queued) > at+frameSeconds
	for len(s.queued) > 0 && s.queued[len(s.queued)-1].at >= at {
		s.queued = s.queued[:len(s.queued)-1]
	}
	if last := len(s.queued) - 1; last >= 0 {
		s.queued[last].length = min(s.queued[last].length, at-s.queued[last].at)
	}
	return cutOff
}

func seconds(chunks []chunk) (total float64) {
	for _, c := range chunks {
		total += c.length
	}
	return total
}

// embed gives the call a recording that ends when the stream stopped. Frames of the caller's come without a break, so
// a log that has under half of them has dropped or shortened them, and would give a recording full of holes.
func (s *sound) embed(b *export.Builder, stopped review.Time) {
	length := stopped.Or(review.At(end(s.heard))).Seconds()
	if s.foreign || length <= 0 || seconds(s.heard) < length/2 {
		return
	}
	tracks := [][]chunk{s.heard}
	if seconds(s.played) > 0 {
		tracks = append(tracks, s.played)
	} else if seconds(s.queued) > 0 {
		tracks = append(tracks, s.queued)
	}
	name := "stream-" + b.Call.ID + ".wav"
	b.Assembled = true
	b.Call.Audio = []review.Recording{{Path: name, Channels: stereo[:len(tracks)], Offset: review.At(0)}}
	b.Embedded = []export.Embedded{{Path: name, Write: func(w io.WriteSeeker, _ func(string) string) error {
		var all []clips.Clip
		for channel, track := range tracks {
			for _, c := range track {
				all = append(all, clips.Clip{Channel: channel, At: c.at, Load: c.samples})
			}
		}
		return clips.Write(w, sampleRate, len(tracks), length, all)
	}}}
}
