package importers

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"fourtrack/review"
)

// deliver is the second pass: it joins the shares into calls, finds their recordings, and emits them. Recordings that
// no call wanted come last, as calls of their own.
func (r *reading) deliver(ctx context.Context, roots []*file, emit func(Found) error) error {
	files := r.account(roots)
	groups := join(files)
	match := r.newMatcher(files, groups)
	r.progress.TotalCalls = len(groups)
	send := func(name string, found Found, err error) error {
		if err != nil {
			r.fail(name, err)
		} else {
			r.summary.Calls++
			if err := emit(found); err != nil {
				return err
			}
		}
		r.progress.Calls++
		r.report()
		return ctx.Err()
	}
	for i, g := range groups {
		found, err := r.build(g, match)
		if err := send(g.shares[0].file.name, found, err); err != nil {
			return err
		}
		groups[i] = nil
	}
	bare := match.unused(files)
	r.progress.TotalCalls += len(bare)
	for _, recordings := range bare {
		found, err := r.buildBare(recordings)
		if err := send(recordings[0].name, found, err); err != nil {
			return err
		}
	}
	return nil
}

// account enters each file in the summary, and lists the files with those of each zip in its place.
func (r *reading) account(roots []*file) (files []*file) {
	for _, f := range roots {
		for _, err := range f.failed {
			r.fail(f.name, err)
		}
		for _, err := range f.warnings {
			r.warn(f.name, "%w", err)
		}
		if f.skipped != nil {
			r.skip(f.name, f.skipped)
		}
		if f.members == nil {
			r.summary.Files++
			files = append(files, f)
			continue
		}
		failures := len(r.summary.Failed)
		members := r.account(f.members)
		useful := slices.ContainsFunc(members, func(m *file) bool { return m.recording || len(m.shares) > 0 })
		if f.named && !useful && len(r.summary.Failed) == failures {
			r.fail(f.name, errors.New("the zip holds no calls"))
		}
		files = append(files, members...)
	}
	return files
}

func (r *reading) load(s *share) (*parsed, error) {
	part := s.parsed
	if s.parsed = nil; part == nil {
		data, err := r.store.spilled(s.stored)
		if err != nil {
			return nil, err
		}
		if part, err = parse(s.reader, Source{Name: s.file.name, Reader: s.reader.Name, Data: data, Answers: r.opts.Answers}); err != nil {
			return nil, err
		}
	}
	part.source.Hash = hashOf(part.source.Reader, part.source.Data)
	return part, nil
}

func (r *reading) build(g *group, match *matcher) (Found, error) {
	var parts []*parsed
	var recordings []Source
	var missing []Problem
	wantsAudio := true
	for _, s := range g.shares {
		part, err := r.load(s)
		if err != nil {
			return Found{}, err
		}
		parts = append(parts, part)
		for _, warning := range part.Warnings {
			r.warnOnce(s.file.name, warning)
		}
		declared, absent := r.declaredRecordings(s.file, part, match)
		recordings, missing = append(recordings, declared...), append(missing, absent...)
		wantsAudio = wantsAudio && (len(declared) == 0 || part.Assembled) && (part.Call.Audio == nil || len(part.Call.Audio) > 0)
	}
	loose := match.loose(g, parts)
	for _, path := range loose {
		r.shelf.used[path] = true
		if !wantsAudio {
			continue
		}
		var how link
		if len(loose) == 1 { // Among several, the hash breaks ties.
			how.SHA256 = r.standIn(path)
		}
		source, err := recordingSource(match.display(g.shares[0].file, path), path, how)
		if err != nil {
			r.fail(match.display(g.shares[0].file, path), plainly(err))
			continue
		}
		recordings = append(recordings, source)
	}
	found, err := assemble(parts, recordings)
	if slices.ContainsFunc(found.Call.Audio, isMissing) {
		r.summary.Warnings = append(r.summary.Warnings, missing...)
	}
	r.raiseDoubts(&found.Call, parts)
	if other := rival(parts); other != nil {
		r.warn(other.source.Name, "another call with the id %q says different things; only one of them is kept", other.Call.ID)
	}
	return found, err
}

// raiseDoubts warns, with a Question, of each speaker whom the joined call still does not know.
func (r *reading) raiseDoubts(call *review.Call, parts []*parsed) {
	for _, part := range parts {
		for _, doubt := range part.Doubts {
			if slices.ContainsFunc(call.Turns, func(turn review.Turn) bool {
				return turn.Speaker == review.RoleUnknown && turn.Name == doubt.Subject
			}) {
				r.warn(part.source.Name, "%w", doubt)
			}
		}
	}
}

// declaredRecordings makes a source of each recording that a part holds or names, and lists those that are not there.
func (r *reading) declaredRecordings(from *file, part *parsed, match *matcher) (sources []Source, missing []Problem) {
	for _, declared := range part.Call.Audio {
		if declared.Path == "" {
			continue
		}
		path, err := r.unembed(from, part, declared.Path)
		name := from.name
		if path == "" && err == nil {
			path = r.shelf.resolve(from, declared.Path)
			name = match.display(from, path)
		}
		if path != "" {
			var source Source
			r.shelf.used[path] = true
			if source, err = recordingSource(name, path, link{SHA256: r.standIn(path), Declared: declared.Path, By: part.source.Hash}); err == nil {
				sources = append(sources, source)
				continue
			}
		}
		err = cmp.Or(err, errors.New("there is no such audio file"))
		missing = append(missing, Problem{from.name, fmt.Errorf("the recording %q of call %s was not read: %w", declared.Path, part.Call.ID, plainly(err))})
	}
	return sources, missing
}

// unembed writes out the part's embedded recording of that name, if it has one.
func (r *reading) unembed(from *file, part *parsed, name string) (string, error) {
	for _, embedded := range part.Embedded {
		if embedded.Path != name {
			continue
		}
		out, err := r.scratch.file("recording-*" + safeExtension(name))
		if err != nil {
			return "", err
		}
		err = embedded.Write(out, func(name string) string {
			path := r.shelf.resolve(from, name)
			r.shelf.used[path] = true
			return path
		})
		if err = errors.Join(err, out.Close()); err != nil || !holdsAudio(out.Name()) {
			return "", errors.Join(err, os.Remove(out.Name()))
		}
		return filepath.Abs(out.Name())
	}
	return "", nil
}

func safeExtension(name string) string {
	if extension := strings.ToLower(filepath.Ext(name)); slices.Contains(recordingExtensions, extension) {
		return extension
	}
	return ""
}

// buildBare makes a call of recordings that came without an export.
func (r *reading) buildBare(files []*file) (Found, error) {
	var sources []Source
	for _, f := range files {
		var how link
		for _, id := range append([]string{bareName(f.name)}, idsInName(f.name)...) {
			if r.opts.Known != nil && how.Call.ID == "" {
				how.Call, _ = r.opts.Known(id)
			}
		}
		source, err := recordingSource(f.name, f.path, how)
		if err != nil {
			return Found{}, plainly(err)
		}
		sources = append(sources, source)
	}
	return assemble(nil, sources)
}

// idsInName lists what a recording's name may hold as a call's id, as spelled there.
func idsInName(name string) (ids []string) {
	for _, key := range keysInName(baseName(name)) {
		ids = append(ids, key.ID)
	}
	for bare := bareName(name); ; {
		cut := strings.LastIndexAny(bare, "-_. ")
		if cut <= 0 || !kindWords[strings.ToLower(bare[cut+1:])] {
			return slices.Compact(ids)
		}
		bare = bare[:cut]
		ids = append(ids, bare)
	}
}
