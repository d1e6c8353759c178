package checks

import (
	"fmt"
	"slices"
	"strings"

	"fourtrack/review"
	"fourtrack/review/internal/language"
)

var lingeringCall = &Check{
	ID:         "lingering-call",
	Title:      "Lingering call",
	Summary:    "The line stays open long after a farewell, or after the caller says that they are done.",
	Severity:   review.SeverityMedium,
	Thresholds: []*Threshold{longestLinger},
	Run:        findLingeringCall,
}

// An agent that ends its calls does so within 5 s of the farewell, and a caller within about 10 s.
var longestLinger = &Threshold{Name: "open_seconds", Default: 15, Doc: "The longest that the line may stay open once the conversation is over."}

func findLingeringCall(s *Subject) Outcome {
	if s.Call.Turns == nil {
		return skip("the export has no transcript")
	}
	pack := s.Pack()
	if pack == nil {
		return s.skipNoPack()
	}
	ending := s.endingTurns(pack)
	if len(ending) == 0 {
		return pass()
	}
	h := s.hear()
	hangup, recorded := h.closing()
	closed, over := hangup.at.Or(s.Call.Duration), s.endOfTalk(pack, ending)
	switch {
	case !closed.Known():
		return skip("the export does not say when the call ended")
	case !over.Known():
		return skip("the turns have no times, and there is no recording to place them by")
	case s.passedOnAt(ending[0]):
		return inapplicable("the caller was handed on at the farewell, so the line had to stay open")
	}
	open := review.Span{Start: over.Seconds(), End: closed.Seconds()}
	if open.Length()-h.excused.Overlap(open)-s.untranscribed(open) <= s.Limit(longestLinger) {
		return pass()
	}
	return found(s.lingered(ending, open, hangup.by, recorded))
}

// endingTurns returns the turn that closed the conversation, and every later one. It is empty when no turn closed it,
// or when business followed.
func (s *Subject) endingTurns(pack *language.Pack) []int {
	var spoken []int
	for i, turn := range s.Call.Turns {
		if !turn.Private && strings.TrimSpace(turn.Text) != "" {
			spoken = append(spoken, i)
		}
	}
	first := len(spoken)
	for at, turn := range slices.Backward(spoken) {
		text, prompt := s.proseOf(turn), ""
		if at > 0 {
			prompt = s.proseOf(spoken[at-1])
		}
		fromAgent := s.Call.Turns[turn].Speaker == review.RoleAgent
		switch {
		case pack.IsFarewell(text) && (at > 0 || !pack.MayGreet(text)), !fromAgent && pack.IsDoneAfter(prompt, text):
			first = at
		case pack.IsSmallTalk(text), fromAgent && (pack.OffersMore(text) || !pack.IsQuestion(text)):
		default:
			return spoken[first:]
		}
	}
	return spoken[first:]
}

// endOfTalk returns when the exchange of farewells was over. Small talk that comes after a pause, or goes round and
// round, is part of the lingering; the agent's summing up is not.
func (s *Subject) endOfTalk(pack *language.Pack, ending []int) review.Time {
	const pause, courtesies = 6.0, 4
	var over review.Time
	for i, turn := range ending {
		start, end := s.turnTimes(turn)
		prompt := i < courtesies && start.Seconds()-over.Seconds() <= pause
		if text := s.proseOf(turn); i == 0 || prompt || !pack.IsSmallTalk(text) && !pack.OffersMore(text) && !pack.IsFarewell(text) {
			over = end
		}
	}
	return over
}

// passedOnAt reports whether a handoff that did not fail came with a turn or after it.
func (s *Subject) passedOnAt(turn int) bool {
	for _, story := range s.Stories {
		handoff := story.Handoff
		after := s.turnsBefore(handoff.AfterTurns, s.Alignment.Place(handoff.At))
		if story.Status != review.Failed && handoff.Mode != review.ModeDelegate && handoff.Mode != review.ModeNone && (after < 0 || after >= turn-1) {
			return true
		}
	}
	return slices.ContainsFunc(s.toolRuns(), func(run *toolRun) bool {
		return run.deed.Effect == language.EffectHandoff && !run.failed && run.afterTurns >= turn
	})
}

// untranscribed returns the seconds of a span that run up to the last speech that no turn accounts for, if there is
// enough of that to be a conversation.
func (s *Subject) untranscribed(span review.Span) float64 {
	const conversation = 5.0
	spoken, last := 0.0, span.Start
	for _, track := range s.Alignment.Tracks {
		for _, speech := range track.Uncovered {
			if shared := speech.Overlap(span); shared > 0 {
				spoken, last = spoken+shared, max(last, speech.End)
			}
		}
	}
	if spoken < conversation {
		return 0
	}
	return last - span.Start
}

func (s *Subject) lingered(ending []int, open review.Span, by review.Role, recorded bool) review.Finding {
	turn := s.Call.Turns[ending[0]]
	said, _ := s.turnTimes(ending[0])
	finding := review.Finding{
		Anchor: onTurn(ending[0]), Start: review.At(open.Start), End: review.At(open.End), Confidence: 0.9,
		Message: fmt.Sprintf("The line stayed open for %.0f s after the conversation was over.", open.Length()),
		Marks:   []review.Mark{{Kind: review.MarkQuote, Turn: ending[0], To: len(turn.Text)}},
	}
	closed := "The line closed"
	switch {
	case !recorded:
		closed, finding.Confidence = "No hangup is recorded, and the call ends", 0.7
	case by == review.RoleAgent, by == review.RoleCaller:
		closed = fmt.Sprintf("The %s hung up", by)
	}
	speaker := "The " + string(turn.Speaker)
	if turn.Speaker != review.RoleAgent && turn.Speaker != review.RoleCaller {
		speaker = "Someone"
	}
	finding.Evidence = []review.Evidence{
		evidence(review.RecordWords, said, "%s said %s", speaker, lastWords(turn.Text)),
		evidence(review.RecordLine, finding.End, "%s %s after the talk ended, with no business in between.", closed, secs(open.Length())),
	}
	return finding
}
