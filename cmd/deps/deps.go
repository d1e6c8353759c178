//go:build deps

// Package deps pins the modules that packages still being written will import.
package deps

import (
	_ "fyne.io/fyne/v2/app"
	_ "fyne.io/fyne/v2/dialog"
	_ "fyne.io/fyne/v2/test"
	_ "github.com/adrg/xdg"
	_ "github.com/agnivade/levenshtein"
	_ "github.com/araddon/dateparse"
	_ "github.com/ccojocar/zxcvbn-go/data"
	_ "github.com/chromedp/chromedp"
	_ "github.com/dustin/go-humanize"
	_ "github.com/ebitengine/oto/v3"
	_ "github.com/go-audio/audio"
	_ "github.com/go-audio/wav"
	_ "github.com/gofrs/flock"
	_ "github.com/google/go-cmp/cmp"
	_ "github.com/mewkiz/flac"
	_ "github.com/pion/opus"
	_ "github.com/schollz/progressbar/v3"
	_ "github.com/spf13/cobra"
	_ "github.com/tidwall/gjson"
	_ "github.com/tphakala/go-mp3/pcm"
	_ "github.com/zaf/g711"
	_ "github.com/zalando/go-keyring"
	_ "go.uber.org/goleak"
	_ "go.yaml.in/yaml/v3"
	_ "golang.org/x/sync/errgroup"
	_ "golang.org/x/sys/unix"
	_ "golang.org/x/term"
	_ "golang.org/x/text/encoding/unicode"
	_ "modernc.org/sqlite"
)
