package replay

import (
	"encoding/json"
	"reflect"
	"slices"

	"fourtrack/review"
)

// textOf gives data as a chat carries it: a string bare, and anything else as JSON.
func textOf(data review.Data) string {
	if text, ok := data.Value().(string); ok {
		return text
	}
	return string(data)
}

// dataOf undoes textOf.
func dataOf(text string) review.Data {
	var data review.Data
	if data.UnmarshalJSON([]byte(text)) != nil {
		return review.DataOf(text)
	}
	return data
}

// content is what the model is told that the tool returned.
func (s Stub) content() string {
	switch {
	case s.Result.Value() != nil:
		return textOf(s.Result)
	case s.Status == review.ToolFailed:
		return `{"error":"the tool failed"}`
	case s.Status == review.ToolStarted:
		return `{"error":"the tool did not answer"}`
	}
	return "{}"
}

// stubber answers the tool calls of one run.
type stubber struct {
	stubs []Stub
	used  []bool
}

func newStubber(stubs []Stub) *stubber {
	s := &stubber{stubs, make([]bool, len(stubs))}
	for i, stub := range stubs {
		s.used[i] = stub.ID != ""
	}
	return s
}

// answer picks the real result that best fits a call: one for the same arguments before one for others, and of those
// the next that the real call got before the latest that has been used.
func (s *stubber) answer(name string, args review.Data) (Stub, bool) {
	best, bestRank := -1, 0
	for i, stub := range s.stubs {
		rank := 0
		if reflect.DeepEqual(dataOf(textOf(stub.Args)).Value(), args.Value()) {
			rank += 2
		}
		if !s.used[i] {
			rank++
		}
		if stub.Name == name && (best < 0 || rank > bestRank || rank == bestRank && s.used[i]) {
			best, bestRank = i, rank
		}
	}
	if best < 0 {
		return Stub{}, false
	}
	s.used[best] = true
	return s.stubs[best], true
}

// toolsOf returns the tools that the export defines, and a guess at any others that the call used.
func toolsOf(call *review.Call) (tools []Tool) {
	specs := slices.Clone(call.Toolset)
	for _, tool := range call.Tools {
		if !slices.ContainsFunc(specs, func(spec review.ToolSpec) bool { return spec.Name == tool.Name }) {
			specs = append(specs, review.ToolSpec{Name: tool.Name})
		}
	}
	for _, spec := range specs {
		if spec.Parameters.Value() == nil {
			spec.Parameters = guessParameters(spec.Name, call.Tools)
		}
		tools = append(tools, Tool{typeFunction, spec})
	}
	return tools
}

func guessParameters(name string, calls []review.Tool) review.Data {
	properties := map[string]any{}
	for _, call := range calls {
		if args, ok := dataOf(textOf(call.Args)).Value().(map[string]any); ok && call.Name == name {
			for key, value := range args {
				properties[key] = schemaOf(value)
			}
		}
	}
	return review.DataOf(map[string]any{"type": "object", "properties": properties})
}

func schemaOf(value any) map[string]any {
	switch value := value.(type) {
	case bool:
		return map[string]any{"type": "boolean"}
	case json.Number:
		return map[string]any{"type": "number"}
	case map[string]any:
		return map[string]any{"type": "object"}
	case []any:
		return map[string]any{"type": "array", "items": schemaOf(append(value, nil)[0])}
	}
	return map[string]any{"type": "string"}
}
