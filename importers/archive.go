package importers

import (
	"archive/zip"
	"compress/gzip"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/dustin/go-humanize"

	"github.com/dolmen-go/contextio"
)

// allowance is how much an archive of this size may unpack to. Only the outermost archive gets the whole grace, or a
// zip of many small bombs would multiply it.
func allowance(packed int64, depth int) int64 {
	grace := int64(expansionGrace)
	if depth > 0 {
		grace = 1 << 20
	}
	return min(packed*maxExpansion+grace, maxUnpacked)
}

func tooLarge(limit int64) error {
	return fmt.Errorf("it unpacks to more than %s, the limit for an archive of its size", humanize.IBytes(uint64(limit)))
}

var errNested = fmt.Errorf("archives are nested more than %d deep", maxNesting)

// unzip unpacks a zip into the scratch folder and lists its files. Links are left out.
func (r *reading) unzip(ctx context.Context, f *file, content *io.SectionReader) error {
	archive, err := zip.NewReader(content, content.Size())
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) {
		return fmt.Errorf("the zip is damaged or cut short (%w)", err)
	}
	if isOfficeDocument(archive) {
		return stray("an office document; save a spreadsheet as CSV to import it")
	}
	if err := checkZip(archive, allowance(content.Size(), f.depth)); err != nil {
		return err
	}
	dir, err := r.scratch.folder()
	if err != nil {
		return err
	}
	for _, entry := range archive.File {
		if !entry.Mode().IsRegular() || strings.HasSuffix(entry.Name, `\`) {
			continue
		}
		if err := extract(ctx, entry, filepath.Join(dir, entryPath(entry))); ctx.Err() != nil {
			return ctx.Err()
		} else if err != nil {
			f.failed = append(f.failed, fmt.Errorf("unpacking %q: %w", entry.Name, plainly(err)))
		}
	}
	f.members = walk(ctx, &file{name: f.name, path: dir, jail: dir, depth: f.depth + 1})
	if len(f.members) == 0 && len(f.failed) == 0 {
		return stray("the zip holds no files")
	}
	return nil
}

func isOfficeDocument(archive *zip.Reader) bool {
	for _, entry := range archive.File {
		if entry.Name == "[Content_Types].xml" || entry.Name == "META-INF/manifest.xml" {
			return true
		}
	}
	return false
}

func entryPath(entry *zip.File) string {
	return filepath.FromSlash(strings.ReplaceAll(entry.Name, `\`, "/"))
}

// checkZip refuses a zip before anything is written. The sizes can be trusted: archive/zip fails an entry that runs
// past its declared size.
func checkZip(archive *zip.Reader, limit int64) error {
	if len(archive.File) > maxZipEntries {
		return fmt.Errorf("the zip holds more than %d files", maxZipEntries)
	}
	left := uint64(limit)
	for _, entry := range archive.File {
		if entry.Name != "/" && !filepath.IsLocal(entryPath(entry)) {
			return fmt.Errorf("the zip's entry %q points outside it", entry.Name)
		}
		if entry.Flags&1 != 0 {
			return errors.New("the zip has a password; unpack it first")
		}
		if entry.UncompressedSize64 > left {
			return tooLarge(limit)
		}
		left -= entry.UncompressedSize64
	}
	return nil
}

func extract(ctx context.Context, entry *zip.File, path string) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	in, err := entry.Open()
	if err != nil {
		return err
	}
	defer in.Close()
	out, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
	if err != nil {
		return err
	}
	_, err = io.Copy(out, contextio.NewReader(ctx, in))
	if err = errors.Join(err, out.Close()); err != nil {
		return errors.Join(err, os.Remove(path))
	}
	return nil
}

// gunzip unpacks a gzip to a scratch file, which the caller discards.
func (r *reading) gunzip(ctx context.Context, f *file, content *io.SectionReader) (*os.File, error) {
	limit := allowance(content.Size(), f.depth)
	in, err := gzip.NewReader(content)
	if err != nil {
		return nil, fmt.Errorf("the gzip is damaged or cut short (%w)", err)
	}
	out, size, err := r.copyToScratch(ctx, io.LimitReader(in, limit+1))
	if err != nil {
		return nil, fmt.Errorf("the gzip is damaged or cut short (%w)", err)
	}
	if size > limit {
		discard(out)
		return nil, tooLarge(limit)
	}
	return out, nil
}

func (r *reading) copyToScratch(ctx context.Context, in io.Reader) (*os.File, int64, error) {
	out, err := r.scratch.file("unpacked-*")
	if err != nil {
		return nil, 0, err
	}
	size, err := io.Copy(out, contextio.NewReader(ctx, in))
	if err != nil {
		discard(out)
		return nil, 0, err
	}
	return out, size, nil
}

// discard frees a scratch file early. Failing to is harmless, since the whole folder is removed in the end.
func discard(f *os.File) {
	_ = f.Close()
	_ = os.Remove(f.Name())
}
