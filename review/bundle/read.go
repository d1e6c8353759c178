package bundle

import (
	"archive/zip"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"path"
	"slices"
	"strings"

	"fourtrack/review"
)

// ErrNotBundle is returned for a file or folder that has no bundle's manifest.
var ErrNotBundle = errors.New("not an evidence bundle")

// largestJSON bounds what is read into memory from a zip of unknown origin. An hour's call takes about 2 MB.
const largestJSON = 256 << 20

// Contents is what a bundle holds, less its audio.
type Contents struct {
	Manifest Manifest
	Calls    []Evidence
}

// Evidence is one call of a bundle with its findings and their verdicts.
type Evidence struct {
	Call     review.Call
	Findings []Finding
}

// Report names the files that differ from a bundle's manifest.
type Report struct {
	Changed []string `json:"changed"`
	Added   []string `json:"added"`
	Removed []string `json:"removed"`
	// Files counts the files that the bundle should hold.
	Files int `json:"files"`
}

// Intact reports whether the bundle is as it was written.
func (r Report) Intact() bool { return len(r.Changed)+len(r.Added)+len(r.Removed) == 0 }

// Read reads a bundle, zipped or unzipped. It does not verify it.
func Read(name string) (*Contents, error) {
	archive, err := openArchive(name)
	if err != nil {
		return nil, err
	}
	defer archive.close()
	var contents Contents
	if _, err := archive.decode(manifestFile, &contents.Manifest); err != nil {
		return nil, fmt.Errorf("%s: %w: %w", name, ErrNotBundle, err)
	}
	if err := checkFormat(contents.Manifest.Format); err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	for _, entry := range contents.Manifest.Calls {
		var evidence Evidence
		_, callErr := archive.decode(path.Join(entry.Folder, callFile), &evidence.Call)
		_, findingsErr := archive.decode(path.Join(entry.Folder, findingsFile), &evidence.Findings)
		if err := errors.Join(callErr, findingsErr); err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		contents.Calls = append(contents.Calls, evidence)
	}
	return &contents, nil
}

func checkFormat(format string) error {
	switch {
	case format == Format:
		return nil
	case strings.HasPrefix(format, path.Dir(Format)+"/"):
		return fmt.Errorf("the bundle has format %q, which needs a newer Fourtrack", format)
	}
	return ErrNotBundle
}

// Verify checks a bundle, zipped or unzipped, against its manifest. The error is for one that cannot be read at all.
func Verify(name string) (Report, error) {
	report := Report{Changed: []string{}, Added: []string{}, Removed: []string{}}
	archive, err := openArchive(name)
	if err != nil {
		return report, err
	}
	defer archive.close()
	var manifest Manifest
	file, err := archive.decode(manifestFile, &manifest)
	switch {
	case err != nil && !slices.Contains(archive.names, pageFile):
		return report, fmt.Errorf("%s: %w: %w", name, ErrNotBundle, err)
	case errors.Is(err, fs.ErrNotExist):
		report.Removed = append(report.Removed, manifestFile)
		return report, nil
	case err != nil:
		report.Changed = append(report.Changed, manifestFile)
		return report, nil
	}
	if err := checkFormat(manifest.Format); err != nil {
		return report, fmt.Errorf("%s: %w", name, err)
	}
	if !manifest.sealed(file) {
		report.Changed = append(report.Changed, manifestFile)
	}
	archive.compare(manifest.Files, &report)
	return report, nil
}

// archive is a zip or a folder. A zip may hold one name twice, so names is not a set.
type archive struct {
	names []string
	open  func(i int) (io.ReadCloser, error)
	// close has no error to give, as nothing was written.
	close func()
}

func openArchive(name string) (*archive, error) {
	info, err := os.Stat(name)
	if err != nil {
		return nil, err
	}
	if info.IsDir() {
		return openFolder(name)
	}
	reader, err := zip.OpenReader(name)
	if err != nil {
		return nil, fmt.Errorf("%s: %w: %w", name, ErrNotBundle, err)
	}
	files := slices.DeleteFunc(slices.Clone(reader.File), func(file *zip.File) bool {
		return strings.HasSuffix(file.Name, "/") && file.UncompressedSize64 == 0
	})
	a := &archive{open: func(i int) (io.ReadCloser, error) { return files[i].Open() }, close: func() { _ = reader.Close() }}
	for _, file := range files {
		a.names = append(a.names, file.Name)
	}
	a.enterFolder()
	return a, nil
}

// enterFolder sees through the folder that is around a bundle once it has been unzipped and zipped again.
func (a *archive) enterFolder() {
	at := slices.IndexFunc(a.names, func(name string) bool { return path.Base(name) == manifestFile })
	if at < 0 {
		return
	}
	folder := strings.TrimSuffix(a.names[at], manifestFile)
	if !slices.ContainsFunc(a.names, func(name string) bool { return !strings.HasPrefix(name, folder) }) {
		for i, name := range a.names {
			a.names[i] = name[len(folder):]
		}
	}
}

func openFolder(name string) (*archive, error) {
	root, err := os.OpenRoot(name)
	if err != nil {
		return nil, err
	}
	a := &archive{close: func() { _ = root.Close() }}
	a.open = func(i int) (io.ReadCloser, error) { return root.Open(a.names[i]) }
	err = fs.WalkDir(root.FS(), ".", func(file string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			a.names = append(a.names, file)
		}
		return err
	})
	if err != nil {
		return nil, errors.Join(fmt.Errorf("%s: %w", name, err), root.Close())
	}
	return a, nil
}

// decode reads a JSON file into value, and returns its bytes.
func (a *archive) decode(name string, value any) ([]byte, error) {
	i := slices.Index(a.names, name)
	if i < 0 {
		return nil, fmt.Errorf("%s: %w", name, fs.ErrNotExist)
	}
	file, err := a.open(i)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, largestJSON))
	if err == nil {
		err = json.Unmarshal(data, value)
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return data, nil
}

func (a *archive) compare(hashes map[string]string, report *Report) {
	report.Files = len(hashes) + 1
	seen := map[string]bool{}
	for i, name := range a.names {
		want, listed := hashes[name]
		switch {
		case seen[name] || !listed && name != manifestFile:
			report.Added = append(report.Added, name)
		case listed && !a.hasHash(i, want):
			report.Changed = append(report.Changed, name)
		}
		seen[name] = true
	}
	for _, name := range slices.Sorted(maps.Keys(hashes)) {
		if !seen[name] {
			report.Removed = append(report.Removed, name)
		}
	}
}

// hasHash is false, too, for a file that no longer unpacks.
func (a *archive) hasHash(i int, want string) bool {
	file, err := a.open(i)
	if err != nil {
		return false
	}
	defer file.Close()
	got, err := copyHashing(io.Discard, file)
	return err == nil && got == want
}

func copyHashing(to io.Writer, from io.Reader) (string, error) {
	hash := sha256.New()
	_, err := io.Copy(io.MultiWriter(to, hash), from)
	return hex.EncodeToString(hash.Sum(nil)), err
}
