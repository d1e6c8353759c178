package bundle

import (
	"math"
	"slices"
	"testing"

	"fourtrack/review"
)

func TestSecretsAreMutedOnEveryChannel(t *testing.T) {
	in := recorded(t, payment())
	heard := soundOf(t, write(t, Options{}, in))
	heard.expect(t, "the name", spanOf(in, 1, 3, 4), true)
	heard.expect(t, "the name, said back", spanOf(in, 2, 1, 1), true)
	heard.expect(t, "the card", spanOf(in, 3, 2, 5), true)
	heard.expect(t, "the rest of the turn", spanOf(in, 3, 8, 11), false)
	heard.expect(t, "another turn", spanOf(in, 4, 0, 4), false)
}

func TestEstimatedTimesMuteTheWholeTurn(t *testing.T) {
	in := recorded(t, payment())
	for i := range in.Analysis.Alignment.Turns[3].Words {
		in.Analysis.Alignment.Turns[3].Words[i].Measured = false
	}
	heard := soundOf(t, write(t, Options{}, in))
	heard.expect(t, "the turn", spanOf(in, 3, 0, 11), true)
	heard.expect(t, "the next turn", spanOf(in, 4, 0, 4), false)
}

func TestATurnNotFoundInTheAudioMutesAllBetweenItsNeighbours(t *testing.T) {
	in := recorded(t, payment())
	turns := in.Analysis.Alignment.Turns
	turns[3] = review.AlignedTurn{}
	soundOf(t, write(t, Options{}, in)).expect(t, "the gap", review.Span{Start: turns[2].Span.End, End: turns[4].Span.Start}, true)
}

func TestUncoveredSpeechIsMutedUntilLifted(t *testing.T) {
	in, aside := recorded(t, payment()), review.Span{Start: 3.4, End: 4}
	in.Analysis.Alignment.Tracks[1].Uncovered = []review.Span{aside}
	if !slices.ContainsFunc(must(PreviewCall(in, Options{})).Muted, func(m Muted) bool { return m.Reason == ReasonUncovered }) {
		t.Error("the preview does not show it")
	}
	soundOf(t, write(t, Options{}, in)).expect(t, "uncovered", aside, true)
	in.Edits = in.Edits.LiftSpan(review.Span{Start: 3, End: 4.5})
	soundOf(t, write(t, Options{}, in)).expect(t, "lifted", aside, false)
}

func TestKeyedDigitsAreRemovedAndMuted(t *testing.T) {
	in := recorded(t, dialogue("Key in your PIN.", "Okay.", "Thank you."))
	for i, key := range "7305" {
		in.Call.Line = append(in.Call.Line, review.Event{Type: review.EventDTMF, Digits: string(key), At: review.At(2.6 + 0.4*float64(i))})
	}
	name := write(t, Options{}, in)
	for _, event := range must(Read(name)).Calls[0].Call.Line {
		if event.Digits != "[PIN 1]" {
			t.Errorf("a key left as %q", event.Digits)
		}
	}
	soundOf(t, name).expect(t, "the tones", review.Span{Start: 2.5, End: 4}, true)
}

func TestStrictPolicyMutesTheCaller(t *testing.T) {
	in := recorded(t, payment())
	name := write(t, Options{Policy: PolicyStrict}, in)
	heard := soundOf(t, name)
	heard.expect(t, "the caller", spanOf(in, 5, 0, 1), true)
	heard.expect(t, "the agent", spanOf(in, 0, 0, 5), false)
	holds(t, everything(name), false, "forty dollars")
}

func TestAudioIsLeftOutWithAReason(t *testing.T) {
	unaligned := recorded(t, payment())
	unaligned.Analysis.Alignment.Confidence = 0.1
	for reason, name := range map[string]string{
		"could not be aligned": write(t, Options{}, unaligned),
		"left out on request":  write(t, Options{NoAudio: true}, recorded(t, payment())),
		"has no recording":     write(t, Options{}, payment()),
	} {
		holds(t, everything(name), true, reason)
		holds(t, everything(name), false, audioFile)
	}
}

func TestRecordingsAreJoinedOnTheCallsClock(t *testing.T) {
	in := recorded(t, payment())
	in.Call.Audio = append(in.Call.Audio, in.Call.Audio[0])
	late := &in.Analysis.Alignment.Tracks[1]
	late.Recording, late.Span = 1, review.Span{Start: 2, End: late.Span.End + 2}
	heard := soundOf(t, write(t, Options{}, in))
	if heard[2*testRate] == 0 || heard[2*testRate+1] != 0 {
		t.Error("the second recording sounds before it starts, or the first does not")
	}
	heard.expect(t, "both", review.Span{Start: 2, End: 3}, false)
	heard.expect(t, "the card", spanOf(in, 3, 2, 5), true)
}

func TestASpanHoldsWholeTurnsAndNoOthers(t *testing.T) {
	in := recorded(t, payment())
	turn := in.Analysis.Alignment.Turns[3].Span
	name := write(t, Options{Span: spanOf(in, 3, 4, 7)}, in)
	holds(t, everything(name), true, "please be quick")
	holds(t, everything(name), false, "pay my bill", "forty dollars")
	heard := soundOf(t, name)
	offset := must(Read(name)).Calls[0].Call.Audio[0].Offset
	if length := float64(len(heard)) / 2 / testRate; math.Abs(length-turn.Length()) > 0.01 || !offset.Equal(review.At(turn.Start)) {
		t.Errorf("the audio is %.2f s from %v, want %v", length, offset.Seconds(), turn)
	}
	heard.expect(t, "the card", review.Span{Start: 2 * wordTime, End: 6 * wordTime}, true)
	heard.expect(t, "the rest", review.Span{Start: 8 * wordTime, End: 11 * wordTime}, false)
}

func TestMomentsHoldOnlyWhatIsNearAFinding(t *testing.T) {
	all := everything(write(t, Options{Moments: true}, recorded(t, payment())))
	holds(t, all, true, "forty dollars", "Lovely, goodbye", "turns not included")
	holds(t, all, false, "how can I help", "pay my bill")
}
