package pipeline

import (
	"bytes"
	"context"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"path/filepath"
	"slices"

	"fourtrack/audio"
	"fourtrack/importers"
	"fourtrack/review"
	"fourtrack/review/library"
)

// packSources gives sources their stored form: a line of JSON that describes one, and then its bytes as they came.
func packSources(sources []importers.Source) ([]library.Source, error) {
	packed := make([]library.Source, len(sources))
	for i, source := range sources {
		data := source.Data
		source.Data = nil
		header, err := json.Marshal(source)
		if err != nil {
			return nil, err
		}
		packed[i] = library.Source{Hash: source.Hash, Data: slices.Concat(header, []byte("\n"), data)}
		if source.Path != "" {
			packed[i].Recordings = []string{source.Path}
		}
	}
	return packed, nil
}

// storedSources returns a call's sources. It passes over any that this package did not store.
func storedSources(ctx context.Context, lib *library.Library, key review.Key) ([]importers.Source, error) {
	packed, err := lib.Sources(ctx, key)
	var sources []importers.Source
	for _, stored := range packed {
		var source importers.Source
		header, data, _ := bytes.Cut(stored.Data, []byte("\n"))
		if json.Unmarshal(header, &source) == nil && source.Reader != "" {
			source.Data, source.Path = data, lib.Locate(source.Path)
			sources = append(sources, source)
		}
	}
	return sources, err
}

// Originals returns the SHA-256 hashes of the exports that a stored call was built from.
func Originals(ctx context.Context, lib *library.Library, key review.Key) ([]string, error) {
	sources, err := storedSources(ctx, lib, key)
	return originals(sources), err
}

func originals(sources []importers.Source) (hashes []string) {
	for _, source := range sources {
		if isExport(source) {
			hashes = append(hashes, fmt.Sprintf("%x", sha256.Sum256(source.Data)))
		}
	}
	return hashes
}

func isExport(source importers.Source) bool {
	return source.Path == "" && source.Reader != findingsReader
}

func indexOfSource(sources []importers.Source, hash string) int {
	return slices.IndexFunc(sources, func(source importers.Source) bool { return source.Hash == hash })
}

// addSource gives the call a source, in place of any with the same hash.
func (j *job) addSource(source importers.Source) {
	if at := indexOfSource(j.sources, source.Hash); at >= 0 {
		j.sources[at] = source
	} else {
		j.sources = append(j.sources, source)
	}
	if j.fresh == nil {
		j.fresh = map[string]bool{}
	}
	j.fresh[source.Hash], j.changed = true, true
	for i, recording := range j.Call.Audio[:min(len(j.Call.Audio), len(j.Profiles))] {
		if recording.Path == source.Path {
			j.Profiles[i] = nil // A linked file may have been rewritten in place.
		}
	}
}

// rebuild makes the call anew from its sources, and keeps the profiles of the recordings that it still has.
func (j *job) rebuild() error {
	var readable, findings []importers.Source
	for _, source := range j.sources {
		if source.Reader == findingsReader {
			findings = append(findings, source)
		} else {
			readable = append(readable, source)
		}
	}
	found, err := importers.Rebuild(readable)
	if err != nil {
		return err
	}
	profiles := make([]*audio.Profile, len(found.Call.Audio))
	for i, recording := range found.Call.Audio {
		at := slices.IndexFunc(j.Call.Audio, func(old review.Recording) bool { return old.Path == recording.Path })
		if at >= 0 && at < len(j.Profiles) {
			profiles[i] = j.Profiles[at]
		}
	}
	if old := j.Call.Key(); j.stored && old != found.Call.Key() {
		j.Replaces, j.changed = append(j.Replaces, old), true
	}
	j.Call, j.Profiles = found.Call, profiles
	// Rebuild leaves out repeats, which must stay stored or the next import would take them for new.
	for _, source := range slices.Concat(readable, findings) {
		if indexOfSource(found.Sources, source.Hash) < 0 {
			found.Sources = append(found.Sources, source)
		}
	}
	j.sources = found.Sources
	return nil
}

// recordingName is what the user calls the recording at path.
func (j *job) recordingName(path string) string {
	if at := slices.IndexFunc(j.sources, func(source importers.Source) bool { return source.Path == path }); at >= 0 {
		return j.sources[at].Name
	}
	return filepath.Base(path)
}
