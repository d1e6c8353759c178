package connect_test

import (
	"strings"
	"testing"

	"fourtrack/importers/internal/connect"
	"fourtrack/importers/internal/readertest"
)

const (
	contactID = "11111111-2222-4333-8444-555555555555"
	analysis  = `{"Channel":"VOICE","ContentMetadata":{"Output":"Redacted"},
		"Participants":[{"ParticipantId":"p1","ParticipantRole":"AGENT"},{"ParticipantId":"p2","ParticipantRole":"CUSTOMER"}],
		"Transcript":[{"ParticipantId":"p1","Content":"Your name?","BeginOffsetMillis":500,"EndOffsetMillis":1500,"Items":[
			{"Type":"pronunciation","Content":"Your","BeginOffsetMillis":500,"EndOffsetMillis":900},
			{"Type":"pronunciation","Content":"name","BeginOffsetMillis":900,"EndOffsetMillis":1500},{"Type":"punctuation","Content":"?"}]},
		{"ParticipantId":"p2","Content":"[PII]","BeginOffsetMillis":2000,"EndOffsetMillis":3000,
			"Redaction":{"RedactedTimestamps":[{"BeginOffsetMillis":2100,"EndOffsetMillis":2900}]}}],
		"ConversationCharacteristics":{"TotalConversationDurationMillis":3000}}`
	record = `{"ContactId":"` + contactID + `","InitiationMethod":"INBOUND","InitiationTimestamp":"2026-03-02T09:00:00Z",
		"Queue":{"Name":"Billing","EnqueueTimestamp":"2026-03-02T09:00:10Z"},"Agent":{"ConnectedToAgentTimestamp":"2026-03-02T09:00:30Z"},
		"DisconnectTimestamp":"2026-03-02T09:00:40Z","DisconnectReason":"AGENT_DISCONNECT","TransferredToEndpoint":null}`
	typed = `{"Channel":"CHAT","Transcript":[
		{"ParticipantRole":"SYSTEM","Content":"Hello.","AbsoluteTime":"2026-03-02T09:00:00Z"},
		{"ParticipantRole":"AGENT","Type":"EVENT","Content":"joined","AbsoluteTime":"2026-03-02T09:00:50Z"},
		{"ParticipantRole":"AGENT","Content":"Ada here.","AbsoluteTime":"2026-03-02T09:01:00Z"}]}`
)

func TestAnalysis(t *testing.T) {
	call := readertest.One(t, "export.txt", analysis)
	readertest.Expect(t, call, `
		agent 0.5..1.5 "Your name?" words=2
		caller 2..3 "[PII]"`)
	if words := call.Turns[0].Words; len(words) != 2 || words[1].Text != "name?" || len(call.Redactions) != 1 {
		t.Errorf("got %+v", call)
	}
	if raw := readertest.One(t, "export.txt", strings.Replace(analysis, `"Redacted"`, `"Raw"`, 1)); raw.Redactions != nil {
		t.Errorf("the raw recording is not muted, but has %v", raw.Redactions)
	}
}

func TestAPersonTakesOverAChatFromItsBot(t *testing.T) {
	call := readertest.One(t, "export.txt", typed)
	if readertest.Expect(t, call, `
		agent 0..? "Hello."
		human 60..? "Ada here."`); !call.Written {
		t.Error("the chat is not marked as written")
	}
}

func TestRecords(t *testing.T) {
	const queued = "handoff 10 queue queue human from=contact flow to=Billing\n"
	readertest.Expect(t, readertest.One(t, "export.txt", record), queued+"bridged 30 queue\nhangup 40 by=agent")
	abandoned := strings.NewReplacer(`"ConnectedTo`, `"No`, "AGENT_", "CUSTOMER_").Replace(record)
	readertest.Expect(t, readertest.One(t, "export.txt", abandoned), queued+"no_answer 40 queue\nhangup 40 by=caller")
	passedOn := strings.Replace(record, `null`, `{"Address":"+12025550103"},"TransferCompletedTimestamp":"2026-03-02T09:00:38Z"`, 1)
	readertest.Expect(t, readertest.One(t, "export.txt", passedOn), queued+"handoff 38 transfer human to=+12025550103\nbridged 30 queue\nbridged 38 transfer\nhangup 40 by=agent")
}

func TestAnAnalysisMovesOntoItsRecordsClock(t *testing.T) {
	call := readertest.Joined(t, readertest.Files{
		"records.json": record, contactID + "_analysis_redacted_2026.json": analysis, contactID + "_20260302_UTC.wav": readertest.Tone(t, 1, 2),
	})
	readertest.Expect(t, call, `
		agent 30.5..31.5 "Your name?" words=2
		caller 32..33 "[PII]"
		queued 10
		agent_connected 30
		hangup 40 by=agent`)
	if len(call.Audio) != 1 || call.Audio[0].Offset.Seconds() != 30 || call.Redactions[0].Start != 32.1 || call.Duration.Seconds() != 40 {
		t.Errorf("got %+v", call)
	}
}

func FuzzLens(f *testing.F)   { readertest.Fuzz(f, &connect.Lens, analysis, typed) }
func FuzzRecord(f *testing.F) { readertest.Fuzz(f, &connect.Record, record) }
