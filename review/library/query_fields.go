package library

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/agnivade/levenshtein"

	"fourtrack/review"
)

// Field describes one of the filters of the query language, for help and completion.
type Field struct {
	Name    string
	Summary string
	// Choices lists every value, for a field that has a fixed set.
	Choices []string
}

// Fields lists the filters of the query language.
func Fields() []Field {
	return []Field{
		{"is", "the call's state", []string{"flagged", "unchecked", "clean", "unreviewed", "reviewed", "closed", "held"}},
		{"has", "something that the call has", []string{"handoff", "audio", "tool", "note", "tag"}},
		{"check", "a check that flagged it", nil},
		{"severity", "a finding's severity; high+ takes in critical", []string{"low", "medium", "high", "critical"}},
		{"rule", "a rule that it broke", nil},
		{"skipped", "a check that lacked a record", nil},
		{"verdict", "a verdict on any finding", []string{"confirmed", "plausible", "refuted"}},
		{"confirmed", "a check with a confirmed finding", nil},
		{"plausible", "a check with a plausible finding", nil},
		{"refuted", "a check with a refuted finding", nil},
		{"decided", "a check with a confirmed or refuted finding", nil},
		{"tag", "a reviewer's tag", nil},
		{"id", "its id or any alias", nil},
		{"phone", "either party's number in any spelling, or its last digits", nil},
		{"agent", "the agent's name or id", nil},
		{"version", "the agent's version", nil},
		{"platform", "where it was exported from", nil},
		{"carrier", "the telephone carrier", nil},
		{"language", "its language", nil},
		{"direction", "inbound or outbound", nil},
		{"tool", "a tool that the agent called", nil},
		{"ended", "who hung up, or the platform's reason", nil},
		{"warning", "a kind of warning on the line", nil},
		{"signal", "a signal that it shows", slices.Clone(signalNames[:])},
		{"measured", "a signal that it has the records for", slices.Clone(signalNames[:])},
		{"after", "started at or after a date, a time, or 7d ago", nil},
		{"before", "started before a date, a time, or 7d ago", nil},
		{"day", "started on a day or in a month", nil},
		{"sample", "this many of the matching calls, drawn at random", nil},
	}
}

// checkFilter returns a filter with its values in the form of facts, or says what is wrong with it.
func checkFilter(f filter) (filter, error) {
	fields := Fields()
	at := slices.IndexFunc(fields, func(field Field) bool { return field.Name == f.field })
	if at < 0 {
		return f, unknownField(f.field, fields)
	}
	written, choices := f.values, fields[at].Choices
	f.values = nil
	for _, v := range written {
		v.text = factValue(v.text)
		switch floor, orWorse := strings.CutSuffix(v.text, "+"); {
		case f.field == "phone":
			spellings, err := phoneSpellings(v)
			if err != nil {
				return f, err
			}
			f.values = append(f.values, spellings...)
		case f.field == "severity" && orWorse:
			severity, err := review.ParseSeverity(floor)
			if err != nil {
				return f, err
			}
			for ; severity <= review.SeverityCritical; severity++ {
				f.values = append(f.values, value{text: severity.String()})
			}
		case choices != nil && !slices.Contains(choices, v.text):
			return f, fmt.Errorf("%s%s: takes %s", suggestion(v.text, choices), f.field, strings.Join(choices, ", "))
		default:
			f.values = append(f.values, v)
		}
	}
	return f, nil
}

func unknownField(name string, fields []Field) error {
	names := make([]string, len(fields))
	for i, field := range fields {
		names[i] = field.Name
	}
	if hint := suggestion(name, names); hint != "" {
		return fmt.Errorf("there is no such filter; %sTo search for it as text, put it in quotes", hint)
	}
	return fmt.Errorf("there is no such filter. To search for it as text, put it in quotes. The filters are %s", strings.Join(names, ", "))
}

// suggestion asks about the choice nearest to a misspelling, if one is within two slips.
func suggestion(written string, choices []string) string {
	distance := func(choice string) int { return levenshtein.ComputeDistance(written, choice) }
	nearest := slices.MinFunc(choices, func(a, b string) int { return distance(a) - distance(b) })
	if distance(nearest) > min(2, len(written)/2) {
		return ""
	}
	return fmt.Sprintf("did you mean %q? ", nearest)
}

func (q *Query) addSample(f filter) error {
	size, err := strconv.Atoi(f.values[0].text)
	switch {
	case err != nil || size < 1 || len(f.values) > 1 || f.values[0].prefix:
		return errors.New("give the number of calls to draw, as in sample:20")
	case f.negated:
		return errors.New("a sample cannot be negated")
	case q.sample > 0:
		return errors.New("a search can draw only one sample")
	}
	q.sample = size
	return nil
}
