package audio

import (
	"errors"
	"fmt"
	"io"
	"math"

	pcm "github.com/go-audio/audio"
	"github.com/go-audio/wav"

	"fourtrack/audio/internal/decode"
)

// WAVWriter writes a 16-bit PCM WAV file with no metadata. Samples read from such a file are written back exactly.
type WAVWriter struct {
	encoder *wav.Encoder
	// buffer holds, between writes, the samples of a frame that is not yet whole.
	buffer pcm.IntBuffer
	err    error // The first failure, which every later call repeats.
}

// NewWAVWriter starts a WAV file at the beginning of w. A failure shows in the first Write or in Close.
func NewWAVWriter(w io.WriteSeeker, rate, channels int) *WAVWriter {
	const bits, integerPCM = 16, 1
	if err := (decode.Info{Rate: rate, Channels: channels, Frames: -1}).Validate(); err != nil {
		return &WAVWriter{err: fmt.Errorf("cannot write the recording: %w", err)}
	}
	writer := &WAVWriter{encoder: wav.NewEncoder(w, rate, bits, channels, integerPCM)}
	writer.buffer.Format = &pcm.Format{NumChannels: channels, SampleRate: rate}
	// The encoder writes its header with the first buffer, and a file without samples needs one too.
	writer.err = writer.encoder.Write(&writer.buffer)
	return writer
}

// Write adds interleaved samples, clipping them to full scale.
func (w *WAVWriter) Write(samples []float32) error {
	if w.err == nil && int64(w.encoder.WrittenBytes)+2*int64(len(samples)) > math.MaxUint32 {
		w.err = errors.New("cannot write the recording: a WAV file holds at most 4 GB")
	}
	if w.err != nil {
		return w.err
	}
	data := w.buffer.Data
	for _, sample := range samples {
		scaled := math.RoundToEven(float64(sample) * (1 << 15))
		if math.IsNaN(scaled) {
			scaled = 0
		}
		data = append(data, int(max(math.MinInt16, min(math.MaxInt16, scaled))))
	}
	w.buffer.Data = data
	w.err = w.encoder.Write(&w.buffer)
	w.buffer.Data = append(data[:0], data[len(data)-len(data)%w.encoder.NumChans:]...)
	return w.err
}

// Close puts the length in the header. It does not close the underlying writer.
func (w *WAVWriter) Close() error {
	switch {
	case w.err != nil:
		return w.err
	case len(w.buffer.Data) > 0:
		return errors.New("cannot write the recording: its last frame lacks a channel")
	default:
		return w.encoder.Close()
	}
}
