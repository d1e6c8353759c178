package realtime

import (
	"cmp"
	"regexp"
	"strconv"
	"strings"

	"fourtrack/importers/internal/chat"
	"fourtrack/importers/internal/export"
	"fourtrack/review"
)

// Session gathers the events of one session into a call.
type Session struct {
	// ID is the session's own id, once an event has given it.
	ID string

	b     *export.Builder
	items []*item
	byID  map[string]*item
	// replies has the latest message of each response.
	replies map[string]*item
	voice   string
	// padding and silence are what the server adds before and after the caller's speech, in seconds.
	padding, silence float64
	bytesPerSecond   float64
}

// item is a turn, a tool call or a tool's result, from all the events that mention it.
type item struct {
	id, response string
	role         review.Role
	text, deltas string
	voice        string
	// seen is when the log first mentions the item.
	seen review.Time

	// from and to are the caller's speech on the clock of the input audio. lag is how far the log's clock is ahead.
	from, to, lag review.Time

	// firstWord and firstSound are when the reply began to arrive, and started and stopped when it played.
	firstWord, firstSound, started, stopped review.Time
	// length is the seconds of audio that arrived, and played those that the application says were heard.
	length float64
	played review.Time
	// cutAt is when the reply was cancelled or its playback cleared.
	cut   bool
	cutAt review.Time

	tool   *review.Tool
	result *export.Result
	// unsent marks an item that the client wrote and the server has yet to name.
	unsent bool
}

// NewSession starts a session, with the API's defaults.
func NewSession(b *export.Builder) *Session {
	return &Session{b: b, byID: map[string]*item{}, replies: map[string]*item{}, bytesPerSecond: pcmBytesPerSecond}
}

const (
	pcmBytesPerSecond  = 48000
	g711BytesPerSecond = 8000
)

func (s *Session) item(id string, at review.Time) *item {
	it := s.byID[id]
	if it == nil {
		it = &item{id: id, seen: at, voice: s.voice}
		if s.items = append(s.items, it); id != "" {
			s.byID[id] = it
		}
	}
	return it
}

// reply returns the agent's message that an event is about.
func (s *Session) reply(event *export.Node, at review.Time) *item {
	it := s.item(event.Str("item_id", "response_id"), at)
	it.role, it.response = review.RoleAgent, cmp.Or(it.response, event.Str("response_id"))
	s.replies[it.response] = it
	return it
}

// currentNames turns the beta's event names into today's.
var currentNames = strings.NewReplacer("response.audio", "response.output_audio", "response.text", "response.output_text", "item.created", "item.added")

// Take notes one event, which the logger saw at a call time.
func (s *Session) Take(event *export.Node, at review.Time) {
	family, kind, _ := strings.Cut(currentNames.Replace(event.Word("type")), ".")
	switch family {
	case "session":
		s.configure(event.Get("session"))
	case "input_audio_buffer":
		s.takeInput(kind, event, at)
	case "output_audio_buffer":
		s.takePlayback(kind, s.replies[event.Str("response_id")], at)
	case "conversation":
		s.takeConversation(kind, event, at)
	case "response":
		s.takeResponse(kind, event, at)
	case "error":
		if event.Word("error.code") != "response_cancel_not_active" {
			s.warn(event.Str("error.message", "error.code"), at)
		}
	}
}

func (s *Session) warn(detail string, at review.Time) {
	s.b.Call.Line = append(s.b.Call.Line, review.Event{Type: review.EventWarning, At: at, Detail: detail})
}

func (s *Session) configure(session *export.Node) {
	call := &s.b.Call
	s.ID, s.voice = cmp.Or(s.ID, session.Str("id")), cmp.Or(session.Str("audio.output.voice", "voice"), s.voice)
	call.Prompt = cmp.Or(session.Str("instructions"), call.Prompt)
	call.Language = cmp.Or(session.Str("audio.input.transcription.language", "input_audio_transcription.language"), call.Language)
	s.b.Remember("model", session.Str("model"))
	if tools := session.List("tools"); len(tools) > 0 {
		call.Toolset = nil
		for _, tool := range tools {
			call.Toolset = append(call.Toolset, export.ToolSpec(tool))
		}
	}
	if detection := session.Get("audio.input.turn_detection", "turn_detection"); detection != nil {
		s.padding, s.silence = detection.Millis("prefix_padding_ms").Seconds(), detection.Millis("silence_duration_ms").Seconds()
	}
	if format := session.Word("audio.output.format.type", "output_audio_format"); strings.HasPrefix(format, "g711") || format == "audio/pcmu" || format == "audio/pcma" {
		s.bytesPerSecond = g711BytesPerSecond
	} else if format != "" {
		s.bytesPerSecond = pcmBytesPerSecond
	}
}

func (s *Session) takeInput(kind string, event *export.Node, at review.Time) {
	if kind == "dtmf_event_received" {
		s.b.Press(event.Str("event"), review.RoleCaller, at)
	}
	if !event.Has("item_id") {
		return
	}
	it := s.item(event.Str("item_id"), at)
	it.role = review.RoleCaller
	start, end := s.b.Millis(event.Get("audio_start_ms")), s.b.Millis(event.Get("audio_end_ms"))
	if end.Known() {
		it.lag = at.Add(-end.Seconds())
	}
	switch kind {
	case "speech_started":
		if it.from = start; start.Seconds() > 0 { // At the very start there is no room for the padding.
			it.from = start.Add(s.padding)
		}
	case "speech_stopped":
		it.to = export.Latest(end.Add(-s.silence), it.from)
	case "timeout_triggered":
		it.from = end
		s.warn("The idle timeout passed. Any words of the caller's at this moment were recognised from silence.", at)
	}
}

func (s *Session) takePlayback(kind string, reply *item, at review.Time) {
	switch {
	case reply == nil:
	case kind == "started":
		reply.started = at
	case kind == "stopped":
		reply.stopped = reply.stopped.Or(at)
	case kind == "cleared":
		reply.cut, reply.cutAt, reply.stopped = true, reply.cutAt.Or(at), at
	}
}

func (s *Session) takeConversation(kind string, event *export.Node, at review.Time) {
	switch kind {
	case "item.create", "item.added", "item.done":
		s.takeItem(event.Get("item"), "", kind == "item.create", at)
	case "item.input_audio_transcription.completed", "item.input_audio_transcription.delta":
		it := s.item(event.Str("item_id"), at)
		it.role, it.text, it.deltas = review.RoleCaller, cmp.Or(event.Str("transcript"), it.text), it.deltas+event.Str("delta")
	case "item.input_audio_transcription.failed":
		s.warn("The caller's speech could not be transcribed: "+event.Str("error.message", "error.code"), at)
	case "item.truncate", "item.truncated":
		if it := s.byID[event.Str("item_id")]; it != nil {
			it.played, it.cutAt = s.b.Millis(event.Get("audio_end_ms")), it.cutAt.Or(at)
		}
	}
}

func (s *Session) takeResponse(kind string, event *export.Node, at review.Time) {
	switch kind {
	case "output_audio.delta":
		it := s.reply(event, at)
		it.firstSound, it.length = it.firstSound.Or(at), it.length+audioBytes(event.Str("delta"))/s.bytesPerSecond
	case "output_audio_transcript.delta", "output_text.delta":
		it := s.reply(event, at)
		it.firstWord, it.deltas = it.firstWord.Or(at), it.deltas+event.Str("delta")
	case "output_audio_transcript.done", "output_text.done":
		it := s.reply(event, at)
		it.text = cmp.Or(event.Str("transcript", "text"), it.text)
	case "function_call_arguments.done":
		s.takeCall(review.Tool{ID: event.Str("call_id"), Name: event.Str("name"), Args: event.Data("arguments")}, at)
	case "output_item.added", "output_item.done":
		s.takeItem(event.Get("item"), event.Str("response_id"), false, at)
	case "done":
		s.takeOutcome(event.Get("response"), at)
	}
}

func (s *Session) takeOutcome(response *export.Node, at review.Time) {
	for _, output := range response.List("output") {
		s.takeItem(output, response.Str("id"), false, at)
	}
	switch status, reply := response.Word("status"), s.replies[response.Str("id")]; {
	case status == "cancelled" && reply != nil:
		reply.cut, reply.cutAt = true, reply.cutAt.Or(at)
	case status == "incomplete":
		s.b.Call.Line = append(s.b.Call.Line, review.Event{Type: review.EventGuardCut, At: at, Reason: response.Str("status_details.reason")})
	case status == "failed":
		s.warn("The reply failed: "+response.Str("status_details.error.message", "status_details.error.code"), at)
	}
}

func (s *Session) takeCall(tool review.Tool, at review.Time) {
	it := s.item("call "+tool.ID, at)
	if it.tool != nil {
		tool.Name = cmp.Or(tool.Name, it.tool.Name)
		if len(tool.Args) <= len(`""`) {
			tool.Args = it.tool.Args
		}
	}
	it.tool = &tool
}

// takeItem notes a whole item. One that the client sends comes back from the server with an id, and counts once.
func (s *Session) takeItem(node *export.Node, response string, fromClient bool, at review.Time) {
	for _, tool := range chat.Calls(node) {
		s.takeCall(tool, at)
	}
	for _, result := range chat.Results(node) {
		s.item("result "+result.ID, at).result = &result
	}
	role := map[string]review.Role{"user": review.RoleCaller, "assistant": review.RoleAgent}[node.Word("role")]
	if role == "" {
		return
	}
	id, text := node.Str("id"), chat.Text(node.Get("content"))
	if s.byID[id] == nil && !fromClient {
		for _, sent := range s.items {
			if sent.unsent && sent.role == role && sent.text == text {
				sent.unsent, sent.id, s.byID[id] = false, id, sent
				break
			}
		}
	}
	it := s.item(id, at)
	it.role, it.text, it.unsent = role, cmp.Or(it.text, text), fromClient && id == ""
	if response != "" {
		it.response, s.replies[response] = response, it
	}
}

// elided is how loggers abbreviate a payload.
var elided = regexp.MustCompile(`^<(\d{1,9}) (?:b64|base64) chars>$`)

func audioBytes(encoded string) float64 {
	length := len(strings.TrimRight(encoded, "="))
	if match := elided.FindStringSubmatch(encoded); match != nil {
		length, _ = strconv.Atoi(match[1]) // The pattern allows only digits.
	}
	return float64(length) * 3 / 4
}

// Played notes that a carrier acknowledged a mark. Applications that name a mark after its reply say by it when that
// reply ended.
func (s *Session) Played(mark string, at review.Time) {
	for _, id := range replyID.FindAllString(mark, -1) {
		if it := cmp.Or(s.replies[id], s.byID[id]); it != nil {
			it.stopped = at
		}
	}
}

var replyID = regexp.MustCompile(`(?:resp|item)_[A-Za-z0-9]+`)

// Cleared notes that a carrier was told to discard the audio that it had yet to play.
func (s *Session) Cleared(at review.Time) {
	for i := len(s.items) - 1; i >= 0; i-- {
		if it := s.items[i]; it.role == review.RoleAgent {
			it.cut, it.cutAt, it.stopped = true, it.cutAt.Or(at), at
			return
		}
	}
}
