// Package pipecat reads what Pipecat applications save: transcripts, frame logs, debug logs and OpenTelemetry traces.
// Pipecat has no export of its own, so only a trace is sure to name its call.
package pipecat

import (
	"cmp"
	"slices"
	"strings"

	"fourtrack/importers/internal/chat"
	"fourtrack/importers/internal/export"
	"fourtrack/importers/internal/logline"
	"fourtrack/review"
)

const platform = "pipecat"

// stereo is how Pipecat's audio buffer lays out two channels.
var stereo = []review.Role{review.RoleCaller, review.RoleAgent}

var speakers = map[string]review.Role{"user": review.RoleCaller, "assistant": review.RoleAgent}

// Transcript reads messages of a role, a content and a timestamp.
var Transcript = export.Reader{
	Name:    "pipecat",
	Generic: true,
	Record:  func(record *export.Node) bool { return isTranscript(chat.MessagesIn(record)) },
	Log: func(entries []*export.Node) [][]byte {
		if !isTranscript(entries) {
			return nil
		}
		return export.Group(entries, logline.CallID)
	},
	Parse: parseTranscript,
}

func isTranscript(messages []*export.Node) bool {
	return len(messages) > 0 && !slices.ContainsFunc(messages, func(message *export.Node) bool {
		return speakers[message.Word("role")] == "" || !message.Has("content") || !message.Has("timestamp") || message.Has("tool_calls", "end", "end_time", "duration")
	}) && logline.IsDated(messages[0])
}

func newBuilder(piece export.Input) *export.Builder {
	b := export.NewBuilder(piece, platform, export.RankLog)
	b.Stereo, b.Call.Turns = stereo, []review.Turn{}
	return b
}

func parseTranscript(piece export.Input) (export.Part, error) {
	b := newBuilder(piece)
	var messages []*export.Node
	if piece.IsLines() {
		messages = piece.Entries()
	} else {
		messages = chat.MessagesIn(piece.JSON())
		logline.Describe(b, piece.JSON())
	}
	clock, stampedAfter := logline.StartAtFirst(b, messages), isFragmented(messages)
	for _, message := range messages {
		b.Call.ID = cmp.Or(b.Call.ID, logline.CallID(message))
		at := clock.At(logline.Stamp(b, message))
		turn := review.Turn{Speaker: speakers[message.Word("role")], Text: chat.Text(message.Get("content")), Start: at, Interrupted: message.True("interrupted")}
		if stampedAfter && turn.Speaker == review.RoleCaller {
			turn.Start, turn.End = review.Time{}, at
		}
		b.Say(turn)
	}
	b.Carry("", b.Call.ID)
	b.Fingerprint = export.Fingerprint(&b.Call)
	return b.Finish()
}

// isFragmented recognises the transcript processor of versions before 1.0. It wrote a line for each result of the
// recogniser, once the words had been said; later versions write a line for a turn, stamped at its start.
func isFragmented(messages []*export.Node) bool {
	runs := 0
	for i, message := range messages {
		switch isUser := message.Word("role") == "user"; {
		case message.Has("interrupted"):
			return false
		case isUser && strings.HasPrefix(message.Str("content"), " "):
			return true
		case isUser && i > 0 && messages[i-1].Word("role") == "user":
			runs++
		}
	}
	return 4*runs > len(messages)
}
