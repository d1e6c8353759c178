package importers

import (
	"cmp"
	"maps"
	"math"
	"slices"

	"fourtrack/importers/internal/export"
	"fourtrack/review"
)

// sameMoment is how far apart two files may stamp one event. Carriers stamp in whole seconds, on their own clock.
const sameMoment = 2.0

// merge makes one call of parts that are in order of precedence. The first sets the clock. Each fact comes from the
// first part that has it; a part in another format may also add tools, events and handoffs that the others lack.
func merge(parts []*parsed) review.Call {
	call := parts[0].Call
	if len(parts) == 1 {
		return call
	}
	speaker := parts[0]
	// Converted files share one reader, and are still the records of different platforms.
	formatOf := func(part *parsed) string { return part.source.Reader + " " + part.Call.Platform }
	formats := map[string]bool{formatOf(parts[0]): true}
	for _, part := range parts[1:] {
		moveOnto(&call, part, recordingStart(parts))
		fillFacts(&call, &part.Call)
		if len(call.Turns) == 0 && part.Call.Turns != nil {
			call.Turns, call.AgentText, speaker = part.Call.Turns, part.Call.AgentText, part
		}
		// A second copy in one format is an earlier state of the same record, and a redacted copy a lesser one.
		if !formats[formatOf(part)] && part.Rank != export.RankRedacted {
			addRecords(&call, &part.Call, speaker == part)
		} else {
			call.Tools, call.Line = orIfUnknown(call.Tools, part.Call.Tools), orIfUnknown(call.Line, part.Call.Line)
			call.Handoffs = orIfUnknown(call.Handoffs, part.Call.Handoffs)
		}
		formats[formatOf(part)] = true
	}
	for _, part := range parts {
		if part.Amend != nil && part != speaker {
			part.Amend(&call)
		}
	}
	castChannels(&call, parts)
	call.Redactions, call.Written = speaker.Call.Redactions, speaker.Call.Written
	identify(&call, parts)
	return call
}

// identify gives the call the first real id, and keeps the other keys as aliases.
func identify(call *review.Call, parts []*parsed) {
	named := parts[max(0, slices.IndexFunc(parts, func(part *parsed) bool { return !part.anonymous }))]
	call.Platform, call.ID = named.Call.Platform, named.Call.ID
	var keys []review.Key
	for _, part := range parts {
		keys = append(append(keys, part.Call.Key()), part.Call.Aliases...)
	}
	call.Aliases = otherKeys(keys, call.Key())
}

// moveOnto puts a part's times on the call's clock. Without both starts, the clocks are taken to be the same.
func moveOnto(call *review.Call, part *parsed, recordingStart review.Time) {
	shift := export.Since(call.StartedAt, part.Call.StartedAt).Seconds()
	if part.OnRecording {
		shift = recordingStart.Seconds()
	}
	// Files of one call that start this far apart disagree about the time zone. No zone is off by less than 15 minutes.
	if zones := math.Round(shift / 900); !part.OnRecording && math.Abs(shift-zones*900) < 60 && math.Abs(shift) > call.Duration.Seconds() {
		shift -= zones * 900
	}
	if shift == 0 || math.Abs(shift) > maxCallSeconds/2 {
		return
	}
	eachTime(&part.Call, func(_ string, _ int, at *review.Time) { *at = at.Add(shift) })
	for i := range part.Call.Redactions {
		span := &part.Call.Redactions[i].Span
		span.Start, span.End = span.Start+shift, span.End+shift
	}
	part.AudioOffset = part.AudioOffset.Add(shift)
	if end := part.Call.Duration.Add(shift); end.Seconds() >= 0 {
		part.Call.Duration = end
	}
}

// recordingStart is the call time of the recording's first sample, by the best part that is on the call's clock.
func recordingStart(parts []*parsed) (start review.Time) {
	for _, part := range parts {
		if part.OnRecording {
			break
		}
		start = start.Or(part.AudioOffset)
		if len(part.Call.Audio) > 0 && !part.Assembled {
			start = start.Or(part.Call.Audio[0].Offset)
		}
	}
	return start
}

// castChannels gives turns that a recogniser knows only by their channel the role that the platform records there.
func castChannels(call *review.Call, parts []*parsed) {
	for _, part := range parts {
		for channel, role := range part.Stereo {
			for i, turn := range call.Turns {
				if turn.Speaker == review.RoleUnknown && turn.Name == export.ChannelLabel(channel) {
					call.Turns[i].Speaker = role
				}
			}
		}
	}
}

func fillFacts(call, from *review.Call) {
	if call.StartedAt.IsZero() {
		call.StartedAt = from.StartedAt
	}
	call.Duration = call.Duration.Or(from.Duration)
	for _, pair := range [][2]*string{
		{&call.Language, &from.Language}, {&call.Direction, &from.Direction}, {&call.From, &from.From}, {&call.To, &from.To},
		{&call.Carrier, &from.Carrier}, {&call.Summary, &from.Summary}, {&call.Rating, &from.Rating}, {&call.Prompt, &from.Prompt},
		{&call.Agent.ID, &from.Agent.ID}, {&call.Agent.Name, &from.Agent.Name}, {&call.Agent.Version, &from.Agent.Version},
	} {
		*pair[0] = cmp.Or(*pair[0], *pair[1])
	}
	call.Toolset, call.Legs = orIfUnknown(call.Toolset, from.Toolset), orIfUnknown(call.Legs, from.Legs)
	if from.Metadata != nil {
		merged := maps.Clone(from.Metadata)
		maps.Copy(merged, call.Metadata)
		call.Metadata = merged
	}
}

func orIfUnknown[T any](list, other []T) []T {
	if list == nil {
		return other
	}
	return list
}

// addRecords adds the tools, handoffs and events that the call lacks. Positions among turns hold only if the call's
// turns are from's.
func addRecords(call, from *review.Call, sameTurns bool) {
	position := func(after *int) *int {
		if sameTurns {
			return after
		}
		return nil
	}
	tools := slices.Clone(from.Tools)
	for i := range tools {
		tools[i].AfterTurns = position(tools[i].AfterTurns)
	}
	call.Tools = union(call.Tools, tools, sameTool, func(tool review.Tool) review.Time { return tool.Start })

	renamed := addHandoffs(call, from, position)
	events := slices.Clone(from.Line)
	for i := range events {
		events[i].Handoff = cmp.Or(renamed[events[i].Handoff], events[i].Handoff)
		events[i].AfterTurns = position(events[i].AfterTurns)
	}
	call.Line = union(call.Line, events, sameEvent, func(event review.Event) review.Time { return event.At })
	if theirs, ok := from.Hangup(); ok {
		at := slices.IndexFunc(call.Line, func(event review.Event) bool { return event.Type == review.EventHangup })
		ours := &call.Line[at]
		ours.By, ours.At, ours.Reason = cmp.Or(ours.By, theirs.By), ours.At.Or(theirs.At), cmp.Or(ours.Reason, theirs.Reason)
	}
}

// union inserts in time order each of theirs that matches none of ours. One of ours accounts for one of theirs only,
// so that a repeated action stays repeated.
func union[T any](ours, theirs []T, same func(a, b T) bool, at func(T) review.Time) []T {
	if theirs == nil {
		return ours
	}
	result, unmatched := append([]T{}, ours...), slices.Clone(ours)
	for _, item := range theirs {
		if i := slices.IndexFunc(unmatched, func(other T) bool { return same(other, item) }); i >= 0 {
			unmatched = slices.Delete(unmatched, i, i+1)
			continue
		}
		when, i := at(item), len(result)
		for when.Known() && i > 0 && at(result[i-1]).Known() && at(result[i-1]).Seconds() > when.Seconds() {
			i--
		}
		result = slices.Insert(result, i, item)
	}
	return result
}

func near(a, b review.Time, slack float64) bool {
	return !a.Known() || !b.Known() || math.Abs(a.Seconds()-b.Seconds()) <= slack
}

func sameTool(a, b review.Tool) bool {
	return a.Name == b.Name && (a.ID != "" && a.ID == b.ID || near(a.Start, b.Start, sameMoment))
}

func sameEvent(a, b review.Event) bool {
	once := a.Type == review.EventHangup || a.Type == review.EventAnswered
	return a.Type == b.Type && (once || a.Name == b.Name && a.Digits == b.Digits && a.Handoff == b.Handoff && near(a.At, b.At, sameMoment))
}

// sameTransfer is how long after the platform's request the carrier may begin to dial: the agent announces it first.
const sameTransfer = 30.0

// addHandoffs adds from's handoffs, except those that are another view of one that the call has. It returns the id
// that each has in the call.
func addHandoffs(call, from *review.Call, position func(*int) *int) map[string]string {
	renamed := map[string]string{}
	ours := slices.Clone(call.Handoffs)
	call.Handoffs = orIfUnknown(call.Handoffs, from.Handoffs[:0:0])
	for _, theirs := range from.Handoffs {
		i := slices.IndexFunc(ours, func(h review.Handoff) bool {
			return h.Recipient == theirs.Recipient && near(h.At, theirs.At, sameTransfer)
		})
		if i >= 0 {
			renamed[theirs.ID] = ours[i].ID
			ours = slices.Delete(ours, i, i+1)
			continue
		}
		id := theirs.ID
		for slices.ContainsFunc(call.Handoffs, func(h review.Handoff) bool { return h.ID == id }) {
			id += "+"
		}
		renamed[theirs.ID] = id
		theirs.ID, theirs.AfterTurns = id, position(theirs.AfterTurns)
		call.Handoffs = append(call.Handoffs, theirs)
	}
	delete(renamed, "")
	return renamed
}
