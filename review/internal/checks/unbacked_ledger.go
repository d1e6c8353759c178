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

// settle reports whether a claim is unbacked, and why.
func (l *ledger) settle(c claim) (shortfall, bool) {
	var best, failed, late *toolRun
	var bestFit, failedFit language.Fit
	for _, run := range l.runs {
		fit := run.fit(c)
		switch {
		case fit == language.FitNone:
		case !l.inTime(run, c):
			if late == nil && run.succeeded() && fit > language.FitReadBack {
				late = run
			}
		case run.succeeded() && (fit >= bestFit || run.deed.Writes() && failed != nil && run.Name == failed.Name):
			best, bestFit = run, fit
		case !run.succeeded() && fit > language.FitReadBack && fit >= failedFit:
			failed, failedFit = run, fit
		}
	}
	switch {
	case best == nil && late != nil:
		return shortfall{late, true}, failed != nil || c.Voice != language.VoiceState && late.fit(c) == language.FitExact && !c.Vague()
	case best == nil:
		return shortfall{run: failed}, !c.Tentative() || failed != nil || !l.anyWrite()
	case failed != nil && l.outweighs(failed, failedFit, best, bestFit, c):
		return shortfall{run: failed}, true
	case bestFit == language.FitLoose && l.failedHalf(best, c) != nil:
		return shortfall{run: l.failedHalf(best, c)}, true
	case bestFit > language.FitReadBack && l.isNewRequest(best, bestFit, c):
		return shortfall{run: best}, true
	}
	if _, spent := l.backed[best]; !spent {
		l.backed[best] = c
	}
	return shortfall{}, false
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
func (l *ledger) outweighs(failed *toolRun, failedFit language.Fit, best *toolRun, bestFit language.Fit, c claim) bool {
	switch {
	case failed.index < best.index && best.Name != failed.Name && bestFit > language.FitReadBack:
		return failedFit > bestFit && c.Voice != language.VoiceState // Another tool may have been the way round it.
	case failed.index < best.index:
		return false
	case bestFit == language.FitReadBack:
		return !best.deed.Tells(c.Claim) || failedFit == language.FitExact && c.Voice != language.VoiceState
	case failedFit > bestFit:
		return true
	}
	earlier, spent := l.backed[best]
	sameRequest := failed.Name == best.Name && canonicalArgs(failed.Args) == canonicalArgs(best.Args)
	return spent && earlier.turn < failed.afterTurns && failed.afterTurns >= c.turn-1 && failedFit == bestFit && !sameRequest &&
		(c.Vague() || c.Differs(earlier.Claim))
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
func (l *ledger) isNewRequest(run *toolRun, fit language.Fit, c claim) bool {
	earlier, spent := l.backed[run]
	if !spent || c.phrase != nil || run.afterTurns < 0 || run.deed.Covers(c.Claim) {
		return false
	}
	for turn := max(earlier.turn, run.afterTurns); turn < c.turn; turn++ {
		text := l.textOf(turn)
		if l.Call.Turns[turn].Speaker != review.RoleCaller || l.pack.IsSmallTalk(text) || l.pack.AsksIfDone(text) {
			continue
		}
		asked := l.pack.Requested(text)
		named := !asked.Vague() && asked.Resembles(c.Meaning)
		again := l.pack.AsksForAnother(text, run.deed.Meaning)
		switch acts := c.Voice != language.VoiceState; {
		case c.Another && (named || again || !l.pack.IsQuestion(text) && c.Resembles(earlier.Meaning)),
			c.Differs(earlier.Claim) && (named || again || c.Echoes(text) && c.Resembles(earlier.Meaning)),
			acts && fit == language.FitLoose && !c.Resembles(earlier.Meaning) && (named || c.Echoes(text)),
			acts && again && (c.Fresh || named):
			return true
		}
	}
	return false
}
