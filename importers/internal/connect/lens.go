// Package connect reads Amazon Connect: Contact Lens transcripts, their look-alikes from Transcribe Call Analytics,
// and contact records. A transcript and a record join by their contact id.
package connect

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"fourtrack/importers/internal/export"
	"fourtrack/review"
)

const platform = "amazon-connect"

// stereo has the customer, with anyone conferenced in, on the left.
var stereo = []review.Role{review.RoleCaller, review.RoleAgent}

// Lens reads an analysis of one contact.
var Lens = export.Reader{
	Name:   "contact-lens",
	Record: isAnalysis,
	Parse:  parseAnalysis,
	Marks:  []string{`"BeginOffsetMillis"`, `"ParticipantRole"`},
}

func isAnalysis(record *export.Node) bool {
	if record.Get("Transcript").IsList() && record.Has("ConversationCharacteristics") {
		return true
	}
	return slices.ContainsFunc(segmentsOf(record), func(segment *export.Node) bool {
		return segment.Has("ParticipantId", "ParticipantRole") && segment.Has("BeginOffsetMillis", "AbsoluteTime")
	})
}

// segmentsOf lists the turns of a stored analysis or of the live API's answer.
func segmentsOf(record *export.Node) []*export.Node {
	segments := record.List("Transcript")
	for _, segment := range record.List("Segments") {
		if said := segment.Get("Transcript"); said.IsObject() {
			segments = append(segments, said)
		}
	}
	return segments
}

var analysisName = regexp.MustCompile(`^([0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12})_analysis`)

func parseAnalysis(piece export.Input) (export.Part, error) {
	record := piece.JSON()
	b := export.NewBuilder(piece, platform, export.RankLog)
	call := &b.Call
	call.ID, call.Language, call.Turns = record.Str("CustomerMetadata.ContactId", "ContactId"), record.Str("LanguageCode"), []review.Turn{}
	if match := analysisName.FindStringSubmatch(piece.Name); match != nil {
		call.ID = cmp.Or(call.ID, match[1])
	}
	traits := record.Get("ConversationCharacteristics")
	call.Duration, call.Summary = b.Millis(traits.Get("TotalConversationDurationMillis")), traits.Str("ContactSummary.PostContactSummary.Content")
	b.Remember("job_name", record.Str("JobName"))
	b.Remember("recording", record.Str("CustomerMetadata.InputS3Uri"))
	b.Remember("sentiment", traits.Get("Sentiment.OverallSentiment"))
	if record.Get("Categories.MatchedCategories.0") != nil {
		b.Remember("categories", record.Get("Categories.MatchedCategories"))
	}
	b.Rows(record, "Transcript", "Segments") // Fails the piece if either is malformed.
	segments := segmentsOf(record)
	for _, segment := range segments {
		call.StartedAt = export.Earliest(call.StartedAt, b.Date(segment.Get("AbsoluteTime")))
	}
	if b.OnRecording = call.StartedAt.IsZero(); b.OnRecording {
		call.AgentText, b.AudioOffset = review.TextTranscribed, review.At(0)
	}
	call.Written = record.Word("Channel") == "chat"
	if !record.Has("JobName") { // In Call Analytics, whoever starts the job says which channel is whose.
		b.Stereo = stereo
	}
	addTurns(b, record, segments)
	for _, overlap := range traits.List("Interruptions.InterruptionsByInterrupter.CUSTOMER") {
		b.Note(review.Event{Type: review.EventInterruption, By: review.RoleCaller, At: b.Millis(overlap.Get("BeginOffsetMillis"))})
	}
	if record.Word("ContentMetadata.Output") == "redacted" {
		b.Rank, call.Redactions = export.RankRedacted, redactions(segments)
	}
	b.Fingerprint = export.Fingerprint(&b.Call)
	return b.Finish()
}

func addTurns(b *export.Builder, record *export.Node, segments []*export.Node) {
	roles := map[string]string{}
	for _, participant := range record.List("Participants") {
		roles[participant.Str("ParticipantId")] = participant.Word("ParticipantRole")
	}
	roleOf := func(segment *export.Node) string {
		return cmp.Or(segment.Word("ParticipantRole"), roles[segment.Str("ParticipantId")], segment.Word("ParticipantId"))
	}
	speakers := map[string]review.Role{
		"customer": review.RoleCaller, "agent": review.RoleAgent, "system": review.RoleAgent, "custom_bot": review.RoleAgent, "supervisor": review.RoleHuman,
	}
	// Connect's agent is a person. Where a bot speaks too, it is the one under review and the person took over.
	if slices.ContainsFunc(segments, func(segment *export.Node) bool { return roleOf(segment) == "system" || roleOf(segment) == "custom_bot" }) {
		speakers["agent"] = review.RoleHuman
	}
	for _, segment := range segments {
		if segment.Word("Type") == "event" {
			continue
		}
		turn := review.Turn{
			Speaker: speakers[roleOf(segment)], Name: segment.Str("DisplayName"), Text: segment.Str("Content"), Words: wordsOf(segment),
			Start: b.Millis(segment.Get("BeginOffsetMillis")).Or(b.At(segment.Get("AbsoluteTime"))), End: b.Millis(segment.Get("EndOffsetMillis")),
		}
		if turn.Speaker == "" {
			b.SayUnknown(roleOf(segment), turn)
		} else {
			b.Say(turn)
		}
	}
}

func wordsOf(segment *export.Node) (words []review.Word) {
	for _, item := range segment.List("Items") {
		if text := strings.TrimSpace(item.Str("Content")); item.Word("Type") != "punctuation" {
			words = append(words, review.Word{Text: text, Start: item.Millis("BeginOffsetMillis"), End: item.Millis("EndOffsetMillis")})
		} else if len(words) > 0 {
			words[len(words)-1].Text += text
		}
	}
	return words
}

// redactions lists the spans that are silent in the redacted recording.
func redactions(segments []*export.Node) []review.Redaction {
	muted := []review.Redaction{}
	for _, segment := range segments {
		for _, span := range segment.List("Redaction.RedactedTimestamps") {
			if start, end := span.Millis("BeginOffsetMillis"), span.Millis("EndOffsetMillis"); start.Known() && end.Seconds() > start.Seconds() {
				muted = append(muted, review.Redaction{Span: review.Span{Start: start.Seconds(), End: end.Seconds()}, Label: "PII"})
			}
		}
	}
	return muted
}
