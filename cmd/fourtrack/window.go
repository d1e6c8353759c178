//go:build cgo

package main

import (
	"context"

	"fourtrack/review/pipeline"
	"fourtrack/ui"
)

func openWindow(ctx context.Context, library string, config pipeline.Config, paths []string) error {
	return ui.Run(ctx, ui.Options{Library: library, Config: config, Import: paths, Version: version})
}
