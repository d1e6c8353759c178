package importers

import (
	"net/url"
	"path/filepath"
	"slices"
	"strings"
)

// matcher pairs calls with recordings that their exports do not name.
type matcher struct {
	shelf *shelf
	// names are the imported recordings as the user knows them.
	names map[string]string
	// sole holds the files that are about one call. Only such a file's name says anything of a call.
	sole map[*file]bool
	// callsAt and callsByStem count those calls.
	callsAt     map[place]int
	callsByStem map[string]int
}

func (r *reading) newMatcher(files []*file, groups []*group) *matcher {
	m := &matcher{shelf: r.shelf, names: map[string]string{}, sole: map[*file]bool{}, callsAt: map[place]int{}, callsByStem: map[string]int{}}
	for _, f := range files {
		if f.recording {
			m.names[f.path] = f.name
			m.shelf.add(f.path, true)
		}
	}
	for _, f := range files {
		if len(f.shares) > 0 && f.jail == "" {
			m.shelf.addNear(filepath.Dir(f.path))
		}
	}
	for _, g := range groups {
		held := map[*file]int{}
		for _, s := range g.shares {
			held[s.file]++
		}
		var places []place
		for f, count := range held {
			if at := placeOf(f.path); count == len(f.shares) {
				m.sole[f] = true
				if !slices.Contains(places, at) {
					places = append(places, at)
					m.callsAt[at]++
					m.callsByStem[at.stem]++
				}
			}
		}
	}
	return m
}

// loose finds a call's recordings by the surest sign that yields any: the file name in a URL, the call's id, the
// export's place, and last its stem anywhere in the import.
func (m *matcher) loose(g *group, parts []*parsed) []string {
	if len(m.shelf.shelved) == 0 {
		return nil
	}
	var byID, byPlace, byStem []string
	for _, part := range parts {
		for _, declared := range part.Call.Audio {
			if address, err := url.Parse(declared.URL); err == nil && len(stem(address.Path)) >= minEmbeddedID {
				byID = append(byID, m.shelf.byName[strings.ToLower(baseName(address.Path))]...)
			}
		}
	}
	for _, s := range g.shares {
		at := placeOf(s.file.path)
		for _, key := range append(slices.Clone(s.aliases), s.key) {
			for _, path := range m.shelf.byID[idKey(key.ID)] {
				if len(key.ID) >= minEmbeddedID || placeOf(path).folder == at.folder {
					byID = append(byID, path)
				}
			}
		}
		if m.sole[s.file] && m.callsAt[at] == 1 {
			byPlace = append(byPlace, m.shelf.byPlace[at]...)
		}
		if m.sole[s.file] && m.callsByStem[at.stem] == 1 && m.inOnePlace(m.shelf.byStem[at.stem]) {
			byStem = append(byStem, m.shelf.byStem[at.stem]...)
		}
		if m.sole[s.file] && m.isCallFolder(s) {
			byStem = append(byStem, m.shelf.byPlace[place{folder: at.folder}]...)
		}
	}
	for _, paths := range [][]string{append(byID, byPlace...), byStem} {
		slices.Sort(paths)
		if paths = slices.DeleteFunc(slices.Compact(paths), func(path string) bool { return !holdsAudio(path) }); len(paths) > 0 {
			return paths
		}
	}
	return nil
}

func (m *matcher) inOnePlace(paths []string) bool {
	return !slices.ContainsFunc(paths, func(path string) bool { return placeOf(path) != placeOf(paths[0]) })
}

// isCallFolder reports whether an export lies in a folder named after it or its call, where even a file called
// recording.wav must be that call's.
func (m *matcher) isCallFolder(s *share) bool {
	folder := idKey(filepath.Base(filepath.Dir(s.file.path)))
	return folder == stem(s.file.path) || len(s.key.ID) >= minEmbeddedID && strings.Contains(folder, idKey(s.key.ID))
}

// display names a recording for the user: as it was imported, or else in the way that they named its export.
func (m *matcher) display(export *file, path string) string {
	if name, imported := m.names[path]; imported {
		return name
	}
	relative, err := filepath.Rel(filepath.Dir(export.path), path)
	if err != nil {
		return path
	}
	return filepath.Join(filepath.Dir(export.name), relative)
}

// unused lists the imported recordings that belong to no call. Those of one place, such as x_agent.wav and
// x_caller.wav, stay together.
func (m *matcher) unused(files []*file) (calls [][]*file) {
	index := map[place]int{}
	for _, f := range files {
		if !f.recording || m.shelf.used[f.path] {
			continue
		}
		at := placeOf(f.path)
		if at.stem == "" && sideInName(f.path) == "" {
			at.stem = f.path
		}
		if _, seen := index[at]; !seen {
			index[at], calls = len(calls), append(calls, nil)
		}
		calls[index[at]] = append(calls[index[at]], f)
	}
	return calls
}
