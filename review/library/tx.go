package library

import (
	"context"
	"database/sql"
	"errors"
)

// tx is one transaction. It prepares each statement once, which matters to a batch of saves.
type tx struct {
	ctx        context.Context
	library    *Library
	sql        *sql.Tx
	statements map[string]*sql.Stmt
	index      pendingIndex
}

// write runs do in a transaction, and commits it together with the changes to the index that it asked for.
func (l *Library) write(ctx context.Context, do func(*tx) error) error {
	return l.explain(l.transact(ctx, l.writer, do))
}

// read runs do against one unchanging state of the library.
func read[T any](ctx context.Context, l *Library, do func(*tx) (T, error)) (result T, err error) {
	err = l.transact(ctx, l.readers, func(t *tx) (err error) {
		result, err = do(t)
		return err
	})
	return result, l.explain(err)
}

func (l *Library) transact(ctx context.Context, db *sql.DB, do func(*tx) error) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	// Cancellation is checked between statements and rows. The driver would start a goroutine for each statement to
	// watch a context, and database/sql would discard the connection with its cache.
	inner, err := db.Begin()
	if err != nil {
		return err
	}
	defer inner.Rollback() //nolint:errcheck // It fails only after a commit, or after the error that is being returned.
	t := &tx{ctx: ctx, library: l, sql: inner, statements: map[string]*sql.Stmt{}}
	if err := do(t); err != nil {
		return err
	}
	if err := t.flushIndex(); err != nil {
		return err
	}
	return inner.Commit()
}

func (t *tx) prepare(query string) (*sql.Stmt, error) {
	if err := t.ctx.Err(); err != nil {
		return nil, err
	}
	if statement, ok := t.statements[query]; ok {
		return statement, nil
	}
	statement, err := t.sql.Prepare(query)
	if err == nil {
		t.statements[query] = statement
	}
	return statement, err
}

// change runs a statement and returns how many rows it changed.
func (t *tx) change(query string, args ...any) (int, error) {
	statement, err := t.prepare(query)
	if err != nil {
		return 0, err
	}
	result, err := statement.Exec(args...)
	if err != nil {
		return 0, err
	}
	changed, err := result.RowsAffected()
	return int(changed), err
}

func (t *tx) exec(query string, args ...any) error {
	_, err := t.change(query, args...)
	return err
}

// args are the values for a statement's placeholders.
type args = []any

// get scans a query's first row, and reports whether there was one.
func (t *tx) get(query string, values args, into ...any) (bool, error) {
	statement, err := t.prepare(query)
	if err != nil {
		return false, err
	}
	err = statement.QueryRow(values...).Scan(into...)
	if errors.Is(err, sql.ErrNoRows) {
		return false, nil
	}
	return err == nil, err
}

// each scans every row of a query into the same places, and calls visit after each.
func (t *tx) each(query string, values args, into args, visit func() error) error {
	statement, err := t.prepare(query)
	if err != nil {
		return err
	}
	rows, err := statement.Query(values...)
	if err != nil {
		return err
	}
	defer rows.Close()
	for rows.Next() {
		if err := errors.Join(t.ctx.Err(), rows.Scan(into...)); err != nil {
			return err
		}
		if err := visit(); err != nil {
			return err
		}
	}
	return rows.Err()
}

// column returns a query's only column.
func column[T any](t *tx, query string, values ...any) (all []T, err error) {
	var value T
	err = t.each(query, values, args{&value}, func() error {
		all = append(all, value)
		return nil
	})
	return all, err
}
