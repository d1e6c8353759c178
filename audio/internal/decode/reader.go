package decode

import (
	"errors"
	"fmt"
	"io"
)

// Reader reads a File from any frame. It cuts the decoder's blocks to the exact frame, so that no decoder has to.
type Reader struct {
	info    Info
	decoder decoder
	frame   int64     // The next frame to return.
	block   []float32 // Decoded samples from frame on.
	err     error     // Stands until the next seek.
}

// NewReader returns a Reader at the start of the recording.
func (f *File) NewReader() *Reader { return &Reader{info: f.Info, decoder: f.newDecoder()} }

// Next returns between one and limit frames of interleaved samples, valid until the next call, or io.EOF.
func (r *Reader) Next(limit int) ([]float32, error) {
	if r.info.Frames >= 0 {
		if r.frame >= r.info.Frames {
			return nil, io.EOF
		}
		limit = int(min(int64(limit), r.info.Frames-r.frame))
	}
	for len(r.block) == 0 {
		if r.err != nil {
			return nil, r.err
		}
		r.err = r.fill()
	}
	n := min(limit*r.info.Channels, len(r.block))
	samples := r.block[:n]
	r.block = r.block[n:]
	r.frame += int64(n / r.info.Channels)
	return samples, nil
}

func (r *Reader) fill() (err error) {
	// The codec libraries index their tables with numbers read from the file.
	defer func() {
		if cause := recover(); cause != nil {
			err = damaged("decoding failed at %s: %v", r.info.clock(r.frame), cause)
		}
	}()
	start, samples, err := r.decoder.next()
	switch {
	case errors.Is(err, io.EOF) && r.info.Frames >= 0:
		return truncated("it ends at %s of %s", r.info.clock(r.frame), r.info.clock(r.info.Frames))
	case err != nil:
		return withoutPath(err)
	case start > r.frame:
		return damaged("audio is missing from %s to %s", r.info.clock(r.frame), r.info.clock(start))
	}
	early := min(r.frame-start, int64(len(samples)/r.info.Channels))
	r.block = samples[int(early)*r.info.Channels:]
	return nil
}

// SeekFrame moves to a frame. Beyond the end, Next returns io.EOF.
func (r *Reader) SeekFrame(frame int64) error {
	if frame < 0 {
		return fmt.Errorf("cannot seek to frame %d", frame)
	}
	if frame == r.frame && r.err == nil {
		return nil
	}
	r.frame, r.block, r.err = frame, nil, nil
	if r.info.Frames < 0 || frame < r.info.Frames {
		r.err = r.decoder.seek(frame)
	}
	return r.err
}

// Close releases the decoder and leaves the File open.
func (r *Reader) Close() { r.decoder.close() }
