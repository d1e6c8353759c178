package pipeline

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"

	"fourtrack/review/internal/workdir"
)

const scratchPrefix = "fourtrack-scratch-"

// scratch is a private folder for unzipped and downloaded files.
type scratch struct {
	mu  sync.Mutex
	dir *workdir.Folder
}

// folder returns the folder, making it on first use.
func (s *scratch) folder() (string, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.dir != nil {
		return s.dir.Path, nil
	}
	parent, err := filepath.Abs(os.TempDir())
	if err == nil {
		s.dir, err = workdir.Make(parent, scratchPrefix)
	}
	if err != nil {
		return "", fmt.Errorf("making a scratch folder (set TMPDIR to choose its place): %w", err)
	}
	return s.dir.Path, nil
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
	return s.dir != nil && strings.HasPrefix(path, s.dir.Path+string(filepath.Separator))
}

func (s *scratch) remove() error {
	s.mu.Lock()
	defer s.mu.Unlock()
	dir := s.dir
	if s.dir = nil; dir == nil {
		return nil
	}
	return dir.Remove()
}
