package export

import (
	"fmt"
	"slices"
	"strings"

	"fourtrack/review"
)

func fieldError(value *Node, err error) error {
	if value.Key() == "" {
		return err
	}
	return fmt.Errorf("%.40s: %w", value.Key(), err)
}

func wrongKind(value *Node, expected string) error {
	return fieldError(value, fmt.Errorf("%.40s is not %s", strings.Join(strings.Fields(value.Raw()[:min(len(value.Raw()), 200)]), " "), expected))
}

// Dialogue adds the turns of a plain transcript, whose lines start with a label and a colon. speakers has the labels
// in lower case. Any other line continues the turn before it.
func (b *Builder) Dialogue(text string, speakers map[string]review.Role) {
	turn := review.Turn{Speaker: review.RoleUnknown}
	var said strings.Builder
	flush := func() {
		if turn.Text = said.String(); turn.Speaker != "" {
			b.Say(turn)
		}
		said.Reset()
	}
	for line := range strings.Lines(text) {
		label, rest, _ := strings.Cut(line, ":")
		if speaker, labelled := speakers[strings.ToLower(strings.TrimSpace(label))]; labelled {
			flush()
			turn, line = review.Turn{Speaker: speaker}, rest
		}
		said.WriteString(line)
	}
	flush()
}

// SayUnknown keeps the words of a row whose role the reader does not know, and warns of it.
func (b *Builder) SayUnknown(role string, turn review.Turn) {
	if strings.TrimSpace(turn.Text) == "" {
		return
	}
	b.Warn(fmt.Sprintf("call %s has words under the role %.40q, which is not known; they are kept with an unknown speaker", b.Call.ID, role))
	turn.Speaker, turn.Name = review.RoleUnknown, role
	b.Say(turn)
}

// ToolSpec reads a tool's definition in OpenAI's shape, with or without its "function" wrapper.
func ToolSpec(tool *Node) review.ToolSpec {
	return review.ToolSpec{
		Name:        tool.Str("function.name", "name"),
		Description: tool.Str("function.description", "description"),
		Parameters:  tool.Data("function.parameters", "parameters"),
	}
}

// ContainsAny reports whether text holds any of the parts.
func ContainsAny(text string, parts ...string) bool {
	return slices.ContainsFunc(parts, func(part string) bool { return strings.Contains(text, part) })
}

var nameSeparators = strings.NewReplacer("_", "", "-", "", " ", "")

// Squash spells a name without case or separators, so that end_call and endCall are one.
func Squash(name string) string { return nameSeparators.Replace(strings.ToLower(name)) }

// EndsCall reports whether a tool's name says that it hangs up.
func EndsCall(tool string) bool {
	name := Squash(tool)
	return strings.HasPrefix(name, "endcall") || strings.HasPrefix(name, "hangup") ||
		slices.Contains([]string{"endconversation", "endsession", "endthecall", "disconnectcall", "terminatecall"}, name)
}

// EventNode is a step in one agent's flow, with the step in Name. It is no handoff.
const EventNode review.EventType = "node"
