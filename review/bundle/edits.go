package bundle

import (
	"slices"

	"fourtrack/review"
	"fourtrack/review/internal/redact"
)

// Edits are a reviewer's corrections to the automatic redaction of one call. They are stored as JSON. The methods
// return new edits and leave the old ones whole, for undo; where two corrections disagree, the later one wins.
type Edits struct {
	// AddedWords are removed wherever they occur in the call. LiftedWords are kept at that one place.
	AddedWords  []Words `json:"added_words,omitempty"`
	LiftedWords []Words `json:"lifted_words,omitempty"`
	// AddedSpans are muted, and the words in them removed. LiftedSpans are left audible, and the redactions that
	// lie in them are lifted; the words of a redaction that still stands stay muted.
	AddedSpans  []review.Span `json:"added_spans,omitempty"`
	LiftedSpans []review.Span `json:"lifted_spans,omitempty"`
	// KeptFields holds the Path of each [Field] to export unmasked.
	KeptFields []string `json:"kept_fields,omitempty"`
}

// Words are bytes From to To of a turn's Text. Text repeats them, so that an edit is not applied to other words
// after the transcript has changed.
type Words struct {
	Turn int    `json:"turn"`
	From int    `json:"from"`
	To   int    `json:"to"`
	Text string `json:"text"`
}

func (w Words) overlaps(other Words) bool {
	return w.Turn == other.Turn && w.From < other.To && other.From < w.To
}

func (w Words) standIn(call *review.Call) bool {
	if w.Turn < 0 || w.Turn >= len(call.Turns) {
		return false
	}
	text := call.Turns[w.Turn].Text
	return 0 <= w.From && w.From < w.To && w.To <= len(text) && text[w.From:w.To] == w.Text
}

// AddWords redacts the words.
func (e Edits) AddWords(words Words) Edits {
	e.LiftedWords = slices.DeleteFunc(slices.Clone(e.LiftedWords), words.overlaps)
	e.AddedWords = append(slices.Clip(e.AddedWords), words)
	return e
}

// LiftWords keeps the words, which may be all of a redaction or a part of it.
func (e Edits) LiftWords(words Words) Edits {
	e.AddedWords = slices.DeleteFunc(slices.Clone(e.AddedWords), words.overlaps)
	e.LiftedWords = append(slices.Clip(e.LiftedWords), words)
	return e
}

// AddSpan mutes a span of call time and redacts its words.
func (e Edits) AddSpan(span review.Span) Edits {
	e.LiftedSpans = redact.Subtract(e.LiftedSpans, []review.Span{span})
	e.AddedSpans = redact.Union(append(slices.Clip(e.AddedSpans), span))
	return e
}

// LiftSpan leaves a span of call time as it was spoken.
func (e Edits) LiftSpan(span review.Span) Edits {
	e.AddedSpans = redact.Subtract(e.AddedSpans, []review.Span{span})
	e.LiftedSpans = redact.Union(append(slices.Clip(e.LiftedSpans), span))
	return e
}

// KeepField exports the field at path unmasked, or masks it again.
func (e Edits) KeepField(path string, keep bool) Edits {
	e.KeptFields = slices.DeleteFunc(slices.Clone(e.KeptFields), func(kept string) bool { return kept == path })
	if keep {
		e.KeptFields = append(e.KeptFields, path)
	}
	return e
}
