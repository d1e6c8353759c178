package language

import (
	"cmp"
	"slices"
	"strings"
	"sync"

	"fourtrack/review"
)

// Deed is a tool call, read for which claims it could bear out.
type Deed struct {
	Purpose
	packs   *Packs
	tool    review.Tool
	content func() *content
}

// content is what a tool call's arguments and result hold.
type content struct {
	// told is what they say was done, and which things they mention.
	told Meaning
	// empty is set when the result holds nothing.
	empty            bool
	lookup, prospect bool
}

// Fit says how well a tool call bears out a claim.
type Fit int

// The degrees of fit.
const (
	FitNone     Fit = iota
	FitReadBack     // A look-up found it so.
	FitLoose        // The tool does something that can bring it about.
	FitExact        // The tool does that very thing.
)

// maxLeaves keeps the reading of a huge result short. What a tool did is told near its start.
const maxLeaves = 400

// Deed reads a tool call made in a call of some language. declared, unless unknown, overrides what its name says.
func (p *Packs) Deed(tool review.Tool, code string, declared Effect) Deed {
	d := Deed{Purpose: p.Purpose(tool.Name, code), packs: p, tool: tool}
	pack := p.For(code)
	if pack == nil {
		pack = p.For(english)
	}
	if d.Effect == EffectHandoff && slices.ContainsFunc(resultLeaves(tool.Args), pack.namesMoney) {
		d.Effect, d.Actions = EffectWrite, []string{actionTransfer}
	}
	d.Effect = cmp.Or(declared, d.Effect)
	purpose := d.Purpose
	d.content = sync.OnceValue(func() *content { return pack.readContent(tool, purpose) })
	return d
}

// namesMoney tells the arguments of a transfer of funds from those of a transfer of the call.
func (p *Pack) namesMoney(leaf review.Leaf) bool {
	return !strings.Contains(leaf.Path, ".") && slices.ContainsFunc(p.withEnglish(), func(pack *Pack) bool {
		return slices.ContainsFunc(pack.things.Find(nameTokens(leaf.Path)), func(m Match[string]) bool { return m.Value == thingMoney })
	})
}

func (p *Pack) readContent(tool review.Tool, purpose Purpose) *content {
	c := &content{empty: true, lookup: purpose.Effect == EffectLookup, prospect: purpose.prospect}
	leaves := resultLeaves(tool.Result)
	for _, leaf := range leaves[:min(len(leaves), maxLeaves)] {
		if !slices.Contains([]string{"", "null", "false", "0", "[]", "{}"}, leaf.Value) {
			c.empty = false
			p.readLeaf(c, leaf, formDone|formIdiom|formHappened)
		}
	}
	if !c.lookup {
		for _, leaf := range resultLeaves(tool.Args) {
			if len(leaf.Value) <= 24 && leaf.Value != "false" && leaf.Value != "null" { // A choice, not free text.
				p.readLeaf(c, leaf, formDone|formPlain)
			}
		}
	}
	return c
}

// acknowledgement is the most fields in a result that only says that something was done.
const acknowledgement = 2

// Writes reports whether the tool changes something, by its name or else by what its arguments and result say.
func (d Deed) Writes() bool {
	return d.Effect == EffectWrite || d.Effect == EffectUnknown && (d.told().Actions != nil || d.reportsSuccess() && len(resultLeaves(d.tool.Result)) <= acknowledgement)
}

// Lists reports whether the result holds a list and no word of success, as a look-up's does.
func (d Deed) Lists() bool {
	return !d.reportsSuccess() && d.told().Actions == nil &&
		slices.ContainsFunc(resultLeaves(d.tool.Result), func(leaf review.Leaf) bool { return strings.Contains(leaf.Path, "[1]") })
}

// Tells reports whether the result itself names a claim's action as done.
func (d Deed) Tells(c Claim) bool { return shares(c.Actions, d.told().Actions) }

// Covers reports whether the arguments or the result mention every name, day and number in a claim, if it has any.
func (d Deed) Covers(c Claim) bool {
	words := Words(string(d.tool.Args) + " " + string(d.tool.Result))
	return len(c.Details) > 0 && len(only(c.Details, words)) == len(c.Details)
}

func (d Deed) told() Meaning { return d.content().told }

// resultLeaves also opens JSON that was stored as a string.
func resultLeaves(data review.Data) []review.Leaf {
	leaves := data.Leaves()
	if len(leaves) == 1 && leaves[0].Path == "" {
		if inner := review.Data(leaves[0].Value).Leaves(); len(inner) > 0 && inner[0].Path != "" {
			return inner
		}
	}
	return leaves
}

// readLeaf notes the things that a field mentions, and the actions that it names in one of the given forms.
func (p *Pack) readLeaf(c *content, leaf review.Leaf, forms form) {
	const enough = 2000
	key, value := nameTokens(leaf.Path), nameTokens(leaf.Value[:min(len(leaf.Value), enough)])
	tokens := slices.Concat(key, value)
	for _, pack := range p.withEnglish() {
		if c.lookup && len(key) > 0 && label(&pack.tools, key)[0].is(roleProspect) {
			c.prospect = true
		}
		roles := label(&pack.grammar, tokens)
		for _, match := range longest(pack.things.Find(tokens)) {
			c.told.addThing(match.Value)
		}
		for _, match := range longest(pack.verbs.Find(tokens)) {
			v := match.Value
			hedged := union(roles[max(0, match.Start-4):match.Start]).is(roleBlocks) && c.lookup ||
				union(roles[max(0, match.Start-3):match.Start]).is(roleNegation)
			named := v.form.is(forms) && (v.form != formPlain || match.Start >= len(key) || leaf.Value == "true")
			if named && !hedged && !isVague(v.action) && pack.auxiliaries != auxiliariesAfter {
				c.told.addActions(v.action)
			}
		}
	}
}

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
	if d.content().prospect || c.Fresh && c.Voice == VoicePassive {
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
	case bringsAbout(wanted.Actions, d.Actions), d.leavesInPlace(c), d.makesSameThing(c):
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

// makesSameThing recognises two words for making one thing, and a tool that creates something with no known name.
func (d Deed) makesSameThing(c Claim) bool {
	if !shares(c.Actions, creating) || !shares(d.Actions, creating) || shares(d.Things, []string{thingMessage, "sms", "email"}) && slices.Contains(d.Actions, actionSend) {
		return false
	}
	if slices.Contains(c.Actions, actionSend) { // "A new card has been sent", but not "a confirmation of your order".
		return !shares(c.Things, []string{thingMessage, "sms", "email"}) && (shares(c.Things, d.Things) || slices.Contains(d.Actions, "order"))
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
