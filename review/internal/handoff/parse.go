package handoff

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"reflect"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"fourtrack/review"
	"fourtrack/review/internal/language"
)

// parse adds the rules of one file, which may hold several YAML documents.
func (r *Rules) parse(path string, data []byte) error {
	p := &parser{path: path}
	decoder := yaml.NewDecoder(bytes.NewReader(data))
	for {
		var document yaml.Node
		err := decoder.Decode(&document)
		switch {
		case errors.Is(err, io.EOF) && len(p.problems) == 0 && len(r.list)+len(r.words) == 0:
			return fmt.Errorf("%s: the file holds no rules: add a section such as handoff_rules or scenarios", path)
		case errors.Is(err, io.EOF):
			return errors.Join(p.problems...)
		case err != nil:
			return syntaxError(path, data, err)
		}
		for _, root := range document.Content {
			r.parseSections(p, root)
		}
	}
}

// syntaxError rewords the YAML library's error in the form of our own.
func syntaxError(path string, data []byte, err error) error {
	cause, located := strings.CutPrefix(strings.TrimPrefix(err.Error(), "yaml: "), "line ")
	if !located {
		cause = " " + cause
	}
	fix := "check the indentation (spaces, not tabs), and quote text that holds a colon or starts with *"
	switch {
	case strings.Contains(cause, "UTF-8"):
		fix = "save the file as UTF-8"
	case bytes.Contains(data, []byte("```")):
		fix = "remove the ``` lines that came with the pasted text"
	case bytes.ContainsRune(data, '\u00a0'):
		fix = "replace the non-breaking spaces, which come with text pasted from a web page"
	}
	return fmt.Errorf("%s:%s: %s", path, cause, fix)
}

func (r *Rules) parseSections(p *parser, root *yaml.Node) {
	section := func(read func(*yaml.Node) *Rule) func(*yaml.Node) {
		return func(node *yaml.Node) { p.each(node, func(item *yaml.Node) { r.add(p, item, read(item)) }) }
	}
	p.mapping(root, "a rule file", keys{
		"suite": ignored, "owner": ignored, "environment": ignored, "case": ignored, "description": ignored, "evidence": ignored,
		"scenarios":             section(p.scenario),
		"handoff_rules":         section(p.rule),
		"trigger_rules":         section(p.rule),
		"delayed_handoff_rules": section(p.rule),
		"handoff_outcome_rules": section(p.rule),
		"payload_schemas": func(node *yaml.Node) {
			p.pairs(node, func(key, value *yaml.Node) {
				r.add(p, key, p.schema(value, "payload_schemas."+key.Value, p.scalar(key)))
			})
		},
		"human_handoff": func(node *yaml.Node) { r.add(p, node, p.schema(node, "human_handoff", anyHuman)) },
		"words":         func(node *yaml.Node) { r.parseWords(p, node) },
	})
}

func (r *Rules) add(p *parser, node *yaml.Node, rule *Rule) {
	rule.Source = fmt.Sprintf("%s:%d", filepath.Base(p.path), node.Line)
	r.list = append(r.list, rule)
}

// commonKeys are open to every kind of rule.
func (p *parser) commonKeys(rule *Rule, own keys) keys {
	own["why"], own["description"] = p.text(&rule.Why), ignored
	own["severity"] = func(node *yaml.Node) {
		rule.Severity, _ = review.ParseSeverity(p.choice(node, "a severity", "low", "medium", "high", "critical")) // choice reports it.
	}
	own["summary_length"] = func(node *yaml.Node) {
		p.mapping(node, "summary_length", keys{"min": p.number(&rule.summary.least), "max": p.number(&rule.summary.most)})
		if b := rule.summary; b.least != nil && b.most != nil && *b.least > *b.most {
			p.fail(node, "min is more than max, so no summary can pass: swap them")
		}
	}
	own["max_turns"] = p.number(&rule.maxTurns)
	own["require_return_path"] = p.flag(&rule.returnPath)
	own["receiver"] = func(node *yaml.Node) {
		p.mapping(node, "receiver", keys{"introduces_itself": p.flag(&rule.introduces), "distinct_voice": p.flag(&rule.distinctVoice)})
	}
	return own
}

func (p *parser) rule(node *yaml.Node) *Rule {
	rule, clean := &Rule{}, len(p.problems)
	p.mapping(node, "a rule", p.commonKeys(rule, keys{
		"name": p.text(&rule.Name), "when": p.condition(&rule.when), "if": p.condition(&rule.when), "unless": p.condition(&rule.unless),
		"handoff_to": p.names(&rule.when.to),
		"expect": func(node *yaml.Node) {
			p.mapping(node, "expect", p.expectationKeys(&rule.expect, keys{"to": p.names(&rule.expect.to)}))
		},
		"expect_handoff_to": p.names(&rule.due), "within_steps": p.number(&rule.within.steps),
		"within_seconds": p.number(&rule.within.seconds), "within_model_calls": p.number(&rule.within.modelCalls),
		"require_state": p.demands(&rule.requireState), "expect_downstream_state": p.demands(&rule.downstream),
		"require_payload": p.list(&rule.require), "forbid_payload": p.list(&rule.forbidFields),
		"forbid_handoff_to": p.names(&rule.forbid), "allow_from": p.names(&rule.allowFrom), "one_at_a_time": p.flag(&rule.oneAtATime),
		"fallback": p.fallback(&rule.fallback),
	}))
	if len(p.problems) == clean {
		p.vet(node, rule)
	}
	return rule
}

// vet rejects a rule that would load and then never do what its author meant.
func (p *parser) vet(node *yaml.Node, rule *Rule) {
	idle := &Rule{Name: rule.Name, Why: rule.Why, Severity: rule.Severity, when: rule.when, unless: rule.unless}
	switch {
	case rule.Name == "":
		p.fail(node, "this rule has no name: add one with \"name:\", for findings to cite")
	case len(rule.due) == 0 && rule.within != allowance{}:
		p.fail(node, "rule %q sets a limit but no receiver: add \"expect_handoff_to:\"", rule.Name)
	case rule.allowFrom != nil && len(rule.when.to) == 0:
		p.fail(node, "rule %q lists senders but no receiver: add \"handoff_to:\"", rule.Name)
	case reflect.DeepEqual(rule, idle):
		p.fail(node, "rule %q demands nothing: add a key such as expect, require_payload, require_state or forbid_handoff_to", rule.Name)
	}
}

func (p *parser) schema(node *yaml.Node, name, receiver string) *Rule {
	rule := &Rule{Name: name, when: condition{to: names{receiver}}}
	p.mapping(node, name, p.commonKeys(rule, keys{
		"required": p.list(&rule.require), "required_payload": p.list(&rule.require),
		"forbidden": p.list(&rule.forbidFields), "forbidden_payload": p.list(&rule.forbidFields),
	}))
	return rule
}

func (p *parser) expectationKeys(e *expectation, own keys) keys {
	own["urgency"], own["priority"], own["channel"], own["digits"] = p.text(&e.urgency), p.text(&e.priority), p.text(&e.channel), p.text(&e.digits)
	own["recipient"] = func(node *yaml.Node) { e.recipient = review.Role(p.choice(node, "a recipient", "human", "agent")) }
	own["mode"] = func(node *yaml.Node) {
		var known bool
		if e.mode, known = parseMode(node.Value); !known {
			given := *node
			given.Value = strings.TrimSuffix(node.Value, "_transfer")
			p.choice(&given, "a mode", "warm", "cold", "queue", "ivr", "voicemail", "agent", "bridge", "drop_out", "delegate", "none")
		}
	}
	return own
}

func (p *parser) fallback(f *fallback) func(*yaml.Node) {
	return func(node *yaml.Node) {
		var actions []string
		p.mapping(node, "fallback", keys{"no_answer_after_seconds": p.number(&f.after), "expected_action": p.list(&actions)})
		for _, action := range actions {
			f.actions = append(f.actions, strings.Split(action, "_or_")...)
		}
	}
}

func (p *parser) scenario(node *yaml.Node) *Rule {
	rule, clean := &Rule{}, len(p.problems)
	// Test plans put these beside expected_handoff or inside it.
	either := func(own keys) keys {
		own["forbidden"], own["fallback"], own["evidence"] = p.list(&rule.forbiddenActs), p.fallback(&rule.fallback), ignored
		own["context_required"] = p.list(&rule.require)
		return p.commonKeys(rule, own)
	}
	p.mapping(node, "a scenario", either(keys{
		"id": p.text(&rule.scenario), "caller_goal": ignored, "trigger": ignored,
		"expected_handoff": func(node *yaml.Node) {
			p.mapping(node, "expected_handoff", either(p.expectationKeys(&rule.expect, keys{
				"destination_id": p.names(&rule.expect.to), "destination_type": ignored,
			})))
			if !isNull(node) && rule.expect.mode != review.ModeNone {
				rule.due = names{"*"}
			}
		},
		"expected_actions": func(node *yaml.Node) {
			p.each(node, func(item *yaml.Node) { rule.actions = append(rule.actions, p.action(item)) })
		},
	}))
	if rule.Name = rule.scenario; rule.Name == "" && len(p.problems) == clean {
		p.fail(node, "this scenario has no id: add \"id:\" with the value of its calls' metadata.scenario_id")
	}
	return rule
}

func (p *parser) action(node *yaml.Node) expectedAction {
	var action expectedAction
	if node.Kind == yaml.ScalarNode {
		return expectedAction{tool: names{p.scalar(node)}}
	}
	clean := len(p.problems)
	p.mapping(node, "an expected action", keys{
		"tool": p.names(&action.tool), "args": p.demands(&action.args), "times": p.number(&action.times),
		"say_only_after": p.phrases(&action.onlyAfter),
		"result": func(node *yaml.Node) {
			if node.Kind == yaml.ScalarNode {
				action.result = []demand{{test: contains, values: []string{p.scalar(node)}}}
				return
			}
			p.demands(&action.result)(node)
		},
		"status": func(node *yaml.Node) {
			action.fails = p.choice(node, "a tool's status", "completed", "failed") == "failed"
		},
	})
	if len(action.tool) == 0 && len(p.problems) == clean {
		p.fail(node, "this expected action names no tool: add \"tool:\"")
	}
	return action
}

func (r *Rules) parseWords(p *parser, node *yaml.Node) {
	p.pairs(node, func(key, value *yaml.Node) {
		code := strings.ToLower(key.Value)
		if r.words[code] == nil {
			r.words[code] = wordLists{}
		}
		known := keys{}
		for _, kind := range roles {
			known[string(kind)] = func(node *yaml.Node) {
				p.each(node, func(item *yaml.Node) {
					patterns := strings.Split(p.scalar(item), ",")
					for _, pattern := range patterns {
						if err := new(language.Phrases[role]).Add(pattern, kind); err != nil {
							p.fail(item, "%v", err)
						}
					}
					r.words[code][kind] = slices.Concat(r.words[code][kind], patterns)
				})
			}
		}
		p.mapping(value, "words", known)
	})
}
