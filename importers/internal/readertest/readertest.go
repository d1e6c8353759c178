// Package readertest is what the tests of readers share. Use it from an external test package, as it imports them all.
package readertest

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"fourtrack/importers"
	"fourtrack/review"
)

// Files maps paths inside a folder to their content.
type Files map[string]string

func filesOf(namesAndContents []string) Files {
	files := Files{}
	for i := 0; i < len(namesAndContents); i += 2 {
		files[namesAndContents[i]] = namesAndContents[i+1]
	}
	return files
}

// Import imports a folder as a user would, and checks that each call can be rebuilt from its sources.
func Import(t testing.TB, files Files, answers importers.Answers) (calls []review.Call, summary importers.Summary) {
	t.Helper()
	dir := t.TempDir()
	for name, content := range files {
		path := filepath.Join(dir, filepath.FromSlash(name))
		if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o700), os.WriteFile(path, []byte(content), 0o600)); err != nil {
			t.Fatal(err)
		}
	}
	summary, err := importers.Read(t.Context(), []string{dir}, importers.Options{Scratch: t.TempDir(), Answers: answers}, func(found importers.Found) error {
		rebuilt, err := importers.Rebuild(found.Sources)
		Expect(t, rebuilt.Call, Outline(found.Call))
		calls = append(calls, found.Call)
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return calls, summary
}

// Read imports files, given as a name and then its content.
func Read(t testing.TB, namesAndContents ...string) ([]review.Call, importers.Summary) {
	t.Helper()
	return Import(t, filesOf(namesAndContents), importers.Answers{})
}

// Joined imports a folder that must make exactly one call.
func Joined(t testing.TB, files Files) review.Call {
	t.Helper()
	calls, summary := Import(t, files, importers.Answers{})
	if len(calls) != 1 || len(summary.Failed) > 0 {
		t.Fatalf("%d calls, want one; failed: %v; skipped: %v", len(calls), summary.Failed, summary.Skipped)
	}
	return calls[0]
}

// One is Joined for files given as a name and then its content.
func One(t testing.TB, namesAndContents ...string) review.Call {
	t.Helper()
	return Joined(t, filesOf(namesAndContents))
}

// Expect compares a call's Outline with want.
func Expect(t testing.TB, call review.Call, want string) {
	t.Helper()
	Want(t, Outline(call), want)
}

// Declined imports a file that must give no call, for a reason that has the given text.
func Declined(t testing.TB, content, reason string) {
	t.Helper()
	calls, summary := Read(t, "export.json", content)
	if said := fmt.Sprint(summary.Failed, summary.Skipped); len(calls) > 0 || !strings.Contains(said, reason) {
		t.Errorf("%d calls and the problems %s, want none and %q", len(calls), said, reason)
	}
}

// Want compares the lines of two texts, whatever their indentation.
func Want(t testing.TB, got, want string) {
	t.Helper()
	tidy := func(text string) (tidied string) {
		for line := range strings.Lines(strings.TrimSpace(text)) {
			tidied += strings.Join(strings.Fields(line), " ") + "\n"
		}
		return tidied
	}
	if got, want = tidy(got), tidy(want); got != want {
		t.Errorf("got:\n%swant:\n%s", got, want)
	}
}

// Facts gives as JSON all of a call that Outline leaves out.
func Facts(call review.Call) string {
	call.Format, call.Turns, call.Tools, call.Line, call.Handoffs = "", nil, nil, nil, nil
	return strings.Replace(string(review.DataOf(call)), `"format":"",`, "", 1)
}

// Outline gives a call's turns, tools, handoffs and line, one to a line. "?" is an unknown time, and "#2" a place
// after two turns.
func Outline(call review.Call) string {
	var out strings.Builder
	line := func(parts ...any) { fmt.Fprintln(&out, parts...) }
	for _, turn := range call.Turns {
		line(turn.Speaker, when(turn.Start, nil)+".."+when(turn.End, nil), strconv.Quote(turn.Text), with("name", turn.Name), with("voice", turn.Voice),
			with("intended", turn.Intended), with("interrupted", turn.Interrupted), with("private", turn.Private), with("words", len(turn.Words)),
			with("latency", strings.Trim(when(turn.Latency, nil), "?")))
	}
	for _, tool := range call.Tools {
		line("tool", when(tool.Start, tool.AfterTurns)+".."+when(tool.End, nil), tool.Name, tool.Status,
			with("args", string(tool.Args)), with("result", string(tool.Result)), with("agent", tool.Agent))
	}
	for _, handoff := range call.Handoffs {
		line("handoff", when(handoff.At, handoff.AfterTurns), handoff.ID, handoff.Mode, handoff.Recipient,
			with("from", handoff.From), with("to", handoff.To), with("reason", handoff.Reason))
	}
	for _, event := range call.Line {
		line(event.Type, when(event.At, event.AfterTurns), event.Handoff, event.Name, event.Digits, with("by", event.By))
	}
	return out.String()
}

func when(at review.Time, afterTurns *int) string {
	switch {
	case at.Known():
		return string(review.DataOf(at))
	case afterTurns != nil:
		return "#" + strconv.Itoa(*afterTurns)
	}
	return "?"
}

func with[T comparable](name string, value T) string {
	if value == *new(T) {
		return ""
	}
	return fmt.Sprintf("%s=%v", name, value)
}
