// Package realtime reads logs of OpenAI's Realtime API. Its events carry no time of their own, say most things several
// times, and deliver a reply faster than it plays; so events are first gathered by item, and each item is then timed
// by the best evidence that the log has.
package realtime

import (
	"cmp"
	"slices"
	"strings"

	"fourtrack/importers/internal/export"
	"fourtrack/importers/internal/logline"
	"fourtrack/review"
)

// Platform is the platform of a session's id.
const Platform = "openai-realtime"

// Reader reads the events of one session or of several in a row, however the logger wrapped them.
var Reader = export.Reader{
	Name:  Platform,
	Log:   cut,
	Parse: parse,
	Marks: []string{`"session.created"`, `"input_audio_buffer.`, `"conversation.item.`},
}

var families = []string{"session.", "response.", "conversation.item.", "input_audio_buffer.", "output_audio_buffer."}

// EventIn returns the Realtime event on a line of a log, or nil.
func EventIn(entry *export.Node) *export.Node {
	return logline.Find(entry, func(value *export.Node) bool {
		kind := value.Word("type")
		return slices.ContainsFunc(families, func(family string) bool { return strings.HasPrefix(kind, family) }) ||
			kind == "error" && value.Get("error").IsObject()
	})
}

func cut(entries []*export.Node) [][]byte {
	entries = slices.DeleteFunc(slices.Clone(entries), func(entry *export.Node) bool { return EventIn(entry) == nil })
	if !slices.ContainsFunc(entries, func(entry *export.Node) bool {
		event := EventIn(entry)
		return event.Has("item", "item_id") || event.Get("response.output", "session.model") != nil
	}) {
		return nil
	}
	// Only the logger's own id can part sessions that ran at once.
	if !slices.ContainsFunc(entries, func(entry *export.Node) bool { return loggedID(entry) == "" }) {
		return export.Group(entries, loggedID)
	}
	return export.Group(entries, func(entry *export.Node) string { return EventIn(entry).Str("session.id") })
}

// loggedID passes over the call_id of a bare event, which is a tool's.
func loggedID(entry *export.Node) string {
	if EventIn(entry) == entry {
		return entry.Str("call_sid", "session_id")
	}
	return logline.CallID(entry)
}

func parse(piece export.Input) (export.Part, error) {
	b := export.NewBuilder(piece, Platform, export.RankLog)
	entries := piece.Entries()
	clock := logline.StartAtFirst(b, entries)
	session := NewSession(b)
	for _, entry := range entries {
		if event := EventIn(entry); event != nil {
			session.Take(event, clock.At(logline.Stamp(b, entry)))
			b.Call.ID = cmp.Or(b.Call.ID, loggedID(entry))
		}
	}
	b.Carry("", b.Call.ID)
	b.Call.ID = cmp.Or(session.ID, b.Call.ID)
	session.Finish()
	if session.HungUp() { // The application hangs up some time after the tool call, which no event marks.
		b.Note(review.Event{Type: review.EventHangup, By: review.RoleAgent, Reason: "the agent called its hang-up tool"})
	}
	b.Fingerprint = export.Fingerprint(&b.Call)
	return b.Finish()
}
