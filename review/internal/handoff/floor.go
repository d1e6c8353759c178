package handoff

import (
	"cmp"
	"slices"

	"fourtrack/review"
)

// GreetingSeconds is how long a caller will wait for a receiver's first word before they doubt the line.
const GreetingSeconds = 10

// SpeakersKnown reports whether the turns after a transfer tell its sender from its receiver.
func (a *Account) SpeakersKnown(t *Transfer) bool {
	turns := a.Spoken(t.Request, t.Next, review.RoleAgent)
	return !t.Request.adrift && (t.Recipient != review.RoleAgent || !slices.ContainsFunc(turns, func(m *Moment) bool { return a.Turn(m).Name == "" }))
}

// tenure returns where a receiver's hold on the caller ends. Nil is the end of the call.
func (a *Account) tenure(t *Transfer) *Moment {
	end := Earliest(t.Released, t.Failure, t.Fallback, t.Next)
	for _, m := range a.between(t.Arrival(), end) {
		if m.Kind == review.OnEvent && a.Event(m).Type == review.EventHangup {
			return m
		}
	}
	return end
}

// Intrusions lists the sender's turns while the receiver owned the call.
func (a *Account) Intrusions(t *Transfer) []*Moment {
	end := a.tenure(t)
	if t.Arrival() == nil || end.Before(t.Arrival()) {
		return nil
	}
	var turns []*Moment
	for _, m := range a.Spoken(t.Arrival(), end, review.RoleAgent) {
		if !t.BySender(a.Turn(m)) {
			continue
		}
		speech := a.Speech(m)
		since, _ := Elapsed(t.Arrival().At(), m.At())
		untilRelease, timed := Elapsed(m.At(), t.Released.At())
		switch opening := m.Before(t.Greeting); {
		case t.Greeting == nil && (since >= GreetingSeconds || speech.Explains().Found()):
			return turns // Taking the call back from a silent receiver is the right thing to do.
		case opening && (speech.Announces(t.To).Found() || t.Mode == review.ModeWarm && speech.presents().Found()):
		case t.Mode == review.ModeWarm && t.Left != nil && m.Before(t.Left) && speech.presents().Found():
		case timed && untilRelease <= stampSeconds:
		default:
			turns = append(turns, m)
		}
	}
	return turns
}

// Wait is a stretch in which the caller waited, or else names the record that would show it.
type Wait struct {
	review.Span
	Lacking string
}

// WaitForGreeting measures from the bridge to the receiver's first word, or to the end of its chance to say one.
func (a *Account) WaitForGreeting(t *Transfer) Wait {
	greeted := t.Greeting.At()
	sound, tracked := a.receiverSound(t)
	if sooner, both := Elapsed(sound, greeted); !both || sooner > 0 {
		greeted = sound.Or(greeted)
	}
	end := a.tenure(t)
	switch {
	case !t.Bridged.At().Known() || t.Greeting != nil && !greeted.Known():
		return Wait{Lacking: "the bridge or the receiver's words have no time"}
	case !greeted.Known() && !tracked && !a.receiverTranscribed(t):
		return Wait{Lacking: "the receiver's side is not recorded"}
	}
	wait := review.Span{Start: t.Bridged.At().Seconds(), End: greeted.Or(end.At()).Or(a.CallEnd()).Seconds()}
	// A receiver who lets an introduction or the caller's story run to its end is not silent.
	for _, m := range a.Spoken(t.Request, Earliest(t.Greeting, end), review.RoleAgent, review.RoleCaller) {
		gap, timed := Elapsed(review.At(wait.Start), m.At())
		if timed && gap <= reactionSeconds && !a.Speech(m).has(roleHello).Found() && t.Greeting != nil {
			wait.Start = max(wait.Start, m.End().Seconds())
		}
	}
	return Wait{Span: wait}
}

// receiverSound returns when a person's own track first sounds after the bridge, and whether there is such a track.
func (a *Account) receiverSound(t *Transfer) (at review.Time, tracked bool) {
	if a.alignment == nil || t.Recipient == review.RoleAgent {
		return at, false
	}
	bridged := t.Bridged.At().Seconds()
	for _, track := range a.alignment.Tracks {
		if track.Role != review.RoleHuman || !track.Span.Contains(bridged+GreetingSeconds) {
			continue
		}
		tracked = true
		if i := slices.IndexFunc(track.Speech, func(s review.Span) bool { return s.End > bridged+stampSeconds }); i >= 0 {
			start := max(bridged, track.Speech[i].Start)
			at = review.At(min(start, at.Or(review.At(start)).Seconds()))
		}
	}
	return at, tracked
}

// receiverTranscribed reports whether the receiver's words to the caller would be in the transcript, had it spoken. Most
// platforms stop transcribing when a person takes over.
func (a *Account) receiverTranscribed(t *Transfer) bool {
	if t.Recipient == review.RoleAgent {
		return len(a.Turns) > 0
	}
	later := a.Spoken(t.Bridged, a.tenure(t), review.RoleCaller)
	if slices.ContainsFunc(a.Call.Turns, func(turn review.Turn) bool { return turn.Speaker == review.RoleHuman }) {
		stayed, ended := Elapsed(t.Bridged.At(), a.Hangup.At())
		return len(later) > 0 || ended && stayed <= longestSilenceSeconds
	}
	// The caller's side alone shows silence only when it is calling out, and not half of a conversation.
	callsOut := func(m *Moment) bool { return a.Speech(m).has(roleHello).Found() && a.Speech(m).asks() }
	return len(later) > 0 && callsOut(later[0]) && len(later) <= 2*len(slices.DeleteFunc(slices.Clone(later), func(m *Moment) bool { return !callsOut(m) }))
}

// longestSilenceSeconds is the longest that a caller stays on a dead line. A longer gap hides a conversation.
const longestSilenceSeconds = 60

// Response returns the receiver's first response to a transfer, and when the wait for one ended.
func (a *Account) Response(t *Transfer) (response *Moment, until review.Time) {
	if response = Earliest(t.Answer, t.Consult); response == nil && t.Bridged != nil && !a.receiverTranscribed(t) {
		response = t.Bridged
	}
	if response == nil && (t.Returned != nil || !a.timedOut(t.Released)) {
		response = t.Released
	}
	switch {
	case response != nil:
		return response, response.At()
	case t.Returned != nil:
		return nil, t.ToolCall.End()
	}
	return nil, t.FailedAt().Or(cmp.Or(t.Released, t.Fallback).At()).Or(a.until(t))
}

// timedOut reports whether a release was the platform's doing, and not the receiver's.
func (a *Account) timedOut(release *Moment) bool {
	return release != nil && release.Kind == review.OnEvent && a.Event(release).By == review.RoleSystem
}
