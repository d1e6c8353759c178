package uitest

import (
	"sync"
	"testing"
	"time"
)

// Thread makes the test's goroutine the UI thread. Fyne's test driver would run dispatched work on the goroutine
// that asks for it, which hides mistakes of threading.
type Thread struct {
	mutex   sync.Mutex
	waiting []func()
	// Ran counts the functions run so far.
	Ran int
}

// Dispatch queues f. It may be called from any goroutine.
func (t *Thread) Dispatch(f func()) {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	t.waiting = append(t.waiting, f)
}

// Drain runs what is queued now.
func (t *Thread) Drain() {
	t.mutex.Lock()
	waiting := t.waiting
	t.waiting = nil
	t.mutex.Unlock()
	for _, f := range waiting {
		t.Ran++
		f()
	}
}

// Until runs what is dispatched until done reports true. The limit only ends a test that would hang.
func (t *Thread) Until(tb testing.TB, what string, done func() bool) {
	tb.Helper()
	for limit := time.Now().Add(3 * time.Minute); ; time.Sleep(time.Millisecond) {
		if t.Drain(); done() {
			return
		}
		if time.Now().After(limit) {
			tb.Fatalf("gave up waiting for %s", what)
		}
	}
}
