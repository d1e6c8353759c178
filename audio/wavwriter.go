package audio

import (
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"math"

	"fourtrack/audio/internal/decode"
)

const wavHeaderBytes = 44

// WAVWriter writes a 16-bit PCM WAV file with no metadata. Samples read from such a file are written back exactly.
type WAVWriter struct {
	w              io.WriteSeeker
	rate, channels int
	dataBytes      int64
	buffer         []byte
	err            error // The first failure, which every later call repeats.
}

// NewWAVWriter starts a WAV file at the beginning of w. A failure shows in the first Write or in Close.
func NewWAVWriter(w io.WriteSeeker, rate, channels int) *WAVWriter {
	writer := &WAVWriter{w: w, rate: rate, channels: channels}
	if err := (decode.Info{Rate: rate, Channels: channels, Frames: -1}).Validate(); err != nil {
		writer.err = fmt.Errorf("cannot write the recording: %w", err)
	} else {
		_, writer.err = w.Write(writer.header(math.MaxUint32))
	}
	return writer
}

// Write adds interleaved samples, clipping them to full scale.
func (w *WAVWriter) Write(samples []float32) error {
	if w.err != nil {
		return w.err
	}
	w.buffer = w.buffer[:0]
	for _, sample := range samples {
		scaled := math.RoundToEven(float64(sample) * (1 << 15))
		if math.IsNaN(scaled) {
			scaled = 0
		}
		w.buffer = binary.LittleEndian.AppendUint16(w.buffer, uint16(int16(max(math.MinInt16, min(math.MaxInt16, scaled)))))
	}
	_, w.err = w.w.Write(w.buffer)
	w.dataBytes += int64(len(w.buffer))
	return w.err
}

// Close puts the length in the header. It does not close the underlying writer.
func (w *WAVWriter) Close() error {
	if w.err != nil {
		return w.err
	}
	if w.dataBytes%int64(2*w.channels) != 0 {
		return errors.New("cannot write the recording: its last frame lacks a channel")
	}
	if _, err := w.w.Seek(0, io.SeekStart); err != nil {
		return err
	}
	if _, err := w.w.Write(w.header(w.dataBytes)); err != nil {
		return err
	}
	_, err := w.w.Seek(0, io.SeekEnd)
	return err
}

// header gives a size over 4 GB as all ones, which readers take to mean "to the end of the file".
func (w *WAVWriter) header(dataBytes int64) []byte {
	le := binary.LittleEndian
	h := []byte("RIFF....WAVEfmt \x10\x00\x00\x00\x01\x00............\x10\x00data....")
	le.PutUint32(h[4:], uint32(min(dataBytes+wavHeaderBytes-8, math.MaxUint32)))
	le.PutUint16(h[22:], uint16(w.channels))
	le.PutUint32(h[24:], uint32(w.rate))
	le.PutUint32(h[28:], uint32(2*w.channels*w.rate))
	le.PutUint16(h[32:], uint16(2*w.channels))
	le.PutUint32(h[40:], uint32(min(dataBytes, math.MaxUint32)))
	return h
}
