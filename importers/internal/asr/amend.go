package asr

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"github.com/sergi/go-diff/diffmatchpatch"

	"fourtrack/importers/internal/export"
	"fourtrack/review"
)

// wordsOf lists the timed words of turns, turn by turn.
func wordsOf(turns []review.Turn) (words []review.Word) {
	for _, turn := range turns {
		for _, w := range turn.Words {
			if w.Start.Known() && w.End.Known() && export.Letters(w.Text) != "" {
				words = append(words, w)
			}
		}
	}
	return words
}

// addTimes gives the words of a call's turns the times at which they were heard. The text stays the export's, and
// no exported time changes. A word that was not heard gets no time: it may never have been played.
func addTimes(call *review.Call, heard []review.Word) {
	written := make([][]review.Word, len(call.Turns))
	var wanted, got []string
	for i, turn := range call.Turns {
		for text := range strings.FieldsSeq(turn.Text) {
			written[i], wanted = append(written[i], review.Word{Text: text}), append(wanted, export.Letters(text))
		}
	}
	for _, w := range heard {
		got = append(got, export.Letters(w.Text))
	}
	pairs := pair(wanted, got)
	for i, words := range written {
		if !timeWords(words, pairs[:len(words)], heard) {
			written[i] = nil
		}
		pairs = pairs[len(words):]
	}
	offset := recordingOffset(call, written)
	call.Turns = slices.Clone(call.Turns)
	for i, words := range written {
		turn := &call.Turns[i]
		if len(words) == 0 || len(turn.Words) > 0 {
			continue
		}
		for j := range words {
			words[j].Start, words[j].End = words[j].Start.Add(offset), words[j].End.Add(offset)
		}
		turn.Words = slices.DeleteFunc(words, func(w review.Word) bool { return !w.Start.Known() })
		if !turn.Start.Known() && !turn.End.Known() {
			turn.Start, turn.End = extent(turn.Words)
		}
	}
}

// pair returns, for each wanted word, the index of the same word among those got, or -1.
func pair(wanted, got []string) []int {
	// The differ compares characters, so each distinct word becomes one, from beyond the surrogates.
	const firstCode = 0x10000
	codes := map[string]rune{}
	encode := func(words []string) []rune {
		text := make([]rune, len(words))
		for i, w := range words {
			if codes[w] == 0 {
				codes[w] = min(firstCode+rune(len(codes)), unicode.MaxRune)
			}
			text[i] = codes[w]
		}
		return text
	}
	differ := diffmatchpatch.New()
	differ.DiffTimeout = 0 // A deadline would make the result depend on the machine.
	pairs := make([]int, 0, len(wanted))
	next := 0
	for _, edit := range differ.DiffMainRunes(encode(wanted), encode(got), false) {
		for range edit.Text {
			switch edit.Type {
			case diffmatchpatch.DiffEqual:
				pairs, next = append(pairs, next), next+1
			case diffmatchpatch.DiffDelete:
				pairs = append(pairs, -1)
			case diffmatchpatch.DiffInsert:
				next++
			}
		}
	}
	return pairs
}

// longestPause is how far apart two neighbouring words of one turn can be. Beyond it a common word such as "you" has
// been paired with another turn's.
const longestPause = 5.0

// timeWords times one turn's words, and reports whether enough of them were heard to be sure that it is that turn.
func timeWords(words []review.Word, pairs []int, heard []review.Word) bool {
	var run, best []int
	for i, at := range pairs {
		if at < 0 {
			continue
		}
		if len(run) > 0 {
			last := run[len(run)-1]
			if heard[at].Start.Seconds()-heard[pairs[last]].End.Seconds() > longestPause+float64(i-last) {
				run = nil
			}
		}
		if run = append(run, i); len(run) > len(best) {
			best = run
		}
	}
	for n, i := range best {
		words[i].Start, words[i].End = heard[pairs[i]].Start, heard[pairs[i]].End
		// Words that were heard as something else, such as "5" as "five", take the time of what was heard.
		if n > 0 && pairs[i]-pairs[best[n-1]] > 1 {
			last := best[n-1]
			spread(words[last+1:i], heard[pairs[last]+1].Start, heard[pairs[i]-1].End)
		}
	}
	// Four words in order are no accident, even when the rest of a long reply was cut off.
	return len(best) > 0 && (len(best) >= 4 || 2*len(best) >= len(words))
}

func extent(words []review.Word) (start, end review.Time) {
	for _, w := range words {
		start, end = start.Or(w.Start), w.End.Or(end)
	}
	return start, end
}

// recordingOffset is the call time of the recording's first sample: the export's, else the one that best puts the
// heard words on their turns.
func recordingOffset(call *review.Call, written [][]review.Word) float64 {
	for _, recording := range call.Audio {
		if recording.Offset.Known() {
			return recording.Offset.Seconds()
		}
	}
	var offsets []float64
	for i, words := range written {
		start, end := extent(words)
		if turn := call.Turns[i]; start.Known() && turn.Start.Known() {
			offsets = append(offsets, turn.Start.Seconds()-start.Seconds())
		} else if end.Known() && turn.End.Known() {
			offsets = append(offsets, turn.End.Seconds()-end.Seconds())
		}
	}
	if len(offsets) == 0 {
		return 0
	}
	slices.SortFunc(offsets, cmp.Compare)
	return offsets[len(offsets)/2]
}
