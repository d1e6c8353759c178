package checks

import (
	"fmt"
	"strings"

	"github.com/agnivade/levenshtein"
	"go.yaml.in/yaml/v3"
)

func mistakeAt(node *yaml.Node, format string, args ...any) error {
	return fmt.Errorf("line %d: %s", node.Line, fmt.Sprintf(format, args...))
}

// notOneOf reports an unknown name, with the one that it probably stands for, or else all of them.
func notOneOf(node *yaml.Node, what string, names []string) error {
	for _, name := range names {
		if levenshtein.ComputeDistance(strings.ToLower(node.Value), name) <= min(2, len(name)/3) {
			return mistakeAt(node, "%q is not %s: did you mean %s?", node.Value, what, name)
		}
	}
	return mistakeAt(node, "%q is not %s: use one of %s", node.Value, what, strings.Join(names, ", "))
}

func isBlank(node *yaml.Node) bool { return node.Kind == yaml.ScalarNode && node.Tag == "!!null" }

func unalias(node *yaml.Node) *yaml.Node {
	if node.Kind == yaml.AliasNode {
		return node.Alias
	}
	return node
}

// eachEntry visits a mapping in order, up to the first mistake. A key with nothing under it is an empty mapping.
func eachEntry(node *yaml.Node, visit func(key, value *yaml.Node) error) error {
	if isBlank(node) {
		return nil
	}
	if node.Kind != yaml.MappingNode {
		return mistakeAt(node, "expected lines of the form name: value")
	}
	lines := map[string]int{}
	for i := 0; i+1 < len(node.Content); i += 2 {
		key := unalias(node.Content[i])
		if key.Kind != yaml.ScalarNode || key.Value == "" {
			return mistakeAt(key, "expected a name before the colon")
		}
		if first, twice := lines[key.Value]; twice {
			return mistakeAt(key, "%q is already set on line %d", key.Value, first)
		}
		lines[key.Value] = key.Line
		if err := visit(key, unalias(node.Content[i+1])); err != nil {
			return err
		}
	}
	return nil
}

// eachText visits one text or a list of them.
func eachText(node *yaml.Node, visit func(item *yaml.Node) error) error {
	items := []*yaml.Node{node}
	if node.Kind == yaml.SequenceNode || isBlank(node) {
		items = node.Content
	}
	for _, item := range items {
		if item = unalias(item); item.Kind != yaml.ScalarNode || isBlank(item) {
			return mistakeAt(item, "expected text: put it in quotation marks if it has a colon or brackets")
		}
		if err := visit(item); err != nil {
			return err
		}
	}
	return nil
}

func readSwitch(node *yaml.Node) (on bool, err error) {
	if isBlank(node) || node.Decode(&on) != nil {
		return false, mistakeAt(node, "expected on or off, not %q", node.Value)
	}
	return on, nil
}
