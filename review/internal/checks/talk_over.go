package checks

import (
	"fmt"
	"slices"

	"fourtrack/review"
	"fourtrack/review/internal/align"
)

var talkOver = &Check{
	ID:         "talk-over",
	Title:      "Talked over the caller",
	Summary:    "The caller broke in, and the agent did not stop.",
	Severity:   review.SeverityMedium,
	Thresholds: []*Threshold{talkOverLength},
	Causes:     []string{"echo-turn"},
	Run:        hearingCheck(findTalkOvers),
}

// Agents that work as meant yield within about a second, the time that it takes to recognise a few words.
var talkOverLength = &Threshold{Name: "overlap_seconds", Default: 1.5, Doc: "How long both sides have to go on speaking after the caller comes in."}

func findTalkOvers(h *hearing) Outcome {
	if outcome, lacking := h.lacksBothSides(); lacking {
		return outcome
	}
	var findings []review.Finding
	reported := -1
	agent := align.Join(h.agent, 1.5*phrasePause)
	for _, phrase := range h.callerPhrases() {
		running := agent.Touching(review.Span{Start: phrase.Start - 0.01, End: phrase.Start})
		if len(running) == 0 {
			continue
		}
		both := review.Span{Start: phrase.Start, End: min(phrase.End, running[0].End)}
		if both.Length() < h.Limit(talkOverLength) || h.excused.Overlap(both) > 0 {
			continue
		}
		reply, turn := h.turnDuring(review.RoleAgent, both), h.turnDuring(review.RoleCaller, both)
		filled := 0.5
		if turn >= 0 { // Words show that it was speech, though the agent's echo may hide some of it.
			filled = 0.35
		}
		if reply < 0 || reply == reported || min(h.agent.Overlap(both), h.caller.Overlap(both)) < filled*both.Length() || turn >= 0 && h.isBackchannel(turn) {
			continue
		}
		reported = reply
		findings = append(findings, h.talkedOver(reply, turn, both, running[0].End))
	}
	return found(findings...)
}

// callerPhrases returns the caller's stretches of talk. Within one turn they may hold longer pauses.
func (h *hearing) callerPhrases() align.Spans {
	spans := slices.Clone(h.caller)
	for _, turn := range h.order {
		if h.speaker(turn) == review.RoleCaller && h.sounded(turn) {
			spans = append(spans, align.Join(h.caller.Touching(h.span(turn)), 2*phrasePause)...)
		}
	}
	return align.Join(spans, phrasePause)
}

func (h *hearing) talkedOver(reply, turn int, both review.Span, agentStops float64) review.Finding {
	words := fmt.Sprintf("The agent was saying %s The caller's words are not in the transcript.", quote(h.Call.Turns[reply].Text))
	confidence := 0.6
	if turn >= 0 {
		words, confidence = fmt.Sprintf("The caller was saying %s", quote(h.Call.Turns[turn].Text)), 0.75
	}
	return review.Finding{
		Anchor: onTurn(reply), Start: review.At(both.Start), End: review.At(both.End),
		Confidence: min(0.95, confidence+0.05*both.Length()),
		Message:    fmt.Sprintf("The agent kept speaking for %s after the caller came in.", secs(agentStops-both.Start)),
		Evidence: []review.Evidence{
			evidence(review.RecordWords, review.At(both.Start), "%s", words),
			evidence(review.RecordAudio, review.At(both.Start), "Both tracks hold speech for %s.", secs(both.Length())),
		},
	}
}
