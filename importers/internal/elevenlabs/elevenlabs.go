// Package elevenlabs reads the conversations of ElevenLabs Agents, and the recordings that its webhook delivers.
package elevenlabs

import (
	"cmp"
	"encoding/base64"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"fourtrack/importers/internal/export"
	"fourtrack/review"
)

// Reader reads a conversation, its summary in a list, or the data of an audio or failure webhook.
var Reader = export.Reader{
	Name: "elevenlabs",
	Record: func(record *export.Node) bool {
		return record.Get("transcript.0").Has("time_in_call_secs") ||
			record.Has("conversation_id") && (record.Has("full_audio", "start_time_unix_secs") || record.Get("metadata").Has("start_time_unix_secs") ||
				record.Has("agent_id") && record.Has("failure_reason"))
	},
	Parse: parse,
	Marks: []string{`"time_in_call_secs"`, `"post_call_transcription"`, `"post_call_audio"`, `"start_time_unix_secs"`},
}

// reading is the state of one parse.
type reading struct {
	*export.Builder
	conversation *export.Node
	// transfer is the id of the handoff by which the call went to a phone.
	transfer string
}

func parse(piece export.Input) (export.Part, error) {
	conversation := piece.JSON()
	r := &reading{Builder: export.NewBuilder(piece, "elevenlabs", export.RankReport), conversation: conversation}
	r.Call.ID, r.Call.Agent.ID = conversation.Str("conversation_id"), conversation.Str("agent_id")
	if conversation.Has("full_audio") {
		r.embed(conversation.Str("full_audio"))
	}
	rows := r.Rows(conversation, "transcript")
	switch status := conversation.Word("status"); {
	case slices.Contains([]string{"initiated", "in-progress", "processing"}, status):
		if len(rows) == 0 {
			return export.Part{}, export.NotACall("an ElevenLabs conversation that is still " + status)
		}
		r.Rank = export.RankLog
		r.Warn(fmt.Sprintf("call %s was exported before ElevenLabs had finished with it", r.Call.ID))
	case rows == nil:
		r.Rank = export.RankLog
	}
	r.readFacts()
	r.readRows(rows)
	r.readEnding()
	return r.Finish()
}

func (r *reading) embed(encoded string) {
	if encoded == "" {
		r.Fail(errors.New("full_audio is empty"))
	}
	name := r.Call.ID + ".mp3"
	r.Call.Audio = []review.Recording{{Path: name}}
	r.Embedded = []export.Embedded{{Path: name, Write: func(w io.WriteSeeker, _ func(string) string) error {
		if _, err := io.Copy(w, base64.NewDecoder(base64.StdEncoding, strings.NewReader(encoded))); err != nil {
			return fmt.Errorf("decoding full_audio: %w", err)
		}
		return nil
	}}}
}

// fact reads what a conversation has in its metadata and a summary has at its top.
func (r *reading) fact(name string) *export.Node { return r.conversation.Get("metadata."+name, name) }

func (r *reading) readFacts() {
	c := r.conversation
	r.Call.StartedAt, r.Call.Duration = r.Date(r.fact("start_time_unix_secs")), r.Seconds(r.fact("call_duration_secs"))
	r.Call.Agent.Name, r.Call.Agent.Version = c.Str("agent_name"), c.Str("version_id")
	r.Call.Language = r.fact("main_language").Str()
	r.Call.Summary = c.Str("analysis.transcript_summary", "transcript_summary")
	r.Call.Rating = c.Str("analysis.call_successful", "call_successful")
	phone := r.fact("phone_call")
	r.Dial(cmp.Or(phone.Word("direction"), c.Word("direction")), phone.Str("agent_number"), phone.Str("external_number"))
	if carrier := phone.Word("type"); carrier == "sip_trunking" { // A way to connect, and no carrier's name.
		r.Carry("", phone.Str("call_sid"))
	} else {
		r.Carry(carrier, phone.Str("call_sid"))
	}
	start := c.Get("conversation_initiation_client_data")
	r.Call.Prompt = start.Str("conversation_config_override.agent.prompt.prompt")
	r.Remember("scenario_id", start.Get("dynamic_variables.scenario_id"))
	r.Remember("title", c.Get("analysis.call_summary_title", "call_summary_title"))
	r.Remember("environment", c.Get("environment"))
	r.Measure("cost", r.fact("cost"))
	if r.fact("text_only").True() {
		r.Call.Audio = []review.Recording{}
	}
}

// readEnding says how the call ended, from a reason that is free text. After a transfer the call goes on without the
// agent, so that is no hangup.
func (r *reading) readEnding() {
	reason := cmp.Or(r.fact("termination_reason").Str(), r.fact("error.reason").Str(), r.conversation.Str("failure_reason"))
	said := strings.ToLower(reason)
	ending := review.Event{Type: review.EventHangup, At: r.Call.Duration, Reason: reason}
	switch {
	case r.conversation.Word("status") == "failed" || r.fact("error") != nil || r.conversation.Has("failure_reason"):
		ending.By = review.RoleSystem
	case r.transfer != "":
		ending.Type, ending.By, ending.Handoff = review.EventLeft, review.RoleAgent, r.transfer
	case strings.Contains(said, "transferred"):
		ending.Type, ending.By = review.EventLeft, review.RoleAgent
		ending.Handoff = r.Hand(review.Handoff{At: r.Call.Duration, Recipient: review.RoleHuman})
	case strings.Contains(said, "end_call"):
		ending.By = review.RoleAgent
	case strings.Contains(said, "1006"): // The socket broke without a close from either side.
	case export.ContainsAny(said, "remote party", "client disconnected"):
		ending.By = review.RoleCaller
	case export.ContainsAny(said, "silence", "duration", "voicemail"):
		ending.By = review.RoleSystem
	case reason == "":
		return
	}
	r.Note(ending)
}
