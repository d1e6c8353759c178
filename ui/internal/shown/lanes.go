package shown

import (
	"cmp"
	"fmt"
	"slices"

	"fourtrack/audio"
	"fourtrack/review"
)

// Lane is one party's row of the timeline: their sound, if it was recorded apart, and their turns.
type Lane struct {
	Role review.Role
	// Name tells apart two lanes of one role.
	Name  string
	Leg   int
	Parts []Part
	// Turns indexes Call.Speech.
	Turns []int
}

// Part is one channel of one file in a lane. A lane has many where each utterance is a file.
type Part struct {
	Path    string
	Channel int
	Profile *audio.Profile
	Span    review.Span
	Speech  []review.Span
}

// Label names the lane in its gutter.
func (l *Lane) Label() string {
	if l.Leg > 0 {
		return fmt.Sprintf("%s %d", RoleName(l.Role), l.Leg+1)
	}
	if l.Role == review.RoleUnknown && l.Name != "" {
		return Capital(l.Name)
	}
	return RoleName(l.Role)
}

// HasSound reports whether any recording could be read.
func (c *Call) HasSound() bool {
	return slices.ContainsFunc(c.Lanes, func(lane Lane) bool { return len(lane.Parts) > 0 })
}

func (c *Call) addTracks(source Source, leg int) {
	for _, track := range source.Analysis.Alignment.Tracks {
		if track.Recording >= len(source.Profiles) || source.Profiles[track.Recording] == nil {
			continue
		}
		part := Part{
			Path: source.Call.Audio[track.Recording].Path, Channel: track.Channel,
			Profile: source.Profiles[track.Recording], Span: track.Span, Speech: track.Speech,
		}
		lane := c.lane(Lane{Role: track.Role, Name: track.Name, Leg: leg}, func(lane *Lane) bool {
			// Two tracks that sound at once need a lane each, or neither could be muted alone.
			return lane.Name == track.Name && !slices.ContainsFunc(lane.Parts, func(other Part) bool {
				return other.Span.Overlap(part.Span) > part.Span.Length()/2
			})
		})
		lane.Parts = append(lane.Parts, part)
	}
}

func (c *Call) laneForTurn(turn Turn) *Lane {
	const mostLanes = 8
	if turn.Speaker == review.RoleUnknown && turn.Name != "" && len(c.Lanes) < mostLanes {
		return c.lane(Lane{Role: turn.Speaker, Name: turn.Name, Leg: turn.Leg}, func(lane *Lane) bool { return lane.Name == turn.Name })
	}
	named := slices.ContainsFunc(c.Lanes, func(lane Lane) bool {
		return lane.Role == turn.Speaker && lane.Leg == turn.Leg && lane.Name == turn.Name
	})
	return c.lane(Lane{Role: turn.Speaker, Leg: turn.Leg}, func(lane *Lane) bool { return !named || lane.Name == turn.Name })
}

// lane returns the first lane of fresh's role and leg that fits, adding fresh when there is none.
func (c *Call) lane(fresh Lane, fits func(*Lane) bool) *Lane {
	for i := range c.Lanes {
		if lane := &c.Lanes[i]; lane.Role == fresh.Role && lane.Leg == fresh.Leg && fits(lane) {
			return lane
		}
	}
	c.Lanes = append(c.Lanes, fresh)
	return &c.Lanes[len(c.Lanes)-1]
}

func (c *Call) orderLanes() {
	order := []review.Role{review.RoleMixed, review.RoleAgent, review.RoleCaller, review.RoleHuman}
	rank := func(role review.Role) int {
		if at := slices.Index(order, role); at >= 0 {
			return at
		}
		return len(order)
	}
	slices.SortStableFunc(c.Lanes, func(a, b Lane) int {
		return cmp.Or(cmp.Compare(a.Leg, b.Leg), cmp.Compare(rank(a.Role), rank(b.Role)))
	})
	for _, lane := range c.Lanes {
		slices.SortStableFunc(lane.Turns, func(a, b int) int {
			return cmp.Compare(c.Speech[a].Aligned.Span.Start, c.Speech[b].Aligned.Span.Start)
		})
	}
}

// SoundSpan returns the time that the recordings cover.
func (c *Call) SoundSpan() review.Span {
	sound := review.Span{Start: c.Extent.End}
	for _, lane := range c.Lanes {
		for _, part := range lane.Parts {
			sound = review.Span{Start: min(sound.Start, part.Span.Start), End: max(sound.End, part.Span.End)}
		}
	}
	return sound
}
