package redact

import (
	"math"
	"slices"

	"fourtrack/review"
)

const (
	// echoTail is muted after a secret on top of the margin. A phone line returns its echo within about this long.
	echoTail = 0.25
	// Estimated word times share a turn out by syllables, and a speaker who stops to fetch a card breaks that badly.
	// So they are widened by the larger of these two, which takes in the whole of any short turn.
	leastSlack, slackShare = 3.0, 0.4
	// stampSlack widens the times of a turn that was not found in the audio. Exports are often a second or two out.
	stampSlack = 2.0
	// cutSlack is muted around the end of a cut reply, since a platform only estimates how much of it was played.
	cutSlack = 1.0
	// keyPress is a slow caller's time for one key. An event may be stamped at the first key or at the last.
	keyPress = 0.8
	// leastConfidence is the fit below which an alignment is no better than a guess.
	leastConfidence = 0.3
)

// CanMute reports whether the words are placed well enough on the recording to mute by them.
func CanMute(alignment *review.Alignment) bool {
	return alignment.Confidence >= leastConfidence &&
		slices.ContainsFunc(alignment.Turns, func(turn review.AlignedTurn) bool { return turn.Basis == review.BasisAudio })
}

// Locator finds the call time to mute for parts of a call. Its spans may reach beyond the recording.
type Locator struct {
	Call      *review.Call
	Alignment *review.Alignment
	// Margin is added on both sides of every span.
	Margin float64
}

// Words returns when a stretch of a turn's text most likely sounded, and the wider span that is sure to hold it.
func (l Locator) Words(index int, text Range) (likely, safe review.Span) {
	turn := l.turn(index)
	likely, measured, found := turn.Span, false, false
	for _, word := range turn.Words {
		switch {
		case !text.Overlaps(Range{word.From, word.To}):
		case found:
			likely, measured = hull(likely, word.Span), measured && word.Measured
		default:
			likely, measured, found = word.Span, word.Measured, true
		}
	}
	switch {
	case turn.Basis != review.BasisAudio:
		safe = l.unanchored(index)
	case measured:
		safe = likely
	default:
		slack := max(leastSlack, slackShare*turn.Span.Length())
		safe = pad(likely, slack, slack)
		safe = review.Span{Start: max(safe.Start, turn.Span.Start), End: min(safe.End, turn.Span.End)}
		safe = l.toPauses(hull(safe, likely), l.Call.Turns[index].Speaker)
	}
	return likely, l.margined(safe)
}

func (l Locator) turn(index int) review.AlignedTurn {
	if index < len(l.Alignment.Turns) {
		return l.Alignment.Turns[index]
	}
	return review.AlignedTurn{}
}

func (l Locator) margined(span review.Span) review.Span {
	return pad(span, l.Margin, l.Margin+echoTail)
}

// toPauses widens a span until the speaker is silent at both ends. A mixed track may have no pause between two
// speakers, so it is not followed.
func (l Locator) toPauses(span review.Span, speaker review.Role) review.Span {
	wide := span
	for _, track := range l.Alignment.Tracks {
		for _, speech := range track.Speech {
			if track.Role == speaker && speech.Overlap(span) > 0 {
				wide = hull(wide, speech)
			}
		}
	}
	return wide
}

// unanchored returns all the time in which a turn that was not found in the audio can have sounded.
func (l Locator) unanchored(index int) review.Span {
	span := l.between(index-1, index+1)
	if turn := l.turn(index); turn.Placed() {
		span = hull(span, pad(turn.Span, stampSlack, stampSlack))
	}
	return span
}

// between returns the gap from the last turn found in the audio at or before one index to the first at or after
// another.
func (l Locator) between(before, after int) review.Span {
	start, end := math.Inf(-1), math.Inf(1)
	for i, turn := range l.Alignment.Turns {
		switch {
		case turn.Basis != review.BasisAudio:
		case i <= before:
			start = turn.Span.End
		case i >= after:
			end = min(end, turn.Span.Start)
		}
	}
	return review.Span{Start: min(start, end), End: max(start, end)}
}

// Cut returns the span to mute for a secret in the unplayed rest of a reply, given the matches in its intended text.
func (l Locator) Cut(index int, intended []Match) (label string, span review.Span, ok bool) {
	turn := l.turn(index)
	last := len(intended) - 1
	if last < 0 || intended[last].To <= len(l.Call.Turns[index].Text) || !turn.Placed() {
		return "", review.Span{}, false
	}
	end := review.Span{Start: max(turn.Span.Start, turn.Span.End-cutSlack), End: turn.Span.End}
	return intended[last].Label, l.margined(l.toPauses(end, l.Call.Turns[index].Speaker)), true
}

// Tones returns when the keys of a DTMF event can have sounded: near its stamp, while the agent was not speaking,
// and wherever the caller's track sounds.
func (l Locator) Tones(index int) []review.Span {
	event := l.Call.Line[index]
	span := review.Span{Start: math.Inf(-1), End: math.Inf(1)}
	switch {
	case event.At.Known():
		reach := keyPress*float64(len(event.Digits)) + stampSlack
		span = pad(review.Span{Start: event.At.Seconds(), End: event.At.Seconds()}, reach, reach)
	case event.AfterTurns != nil:
		span = l.between(*event.AfterTurns-2, *event.AfterTurns+1)
	}
	keyer := review.RoleCaller
	if event.By == review.RoleAgent {
		keyer = review.RoleAgent
	}
	// Only where the keyer has a track of their own can a silence on it show that no key was pressed.
	var sounds, others []review.Span
	for _, track := range l.Alignment.Tracks {
		if track.Role == keyer {
			sounds = append(sounds, track.Speech...)
		} else {
			others = append(others, track.Speech...)
		}
	}
	if sounds == nil {
		return []review.Span{span}
	}
	return Subtract([]review.Span{span}, Subtract(others, l.allMargined(sounds)))
}

// Uncovered returns the speech that no turn accounts for.
func (l Locator) Uncovered() []review.Span {
	var spans []review.Span
	for _, track := range l.Alignment.Tracks {
		spans = append(spans, track.Uncovered...)
	}
	return l.allMargined(spans)
}

// Caller returns all the time in which the caller, or someone unknown, speaks.
func (l Locator) Caller() []review.Span {
	var spans []review.Span
	for _, track := range l.Alignment.Tracks {
		if track.Role == review.RoleCaller {
			spans = append(spans, track.Speech...)
		}
	}
	for i, turn := range l.Call.Turns {
		switch {
		case turn.Speaker == review.RoleAgent || turn.Speaker == review.RoleHuman:
		case l.turn(i).Basis == review.BasisAudio:
			spans = append(spans, l.turn(i).Span)
		default:
			spans = append(spans, l.unanchored(i))
		}
	}
	return l.allMargined(spans)
}

func (l Locator) allMargined(spans []review.Span) []review.Span {
	wide := make([]review.Span, len(spans))
	for i, span := range spans {
		wide[i] = l.margined(span)
	}
	return wide
}
