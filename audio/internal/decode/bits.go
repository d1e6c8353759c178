package decode

import (
	"encoding/binary"
	"math/bits"
)

// bitReader reads big-endian bit fields. Past the end it reads zeros, so a parser need ask only once, by overrun.
type bitReader struct {
	data []byte
	at   uint // In bits.
}

// ahead returns at least the next 57 bits, at the top of a word.
func (r *bitReader) ahead() uint64 {
	if i := r.at / 8; i+8 <= uint(len(r.data)) {
		return binary.BigEndian.Uint64(r.data[i:]) << (r.at % 8)
	}
	var last [8]byte
	copy(last[:], r.data[min(r.at/8, uint(len(r.data))):])
	return binary.BigEndian.Uint64(last[:]) << (r.at % 8)
}

func (r *bitReader) overrun() bool { return r.at > 8*uint(len(r.data)) }

func (r *bitReader) unsigned(n int) int {
	value := r.ahead() >> (64 - n)
	r.at += uint(n)
	return int(value)
}

func (r *bitReader) signed(n int) int32 {
	if n == 0 {
		return 0
	}
	value := int64(r.ahead()) >> (64 - n)
	r.at += uint(n)
	return int32(value)
}

// unary counts the zeros before the next one.
func (r *bitReader) unary() int {
	const sure = 56
	for zeros := 0; ; zeros += sure {
		if n := bits.LeadingZeros64(r.ahead()); n < sure || r.overrun() {
			r.at += uint(n) + 1
			return zeros + n
		}
		r.at += sure
	}
}

// rice fills dst with signed Rice codes that have k low bits. Nearly all of a FLAC file is these.
func (r *bitReader) rice(dst []int32, k int) {
	for i := range dst {
		var folded uint32
		if at := r.at / 8; at+8 <= uint(len(r.data)) {
			word := binary.BigEndian.Uint64(r.data[at:]) << (r.at % 8)
			if zeros := bits.LeadingZeros64(word); zeros+k < 56 {
				// The one that ends the zeros is read along with the low bits, and taken off again.
				folded = uint32(word>>((63-zeros-k)&63)) + uint32(zeros-1)<<(k&31)
				r.at += uint(zeros + 1 + k)
				dst[i] = int32(folded>>1) ^ -int32(folded&1)
				continue
			}
		}
		folded = uint32(r.unary()) << k
		folded |= uint32(r.unsigned(k))
		dst[i] = int32(folded>>1) ^ -int32(folded&1)
	}
}
