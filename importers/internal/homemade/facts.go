package homemade

import (
	"fmt"
	"strings"

	"fourtrack/importers/internal/export"
	"fourtrack/importers/internal/logline"
	"fourtrack/review"
)

// facts are the labels of lines that describe the call, as export.Letters spells them.
var facts = map[string]field{
	"callid": fieldCall, "callsid": fieldCall, "conversationid": fieldCall, "sessionid": fieldCall, "id": fieldCall,
	"date": fieldDate, "started": fieldDate, "startedat": fieldDate, "starttime": fieldDate, "calldate": fieldDate,
	"recording": fieldRecording, "recordingurl": fieldRecording, "language": fieldLanguage, "duration": fieldDuration,
	"title": fieldName, "summary": fieldName, "scenario": fieldName, "status": fieldName, "from": fieldName, "to": fieldName,
	"ended": fieldName, "endtime": fieldName, "time": fieldName, "transcript": fieldName, "participants": fieldName,
	"exported": fieldName, "generated": fieldName, "call": fieldName, "agentname": fieldName, "callerid": fieldName,
}

func factOf(line scriptLine) field {
	if line.start != "" {
		return ""
	}
	return facts[export.Letters(line.speaker)]
}

// readFacts takes in the lines that describe the call. Those with no field of their own go to the metadata.
func (t *transcript) readFacts(answers export.Answers) (err error) {
	for _, line := range t.facts {
		length, fault := parseStamp(line.text, false, "dmy")
		switch f := factOf(line); {
		case line.text == "":
		case f == fieldCall:
			t.call.ID = line.text
		case f == fieldLanguage && !strings.Contains(line.text, " ") && len(line.text) <= len("en-US"):
			t.call.Language = line.text
		case f == fieldRecording:
			t.call.Audio = logline.Recording(line.text)
		case f == fieldDate && datedOnly(line.text) != "":
			if t.call.StartedAt, err = export.ParseDate(line.text, answers.DateOrder); err != nil {
				return fmt.Errorf("%s: %w", line.where, err)
			}
		case f == fieldDuration && fault == nil && length.form < timeOfDay:
			t.call.Duration = length.time()
		default:
			if t.call.Metadata == nil {
				t.call.Metadata = review.Fields{}
			}
			t.call.Metadata[strings.ToLower(line.speaker)] = line.text
		}
	}
	return nil
}
