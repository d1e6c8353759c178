// Package align fits a transcript to its recording: a speaker for each channel, and a span and heard share for each turn.
//
// Exported times are late, rounded, drifting or missing, so no turn is looked up at its stamp. Each speaker's turns
// are matched as a sequence to the speech on that speaker's track, a lane. A match is cheap when the speech is as long
// as the text takes to say, and when it lies as far from its stamp as the turn before did. The cheapest match of the
// whole sequence wins, so that one odd turn does not move the rest.
//
// Matching runs on a provisional clock: a position in a recording plus its declared offset, or zero. The offsets that
// the export left out are estimated from the match, and only then does everything move to call time.
package align

import (
	"fourtrack/audio"
	"fourtrack/review"
)

// Align places a call's turns on its recordings. Profiles runs parallel to call.Audio and may be nil or hold nils.
// A turn that no recording covers keeps its exported times.
func Align(call *review.Call, profiles []*audio.Profile, adjust review.Adjustment) review.Alignment {
	a := &aligner{call: call, turns: readTurns(call), tracks: readTracks(call, profiles)}
	if hangup, ok := call.Hangup(); ok {
		a.hangup = hangup.At.Or(call.Duration)
	}
	if len(a.tracks) > 0 {
		a.cast(adjust.Swap)
		a.matchAll()
		a.learn()
		a.estimateOffsets()
		for _, l := range a.lanes {
			l.firstLag -= adjust.Nudge
		}
		a.fenceTurns()
		a.matchAll()
		a.learn()
		a.moveToCallTime(adjust.Nudge)
		a.fenceTurns()
	}
	a.placeTurns()
	a.describeTracks()
	return a.result
}

type aligner struct {
	call   *review.Call
	turns  []*turn
	tracks []*track
	lanes  []*lane
	// hangup is the exported time at which the line closed.
	hangup review.Time
	result review.Alignment
}

func (a *aligner) note(text string) { a.result.Notes = append(a.result.Notes, text) }

func (a *aligner) matchAll() {
	for _, l := range a.lanes {
		_, matches := l.search(l.turns)
		l.adopt(matches)
	}
}
