package review

// Alignment says when each turn really sounded. It lies beside a call and never changes the exported times.
type Alignment struct {
	// Tracks lists every channel of every recording that could be read.
	Tracks []Track `json:"tracks,omitzero"`
	// Turns has one entry for each of the call's turns, in the same order.
	Turns []AlignedTurn `json:"turns,omitzero"`
	// Correction is the typical distance from an exported turn time to its sound, where both are known.
	Correction Time `json:"correction,omitzero"`
	// Confidence, from 0 to 1, is how well the words fit the audio as a whole. It is 0 without audio.
	Confidence float64 `json:"confidence,omitzero"`
	// Notes tell a reviewer, in plain words, what was assumed or corrected.
	Notes []string `json:"notes,omitzero"`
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
	// Uncovered is the speech that no turn accounts for.
	Uncovered []Span `json:"uncovered,omitzero"`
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
	Unheard    Span          `json:"unheard,omitzero"`
	Words      []AlignedWord `json:"words,omitzero"`
	Confidence float64       `json:"confidence,omitzero"`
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
