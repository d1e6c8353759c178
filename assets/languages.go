package assets

import "embed"

// Languages holds the built-in language packs, as languages/CODE.yaml.
//
//go:embed languages/*.yaml
var Languages embed.FS
