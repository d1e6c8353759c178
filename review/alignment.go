package review

import (
	"cmp"
	"slices"
)

// Alignment says when each turn really sounded. It lies beside a call and never changes the exported times.
type Alignment struct {
	// Tracks lists every channel of every recording that could be read.
	Tracks []Track `json:"tracks,omitzero"`
	// Turns has one entry for each of the call's turns, in the same order.
	Turns []AlignedTurn `json:"turns,omitzero"`
	// Correction is the typical distance from an exported turn time to its sound, where both are known, before any
	// offset was estimated. It is negative when the transcript runs late.
	Correction Time `json:"correction,omitzero"`
	// Drift is how far the export's clock strays from the audio's in the course of the call, in order. Place applies it.
	Drift []Shift `json:"drift,omitzero"`
	// Confidence, from 0 to 1, is how well the words fit the audio as a whole. It is 0 without audio.
	Confidence float64 `json:"confidence,omitzero"`
	// Notes tell a reviewer, in plain words, what was assumed or corrected.
	Notes []string `json:"notes,omitzero"`
}

// Shift says that what the export stamped At happened By seconds later.
type Shift struct {
	At float64 `json:"at"`
	By float64 `json:"by"`
}

// Place moves the exported time of a tool call or a line event by the drift around it, so that it keeps its place
// among the aligned turns. Times stay in order, and an unknown time stays unknown.
func (a *Alignment) Place(exported Time) Time {
	if a == nil || len(a.Drift) == 0 {
		return exported
	}
	at := exported.Seconds()
	next, _ := slices.BinarySearchFunc(a.Drift, at, func(s Shift, at float64) int { return cmp.Compare(s.At, at) })
	before, after := a.Drift[max(0, next-1)], a.Drift[min(next, len(a.Drift)-1)]
	if before.At == after.At {
		return exported.Add(after.By)
	}
	return exported.Add(before.By + (after.By-before.By)*(at-before.At)/(after.At-before.At))
}

// Track is one channel of one recording, placed on the call's clock.
type Track struct {
	// Recording indexes Call.Audio.
	Recording int    `json:"recording"`
	Channel   int    `json:"channel"`
	Role      Role   `json:"role"`
	Name      string `json:"name,omitzero"`
	// Span is the call time that the recording covers, so Span.Start is its offset, the user's nudge included.
	Span Span `json:"span"`
	// Speech is where the track's own speaker sounds, without the other side's echo.
	Speech []Span `json:"speech,omitzero"`
	// Uncovered is the speech that no turn accounts for, with any faint sound long enough to hold words.
	Uncovered []Span `json:"uncovered,omitzero"`
	// Echoes is where the track repeats another one loudly enough to pass for a voice.
	Echoes []Span `json:"echoes,omitzero"`
}

// Basis says where an aligned time came from.
type Basis string

// The sources of an aligned time, from best to none.
const (
	BasisAudio    Basis = "audio"    // Matched to speech on a track.
	BasisExport   Basis = "export"   // The export's own stamps.
	BasisEstimate Basis = "estimate" // Worked out from neighbouring turns and the speaker's pace.
	BasisNone     Basis = ""         // Nothing places the turn; its spans are meaningless.
)

// AlignedTurn is where one turn sounded, and how much of it.
type AlignedTurn struct {
	Basis Basis `json:"basis,omitzero"`
	// Span is where the turn sounded. For a turn that never did, it is empty and lies where the turn was due.
	Span Span `json:"span"`
	// Heard is the share of the text that sounded, from 0 to 1. It is 1 where nothing shows otherwise.
	Heard float64 `json:"heard"`
	// Unheard is where the words that never sounded would have been. It is empty when there are none.
	Unheard Span          `json:"unheard,omitzero"`
	Words   []AlignedWord `json:"words,omitzero"`
	// Confidence, from 0 to 1, is how well the sound's length and time bear out the match. It is 0 without a match.
	Confidence float64 `json:"confidence,omitzero"`
	// Voiced is the seconds of speech in Span, pauses apart, and Expected the seconds that the text takes at the pace
	// of the speaker's other turns.
	Voiced   float64 `json:"voiced,omitzero"`
	Expected float64 `json:"expected,omitzero"`
	// Lead is the seconds of speech at the start of Span that come before the text's first word. It is given only
	// where the export's stamps are precise enough to show it.
	Lead float64 `json:"lead,omitzero"`
	// Abrupt is set when the sound stops at full level, and does not die away as the end of a word does.
	Abrupt bool `json:"abrupt,omitzero"`
}

// Placed reports whether the turn has a time at all.
func (t AlignedTurn) Placed() bool { return t.Basis != BasisNone }

// AlignedWord is one word of a turn: bytes From to To of its Text.
type AlignedWord struct {
	Span
	From int `json:"from"`
	To   int `json:"to"`
	// Measured is set when the times come from the export's word times, and not from a share of the turn.
	Measured bool `json:"measured,omitzero"`
	Unheard  bool `json:"unheard,omitzero"`
}

// Adjustment is a reviewer's correction to the automatic alignment.
type Adjustment struct {
	// Nudge is added to the offset of every recording.
	Nudge float64 `json:"nudge,omitzero"`
	// Swap exchanges the agent's and the caller's channels.
	Swap bool `json:"swap,omitzero"`
}
