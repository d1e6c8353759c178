package pipeline

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"time"

	"github.com/gofrs/flock"
)

const (
	scratchPattern = "fourtrack-scratch-*"
	scratchLock    = "in-use"
	// A younger folder may belong to a process that has not yet taken its lock.
	abandonedAfter = time.Minute
)

// scratch is a private folder for unzipped and downloaded files. Its owner holds a lock in it, so that a folder left
// by a killed process can be told from one in use, and removed by the next run.
type scratch struct {
	mu   sync.Mutex
	dir  string
	lock *flock.Flock
}

// folder returns the folder, making it on first use.
func (s *scratch) folder() (string, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.dir != "" {
		return s.dir, nil
	}
	parent, err := filepath.Abs(os.TempDir())
	if err == nil {
		sweepScratch(parent)
		s.dir, err = os.MkdirTemp(parent, scratchPattern)
	}
	if err != nil {
		return "", fmt.Errorf("making a scratch folder (set TMPDIR to choose its place): %w", err)
	}
	s.lock = flock.New(filepath.Join(s.dir, scratchLock))
	_, _ = s.lock.TryLock() // Where locks do not work, no sweep gets one either.
	return s.dir, nil
}

// subfolder makes an empty folder inside the scratch folder.
func (s *scratch) subfolder() (string, error) {
	dir, err := s.folder()
	if err != nil {
		return "", err
	}
	return os.MkdirTemp(dir, "")
}

func (s *scratch) holds(path string) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.dir != "" && strings.HasPrefix(path, s.dir+string(filepath.Separator))
}

func (s *scratch) remove() error {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.dir == "" {
		return nil
	}
	dir := s.dir
	s.dir = ""
	_ = s.lock.Close() // Windows cannot delete a file that is open.
	return os.RemoveAll(dir)
}

// sweepScratch removes the folders of killed processes. What it cannot remove, such as another user's, it leaves.
func sweepScratch(parent string) {
	folders, _ := filepath.Glob(filepath.Join(parent, scratchPattern))
	for _, dir := range folders {
		if info, err := os.Lstat(dir); err != nil || !info.IsDir() || time.Since(info.ModTime()) < abandonedAfter {
			continue
		}
		lock := flock.New(filepath.Join(dir, scratchLock), flock.SetFlag(os.O_RDONLY))
		if free, _ := lock.TryLock(); free {
			_ = lock.Close()
			_ = os.RemoveAll(dir)
		}
	}
}
