package importers

import (
	"errors"
	"fmt"
	"os"
	"sync"
)

// scratch is a private folder that is made on first use: most imports never need one.
type scratch struct {
	parent string
	once   sync.Once
	dir    string
	err    error
}

func (s *scratch) root() (string, error) {
	s.once.Do(func() {
		if s.parent != "" {
			if s.err = os.MkdirAll(s.parent, 0o700); s.err != nil {
				return
			}
		}
		s.dir, s.err = os.MkdirTemp(s.parent, "fourtrack-import-")
	})
	if s.err != nil {
		return "", fmt.Errorf("making a scratch folder: %w", s.err)
	}
	return s.dir, nil
}

func (s *scratch) folder() (string, error) {
	root, err := s.root()
	if err != nil {
		return "", err
	}
	return os.MkdirTemp(root, "")
}

func (s *scratch) file(pattern string) (*os.File, error) {
	root, err := s.root()
	if err != nil {
		return nil, err
	}
	return os.CreateTemp(root, pattern)
}

// close removes the folder, unless the caller gave a parent and so took charge of it.
func (s *scratch) close() error {
	if s.parent != "" || s.dir == "" {
		return nil
	}
	return os.RemoveAll(s.dir)
}

// memoryBudget is how many bytes of sources stay in memory, parsed, between the two passes. Parsed calls take about
// twice their source again, and the collector doubles the sum.
const memoryBudget = 16 << 20

// store holds sources between the two passes: in memory within the budget, and in one scratch file beyond it.
type store struct {
	scratch *scratch
	mu      sync.Mutex
	held    int
	spill   *os.File
	size    int64
}

// stored is a receipt for one source.
type stored struct {
	parsed         *parsed
	offset, length int64
}

func (s *store) put(p *parsed) (stored, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	data := p.source.Data
	if s.held+len(data) <= memoryBudget {
		s.held += len(data)
		return stored{parsed: p}, nil
	}
	if s.spill == nil {
		spill, err := s.scratch.file("sources-*")
		if err != nil {
			return stored{}, err
		}
		s.spill = spill
	}
	receipt := stored{offset: s.size, length: int64(len(data))}
	_, err := s.spill.WriteAt(data, s.size)
	s.size += receipt.length
	return receipt, err
}

func (s *store) spilled(receipt stored) ([]byte, error) {
	data := make([]byte, receipt.length)
	_, err := s.spill.ReadAt(data, receipt.offset)
	return data, err
}

func (s *store) close() error {
	if s.spill == nil {
		return nil
	}
	return errors.Join(s.spill.Close(), os.Remove(s.spill.Name()))
}
