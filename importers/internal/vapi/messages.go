package vapi

import (
	"cmp"
	"math"
	"regexp"
	"slices"
	"strings"
	"time"

	"fourtrack/importers/internal/export"
	"fourtrack/review"
)

var speakers = map[string]review.Role{
	"user": review.RoleCaller, "customer": review.RoleCaller,
	"bot": review.RoleAgent, "assistant": review.RoleAgent, "ai": review.RoleAgent,
}

// clockSlack is how far a message's two stamps may disagree. In sound exports they are within 0.4 s.
const clockSlack = 1.5

// readClock starts the call where its messages count from. startedAt says the same, but on web calls can be 13 s late.
func (r *reading) readClock(messages []*export.Node) {
	started := r.Date(r.report.Get("startedAt"))
	var zero time.Time
	for _, message := range messages {
		if offset := r.Seconds(message.Get("secondsFromStart")); zero.IsZero() && offset.Known() {
			zero = export.After(r.Date(message.Get("time")), review.At(-offset.Seconds()))
		}
	}
	if len(messages) > 0 && zero.IsZero() && started.IsZero() {
		zero = r.Date(messages[0].Get("time"))
	}
	ended := r.Date(r.report.Get("endedAt"))
	gap := math.Abs(export.Since(started, zero).Seconds())
	// A gap of a quarter of an hour or more is a date that was saved without its time zone, and the length still holds.
	length := export.Since(started, ended)
	if started.IsZero() || gap > clockSlack {
		started = zero
	}
	if gap < 14*60 {
		length = export.Since(started, ended)
	}
	r.Call.Duration = length.Or(r.Seconds(r.report.Get("durationSeconds"))).Or(r.Millis(r.report.Get("durationMs")))
	if r.Call.StartedAt = started; started.IsZero() && ended.IsZero() {
		r.Call.StartedAt = r.Date(r.setup.Get("createdAt"))
	}
}

// span places a message. secondsFromStart began again at each change of assistant in 2024, which the wall clock shows.
func (r *reading) span(message *export.Node) (start, end review.Time) {
	start, stamped := r.Seconds(message.Get("secondsFromStart")), r.At(message.Get("time"))
	if !start.Known() || stamped.Seconds()-start.Seconds() > clockSlack {
		start = stamped
	}
	if length := export.Since(r.Date(message.Get("time")), r.Date(message.Get("endTime"))); length.Known() && length.Seconds() >= 0 {
		end = start.Add(length.Seconds())
	}
	return start, end
}

var keypadEntry = regexp.MustCompile(`(?i)^\s*user['’]s keypad entry:\s*([0-9*#A-D ]+)$`)

func (r *reading) readMessages(messages []*export.Node) {
	if messages != nil {
		r.Call.Turns, r.Call.Tools = []review.Turn{}, []review.Tool{}
	}
	for i, message := range messages {
		role, text := message.Word("role"), message.Str("message", "content")
		start, end := r.span(message)
		r.Speaking = cmp.Or(message.Str("assistantName"), r.Speaking)
		for _, call := range r.Rows(message, "toolCalls") {
			r.Invoke(review.Tool{ID: call.Str("id"), Name: call.Str("function.name", "name"), Args: call.Data("function.arguments", "arguments"), Start: start})
		}
		switch keys := keypadEntry.FindStringSubmatch(text); {
		case role == "system":
			r.Call.Prompt = cmp.Or(r.Call.Prompt, text)
		case role == "tool_calls":
		case role == "tool_call_result" || role == "tool":
			tool := r.Resolve(export.Result{
				ID: message.Str("toolCallId"), Name: message.Str("name"), At: start,
				Value: message.Data("error", "result", "content"), Failed: message.Str("error") != "" || message.Get("error").IsObject(),
			})
			if tool.Status == review.ToolCompleted {
				tool.Result = message.Data("result", "content")
			}
			r.switchAssistant(tool, i+1 < len(messages) && messages[i+1].Word("role") == "system")
		case keys != nil && speakers[role] == review.RoleCaller:
			r.Press(strings.ReplaceAll(keys[1], " ", ""), review.RoleCaller, start)
		case speakers[role] != "":
			r.Say(review.Turn{Speaker: speakers[role], Voice: r.voiceOf(speakers[role]), Text: text, Start: start, End: end, Words: r.words(message, start)})
		default:
			r.SayUnknown(role, review.Turn{Text: text, Start: start, End: end})
		}
	}
	for _, assistant := range r.assistants {
		r.Call.Prompt = cmp.Or(r.Call.Prompt, assistant.Str("model.messages.0.content", "model.systemPrompt"))
	}
}

// voiceOf names the voice only where there are several assistants to tell apart.
func (r *reading) voiceOf(speaker review.Role) string {
	if speaker != review.RoleAgent || r.Speaking == "" {
		return ""
	}
	return r.assistant(r.Speaking).Str("voice.voiceId")
}

func (r *reading) assistant(nameOrID string) *export.Node {
	for _, assistant := range r.assistants {
		if nameOrID != "" && (assistant.Str("name") == nameOrID || assistant.Str("id") == nameOrID) {
			return assistant
		}
	}
	return nil
}

// words reads a message's word times, which are seconds in some calls and Unix milliseconds in others. It drops times
// that were not measured but spread evenly, since muting by them would miss.
func (r *reading) words(message *export.Node, start review.Time) (words []review.Word) {
	at := func(value *export.Node) review.Time {
		if number, _ := value.Num(); number > 1e11 {
			return start.Add(export.Since(r.Date(message.Get("time")), export.Epoch(number)).Seconds())
		}
		// Words begin again with secondsFromStart.
		return r.Seconds(value).Add(start.Seconds() - message.Seconds("secondsFromStart").Or(start).Seconds())
	}
	rows := message.List("metadata.wordLevelConfidence")
	for _, word := range rows {
		words = append(words, review.Word{Text: word.Str("punctuated_word", "word"), Start: at(word.Get("start")), End: at(word.Get("end"))})
	}
	length := func(word review.Word) float64 { return word.End.Seconds() - word.Start.Seconds() }
	uneven := slices.ContainsFunc(words, func(word review.Word) bool { return math.Abs(length(word)-length(words[0])) > 0.002 })
	if len(words) > 0 && !uneven && rows[0].Seconds("start").Seconds() > 1e11 {
		return nil
	}
	return words
}
