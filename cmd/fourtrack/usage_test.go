package main

import (
	"os"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

func TestBadUsageIsExplained(t *testing.T) {
	s := newShell(t)
	for line, cause := range map[string]string{
		"chekc calls":                       "did you mean check",
		"check":                             "at least 1",
		"check x --format xml":              "text, json, csv, junit",
		"check x --fail-on dire":            "low, medium",
		"check x --speaker robot":           "LABEL=ROLE",
		"check x --max-size lots":           "200MB",
		"list --limit -1":                   "--limit",
		"list --colour":                     "unknown flag",
		"pull bland":                        "vapi, retell, elevenlabs",
		"pull vapi --since 1h --id c-1":     "none of the others",
		"import x --base-url acme=http://x": "vapi",
	} {
		equal(t, "output of "+line, s.run(2, strings.Fields(line)...).warns(cause, "--help").out, "")
	}
}

func TestVersionAndCompletion(t *testing.T) {
	s := newShell(t)
	s.run(0, "--version").says("fourtrack " + version)
	for _, name := range []string{"bash", "zsh", "fish", "powershell"} {
		s.run(0, "completion", name).says("fourtrack")
	}
	for line, want := range map[string]string{
		"check --format j": "junit", "verdict c-1 dead": "dead-air", "verdict c-1 dead-air r": "refuted",
		"pull v": "vapi", "list sev": "severity:", "remove is:": "is:unreviewed",
	} {
		var out strings.Builder
		run(t.Context(), append([]string{cobra.ShellCompRequestCmd}, strings.Fields(line)...), nil, &out, &out)
		printed{t: t, out: out.String()}.says(want)
	}
}

func eachCommand(visit func(*cobra.Command)) {
	root := newRootCommand(&app{})
	for _, cmd := range append(root.Commands(), root) {
		visit(cmd)
	}
}

var exampleFlag = regexp.MustCompile(` --([a-z-]+)`)

func TestEveryCommandHasExamplesWhoseFlagsExist(t *testing.T) {
	eachCommand(func(cmd *cobra.Command) {
		if !strings.Contains(cmd.Example, cmd.CommandPath()) {
			t.Errorf("%s has no example", cmd.Name())
		}
		for line := range strings.Lines(cmd.Example) {
			line, _, _ = strings.Cut(line, "|")
			shown, _, _ := cmd.Root().Find(strings.Fields(line + " -")[1:])
			for _, match := range exampleFlag.FindAllStringSubmatch(line, -1) {
				if shown.Flag(match[1]) == nil {
					t.Errorf("%s has no --%s: %s", shown.Name(), match[1], line)
				}
			}
		}
	})
}

func TestTheManualHasEveryCommandAndFlag(t *testing.T) {
	manual := string(must(os.ReadFile("../../docs/commands.md")))
	eachCommand(func(cmd *cobra.Command) {
		cmd.Flags().VisitAll(func(flag *pflag.Flag) {
			if !strings.Contains(manual, "--"+flag.Name) {
				t.Errorf("docs/commands.md lacks %s --%s", cmd.Name(), flag.Name)
			}
		})
		if !strings.Contains(manual, cmd.CommandPath()) {
			t.Errorf("docs/commands.md lacks %s", cmd.CommandPath())
		}
	})
}

func TestAgesAndDates(t *testing.T) {
	now := time.Date(2026, 4, 12, 12, 0, 0, 0, time.UTC)
	for value, want := range map[string]string{
		"30min": "2026-04-12 11:30:00", "1h30m": "2026-04-12 10:30:00", "7d": "2026-04-05 12:00:00", "2w": "2026-03-29 12:00:00",
		"1y": "2025-04-12 12:00:00", "2026-04-01": "2026-04-01 00:00:00", "2026-04-01T09:00:00+02:00": "2026-04-01 07:00:00",
	} {
		equal(t, value, must(parsePast(value, now)).UTC().Format(time.DateTime), want)
	}
	for _, value := range []string{"", "6m", "90", "-1h", "-3d", "d", "1.5d", "01/02/2026"} {
		if at, err := parsePast(value, now); err == nil {
			t.Errorf("%q was read as %v", value, at)
		}
	}
}
