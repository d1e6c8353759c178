package checks

import (
	"fmt"

	"fourtrack/review"
	"fourtrack/review/internal/language"
)

var echoTurn = &Check{
	ID:         "echo-turn",
	Title:      "Echo taken for the caller",
	Summary:    "A caller turn is the agent's own voice, come back down the line and transcribed.",
	Severity:   review.SeverityMedium,
	Thresholds: []*Threshold{echoShare},
	Run:        hearingCheck(findEchoTurns),
}

var echoShare = &Threshold{Name: "shared_words", Default: 0.7, Doc: "The share of a caller turn's words that have to be the agent's, in order."}

func findEchoTurns(h *hearing) Outcome {
	if h.Call.Turns == nil {
		return skip("the export has no transcript")
	}
	noAudio, lacking := h.lacksBothSides()
	var findings []review.Finding
	for _, turn := range h.order {
		if h.speaker(turn) != review.RoleCaller {
			continue
		}
		if finding, ok := h.echoOf(turn, !lacking); ok {
			findings = append(findings, finding)
		}
	}
	if lacking && len(findings) == 0 {
		return noAudio
	}
	return found(findings...)
}

// echoOf judges one caller turn. An echo has the agent's words at the agent's time, where someone reading back waits
// for the agent to finish.
func (h *hearing) echoOf(turn int, twoTracks bool) (review.Finding, bool) {
	source, span := h.spokenAlongside(turn, twoTracks)
	if source < 0 {
		return review.Finding{}, false
	}
	text := h.Call.Turns[turn].Text
	words := language.Words(text)
	shared := inCommon(words, language.Words(h.Call.Turns[source].Text))
	share := float64(shared) / float64(max(1, len(words)))
	// Two people can say "thank you, goodbye" together, so few words need the audio to show that the caller did not.
	const telling = 5
	ownVoice := h.caller.Overlap(span) > 0.4*h.Alignment.Turns[turn].Expected
	silent := twoTracks && !ownVoice && h.recorded[review.RoleCaller].Overlap(span) > 0 && h.excused.Overlap(span) == 0
	switch limit := h.Limit(echoShare); {
	case silent && shared >= 2 && share >= 0.7*limit:
	case shared >= telling && share >= limit && (!twoTracks || !h.asLoudAsTheAgent(span)):
	default:
		return review.Finding{}, false
	}
	second := evidence(review.RecordLine, review.At(span.Start), "Both turns are stamped at the same time.")
	confidence := 0.7
	if silent {
		second, confidence = evidence(review.RecordAudio, review.At(span.Start), "The caller's track holds no voice of its own while the agent says this."), 0.95
	}
	return review.Finding{
		Anchor: onTurn(turn), Start: review.At(span.Start), End: review.At(span.End), Confidence: confidence,
		Message: fmt.Sprintf("The agent's own echo was transcribed as the caller saying %s", quote(text)),
		Marks:   []review.Mark{{Kind: review.MarkQuote, Turn: turn, To: len(text)}},
		Evidence: []review.Evidence{
			evidence(review.RecordWords, review.At(span.Start), "%d of its %d words are from the agent's %s", shared, len(words), quote(h.Call.Turns[source].Text)),
			second,
		},
	}, true
}

// spokenAlongside returns the agent's turn that fills most of a caller turn's time, or -1, and that time.
func (h *hearing) spokenAlongside(turn int, twoTracks bool) (int, review.Span) {
	span := h.span(turn)
	own := h.Call.Turns[turn]
	if twoTracks && !own.Start.Or(own.End).Known() && h.caller.Overlap(span) == 0 && turn > 0 && h.speaker(turn-1) == review.RoleAgent {
		return turn - 1, h.span(turn - 1) // With neither a stamp nor a voice, it has only its place in the transcript.
	}
	if twoTracks {
		source := h.turnDuring(review.RoleAgent, span)
		if source < 0 || h.span(source).Overlap(span) < span.Length()/2 {
			return -1, span
		}
		return source, span
	}
	// On one track, turns cannot be placed on top of each other. The export's stamps can, if they mark both ends.
	for source := max(0, turn-1); source <= min(turn+1, len(h.Call.Turns)-1); source++ {
		other := h.Call.Turns[source]
		if other.Speaker != review.RoleAgent || !own.Start.Known() || !other.Start.Known() || !other.End.Known() {
			continue
		}
		start := own.Start.Seconds()
		mine := review.Span{Start: start, End: own.End.Or(review.At(start + h.Alignment.Turns[turn].Expected)).Seconds()}
		if mine.Overlap(review.Span{Start: other.Start.Seconds(), End: other.End.Seconds()}) > mine.Length()/2 {
			return source, h.span(source)
		}
	}
	return -1, span
}

// asLoudAsTheAgent reports whether the caller's track is too loud in a span to be an echo, which always loses some.
func (h *hearing) asLoudAsTheAgent(span review.Span) bool {
	const leastLossDB = 3
	return h.loudness(review.RoleCaller, span) > h.loudness(review.RoleAgent, span)-leastLossDB
}

// inCommon is the length of the longest sequence of words that both lists hold in the same order.
func inCommon(a, b []string) int {
	row := make([]int, len(b)+1)
	for _, word := range a {
		diagonal := 0
		for j, other := range b {
			above := row[j+1]
			if row[j+1] = max(above, row[j]); word == other {
				row[j+1] = diagonal + 1
			}
			diagonal = above
		}
	}
	return row[len(b)]
}
