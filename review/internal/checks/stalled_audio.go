package checks

import (
	"fmt"

	"fourtrack/review"
)

var stalledAudio = &Check{
	ID:         "stalled-audio",
	Title:      "Stalled audio",
	Summary:    "The transcript has a reply whose sound is wholly or partly absent.",
	Severity:   review.SeverityHigh,
	Thresholds: []*Threshold{stallLost, markOverdue},
	Causes:     []string{"unheard-goodbye", "leaked-markup", "repeated-reply"},
	Run:        hearingCheck(findStalls),
}

var stallLost = &Threshold{Name: "lost_seconds", Default: 1, Doc: "How much of a reply has to be missing from the audio."}

func findStalls(h *hearing) Outcome {
	var findings []review.Finding
	noAudio, lacking := h.lacks(review.RoleAgent)
	for _, turn := range h.order {
		if lacking || h.speaker(turn) != review.RoleAgent {
			continue
		}
		if finding, ok := h.stalledReply(turn); ok {
			findings = append(findings, finding)
		} else if finding, ok := h.brokenOffReply(turn); ok {
			findings = append(findings, finding)
		}
	}
	findings = h.addStuckMarks(findings)
	switch {
	case len(findings) > 0:
		return found(findings...)
	case lacking:
		return noAudio
	case h.Call.AgentText == review.TextTranscribed:
		return h.skipPlayedOnly("a reply that never played")
	}
	if n := h.unrecordedReplies(); n > 0 {
		return skip("the recording does not cover %d of the agent's replies", n)
	}
	return pass()
}

// unrecordedReplies counts the replies that lie outside the recording. The last one is left to unheard-goodbye.
func (h *hearing) unrecordedReplies() int {
	last := h.lastTurnOf(review.RoleAgent)
	return count(h.order, func(turn int) bool {
		return h.speaker(turn) == review.RoleAgent && turn != last && !h.sounded(turn) &&
			h.Alignment.Turns[turn].Heard == 1 && h.recordingOf(review.RoleAgent).Overlap(h.span(turn)) == 0
	})
}

// callerCutIn reports whether the caller was speaking where a reply's sound stops. An agent yields within a second, and
// an echo gate may hide the caller's first half second.
func (h *hearing) callerCutIn(turn int) bool {
	const shortestSound = 0.15
	end := h.span(turn).End
	return h.callerSpeaks(review.Span{Start: end - 1, End: end + 0.7}) > shortestSound
}

// stalledReply finds words that never sounded, with nothing on the line to account for it.
func (h *hearing) stalledReply(turn int) (review.Finding, bool) {
	aligned := h.Alignment.Turns[turn]
	if aligned.Unheard.Length() < h.Limit(stallLost) || h.stoppedForAReason(turn) || h.mayHavePlayedNearby(turn) {
		return review.Finding{}, false
	}
	text, marks := h.unheardWords(turn)
	gap := aligned.Unheard
	finding := review.Finding{
		Anchor: onTurn(turn), Start: review.At(gap.Start), End: review.At(gap.End), Marks: marks,
		Confidence: min(0.95, 0.7+0.05*gap.Length()) - 0.2*aligned.Heard,
		Message:    fmt.Sprintf("A reply of about %s never played.", secs(gap.Length())),
	}
	words := fmt.Sprintf("%s About %s of speech at this agent's pace.", quote(text), secs(aligned.Expected))
	sound := fmt.Sprintf("Nothing from the agent in the %s where it was due.", secs(gap.Length()))
	if aligned.Heard > 0 {
		finding.Message = fmt.Sprintf("A reply stopped part-way, and its last %s or so never played.", secs(gap.Length()))
		words = fmt.Sprintf("%s is the end of a reply with about %s of speech at this agent's pace.", quote(text), secs(aligned.Expected))
		sound = fmt.Sprintf("%s of speech and then silence, although the caller was not speaking.", secs(aligned.Voiced))
	}
	finding.Evidence = []review.Evidence{
		evidence(review.RecordWords, review.At(aligned.Span.Start), "%s", words),
		evidence(review.RecordAudio, finding.Start, "%s", sound),
	}
	return finding, true
}

// mayHavePlayedNearby reports whether the agent's track has enough speech that no turn accounts for, near enough to
// be the missing words under a stamp that is far out.
func (h *hearing) mayHavePlayedNearby(turn int) bool {
	const reach = 8
	aligned := h.Alignment.Turns[turn]
	role, speech := h.soundOf(review.RoleAgent)
	spare := 0.0
	for _, span := range h.uncovered[role].Touching(review.Span{Start: aligned.Unheard.Start - reach, End: aligned.Unheard.End + reach}) {
		spare += speech.Overlap(span)
	}
	return spare > 0.7*(aligned.Expected-aligned.Voiced)
}

// stoppedForAReason reports whether a reply was rightly left unplayed: for the caller's speech, a wait or a hangup.
func (h *hearing) stoppedForAReason(turn int) bool {
	aligned := h.Alignment.Turns[turn]
	gap := aligned.Unheard
	if h.excused.Overlap(gap) > gap.Length()/3 || h.lineCutsIn(gap.Start) {
		return true
	}
	if c, ok := h.closing(); ok && c.at.Known() && c.at.Seconds()-c.unrecorded < gap.Start+max(closingPause, h.Limit(stallLost)) {
		return true
	}
	recording := h.recordingOf(review.RoleAgent)
	if recording.Overlap(gap) < min(gap.Length(), closingPause+h.Limit(stallLost))-0.01 {
		return true
	}
	if aligned.Heard > 0 {
		return h.Call.Turns[turn].Interrupted || h.callerCutIn(turn)
	}
	// An agent drops a reply if the caller is still talking, or starts again, just as it is due.
	if h.Call.Turns[turn].Interrupted {
		return gap.Length() < 2*h.Limit(stallLost) || h.callerSpeaks(review.Span{Start: gap.Start - 0.3, End: gap.Start + 1.5}) > 0
	}
	return h.callerSpeaks(review.Span{Start: gap.Start, End: gap.Start + 1.5}) > 0.9
}

// lineCutsIn reports whether the line records an interruption, a key press or a guard's cut near a time.
func (h *hearing) lineCutsIn(at float64) bool {
	near := review.Span{Start: at - 1.5, End: at + 1}
	for _, event := range h.Call.Line {
		switch event.Type {
		case review.EventInterruption, review.EventDTMF, review.EventGuardCut:
			if when := h.Alignment.Place(event.At); when.Known() && near.Contains(when.Seconds()) {
				return true
			}
		}
	}
	return false
}

// brokenOffReply finds a stall where the text holds only the played words: a sentence and its sound that both break
// off, followed by a silence that nobody fills.
func (h *hearing) brokenOffReply(turn int) (review.Finding, bool) {
	const silence = 3.0
	aligned := h.Alignment.Turns[turn]
	after := review.Span{Start: aligned.Span.End + 0.01, End: aligned.Span.End + silence}
	if h.Call.AgentText != review.TextTranscribed || !aligned.Abrupt || h.Call.Turns[turn].Interrupted ||
		h.anyone.Overlap(after) > 0 || h.excused.Overlap(after) > 0 || !h.stopsShort(turn) || h.callerCutIn(turn) ||
		h.lineCutsIn(after.Start) || len(h.recordingOf(review.RoleAgent).Gaps(after)) > 0 {
		return review.Finding{}, false
	}
	if c, ok := h.closing(); ok && c.at.Seconds() < after.End {
		return review.Finding{}, false
	}
	return review.Finding{
		Anchor: onTurn(turn), Start: review.At(after.Start), End: review.At(after.End), Confidence: 0.65,
		Message: "A reply broke off in the middle of a sentence.",
		Evidence: []review.Evidence{
			evidence(review.RecordWords, review.At(aligned.Span.Start), "%s The sentence stops short.", lastWords(h.Call.Turns[turn].Text)),
			evidence(review.RecordAudio, review.At(after.Start), "The agent's voice stops at full level, and nobody speaks in the next %s.", secs(silence)),
		},
	}, true
}
