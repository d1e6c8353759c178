//go:build !cgo

package main

import (
	"context"
	"errors"

	"fourtrack/review/pipeline"
)

// openWindow stands in for the window, whose toolkit needs cgo.
func openWindow(context.Context, string, pipeline.Config, []string) error {
	return errors.New("this build has every command but no window: see 'fourtrack --help', or build with 'make run'")
}
