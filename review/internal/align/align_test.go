package align

import (
	"math"
	"slices"
	"strings"
	"testing"

	"fourtrack/audio"
	"fourtrack/review"
	"fourtrack/review/internal/stage"
)

const agent, caller = review.RoleAgent, review.RoleCaller

func record(t testing.TB, s *stage.Stage, channels ...review.Role) []*audio.Profile {
	t.Helper()
	if channels == nil {
		channels = stage.TwoTracks()
	}
	profiles, err := s.Record(t.TempDir(), channels...)
	if err != nil {
		t.Fatal(err)
	}
	return profiles
}

func aligned(t *testing.T, s *stage.Stage, channels ...review.Role) review.Alignment {
	t.Helper()
	profiles := record(t, s, channels...)
	return Align(s.Call, profiles, review.Adjustment{})
}

// misplaced lists the turns that are not where they sounded in the recording, apart from those given.
func misplaced(s *stage.Stage, a review.Alignment, except ...int) []int {
	const tolerance = 0.15
	var wrong []int
	offset := a.Tracks[0].Span.Start
	for i, truth := range s.Truth {
		got := a.Turns[i]
		if !slices.Contains(except, i) && (got.Basis != review.BasisAudio || got.Heard != 1 ||
			math.Abs(got.Span.Start-offset-truth.Start) > tolerance || math.Abs(got.Span.End-offset-truth.End) > tolerance) {
			wrong = append(wrong, i)
		}
	}
	return wrong
}

func wantPlaced(t *testing.T, s *stage.Stage, a review.Alignment, except ...int) {
	t.Helper()
	for _, i := range misplaced(s, a, except...) {
		t.Errorf("turn %d sounded at %.2f, and is placed at %.2f from %.2f, %.2f heard", i, s.Truth[i].Span, a.Turns[i].Span, a.Tracks[0].Span.Start, a.Turns[i].Heard)
	}
}

func wantNote(t *testing.T, a review.Alignment, text string) {
	t.Helper()
	if !strings.Contains(strings.Join(a.Notes, "\n"), text) {
		t.Errorf("no note says %q: %q", text, a.Notes)
	}
}

func chat(exchanges int) *stage.Stage {
	s := stage.New(1)
	s.Chat(exchanges)
	return s
}

func shifted(by float64) func(review.Turn, review.Span) (review.Time, review.Time) {
	return func(_ review.Turn, truth review.Span) (review.Time, review.Time) {
		return review.At(truth.Start + by), review.At(truth.End + by)
	}
}

func TestOffsetIsEstimated(t *testing.T) {
	for _, offset := range []float64{-0.8, 2.5, 47} {
		s := chat(5)
		s.Restamp(shifted(offset))
		a := aligned(t, s)
		wantPlaced(t, s, a)
		if got := a.Tracks[0].Span.Start; math.Abs(got-offset) > 0.1 || math.Abs(a.Correction.Seconds()+offset) > 0.1 {
			t.Errorf("an offset of %v is taken for %.2f, with a correction of %v", offset, got, a.Correction.Seconds())
		}
	}
}

func TestDeclaredOffsetStandsAndEventsFollowTheDrift(t *testing.T) {
	s := chat(5)
	s.Restamp(shifted(2))
	profiles := record(t, s)
	s.Call.Audio[0].Offset = review.At(0)
	a := Align(s.Call, profiles, review.Adjustment{})
	wantPlaced(t, s, a)
	if at := a.Place(review.At(20)).Seconds(); a.Tracks[0].Span.Start != 0 || math.Abs(at-18) > 0.1 {
		t.Errorf("the recording starts at %v, and what is stamped 20 is placed at %.2f", a.Tracks[0].Span.Start, at)
	}
}

func TestChannelsAreCast(t *testing.T) {
	for name, labels := range map[string][]review.Role{"worked out": nil, "wrong way round": stage.TwoTracks()} {
		s := chat(4)
		profiles := record(t, s, agent, caller)
		s.Call.Audio[0].Channels = labels
		a := Align(s.Call, profiles, review.Adjustment{})
		if a.Tracks[0].Role != agent || a.Tracks[1].Role != caller {
			t.Errorf("%s: the channels are %s and %s", name, a.Tracks[0].Role, a.Tracks[1].Role)
		}
		wantPlaced(t, s, a)
		wantNote(t, a, name)
	}
}

func TestMonoSavedAsStereoIsMixed(t *testing.T) {
	s := chat(3)
	s.Noise = 0
	profiles := record(t, s, review.RoleMixed, review.RoleMixed)
	s.Call.Audio[0].Channels = stage.TwoTracks()
	a := Align(s.Call, profiles, review.Adjustment{})
	if a.Tracks[0].Role != review.RoleMixed {
		t.Errorf("the first channel is the %s's", a.Tracks[0].Role)
	}
	wantPlaced(t, s, a)
}

func TestAdjustment(t *testing.T) {
	s := chat(4)
	profiles := record(t, s)
	plain := Align(s.Call, profiles, review.Adjustment{})
	nudged := Align(s.Call, profiles, review.Adjustment{Nudge: 0.75})
	if moved := nudged.Tracks[0].Span.Start - plain.Tracks[0].Span.Start; math.Abs(moved-0.75) > 1e-9 {
		t.Errorf("a nudge of 0.75 moved the recording by %v", moved)
	}
	wantPlaced(t, s, nudged)
	swapped := Align(s.Call, profiles, review.Adjustment{Swap: true})
	if swapped.Tracks[0].Role != agent || swapped.Confidence >= plain.Confidence {
		t.Errorf("after a swap the first channel is the %s's, and confidence goes from %.2f to %.2f", swapped.Tracks[0].Role, plain.Confidence, swapped.Confidence)
	}
}

func TestLongPauseStaysInsideAReply(t *testing.T) {
	s := chat(2)
	first := s.Voice(agent, "Let me look in the cellar for you.")
	s.Clock = first.End + 2
	second := s.Voice(agent, "Yes, we have three of them left.")
	s.Write(agent, "Let me look in the cellar for you. Yes, we have three of them left.", stage.Utterance{Span: review.Span{Start: first.Start, End: second.End}})
	s.Caller("Then I will take all three.")
	a := aligned(t, s)
	wantPlaced(t, s, a)
	if yes := a.Turns[4].Words[8]; math.Abs(yes.Start-a.Tracks[0].Span.Start-second.Start) > 0.1 {
		t.Errorf("the word after the pause starts at %.2f, not %.2f", yes.Start, second.Start)
	}
}

func TestUnheardWords(t *testing.T) {
	s := chat(3)
	turn := s.Agent("The spare key is under the third flowerpot on the left, next to the watering can.")
	truth := s.Truth[turn]
	s.Mute(agent, truth.Words[6].Start+0.1, truth.End)
	s.Caller("Hello, are you there?")
	a := aligned(t, s)
	got := a.Turns[turn]
	first := slices.IndexFunc(got.Words, func(w review.AlignedWord) bool { return w.Unheard })
	if first < 5 || first > 8 || !got.Words[len(got.Words)-1].Unheard || math.Abs(got.Unheard.End-truth.End) > 0.8 {
		t.Errorf("the words from %d on are unheard, over %.2f; want from 6, until %.2f", first, got.Unheard, truth.End)
	}
	s.Call.AgentText = review.TextTranscribed
	if heard := aligned(t, s).Turns[turn].Heard; heard != 1 {
		t.Errorf("%.2f of a transcribed reply was heard", heard)
	}
}

func TestExportedWordTimes(t *testing.T) {
	s := chat(3)
	s.Restamp(shifted(1.5))
	turn := &s.Call.Turns[2]
	const given = 4 // Some platforms time only a turn's first words.
	for i, text := range strings.Fields(turn.Text)[:given] {
		word := s.Truth[2].Words[i]
		turn.Words = append(turn.Words, review.Word{Text: text, Start: review.At(word.Start + 1.5), End: review.At(word.End + 1.5)})
	}
	a := aligned(t, s)
	for i, word := range a.Turns[2].Words {
		off := math.Abs(word.Start - a.Tracks[0].Span.Start - s.Truth[2].Words[i].Start)
		if word.Measured != (i < given) || word.Measured && off > 0.06 || off > 0.5 {
			t.Errorf("word %d is %.2f s out, and measured is %v", i, off, word.Measured)
		}
	}
}

func TestSpokenLength(t *testing.T) {
	beats := func(text string) float64 {
		return readTurns(&review.Call{Language: "en", Turns: []review.Turn{{Text: text}}})[0].beats
	}
	for written, spoken := range map[string]string{
		"Call 2025550147":                     "Call two zero two five five five zero one four seven",
		`One moment {"shelf": [1, 2]} please`: "One moment please",
		"It was 1984":                         "It was nineteen eighty four",
		`Hello <break time="1s"/> there`:      "Hello there",
		"[clears throat] Good evening to you": "Good evening to you",
	} {
		if ratio := beats(written) / beats(spoken); ratio < 0.9 || ratio > 1.4 {
			t.Errorf("%q takes %.2f times as long as %q", written, ratio, spoken)
		}
	}
}

func TestEchoAndUncoveredSpeech(t *testing.T) {
	s := chat(2)
	s.Agent("Which colour would you like for the front door?")
	lost := s.Voice(caller, "I think that a deep red would look best of all.")
	s.Chat(2)
	s.Echo(review.Span{End: s.Clock}, 0.2, 0.15)
	a := aligned(t, s)
	wantPlaced(t, s, a)
	uncovered := Spans(a.Tracks[0].Uncovered)
	if inside := uncovered.Overlap(lost.Span); inside < 0.8*lost.Length() || uncovered.Seconds()-inside > 0.3 {
		t.Errorf("uncovered speech is %.1f; want only %.1f", uncovered, lost.Span)
	}
}

func TestRedactedTurnKeepsItsPlace(t *testing.T) {
	s := chat(2)
	s.Agent("What is the number on your library card?")
	secret := s.Caller("4 2 4 2 4 2 4 2 4 2 4 2")
	s.Chat(2)
	span := s.Truth[secret].Span
	s.Mute(caller, span.Start, span.End)
	s.Call.Turns[secret].Text = "[CARD 1]"
	s.Call.Redactions = []review.Redaction{{Span: span, Label: "[CARD 1]"}}
	wantPlaced(t, s, aligned(t, s))
}

func TestConfidenceFallsOnAnotherCallsRecording(t *testing.T) {
	s, other := chat(12), stage.New(2)
	for range 25 {
		other.Agent("Right.")
		other.Clock += 2
		other.Caller("Good.")
	}
	own, foreign := aligned(t, s), Align(s.Call, record(t, other), review.Adjustment{})
	if own.Confidence < 0.8 || foreign.Confidence > 0.4 {
		t.Errorf("confidence is %.2f on the call's recording and %.2f on another's", own.Confidence, foreign.Confidence)
	}
}

func TestWithoutARecording(t *testing.T) {
	s := chat(2)
	s.Call.Turns[2].Start, s.Call.Turns[2].End = review.Time{}, review.Time{}
	a := Align(s.Call, nil, review.Adjustment{})
	if got := a.Turns[0]; got.Basis != review.BasisExport || got.Span != s.Truth[0].Span || a.Confidence != 0 {
		t.Errorf("a stamped turn is %+v", got)
	}
	if got := a.Turns[2]; got.Basis != review.BasisEstimate || got.Span.Start < s.Truth[1].End || got.Span.End > s.Truth[3].Start {
		t.Errorf("a turn without stamps is %+v", got)
	}
	s.Restamp(func(review.Turn, review.Span) (start, end review.Time) { return })
	if got := Align(s.Call, nil, review.Adjustment{}).Turns[0]; got.Placed() {
		t.Errorf("with nothing to go by, a turn is placed at %v", got.Span)
	}
}
