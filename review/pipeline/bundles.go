package pipeline

import (
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"fourtrack/importers"
	"fourtrack/review"
	"fourtrack/review/bundle"
	"fourtrack/review/internal/redact"
	"fourtrack/review/library"
)

// findingsReader marks a source that holds a bundle's findings. Only this package reads it.
const findingsReader = "bundle-findings"

// bundled is what a bundle says about one of its calls.
type bundled struct {
	// Of is the hash of the source that is the bundle's copy of the call, and Turns counts that copy's turns.
	Of       string           `json:"of"`
	Turns    int              `json:"turns"`
	Made     time.Time        `json:"made"`
	Findings []bundle.Finding `json:"findings"`
}

// bundleReader verifies and reads each bundle that a run comes across, once. The importers read a bundle's calls as
// they would any in a zip or a folder, so one is noticed wherever it lies.
type bundleReader map[string]*openedBundle

type openedBundle struct {
	contents *bundle.Contents
	refused  bool
}

// inspect adds its bundle's findings to a call that came out of one, or drops the call if the bundle was altered.
func (b bundleReader) inspect(j *job) {
	for _, source := range j.sources {
		if filepath.Base(source.Name) != "call.json" {
			continue
		}
		path := filepath.Join(source.Name, "..", "..")
		if b[path] == nil {
			b[path] = openBundle(path, j)
		}
		if j.dropped = j.dropped || b[path].refused; b[path].contents == nil {
			continue
		}
		contents, folder := b[path].contents, filepath.Base(filepath.Dir(source.Name))
		for i, evidence := range contents.Calls {
			if contents.Manifest.Calls[i].Folder != folder {
				continue
			}
			record := bundled{Of: source.Hash, Turns: len(evidence.Call.Turns), Made: contents.Manifest.CreatedAt, Findings: evidence.Findings}
			data := review.DataOf(record)
			j.bundled = append(j.bundled, record)
			j.addSource(importers.Source{Name: path, Reader: findingsReader, Data: data, Hash: fmt.Sprintf("%x", sha256.Sum256(data))})
		}
	}
}

// openBundle notes what is wrong with a bundle in the first job that came out of it.
func openBundle(path string, j *job) *openedBundle {
	if info, err := os.Stat(path); err != nil {
		return &openedBundle{}
	} else if _, err := os.Stat(filepath.Join(path, "manifest.json")); info.IsDir() && err != nil {
		return &openedBundle{}
	}
	var contents *bundle.Contents
	report, err := bundle.Verify(path)
	if altered := slices.Concat(report.Changed, report.Removed); err == nil && len(altered) > 0 {
		err = fmt.Errorf("the bundle has been altered since it was written: %s", strings.Join(altered, ", "))
	}
	if err == nil {
		contents, err = bundle.Read(path)
	}
	switch {
	case errors.Is(err, bundle.ErrNotBundle):
		return &openedBundle{}
	case err != nil:
		j.fail(path, errors.New(withoutPath(err, path)))
		return &openedBundle{refused: true}
	case len(report.Added) > 0:
		j.warn(fmt.Errorf("files have been added to its bundle: %s", strings.Join(report.Added, ", ")))
	}
	return &openedBundle{contents: contents}
}

// keepBundledFindings gives a call that is known only from bundles the findings that came with it. They were made
// from the whole call, whereas muted audio, masked values and excerpts both hide faults and feign them. What the
// receiver's own rule files find is added, unless it is a judgement of a mask.
func keepBundledFindings(j *job) {
	record := bundledRecord(j)
	if record == nil {
		return
	}
	result := &j.Analysis.Result
	found := result.Findings
	result.Findings = []review.Finding{}
	for _, theirs := range record.Findings {
		if theirs.Check != review.MarkedCheck { // The library keeps those with the verdicts.
			result.Findings = append(result.Findings, fitted(theirs.Finding, j))
		}
	}
	for _, ours := range found {
		if ours.Rule != "" && !redact.HoldsLabel(ours.Message) && !slices.ContainsFunc(result.Findings, func(f review.Finding) bool { return f.ID == ours.ID }) {
			result.Findings = append(result.Findings, ours)
		}
	}
	flagged := func(check string) bool {
		return slices.ContainsFunc(result.Findings, func(f review.Finding) bool { return f.Check == check })
	}
	for _, ours := range found {
		skip := review.Skip{Check: ours.Check, Reason: "the call is a redacted copy, and its bundle has no such finding", Inapplicable: true}
		if !slices.Contains(result.Skipped, skip) {
			result.Skipped = append(result.Skipped, skip)
		}
	}
	result.Passed = slices.DeleteFunc(result.Passed, flagged)
	result.Skipped = slices.DeleteFunc(result.Skipped, func(skip review.Skip) bool { return flagged(skip.Check) })
}

// bundledRecord returns the latest bundle's account of the copy that the call was built from. It is nil if the call
// has an export of its own.
func bundledRecord(j *job) *bundled {
	var best *bundled
	copies := map[string]bool{}
	for _, source := range j.sources {
		if source.Reader != findingsReader {
			continue
		}
		record := new(bundled)
		if json.Unmarshal(source.Data, record) != nil {
			continue
		}
		copies[record.Of] = true
		if best == nil || record.Turns == len(j.Call.Turns) && (best.Turns != record.Turns || record.Made.After(best.Made)) {
			best = record
		}
	}
	if slices.ContainsFunc(j.sources, func(s importers.Source) bool { return isExport(s) && !copies[s.Hash] }) {
		return nil
	}
	return best
}

// fitted drops what a finding from elsewhere points at but the call does not have.
func fitted(f review.Finding, j *job) review.Finding {
	counts := map[review.AnchorKind]int{
		review.OnTurn: len(j.Call.Turns), review.OnTool: len(j.Call.Tools),
		review.OnEvent: len(j.Call.Line), review.OnHandoff: len(j.Analysis.Stories),
	}
	if f.Anchor.Index < 0 || f.Anchor.Index >= counts[f.Anchor.Kind] {
		f.Anchor = review.Anchor{}
	}
	f.Marks = slices.DeleteFunc(f.Marks, func(m review.Mark) bool {
		return m.Turn < 0 || m.Turn >= len(j.Call.Turns) || m.From < 0 || m.From > m.To || m.To > len(j.Call.Turns[m.Turn].Text)
	})
	return f
}

// adoptVerdicts records the verdicts that a saved call's bundles brought.
func adoptVerdicts(ctx context.Context, lib *library.Library, j *job) error {
	for _, record := range j.bundled {
		byReviewer := map[string][]review.Finding{}
		for _, finding := range record.Findings {
			byReviewer[finding.Reviewer] = append(byReviewer[finding.Reviewer], finding.Finding)
		}
		for reviewer, findings := range byReviewer {
			if err := lib.Adopt(ctx, j.Call.Key(), findings, reviewer, record.Made); err != nil {
				return err
			}
		}
	}
	return nil
}
