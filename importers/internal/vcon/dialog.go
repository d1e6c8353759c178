package vcon

import (
	"cmp"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"path"
	"slices"
	"strings"

	"fourtrack/importers/internal/export"
	"fourtrack/review"
)

func (c *conversation) readDialogs() {
	call := &c.Call
	var drops []review.Event
	recorded := c.hasRecording()
	for i, dialog := range c.dialogs {
		start := c.At(dialog.Get("start"))
		if length := c.Seconds(dialog.Get("duration")); length.Seconds() > 0 { // Writers put 0 for unknown.
			call.Duration = export.Latest(call.Duration, start.Or(review.At(0)).Add(length.Seconds()))
		}
		if call.From == "" && call.To == "" {
			c.dial(dialog)
		}
		switch dialog.Word("type") {
		case "text":
			if text := c.bodyOf(dialog).Str(); !strings.HasPrefix(dialog.Word("mediatype", "mimetype"), "multipart/") {
				author := c.party(dialog.Get("originator", "parties"))
				call.Written = call.Written || text != "" && !recorded
				c.Say(review.Turn{Speaker: author.role, Name: author.label, Text: text, Start: start})
			}
		case "recording":
			c.addRecording(i, dialog, start)
		case "transfer":
			c.addTransfer(dialog, start)
		case "incomplete":
			if len(c.dialogs) == 1 {
				c.Note(review.Event{Type: review.EventHangup, At: call.Duration.Or(start), Reason: dialog.Word("disposition")})
			}
		case "", "recording-set":
		default:
			c.Warn(fmt.Sprintf("dialog %d has the type %.40q, which is not known, and is left out", i, dialog.Str("type")))
		}
		drops = append(drops, c.readHistory(dialog)...)
	}
	c.hangUp(drops)
	for i, event := range call.Line {
		if event.Type == review.EventHold || event.Type == review.EventUnhold {
			call.Line[i].Handoff = c.handoffAround(event.At)
		}
	}
}

func (c *conversation) hasRecording() bool {
	return slices.ContainsFunc(c.dialogs, func(dialog *export.Node) bool { return dialog.Word("type") == "recording" })
}

func (c *conversation) dial(dialog *export.Node) {
	from := c.party(dialog.Get("originator", "parties"))
	c.Call.From = from.tel
	for _, other := range dialog.List("parties") {
		if to := c.party(other); to != from {
			c.Call.To = cmp.Or(c.Call.To, to.tel)
		}
	}
	if dialog.Word("type") == "text" && !dialog.Has("meta") { // Who wrote first says nothing of who dialled.
		c.Call.From, c.Call.To = "", ""
		return
	}
	stated := map[string]string{"in": "inbound", "inbound": "inbound", "out": "outbound", "outbound": "outbound"}[dialog.Word("meta.direction")]
	if c.Call.Direction = stated; stated == "" && dialog.Has("originator") {
		c.Call.Direction = map[review.Role]string{review.RoleCaller: "inbound", review.RoleAgent: "outbound"}[from.role]
	}
}

// bodyOf returns the content of a dialog or an analysis, decoded.
func (c *conversation) bodyOf(holder *export.Node) *export.Node {
	body := holder.Get("body", "transcript")
	if holder.Word("encoding") == "base64url" && body != nil {
		data, err := decodeBase64(body.Str())
		if err != nil {
			c.Fail(errors.New("a body is not base64url, as its encoding says"))
		}
		body = export.ParseJSON(string(review.DataOf(string(data))))
	}
	return body
}

// channelsOf returns the roles on a recording's channels, if it has one for each entry of its parties.
func (c *conversation) channelsOf(dialog *export.Node) (roles []review.Role) {
	for _, entry := range dialog.List("parties") {
		role := c.party(entry).role
		if len(entry.List()) > 1 {
			role = review.RoleMixed
		}
		roles = append(roles, role)
	}
	if slices.Contains(roles, review.RoleUnknown) {
		return nil
	}
	return roles
}

func (c *conversation) addRecording(i int, dialog *export.Node, start review.Time) {
	recording := review.Recording{URL: dialog.Str("url"), Path: path.Base(cmp.Or(dialog.Str("filename"), "/")), Offset: start}
	if recording.Path == "/" {
		recording.Path = ""
	}
	// A list of two parties is a mono mix as often as it is two channels, and only the audio tells which.
	roles := c.channelsOf(dialog)
	if len(roles) == 2 && c.Stereo == nil {
		c.Stereo = roles
	} else if len(roles) == 1 && len(c.dialogs) > 1 {
		recording.Channels = roles
	}
	if body := dialog.Str("body"); body != "" {
		recording.Path = fmt.Sprintf("dialog-%d%s", i, path.Ext(recording.Path))
		if len(roles) == wavChannels(body) {
			recording.Channels = roles
		}
		c.Embedded = append(c.Embedded, export.Embedded{Path: recording.Path, Write: func(w io.WriteSeeker, _ func(string) string) error {
			data, err := decodeBase64(body)
			if err != nil {
				return errors.New("its body is not base64url")
			}
			_, err = w.Write(data)
			return err
		}})
	}
	if recording.Path != "" || recording.URL != "" {
		c.Call.Audio = append(c.Call.Audio, recording)
	}
}

// wavChannels reads the number of channels from the start of an encoded WAV file. It is -1 for anything else.
func wavChannels(body string) int {
	head, err := decodeBase64(body[:min(len(body), 32)])
	if err != nil || len(head) < 24 || string(head[8:16]) != "WAVEfmt " {
		return -1
	}
	return int(binary.LittleEndian.Uint16(head[22:]))
}

var failures = map[string]review.EventType{
	"no-answer": review.EventNoAnswer, "busy": review.EventBusy, "voicemail-no-message": review.EventVoicemail, "hung-up": review.EventCancelled,
}

func (c *conversation) addTransfer(transfer *export.Node, start review.Time) {
	target, consult, result := c.party(transfer.Get("transfer_target")), c.dialog(transfer.Get("consultation")), c.dialog(transfer.Get("target_dialog"))
	consulted, reached := c.At(consult.Get("start")), c.At(result.Get("start"))
	handoff := review.Handoff{At: start.Or(consulted).Or(reached), From: c.party(transfer.Get("transferor")).label, To: target.label, Recipient: review.RoleHuman, Mode: review.ModeCold}
	if target.role == review.RoleAgent {
		handoff.Recipient = review.RoleAgent
	}
	if consult != nil {
		if handoff.Mode = review.ModeWarm; consulted.Known() && consulted.Seconds() < handoff.At.Seconds() {
			handoff.At = consulted
		}
	}
	id := c.Hand(handoff)
	for _, step := range []struct {
		dialog *export.Node
		event  review.Event
	}{{consult, review.Event{Type: review.EventConsult, At: consulted}}, {result, review.Event{Type: review.EventBridged, At: reached}}} {
		if disposition := step.dialog.Word("disposition"); step.dialog.Word("type") == "incomplete" {
			step.event.Type, step.event.Detail = cmp.Or(failures[disposition], review.EventFailed), disposition
		}
		if step.event.Handoff = id; step.dialog.Has("type") {
			c.Note(step.event)
		}
	}
	// The consultation is a dialog of its own, which the caller is not a party to.
	if consult.Word("type") == "recording" && !slices.ContainsFunc(c.dialogs, func(dialog *export.Node) bool { return dialog.Has("party_history") }) {
		c.Note(review.Event{Type: review.EventHold, At: consulted, Detail: "inferred from the consultation"})
	}
}

// handoffAround returns the id of the transfer that a hold is part of, or "".
func (c *conversation) handoffAround(at review.Time) (id string) {
	const lead = 30 // The caller is put on hold before the other party is dialled.
	for _, handoff := range c.Call.Handoffs {
		if at.Seconds() >= handoff.At.Seconds()-lead {
			id = handoff.ID
		}
	}
	return id
}

// readHistory notes holds and key presses, and returns the drops as hangups.
func (c *conversation) readHistory(dialog *export.Node) (drops []review.Event) {
	for _, entry := range c.Rows(dialog, "party_history") {
		at, who := c.At(entry.Get("time")), c.party(entry.Get("party"))
		switch kind := entry.Word("event"); kind {
		case "drop":
			drops = append(drops, review.Event{Type: review.EventHangup, At: at, By: who.role, Reason: "first to drop"})
		case "keydown":
			c.Press(entry.Str("button"), who.role, at)
		case "hold", "unhold", "mute", "unmute":
			c.Note(review.Event{Type: review.EventType(kind), At: at, Detail: who.label})
		}
	}
	return drops
}

// hangUp takes the first of the drops that end the call. An earlier one is a party leaving after a transfer.
func (c *conversation) hangUp(drops []review.Event) {
	const together = 5
	slices.SortStableFunc(drops, func(a, b review.Event) int { return cmp.Compare(a.At.Seconds(), b.At.Seconds()) })
	for i, drop := range drops {
		last := export.Latest(drops[len(drops)-1].At, c.Call.Duration)
		if len(c.Call.Handoffs) > 0 && drop.At.Seconds() < last.Seconds()-together {
			continue
		}
		if drop.By == review.RoleUnknown || i+1 < len(drops) && drops[i+1].At.Equal(drop.At) {
			drop.By = ""
		}
		c.Note(drop)
		return
	}
}
