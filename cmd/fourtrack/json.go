package main

import (
	"encoding/json"
	"io"
)

// writeJSONLine writes a value on one line, leaving angle brackets readable.
func writeJSONLine(w io.Writer, value any) error {
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(value)
}
