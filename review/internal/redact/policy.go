// Package redact finds what is private in a call: in its text, and in the time of its recording.
//
// [Find] works in two passes. The first detects values by their shape, by the words around them, by the question
// before them and by the keys of tools and metadata. The second recalls each of those values wherever else it
// stands, in whatever spelling. The grammar is the same for every language; the words come from
// assets/privatewords.
package redact

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"
)

// Kind is a kind of private detail.
type Kind string

// The kinds that a policy chooses from.
const (
	Card         Kind = "card"
	SecurityCode Kind = "security_code"
	PIN          Kind = "pin"
	Password     Kind = "password"
	NationalID   Kind = "national_id"
	Account      Kind = "account"
	Phone        Kind = "phone"
	Email        Kind = "email"
	Address      Kind = "address"
	BirthDate    Kind = "birth_date"
	Name         Kind = "name"
	Number       Kind = "number" // A long number or code that nothing explains.
	Health       Kind = "health"
	Legal        Kind = "legal"
	Money        Kind = "money"
)

// The kinds that are removed under every policy.
const (
	Link  Kind = "link"  // URLs, SIP addresses and local paths.
	Key   Kind = "key"   // API keys and tokens.
	Term  Kind = "term"  // The policy's own terms and patterns.
	Added Kind = "added" // A reviewer's additions.
)

var (
	defaultKinds = []Kind{Card, SecurityCode, PIN, Password, NationalID, Account, Phone, Email, Address, BirthDate, Name, Number}
	strictKinds  = slices.Concat(defaultKinds, []Kind{Health, Legal, Money})
)

// defaultMargin covers the error of a recogniser's word times, which is usually under 100 ms, and a soft first sound.
const defaultMargin = 0.2

// Policy says what to remove. The fields with tags are those of a policy file.
type Policy struct {
	Name          string   `yaml:"name"`
	Base          string   `yaml:"base"`
	Kinds         []Kind   `yaml:"kinds"`
	Terms         []string `yaml:"terms"`
	Patterns      []string `yaml:"patterns"`
	KeepTerms     []string `yaml:"keep_terms"`
	KeepFields    []string `yaml:"keep_fields"`
	MuteCaller    bool     `yaml:"mute_caller"`
	MuteUncovered bool     `yaml:"mute_uncovered"`
	Margin        float64  `yaml:"margin"`
	Vocabulary    []string `yaml:"vocabulary"`

	patterns, keepFields []*regexp.Regexp
	packs                packs
}

// LoadPolicy returns the policy "default" (also for "") or "strict", or else reads the file of that name.
func LoadPolicy(name string) (*Policy, error) {
	if policy, ok := builtinPolicy(name); ok {
		return policy, nil
	}
	data, err := os.ReadFile(name)
	if err != nil {
		return nil, fmt.Errorf("a policy is default, strict or a file: %w", err)
	}
	policy, err := parsePolicy(data, filepath.Dir(name))
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return policy, nil
}

func builtinPolicy(name string) (*Policy, bool) {
	policy := &Policy{Name: "default", Kinds: defaultKinds, MuteUncovered: true, Margin: defaultMargin, packs: builtinPacks()}
	if name == "strict" {
		policy.Name, policy.Kinds, policy.MuteCaller = name, strictKinds, true
	}
	return policy, name == "" || name == policy.Name
}

func parsePolicy(data []byte, folder string) (*Policy, error) {
	var first Policy
	if err := decodeStrictly(data, &first); err != nil {
		return nil, err
	}
	policy, ok := builtinPolicy(strings.ToLower(first.Base))
	if !ok {
		return nil, fmt.Errorf("base is %q: use default or strict", first.Base)
	}
	policy.Name = "custom"
	if err := decodeStrictly(data, policy); err != nil {
		return nil, err
	}
	if policy.Kinds == nil {
		return nil, errors.New("kinds is blank: list them, or write [] to remove none")
	}
	for _, term := range slices.Concat(policy.Terms, policy.KeepTerms) {
		if literal(term) == "" {
			return nil, fmt.Errorf("the term %q has no letter or digit: use patterns for signs", term)
		}
	}
	for _, kind := range policy.Kinds {
		if !slices.Contains(strictKinds, kind) {
			return nil, fmt.Errorf("%q is not a kind: use %v", kind, strictKinds)
		}
	}
	if !(0 <= policy.Margin && policy.Margin <= 10) {
		return nil, errors.New("margin must be from 0 to 10 seconds")
	}
	return policy, policy.compile(folder)
}

// decodeStrictly refuses an unknown key, because a misspelt one would leave a secret in without a word.
func decodeStrictly(data []byte, into any) error {
	decoder := yaml.NewDecoder(bytes.NewReader(data))
	decoder.KnownFields(true)
	if err := decoder.Decode(into); errors.Is(err, io.EOF) {
		return errors.New("the policy is empty")
	} else if err != nil {
		return errors.New(unknownField.ReplaceAllString(err.Error(), `"$1" is not a setting of a policy`))
	}
	for {
		var rest any
		if err := decoder.Decode(&rest); errors.Is(err, io.EOF) {
			return nil
		} else if err != nil || rest != nil {
			return errors.New("the file goes on after a line of ---: keep the policy in one document")
		}
	}
}

var unknownField = regexp.MustCompile(`field (.+) not found in type \S+`)

func (p *Policy) compile(folder string) error {
	for _, pattern := range p.Patterns {
		compiled, err := regexp.Compile(pattern)
		if err != nil {
			return fmt.Errorf("patterns: %w", err)
		}
		p.patterns = append(p.patterns, compiled)
	}
	for _, field := range p.KeepFields {
		pattern := strings.ReplaceAll(regexp.QuoteMeta(listIndex.ReplaceAllString(field, "")), `\*`, ".*")
		p.keepFields = append(p.keepFields, regexp.MustCompile(`(?i)(^|\.)`+pattern+`$`))
	}
	for _, file := range p.Vocabulary {
		if !filepath.IsAbs(file) {
			file = filepath.Join(folder, file)
		}
		var err error
		if p.packs, err = p.packs.extended(file); err != nil {
			return fmt.Errorf("vocabulary: %w", err)
		}
	}
	return nil
}

func (p *Policy) removes(kind Kind) bool {
	return slices.Contains(p.Kinds, kind) || !slices.Contains(strictKinds, kind)
}

var (
	listIndex = regexp.MustCompile(`\[(\d*|\*)\]`)
	// An outcome says whether a tool worked, and nothing about a person. Deeper in a result, a status may be that of
	// a patient or a case.
	outcomeField = regexp.MustCompile(`(?i)^tools\.result(\.(error\.)?(status|ok|success|succeeded|error|is_?error|code|(status|error)_?code))?$`)
	outcomeValue = regexp.MustCompile(`^([A-Za-z_]{1,40}|[1-5]\d\d|[01])$`)
	bareOutcome  = regexp.MustCompile(`(?i)^(ok|true|false|success|done|error|failed|timeout)$`)
	neverField   = regexp.MustCompile(`(?i)prompt|instructions|system_?message|header|(^|[._-])sip|api[_-]?key|secret|token([^s]|$)|` +
		`authorization|credential|signature|cookie|bearer|(private|access)_?key`)
)

// KeepsField reports whether the value at a path such as tools[0].result.status is exported unmasked.
func (p *Policy) KeepsField(path, value string) bool {
	path = listIndex.ReplaceAllString(path, "")
	switch {
	case path == "metadata.scenario_id" || path == "tools.result" && bareOutcome.MatchString(value):
		return true
	case path != "tools.result" && outcomeField.MatchString(path) && outcomeValue.MatchString(value):
		return true
	}
	return slices.ContainsFunc(p.keepFields, func(field *regexp.Regexp) bool { return field.MatchString(path) })
}

// NeverExported reports whether a path names a prompt, a key or headers, which nobody can choose to keep.
func NeverExported(path string) bool { return neverField.MatchString(path) }
