package decode

import (
	"errors"
	"hash/crc32"
	"io"
	"math/bits"
)

const (
	oggHeaderBytes  = 27
	oggMaxPageBytes = oggHeaderBytes + 255 + 255*255

	oggFirst = 2
	oggLast  = 4
)

// oggPage is one page with the packets that end on it.
type oggPage struct {
	flags    byte
	granule  int64
	sequence uint32
	packets  [][]byte
}

// oggReader reads the pages of one logical stream.
type oggReader struct {
	src     *window
	offset  int64  // Of the next page.
	partial []byte // A packet that runs on into the next page.
	scratch []byte
	packets [][]byte
}

// next returns the next page, valid until the next call, or io.EOF.
func (r *oggReader) next() (oggPage, error) {
	data, err := r.src.from(r.offset, oggMaxPageBytes)
	if err != nil {
		return oggPage{}, err
	}
	if !hasMagic(data, "OggS"[:min(4, len(data))]) {
		return oggPage{}, damaged("there is no Ogg page at byte %d", r.offset)
	}
	size := oggPageBytes(data)
	if size > len(data) {
		return oggPage{}, truncated("it ends in the middle of an Ogg page")
	}
	if r.checksum(data[:size]) != le.Uint32(data[22:]) {
		return oggPage{}, damaged("the Ogg page at byte %d fails its checksum", r.offset)
	}
	r.offset += int64(size)

	lacing := data[oggHeaderBytes : oggHeaderBytes+int(data[26])]
	body := data[oggHeaderBytes+len(lacing) : size]
	r.packets = r.packets[:0]
	length := 0
	for _, segment := range lacing {
		length += int(segment)
		if segment < 255 {
			packet := body[:length]
			if r.partial != nil {
				packet, r.partial = append(r.partial, packet...), nil
			}
			r.packets = append(r.packets, packet)
			body, length = body[length:], 0
		}
	}
	r.partial = append(r.partial, body...)
	return oggPage{flags: data[5], granule: int64(le.Uint64(data[6:])), sequence: le.Uint32(data[18:]), packets: r.packets}, nil
}

// vetOgg checks the pages of a file that is left to ffmpeg, which says nothing when they are cut short.
func vetOgg(src *io.SectionReader, format string) error {
	r := &oggReader{src: newWindow(src)}
	for ended := false; ; {
		if ended && !hasMagic(peek(src, r.offset, 4), "OggS") {
			return foreignError(format)
		}
		page, err := r.next()
		if errors.Is(err, io.EOF) {
			return foreignError(format)
		} else if err != nil {
			return err
		}
		ended = page.flags&oggLast != 0
	}
}

// oggPageBytes returns the length of the page that data starts with, or more than len(data) if it is cut short.
func oggPageBytes(data []byte) int {
	if len(data) < oggHeaderBytes {
		return oggHeaderBytes
	}
	size := oggHeaderBytes + int(data[26])
	for _, segment := range data[oggHeaderBytes:min(size, len(data))] {
		size += int(segment)
	}
	return size
}

// checksum uses that Ogg's CRC is the IEEE one with every bit mirrored, which the processor computes for us.
func (r *oggReader) checksum(page []byte) uint32 {
	r.scratch = append(r.scratch[:0], page...)
	clear(r.scratch[22:26])
	for i, b := range r.scratch {
		r.scratch[i] = bits.Reverse8(b)
	}
	return bits.Reverse32(^crc32.Update(^uint32(0), crc32.IEEETable, r.scratch))
}
