package main

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"regexp"
	"strconv"
	"strings"

	"fourtrack/review"
	"fourtrack/review/pipeline"
	"fourtrack/review/replay"
)

// fixtureFor reads the fixture that target is, or else builds and saves one from the call that it names. It returns
// the fixture's file too.
func (j *replayJob) fixtureFor(ctx context.Context, target string) (*replay.Fixture, string, error) {
	if isFixtureFile(target) {
		if j.turn != 0 || j.output != "" {
			return nil, "", fmt.Errorf("%s is a fixture already, so --turn and --output do not apply", target)
		}
		fixture, err := readFixture(target)
		return fixture, target, err
	}
	c, err := j.oneCase(ctx, target)
	if err != nil {
		return nil, "", err
	}
	if j.turn == 0 && len(c.Call.Turns) > 0 {
		return nil, "", cmp.Or(listTurns(j.err, c), errors.New("choose one of these turns with --turn"))
	}
	fixture, err := replay.Build(&c.Call, &c.Analysis, j.turn)
	if err != nil {
		return nil, "", fmt.Errorf("call %s: %w", c.Key(), err)
	}
	file := cmp.Or(j.output, fixtureName(fixture))
	return fixture, file, saveFixture(fixture, file, j.force)
}

func isFixtureFile(path string) bool {
	const headBytes = 1 << 16
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() {
		return false
	}
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	defer file.Close()
	head, _ := io.ReadAll(io.LimitReader(file, headBytes)) // What cannot be read is reported when it is read as an export.
	return replay.IsFixture(head)
}

func readFixture(path string) (*replay.Fixture, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	fixture, err := replay.Parse(data)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return fixture, nil
}

func (j *replayJob) oneCase(ctx context.Context, target string) (found *pipeline.Case, err error) {
	err = j.eachCase(ctx, []string{target}, func(c *pipeline.Case) error {
		if found != nil {
			return fmt.Errorf("%s holds several calls: import it, and name one of them", target)
		}
		found = c
		return nil
	})
	return found, err
}

func listTurns(w io.Writer, c *pipeline.Case) error {
	const longest = 80
	t := newTables(w)
	t.begin("TURN", "SPEAKER", "TEXT", "FINDINGS")
	for i, turn := range c.Call.Turns {
		var checks []string
		for _, finding := range c.Analysis.Result.Findings {
			if finding.Anchor == (review.Anchor{Kind: review.OnTurn, Index: i}) {
				checks = append(checks, finding.Check)
			}
		}
		t.row(strconv.Itoa(i+1), string(turn.Speaker), shortened(turn.Text, longest), strings.Join(checks, ", "))
	}
	return t.flush()
}

func shortened(text string, longest int) string {
	if runes := []rune(text); len(runes) > longest {
		return string(runes[:longest-1]) + "…"
	}
	return text
}

var unsafeInName = regexp.MustCompile(`^[.-]+|[^A-Za-z0-9._-]+`)

func fixtureName(f *replay.Fixture) string {
	return fmt.Sprintf("%.80s-turn-%d.replay.json", unsafeInName.ReplaceAllString(f.Call.ID, "_"), f.Turn)
}

// saveFixture spares a file that differs, as people edit fixtures.
func saveFixture(f *replay.Fixture, path string, force bool) error {
	var text bytes.Buffer
	if err := f.Write(&text); err != nil {
		return err
	}
	if info, err := os.Stat(path); err == nil && info.Mode().IsRegular() && info.Size() > 0 {
		if !isFixtureFile(path) {
			return fmt.Errorf("%s exists and is not a fixture: choose another name with --output", path)
		}
		if old, err := os.ReadFile(path); !force && (err != nil || !bytes.Equal(old, text.Bytes())) {
			return fmt.Errorf("%s exists and differs: replay that file, choose another name with --output, or pass --force", path)
		}
	}
	return os.WriteFile(path, text.Bytes(), 0o600)
}
