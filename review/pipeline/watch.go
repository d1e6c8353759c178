package pipeline

import (
	"context"
	"crypto/sha256"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"fourtrack/review/library"
)

// watchInterval is the pause between looks at a watched folder. Looking works on network shares, where the system's
// change notices do not.
var watchInterval = 2 * time.Second

// Watch imports what is in a folder and then whatever arrives there, until the context ends, and gives report the
// summary of each import. It reads a file once that has stopped changing, and again if it changes later. The library
// remembers which files were read, so a call that was removed does not come back when watching starts again.
func (p *Pipeline) Watch(ctx context.Context, lib *library.Library, folder string, opts Options, report func(Summary)) error {
	folder, err := filepath.Abs(folder)
	if err != nil {
		return err
	}
	if info, err := os.Stat(folder); err != nil {
		return err
	} else if !info.IsDir() {
		return fmt.Errorf("%s is not a folder, so it cannot be watched", folder)
	}
	w := &watcher{folder: folder, ignored: lib.Path(), read: map[stamp]bool{}}
	preference := "pipeline.watched." + folder
	var remembered []stamp
	if _, err := lib.Preference(ctx, preference, &remembered); err != nil {
		return err
	}
	for _, stamp := range remembered {
		w.read[stamp] = true
	}
	for {
		began := time.Now()
		arrivals := w.look()
		pause := max(watchInterval, 20*time.Since(began)) // A huge folder must not keep a core busy.
		if len(arrivals) > 0 {
			summary, err := p.importArrivals(ctx, lib, arrivals, opts)
			if report(summary); err != nil {
				return err
			}
			w.settle(arrivals, summary)
			// These calls are in the library now, even if the watch is just being stopped.
			if err := lib.SetPreference(context.WithoutCancel(ctx), preference, w.toRemember()); err != nil {
				return err
			}
		}
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-time.After(pause):
		}
	}
}

func (p *Pipeline) importArrivals(ctx context.Context, lib *library.Library, paths []string, opts Options) (Summary, error) {
	r := p.newRun(lib, opts)
	r.unnamed = true
	defer r.close()
	if err := r.connectIfAsked(ctx); err != nil {
		return Summary{}, err
	}
	return r.importPaths(ctx, paths)
}

// stamp stands for one state of one file. It is a hash, so that the library keeps no name of a removed call.
type stamp string

func stampOf(path string, info fs.FileInfo) stamp {
	sum := sha256.Sum256(fmt.Appendf(nil, "%s %d %d", path, info.Size(), info.ModTime().UnixNano()))
	return stamp(fmt.Sprintf("%x", sum[:8]))
}

type watcher struct {
	folder string
	// ignored starts the paths of the library's own files, should it lie in the folder.
	ignored string
	// files is the last look. Read is true for a state that was imported, and false for one that failed, which is
	// tried again when watching next starts.
	files map[string]stamp
	read  map[stamp]bool
}

// look returns the files to import now: those that are unread and the same as at the last look, with their companions.
func (w *watcher) look() []string {
	before := w.files
	w.files = map[string]stamp{}
	// A folder that cannot be read now, such as a share that is down, is looked at again.
	_ = filepath.WalkDir(w.folder, func(path string, entry fs.DirEntry, err error) error {
		if err != nil || path == w.folder {
			return nil
		}
		unwanted := isUnfinished(entry.Name()) || strings.HasPrefix(path, w.ignored)
		if unwanted && entry.IsDir() {
			return fs.SkipDir
		}
		if info, err := os.Stat(path); err == nil && !unwanted && info.Mode().IsRegular() && info.Size() > 0 {
			w.files[path] = stampOf(path, info)
		}
		return nil
	})
	ready, changing := map[string]bool{}, map[string]bool{}
	for path, stamp := range w.files {
		if _, seen := w.read[stamp]; !seen {
			family := w.familyOf(path)
			ready[family], changing[family] = true, changing[family] || before[path] != stamp
		}
	}
	var arrivals []string
	for path := range w.files {
		if len(ready) > 0 && ready[w.familyOf(path)] && !changing[w.familyOf(path)] {
			arrivals = append(arrivals, path)
		}
	}
	slices.Sort(arrivals)
	return arrivals
}

// isUnfinished recognises the names that browsers and copying tools use until a file is whole.
func isUnfinished(name string) bool {
	return strings.HasPrefix(name, ".") || strings.HasPrefix(name, "~") ||
		slices.Contains([]string{".part", ".partial", ".crdownload", ".download", ".tmp", ".filepart"}, strings.ToLower(filepath.Ext(name)))
}

// familyOf gives files that may be of one call the same name, since a stem joins files only within one import. It
// keeps the words that have digits, or else the first, so c7.json, c7_stereo.wav and recordings/c7.mp3 are one family.
// So are the files of a folder that names the call for them, such as c7/transcript.json and c7/audio.ogg.
func (w *watcher) familyOf(path string) string {
	stem, _, _ := strings.Cut(strings.ToLower(filepath.Base(path)), ".")
	words := strings.FieldsFunc(stem, func(r rune) bool { return r == '-' || r == '_' || r == ' ' })
	if !slices.ContainsFunc(words, hasDigit) && filepath.Dir(path) != w.folder && hasDigit(filepath.Base(filepath.Dir(path))) {
		return filepath.Dir(path)
	}
	if numbered := slices.DeleteFunc(slices.Clone(words), func(word string) bool { return !hasDigit(word) }); len(numbered) > 0 {
		return strings.Join(numbered, " ")
	}
	return strings.Join(words[:min(1, len(words))], "")
}

func hasDigit(text string) bool { return strings.ContainsAny(text, "0123456789") }

func (w *watcher) settle(arrivals []string, summary Summary) {
	for _, path := range arrivals {
		w.read[w.files[path]] = true
	}
	for _, problem := range summary.Failed {
		if stamp, ok := w.files[problem.Path]; ok {
			w.read[stamp] = false
		}
	}
}

// toRemember lists the imported files that are still there.
func (w *watcher) toRemember() []stamp {
	return slices.DeleteFunc(slices.Sorted(maps.Values(w.files)), func(s stamp) bool { return !w.read[s] })
}
