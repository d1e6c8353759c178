package library

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"sync"

	"github.com/adrg/xdg"
	"github.com/gofrs/flock"
	_ "modernc.org/sqlite" // The driver.
)

// Calls are private, so everything that a library creates is for its owner alone.
const (
	folderMode = 0o700
	fileMode   = 0o600
)

// Library is an open library. It is safe for concurrent use.
type Library struct {
	path string
	// One connection writes, so that this process's writers queue in Go, where a context can cancel the wait.
	writer  *sql.DB
	readers *sql.DB
	// seen is SQLite's data_version at the last call of Changed.
	seen     int64
	seenLock sync.Mutex
}

// DefaultPath returns the library that FOURTRACK_LIBRARY names, or else the one in the user's data folder.
func DefaultPath() string {
	if path := os.Getenv("FOURTRACK_LIBRARY"); path != "" {
		return path
	}
	return filepath.Join(xdg.DataHome, "fourtrack", "library.db")
}

// Open opens the library at path. It creates one that does not exist, and brings an older one up to date after
// backing it up. A file that it refuses is left as it was.
func Open(path string) (*Library, error) { return open(path, migrations()) }

func open(path string, steps []string) (*Library, error) {
	path, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	l := &Library{path: path}
	if err := l.connect(context.Background(), steps); err != nil {
		l.Close()
		return nil, l.explain(err)
	}
	return l, nil
}

func (l *Library) connect(ctx context.Context, steps []string) (err error) {
	if err := l.createFile(); err != nil {
		return err
	}
	// A writer takes the lock when it begins, since SQLite does not wait for one that is asked for midway.
	// synchronous(FULL) makes a commit survive a power cut; secure_delete zeroes whatever a write replaces.
	l.writer, err = connection(l.path, url.Values{"_txlock": {"immediate"}, "_pragma": {
		"synchronous(FULL)", "secure_delete(ON)", "foreign_keys(ON)", "cache_size(-32768)", "journal_size_limit(16777216)",
		fmt.Sprintf("max_page_count(%d)", mostPages),
	}})
	if err != nil {
		return err
	}
	l.writer.SetMaxOpenConns(1)
	if l.readers, err = connection(l.path, url.Values{"_pragma": {"query_only(ON)", "cache_size(-8192)"}}); err != nil {
		return err
	}
	if err := l.migrate(ctx, steps); err != nil {
		return err
	}
	// What cannot be tidied now, on a full disk say, waits for the next time. It must
	// not keep the library from opening.
	_ = l.tidy(ctx)
	return l.writer.QueryRowContext(ctx, `PRAGMA data_version`).Scan(&l.seen)
}

// createFile makes the file before SQLite can, because SQLite gives the file's permissions to its log too.
func (l *Library) createFile() error {
	if info, err := os.Stat(l.path); err == nil {
		if info.IsDir() {
			return errIsFolder
		}
		return nil // Opening and closing it here would drop the locks that this process holds on it.
	}
	if err := os.MkdirAll(filepath.Dir(l.path), folderMode); err != nil {
		return err
	}
	file, err := os.OpenFile(l.path, os.O_RDWR|os.O_CREATE|os.O_EXCL, fileMode)
	if errors.Is(err, os.ErrExist) {
		return nil
	} else if err != nil {
		return err
	}
	return file.Close()
}

func connection(path string, options url.Values) (*sql.DB, error) {
	// A minute outlasts the longest write, which is erasing from a large library. Temporary tables stay in memory so
	// that no call's text reaches another folder.
	options["_pragma"] = append([]string{"busy_timeout(60000)", "temp_store(MEMORY)"}, options["_pragma"]...)
	address := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/"), RawQuery: options.Encode()}
	return sql.Open("sqlite", address.String())
}

// upkeepLock returns the lock that one process holds through a migration or an erasure. SQLite's own cannot cover
// those, since they take several transactions and work outside any.
func (l *Library) upkeepLock() (*flock.Flock, error) {
	return flock.New(filepath.Join(l.folder(), "upkeep.lock"), flock.SetPermissions(fileMode)), os.MkdirAll(l.folder(), folderMode)
}

// duringUpkeep waits for the upkeep lock and holds it while do runs.
func (l *Library) duringUpkeep(do func() error) error {
	lock, err := l.upkeepLock()
	if err != nil {
		return err
	}
	if err := lock.Lock(); err != nil {
		return err
	}
	defer lock.Close()
	return do()
}

// Close releases the library.
func (l *Library) Close() error {
	var err error
	for _, db := range []*sql.DB{l.readers, l.writer} {
		if db != nil {
			err = errors.Join(err, db.Close())
		}
	}
	return l.explain(err)
}

// Path returns the absolute path of the library's file.
func (l *Library) Path() string { return l.path }

// Changed reports whether another process has written to the library since it was opened or Changed last returned.
// It reads no table, so it suits polling. It waits for a write that this process has in hand.
func (l *Library) Changed(ctx context.Context) (bool, error) {
	l.seenLock.Lock()
	defer l.seenLock.Unlock()
	before := l.seen
	err := l.writer.QueryRowContext(ctx, `PRAGMA data_version`).Scan(&l.seen)
	return l.seen != before, l.explain(err)
}
