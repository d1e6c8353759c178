package pipeline

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"testing"
	"time"
)

// watching starts a watch, and returns a function that waits for its next import and one that ends it.
func watching(d *desk) (next func() Summary, stop func()) {
	usual := watchInterval
	watchInterval = 20 * time.Millisecond
	ctx, cancel := context.WithCancel(d.t.Context())
	summaries, ended := make(chan Summary, 10), make(chan error)
	go func() { ended <- d.Watch(ctx, d.lib, d.folder, Options{}, func(s Summary) { summaries <- s }) }()
	next = func() Summary {
		select {
		case summary := <-summaries:
			return summary
		case err := <-ended:
			d.t.Fatalf("the watch ended: %v", err)
		case <-time.After(time.Minute):
			d.t.Fatal("nothing was imported")
		}
		return Summary{}
	}
	return next, func() {
		cancel()
		equal(d.t, "ended by its context", errors.Is(<-ended, context.Canceled), true)
		watchInterval = usual
	}
}

func TestAWatchImportsWhatArrives(t *testing.T) {
	d := newDesk(t)
	d.export("a7.json", cutGoodbye("c-1"))
	next, stop := watching(d)
	defer stop()
	equal(t, "what was there", counts(next()), [4]int{1, 0, 0, 0})

	succeed(os.Rename(d.write("a7.mp3.part", cutGoodbyeAudio()), filepath.Join(d.folder, "a7.mp3")))
	equal(t, "its recording, later", counts(next()), [4]int{0, 1, 0, 0})
	equal(t, "checked", finding(d.open("c-1"), "unheard-goodbye").Check, "unheard-goodbye")

	d.write("b8.json", []byte(`{"format": "fourtrack-call/1", "id": `))
	equal(t, "a broken file", counts(next()), [4]int{0, 0, 0, 1})
	d.export("b8.json", failedTool("c-2"))
	equal(t, "once it is whole", counts(next()), [4]int{1, 0, 0, 0})
	d.write("notes.pdf", []byte("%PDF-1.4\x00"))
	equal(t, "a stray file", counts(next()), [4]int{})
}

func TestARemovedCallDoesNotComeBackWhenWatchingStartsAgain(t *testing.T) {
	d := newDesk(t)
	d.export("c-1.json", failedTool("c-1"))
	next, stop := watching(d)
	next()
	stop()
	must(d.lib.Remove(t.Context(), key("c-1")))

	d.export("c-2.json", failedTool("c-2"))
	next, stop = watching(d)
	defer stop()
	next()
	equal(t, "calls", d.calls(), []string{"acme:c-2"})
}

func TestAFileThatIsStillGrowingHoldsItsCallBack(t *testing.T) {
	d := newDesk(t)
	w := &watcher{folder: d.folder, ignored: d.lib.Path(), read: map[stamp]bool{}}
	export, other := d.write("c-1.json", []byte("{}")), d.write("c-2.json", []byte("{}"))
	d.write("recordings/c-1_stereo.wav", []byte("RI"))
	equal(t, "first look", w.look(), nil)
	recording := d.write("recordings/c-1_stereo.wav", []byte("RIFF"))
	equal(t, "while it grows", w.look(), []string{other})
	w.settle([]string{other}, Summary{})
	equal(t, "once it has stopped", w.look(), []string{export, recording})
}
