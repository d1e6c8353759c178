package decode

import (
	"errors"
	"io"
)

// windowBytes is a few seconds of compressed audio: few system calls, and little wasted on a seek.
const windowBytes = 1 << 16

// window gives a parser the bytes at any offset of a file, reading only when it moves out of what it holds.
type window struct {
	src    *io.SectionReader
	offset int64
	held   []byte
}

func newWindow(src *io.SectionReader) *window { return &window{src: src} }

// from returns at least n bytes from offset on, or all that are left, valid until the next call. With none left it
// returns io.EOF.
func (w *window) from(offset int64, n int) ([]byte, error) {
	if offset >= w.src.Size() {
		return nil, io.EOF
	}
	end := min(offset+int64(n), w.src.Size())
	if offset < w.offset || end > w.offset+int64(len(w.held)) {
		if size := max(2*n, windowBytes); cap(w.held) < size {
			w.held = make([]byte, size)
		}
		got, err := w.src.ReadAt(w.held[:cap(w.held)], offset)
		w.offset, w.held = offset, w.held[:got]
		if err != nil && !errors.Is(err, io.EOF) {
			return nil, withoutPath(err)
		}
	}
	return w.held[offset-w.offset:], nil
}
