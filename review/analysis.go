package review

// Analysis is everything worked out from a call's records. It can be made again at any time.
type Analysis struct {
	// Language is the export's, or else the one detected.
	Language  string    `json:"language,omitzero"`
	Alignment Alignment `json:"alignment"`
	Stories   []Story   `json:"stories,omitzero"`
	Custody   []Custody `json:"custody,omitzero"`
	Timing    Timing    `json:"timing"`
	Result    Result    `json:"result"`
}

// Timing holds one call's measurements, which signals add up over many.
type Timing struct {
	// FirstAudio is the wait from the start of the call to the agent's first sound.
	FirstAudio Time `json:"first_audio,omitzero"`
	// Replies has the wait before each reply to the caller.
	Replies []Wait `json:"replies,omitzero"`
	// FarewellToHangup runs from the end of the last farewell. It is negative when the line closed inside it.
	FarewellToHangup Time `json:"farewell_to_hangup,omitzero"`
	// Interruptions counts the caller's interruptions that could be judged, and Survived those whose first word
	// reached the transcript.
	Interruptions int `json:"interruptions,omitzero"`
	Survived      int `json:"survived,omitzero"`
}

// Wait is the caller's wait before the agent's turn at index Turn.
type Wait struct {
	Span
	Turn int `json:"turn"`
	// Measured is set when both ends come from the audio.
	Measured bool `json:"measured,omitzero"`
	// Tool is set when a tool ran during the wait.
	Tool bool `json:"tool,omitzero"`
}
