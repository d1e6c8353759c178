package library

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"fourtrack/review"
)

// Removal says what Remove or ExpireAudio did.
type Removal struct {
	// Removed counts the calls that were erased, or that lost their audio.
	Removed int
	// Held lists the calls that were spared because they are on hold.
	Held []review.Key
	// Freed is the size in bytes of the recordings that were deleted.
	Freed int64
}

// Remove erases calls for good: their sources, text, search entries, reviews and the library's copies of their
// recordings, from the write-ahead log too. It deletes the backups that migrations made, since those hold the same
// calls. It spares calls on hold and linked originals, and passes over calls that are already gone.
//
// It rewrites the search index, so one call with many keys costs far less than many calls with one. If it is cut
// short after the calls have gone, the next Open finishes the erasing.
func (l *Library) Remove(ctx context.Context, keys ...review.Key) (Removal, error) {
	return l.release(ctx, keys, func(t *tx, id int64, _ *Row) (bool, error) { return true, t.remove(id) })
}

func (t *tx) remove(id int64) error {
	if err := t.doomRecordings(id); err != nil {
		return err
	}
	if err := t.exec(`INSERT INTO erasures (recording) VALUES ('')`); err != nil {
		return err
	}
	return t.deleteCall(id)
}

// ExpireAudio deletes the library's copies of the recordings of these calls. The calls stay, with their waveforms,
// and can still be re-checked. It spares calls with findings, calls on hold and linked originals.
func (l *Library) ExpireAudio(ctx context.Context, keys ...review.Key) (Removal, error) {
	return l.release(ctx, keys, func(t *tx, id int64, row *Row) (bool, error) {
		if row.Findings > 0 {
			return false, nil
		}
		if err := t.doomRecordings(id); err != nil {
			return false, err
		}
		changed, err := t.change(`UPDATE recordings SET expired = 1, bytes = 0 WHERE call = ? AND bytes > 0`, id)
		return changed > 0, err
	})
}

// doomRecordings marks a call's kept copies for deletion, unless another call turns out to need them.
func (t *tx) doomRecordings(id int64) error {
	return t.exec(`INSERT INTO erasures (recording) SELECT name FROM recordings WHERE call = ? AND bytes > 0`, id)
}

// release applies drop to each of the calls that is not on hold, and then erases what was dropped.
func (l *Library) release(ctx context.Context, keys []review.Key, drop func(*tx, int64, *Row) (bool, error)) (Removal, error) {
	var removal Removal
	err := l.write(ctx, func(t *tx) error {
		for _, key := range distinct(slices.Clone(keys)) {
			id, err := t.idOf(key)
			if errors.Is(err, ErrNotFound) {
				continue
			} else if err != nil {
				return err
			}
			row, err := t.row(id, nil)
			if err != nil {
				return err
			}
			if row.Held {
				removal.Held = append(removal.Held, key)
			} else if dropped, err := drop(t, id, &row); err != nil {
				return err
			} else if dropped {
				removal.Removed++
			}
		}
		return nil
	})
	if err != nil {
		return Removal{}, err
	}
	err = l.duringUpkeep(func() (err error) {
		removal.Freed, err = l.erase(context.WithoutCancel(ctx))
		return err
	})
	if err != nil {
		err = fmt.Errorf("the erasing is not finished, and will go on when the library is next opened: %w", l.explain(err))
	}
	return removal, err
}
