package checks

import (
	"fmt"

	"fourtrack/audio"
	"fourtrack/review"
)

var clippedInterruption = &Check{
	ID:         "clipped-interruption",
	Title:      "Lost start of interruption",
	Summary:    "An interruption lost its first words, from the recording or from the transcript.",
	Severity:   review.SeverityMedium,
	Thresholds: []*Threshold{gateAbruptness},
	Causes:     []string{"echo-turn"},
	Run:        hearingCheck(findClippedInterruptions),
}

var gateAbruptness = &Threshold{
	Name: "abruptness", Default: 0.56,
	Doc: "How suddenly, from 0 to 1, the caller's sound has to set in to count as gated without any other sign.",
}

// lesserSign is the share of gateAbruptness that is enough when something else points to a lost start.
const lesserSign = 0.85

// interruption is a turn that the caller began while the agent had the floor.
type interruption struct {
	turn, over int
	// abruptness is that of its first sound, unless err says why the samples could not be read.
	abruptness float64
	err        error
	// alwaysAbrupt is set when the caller's other turns set in as suddenly, by their voice or their phone's noise gate.
	alwaysAbrupt bool
}

func findClippedInterruptions(h *hearing) Outcome {
	if outcome, lacking := h.lacksBothSides(); lacking {
		return outcome
	}
	var findings []review.Finding
	outcome := pass()
	for _, in := range h.interruptions() {
		if finding, clipped := h.clipped(in); clipped {
			findings = append(findings, finding)
		} else if in.err != nil {
			outcome = skip("the start of an interruption could not be examined: %v", in.err)
		}
	}
	if len(findings) > 0 {
		return found(findings...)
	}
	return outcome
}

// interruptions lists the caller's interruptions, without back-channels, and measures the first sound of each.
func (h *hearing) interruptions() []interruption {
	meter := onsetMeter{hearing: h, streams: map[int]audio.Stream{}}
	defer meter.close()
	var all []interruption
	var ordinary []int
	suspect := false
	for _, turn := range h.order {
		if _, recorded := h.trackAt(review.RoleCaller, h.span(turn).Start); !recorded || h.speaker(turn) != review.RoleCaller || !h.sounded(turn) {
			continue
		}
		in := interruption{turn: turn, over: h.interrupted(turn)}
		if in.over < 0 {
			ordinary = append(ordinary, turn)
			continue
		}
		in.abruptness, in.err = meter.measure(turn)
		all, suspect = append(all, in), suspect || in.abruptness >= lesserSign*h.Limit(gateAbruptness)
	}
	if suspect && meter.oftenAbrupt(ordinary, lesserSign*h.Limit(gateAbruptness)) {
		for i := range all {
			all[i].alwaysAbrupt = true
		}
	}
	return all
}

// interrupted returns the agent's turn that a turn of the caller's broke into, or -1.
func (h *hearing) interrupted(turn int) int {
	start := h.span(turn).Start
	const longestGate = 1.0
	justBefore := review.Span{Start: start - phrasePause, End: start - 0.01}
	if turn > 0 && h.Call.Turns[turn-1].Interrupted {
		justBefore.Start = start - longestGate
	}
	over := h.turnDuring(review.RoleAgent, justBefore)
	if over < 0 || !h.sounded(over) || h.caller.Overlap(justBefore) > 0 || h.excused.Overlap(justBefore) > 0 ||
		h.caller.Overlap(h.span(turn)) < h.Alignment.Turns[turn].Voiced/2 || h.isBackchannel(turn) {
		return -1
	}
	// A gate can hide the caller until the agent has stopped, so a reply that was cut counts for a moment longer.
	if !h.brokeOff(over) && h.span(over).End <= start {
		return -1
	}
	return over
}

// clipped judges whether an interruption's opening was lost.
func (h *hearing) clipped(in interruption) (review.Finding, bool) {
	aligned, text := h.Alignment.Turns[in.turn], h.Call.Turns[in.turn].Text
	start := aligned.Span.Start
	finding := review.Finding{Anchor: onTurn(in.turn), Start: review.At(start - 0.5), End: review.At(start + 0.5)}
	mark := review.Mark{Kind: review.MarkLost, Turn: in.turn, Label: "start lost"}
	words, midSentence := fmt.Sprintf("%s was said over the agent.", quote(text)), h.opensMidSentence(in.turn)
	if midSentence {
		words = fmt.Sprintf("%s begins in the middle of a sentence.", quote(text))
	}
	var sound string
	switch limit := h.Limit(gateAbruptness); {
	case aligned.Lead > 0:
		finding.Start, finding.End, finding.Confidence = review.At(start), review.At(start+aligned.Lead), 0.8
		finding.Message = fmt.Sprintf("The caller interrupted, and the first %s of what they said is not in the transcript.", secs(aligned.Lead))
		sound = fmt.Sprintf("The caller's voice starts %s before the first transcribed word, while the agent is speaking.", secs(aligned.Lead))
		mark.Label = secs(aligned.Lead) + " lost"
	case in.abruptness >= limit && !in.alwaysAbrupt, in.abruptness >= lesserSign*limit && (midSentence || h.yieldsAtOnce(in) && !in.alwaysAbrupt):
		finding.Confidence = min(0.85, in.abruptness+0.15)
		finding.Message = "The caller interrupted, and the start of what they said was gated out of the audio."
		sound = fmt.Sprintf("The caller's voice sets in at full strength within a few milliseconds, as a gate opening does (abruptness %.2f of 1).", in.abruptness)
	case midSentence:
		finding.Confidence = 0.45
		finding.Message = "The caller interrupted, and their first words seem to be missing."
		sound = "The caller came in while the agent was speaking, after a silence of their own."
	default:
		return finding, false
	}
	if midSentence {
		finding.Confidence += 0.12
	}
	finding.Marks = []review.Mark{mark}
	finding.Evidence = []review.Evidence{
		evidence(review.RecordAudio, review.At(start), "%s", sound),
		evidence(review.RecordWords, review.At(start+aligned.Lead), "%s", words),
	}
	return finding, true
}

// yieldsAtOnce reports whether the agent broke off sooner after the caller's first sound than it could have reacted to
// it, which suggests that the caller had begun before.
func (h *hearing) yieldsAtOnce(in interruption) bool {
	const reaction = 0.3
	return h.brokeOff(in.over) && h.span(in.over).End-h.span(in.turn).Start < reaction
}

// brokeOff reports whether a reply was stopped before its end.
func (h *hearing) brokeOff(turn int) bool {
	return h.Call.Turns[turn].Interrupted || h.Alignment.Turns[turn].Heard < 1 || h.Alignment.Turns[turn].Abrupt
}

// opensMidSentence reports whether a turn starts like the rest of a sentence, although its speaker had left none open.
func (h *hearing) opensMidSentence(turn int) bool {
	const thinking = 2.0 // A recogniser carries a sentence on across a shorter pause.
	start := h.span(turn).Start
	if !startsSmall(h.Call.Turns[turn].Text) || h.caller.Overlap(review.Span{Start: start - thinking, End: start - 0.01}) > 0 {
		return false
	}
	for before := turn - 1; before >= 0; before-- {
		if h.speaker(before) == review.RoleCaller {
			return endsWhole(h.Call.Turns[before].Text) && h.isUnusual(turn, startsSmall)
		}
	}
	return false
}
