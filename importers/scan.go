package importers

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"
	"unicode/utf8"

	"golang.org/x/sync/errgroup"

	"fourtrack/audio"
	"fourtrack/importers/internal/export"
)

// stray is the reason why a file is no export. That is an error only if the user named the file.
type stray = export.NotACall

// headSize is enough of a file to tell what kind it is.
const headSize = 4096

// scan is the first pass: it looks into every file, several at a time, and then into the files that zips held.
func (r *reading) scan(ctx context.Context, files []*file) error {
	r.progress.TotalFiles += len(files)
	var group errgroup.Group
	var mu sync.Mutex
	// Each file in hand may hold a whole log in memory, so more cores do not mean many more files.
	group.SetLimit(min(runtime.GOMAXPROCS(0), 4))
	for _, f := range files {
		if ctx.Err() != nil {
			break
		}
		group.Go(func() error {
			if len(f.failed) == 0 {
				f.conclude(r.open(ctx, f))
			}
			mu.Lock()
			defer mu.Unlock()
			r.progress.Files++
			r.report()
			return nil
		})
	}
	if err := errors.Join(group.Wait(), ctx.Err()); err != nil {
		return err
	}
	var members []*file
	for _, f := range files {
		members = append(members, f.members...)
	}
	if len(members) == 0 {
		return nil
	}
	return r.scan(ctx, members)
}

func (f *file) conclude(err error) {
	if _, isStray := errors.AsType[stray](err); isStray && !f.named {
		f.skipped = err
	} else if err != nil {
		f.failed = append(f.failed, plainly(err))
	}
}

func (r *reading) open(ctx context.Context, f *file) error {
	info, err := os.Stat(f.path)
	if err != nil {
		return err
	}
	if info.IsDir() {
		return stray("a link to a folder, which is not followed")
	}
	if !info.Mode().IsRegular() && (!f.named || info.Mode()&os.ModeNamedPipe == 0) {
		return stray("not a regular file")
	}
	in, err := os.Open(f.path)
	if err != nil {
		return err
	}
	defer in.Close()
	if info.Mode().IsRegular() {
		return r.examine(ctx, f, io.NewSectionReader(in, 0, info.Size()), true)
	}
	piped, size, err := r.copyToScratch(ctx, in)
	if err != nil {
		return err
	}
	defer discard(piped)
	return r.examine(ctx, f, io.NewSectionReader(piped, 0, size), false)
}

// examine tells what a file is by its bytes, and reads it as that. onDisk says that content is the file at f.path as
// it stands, which a recording has to be.
func (r *reading) examine(ctx context.Context, f *file, content *io.SectionReader, onDisk bool) error {
	head := make([]byte, min(headSize, content.Size()))
	if _, err := content.ReadAt(head, 0); err != nil && !errors.Is(err, io.EOF) {
		return err
	}
	isZip := bytes.HasPrefix(head, []byte("PK\x03\x04")) || bytes.HasPrefix(head, []byte("PK\x05\x06"))
	isGzip := bytes.HasPrefix(head, []byte{0x1f, 0x8b})
	switch {
	case (isZip || isGzip) && f.depth >= maxNesting:
		return errNested
	case isZip:
		return r.unzip(ctx, f, content)
	case isGzip:
		unpacked, err := r.gunzip(ctx, f, content)
		if err != nil {
			return err
		}
		f.depth++
		return r.examineScratch(ctx, f, unpacked)
	case bytes.HasPrefix(head, byteOrderMark):
		skip := int64(len(byteOrderMark))
		return r.examine(ctx, f, io.NewSectionReader(content, skip, content.Size()-skip), false)
	case onDisk && isRecording(head):
		f.recording = true
		return nil
	case wideEncoding(head) != nil && !f.transcoded:
		decoded, _, err := r.copyToScratch(ctx, wideEncoding(head).NewDecoder().Reader(content))
		if err != nil {
			return err
		}
		f.transcoded = true
		return r.examineScratch(ctx, f, decoded)
	}
	return r.examineText(ctx, f, content, head)
}

func (r *reading) examineScratch(ctx context.Context, f *file, unpacked *os.File) error {
	defer discard(unpacked)
	info, err := unpacked.Stat()
	if err != nil {
		return err
	}
	return r.examine(ctx, f, io.NewSectionReader(unpacked, 0, info.Size()), false)
}

func (r *reading) examineText(ctx context.Context, f *file, content *io.SectionReader, head []byte) error {
	extension := strings.ToLower(filepath.Ext(f.name))
	promised := slices.Contains(recordingExtensions, extension)
	namedJSON := slices.Contains(jsonExtensions, extension)
	start, end, isJSON := findJSON(content, head, namedJSON)
	cut := &cutter{reading: r, file: f}
	switch {
	case content.Size() <= headSize && len(bytes.TrimSpace(head)) == 0:
		if promised || namedJSON {
			return errors.New("the file is empty")
		}
		return stray("the file is empty")
	case isJSON:
		return cut.json(ctx, &records{content: io.NewSectionReader(content, 0, end), first: start}, head)
	case promised:
		return errors.New("it is named as a recording, but holds no audio in a known format")
	case 50*bytes.Count(head, []byte{0}) > len(head), bytes.IndexByte(head, 0) >= 0 && !utf8.Valid(head[:bytes.LastIndexByte(head, 0)]):
		// Text may have an odd NUL, left by a fixed-width export.
		return stray("neither an export nor a recording")
	}
	err := cut.text(content)
	if _, isStray := errors.AsType[stray](err); isStray && namedJSON {
		line, _, _ := bytes.Cut(bytes.TrimSpace(head), []byte("\n"))
		if err = fmt.Errorf("it is named as JSON, but starts with %.40q", line); !hasMarks(head) {
			return stray(err.Error())
		}
	}
	return err
}

var (
	jsonExtensions      = []string{".json", ".jsonl", ".ndjson", ".vcon"}
	recordingExtensions = []string{".wav", ".mp3", ".ogg", ".opus", ".oga", ".flac", ".m4a", ".aac", ".webm", ".amr", ".aiff", ".wma"}
)

func isRecording(head []byte) bool {
	// UTF-16's byte-order mark is also a valid start for an MPEG frame.
	if bytes.HasPrefix(head, []byte{0xff, 0xfe}) {
		return false
	}
	_, ok := audio.Sniff(head)
	return ok
}
