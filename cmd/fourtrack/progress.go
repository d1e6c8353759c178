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
	progressPause = 100 * time.Millisecond
)

// progressBar shows how far work has come. A nil bar, which is what a file or a pipe gets, does nothing.
type progressBar struct {
	mu  sync.Mutex
	bar *progressbar.ProgressBar
	// from is the earliest that the bar may next be drawn.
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
		),
	}
}

// set moves the bar to a share from 0 to 1.
func (p *progressBar) set(done float64) { p.draw("", done) }

// follow shows the progress of the pipeline.
func (p *progressBar) follow(progress pipeline.Progress) {
	label := fmt.Sprintf("%s %d", progress.Stage, progress.Done)
	if progress.Total > 0 {
		label += fmt.Sprintf(" of %d", progress.Total)
	}
	p.draw(label, progress.Fraction)
}

// draw keeps the bar's label if given none.
func (p *progressBar) draw(label string, done float64) {
	if p == nil {
		return
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	if time.Now().Before(p.from) {
		return
	}
	p.shown, p.from = true, time.Now().Add(progressPause)
	// A bar that reaches its end refuses to move again, and a later phase may start from 0.
	_ = p.bar.Set(min(int(done*progressSteps), progressSteps-1))
	if label != "" {
		p.bar.Describe(label)
	}
}

// hide clears the bar's line, and keeps it clear for a moment, so that other output can use it.
func (p *progressBar) hide() {
	if p == nil {
		return
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	p.from = time.Now().Add(progressDelay)
	if p.shown {
		_ = p.bar.Clear()
		p.shown = false
	}
}

// makeRoom hides the bar before a result that would land on its line. One that goes to a file leaves it standing.
func (a *app) makeRoom() {
	if a.bar != nil && terminalWidth(a.out) > 0 {
		a.bar.hide()
	}
}
