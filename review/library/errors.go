package library

import (
	"errors"
	"fmt"
	"io/fs"
	"strings"
	"syscall"

	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"

	"fourtrack/review"
)

// What can go wrong with a library. Test for them with errors.Is.
var (
	ErrNotFound   = errors.New("no such call in the library")
	ErrNotLibrary = errors.New("not a Fourtrack library")
	ErrNewer      = errors.New("made by a newer version of Fourtrack")
	ErrDamaged    = errors.New("the file is damaged")
	ErrDiskFull   = errors.New("the disk is full")
	ErrReadOnly   = errors.New("cannot write to it or to its folder")
	ErrBusy       = errors.New("another program has kept it locked for a minute")
)

var errIsFolder = fmt.Errorf("%w, but a folder", ErrNotLibrary)

var advice = map[error]string{
	ErrNotLibrary: "It was left as it is; name another file with --library",
	ErrNewer:      "It was left as it is; update Fourtrack to open it",
	ErrDamaged:    "Nothing was changed; restore it from a backup, or move it and its .files folder aside and import the calls again",
	ErrDiskFull:   "Everything saved before is safe; free some space and try again",
	ErrReadOnly:   "Check their permissions, or name another file with --library",
	ErrBusy:       "Try again when that has finished",
}

// AmbiguousError says that a name fits several calls.
type AmbiguousError struct {
	Name  string
	Calls []review.Key
}

func (e *AmbiguousError) Error() string {
	names := make([]string, len(e.Calls))
	for i, key := range e.Calls {
		names[i] = fmt.Sprintf("%q", key.Platform+":"+key.ID)
	}
	return fmt.Sprintf("%q names %d calls: use one of %s", e.Name, len(names), strings.Join(names, ", "))
}

func notFound(name string) error { return fmt.Errorf("%q: %w", name, ErrNotFound) }

// explain turns a failure of storage into a message that names the library, the cause and what to do. It passes any
// other error through.
func (l *Library) explain(err error) error {
	if err == nil {
		return nil
	}
	cause := causeOf(err)
	if errors.Is(cause, ErrNotLibrary) && exists(l.folder()) { // So it was one, and has lost its header.
		cause = ErrDamaged
	}
	if cause != nil {
		err = fmt.Errorf("%w (%w)", cause, err)
	}
	for cause, next := range advice {
		if errors.Is(err, cause) {
			return fmt.Errorf("library %s: %w. %s", l.path, err, next)
		}
	}
	if _, fromDatabase := errors.AsType[*sqlite.Error](err); fromDatabase {
		return fmt.Errorf("library %s: %w", l.path, err)
	}
	return err
}

func causeOf(err error) error {
	switch {
	case errors.Is(err, syscall.ENOSPC), errors.Is(err, syscall.EDQUOT):
		return ErrDiskFull
	case errors.Is(err, fs.ErrPermission), errors.Is(err, syscall.EROFS):
		return ErrReadOnly
	}
	failure, ok := errors.AsType[*sqlite.Error](err)
	if !ok {
		return nil
	}
	if failure.Code() == sqlite3.SQLITE_IOERR_SHMSIZE { // How a full disk shows when the log's index cannot grow.
		return ErrDiskFull
	}
	switch failure.Code() & 0xff { // The low byte is the kind of failure.
	case sqlite3.SQLITE_FULL:
		return ErrDiskFull
	case sqlite3.SQLITE_READONLY, sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_PERM:
		return ErrReadOnly
	case sqlite3.SQLITE_CORRUPT:
		return ErrDamaged
	case sqlite3.SQLITE_NOTADB:
		return ErrNotLibrary
	case sqlite3.SQLITE_BUSY:
		return ErrBusy
	}
	return nil
}
