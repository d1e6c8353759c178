package handoff

import (
	"encoding/json"
	"maps"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"

	"fourtrack/review"
)

// demand is a test of one value in a state, a payload, or a tool's arguments or result.
type demand struct {
	// path leads to the value, with dots between levels. Empty means the whole.
	path string
	test test
	// values are alternatives.
	values []string
}

type test string

const (
	equals   test = "is"
	differs  test = "not"
	contains test = "contains"
	below    test = "below"
	above    test = "above"
	atLeast  test = "at_least"
	atMost   test = "at_most"
)

var tests = []test{equals, differs, contains, below, above, atLeast, atMost}

func (t test) numeric() bool { return t != equals && t != differs && t != contains }

func (p *parser) demands(into *[]demand) func(*yaml.Node) {
	return func(node *yaml.Node) { *into = append(*into, p.demandsUnder("", node)...) }
}

func (p *parser) demandsUnder(path string, node *yaml.Node) []demand {
	var all []demand
	p.pairs(node, func(key, value *yaml.Node) {
		switch inner := strings.TrimPrefix(path+"."+key.Value, "."); {
		case path != "" && slices.Contains(tests, test(key.Value)):
			all = append(all, p.demand(path, test(key.Value), value))
		case value.Kind == yaml.MappingNode:
			all = append(all, p.demandsUnder(inner, value)...)
		default:
			all = append(all, p.demand(inner, equals, value))
		}
	})
	return all
}

func (p *parser) demand(path string, kind test, node *yaml.Node) demand {
	d := demand{path: path, test: kind}
	p.each(node, func(item *yaml.Node) {
		if _, err := strconv.ParseFloat(item.Value, 64); kind.numeric() && err != nil {
			p.fail(item, "%s needs a number, not %s", kind, describe(item))
		}
		if item.Kind != yaml.ScalarNode {
			p.fail(item, "expected a plain value for %s, not %s", path, describe(item))
		}
		d.values = append(d.values, item.Value)
	})
	if isNull(node) && kind.numeric() {
		p.fail(node, "%s needs a number", kind)
	}
	return d
}

// metBy reports whether the value at the demand's path passes. With no values, the demand is for an empty one.
func (d demand) metBy(root any) bool {
	value, _ := lookup(root, d.path)
	if len(d.values) == 0 {
		return (isBlank(value) || textOf(value) == "[]") == (d.test != differs)
	}
	if value == nil { // A flag that was never set is false.
		return d.test == differs || d.test == equals && slices.ContainsFunc(d.values, func(want string) bool { return equals.passes("false", want) })
	}
	if list, ok := value.([]any); ok && d.test == equals && len(list) > 0 {
		return slices.EqualFunc(list, d.values, func(item any, want string) bool { return equals.passes(textOf(item), want) })
	}
	if d.test == differs {
		return !slices.ContainsFunc(d.values, func(want string) bool { return equals.passes(textOf(value), want) })
	}
	return slices.ContainsFunc(d.values, func(want string) bool { return d.test.passes(textOf(value), want) })
}

// yamlTruths are the spellings of true and false that YAML 1.1 taught people.
var yamlTruths = map[string]string{"yes": "true", "on": "true", "no": "false", "off": "false"}

func (t test) passes(got, want string) bool {
	x, errX := strconv.ParseFloat(got, 64)
	y, errY := strconv.ParseFloat(want, 64)
	numbers := errX == nil && errY == nil
	switch t {
	case contains:
		return strings.Contains(strings.ToLower(got), strings.ToLower(want))
	case below:
		return numbers && x < y
	case above:
		return numbers && x > y
	case atLeast:
		return numbers && x >= y
	case atMost:
		return numbers && x <= y
	}
	if truth, older := yamlTruths[strings.ToLower(want)]; older && got == truth {
		return true
	}
	// Two whole numbers are compared as text, so that long ids and leading zeros count.
	return strings.EqualFold(got, want) || numbers && x == y && strings.Contains(got+want, ".")
}

func (d demand) String() string {
	wanted := strings.Join(d.values, " or ")
	if wanted == "" {
		wanted = "empty"
	}
	verb := "is " + strings.ReplaceAll(string(d.test), "_", " ")
	if d.test == equals || d.test == contains {
		verb = string(d.test)
	}
	return strings.TrimSpace(d.path + " " + verb + " " + wanted)
}

func unmet(demands []demand, root any) []demand {
	return slices.DeleteFunc(slices.Clone(demands), func(d demand) bool { return d.metBy(root) })
}

func joinDemands(demands []demand) string {
	parts := make([]string, len(demands))
	for i, d := range demands {
		parts[i] = d.String()
	}
	return List(parts)
}

// actual says what stands where demands look.
func actual(demands []demand, root any) string {
	var parts []string
	for _, d := range demands {
		if value, found := lookup(root, d.path); found {
			parts = append(parts, strings.TrimSpace(d.path+" was "+shortened(textOf(value), 80)))
		} else {
			parts = append(parts, d.path+" was never set")
		}
	}
	return List(slices.Compact(parts))
}

// member finds a field by its name in any naming style.
func member(fields map[string]any, name string) (any, bool) {
	if value, ok := fields[name]; ok || len(fields) == 0 {
		return value, ok
	}
	for _, key := range slices.Sorted(maps.Keys(fields)) {
		if sameName(key, name) {
			return fields[key], true
		}
	}
	return nil, false
}

func asObject(value any) map[string]any {
	if fields, ok := value.(review.Fields); ok {
		return fields
	}
	object, _ := value.(map[string]any)
	return object
}

func lookup(root any, path string) (any, bool) {
	if path == "" {
		return root, root != nil
	}
	if value, ok := member(asObject(root), path); ok {
		return value, true
	}
	head, rest, nested := strings.Cut(path, ".")
	if inner, ok := member(asObject(root), head); ok && nested {
		return lookup(inner, rest)
	}
	return nil, false
}

// isBlank reports whether a field counts as missing: null or blank text. Zero, false and [] are values.
func isBlank(value any) bool {
	text, isText := value.(string)
	return value == nil || isText && strings.TrimSpace(text) == ""
}

func textOf(value any) string {
	switch value := value.(type) {
	case string:
		return value
	case json.Number:
		return value.String()
	}
	return string(review.DataOf(value))
}

// shortened marks where it cuts a value. A bundle needs the mark to know the stub for a part of that value.
func shortened(text string, most int) string {
	if runes := []rune(text); len(runes) > most {
		return string(runes[:most]) + "…"
	}
	return text
}

// List joins items as a sentence does.
func List(items []string) string {
	if len(items) < 2 {
		return strings.Join(items, "")
	}
	return strings.Join(items[:len(items)-1], ", ") + " and " + items[len(items)-1]
}
