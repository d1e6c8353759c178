package handoff

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"strings"

	"go.yaml.in/yaml/v3"

	"fourtrack/review"
)

type scenarioEntry struct {
	ID       string `yaml:"id"`
	Trigger  string `yaml:"trigger,omitempty"`
	Expected struct {
		Mode        string   `yaml:"mode,omitempty"`
		Destination string   `yaml:"destination_id,omitempty"`
		Urgency     string   `yaml:"urgency,omitempty"`
		Priority    string   `yaml:"priority,omitempty"`
		Channel     string   `yaml:"channel,omitempty"`
		Context     []string `yaml:"context_required,omitempty"`
	} `yaml:"expected_handoff"`
	Forbidden []string       `yaml:"forbidden,omitempty"`
	Fallback  map[string]any `yaml:"fallback,omitempty"`
}

// usualRingSeconds is five or six rings, the usual wait before a transfer is given up.
const usualRingSeconds = 30

// The document marker lets a scenario be appended to any rule file.
const scenarioPreface = `---
# A starting point, taken from what happened. Correct it to what should happen.
# A scenario applies to each call whose metadata.scenario_id is its id.
`

// Scenario writes a handoff as a rule file with one scenario, so that a fault seen once can be tested for. It names the
// payload's fields and holds none of their values.
func Scenario(call *review.Call, story review.Story) ([]byte, error) {
	record := story.Handoff
	entry := scenarioEntry{ID: cmp.Or(scenarioOf(call), call.ID+"_"+record.ID), Trigger: record.Trigger}
	entry.Expected.Mode, entry.Expected.Destination = modeName(record.Mode), record.To
	var proof envelope
	if json.Unmarshal(story.Envelope, &proof) == nil && proof.Handoff.Expected != nil { // A rule knows better than the call.
		entry.Expected.Destination, _, _ = strings.Cut(*proof.Handoff.Expected, " or ")
	}
	entry.Expected.Urgency, entry.Expected.Priority, entry.Expected.Channel = record.Urgency, record.Priority, record.Channel
	for _, field := range story.Sent {
		if !field.Forbidden && (field.Required || field.Value != "" && !addressFields.match(field.Name)) {
			entry.Expected.Context = append(entry.Expected.Context, field.Name)
		}
	}
	if record.Recipient == review.RoleHuman && record.Mode != review.ModeNone {
		entry.Forbidden = []string{"caller_repeats_identity_after_bridge"}
		entry.Fallback = map[string]any{"no_answer_after_seconds": usualRingSeconds, "expected_action": "offer_callback_or_case_creation_or_take_message"}
	}
	out := bytes.NewBufferString(scenarioPreface)
	encoder := yaml.NewEncoder(out)
	encoder.SetIndent(2)
	if err := encoder.Encode(map[string]any{"scenarios": []scenarioEntry{entry}}); err != nil {
		return nil, fmt.Errorf("writing handoff %s as a scenario: %w", record.ID, err)
	}
	return out.Bytes(), encoder.Close()
}
