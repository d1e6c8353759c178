//go:build cgo

package ui

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"sync"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/app"

	"fourtrack/assets"
	"fourtrack/review/library"
	"fourtrack/review/pipeline"
	_ "fourtrack/ui/internal/locale"
	"fourtrack/ui/internal/look"
	"fourtrack/ui/internal/sheet"
	"fourtrack/ui/internal/workbench"
)

// appID must match FyneApp.toml.
const appID = "app.fourtrack.workbench"

// Options says what to open the window on.
type Options struct {
	// Library is the library's file.
	Library string
	// Config replaces the settings and rules that the library remembers.
	Config pipeline.Config
	// Import lists files, folders and zips to import once the window is open.
	Import  []string
	Version string
}

// Run opens the window and returns when it is closed or ctx ends. It must be called from the main goroutine.
func Run(ctx context.Context, options Options) error {
	if runtime.GOOS == "linux" && os.Getenv("DISPLAY") == "" {
		return errors.New("there is no display to open the window on; the commands in --help work without one")
	}
	application := newApp(options.Version)
	window := application.NewWindow("Fourtrack")
	defer context.AfterFunc(ctx, func() { fyne.Do(application.Driver().Quit) })()

	lib, err := library.Open(options.Library)
	if err != nil {
		return showFailure(window, err)
	}
	defer lib.Close()
	checks, err := pipeline.ForLibrary(ctx, lib, options.Config)
	if err != nil {
		return showFailure(window, err)
	}
	folder, err := os.UserConfigDir()
	if err != nil {
		folder = filepath.Dir(options.Library)
	}
	bench := workbench.New(ctx, window, workbench.Options{
		Library: lib, Pipeline: checks, Version: options.Version, Dispatch: fyne.Do,
		Preferences: filepath.Join(folder, "fourtrack", "window.json"),
	})
	// Once its loop has ended, Fyne runs what is dispatched on whichever goroutine asks, so the work has to stop first.
	closeBench := sync.OnceFunc(bench.Close)
	window.SetOnClosed(closeBench)
	defer closeBench()
	if len(options.Import) > 0 {
		bench.Import(options.Import...)
	}
	window.ShowAndRun()
	return nil
}

// newApp gives the app its id only once it has been made. With an id from the start, Fyne keeps a preferences file,
// which it rewrites in place on quitting and then now and again fails to read, with an error on the terminal.
func newApp(version string) fyne.App {
	metadata := fyne.AppMetadata{
		Name: "Fourtrack", Version: version, Build: 1,
		Icon: fyne.NewStaticResource("icon.png", assets.Icon), Migrations: map[string]bool{"fyneDo": true},
	}
	app.SetMetadata(metadata)
	application := app.NewWithID("")
	metadata.ID = appID
	app.SetMetadata(metadata)
	// The hook only saves those preferences. Fyne 2.7.1 queues it while it shuts its queue, and can then wait for ever.
	if lifecycle, ok := application.Lifecycle().(interface{ SetOnStoppedHookExecuted(func()) }); ok {
		lifecycle.SetOnStoppedHookExecuted(nil)
	}
	return application
}

// showFailure gives the error a window of its own, as someone who started the app from its icon has no terminal.
func showFailure(window fyne.Window, err error) error {
	fyne.CurrentApp().Settings().SetTheme(look.Theme{})
	window.SetContent(sheet.New(fyne.NewSize(560, 280), func(p *sheet.Painter) {
		p.Notice(p.Bounds(), "Fourtrack cannot start", err.Error(), sheet.Button{Label: "Quit", Tap: window.Close})
	}))
	window.ShowAndRun()
	return err
}
