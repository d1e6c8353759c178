package retell

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"fourtrack/importers/internal/export"
	"fourtrack/review"
)

var speakers = map[string]review.Role{
	"agent": review.RoleAgent, "user": review.RoleCaller, "transfer_target": review.RoleHuman, "transfer target": review.RoleHuman,
}

func (r *reading) readRows(rows []*export.Node) {
	if rows != nil {
		r.Call.Turns = []review.Turn{}
	}
	if rows != nil && r.call.Get("transcript_with_tool_calls", "scrubbed_transcript_with_tool_calls") != nil {
		r.Call.Tools = []review.Tool{}
	}
	for i, row := range rows {
		at, id := r.Seconds(row.Get("time_sec")), row.Str("tool_call_id")
		switch role := row.Word("role"); role {
		case "tool_call_invocation":
			r.invoke(row, at)
		case "tool_call_result":
			r.Resolve(export.Result{ID: id, Value: row.Data("content"), Failed: row.False("successful"), At: at})
		case "dtmf":
			r.Press(row.Str("digit"), review.RoleCaller, at)
		case "node_transition":
			r.Note(review.Event{Type: export.EventNode, At: at, Name: row.Str("new_node_name", "new_node_id")})
		case "sms", "injected":
			r.Note(review.Event{Type: review.EventType(role), At: at, Detail: row.Str("content")})
		default:
			turn := r.turn(row)
			if turn.Speaker = speakers[role]; turn.Speaker == "" {
				r.SayUnknown(role, turn)
				continue
			}
			turn.Interrupted = turn.Speaker == review.RoleAgent && cutShort(row, turn, rows[i+1:])
			r.Say(turn)
		}
	}
}

func (r *reading) invoke(row *export.Node, at review.Time) {
	tool := review.Tool{ID: row.Str("tool_call_id"), Name: row.Str("name"), Args: row.Data("arguments"), Start: at}
	r.kinds[tool.ID] = row.Word("type")
	r.Invoke(tool)
	if r.kind(tool) == "press_digit" {
		r.Press(row.Get("arguments").Unquoted().Str("digit_to_press", "digit", "digits"), review.RoleAgent, at)
	}
}

func (r *reading) turn(row *export.Node) review.Turn {
	turn := review.Turn{Text: row.Str("content")}
	for _, word := range r.Rows(row, "words") {
		start, end := r.Seconds(word.Get("start")), r.Seconds(word.Get("end"))
		// Words that the voice gave no times for are stamped with the instant at which the reply was made.
		if start.Equal(end) && start.Seconds() < turn.Start.Seconds() {
			start, end = review.Time{}, review.Time{}
		}
		if text := strings.TrimSpace(word.Str("word")); text != "" {
			turn.Words = append(turn.Words, review.Word{Text: text, Start: start, End: end})
			turn.Start, turn.End = turn.Start.Or(start), end
		}
	}
	return turn
}

// cutShort reports whether playback stopped inside a reply. Retell has no mark for that. The row then ends with the
// space after its last word, and the agent's next row belongs to another response.
func cutShort(row *export.Node, turn review.Turn, later []*export.Node) bool {
	if !strings.HasSuffix(turn.Text, " ") {
		return false
	}
	role := func(name string) *export.Node {
		if i := slices.IndexFunc(later, func(other *export.Node) bool { return other.Word("role") == name }); i >= 0 {
			return later[i]
		}
		return nil
	}
	if next := role("agent"); next != nil && next.Str("metadata.response_id") == row.Str("metadata.response_id") {
		return false
	}
	last, _ := utf8.DecodeLastRuneInString(strings.TrimSpace(turn.Text))
	caller := role("user").Seconds("words.0.start")
	return !unicode.Is(unicode.Sentence_Terminal, last) || caller.Known() && caller.Seconds() < turn.End.Seconds()
}

// readToolList completes the tool calls from the list that newer exports have beside the rows.
func (r *reading) readToolList() {
	for _, entry := range r.Rows(r.call, "tool_calls") {
		id, start := entry.Str("tool_call_id"), r.Seconds(entry.Get("start_time_sec"))
		i := slices.IndexFunc(r.Call.Tools, func(tool review.Tool) bool { return tool.ID == id })
		if i < 0 {
			i = len(r.Call.Tools)
			r.Invoke(review.Tool{ID: id, Name: entry.Str("name"), Start: start})
		}
		tool := &r.Call.Tools[i]
		r.kinds[id] = cmp.Or(r.kinds[id], entry.Word("type"))
		tool.Start = tool.Start.Or(start)
		if latency := r.Millis(entry.Get("latency_ms")); latency.Known() {
			tool.End = tool.End.Or(tool.Start.Add(latency.Seconds()))
		}
		switch {
		case entry.False("success"):
			tool.Status = review.ToolFailed
		case entry.True("success") && tool.Status == review.ToolStarted:
			tool.Status = review.ToolCompleted
		}
	}
}
