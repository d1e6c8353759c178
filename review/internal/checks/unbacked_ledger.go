package checks

import (
	"slices"

	"fourtrack/review"
	"fourtrack/review/internal/language"
)

// ledger matches a call's claims, in order, to the tool calls that bear them out.
type ledger struct {
	*Subject
	pack *language.Pack
	runs []*toolRun
	// backed holds the first claim that each run bore out.
	backed map[*toolRun]claim
}

// shortfall is why a claim is unbacked. run is the tool call that came nearest, if any.
type shortfall struct {
	run  *toolRun
	late bool
}

func newLedger(s *Subject, pack *language.Pack) *ledger {
	l := &ledger{Subject: s, pack: pack, runs: slices.Clone(s.toolRuns()), backed: map[*toolRun]claim{}}
	// Another agent's tools are not in this call's record, so what it hands back stands in for them.
	for _, handoff := range s.Call.Handoffs {
		if len(handoff.Returned) > 0 {
			work := review.Tool{Name: handoff.To, Result: review.DataOf(handoff.Returned), Status: review.ToolCompleted}
			run := &toolRun{Tool: work, afterTurns: s.turnsBefore(handoff.AfterTurns, s.Alignment.Place(handoff.At))}
			work.Name = ""
			run.deed = s.Settings.Packs().Deed(work, s.Language, language.EffectUnknown)
			run.cause, run.failed = run.deed.Failure()
			l.runs = append(l.runs, run)
		}
	}
	return l
}

// fit says how well a run, had it succeeded, would bear out a claim. The settings have the last word.
func (r *toolRun) fit(c claim) language.Fit {
	switch {
	case c.phrase != nil && slices.Contains(r.setting.says, c.phrase),
		slices.ContainsFunc(r.setting.backs, func(action string) bool { return slices.Contains(c.Actions, action) }):
		return language.FitExact
	case c.phrase != nil, r.setting.backs != nil && !c.Vague():
		return language.FitNone
	}
	return r.deed.Fit(c.Claim)
}

// candidate is a tool call that fits a claim.
type candidate struct {
	*toolRun
	fit language.Fit
}

// candidates finds the tool calls that fit a claim best, the latest unspent among equals: one that succeeded in time, one that
// did not succeed, and one that succeeded too late.
func (l *ledger) candidates(c claim) (best, failed, late candidate) {
	for _, run := range l.runs {
		switch this := (candidate{run, run.fit(c)}); {
		case this.fit == language.FitNone:
		case !l.inTime(run, c):
			if run.succeeded() && this.fit > max(late.fit, language.FitReadBack) {
				late = this
			}
		case run.succeeded() && (this.fit > best.fit || this.fit == best.fit && (l.isSpent(best.toolRun) || !l.isSpent(run))):
			best = this
		case !run.succeeded() && this.fit >= max(failed.fit, language.FitLoose):
			failed = this
		}
	}
	return best, failed, late
}

// settle reports whether a claim is unbacked, and why.
func (l *ledger) settle(c claim) (shortfall, bool) {
	best, failed, late := l.candidates(c)
	switch {
	case failed.toolRun != nil && (best.toolRun == nil || l.outweighs(failed, best, c)):
		return shortfall{run: failed.toolRun}, true
	case best.toolRun == nil && late.toolRun != nil:
		// An agent that gathers an order before it places it speaks of it loosely meanwhile: "I've added the salad".
		return shortfall{late.toolRun, true}, c.Voice != language.VoiceState && late.fit == language.FitExact && !c.Vague()
	case best.toolRun == nil:
		return shortfall{}, !c.Tentative() || !l.anyWrite()
	case best.fit == language.FitLoose && l.failedHalf(best.toolRun, c) != nil:
		return shortfall{run: l.failedHalf(best.toolRun, c)}, true
	case best.fit > language.FitReadBack && l.isNewRequest(best, c):
		return shortfall{run: best.toolRun}, true
	}
	if !l.isSpent(best.toolRun) {
		l.backed[best.toolRun] = c
	}
	return shortfall{}, false
}

func (l *ledger) isSpent(run *toolRun) bool {
	_, spent := l.backed[run]
	return spent
}

// inTime allows for a model that writes its reply and its tool call together: the tool has until the caller answers.
func (l *ledger) inTime(run *toolRun, c claim) bool {
	const stampSlack = 3.0
	for turn := c.turn + 1; turn < run.afterTurns; turn++ {
		if l.Call.Turns[turn].Speaker == review.RoleCaller {
			_, answered := l.turnTimes(turn)
			return answered.Known() && run.start.Known() && run.start.Seconds() < answered.Seconds()+stampSlack && turn+1 == run.afterTurns
		}
	}
	return true
}

func (l *ledger) anyWrite() bool {
	return slices.ContainsFunc(l.runs, func(run *toolRun) bool { return run.succeeded() && run.deed.Writes() })
}

// outweighs reports whether a claim is about the tool call that failed, and not the one that succeeded.
func (l *ledger) outweighs(failed, best candidate, c claim) bool {
	switch {
	case failed.index < best.index: // A retry, another way round, or a look-up that shows it done after all.
		return best.Name != failed.Name && failed.fit > best.fit && c.Voice != language.VoiceState && !best.deed.Tells(c.Claim)
	case best.fit == language.FitReadBack:
		return !best.deed.Tells(c.Claim) || failed.fit == language.FitExact && c.Voice != language.VoiceState
	case failed.fit > best.fit:
		return true
	}
	earlier, spent := l.backed[best.toolRun]
	sameRequest := failed.Name == best.Name && canonicalArgs(failed.Args) == canonicalArgs(best.Args)
	return spent && earlier.turn < failed.afterTurns && failed.afterTurns >= c.turn-1 && failed.fit == best.fit && !sameRequest &&
		(c.Vague() || c.Another || c.Differs(earlier.Claim))
}

// failedHalf finds the failed cancellation of a move that was made as a cancellation and a booking.
func (l *ledger) failedHalf(booked *toolRun, c claim) *toolRun {
	var failed *toolRun
	for _, run := range l.runs {
		if c.Moves() && run.deed.Undoes(booked.deed.Purpose) && l.inTime(run, c) {
			if failed = run; run.succeeded() {
				return nil
			}
		}
	}
	return failed
}

// isNewRequest reports whether a claim answers a request that came after its only tool call had been reported on.
func (l *ledger) isNewRequest(best candidate, c claim) bool {
	earlier, spent := l.backed[best.toolRun]
	if !spent || c.phrase != nil || best.afterTurns < 0 || best.deed.Covers(c.Claim) {
		return false
	}
	for turn := max(earlier.turn, best.afterTurns); turn < c.turn; turn++ {
		if l.Call.Turns[turn].Speaker == review.RoleCaller && l.asksAnew(l.textOf(turn), best, earlier, c) {
			return true
		}
	}
	return false
}

// asksAnew reports whether a caller's turn between two claims asks for what the second says is done. Both the request
// and the claim have to show it, for a backed claim is often repeated in other words.
func (l *ledger) asksAnew(text string, best candidate, earlier, c claim) bool {
	if l.pack.IsSmallTalk(text) || l.pack.AsksIfDone(text) {
		return false
	}
	asked := l.pack.Requested(text)
	named := !asked.Vague() && asked.Resembles(c.Meaning)
	again := l.pack.AsksForAnother(text, best.deed.Meaning)
	alike := c.Resembles(earlier.Meaning)
	switch {
	case c.Another && (named || again || alike && !l.pack.IsQuestion(text)):
		return true
	case c.Differs(earlier.Claim) && (named || again || alike && c.Echoes(text)):
		return true
	case c.Voice == language.VoiceState:
		return false
	case !alike && best.fit == language.FitLoose:
		return named || c.Echoes(text)
	}
	return again && (c.Fresh || named)
}
