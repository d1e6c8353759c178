// Package stage acts out calls for tests: a transcript, a recording to go with it, and the truth about both.
//
// Its voices are buzzes with the loudness of speech, syllable by syllable, which is all that alignment listens to.
// It counts syllables in its own way and at an uneven pace, so that a test is not marked by the code that it tests.
package stage

import (
	"math/rand/v2"
	"regexp"
	"strings"

	"fourtrack/review"
)

// Stage is one call in the making. Its methods add to the end of the call.
type Stage struct {
	Call *review.Call
	// Truth runs parallel to Call.Turns.
	Truth []Utterance
	// Clock is when the next sound starts.
	Clock float64
	// Pace is each side's seconds a syllable, Gain the level of its track and Noise that of the caller's line.
	Pace, Gain map[review.Role]float64
	Noise      float64

	random    *rand.Rand
	syllables []syllable
	end       float64
}

// Utterance is when something was really said.
type Utterance struct {
	review.Span
	Words []review.Span
}

// syllable is one swell of sound, of which only the part in audible reaches the track.
type syllable struct {
	review.Span
	audible      review.Span
	track        review.Role
	level, pitch float64
}

// New starts an English call. The same seed gives the same call.
func New(seed uint64) *Stage {
	return &Stage{
		Call:   &review.Call{Format: review.CallFormat, ID: "staged", Language: "en", Turns: []review.Turn{}, Tools: []review.Tool{}, Line: []review.Event{}},
		Clock:  1,
		Pace:   map[review.Role]float64{review.RoleAgent: 0.2, review.RoleCaller: 0.22},
		Gain:   map[review.Role]float64{review.RoleAgent: 1, review.RoleCaller: 1},
		Noise:  0.0003,
		random: rand.New(rand.NewPCG(seed, 1)),
	}
}

// Agent has the agent say a turn, and returns its index.
func (s *Stage) Agent(text string) int { return s.say(review.RoleAgent, text) }

// Caller has the caller say a turn, and returns its index.
func (s *Stage) Caller(text string) int { return s.say(review.RoleCaller, text) }

func (s *Stage) say(role review.Role, text string) int {
	return s.Write(role, text, s.Voice(role, text))
}

// Write adds a turn to the transcript without making any sound.
func (s *Stage) Write(role review.Role, text string, said Utterance) int {
	s.Call.Turns = append(s.Call.Turns, review.Turn{Speaker: role, Text: text, Start: review.At(said.Start), End: review.At(said.End)})
	s.Truth = append(s.Truth, said)
	return len(s.Truth) - 1
}

var vowels = regexp.MustCompile(`(?i)[aeiouy]+|\d`)

// Voice makes the sound of a text without adding a turn, and leaves the pause that comes between two speakers.
func (s *Stage) Voice(role review.Role, text string) Utterance {
	at := s.Clock
	said := Utterance{Span: review.Span{Start: at}}
	for word := range strings.FieldsSeq(text) {
		start := at
		for range max(1, len(vowels.FindAllString(strings.TrimRight(word, "e,.?!"), -1))) {
			span := review.Span{Start: at, End: at + s.Pace[role]*s.between(0.65, 1.35)}
			s.syllables = append(s.syllables, syllable{span, span, role, s.between(0.08, 0.25), s.between(110, 220)})
			at = span.End
		}
		said.Words, said.End = append(said.Words, review.Span{Start: start, End: at}), at
		switch word[len(word)-1] {
		case ',':
			at += s.between(0.1, 0.3)
		case '.', '?', '!':
			at += s.between(0.3, 0.6)
		}
	}
	s.Clock = said.End + s.between(0.8, 1.4)
	return said
}

func (s *Stage) between(low, high float64) float64 { return low + (high-low)*s.random.Float64() }

var lines = []string{
	"The lantern shop opens at nine, and closes when the tide comes in.",
	"I ordered a purple kite, but a green teapot arrived.",
	"Could you tell me which ferry goes to the island on Sunday?",
	"That is no trouble. I will put a note on the parcel for the driver.",
	"My neighbour says that the bakery has moved across the square.",
	"We keep spare umbrellas behind the counter.",
	"Would a window seat suit you, or do you prefer the aisle?",
	"It was the second one. The first had a broken handle.",
	"Nobody has collected the piano yet.",
	"There is a small charge for wrapping, unless you bring your own paper and a length of ribbon.",
}

// Chat has the agent and then the caller say a turn each, so many times over.
func (s *Stage) Chat(exchanges int) {
	for range exchanges {
		s.Agent(lines[s.random.IntN(len(lines))])
		s.Caller(lines[s.random.IntN(len(lines))])
	}
}

// Mute silences a side's track for a span, as sharply as a gate does.
func (s *Stage) Mute(role review.Role, from, to float64) {
	for i := range s.syllables {
		switch y := &s.syllables[i]; {
		case y.track != role || y.End <= from || y.Start >= to:
		case y.Start < from:
			y.audible.End = from
		default:
			y.audible.Start = to
		}
	}
}

// Echo has what the agent said in a span come back on the caller's track, later and quieter.
func (s *Stage) Echo(span review.Span, delay, gain float64) {
	for _, y := range s.syllables {
		if y.track == review.RoleAgent && span.Contains(y.Start) {
			y.Span = review.Span{Start: y.Start + delay, End: y.End + delay}
			y.audible = review.Span{Start: y.audible.Start + delay, End: y.audible.End + delay}
			y.track, y.level = review.RoleCaller, y.level*gain
			s.syllables = append(s.syllables, y)
		}
	}
}

// Event adds a line event at the clock.
func (s *Stage) Event(kind review.EventType) *review.Event {
	s.Call.Line = append(s.Call.Line, review.Event{Type: kind, At: review.At(s.Clock)})
	return &s.Call.Line[len(s.Call.Line)-1]
}

// HangUp ends the call and its recording. A turn still under way is stamped as ending there.
func (s *Stage) HangUp(at float64, by review.Role) {
	s.Clock, s.end, s.Call.Duration = at, at, review.At(at)
	s.Event(review.EventHangup).By = by
	for i, turn := range s.Call.Turns {
		if turn.End.Seconds() > at {
			s.Call.Turns[i].End = review.At(at)
		}
	}
}

// StopRecording ends the recording before the call.
func (s *Stage) StopRecording(at float64) { s.end = at }

// Restamp replaces each turn's exported times.
func (s *Stage) Restamp(stamp func(turn review.Turn, truth review.Span) (start, end review.Time)) {
	for i, turn := range s.Call.Turns {
		s.Call.Turns[i].Start, s.Call.Turns[i].End = stamp(turn, s.Truth[i].Span)
	}
}
