package export

import (
	"slices"
	"strconv"
	"time"
)

// Span is one span of an OpenTelemetry trace in JSON.
type Span struct {
	*Node
	Trace, ID, Parent, Name string
	Start, End              time.Time
	// Resource describes the program that made the span. It is nil for a span that stands alone.
	Resource *Node
}

// Spans lists by start time the spans of OTLP documents, and of entries that are a span each.
func Spans(entries []*Node) []Span {
	var spans []Span
	add := func(span, resource *Node) {
		if span.Has("spanId") && span.Has("name") {
			spans = append(spans, Span{
				Node: span, Resource: resource, Name: span.Str("name"),
				Trace: span.Str("traceId"), ID: span.Str("spanId"), Parent: span.Str("parentSpanId"),
				Start: unixNano(span.Str("startTimeUnixNano")), End: unixNano(span.Str("endTimeUnixNano")),
			})
		}
	}
	for _, entry := range entries {
		add(entry, entry.Get("resource"))
		for _, batch := range entry.List("resourceSpans", "batches") {
			for _, scope := range batch.List("scopeSpans", "instrumentationLibrarySpans") {
				for _, span := range scope.List("spans") {
					add(span, batch.Get("resource"))
				}
			}
		}
	}
	slices.SortStableFunc(spans, func(a, b Span) int { return a.Start.Compare(b.Start) })
	return spans
}

func unixNano(text string) time.Time {
	if nanos, err := strconv.ParseInt(text, 10, 64); err == nil && nanos > 1e17 {
		return time.Unix(0, nanos).UTC()
	}
	value, _ := strconv.ParseFloat(text, 64) // What is no number is no time.
	return Epoch(value)
}

// Attribute returns the value of the first of these attributes that the span has, or else that its resource has.
func (s Span) Attribute(keys ...string) *Node {
	for _, owner := range []*Node{s.Node, s.Resource} {
		for _, key := range keys {
			for _, attribute := range owner.List("attributes") {
				if attribute.Str("key") == key {
					return attribute.Get("value").Get("stringValue", "intValue", "doubleValue", "boolValue", "arrayValue.values")
				}
			}
		}
	}
	return nil
}

// SpanLines writes spans as a piece, which Spans reads back from Input.Entries.
func SpanLines(spans []Span) []byte {
	entries := make([]*Node, len(spans))
	for i, span := range spans {
		entries[i] = span.Node
		if raw := span.Raw(); span.Resource != nil && !span.Has("resource") {
			entries[i] = ParseJSON(`{"resource":` + span.Resource.Raw() + "," + raw[1:])
		}
	}
	return Lines(entries)
}
