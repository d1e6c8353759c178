package handoff

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"
	"go.yaml.in/yaml/v3"

	"fourtrack/review/internal/language"
)

// parser reads the values of one rule file. It notes each mistake and goes on, so that one run reports them all.
type parser struct {
	path          string
	problems      []error
	visits, depth int
}

// keys says how to read each key that a mapping may have.
type keys map[string]func(*yaml.Node)

const (
	// maxProblems keeps the report of a file that is not a rule file at all to one screen.
	maxProblems = 20
	// maxVisits stops aliases that refer to themselves or multiply. A thousand rules take a twentieth of it.
	maxVisits = 200_000
	// maxDepth ends the descent into a mapping that holds itself.
	maxDepth = 32
)

func (p *parser) fail(node *yaml.Node, format string, args ...any) {
	if len(p.problems) < maxProblems {
		p.problems = append(p.problems, fmt.Errorf("%s:%d: %s", p.path, node.Line, fmt.Sprintf(format, args...)))
	}
}

func (p *parser) resolve(node *yaml.Node) *yaml.Node {
	if p.visits++; p.depth > maxDepth {
		p.visits = max(p.visits, maxVisits+1)
	}
	if p.visits > maxVisits {
		if p.visits == maxVisits+1 {
			p.fail(node, "the file expands to too many values: look for an alias that refers to itself")
		}
		return &yaml.Node{Kind: yaml.ScalarNode, Tag: "!!null", Line: node.Line}
	}
	if node.Kind == yaml.AliasNode {
		return node.Alias
	}
	return node
}

func isNull(node *yaml.Node) bool { return node.Kind == yaml.ScalarNode && node.ShortTag() == "!!null" }

// pairs visits each entry of a mapping. Merged entries come first, so that the mapping's own override them.
func (p *parser) pairs(node *yaml.Node, visit func(key, value *yaml.Node)) {
	if node = p.resolve(node); isNull(node) {
		return
	}
	if node.Kind != yaml.MappingNode {
		p.fail(node, "expected lines of the form key: value here, not %s", describe(node))
		return
	}
	p.depth++
	defer func() { p.depth-- }()
	for i := 0; i+1 < len(node.Content); i += 2 {
		if node.Content[i].Value == "<<" {
			p.each(node.Content[i+1], func(merged *yaml.Node) { p.pairs(merged, visit) })
		}
	}
	lines := map[string]int{"<<": 0}
	for i := 0; i+1 < len(node.Content); i += 2 {
		key := p.resolve(node.Content[i])
		switch line, seen := lines[key.Value]; {
		case !seen:
			lines[key.Value] = key.Line
			visit(key, p.resolve(node.Content[i+1]))
		case key.Value != "<<":
			p.fail(key, "%q is already set on line %d: keep one, or start a new entry with \"- \"", key.Value, line)
		}
	}
}

func (p *parser) mapping(node *yaml.Node, what string, known keys) {
	p.pairs(node, func(key, value *yaml.Node) {
		if read := known[key.Value]; read != nil {
			read(value)
			return
		}
		p.fail(key, "unknown key %q in %s: %s", key.Value, what, suggest(key.Value, slices.Sorted(maps.Keys(known))))
	})
}

// each visits the items of a list. One value stands for a list of one.
func (p *parser) each(node *yaml.Node, visit func(*yaml.Node)) {
	switch node = p.resolve(node); {
	case isNull(node):
	case node.Kind == yaml.SequenceNode:
		for _, item := range node.Content {
			visit(p.resolve(item))
		}
	default:
		visit(node)
	}
}

func describe(node *yaml.Node) string {
	switch {
	case isNull(node):
		return "nothing"
	case node.Kind == yaml.SequenceNode:
		return "a list"
	case node.Kind == yaml.MappingNode:
		return "keys and values"
	}
	return fmt.Sprintf("%.40q", node.Value)
}

// suggest names the likeliest of the choices, or lists them all when none is close.
func suggest(given string, choices []string) string {
	best, least := "", max(2, utf8.RuneCountInString(given)/3)+1
	for _, choice := range choices {
		if distance := levenshtein.ComputeDistance(canonical(given), canonical(choice)); distance < least {
			best, least = choice, distance
		}
	}
	if best == "" {
		return "use one of " + strings.Join(choices, ", ")
	}
	return fmt.Sprintf("did you mean %q?", best)
}

func (p *parser) scalar(node *yaml.Node) string {
	if node.Kind != yaml.ScalarNode || isNull(node) || strings.TrimSpace(node.Value) == "" {
		p.fail(node, "expected a word or a line of text here, not %s", describe(node))
		return ""
	}
	return strings.TrimSpace(node.Value)
}

func (p *parser) text(into *string) func(*yaml.Node) {
	return func(node *yaml.Node) { *into = p.scalar(node) }
}

func (p *parser) list(into *[]string) func(*yaml.Node) {
	return func(node *yaml.Node) {
		*into = []string{}
		p.each(node, func(item *yaml.Node) {
			if item.Style == 0 && strings.ContainsAny(item.Value, ",;") {
				p.fail(item, "%.60q looks like several values: write [%.60s], or quote it if it is one", item.Value, strings.ReplaceAll(item.Value, ";", ","))
			}
			*into = append(*into, p.scalar(item))
		})
	}
}

func (p *parser) names(into *names) func(*yaml.Node) { return p.list((*[]string)(into)) }

// phrases reads a list of patterns for speech.
func (p *parser) phrases(into *[]phrase) func(*yaml.Node) {
	return func(node *yaml.Node) {
		var patterns []string
		if p.list(&patterns)(node); len(patterns) == 0 {
			p.fail(node, "this list is empty, so nothing can match: add a phrase, or remove the key")
		}
		for _, pattern := range patterns {
			listed := phrase{pattern, &language.Phrases[bool]{}}
			if err := listed.finder.Add(pattern, true); err != nil {
				p.fail(node, "%v", err)
			}
			*into = append(*into, listed)
		}
	}
}

// phrase is a pattern that a rule listens for.
type phrase struct {
	pattern string
	finder  *language.Phrases[bool]
}

// firstIn returns the first of the patterns that text holds, or "".
func firstIn(text string, phrases []phrase) string {
	tokens := language.Tokens(text)
	for _, listed := range phrases {
		if len(listed.finder.Find(tokens)) > 0 {
			return listed.pattern
		}
	}
	return ""
}

func (p *parser) number(into **float64) func(*yaml.Node) {
	return func(node *yaml.Node) {
		value, err := strconv.ParseFloat(node.Value, 64)
		if node.Kind != yaml.ScalarNode || err != nil || !(value >= 0) || math.IsInf(value, 0) {
			p.fail(node, "expected a number of 0 or more, with no unit, not %s", describe(node))
			return
		}
		*into = &value
	}
}

func (p *parser) flag(into *bool) func(*yaml.Node) {
	return func(node *yaml.Node) {
		if isNull(node) || node.Decode(into) != nil {
			p.fail(node, "expected true or false, not %s", describe(node))
		}
	}
}

// choice returns the value when it is one of the choices, and otherwise "".
func (p *parser) choice(node *yaml.Node, what string, choices ...string) string {
	given := p.scalar(node)
	if i := slices.IndexFunc(choices, func(choice string) bool { return sameName(choice, given) }); i >= 0 {
		return choices[i]
	}
	if given != "" {
		p.fail(node, "%q is not %s: %s", given, what, suggest(given, choices))
	}
	return ""
}

// ignored reads a key that documents a rule file and changes no result.
func ignored(*yaml.Node) {}
