package checks

import (
	"math"

	"fourtrack/review"
)

// excusedSpans lists when silence proves nothing.
func (h *hearing) excusedSpans() []review.Span {
	spans := h.lineWaits()
	for _, redaction := range h.Call.Redactions {
		spans = append(spans, redaction.Span)
	}
	for _, custody := range h.Custody {
		if custody.Phase.Waiting() {
			spans = append(spans, custody.Span)
		}
	}
	return spans
}

// lineWaits reads hold, ringing and consults from the line, since a caller can wait without any handoff.
func (h *hearing) lineWaits() []review.Span {
	var spans []review.Span
	var waiting, held review.Time
	finish := func(since *review.Time, at review.Time) {
		if since.Known() && at.Known() {
			spans, *since = append(spans, review.Span{Start: since.Seconds(), End: at.Seconds()}), review.Time{}
		}
	}
	for _, event := range h.Call.Line {
		switch at := h.Alignment.Place(event.At); event.Type {
		case review.EventHold:
			waiting, held = waiting.Or(at), at
		case review.EventRinging, review.EventConsult:
			waiting = waiting.Or(at)
		case review.EventUnhold: // A hold outlasts whatever becomes of the other leg.
			finish(&held, at)
			finish(&waiting, at)
		case review.EventAnswered, review.EventBridged, review.EventNoAnswer, review.EventBusy,
			review.EventVoicemail, review.EventFailed, review.EventCancelled, review.EventFallback:
			finish(&waiting, at)
		}
	}
	if waiting.Known() {
		spans = append(spans, review.Span{Start: waiting.Seconds(), End: h.talkResumes(waiting.Seconds())})
	}
	return spans
}

// talkResumes ends a wait whose end the line does not record: at the first turn after it that the caller answers.
func (h *hearing) talkResumes(since float64) float64 {
	later := h.order[h.startedBefore(since):]
	for i := 1; i < len(later); i++ {
		if h.speaker(later[i]) == review.RoleCaller && h.speaker(later[i-1]) != review.RoleCaller {
			return h.span(later[i-1]).End
		}
	}
	return math.Inf(1)
}
