package checks

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"math"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"fourtrack/review"
	"fourtrack/review/internal/language"
)

// LoadSettings reads a settings file, and the language packs that it names. A mistake is reported with its line.
func LoadSettings(path string) (*Settings, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, errors.Unwrap(err))
	}
	settings, err := parseSettings(data, filepath.Dir(path))
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return settings, nil
}

func parseSettings(data []byte, folder string) (*Settings, error) {
	var document, second yaml.Node
	decoder := yaml.NewDecoder(bytes.NewReader(data))
	for _, into := range []*yaml.Node{&document, &second} {
		if err := decoder.Decode(into); err != nil && !errors.Is(err, io.EOF) {
			return nil, errors.New(strings.TrimPrefix(err.Error(), "yaml: "))
		}
	}
	if len(second.Content) > 0 && !isBlank(second.Content[0]) {
		return nil, mistakeAt(&second, "a second document starts here, and a settings file holds one")
	}
	s := &Settings{fingerprint: fmt.Sprintf("%x", sha256.Sum256(data))}
	if len(document.Content) == 0 {
		return s, nil
	}
	// The packs come first, since they name the actions that a tool can back.
	err := eachEntry(document.Content[0], func(key, value *yaml.Node) error {
		if key.Value != "languages" {
			return nil
		}
		return s.readLanguages(value, folder)
	})
	if err != nil {
		return nil, err
	}
	return s, eachEntry(document.Content[0], func(key, value *yaml.Node) error {
		switch key.Value {
		case "languages":
			return nil
		case "agents":
			return eachEntry(value, s.readAgent)
		}
		return s.readSection(&s.everyAgent, key, value, "languages", "agents")
	})
}

func (s *Settings) readLanguages(node *yaml.Node, base string) error {
	var folders []string
	err := eachText(node, func(item *yaml.Node) error {
		folder := item.Value
		if !filepath.IsAbs(folder) {
			folder = filepath.Join(base, folder)
		}
		folders = append(folders, folder)
		return nil
	})
	if err != nil {
		return err
	}
	if s.packs, err = language.Load(folders...); err != nil {
		return mistakeAt(node, "%v", err)
	}
	return nil
}

func (s *Settings) readAgent(name, sections *yaml.Node) error {
	agent := agentTuning{name: namePattern(name.Value)}
	err := eachEntry(sections, func(key, value *yaml.Node) error { return s.readSection(&agent.tuning, key, value) })
	s.agents = append(s.agents, agent)
	return err
}

func (s *Settings) readSection(t *tuning, key, value *yaml.Node, otherSections ...string) error {
	switch key.Value {
	case "checks":
		t.enabled, t.severities, t.limits = map[string]bool{}, map[string]review.Severity{}, map[*Threshold]float64{}
		return eachEntry(value, t.readCheck)
	case "tools":
		return eachEntry(value, func(name, fields *yaml.Node) error {
			tool := toolSetting{name: namePattern(name.Value)}
			err := eachEntry(fields, func(key, value *yaml.Node) error { return tool.read(key, value, s.Packs()) })
			t.tools = append(t.tools, tool)
			return err
		})
	case "ignore":
		return appendPatterns(&t.ignore, value)
	}
	return notOneOf(key, "a section", append([]string{"checks", "tools", "ignore"}, otherSections...))
}

func (t *tuning) readCheck(id, fields *yaml.Node) (err error) {
	var ids []string
	for _, check := range allChecks() {
		if ids = append(ids, check.ID); check.ID != id.Value {
			continue
		}
		if fields.Kind == yaml.ScalarNode && !isBlank(fields) {
			t.enabled[check.ID], err = readSwitch(fields)
			return err
		}
		return eachEntry(fields, func(key, value *yaml.Node) error { return t.readCheckField(check, key, value) })
	}
	return notOneOf(id, "a check", ids)
}

func (t *tuning) readCheckField(check *Check, key, value *yaml.Node) (err error) {
	switch key.Value {
	case "enabled":
		t.enabled[check.ID], err = readSwitch(value)
		return err
	case "severity":
		if t.severities[check.ID], err = review.ParseSeverity(value.Value); err != nil {
			return mistakeAt(value, "%v", err)
		}
		return nil
	}
	names := []string{"enabled", "severity"}
	for _, threshold := range check.Thresholds {
		if names = append(names, threshold.Name); threshold.Name != key.Value {
			continue
		}
		var limit float64
		if isBlank(value) || value.Decode(&limit) != nil || !(limit >= 0) || math.IsInf(limit, 0) {
			return mistakeAt(value, "%s takes a number, 0 or more, such as %g", key.Value, threshold.Default)
		}
		t.limits[threshold] = limit
		return nil
	}
	return notOneOf(key, "a setting of "+check.ID, names)
}

var toolEffects = map[string]language.Effect{"lookup": language.EffectLookup, "write": language.EffectWrite, "control": language.EffectControl}

func (t *toolSetting) read(key, value *yaml.Node, packs *language.Packs) (err error) {
	switch key.Value {
	case "effect":
		if t.effect = toolEffects[value.Value]; t.effect == language.EffectUnknown {
			return notOneOf(value, "an effect", []string{"lookup", "write", "control"})
		}
		return nil
	case "backs":
		return eachText(value, func(action *yaml.Node) error {
			if t.backs = append(t.backs, action.Value); !slices.Contains(packs.Actions(), action.Value) {
				return notOneOf(action, "an action", packs.Actions())
			}
			return nil
		})
	case "says":
		return appendPatterns(&t.says, value)
	case "repeatable":
		t.repeatable, err = readSwitch(value)
		return err
	}
	return notOneOf(key, "a setting of a tool", []string{"effect", "backs", "says", "repeatable"})
}

// namePattern matches a whole name in any letter case, with * for any run of characters.
func namePattern(name string) *regexp.Regexp {
	return regexp.MustCompile(`(?is)^` + strings.ReplaceAll(regexp.QuoteMeta(strings.ToValidUTF8(name, "?")), `\*`, `.*`) + `$`)
}

// appendPatterns reads plain text, which matches in any letter case and spacing, or a /regular expression/.
func appendPatterns(patterns *[]*regexp.Regexp, node *yaml.Node) error {
	return eachText(node, func(item *yaml.Node) error {
		text := strings.TrimSpace(item.Value)
		expression := strings.Join(strings.Fields(regexp.QuoteMeta(text)), `\s+`)
		expression = strings.NewReplacer("'", "['’]", "’", "['’]").Replace(expression)
		if len(text) > 2 && text[0] == '/' && text[len(text)-1] == '/' {
			expression = text[1 : len(text)-1]
		}
		pattern, err := regexp.Compile("(?i)" + expression)
		switch {
		case err != nil:
			return mistakeAt(item, "%s", strings.Replace(err.Error(), "(?i)", "", 1))
		case pattern.MatchString(""):
			return mistakeAt(item, "%q matches empty text", item.Value)
		}
		*patterns = append(*patterns, pattern)
		return nil
	})
}
