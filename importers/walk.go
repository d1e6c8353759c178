package importers

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// file is one input file, and what the first pass found in it.
type file struct {
	// name is the file as the user knows it, and path is absolute.
	name, path string
	// named says that the user asked for this very file, so that it may not be skipped.
	named bool
	// jail is the folder that a zip was unpacked to. What came out of a zip may not refer outside it.
	jail string
	// depth counts the archives around the file.
	depth int
	// transcoded says that the content in hand was UTF-16 or UTF-32.
	transcoded bool

	shares    []share
	recording bool
	// members are the files of a zip.
	members  []*file
	skipped  error
	failed   []error
	warnings []error
}

// list expands folders. A file that is reached twice is listed once.
func (r *reading) list(ctx context.Context, paths []string) []*file {
	var files []*file
	seen := map[string]*file{}
	for _, name := range paths {
		path, err := filepath.Abs(name)
		if err != nil {
			r.fail(name, err)
			continue
		}
		info, err := os.Stat(path)
		if err != nil {
			r.fail(name, plainly(err))
			continue
		}
		found := []*file{{name: name, path: path, named: !r.opts.Unnamed}}
		if info.IsDir() {
			found = walk(ctx, &file{name: name, path: path})
		}
		for _, f := range found {
			if earlier := seen[f.path]; earlier != nil {
				earlier.named = earlier.named || f.named
			} else {
				seen[f.path], files = f, append(files, f)
			}
		}
	}
	return files
}

// walk lists the files under a folder in name order. It leaves out hidden files, and links to folders, which may loop.
func walk(ctx context.Context, folder *file) []*file {
	entries, err := os.ReadDir(folder.path)
	if err != nil {
		folder.failed = append(folder.failed, plainly(err))
		return []*file{folder}
	}
	has := func(name string) bool {
		return slices.ContainsFunc(entries, func(entry fs.DirEntry) bool { return entry.Name() == name })
	}
	var packaging []string
	if has("manifest.json") && has("index.html") {
		packaging = append(packaging, "manifest.json", "index.html")
	}
	if has("call.json") && has("findings.json") {
		packaging = append(packaging, "findings.json", "handoffs.json")
	}
	var files []*file
	for _, entry := range entries {
		name := entry.Name()
		if ctx.Err() != nil || isLitter(name) || slices.Contains(packaging, name) {
			continue
		}
		child := &file{name: filepath.Join(folder.name, name), path: filepath.Join(folder.path, name), jail: folder.jail, depth: folder.depth}
		if entry.IsDir() {
			files = append(files, walk(ctx, child)...)
		} else {
			files = append(files, child)
		}
	}
	return files
}

// isLitter reports whether a file manager or a version control system left the file.
func isLitter(name string) bool {
	return strings.HasPrefix(name, ".") || name == "__MACOSX" || name == "Thumbs.db" || name == "desktop.ini"
}

// plainly drops the operation and path from a file error, since a Problem names the file already.
func plainly(err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return pathErr.Err
	}
	return err
}
