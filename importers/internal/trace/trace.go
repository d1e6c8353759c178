// Package trace reads the traces of a multi-agent workflow: lists of "handoff" and "agent_step" events, with or
// without times. A step becomes a tool call by its agent, and the state that it reports a state event.
package trace

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"fourtrack/importers/internal/export"
	"fourtrack/review"
)

// Reader reads a bare list of events, JSON Lines of them, or an object that holds the list beside the trace's id.
var Reader = export.Reader{
	Name:   "trace",
	Record: func(record *export.Node) bool { return isTrace(record.List(listKeys...)) },
	Log: func(entries []*export.Node) [][]byte {
		if !isTrace(entries) {
			return nil
		}
		return export.Group(entries, func(entry *export.Node) string { return entry.Str(idKeys...) })
	},
	Parse: parse,
	Marks: []string{`"agent_step"`, `"state_before_handoff"`},
}

var (
	listKeys  = []string{"trace", "events", "steps"}
	idKeys    = []string{"trace_id", "call_id", "run_id"}
	stampKeys = []string{"timestamp", "ts", "time", "at"}
	stateKeys = []string{"state", "set", "state_after"}
)

func kindOf(event *export.Node) string {
	return strings.NewReplacer("_", "", "-", "", " ", "").Replace(event.Word("type"))
}

// isTrace wants a third of the events to be ours, so that a chat log with one handoff in it goes to a reader of turns.
func isTrace(events []*export.Node) bool {
	ours := 0
	for _, event := range events {
		if event.Has("role", "speaker") {
			return false
		}
		if kind := kindOf(event); kind == "agentstep" || kind == "handoff" && event.Has("to", "from") {
			ours++
		}
	}
	return ours > 0 && 3*ours >= len(events)
}

func parse(piece export.Input) (export.Part, error) {
	head := piece.JSON()
	events := head.List(listKeys...)
	if !isTrace(events) {
		head, events = nil, piece.Entries()
	}
	call := review.Call{ID: head.Str("id"), Platform: "trace", Tools: []review.Tool{}, Handoffs: []review.Handoff{}, Metadata: head.Fields("metadata")}
	times, start, err := timesOf(events, piece.Answers.DateOrder)
	if err != nil {
		return export.Part{}, err
	}
	call.StartedAt = start
	var fingerprint strings.Builder
	for i, event := range events {
		if !event.IsObject() {
			return export.Part{}, fmt.Errorf("event %d should be an object with a \"type\"", i+1)
		}
		if err := vet(event); err != nil {
			return export.Part{}, fmt.Errorf("event %d: %w", i+1, err)
		}
		add(&call, event, times[i])
		fingerprint.Write(review.DataOf(event.Fields()))
	}
	for _, source := range slices.Concat([]*export.Node{head}, events) {
		call.ID = cmp.Or(call.ID, source.Str(idKeys...))
		note(&call, "run_id", source.Str("run_id"))
		note(&call, "scenario_id", source.Str("scenario_id", "case"))
	}
	return export.Part{Call: call, Fingerprint: fingerprint.String()}, nil
}

var modes = []review.HandoffMode{
	"", review.ModeWarm, review.ModeCold, review.ModeQueue, review.ModeIVR, review.ModeVoicemail, review.ModeAgent, review.ModeBridge,
	review.ModeDropOut, review.ModeDelegate, review.ModeNone,
}

func modeOf(event *export.Node) review.HandoffMode {
	return review.HandoffMode(strings.TrimSuffix(strings.ReplaceAll(event.Word("mode"), "-", "_"), "_transfer"))
}

// vet rejects what rules would otherwise judge as if it were absent.
func vet(event *export.Node) error {
	if kindOf(event) != "handoff" {
		return nil
	}
	for _, key := range []string{"payload", "state_before_handoff", "state_before", "returned"} {
		if event.Get(key) != nil && event.Fields(key) == nil {
			return fmt.Errorf("%q should be an object of named fields", key)
		}
	}
	if !slices.Contains(modes, modeOf(event)) {
		return fmt.Errorf("%.40q is not a mode: use one of %v", event.Str("mode"), modes[1:])
	}
	return nil
}

func note(call *review.Call, key, value string) {
	if call.Metadata == nil && value != "" {
		call.Metadata = review.Fields{}
	}
	if value != "" && call.Metadata[key] == nil {
		call.Metadata[key] = value
	}
}

// longestOffset tells seconds from the start of a trace, which never reach three years, from a Unix time.
const longestOffset = 1e8

// timesOf gives each event's time from the earliest, and that instant where the stamps are dates.
func timesOf(events []*export.Node, dateOrder string) ([]review.Time, time.Time, error) {
	times, instants := make([]review.Time, len(events)), make([]time.Time, len(events))
	for i, event := range events {
		if seconds, numeric := event.Num(stampKeys...); numeric && seconds < longestOffset {
			times[i] = review.At(seconds)
			continue
		}
		var err error
		if instants[i], err = export.ParseDate(event.Str(stampKeys...), dateOrder); err != nil {
			return nil, time.Time{}, fmt.Errorf("event %d: %w", i+1, err)
		}
	}
	start := export.Earliest(instants...)
	for i, instant := range instants {
		times[i] = times[i].Or(export.Since(start, instant))
	}
	return times, start, nil
}

func add(call *review.Call, event *export.Node, at review.Time) {
	switch kindOf(event) {
	case "handoff":
		handoff := handoffOf(event, at, len(call.Tools))
		handoff.ID = cmp.Or(handoff.ID, fmt.Sprintf("h%d", len(call.Handoffs)+1))
		call.Agent.Name = cmp.Or(call.Agent.Name, handoff.From)
		call.Handoffs = append(call.Handoffs, handoff)
		return
	case "agentstep", "toolcall":
		call.Agent.Name = cmp.Or(call.Agent.Name, event.Str("agent"))
		call.Tools = append(call.Tools, stepOf(event, at))
	case "", "state":
		if state := event.Fields("state_before_handoff"); state != nil {
			call.Line = append(call.Line, review.Event{Type: review.EventState, At: at, Set: state, AfterTools: new(len(call.Tools))})
		}
	default:
		call.Line = append(call.Line, review.Event{
			Type: review.EventType(event.Word("type")), At: at, Handoff: event.Str("handoff"), Action: event.Str("action"),
			Detail: event.Str("detail", "message", "event"), AfterTools: new(len(call.Tools)),
		})
	}
	state := review.Fields{}
	if confidence := event.Fields()["confidence"]; confidence != nil {
		state["confidence"] = confidence
	}
	if maps.Copy(state, event.Fields(stateKeys...)); len(state) > 0 {
		call.Line = append(call.Line, review.Event{Type: review.EventState, At: at, Set: state, AfterTools: new(len(call.Tools))})
	}
}

func handoffOf(event *export.Node, at review.Time, steps int) review.Handoff {
	handoff := review.Handoff{
		ID: event.Str("id", "handoff_id"), At: at, From: event.Str("from"), To: event.Str("to"), AfterTools: &steps,
		Recipient: review.Role(event.Word("recipient")), Mode: modeOf(event),
		Trigger: event.Str("trigger"), Reason: event.Str("reason"), RuleVersion: event.Str("rule_version"),
		Payload: event.Fields("payload"), StateBefore: event.Fields("state_before_handoff", "state_before"),
		StateAfter: event.Fields("state_after_handoff", "state_after", "downstream_state", "downstream_outcome"),
		Receipt:    event.Str("receipt"), IdleTimeout: event.Seconds("idle_timeout"), Returned: event.Fields("returned"),
		Urgency: event.Str("urgency"), Priority: event.Str("priority"), Channel: event.Str("channel"),
	}
	for _, field := range event.List("expected_return") {
		handoff.ExpectedReturn = append(handoff.ExpectedReturn, cmp.Or(field.Str(), field.Str("name")))
	}
	if handoff.Recipient != review.RoleHuman && handoff.Recipient != review.RoleAgent {
		handoff.Recipient = ""
	}
	if handoff.Recipient == "" && handoff.Mode == "" {
		if handoff.Recipient = review.RoleAgent; strings.Contains(strings.ToLower(handoff.To), "human") {
			handoff.Recipient = review.RoleHuman
		}
	}
	return handoff
}

// stepOf takes a step's own fields for its arguments, unless it lists some.
func stepOf(event *export.Node, at review.Time) review.Tool {
	step := review.Tool{
		Name: cmp.Or(event.Str("event", "tool", "name", "action"), "step"), Agent: event.Str("agent"), Start: at,
		Args: event.Data("args", "arguments"), Result: event.Data("result"),
	}
	switch status := event.Word("status"); {
	case status == "failed" || status == "error" || event.Get("error") != nil && !event.False("error"):
		step.Status = review.ToolFailed
	case status == "completed" || status == "ok" || status == "success" || step.Result != nil:
		step.Status = review.ToolCompleted
	}
	own := event.Fields()
	for _, key := range slices.Concat([]string{"type", "agent", "event", "result", "status"}, idKeys, stampKeys, stateKeys) {
		delete(own, event.Get(key).Key())
	}
	if step.Args == nil && len(own) > 0 {
		step.Args = review.DataOf(own)
	}
	return step
}
