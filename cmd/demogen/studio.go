package main

import (
	"fmt"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"fourtrack/audio"
	"fourtrack/review"
)

// rate is that of flite's voices.
const rate = 16000

func frameAt(seconds float64) int { return int(seconds * rate) }

// voice is a flite voice, with how slowly (1 is its own pace) and how loudly it speaks.
type voice struct {
	name       string
	pace, peak float64
}

// utterance is speech with no silence around it. Its words' times count from its first sample.
type utterance struct {
	samples []float32
	words   []review.Word
}

func (u utterance) seconds() float64 { return float64(len(u.samples)) / rate }

// studio speaks text with flite.
type studio struct {
	scratch string
	phones  map[string]int // How many each word has.
}

func (s *studio) speak(v voice, text string) (utterance, error) {
	path := filepath.Join(s.scratch, "speech.wav")
	phones, err := flite(text, path, "-voice", v.name, "--setf", fmt.Sprintf("duration_stretch=%g", v.pace))
	if err != nil {
		return utterance{}, err
	}
	samples, err := readSamples(path)
	if err != nil {
		return utterance{}, err
	}
	start, end := phones[0].Start, phones[len(phones)-1].End
	samples = samples[frameAt(start):min(len(samples), frameAt(end))]
	gain := float32(v.peak) / max(slices.Max(samples), -slices.Min(samples))
	for i := range samples {
		samples[i] *= gain
	}
	words, err := s.timeWords(strings.Fields(text), phones)
	return utterance{samples: samples, words: words}, err
}

// timeWords shares the phones out among the words. flite times only phones, so each word is spoken alone to count its
// own; where context changes the total, the shares are scaled to fit.
func (s *studio) timeWords(texts []string, phones []review.Span) ([]review.Word, error) {
	before := []int{0}
	for i, text := range texts {
		if s.phones[text] == 0 {
			alone, err := flite(text, "none")
			if err != nil {
				return nil, err
			}
			s.phones[text] = len(alone)
		}
		before = append(before, before[i]+s.phones[text])
	}
	words := make([]review.Word, len(texts))
	for i, text := range texts {
		first := before[i] * len(phones) / before[len(texts)]
		last := max(first, before[i+1]*len(phones)/before[len(texts)]-1)
		words[i] = review.Word{
			Text:  text,
			Start: review.At(phones[first].Start - phones[0].Start),
			End:   review.At(phones[last].End - phones[0].Start),
		}
	}
	return words, nil
}

// flite speaks text into a WAV file and returns the span of each phone, without the pauses.
func flite(text, output string, options ...string) ([]review.Span, error) {
	printed, err := exec.Command("flite", append(options, "-psdur", "-t", text, "-o", output)...).Output()
	if err != nil {
		return nil, fmt.Errorf("speaking with flite: %w", err)
	}
	var phones []review.Span
	start := 0.0
	for field := range strings.FieldsSeq(string(printed)) {
		name, number, _ := strings.Cut(field, ":")
		end, err := strconv.ParseFloat(number, 64)
		if err != nil {
			return nil, fmt.Errorf("flite printed %q in place of a phone and its time", field)
		}
		if name != "pau" {
			phones = append(phones, review.Span{Start: start, End: end})
		}
		start = end
	}
	if len(phones) == 0 {
		return nil, fmt.Errorf("flite found nothing to say in %q", text)
	}
	return phones, nil
}

func readSamples(path string) ([]float32, error) {
	stream, err := audio.Open(path)
	if err != nil {
		return nil, err
	}
	stream = audio.Resample(stream, rate)
	defer stream.Close()
	samples := make([]float32, stream.Info().Frames)
	_, err = stream.Read(samples)
	return samples, err
}
