package workbench

import (
	"context"
	"errors"
	"sync/atomic"
	"time"

	"fourtrack/ui/internal/look"
	"fourtrack/ui/internal/sheet"
)

// message is a passing remark in the status line.
type message struct {
	text   string
	button sheet.Button
	expiry *time.Timer
}

// say shows a remark for a few seconds.
func (w *Workbench) say(text string) { w.offer(text, sheet.Button{}) }

// offer is say, with a button after the remark.
func (w *Workbench) offer(text string, button sheet.Button) {
	const shownFor = 10 * time.Second
	if w.message.expiry != nil {
		w.message.expiry.Stop()
	}
	w.message = message{text: text, button: button}
	if text != "" {
		w.message.expiry = time.AfterFunc(shownFor, func() { w.work.dispatch(func() { w.say("") }) })
	}
	w.status.Redraw()
}

// job is long work. One runs at a time, with its progress in the status line, and the rest wait their turn.
type job struct {
	title  string
	run    func(ctx context.Context, report func(progress)) (then func(), err error)
	cancel context.CancelFunc
	shown  progress
	next   *job
}

// progress is how far a job has come. A share below zero is unknown.
type progress struct {
	detail string
	share  float64
}

// start queues a job. What run returns is called on the UI thread, also after a failure, for the part that was done.
func (w *Workbench) start(title string, run func(ctx context.Context, report func(progress)) (then func(), err error)) {
	last := &w.job
	for *last != nil {
		last = &(*last).next
	}
	if *last = (&job{title: title, run: run, shown: progress{share: -1}}); last == &w.job {
		w.runJob()
	}
}

func (w *Workbench) runJob() {
	j := w.job
	ctx, cancel := context.WithCancel(w.work.ctx)
	j.cancel = cancel
	w.status.Redraw()
	w.root.Redraw()
	started := time.Now()
	var newest atomic.Pointer[progress]
	report := func(p progress) {
		const pause, patience = 100 * time.Millisecond, 5 * time.Second
		if newest.Swap(&p) == nil {
			time.AfterFunc(pause, func() {
				w.work.dispatch(func() {
					j.shown = *newest.Swap(nil)
					w.status.Redraw()
					// The first calls of a long first import can be reviewed while the rest arrive.
					if w.queue.LibraryEmpty() && time.Since(started) > patience {
						started = time.Now()
						w.queue.Reload()
					}
				})
			})
		}
	}
	w.work.background(func() {
		then, err := j.run(ctx, report)
		w.work.dispatch(func() { w.finishJob(then, err) })
	})
}

func (w *Workbench) finishJob(then func(), err error) {
	j := w.job
	j.cancel()
	if w.job = j.next; w.job != nil {
		w.runJob()
	}
	if then != nil {
		then()
	}
	switch {
	case errors.Is(err, context.Canceled):
		w.say(j.title + " was cancelled.")
	case err != nil:
		w.fail(j.title, err)
	}
	w.status.Redraw()
	w.root.Redraw()
}

var hints = [...]string{
	reviewing: "Space play     N next finding     P play finding     1 2 3 verdict     J K next call     ? all keys",
	exporting: "Space plays the redacted audio     Click a word to remove or keep it     Ctrl+Z undo     Esc back",
	charting:  "Click any figure to open its calls     I next tab     Esc back",
}

func (w *Workbench) paintStatus(p *sheet.Painter) {
	const margin, barWidth = 16, 120
	colors, area := look.Colors(), p.Bounds().Inset(margin, 0)
	style, text, button := sheet.Small().In(colors.Text), w.message.text, w.message.button
	switch j := w.job; {
	case j != nil:
		text, button = j.title+"…  "+j.shown.detail, sheet.Button{Label: "Cancel", Tap: j.cancel}
		if j.shown.share >= 0 {
			p.Fill(sheet.R(area.X, area.Middle()-3, barWidth, 6), colors.Raised, 3)
			p.Fill(sheet.R(area.X, area.Middle()-3, barWidth*float32(min(1, j.shown.share)), 6), colors.Accent, 3)
			area.X, area.W = area.X+barWidth+12, area.W-barWidth-12
		}
	case text == "" && !w.queue.LibraryEmpty():
		style, text = sheet.Style{Size: 11, Color: colors.Muted}, hints[w.mode]
	}
	if button.Label != "" {
		area.W -= p.Chip(area.Right()-sheet.ChipWidth(button.Label), area.Middle(), button) + 8
	}
	p.TextWithin(area.X, area.Middle(), area.W, text, style)
}
