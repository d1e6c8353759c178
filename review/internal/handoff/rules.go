package handoff

import (
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"os"
	"slices"

	"fourtrack/review"
)

// Rules say what should have happened. A nil *Rules holds none. Rules are safe for concurrent use.
type Rules struct {
	list         []*Rule
	words        map[string]wordLists
	vocabularies map[string]*vocabulary
	fingerprint  string
}

// Rule is one entry of a rule file. Every section of a file, scenarios too, comes down to this one shape.
type Rule struct {
	Name string
	// Why is the rule's own account of why it matters, and Severity its own rank. Both may be empty.
	Why      string
	Severity review.Severity
	// Source is the file and line.
	Source string

	// scenario limits the rule to the calls that name it.
	scenario     string
	when, unless condition

	expect expectation
	// due lists the receivers to whom the call must go once the condition holds, and within how long it may take.
	due    names
	within allowance

	requireState, downstream  []demand
	require, forbidFields     []string
	summary                   bounds
	maxTurns                  *float64
	returnPath                bool
	forbid, allowFrom         names
	forbiddenActs             []string
	oneAtATime                bool
	introduces, distinctVoice bool
	fallback                  fallback
	actions                   []expectedAction
}

// expectation is where and how a handoff should go.
type expectation struct {
	to                                 names
	recipient                          review.Role
	mode                               review.HandoffMode
	urgency, priority, channel, digits string
}

// allowance is how long an agent may carry on before a handoff is late. Nil sets no limit.
type allowance struct{ steps, seconds, modelCalls *float64 }

type bounds struct{ least, most *float64 }

// fallback is what must happen when nobody answers.
type fallback struct {
	after *float64
	// actions are alternatives.
	actions []string
}

// LoadRules reads rule files. Its error lists every mistake, each with its file, line and likely fix.
func LoadRules(paths ...string) (*Rules, error) {
	rules := &Rules{words: map[string]wordLists{}, vocabularies: map[string]*vocabulary{}}
	hash := sha256.New()
	var problems []error
	var seen []os.FileInfo
	for _, path := range paths {
		if info, err := os.Stat(path); err == nil {
			if slices.ContainsFunc(seen, func(other os.FileInfo) bool { return os.SameFile(info, other) }) {
				continue
			}
			seen = append(seen, info)
		}
		data, err := os.ReadFile(path)
		if err != nil {
			problems = append(problems, fmt.Errorf("reading rules: %w", err))
			continue
		}
		fmt.Fprintf(hash, "%d\n%s", len(data), data)
		problems = append(problems, rules.parse(path, data))
	}
	if err := errors.Join(problems...); err != nil {
		return nil, err
	}
	for code, lists := range rules.words {
		rules.vocabularies[code] = newVocabulary(code, lists)
	}
	if len(paths) > 0 {
		rules.fingerprint = hex.EncodeToString(hash.Sum(nil)[:8])
	}
	return rules, nil
}

// Fingerprint changes when the content of the rule files does. It is empty for no files.
func (r *Rules) Fingerprint() string {
	if r == nil {
		return ""
	}
	return r.fingerprint
}

func (r *Rules) vocabulary(code string) *vocabulary {
	if r != nil && r.vocabularies[code] != nil {
		return r.vocabularies[code]
	}
	return builtinVocabularies()[code]
}

// scenarioOf returns the id of the scenario that a call names, or "".
func scenarioOf(call *review.Call) string { return firstText(call.Metadata, "scenario_id") }

// inForce lists the rules that apply to a call.
func (r *Rules) inForce(call *review.Call) []*Rule {
	if r == nil {
		return nil
	}
	scenario := scenarioOf(call)
	return slices.DeleteFunc(slices.Clone(r.list), func(rule *Rule) bool { return rule.scenario != "" && rule.scenario != scenario })
}
