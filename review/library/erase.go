package library

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"time"
)

// erase works through the erasures table, and returns the size of the recordings that it deleted. Deleting rows is
// not enough: the words of a removed call live on in the search index, in gaps within pages, in the write-ahead log
// and in backups. Each step can be repeated, and the table is cleared last, so a kill at any point leaves the rest to
// the next Open.
func (l *Library) erase(ctx context.Context) (freed int64, err error) {
	last, err := read(ctx, l, func(t *tx) (last int64, err error) {
		_, err = t.get(`SELECT coalesce(max(id), 0) FROM erasures`, nil, &last)
		return last, err
	})
	if err != nil || last == 0 {
		return 0, err
	}
	var text bool
	// Files are deleted under the write lock, so that no call can come to need one in the meantime.
	err = l.transact(ctx, l.writer, func(t *tx) error {
		doomed, err := column[string](t, `SELECT DISTINCT recording FROM erasures WHERE id <= ?`, last)
		if err != nil {
			return err
		}
		text = slices.Contains(doomed, "")
		freed, err = t.deleteUnneeded(doomed)
		return err
	})
	if err == nil && text {
		err = l.eraseText(ctx)
	}
	if err != nil {
		return freed, err
	}
	return freed, l.transact(ctx, l.writer, func(t *tx) error { return t.exec(`DELETE FROM erasures WHERE id <= ?`, last) })
}

// abandonedAfter is how long a file may lie among the recordings with no call that needs it. An import saves a call
// within moments of keeping its recording, unless it is killed in between.
const abandonedAfter = 24 * time.Hour

// deleteUnneeded deletes those of the doomed or abandoned recordings that no call needs.
func (t *tx) deleteUnneeded(doomed []string) (freed int64, err error) {
	needed, err := column[string](t, `SELECT DISTINCT name FROM recordings WHERE bytes > 0 ORDER BY name`)
	if err != nil {
		return 0, err
	}
	slices.Sort(doomed)
	err = eachFile(t.library.recordingFolder(), func(path string, entry fs.DirEntry) error {
		if _, found := slices.BinarySearch(needed, entry.Name()); found {
			return nil
		}
		info, err := entry.Info()
		if err != nil {
			return err
		}
		if _, found := slices.BinarySearch(doomed, entry.Name()); !found && time.Since(info.ModTime()) < abandonedAfter {
			return nil
		}
		freed += info.Size()
		return os.Remove(path)
	})
	return freed, err
}

// eachFile visits the files under a folder, which need not exist. It passes over those that vanish as it goes.
func eachFile(folder string, visit func(path string, entry fs.DirEntry) error) error {
	return filepath.WalkDir(folder, func(path string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			err = visit(path, entry)
		}
		if errors.Is(err, fs.ErrNotExist) {
			return nil
		}
		return err
	})
}

func (l *Library) eraseText(ctx context.Context) error {
	if err := os.RemoveAll(l.backupFolder()); err != nil {
		return err
	}
	// Deleting from FTS5 only hides a document. Merging the index into one segment drops it.
	err := l.transact(ctx, l.writer, func(t *tx) error { return t.exec(`INSERT INTO search (search) VALUES ('optimize')`) })
	if err != nil {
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
