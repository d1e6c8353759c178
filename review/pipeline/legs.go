package pipeline

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"fourtrack/review"
	"fourtrack/review/library"
)

// Link puts another stored call on this one's clock, in place of any earlier link to it. Without an offset, the leg is
// placed by the two calls' start times, or else at the handoff. Both stay calls of their own.
func (p *Pipeline) Link(ctx context.Context, lib *library.Library, key review.Key, leg review.Leg) (*Case, error) {
	other, err := lib.Resolve(ctx, leg.Call)
	if err != nil {
		return nil, err
	}
	if other == key {
		return nil, errors.New("a call cannot be a leg of itself")
	}
	entry, err := lib.Load(ctx, key)
	if err != nil {
		return nil, err
	}
	if _, found := storyOf(entry, leg.Handoff); leg.Handoff != "" && !found {
		return nil, fmt.Errorf("call %s has no handoff %q", key, leg.Handoff)
	}
	leg.Call = other.Platform + ":" + other.ID
	if err := lib.SetLegs(ctx, key, append(withoutLeg(ctx, lib, entry.Legs, other), leg)); err != nil {
		return nil, err
	}
	return p.Open(ctx, lib, key)
}

// Unlink takes back a Link. A leg that the export itself names stays.
func (p *Pipeline) Unlink(ctx context.Context, lib *library.Library, key, other review.Key) (*Case, error) {
	entry, err := lib.Load(ctx, key)
	if err != nil {
		return nil, err
	}
	legs := withoutLeg(ctx, lib, entry.Legs, other)
	if len(legs) == len(entry.Legs) {
		return nil, fmt.Errorf("no reviewer has linked %s to %s", other, key)
	}
	if err := lib.SetLegs(ctx, key, legs); err != nil {
		return nil, err
	}
	return p.Open(ctx, lib, key)
}

// withoutLeg also drops the links to calls that have been removed.
func withoutLeg(ctx context.Context, lib *library.Library, legs []review.Leg, other review.Key) []review.Leg {
	return slices.DeleteFunc(slices.Clone(legs), func(leg review.Leg) bool {
		key, err := lib.Resolve(ctx, leg.Call)
		return key == other || errors.Is(err, library.ErrNotFound)
	})
}

// openLegs loads the calls that a reviewer or the export links to, the reviewer's word counting first.
func (p *Pipeline) openLegs(ctx context.Context, lib *library.Library, c *Case) error {
	seen := map[review.Key]bool{c.Key(): true}
	for _, link := range slices.Concat(c.Legs, c.Call.Legs) {
		key, err := lib.Resolve(ctx, link.Call)
		if _, ambiguous := errors.AsType[*library.AmbiguousError](err); ambiguous || errors.Is(err, library.ErrNotFound) {
			c.Notices = append(c.Notices, fmt.Sprintf("Another leg of this call cannot be shown: %v.", err))
			continue
		} else if err != nil {
			return err
		}
		if seen[key] {
			continue
		}
		seen[key] = true
		other, err := p.openAlone(ctx, lib, key)
		if err != nil {
			return err
		}
		leg := Leg{Entry: other.Entry, Handoff: link.Handoff, Estimated: !link.Offset.Known()}
		leg.Offset = link.Offset.Or(likelyOffset(&c.Entry, &leg)).Seconds()
		shift(&leg.Call, &leg.Analysis, leg.Offset)
		c.Linked = append(c.Linked, leg)
	}
	return nil
}

// longestGap is how many seconds may lie between two legs of one call. More means that their clocks disagree.
const longestGap = 30 * 60

func likelyOffset(first *library.Entry, leg *Leg) review.Time {
	if !first.Call.StartedAt.IsZero() && !leg.Call.StartedAt.IsZero() {
		offset := leg.Call.StartedAt.Sub(first.Call.StartedAt).Seconds()
		if -leg.Call.Duration.Seconds()-longestGap <= offset && offset <= first.Call.Duration.Seconds()+longestGap {
			return review.At(offset)
		}
	}
	story, _ := storyOf(first, leg.Handoff)
	return story.Requested
}

// storyOf finds a handoff by its id. No id means the last.
func storyOf(entry *library.Entry, id string) (review.Story, bool) {
	for _, story := range slices.Backward(entry.Analysis.Stories) {
		if id == "" || story.Handoff.ID == id {
			return story, true
		}
	}
	return review.Story{}, false
}
