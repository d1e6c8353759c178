package stage

import (
	"cmp"
	"context"
	"errors"
	"math"
	"os"
	"path/filepath"
	"slices"

	"fourtrack/audio"
	"fourtrack/review"
)

const rate = 4000

// TwoTracks is the usual order of a recording's channels.
func TwoTracks() []review.Role { return []review.Role{review.RoleCaller, review.RoleAgent} }

// Record writes the call's recording into a folder with the given channels, names it in the call, and profiles it.
func (s *Stage) Record(folder string, channels ...review.Role) ([]*audio.Profile, error) {
	path := filepath.Join(folder, "staged.wav")
	file, err := os.Create(path)
	if err != nil {
		return nil, err
	}
	writer := audio.NewWAVWriter(file, rate, len(channels))
	if err := errors.Join(s.render(writer, channels), writer.Close(), file.Close()); err != nil {
		return nil, err
	}
	s.Call.Audio = []review.Recording{{Path: path, Channels: channels}}
	profile, err := audio.Scan(context.Background(), path, nil)
	return []*audio.Profile{profile}, err
}

// render works a minute at a time, so that a call can last for hours.
func (s *Stage) render(writer *audio.WAVWriter, channels []review.Role) error {
	const block = 60 * rate
	frames := int(cmp.Or(s.end, s.Clock) * rate)
	for first := 0; first < frames; first += block {
		last := min(frames, first+block)
		samples := make([]float32, (last-first)*len(channels))
		for channel, role := range channels {
			noise := s.Noise
			if role == review.RoleAgent {
				noise /= 3
			}
			for at := channel; at < len(samples); at += len(channels) {
				samples[at] = float32(noise * s.between(-1.7, 1.7))
			}
			for _, y := range s.syllables {
				if !slices.Contains([]review.Role{y.track, review.RoleMixed}, role) {
					continue
				}
				for frame := max(first, int(y.audible.Start*rate)); frame < min(last, int(y.audible.End*rate)); frame++ {
					samples[(frame-first)*len(channels)+channel] += float32(s.Gain[y.track] * y.at(float64(frame)/rate))
				}
			}
		}
		if err := writer.Write(samples); err != nil {
			return err
		}
	}
	return nil
}

// at returns the syllable's sample at a time. It swells and fades as a vowel between two consonants does.
func (y syllable) at(time float64) float64 {
	swell := math.Sin(math.Pi * (time - y.Start) / y.Length())
	return y.level * swell * swell * math.Sin(2*math.Pi*y.pitch*time)
}
