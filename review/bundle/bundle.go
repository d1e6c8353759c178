// Package bundle previews, writes, verifies and reads evidence bundles: zips of redacted calls that open with only
// a browser.
//
// [PreviewCall] and [Write] share one preparation, so what a preview shows is what a bundle holds. A bundle is built
// by allow-list: a field of a call that this package does not copy by name never leaves.
package bundle

import (
	"errors"
	"fmt"

	"fourtrack/review"
)

// Format is the value of a manifest's "format" field.
const Format = "fourtrack-bundle/1"

// Caution is what every view of a bundle has to say.
const Caution = "Automatic redaction can miss things. Read and listen before you pass this on."

// The built-in policies.
const (
	PolicyDefault = "default"
	PolicyStrict  = "strict"
)

// Input is one call to export.
type Input struct {
	// Call holds absolute paths to its recordings.
	Call review.Call
	// Analysis holds the findings with their verdicts and notes.
	Analysis review.Analysis
	Edits    Edits
	// Reviewers gives, by finding id, who gave the verdict.
	Reviewers map[string]string
	// Originals are the SHA-256 hashes, in hexadecimal, of the export files that the call was read from.
	Originals []string
	// AudioExpired says that the recordings were deleted on purpose, so the call leaves without audio.
	AudioExpired bool
}

// Options say what leaves. The zero value exports whole calls with their audio under the default policy.
type Options struct {
	// Policy is PolicyDefault, PolicyStrict or the path of a policy file. Empty means PolicyDefault.
	Policy string
	// Span, unless empty, limits the words, audio and findings of a single call to this stretch of call time.
	Span review.Span
	// Moments limits the words and audio to the moments around findings.
	Moments bool
	NoAudio bool
	// Reason and Recipient say why the bundle was made, and for whom.
	Reason, Recipient string
	// Notes includes the notes on verdicts. Reviewers includes who gave each verdict, and Author.
	Notes, Reviewers bool
	// Author is who exports.
	Author string
	// Version is the app's version, for the manifest.
	Version string
}

func (o Options) validate(calls int) error {
	excerpt := o.Span != review.Span{}
	switch {
	case calls == 0:
		return errors.New("there is no call to export")
	case excerpt && !(o.Span.Length() > 0):
		return errors.New("the span must end after it starts")
	case excerpt && o.Moments:
		return errors.New("choose either a span or the moments around findings")
	case excerpt && calls > 1:
		return fmt.Errorf("a span belongs to one call, and %d were chosen", calls)
	}
	return nil
}
