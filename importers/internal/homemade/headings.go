package homemade

import (
	"slices"
	"strings"

	"fourtrack/importers/internal/export"
)

// field is what a column holds. Its value is the name by which --column gives it.
type field string

const (
	fieldText        field = "text"
	fieldSpeaker     field = "speaker"
	fieldStart       field = "start"
	fieldEnd         field = "end"
	fieldDuration    field = "duration"
	fieldCall        field = "call"
	fieldDate        field = "date"
	fieldName        field = "name"
	fieldInterrupted field = "interrupted"
	fieldRecording   field = "recording"
	fieldLanguage    field = "language"
	fieldEvent       field = "event"
	fieldTool        field = "tool"
	fieldArgs        field = "args"
	fieldResult      field = "result"
	fieldStatus      field = "status"
)

// headings lists each field's usual headings, as export.Letters spells them. Bars divide them into tiers: a heading of an
// earlier tier wins, and two of one tier are a question.
var headings = []struct {
	field field
	tiers string
}{
	{fieldText, "text utterance message content transcript transcription said speech sentence texto texte testo mensaje mensagem nachricht " +
		"utterancetext messagetext transcripttext turntext | line body msg dialogue dialog phrase value words"},
	{fieldSpeaker, "role speakerrole participantrole speakertype rol rôle rolle | speaker who speakerlabel sprecher hablante locuteur falante spreker | " +
		"speakername participant party side sender author actor talker speakerid | from source channel"},
	{fieldStart, "start starttime begin begintime startoffset beginoffset offset elapsed fromstart timeincall inicio início début beginn anfang | " +
		"time timestamp ts t at timecode startedat datetime timestamputc zeit zeitstempel uhrzeit hora tiempo tempo temps heure tijd | createdat created sentat"},
	{fieldEnd, "end endtime endoffset endedat stop finish fin fim ende"},
	{fieldDuration, "duration dur dauer duración durée duração"},
	{fieldCall, "callid call callsid conversationid conversation contactid interactionid | sessionid session roomid dialogid"},
	{fieldDate, "date calldate datum fecha callstart callstartedat"},
	{fieldName, "speakername speaker name participant"},
	{fieldInterrupted, "interrupted wasinterrupted isinterrupted"},
	{fieldRecording, "recording recordingurl recordingpath recordingfile"},
	{fieldLanguage, "language lang"},
	{fieldEvent, "event eventtype | type kind"},
	{fieldTool, "tool toolname function functionname"},
	{fieldArgs, "args arguments toolargs toolarguments"},
	{fieldResult, "result toolresult output"},
	{fieldStatus, "toolstatus | status"},
}

var (
	unitSuffixes = []struct {
		suffix string
		unit   unit
	}{{"milliseconds", 0.001}, {"millis", 0.001}, {"msec", 0.001}, {"ms", 0.001}, {"seconds", 1}, {"secs", 1}, {"sec", 1}, {"s", 1}}
	timeFields = []field{fieldStart, fieldEnd, fieldDuration}
)

// tierOf returns how good a heading is for a field, 0 being best and -1 not at all, and the unit that it names.
func tierOf(heading string, f field, tiers string) (int, unit) {
	find := func(key string) int {
		return slices.IndexFunc(strings.Split(tiers, "|"), func(tier string) bool { return slices.Contains(strings.Fields(tier), key) })
	}
	key := export.Letters(heading)
	if tier := find(key); tier >= 0 {
		return tier, 0
	}
	if slices.Contains(timeFields, f) {
		for _, u := range unitSuffixes {
			for _, bare := range []string{strings.TrimSuffix(key, u.suffix), strings.TrimPrefix(key, u.suffix)} {
				if tier := find(bare); tier >= 0 {
					return tier, u.unit
				}
			}
		}
	}
	if before, _, remarked := strings.Cut(heading, "("); remarked { // Such as "Time (mm:ss)".
		return find(export.Letters(before)), 0
	}
	return -1, 0
}

// namesField reports whether a heading is a usual one for a field, or was given for it.
func namesField(heading string, f field, answers export.Answers) bool {
	if given, ok := answers.Columns[string(f)]; ok && export.Letters(given) == export.Letters(heading) {
		return true
	}
	for _, known := range headings {
		if known.field == f {
			tier, _ := tierOf(heading, f, known.tiers)
			return tier >= 0
		}
	}
	return false
}
