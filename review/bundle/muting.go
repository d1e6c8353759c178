package bundle

import (
	"cmp"
	"math"
	"slices"

	"fourtrack/review"
	"fourtrack/review/internal/redact"
)

// planAudio decides whether there is an audio.wav, what it covers and what is muted in it.
func (d *draft) planAudio() {
	d.NoAudio = d.whyNoAudio()
	d.Audio = d.NoAudio == ""
	if d.Audio {
		d.chooseTracks()
		d.Muted = d.mutedSpans()
	}
	for _, earlier := range d.input.Call.Redactions {
		d.Call.Redactions = append(d.Call.Redactions, review.Redaction{Span: earlier.Span, Label: d.secrets.Identifier(earlier.Label)})
	}
	if d.Included != nil {
		for _, span := range redact.Subtract([]review.Span{{Start: min(0, d.recorded.Start), End: d.callEnd()}}, d.Included) {
			d.Muted = append(d.Muted, Muted{Span: span, Reason: ReasonExcluded})
		}
	}
	slices.SortStableFunc(d.Muted, func(a, b Muted) int { return cmp.Compare(a.Start, b.Start) })
	for i := range d.Muted {
		muted := &d.Muted[i]
		muted.Start, muted.End = math.Floor(muted.Start*1000)/1000, math.Ceil(muted.End*1000)/1000
		d.Call.Redactions = append(d.Call.Redactions, review.Redaction{Span: muted.Span, Label: cmp.Or(muted.Label, string(muted.Reason))})
	}
}

func (d *draft) whyNoAudio() string {
	alignment := &d.input.Analysis.Alignment
	switch {
	case len(d.input.Call.Audio) == 0:
		return "The call has no recording."
	case d.options.NoAudio:
		return "The audio was left out on request."
	case d.input.AudioExpired:
		return "The recording was deleted to save space."
	case len(alignment.Tracks) == 0:
		return "The call's recording is missing or could not be read."
	case !redact.CanMute(alignment):
		return "The words could not be aligned with the recording, so private details could not be muted in it."
	case d.options.Moments && len(d.input.Analysis.Result.Findings) == 0:
		return "Only the moments around findings were chosen, and the call has no finding."
	case d.Included != nil && !redact.Touches(d.Included, extent(alignment.Tracks)):
		return "The recording holds nothing of the part that was chosen."
	}
	return ""
}

func extent(tracks []review.Track) review.Span {
	whole := tracks[0].Span
	for _, track := range tracks {
		whole = review.Span{Start: min(whole.Start, track.Span.Start), End: max(whole.End, track.Span.End)}
	}
	return whole
}

// chooseTracks takes every channel of every recording, in order, and cuts an excerpt to its ends.
func (d *draft) chooseTracks() {
	d.tracks = d.input.Analysis.Alignment.Tracks
	d.recorded = extent(d.tracks)
	if d.Included != nil {
		d.recorded.Start = max(d.recorded.Start, d.Included[0].Start)
		d.recorded.End = min(d.recorded.End, d.Included[len(d.Included)-1].End)
	}
	recording := review.Recording{Path: audioFile, Offset: review.At(d.recorded.Start)}
	for _, track := range d.tracks {
		recording.Channels = append(recording.Channels, scrubbed(d, track.Role))
		recording.Names = append(recording.Names, d.speakerName(track.Role, track.Name))
	}
	if slices.Max(recording.Names) == "" {
		recording.Names = nil
	}
	d.Call.Audio = []review.Recording{recording}
}

func (d *draft) mutedSpans() []Muted {
	call, edits := &d.input.Call, d.input.Edits
	locator := redact.Locator{Call: call, Alignment: &d.input.Analysis.Alignment, Margin: d.policy.Margin}
	var muted []Muted
	mute := func(reason Reason, label string, spans ...review.Span) {
		for _, span := range redact.Union(spans) {
			span = review.Span{Start: max(span.Start, d.recorded.Start), End: min(span.End, d.recorded.End)}
			if span.Length() > 0 {
				muted = append(muted, Muted{Span: span, Reason: reason, Label: label})
			}
		}
	}
	unlifted := func(spans ...review.Span) []review.Span { return redact.Subtract(spans, edits.LiftedSpans) }
	for i, matches := range d.matches {
		for _, match := range matches {
			likely, safe := locator.Words(i, match.Range)
			reason := ReasonSecret
			if match.Kind == redact.Added {
				reason = ReasonAdded
			}
			mute(reason, match.Label, append(unlifted(safe), likely)...)
		}
		if label, span, ok := locator.Cut(i, d.secrets.Intended(i, matches)); ok {
			mute(ReasonSecret, label, unlifted(span)...)
		}
	}
	for i := range call.Line {
		if match, private := d.secrets.Keyed(i); private {
			mute(ReasonSecret, match.Label, unlifted(locator.Tones(i)...)...)
		}
	}
	if d.policy.MuteUncovered {
		mute(ReasonUncovered, "", unlifted(locator.Uncovered()...)...)
	}
	if d.policy.MuteCaller {
		mute(ReasonStrict, "", unlifted(locator.Caller()...)...)
	}
	mute(ReasonAdded, "", edits.AddedSpans...)
	return muted
}
