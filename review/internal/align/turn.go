package align

import (
	"math"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"fourtrack/review"
	"fourtrack/review/internal/language"
)

// turn is one turn of the call while it is being aligned.
type turn struct {
	*review.Turn
	index int
	words []word
	// beats is the spoken length of the text, and numeric the share of it that is written in digits.
	beats, numeric float64
	// start and end are the stamps to go by. They differ from the export's where those are rounded or meaningless.
	start, end review.Time
	// rounded is set when the export stamps whole seconds.
	rounded bool
	// recognised is set when the text was made from the audio, and so cannot hold words that never sounded.
	recognised bool
	voice      *voice

	lane *lane
	// sound is the run of the lane's pieces that the turn was matched to. It is empty when there is none.
	sound []piece
}

// word is bytes from to to of a turn's text.
type word struct {
	from, to int
	beats    float64
	// closes is set when punctuation follows, where a speaker is likely to pause.
	closes bool
}

// expected is the seconds of speech that the text takes, pauses apart.
func (t *turn) expected() float64 { return t.beats * t.voice.pace }

// length is the seconds that the text takes with its pauses.
func (t *turn) length() float64 { return t.expected() * withPauses }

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
	turns := make([]*turn, len(call.Turns))
	for i := range call.Turns {
		t := &turn{Turn: &call.Turns[i], index: i}
		t.recognised = t.Speaker != review.RoleAgent || call.AgentText == review.TextTranscribed
		who := speaker{t.Speaker, t.Name, t.Voice}
		if voices[who] == nil {
			voices[who] = &voice{pace: usualPace}
		}
		t.voice = voices[who]
		t.readWords(call.Language)
		turns[i] = t
	}
	readStamps(turns)
	return turns
}

// unspoken matches what a transcript holds and nobody says: voice tags, notes such as [laughs], and JSON.
var unspoken = regexp.MustCompile(`</?[\pL|][^<>]*>|\[[^\[\]]*\]|\{.*\}`)

func (t *turn) readWords(code string) {
	spoken := t.Text
	if strings.ContainsAny(spoken, "<[{") {
		spoken = unspoken.ReplaceAllStringFunc(spoken, func(s string) string { return strings.Repeat(" ", len(s)) })
	}
	to := 0
	for text := range strings.FieldsSeq(t.Text) {
		from := to + strings.Index(t.Text[to:], text)
		to = from + len(text)
		last, _ := utf8.DecodeLastRuneInString(text)
		w := word{from: from, to: to, beats: beatsOf(spoken[from:to], code), closes: unicode.IsPunct(last)}
		t.words = append(t.words, w)
		t.beats += w.beats
		if strings.ContainsFunc(text, unicode.IsDigit) {
			t.numeric += w.beats
		}
	}
	if t.beats > 0 {
		t.beats += finalBeats
		t.numeric /= t.beats
	}
}

// finalBeats is the lengthening of an utterance's last syllable.
const finalBeats = 0.5

// beatsOf measures a word in average syllables. A syllable with many letters, such as "strengths", takes a little
// longer than one with few, and each letter of a word that is spelled out takes as long as two.
func beatsOf(text, code string) float64 {
	syllables := float64(language.Syllables(text, code))
	letters := 0.0
	for _, r := range text {
		if unicode.IsDigit(r) || unicode.IsLetter(r) && !unicode.Is(unicode.Latin, r) {
			return syllables
		} else if unicode.IsLetter(r) {
			letters++
		}
	}
	if letters > 1 && float64(strings.Count(text, "-")) == letters-1 {
		return 2 * letters
	}
	const lettersPerSyllable, byLetters = 3.1, 0.3
	return syllables + byLetters*max(0, letters/lettersPerSyllable-syllables)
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
	rounded := !slices.ContainsFunc(stamps, func(s float64) bool { return s != math.Floor(s) })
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
