package language

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"iter"
	"maps"
	"slices"
	"strings"
	"sync"

	"go.yaml.in/yaml/v3"
)

// source is one pack file as it is written. A language may have several: the built-in one and the user's.
type source struct {
	file string

	Auxiliaries list                    `yaml:"auxiliaries"`
	Participle  list                    `yaml:"participle"`
	Borrows     list                    `yaml:"borrows"`
	Common      list                    `yaml:"common"`
	Numbers     list                    `yaml:"numbers"`
	Endings     map[string]endings      `yaml:"endings"`
	Grammar     map[string]list         `yaml:"grammar"`
	Accents     map[string]list         `yaml:"accents"`
	Actions     map[string]actionSource `yaml:"actions"`
	Things      map[string]list         `yaml:"things"`
	Dialogue    map[string]list         `yaml:"dialogue"`
	Tools       map[string]list         `yaml:"tools"`
	Results     map[string]list         `yaml:"results"`
	Markup      map[string]list         `yaml:"markup"`
}

// endings says what replaces the ending of a regular verb in each of its forms.
type endings struct {
	Plain    string `yaml:"plain"`
	Done     string `yaml:"done"`
	Did      string `yaml:"did"`
	Happened string `yaml:"happened"`
}

type actionSource struct {
	Verbs      list `yaml:"verbs"`
	WithObject list `yaml:"with_object"`
	Idioms     list `yaml:"idioms"`
}

// list is entries separated by commas, or a YAML list of them. One long string parses far faster than many nodes.
type list struct {
	text string
	line int
}

// UnmarshalYAML keeps the line, for error messages.
func (l *list) UnmarshalYAML(node *yaml.Node) error {
	l.text, l.line = node.Value, node.Line
	if node.Kind == yaml.ScalarNode {
		return nil
	}
	var entries []string
	err := node.Decode(&entries)
	l.text = strings.Join(entries, ",")
	return err
}

func (l list) entries() iter.Seq[string] {
	return func(yield func(string) bool) {
		for entry := range strings.SplitSeq(l.text, ",") {
			if entry = strings.TrimSpace(entry); entry != "" && !yield(entry) {
				return
			}
		}
	}
}

// packFile is a pack's file, read no further than a run needs: parsing all the built-in ones would take longer than
// checking a call.
type packFile struct {
	name string
	// sharedLists has at least the sections that are read in calls of every language.
	whole, sharedLists func() *source
	folded             func() string
}

// openPackFile parses a user's file at once, to report its mistakes. The built-in files have tests for that.
func openPackFile(name string, data []byte, builtin bool) (*packFile, error) {
	file := &packFile{name: name, folded: sync.OnceValue(func() string { return Fold(string(data)) })}
	if builtin {
		file.whole = sync.OnceValue(func() *source { return must(parseSource(name, data)) })
		file.sharedLists = sync.OnceValue(func() *source { return must(parseSource(name, sharedSections(data))) })
		return file, nil
	}
	src, err := parseSource(name, data)
	file.whole = func() *source { return src }
	file.sharedLists = file.whole
	return file, err
}

// sharedSections cuts the shared sections out of a built-in file, where only a section's name starts a line.
func sharedSections(data []byte) []byte {
	var kept []byte
	keep := false
	for line := range bytes.Lines(data) {
		if line[0] != ' ' {
			name, _, _ := bytes.Cut(line, []byte(":"))
			keep = slices.Contains([]string{"borrows", "common", "results", "markup"}, string(name))
		}
		if keep {
			kept = append(kept, line...)
		}
	}
	return kept
}

func parseSource(file string, data []byte) (*source, error) {
	src := &source{file: file}
	decoder := yaml.NewDecoder(bytes.NewReader(data))
	decoder.KnownFields(true)
	if err := decoder.Decode(src); err != nil && !errors.Is(err, io.EOF) {
		var mistakes *yaml.TypeError
		if errors.As(err, &mistakes) {
			first, _, _ := strings.Cut(mistakes.Errors[0], " in type ")
			return nil, fmt.Errorf("%s: %s", file, first)
		}
		return nil, fmt.Errorf("%s: %s", file, strings.TrimPrefix(err.Error(), "yaml: "))
	}
	return src, nil
}

func (s *source) mistake(at list, err error) error {
	return fmt.Errorf("%s: line %d: %w", s.file, at.line, err)
}

func (s *source) unknownList(name string, at list, roles map[string]role) error {
	known := strings.Join(slices.Sorted(maps.Keys(roles)), ", ")
	return s.mistake(at, fmt.Errorf("%q is not a list of this section: use one of %s", name, known))
}
