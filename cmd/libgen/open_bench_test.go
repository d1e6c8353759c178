package main

import (
	"testing"

	"fourtrack/review"
	"fourtrack/review/library"
	"fourtrack/review/pipeline"
)

// BenchmarkOpenTenMinuteCall opens a call as the window does: one that is up to date, and one that has to be aligned,
// checked and saved again first, as after a nudge or a change of settings.
func BenchmarkOpenTenMinuteCall(b *testing.B) {
	for _, state := range []string{"current", "stale"} {
		b.Run(state, func(b *testing.B) {
			atEachSize(b, func(b *testing.B, lib *library.Library) {
				ctx, p := b.Context(), must(pipeline.New(pipeline.Config{}))
				key := must(lib.Resolve(ctx, longCallID))
				if c := must(p.Open(ctx, lib, key)); c.Fingerprint != p.Fingerprint() || c.Profiles[0] == nil {
					b.Fatalf("the call was not checked with its audio: %v", c.Notices)
				}
				for b.Loop() {
					if state == "stale" {
						must(p.Adjust(ctx, lib, key, review.Adjustment{}))
					} else {
						must(p.Open(ctx, lib, key))
					}
				}
			})
		})
	}
}
