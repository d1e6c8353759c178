package vapi

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"fourtrack/importers/internal/export"
	"fourtrack/review"
)

// toolType returns the kind of a tool that is defined inline, in lower case.
func (r *reading) toolType(name string) string {
	for _, assistant := range r.assistants {
		for _, tool := range assistant.List("model.tools") {
			if tool.Str("function.name", "type") == name {
				return tool.Word("type")
			}
		}
	}
	return ""
}

// switchAssistant records a tool call that passed the caller to another assistant. newPrompt says that a system
// message followed, as one does when an assistant starts.
func (r *reading) switchAssistant(tool *review.Tool, newPrompt bool) {
	destination := export.ParseJSON(string(tool.Args)).Str("destination")
	member := r.assistant(destination)
	named, byName := strings.CutPrefix(tool.Name, "handoff_to_")
	switch {
	case byName:
	case r.toolType(tool.Name) == "handoff", r.transfers(*tool) && (member != nil || newPrompt):
		named = destination
	default:
		return
	}
	for _, activation := range r.report.List("artifact.assistantActivations") {
		if destination != "" && activation.Str("assistantId") == destination {
			named = cmp.Or(activation.Str("assistantName"), named)
		}
	}
	to := cmp.Or(member.Str("name"), named)
	id := r.Hand(review.Handoff{At: tool.Start, AfterTurns: tool.AfterTurns, Tool: tool.ID, To: to, Recipient: review.RoleAgent, Mode: review.ModeAgent})
	said := strings.ToLower(export.ParseJSON(string(tool.Result)).Str())
	if tool.Status == review.ToolFailed || export.ContainsAny(said, "fail", "error", "cancel", "invalid", "not found") {
		r.Note(review.Event{Type: review.EventFailed, At: tool.End, Handoff: id})
		return
	}
	if r.Speaking = to; newPrompt {
		r.Note(review.Event{Type: review.EventBridged, At: tool.End, Handoff: id})
	}
}

// transfers reports whether a tool call may be the one behind a transfer. Users choose the names.
func (r *reading) transfers(tool review.Tool) bool {
	if r.toolType(tool.Name) == "transfercall" {
		return true
	}
	said := strings.ToLower(export.ParseJSON(string(tool.Result)).Str())
	name := export.Squash(tool.Name)
	return name == "transfer" || export.ContainsAny(name, "transfercall", "calltransfer", "transferto", "warmtransfer", "forwardcall") ||
		strings.HasPrefix(said, "transfer initiated") || strings.HasPrefix(said, "transfer cancelled")
}

func isForwarding(reason string) bool {
	return reason == "assistant-forwarded-call" || reason == "assistant-request-returned-forwarding-phone-number" ||
		strings.HasSuffix(reason, "hook-executed-transfer")
}

// readTransfers tells each transfer to a phone. It returns the handoff by which the call left Vapi, if it did.
func (r *reading) readTransfers() (forwardedBy string) {
	records := r.Rows(r.report, "artifact.transfers")
	forwarded := isForwarding(r.report.Word("endedReason"))
	if forwarded && len(records) == 0 {
		records = []*export.Node{r.report}
	}
	tools := slices.DeleteFunc(slices.Clone(r.Call.Tools), func(tool review.Tool) bool {
		return !r.transfers(tool) || slices.ContainsFunc(r.Call.Handoffs, func(h review.Handoff) bool { return h.Tool == tool.ID })
	})
	// Records have no time or id. A request that was turned down leaves none, so they pair off from the end.
	for i, record := range records {
		var tool review.Tool
		if at := len(tools) - len(records) + i; at >= 0 {
			tool = tools[at]
		}
		forwardedBy = r.readTransfer(record, tool, forwarded && i == len(records)-1)
	}
	if !forwarded {
		return ""
	}
	return forwardedBy
}

var outcomes = map[string]review.EventType{
	"connected": review.EventBridged, "completed": review.EventBridged, "no-answer": review.EventNoAnswer, "busy": review.EventBusy,
	"voicemail": review.EventVoicemail, "failed": review.EventFailed, "cancelled": review.EventCancelled, "canceled": review.EventCancelled,
}

// readTransfer tells one transfer. final says that the call left Vapi by it.
func (r *reading) readTransfer(record *export.Node, tool review.Tool, final bool) string {
	handoff := review.Handoff{
		At: tool.Start, AfterTurns: tool.AfterTurns, Tool: tool.ID, From: tool.Agent, Recipient: review.RoleHuman,
		To: record.Str("destination.number", "destination.sipUri", "forwardedPhoneNumber"),
	}
	if final && tool.Name == "" {
		handoff.At = r.Call.Duration
	}
	switch mode := record.Word("mode", "destination.transferPlan.mode"); {
	case strings.HasPrefix(mode, "warm"):
		handoff.Mode = review.ModeWarm
	case mode != "" || record.Get("destination") != nil: // A destination without a plan is dialled blind.
		handoff.Mode = review.ModeCold
	}
	id := r.Hand(handoff)
	outcome := review.Event{Type: outcomes[record.Word("status")], At: tool.End.Or(handoff.At), Handoff: id}
	if handoff.Mode == review.ModeWarm && tool.Start.Known() {
		outcome.At, outcome.Detail = r.readHold(id, tool, record)
	} else {
		r.readConsult(record, handoff.To, len(r.Call.Turns))
	}
	if outcome.Type != "" {
		r.Note(outcome)
	}
	return id
}

// readHold works out the hold of a warm transfer, which Vapi does not record. The tool's result is stamped when the
// dialling began, whatever it says; the caller waits from then until somebody speaks to them again.
func (r *reading) readHold(id string, tool review.Tool, record *export.Node) (until review.Time, detail string) {
	const announcementLag = 2 // The announcement can be stamped a little after the result.
	from := tool.End.Or(tool.Start)
	announced := from.Seconds() + announcementLag
	until, position := r.Call.Duration, len(r.Call.Turns)
	for i, turn := range r.Call.Turns {
		if turn.Speaker != review.RoleAgent || !turn.Start.Known() {
			continue
		}
		if turn.Start.Seconds() > announced {
			until, position = turn.Start, i
			break
		}
		from = export.Latest(from, turn.End)
	}
	if until.Known() && until.Seconds() < from.Seconds() {
		from = until
	}
	resumed := position < len(r.Call.Turns)
	r.Note(review.Event{Type: review.EventHold, At: from, Handoff: id, Detail: "inferred from the warm transfer"})
	if r.readConsult(record, record.Str("destination.number", "destination.sipUri"), position) {
		r.Note(review.Event{Type: review.EventConsult, At: from, Handoff: id})
	}
	if resumed {
		r.Note(review.Event{Type: review.EventUnhold, At: until, Handoff: id, Detail: "inferred from the agent's next words"})
	}
	if tool.End.Known() && until.Known() {
		detail = fmt.Sprintf("the tool's result is stamped %s, when the dialling began", review.Clock(tool.End.Seconds(), 1))
	}
	return until, detail
}

// readConsult inserts the side conversation at a position among the turns, and reports whether there was one. Its
// "user" is the person called. Its "AI" is a separate assistant that the caller never hears, and not the agent.
func (r *reading) readConsult(record *export.Node, target string, position int) bool {
	if record == r.report {
		return false
	}
	side := &export.Builder{}
	for _, message := range r.Rows(record, "messages") {
		if speaker := speakers[message.Word("role")]; speaker != "" {
			side.Say(review.Turn{Speaker: speaker, Text: message.Str("message", "content"), Start: r.At(message.Get("time")), End: r.At(message.Get("endTime"))})
		}
	}
	if len(side.Call.Turns) == 0 {
		side.Dialogue(record.Str("transcript"), speakers)
	}
	consult := side.Call.Turns
	for i := range consult {
		if turn := &consult[i]; turn.Speaker == review.RoleCaller {
			turn.Speaker, turn.Name, turn.Private = review.RoleHuman, target, true
		} else {
			turn.Speaker, turn.Name, turn.Private = review.RoleUnknown, "transfer assistant", true
		}
	}
	r.Call.Turns = slices.Insert(r.Call.Turns, position, consult...)
	return len(consult) > 0
}
