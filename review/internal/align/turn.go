package align

import (
	"math"
	"slices"

	"fourtrack/review"
)

// turn is one turn of the call while it is being aligned.
type turn struct {
	*review.Turn
	index int
	words []word
	// beats is the spoken length of the text and rests that of its pauses. Numeric is the share of beats in digits.
	beats, rests, numeric float64
	// start and end are the stamps to go by. They differ from the export's where those are rounded or meaningless.
	start, end review.Time
	// rounded is set when the export stamps whole seconds.
	rounded bool
	// recognised is set when the text was made from the audio, and so cannot hold words that never sounded.
	recognised bool
	// redacted is set when the text holds a placeholder for words that were removed.
	redacted bool
	voice    *voice
	sample   paceSample
	fence    fence
	// drowned is the share of the turn that another speaker on the same track is stamped over.
	drowned float64

	lane *lane
	// sound is the run of the lane's pieces that the turn was matched to. It is empty when there is none.
	sound []piece
	// abrupt is set when that sound was cut off.
	abrupt bool
}

func (t *turn) matched() bool { return len(t.sound) > 0 }

// span is the extent of a matched turn's sound.
func (t *turn) span() review.Span {
	return review.Span{Start: t.sound[0].Start, End: t.sound[len(t.sound)-1].End}
}

// stamp is the exported time that places the turn.
func (t *turn) stamp() review.Time { return t.start.Or(t.end) }

// stampsEnd reports whether the stamp marks the end of the turn's sound.
func (t *turn) stampsEnd() bool {
	return !t.start.Known() || t.lane != nil && t.lane.stampedLate[t.Speaker] && !t.end.Known()
}

// lag is how much later than its stamp a matched turn sounded.
func (t *turn) lag() float64 {
	if t.stampsEnd() {
		return t.span().End - t.stamp().Seconds()
	}
	return t.span().Start - t.stamp().Seconds()
}

// timed reports whether the turn has both a sound and a stamp of the export's, and so a lag.
func (t *turn) timed() bool { return t.matched() && t.stamp().Known() && t.Start.Or(t.End).Known() }

func readTurns(call *review.Call) []*turn {
	type speaker struct {
		role        review.Role
		name, voice string
	}
	voices := map[speaker]*voice{}
	known := map[string]float64{}
	measure := func(word string) float64 {
		beats, ok := known[word]
		if !ok {
			beats = beatsOf(word, call.Language)
			known[word] = beats
		}
		return beats
	}
	labels := map[string]bool{}
	for _, redaction := range call.Redactions {
		labels[redaction.Label] = true
	}
	turns := make([]*turn, len(call.Turns))
	for i := range call.Turns {
		t := &turn{Turn: &call.Turns[i], index: i, fence: unfenced}
		t.recognised = t.Speaker != review.RoleAgent || call.AgentText == review.TextTranscribed
		who := speaker{t.Speaker, t.Name, t.Voice}
		if voices[who] == nil {
			voices[who] = newVoice()
		}
		t.voice = voices[who]
		t.readWords(measure, labels)
		turns[i] = t
	}
	readStamps(turns)
	return turns
}

// readStamps sets aside stamps that say nothing, and notices those that were cut to whole seconds.
func readStamps(turns []*turn) {
	var stamps []float64
	for _, t := range turns {
		t.start, t.end = t.Start, t.End
		if len(t.Words) > 0 {
			t.start, t.end = t.start.Or(t.Words[0].Start), t.end.Or(t.Words[len(t.Words)-1].End)
		}
		if t.start.Known() && t.end.Seconds() <= t.start.Seconds() {
			t.end = review.Time{}
		}
		if t.stamp().Known() {
			stamps = append(stamps, t.stamp().Seconds())
		}
	}
	const enough = 3
	if len(stamps) < enough {
		return
	}
	allAlike := slices.Min(stamps) == slices.Max(stamps)
	// Whole seconds of a wall clock share one fraction once the call's start is taken from them.
	rounded := !slices.ContainsFunc(stamps, func(s float64) bool { return math.Abs(math.Remainder(s-stamps[0], 1)) > 0.002 })
	for _, t := range turns {
		t.rounded = rounded
		if allAlike {
			t.start, t.end = review.Time{}, review.Time{}
		}
	}
}

// median returns the middle of values, which it sorts, or 0 when there are none.
func median(values []float64) float64 {
	if len(values) == 0 {
		return 0
	}
	slices.Sort(values)
	return (values[(len(values)-1)/2] + values[len(values)/2]) / 2
}
