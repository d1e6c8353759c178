package pipeline

import (
	"context"
	"fmt"

	"fourtrack/audio"
	"fourtrack/importers"
	"fourtrack/review"
	"fourtrack/review/library"
)

// Attach gives a stored call a recording that the user chose, and checks the call again. Only the recording's Path
// is required. It takes the place of the call's recordings of the same sides, so one whose Channels are all
// review.RoleHuman is an extra track. A file that cannot be decoded changes nothing.
func (p *Pipeline) Attach(
	ctx context.Context, lib *library.Library, key review.Key, recording review.Recording, opts Options,
) (*Case, error) {
	source, err := recordingSource(recording)
	if err != nil {
		return nil, err
	}
	r := p.newRun(lib, opts)
	defer r.close()
	summary, err := r.revise(ctx, []review.Key{key}, func(_ context.Context, j *job) error {
		j.addSource(source)
		return nil
	})
	switch {
	case err != nil:
		return nil, err
	case len(summary.Calls) > 0:
		key = summary.Calls[0] // A call that is only a recording is named after it.
	case len(summary.Failed) > 0:
		return nil, summary.Failed[0]
	}
	return p.Open(ctx, lib, key)
}

// recordingSource makes a source of a recording, once it has proved to be one.
func recordingSource(recording review.Recording) (importers.Source, error) {
	stream, err := audio.Open(recording.Path)
	if err != nil {
		return importers.Source{}, err
	}
	defer stream.Close()
	if has := stream.Info().Channels; recording.Channels != nil && len(recording.Channels) != has {
		return importers.Source{}, fmt.Errorf("%s: its channels number %d, and roles were given for %d",
			recording.Path, has, len(recording.Channels))
	}
	return importers.Attach(recording)
}
