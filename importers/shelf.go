package importers

import (
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// shelf indexes the files that may be recordings: those of the import, and those that lie beside a file that the user
// named. The latter are opened only once their name has matched.
type shelf struct {
	byPlace map[place][]string
	byStem  map[string][]string
	byID    map[string][]string
	byName  map[string][]string
	shelved map[string]bool
	listed  map[string]bool
	// used are the recordings that belong to a call.
	used map[string]bool
}

func newShelf() *shelf {
	return &shelf{
		byPlace: map[place][]string{}, byStem: map[string][]string{}, byID: map[string][]string{}, byName: map[string][]string{},
		shelved: map[string]bool{}, listed: map[string]bool{}, used: map[string]bool{},
	}
}

// add shelves a file. One that is merely nearby is not matched by its stem alone.
func (s *shelf) add(path string, imported bool) {
	if s.shelved[path] {
		return
	}
	s.shelved[path] = true
	at := placeOf(path)
	s.byPlace[at] = append(s.byPlace[at], path)
	if imported && at.stem != "" {
		s.byStem[at.stem] = append(s.byStem[at.stem], path)
	}
	name := strings.ToLower(filepath.Base(path))
	s.byName[name] = append(s.byName[name], path)
	for _, key := range idKeys(path) {
		if key != "" {
			s.byID[key] = append(s.byID[key], path)
		}
	}
}

// addNear shelves the recordings in a folder, in the folders such as recordings/ inside it, and, if it is such a
// folder itself, in its like beside it.
func (s *shelf) addNear(dir string) {
	s.addFolder(dir, true)
	if isKindFolder(filepath.Base(dir)) {
		s.addFolder(filepath.Dir(dir), true)
	}
}

func (s *shelf) addFolder(dir string, descend bool) {
	if done, listed := s.listed[dir]; done || listed && !descend {
		return
	}
	s.listed[dir] = descend
	entries, _ := os.ReadDir(dir) // A folder that cannot be listed has no recordings to offer.
	for _, entry := range entries {
		path := filepath.Join(dir, entry.Name())
		switch {
		case isLitter(entry.Name()):
		case entry.IsDir() && descend && isKindFolder(entry.Name()):
			s.addFolder(path, false)
		case slices.Contains(recordingExtensions, strings.ToLower(filepath.Ext(path))):
			s.add(path, false)
		}
	}
}

// resolve finds the recording that an export names: at its path, else by its file name nearby. It returns "" if there
// is none. Only a regular file that starts as audio is ever returned, and from a zip only a file of that zip.
func (s *shelf) resolve(from *file, name string) string {
	dir := filepath.Dir(from.path)
	path := filepath.FromSlash(strings.ReplaceAll(name, `\`, "/"))
	if !filepath.IsAbs(path) {
		path = filepath.Join(dir, path)
	}
	candidates := []string{path, filepath.Join(dir, baseName(name))}
	sameName := s.byName[strings.ToLower(baseName(name))]
	for _, other := range sameName {
		if placeOf(other).folder == placeOf(from.path).folder || len(sameName) == 1 && len(stem(other)) >= minEmbeddedID {
			candidates = append(candidates, other)
		}
	}
	for _, candidate := range candidates {
		if from.mayReach(candidate) && holdsAudio(candidate) {
			return candidate
		}
	}
	return ""
}

func (f *file) mayReach(path string) bool {
	if f.jail == "" {
		// Opening \\host\share would make Windows log in to that host.
		volume := filepath.VolumeName(path)
		return len(volume) <= len("C:") || volume == filepath.VolumeName(f.path)
	}
	inside, err := filepath.Rel(f.jail, path)
	return err == nil && filepath.IsLocal(inside)
}

func holdsAudio(path string) bool {
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() || info.Size() == 0 {
		return false
	}
	in, err := os.Open(path)
	if err != nil {
		return false
	}
	defer in.Close()
	head := make([]byte, headSize)
	n, _ := io.ReadFull(in, head) // A short file is judged on what there is.
	return isRecording(head[:n])
}
