package assets

import "embed"

// HandoffWords holds the phrases by which handoffs are recognised in speech, as handoffwords/CODE.yaml.
//
//go:embed handoffwords/*.yaml
var HandoffWords embed.FS
