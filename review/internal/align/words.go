package align

import (
	"math"
	"strings"
	"unicode"

	"fourtrack/review"
)

// timeWords gives each word of a placed turn a time: the export's where it has one, and otherwise its share of the
// turn's speech.
func timeWords(t *turn, p *review.AlignedTurn) []review.AlignedWord {
	if len(t.words) == 0 {
		return nil
	}
	words := make([]review.AlignedWord, len(t.words))
	for i, w := range t.words {
		words[i].From, words[i].To = w.from, w.to
	}
	heard := len(words)
	if p.Heard < 1 {
		heard = wordsWithin(t.words, p.Heard*t.beats)
		spread(t.words[heard:], words[heard:], Spans{p.Unheard})
		for i := range words[heard:] {
			words[heard+i].Unheard = true
		}
	}
	spreadByPauses(t.words[:heard], words[:heard], speechOf(t, p))
	applyExportedTimes(t, p, words[:heard])
	return words
}

// wordsWithin counts the words whose middle lies within so many beats. At least the last one does not.
func wordsWithin(words []word, beats float64) int {
	for i, w := range words {
		if beats -= w.beats; beats <= -w.beats/2 {
			return i
		}
	}
	return len(words) - 1
}

// speechOf returns the stretches that a turn's words are shared over.
func speechOf(t *turn, p *review.AlignedTurn) Spans {
	if !t.matched() {
		return Spans{p.Span}
	}
	var spans []review.Span
	for _, piece := range t.sound {
		if start := max(piece.Start, p.Span.Start+p.Lead); start < piece.End {
			spans = append(spans, review.Span{Start: start, End: piece.End})
		}
	}
	const shortestPause = 0.15
	return Join(spans, shortestPause)
}

func beatsIn(words []word) (total float64) {
	for _, w := range words {
		total += w.beats
	}
	return total
}

// spreadByPauses pins the longest pause to the gap between words that suits it best, and does the same on each side
// of it. An error in one phrase then stays in that phrase.
func spreadByPauses(words []word, timed []review.AlignedWord, speech Spans) {
	if len(words) < 2 || len(speech) < 2 {
		spread(words, timed, speech)
		return
	}
	pause := 1
	for i := range speech[1:] {
		if speech[i+1].Start-speech[i].End > speech[pause].Start-speech[pause-1].End {
			pause = i + 1
		}
	}
	before, seconds, beats := speech[:pause].Seconds(), speech.Seconds(), max(beatsIn(words), 1)
	// Punctuation attracts a pause from as far as the pace can plausibly err over the shorter side.
	pull := 0.2 + 0.25*math.Sqrt(min(before, seconds-before))
	long := speech[pause].Start-speech[pause-1].End > sentenceRest*usualPace // It then likelier ends a sentence.
	cut, nearest, said := 1, math.Inf(1), 0.0
	for i, w := range words[:len(words)-1] {
		said += w.beats
		off := math.Abs(seconds*said/beats - before)
		if w.rest == clauseRest && long {
			off -= pull / 2
		} else if w.rest > 0 {
			off -= pull
		}
		if off < nearest {
			cut, nearest = i+1, off
		}
	}
	if nearest > pull { // The pause lies inside a word, as in a long number.
		spread(words, timed, speech)
		return
	}
	spreadByPauses(words[:cut], timed[:cut], speech[:pause])
	spreadByPauses(words[cut:], timed[cut:], speech[pause:])
}

// spread shares speech among words by their spoken length.
func spread(words []word, timed []review.AlignedWord, speech Spans) {
	perBeat := 0.0
	if beats := beatsIn(words); beats > 0 {
		perBeat = speech.Seconds() / beats
	}
	at := speech[0].Start
	for i, w := range words {
		timed[i].Start = at
		for at += w.beats * perBeat; at > speech[0].End && len(speech) > 1; speech = speech[1:] {
			at += speech[1].Start - speech[0].End
		}
		at = min(at, speech[0].End)
		timed[i].End = at
	}
}

// applyExportedTimes replaces estimates by the export's word times, moved onto the turn's sound. Words that the export
// leaves out are fitted between the others.
func applyExportedTimes(t *turn, p *review.AlignedTurn, words []review.AlignedWord) {
	if len(words) == 0 || !measured(t.Words) {
		return
	}
	stamped := review.Span{Start: t.start.Seconds(), End: t.end.Seconds()}
	lag := p.Span.Start + p.Lead - stamped.Start
	const agreement = 0.6 // Lengths that differ by more leave it open which end the words belong to.
	if t.matched() && math.Abs(p.Span.Length()-p.Lead-stamped.Length()) > agreement {
		first, last := t.Words[0].Start.Seconds(), t.Words[len(t.Words)-1].End.Seconds()
		if lag = p.Span.Start + p.Lead - first; math.Abs(p.Span.Length()-p.Lead-(last-first)) > agreement {
			return
		}
	}
	const lookAhead = 4
	next, settled := 0, p.Span.Start
	fit := func(to int, end float64) {
		spread(t.words[next:to], words[next:to], Spans{{Start: settled, End: max(settled, end)}})
	}
	for _, exported := range t.Words {
		for i := next; i < min(len(words), next+lookAhead); i++ {
			if sameWord(t.Text[words[i].From:words[i].To], exported.Text) {
				start := max(settled, exported.Start.Seconds()+lag)
				fit(i, start)
				settled, next = max(start, exported.End.Seconds()+lag), i+1
				words[i].Span, words[i].Measured = review.Span{Start: start, End: settled}, true
				break
			}
		}
	}
	if next > 0 {
		fit(len(words), p.Span.End)
	}
}

// measured reports whether every exported word has both times, and they were not simply spread evenly over the turn.
func measured(words []review.Word) bool {
	shortest, longest := math.Inf(1), 0.0
	for _, w := range words {
		if !w.Start.Known() || !w.End.Known() {
			return false
		}
		length := w.End.Seconds() - w.Start.Seconds()
		shortest, longest = min(shortest, length), max(longest, length)
	}
	return len(words) > 0 && (len(words) < 4 || longest-shortest > 0.005)
}

func sameWord(a, b string) bool {
	bare := func(s string) string {
		return strings.TrimFunc(s, func(r rune) bool { return unicode.IsPunct(r) || unicode.IsSpace(r) })
	}
	return strings.EqualFold(bare(a), bare(b))
}
