package decode

import (
	"encoding/binary"
	"errors"
	"fmt"
	"io"
)

const (
	wavPCM        = 0x0001
	wavFloat      = 0x0003
	wavALaw       = 0x0006
	wavMuLaw      = 0x0007
	wavExtensible = 0xfffe

	// Writers that cannot seek back leave a size from here up: sox 0x7FFFF000, arecord 0x80000000, ffmpeg 0xFFFFFFFF.
	wavPlaceholder = 0x7fff0000
	// wavBlockSamples keeps a block, and what is made from it, in the processor's second-level cache.
	wavBlockSamples = 1 << 15
)

var le = binary.LittleEndian

// wavHeader is what stands before the samples of a WAV file.
type wavHeader struct {
	Info
	encoding  encoding
	dataStart int64
	dataBytes int64 // As declared.
	unsized   bool  // dataBytes is a placeholder, unless the file is really that long.
}

func (h wavHeader) frameBytes() int64 { return int64(h.Channels * h.encoding.width) }

// readWAVHeader reads up to the first sample and no further, so that it also serves a pipe.
func readWAVHeader(r io.Reader) (wavHeader, error) {
	const riffBytes, chunkHeaderBytes, longestUseful = 12, 8, 40
	cut := truncated("it ends before its samples begin")
	h := wavHeader{dataStart: riffBytes}
	if _, err := io.CopyN(io.Discard, r, riffBytes); err != nil {
		return h, cut
	}
	var longSize int64
	for {
		var chunk [chunkHeaderBytes]byte
		if _, err := io.ReadFull(r, chunk[:]); err != nil {
			return h, cut
		}
		h.dataStart += chunkHeaderBytes
		id, size := string(chunk[:4]), int64(le.Uint32(chunk[4:]))
		if id == "data" {
			if h.Channels == 0 {
				return h, damaged("its samples come with no format chunk")
			}
			h.dataBytes, h.unsized = size, size >= wavPlaceholder
			if h.unsized && longSize > 0 {
				h.dataBytes, h.unsized = longSize, false
			}
			return h, nil
		}
		body := make([]byte, min(size, longestUseful))
		if _, err := io.ReadFull(r, body); err != nil {
			return h, cut
		}
		size += size & 1
		if _, err := io.CopyN(io.Discard, r, size-int64(len(body))); err != nil {
			return h, cut
		}
		h.dataStart += size
		if id == "ds64" && len(body) >= 16 {
			longSize = int64(le.Uint64(body[8:]))
		}
		if id == "fmt " {
			if err := h.parseFormat(body); err != nil {
				return h, err
			}
		}
	}
}

func (h *wavHeader) parseFormat(body []byte) error {
	if len(body) < 16 {
		return damaged("its format chunk has %d bytes, not 16 or more", len(body))
	}
	tag, align, bits := le.Uint16(body), int(le.Uint16(body[12:])), int(le.Uint16(body[14:]))
	if tag == wavExtensible && len(body) >= 26 {
		tag = le.Uint16(body[24:])
	}
	h.Info = Info{Format: "wav", Channels: int(le.Uint16(body[2:])), Rate: int(le.Uint32(body[4:])), Frames: -1}
	if err := h.Validate(); err != nil {
		return err
	}
	if tag != wavPCM && tag != wavFloat && tag != wavALaw && tag != wavMuLaw {
		return foreignError(fmt.Sprintf("wav with codec 0x%04x", tag))
	}
	width := (bits + 7) / 8
	if align != width*h.Channels {
		return foreignError(fmt.Sprintf("wav with %d bytes a frame for %d channels of %d bits", align, h.Channels, bits))
	}
	h.encoding = encoding{tag: tag, width: width}
	if converters[h.encoding] == nil {
		return damaged("its header gives %d bits a sample", bits)
	}
	return nil
}

func openWAV(src *io.SectionReader) (*File, error) {
	h, err := readWAVHeader(io.NewSectionReader(src, 0, src.Size()))
	if err != nil {
		return nil, err
	}
	size, err := h.trueDataBytes(src)
	if err != nil {
		return nil, err
	}
	h.Frames = size / h.frameBytes()
	return &File{Info: h.Info, newDecoder: func() decoder {
		data := io.NewSectionReader(src, h.dataStart, size)
		return &wavDecoder{pcmDecoder: newPCMDecoder(data, h), data: data}
	}}, nil
}

// trueDataBytes holds the declared size against the file. A recorder that streams, or that was stopped, leaves a
// size that is zero, a placeholder or out of date, and the samples then run to the end of the file.
func (h wavHeader) trueDataBytes(src *io.SectionReader) (int64, error) {
	present := src.Size() - h.dataStart
	if h.dataBytes > present {
		if h.unsized {
			return present, nil
		}
		// Some writers count the header in the size of the data.
		if h.dataBytes-present <= h.dataStart && h.dataBytes >= src.Size()-8 {
			return present, nil
		}
		return 0, truncated("it ends at %s of %s", h.clock(present/h.frameBytes()), h.clock(h.dataBytes/h.frameBytes()))
	}
	rest := present - h.dataBytes
	after := peek(src, h.dataStart+h.dataBytes, 13)
	if h.dataBytes&1 == 1 && len(after) > 0 && after[0] == 0 {
		after, rest = after[1:], rest-1
	}
	if hasMagic(after, "RIFF????WAVE") {
		return 0, errors.New("it is several WAV files joined end to end; join them with an audio tool instead")
	}
	if isTrailer(after, rest) {
		return h.dataBytes, nil
	}
	return present, nil
}

// isTrailer reports whether the last bytes of a file, rest in all and starting with head, are a tag or a chunk.
func isTrailer(head []byte, rest int64) bool {
	if len(head) < 8 || hasMagic(head, "TAG") || id3Length(head) > 0 {
		return true
	}
	for _, b := range head[:4] {
		if b < ' ' || b > '~' {
			return false
		}
	}
	return int64(le.Uint32(head[4:])) <= rest
}

type wavDecoder struct {
	*pcmDecoder
	data *io.SectionReader
}

func (d *wavDecoder) seek(frame int64) error {
	d.frame = frame
	_, err := d.data.Seek(frame*d.header.frameBytes(), io.SeekStart)
	return err
}

func (d *wavDecoder) close() {}
