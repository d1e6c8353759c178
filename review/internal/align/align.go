// Package align works out who is on which channel, when each turn really sounded and how much of it was heard.
package align

import (
	"strings"

	"fourtrack/audio"
	"fourtrack/review"
)

// secondsPerByte is the pace of ordinary speech, for turns that have no end.
const secondsPerByte = 0.06

// Align places a call's turns on its recordings. Profiles runs parallel to call.Audio and may be nil or hold nils.
func Align(call *review.Call, profiles []*audio.Profile, adjust review.Adjustment) review.Alignment {
	var result review.Alignment
	for i, profile := range profiles {
		if profile == nil {
			continue
		}
		start := call.Audio[i].Offset.Seconds() + adjust.Nudge
		for channel := range profile.Info.Channels {
			role := review.RoleMixed
			if roles := call.Audio[i].Channels; channel < len(roles) {
				role = roles[channel]
			} else if profile.Info.Channels == 2 {
				role = []review.Role{review.RoleCaller, review.RoleAgent}[channel]
			}
			span := review.Span{Start: start, End: start + profile.Duration()}
			result.Tracks = append(result.Tracks, review.Track{Recording: i, Channel: channel, Role: role, Span: span})
		}
	}
	for _, turn := range call.Turns {
		result.Turns = append(result.Turns, fromStamps(turn))
	}
	return result
}

func fromStamps(turn review.Turn) review.AlignedTurn {
	aligned := review.AlignedTurn{Heard: 1}
	if !turn.Start.Known() {
		return aligned
	}
	end := turn.End.Or(turn.Start.Add(secondsPerByte * float64(len(turn.Text))))
	aligned.Basis, aligned.Span = review.BasisExport, review.Span{Start: turn.Start.Seconds(), End: end.Seconds()}
	at := func(offset int) float64 {
		return aligned.Span.Start + aligned.Span.Length()*float64(offset)/float64(len(turn.Text))
	}
	to := 0
	for word := range strings.FieldsSeq(turn.Text) {
		from := to + strings.Index(turn.Text[to:], word)
		to = from + len(word)
		aligned.Words = append(aligned.Words, review.AlignedWord{Span: review.Span{Start: at(from), End: at(to)}, From: from, To: to})
	}
	return aligned
}
