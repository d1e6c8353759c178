// Package voicemode reads VoiceMode's exchange logs. A file is a day and holds several conversations; a line is
// stamped when it is written, which is after its speech; and the audio is one file for each utterance.
package voicemode

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"fourtrack/importers/internal/export"
	"fourtrack/review"
)

// Reader reads exchange logs. It is cumulative because a conversation can run past midnight into the next file.
var Reader = export.Reader{Name: "voicemode", Log: cut, Parse: parse, Cumulative: true, Marks: []string{`"voice_mode_version"`}}

var speakers = map[string]review.Role{"tts": review.RoleAgent, "stt": review.RoleCaller}

func cut(entries []*export.Node) [][]byte {
	exchanges := slices.DeleteFunc(slices.Clone(entries), func(entry *export.Node) bool {
		return speakers[entry.Word("type")] == "" || !entry.Has("conversation_id") || !entry.Has("text")
	})
	return export.Group(exchanges, func(entry *export.Node) string { return entry.Str("conversation_id") })
}

// exchange is one line. Its start is the zero time if the line does not say how long it took.
type exchange struct {
	*export.Node
	speaker    review.Role
	start, end time.Time
}

var timingEntry = regexp.MustCompile(`(\w+) (\d+(?:\.\d+)?)s`)

// timing finds one of these figures in prose such as "record 3.2s, stt 0.7s".
func timing(entry *export.Node, names ...string) review.Time {
	for _, match := range timingEntry.FindAllStringSubmatch(entry.Word("metadata.timing"), -1) {
		if seconds, err := strconv.ParseFloat(match[2], 64); err == nil && slices.Contains(names, match[1]) {
			return review.At(seconds)
		}
	}
	return review.Time{}
}

func before(at time.Time, seconds review.Time) time.Time {
	if !seconds.Known() {
		return time.Time{}
	}
	return export.After(at, review.At(-seconds.Seconds()))
}

func exchangeOf(b *export.Builder, entry *export.Node) exchange {
	e := exchange{Node: entry, speaker: speakers[entry.Word("type")], end: b.Date(entry.Get("timestamp"))}
	length := entry.Seconds("metadata.playback_time").Or(timing(entry, "play", "tts_play"))
	if e.speaker == review.RoleCaller {
		length = timing(entry, "record")
		e.end = cmp.Or(before(e.end, entry.Seconds("metadata.transcription_time").Or(timing(entry, "stt"))), e.end)
	}
	e.start = before(e.end, entry.Millis("duration_ms").Or(length))
	return e
}

func parse(piece export.Input) (export.Part, error) {
	b := export.NewBuilder(piece, "voicemode", export.RankLog)
	call := &b.Call
	var exchanges []exchange
	seen := map[string]bool{}
	for _, entry := range piece.Entries() {
		e := exchangeOf(b, entry)
		if key := fmt.Sprint(e.end, e.speaker, e.Str("text")); !seen[key] || e.end.IsZero() {
			seen[key], exchanges = true, append(exchanges, e)
		}
		call.ID, call.StartedAt = cmp.Or(call.ID, entry.Str("conversation_id")), export.Earliest(call.StartedAt, e.start, e.end)
		call.Agent.Version, call.Language = cmp.Or(call.Agent.Version, entry.Str("metadata.voice_mode_version")), cmp.Or(call.Language, entry.Str("metadata.language"))
		b.Remember("project_path", entry.Str("project_path"))
	}
	slices.SortStableFunc(exchanges, func(x, y exchange) int { return x.end.Compare(y.end) })
	call.Turns = []review.Turn{}
	var spoken []exchange
	for _, e := range exchanges {
		turn := review.Turn{
			Speaker: e.speaker, Voice: e.Str("metadata.voice"), Text: e.Str("text"), Latency: e.Seconds("metadata.time_to_first_audio").Or(timing(e.Node, "ttfa")),
			Start: export.Since(call.StartedAt, e.start), End: export.Since(call.StartedAt, e.end),
		}
		if fault := e.Str("metadata.error"); fault != "" {
			b.Note(review.Event{Type: review.EventWarning, At: turn.End, Detail: fault})
		}
		if strings.TrimSpace(turn.Text) == "" || e.Word("text") == "[no speech detected]" {
			continue
		}
		// A recording runs on through the silence that ends it.
		if end := turn.End.Add(-e.Millis("metadata.silence_detection.silence_threshold_ms").Seconds()); end.Seconds() > turn.Start.Seconds() {
			turn.End = end
		}
		b.Say(turn)
		spoken = append(spoken, e)
	}
	embed(b, spoken)
	return b.Finish()
}
