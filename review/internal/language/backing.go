package language

import "slices"

// Fit says how well a tool call bears out a claim.
type Fit int

// The degrees of fit.
const (
	FitNone     Fit = iota
	FitReadBack     // A look-up found it so.
	FitLoose        // The tool does something that can bring it about.
	FitExact        // The tool does that very thing.
)

// Fit says how well the deed, had it succeeded, would bear out a claim.
func (d Deed) Fit(c Claim) Fit {
	switch d.Effect {
	case EffectControl:
		return FitNone
	case EffectLookup:
		if c.Voice != VoiceOwn && !d.content().empty && d.shows(c) {
			return FitReadBack
		}
		return FitNone
	case EffectUnknown:
		if d.Things != nil && d.Lists() {
			d.Effect = EffectLookup
			return d.Fit(c)
		}
		return d.unknownFit(c)
	}
	if c.Vague() {
		if d.Effect == EffectWrite && (!d.onlyNotes() || slices.Contains(c.Things, thingNote)) {
			return FitLoose
		}
		return FitNone
	}
	return d.writeFit(c)
}

// shows reports whether a look-up found what the claim says: the action itself, or a thing that it would have made.
func (d Deed) shows(c Claim) bool {
	if shares(c.Actions, d.told().Actions) {
		return true
	}
	if d.content().prospect || c.Fresh {
		return false
	}
	if c.Vague() {
		return c.Things == nil || shares(c.Things, slices.Concat(d.Things, d.told().Things))
	}
	for _, thing := range slices.Concat(d.Things, d.told().Things) {
		if slices.Contains(c.Actions, madeBy[thing]) {
			return true
		}
	}
	return false
}

// unknownFit gives a tool with an opaque name the benefit of the doubt, unless it tells of some other action.
func (d Deed) unknownFit(c Claim) Fit {
	actions := slices.Concat(d.told().Actions, actionsOn(d.Things))
	if shares(actions, creating) {
		actions = append(actions, actionsOn(d.told().Things)...)
	}
	if c.Vague() || len(actions) == 0 || shares(c.Actions, actions) || bringsAbout(c.Actions, actions) || shares(c.Things, d.Things) {
		return FitLoose
	}
	return FitNone
}

func (d Deed) onlyNotes() bool { return slices.Contains(d.Things, thingNote) }

func (d Deed) writeFit(c Claim) Fit {
	wanted := Meaning{Actions: slices.Clone(c.Actions)}
	if shares(c.Actions, creating) {
		wanted.addActions(actionsOn(c.Things)...)
	}
	if d.onlyNotes() && !shares(wanted.Actions, []string{actionRecord, actionNotify}) {
		return FitNone
	}
	if d.differs(c) {
		return FitNone
	}
	switch {
	case shares(wanted.Actions, d.Actions), shares(c.Actions, d.told().Actions) && !opposed(c.Actions, d.Actions):
		return FitExact
	case d.Vague(), d.manages:
		return d.unknownFit(c)
	case d.Things == nil && len(only(d.Actions, generic)) == len(d.Actions):
		return FitLoose
	case bringsAbout(wanted.Actions, d.Actions), d.leavesInPlace(c), d.makesSameThing(c), d.adjustsSameThing(c):
		return FitLoose
	}
	return FitNone
}

// generic lists the actions that, with no known object, tell nothing of what a tool is for: "submit_v2".
var generic = []string{actionRecord, actionUpdate, actionMake, actionFinish, "add"}

// differs reports whether the tool acts on one thing and the claim is about another.
func (d Deed) differs(c Claim) bool {
	if shares(c.Actions, []string{actionSend, actionNotify}) {
		channels := thingGroups[1]
		return shares(c.Things, channels) && shares(d.Things, channels) && !shares(only(c.Things, channels), slices.Concat(d.Things, d.told().Things))
	}
	if shares(c.Actions, d.Actions) && shares(c.Actions, []string{actionBook, actionRefund, "pay", actionTransfer, "order"}) {
		return false
	}
	return conflict(c.Things, d.Things) && conflict(c.Things, slices.Concat(d.Things, d.told().Things))
}

// leavesInPlace recognises "you're booked for noon" after a tool that changed the booking.
func (d Deed) leavesInPlace(c Claim) bool {
	return slices.Contains(d.Actions, actionUpdate) && shares(c.Actions, actionsOn(d.Things)) && c.Voice == VoiceState
}

// adjustsSameThing recognises a claim that is loose about what was done to a thing, and a tool that did something to
// it other than undo it or send word of it: "autopay is set up" and enable_autopay.
func (d Deed) adjustsSameThing(c Claim) bool {
	loose := c.light && !shares(c.Actions, undoing) || shares(c.Actions, []string{actionUpdate, "add", "activate"})
	return loose && shares(c.Things, d.Things) && !shares(d.Actions, undoing) && !slices.Contains(d.Actions, actionSend) && !opposed(c.Actions, d.Actions)
}

// makesSameThing recognises two words for making one thing, and a tool that creates something with no known name.
func (d Deed) makesSameThing(c Claim) bool {
	if !shares(c.Actions, creating) || !shares(d.Actions, creating) || shares(d.Things, []string{thingMessage, "sms", "email"}) && slices.Contains(d.Actions, actionSend) {
		return false
	}
	if slices.Contains(c.Actions, actionSend) { // A card or a truck may be sent that way, but not a confirmation.
		return !shares(c.Things, []string{thingMessage, "sms", "email"}) &&
			(shares(c.Things, d.Things) || slices.Contains(d.Actions, "order") || shares(c.Things, []string{"crew", "appointment"}))
	}
	return shares(c.Things, d.Things) || d.Things == nil && !slices.Contains(d.Actions, actionSend)
}

func bringsAbout(claimed, done []string) bool {
	return slices.ContainsFunc(claimed, func(action string) bool { return shares(alsoDoneBy[action], done) })
}

// opposed keeps a word in the result of an undoing tool from backing what it undid: {"previous": "booked"}.
func opposed(claimed, done []string) bool {
	pairs := [][2]string{{actionBook, "cancel"}, {"block", "unblock"}, {"activate", "deactivate"}, {"add", "remove"}}
	return slices.ContainsFunc(pairs, func(pair [2]string) bool {
		return slices.Contains(claimed, pair[0]) && slices.Contains(done, pair[1]) || slices.Contains(claimed, pair[1]) && slices.Contains(done, pair[0])
	})
}

// Undoes reports whether a tool with this purpose could reverse what another did.
func (p Purpose) Undoes(other Purpose) bool {
	return p.Effect == EffectWrite && (opposed(p.Actions, other.Actions) ||
		shares(p.Actions, undoing) && !shares(p.Actions, other.Actions))
}

// Overwrites reports whether the tool sets a value, so that a second call replaces the first and adds nothing.
func (p Purpose) Overwrites() bool {
	return shares(p.Actions, []string{actionUpdate, actionReschedule, "activate", "deactivate", "block", "unblock"})
}

func only(items, allowed []string) []string {
	return slices.DeleteFunc(slices.Clone(items), func(item string) bool { return !slices.Contains(allowed, item) })
}
