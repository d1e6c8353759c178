package bundle

import (
	"archive/zip"
	"bytes"
	"compress/flate"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"strings"
	"time"

	"github.com/dolmen-go/contextio"

	"fourtrack/review"
	"fourtrack/review/internal/redact"
	"fourtrack/review/internal/workdir"
)

// Receipt says what Write wrote.
type Receipt struct {
	Manifest Manifest
	// SHA256 is the hash of the zip, in hexadecimal.
	SHA256 string
	Bytes  int64
}

// Write exports calls to a zip. The file appears whole or not at all, and an earlier one of that name outlives a
// failure. If progress is not nil, it is called with a share that rises to 1. A removed value that is still in a
// finished file gives a *LeakError.
func Write(ctx context.Context, name string, inputs []Input, options Options, progress func(done float64)) (*Receipt, error) {
	drafts, policy, err := prepare(ctx, inputs, options)
	if err != nil {
		return nil, err
	}
	if progress == nil {
		progress = func(float64) {}
	}
	folder, err := workdir.Make(filepath.Dir(name), ".fourtrack-export-")
	if err != nil {
		return nil, fmt.Errorf("cannot write %s: %w", name, errors.Unwrap(err))
	}
	defer func() { _ = folder.Remove() }() // The next export sweeps what this one cannot remove.
	staging := folder.Path
	w := &writer{staging: staging, drafts: drafts, progress: progress, manifest: newManifest(drafts, options, policy)}
	receipt, err := w.writeZip(ctx, filepath.Join(staging, "bundle.zip"))
	if err == nil {
		err = ctx.Err()
	}
	if err == nil {
		err = os.Rename(filepath.Join(staging, "bundle.zip"), name)
	}
	if err != nil {
		return nil, fmt.Errorf("%s was not written: %w", name, err)
	}
	progress(1)
	return receipt, nil
}

func newManifest(drafts []*draft, options Options, policy *redact.Policy) Manifest {
	m := Manifest{
		Format: Format, Version: options.Version, CreatedAt: time.Now().UTC().Truncate(time.Second),
		Reason: options.Reason, Recipient: options.Recipient, Counts: map[string]int{}, Files: map[string]string{},
		Policy: Policy{
			Name: policy.Name, Kinds: []string{}, Terms: len(policy.Terms), Patterns: len(policy.Patterns),
			MuteCaller: policy.MuteCaller, MuteUncovered: policy.MuteUncovered,
		},
	}
	for _, kind := range policy.Kinds {
		m.Policy.Kinds = append(m.Policy.Kinds, string(kind))
	}
	if options.Reviewers {
		m.Author = options.Author
	}
	for _, d := range drafts {
		m.Reason, m.Recipient, m.Author = d.secrets.Derived(m.Reason), d.secrets.Known(m.Recipient), d.secrets.Known(m.Author)
		for kind, count := range d.Counts {
			m.Counts[kind] += count
		}
	}
	return m
}

// writer builds one zip in a private folder beside its destination.
type writer struct {
	staging  string
	drafts   []*draft
	progress func(float64)
	manifest Manifest
	zip      *zip.Writer
}

func (w *writer) writeZip(ctx context.Context, name string) (*Receipt, error) {
	file, err := os.Create(name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	hash := sha256.New()
	w.zip = zip.NewWriter(io.MultiWriter(file, hash))
	// Speech hardly compresses, and silence does at any level.
	w.zip.RegisterCompressor(zip.Deflate, func(out io.Writer) (io.WriteCloser, error) { return flate.NewWriter(out, flate.BestSpeed) })
	var sections []section
	for i, d := range w.drafts {
		section, err := w.addCall(ctx, i, d)
		if err != nil {
			return nil, err
		}
		sections = append(sections, section)
	}
	if err := w.addFront(sections); err != nil {
		return nil, err
	}
	if err := w.zip.Close(); err != nil {
		return nil, err
	}
	size, err := file.Seek(0, io.SeekCurrent)
	return &Receipt{w.manifest, hex.EncodeToString(hash.Sum(nil)), size}, errors.Join(err, file.Sync(), file.Close())
}

var unsafeInName = regexp.MustCompile(`[^A-Za-z0-9_-]+`)

// folderName is safe on every file system, and unique by its number. The id has been redacted, and is searched in
// call.json.
func folderName(index int, id string) string {
	const longest = 48
	id = unsafeInName.ReplaceAllString(id, "-")
	return strings.TrimRight(fmt.Sprintf("call%d_%s", index+1, id[:min(len(id), longest)]), "-_")
}

func (w *writer) addCall(ctx context.Context, index int, d *draft) (section, error) {
	edits := d.input.Edits
	entry := Entry{
		ID: d.Call.ID, Platform: d.Call.Platform, Folder: folderName(index, d.Call.ID), Included: d.Included,
		NoAudio: d.NoAudio, Counts: maps.Clone(d.Counts), Warnings: d.Warnings, Exports: d.input.Originals,
		Edits: len(edits.AddedWords) + len(edits.LiftedWords) + len(edits.AddedSpans) + len(edits.LiftedSpans) + len(edits.KeptFields),
	}
	envelopes := []review.Data{}
	for _, story := range d.stories {
		envelopes = append(envelopes, story.Envelope)
	}
	err := errors.Join(
		w.addJSON(d, path.Join(entry.Folder, callFile), d.Call),
		w.addJSON(d, path.Join(entry.Folder, findingsFile), d.Findings),
		w.addJSON(d, path.Join(entry.Folder, handoffsFile), envelopes),
	)
	if err != nil {
		return section{}, err
	}
	report := func(done float64) { w.progress((float64(index) + done) / float64(len(w.drafts)) * 0.99) }
	var waveform [][]float32
	if d.Audio {
		if waveform, err = w.addAudio(ctx, d, path.Join(entry.Folder, audioFile), report); err != nil {
			return section{}, fmt.Errorf("%s: %w", d.input.Call.Key(), err)
		}
	}
	entry.Recordings = hashRecordings(ctx, d.input.Call.Audio)
	w.manifest.Calls = append(w.manifest.Calls, entry)
	report(1)
	rendered, err := renderCall(d, index, entry, waveform)
	listed, encodeErr := encode(entry)
	return rendered, errors.Join(err, encodeErr, ctx.Err(), searchPage(d, []byte(rendered.HTML)), searchJSON(d, manifestFile, listed))
}

func (w *writer) addJSON(d *draft, name string, value any) error {
	data, err := encode(value)
	if err == nil {
		err = searchJSON(d, name, data)
	}
	if err != nil {
		return err
	}
	return w.add(name, bytes.NewReader(data))
}

func (w *writer) addAudio(ctx context.Context, d *draft, name string, progress func(float64)) ([][]float32, error) {
	file, err := os.Create(filepath.Join(w.staging, audioFile))
	if err != nil {
		return nil, err
	}
	defer file.Close()
	waveform, err := d.writeAudio(ctx, file, func(done float64) { progress(done / 2) })
	if err != nil {
		return nil, err
	}
	if _, err := file.Seek(0, io.SeekStart); err != nil {
		return nil, err
	}
	return waveform, w.add(name, contextio.NewReader(ctx, file))
}

// addFront writes the two files that speak for the whole bundle.
func (w *writer) addFront(sections []section) error {
	for _, d := range w.drafts {
		if err := searchTexts(d, manifestFile, w.manifest.Reason, w.manifest.Recipient, w.manifest.Author); err != nil {
			return err
		}
	}
	page, err := renderPage(&w.manifest, sections)
	if err != nil {
		return err
	}
	if err := w.add(pageFile, bytes.NewReader(page)); err != nil {
		return err
	}
	manifest, err := w.manifest.seal()
	if err != nil {
		return err
	}
	return w.add(manifestFile, bytes.NewReader(manifest))
}

func (w *writer) add(name string, content io.Reader) error {
	file, err := w.zip.CreateHeader(&zip.FileHeader{Name: name, Method: zip.Deflate, Modified: w.manifest.CreatedAt})
	if err != nil {
		return err
	}
	hash, err := copyHashing(file, content)
	if name != manifestFile {
		w.manifest.Files[name] = hash
	}
	return err
}

// hashRecordings passes over a recording that is missing: the entry's NoAudio already says so.
func hashRecordings(ctx context.Context, recordings []review.Recording) []string {
	var hashes []string
	for _, recording := range recordings {
		file, err := os.Open(recording.Path)
		if err != nil {
			continue
		}
		if hash, err := copyHashing(io.Discard, contextio.NewReader(ctx, file)); errors.Join(err, file.Close()) == nil {
			hashes = append(hashes, hash)
		}
	}
	return hashes
}
