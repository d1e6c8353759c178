package checks

import (
	"fmt"

	"fourtrack/review"
	"fourtrack/review/internal/align"
)

var prematureHangup = &Check{
	ID:         "premature-hangup",
	Title:      "Hung up on the caller",
	Summary:    "The agent cut off a caller who was in mid-sentence or had just asked something.",
	Severity:   review.SeverityHigh,
	Thresholds: []*Threshold{cutOffLength},
	Causes:     []string{"unheard-goodbye", "echo-turn"},
	Run:        hearingCheck(findPrematureHangup),
}

var cutOffLength = &Threshold{Name: "speech_seconds", Default: 0.8, Doc: "How long the caller has to have been speaking when the line closes."}

func findPrematureHangup(h *hearing) Outcome {
	c, otherwise, ok := h.agentHangup()
	if !ok {
		return otherwise
	}
	noAudio, lacking := h.lacks(review.RoleCaller)
	if !lacking && c.unrecorded == 0 {
		if finding, ok := h.hungUpOnSpeech(c); ok {
			return found(finding)
		}
	}
	if finding, ok := h.hungUpOnQuestion(c); ok {
		return found(finding)
	}
	if lacking {
		return noAudio
	}
	if c.unrecorded > 0 && !h.takesLeave(h.lastTurnOf(review.RoleCaller)) && !h.takesLeave(h.lastTurnOf(review.RoleAgent)) {
		return skip("the recording stops %s before the call does", secs(c.unrecorded))
	}
	return pass()
}

// hungUpOnSpeech finds the caller in mid-speech when the line closes.
func (h *hearing) hungUpOnSpeech(c closing) (review.Finding, bool) {
	closed := c.at.Seconds()
	last := review.Span{Start: closed - 0.4, End: closed} // The cut may fall between two words.
	if final := h.lastTurnOf(review.RoleCaller); final > h.lastTurnOf(review.RoleAgent) && h.stopsShort(final) {
		last.Start = closed - closingPause
	}
	turn := h.turnDuring(review.RoleCaller, last)
	var speech review.Span
	if running := align.Join(h.caller, phrasePause).Touching(last); len(running) > 0 {
		speech = running[0]
	}
	if turn >= 0 && h.sounded(turn) && h.span(turn).Length() > speech.Length() {
		speech = h.span(turn)
	}
	if speech.Length() < h.Limit(cutOffLength) || h.excused.Overlap(last) > 0 {
		return review.Finding{}, false
	}
	loud := h.speaksToTheEnd(review.RoleCaller, c, vowelDepthDB)
	words := "The transcript has none of it."
	if turn >= 0 {
		loud = loud || h.Alignment.Turns[turn].Abrupt
		words = fmt.Sprintf("The caller was saying %s", lastWords(h.Call.Turns[turn].Text))
	}
	if h.wasLeaving(turn, speech) || !loud && turn >= 0 && endsWhole(h.Call.Turns[turn].Text) {
		return review.Finding{}, false
	}
	finding := review.Finding{
		Anchor: onEvent(c.event), Start: review.At(speech.Start), End: c.at, Confidence: 0.75,
		Message: "The agent hung up while the caller was speaking.",
		Evidence: []review.Evidence{
			evidence(review.RecordAudio, review.At(speech.Start), "The caller has been speaking for %s when the sound stops. %s", secs(speech.Length()), words),
			evidence(review.RecordLine, c.at, "The agent hung up."),
		},
	}
	if loud {
		finding.Confidence = 0.9
	}
	return finding, true
}

// wasLeaving reports whether the caller's last speech, with its turn or -1, was only their own goodbye.
func (h *hearing) wasLeaving(turn int, speech review.Span) bool {
	const shortGoodbye = 2.0
	agentLeft := h.takesLeave(h.lastTurnOf(review.RoleAgent))
	if turn < 0 {
		return agentLeft && speech.Length() < shortGoodbye
	}
	if h.isBackchannel(turn) {
		return true
	}
	if h.takesLeave(turn) {
		return agentLeft || !h.stopsShort(turn)
	}
	// Recognisers mangle a goodbye that is cut off, so anything brief that is not a question passes for one.
	return agentLeft && len(h.Alignment.Turns[turn].Words) <= 3 && !h.isQuestion(turn)
}

// hungUpOnQuestion finds a question from the caller that the hangup left unanswered.
func (h *hearing) hungUpOnQuestion(c closing) (review.Finding, bool) {
	turn, reply := h.lastTurnOf(review.RoleCaller), h.lastTurnOf(review.RoleAgent)
	if turn < 0 || turn < max(reply, h.lastTurnOf(review.RoleHuman)) || !h.isQuestion(turn) || h.takesLeave(turn) || h.handedOver() {
		return review.Finding{}, false
	}
	start, end := h.turnTimes(turn)
	after := review.Span{Start: end.Seconds(), End: c.at.Seconds()}
	if h.sounded(turn) && (h.agent.Overlap(after) > phrasePause || h.recorded[review.RoleAgent] == nil && h.anyone.Overlap(after) > phrasePause) {
		return review.Finding{}, false // The answer sounded, and only the export lacks it.
	}
	return review.Finding{
		Anchor: onEvent(c.event), Start: start, End: start.Add(max(after.Start, after.End) - start.Seconds()), Confidence: 0.75,
		Message: "The agent hung up without answering the caller's question.",
		Marks:   []review.Mark{{Kind: review.MarkQuote, Turn: turn, To: len(h.Call.Turns[turn].Text)}},
		Evidence: []review.Evidence{
			evidence(review.RecordWords, start, "The caller's last words are %s", lastWords(h.Call.Turns[turn].Text)),
			evidence(review.RecordLine, c.at, "The agent hung up, with no reply after them."),
		},
	}, true
}
