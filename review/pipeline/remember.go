package pipeline

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"reflect"

	"fourtrack/review/library"
)

const configPreference = "pipeline.config"

// remembered is a Config as a library stores it.
type remembered struct {
	Settings rememberedFile   `json:"settings,omitzero"`
	Rules    []rememberedFile `json:"rules,omitzero"`
}

// rememberedFile keeps the text too. Without it, a rule file that was moved or half edited would take its findings
// off every call in the library.
type rememberedFile struct {
	Path string `json:"path"`
	Text []byte `json:"text"`
}

// Configure makes a pipeline, and has the library remember its files so that the window and every command use them
// from then on. A mistake in a file changes nothing. Follow it with Recheck.
func Configure(ctx context.Context, lib *library.Library, config Config) (*Pipeline, error) {
	p, err := New(config)
	if err != nil {
		return nil, err
	}
	return p, p.remember(ctx, lib)
}

// ForLibrary makes a pipeline from the files that the library remembers, as they now read. Settings or rules in given
// take the place of the remembered ones, and are remembered in turn. If a remembered file is gone or has a mistake, the
// last good copy is used and Notice says so.
func ForLibrary(ctx context.Context, lib *library.Library, given Config) (*Pipeline, error) {
	var stored remembered
	if _, err := lib.Preference(ctx, configPreference, &stored); err != nil {
		return nil, err
	}
	config := stored.config()
	if given.Settings != "" {
		config.Settings = given.Settings
	}
	if given.Rules != nil {
		config.Rules = given.Rules
	}
	p, err := New(config)
	if err == nil {
		return p, p.remember(ctx, lib)
	}
	if given.Settings != "" || given.Rules != nil {
		return nil, err
	}
	p, copyErr := stored.fromCopies()
	if copyErr != nil {
		return nil, err
	}
	p.config = config
	p.notice = fmt.Sprintf("%v\nThe library's last good copy of its settings and rules is used instead.", err)
	return p, nil
}

// Notice is empty unless ForLibrary had to fall back on its copies, and then says why.
func (p *Pipeline) Notice() string { return p.notice }

func (p *Pipeline) remember(ctx context.Context, lib *library.Library) (err error) {
	var stored, now remembered
	if p.config.Settings != "" {
		if now.Settings, err = readToRemember(p.config.Settings); err != nil {
			return err
		}
	}
	for _, path := range p.config.Rules {
		file, err := readToRemember(path)
		if err != nil {
			return err
		}
		now.Rules = append(now.Rules, file)
	}
	p.config = now.config()
	if _, err := lib.Preference(ctx, configPreference, &stored); err != nil || reflect.DeepEqual(stored, now) {
		return err
	}
	return lib.SetPreference(ctx, configPreference, now)
}

func readToRemember(path string) (file rememberedFile, err error) {
	if file.Path, err = filepath.Abs(path); err == nil {
		file.Text, err = os.ReadFile(path)
	}
	return file, err
}

func (r remembered) config() Config {
	config := Config{Settings: r.Settings.Path}
	for _, file := range r.Rules {
		config.Rules = append(config.Rules, file.Path)
	}
	return config
}

func (r remembered) fromCopies() (*Pipeline, error) {
	var copies scratch
	defer copies.remove() //nolint:errcheck // What is left is swept up by a later run.
	write := func(file *rememberedFile) error {
		dir, err := copies.subfolder()
		if err != nil || file.Path == "" {
			return err
		}
		file.Path = filepath.Join(dir, filepath.Base(file.Path))
		return os.WriteFile(file.Path, file.Text, 0o600)
	}
	if err := write(&r.Settings); err != nil {
		return nil, err
	}
	for i := range r.Rules {
		if err := write(&r.Rules[i]); err != nil {
			return nil, err
		}
	}
	return New(r.config())
}
