package asr

import (
	"strings"

	"fourtrack/importers/internal/cast"
	"fourtrack/importers/internal/export"
	"fourtrack/review"
)

// isWhisper also accepts the look-alikes of other tools, such as the World Transcription Format in a vCon. Segments
// that name speakers, with nothing else of Whisper's about them, are a home-made list.
func isWhisper(result *export.Node) bool {
	first := result.Get("segments.0")
	if first == nil {
		return result.Has("text") && (result.Get("words.0.word") != nil || result.Get("segments").IsList() && result.Has("language"))
	}
	_, timed := first.Num("start")
	marked := first.Has("avg_logprob", "tokens") || result.Has("word_segments") || result.Has("text") && result.Has("language")
	alike := first.Has("words") && !cast.IsRole(first.Str("speaker", "role")) || result.Get("transcript.text") != nil || !first.Has("speaker", "role")
	return first.Has("start") && first.Has("text") && (marked || timed && alike)
}

func whisper(result *export.Node) review.Call {
	call := review.Call{Platform: "whisper", Duration: result.Seconds("duration", "transcript.duration"), Turns: []review.Turn{}}
	// The hosted API spells the language out, which is no tag.
	if language := result.Str("language", "transcript.language"); len(language) <= 3 || strings.Contains(language, "-") {
		call.Language = language
	}
	loose := result.List("words")
	if len(result.List("segments")) == 0 {
		words := make([]word, len(loose))
		for i, w := range loose {
			words[i].Word = whisperWord(w)
		}
		call.Turns = turnsOf(words)
	}
	for _, segment := range result.List("segments") {
		turn := review.Turn{
			Speaker: review.RoleUnknown, Name: speakerLabel(segment.Str("speaker", "role")), Text: strings.TrimSpace(segment.Str("text")),
			Start: segment.Seconds("start"), End: segment.Seconds("end"),
		}
		words := segment.List("words")
		if !segment.Get("words.0").IsObject() {
			words, loose = takeUntil(loose, turn.End)
		}
		for _, w := range words {
			turn.Words = append(turn.Words, whisperWord(w))
		}
		if fillGaps(turn.Words, turn.Start, turn.End); turn.Text != "" {
			call.Turns = append(call.Turns, turn)
		}
	}
	return call
}

// takeUntil splits off the words that start before end.
func takeUntil(words []*export.Node, end review.Time) (taken, rest []*export.Node) {
	n := 0
	for n < len(words) && words[n].Seconds("start").Seconds() < end.Seconds() {
		n++
	}
	return words[:n], words[n:]
}

func whisperWord(w *export.Node) review.Word {
	return review.Word{Text: strings.TrimSpace(w.Str("word", "text")), Start: w.Seconds("start"), End: w.Seconds("end")}
}

// fillGaps times the words that WhisperX could not align, which are mostly numbers, by their neighbours.
func fillGaps(words []review.Word, start, end review.Time) {
	first := 0
	for i := 0; i <= len(words); i++ {
		switch {
		case i == len(words):
			spread(words[first:], start, end)
		case words[i].Start.Known():
			spread(words[first:i], start, words[i].Start)
			first, start = i+1, words[i].End
		}
	}
}

func whisperCPP(result *export.Node) review.Call {
	call := review.Call{Platform: "whisper", Language: result.Str("result.language"), Turns: []review.Turn{}}
	for _, segment := range result.List("transcription") {
		if text := strings.TrimSpace(segment.Str("text")); text != "" {
			call.Turns = append(call.Turns, review.Turn{
				Speaker: review.RoleUnknown, Name: speakerLabel(strings.Trim(segment.Str("speaker"), "?")), Text: text,
				Start: segment.Millis("offsets.from"), End: segment.Millis("offsets.to"),
			})
		}
	}
	return call
}
