package importers

import (
	"slices"

	"fourtrack/importers/internal/callformat"
	"fourtrack/importers/internal/export"
	"fourtrack/importers/internal/trace"
)

// readers are asked in this order, so the more particular of two like shapes comes first.
var readers = slices.Concat([]*export.Reader{
	&callformat.Reader,
	&trace.Reader,
}, homemadeReaders)

func readerNamed(name string) *export.Reader {
	for _, reader := range readers {
		if reader.Name == name {
			return reader
		}
	}
	return nil
}
