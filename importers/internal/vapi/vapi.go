// Package vapi reads Vapi's call objects and end-of-call reports.
package vapi

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"fourtrack/importers/internal/export"
	"fourtrack/review"
)

const finalReport = "end-of-call-report"

// Reader reads a call object, or the message of a webhook.
var Reader = export.Reader{
	Name:   "vapi",
	Record: func(record *export.Node) bool { return isMessage(record) || isCall(record) },
	Parse:  parse,
	Marks:  []string{`"orgId"`, `"endedReason"`, `"secondsFromStart"`, `"` + finalReport},
}

var directions = map[string]string{"inboundphonecall": "inbound", "outboundphonecall": "outbound", "webcall": "", "vapi.websocketcall": ""}

func isCall(record *export.Node) bool {
	_, typed := directions[record.Word("type")]
	return typed && record.Has("id", "orgId") ||
		record.Has("endedReason") && record.Has("orgId", "artifact", "messages") ||
		record.Has("id") && record.Get("artifact.messages.0.secondsFromStart", "messages.0.secondsFromStart") != nil
}

// isMessage also claims the webhooks of a call in progress, whose stale copy of the call would pass for one.
func isMessage(record *export.Node) bool {
	kind := record.Word("type")
	return kind == finalReport || kind != "" && (record.Get("call.orgId") != nil || record.Has("call") && record.Has("artifact"))
}

// reading is the state of one parse.
type reading struct {
	*export.Builder
	// report has what is known at the end, and setup what was known at the start. They differ only in a webhook.
	report, setup *export.Node
	// assistants are the inline definitions of the agents that could take part, the first one first.
	assistants []*export.Node
}

func parse(piece export.Input) (export.Part, error) {
	report := piece.JSON()
	r := &reading{Builder: export.NewBuilder(piece, "vapi", export.RankReport), report: report, setup: report}
	if isMessage(report) {
		if kind := report.Word("type"); kind != finalReport {
			return export.Part{}, export.NotACall(fmt.Sprintf("a Vapi %.40q webhook, which is sent before the call is over", kind))
		}
		r.setup = report.Get("call")
	}
	r.Call.ID = r.setup.Str("id")
	messages := r.Rows(report, "artifact.messages", "messages")
	if status := report.Word("status"); slices.Contains([]string{"scheduled", "queued", "ringing", "in-progress"}, status) && r.setup == report {
		if len(messages) == 0 {
			return export.Part{}, export.NotACall("a Vapi call that is still " + status)
		}
		r.Rank = export.RankLog
		r.Warn(fmt.Sprintf("call %s was exported before it ended", r.Call.ID))
	}
	r.readAssistants()
	r.readFacts()
	r.readClock(messages)
	r.readMessages(messages)
	if transcript := report.Str("artifact.transcript", "transcript"); len(r.Call.Turns) == 0 {
		r.Dialogue(transcript, speakers)
	}
	r.readEnding(r.readTransfers())
	r.readRecording()
	return r.Finish()
}

func (r *reading) either(paths ...string) *export.Node {
	return cmp.Or(r.report.Get(paths...), r.setup.Get(paths...))
}

func (r *reading) readAssistants() {
	for _, member := range r.either("squad.members").List() {
		if assistant := member.Get("assistant"); assistant != nil {
			r.assistants = append(r.assistants, assistant)
		}
	}
	// In a squad's report, "assistant" is the one that had the call last.
	if assistant := r.either("assistant"); assistant != nil {
		r.assistants = append(r.assistants, assistant)
	}
	first := r.report.Get("artifact.assistantActivations.0")
	r.Call.Agent = review.Agent{
		ID:      cmp.Or(r.either("squadId", "workflowId", "assistantId", "assistant.id").Str(), first.Str("assistantId")),
		Name:    cmp.Or(first.Str("assistantName"), r.either("squad.members.0.assistant.name", "assistant.name", "squad.name", "workflow.name").Str()),
		Version: cmp.Or(r.either("assistantVersion").Str(), first.Str("assistantVersion")),
	}
	if r.either("squad", "squadId") != nil || r.report.Get("artifact.assistantActivations.1") != nil {
		r.Speaking = cmp.Or(first.Str("assistantName"), r.either("squad.members.0.assistant.name").Str())
	}
	r.Call.AgentText = review.TextTranscribed
	for _, config := range append([]*export.Node{r.either("assistantOverrides")}, r.assistants...) {
		r.Call.Language = cmp.Or(r.Call.Language, config.Str("transcriber.language"))
		if config.True("modelOutputInMessagesEnabled") {
			r.Call.AgentText = ""
		}
		for _, tool := range config.List("model.tools", "model.functions") {
			spec := export.ToolSpec(tool)
			spec.Name = cmp.Or(spec.Name, tool.Str("type"))
			if !slices.ContainsFunc(r.Call.Toolset, func(other review.ToolSpec) bool { return other.Name == spec.Name }) {
				r.Call.Toolset = append(r.Call.Toolset, spec)
			}
		}
	}
	if r.Call.Language == "multi" {
		r.Call.Language = ""
	}
}

func (r *reading) readFacts() {
	variables := r.report.Get("artifact.variableValues", "artifact.variables")
	r.Dial(directions[r.setup.Word("type")],
		cmp.Or(r.either("phoneNumber.number", "phoneNumber.twilioPhoneNumber").Str(), variables.Str("phoneNumber.number")),
		r.either("customer.number", "customer.sipUri").Str())
	r.Call.Summary = r.report.Str("analysis.summary", "summary")
	r.Call.Rating = r.report.Str("analysis.successEvaluation")
	r.Call.Metadata = r.either("metadata", "assistantOverrides.metadata", "assistant.metadata").Fields()
	r.Carry(r.setup.Word("phoneCallProvider"), r.setup.Str("phoneCallProviderId", "transport.callSid"))
	// The other variables can be whole customer records, and are left in the export.
	r.Remember("scenario_id", cmp.Or(variables.Get("scenario_id"), r.either("assistantOverrides.variableValues.scenario_id")))
	r.Measure("cost", r.report.Get("cost"))
	metrics := r.report.Get("artifact.performanceMetrics")
	r.Measure("mean_latency_ms", metrics.Get("turnLatencyAverage"))
	r.Measure("agent_interrupted", metrics.Get("numAssistantInterrupted"))
	r.Measure("caller_interrupted", metrics.Get("numUserInterrupted"))
}

// readRecording lists one set of the call's recordings, the one that best tells the sides apart.
func (r *reading) readRecording() {
	r.Stereo = []review.Role{review.RoleCaller, review.RoleAgent}
	stereo := r.report.Str("artifact.presignedStereoUrl", "artifact.recording.stereoUrl", "artifact.stereoRecordingUrl", "stereoRecordingUrl")
	caller, agent := r.report.Str("artifact.recording.mono.customerUrl"), r.report.Str("artifact.recording.mono.assistantUrl")
	mix := r.report.Str("artifact.recording.mono.combinedUrl", "artifact.recordingUrl", "recordingUrl")
	switch {
	case r.Link(stereo, r.Stereo...):
	case agent != "" && r.Link(caller, review.RoleCaller):
		r.Link(agent, review.RoleAgent)
	default:
		r.Link(mix, review.RoleMixed)
	}
}

// readEnding says how the call ended. After a transfer the call goes on without Vapi, so that is no hangup.
func (r *reading) readEnding(forwardedBy string) {
	reason := r.report.Word("endedReason")
	ending := review.Event{Type: review.EventHangup, At: r.Call.Duration, By: whoEnded(reason), Reason: reason, Detail: r.report.Str("endedMessage")}
	if forwardedBy != "" {
		ending.Type, ending.By, ending.Handoff = review.EventLeft, review.RoleAgent, forwardedBy
	}
	// A tool that ends the call has nobody left to answer to.
	if n := len(r.Call.Tools); n > 0 && r.Call.Tools[n-1].Status == review.ToolStarted {
		last := &r.Call.Tools[n-1]
		if forwardedBy == last.ID && last.ID != "" || strings.HasPrefix(reason, "assistant-ended-call") && r.endsCall(last.Name) {
			last.Status = review.ToolCompleted
		}
	}
	if reason != "" {
		r.Note(ending)
	}
}

func (r *reading) endsCall(tool string) bool {
	return r.toolType(tool) == "endcall" || export.EndsCall(tool)
}

func whoEnded(reason string) review.Role {
	switch {
	case strings.HasPrefix(reason, "customer-ended-call"), strings.Contains(reason, "caller-hungup"):
		return review.RoleCaller
	case strings.HasPrefix(reason, "assistant-ended-call"), reason == "assistant-said-end-call-phrase":
		return review.RoleAgent
	case export.ContainsAny(reason, "error", "failed", "timed-out", "call.forwarding.", "assistant-request-", "assistant-not-", "worker-shutdown",
		"phone-call-provider-", "exceeded-max-duration", "voicemail", "manually-canceled", "customer-did-not-", "customer-busy", "hook-executed-say"):
		return review.RoleSystem
	}
	return ""
}
