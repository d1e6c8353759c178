package replay

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"fourtrack/review"
	"fourtrack/review/internal/checks"
	"fourtrack/review/internal/language"
)

const (
	unbackedClaim = "unbacked-claim"
	silentReply   = "silent-reply"
)

// callChecks are those that judge what a model says and does. The others need sound or times, or, like tool-failure,
// would only find fault with the stubs.
var callChecks = []string{unbackedClaim, "leaked-markup", "repeated-reply", "duplicate-action"}

// judge checks the runs of one fixture.
type judge struct {
	fixture  *Fixture
	settings *checks.Settings
	// inherited are the findings that the conversation had before any reply.
	inherited []review.Finding
}

func newJudge(f *Fixture, settings *checks.Settings) *judge {
	j := &judge{fixture: f, settings: settings}
	j.inherited = j.check(j.callAfter(&exchange{})).Findings
	return j
}

func (j *judge) check(call *review.Call) review.Result {
	return checks.Run(&checks.Subject{Call: call, Settings: j.settings})
}

// callAfter rebuilds the call as it would stand after a run. It has an order and no times.
func (j *judge) callAfter(e *exchange) *review.Call {
	f := j.fixture
	call := &review.Call{ID: f.Call.ID, Platform: f.Call.Platform, Agent: f.Agent, Language: f.Language, Turns: []review.Turn{}, Tools: []review.Tool{}}
	for _, tool := range f.Tools {
		call.Toolset = append(call.Toolset, tool.Function)
	}
	for _, m := range slices.Concat(f.history(), e.messages) {
		if speaker := speakerOf(m); speaker != "" && m.Content != "" {
			call.Turns = append(call.Turns, review.Turn{Speaker: speaker, Text: m.Content})
		}
		for _, c := range m.ToolCalls {
			call.Tools = append(call.Tools, review.Tool{ID: c.ID, Name: c.Function.Name, Args: dataOf(c.Function.Arguments), AfterTurns: new(len(call.Turns))})
		}
		if at := slices.IndexFunc(call.Tools, func(t review.Tool) bool { return t.ID == m.ToolCallID }); at >= 0 && m.Role == roleTool {
			call.Tools[at].Result, call.Tools[at].Status = dataOf(m.Content), j.statusOf(m, e)
		}
	}
	return call
}

func speakerOf(m Message) review.Role {
	switch {
	case m.Role == roleAssistant:
		return review.RoleAgent
	case m.Role != roleUser:
		return ""
	case m.Name == string(review.RoleHuman), m.Name == string(review.RoleUnknown):
		return review.Role(m.Name)
	}
	return review.RoleCaller
}

// statusOf returns how a tool call ended, which a chat does not carry. A result that was edited speaks for itself.
func (j *judge) statusOf(result Message, e *exchange) review.ToolStatus {
	stub := e.given[result.ToolCallID]
	if at := slices.IndexFunc(j.fixture.Stubs, func(s Stub) bool { return s.ID == result.ToolCallID }); at >= 0 {
		stub = j.fixture.Stubs[at]
	}
	if stub.content() != result.Content {
		return review.ToolCompleted
	}
	return cmp.Or(stub.Status, review.ToolCompleted)
}

func (j *judge) judge(e *exchange) Reply {
	before, call := j.callAfter(&exchange{}), j.callAfter(e)
	reply := Reply{Tools: call.Tools[len(before.Tools):], Findings: []review.Finding{}, Unstubbed: e.unstubbed}
	for _, turn := range call.Turns[len(before.Turns):] {
		reply.Text = strings.TrimSpace(reply.Text + " " + turn.Text)
	}
	result := j.check(call)
	for _, skip := range result.Skipped {
		if slices.Contains(callChecks, skip.Check) {
			reply.Skipped = append(reply.Skipped, skip)
		}
	}
	if j.fixture.Stubs == nil {
		reply.skip(unbackedClaim, "the call's tool calls were not recorded")
	}
	if e.unstubbed != "" {
		reply.skip(unbackedClaim, "the model called a tool that has no stub")
		reply.skip(silentReply, "the model called a tool that has no stub")
	} else if message := j.silence(e, reply); message != "" {
		reply.Findings = append(reply.Findings, review.Finding{
			ID: review.FindingID(silentReply, "", "reply"), Check: silentReply, Title: "Silent reply",
			Severity: review.SeverityHigh, Confidence: 1, Message: message, Evidence: []review.Evidence{},
		})
	}
	for _, finding := range result.Findings {
		inherited := slices.ContainsFunc(j.inherited, func(old review.Finding) bool { return old.ID == finding.ID })
		if slices.Contains(callChecks, finding.Check) && !inherited && !reply.skipped(finding.Check) {
			reply.Findings = append(reply.Findings, finding)
		}
	}
	return reply
}

// silence says how the run left the caller without an answer, if it did.
func (j *judge) silence(e *exchange, reply Reply) string {
	switch {
	case e.endless:
		return fmt.Sprintf("The model was still calling tools after %d rounds.", mostRounds)
	case e.messages[len(e.messages)-1].Content != "":
		return ""
	case len(reply.Tools) == 0:
		return "The model said nothing."
	}
	name := reply.Tools[len(reply.Tools)-1].Name
	// After a goodbye and a hangup, or a notice and a transfer, there is nothing more to say.
	effect := j.settings.Packs().Purpose(name, j.fixture.Language).Effect
	if reply.Text != "" && (effect == language.EffectControl || effect == language.EffectHandoff) {
		return ""
	}
	return fmt.Sprintf("The model said nothing after calling %s.", name)
}

func (r *Reply) skip(check, reason string) {
	if !r.skipped(check) {
		r.Skipped = append(r.Skipped, review.Skip{Check: check, Reason: reason})
	}
}

func (r *Reply) skipped(check string) bool {
	return slices.ContainsFunc(r.Skipped, func(skip review.Skip) bool { return skip.Check == check })
}
