package importers

import (
	"fourtrack/importers/internal/asr"
	"fourtrack/importers/internal/export"
	"fourtrack/importers/internal/homemade"
)

// homemadeReaders read what no platform fixes the shape of. They are asked after the platforms' readers.
var homemadeReaders = []*export.Reader{
	&asr.Reader,
	&homemade.ListReader, &homemade.CaptionReader, &homemade.TableReader, &homemade.ScriptReader,
}
