package handoff

import (
	"slices"

	"fourtrack/review"
)

// Refutes reports whether the records contradict a turn's Claim. It also returns the transfer that failed, which is
// nil when none was made.
func (a *Account) Refutes(claim *Moment) (failed *Transfer, refuted bool) {
	done := a.Speech(claim).Claim().Done
	before, next := a.around(claim)
	if before != nil && before.Greeting == claim { // The receiver is saying hello.
		return nil, false
	}
	if next != nil && (!done || a.leadsInto(claim, next)) {
		// An announcement is honest when an attempt follows, however that ends.
		return next, next.Failure != nil && (done || next.Mode == review.ModeNone && next.Remedy == nil)
	}
	switch {
	case before == nil:
		return nil, done || !a.CallerLeftWithin(reactionSeconds, claim.End())
	case before.Failure == nil:
		return nil, false
	case before.Bridged.Before(claim) && claim.Before(before.Failure): // It was true until the bridge dropped.
		return nil, false
	}
	return before, done || slices.Contains(a.AfterFailure(before), claim) && !a.spokenAsItFailed(claim, before)
}

// around returns the attempts to move the caller that came last before a turn, and first after it.
func (a *Account) around(turn *Moment) (before, next *Transfer) {
	for _, t := range a.Transfers {
		switch {
		case t.Mode == review.ModeDelegate:
		case t.Request.adrift || turn.Before(t.Request):
			if next == nil || next.Failure != nil && t.Request.adrift {
				next = t
			}
		default:
			before = t
		}
	}
	return before, next
}

// ClaimsTransfer finds the Claim of an agent's turn, where it is about the call and not money, a setting or a greeting.
func (a *Account) ClaimsTransfer(turn *Moment) Claim {
	claim := a.Speech(turn).Claim()
	if !claim.Found() || slices.ContainsFunc(a.Transfers, func(t *Transfer) bool { return t.MovesCaller() && t.Request.Before(turn) }) {
		return claim
	}
	earlier := a.Spoken(nil, turn, review.RoleCaller, review.RoleAgent)
	inTheAir := slices.ContainsFunc(earlier, func(m *Moment) bool {
		return a.Turn(m).Speaker == review.RoleCaller && a.Speech(m).AsksForPerson().Found() ||
			a.Turn(m).Speaker == review.RoleAgent && a.Speech(m).Moves().Found() && !a.Speech(m).has(roleVague).Found()
	})
	opening := !slices.ContainsFunc(earlier, func(m *Moment) bool { return a.Turn(m).Speaker == review.RoleCaller })
	if opening || claim.vague && !inTheAir {
		return Claim{}
	}
	return claim
}

// leadsInto reports whether a turn runs straight into a transfer, so that its tense is only a manner of speaking.
func (a *Account) leadsInto(turn *Moment, t *Transfer) bool {
	const mostCallerTurns = 1 // "Thank you."
	return t.Request.adrift || len(a.Spoken(turn, t.Request, review.RoleCaller)) <= mostCallerTurns
}

// spokenAsItFailed reports whether a turn began too soon after a failure to have known of it. Platforms play a
// tool's opening message whatever the tool then returns.
func (a *Account) spokenAsItFailed(turn *Moment, t *Transfer) bool {
	if t.Failure != t.ToolCall {
		return false
	}
	since, timed := Elapsed(t.ToolCall.At(), turn.At())
	return t.Remedy != nil && turn.Before(t.Remedy) && turn == t.Resumed && (!timed || since <= reactionSeconds)
}
