package library

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

// erase works through the erasures table, and returns the size of the recordings that it deleted. Deleting rows is
// not enough: the words of a removed call live on in the search index, in gaps within pages, in the write-ahead log
// and in backups. Each step can be repeated, and the table is cleared last, so a kill at any point leaves the rest to
// the next Open. The caller holds the upkeep lock.
func (l *Library) erase(ctx context.Context) (freed int64, err error) {
	var last int64
	var doomed []string
	// Files are deleted under the write lock, so that no call can come to need one in the meantime.
	err = l.transact(ctx, l.writer, func(t *tx) (err error) {
		if _, err = t.get(`SELECT coalesce(max(id), 0) FROM erasures`, nil, &last); err != nil {
			return err
		}
		if doomed, err = column[string](t, `SELECT DISTINCT recording FROM erasures`); err != nil {
			return err
		}
		freed, err = t.deleteUnneeded(doomed)
		return err
	})
	if err == nil && slices.Contains(doomed, "") {
		err = l.eraseText(ctx)
	}
	if err != nil {
		return freed, err
	}
	return freed, l.transact(ctx, l.writer, func(t *tx) error { return t.exec(`DELETE FROM erasures WHERE id <= ?`, last) })
}

// deleteUnneeded deletes those of the kept copies that no call needs.
func (t *tx) deleteUnneeded(names []string) (freed int64, err error) {
	for _, name := range names {
		needed, err := t.get(`SELECT 1 FROM recordings WHERE name = ? AND bytes > 0`, args{name}, new(int))
		if err != nil {
			return freed, err
		}
		if needed || !keptName.MatchString(name) {
			continue
		}
		freed += sizeOf(t.library.keptFile(name))
		if err := os.Remove(t.library.keptFile(name)); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return freed, err
		}
	}
	return freed, nil
}

func (l *Library) eraseText(ctx context.Context) error {
	if err := os.RemoveAll(l.backupFolder()); err != nil {
		return err
	}
	if err := l.mergeIndex(ctx); err != nil {
		return err
	}
	if err := l.transact(ctx, l.writer, (*tx).scrubPages); err != nil {
		return err
	}
	var blocked bool
	var frames, moved int
	if err := l.writer.QueryRowContext(ctx, `PRAGMA wal_checkpoint(TRUNCATE)`).Scan(&blocked, &frames, &moved); err != nil || !blocked {
		return err
	}
	return ErrBusy
}

// mergeIndex rewrites the search index as one segment. Deleting from FTS5 only hides a document, and this drops it.
func (l *Library) mergeIndex(ctx context.Context) error {
	return l.transact(ctx, l.writer, func(t *tx) error { return t.exec(`INSERT INTO search (search) VALUES ('optimize')`) })
}

// abandonedAfter is how long a copy may wait for its call. An import saves a call within moments of keeping its
// recording, unless it is cancelled or killed in between.
const abandonedAfter = 24 * time.Hour

// tidy finishes what killed processes left: an erasure, or recordings copied for calls that were never saved.
func (l *Library) tidy(ctx context.Context) error {
	arrivals, _ := os.ReadDir(l.arrivalFolder()) // It does not exist until a recording is kept.
	arrivals = slices.DeleteFunc(arrivals, func(entry fs.DirEntry) bool {
		info, err := entry.Info()
		return err != nil || time.Since(info.ModTime()) < abandonedAfter
	})
	var pending bool
	if err := l.writer.QueryRowContext(ctx, `SELECT EXISTS (SELECT 1 FROM erasures)`).Scan(&pending); err != nil || !pending && len(arrivals) == 0 {
		return err
	}
	lock, err := l.upkeepLock()
	if err != nil {
		return err
	}
	defer lock.Close()
	if free, err := lock.TryLock(); !free { // Another process is at it.
		return err
	}
	for _, arrival := range arrivals {
		if name, isMarker := strings.CutSuffix(arrival.Name(), markerSuffix); isMarker {
			if _, err := l.writer.ExecContext(ctx, `INSERT INTO erasures (recording) VALUES (?)`, name); err != nil {
				return err
			}
		}
		if err := os.Remove(filepath.Join(l.arrivalFolder(), arrival.Name())); err != nil {
			return err
		}
	}
	_, err = l.erase(ctx)
	return err
}
