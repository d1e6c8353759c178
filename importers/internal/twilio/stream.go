package twilio

import (
	"cmp"
	"slices"

	"fourtrack/importers/internal/export"
	"fourtrack/importers/internal/logline"
	"fourtrack/importers/internal/realtime"
	"fourtrack/review"
)

// StreamReader reads a log of a Media Stream, with any Realtime events and callbacks that were logged among its frames.
var StreamReader = export.Reader{
	Name:  "twilio-stream",
	Log:   cutStreams,
	Parse: parseStream,
	Marks: []string{`"streamSid"`},
}

var frameKinds = []string{"start", "media", "mark", "clear", "dtmf", "stop"}

// frameIn returns the frame on a line of a log, or nil. Loggers often keep only the number and track of a media frame.
func frameIn(entry *export.Node) *export.Node {
	return logline.Find(entry, func(value *export.Node) bool {
		kind := value.Word("event")
		return slices.Contains(frameKinds, kind) && (value.Has("streamSid", "chunk") || value.Get(kind).IsObject())
	})
}

func streamOf(entry *export.Node) string {
	return cmp.Or(frameIn(entry).Str("streamSid", "start.streamSid"), entry.Str("streamSid"))
}

// cutStreams makes a piece for each call. A line that names no stream stays with the line before it.
func cutStreams(entries []*export.Node) [][]byte {
	calls, found := map[string]string{}, false
	for _, entry := range entries {
		if frame := frameIn(entry); frame.Str("streamSid", "start.streamSid") != "" {
			found = true
			if sid := frame.Str("start.callSid", "stop.callSid"); sid != "" {
				calls[streamOf(entry)] = sid
			}
		}
	}
	if !found {
		return nil
	}
	return export.Group(entries, func(entry *export.Node) string {
		if stream := streamOf(entry); stream != "" {
			return cmp.Or(calls[stream], stream)
		}
		record := recordIn(entry)
		return cmp.Or(record.Str("ParentCallSid"), entry.Str("callSid"), sidOf(record))
	})
}

// stream follows a Media Stream frame by frame.
type stream struct {
	b       *export.Builder
	session *realtime.Session
	sound   sound
	// base is when the current stream started, and heard how far the caller's audio has come.
	base, heard float64
	// pending are the marks that await their echo, and discarded how many of them a clear has cut off.
	pending   []string
	discarded int
	stopped   review.Time
	started   bool
}

// frameSeconds is the length of one of Twilio's media frames.
const frameSeconds = 0.02

func parseStream(piece export.Input) (export.Part, error) {
	b := export.NewBuilder(piece, platform, export.RankLog)
	b.Call.Line = []review.Event{}
	entries := piece.Entries()
	frames := make([]*export.Node, len(entries))
	for i, entry := range entries {
		frames[i] = frameIn(entry)
	}
	clock := logline.Start(b, streamStart(b, entries, frames))
	s := &stream{b: b, session: realtime.NewSession(b)}
	var others []*export.Node
	for i, entry := range entries {
		at := clock.At(stampOf(b, entry, frames[i])).Or(review.At(s.heard))
		if frames[i] != nil {
			s.take(frames[i], isSent(entry, frames[i]), at)
		} else if event := realtime.EventIn(entry); event != nil {
			s.session.Take(event, at)
		} else if record := recordIn(entry); record != nil {
			others, b.Call.ID = append(others, entry), cmp.Or(b.Call.ID, record.Str("ParentCallSid"), sidOf(record))
		}
	}
	s.finish()
	if b.Call.ID != "" {
		gather(b, others).tell(b, piece.Answers)
	}
	return b.Finish()
}

// stampOf passes over the timestamp of a flattened media frame, which is the stream's and not the logger's.
func stampOf(b *export.Builder, entry, frame *export.Node) review.Time {
	if entry == frame && frame.Has("chunk") && frame.Has("timestamp") && !logline.IsDated(frame) {
		return review.Time{}
	}
	return logline.Stamp(b, entry)
}

// streamStart is the logger's time at the stream's first sample. Frames are logged late, in a burst, while the
// application starts up, so the earliest that any frame implies is taken.
func streamStart(b *export.Builder, entries, frames []*export.Node) (start review.Time) {
	for i, frame := range frames {
		if frame == nil {
			continue
		}
		implied := stampOf(b, entries[i], frame).Add(-frame.Millis("media.timestamp").Seconds())
		if implied.Known() && (!start.Known() || implied.Seconds() < start.Seconds()) {
			start = implied
		}
	}
	return start
}

// isSent reports whether the application sent a frame. Twilio numbers its own.
func isSent(entry, frame *export.Node) bool {
	if frame.Has("sequenceNumber", "chunk") || frame.Get("media").Has("chunk", "timestamp", "track") {
		return false
	}
	return !slices.Contains([]string{"in", "inbound", "received", "recv", "incoming"}, entry.Word("direction", "dir"))
}

func (s *stream) take(frame *export.Node, sent bool, at review.Time) {
	switch b := s.b; frame.Word("event") {
	case "start":
		s.start(frame.Get("start"), at)
	case "media":
		s.media(cmp.Or(frame.Get("media"), frame), sent, at)
	case "mark":
		s.mark(frame.Str("mark.name"), sent, at)
	case "clear":
		// Applications clear whenever the caller speaks. It interrupts only if something was left to play.
		if cutOff := s.sound.clear(at.Seconds()); cutOff || len(s.pending) > s.discarded {
			b.Note(review.Event{Type: review.EventInterruption, At: at, By: review.RoleCaller})
			s.session.Cleared(at)
		}
		s.discarded = len(s.pending)
	case "dtmf":
		b.Press(frame.Str("dtmf.digit"), review.RoleCaller, at)
	case "stop":
		b.Call.ID, s.stopped = cmp.Or(b.Call.ID, frame.Str("stop.callSid")), at
	}
}

func (s *stream) start(start *export.Node, at review.Time) {
	b := s.b
	if s.started { // The call was redirected to a new stream, which counts from zero again.
		s.base, s.heard, s.stopped = at.Seconds(), at.Seconds(), review.Time{}
	}
	s.started, b.Call.ID = true, cmp.Or(b.Call.ID, start.Str("callSid"))
	for _, parameter := range start.Get("customParameters").Children() {
		b.Remember(parameter.Key(), parameter.Str())
	}
	b.Remember("stream_sid", start.Str("streamSid"))
	rate, stated := start.Num("mediaFormat.sampleRate")
	if encoding := start.Word("mediaFormat.encoding"); encoding != "" && encoding != "audio/x-mulaw" || stated && rate != sampleRate {
		s.sound.foreign = true
		b.Warn("the stream's audio is not 8 kHz mu-law, and is left out")
	}
}

func (s *stream) media(media *export.Node, sent bool, at review.Time) {
	payload := media.Str("payload")
	if sent {
		s.sound.queue(payload, at.Seconds())
		return
	}
	start := s.b.Millis(media.Get("timestamp")).Add(s.base)
	if chunk, numbered := media.Num("chunk"); numbered && (!start.Known() || logline.IsDated(media)) {
		start = review.At(s.base + (chunk-1)*frameSeconds)
	}
	from := start.Or(review.At(s.heard)).Seconds()
	if media.Word("track") == "outbound" {
		s.sound.played = append(s.sound.played, chunkOf(payload, from))
		return
	}
	heard := chunkOf(payload, from)
	s.sound.heard, s.heard = append(s.sound.heard, heard), from+max(heard.length, frameSeconds)
}

func (s *stream) mark(name string, sent bool, at review.Time) {
	if sent {
		s.pending = append(s.pending, name)
		s.b.Note(review.Event{Type: review.EventMarkSent, At: at, Name: name})
		return
	}
	event := review.Event{Type: review.EventMarkAcked, At: at, Name: name}
	if i := slices.Index(s.pending, name); i >= 0 {
		if s.pending = slices.Delete(s.pending, i, i+1); i < s.discarded {
			s.discarded--
			event.Detail = "echoed because the queue was cleared, which is no proof that it played"
		}
	}
	s.session.Played(name, at)
	s.b.Note(event)
}

func (s *stream) finish() {
	b := s.b
	s.session.Finish()
	if s.session.ID != "" {
		b.Call.Aliases = append(b.Call.Aliases, review.Key{Platform: realtime.Platform, ID: s.session.ID})
	}
	b.Call.Carrier, b.Stereo, b.Call.Duration = platform, stereo, s.stopped
	s.sound.embed(b, s.stopped)
	switch {
	case !s.stopped.Known():
	case s.session.Transferred():
		b.Note(stopEvent(s.stopped))
	case s.session.HungUp():
		hangUp(b, review.Event{At: s.stopped, By: review.RoleAgent, Reason: "the stream stopped after the hang-up tool"})
	default:
		hangUp(b, review.Event{At: s.stopped, Reason: streamStopped})
	}
}
