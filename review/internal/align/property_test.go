package align

import (
	"encoding/json"
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"fourtrack/review"
	"fourtrack/review/internal/stage"
)

type stamper = func(turn review.Turn, truth review.Span) (start, end review.Time)

// untidy holds the ways in which real exports are stamped.
var untidy = map[string]func(*rand.Rand) stamper{
	"offset": func(r *rand.Rand) stamper { return shifted(r.Float64() * 20) },
	"whole seconds": func(r *rand.Rand) stamper {
		phase := r.Float64()
		return func(_ review.Turn, truth review.Span) (start, end review.Time) {
			return review.At(math.Floor(truth.Start+phase) - phase), end
		}
	},
	"a step on each track": func(r *rand.Rand) stamper {
		at := map[review.Role]float64{agent: 10 + 40*r.Float64(), caller: 10 + 40*r.Float64()}
		by := map[review.Role]float64{agent: 6 * r.Float64(), caller: 6 * r.Float64()}
		return func(turn review.Turn, truth review.Span) (start, end review.Time) {
			if truth.Start < at[turn.Speaker] {
				return shifted(0)(turn, truth)
			}
			return shifted(by[turn.Speaker])(turn, truth)
		}
	},
	"the caller stamped at the end": func(r *rand.Rand) stamper {
		return func(turn review.Turn, truth review.Span) (start, end review.Time) {
			if turn.Speaker == caller {
				return review.At(truth.End + r.Float64()/2), end
			}
			return review.At(truth.Start), end
		}
	},
	"no times": func(*rand.Rand) stamper {
		return func(review.Turn, review.Span) (start, end review.Time) { return }
	},
}

const seeds = 12

func randomCall(seed uint64) (*stage.Stage, *rand.Rand) {
	s, r := stage.New(seed), rand.New(rand.NewPCG(seed, 2))
	for _, role := range stage.TwoTracks() {
		s.Pace[role], s.Gain[role] = 0.16+0.1*r.Float64(), math.Pow(10, -r.Float64())
	}
	s.Chat(7)
	if r.IntN(2) == 0 {
		s.Echo(review.Span{End: s.Clock}, 0.05+0.3*r.Float64(), 0.1)
	}
	return s, r
}

func TestEveryTurnIsFoundHoweverItIsStamped(t *testing.T) {
	for seed := range uint64(seeds) {
		s, r := randomCall(seed)
		profiles := record(t, s, agent, caller)
		s.Call.Audio[0].Channels = nil
		for name, stamps := range untidy {
			s.Restamp(stamps(rand.New(rand.NewPCG(seed, 3))))
			a := Align(s.Call, profiles, review.Adjustment{Nudge: r.Float64()})
			if wrong := misplaced(s, a); wrong != nil || a.Confidence < 0.6 {
				t.Errorf("seed %d, %s: turns %v are misplaced, with confidence %.2f", seed, name, wrong, a.Confidence)
			}
		}
	}
}

func TestOneSilentReplyMovesNoOtherTurn(t *testing.T) {
	for seed := range uint64(seeds) {
		s, r := randomCall(seed)
		silent := 2 + 2*r.IntN(5)
		truth := s.Truth[silent].Span
		s.Mute(agent, truth.Start, truth.End)
		s.Mute(caller, truth.Start, truth.End+0.5)
		profiles := record(t, s)
		for name, stamps := range untidy {
			s.Restamp(stamps(rand.New(rand.NewPCG(seed, 3))))
			a := Align(s.Call, profiles, review.Adjustment{})
			got := a.Turns[silent]
			due := review.Span{Start: got.Unheard.Start - a.Tracks[0].Span.Start, End: got.Unheard.End - a.Tracks[0].Span.Start}
			if wrong := misplaced(s, a, silent); wrong != nil || got.Heard != 0 || due.Overlap(truth) < truth.Length()/2 {
				t.Errorf("seed %d, %s: turns %v are misplaced, and %.2f of turn %d is heard, due %.1f for %.1f", seed, name, wrong, got.Heard, silent, due, truth)
			}
		}
	}
}

func TestEstimatedWordTimesAreClose(t *testing.T) {
	var errors []float64
	for seed := range uint64(seeds) {
		s, _ := randomCall(seed)
		a := aligned(t, s, review.RoleMixed)
		for i, turn := range a.Turns {
			for j, word := range turn.Words {
				errors = append(errors, math.Abs(word.Start-a.Tracks[0].Span.Start-s.Truth[i].Words[j].Start))
			}
		}
	}
	slices.Sort(errors)
	if usual, rare := errors[len(errors)/2], errors[len(errors)*99/100]; usual > 0.12 || rare > 0.5 {
		t.Errorf("half of the words are within %.2f s, and 99%% within %.2f s", usual, rare)
	}
}

// garble spoils a call as no platform should.
func garble(call *review.Call, r *rand.Rand) {
	texts := []string{"", " ", "…", "[", "{\"a\": 1}", "<x>", "नमस्ते दुनिया।", "\xff\xfe", "1111111111111111111111111111", "a, b. [X]"}
	roles := []review.Role{agent, caller, review.RoleHuman, review.RoleUnknown, review.RoleMixed, ""}
	anyTime := func() review.Time {
		return []review.Time{{}, review.At(0), review.At(-5), review.At(1e7), review.At(30 * r.Float64())}[r.IntN(5)]
	}
	for range r.IntN(12) {
		switch turn := &call.Turns[r.IntN(len(call.Turns))]; r.IntN(8) {
		case 0:
			turn.Text = texts[r.IntN(len(texts))]
		case 1:
			turn.Start, turn.End = anyTime(), anyTime()
		case 2:
			turn.Speaker, turn.Interrupted, turn.Private = roles[r.IntN(len(roles))], r.IntN(2) == 0, r.IntN(3) == 0
		case 3:
			turn.Words = []review.Word{{Text: "The", Start: anyTime(), End: anyTime()}, {Text: "I", Start: anyTime(), End: anyTime()}}
		case 4:
			call.Redactions = append(call.Redactions, review.Redaction{Span: review.Span{Start: anyTime().Seconds(), End: anyTime().Seconds()}, Label: "[X]"})
		case 5:
			call.Audio = []review.Recording{{Channels: []review.Role{roles[r.IntN(len(roles))], roles[r.IntN(len(roles))]}, Offset: anyTime()}}
		case 6:
			call.Line = []review.Event{{Type: review.EventHangup, At: anyTime()}}
		default:
			call.Turns = call.Turns[:1+r.IntN(len(call.Turns))]
		}
	}
}

func TestAnyCallGivesASoundAlignment(t *testing.T) {
	s := chat(3)
	profiles := record(t, s)
	for seed := range uint64(600) {
		call := *s.Call
		call.Turns = slices.Clone(call.Turns)
		garble(&call, rand.New(rand.NewPCG(seed, 4)))
		exported := slices.Clone(call.Turns)
		a := Align(&call, profiles, review.Adjustment{Swap: seed%7 == 0})
		if _, err := json.Marshal(a); err != nil {
			t.Fatalf("seed %d: %v", seed, err)
		}
		if !reflect.DeepEqual(exported, call.Turns) || !reflect.DeepEqual(a, Align(&call, profiles, review.Adjustment{Swap: seed%7 == 0})) {
			t.Fatalf("seed %d: aligning changed the call, or gave another result the second time", seed)
		}
		for i, turn := range a.Turns {
			if problem := unsound(turn, call.Turns[i].Text); problem != "" {
				t.Fatalf("seed %d, turn %d: %s: %+v", seed, i, problem, turn)
			}
		}
	}
}

func unsound(turn review.AlignedTurn, text string) string {
	const rounding = 1e-6
	switch {
	case turn.Span.Length() < 0 || turn.Unheard.Length() < 0:
		return "a span ends before it starts"
	case turn.Heard < 0 || turn.Heard > 1 || turn.Confidence < 0 || turn.Confidence > 1:
		return "a share is out of range"
	}
	last := review.AlignedWord{Span: review.Span{End: turn.Span.Start}}
	for _, word := range turn.Words {
		switch {
		case word.From < last.To || word.To <= word.From || word.To > len(text):
			return "a word is outside the text"
		case word.Start < last.End-rounding || word.Length() < -rounding:
			return "words are out of order"
		case !word.Unheard && word.End > turn.Span.End+1:
			return "a word is outside its turn"
		}
		last = word
	}
	return ""
}

func TestSpansAgreeWithCounting(t *testing.T) {
	r := rand.New(rand.NewPCG(5, 5))
	anySpan := func() review.Span {
		start := float64(r.IntN(40))
		return review.Span{Start: start, End: start + float64(1+r.IntN(8))}
	}
	for range 500 {
		spans, query := make([]review.Span, r.IntN(8)), anySpan()
		for i := range spans {
			spans[i] = anySpan()
		}
		want := 0.0
		for at := query.Start + 0.5; at < query.End; at++ {
			if slices.ContainsFunc(spans, func(s review.Span) bool { return s.Contains(at) }) {
				want++
			}
		}
		if set := Join(spans, 0); set.Overlap(query) != want || set.Gaps(query).Seconds() != query.Length()-want {
			t.Fatalf("%v holds %v s of %v, and leaves %v; want %v s", set, set.Overlap(query), query, set.Gaps(query), want)
		}
	}
}
