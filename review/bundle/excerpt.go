package bundle

import (
	"errors"
	"fmt"
	"slices"

	"fourtrack/review"
	"fourtrack/review/internal/redact"
)

// A moment starts early enough to hold the exchange that led to a finding, and runs on into the reaction to it.
const (
	momentLeadIn = 10.0
	momentTail   = 5.0
)

// chooseExcerpt sets Included, widened so that no turn is cut in two.
func (d *draft) chooseExcerpt() error {
	var chosen []review.Span
	switch {
	case d.options.Moments:
		for _, finding := range d.input.Analysis.Result.Findings {
			if span, ok := d.findingSpan(finding); ok {
				chosen = append(chosen, review.Span{Start: max(0, span.Start-momentLeadIn), End: span.End + momentTail})
			}
		}
	case d.options.Span != review.Span{}:
		if end := d.callEnd(); end == 0 {
			return errors.New("it has no times, so a span cannot be cut from it")
		} else if d.options.Span.Start >= end {
			return fmt.Errorf("the span starts after the call ends at %s", review.Clock(end, 0))
		}
		chosen = []review.Span{d.options.Span}
	default:
		return nil
	}
	widened := slices.Clone(chosen)
	for i := range d.input.Call.Turns {
		if span, ok := d.turnSpan(i); ok && redact.Touches(chosen, span) {
			widened = append(widened, span)
		}
	}
	d.Included = append([]review.Span{}, redact.Union(widened)...)
	return nil
}

// includesTurn reports whether a turn's words leave. Without a time, only a turn that a finding hangs on is part of
// a moment.
func (d *draft) includesTurn(i int) bool {
	if d.Included == nil {
		return true
	}
	if span, ok := d.turnSpan(i); ok {
		return redact.Touches(d.Included, span)
	}
	return d.options.Moments && slices.ContainsFunc(d.input.Analysis.Result.Findings, func(f review.Finding) bool {
		return f.Anchor == review.Anchor{Kind: review.OnTurn, Index: i}
	})
}

func (d *draft) includesFinding(finding review.Finding) bool {
	if d.Included == nil || d.options.Moments {
		return true
	}
	span, ok := d.findingSpan(finding)
	return ok && redact.Touches(d.Included, span)
}

func (d *draft) findingSpan(finding review.Finding) (review.Span, bool) {
	if finding.Start.Known() {
		return review.Span{Start: finding.Start.Seconds(), End: finding.End.Or(finding.Start).Seconds()}, true
	}
	if finding.Anchor.Kind == review.OnTurn {
		return d.turnSpan(finding.Anchor.Index)
	}
	return review.Span{}, false
}

// aligned returns where a turn sounded. It is the zero value for a turn that alignment does not know.
func (d *draft) aligned(i int) review.AlignedTurn {
	if turns := d.input.Analysis.Alignment.Turns; 0 <= i && i < len(turns) {
		return turns[i]
	}
	return review.AlignedTurn{}
}

func (d *draft) turnSpan(i int) (review.Span, bool) {
	turn := d.aligned(i)
	return turn.Span, turn.Placed()
}

func (d *draft) callEnd() float64 {
	end := d.input.Call.Duration.Seconds()
	for _, turn := range d.input.Analysis.Alignment.Turns {
		if turn.Placed() {
			end = max(end, turn.Span.End)
		}
	}
	for _, track := range d.input.Analysis.Alignment.Tracks {
		end = max(end, track.Span.End)
	}
	return end
}
