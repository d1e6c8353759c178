package pipeline

import (
	"context"
	"fmt"
	"slices"

	"fourtrack/review"
	"fourtrack/review/library"
)

// Open returns a stored call with its linked legs. It decodes no audio, and checks the call again only if it is
// stale. The error for a call that has been removed is library.ErrNotFound.
func (p *Pipeline) Open(ctx context.Context, lib *library.Library, key review.Key) (*Case, error) {
	c, err := p.openAlone(ctx, lib, key)
	if err != nil {
		return nil, err
	}
	return c, p.openLegs(ctx, lib, c)
}

func (p *Pipeline) openAlone(ctx context.Context, lib *library.Library, key review.Key) (*Case, error) {
	entry, err := lib.Load(ctx, key)
	if err != nil {
		return nil, err
	}
	var notices []string
	if entry.Fingerprint != p.fingerprint {
		summary, err := p.RecheckCalls(ctx, lib, []review.Key{key}, Options{})
		switch {
		case ctx.Err() != nil:
			return nil, ctx.Err()
		case err != nil:
			// A full disk must not keep a reviewer from hearing the call.
			notices = append(notices, fmt.Sprintf("These findings are from earlier settings, as new ones could not be saved: %v.", err))
		case len(summary.Calls) > 0:
			if entry, err = lib.Load(ctx, summary.Calls[0]); err != nil {
				return nil, err
			}
		}
	}
	return &Case{Entry: *entry, Notices: append(notices, audioNotices(entry)...)}, nil
}

func audioNotices(entry *library.Entry) (notices []string) {
	for i, recording := range entry.Call.Audio {
		switch {
		case entry.Audio[i] == library.AudioMissing:
			notices = append(notices, fmt.Sprintf(
				"The recording %s has been moved or deleted. To hear it, attach it from where it is now, or import it with its export.",
				recording.Path))
		case entry.Audio[i] == library.AudioExpired:
			notices = append(notices, "The recording was deleted to save space. Import or attach it again to hear it.")
		case recording.Missing != "":
			notices = append(notices, fmt.Sprintf("The recording %s was not found. Attach it to check the audio.", recording.Missing))
		case recording.Path == "" && recording.URL != "":
			notices = append(notices, "The export only points at its recording. Download it to check the audio.")
		case recording.Path != "" && entry.Profiles[i] == nil:
			notices = append(notices, "The recording could not be read. Attach another copy to check the audio.")
		}
	}
	return notices
}

// Adjust stores a reviewer's correction to the alignment, in place of any earlier one, and checks the call again.
func (p *Pipeline) Adjust(ctx context.Context, lib *library.Library, key review.Key, adjustment review.Adjustment) (*Case, error) {
	if err := lib.SetAdjustment(ctx, key, adjustment); err != nil {
		return nil, err
	}
	return p.Open(ctx, lib, key)
}

// Try checks an opened case again under this pipeline's settings and rules, and stores nothing. Findings that it
// already had keep their verdicts, and the faults that reviewers marked stay.
func (p *Pipeline) Try(ctx context.Context, lib *library.Library, c *Case) error {
	sources, err := storedSources(ctx, lib, c.Key())
	if err != nil {
		return err
	}
	j := &job{Entry: c.Entry, sources: sources}
	if err := p.newRun(lib, Options{}).examine(ctx, j); err != nil {
		return err
	}
	result := &j.Analysis.Result
	for _, old := range c.Analysis.Result.Findings {
		if at := slices.IndexFunc(result.Findings, func(f review.Finding) bool { return f.ID == old.ID }); at >= 0 {
			result.Findings[at].Verdict, result.Findings[at].Note = old.Verdict, old.Note
		} else if old.Check == review.MarkedCheck {
			result.Findings = append(result.Findings, old)
		}
	}
	c.Entry = j.Entry
	return nil
}
