package workbench

import (
	"context"
	"errors"
	"sync"
)

// work runs what must not hold up the UI thread, and brings the results back to it.
type work struct {
	// ctx ends when the window closes.
	ctx     context.Context
	cancel  context.CancelFunc
	running sync.WaitGroup
	toUI    func(func())
	failed  func(what string, err error)
	// lastSave is closed when every save asked for so far has been made.
	lastSave chan struct{}
}

func newWork(ctx context.Context, toUI func(func()), failed func(what string, err error)) *work {
	w := &work{toUI: toUI, failed: failed, lastSave: make(chan struct{})}
	w.ctx, w.cancel = context.WithCancel(ctx)
	close(w.lastSave)
	return w
}

func (w *work) close() {
	w.cancel()
	w.running.Wait()
}

// dispatch runs f on the UI thread, unless the window has closed by then.
func (w *work) dispatch(f func()) {
	if w.ctx.Err() != nil {
		return
	}
	w.toUI(func() {
		if w.ctx.Err() == nil {
			f()
		}
	})
}

// background runs f on another goroutine, once the saves asked for before it are made: a read never misses a verdict
// that the reviewer has already given.
func (w *work) background(f func()) {
	saved := w.lastSave
	w.running.Go(func() {
		<-saved
		f()
	})
}

// save writes to the library. Saves are made in the order asked for, and closing the window waits for them. then
// runs on the UI thread afterwards, even after a failure, so that the window shows what is really stored.
func (w *work) save(what string, write func(context.Context) error, then func(saved bool)) {
	done := make(chan struct{})
	w.background(func() {
		err := write(context.WithoutCancel(w.ctx))
		close(done)
		w.dispatch(func() {
			if err != nil {
				w.failed(what, err)
			}
			if then != nil {
				then(err == nil)
			}
		})
	})
	w.lastSave = done
}

// latest is the newest of a series of requests, each of which cancels the one before.
type latest struct{ cancel context.CancelFunc }

func (l *latest) stop() {
	if l.cancel != nil {
		l.cancel()
	}
}

// fetch reads something off the UI thread and hands it to use, unless a newer request of its series has been made.
func fetch[T any](w *work, series *latest, read func(context.Context) (T, error), use func(T, error)) {
	series.stop()
	ctx, cancel := context.WithCancel(w.ctx)
	series.cancel = cancel
	w.background(func() {
		value, err := read(ctx)
		w.dispatch(func() {
			if ctx.Err() == nil {
				cancel()
				use(value, err)
			}
		})
	})
}

// load is fetch for a single request whose failure needs only to be reported.
func load[T any](w *work, what string, read func(context.Context) (T, error), use func(T)) {
	fetch(w, &latest{}, read, func(value T, err error) {
		switch {
		case err == nil:
			use(value)
		case !errors.Is(err, context.Canceled):
			w.failed(what, err)
		}
	})
}
