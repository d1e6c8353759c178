package handoff

import (
	"cmp"
	"math"
	"slices"

	"fourtrack/review"
)

// Moment is one turn, tool call, line event or handoff request in the order of the call. The order holds where times
// are missing, so that a trace without a clock can be judged. A nil *Moment is something that never happened.
type Moment struct {
	// Anchor indexes the call's own lists, or Account.Transfers for a request.
	review.Anchor
	start, end review.Time
	order      int
	// adrift is set when the export gives neither a time nor a place among the turns.
	adrift bool
	place  place
}

// At returns when the moment began.
func (m *Moment) At() review.Time {
	if m == nil {
		return review.Time{}
	}
	return m.start
}

// End returns when the moment was over.
func (m *Moment) End() review.Time {
	if m == nil {
		return review.Time{}
	}
	return m.end.Or(m.start)
}

// Before reports whether m happened, and other happened later or never.
func (m *Moment) Before(other *Moment) bool {
	return m != nil && (other == nil || m.order < other.order)
}

// Adrift reports whether the moment's place among the turns is unknown.
func (m *Moment) Adrift() bool { return m != nil && m.adrift }

// Earliest returns the first of the moments that happened, or nil.
func Earliest(moments ...*Moment) *Moment {
	var first *Moment
	for _, m := range moments {
		if m.Before(first) {
			first = m
		}
	}
	return first
}

// Elapsed returns the seconds between two times, where both are known.
func Elapsed(from, to review.Time) (seconds float64, known bool) {
	if !from.Known() || !to.Known() {
		return 0, false
	}
	return to.Seconds() - from.Seconds(), true
}

// place sorts moments: by a clock that stands still where times are missing, then by the turns and the tool calls
// that came before, and last by what usually causes what.
type place struct {
	clock, turns, tools float64
	cause               int
}

const (
	causeState = iota
	causeTool
	causeRequest
	causeEvent
)

func (p place) compare(q place) int {
	return cmp.Or(cmp.Compare(p.clock, q.clock), cmp.Compare(p.turns, q.turns), cmp.Compare(p.tools, q.tools), cmp.Compare(p.cause, q.cause))
}

func (a *Account) placeTurns() {
	alignment := a.alignment
	clock := math.Inf(-1)
	a.turnsTimed = true
	for i, turn := range a.Call.Turns {
		m := &Moment{Anchor: review.Anchor{Kind: review.OnTurn, Index: i}, start: turn.Start.Or(turn.End), end: turn.End}
		timed := m.start.Known()
		if alignment != nil && i < len(alignment.Turns) {
			if aligned := alignment.Turns[i]; aligned.Basis == review.BasisAudio || timed && aligned.Placed() {
				m.start, m.end = review.At(aligned.Span.Start), review.At(aligned.Span.End)
			}
		}
		if m.start.Known() {
			clock = m.start.Seconds()
		}
		a.turnsTimed = a.turnsTimed && (timed || turn.Private)
		m.place = place{clock: clock, turns: float64(i) + 0.5}
		a.Turns = append(a.Turns, m)
	}
}

// locate places something that is not a turn. It trusts the clock only when the turns are on it too.
func (a *Account) locate(kind review.AnchorKind, index int, at review.Time, afterTurns *int) *Moment {
	m := &Moment{Anchor: review.Anchor{Kind: kind, Index: index}, start: a.alignment.Place(at)}
	switch {
	case afterTurns != nil && (!at.Known() || !a.turnsTimed):
		before := min(max(*afterTurns, 0), len(a.Turns))
		m.place = place{clock: math.Inf(-1), turns: float64(before)}
		if before > 0 {
			m.place.clock = a.Turns[before-1].place.clock
		}
	case at.Known():
		m.place = place{clock: m.start.Seconds()}
		m.adrift = len(a.Turns) > 0 && !a.Turns[len(a.Turns)-1].start.Known() && !a.Turns[0].start.Known()
	default:
		m.place = place{clock: math.Inf(1)}
		m.adrift = len(a.Turns) > 0
	}
	return m
}

func (a *Account) placeTools() {
	for i, tool := range a.Call.Tools {
		m := a.locate(review.OnTool, i, tool.Start.Or(tool.End), tool.AfterTurns)
		m.end = a.alignment.Place(tool.End)
		m.place.tools, m.place.cause = float64(i)+0.5, causeTool
		a.Tools = append(a.Tools, m)
	}
}

func (a *Account) placeRequest(t *Transfer) {
	t.Request = a.locate(review.OnHandoff, 0, t.At, t.AfterTurns)
	t.Request.place.tools = a.toolsBefore(t.AfterTools)
	if t.ToolCall != nil && !t.At.Known() {
		t.Request.start, t.Request.place, t.Request.adrift = t.ToolCall.start, t.ToolCall.place, t.ToolCall.adrift
	}
	t.Request.place.cause = causeRequest
}

func (a *Account) placeLine() {
	latest := map[string]*Moment{}
	for _, t := range a.Transfers {
		latest[t.ID] = t.Request
	}
	for i, event := range a.Call.Line {
		m := a.locate(review.OnEvent, i, event.At, event.AfterTurns)
		m.place.tools = a.toolsBefore(event.AfterTools)
		if previous := latest[event.Handoff]; previous != nil {
			if !event.At.Known() && event.AfterTurns == nil && event.AfterTools == nil {
				m.place, m.adrift = previous.place, previous.adrift
			}
			latest[event.Handoff] = m
		}
		if m.place.cause = causeEvent; event.Type == review.EventState {
			m.place.cause = causeState
		}
		a.Line = append(a.Line, m)
	}
}

func (a *Account) toolsBefore(count *int) float64 {
	if count == nil {
		return float64(len(a.Tools))
	}
	return float64(*count)
}

// sortMoments numbers the moments, and puts the transfers in the same order.
func (a *Account) sortMoments() {
	a.moments = slices.Concat(a.Turns, a.Tools, a.Line)
	for _, t := range a.Transfers {
		a.moments = append(a.moments, t.Request)
	}
	slices.SortStableFunc(a.moments, func(m, n *Moment) int { return m.place.compare(n.place) })
	for i, m := range a.moments {
		m.order = i
	}
	slices.SortFunc(a.Transfers, func(t, u *Transfer) int { return cmp.Compare(t.Request.order, u.Request.order) })
	for i, t := range a.Transfers {
		t.Request.Index = i
	}
}

// between lists the moments after from and before to. Nil leaves that end open.
func (a *Account) between(from, to *Moment) []*Moment {
	first, last := 0, len(a.moments)
	if from != nil {
		first = from.order + 1
	}
	if to != nil {
		last = to.order
	}
	return a.moments[first:max(first, last)]
}

// justBefore returns the moment before another, so that a range can include it.
func (a *Account) justBefore(m *Moment) *Moment {
	if m.order == 0 {
		return nil
	}
	return a.moments[m.order-1]
}

// IsLast reports whether the records end with a moment.
func (a *Account) IsLast(m *Moment) bool { return m.order == len(a.moments)-1 }

// Spoken lists the turns between two moments that the caller could hear, by any of the speakers.
func (a *Account) Spoken(from, to *Moment, speakers ...review.Role) []*Moment {
	var turns []*Moment
	for _, m := range a.between(from, to) {
		if m.Kind == review.OnTurn && !a.Turn(m).Private && slices.Contains(speakers, a.Turn(m).Speaker) {
			turns = append(turns, m)
		}
	}
	return turns
}

// Turn returns the turn that a moment stands for.
func (a *Account) Turn(m *Moment) *review.Turn { return &a.Call.Turns[m.Index] }

// Speaker names the speaker of a turn at the start of a sentence.
func (a *Account) Speaker(m *Moment) string {
	turn := a.Turn(m)
	title := cmp.Or(map[review.Role]string{review.RoleAgent: "The agent", review.RoleCaller: "The caller", review.RoleHuman: "The receiver"}[turn.Speaker], "Someone")
	if turn.Name != "" && turn.Speaker != review.RoleCaller {
		title += " (" + turn.Name + ")"
	}
	return title
}

// Event returns the line event that a moment stands for.
func (a *Account) Event(m *Moment) *review.Event { return &a.Call.Line[m.Index] }

// CallEnd returns the time of the hangup, or else the last time on record.
func (a *Account) CallEnd() review.Time {
	if a.Hangup.At().Known() && a.Event(a.Hangup).By != review.RoleHuman { // The caller may go on with the agent.
		return a.Hangup.At()
	}
	end := a.Call.Duration
	for _, m := range a.moments {
		if m.End().Known() && (!end.Known() || m.End().Seconds() > end.Seconds()) {
			end = m.End()
		}
	}
	return end
}

// CallerLeftWithin reports whether the caller hung up at most so many seconds after a time.
func (a *Account) CallerLeftWithin(seconds float64, of review.Time) bool {
	wait, known := Elapsed(of, a.Hangup.At())
	return known && wait <= seconds && a.Event(a.Hangup).By == review.RoleCaller
}

func first(moments []*Moment) *Moment {
	if len(moments) == 0 {
		return nil
	}
	return moments[0]
}
