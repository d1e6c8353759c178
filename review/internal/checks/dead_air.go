package checks

import (
	"fmt"

	"fourtrack/review"
	"fourtrack/review/internal/align"
)

var deadAir = &Check{
	ID:         "dead-air",
	Title:      "Dead air",
	Summary:    "A long silence passed while the agent owed an answer.",
	Severity:   review.SeverityMedium,
	Thresholds: []*Threshold{longestWait},
	Causes:     []string{"stalled-audio", "unheard-goodbye", "missed-speech", "premature-hangup", "handoff-receiver-silent"},
	Run:        hearingCheck(findDeadAir),
}

// Slow agents take up to 5 s over an ordinary reply. After 6 s, callers ask whether anyone is there.
var longestWait = &Threshold{Name: "wait_seconds", Default: 6, Doc: "The longest silence that a caller should have to wait through."}

// silence is the time between the end of one turn and the start of the next, or the end of the call.
type silence struct {
	review.Span
	// after is the turn that it follows, and before the one that ends it, or -1 at the hangup.
	after, before int
}

// silences lists the gaps between the turns that sounded.
func (h *hearing) silences() []silence {
	var all []silence
	latest := -1
	for _, turn := range h.order {
		if h.Alignment.Turns[turn].Heard == 0 {
			continue
		}
		if latest >= 0 && h.span(turn).Start >= h.span(latest).End {
			all = append(all, silence{review.Span{Start: h.span(latest).End, End: h.span(turn).Start}, latest, turn})
		}
		if latest < 0 || h.span(turn).End > h.span(latest).End {
			latest = turn
		}
	}
	if c, ok := h.closing(); ok && latest >= 0 && c.at.Known() && c.at.Seconds() > h.span(latest).End {
		all = append(all, silence{review.Span{Start: h.span(latest).End, End: c.at.Seconds()}, latest, -1})
	}
	return all
}

func findDeadAir(h *hearing) Outcome {
	if h.Call.Turns == nil {
		return skip("the export has no transcript")
	}
	if h.Call.Written {
		return skip("the conversation was typed, not spoken")
	}
	if len(h.order) == 0 && len(h.Call.Turns) > 0 {
		return skip("the turns have no times, and there is no recording to place them by")
	}
	var findings []review.Finding
	filled := align.Join(append(h.anyone[:len(h.anyone):len(h.anyone)], h.excused...), 0)
	for _, gap := range h.silences() {
		if gap.Length() < h.Limit(longestWait) || !h.owesReply(gap) {
			continue
		}
		var quiet review.Span
		for _, part := range filled.Gaps(gap.Span) {
			if part.Length() > quiet.Length() {
				quiet = part
			}
		}
		measured := len(h.recordingOf(review.RoleAgent).Gaps(quiet)) == 0
		if measured && quiet.Length() >= h.Limit(longestWait) || !measured && quiet.Length() >= h.Limit(longestWait)+h.doubtIn(gap) {
			findings = append(findings, h.waited(gap, quiet, measured))
		}
	}
	return found(findings...)
}

// doubtIn is how much shorter a silence that rests on the export's stamps could really be. A turn with one stamp may
// have been slow, or stamped at its end.
func (h *hearing) doubtIn(gap silence) float64 {
	doubt := 1.0
	if gap.before < 0 { // Platforms leave out a reply that the hangup cut short.
		doubt += 3
	}
	for _, turn := range []int{gap.after, gap.before} {
		if turn < 0 || h.sounded(turn) {
			continue
		}
		if h.Alignment.Turns[turn].Basis == review.BasisEstimate {
			return gap.Length()
		}
		if !h.Call.Turns[turn].End.Known() {
			doubt += 1 + h.Alignment.Turns[turn].Expected/2
		}
	}
	return doubt
}

// owesReply reports whether a silence was the agent's to end.
func (h *hearing) owesReply(gap silence) bool {
	next := review.RoleSystem
	if gap.before >= 0 {
		next = h.speaker(gap.before)
	}
	if next == review.RoleHuman || next == review.RoleUnknown || gap.before < 0 && (h.handedOver() || h.takesLeave(gap.after)) {
		return false
	}
	tool := h.toolDuring(gap.Span)
	working := tool >= 0
	if working && staysQuiet(h.Call.Tools[tool]) {
		return false
	}
	switch h.speaker(gap.after) {
	case review.RoleCaller:
		return working || h.expectsReply(gap, next)
	case review.RoleAgent:
		return working && gap.before >= 0 && !h.isQuestion(gap.after)
	}
	return false
}

// expectsReply reports whether a caller who spoke last was waiting, and had not asked for time or paused to think.
func (h *hearing) expectsReply(gap silence, next review.Role) bool {
	switch {
	case h.isQuestion(gap.after):
		return true
	case next == review.RoleAgent: // "Are you still there?" shows that the agent was the one waiting.
		return !h.onlyChecksPresence(gap.before)
	case next == review.RoleCaller:
		return h.onlyChecksPresence(gap.before)
	}
	return !h.isBackchannel(gap.after)
}

// onlyChecksPresence reports whether a turn does no more than ask if the other side is there.
func (h *hearing) onlyChecksPresence(turn int) bool {
	pack, text := h.Pack(), h.Call.Turns[turn].Text
	return pack != nil && pack.IsIdlePrompt(text) && pack.IsSmallTalk(text) && pack.IsQuestion(text)
}

func (h *hearing) waited(gap silence, quiet review.Span, measured bool) review.Finding {
	finding := review.Finding{Anchor: onTurn(gap.after), Start: review.At(quiet.Start), End: review.At(quiet.End), Confidence: 0.9}
	length := secs(quiet.Length())
	second := evidence(review.RecordAudio, finding.Start, "Nobody speaks for %s.", length)
	if !measured {
		finding.Confidence, length = 0.65, "about "+length
		second = evidence(review.RecordLine, finding.End, "By the export's stamps, nothing is said for %s. No recording confirms it.", length)
	}
	switch {
	case gap.before < 0:
		finding.Message = fmt.Sprintf("The caller waited %s for a reply, and the call ended without one.", length)
	case h.speaker(gap.before) == review.RoleCaller:
		finding.Message = fmt.Sprintf("The caller waited %s for a reply, and then spoke again.", length)
	default:
		finding.Message = fmt.Sprintf("The caller waited %s for a reply.", length)
	}
	said := lastWords(h.Call.Turns[gap.after].Text)
	finding.Evidence = []review.Evidence{evidence(review.RecordWords, review.At(gap.Start), "The %s had said %s", h.speaker(gap.after), said), second}
	if i := h.toolDuring(gap.Span); i >= 0 {
		tool := h.Call.Tools[i]
		ran := "was called in that time"
		if tool.Start.Known() && tool.End.Known() {
			ran = "ran for " + secs(tool.End.Seconds()-tool.Start.Seconds())
		}
		finding.Evidence = append(finding.Evidence, evidence(review.RecordActions, h.Alignment.Place(tool.Start), "%s %s.", tool.Name, ran))
	}
	return finding
}
