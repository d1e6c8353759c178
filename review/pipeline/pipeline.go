// Package pipeline is the one way that a call travels: read, profile, align, check and store, in parallel, with
// progress and cancelling. The window and the commands both go through it, so they cannot disagree.
//
// A call that cannot be read or checked is listed in a [Summary] and stops nothing. A method's error is for what
// stops everything: a cancelled context, or a library that cannot be used.
package pipeline

import (
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"fourtrack/review"
	"fourtrack/review/internal/checks"
	"fourtrack/review/internal/handoff"
)

// analysisVersion makes libraries check their calls again. Raise it in any release that changes what a reader,
// alignment or a check makes of a call.
const analysisVersion = 1

// Config names the files that tune the checks. The zero value means the defaults.
type Config struct {
	// Settings is a settings file. Empty means the one in the user's configuration folder, if there is one.
	Settings string
	Rules    []string
}

// Pipeline checks calls under one Config. It is safe for concurrent use.
type Pipeline struct {
	config      Config
	settings    *checks.Settings
	rules       *handoff.Rules
	fingerprint string
	notice      string
	// runChecks is a field so that a test can make it panic.
	runChecks func(*checks.Subject) review.Result
	// scratch holds the unzipped and downloaded recordings of the cases that Check has given out.
	scratch scratch
}

// New reads the settings and rule files. A mistake in one is named with its line.
func New(config Config) (*Pipeline, error) {
	settings, err := loadSettings(config.Settings)
	if err != nil {
		return nil, err
	}
	p := &Pipeline{config: config, settings: settings, runChecks: checks.Run}
	if len(config.Rules) > 0 {
		if p.rules, err = handoff.LoadRules(config.Rules...); err != nil {
			return nil, err
		}
	}
	sum := sha256.Sum256(fmt.Appendf(nil, "%d %q %q", analysisVersion, settings.Fingerprint(), p.rules.Fingerprint()))
	p.fingerprint = fmt.Sprintf("%x", sum[:8])
	return p, nil
}

// loadSettings returns nil, which means the defaults, if no file is named and the user has none.
func loadSettings(path string) (*checks.Settings, error) {
	if path == "" {
		folder, err := os.UserConfigDir()
		path = filepath.Join(folder, "fourtrack", "settings.yaml")
		if _, absent := os.Stat(path); err != nil || absent != nil {
			return nil, nil
		}
	}
	return checks.LoadSettings(path)
}

// Config returns the files that the pipeline was made with.
func (p *Pipeline) Config() Config {
	return Config{Settings: p.config.Settings, Rules: slices.Clone(p.config.Rules)}
}

// Fingerprint identifies the version of the checks, the settings and the rules. A stored call with another is stale.
func (p *Pipeline) Fingerprint() string { return p.fingerprint }

// Close deletes the scratch copies of recordings that Check made. Only a user of Check needs to call it.
func (p *Pipeline) Close() error { return p.scratch.remove() }

// Checks describes every check.
func Checks() []review.CheckInfo { return checks.All() }
