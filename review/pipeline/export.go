package pipeline

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"fourtrack/review"
	"fourtrack/review/bundle"
	"fourtrack/review/library"
)

// RedactionEdits returns the reviewer's corrections to the redaction of the call.
func (c *Case) RedactionEdits() (bundle.Edits, error) {
	var edits bundle.Edits
	if len(c.Edits) == 0 {
		return edits, nil
	}
	if err := json.Unmarshal(c.Edits, &edits); err != nil {
		return bundle.Edits{}, fmt.Errorf("%s: its redaction edits cannot be read: %w", c.Key(), err)
	}
	return edits, nil
}

// SaveEdits keeps a reviewer's corrections with the call, in place of any earlier ones.
func SaveEdits(ctx context.Context, lib *library.Library, key review.Key, edits bundle.Edits) error {
	return lib.SetEdits(ctx, key, review.DataOf(edits))
}

// Preview shows what an export of the call would hold under these edits.
func (c *Case) Preview(edits bundle.Edits, options bundle.Options) (*bundle.Preview, error) {
	return bundle.PreviewCall(c.bundleInput(edits), options)
}

// BundleInput returns the call as [WriteBundle] takes it, with its saved edits.
func (c *Case) BundleInput() (bundle.Input, error) {
	edits, err := c.RedactionEdits()
	return c.bundleInput(edits), err
}

func (c *Case) bundleInput(edits bundle.Edits) bundle.Input {
	reviewers := map[string]string{}
	for _, act := range c.Review.History {
		if act.Kind == library.ActVerdict && !act.Undone {
			reviewers[act.Subject] = act.By
		}
	}
	return bundle.Input{
		Call: c.Call, Analysis: c.Analysis, Edits: edits, Reviewers: reviewers, Originals: c.Originals,
		AudioExpired: slices.Contains(c.Audio, library.AudioExpired),
	}
}

// Export writes stored calls to an evidence bundle, each with its saved edits, and logs that they left.
func (p *Pipeline) Export(
	ctx context.Context, lib *library.Library, keys []review.Key, path string, options bundle.Options, progress func(float64),
) (library.Export, error) {
	inputs := make([]bundle.Input, len(keys))
	for i, key := range keys {
		c, err := p.openAlone(ctx, lib, key)
		if err != nil {
			return library.Export{}, fmt.Errorf("%s: %w", key, err)
		}
		if c.Originals, err = Originals(ctx, lib, c.Key()); err != nil {
			return library.Export{}, err
		}
		if inputs[i], err = c.BundleInput(); err != nil {
			return library.Export{}, err
		}
	}
	written, err := WriteBundle(ctx, lib, inputs, path, options, progress)
	return written.Export, err
}

// WrittenBundle is a bundle's entry in the export log, with its manifest.
type WrittenBundle struct {
	library.Export
	Manifest bundle.Manifest
}

// WriteBundle writes an evidence bundle, and logs it unless lib is nil. The author defaults to the library's reviewer.
func WriteBundle(
	ctx context.Context, lib *library.Library, inputs []bundle.Input, path string, options bundle.Options, progress func(float64),
) (WrittenBundle, error) {
	path, err := filepath.Abs(path)
	if err != nil {
		return WrittenBundle{}, err
	}
	if lib != nil {
		if target, err := os.Stat(path); err == nil {
			if own, err := os.Stat(lib.Path()); err == nil && os.SameFile(target, own) {
				return WrittenBundle{}, fmt.Errorf("%s is the library: choose another name for the bundle", path)
			}
		}
		reviewer, err := lib.Reviewer(ctx)
		if err != nil {
			return WrittenBundle{}, err
		}
		options.Author = cmp.Or(options.Author, reviewer)
	}
	receipt, err := bundle.Write(ctx, path, inputs, options, progress)
	if err != nil {
		return WrittenBundle{}, err
	}
	written := WrittenBundle{Manifest: receipt.Manifest, Export: library.Export{
		At: receipt.Manifest.CreatedAt, By: options.Author, For: options.Recipient, Reason: options.Reason,
		File: path, SHA256: receipt.SHA256,
	}}
	for i := range inputs {
		written.Calls = append(written.Calls, inputs[i].Call.Key())
	}
	if lib == nil {
		return written, nil
	}
	// The zip exists by now, so a late cancel must not keep it out of the log.
	if err := lib.LogExport(context.WithoutCancel(ctx), written.Export); err != nil {
		return written, fmt.Errorf("%s was written, but the export log could not record it: %w", path, err)
	}
	return written, nil
}
