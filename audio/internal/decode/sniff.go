package decode

import "bytes"

// sniffBytes holds the longest MPEG or ADTS frame that a call has, and the header of the next.
const sniffBytes = 4096

// signatures are tried in order. A question mark stands for any byte.
var signatures = []struct{ format, magic string }{
	{"wav", "RIFF????WAVE"},
	{"wav", "RF64????WAVE"},
	{"wav", "BW64????WAVE"},
	{"flac", "fLaC"},
	{"rifx", "RIFX????WAVE"},
	{"w64", "riff\x2e\x91\xcf\x11"},
	{"aiff", "FORM????AIF"},
	{"au", ".snd\x00"},
	{"caf", "caff\x00\x01"},
	{"amr", "#!AMR"},
	{"webm", "\x1a\x45\xdf\xa3"},
	{"wma", "\x30\x26\xb2\x75\x8e\x66\xcf\x11"},
	{"wavpack", "wvpk"},
	{"sphere", "NIST_1A\n"},
}

// Sniff names the audio format that a file's first bytes belong to.
func Sniff(head []byte) (format string, ok bool) {
	if n := id3Length(head); n > 0 {
		if format, ok := Sniff(head[min(n, int64(len(head))):]); ok {
			return format, true
		}
		return "mp3", true
	}
	for _, s := range signatures {
		if hasMagic(head, s.magic) {
			return s.format, true
		}
	}
	switch {
	case hasMagic(head, "OggS\x00"):
		return sniffOgg(head), true
	case hasMagic(head, "\x00\x00??ftyp") && !isPicture(head):
		return "mp4", true
	case isMPEG(head):
		return "mp3", true
	case len(head) >= 7 && head[0] == 0xff && head[1]&0xf6 == 0xf0:
		return "aac", true
	}
	return "", false
}

func hasMagic(head []byte, magic string) bool {
	if len(head) < len(magic) {
		return false
	}
	for i := range len(magic) {
		if magic[i] != '?' && magic[i] != head[i] {
			return false
		}
	}
	return true
}

func sniffOgg(head []byte) string {
	first := head[:min(len(head), 64)]
	switch {
	case bytes.Contains(first, []byte("OpusHead")):
		return "opus"
	case bytes.Contains(first, []byte("\x01vorbis")):
		return "vorbis"
	}
	return "ogg"
}

// isPicture tells the still images that share the MP4 container.
func isPicture(head []byte) bool {
	return hasMagic(head, "????ftyphei") || hasMagic(head, "????ftypavi") || hasMagic(head, "????ftypmif1")
}

// isMPEG asks for a second header where head is long enough, since four bytes alone match too easily.
func isMPEG(head []byte) bool {
	first, ok := parseMP3Header(head)
	if !ok {
		return false
	}
	if len(head) < first.bytes+4 {
		return true
	}
	_, ok = parseMP3Header(head[first.bytes:])
	return ok
}

// id3Length returns the whole length of the ID3v2 tag that head starts with, or 0.
func id3Length(head []byte) int64 {
	const headerBytes, hasFooter = 10, 0x10
	if !hasMagic(head, "ID3?\x00?????") || head[3] > 4 {
		return 0
	}
	size := int64(0)
	for _, b := range head[6:headerBytes] {
		size = size<<7 | int64(b&0x7f)
	}
	if head[5]&hasFooter != 0 {
		size += headerBytes
	}
	return headerBytes + size
}
