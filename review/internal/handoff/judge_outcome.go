package handoff

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"fourtrack/review"
	"fourtrack/review/internal/language"
)

// outcome checks what followed a transfer.
func (tr trial) outcome() {
	if tr.tests(WrongOutcome, tr.rule.fallback.demanded()) && tr.t.MovesCaller() {
		tr.fallingBack()
	}
	if tr.t.Failure != nil {
		return
	}
	if tr.tests(WrongOutcome, len(tr.rule.downstream) > 0) {
		tr.downstreamState()
	}
	if tr.t.MovesCaller() && tr.tests(WrongOutcome, tr.rule.introduces || tr.rule.distinctVoice) {
		tr.manners()
	}
}

func (tr trial) downstreamState() {
	t := tr.t
	var passedOn review.Fields
	if t.Next != nil {
		passedOn = tr.Transfers[t.Next.Index].StateBefore
	}
	after := overlay(tr.stateSet(t.Request, t.Next), t.Returned, passedOn, t.StateAfter)
	state := overlay(tr.StateAt(t.Request), after)
	switch missed := unmet(tr.rule.downstream, state); {
	case len(missed) == 0:
	case len(after) == 0 && t.StateAfter == nil && (t.Takeover == nil || tr.Call.Line == nil || !tr.stateKnown()):
		tr.lacks(WrongOutcome, "the export records no state after the handoff")
	default:
		tr.breaks(WrongOutcome, Breach{
			Observed: fmt.Sprintf("When %s had finished, %s", t.Receiver(), actual(missed, state)),
			Expected: "that " + joinDemands(missed), Inferred: len(after) == 0,
		})
	}
}

// introductionTurns allows for a bare "Hello?" before the name.
const introductionTurns = 2

func (tr trial) manners() {
	t := tr.t
	if t.Greeting == nil {
		tr.lacks(WrongOutcome, "the receiver's words are not recorded")
		return
	}
	opening := slices.DeleteFunc(tr.Spoken(t.Request, t.Next, review.RoleAgent, review.RoleHuman), func(m *Moment) bool {
		return m != t.Greeting && !t.ByReceiver(tr.Turn(m))
	})
	introduced := slices.ContainsFunc(opening[:min(len(opening), introductionTurns)], func(m *Moment) bool {
		return tr.Speech(m).introduces(t.To, tr.Turn(m).Name).Found()
	})
	switch {
	case !tr.rule.introduces || introduced || t.HandsBack:
	case tr.words == nil:
		tr.lacks(WrongOutcome, "there are no handoff words for the call's language")
	default:
		tr.breaks(WrongOutcome, Breach{Moment: t.Greeting, Observed: "The receiver, " + t.Receiver() + ", began without saying who it is", Expected: "an introduction"})
	}
	switch before, after := tr.Voices(t); {
	case !tr.rule.distinctVoice || t.Recipient == review.RoleHuman:
	case before == "" || after == "":
		tr.lacks(WrongOutcome, "the export does not name the voices")
	case before == after:
		tr.breaks(WrongOutcome, Breach{Moment: t.Greeting, Observed: "Sender and receiver both speak in the voice " + after, Expected: "a different voice for each"})
	}
}

// Voices returns the sender's and the receiver's voice, where the export names them.
func (a *Account) Voices(t *Transfer) (before, after string) {
	if turns := a.Spoken(nil, t.Request, review.RoleAgent); len(turns) > 0 {
		before = a.Turn(turns[len(turns)-1]).Voice
	}
	if t.Greeting != nil {
		after = a.Turn(t.Greeting).Voice
	}
	return before, after
}

func (f fallback) demanded() bool { return f.after != nil || len(f.actions) > 0 }

// fallbackGraceSeconds is the time that a platform takes to drop the unanswered leg and speak again.
const fallbackGraceSeconds = 5

func (tr trial) fallingBack() {
	t, f := tr.t, tr.rule.fallback
	if t.Failure == nil && t.Arrival() == nil && t.Left != nil {
		return // The sender is gone, and the wait is the far side's.
	}
	if f.after != nil {
		over := t.Answer
		if t.Failure == nil {
			over = Earliest(t.Answer, t.Consult, t.Bridged, t.Resumed)
		}
		end := cmp.Or(over, t.Fallback).At().Or(t.FailedAt()).Or(tr.until(t))
		if wait, _ := Elapsed(t.Ringing.At().Or(t.Request.At()), end); wait > *f.after+fallbackGraceSeconds {
			tr.breaks(WrongOutcome, Breach{
				Observed: fmt.Sprintf("The caller waited %.0f s for %s to answer", wait, t.Receiver()),
				Expected: fmt.Sprintf("a fallback after %g s", *f.after),
			})
			return
		}
	}
	switch {
	case t.Failure == nil || len(f.actions) == 0 || tr.CallerGaveNoTime(t):
	case slices.ContainsFunc(f.actions, func(action string) bool { return tr.fellBackTo(t, action) }):
	case t.Next != nil && tr.Transfers[t.Next.Index].Status() == review.Proven:
	case t.Fallback == nil && (tr.Call.Turns == nil || tr.words == nil):
		tr.lacks(WrongOutcome, "what the agent said after the failure cannot be read")
	default:
		tr.breaks(WrongOutcome, Breach{
			Moment: t.Failure, Observed: "The handoff failed, and the agreed fallback did not follow", Expected: strings.Join(f.actions, " or "),
		})
	}
}

// reactionSeconds is how long an agent needs to start speaking after a failure.
const reactionSeconds = 3

// CallerGaveNoTime reports whether the caller hung up before the agent could react to a failure.
func (a *Account) CallerGaveNoTime(t *Transfer) bool {
	return t.Resumed == nil && a.CallerLeftWithin(reactionSeconds, t.FailedAt())
}

// The words by which a fallback's name shows what kind it is, and those that say nothing of it.
var (
	fallbackKinds = map[role]wordSet{
		roleCallback: setOf("callback"), roleCase: setOf("case ticket"), roleMessage: setOf("message voicemail"), roleNextStep: setOf("retry later sms email"),
	}
	fallbackVerbs = setOf("offer offered create creation created take leave schedule open send a an the to")
)

// fellBackTo reports whether an action followed a failure: on the line, as a tool call, or as an offer in words.
func (a *Account) fellBackTo(t *Transfer, action string) bool {
	wordsOf := func(name string) []string {
		joined := strings.ReplaceAll(strings.Join(language.NameWords(name), " "), "call back", "callback")
		return slices.DeleteFunc(strings.Fields(joined), func(word string) bool { return fallbackVerbs[word] })
	}
	wanted := wordsOf(action)
	var done []string
	for _, m := range a.between(t.Request, nil) {
		switch {
		case m.Kind == review.OnEvent && a.Event(m).Type == review.EventFallback:
			done = append(done, wordsOf(a.Event(m).Action)...)
		case m.Kind == review.OnTool && m != t.ToolCall && !a.toolFailed(a.Call.Tools[m.Index]):
			done = append(done, wordsOf(a.Call.Tools[m.Index].Name)...)
		}
	}
	for kind, words := range fallbackKinds {
		offered := func(m *Moment) bool { return a.Speech(m).has(kind).Found() }
		if words.hasAny(wanted) && (words.hasAny(done) || slices.ContainsFunc(a.AfterFailure(t), offered)) {
			return true
		}
	}
	return coversName(strings.Join(done, " "), strings.Join(wanted, " "))
}
