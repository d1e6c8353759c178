package checks

import (
	"strings"

	"fourtrack/audio"
	"fourtrack/review"
	"fourtrack/review/internal/handoff"
	"fourtrack/review/internal/language"
)

// Subject is one call with everything that has been worked out about it. Only Call is required. Checks read it and
// change nothing in it.
type Subject struct {
	Call *review.Call
	// Language is the code that language.Of gives for the call. Run works it out when it is empty.
	Language  string
	Alignment *review.Alignment
	// Profiles runs parallel to Call.Audio, with nil where a recording is absent or unreadable.
	Profiles []*audio.Profile
	// NoAudio says why the recording is unavailable, worded as the reason for a skip: "c-17.wav was not found".
	NoAudio string
	Stories []review.Story
	Custody []review.Custody
	// Settings may be nil, which means the defaults.
	Settings *Settings
	// Rules may be nil, which means none.
	Rules *handoff.Rules

	handoffs *handoff.Account

	// toolRuns and markup are worked out when a check first needs them.
	toolRuns func() []*toolRun
	markup   func() [][]language.Markup
}

// Pack returns the words of the call's language, or nil when there is no pack for it.
func (s *Subject) Pack() *language.Pack { return s.Settings.Packs().For(s.Language) }

// skipNoPack is the outcome of a check that needs a pack and has none.
func (s *Subject) skipNoPack() Outcome {
	if s.Language == "" {
		return skip("the call's language could not be recognised")
	}
	return skip("there is no language pack for %q", s.Language)
}

// skipNoAudio is the outcome of a check that needs a recording and has none.
func (s *Subject) skipNoAudio() Outcome {
	if s.NoAudio != "" {
		return skip("%s", s.NoAudio)
	}
	return skip("the call has no recording")
}

// turnTimes returns when a turn sounded: its aligned span, or failing that the export's stamps.
func (s *Subject) turnTimes(index int) (start, end review.Time) {
	if s.Alignment != nil && index < len(s.Alignment.Turns) && s.Alignment.Turns[index].Placed() {
		span := s.Alignment.Turns[index].Span
		return review.At(span.Start), review.At(span.End)
	}
	turn := s.Call.Turns[index]
	return turn.Start.Or(turn.End), turn.End.Or(turn.Start)
}

// wordTimes returns when bytes from to to of a turn sounded, or failing that the whole turn.
func (s *Subject) wordTimes(turn, from, to int) (start, end review.Time) {
	for _, word := range s.Alignment.Turns[turn].Words {
		if word.From < to && from < word.To {
			start, end = start.Or(review.At(word.Start)), review.At(word.End)
		}
	}
	if !start.Known() {
		return s.turnTimes(turn)
	}
	return start, end
}

// quoteLength keeps a quotation to about one line of the inspector.
const quoteLength = 120

// quote puts a user's text in quotation marks, on one line and cut to a readable length.
func quote(text string) string {
	runes := []rune(strings.Join(strings.Fields(text), " "))
	if len(runes) > quoteLength {
		runes = append(runes[:quoteLength-1], '…')
	}
	return "“" + string(runes) + "”"
}
