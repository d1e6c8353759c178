// Package decode turns audio files into blocks of samples, one file of source a format.
//
// Each built-in decoder learns the exact length when it opens a file. That is what exposes a truncated recording,
// which would otherwise pass for a call that was cut off, and what lets parts of a file be decoded in parallel.
package decode

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"

	"fourtrack/review"
)

// The limits are far outside any real call. They keep a damaged header from being believed.
const (
	minRate     = 2000
	maxRate     = 384000
	maxChannels = 32
	// maxChannelHours bounds length times channels, and so the memory of a profile, to about 200 MB.
	maxChannelHours = 200
)

// Info describes a recording. Frames is -1 when only decoding to the end can tell.
type Info struct {
	Format         string
	Rate, Channels int
	Frames         int64
}

// Validate refuses a layout or a length that no recording of a call has.
func (i Info) Validate() error {
	switch {
	case i.Rate < minRate || i.Rate > maxRate:
		return fmt.Errorf("its sample rate of %d Hz is outside %d to %d Hz", i.Rate, minRate, maxRate)
	case i.Channels < 1 || i.Channels > maxChannels:
		return fmt.Errorf("it has %d channels, and 1 to %d can be read", i.Channels, maxChannels)
	case i.Frames == 0:
		return errNoSamples
	case i.Frames/int64(i.Rate) > int64(maxChannelHours*3600/i.Channels):
		return fmt.Errorf("it is %d hours long, and at most %d can be read", i.Frames/int64(i.Rate)/3600, maxChannelHours/i.Channels)
	}
	return nil
}

func (i Info) clock(frame int64) string { return review.Clock(float64(frame)/float64(i.Rate), 1) }

// decoder yields a recording in blocks of its own choosing.
type decoder interface {
	// next returns a block of interleaved samples, valid until the next call, and the frame at which it starts.
	// A codec's lead-in has negative frames. A block may be empty. The end is io.EOF.
	next() (start int64, samples []float32, err error)
	// seek makes the following blocks start at or before frame, early enough to be right from frame on.
	seek(frame int64) error
	close()
}

// File is an open recording. Any number of its Readers may run at once.
type File struct {
	Info
	newDecoder func() decoder
	handle     io.Closer
}

// Open opens a recording by its content, whatever its name. The context bounds ffmpeg, should that be needed.
func Open(ctx context.Context, path string) (*File, error) {
	handle, size, err := openRegular(path)
	if err != nil {
		return nil, err
	}
	file, err := openBuiltIn(io.NewSectionReader(handle, 0, size))
	if foreign, ok := errors.AsType[foreignError](err); ok {
		file, err = openFFmpeg(ctx, path, foreign)
	}
	if err != nil {
		handle.Close()
		return nil, err
	}
	file.handle = handle
	return file, nil
}

// Close releases the file. Close its Readers first.
func (f *File) Close() error { return f.handle.Close() }

// openRegular looks before it opens, because opening a named pipe would block.
func openRegular(path string) (*os.File, int64, error) {
	stat, err := os.Stat(path)
	switch {
	case err != nil:
		return nil, 0, withoutPath(err)
	case !stat.Mode().IsRegular():
		return nil, 0, errors.New("it is not a regular file")
	case stat.Size() == 0:
		return nil, 0, errors.New("the file is empty")
	}
	handle, err := os.Open(path)
	return handle, stat.Size(), withoutPath(err)
}

// withoutPath drops the path from an error, since package audio names the file in every error.
func withoutPath(err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return pathErr.Err
	}
	return err
}

func openBuiltIn(src *io.SectionReader) (*File, error) {
	start := int64(0)
	head := peek(src, 0, sniffBytes)
	for id3Length(head) > 0 {
		start += id3Length(head)
		head = peek(src, start, sniffBytes)
	}
	if start > src.Size() {
		return nil, truncated("it ends inside its ID3 tag")
	}
	src = io.NewSectionReader(src, start, src.Size()-start)

	format, known := Sniff(head)
	if !known && start > 0 {
		format = "mp3" // Taggers leave padding between the tag and the first frame.
	}
	var file *File
	var err error
	switch format {
	case "wav":
		file, err = openWAV(src)
	case "mp3":
		file, err = openMP3(src)
	case "opus":
		file, err = openOpus(src)
	case "flac":
		file, err = openFLAC(src)
	case "vorbis", "ogg":
		err = vetOgg(src, format)
	default:
		err = foreignError(format)
	}
	if err != nil {
		return nil, err
	}
	return file, file.Validate()
}

// peek returns up to n bytes at offset: fewer at the end, or where the file cannot be read.
func peek(src io.ReaderAt, offset int64, n int) []byte {
	buf := make([]byte, n)
	n, _ = src.ReadAt(buf, offset)
	return buf[:n]
}

// foreignError names a format that has no built-in decoder. It is empty when the format is unknown.
type foreignError string

func (e foreignError) Error() string {
	if e == "" {
		return "it is not WAV, MP3, Ogg/Opus or FLAC audio"
	}
	return "its format (" + string(e) + ") has no built-in decoder"
}

var errNoSamples = errors.New("it holds no samples")

func truncated(format string, args ...any) error {
	return fmt.Errorf("the file is cut short: %s; fetch it again, or convert it with ffmpeg to use what is left", fmt.Sprintf(format, args...))
}

func damaged(format string, args ...any) error {
	return fmt.Errorf("the file is damaged: %s", fmt.Sprintf(format, args...))
}
