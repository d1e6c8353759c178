package pipeline

import "sync"

// Stage is what a run is busy with, in a word that can be shown.
type Stage string

// The stages. A run may pass through several, and each counts from 0.
const (
	Reading  Stage = "Reading"
	Fetching Stage = "Fetching"
	Checking Stage = "Checking"
)

// Progress says how far a stage has come.
type Progress struct {
	Stage Stage
	// Done and Total count files while reading, and otherwise calls. Total is 0 while it is unknown.
	Done, Total int
	// Fraction, from 0 to 1, also counts the finished part of calls in hand, so that it moves for one long recording.
	Fraction float64
}

// tracker adds up the progress of workers.
type tracker struct {
	mu      sync.Mutex
	report  func(Progress)
	now     Progress
	partial float64
}

// begin starts a stage, or revises the total of the one in hand.
func (t *tracker) begin(stage Stage, total int) {
	t.change(func() {
		if t.now.Stage != stage {
			t.now, t.partial = Progress{Stage: stage}, 0
		}
		t.now.Total = total
	})
}

func (t *tracker) reach(done int) { t.change(func() { t.now.Done = done }) }

// advance notes that a call has come to a share of its work. A share of 1 is its last.
func (t *tracker) advance(j *job, share float64) {
	t.change(func() {
		if share >= 1 {
			t.now.Done++
			t.partial -= j.share
		} else if share > j.share {
			t.partial += share - j.share
			j.share = share
		}
	})
}

func (t *tracker) change(apply func()) {
	if t.report == nil {
		return
	}
	t.mu.Lock()
	defer t.mu.Unlock()
	apply()
	if t.now.Total > 0 {
		t.now.Fraction = min(1, max(0, (float64(t.now.Done)+t.partial)/float64(t.now.Total)))
	}
	t.report(t.now)
}
