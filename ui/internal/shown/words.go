package shown

import (
	"cmp"
	"fmt"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"fourtrack/review"
)

// Joined joins the parts that are not empty with middle dots.
func Joined(parts ...string) string {
	var kept []string
	for _, part := range parts {
		if part != "" {
			kept = append(kept, part)
		}
	}
	return strings.Join(kept, " · ")
}

// Capital returns text with its first letter in upper case.
func Capital(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	if size == 0 {
		return ""
	}
	return string(unicode.ToUpper(first)) + text[size:]
}

// Count writes a number with its noun, such as "1 call" or "3 calls".
func Count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

// Seconds writes a length of time to a tenth of a second.
func Seconds(length float64) string { return fmt.Sprintf("%.1f s", length) }

// RoleName is the label of a speaker or a track.
func RoleName(role review.Role) string { return Capital(string(cmp.Or(role, review.RoleUnknown))) }

// AgentLabel names an agent with its version, or returns "" when the export gives neither.
func AgentLabel(name, version string) string {
	if version != "" && unicode.IsDigit(rune(version[0])) {
		version = "v" + version
	}
	return strings.TrimSpace(ShortName(name) + " " + version)
}

// machineID matches the start of a UUID, or the end of a prefixed id, whose start may be only a time.
var machineID = regexp.MustCompile(`^(?:([0-9a-f]{8})-[0-9a-f-]{27}|[a-zA-Z]+_[0-9a-z]{16,}([0-9a-z]{8}))$`)

// ShortName cuts an agent's id, which stands in where the export has no name, to as much as tells agents apart.
func ShortName(name string) string {
	if match := machineID.FindStringSubmatch(name); match != nil {
		return "Agent " + match[1] + match[2]
	}
	return name
}

// EventLabel is an event in a word or two, for the timeline.
func EventLabel(event review.Event) string {
	label := strings.ReplaceAll(string(event.Type), "_", " ")
	if detail := cmp.Or(event.Digits, event.Action, string(event.By)); detail != "" {
		label += ": " + strings.ReplaceAll(detail, "_", " ")
	}
	return label
}

var eventSentences = map[review.EventType]string{
	review.EventAnswered:     "The call was answered.",
	review.EventInterruption: "An interruption was detected.",
	review.EventGuardCut:     "A guard cut the reply short.",
	review.EventRinging:      "The receiver's line is ringing.",
	review.EventHold:         "The caller was put on hold.",
	review.EventUnhold:       "The caller was taken off hold.",
	review.EventConsult:      "A private consult began.",
	review.EventBridged:      "The caller was bridged to the receiver.",
	review.EventLeft:         "The sender left the call.",
	review.EventReleased:     "The receiver released the call.",
	review.EventNoAnswer:     "The receiver did not answer.",
	review.EventBusy:         "The receiver's line was busy.",
	review.EventVoicemail:    "Voicemail answered.",
	review.EventFailed:       "The handoff failed.",
	review.EventCancelled:    "The handoff was cancelled.",
}

// EventSentence says all that is known of an event.
func EventSentence(event review.Event) string {
	sentence, known := eventSentences[event.Type]
	switch {
	case event.Type == review.EventHangup && (event.By == "" || event.By == review.RoleUnknown):
		sentence = "The call ended."
	case event.Type == review.EventHangup:
		sentence = fmt.Sprintf("The %s hung up.", event.By)
	case event.Type == review.EventDTMF:
		sentence = RoleName(cmp.Or(event.By, "someone")) + " pressed " + cmp.Or(event.Digits, "a key") + "."
	case !known:
		sentence = Capital(EventLabel(event))
	}
	var state string
	if event.Set != nil {
		state = Brief(review.DataOf(event.Set))
	}
	if details := Joined(event.Name, event.Reason, event.Detail, state); details != "" {
		return strings.TrimSuffix(sentence, ".") + " · " + details
	}
	return sentence
}

// Brief writes the first few values of a tool's arguments or result on one line.
func Brief(data review.Data) string {
	const most = 4
	var parts []string
	for _, leaf := range Table(data) {
		if len(parts) == most {
			return strings.Join(parts, ", ") + ", …"
		}
		if leaf.Path != "" {
			leaf.Value = leaf.Path + ": " + leaf.Value
		}
		parts = append(parts, leaf.Value)
	}
	return strings.Join(parts, ", ")
}

// Table lists data's values for people: JSON inside a string is opened up, and nothing at all gives no rows.
func Table(data review.Data) []review.Leaf {
	leaves := data.Leaves()
	if len(leaves) != 1 || leaves[0].Path != "" {
		return leaves
	}
	switch text := strings.TrimSpace(leaves[0].Value); {
	case text == "" || text == "{}" || text == "null":
		return nil
	case strings.ContainsAny(text[:1], "{[") && text != "[]" && review.Data(text).Value() != nil:
		return review.Data(text).Leaves()
	default:
		return leaves
	}
}

// ToolOutcome says how a tool call ended, and whether that is a fault.
func ToolOutcome(tool *review.Tool) (outcome string, faulty bool) {
	switch tool.Status {
	case review.ToolFailed:
		return "failed", true
	case review.ToolStarted:
		return "no result", true
	default:
		return string(tool.Status), false
	}
}

// ToolDuration writes how long a tool ran, or "" when that is not known.
func ToolDuration(tool *review.Tool) string {
	if !tool.Start.Known() || !tool.End.Known() {
		return ""
	}
	return Seconds(tool.End.Seconds() - tool.Start.Seconds())
}

// ToolSentence is a tool call's arguments, result and outcome on one line.
func ToolSentence(tool *review.Tool) string {
	outcome, _ := ToolOutcome(tool)
	if result := Joined(outcome, Brief(tool.Result)); result != "" {
		return strings.TrimSpace(Brief(tool.Args) + "  →  " + result)
	}
	return Brief(tool.Args)
}

// PlainText is an entry as plain text, for the clipboard.
func (c *Call) PlainText(entry Entry) string {
	var text string
	switch entry.Kind {
	case review.OnTurn:
		turn := c.Speech[entry.Index]
		text = RoleName(turn.Speaker) + ": " + turn.Text
	case review.OnTool:
		tool := &c.Tools[entry.Index]
		text = "Tool: " + tool.Name + " " + ToolSentence(tool)
	case review.OnEvent:
		text = "Line: " + EventSentence(c.Line[entry.Index])
	case review.OnHandoff:
		text = "Handoff: " + c.Analysis.Stories[entry.Index].Headline
	}
	if entry.At.Known() {
		text = "[" + entry.At.String() + "] " + text
	}
	return text
}
