package importers

import (
	"bytes"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
)

var byteOrderMark = []byte("\xef\xbb\xbf")

// wideEncoding recognises UTF-16 and UTF-32 by a byte-order mark, or by the zeros beside ASCII letters. It returns nil
// for anything else.
func wideEncoding(head []byte) encoding.Encoding {
	if len(head) < 4 {
		return nil
	}
	switch {
	case bytes.HasPrefix(head, []byte{0xff, 0xfe, 0, 0}), bytes.HasPrefix(head, []byte{0, 0, 0xfe, 0xff}):
		return utf32.UTF32(utf32.LittleEndian, utf32.UseBOM)
	case bytes.HasPrefix(head, []byte{0xff, 0xfe}), head[0] != 0 && head[1] == 0 && head[2] != 0 && head[3] == 0:
		return unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)
	case bytes.HasPrefix(head, []byte{0xfe, 0xff}), head[0] == 0 && head[1] != 0 && head[2] == 0 && head[3] != 0:
		return unicode.UTF16(unicode.BigEndian, unicode.UseBOM)
	}
	return nil
}

// toUTF8 repairs text that is not UTF-8. Text with no multi-byte character at all was saved by Windows in its Western
// code page; in any other, the stray bytes are damage.
func toUTF8(text []byte) []byte {
	if utf8.Valid(text) {
		return text
	}
	for rest := text; len(rest) > 0; {
		_, size := utf8.DecodeRune(rest)
		if size > 1 {
			return bytes.ToValidUTF8(text, []byte("\uFFFD"))
		}
		rest = rest[size:]
	}
	decoded, _ := charmap.Windows1252.NewDecoder().Bytes(text) // Every byte has a meaning in this code page.
	return decoded
}

func withUnixLineEnds(text []byte) []byte {
	return bytes.ReplaceAll(bytes.ReplaceAll(text, []byte("\r\n"), []byte("\n")), []byte("\r"), []byte("\n"))
}
