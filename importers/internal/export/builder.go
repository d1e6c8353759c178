package export

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"fourtrack/review"
)

// Builder assembles a call from an export's rows, taken in order. Whatever has no time keeps its place among the turns.
type Builder struct {
	Part
	// Speaking names the agent whose turns and tool calls come next, where several take part.
	Speaking string

	dateOrder string
	err       error
}

// NewBuilder starts the call of a piece.
func NewBuilder(piece Input, platform string, rank Rank) *Builder {
	return &Builder{Part: Part{Call: review.Call{Platform: platform}, Rank: rank}, dateOrder: piece.Answers.DateOrder}
}

// Fail records why the piece cannot be read. Finish returns the first such error.
func (b *Builder) Fail(err error) { b.err = cmp.Or(b.err, err) }

// Date reads an instant in any spelling, or a Unix time in any unit. It fails the piece if the value is neither.
func (b *Builder) Date(value *Node) time.Time {
	at, err := ParseDate(value.Str(), b.dateOrder)
	if err != nil {
		b.Fail(fieldError(value, err))
	}
	return at
}

// At reads an instant as call time. Call.StartedAt must be set first.
func (b *Builder) At(value *Node) review.Time { return Since(b.Call.StartedAt, b.Date(value)) }

// Seconds reads a number of seconds, and fails the piece if the value is something else.
func (b *Builder) Seconds(value *Node) review.Time {
	at := value.Seconds()
	if !at.Known() && (value.IsObject() || value.IsList() || strings.TrimSpace(value.Str()) != "") {
		b.Fail(wrongKind(value, "a number"))
	}
	return at
}

// Millis is Seconds for a number of milliseconds.
func (b *Builder) Millis(value *Node) review.Time {
	b.Seconds(value)
	return value.Millis()
}

// Rows returns the objects of the first of the lists that has any: nil if there is no list, and empty if all are.
// A list may be quoted. Anything else in its place fails the piece, since passing over it would lose a record.
func (b *Builder) Rows(parent *Node, paths ...string) (rows []*Node) {
	for _, path := range paths {
		list := parent.Get(path).Unquoted()
		if list == nil || list.IsString() && strings.TrimSpace(list.Str()) == "" {
			continue
		}
		if !list.IsList() {
			b.Fail(wrongKind(parent.Get(path), "a list"))
			continue
		}
		rows = []*Node{}
		for _, row := range list.Children() {
			if row = row.Unquoted(); row.IsObject() {
				rows = append(rows, row)
			} else if row != nil {
				b.Fail(wrongKind(parent.Get(path), "a list of objects"))
			}
		}
		if len(rows) > 0 {
			break
		}
	}
	return rows
}

// Warn tells the user, once, what was guessed or left out.
func (b *Builder) Warn(warning string) {
	if len(b.Warnings) < maxWarnings && !slices.Contains(b.Warnings, warning) {
		b.Warnings = append(b.Warnings, warning)
	}
}

const maxWarnings = 5

// place returns the number of turns so far for something that has no time, and otherwise nil.
func (b *Builder) place(at review.Time) *int {
	if at.Known() {
		return nil
	}
	return new(len(b.Call.Turns))
}

// Say adds a turn, unless it is blank.
func (b *Builder) Say(turn review.Turn) {
	turn.Text, turn.Intended = strings.TrimSpace(turn.Text), strings.TrimSpace(turn.Intended)
	if turn.Intended == turn.Text {
		turn.Intended = ""
	}
	if turn.Speaker == review.RoleAgent {
		turn.Name = cmp.Or(turn.Name, b.Speaking)
	}
	if turn.Text != "" || turn.Intended != "" {
		b.Call.Turns = append(b.Call.Turns, turn)
	}
}

// Invoke adds a tool call, which has the status "started" until Resolve gives it a result.
func (b *Builder) Invoke(tool review.Tool) {
	tool.Name = cmp.Or(tool.Name, "unnamed")
	tool.Status, tool.Agent = cmp.Or(tool.Status, review.ToolStarted), cmp.Or(tool.Agent, b.Speaking)
	tool.AfterTurns = b.place(tool.Start)
	b.Call.Tools = append(b.Call.Tools, tool)
}

// Result is what a tool returned. ID or Name says to which call.
type Result struct {
	ID, Name string
	Value    review.Data
	// Failed is the export's own mark. An error that only the value tells of is left to the checks.
	Failed bool
	At     review.Time
}

// Resolve gives a result to the oldest waiting call with its id, or failing ids its name. A result that no call waits
// for is a tool call of its own. The pointer holds until the next tool is added.
func (b *Builder) Resolve(result Result) *review.Tool {
	i := slices.IndexFunc(b.Call.Tools, func(tool review.Tool) bool {
		if result.ID != "" && tool.ID != "" {
			return tool.Status == review.ToolStarted && tool.ID == result.ID
		}
		return tool.Status == review.ToolStarted && (result.Name == "" || tool.Name == result.Name)
	})
	if i < 0 && result.ID != "" { // A tool that runs in the background reports more than once.
		i = slices.IndexFunc(b.Call.Tools, func(tool review.Tool) bool { return tool.ID == result.ID })
	}
	if i < 0 {
		i = len(b.Call.Tools)
		b.Invoke(review.Tool{ID: result.ID, Name: result.Name, Start: result.At})
	}
	tool := &b.Call.Tools[i]
	tool.Result, tool.End, tool.Status = result.Value, result.At, review.ToolCompleted
	if result.Failed {
		tool.Status = review.ToolFailed
	}
	return tool
}

// Note adds a line event.
func (b *Builder) Note(event review.Event) {
	if event.Type != review.EventHangup {
		event.AfterTurns = b.place(event.At)
	}
	b.Call.Line = append(b.Call.Line, event)
}

// Press adds a key press. Presses by one side that follow each other at once are one event, so that a card number
// typed on the keypad can be recognised as one.
func (b *Builder) Press(digits string, by review.Role, at review.Time) {
	const pause = 5
	if n := len(b.Call.Line); n > 0 {
		last := &b.Call.Line[n-1]
		untimed := !at.Known() && last.AfterTurns != nil && *last.AfterTurns == len(b.Call.Turns)
		running := at.Known() && last.At.Known() && at.Seconds()-last.At.Seconds() < pause+float64(len(last.Digits))
		if last.Type == review.EventDTMF && last.By == by && (untimed || running) {
			last.Digits += digits
			return
		}
	}
	if digits != "" {
		b.Note(review.Event{Type: review.EventDTMF, Digits: digits, By: by, At: at})
	}
}

// Hand adds a handoff and returns its id, for the events that belong to it.
func (b *Builder) Hand(handoff review.Handoff) string {
	handoff.ID = cmp.Or(handoff.ID, handoff.Tool, "h"+strconv.Itoa(len(b.Call.Handoffs)+1))
	handoff.From = cmp.Or(handoff.From, b.Speaking)
	if handoff.AfterTurns == nil && handoff.Tool == "" {
		handoff.AfterTurns = b.place(handoff.At)
	}
	b.Call.Handoffs = append(b.Call.Handoffs, handoff)
	return handoff.ID
}

// Remember puts a fact into the call's metadata, unless it is empty or the export's own metadata has that name.
func (b *Builder) Remember(name string, value any) {
	if node, isNode := value.(*Node); isNode {
		value = node.Data().Value()
	}
	if _, taken := b.Call.Metadata[name]; taken || value == nil || value == "" {
		return
	}
	if b.Call.Metadata == nil {
		b.Call.Metadata = review.Fields{}
	}
	b.Call.Metadata[name] = value
}

// Measure is Remember for a number, which may be written as text.
func (b *Builder) Measure(name string, value *Node) {
	if number := value.Seconds(); number.Known() {
		b.Remember(name, json.Number(strconv.FormatFloat(number.Seconds(), 'f', -1, 64)))
	}
}

// Link lists a recording that is elsewhere, and reports whether the address was one to fetch it from.
func (b *Builder) Link(address string, channels ...review.Role) bool {
	scheme, _, _ := strings.Cut(strings.ToLower(address), "://")
	if scheme != "http" && scheme != "https" {
		return false
	}
	b.Call.Audio = append(b.Call.Audio, review.Recording{URL: address, Channels: channels})
	return true
}

// Dial records who called whom, from the agent's number and the far end's. Any direction but "outbound" is inbound.
func (b *Builder) Dial(direction, own, far string) {
	b.Call.Direction, b.Call.From, b.Call.To = direction, far, own
	if direction == "outbound" {
		b.Call.From, b.Call.To = own, far
	}
}

// Carry names the carrier, and keeps its id for the call as an alias so that the carrier's own records can join.
func (b *Builder) Carry(carrier, id string) {
	const sidLength = len("CA") + 32
	if len(id) == sidLength && strings.HasPrefix(id, "CA") {
		carrier = "twilio"
	}
	b.Call.Carrier = cmp.Or(b.Call.Carrier, carrier)
	switch {
	case id == "":
	case carrier == "" || carrier == b.Call.Platform:
		b.Remember("carrier_call_id", id)
	default:
		b.Call.Aliases = append(b.Call.Aliases, review.Key{Platform: carrier, ID: id})
	}
}

// Finish puts the line in time order and returns the part.
func (b *Builder) Finish() (Part, error) {
	if !slices.ContainsFunc(b.Call.Line, func(event review.Event) bool { return !event.At.Known() }) {
		slices.SortStableFunc(b.Call.Line, func(x, y review.Event) int { return cmp.Compare(x.At.Seconds(), y.At.Seconds()) })
	}
	if b.err != nil && b.Call.ID != "" {
		return b.Part, fmt.Errorf("call %.80s: %w", b.Call.ID, b.err)
	}
	return b.Part, b.err
}

// Latest returns the last of the times that are known.
func Latest(times ...review.Time) (last review.Time) {
	for _, at := range times {
		if at.Known() && (!last.Known() || at.Seconds() > last.Seconds()) {
			last = at
		}
	}
	return last
}
