package checks

import (
	"fmt"
	"slices"
	"unicode"

	"fourtrack/review"
	"fourtrack/review/internal/language"
)

var repeatedReply = &Check{
	ID:         "repeated-reply",
	Title:      "Repeated reply",
	Summary:    "The agent says the same thing back to back, or a reply runs away.",
	Severity:   review.SeverityMedium,
	Thresholds: []*Threshold{runawayWords, stuckReplies},
	Run:        findRepeatedReplies,
}

var (
	// 300 words take two minutes to say.
	runawayWords = &Threshold{Name: "runaway_words", Default: 300, Doc: "The most words that one reply may have."}
	// An agent may well ask a question twice when it gets no use out of the answer.
	stuckReplies = &Threshold{Name: "same_replies", Default: 3, Doc: "How many times in a row the caller must get the same reply."}
)

// repeatSearch looks for repeats. Without a pack it cannot tell whether one was asked for, and notes its doubt.
type repeatSearch struct {
	*Subject
	pack     *language.Pack
	doubtful bool
}

func findRepeatedReplies(s *Subject) Outcome {
	if outcome, lacking := s.lacksReplies(); lacking {
		return outcome
	}
	search := &repeatSearch{Subject: s, pack: s.Pack()}
	var findings []review.Finding
	for _, replies := range search.sameReplies() {
		if finding, ok := search.acrossTurns(replies); ok {
			findings = append(findings, finding)
			continue
		}
		for _, turn := range replies {
			if finding, ok := search.withinTurn(turn); ok {
				findings = append(findings, finding)
			}
		}
	}
	if len(findings) == 0 && search.doubtful {
		return s.skipNoPack()
	}
	return found(findings...)
}

// sameReplies groups the agent's turns into runs of the same words. A repeat that the caller asked for, or that
// follows a reply that was cut short, starts a new run.
func (r *repeatSearch) sameReplies() [][]int {
	var runs [][]int
	var previous []string
	for i, turn := range r.Call.Turns {
		if turn.Speaker != review.RoleAgent || turn.Private {
			continue
		}
		words := language.Words(r.proseOf(i))
		if len(words) == 0 {
			continue
		}
		if last := len(runs) - 1; slices.Equal(words, previous) && !r.Call.Turns[runs[last][len(runs[last])-1]].Interrupted && !r.wasAskedFor(i) {
			runs[last] = append(runs[last], i)
		} else {
			runs = append(runs, []int{i})
		}
		previous = words
	}
	return runs
}

func (r *repeatSearch) wasAskedFor(turn int) bool {
	for i := turn - 1; i >= 0 && r.pack != nil && r.Call.Turns[i].Speaker != review.RoleAgent; i-- {
		if r.pack.AsksToRepeat(r.textOf(i)) {
			return true
		}
	}
	return false
}

func (r *repeatSearch) acrossTurns(replies []int) (review.Finding, bool) {
	if len(replies) < 2 {
		return review.Finding{}, false
	}
	text := r.proseOf(replies[0])
	backToBack := 1
	for i := 1; i < len(replies); i++ {
		if r.followsAtOnce(replies[i-1], replies[i]) {
			backToBack++
		}
	}
	// "Got it" and "One moment" serve any number of times, unless nothing comes between them.
	filler := len(language.Words(text)) < 4 || r.pack != nil && r.pack.IsSmallTalk(text)
	stuck := float64(len(replies)) >= r.Limit(stuckReplies) && r.callerSpokeBetween(replies)
	switch {
	case backToBack >= 3:
	case filler || backToBack < 2 && !stuck:
		return review.Finding{}, false
	case r.pack == nil:
		r.doubtful = true
		return review.Finding{}, false
	}
	finding := review.Finding{Anchor: onTurn(replies[1]), Confidence: 0.85, Message: fmt.Sprintf("The agent gave the same reply %s in a row.", timesOver(len(replies)))}
	finding.Start, _ = r.turnTimes(replies[1])
	_, finding.End = r.turnTimes(replies[len(replies)-1])
	first, _ := r.turnTimes(replies[0])
	finding.Evidence = []review.Evidence{
		evidence(review.RecordWords, first, "The agent said %s", quote(text)),
		evidence(review.RecordWords, finding.Start, "It said the same again, though the caller had not asked for a repeat."),
	}
	for _, turn := range replies[1:] {
		finding.Marks = append(finding.Marks, review.Mark{Kind: review.MarkQuote, Turn: turn, To: len(r.Call.Turns[turn].Text)})
	}
	return finding, true
}

// followsAtOnce tells a doubled reply from a prompt that is given again after the caller's silence or a tool call.
func (r *repeatSearch) followsAtOnce(first, second int) bool {
	const reprompt = 3.0
	_, end := r.turnTimes(first)
	start, _ := r.turnTimes(second)
	if second != first+1 || end.Known() && start.Known() && start.Seconds()-end.Seconds() > reprompt {
		return false
	}
	if !end.Known() && r.pack != nil && r.pack.IsQuestion(r.textOf(first)) {
		return false
	}
	return !slices.ContainsFunc(r.toolRuns(), func(run *toolRun) bool { return run.afterTurns == second })
}

func (r *repeatSearch) callerSpokeBetween(replies []int) bool {
	between := r.Call.Turns[replies[0]:replies[len(replies)-1]]
	return count(between, func(t review.Turn) bool { return t.Speaker == review.RoleCaller }) >= len(replies)-1
}

func (r *repeatSearch) withinTurn(turn int) (review.Finding, bool) {
	text := r.proseOf(turn)
	finding := review.Finding{Anchor: onTurn(turn), Confidence: 0.95}
	loop, looped := language.FindLoop(text, r.pack)
	if looped && !loop.Runaway && r.pack == nil {
		looped, r.doubtful = false, true
	}
	if looped && (loop.Runaway || !r.wasAskedFor(turn)) && !r.readsBack(turn, text, loop) {
		finding.Start, finding.End = r.wordTimes(turn, loop.From, loop.To)
		finding.Message = fmt.Sprintf("The agent said the same phrase %s, back to back.", timesOver(loop.Times))
		finding.Evidence = []review.Evidence{evidence(review.RecordWords, finding.Start, "The reply repeats %s", quote(text[loop.From:loop.Second]))}
		finding.Marks = []review.Mark{{Kind: review.MarkQuote, Turn: turn, From: loop.Second, To: loop.To}}
	} else if words := len(language.Words(text)); float64(words) > r.Limit(runawayWords) {
		finding.Start, finding.End = r.turnTimes(turn)
		finding.Confidence, finding.Message = 0.7, fmt.Sprintf("One reply ran on for %d words.", words)
		finding.Evidence = []review.Evidence{evidence(review.RecordWords, finding.Start, "The reply begins %s", quote(text))}
	}
	for _, event := range r.Call.Line {
		if at := r.Alignment.Place(event.At); event.Type == review.EventGuardCut && finding.Message != "" && r.turnsBefore(event.AfterTurns, at) == turn+1 {
			finding.Evidence = append(finding.Evidence, evidence(review.RecordLine, at, "The platform's guard cut the reply."))
		}
	}
	return finding, finding.Message != ""
}

// readsBack reports whether a run of one word gives back a number that the caller had just said, in words that the
// pack does not know as digits.
func (r *repeatSearch) readsBack(turn int, text string, loop language.Loop) bool {
	const longestNumber = 20
	phrase := language.Words(text[loop.From:loop.Second])
	if turn == 0 || r.Call.Turns[turn-1].Speaker != review.RoleCaller || len(phrase) > 1 || loop.Times > longestNumber {
		return false
	}
	given := r.textOf(turn - 1)
	alike := count(language.Words(given), func(word string) bool { return word == phrase[0] })
	return alike+count([]rune(given), unicode.IsDigit) >= loop.Times
}

func timesOver(n int) string {
	if n == 2 {
		return "twice"
	}
	return fmt.Sprintf("%d times", n)
}
