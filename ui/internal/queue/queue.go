// Package queue is the left-hand pane: the search, its filter chips, and the calls that fit, worst first.
package queue

import (
	"context"
	"slices"
	"time"

	"fyne.io/fyne/v2"

	"fourtrack/review"
	"fourtrack/review/library"
	"fourtrack/ui/internal/sheet"
)

// Actions is what the queue asks of its owner.
type Actions struct {
	// Open shows a call: at the turn that a search found, if hit is not nil.
	Open func(key review.Key, hit *library.Hit)
	// Listed is told when a new list of calls is on screen.
	Listed func()
	// Menu gives what can be done to the selected calls.
	Menu       func() *fyne.Menu
	SaveSearch func(query string)
	Signals    func()
}

// Work moves work between the UI thread and others.
type Work struct {
	Background func(func())
	Dispatch   func(func())
}

// Queue is the pane.
type Queue struct {
	*sheet.Sheet

	ctx                  context.Context
	library              *library.Library
	actions              Actions
	background, dispatch func(func())

	entry       *sheet.Entry
	typingPause *time.Timer
	rowsSheet   *sheet.Sheet
	scroller    *sheet.Scroller

	sort          library.Sort
	list, pending *listing
	problem       string
	counts        counts

	// current is the open call, and at its index in the list, or -1.
	current  review.Key
	at       int
	selected []review.Key
}

// New returns a queue that is empty until Search or Reload is called.
func New(ctx context.Context, lib *library.Library, actions Actions, work Work) *Queue {
	q := &Queue{
		ctx: ctx, library: lib, actions: actions, background: work.Background, dispatch: work.Dispatch,
		entry: sheet.NewEntry("Search words or filters  ( / )"), list: &listing{ctx: ctx, cancel: func() {}}, at: -1,
	}
	q.Sheet = sheet.New(fyne.NewSize(230, 200), q.paint)
	q.rowsSheet = sheet.New(fyne.Size{}, q.paintRows)
	q.scroller = sheet.NewScroller(q.rowsSheet)
	q.entry.OnChanged = func(string) {
		const pause = 200 * time.Millisecond
		q.stopTyping()
		q.typingPause = time.AfterFunc(pause, func() { q.dispatch(q.searchTyped) })
	}
	q.entry.OnLeave = q.searchTyped
	return q
}

func (q *Queue) stopTyping() {
	if q.typingPause != nil {
		q.typingPause.Stop()
	}
}

// Entry returns the search field, so that it can be given the focus.
func (q *Queue) Entry() *sheet.Entry { return q.entry }

// Query returns the query whose calls are listed.
func (q *Queue) Query() library.Query { return q.list.query }

// LibraryEmpty reports whether the library is known to hold no call at all.
func (q *Queue) LibraryEmpty() bool {
	return q.list.complete && len(q.list.keys) == 0 && q.list.query.String() == ""
}

// Search writes a query into the search field, lists its calls and opens the first.
func (q *Queue) Search(text string) {
	q.entry.SetText(text)
	q.run(text)
}

func (q *Queue) searchTyped() {
	latest := q.list
	if q.pending != nil {
		latest = q.pending
	}
	if q.entry.Text != latest.query.String() || q.problem != "" {
		q.run(q.entry.Text)
	}
}

func (q *Queue) run(text string) {
	q.stopTyping()
	query, err := library.ParseQuery(text)
	if err != nil {
		q.problem = err.Error()
		q.Refresh()
		return
	}
	q.search(query, func() {
		q.selected = nil
		q.scroller.ScrollTo(0)
		q.open(0)
		q.actions.Listed()
	})
	q.recount()
}

// Reload lists the same query again, after the library has changed. The open call stays open.
func (q *Queue) Reload() {
	if q.pending != nil {
		q.run(q.pending.query.String())
		return
	}
	q.search(q.list.query, func() {
		if q.current == (review.Key{}) {
			q.open(0)
		}
		q.actions.Listed()
	})
	q.recount()
}

// Forget drops the open call and the selection, as when they have been removed.
func (q *Queue) Forget() { q.current, q.at, q.selected = review.Key{}, -1, nil }

func (q *Queue) locateCurrent() { q.at = slices.Index(q.list.keys, q.current) }

func (q *Queue) open(index int) bool {
	if index < 0 || index >= len(q.list.keys) {
		return false
	}
	q.current, q.at = q.list.keys[index], index
	q.scroller.Reveal(float64(index-1)*rowHeight, float64(index+2)*rowHeight)
	var hit *library.Hit
	if row := q.list.rows[q.current]; row != nil {
		hit = row.Hit
	}
	q.Refresh()
	q.actions.Open(q.current, hit)
	return true
}

// Point marks a call that was opened some other way as the current one.
func (q *Queue) Point(key review.Key) {
	q.current, q.selected = key, nil
	if q.locateCurrent(); q.at >= 0 {
		q.scroller.Reveal(float64(q.at-1)*rowHeight, float64(q.at+2)*rowHeight)
	}
	q.Refresh()
}

// Step opens the next call, or with a negative step the previous one. With extend, both are selected.
func (q *Queue) Step(step int, extend bool) {
	target := q.at + step
	if target < 0 || target >= len(q.list.keys) {
		return
	}
	if extend {
		q.selectRange(max(0, q.at), target)
	} else {
		q.selected = nil
	}
	q.open(target)
}

// OpenNextUnreviewed opens the first call after the current one that still has a finding without a verdict, going
// round to the top. It reports whether there is one.
func (q *Queue) OpenNextUnreviewed() bool {
	for step := 1; step <= len(q.list.keys); step++ {
		index := (q.at + step) % len(q.list.keys)
		if row := q.list.rows[q.list.keys[index]]; index != q.at && (row == nil || row.Unreviewed > 0) {
			return q.open(index)
		}
	}
	return false
}

// Selection returns the selected calls, or else the open one.
func (q *Queue) Selection() []review.Key {
	switch {
	case len(q.selected) > 0:
		return slices.Clone(q.selected)
	case q.current != review.Key{}:
		return []review.Key{q.current}
	default:
		return nil
	}
}

// SelectAll selects every listed call.
func (q *Queue) SelectAll() {
	if q.list.complete {
		q.selected = slices.Clone(q.list.keys)
		q.Refresh()
	}
}

// ClearSelection leaves only the open call selected, and reports whether there were more.
func (q *Queue) ClearSelection() bool {
	had := len(q.selected) > 0
	q.selected = nil
	q.Refresh()
	return had
}

func (q *Queue) selectRange(from, to int) {
	have := make(map[review.Key]bool, len(q.selected))
	for _, key := range q.selected {
		have[key] = true
	}
	for _, key := range q.list.keys[min(from, to) : max(from, to)+1] {
		if !have[key] {
			q.selected = append(q.selected, key)
		}
	}
}

func (q *Queue) clicked(index int, click sheet.Click) {
	key := q.list.keys[index]
	switch {
	case click.Modifier&fyne.KeyModifierShift != 0:
		q.selectRange(max(0, q.at), index)
	case click.Modifier&fyne.KeyModifierShortcutDefault != 0:
		q.selected = q.Selection()
		if at := slices.Index(q.selected, key); at >= 0 {
			q.selected = slices.Delete(q.selected, at, at+1)
			q.Refresh()
			return
		}
		q.selected = append(q.selected, key)
	default:
		q.selected = nil
	}
	q.open(index)
}

// Refresh paints the pane again.
func (q *Queue) Refresh() {
	q.Redraw()
	q.rowsSheet.Redraw()
}
