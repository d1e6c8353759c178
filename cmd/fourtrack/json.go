package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"strings"
)

// writeJSONLine writes a value on one line, leaving angle brackets readable. It also escapes the control characters
// that JSON allows as they are, since a terminal would obey them.
func writeJSONLine(w io.Writer, value any) error {
	var line strings.Builder
	encoder := json.NewEncoder(&line)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(value); err != nil {
		return err
	}
	safe := bytes.NewBuffer(make([]byte, 0, line.Len()))
	for _, r := range line.String() {
		if r > '~' && steersTerminal(r) {
			fmt.Fprintf(safe, `\u%04x`, r)
		} else {
			safe.WriteRune(r)
		}
	}
	_, err := safe.WriteTo(w)
	return err
}
