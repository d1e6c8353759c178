package handoff

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode/utf8"

	"fourtrack/review"
	"fourtrack/review/internal/redact"
)

// The names under which payloads carry a summary, the conversation and the way back.
var (
	summaryFields    = []string{"summary", "transcript_summary", "conversation_summary", "handoff_summary"}
	historyFields    = []string{"transcript", "turns", "history", "messages", "recent_transcript", "conversation"}
	returnPathFields = []string{"return_path", "return_to", "hand_back_to", "handback_to", "originator", "called_by", "reply_to"}
)

func (r *Rule) demandsPayload() bool {
	return len(r.require) > 0 || r.returnPath || r.summary.least != nil
}

func (r *Rule) limitsPayload() bool {
	return len(r.forbidFields) > 0 || r.maxTurns != nil || r.summary.most != nil
}

// payload checks what a transfer carried.
func (tr trial) payload() {
	demands, limits := tr.tests(IncompletePayload, tr.rule.demandsPayload()), tr.tests(PollutedPayload, tr.rule.limitsPayload())
	if !demands && !limits {
		return
	}
	tr.payloadRules[tr.t] = append(tr.payloadRules[tr.t], tr.rule)
	// An export that lists the agent's actions would show a payload, had there been one.
	known := tr.t.Payload != nil || tr.Call.Tools != nil
	switch {
	case demands && known:
		tr.completeness()
	case demands:
		tr.lacks(IncompletePayload, "the export does not record the payload")
	}
	switch {
	case limits && known:
		tr.cleanliness()
	case limits:
		tr.lacks(PollutedPayload, "the export does not record the payload")
	}
}

func (tr trial) completeness() {
	rule, t := tr.rule, tr.t
	missing := Missing(rule.require, t.Payload)
	if rule.returnPath && !t.HandsBack && len(Missing(returnPathFields, t.Payload)) == len(returnPathFields) {
		missing = append(missing, returnPathFields[0])
	}
	if len(missing) > 0 {
		tr.breaks(IncompletePayload, Breach{
			Observed: fmt.Sprintf("The payload for %s lacks %s", t.Receiver(), List(missing)),
			Expected: "a value for " + List(missing), Inferred: t.Payload == nil, fields: missing,
		})
	}
	masked := redact.HoldsLabel(firstText(t.Payload, summaryFields...)) // A bundle's copy does not show its length.
	if length := t.summaryLength(); length < valueOr(rule.summary.least, 0) && !masked && !slices.Contains(missing, "summary") {
		tr.breaks(IncompletePayload, Breach{Observed: "The summary has " + Amount(length, "character"), Expected: fmt.Sprintf("at least %g", *rule.summary.least)})
	}
}

func (tr trial) cleanliness() {
	rule, t := tr.rule, tr.t
	if present := carried(rule.forbidFields, "", t.Payload); len(present) > 0 {
		tr.breaks(PollutedPayload, Breach{
			Observed: fmt.Sprintf("The payload for %s holds %s", t.Receiver(), List(present)), Expected: "a payload without that", fields: present,
		})
	}
	if length := t.summaryLength(); length > valueOr(rule.summary.most, length) {
		tr.breaks(PollutedPayload, Breach{Observed: "The summary has " + Amount(length, "character"), Expected: fmt.Sprintf("at most %g", *rule.summary.most)})
	}
	if turns := t.turnsPassed(); turns > valueOr(rule.maxTurns, turns) {
		tr.breaks(PollutedPayload, Breach{Observed: "The payload passes on " + Amount(turns, "turn"), Expected: fmt.Sprintf("at most %g", *rule.maxTurns)})
	}
}

func (t *Transfer) summaryLength() float64 {
	return float64(utf8.RuneCountInString(strings.TrimSpace(firstText(t.Payload, summaryFields...))))
}

// turnsPassed counts the entries of the conversation in the payload, or its lines where it is text.
func (t *Transfer) turnsPassed() float64 {
	most := 0
	for _, name := range historyFields {
		switch history, _ := member(t.Payload, name); history := history.(type) {
		case []any:
			most = max(most, len(history))
		case string:
			most = max(most, len(strings.FieldsFunc(history, func(r rune) bool { return r == '\n' })))
		}
	}
	return float64(most)
}

// Missing lists the wanted fields that are absent, null or blank.
func Missing(wanted []string, fields review.Fields) []string {
	return slices.DeleteFunc(slices.Clone(wanted), func(name string) bool {
		value, _ := lookup(fields, name)
		return !isBlank(value)
	})
}

// carried lists the paths of the named fields that hold a value, at any depth: nesting makes a secret no safer.
func carried(banned names, path string, value any) []string {
	var paths []string
	if list, ok := value.([]any); ok {
		for _, item := range list {
			paths = append(paths, carried(banned, path, item)...)
		}
		return slices.Compact(paths)
	}
	object := asObject(value)
	for _, key := range slices.Sorted(maps.Keys(object)) {
		if (banned.match(key) || banned.match(path+key)) && !isBlank(object[key]) {
			paths = append(paths, path+key)
		} else {
			paths = append(paths, carried(banned, path+key+".", object[key])...)
		}
	}
	return paths
}

// sent lays the payload beside what the rules require and forbid.
func (a *Account) sent(t *Transfer) []review.PayloadField {
	var required, forbidden []string
	for _, rule := range a.payloadRules[t] {
		required = append(required, rule.require...)
	}
	for _, b := range a.breachesOf(t, IncompletePayload) {
		required = append(required, b.fields...)
	}
	for _, b := range a.breachesOf(t, PollutedPayload) {
		forbidden = append(forbidden, b.fields...)
	}
	fields := tabulate(t.Payload, required, t.Payload != nil || a.Call.Tools != nil)
	for i, field := range fields {
		fields[i].Forbidden = slices.ContainsFunc(forbidden, func(path string) bool { return path == field.Name || strings.HasPrefix(path, field.Name+".") })
	}
	return fields
}

// ReturnedFields lays what came back beside what was expected. Nothing is missing until the receiver has let go.
func (t *Transfer) ReturnedFields() []review.PayloadField {
	return tabulate(t.Returned, t.ExpectedReturn, t.CameBack())
}

// tabulate lists the required fields in their order, and then the others by name.
func tabulate(values review.Fields, required []string, settled bool) []review.PayloadField {
	var fields []review.PayloadField
	for i, name := range slices.Concat(required, slices.Sorted(maps.Keys(values))) {
		if slices.ContainsFunc(fields, func(f review.PayloadField) bool { return sameName(f.Name, name) }) {
			continue
		}
		field := review.PayloadField{Name: name, Required: i < len(required)}
		if value, _ := lookup(values, name); isBlank(value) {
			field.Missing = field.Required && settled
		} else {
			field.Value = textOf(value)
		}
		fields = append(fields, field)
	}
	return fields
}

// DescribeState words a state for a finding.
func DescribeState(state review.Fields) string {
	var parts []string
	for _, key := range slices.Sorted(maps.Keys(state)) {
		parts = append(parts, key+": "+shortened(textOf(state[key]), 60))
	}
	return cmp.Or(strings.Join(parts, ", "), "nothing recorded")
}

// DescribeResult words a tool call's result for a finding.
func DescribeResult(tool review.Tool) string {
	if fields := objectOf(tool.Result); len(fields) > 0 {
		return DescribeState(fields)
	}
	return textOf(tool.Result.Value())
}
