package checks

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"fourtrack/review"
)

// unheardWords returns the end of a reply that never sounded, and the mark that strikes it through.
func (h *hearing) unheardWords(turn int) (string, []review.Mark) {
	words, text := h.Alignment.Turns[turn].Words, h.Call.Turns[turn].Text
	first := slices.IndexFunc(words, func(w review.AlignedWord) bool { return w.Unheard })
	if first < 0 {
		return "", nil
	}
	from, to := words[first].From, words[len(words)-1].To
	return text[from:to], []review.Mark{{Kind: review.MarkUnheard, Turn: turn, From: from, To: to}}
}

// lastWords quotes the end of a text, where quote would keep its start.
func lastWords(text string) string {
	const most = 14
	words := strings.Fields(text)
	if len(words) > most {
		return quote("…" + strings.Join(words[len(words)-most:], " "))
	}
	return quote(text)
}

// endsWhole reports whether text ends as a whole sentence does. Platforms end a cut one with dots or a dash.
func endsWhole(text string) bool {
	text = strings.TrimRight(text, " \n\"'”’)")
	last, _ := utf8.DecodeLastRuneInString(text)
	return strings.ContainsRune(".!?।؟。！？", last) && !strings.HasSuffix(text, "..")
}

// startsSmall reports whether text starts with a small letter.
func startsSmall(text string) bool {
	first, _ := utf8.DecodeRuneInString(strings.TrimSpace(text))
	return unicode.IsLower(first)
}

// isUnusual reports whether a turn has a trait that most of its speaker's other turns lack. Some recognisers never
// punctuate or capitalise, and there the lack of either says nothing.
func (h *hearing) isUnusual(turn int, trait func(text string) bool) bool {
	if !trait(h.Call.Turns[turn].Text) {
		return false
	}
	const reach = 40
	others, alike := 0, 0
	for i := max(0, turn-reach); i < min(len(h.Call.Turns), turn+reach); i++ {
		if other := h.Call.Turns[i]; i != turn && other.Speaker == h.speaker(turn) && h.Alignment.Turns[i].Expected > 0 && !other.Interrupted {
			if others++; trait(other.Text) {
				alike++
			}
		}
	}
	return 2*alike < others
}

// stopsShort reports whether a turn breaks off in the middle of a sentence.
func (h *hearing) stopsShort(turn int) bool {
	return strings.HasSuffix(h.Call.Turns[turn].Text, ",") || h.isUnusual(turn, func(text string) bool { return !endsWhole(text) })
}

// skipPlayedOnly is the outcome of a check that needs the words that the model wrote, where the export has only those
// that were played.
func (h *hearing) skipPlayedOnly(unknowable string) Outcome {
	remedy := "export the model's own text to check for one"
	switch h.Call.Platform {
	case "vapi":
		remedy = "set modelOutputInMessagesEnabled on the assistant to check for one"
	case "retell":
		remedy = "Retell has no setting for this, so log the model's own text to check for one"
	}
	return skip("the export holds only the words that were played, so %s leaves no trace; %s", unknowable, remedy)
}
