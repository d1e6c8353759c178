package checks

import (
	"fmt"
	"strings"

	"fourtrack/review"
)

var unheardGoodbye = &Check{
	ID:         "unheard-goodbye",
	Title:      "Unheard goodbye",
	Summary:    "The agent hung up with part of its final reply still unplayed.",
	Severity:   review.SeverityHigh,
	Thresholds: []*Threshold{goodbyeLost},
	Run:        hearingCheck(findUnheardGoodbye),
}

var goodbyeLost = &Threshold{Name: "lost_seconds", Default: 0.4, Doc: "How much of the last reply has to be missing."}

// closingPause is how long before the hangup a cut reply's sound can stop, when the cut falls between two sentences.
const closingPause = 1.2

func findUnheardGoodbye(h *hearing) Outcome {
	c, otherwise, ok := h.agentHangup()
	if !ok {
		return otherwise
	}
	turn := h.lastTurnOf(review.RoleAgent)
	if turn < 0 {
		return inapplicable("the agent says nothing")
	}
	noAudio, lacking := h.lacks(review.RoleAgent)
	if !lacking && h.Alignment.Turns[turn].Heard < 1 {
		if finding, ok := h.goodbyeShortOfText(turn, c); ok {
			return found(finding)
		}
	}
	if !lacking && c.unrecorded == 0 {
		if finding, ok := h.goodbyeCutInTheAudio(turn, c); ok {
			return found(finding)
		}
	}
	if finding, ok := h.goodbyeCutInTheExport(turn, c); ok {
		return found(finding)
	}
	if lacking {
		return noAudio
	}
	return h.goodbyeNotCut(turn, c)
}

// goodbyeNotCut passes a call only if the recording shows how the last reply ended.
func (h *hearing) goodbyeNotCut(turn int, c closing) Outcome {
	aligned := h.Alignment.Turns[turn]
	stop := c.at.Seconds() - c.unrecorded
	switch open := aligned.Abrupt || aligned.Voiced < 0.9*aligned.Expected || aligned.Span.End > stop-0.05; {
	case c.unrecorded > 0 && open && aligned.Span.End > stop-closingPause:
		return skip("the recording stops %s before the call does, and before the end of the last reply", secs(c.unrecorded))
	case aligned.Heard == 1 && (!h.sounded(turn) || aligned.Confidence < leastFit && h.Call.AgentText != review.TextTranscribed):
		return skip("the last reply could not be found in the recording")
	case h.Call.AgentText == review.TextTranscribed && !h.takesLeave(turn):
		return h.skipPlayedOnly("a goodbye that never played")
	}
	return pass()
}

// goodbyeShortOfText finds a last reply whose text takes longer than the time that the hangup left for it.
func (h *hearing) goodbyeShortOfText(turn int, c closing) (review.Finding, bool) {
	aligned := h.Alignment.Turns[turn]
	lost := aligned.Unheard.End - max(aligned.Unheard.Start, c.at.Seconds())
	// A reply that fell silent well before the hangup stalled, or was interrupted.
	silentFor := c.at.Seconds() - c.unrecorded - aligned.Span.End
	if lost < h.Limit(goodbyeLost) || aligned.Heard > 0 && (silentFor > closingPause || silentFor > 0.3 && h.callerCutIn(turn)) {
		return review.Finding{}, false
	}
	_, marks := h.unheardWords(turn)
	finding := review.Finding{
		Anchor: onTurn(turn), Start: review.At(aligned.Span.Start), End: review.At(aligned.Unheard.End), Marks: marks,
		Confidence: min(0.97, 1.2-0.6*aligned.Heard),
		Message:    fmt.Sprintf("The agent hung up about %s before its last reply finished playing.", secs(lost)),
	}
	heard := fmt.Sprintf("%s of speech", secs(aligned.Voiced))
	switch {
	case aligned.Heard == 0:
		finding.Message, heard = "The agent hung up before any of its last reply had played.", "None of it sounds before the line closes."
	case c.unrecorded > 0:
		heard += fmt.Sprintf(" when the recording stops, and the line closed %s later.", secs(c.unrecorded))
	case aligned.Abrupt:
		heard += ", still loud when the line closed."
	default:
		heard += ", and then the line closed."
	}
	finding.Evidence = []review.Evidence{
		evidence(review.RecordWords, finding.Start, "%s About %s of speech at this agent's pace.", lastWords(h.Call.Turns[turn].Text), secs(aligned.Expected)),
		evidence(review.RecordAudio, c.at, "%s", heard),
	}
	return finding, true
}

// goodbyeCutInTheAudio finds the agent in mid-speech at the hangup, where the text cannot show what was left to say:
// it holds only the played words, or the export never got the last reply.
func (h *hearing) goodbyeCutInTheAudio(turn int, c closing) (review.Finding, bool) {
	aligned := h.Alignment.Turns[turn]
	finding := review.Finding{Anchor: onTurn(turn), Start: review.At(aligned.Span.Start), End: c.at, Message: "The agent hung up in the middle of its last reply."}
	said := lastWords(h.Call.Turns[turn].Text)
	left := c.at.Seconds() - aligned.Span.End
	// Recognisers round off a cut sentence with a full stop, so the sound alone has to do where it runs to the very end.
	loud := left < 0.02 && h.speaksToTheEnd(review.RoleAgent, c, vowelDepthDB)
	if !loud && !endsWhole(h.Call.Turns[turn].Text) {
		loud = left < 0.1 && (aligned.Abrupt || h.speaksToTheEnd(review.RoleAgent, c, consonantDepthDB))
	}
	short := h.stopsShort(turn) && left < closingPause && !h.callerCutIn(turn)
	switch {
	case h.sounded(turn) && (loud || short):
		// Whole generated text that fits its sound says that next to nothing was lost, however the sound ends.
		if h.Call.AgentText != review.TextTranscribed && (!loud || !short) {
			return finding, false
		}
	case left > closingPause && h.recorded[review.RoleAgent] != nil && h.speaksToTheEnd(review.RoleAgent, c, vowelDepthDB):
		finding.Start = review.At(max(aligned.Span.End, c.at.Seconds()-3))
		said, loud = said+" The transcript has nothing after this.", true
	default:
		return finding, false
	}
	sound := fmt.Sprintf("The line closed %s after the agent's last sound.", secs(max(0, left)))
	if finding.Confidence = 0.6; loud {
		finding.Confidence, sound = 0.8, "The agent's voice is still at full level when the line closes."
	}
	if short {
		finding.Confidence, said = finding.Confidence+0.1, said+" The sentence stops short."
	}
	finding.Evidence = []review.Evidence{evidence(review.RecordWords, finding.Start, "%s", said), evidence(review.RecordAudio, c.at, "%s", sound)}
	return finding, true
}

// goodbyeCutInTheExport finds a last reply that the platform itself records as cut, or as ending after the hangup.
func (h *hearing) goodbyeCutInTheExport(turn int, c closing) (review.Finding, bool) {
	exported, hangup := h.Call.Turns[turn], h.Call.Line[c.event].At
	start, end := h.turnTimes(turn)
	finding := review.Finding{Anchor: onTurn(turn), Start: start, End: c.at.Or(end), Confidence: 0.75}
	finding.Message = "The agent hung up before its last reply finished playing."
	answered := h.lastTurnOf(review.RoleCaller) > turn || h.Alignment.Turns[turn].Placed() && h.callerCutIn(turn)
	atTheClose := !c.at.Known() || !end.Known() || c.at.Seconds()-end.Seconds() < 2*closingPause+c.unrecorded
	var words string
	switch overrun := exported.End.Seconds() - hangup.Seconds(); {
	case answered || !atTheClose:
		return finding, false
	case len(exported.Intended) > len(exported.Text) && !endsWhole(exported.Text):
		rest := strings.TrimPrefix(exported.Intended, strings.TrimRight(exported.Text, ".…- "))
		finding.Confidence, words = 0.9, fmt.Sprintf("The platform played %s and not %s", lastWords(exported.Text), quote(rest))
	case exported.Interrupted && !endsWhole(exported.Text):
		words = fmt.Sprintf("%s The platform marks the reply as cut off, and the caller was not speaking.", lastWords(exported.Text))
	case !h.sounded(turn) && exported.End.Known() && hangup.Known() && overrun > 1+h.Limit(goodbyeLost) && h.Call.AgentText != review.TextTranscribed:
		finding.Confidence, finding.End = 0.6, end
		words = fmt.Sprintf("%s The reply is stamped as ending %s after the hangup.", lastWords(exported.Text), secs(overrun))
	default:
		return finding, false
	}
	finding.Evidence = []review.Evidence{evidence(review.RecordWords, start, "%s", words), evidence(review.RecordLine, c.at, "The agent hung up.")}
	return finding, true
}
