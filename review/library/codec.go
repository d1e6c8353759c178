package library

import (
	"bytes"
	"compress/flate"
	"encoding/json"
	"fmt"
	"io"
	"sync"
)

// A compressor's tables cost more to allocate than a call does to compress.
var (
	deflaters = sync.Pool{New: func() any {
		writer, _ := flate.NewWriter(nil, flate.BestSpeed) // It fails only for an unknown level.
		return writer
	}}
	inflaters = sync.Pool{New: func() any { return flate.NewReader(nil) }}
)

func deflate(data []byte) []byte {
	var out bytes.Buffer
	writer := deflaters.Get().(*flate.Writer)
	defer deflaters.Put(writer)
	writer.Reset(&out)
	_, _ = writer.Write(data) // Writing to memory cannot fail.
	_ = writer.Close()
	return out.Bytes()
}

func inflate(data []byte) ([]byte, error) {
	reader := inflaters.Get().(io.Reader)
	defer inflaters.Put(reader)
	if err := reader.(flate.Resetter).Reset(bytes.NewReader(data), nil); err != nil {
		return nil, damaged(err)
	}
	out, err := io.ReadAll(reader)
	return out, damaged(err)
}

// encode writes JSON and leaves the bytes of a review.Data as they are.
func encode(v any) ([]byte, error) {
	var out bytes.Buffer
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	err := encoder.Encode(v)
	return bytes.TrimSpace(out.Bytes()), err
}

// decode reads JSON that the library wrote. No data leaves v as it is.
func decode(data []byte, v any) error {
	if len(data) == 0 {
		return nil
	}
	return damaged(json.Unmarshal(data, v))
}

// damaged marks a failure to read back what the library itself wrote.
func damaged(err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("%w (%w)", ErrDamaged, err)
}
