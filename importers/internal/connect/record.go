package connect

import (
	"cmp"
	"slices"
	"strings"

	"fourtrack/importers/internal/export"
	"fourtrack/review"
)

// Record reads a contact record, or the DescribeContact API's answer.
var Record = export.Reader{
	Name: "contact-record",
	Record: func(record *export.Node) bool {
		return record.Has("ContactId", "Id") && record.Has("InitiationMethod") && record.Has("InitiationTimestamp")
	},
	Parse: parseRecord,
	Marks: []string{`"AWSContactTraceRecordFormatVersion"`},
}

var enders = map[string]review.Role{
	"customer_disconnect": review.RoleCaller, "agent_disconnect": review.RoleAgent, "contact_flow_disconnect": review.RoleAgent,
	"third_party_disconnect": review.RoleHuman, "telecom_problem": review.RoleSystem, "barged": review.RoleSystem, "api": review.RoleSystem,
}

func parseRecord(piece export.Input) (export.Part, error) {
	record := piece.JSON()
	b := export.NewBuilder(piece, platform, export.RankReport)
	call, agent := &b.Call, record.Get("Agent", "AgentInfo")
	call.ID, call.StartedAt, call.Metadata = record.Str("ContactId", "Id"), b.Date(record.Get("InitiationTimestamp")), record.Fields("Attributes")
	call.Agent, call.Line = review.Agent{ID: agent.Str("ARN", "Id"), Name: agent.Str("Username")}, []review.Event{}
	call.Duration, b.Stereo = b.At(record.Get("DisconnectTimestamp")), stereo
	direction := "inbound"
	if method := record.Word("InitiationMethod"); strings.Contains(method, "outbound") || method == "callback" || method == "api" {
		direction = "outbound"
	}
	b.Dial(direction, record.Str("SystemEndpoint.Address"), record.Str("CustomerEndpoint.Address"))
	for name, value := range map[string]string{
		"initiation_method": record.Str("InitiationMethod"), "initial_contact_id": record.Str("InitialContactId"),
		"previous_contact_id": record.Str("PreviousContactId"), "recording": record.Str("Recording.Location", "Recordings.0.Location"),
		"holds": agent.Str("NumberOfHolds"), "hold_seconds": agent.Str("CustomerHoldDuration"),
	} {
		b.Remember(name, value)
	}
	if answered := b.At(record.Get("ConnectedToSystemTimestamp")); answered.Known() {
		b.Note(review.Event{Type: review.EventAnswered, At: answered})
	}
	b.AudioOffset = b.At(agent.Get("ConnectedToAgentTimestamp")) // Recording starts when the agent connects.
	tellQueue(b, record.Get("Queue", "QueueInfo"), b.AudioOffset)
	tellTransfer(b, record)
	// A contact that is transferred inside Connect ends, but the customer's call goes on as the next contact.
	if reason := record.Word("DisconnectReason"); call.Duration.Known() && record.Str("NextContactId") == "" {
		b.Note(review.Event{Type: review.EventHangup, At: call.Duration, By: enders[reason], Reason: reason})
	}
	return b.Finish()
}

const queueHandoff = "queue"

func tellQueue(b *export.Builder, queue *export.Node, connected review.Time) {
	queued := b.At(queue.Get("EnqueueTimestamp"))
	if !queued.Known() {
		return
	}
	b.Hand(review.Handoff{ID: queueHandoff, At: queued, From: "contact flow", To: queue.Str("Name", "Id"), Recipient: review.RoleHuman, Mode: review.ModeQueue})
	if connected.Known() {
		b.Note(review.Event{Type: review.EventBridged, At: connected, Handoff: queueHandoff})
		b.Amend = startAtAgent
	} else if left := b.At(queue.Get("DequeueTimestamp")).Or(b.Call.Duration); left.Known() {
		b.Note(review.Event{Type: review.EventNoAnswer, At: left, Handoff: queueHandoff, Detail: "left the queue before an agent answered"})
	}
}

// startAtAgent handles a transcript that begins only when the queue was answered. Its agent is then the one under
// review, and not a sender who goes on talking after a handoff; so the queue stays only as events on the line.
func startAtAgent(call *review.Call) {
	at := slices.IndexFunc(call.Handoffs, func(handoff review.Handoff) bool { return handoff.ID == queueHandoff })
	if at < 0 || len(call.Turns) == 0 || slices.ContainsFunc(call.Turns, func(turn review.Turn) bool { return turn.Speaker == review.RoleHuman }) {
		return
	}
	queue := call.Handoffs[at]
	call.Handoffs, call.Line = slices.Delete(slices.Clone(call.Handoffs), at, at+1), slices.Clone(call.Line)
	if bridged := slices.IndexFunc(call.Line, func(event review.Event) bool { return event.Handoff == queueHandoff }); bridged >= 0 {
		connected := review.Event{Type: "agent_connected", At: call.Line[bridged].At}
		call.Line = slices.Replace(call.Line, bridged, bridged+1, review.Event{Type: "queued", At: queue.At, Detail: queue.To}, connected)
	}
}

// tellTransfer tells a transfer out of this contact. The record says when one connected, and not when it was asked for.
func tellTransfer(b *export.Builder, record *export.Node) {
	outside, next := record.Str("TransferredToEndpoint.Address"), record.Str("NextContactId")
	if outside == "" && next == "" {
		return
	}
	connected := b.At(record.Get("TransferCompletedTimestamp"))
	id := b.Hand(review.Handoff{ID: "transfer", At: connected.Or(b.Call.Duration), To: cmp.Or(outside, "contact "+next), Recipient: review.RoleHuman})
	if connected.Known() {
		b.Note(review.Event{Type: review.EventBridged, At: connected, Handoff: id})
	}
	if next != "" {
		b.Call.Legs = []review.Leg{{Call: platform + ":" + next, Handoff: id}}
	}
}
