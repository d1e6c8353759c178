package checks

import (
	"regexp"
	"slices"
	"strings"

	"fourtrack/review"
	"fourtrack/review/internal/language"
)

// Settings tune the checks. A nil *Settings means the defaults.
type Settings struct {
	packs       *language.Packs
	everyAgent  tuning
	agents      []agentTuning
	fingerprint string
}

// tuning is what a settings file says for all agents, or for one.
type tuning struct {
	enabled    map[string]bool
	severities map[string]review.Severity
	limits     map[*Threshold]float64
	tools      []toolSetting
	ignore     []*regexp.Regexp
}

type agentTuning struct {
	name *regexp.Regexp
	tuning
}

// toolSetting says what a tool does, where its name does not.
type toolSetting struct {
	name   *regexp.Regexp
	effect language.Effect
	// backs lists actions, and says the agent's own phrases, that the tool's success bears out.
	backs      []string
	says       []*regexp.Regexp
	repeatable bool
}

// Packs returns the language packs in force.
func (s *Settings) Packs() *language.Packs {
	if s == nil || s.packs == nil {
		return language.Builtin()
	}
	return s.packs
}

// Fingerprint changes whenever the settings or a language pack do.
func (s *Settings) Fingerprint() string {
	if s == nil {
		return s.Packs().Fingerprint()
	}
	return s.fingerprint + s.Packs().Fingerprint()
}

// tunings returns what applies to the call's agent, the most particular first.
func (s *Subject) tunings() []*tuning {
	if s.Settings == nil {
		return nil
	}
	var layers []*tuning
	for i := range slices.Backward(s.Settings.agents) {
		if agent := &s.Settings.agents[i]; agent.name.MatchString(s.Call.Agent.Name) || agent.name.MatchString(s.Call.Agent.ID) {
			layers = append(layers, &agent.tuning)
		}
	}
	return append(layers, &s.Settings.everyAgent)
}

func tuned[K comparable, V any](s *Subject, table func(*tuning) map[K]V, key K, fallback V) V {
	for _, layer := range s.tunings() {
		if value, ok := table(layer)[key]; ok {
			return value
		}
	}
	return fallback
}

// Limit returns a threshold's value for this call's agent.
func (s *Subject) Limit(t *Threshold) float64 {
	return tuned(s, func(layer *tuning) map[*Threshold]float64 { return layer.limits }, t, t.Default)
}

func (s *Subject) enabled(check *Check) bool {
	return tuned(s, func(layer *tuning) map[string]bool { return layer.enabled }, check.ID, true)
}

// setSeverity returns the severity that the settings give a check's findings, or 0.
func (s *Subject) setSeverity(check *Check) review.Severity {
	return tuned(s, func(layer *tuning) map[string]review.Severity { return layer.severities }, check.ID, 0)
}

// toolSettings returns the entries about tools, in the order in which they are tried.
func (s *Subject) toolSettings() []toolSetting {
	var all []toolSetting
	for _, layer := range s.tunings() {
		all = append(all, layer.tools...)
	}
	return all
}

// textOf returns a turn's text with what the settings ignore blanked out, so that offsets into it still hold.
func (s *Subject) textOf(turn int) string {
	text := s.Call.Turns[turn].Text
	for _, layer := range s.tunings() {
		for _, pattern := range layer.ignore {
			text = pattern.ReplaceAllStringFunc(text, func(match string) string { return strings.Repeat(" ", len(match)) })
		}
	}
	return text
}
