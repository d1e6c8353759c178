package replay

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"fourtrack/review"
)

// Build makes the fixture for a turn, counted from 1. For an agent's turn the conversation stops just before that
// reply, after any tools that had run. For anyone else's it stops just after the turn, so that the model's choice of
// tools is replayed too.
func Build(call *review.Call, analysis *review.Analysis, turn int) (*Fixture, error) {
	switch {
	case len(call.Turns) == 0:
		return nil, errors.New("it has no transcript to replay")
	case turn < 1 || turn > len(call.Turns):
		return nil, fmt.Errorf("it has no turn %d: its turns are 1 to %d", turn, len(call.Turns))
	}
	f := &Fixture{
		Format: Format, Call: call.Key(), Turn: turn, Agent: call.Agent, Language: cmp.Or(analysis.Language, call.Language),
		CallPrompt: digestOf(call.Prompt), Messages: []Message{},
	}
	if call.Prompt != "" {
		f.Messages = append(f.Messages, Message{Role: roleSystem, Content: call.Prompt})
	}
	steps, unplaced := inOrder(call, &analysis.Alignment)
	cut := cutAt(steps, turn-1)
	if call.Tools != nil {
		f.Stubs = []Stub{}
	}
	for _, s := range steps[:cut] {
		f.add(s)
	}
	for _, s := range slices.Concat(steps[cut:], unplaced) {
		if s.tool != nil {
			f.Stubs = append(f.Stubs, stubOf(s.tool, ""))
		}
	}
	f.Original = replyIn(steps[cut:])
	f.Tools, f.Notes = toolsOf(call), notesOn(call, len(unplaced))
	return f, nil
}

// step is a turn or a tool call.
type step struct {
	turn  *review.Turn
	index int // Of the turn.
	tool  *review.Tool
}

func (s step) byAgent() bool { return s.turn != nil && s.turn.Speaker == review.RoleAgent }

// inOrder puts the tool calls among the turns, and returns apart those that nothing places.
func inOrder(call *review.Call, alignment *review.Alignment) (steps, unplaced []step) {
	before := make([][]step, len(call.Turns)+1)
	for i := range call.Tools {
		s := step{tool: &call.Tools[i]}
		if at, known := turnsBefore(s.tool, call, alignment); known {
			before[at] = append(before[at], s)
		} else {
			unplaced = append(unplaced, s)
		}
	}
	for i := range call.Turns {
		steps = append(append(steps, before[i]...), step{turn: &call.Turns[i], index: i})
	}
	return append(steps, before[len(call.Turns)]...), unplaced
}

// turnsBefore places a tool call where its result came, since the model knew nothing of it until then.
func turnsBefore(tool *review.Tool, call *review.Call, alignment *review.Alignment) (count int, known bool) {
	if tool.AfterTurns != nil {
		return min(max(*tool.AfterTurns, 0), len(call.Turns)), true
	}
	returned := alignment.Place(tool.End.Or(tool.Start))
	if !returned.Known() {
		return 0, false
	}
	for i, turn := range call.Turns {
		start := turn.Start.Or(turn.End)
		if i < len(alignment.Turns) && alignment.Turns[i].Placed() {
			start = review.At(alignment.Turns[i].Span.Start)
		}
		if known = known || start.Known(); start.Known() && start.Seconds() < returned.Seconds() {
			count = i + 1
		}
	}
	return count, known
}

// cutAt returns how many steps come before the reply. Exports often store one reply as several turns; those stay
// together, as a model that is handed the first half has no reason to go on.
func cutAt(steps []step, turn int) int {
	at := slices.IndexFunc(steps, func(s step) bool { return s.turn != nil && s.index == turn })
	if !steps[at].byAgent() {
		return at + 1
	}
	for at > 0 && steps[at-1].byAgent() {
		at--
	}
	return at
}

func (f *Fixture) add(s step) {
	next := Message{Role: roleAssistant}
	switch {
	case s.tool != nil:
	case strings.TrimSpace(s.turn.Text) == "":
		return
	case s.byAgent():
	case s.turn.Speaker == review.RoleCaller:
		next.Role = roleUser
	default:
		next.Role, next.Name = roleUser, string(cmp.Or(s.turn.Speaker, review.RoleUnknown))
	}
	// Many chat templates refuse two messages of one role in a row.
	if n := len(f.Messages); n == 0 || f.Messages[n-1].Role != next.Role || f.Messages[n-1].Name != next.Name {
		f.Messages = append(f.Messages, next)
	}
	last := &f.Messages[len(f.Messages)-1]
	if s.turn != nil {
		last.Content = strings.TrimSpace(last.Content + " " + s.turn.Text)
		return
	}
	stub := stubOf(s.tool, toolCallID(len(f.Stubs)))
	last.ToolCalls = []ToolCall{{ID: stub.ID, Type: typeFunction, Function: Function{stub.Name, cmp.Or(textOf(stub.Args), "{}")}}}
	f.Stubs = append(f.Stubs, stub)
	f.Messages = append(f.Messages, Message{Role: roleTool, ToolCallID: stub.ID, Content: stub.content()})
}

// toolCallID gives nine letters and digits, which the strictest servers ask for. An export's own ids may be missing or
// repeated.
func toolCallID(index int) string { return fmt.Sprintf("call%05d", index+1) }

func stubOf(tool *review.Tool, id string) Stub {
	return Stub{ID: id, Name: tool.Name, Args: tool.Args, Result: tool.Result, Status: tool.Status}
}

// replyIn returns the agent's first words in these steps, up to the next speaker's.
func replyIn(steps []step) string {
	var said []string
	for _, s := range steps {
		if s.byAgent() {
			said = append(said, cmp.Or(s.turn.Intended, s.turn.Text))
		} else if s.turn != nil && len(said) > 0 {
			break
		}
	}
	return strings.Join(said, " ")
}

func notesOn(call *review.Call, unplaced int) (notes []string) {
	switch {
	case call.Tools == nil:
		notes = append(notes, "The export does not record tool calls, so the conversation may lack some, and claims cannot be checked.")
	case len(call.Toolset) == 0 && len(call.Tools) > 0:
		notes = append(notes, "The export does not define its tools, so only those that the call used are offered, with parameters guessed from their arguments.")
	case len(call.Toolset) == 0:
		notes = append(notes, "The export does not define its tools and the call used none, so the model is offered none.")
	}
	if unplaced > 0 {
		notes = append(notes, fmt.Sprintf("Nothing says when %d of the tool calls ran, so they are stubs only and not part of the conversation.", unplaced))
	}
	if len(call.Redactions) > 0 {
		notes = append(notes, "The call is redacted, so the model sees labels where the caller gave details.")
	}
	return notes
}
