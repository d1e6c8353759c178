package decode

import (
	"io"

	mp3 "github.com/tphakala/go-mp3"
)

const (
	// mp3Reservoir is how many bytes of earlier frames a frame may borrow.
	mp3Reservoir = 511
	// mp3Overlap frames fill the filter banks, after which the output equals that of a decoder run from the start.
	mp3Overlap = 2
)

func openMP3(src *io.SectionReader) (*File, error) {
	index, err := indexMP3(src)
	if err != nil {
		return nil, err
	}
	return &File{Info: index.info(), newDecoder: func() decoder {
		return &mp3Decoder{
			index: index, src: newWindow(src), codec: mp3.NewDecoder(),
			samples: make([]float32, 2*mp3.FrameSize),
		}
	}}, nil
}

type mp3Decoder struct {
	index   *mp3Index
	src     *window
	codec   *mp3.Decoder
	at      int // The next frame of the index.
	samples []float32
}

func (d *mp3Decoder) next() (int64, []float32, error) {
	x := d.index
	if d.at >= len(x.offsets) {
		return 0, nil, io.EOF
	}
	data, err := d.src.from(x.offsets[d.at], mp3MaxFrameBytes)
	if err != nil {
		return 0, nil, err
	}
	h, ok := parseMP3Header(data)
	if !ok || h.bytes > len(data) {
		return 0, nil, damaged("it changed while it was being read")
	}
	n, _, err := d.codec.DecodeFrame(data[:h.bytes], d.samples)
	samples := d.samples[:x.samples*x.channels]
	if n == 0 {
		// The frame borrows from before the point where decoding began. Silence keeps the clock.
		clear(samples)
	}
	start := int64(d.at)*int64(x.samples) - int64(x.tag.head)
	d.at++
	return start, samples, err
}

func (d *mp3Decoder) seek(frame int64) error {
	const checksumBytes = 2
	x := d.index
	d.at = max(0, int((frame+int64(x.tag.head))/int64(x.samples))-mp3Overlap)
	for borrowed := int64(0); d.at > 0 && borrowed < mp3Reservoir; d.at-- {
		borrowed += min(x.offsets[d.at]-x.offsets[d.at-1], mp3MaxFrameBytes) - int64(x.sideInfoEnd+checksumBytes)
	}
	d.codec.Reset()
	return nil
}

func (d *mp3Decoder) close() {}
