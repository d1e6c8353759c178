package handoff

import (
	"slices"

	"fourtrack/review"
)

// requests follows the caller's requests for a person through a call.
type requests struct {
	*Account
	open []*Moment
	// answered is set by a handoff or a reason, which asking again does not undo.
	answered, withPerson bool
}

// UnmetRequests lists the caller's requests for a person that got neither a handoff nor a reason.
func (a *Account) UnmetRequests() []*Moment {
	r := &requests{Account: a}
	for _, m := range a.moments {
		switch {
		case m.Kind == review.OnHandoff && a.Transfers[m.Index].MovesCaller():
			r.open, r.answered = nil, true
		case m.Kind == review.OnEvent && a.Event(m).Type == review.EventFallback:
			r.open = nil
		case m.Kind == review.OnTurn && !a.Turn(m).Private:
			r.hear(m)
		}
	}
	if len(r.open) > 0 && len(a.Spoken(r.open[0], nil, review.RoleAgent)) == 0 && !a.hungUpOn(r.open[0]) {
		return nil // The agent had no chance to answer.
	}
	return r.open
}

func (r *requests) hear(m *Moment) {
	switch speaker := r.Turn(m).Speaker; {
	case speaker == review.RoleHuman:
		r.open, r.withPerson = nil, true
	case speaker == review.RoleAgent:
		r.withPerson = false
		if len(r.open) > 0 && (r.Speech(m).GivesReason().Found() || r.Speech(m).OffersPerson().Found()) {
			r.open, r.answered = nil, true
		}
	case speaker != review.RoleCaller || r.withPerson:
	case r.Speech(m).AsksForPerson().Found():
		if !r.answered || r.passedToAgent(m) {
			r.open = append(r.open, m)
		}
	case len(r.open) == 1 && r.Speech(m).Withdraws().Found(): // After two, the caller is only giving up.
		r.open = nil
	}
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
