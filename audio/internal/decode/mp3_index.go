package decode

import (
	"encoding/binary"
	"io"
)

const (
	// mp3DecoderDelay is the lag of every layer III decoder, which a LAME tag leaves out of its own figures.
	mp3DecoderDelay = 529
	// mp3SyncRun headers in a row tell frames from other bytes that happen to look like a header.
	mp3SyncRun       = 3
	mp3MaxFrameBytes = 1441
)

var (
	mpeg1Kilobits = [15]int{0, 32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320}
	mpeg2Kilobits = [15]int{0, 8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160}
	// mpegRates is indexed by the version bits (2.5, reserved, 2, 1) and then by the rate bits.
	mpegRates = [4][4]int{{11025, 12000, 8000}, {}, {22050, 24000, 16000}, {44100, 48000, 32000}}
)

// mp3Header describes one layer III frame.
type mp3Header struct {
	rate, channels int
	samples        int // For each channel.
	bytes          int
	sideInfoEnd    int // Without the optional checksum.
}

func parseMP3Header(b []byte) (mp3Header, bool) {
	const mpeg1, mono = 3, 3
	if len(b) < 4 || b[0] != 0xff || b[1]&0xe6 != 0xe2 {
		return mp3Header{}, false
	}
	version, bitrate := b[1]>>3&3, b[2]>>4
	h := mp3Header{rate: mpegRates[version][b[2]>>2&3], channels: 2, samples: 576}
	if h.rate == 0 || bitrate == 0 || bitrate == 15 {
		return mp3Header{}, false
	}
	if b[3]>>6 == mono {
		h.channels = 1
	}
	kilobits, sideInfo := mpeg2Kilobits[bitrate], [2]int{9, 17}
	if version == mpeg1 {
		h.samples, kilobits, sideInfo = 1152, mpeg1Kilobits[bitrate], [2]int{17, 32}
	}
	h.bytes = h.samples/8*kilobits*1000/h.rate + int(b[2]>>1&1)
	h.sideInfoEnd = 4 + sideInfo[h.channels-1]
	return h, true
}

// mp3Tag is what an encoder wrote into a first frame that holds no sound.
type mp3Tag struct {
	frames     int // 0 when it does not say.
	head, tail int // Samples to drop, so that the sound lies where it did before encoding.
}

func parseMP3Tag(frame []byte, h mp3Header) (mp3Tag, bool) {
	const vbriAt, vbriFramesAt, lameGapsAt = 36, 50, 21
	be := binary.BigEndian
	if len(frame) >= vbriFramesAt+4 && hasMagic(frame[vbriAt:], "VBRI") {
		return mp3Tag{}, true
	}
	body := frame[min(h.sideInfoEnd, len(frame)):]
	if !hasMagic(body, "Xing????????") && !hasMagic(body, "Info????????") {
		return mp3Tag{}, false
	}
	var tag mp3Tag
	flags, at := be.Uint32(body[4:]), 8
	if flags&1 != 0 {
		tag.frames = int(be.Uint32(body[at:]))
	}
	for bit, size := range []int{4, 4, 100, 4} { // Frames, bytes, seek table, quality.
		if flags>>bit&1 != 0 {
			at += size
		}
	}
	if lame := body[min(at, len(body)):]; len(lame) >= lameGapsAt+3 && (hasMagic(lame, "LAME") || hasMagic(lame, "Lav")) {
		gaps := int(be.Uint32(lame[lameGapsAt-1:]))
		tag.head = gaps>>12&0xfff + mp3DecoderDelay
		tag.tail = max(0, gaps&0xfff-mp3DecoderDelay)
	}
	return tag, true
}

// mp3Index holds the offset of every frame of sound. An encoder's own seek table is only good to about a hundredth of
// the file, while walking the headers is exact and costs little beside decoding.
type mp3Index struct {
	mp3Header // Of the first frame.
	tag       mp3Tag
	offsets   []int64
}

func (x *mp3Index) info() Info {
	frames := int64(len(x.offsets))*int64(x.samples) - int64(x.tag.head)
	if len(x.offsets) == x.tag.frames {
		frames -= int64(x.tag.tail)
	}
	return Info{Format: "mp3", Rate: x.rate, Channels: x.channels, Frames: max(0, frames)}
}

func indexMP3(src *io.SectionReader) (*mp3Index, error) {
	r := newWindow(src)
	x := &mp3Index{}
	lostAt := Info{} // The audio so far, when stray bytes first came between two frames.
	inStep := false
	for offset := int64(0); offset < src.Size(); {
		ahead, err := r.from(offset, mp3SyncRun*mp3MaxFrameBytes+4)
		if err != nil {
			return nil, err
		}
		step := max(1, id3Length(ahead))
		if h, ok := parseMP3Header(ahead); ok && (inStep || startsMP3Run(ahead, offset == 0)) {
			if !inStep && len(x.offsets) > 0 && lostAt.Rate == 0 {
				lostAt = x.info()
			}
			if err := x.add(h, ahead, offset); err != nil {
				return nil, err
			}
			step, inStep = int64(h.bytes), true
		} else if inStep && len(ahead) < 4 && ahead[0] == 0xff {
			return nil, x.cutMidFrame()
		} else if hasMagic(ahead, "TAG") {
			step = 128
		} else if step == 1 {
			inStep = false
		}
		offset += step
	}
	return x, x.checkWhole(lostAt)
}

func (x *mp3Index) add(h mp3Header, ahead []byte, offset int64) error {
	first := x.rate == 0
	if first {
		x.mp3Header = h
	}
	if h.bytes > len(ahead) {
		return x.cutMidFrame()
	}
	if first {
		if tag, ok := parseMP3Tag(ahead[:h.bytes], h); ok {
			x.tag = tag
			return nil
		}
	}
	if len(x.offsets) == 0 {
		x.mp3Header = h
	}
	if h.rate != x.rate || h.channels != x.channels {
		return foreignError("mp3 whose rate or channels change")
	}
	x.offsets = append(x.offsets, offset)
	return nil
}

func (x *mp3Index) cutMidFrame() error {
	info := x.info()
	return truncated("it ends in the middle of a frame, at %s", info.clock(info.Frames))
}

// checkWhole refuses a file that has lost frames, since all that follows a loss would be heard too early.
func (x *mp3Index) checkWhole(lostAt Info) error {
	info := x.info()
	switch {
	case x.rate == 0:
		return foreignError("")
	case lostAt.Rate != 0 && len(x.offsets) != x.tag.frames:
		return damaged("frames are lost at %s", lostAt.clock(lostAt.Frames))
	case len(x.offsets) < x.tag.frames-1: // Some encoders count the tag's own frame.
		return truncated("it ends at %s of %s", info.clock(info.Frames), info.clock(int64(x.tag.frames)*int64(x.samples)))
	}
	return nil
}

// startsMP3Run reports whether b starts with a run of frames. Only at the start of a file may the run be cut short.
func startsMP3Run(b []byte, atStart bool) bool {
	for range mp3SyncRun {
		h, ok := parseMP3Header(b)
		if !ok {
			return false
		}
		if h.bytes+4 > len(b) {
			return atStart || h.bytes <= len(b)
		}
		b = b[h.bytes:]
	}
	return true
}
