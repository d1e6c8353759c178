package handoff

import (
	"cmp"
	"slices"

	"fourtrack/review"
)

// Notice is what the caller was told before being moved. The zero Notice means that none was owed.
type Notice struct {
	// LastWords is the last turn in which the caller could have been told.
	LastWords   *Moment
	owed, given bool
}

// Lacking reports whether the caller should have been told, and was not.
func (n Notice) Lacking() bool { return n.owed && !n.given }

// noticeTurns is how far back an announcement counts: the agent may still take a name and a number after it.
const noticeTurns = 4

// Notice looks for the announcement of a transfer.
func (a *Account) Notice(t *Transfer) Notice {
	since, holder := a.stint(t)
	turns := a.Spoken(since, t.Request, review.RoleAgent, review.RoleHuman)
	if t.Request.adrift {
		return a.noticeIn(turns, len(turns) > 0, t.To)
	}
	turns = turns[max(0, len(turns)-noticeTurns):]
	// Platforms stamp the request before its announcement plays.
	for _, m := range a.Spoken(t.Request, Earliest(t.Greeting, t.Next), review.RoleAgent) {
		late, _ := Elapsed(cmp.Or(t.Bridged, t.Failure).At(), m.At())
		if late <= stampSeconds && !t.ByReceiver(a.Turn(m)) && (m.At().Known() || m.Before(t.Failure) || m == t.Resumed) {
			turns = append(turns, m)
		}
	}
	unnoticed := t.Failure != nil && cmp.Or(t.Hold, t.Ringing, t.Bridged) == nil && t.Failure.Kind == review.OnTool
	unheard := holder != nil && holder.Greeting == nil && holder.Recipient != review.RoleAgent
	begun := len(a.Spoken(nil, t.Request, review.RoleCaller)) > 0
	notice := a.noticeIn(turns, begun && !unnoticed && !unheard, a.namesOfReceiver(t)...)
	// These platforms speak the argument, and leave it out of the transcript.
	notice.given = notice.given || firstText(argumentsOf(a.toolOf(t)), "client_message", "transfer_message", "announcement") != ""
	return notice
}

// namesOfReceiver lists what the sender may have called a receiver: its address, its label, and any name in its greeting.
func (a *Account) namesOfReceiver(t *Transfer) []string {
	if t.Greeting == nil {
		return []string{t.To}
	}
	return append([]string{t.To, a.Turn(t.Greeting).Name}, a.detailsOf(t.Greeting).names...)
}

// stampSeconds is how far the stamps of a turn and of a line event may disagree.
const stampSeconds = 1

// stint returns where the sender of a transfer got the caller, and the transfer that brought them, if any.
func (a *Account) stint(t *Transfer) (since *Moment, by *Transfer) {
	for _, earlier := range slices.Backward(a.Transfers[:t.Request.Index]) {
		switch {
		case !earlier.MovesCaller() || earlier.Status() != review.Proven:
		case earlier.Released != t.Request && earlier.Released.Before(t.Request):
			return a.justBefore(earlier.Released), nil
		case earlier.Greeting.Before(t.Request):
			return a.justBefore(earlier.Greeting), earlier
		default:
			return earlier.Request, earlier
		}
	}
	return nil, nil
}

// NoticeOfReturn looks for the announcement of a hand-back that is no transfer of its own.
func (a *Account) NoticeOfReturn(t *Transfer) Notice {
	if t.Released == nil || t.Released.Kind == review.OnHandoff || t.Greeting == nil || t.Released.adrift {
		return Notice{}
	}
	if t.Released.Kind == review.OnEvent && a.Event(t.Released).By == review.RoleCaller {
		return Notice{}
	}
	back := first(slices.DeleteFunc(a.Spoken(a.justBefore(t.Released), t.Next, review.RoleAgent), func(m *Moment) bool { return !t.BySender(a.Turn(m)) }))
	turns := slices.DeleteFunc(a.Spoken(t.Request, back, review.RoleAgent, review.RoleHuman), func(m *Moment) bool { return !t.ByReceiver(a.Turn(m)) })
	const lastTurns = 2
	return a.noticeIn(turns[max(0, len(turns)-lastTurns):], back != nil, t.From)
}

func (a *Account) noticeIn(turns []*Moment, owed bool, receiver ...string) Notice {
	notice := Notice{owed: owed}
	for _, m := range turns {
		notice.LastWords, notice.given = m, notice.given || a.Speech(m).Announces(receiver...).Found()
	}
	return notice
}
