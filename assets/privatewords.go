package assets

import "embed"

// PrivateWords holds the vocabulary of redaction: a pack for each language as privatewords/CODE.yaml.
//
//go:embed privatewords/*.yaml
var PrivateWords embed.FS
