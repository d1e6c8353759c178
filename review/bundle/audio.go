package bundle

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math"

	"fourtrack/audio"
	"fourtrack/review"
)

const (
	// blockFrames is how much audio is in memory at once.
	blockFrames = 1 << 14
	// waveformColumns is about one column to a pixel of the page at its widest.
	waveformColumns = 1100
)

// source is one recording, feeding some channels of audio.wav.
type source struct {
	stream audio.Stream
	// lead is how many frames of audio.wav pass before the recording starts.
	lead int64
	// channels gives, for a channel of audio.wav, the recording's channel that feeds it.
	channels map[int]int
	start    float64
	block    []float32
}

// writeAudio streams the redacted audio.wav. It returns each channel's peaks, as they are after muting.
func (d *draft) writeAudio(ctx context.Context, out io.WriteSeeker, progress func(float64)) ([][]float32, error) {
	sources, rate, err := d.openSources()
	defer func() {
		for _, s := range sources {
			_ = s.stream.Close() // Only read from.
		}
	}()
	if err != nil {
		return nil, err
	}
	width, total := len(d.tracks), int64(math.Round(d.recorded.Length()*float64(rate)))
	waveform := make([][]float32, width)
	for channel := range waveform {
		waveform[channel] = make([]float32, waveformColumns)
	}
	wav := audio.NewWAVWriter(out, rate, width)
	buffer := make([]float32, blockFrames*width)
	for at := int64(0); at < total; at += blockFrames {
		block := buffer[:min(blockFrames, total-at)*int64(width)]
		clear(block)
		for _, s := range sources {
			if err := s.fill(block, width, at); err != nil {
				return nil, err
			}
		}
		d.silence(block, at, rate)
		notePeaks(waveform, block, at, total)
		if err := errors.Join(wav.Write(block), ctx.Err()); err != nil {
			return nil, err
		}
		progress(float64(at) / float64(total))
	}
	return waveform, wav.Close()
}

// openSources opens each recording at the highest rate among them, ready to read from where audio.wav starts.
func (d *draft) openSources() (sources map[int]*source, rate int, err error) {
	sources = map[int]*source{}
	for channel, track := range d.tracks {
		if track.Recording < 0 || track.Recording >= len(d.input.Call.Audio) {
			return sources, 0, errStale
		}
		if sources[track.Recording] == nil {
			stream, err := audio.Open(d.input.Call.Audio[track.Recording].Path)
			if err != nil {
				return sources, 0, err
			}
			sources[track.Recording] = &source{stream: stream, channels: map[int]int{}, start: track.Span.Start}
		}
		s := sources[track.Recording]
		if track.Channel < 0 || track.Channel >= s.stream.Info().Channels {
			return sources, 0, errStale
		}
		s.channels[channel], rate = track.Channel, max(rate, s.stream.Info().Rate)
	}
	for _, s := range sources {
		s.stream = audio.Resample(s.stream, rate)
		s.block = make([]float32, blockFrames*s.stream.Info().Channels)
		if s.lead = int64(math.Round((s.start - d.recorded.Start) * float64(rate))); s.lead < 0 {
			if err := s.stream.SeekFrame(-s.lead); err != nil {
				return sources, 0, fmt.Errorf("finding the start of the excerpt: %w", err)
			}
		}
	}
	return sources, rate, nil
}

var errStale = errors.New("the recordings have changed since the call was aligned: check it again")

// fill copies the recording's share of the block that starts at a frame of audio.wav. Past its end it is silent.
func (s *source) fill(block []float32, width int, at int64) error {
	frames, own := len(block)/width, s.stream.Info().Channels
	for done := int(min(max(s.lead-at, 0), int64(frames))); done < frames; {
		n, err := s.stream.Read(s.block[:(frames-done)*own])
		if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
		for to, from := range s.channels {
			for i := range n {
				block[(done+i)*width+to] = s.block[i*own+from]
			}
		}
		done += n
	}
	return nil
}

// silence zeroes every channel in the muted spans, since an echo carries speech to the other side's.
func (d *draft) silence(block []float32, at int64, rate int) {
	width := len(d.tracks)
	frames := float64(len(block) / width)
	for _, muted := range d.Call.Redactions {
		span := review.Span{Start: muted.Start - d.recorded.Start, End: muted.End - d.recorded.Start}
		from := max(math.Floor(span.Start*float64(rate))-float64(at), 0)
		to := min(math.Ceil(span.End*float64(rate))-float64(at), frames)
		if from < to {
			clear(block[int(from)*width : int(to)*width])
		}
	}
}

func notePeaks(waveform [][]float32, block []float32, at, total int64) {
	width := len(waveform)
	for frame := range len(block) / width {
		column := (at + int64(frame)) * waveformColumns / total
		for channel, sample := range block[frame*width : (frame+1)*width] {
			if peak := &waveform[channel][column]; sample > *peak {
				*peak = sample
			}
		}
	}
}
