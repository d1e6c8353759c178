// Package logline reads what an application's own logger puts around a record: a wrapper, a time and the call's id.
// No platform fixes these, so the usual names are all tried.
package logline

import (
	"regexp"
	"strconv"
	"strings"
	"time"

	"fourtrack/importers/internal/export"
	"fourtrack/review"
)

// Find returns the entry if it passes a test, else the first object up to two levels inside it that does, else nil.
func Find(entry *export.Node, is func(*export.Node) bool) *export.Node {
	return find(entry, is, 2)
}

func find(value *export.Node, is func(*export.Node) bool, depth int) *export.Node {
	if !value.IsObject() {
		return nil
	}
	if is(value) {
		return value
	}
	if depth > 0 {
		for _, child := range value.Children() {
			if found := find(child.Unquoted(), is, depth-1); found != nil {
				return found
			}
		}
	}
	return nil
}

// CallID returns the id of the call that a line says it belongs to.
func CallID(entry *export.Node) string {
	return entry.Str("call_id", "call_sid", "conversation_id", "session_id")
}

var (
	stampKeys = []string{"timestamp", "time", "ts", "@timestamp", "captured_at", "logged_at", "received_at", "created_at", "at", "t", "elapsed"}
	milliKeys = []string{"timestamp_ms", "time_ms", "ts_ms", "t_ms", "elapsed_ms", "offset_ms"}
)

// firstEpoch is the least number that is taken for a Unix time: 1973 in seconds, and over a day in milliseconds.
const firstEpoch = 1e8

// Stamp returns the logger's time on a line, in seconds from the Unix epoch or from a zero of the logger's own.
func Stamp(b *export.Builder, entry *export.Node) review.Time {
	value, perSecond := entry.Get(stampKeys...), 1.0
	if value == nil {
		value, perSecond = entry.Get(milliKeys...), 1000
	}
	text := strings.TrimSpace(value.Str())
	if number, err := strconv.ParseFloat(text, 64); err == nil && number < firstEpoch {
		return review.At(number / perSecond)
	}
	if at, err := time.Parse(time.TimeOnly, text); err == nil {
		return review.At(at.Sub(at.Truncate(24 * time.Hour)).Seconds())
	}
	return Instant(b.Date(value))
}

// Instant turns a date into a stamp.
func Instant(at time.Time) review.Time { return export.Since(time.Unix(0, 0), at) }

// IsDated reports whether a line has a stamp with a date in it.
func IsDated(entry *export.Node) bool {
	text := entry.Str(stampKeys...)
	number, err := strconv.ParseFloat(text, 64)
	return err == nil && number >= firstEpoch || err != nil && len(text) > len("00:00:00.000")
}

// Clock turns stamps into call times.
type Clock struct{ zero review.Time }

// Start makes a stamp the start of the call, unless the call has a start shortly before it. A stamp without a date
// counts from the logger's own zero.
func Start(b *export.Builder, stamp review.Time) Clock {
	const longestWait = 600
	stated := Instant(b.Call.StartedAt)
	wait := stamp.Seconds() - stated.Seconds()
	switch {
	case stamp.Seconds() < firstEpoch:
		return Clock{stamp}
	case stated.Known() && wait >= 0 && wait <= longestWait:
		return Clock{stated}
	}
	b.Call.StartedAt = export.Epoch(stamp.Seconds())
	return Clock{stamp}
}

// StartAtFirst starts the call at the earliest stamp among the entries, or at zero if they count from shortly before.
func StartAtFirst(b *export.Builder, entries []*export.Node) Clock {
	var first review.Time
	for _, entry := range entries {
		if stamp := Stamp(b, entry); stamp.Known() && (!first.Known() || stamp.Seconds() < first.Seconds()) {
			first = stamp
		}
	}
	const soon = 60
	if first.Known() && first.Seconds() < soon {
		first = review.At(0)
	}
	return Start(b, first)
}

// At returns a stamp as call time.
func (c Clock) At(stamp review.Time) review.Time {
	if !c.zero.Known() {
		return review.Time{}
	}
	return stamp.Add(-c.zero.Seconds())
}

// Describe takes the facts of a call from the object that an application wrapped around its transcript.
func Describe(b *export.Builder, wrapper *export.Node) {
	call := &b.Call
	call.Metadata = wrapper.Fields("metadata")
	if call.ID = CallID(wrapper); call.ID == "" {
		call.ID = wrapper.Str("id", "metadata.call_id")
	}
	if start := wrapper.Get("started_at", "start_time", "call_start"); len(start.Str()) >= len(time.DateOnly) {
		call.StartedAt = b.Date(start)
	}
	call.Duration = wrapper.Seconds("duration_seconds", "duration_secs", "duration_sec", "duration_s").Or(wrapper.Millis("duration_ms"))
	call.Language, call.Summary = wrapper.Str("language"), wrapper.Str("summary")
	call.From, call.To = wrapper.Str("from", "from_number"), wrapper.Str("to", "to_number")
	if direction := wrapper.Word("direction"); direction == "inbound" || direction == "outbound" {
		call.Direction = direction
	}
	call.Agent = review.Agent{ID: wrapper.Str("agent_id"), Name: wrapper.Str("agent_name", "agent.name"), Version: wrapper.Str("agent_version", "agent.version")}
	call.Audio = Recording(wrapper.Str("recording_url", "recording_path", "recording", "audio_file", "audio_path"))
	b.Remember("scenario_id", wrapper.Str("scenario_id"))
	b.Carry("", wrapper.Str("call_sid", "twilio_call_sid"))
}

var colours = regexp.MustCompile("\x1b\\[[0-9;]*m")

// WithoutColours drops the codes that a logger writes for a terminal.
func WithoutColours(text string) string {
	if !strings.Contains(text, "\x1b") {
		return text
	}
	return colours.ReplaceAllString(text, "")
}

// Recording returns the audio of a call for a URL or a path, and nil for neither.
func Recording(place string) []review.Recording {
	switch {
	case strings.Contains(place, "://"):
		return []review.Recording{{URL: place}}
	case strings.Contains(place, "."):
		return []review.Recording{{Path: place}}
	}
	return nil
}
