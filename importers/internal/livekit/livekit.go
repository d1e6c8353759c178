// Package livekit reads what LiveKit Agents leaves of a session: its report, its chat history and its traces.
package livekit

import (
	"cmp"
	"regexp"
	"slices"
	"time"

	"fourtrack/importers/internal/export"
	"fourtrack/review"
)

// Report reads a session report.
var Report = export.Reader{
	Name: "livekit-report",
	Record: func(record *export.Node) bool {
		return record.Has("chat_history") && record.Has("room_id", "job_id") ||
			record.Has("events") && record.Has("room_id") && record.Has("job_id")
	},
	Parse: parseReport,
	Marks: []string{`"job_id"`, `"chat_history"`},
}

// History reads a chat history on its own, with or without its "items" wrapper.
var History = export.Reader{
	Name:   "livekit-history",
	Record: func(record *export.Node) bool { return slices.ContainsFunc(record.List("items"), isItem) },
	Log: func(entries []*export.Node) [][]byte {
		if !slices.ContainsFunc(entries, isItem) || !entries[0].Has("type") {
			return nil
		}
		return [][]byte{export.Lines(entries)}
	},
	Parse: parseHistory,
	Marks: []string{`"agent_handoff"`, `"agent_config_update"`, `"transcript_confidence"`},
}

// isItem tells LiveKit's items from OpenAI's, whose content is a list of objects.
func isItem(item *export.Node) bool {
	kind := item.Word("type")
	return kind == "agent_handoff" && item.Has("new_agent_id") || kind == "agent_config_update" ||
		kind == "message" && item.Has("role") && (item.Get("content.0").IsString() || item.Has("interrupted"))
}

// reading is the state of one parse.
type reading struct {
	*export.Builder
	// speech is when each side's voice was active, for messages that do not say.
	speech map[review.Role][]review.Span
}

func newReading(piece export.Input, rank export.Rank) *reading {
	r := &reading{Builder: export.NewBuilder(piece, "livekit", rank)}
	r.Stereo = []review.Role{review.RoleCaller, review.RoleAgent}
	return r
}

var roomID = regexp.MustCompile(`(?:^|[^A-Za-z])(RM_[A-Za-z0-9]{12,})`)

func roomInName(name string) string {
	if match := roomID.FindStringSubmatch(name); match != nil {
		return match[1]
	}
	return ""
}

func parseHistory(piece export.Input) (export.Part, error) {
	r := newReading(piece, export.RankHistory)
	history := piece.JSON()
	rows := r.Rows(history, "items")
	if rows == nil {
		rows = piece.Entries()
	}
	// A history holds no id. LiveKit Cloud puts the room's into the file's name.
	r.Call.ID = cmp.Or(history.Str("room_id"), roomInName(piece.Name))
	r.Call.StartedAt = r.firstInstant(rows)
	r.readItems(rows)
	r.noteToolHangup(review.Time{})
	return r.Finish()
}

func (r *reading) firstInstant(rows []*export.Node) (first time.Time) {
	for _, row := range rows {
		first = export.Earliest(first, r.Date(row.Get("created_at")), r.Date(row.Get("metrics.started_speaking_at")))
	}
	return first
}

// hangupByTool returns when the agent was done, if its last act was a hang-up tool. The tool lets the goodbye finish.
func (r *reading) hangupByTool() (at review.Time, tool string) {
	n := len(r.Call.Tools)
	if n == 0 || !export.EndsCall(r.Call.Tools[n-1].Name) || r.Call.Tools[n-1].Status == review.ToolFailed {
		return at, ""
	}
	last := r.Call.Tools[n-1]
	at = export.Latest(last.Start, last.End)
	replies := 0
	for i, turn := range r.Call.Turns {
		after := last.AfterTurns != nil && i >= *last.AfterTurns || last.Start.Known() && turn.Start.Seconds() > last.Start.Seconds()
		if turn.Speaker == review.RoleAgent {
			if at = export.Latest(at, turn.End); after {
				replies++
			}
		}
	}
	if replies > 1 { // The conversation went on, so the tool did not end it.
		return review.Time{}, ""
	}
	return at, last.Name
}

// noteToolHangup infers the hangup for a file that has no close event. closed is when the session ended, if known.
func (r *reading) noteToolHangup(closed review.Time) {
	if at, tool := r.hangupByTool(); tool != "" {
		r.Note(review.Event{Type: review.EventHangup, At: closed.Or(at), By: review.RoleAgent, Reason: tool, Detail: "inferred from the tool call"})
	}
}
