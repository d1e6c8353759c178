package main

import (
	"fmt"
	"io"
	"sync"
	"time"

	"github.com/schollz/progressbar/v3"

	"fourtrack/review/pipeline"
)

const (
	progressSteps = 1000
	// Work that ends sooner than this needs no bar, and one that flashes by only distracts.
	progressDelay = 300 * time.Millisecond
)

// progressBar shows how far work has come. A nil bar, which is what a file or a pipe gets, does nothing.
type progressBar struct {
	mu    sync.Mutex
	bar   *progressbar.ProgressBar
	from  time.Time
	shown bool
}

// progress starts a bar on standard error if that is a terminal. The caller hides it when the work ends.
func (a *app) progress(label string) *progressBar {
	a.bar.hide()
	if terminalWidth(a.err) > 0 {
		a.bar = newProgressBar(a.err, label)
	}
	return a.bar
}

func newProgressBar(w io.Writer, label string) *progressBar {
	return &progressBar{
		from: time.Now().Add(progressDelay),
		bar: progressbar.NewOptions(progressSteps,
			progressbar.OptionSetWriter(w),
			progressbar.OptionSetDescription(label),
			progressbar.OptionSetWidth(30),
			progressbar.OptionSetPredictTime(false),
			progressbar.OptionThrottle(100*time.Millisecond),
		),
	}
}

// set moves the bar to a share from 0 to 1.
func (p *progressBar) set(done float64) {
	if p == nil || time.Now().Before(p.from) {
		return
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	p.shown = true
	// A bar that reaches its end refuses to move again, and a later phase may start from 0.
	_ = p.bar.Set(min(int(done*progressSteps), progressSteps-1))
}

// follow shows the progress of the pipeline.
func (p *progressBar) follow(progress pipeline.Progress) {
	if time.Now().Before(p.from) {
		return
	}
	label := fmt.Sprintf("%s %d", progress.Stage, progress.Done)
	if progress.Total > 0 {
		label += fmt.Sprintf(" of %d", progress.Total)
	}
	p.bar.Describe(label)
	p.set(progress.Fraction)
}

// hide clears the bar's line, so that other output can use it. The next set draws it again.
func (p *progressBar) hide() {
	if p == nil {
		return
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.shown {
		_ = p.bar.Clear()
		p.shown = false
	}
}
