package pipeline

import (
	"context"

	"fourtrack/review"
)

// Check reads and checks the calls in files, folders, zips and bundles, and stores nothing. It passes them to emit
// one at a time, in an order that depends only on the paths. Their recordings can be opened until Close.
func (p *Pipeline) Check(ctx context.Context, paths []string, opts Options, emit func(*Case) error) (Summary, error) {
	r := p.newRun(nil, opts)
	r.scratch = &p.scratch
	defer r.close()
	var summary Summary
	if err := r.connectIfAsked(ctx); err != nil {
		return summary, err
	}
	err := r.read(ctx, paths, []step{r.download, r.examine}, &summary, func(j *job) error {
		summary.Calls = append(summary.Calls, j.Call.Key())
		return emit(&Case{Entry: j.Entry, Originals: originals(j.sources)})
	})
	return summary, err
}

// Convert passes each call in the paths to emit, unchecked. A recording that lay inside a zip or an export loses its
// path, since the scratch copy does not last.
func Convert(ctx context.Context, paths []string, opts Options, emit func(*review.Call) error) (Summary, error) {
	r := new(Pipeline).newRun(nil, opts)
	defer r.close()
	var summary Summary
	err := r.read(ctx, paths, nil, &summary, func(j *job) error {
		for i, recording := range j.Call.Audio {
			if r.scratch.holds(recording.Path) {
				j.Call.Audio[i].Path, j.Call.Audio[i].Missing = "", j.recordingName(recording.Path)
			}
		}
		summary.Calls = append(summary.Calls, j.Call.Key())
		return emit(&j.Call)
	})
	return summary, err
}
