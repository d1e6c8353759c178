package decode

import (
	"errors"
	"io"
	"sort"

	"github.com/pion/opus"
)

const (
	opusRate            = 48000
	opusMaxPacketFrames = 120 * opusRate / 1000
	// opusPreroll is five times the 80 ms that RFC 7845 asks for, which leaves a difference too small to hear.
	opusPreroll = 400 * opusRate / 1000
	// opusSlack is one usual packet. Granule positions that run ahead by less are a recorder's jitter, not a gap.
	opusSlack = 20 * opusRate / 1000
)

// opusPage places a page of sound in the file and in time.
type opusPage struct {
	offset     int64
	start, end int64 // Frames of the packets that end on it.
	resumable  bool  // No packet runs into it.
}

func openOpus(src *io.SectionReader) (*File, error) {
	r := &oggReader{src: newWindow(src)}
	channels, preSkip, err := readOpusHeaders(r)
	if err != nil {
		return nil, err
	}
	pages, frames, err := indexOpus(r, preSkip)
	if err != nil {
		return nil, err
	}
	info := Info{Format: "opus", Rate: opusRate, Channels: channels, Frames: frames}
	return &File{Info: info, newDecoder: func() decoder {
		d := &opusDecoder{info: info, pages: pages, samples: make([]float32, opusMaxPacketFrames*channels)}
		d.ogg.src = newWindow(src)
		return d
	}}, nil
}

func readOpusHeaders(r *oggReader) (channels int, preSkip int64, err error) {
	page, err := r.next()
	if err != nil {
		return 0, 0, err
	}
	if len(page.packets) != 1 || !hasMagic(page.packets[0], "OpusHead???????????") {
		return 0, 0, damaged("its Opus header is incomplete")
	}
	head := page.packets[0]
	channels, preSkip = int(head[9]), int64(le.Uint16(head[10:]))
	if gain, mapping := le.Uint16(head[16:]), head[18]; gain != 0 || mapping != 0 || channels > 2 {
		return 0, 0, foreignError("opus with a channel mapping or a gain")
	}
	// The comments follow, and end their last page.
	for page.packets = nil; len(page.packets) == 0; {
		if page, err = r.next(); errors.Is(err, io.EOF) {
			return 0, 0, errNoSamples
		} else if err != nil {
			return 0, 0, err
		}
		if page.flags&oggFirst != 0 {
			return 0, 0, errSeveralOggStreams
		}
	}
	return channels, preSkip, nil
}

const errSeveralOggStreams = foreignError("ogg with several streams")

// indexOpus times every page. A recorder fed by RTP writes no packets while the line is silent, and only the granule
// positions show it; those gaps are kept, or all later speech would come too early.
func indexOpus(r *oggReader, preSkip int64) (pages []opusPage, frames int64, err error) {
	var origin int64 // The granule position of frame 0.
	var sequence uint32
	clock := -preSkip
	for {
		entry := opusPage{offset: r.offset, start: clock, resumable: r.partial == nil}
		page, err := r.next()
		switch {
		case errors.Is(err, io.EOF):
			return pages, max(0, clock), nil
		case err != nil:
			return nil, 0, err
		case page.flags&oggFirst != 0:
			return nil, 0, errSeveralOggStreams
		case len(pages) > 0 && page.sequence != sequence+1:
			return nil, 0, damaged("Ogg page %d follows page %d", page.sequence, sequence)
		}
		sequence = page.sequence
		length := int64(0)
		for _, packet := range page.packets {
			length += int64(opusPacketFrames(packet))
		}
		if length > 0 && clock == -preSkip {
			origin = preSkip + max(0, page.granule-length)
		}
		end := page.granule - origin
		if length > 0 && end-length-clock >= opusSlack {
			entry.start = end - length
		}
		entry.end = entry.start + length
		pages, clock = append(pages, entry), entry.end
		if page.flags&oggLast != 0 {
			if hasMagic(peek(r.src.src, r.offset, 4), "OggS") {
				return nil, 0, errSeveralOggStreams
			}
			if end > entry.start {
				clock = min(clock, end) // The encoder padded the last packet.
			}
			return pages, max(0, clock), nil
		}
	}
}

// opusPacketFrames reads a packet's length from its table of contents (RFC 6716, section 3.1).
func opusPacketFrames(packet []byte) int {
	if len(packet) == 0 {
		return 0
	}
	config := packet[0] >> 3
	each := 120 << (config & 3) // CELT.
	if config < 12 {
		each = [4]int{480, 960, 1920, 2880}[config&3] // SILK.
	} else if config < 16 {
		each = 480 << (config & 1) // Hybrid.
	}
	count := [4]int{1, 2, 2, 0}[packet[0]&3]
	if count == 0 && len(packet) > 1 {
		count = int(packet[1] & 0x3f)
	}
	return min(each*count, opusMaxPacketFrames)
}

type opusDecoder struct {
	info    Info
	pages   []opusPage
	ogg     oggReader
	codec   *opus.Decoder
	page    int // The next page to read.
	packets [][]byte
	frame   int64
	gap     int64 // Frames of silence that come before packets.
	samples []float32
}

func (d *opusDecoder) next() (int64, []float32, error) {
	if d.codec == nil {
		if err := d.seek(0); err != nil {
			return 0, nil, err
		}
	}
	if d.gap == 0 && len(d.packets) == 0 {
		return d.frame, nil, d.turnPage()
	}
	start, frames := d.frame, int(min(d.gap, opusMaxPacketFrames))
	var packet []byte
	if d.gap > 0 {
		d.gap -= int64(frames)
	} else {
		packet, d.packets = d.packets[0], d.packets[1:]
		frames = opusPacketFrames(packet)
	}
	d.frame += int64(frames)
	samples := d.samples[:frames*d.info.Channels]
	// A packet that is only a table of contents says that nothing was sent.
	if len(packet) <= 1 {
		clear(samples)
	} else if _, err := d.codec.DecodeToFloat32(packet, d.samples); err != nil {
		return 0, nil, damaged("the Opus packet at %s does not decode: %v", d.info.clock(start), err)
	}
	return start, samples, nil
}

func (d *opusDecoder) turnPage() error {
	if d.page == len(d.pages) {
		return io.EOF
	}
	page, err := d.ogg.next()
	d.packets, d.gap = page.packets, max(0, d.pages[d.page].start-d.frame)
	d.page++
	return err
}

func (d *opusDecoder) seek(frame int64) error {
	from := frame - opusPreroll
	d.page = sort.Search(len(d.pages)-1, func(i int) bool { return d.pages[i].end > from })
	for !d.pages[d.page].resumable && d.page > 0 {
		d.page--
	}
	first := d.pages[d.page]
	d.ogg.offset, d.ogg.partial = first.offset, nil
	d.frame = min(first.start, frame)
	codec, err := opus.NewDecoderWithOutput(opusRate, d.info.Channels)
	if err != nil {
		return err
	}
	d.codec = &codec
	if err := d.turnPage(); err != nil {
		return err
	}
	// A page may hold a second or more, most of which need not be decoded.
	for d.gap == 0 && len(d.packets) > 0 && d.frame+opusMaxPacketFrames < from {
		d.frame += int64(opusPacketFrames(d.packets[0]))
		d.packets = d.packets[1:]
	}
	return nil
}

func (d *opusDecoder) close() {}
