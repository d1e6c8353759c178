package decode

import (
	"errors"
	"math/bits"
	"slices"
)

// FLAC frames (RFC 9639, section 9) are decoded here because github.com/mewkiz/flac is several times slower, and
// logs a line to standard error for every frame at 24 kHz, a usual rate for voice agents.

// The channel assignments that code a pair as one channel and a difference.
const (
	flacLeftSide  = 8
	flacSideRight = 9
	flacMidSide   = 10
)

var (
	errFLACHeader   = errors.New("its header is wrong")
	errFLACSubframe = errors.New("it uses a reserved or impossible coding")
	errFLACChecksum = errors.New("it fails its checksum")

	flacHeaderCRC = newCRC(0x0700)
	flacFrameCRC  = newCRC(0x8005)

	// flacFixed holds the predictors that need no coefficients in the file, oldest sample first.
	flacFixed = [][]int32{{}, {1}, {-1, 2}, {1, -3, 3}, {-1, 4, -6, 4}}
)

// crc is a checksum of up to 16 bits, kept at the top of the word. Data followed by its own checksum sums to zero.
type crc [256]uint16

func newCRC(polynomial uint16) *crc {
	var table crc
	for i := range table {
		sum := uint16(i) << 8
		for range 8 {
			sum = sum<<1 ^ polynomial*(sum>>15)
		}
		table[i] = sum
	}
	return &table
}

func (table *crc) holds(data []byte) bool {
	var sum uint16
	for _, b := range data {
		sum = sum<<8 ^ table[byte(sum>>8)^b]
	}
	return sum == 0
}

// flacFrame is a decoded frame. Its buffers are reused by the next.
type flacFrame struct {
	start   int64
	bytes   int
	samples []float32
	planes  [8][]int32
}

// decode reads the frame that data starts with.
func (f *flacFrame) decode(data []byte, stream flacStream) error {
	r := &bitReader{data: data}
	frames, assignment, err := f.readHeader(r, stream)
	if err != nil {
		return err
	}
	for channel := range stream.Channels {
		depth := stream.bits
		if assignment >= flacLeftSide && (channel == 0) == (assignment == flacSideRight) {
			depth++ // A difference needs one more bit.
		}
		f.planes[channel] = slices.Grow(f.planes[channel][:0], frames)[:frames]
		if err := readFLACSubframe(r, f.planes[channel], depth); err != nil {
			return err
		}
	}
	f.bytes = int(r.at+7)/8 + 2
	if f.bytes > len(data) || !flacFrameCRC.holds(data[:f.bytes]) {
		return errFLACChecksum
	}
	restorePair(f.planes[0], f.planes[1], assignment)

	scale := 1 / float32(int(1)<<(stream.bits-1))
	f.samples = slices.Grow(f.samples[:0], frames*stream.Channels)[:frames*stream.Channels]
	for channel, plane := range f.planes[:stream.Channels] {
		for i, sample := range plane {
			f.samples[i*stream.Channels+channel] = float32(sample) * scale
		}
	}
	return nil
}

func (f *flacFrame) readHeader(r *bitReader, stream flacStream) (frames, assignment int, err error) {
	const sync = 0xfff8 >> 1
	if r.unsigned(15) != sync {
		return 0, 0, errFLACHeader
	}
	numbersSamples, sizeCode, rateCode := r.unsigned(1) == 1, r.unsigned(4), r.unsigned(4)
	assignment = r.unsigned(4)
	r.unsigned(4) // The depth, which the stream gives too.

	// The position is coded like UTF-8.
	lead := uint8(r.unsigned(8))
	length := bits.LeadingZeros8(^lead)
	f.start = int64(lead & (0x7f >> length))
	for range length - 1 {
		f.start = f.start<<6 | int64(r.unsigned(8)&0x3f)
	}
	if !numbersSamples {
		f.start *= int64(stream.blockSize)
	}

	switch {
	case sizeCode == 1:
		frames = 192
	case sizeCode >= 2 && sizeCode <= 5:
		frames = 144 << sizeCode
	case sizeCode == 6 || sizeCode == 7:
		frames = r.unsigned(8*(sizeCode-5)) + 1
	case sizeCode >= 8:
		frames = 1 << sizeCode
	}
	r.unsigned([16]int{12: 8, 13: 16, 14: 16}[rateCode])
	r.unsigned(8)

	channels := assignment + 1
	if assignment >= flacLeftSide {
		channels = 2
	}
	if r.overrun() || !flacHeaderCRC.holds(r.data[:r.at/8]) || frames == 0 || assignment > flacMidSide || channels != stream.Channels {
		return 0, 0, errFLACHeader
	}
	return frames, assignment, nil
}

func readFLACSubframe(r *bitReader, dst []int32, depth int) error {
	const constant, verbatim, firstFixed, firstLinear = 0, 1, 8, 32
	kind, wasted := r.unsigned(7), 0
	if r.unsigned(1) == 1 {
		wasted = r.unary() + 1
	}
	if depth -= wasted; depth < 1 {
		return errFLACSubframe
	}
	var err error
	switch {
	case kind == constant:
		value := r.signed(depth)
		for i := range dst {
			dst[i] = value
		}
	case kind == verbatim:
		readPlain(r, dst, depth)
	case kind >= firstFixed && kind-firstFixed < len(flacFixed) && kind-firstFixed <= len(dst):
		readPlain(r, dst[:kind-firstFixed], depth)
		err = readPredicted(r, dst, flacFixed[kind-firstFixed], 0)
	case kind >= firstLinear && kind < 2*firstLinear && kind-firstLinear < len(dst):
		weights := make([]int32, kind-firstLinear+1, firstLinear)
		readPlain(r, dst[:len(weights)], depth)
		precision, shift := r.unsigned(4)+1, r.unsigned(5)
		readPlain(r, weights, precision)
		slices.Reverse(weights)
		err = readPredicted(r, dst, weights, shift)
	default:
		return errFLACSubframe
	}
	for i := 0; wasted > 0 && i < len(dst); i++ {
		dst[i] <<= wasted
	}
	return err
}

func readPlain(r *bitReader, dst []int32, depth int) {
	for i := range dst {
		dst[i] = r.signed(depth)
	}
}

// readPredicted fills dst after its first len(weights) samples: each is a weighted sum of those before, plus a residual.
func readPredicted(r *bitReader, dst, weights []int32, shift int) error {
	method, partitions := r.unsigned(2), 1<<r.unsigned(4)
	order, each := len(weights), len(dst)/partitions
	if method > 1 || each*partitions != len(dst) || each < order {
		return errFLACSubframe
	}
	for i := range partitions {
		residuals := dst[max(order, i*each) : (i+1)*each]
		if k, escape := r.unsigned(4+method), 1<<(4+method)-1; k == escape {
			readPlain(r, residuals, r.unsigned(5))
		} else {
			r.rice(residuals, k)
		}
	}
	for i := order; i < len(dst); i++ {
		var sum int64
		for j, sample := range dst[i-order:][:order] {
			sum += int64(weights[j]) * int64(sample)
		}
		dst[i] += int32(sum >> (shift & 31))
	}
	return nil
}

// restorePair turns a channel and a difference back into left and right.
func restorePair(a, b []int32, assignment int) {
	switch assignment {
	case flacLeftSide:
		for i := range a {
			b[i] = a[i] - b[i]
		}
	case flacSideRight:
		for i := range a {
			a[i] += b[i]
		}
	case flacMidSide:
		for i := range a {
			mid := a[i]<<1 | b[i]&1
			a[i], b[i] = (mid+b[i])>>1, (mid-b[i])>>1
		}
	}
}
