package handoff

import (
	"math"
	"slices"
	"strconv"

	"fourtrack/review"
)

// gather collects each handoff once, from the export's records, from tool calls and from line events.
func (a *Account) gather() {
	for _, record := range a.Call.Handoffs {
		t := &Transfer{Handoff: record}
		if i := slices.IndexFunc(a.Call.Tools, func(tool review.Tool) bool { return tool.ID != "" && tool.ID == record.Tool }); i >= 0 {
			t.ToolCall = a.Tools[i]
		}
		a.Transfers = append(a.Transfers, t)
	}
	a.gatherTools()
	a.gatherEvents()
	a.nameTransfers()
	for _, t := range a.Transfers {
		if t.ToolCall != nil {
			_, failed := a.toolFailure(a.toolOf(t))
			t.completeFrom(a.toolOf(t), failed)
		}
		t.address = canonical(t.To)
		a.placeRequest(t)
		t.At = t.At.Or(a.toolOf(t).Start)
	}
}

// toolOf returns the tool call that asked for a transfer, which is empty when there is none.
func (a *Account) toolOf(t *Transfer) review.Tool {
	if t.ToolCall == nil {
		return review.Tool{}
	}
	return a.Call.Tools[t.ToolCall.Index]
}

// gatherTools gives each record its nearest transfer-like tool call. Those left over are handoffs of their own.
func (a *Account) gatherTools() {
	var spare []*Moment
	for i, tool := range a.Call.Tools {
		taken := slices.ContainsFunc(a.Transfers, func(t *Transfer) bool { return t.ToolCall == a.Tools[i] })
		if !taken && asksForHandoff(tool) {
			spare = append(spare, a.Tools[i])
		}
	}
	for _, t := range a.Transfers {
		if t.ToolCall != nil {
			continue
		}
		best, least := -1, math.Inf(1)
		for i, m := range spare {
			if d := a.distance(t, m); d < least {
				best, least = i, d
			}
		}
		if best >= 0 {
			t.ToolCall = spare[best]
			spare = slices.Delete(spare, best, best+1)
		}
	}
	for _, m := range spare {
		a.Transfers = append(a.Transfers, &Transfer{ToolCall: m})
	}
}

// pairingSeconds is how far a record may lie from its tool call: a platform stamps it after the announcement has played.
const pairingSeconds = 15

// distance says how unlikely it is that a tool call asked for a recorded handoff. Infinity rules it out.
func (a *Account) distance(t *Transfer, m *Moment) float64 {
	tool := a.Call.Tools[m.Index]
	after, known := Elapsed(m.End(), t.At)
	if known {
		before, _ := Elapsed(t.At, m.At())
		if gap := max(after, before, 0); gap <= pairingSeconds || after > 0 && sameName(destinationOf(tool), t.To) {
			return gap
		}
		return math.Inf(1)
	}
	if t.AfterTurns != nil && tool.AfterTurns != nil {
		if gap := math.Abs(float64(*t.AfterTurns - *tool.AfterTurns)); gap <= 1 {
			return gap
		}
		return math.Inf(1)
	}
	if sameName(destinationOf(tool), t.To) {
		return 0
	}
	return 1
}

// gatherEvents adds the handoffs that only the line knows of.
func (a *Account) gatherEvents() {
	for _, event := range a.Call.Line {
		named := event.Handoff != ""
		if !named && (len(a.Transfers) > 0 || event.Type != review.EventConsult && event.Type != review.EventBridged) {
			continue // Ringing, busy or voicemail with no handoff named is the call's own dialling.
		}
		if named && slices.ContainsFunc(a.Transfers, func(t *Transfer) bool { return t.ID == event.Handoff }) {
			continue
		}
		if i := slices.IndexFunc(a.Transfers, func(t *Transfer) bool { return a.couldBeNamed(t, event.Handoff) }); i >= 0 {
			a.Transfers[i].ID = event.Handoff
			continue
		}
		a.Transfers = append(a.Transfers, &Transfer{Handoff: review.Handoff{
			ID: event.Handoff, At: event.At, AfterTurns: event.AfterTurns, AfterTools: event.AfterTools,
		}})
	}
}

// couldBeNamed reports whether an id on the line may be that of a transfer which has none of its own.
func (a *Account) couldBeNamed(t *Transfer, id string) bool {
	if t.ID != "" {
		return false
	}
	event := a.Call.Line[slices.IndexFunc(a.Call.Line, func(e review.Event) bool { return e.Handoff == id })]
	gap, _ := Elapsed(t.At.Or(t.ToolCall.At()), event.At)
	return math.Abs(gap) <= longestRingSeconds
}

// longestRingSeconds is the longest that carriers let a call ring by default, so a first event later than this after a
// request belongs to another.
const longestRingSeconds = 60

// nameTransfers gives every transfer an id of its own. A tool call's id comes first, as it survives a merge of files.
func (a *Account) nameTransfers() {
	taken := map[string]bool{"": true}
	for _, t := range a.Transfers {
		if taken[t.ID] {
			t.ID = ""
		}
		taken[t.ID] = true
	}
	number := 0
	for _, t := range a.Transfers {
		if t.ID != "" {
			continue
		}
		t.ID = a.toolOf(t).ID
		for taken[t.ID] {
			number++
			t.ID = "h" + strconv.Itoa(number)
		}
		taken[t.ID] = true
	}
}
