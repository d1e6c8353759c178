package importers

import (
	"bytes"
	"io"
	"regexp"
)

var (
	// startsAsJSON tells JSON from text such as "[00:16] Agent: Hello".
	startsAsJSON = regexp.MustCompile(`^\s*(\{|\[\s*([\[\]{"]|null|$))`)
	// httpHeaders is what curl -i saves before a body.
	httpHeaders = regexp.MustCompile(`^(HTTP/[\d.]+ \d{3}.*\n([\w-]+:.*\n)*\r?\n)+`)
	// comments are the lines that people put above JSON, and the fence that it is pasted with.
	comments = regexp.MustCompile("^(\\s*(//|#|```).*\\n)+")
)

// findJSON returns the part of a file that is JSON, and whether there is one. Comments are looked past only in a file
// that is named as JSON, so that an example in a README is no call.
func findJSON(content *io.SectionReader, head []byte, namedJSON bool) (start, end int64, ok bool) {
	preamble := httpHeaders.Find(head)
	if preamble == nil && namedJSON {
		preamble = comments.Find(head)
	}
	start, end = int64(len(preamble)), content.Size()
	if fence := []byte("```"); bytes.Contains(preamble, fence) {
		tail := make([]byte, min(end-start, 16))
		n, _ := content.ReadAt(tail, end-int64(len(tail))) // A read error shows again when the file is decoded.
		if i := bytes.LastIndex(tail[:n], fence); i >= 0 {
			end -= int64(len(tail) - i)
		}
	}
	return start, end, startsAsJSON.Match(head[start:])
}
