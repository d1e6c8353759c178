package decode

import (
	"encoding/binary"
	"errors"
	"io"
)

// flacStream is what the STREAMINFO block says, and where the frames are.
type flacStream struct {
	Info
	bits       int
	blockSize  int // The largest, which numbered frames all have but the last.
	firstFrame int64
}

func openFLAC(src *io.SectionReader) (*File, error) {
	stream, err := readFLACHeader(src)
	if err != nil {
		return nil, err
	}
	newDecoder := func() *flacDecoder {
		return &flacDecoder{stream: stream, src: newWindow(src), offset: stream.firstFrame}
	}
	// A FLAC file written to a pipe does not give its length, and one that does may have been cut since.
	present, whole := newDecoder().measure()
	switch {
	case present < stream.Frames:
		return nil, truncated("it ends at %s of %s", stream.clock(present), stream.clock(stream.Frames))
	case stream.Frames == 0 && !whole:
		return nil, truncated("it ends in the middle of a frame, at %s", stream.clock(present))
	}
	stream.Frames = present
	return &File{Info: stream.Info, newDecoder: func() decoder { return newDecoder() }}, nil
}

func readFLACHeader(src *io.SectionReader) (flacStream, error) {
	const streamInfoEnd, lastBlock, smallestBlock = 42, 0x80, 16
	be := binary.BigEndian
	cut := truncated("it ends before its samples begin")
	head := peek(src, 0, streamInfoEnd)
	if len(head) < streamInfoEnd {
		return flacStream{}, cut
	}
	packed := be.Uint64(head[18:])
	s := flacStream{
		Info: Info{Format: "flac", Rate: int(packed >> 44), Channels: int(packed>>41&7) + 1, Frames: -1},
		bits: int(packed>>36&31) + 1, blockSize: int(be.Uint16(head[10:])), firstFrame: 4,
	}
	if err := s.Validate(); err != nil {
		return s, err
	}
	if s.blockSize < smallestBlock {
		return s, damaged("its header gives blocks of %d samples", s.blockSize)
	}
	if s.bits > 24 {
		return s, foreignError("flac with more than 24 bits")
	}
	s.Frames = int64(packed & (1<<36 - 1))
	for last := false; !last; {
		block := peek(src, s.firstFrame, 4)
		if len(block) < 4 {
			return s, cut
		}
		last = block[0]&lastBlock != 0
		s.firstFrame += 4 + int64(be.Uint32(block)&0xffffff)
	}
	if s.firstFrame > src.Size() {
		return s, cut
	}
	return s, nil
}

// maxFrameBytes is twice the size of a frame left uncompressed, since an encoder need not pick the shortest coding.
func (s flacStream) maxFrameBytes() int { return 2*s.blockSize*s.Channels*(s.bits+1)/8 + 64 }

type flacDecoder struct {
	stream flacStream
	src    *window
	offset int64 // Of the next frame.
	frame  flacFrame
}

func (d *flacDecoder) next() (int64, []float32, error) {
	data, err := d.src.from(d.offset, d.stream.maxFrameBytes())
	if err != nil {
		return 0, nil, err
	}
	if err := d.frame.decode(data, d.stream); err != nil {
		return 0, nil, damaged("the FLAC frame at byte %d does not decode: %v", d.offset, err)
	}
	d.offset += int64(d.frame.bytes)
	return d.frame.start, d.frame.samples, nil
}

// find moves to the first sound frame in [offset, limit) and returns where it starts in time.
func (d *flacDecoder) find(offset, limit int64) (start int64, ok bool) {
	for ; offset < limit; offset++ {
		data, err := d.src.from(offset, d.stream.maxFrameBytes())
		if err != nil {
			break
		}
		if data[0] == 0xff && d.frame.decode(data, d.stream) == nil {
			d.offset = offset
			return d.frame.start, true
		}
	}
	return 0, false
}

// seek bisects the file, since frames carry their own position and seek tables are optional.
func (d *flacDecoder) seek(target int64) error {
	low, high := d.stream.firstFrame, d.src.src.Size()
	for high-low > int64(d.stream.blockSize) {
		middle := low + (high-low)/2
		if start, ok := d.find(middle, high); ok && start <= target {
			low = d.offset
		} else {
			high = middle
		}
	}
	d.offset = low
	return nil
}

// measure returns the end of the last sound frame, and whether nothing but a tag follows it.
func (d *flacDecoder) measure() (frames int64, whole bool) {
	_ = d.seek(1 << 62) // It cannot fail.
	for {
		start, samples, err := d.next()
		if err != nil {
			return frames, errors.Is(err, io.EOF) || hasMagic(peek(d.src.src, d.offset, 3), "TAG")
		}
		frames = start + int64(len(samples)/d.stream.Channels)
	}
}

func (d *flacDecoder) close() {}
