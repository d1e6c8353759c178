// Package audio reads recordings, and reduces each in one pass to a Profile: its level every 10 ms and its peaks at
// every zoom. No recording is ever held whole in memory.
//
// WAV, MP3, Ogg/Opus and FLAC are decoded here. Anything else goes through ffmpeg, if that is installed.
package audio

import (
	"context"
	"errors"
	"fmt"
	"io"

	"fourtrack/audio/internal/decode"
)

// Info describes a recording.
type Info struct {
	// Format is a name that Sniff gives, or "other".
	Format         string
	Rate, Channels int
	// Frames counts the samples of one channel. It is -1 on a Stream that ffmpeg decodes, and always known in a Profile.
	Frames int64
}

// Stream is a recording being read. It is not safe for concurrent use.
type Stream interface {
	Info() Info
	// Read fills dst with whole frames of interleaved samples, where full scale is 1, and returns the number of frames.
	// That is fewer than dst holds only at the end or before an error, which the next call returns: a call gives
	// frames or an error, never both. The end is io.EOF, and dst too small for one frame is io.ErrShortBuffer.
	Read(dst []float32) (frames int, err error)
	// SeekFrame makes frame the next one read. Beyond the end, Read returns io.EOF.
	SeekFrame(frame int64) error
	Close() error
}

// Sniff names the audio format of a file from its first bytes, of which 512 are enough. Besides "wav", "mp3", "opus"
// and "flac" it knows formats that only ffmpeg decodes, such as "vorbis", "aac", "mp4" and "webm".
func Sniff(head []byte) (format string, ok bool) { return decode.Sniff(head) }

// Open opens a recording by its content, whatever its name. A file that is empty, cut short or has an impossible
// header is refused. Every error, from here and from the Stream, names the file and the cause.
func Open(path string) (Stream, error) {
	file, err := decode.Open(context.Background(), path)
	if err != nil {
		return nil, named(path, err)
	}
	return &fileStream{path: path, file: file, reader: file.NewReader()}, nil
}

func named(path string, err error) error {
	if err == nil || errors.Is(err, io.EOF) {
		return err
	}
	return fmt.Errorf("%s: %w", path, err)
}

type fileStream struct {
	path   string
	file   *decode.File
	reader *decode.Reader
}

func (s *fileStream) Info() Info { return Info(s.file.Info) }

func (s *fileStream) Read(dst []float32) (int, error) {
	channels := s.file.Channels
	frames, want := 0, len(dst)/channels
	if want == 0 {
		return 0, io.ErrShortBuffer
	}
	for frames < want {
		samples, err := s.reader.Next(want - frames)
		if err != nil && frames == 0 {
			return 0, named(s.path, err)
		}
		if err != nil {
			break // The reader repeats it on the next call.
		}
		frames += copy(dst[frames*channels:], samples) / channels
	}
	return frames, nil
}

func (s *fileStream) SeekFrame(frame int64) error { return named(s.path, s.reader.SeekFrame(frame)) }

func (s *fileStream) Close() error {
	s.reader.Close()
	return named(s.path, s.file.Close())
}
