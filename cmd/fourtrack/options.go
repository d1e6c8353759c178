package main

import (
	"errors"
	"fmt"
	"net"
	"net/url"
	"slices"
	"strings"
	"time"

	"github.com/dustin/go-humanize"
	"github.com/spf13/cobra"

	"fourtrack/importers/remote"
	"fourtrack/review"
	"fourtrack/review/pipeline"
)

// addCheckFlags adds the flags that tune the checks.
func (a *app) addCheckFlags(cmd *cobra.Command) {
	cmd.Flags().StringArrayVar(&a.config.Rules, "rules", nil, "a YAML `FILE` of handoff and action rules (repeatable)")
	cmd.Flags().StringVar(&a.config.Settings, "settings", "", "a YAML `FILE` of thresholds and severities")
}

// addReadFlags adds the flags that settle what a home-made log leaves ambiguous.
func (a *app) addReadFlags(cmd *cobra.Command) {
	answers := &a.reading.Answers
	cmd.Flags().Var(parsedFlag(func(value string) error {
		field, heading, ok := strings.Cut(value, "=")
		if !ok || field == "" || heading == "" {
			return errors.New("write it as FIELD=HEADING, such as text=Utterance")
		}
		setIn(&answers.Columns, strings.ToLower(field), heading)
		return nil
	}), "column", "which column of a table holds a field, as `FIELD=HEADING` (repeatable)")
	cmd.Flags().Var(parsedFlag(func(value string) error {
		cut := strings.LastIndex(value, "=")
		role, err := parseRole(value[cut+1:], review.RoleAgent, review.RoleCaller, review.RoleHuman, review.RoleUnknown, review.RoleSystem)
		if cut <= 0 || err != nil {
			return errors.New("write it as LABEL=ROLE, with agent, caller, human, unknown, or system for what is not speech")
		}
		setIn(&answers.Speakers, value[:cut], role)
		return nil
	}), "speaker", "who a speaker's label stands for, as `LABEL=ROLE` (repeatable)")
	choiceVar(cmd, &answers.DateOrder, "date-order", "how to read a date such as 01/02/2026", "dmy", "mdy")
}

func setIn[V any](m *map[string]V, key string, value V) {
	if *m == nil {
		*m = map[string]V{}
	}
	(*m)[key] = value
}

func parseRole(name string, allowed ...review.Role) (review.Role, error) {
	names := make([]string, len(allowed))
	for i, role := range allowed {
		if strings.EqualFold(strings.TrimSpace(name), string(role)) {
			return role, nil
		}
		names[i] = string(role)
	}
	return "", fmt.Errorf("%q is not one of %s", name, strings.Join(names, ", "))
}

// addDownloadFlags adds --download and the flags that say where the network may be used.
func (a *app) addDownloadFlags(cmd *cobra.Command) {
	cmd.PreRunE = func(*cobra.Command, []string) error { return a.shareBaseURL() }
	flags := cmd.Flags()
	flags.BoolVar(&a.reading.Download, "download", false, "fetch the recordings that exports only point at")
	flags.BoolVar(&a.reading.Remote.AllowPrivate, "allow-private", false, "let links in exports lead to private and loopback addresses")
	flags.Var(parsedFlag(a.setBaseURL), "base-url", "the address of a platform's API in place of its usual one, as `[PLATFORM=]URL` (repeatable)")
	flags.Var(parsedFlag(func(value string) error {
		size, err := humanize.ParseBytes(value)
		if err != nil || size == 0 || size > 1<<50 {
			return errors.New("write a size such as 200MB")
		}
		a.reading.Remote.MaxBytes = int64(size)
		return nil
	}), "max-size", "the largest recording to download, as a `SIZE` (default "+humanize.IBytes(remote.DefaultMaxBytes)+")")
}

func (a *app) setBaseURL(value string) error {
	platform, address, named := strings.Cut(value, "=")
	switch {
	case !named || strings.Contains(platform, "/"):
		a.baseURL = value
	case !slices.Contains(remote.KeyedPlatforms(), platform):
		return fmt.Errorf("%q is not one of %s", platform, strings.Join(remote.KeyedPlatforms(), ", "))
	default:
		setIn(&a.reading.Remote.BaseURLs, platform, address)
	}
	return nil
}

// shareBaseURL gives a --base-url that names no platform to all of them. Only this machine may stand in for them
// all: one platform's gateway must not be sent the keys of the others.
func (a *app) shareBaseURL() error {
	if a.baseURL == "" {
		return nil
	}
	address, err := url.Parse(a.baseURL)
	if err != nil || address.Hostname() != "localhost" && !net.ParseIP(address.Hostname()).IsLoopback() {
		return errors.New("--base-url must say whose API it is, as in vapi=https://gateway.example.com")
	}
	a.useBaseURL(remote.KeyedPlatforms()...)
	return nil
}

// useBaseURL gives a --base-url that names no platform to those of these that have none of their own.
func (a *app) useBaseURL(platforms ...string) {
	for _, platform := range platforms {
		if a.baseURL != "" && a.reading.Remote.BaseURLs[platform] == "" {
			setIn(&a.reading.Remote.BaseURLs, platform, a.baseURL)
		}
	}
}

// options returns what the flags asked for, and starts a progress bar.
func (a *app) options() pipeline.Options {
	options := a.reading
	options.Remote.Waiting = func(pause time.Duration, cause error) { a.warn("%v; trying again in %v", cause, pause) }
	if bar := a.progress(string(pipeline.Reading)); bar != nil {
		options.Progress = bar.follow
	}
	return options
}
