package checks

import (
	"fmt"

	"fourtrack/review"
	"fourtrack/review/internal/align"
)

var missedSpeech = &Check{
	ID:         "missed-speech",
	Title:      "Missed speech",
	Summary:    "The caller's track has speech that is absent from the transcript.",
	Severity:   review.SeverityMedium,
	Thresholds: []*Threshold{missedLength},
	Causes:     []string{"clipped-interruption"},
	Run:        hearingCheck(findMissedSpeech),
}

var missedLength = &Threshold{Name: "speech_seconds", Default: 1.2, Doc: "How much speech has to be missing. A cough or a back-channel is shorter."}

func findMissedSpeech(h *hearing) Outcome {
	if outcome, lacking := h.lacks(review.RoleCaller); lacking {
		return outcome
	}
	if h.recorded[review.RoleCaller] == nil {
		return skip("the recording has one mixed track")
	}
	var stretches []review.Span
	listening := h.listening()
	for _, span := range align.Join(h.uncovered[review.RoleCaller], 2*phrasePause) {
		voiced := h.caller.Overlap(span)
		if voiced < h.Limit(missedLength) || voiced < span.Length()/2 || !listening.Contains(span.Start) ||
			h.excused.Overlap(span) > span.Length()/3 || h.mayBeInATurn(span) || h.cutOffByTheEnd(span) {
			continue
		}
		// With no turn between them, two stretches are one lapse of the recogniser.
		if last := len(stretches) - 1; last >= 0 && h.startedBefore(stretches[last].Start) == h.startedBefore(span.Start) {
			stretches[last].End = span.End
		} else {
			stretches = append(stretches, span)
		}
	}
	var findings []review.Finding
	for _, span := range stretches {
		findings = append(findings, h.missed(span, h.caller.Overlap(span)))
	}
	return found(findings...)
}

// cutOffByTheEnd reports whether the recording ends too soon after a short utterance for a recogniser to deliver it.
func (h *hearing) cutOffByTheEnd(span review.Span) bool {
	const delivery, longestUtterance = 1.5, 8
	recording := h.recorded[review.RoleCaller]
	return span.End > recording[len(recording)-1].End-delivery && span.Length() < longestUtterance
}

// listening is the time in which the agent could be expected to transcribe: from the start of the transcript until it
// hands the caller over. Ringing, a recorded notice and a talk with a person lie outside it.
func (h *hearing) listening() review.Span {
	recording := h.recorded[review.RoleCaller]
	span := review.Span{Start: recording[0].Start, End: recording[len(recording)-1].End}
	if len(h.order) == 0 {
		return span
	}
	last := h.span(h.order[len(h.order)-1])
	if span.Start = h.span(h.order[0]).Start; h.handedOver() || h.takesLeave(h.lastTurnOf(review.RoleAgent)) {
		span.End = last.End
	}
	return span
}

// handedOver reports whether the call may have gone on with someone else after the agent's last turn.
func (h *hearing) handedOver() bool { return len(h.Stories) > 0 || len(h.Call.Handoffs) > 0 }

// mayBeInATurn reports whether speech could belong to a turn after all: one that was left without a sound or with too
// little, or one right next to it that could have been said that slowly.
func (h *hearing) mayBeInATurn(span review.Span) bool {
	const reach, slowest = 3.0, 1.5
	voiced := h.caller.Overlap(span)
	for _, turn := range h.turnsAround(review.Span{Start: span.Start - reach, End: span.End + reach}) {
		aligned := h.Alignment.Turns[turn]
		if h.speaker(turn) == review.RoleAgent {
			continue
		}
		adjacent := max(span.Start-aligned.Span.End, aligned.Span.Start-span.End) < 2*phrasePause
		if aligned.Expected-aligned.Voiced > max(0.6*voiced, 0.3*aligned.Expected) || adjacent && aligned.Voiced+voiced < slowest*aligned.Expected {
			return true
		}
	}
	return false
}

func (h *hearing) missed(span review.Span, voiced float64) review.Finding {
	finding := review.Finding{
		Start: review.At(span.Start), End: review.At(span.End),
		Confidence: min(0.9, 0.5+0.1*voiced),
		Message:    fmt.Sprintf("The caller spoke for %s, and the transcript has none of it.", secs(voiced)),
	}
	words := "No turn from the caller records this."
	if n := h.startedBefore(span.Start); n > 0 {
		finding.Anchor = onTurn(h.order[n-1])
		words = fmt.Sprintf("No turn from the caller records this. It follows the %s's %s", h.speaker(finding.Anchor.Index), lastWords(h.Call.Turns[finding.Anchor.Index].Text))
	}
	finding.Evidence = []review.Evidence{
		evidence(review.RecordAudio, finding.Start, "The caller's track holds speech from %s to %s.", review.Clock(span.Start, 1), review.Clock(span.End, 1)),
		evidence(review.RecordWords, finding.Start, "%s", words),
	}
	return finding
}
