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
