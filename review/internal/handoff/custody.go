package handoff

import (
	"cmp"

	"fourtrack/review"
)

// lane builds the ownership lane from the moments at which something changes.
type lane []review.Custody

// change starts a phase, which lasts until the next. A change that is out of order takes effect with the one before.
func (l *lane) change(at review.Time, phase review.Phase, holder string, t *Transfer, detail string) {
	if !at.Known() {
		return
	}
	next := review.Custody{Span: review.Span{Start: at.Seconds()}, Phase: phase, Holder: holder, Detail: detail}
	if t != nil {
		next.Handoff = t.ID
	}
	if n := len(*l); n > 0 {
		next.Start = max(next.Start, (*l)[n-1].Start)
	}
	*l = append(*l, next)
}

// close ends each phase at the next, drops the empty ones and joins those that say the same.
func (l lane) close(end float64) []review.Custody {
	var closed []review.Custody
	for i, custody := range l {
		if custody.End = end; i+1 < len(l) {
			custody.End = min(end, l[i+1].Start)
		}
		if custody.Length() <= 0 {
			continue
		}
		if n := len(closed); n > 0 {
			same := custody
			if same.Span = closed[n-1].Span; same == closed[n-1] {
				closed[n-1].End = custody.End
				continue
			}
		}
		closed = append(closed, custody)
	}
	return closed
}

// custody says who held the caller when. It is empty without a handoff that has a time.
func (a *Account) custody() []review.Custody {
	var l lane
	for _, t := range a.Transfers {
		if !t.Request.At().Known() {
			continue
		}
		if len(l) == 0 {
			l.change(review.At(0), review.PhaseTalking, t.Sender(), nil, "")
		}
		if t.Mode == review.ModeDelegate {
			continue
		}
		a.laneWhileWaiting(&l, t)
		switch {
		case t.Failure != nil:
			a.laneAfterFailure(&l, t)
		case t.Arrival() != nil && t.HandsBack:
			l.change(t.Arrival().At().Or(t.Request.At()), review.PhaseTalking, t.Receiver(), t, "handed back")
		case t.Arrival() != nil:
			l.change(t.Arrival().At().Or(t.Request.At()), review.PhaseBridged, t.Receiver(), t, "")
			if t.Released != t.Next { // A hand-back draws its own part.
				l.change(t.Released.At(), review.PhaseTalking, t.Sender(), nil, "")
			}
		default:
			l.change(t.Left.At(), review.PhaseUnproven, t.Receiver(), t, "the far side is not recorded")
			l.change(t.Released.At().Or(t.Resumed.At()), review.PhaseTalking, t.Sender(), nil, "")
		}
	}
	return l.close(a.CallEnd().Seconds())
}

func (a *Account) laneWhileWaiting(l *lane, t *Transfer) {
	switch {
	case len(t.Private) > 0 && t.Hold == nil && t.Consult == nil:
		l.change(t.Request.At(), review.PhaseConsult, t.Sender(), t, "with "+t.Receiver())
	case t.Failure == nil && t.Arrival() == nil:
		l.change(t.Request.At(), review.PhaseUnproven, "", t, "requested for "+t.Receiver())
	case t.Mode == review.ModeQueue && t.Hold == nil:
		l.change(t.Request.At(), review.PhaseHold, t.Sender(), t, "queued for "+t.Receiver())
	case t.Mode == review.ModeCold && cmp.Or(t.Hold, t.Ringing) == nil && len(a.Spoken(t.Request, cmp.Or(t.Failure, t.Arrival()), review.RoleAgent)) == 0:
		l.change(t.Request.At(), review.PhaseRinging, t.Sender(), t, t.Receiver())
	}
	for _, m := range t.Events {
		if !m.Before(cmp.Or(t.Failure, t.Arrival())) && m != t.Hold {
			continue
		}
		switch a.Event(m).Type {
		case review.EventRinging:
			l.change(m.At(), review.PhaseRinging, t.Sender(), t, t.Receiver())
		case review.EventHold:
			l.change(m.At(), review.PhaseHold, t.Sender(), t, "waiting for "+t.Receiver())
		case review.EventConsult:
			l.change(m.At(), review.PhaseConsult, t.Sender(), t, a.consultDetail(t, m))
		}
	}
}

func (a *Account) consultDetail(t *Transfer, consult *Moment) string {
	detail := "with " + t.Receiver()
	if t.Voicemail != nil && t.Failure != nil {
		detail = "with the voicemail of " + t.Receiver()
	}
	if a.OnHold(consult) {
		detail += ", the caller on hold"
	}
	return detail
}

func (a *Account) laneAfterFailure(l *lane, t *Transfer) {
	if t.Bridged.Before(t.Failure) {
		l.change(t.Bridged.At(), review.PhaseBridged, t.Receiver(), t, "")
	}
	// While the agent is still on the other leg, the caller is on hold, whatever the result's stamp says.
	from := t.FailedAt()
	if len(t.Private) > 0 {
		from = a.holdEnd(t).Or(from)
	}
	detail := t.Why()
	if t.Resumed == nil && t.Remedy == nil && a.OnHold(a.Hangup) {
		detail += ", and the caller stayed on hold"
	}
	l.change(from, review.PhaseFailed, t.Sender(), t, detail)
	switch {
	case t.Remedy == nil:
		l.change(t.Resumed.End(), review.PhaseTalking, t.Sender(), nil, "")
	case t.Remedy != t.Next:
		l.change(t.wayForward().At(), review.PhaseFallback, t.Sender(), t, a.remedy(t))
		if said := first(a.Spoken(t.wayForward(), t.Next, review.RoleCaller)); said != nil {
			l.change(said.End(), review.PhaseTalking, t.Sender(), nil, "")
		}
	}
}
