package queue

import (
	"context"
	"errors"
	"slices"

	"fourtrack/review"
	"fourtrack/review/library"
)

const pageSize = 100

// listing is the calls that fit a query, as they stood when it was run. Its order does not change while it is
// shown, so a call that gets its verdict stays under the reviewer's eye and no other is skipped.
type listing struct {
	query library.Query
	sort  library.Sort
	// keys holds the first page at once, and every call when complete is set.
	keys     []review.Key
	complete bool
	rows     map[review.Key]*library.Row
	fetching bool

	ctx    context.Context
	cancel context.CancelFunc
}

// search runs a query off the UI thread. The old listing stays on screen until the first page is there.
func (q *Queue) search(query library.Query, arrived func()) {
	if q.pending != nil {
		q.pending.cancel()
	}
	next := &listing{query: query, sort: q.sort, rows: map[review.Key]*library.Row{}}
	next.ctx, next.cancel = context.WithCancel(q.ctx)
	q.pending = next
	q.background(func() {
		rows, err := q.library.Page(next.ctx, query, next.sort, 0, pageSize)
		q.deliver(next, err, func() {
			next.add(rows)
			for _, row := range rows {
				next.keys = append(next.keys, row.Key)
			}
			next.complete = len(rows) < pageSize
			q.list.cancel()
			q.list, q.pending, q.problem = next, nil, ""
			q.selected = slices.DeleteFunc(q.selected, func(key review.Key) bool { return next.complete && next.rows[key] == nil })
			q.locateCurrent()
			arrived()
		})
		if err != nil || len(rows) < pageSize {
			return
		}
		keys, err := q.library.Keys(next.ctx, query, next.sort)
		q.deliver(next, err, func() {
			next.keys, next.complete = keys, true
			q.locateCurrent()
		})
	})
}

// deliver applies a result on the UI thread, unless its listing has been given up since.
func (q *Queue) deliver(list *listing, err error, apply func()) {
	q.dispatch(func() {
		switch {
		case list.ctx.Err() != nil:
			return
		case err != nil:
			q.problem = err.Error()
		default:
			apply()
		}
		q.Refresh()
	})
}

func (l *listing) add(rows []library.Row) {
	for i := range rows {
		l.rows[rows[i].Key] = &rows[i]
	}
}

// fetchFrom loads a page of rows around an index that is on screen and has none yet.
func (q *Queue) fetchFrom(index int) {
	list := q.list
	if list.fetching {
		return
	}
	list.fetching = true
	first := max(0, index-pageSize/4)
	wanted := slices.Clone(list.keys[first:min(len(list.keys), first+pageSize)])
	q.background(func() {
		rows, err := q.library.Page(list.ctx, list.query, list.sort, first, pageSize)
		// Calls that no longer fit the query have shifted the pages, so whichever are missing are read one by one.
		wanted = slices.DeleteFunc(wanted, func(key review.Key) bool {
			return slices.ContainsFunc(rows, func(row library.Row) bool { return row.Key == key })
		})
		missing, rowsErr := q.readRows(list.ctx, wanted)
		q.deliver(list, errors.Join(err, rowsErr), func() {
			list.fetching = false
			list.add(append(rows, missing...))
		})
	})
}

func (q *Queue) readRows(ctx context.Context, keys []review.Key) ([]library.Row, error) {
	rows := make([]library.Row, 0, len(keys))
	for _, key := range keys {
		row, err := q.library.Row(ctx, key)
		if errors.Is(err, library.ErrNotFound) {
			row = library.Row{Key: key, Title: "Removed from the library"}
		} else if err != nil {
			return nil, err
		}
		rows = append(rows, row)
	}
	return rows, nil
}

// Update reads some calls' rows again after they were changed, and leaves them where they are.
func (q *Queue) Update(keys ...review.Key) {
	list := q.list
	loaded := slices.DeleteFunc(slices.Clone(keys), func(key review.Key) bool { return list.rows[key] == nil })
	q.background(func() {
		rows, err := q.readRows(list.ctx, loaded)
		q.deliver(list, err, func() {
			for i := range rows {
				rows[i].Hit = list.rows[rows[i].Key].Hit
			}
			list.add(rows)
		})
	})
	q.recount()
}
