package checks

import (
	"fmt"
	"slices"
	"strings"

	"fourtrack/review"
	"fourtrack/review/internal/language"
)

var leakedMarkup = &Check{
	ID:       "leaked-markup",
	Title:    "Leaked markup",
	Summary:  "Syntax meant for a tool turned up in the agent's words, written or spoken.",
	Severity: review.SeverityHigh,
	Run:      findLeakedMarkup,
}

func findLeakedMarkup(s *Subject) Outcome {
	if outcome, lacking := s.lacksReplies(); lacking {
		return outcome
	}
	var findings []review.Finding
	for turn, spans := range s.markup() {
		if len(spans) > 0 {
			findings = append(findings, s.leaked(turn, spans))
		}
	}
	if len(findings) == 0 && s.Call.AgentText == review.TextTranscribed && s.Pack() == nil {
		return s.skipNoPack() // Syntax that was read aloud comes back as words of the call's language.
	}
	return found(findings...)
}

// lacksReplies gives the reason to skip a check that reads what the agent said.
func (s *Subject) lacksReplies() (Outcome, bool) {
	speaks := func(role review.Role) bool {
		return slices.ContainsFunc(s.Call.Turns, func(t review.Turn) bool { return t.Speaker == role })
	}
	switch {
	case s.Call.Turns == nil:
		return skip("the export has no transcript"), true
	case !speaks(review.RoleAgent) && speaks(review.RoleUnknown):
		return skip("the transcript does not say which turns are the agent's"), true
	}
	return Outcome{}, false
}

// findMarkup finds the syntax in each turn. Subject.markup does so once for all checks.
func (s *Subject) findMarkup() [][]language.Markup {
	var names []string
	for _, tool := range s.Call.Tools {
		names = append(names, tool.Name)
	}
	for _, spec := range s.Call.Toolset {
		names = append(names, spec.Name)
	}
	slices.Sort(names)
	names = slices.Compact(names)
	spans := make([][]language.Markup, len(s.Call.Turns))
	for i, turn := range s.Call.Turns {
		if turn.Speaker == review.RoleAgent {
			spans[i] = s.Settings.Packs().FindMarkup(s.textOf(i), names)
		}
	}
	return spans
}

// proseOf is textOf with markup blanked out too.
func (s *Subject) proseOf(turn int) string {
	if len(s.markup()[turn]) == 0 {
		return s.textOf(turn)
	}
	text := []byte(s.textOf(turn))
	for _, span := range s.markup()[turn] {
		copy(text[span.From:], strings.Repeat(" ", span.To-span.From))
	}
	return string(text)
}

func (s *Subject) leaked(turn int, spans []language.Markup) review.Finding {
	text, first := s.Call.Turns[turn].Text, spans[0]
	finding := review.Finding{Anchor: onTurn(turn), Confidence: 0.95, Message: fmt.Sprintf("The agent's reply holds tool syntax: %s.", first.Kind)}
	finding.Start, finding.End = s.wordTimes(turn, first.From, spans[len(spans)-1].To)
	if first.Spoken {
		finding.Confidence, finding.Message = 0.8, "The agent read tool syntax aloud."
	}
	for _, span := range spans {
		finding.Marks = append(finding.Marks, review.Mark{Kind: review.MarkMarkup, Turn: turn, From: span.From, To: span.To})
	}
	finding.Evidence = []review.Evidence{evidence(review.RecordWords, finding.Start, "The reply holds %s", quote(text[first.From:first.To]))}
	if s.Call.Tools == nil {
		return finding
	}
	detail, at := "No tool was called with this reply.", finding.Start
	for _, run := range s.toolRuns() {
		if run.afterTurns < 0 {
			return finding
		}
		if run.afterTurns == turn || run.afterTurns == turn+1 {
			detail, at = run.Name+" was called with this reply.", run.start
		}
	}
	finding.Evidence = append(finding.Evidence, evidence(review.RecordActions, at, "%s", detail))
	return finding
}
