package handoff

import (
	"slices"

	"fourtrack/review"
)

// Refutes reports whether the records contradict a turn's Claim. It also returns the transfer that failed, which is
// nil when none was made.
func (a *Account) Refutes(claim *Moment) (failed *Transfer, refuted bool) {
	done := a.Speech(claim).Claim().Done
	var before, next *Transfer
	for _, t := range a.Transfers {
		switch {
		case t.Mode == review.ModeDelegate:
		case t.Request.adrift || claim.Before(t.Request):
			if next == nil || next.Failure != nil && t.Request.adrift {
				next = t
			}
		default:
			before = t
		}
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

// UnmetRequests lists the caller's requests for a person that got neither a handoff nor a reason.
func (a *Account) UnmetRequests() []*Moment {
	var open []*Moment
	answered, withPerson := false, false
	for _, m := range a.moments {
		switch {
		case m.Kind == review.OnHandoff && a.Transfers[m.Index].MovesCaller():
			open, answered = nil, true
		case m.Kind == review.OnEvent && a.Event(m).Type == review.EventFallback:
			open = nil
		case m.Kind != review.OnTurn || a.Turn(m).Private:
		case a.Turn(m).Speaker == review.RoleHuman:
			open, withPerson = nil, true
		case a.Turn(m).Speaker == review.RoleAgent:
			withPerson = false
			if len(open) > 0 && (a.Speech(m).GivesReason().Found() || a.Speech(m).OffersPerson().Found()) {
				open, answered = nil, true
			}
		case a.Turn(m).Speaker != review.RoleCaller || withPerson:
		case a.Speech(m).AsksForPerson().Found():
			if !answered || a.passedToAgent(m) {
				open = append(open, m)
			}
		case len(open) == 1 && a.Speech(m).Withdraws().Found(): // After two, the caller is only giving up.
			open = nil
		}
	}
	if len(open) > 0 && len(a.Spoken(open[0], nil, review.RoleAgent)) == 0 && !a.hungUpOn(open[0]) {
		return nil // The agent had no chance to answer.
	}
	return open
}

// passedToAgent reports whether all the handoffs so far were between agents, and so answered no request for a person.
func (a *Account) passedToAgent(at *Moment) bool {
	made := slices.DeleteFunc(slices.Clone(a.Transfers), func(t *Transfer) bool { return !t.Request.Before(at) || !t.MovesCaller() })
	return len(made) > 0 && !slices.ContainsFunc(made, func(t *Transfer) bool { return t.Recipient != review.RoleAgent })
}

// hungUpOn reports whether the agent ended the call after a turn, or left the caller waiting until they did.
func (a *Account) hungUpOn(turn *Moment) bool {
	wait, _ := Elapsed(turn.End(), a.Hangup.At())
	return a.Hangup != nil && (a.Event(a.Hangup).By == review.RoleAgent || wait > GreetingSeconds)
}
