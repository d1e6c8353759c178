// Package homemade reads the transcripts that teams write themselves: tables, lists of turns, scripts and captions.
// Each form is reduced to rows of text as written, and one builder gives those their roles and times, so that the same
// conversation is the same call in every form.
package homemade

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"fourtrack/importers/internal/cast"
	"fourtrack/importers/internal/export"
	"fourtrack/importers/internal/logline"
	"fourtrack/review"
)

// platform is the platform of every home-made log.
const platform = "log"

// row is one entry of a log, as written.
type row struct {
	// where names the row for a message, as in "line 7".
	where                string
	speaker, name, text  string
	start, end, duration string
	interrupted          bool
	words                []*export.Node
	tool                 review.Tool
	// isResult says that the row is what a tool returned, and event that it is no speech.
	isResult bool
	event    review.EventType
}

// transcript is one call's rows, and what the file says about them.
type transcript struct {
	call review.Call
	rows []row
	// facts are the lines of a script that describe the call.
	facts []scriptLine
	// units are those that headings give the start, the end and the duration.
	units     [3]unit
	dateOrder string
	// fromZero says that the format's times are elapsed ones, however late the first is.
	fromZero bool
	warnings []string
}

// twilioCall is the one id that is sure to be another platform's, and that logs often use.
var twilioCall = regexp.MustCompile(`^CA[0-9a-f]{32}$`)

func (t *transcript) part(answers export.Answers) (export.Part, error) {
	t.rows = slices.DeleteFunc(t.rows, func(r row) bool { return r.text == "" && r.tool.Name == "" && r.event == "" })
	if !slices.ContainsFunc(t.rows, func(r row) bool { return r.text != "" }) {
		return export.Part{}, export.NotACall("a transcript with nothing said in it")
	}
	var labels []string
	for _, r := range t.rows {
		labels = append(labels, r.speaker)
	}
	roles := cast.Of(labels, answers)
	if len(roles.Doubts) > 0 {
		return export.Part{}, roles.Doubts[0]
	}
	t.dateOrder = cmp.Or(answers.DateOrder, t.dateOrder)
	spans, err := t.spans()
	if err != nil {
		return export.Part{}, err
	}
	part := export.Part{Call: t.call, Warnings: append(t.warnings, roles.Warnings...)}
	call := &part.Call
	call.Platform, call.Turns = platform, []review.Turn{}
	if twilioCall.MatchString(call.ID) {
		call.Aliases = []review.Key{{Platform: "twilio", ID: call.ID}}
	}
	for _, i := range inTimeOrder(spans) {
		r := t.rows[i]
		role := roles.Role(r.speaker)
		if r.text != "" && r.event == "" && role != review.RoleSystem {
			call.Turns = append(call.Turns, review.Turn{
				Speaker: role, Name: cmp.Or(r.name, cast.Name(r.speaker)), Text: r.text, Start: spans[i].start, End: spans[i].end,
				Interrupted: r.interrupted, Words: wordsOf(r.words, spans[i]),
			})
		}
		addRecords(call, r, role, spans[i])
	}
	part.Fingerprint = export.Fingerprint(call)
	if unnamed := slices.IndexFunc(t.rows, func(r row) bool { return r.speaker == "" && r.text != "" && r.event == "" }); unnamed >= 0 {
		part.Warnings = append(part.Warnings, t.rows[unnamed].where+" names no speaker; such turns are kept as unknown")
	}
	return part, nil
}

// inTimeOrder lists the rows by their start, as a table sorted by another column needs. If a row has no start, the
// file's order is all there is.
func inTimeOrder(spans []span) []int {
	order := make([]int, len(spans))
	for i := range order {
		order[i] = i
	}
	if !slices.ContainsFunc(spans, func(s span) bool { return !s.start.Known() }) {
		slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(spans[a].start.Seconds(), spans[b].start.Seconds()) })
	}
	return order
}

// tidy gives a line's white space and accents one spelling, and drops what a terminal left in it.
func tidy(text string) string {
	return strings.Join(strings.Fields(norm.NFC.String(logline.WithoutColours(text))), " ")
}

// narrow is tidy for a label or a time, where full-width letters and digits mean the same as others.
func narrow(text string) string { return norm.NFKC.String(tidy(text)) }

// doubtful is the error for a file that may be a transcript and may be something else: a folder skips it, and says
// what would have it read.
func doubtful(what string, question *export.Question) error {
	return fmt.Errorf("%w: %w", export.NotACall(what), question)
}
