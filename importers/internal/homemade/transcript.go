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
	t.rows = slices.DeleteFunc(t.rows, func(r row) bool { return r.text == "" && r.tool.Name == "" })
	if len(t.rows) == 0 {
		return export.Part{}, export.NotACall("a transcript with nothing said in it")
	}
	var labels []string
	for _, r := range t.rows {
		if r.text != "" {
			labels = append(labels, r.speaker)
		}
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
		add(call, r, roles.Role(r.speaker), spans[i])
	}
	part.Fingerprint = export.Fingerprint(call)
	if unnamed := slices.IndexFunc(t.rows, func(r row) bool { return r.speaker == "" && r.text != "" }); unnamed >= 0 {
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

// eventNote is a line of a log that nobody spoke.
const eventNote review.EventType = "note"

func add(call *review.Call, r row, role review.Role, at span) {
	if r.text != "" && role != review.RoleSystem {
		call.Turns = append(call.Turns, review.Turn{
			Speaker: role, Name: cmp.Or(r.name, cast.Name(r.speaker)), Text: r.text, Start: at.start, End: at.end,
			Interrupted: r.interrupted, Words: wordsOf(r.words, at),
		})
	}
	var position *int
	if !at.start.Known() {
		position = new(len(call.Turns))
	}
	switch {
	case r.tool.Name != "":
		r.tool.Start, r.tool.End, r.tool.AfterTurns = at.start, at.end, position
		if r.tool.Result == nil && r.text != "" && role == review.RoleSystem {
			r.tool.Result = dataOf(r.text)
		}
		call.Tools = append(call.Tools, r.tool)
	case role == review.RoleSystem:
		call.Line = append(call.Line, review.Event{Type: eventNote, At: at.start, Name: r.speaker, Detail: r.text, AfterTurns: position})
	}
}

// dataOf keeps a cell as JSON if it holds an object or a list, and otherwise as text.
func dataOf(cell string) review.Data {
	if cell == "" {
		return nil
	}
	return export.ParseJSON(string(review.DataOf(cell))).Data()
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
