package inspector

import (
	"time"

	"fourtrack/review"
	"fourtrack/ui/internal/sheet"
)

// noteEntry edits one finding's note and saves it without being asked.
type noteEntry struct {
	*sheet.Entry
	save func(call review.Key, finding, note string)

	call           review.Key
	finding, saved string
	timer          *time.Timer
}

// savePause is the gap in typing after which a note is saved. Every save is a line in the finding's history.
const savePause = 1500 * time.Millisecond

func newNoteEntry(save func(review.Key, string, string), dispatch func(func())) *noteEntry {
	n := &noteEntry{Entry: sheet.NewEntry("Add a note (M)"), save: save}
	n.Wrap()
	n.OnLeave = n.flush
	n.OnChanged = func(text string) {
		n.stopTimer()
		if text != n.saved {
			n.timer = time.AfterFunc(savePause, func() { dispatch(n.flush) })
		}
	}
	return n
}

// edit turns to a finding, or with nil to none.
func (n *noteEntry) edit(call review.Key, finding *review.Finding) {
	n.flush()
	n.call, n.finding, n.saved = call, "", ""
	if finding != nil {
		n.finding, n.saved = finding.ID, finding.Note
	}
	if n.Text != n.saved {
		n.SetText(n.saved)
	}
}

func (n *noteEntry) flush() {
	n.stopTimer()
	if n.finding != "" && n.Text != n.saved {
		n.saved = n.Text
		n.save(n.call, n.finding, n.saved)
	}
}

func (n *noteEntry) stopTimer() {
	if n.timer != nil {
		n.timer.Stop()
	}
}
