package decode

import (
	"errors"
	"io"
	"math"
	"unsafe"

	"github.com/tphakala/simd/f32"
	"github.com/zaf/g711"
)

// maxFloatSample is 36 dB over full scale. Anything louder is integers stored as floats, or not audio at all.
const maxFloatSample = 64

// encoding is a WAV format tag and the bytes of one sample.
type encoding struct {
	tag   uint16
	width int
}

// converters fill dst from the little-endian samples in src.
var converters = map[encoding]func(dst []float32, src []byte){
	{wavPCM, 1}:   byTable(func(b byte) int16 { return (int16(b) - 128) << 8 }),
	{wavALaw, 1}:  byTable(g711.DecodeAlawFrame),
	{wavMuLaw, 1}: byTable(g711.DecodeUlawFrame),
	{wavPCM, 2}:   convertInt16,
	{wavPCM, 3}: func(dst []float32, src []byte) {
		for i := range dst {
			dst[i] = float32(int32(src[3*i])<<8|int32(le.Uint16(src[3*i+1:]))<<16) / (1 << 31)
		}
	},
	{wavPCM, 4}: func(dst []float32, src []byte) {
		for i := range dst {
			dst[i] = float32(int32(le.Uint32(src[4*i:]))) / (1 << 31)
		}
	},
	{wavFloat, 4}: func(dst []float32, src []byte) {
		for i := range dst {
			dst[i] = math.Float32frombits(le.Uint32(src[4*i:]))
		}
	},
	{wavFloat, 8}: func(dst []float32, src []byte) {
		for i := range dst {
			dst[i] = float32(math.Float64frombits(le.Uint64(src[8*i:])))
		}
	},
}

func byTable(expand func(byte) int16) func([]float32, []byte) {
	var table [256]float32
	for code := range table {
		table[code] = float32(expand(byte(code))) / (1 << 15)
	}
	return func(dst []float32, src []byte) {
		for i, code := range src[:len(dst)] {
			dst[i] = table[code]
		}
	}
}

// convertInt16 serves nearly every WAV file, so it uses vector instructions. It views the bytes in place, which
// holds on the little-endian processors that Fourtrack is built for.
func convertInt16(dst []float32, src []byte) {
	words := unsafe.Slice((*int16)(unsafe.Pointer(unsafe.SliceData(src))), len(dst))
	f32.Int16ToFloat32Scale(dst, words, 1.0/(1<<15))
}

// pcmDecoder reads the uncompressed samples that follow a WAV header, from a file or a pipe.
type pcmDecoder struct {
	header  wavHeader
	src     io.Reader
	frame   int64
	raw     []byte
	samples []float32
}

func newPCMDecoder(src io.Reader, h wavHeader) *pcmDecoder {
	n := wavBlockSamples / h.Channels * h.Channels
	return &pcmDecoder{header: h, src: src, raw: make([]byte, n*h.encoding.width), samples: make([]float32, n)}
}

func (d *pcmDecoder) next() (int64, []float32, error) {
	n, err := io.ReadFull(d.src, d.raw)
	if err != nil && !errors.Is(err, io.ErrUnexpectedEOF) {
		return 0, nil, err
	}
	start, frames := d.frame, int64(n)/d.header.frameBytes()
	d.frame += frames
	samples := d.samples[:int(frames)*d.header.Channels]
	converters[d.header.encoding](samples, d.raw)
	if d.header.encoding.tag == wavFloat {
		for i, sample := range samples {
			if sane := sample >= -maxFloatSample && sample <= maxFloatSample; !sane {
				at := d.header.clock(start + int64(i/d.header.Channels))
				return 0, nil, damaged("a sample at %s is %g, where full scale is 1", at, sample)
			}
		}
	}
	return start, samples, nil
}
