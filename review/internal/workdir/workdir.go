// Package workdir makes private temporary folders that do not pile up. The owner of one holds a lock in it, so that a
// folder left by a killed process can be told from one in use, and removed when the next is made beside it.
package workdir

import (
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/gofrs/flock"
)

const (
	lockFile = "in-use"
	// A younger folder may belong to a process that has not yet taken its lock.
	abandonedAfter = time.Minute
)

// Folder is a temporary folder in use.
type Folder struct {
	Path string
	lock *flock.Flock
}

// Make makes a folder whose name starts with prefix, after removing the abandoned ones of that prefix.
func Make(parent, prefix string) (*Folder, error) {
	sweep(parent, prefix)
	path, err := os.MkdirTemp(parent, prefix)
	if err != nil {
		return nil, err
	}
	lock := flock.New(filepath.Join(path, lockFile))
	_, _ = lock.TryLock() // Where locks do not work, no sweep gets one either.
	return &Folder{path, lock}, nil
}

// Remove deletes the folder and all that it holds.
func (f *Folder) Remove() error {
	_ = f.lock.Close() // Windows cannot delete a file that is open.
	return os.RemoveAll(f.Path)
}

// sweep leaves what it cannot remove, such as another user's folder.
func sweep(parent, prefix string) {
	entries, _ := os.ReadDir(parent)
	for _, entry := range entries {
		if !entry.IsDir() || !strings.HasPrefix(entry.Name(), prefix) {
			continue
		}
		if info, err := entry.Info(); err != nil || time.Since(info.ModTime()) < abandonedAfter {
			continue
		}
		path := filepath.Join(parent, entry.Name())
		lock := flock.New(filepath.Join(path, lockFile), flock.SetFlag(os.O_RDONLY))
		if free, _ := lock.TryLock(); free {
			_ = lock.Close()
			_ = os.RemoveAll(path)
		}
	}
}
