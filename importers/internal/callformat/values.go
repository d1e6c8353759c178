package callformat

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"fourtrack/review"
)

var (
	speakers   = []review.Role{review.RoleAgent, review.RoleCaller, review.RoleHuman, review.RoleUnknown}
	channels   = []review.Role{review.RoleAgent, review.RoleCaller, review.RoleHuman, review.RoleMixed, review.RoleUnknown}
	causes     = []review.Role{review.RoleAgent, review.RoleCaller, review.RoleHuman, review.RoleSystem, review.RoleUnknown}
	recipients = []review.Role{review.RoleHuman, review.RoleAgent}
	origins    = []review.TextOrigin{review.TextGenerated, review.TextTranscribed}
	statuses   = []review.ToolStatus{review.ToolStarted, review.ToolCompleted, review.ToolFailed}
	modes      = []review.HandoffMode{
		review.ModeWarm, review.ModeCold, review.ModeQueue, review.ModeIVR, review.ModeVoicemail,
		review.ModeAgent, review.ModeBridge, review.ModeDropOut, review.ModeDelegate, review.ModeNone,
	}
)

// normalise brings enumerated values to lower case, and returns the first that the format does not allow. A check
// that met an unknown speaker or status would pass over it in silence, so those are refused here.
func normalise(call *review.Call) (first error) {
	note := func(err error, list string, i int) {
		if err != nil && first == nil {
			first = fmt.Errorf("%s[%d].%w", list, i, err)
		}
	}
	first = oneOf("agent_text", &call.AgentText, origins)
	for i := range call.Audio {
		recording := &call.Audio[i]
		recording.Path, recording.Missing = cmp.Or(recording.Path, recording.Missing), ""
		for j := range recording.Channels {
			note(oneOf("channels", &recording.Channels[j], channels), "audio", i)
		}
	}
	for i := range call.Turns {
		turn := &call.Turns[i]
		note(oneOf("speaker", &turn.Speaker, speakers), "turns", i)
		turn.Speaker = cmp.Or(turn.Speaker, review.RoleUnknown)
	}
	for i := range call.Tools {
		note(required("name", call.Tools[i].Name), "tools", i)
		note(oneOf("status", &call.Tools[i].Status, statuses), "tools", i)
	}
	for i := range call.Line {
		event := &call.Line[i]
		event.Type = review.EventType(strings.ToLower(strings.TrimSpace(string(event.Type))))
		note(required("type", string(event.Type)), "line", i)
		note(oneOf("by", &event.By, causes), "line", i)
	}
	for i := range call.Handoffs {
		note(oneOf("mode", &call.Handoffs[i].Mode, modes), "handoffs", i)
		note(oneOf("recipient", &call.Handoffs[i].Recipient, recipients), "handoffs", i)
	}
	for i, leg := range call.Legs {
		note(required("call", leg.Call), "legs", i)
	}
	return first
}

func required(field, value string) error {
	if strings.TrimSpace(value) == "" {
		return fmt.Errorf("%s is missing", field)
	}
	return nil
}

func oneOf[T ~string](field string, value *T, allowed []T) error {
	*value = T(strings.ToLower(strings.TrimSpace(string(*value))))
	if *value == "" || slices.Contains(allowed, *value) {
		return nil
	}
	names := make([]string, len(allowed))
	for i, name := range allowed {
		names[i] = string(name)
	}
	return fmt.Errorf("%s is %.40q, and should be one of: %s", field, *value, strings.Join(names, ", "))
}
