package pipeline

import (
	"context"

	"fourtrack/review/replay"
)

// Replay runs a fixture, and judges the replies under the pipeline's settings.
func (p *Pipeline) Replay(ctx context.Context, f *replay.Fixture, v replay.Variant, opts replay.Options) (*replay.Result, error) {
	opts.Settings = p.settings
	return replay.Run(ctx, f, v, opts)
}
