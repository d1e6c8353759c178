// Package twilio reads Twilio Voice: call and recording resources, status callbacks, conferences and Media Streams.
// SignalWire copies these formats and is read as Twilio. None of them holds a transcript; they join a platform's export
// by the call's SID.
package twilio

import (
	"bytes"
	"encoding/json"
	"net/url"
	"regexp"
	"strings"

	"fourtrack/importers/internal/export"
	"fourtrack/importers/internal/logline"
	"fourtrack/review"
)

const platform = "twilio"

// Reader reads resources and callbacks, as JSON or as the form-encoded text in which callbacks are sent.
var Reader = export.Reader{
	Name:       platform,
	Log:        cut,
	Whole:      isResource,
	Text:       cutForms,
	Parse:      parse,
	Cumulative: true,
	Marks:      []string{`"account_sid"`, `"CallSid"`, `"ConferenceSid"`},
}

// stereo is a dual recording of one leg: the far end, then what Twilio played.
var stereo = []review.Role{review.RoleCaller, review.RoleAgent}

func isCallResource(value *export.Node) bool {
	return value.Has("sid") && value.Has("account_sid") && value.Has("direction") && value.Has("status") && !value.Has("body")
}

func isRecording(value *export.Node) bool {
	return value.Has("call_sid") && (value.Has("RecordingSid") || value.Has("sid") && value.Has("channels"))
}

// isResource reports whether a value is an item of the API's list of calls or of recordings.
func isResource(value *export.Node) bool {
	return isCallResource(value) || isRecording(value) && value.Has("sid")
}

func isConferenceEvent(value *export.Node) bool {
	return value.Has("ConferenceSid") && value.Has("StatusCallbackEvent")
}

func isRecord(value *export.Node) bool {
	return value.Has("CallSid") && value.Has("CallStatus", "DialCallStatus", "call_state") ||
		isCallResource(value) || isRecording(value) || isConferenceEvent(value)
}

var formBody = regexp.MustCompile(`[\w.]+=[^\s&"']*(?:&[\w.]+=[^\s&"']*)+`)

// decodeForm returns the form-encoded callback in a text as a JSON object, or nil.
func decodeForm(text string) *export.Node {
	if !strings.Contains(text, "Sid=") {
		return nil
	}
	values, _ := url.ParseQuery(formBody.FindString(text)) // A field that is badly escaped is left out, and the rest are good.
	fields := map[string]string{}
	for name := range values {
		fields[name] = values.Get(name)
	}
	data, _ := json.Marshal(fields) // A map of strings always encodes.
	if record := export.ParseJSON(string(data)); isRecord(record) {
		return record
	}
	return nil
}

// recordIn returns the resource or callback on a line of a log, or nil.
func recordIn(entry *export.Node) *export.Node {
	if record := logline.Find(entry, isRecord); record != nil {
		return record
	}
	for _, member := range entry.Children() {
		if record := decodeForm(member.Str()); record != nil {
			return record
		}
	}
	return nil
}

func cutForms(file export.Input) ([][]byte, error) {
	if !bytes.Contains(file.Data, []byte("Sid=")) {
		return nil, nil
	}
	var records []*export.Node
	for line := range strings.Lines(string(file.Data)) {
		if record := decodeForm(line); record != nil {
			records = append(records, record)
		}
	}
	return cut(records), nil
}

func sidOf(record *export.Node) string {
	if isCallResource(record) {
		return record.Str("sid")
	}
	return record.Str("CallSid")
}

// aboutKey heads each piece with the call or conference that it is about. A dialled leg's records go into two pieces:
// its own, and its parent's, where they tell of a transfer.
const aboutKey = "fourtrack_about"

func cut(entries []*export.Node) [][]byte {
	var order []string
	groups := map[string][]*export.Node{}
	for _, entry := range entries {
		record := recordIn(entry)
		subjects := []string{sidOf(record), record.Str("ParentCallSid")}
		if isConferenceEvent(record) {
			subjects = []string{record.Str("ConferenceSid")}
		}
		for _, subject := range subjects {
			if subject == "" {
				continue
			}
			if groups[subject] == nil {
				order, groups[subject] = append(order, subject), []*export.Node{export.ParseJSON(string(review.DataOf(map[string]string{aboutKey: subject})))}
			}
			groups[subject] = append(groups[subject], entry)
		}
	}
	var pieces [][]byte
	for _, subject := range order {
		pieces = append(pieces, export.Lines(groups[subject]))
	}
	return pieces
}

func parse(piece export.Input) (export.Part, error) {
	b := export.NewBuilder(piece, platform, export.RankCarrier)
	entries := piece.Entries()
	sid := ""
	for _, entry := range entries {
		if about := entry.Str(aboutKey); about != "" && !strings.HasPrefix(about, "CF") && sid == "" {
			sid = about
		}
	}
	records := gather(b, entries)
	b.Call.ID = sid
	records.tell(b, piece.Answers)
	b.Amend = func(call *review.Call) {
		if hangup, ok := b.Call.Hangup(); ok { // Joining has moved the line's times onto the call's clock.
			outlastStream(call, hangup)
		}
	}
	return b.Finish()
}
