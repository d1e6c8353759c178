package handoff

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"fourtrack/review"
)

// envelope joins one handoff's call, rule, destination and result. What no record shows is null, and never false.
type envelope struct {
	RunID        *string `json:"run_id"`
	CallID       string  `json:"call_id"`
	ScenarioID   *string `json:"scenario_id"`
	AgentVersion *string `json:"agent_version"`
	Escalation   struct {
		Trigger     *string `json:"trigger"`
		RuleVersion *string `json:"policy_rule_version"`
		Reason      *string `json:"reason"`
	} `json:"escalation"`
	Handoff struct {
		ID           string   `json:"id"`
		Mode         *string  `json:"mode"`
		Expected     *string  `json:"expected_destination"`
		Actual       *string  `json:"actual_destination"`
		Context      []string `json:"context_fields_sent"`
		BridgeStatus string   `json:"bridge_status"`
		Receipt      *string  `json:"receipt_id"`
	} `json:"handoff"`
	PostTransfer struct {
		Repeated     *bool `json:"caller_repeated_identity"`
		Acknowledged *bool `json:"receiver_acknowledged_context"`
		FallbackUsed *bool `json:"fallback_used"`
	} `json:"post_transfer"`
}

func (a *Account) envelope(t *Transfer) review.Data {
	e := envelope{
		RunID: orNull(firstText(a.Call.Metadata, "run_id")), CallID: a.Call.ID,
		ScenarioID: orNull(scenarioOf(a.Call)), AgentVersion: orNull(a.Call.Agent.Version),
	}
	e.Escalation.Trigger, e.Escalation.RuleVersion, e.Escalation.Reason = orNull(a.trigger(t)), orNull(t.RuleVersion), orNull(t.Reason)

	e.Handoff.ID, e.Handoff.Mode, e.Handoff.Actual, e.Handoff.Receipt = t.ID, orNull(modeName(t.Mode)), orNull(t.To), orNull(t.Receipt)
	e.Handoff.Context, e.Handoff.BridgeStatus = t.contextSent(), t.bridgeStatus()
	if rules := a.expected[t]; len(rules) > 0 {
		e.Handoff.Expected = orNull(strings.Join(rules[0].expect.to, " or "))
	}

	if t.Greeting != nil && t.Failure == nil {
		e.PostTransfer.Repeated = new(a.Repeated(t) != nil)
		e.PostTransfer.Acknowledged = a.acknowledgedContext(t)
	}
	if t.Status() == review.Proven || t.Remedy != nil || a.Stranded(t) {
		e.PostTransfer.FallbackUsed = new(t.Remedy != nil)
	}
	return review.DataOf(e)
}

func orNull(text string) *string {
	if text == "" {
		return nil
	}
	return &text
}

func (a *Account) trigger(t *Transfer) string {
	if t.Trigger == "" && t.Recipient != review.RoleAgent && a.askedFor(t) != nil {
		return "explicit_human_request"
	}
	return t.Trigger
}

// modeName gives a mode as test plans write it.
func modeName(mode review.HandoffMode) string {
	if mode == review.ModeWarm || mode == review.ModeCold || mode == review.ModeQueue || mode == review.ModeIVR {
		return string(mode) + "_transfer"
	}
	return string(mode)
}

// addressFields say where a request goes, and tell the receiver nothing.
var addressFields = names{"destination", "destination_id", "to", "target", "target_id", "transfer_to", "transfer_number", "agent_number", "mode", "transfer_type"}

// contextSent names the payload's fields that hold something for the receiver. It is nil when no payload is recorded.
func (t *Transfer) contextSent() []string {
	if t.Payload == nil {
		return nil
	}
	fields := slices.AppendSeq([]string{}, maps.Keys(t.Payload))
	slices.Sort(fields)
	return slices.DeleteFunc(fields, func(name string) bool { return isBlank(t.Payload[name]) || addressFields.match(name) })
}

func (t *Transfer) bridgeStatus() string {
	switch {
	case t.Mode == review.ModeNone:
		return "refused"
	case t.Failure != nil:
		return string(cmp.Or(t.Cause, review.EventFailed))
	case t.Arrival() != nil || t.Released != nil:
		return "connected"
	}
	return "not_recorded"
}

// acknowledgedContext is true when the receiver answered a briefing or opened with the caller's own matter, and false
// when the caller had to start over.
func (a *Account) acknowledgedContext(t *Transfer) *bool {
	if a.Repeated(t) != nil {
		return new(false)
	}
	opening := a.detailsOf(t.Greeting).words
	for _, m := range a.Spoken(nil, t.Request, review.RoleCaller) {
		if slices.ContainsFunc(a.detailsOf(m).words, func(word string) bool { return slices.Contains(opening, word) }) {
			return new(true)
		}
	}
	if slices.Contains(t.Private, t.Answer) {
		return new(true)
	}
	return nil
}
