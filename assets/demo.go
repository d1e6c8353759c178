package assets

import (
	"embed"
	"io/fs"
)

//go:embed demo
var demoFolder embed.FS

// Demo holds the fictional calls that cmd/demogen makes: call files and their recordings, side by side at its root.
var Demo, _ = fs.Sub(demoFolder, "demo") // Sub fails only on a malformed name.
