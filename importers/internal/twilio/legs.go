package twilio

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"time"

	"fourtrack/importers/internal/export"
	"fourtrack/importers/internal/logline"
	"fourtrack/review"
)

// leg is what all the records of one call SID say.
type leg struct {
	sid, parent, direction, from, to, status string
	first, ringing, answered, ended          time.Time
	duration                                 review.Time
	// hungUp is a phone number, or "caller" or "callee" for the side that dialled or was dialled.
	hungUp string
	// records are the leg's own, in order.
	records []stamped
}

// stamped is a record and when it was sent.
type stamped struct {
	*export.Node
	at time.Time
}

// records are a call's resources and callbacks.
type records struct {
	legs       map[string]*leg
	order      []*leg
	conference []stamped
}

func gather(b *export.Builder, entries []*export.Node) *records {
	var all []stamped
	seen := map[string]bool{} // Twilio sends a callback again if it gets no answer.
	for _, entry := range entries {
		record := recordIn(entry)
		if record == nil || seen[string(record.Data())] && (record.Has("Timestamp") || !record.Has("Digits")) {
			continue
		}
		seen[string(record.Data())] = true
		at := b.Date(record.Get("Timestamp"))
		if at.IsZero() && logline.IsDated(entry) {
			at = export.Epoch(logline.Stamp(b, entry).Seconds())
		}
		all = append(all, stamped{record, at})
	}
	slices.SortStableFunc(all, func(x, y stamped) int {
		i, _ := x.Num("SequenceNumber")
		j, _ := y.Num("SequenceNumber")
		return cmp.Or(x.at.Compare(y.at), cmp.Compare(i, j))
	})
	r := &records{legs: map[string]*leg{}}
	for _, record := range all {
		if isConferenceEvent(record.Node) {
			r.conference = append(r.conference, record)
			continue
		}
		r.leg(sidOf(record.Node)).take(b, record)
		if status := record.Word("DialCallStatus"); status != "" {
			// The result of a Dial comes on the parent, when the dialled leg is over.
			dialled := r.leg(cmp.Or(record.Str("DialCallSid"), "dial "+record.at.String()))
			dialled.parent, dialled.status = sidOf(record.Node), status
			dialled.ended, dialled.duration = export.Earliest(dialled.ended, record.at), dialled.duration.Or(b.Seconds(record.Get("DialCallDuration")))
			if record.False("DialBridged") && (status == "completed" || status == "answered") {
				dialled.status = "failed"
			}
		}
	}
	return r
}

func (r *records) leg(sid string) *leg {
	if r.legs[sid] == nil {
		r.legs[sid] = &leg{sid: sid}
		r.order = append(r.order, r.legs[sid])
	}
	return r.legs[sid]
}

// failures are the statuses of a leg that ended unanswered.
var failures = map[string]review.EventType{
	"busy": review.EventBusy, "no-answer": review.EventNoAnswer, "noanswer": review.EventNoAnswer,
	"failed": review.EventFailed, "canceled": review.EventCancelled,
}

func isFinal(status string) bool { return status == "completed" || failures[status] != "" }

func (l *leg) take(b *export.Builder, record stamped) {
	l.records = append(l.records, record)
	if isRecording(record.Node) && !record.Has("CallStatus") {
		return
	}
	l.parent = cmp.Or(l.parent, record.Str("ParentCallSid"))
	l.direction = cmp.Or(l.direction, record.Word("Direction", "properties.direction"))
	l.from, l.to = cmp.Or(l.from, record.Str("From", "from.caller")), cmp.Or(l.to, record.Str("To", "to.callee"))
	l.hungUp = cmp.Or(l.hungUp, record.Word("HangupBy", "properties.disconnected_by", "disconnected_by"))
	status := record.Word("CallStatus", "status", "call_state")
	if !isFinal(l.status) {
		l.status = cmp.Or(status, l.status)
	}
	if !record.Has("CallStatus") { // A resource. A callback's Duration is billed minutes.
		l.first = export.Earliest(l.first, b.Date(record.Get("start_time")))
		if l.first.IsZero() {
			l.first = b.Date(record.Get("date_created"))
		}
		l.ended, l.duration = export.Earliest(l.ended, b.Date(record.Get("end_time"))), l.duration.Or(b.Seconds(record.Get("connect_duration", "duration")))
		return
	}
	l.first = export.Earliest(l.first, record.at)
	switch {
	case status == "ringing":
		l.ringing = export.Earliest(l.ringing, record.at)
	case (status == "answered" || status == "in-progress") && !record.Has("Digits", "DialCallStatus"):
		l.answered = export.Earliest(l.answered, record.at)
	case isFinal(status):
		l.ended, l.duration = export.Earliest(l.ended, record.at), l.duration.Or(b.Seconds(record.Get("CallDuration")))
	}
}

// start is when the leg's billed time began, which on an outbound call is after the ringing.
func (l *leg) start() time.Time {
	if l.duration.Seconds() > 0 && !l.ended.IsZero() {
		return export.After(l.ended, review.At(-l.duration.Seconds()))
	}
	return cmp.Or(l.answered, l.first)
}

func (l *leg) isOutbound() bool {
	return strings.HasPrefix(l.direction, "outbound") || l.direction == "trunking-terminating"
}

// whoHungUp is "" where no record says. The far end is the caller, whoever dialled.
func (l *leg) whoHungUp() review.Role {
	var dialler bool
	switch {
	case failures[l.status] != "":
		return review.RoleSystem
	case l.direction == "" || l.hungUp == "":
		return ""
	case l.hungUp == "caller", l.hungUp == strings.ToLower(l.from) && l.from != l.to:
		dialler = true
	case l.hungUp == "callee", l.hungUp == strings.ToLower(l.to) && l.from != l.to:
	default:
		return ""
	}
	if dialler == l.isOutbound() {
		return review.RoleAgent
	}
	return review.RoleCaller
}

// tell writes what the records say of the call whose id the builder has, or of the conference if it has none.
func (r *records) tell(b *export.Builder, answers export.Answers) {
	call := &b.Call
	conference := newConference(b, r.conference, answers)
	call.ID = cmp.Or(call.ID, conference.callerSID())
	own := r.leg(call.ID)
	if call.StartedAt.IsZero() && !call.Duration.Known() && len(call.Line) == 0 {
		call.StartedAt = r.start(own)
	}
	call.Carrier, b.Stereo = platform, stereo
	if len(call.ID) == len("00000000-0000-0000-0000-000000000000") {
		call.Carrier = "signalwire"
	}
	conference.tell()
	for _, other := range r.order {
		if other.parent == call.ID && other != own {
			other.tellAsTransfer(b)
		}
	}
	own.tell(b)
}

func (r *records) start(own *leg) time.Time {
	if at := own.start(); !at.IsZero() {
		return at
	}
	var at time.Time
	for _, l := range r.order {
		at = export.Earliest(at, l.first, l.start(), l.ended)
	}
	for _, event := range r.conference {
		at = export.Earliest(at, event.at)
	}
	return at
}

func (l *leg) tell(b *export.Builder) {
	call := &b.Call
	call.From, call.To, call.Duration = cmp.Or(l.from, call.From), cmp.Or(l.to, call.To), call.Duration.Or(l.duration)
	if l.isOutbound() {
		call.Direction = "outbound"
	} else if l.direction != "" {
		call.Direction = "inbound"
	}
	b.Remember("status", l.status)
	b.Remember("parent_call_sid", l.parent)
	if !l.answered.IsZero() {
		b.Note(review.Event{Type: review.EventAnswered, At: export.Since(call.StartedAt, l.answered)})
	}
	for _, record := range l.records {
		b.Press(record.Str("Digits"), review.RoleCaller, export.Since(call.StartedAt, record.at))
		b.Remember("answered_by", record.Str("AnsweredBy"))
		b.Remember("sip_response_code", record.Str("SipResponseCode", "properties.last_sip_response_num"))
		if code := record.Str("ErrorCode"); code != "" && code != "0" {
			b.Note(review.Event{Type: review.EventWarning, At: export.Since(call.StartedAt, record.at), Detail: strings.TrimSpace("Twilio error " + code + " " + record.Str("ErrorMessage"))})
		}
		addRecording(b, record.Node)
	}
	if isFinal(l.status) || !l.ended.IsZero() {
		hangUp(b, review.Event{At: export.Since(call.StartedAt, l.ended).Or(l.duration), By: l.whoHungUp(), Reason: l.status})
	}
}

var accountRoute = regexp.MustCompile(`^/2010-04-01/Accounts/AC\w+`)

// addRecording notes where a finished recording is. It gives no offset, since Twilio trims leading silence by default.
func addRecording(b *export.Builder, record *export.Node) {
	if !isRecording(record) || slices.Contains([]string{"absent", "failed", "deleted", "in-progress"}, record.Word("RecordingStatus", "status")) {
		return
	}
	sid := record.Str("RecordingSid", "sid")
	b.Remember("recording_sid", sid)
	recording := review.Recording{URL: record.Str("RecordingUrl", "media_url")}
	if account := accountRoute.FindString(record.Str("uri")); recording.URL == "" && account != "" {
		recording.URL = "https://api.twilio.com" + account + "/Recordings/" + sid
	}
	switch track := record.Word("RecordingTrack", "track"); {
	case record.Str("RecordingChannels", "channels") == "2":
		recording.Channels = stereo
	case track == "inbound":
		recording.Channels = stereo[:1]
	case track == "outbound":
		recording.Channels = stereo[1:]
	}
	if strings.HasPrefix(recording.URL, "http") && !slices.ContainsFunc(b.Call.Audio, func(other review.Recording) bool { return strings.Contains(other.URL, sid) }) && !b.Assembled {
		b.Call.Audio = append(b.Call.Audio, recording)
	}
}

// tellAsTransfer tells a leg that its parent dialled. Dialling a SIP address as the call comes in is how it reaches
// the agent in the first place, and is no transfer.
func (l *leg) tellAsTransfer(b *export.Builder) {
	const routing = 10 * time.Second
	dialled := export.Earliest(l.first, l.start(), l.ended)
	if strings.HasPrefix(l.to, "sip:") && dialled.Sub(b.Call.StartedAt) < routing && failures[l.status] == "" {
		b.Remember("agent_leg", l.sid)
		return
	}
	at := func(instant time.Time) review.Time { return export.Since(b.Call.StartedAt, instant) }
	id := b.Hand(review.Handoff{At: at(dialled), To: l.to, Recipient: review.RoleHuman, Mode: review.ModeCold})
	if len(l.records) > 0 {
		b.Call.Legs = append(b.Call.Legs, review.Leg{Call: platform + ":" + l.sid, Handoff: id, Offset: at(l.start())})
	}
	if !l.ringing.IsZero() {
		b.Note(review.Event{Type: review.EventRinging, At: at(l.ringing), Handoff: id})
	}
	answered := at(cmp.Or(l.answered, l.start()))
	switch {
	case failures[l.status] != "":
		b.Note(review.Event{Type: failures[l.status], At: at(l.ended), Handoff: id})
	case slices.ContainsFunc(l.records, func(record stamped) bool { return strings.HasPrefix(record.Word("AnsweredBy"), "machine") }):
		b.Note(review.Event{Type: review.EventVoicemail, At: answered, Handoff: id})
	case slices.Contains([]string{"completed", "answered", "in-progress"}, l.status):
		b.Note(review.Event{Type: review.EventBridged, At: answered, Handoff: id, Detail: "leg " + l.sid})
	}
}
