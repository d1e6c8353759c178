package homemade

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"fourtrack/importers/internal/export"
	"fourtrack/review"
)

// The kinds of row in a log that has an event column, as export.Letters spells them.
var (
	toolEvent   = regexp.MustCompile(`tool|function`)
	resultEvent = regexp.MustCompile(`(result|output|response|return)$`)
	hangupEvent = regexp.MustCompile(`^(hangup|hungup|callend|callended|disconnect|disconnected)$`)
	speechEvent = regexp.MustCompile(`^$|transcript|speech|utterance|message|turn|text`)
)

var toolStatuses = map[string]review.ToolStatus{
	"completed": review.ToolCompleted, "ok": review.ToolCompleted, "success": review.ToolCompleted, "succeeded": review.ToolCompleted,
	"failed": review.ToolFailed, "error": review.ToolFailed, "failure": review.ToolFailed, "timeout": review.ToolFailed,
	"started": review.ToolStarted, "pending": review.ToolStarted,
}

// classify reads what a table's row is besides speech: a tool call, its result, or an event.
func (r *row) classify(l layout, cells tableRow) {
	event, tool := l.cell(cells, fieldEvent), l.cell(cells, fieldTool)
	kind := export.Letters(event)
	if slices.Contains(noValue, strings.ToLower(tool)) {
		tool = ""
	}
	switch {
	case toolEvent.MatchString(kind):
		tool, r.isResult = cmp.Or(tool, r.name, "unnamed"), resultEvent.MatchString(kind)
		r.speaker = string(review.RoleSystem)
	case hangupEvent.MatchString(kind):
		r.event = review.EventHangup
	case r.speaker == "" && tool == "" && !speechEvent.MatchString(kind):
		r.event, r.speaker = eventNote, string(review.RoleSystem)
		r.name = event
	}
	if tool != "" {
		r.tool = review.Tool{
			Name: tool, Args: dataOf(l.cell(cells, fieldArgs)), Result: dataOf(l.cell(cells, fieldResult)),
			Status: toolStatuses[strings.ToLower(l.cell(cells, fieldStatus))],
		}
	}
}

// eventNote is a line of a log that nobody spoke.
const eventNote review.EventType = "note"

// addRecords adds what a row holds besides a turn.
func addRecords(call *review.Call, r row, role review.Role, at span) {
	var position *int
	if !at.start.Known() {
		position = new(len(call.Turns))
	}
	switch {
	case r.tool.Name != "":
		r.tool.Start, r.tool.End, r.tool.AfterTurns = at.start, at.end, position
		if r.tool.Result == nil && role == review.RoleSystem {
			r.tool.Result = dataOf(r.text)
		}
		addTool(call, r)
	case r.event == review.EventHangup:
		if role == review.RoleUnknown {
			role = ""
		}
		call.Line = append(call.Line, review.Event{Type: r.event, At: at.start, By: role, Reason: r.text})
	case role == review.RoleSystem:
		call.Line = append(call.Line, review.Event{Type: eventNote, At: at.start, Name: cmp.Or(r.name, r.speaker), Detail: r.text, AfterTurns: position})
	}
}

// addTool gives a result to the oldest call of that tool that has none.
func addTool(call *review.Call, r row) {
	waiting := slices.IndexFunc(call.Tools, func(tool review.Tool) bool {
		return r.isResult && tool.Status != review.ToolCompleted && tool.Status != review.ToolFailed && (tool.Name == r.tool.Name || r.tool.Name == "unnamed")
	})
	if waiting < 0 {
		call.Tools = append(call.Tools, r.tool)
		return
	}
	tool := &call.Tools[waiting]
	tool.Result, tool.End, tool.Status = r.tool.Result, r.tool.Start, cmp.Or(r.tool.Status, review.ToolCompleted)
}

// dataOf keeps a cell as JSON if it holds an object or a list, and otherwise as text.
func dataOf(cell string) review.Data {
	if cell == "" {
		return nil
	}
	return export.ParseJSON(string(review.DataOf(cell))).Data()
}
