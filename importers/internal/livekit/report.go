package livekit

import (
	"cmp"

	"fourtrack/importers/internal/export"
	"fourtrack/review"
)

func parseReport(piece export.Input) (export.Part, error) {
	r := newReading(piece, export.RankReport)
	report := piece.JSON()
	r.Call.ID = report.Str("room_id", "job_id")
	r.Remember("room", report.Str("room"))
	r.Remember("job_id", report.Str("job_id"))
	events := r.Rows(report, "events")
	items := r.Rows(report, "chat_history.items")
	if report.Get("chat_history").IsList() {
		items = r.Rows(report, "chat_history")
	}
	if len(items) == 0 && len(events) > 0 {
		items = itemsIn(events)
	}

	// The agent starts a moment before the recorder, and nothing is said in that moment.
	const startUp = 2
	recorded := r.Date(report.Get("audio_recording_started_at"))
	r.Call.StartedAt = export.Earliest(recorded, r.firstInstant(items), r.firstInstant(events))
	if lag := export.Since(r.Call.StartedAt, recorded); lag.Known() && lag.Seconds() < startUp {
		r.Call.StartedAt = recorded
	}
	r.AudioOffset = export.Since(r.Call.StartedAt, recorded)

	r.speech = r.speechIn(events)
	r.readItems(items)
	for _, event := range events {
		r.readEvent(event)
	}
	if _, closed := r.Call.Hangup(); !closed {
		r.noteToolHangup(review.Time{})
	}
	return r.Finish()
}

// itemsIn recovers the history from the events, which repeat it.
func itemsIn(events []*export.Node) (items []*export.Node) {
	for _, event := range events {
		switch event.Word("type") {
		case "conversation_item_added":
			items = append(items, event.Get("item"))
		case "function_tools_executed":
			items = append(append(items, event.List("function_calls")...), event.List("function_call_outputs")...)
		}
	}
	return items
}

func (r *reading) speechIn(events []*export.Node) map[review.Role][]review.Span {
	sides := map[string]review.Role{"user_state_changed": review.RoleCaller, "agent_state_changed": review.RoleAgent}
	speech, since := map[review.Role][]review.Span{}, map[review.Role]review.Time{}
	for _, event := range events {
		side, at := sides[event.Word("type")], r.At(event.Get("created_at"))
		switch {
		case side == "" || !at.Known():
		case event.Word("new_state") == "speaking":
			since[side] = at
		case since[side].Known():
			speech[side] = append(speech[side], review.Span{Start: since[side].Seconds(), End: at.Seconds()})
			delete(since, side)
		}
	}
	return speech
}

func (r *reading) readEvent(event *export.Node) {
	at := r.At(event.Get("created_at"))
	switch event.Word("type") {
	case "user_input_transcribed":
		r.Call.Language = cmp.Or(r.Call.Language, event.Str("language"))
	case "overlapping_speech":
		if event.True("is_interruption") {
			r.Note(review.Event{Type: review.EventInterruption, At: r.At(event.Get("overlap_started_at")).Or(at), By: review.RoleCaller})
		}
	case "agent_false_interruption":
		r.Note(review.Event{Type: review.EventWarning, At: at, Detail: "the agent stopped for an interruption that had no words"})
	case "user_transcription_timeout":
		r.Note(review.Event{Type: review.EventWarning, At: at, Detail: "the caller was heard, and no transcript came"})
	case "error":
		r.Note(review.Event{Type: review.EventWarning, At: at, Detail: cmp.Or(event.Str("error.error", "error.message", "error.type", "error"), "error")})
	case "close":
		r.Call.Duration = at
		reason := event.Word("reason")
		r.Note(review.Event{Type: review.EventHangup, At: at, By: r.whoClosed(reason, at), Reason: reason, Detail: event.Str("error.error", "error.message", "error")})
	}
}

func (r *reading) whoClosed(reason string, at review.Time) review.Role {
	// A hang-up tool may delete the room or stop the job, which the session sees as something that happened to it.
	const teardown = 10
	if done, tool := r.hangupByTool(); tool != "" && reason != "error" && at.Seconds()-done.Or(at).Seconds() < teardown {
		return review.RoleAgent
	}
	switch reason {
	case "participant_disconnected":
		return review.RoleCaller
	case "user_initiated", "task_completed": // The "user" is the program that uses the SDK.
		return review.RoleAgent
	case "error", "job_shutdown":
		return review.RoleSystem
	}
	return ""
}
