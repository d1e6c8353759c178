// Package handoff works out what the records prove about each handoff, and reads the rule files that say what should
// have happened.
//
// Examine puts a call's turns, tool calls and line events in one order, follows each handoff through them and judges it
// by the rules. Stories, the ownership lane and the checks all read the resulting Account, so they cannot disagree.
package handoff

import (
	"fourtrack/review"
	"fourtrack/review/internal/language"
)

// Account is everything known about one call's handoffs. It is not safe for concurrent use.
type Account struct {
	Call *review.Call
	// Transfers are in the order requested, which is also the order of the stories.
	Transfers []*Transfer
	// Turns, Tools and Line run parallel to the call's lists.
	Turns, Tools, Line []*Moment
	// Hangup ends the caller's call.
	Hangup *Moment

	alignment  *review.Alignment
	moments    []*Moment
	turnsTimed bool
	language   string
	packs      *language.Packs
	words      *vocabulary
	speech     map[int]*Speech
	details    map[int]details
	inForce    []*Rule
	rulings    map[Fault]*Ruling
	// What the rules asked for: a destination or a payload of a transfer, and a handoff from some moment on.
	expected, payloadRules map[*Transfer][]*Rule
	summonses              []summons
}

// Examine follows every handoff of a call in the language with this code. The alignment and the rules may be nil.
func Examine(call *review.Call, alignment *review.Alignment, code string, packs *language.Packs, rules *Rules) *Account {
	a := &Account{
		Call: call, alignment: alignment, language: code, packs: packs, words: rules.vocabulary(code), inForce: rules.inForce(call),
		speech: map[int]*Speech{}, details: map[int]details{}, rulings: map[Fault]*Ruling{},
		expected: map[*Transfer][]*Rule{}, payloadRules: map[*Transfer][]*Rule{},
	}
	a.placeTurns()
	a.placeTools()
	a.gather()
	a.placeLine()
	a.sortMoments()
	a.follow()
	a.judge()
	return a
}

// Tell returns the story of each handoff, and who held the caller when. Both are empty for a call with no handoff.
func Tell(call *review.Call, alignment *review.Alignment, code string, packs *language.Packs, rules *Rules) ([]review.Story, []review.Custody) {
	a := Examine(call, alignment, code, packs, rules)
	return a.Stories(), a.custody()
}

// Stories tells each transfer for people.
func (a *Account) Stories() []review.Story {
	var stories []review.Story
	for _, t := range a.Transfers {
		story := review.Story{
			Handoff: t.Handoff, Headline: a.headline(t), Status: t.Status(),
			Requested: t.Request.At(), Settled: a.settled(t),
			Layers: a.layers(t), Sent: a.sent(t), Returned: t.ReturnedFields(),
		}
		story.Envelope = a.envelope(t)
		stories = append(stories, story)
	}
	return stories
}

// settled returns when a transfer was bridged, fell back or was last heard of.
func (a *Account) settled(t *Transfer) review.Time {
	at := t.Arrival().At().Or(t.Released.At())
	if t.Failure != nil {
		at = t.wayForward().At()
	}
	at = at.Or(t.Resumed.At()).Or(a.until(t))
	if early, _ := Elapsed(at, t.Request.At()); early > 0 { // A request is often stamped after its effects.
		return t.Request.At()
	}
	return at
}

// until returns when the next transfer was requested, or else the end of the call.
func (a *Account) until(t *Transfer) review.Time {
	if t.Next != nil {
		return t.Next.At()
	}
	return a.CallEnd()
}

// HandoffsKnown reports whether the export would show a handoff, had there been one.
func (a *Account) HandoffsKnown() bool {
	return len(a.Transfers) > 0 || a.Call.Handoffs != nil || a.Call.Tools != nil
}
