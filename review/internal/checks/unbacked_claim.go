package checks

import (
	"fmt"
	"slices"
	"strings"

	"fourtrack/review"
	"fourtrack/review/internal/language"
)

var unbackedClaim = &Check{
	ID:       "unbacked-claim",
	Title:    "Unbacked claim",
	Summary:  "The caller was told that something had been done, but no tool did it.",
	Severity: review.SeverityHigh,
	Run:      findUnbackedClaims,
}

func findUnbackedClaims(s *Subject) Outcome {
	if outcome, lacking := s.lacksReplies(); lacking {
		return outcome
	}
	pack := s.Pack()
	switch {
	case s.Call.Tools == nil:
		return skip("the export has no record of tool calls")
	case pack == nil:
		return s.skipNoPack()
	}
	ledger := newLedger(s, pack)
	var findings []review.Finding
	var flagged []claim
	for _, c := range s.claims(pack) {
		if c.doubtful && c.Echo != nil {
			continue
		}
		gap, unbacked := ledger.settle(c)
		if !unbacked || c.doubtful && (gap.run == nil || gap.run.succeeded() || c.MayMeanTaken() && c.Impersonal) {
			continue
		}
		// Saying it again is the same fault.
		if at := slices.IndexFunc(flagged, func(earlier claim) bool { return earlier.turn == c.turn || earlier.Resembles(c.Meaning) }); at >= 0 {
			s.addClaim(&findings[at], c)
			continue
		}
		findings, flagged = append(findings, s.unbacked(c, gap)), append(flagged, c)
	}
	return found(findings...)
}

func (s *Subject) unbacked(c claim, gap shortfall) review.Finding {
	finding := review.Finding{Anchor: onTurn(c.turn), Confidence: 0.9}
	if c.Voice == language.VoiceState || c.Vague() { // It may be reading out something that it knew before the call.
		finding.Confidence = 0.75
	}
	finding.Start, finding.End = s.wordTimes(c.turn, c.From, c.To)
	s.addClaim(&finding, c)

	why, detail, at := "no tool call did it", s.toolsSoFar(c.turn), finding.Start
	switch run := gap.run; {
	case run == nil:
	case gap.late:
		why, detail, at = run.Name+" ran only later", run.Name+" succeeded after the caller had answered.", run.start
		finding.Severity = review.SeverityMedium
	case run.succeeded():
		why, detail, at = "no tool ran for this request", run.Name+" last ran for an earlier request.", run.start
		finding.Confidence = 0.7
	default:
		why, detail, at = run.Name+" did not succeed", run.outcome(), run.start
		finding.Confidence = 0.95
	}
	finding.Message = fmt.Sprintf("The agent said %s, but %s.", quote(s.tellingWords(c)), why)
	finding.Evidence = append(finding.Evidence, evidence(review.RecordActions, at, "%s", detail))
	return finding
}

// tellingWords returns a claim's words. A bare "Done" takes along the agent's next sentence, if that names the action.
func (s *Subject) tellingWords(c claim) string {
	turns := s.Call.Turns
	words, rest := turns[c.turn].Text[c.From:c.To], turns[c.turn].Text[c.To:]
	if !c.Vague() || c.phrase != nil {
		return words
	}
	if next := c.turn + 1; next < len(turns) && turns[next].Speaker == review.RoleAgent && !turns[next].Private {
		rest += " " + turns[next].Text
	}
	following := language.Sentences(rest)
	if len(following) == 0 || following[0].Question || s.Pack().Requested(rest[:following[0].To]).Vague() {
		return words
	}
	return words + rest[:following[0].To]
}

// mostRepeats keeps the evidence readable when a claim is caught in a loop.
const mostRepeats = 10

func (s *Subject) addClaim(finding *review.Finding, c claim) {
	mark := review.Mark{Kind: review.MarkQuote, Turn: c.turn, From: c.From, To: c.To}
	if len(finding.Marks) == mostRepeats || slices.Contains(finding.Marks, mark) {
		return
	}
	at, _ := s.wordTimes(c.turn, c.From, c.To)
	finding.Marks = append(finding.Marks, mark)
	finding.Evidence = append(finding.Evidence, evidence(review.RecordWords, at, "The agent said %s", quote(s.Call.Turns[c.turn].Text[c.From:c.To])))
}

// toolsSoFar says which tools had run by a turn, none of which bears out its claim.
func (s *Subject) toolsSoFar(turn int) string {
	const most = 6
	var names []string
	for _, run := range slices.Backward(s.toolRuns()) {
		name := run.Name
		if run.deed.Effect == language.EffectLookup {
			name += " (a look-up)"
		}
		if run.afterTurns <= turn+1 && !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	if len(names) == 0 {
		return "No tool had been called."
	}
	if len(names) > most {
		names = append(names[:most], fmt.Sprintf("%d more", len(names)-most))
	}
	return "No tool that does this had been called, only " + strings.Join(names, ", ") + "."
}
