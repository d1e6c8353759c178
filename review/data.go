package review

import (
	"bytes"
	"encoding/json"
	"fmt"
	"strconv"
)

// Data is any JSON value, kept as text so that key order and long numbers survive. Nil means that none was recorded.
type Data []byte

// DataOf encodes v. A value that JSON cannot hold is kept as its printed form.
func DataOf(v any) Data {
	var out bytes.Buffer
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(v); err != nil {
		return DataOf(fmt.Sprint(v))
	}
	return bytes.TrimSpace(out.Bytes())
}

// Value decodes the data into maps, slices, strings, booleans and json.Number. It is nil for no data and for null.
func (d Data) Value() any {
	var v any
	if err := decodeKeepingNumbers(d, &v); err != nil {
		return nil
	}
	return v
}

// MarshalJSON writes the data as it is.
func (d Data) MarshalJSON() ([]byte, error) {
	if len(d) == 0 {
		return []byte("null"), nil
	}
	return d, nil
}

// UnmarshalJSON keeps a compact copy of the value.
func (d *Data) UnmarshalJSON(data []byte) error {
	var compact bytes.Buffer
	if err := json.Compact(&compact, data); err != nil {
		return err
	}
	*d = compact.Bytes()
	return nil
}

// Leaf is one plain value inside a Data, under a path such as "slots[0].time". A bare value has an empty path.
type Leaf struct {
	Path  string
	Value string
}

// Leaves lists the plain values in the order written. An empty object or list is a leaf of its own.
func (d Data) Leaves() []Leaf {
	decoder := json.NewDecoder(bytes.NewReader(d))
	decoder.UseNumber()
	return appendLeaves(nil, decoder, "")
}

func appendLeaves(leaves []Leaf, decoder *json.Decoder, path string) []Leaf {
	token, err := decoder.Token()
	if err != nil {
		return leaves
	}
	opening, nested := token.(json.Delim)
	if !nested {
		if token == nil {
			token = "null"
		}
		return append(leaves, Leaf{path, fmt.Sprint(token)})
	}
	count := 0
	for ; decoder.More(); count++ {
		child := path + "[" + strconv.Itoa(count) + "]"
		if opening == '{' {
			key, err := decoder.Token()
			if err != nil {
				return leaves
			}
			if child = fmt.Sprint(key); path != "" {
				child = path + "." + child
			}
		}
		before := len(leaves)
		if leaves = appendLeaves(leaves, decoder, child); len(leaves) == before {
			return leaves // Every value yields a leaf, so the text is broken here.
		}
	}
	if closing, err := decoder.Token(); err == nil && count == 0 {
		leaves = append(leaves, Leaf{path, fmt.Sprintf("%v%v", opening, closing)})
	}
	return leaves
}

// Fields is a JSON object. Read from JSON, its numbers are json.Number, so that long ones keep every digit.
type Fields map[string]any

// UnmarshalJSON reads an object, or null.
func (f *Fields) UnmarshalJSON(data []byte) error {
	return decodeKeepingNumbers(data, (*map[string]any)(f))
}

func decodeKeepingNumbers(data []byte, into any) error {
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.UseNumber()
	return decoder.Decode(into)
}
