package importers

import "fourtrack/importers/internal/export"

// homemadeReaders read what no platform fixes the shape of. They are asked after the platforms' readers.
var homemadeReaders = []*export.Reader{}
