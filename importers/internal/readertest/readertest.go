// Package readertest is what the tests of readers share. Use it from an external test package, as it imports them all.
package readertest

import (
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"fourtrack/importers"
	"fourtrack/review"
)

// Read imports files, given as a name and then its content, as a user would.
func Read(t testing.TB, namesAndContents ...string) (calls []review.Call, summary importers.Summary) {
	t.Helper()
	dir := t.TempDir()
	for i := 0; i < len(namesAndContents); i += 2 {
		if err := os.WriteFile(filepath.Join(dir, namesAndContents[i]), []byte(namesAndContents[i+1]), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	summary, err := importers.Read(t.Context(), []string{dir}, importers.Options{Scratch: t.TempDir()}, func(found importers.Found) error {
		calls = append(calls, found.Call)
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	return calls, summary
}

// One imports files that must make exactly one call.
func One(t testing.TB, namesAndContents ...string) review.Call {
	t.Helper()
	calls, summary := Read(t, namesAndContents...)
	if len(calls) != 1 || len(summary.Failed) > 0 {
		t.Fatalf("%d calls, want one; failed: %v; skipped: %v", len(calls), summary.Failed, summary.Skipped)
	}
	return calls[0]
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
	line := func(parts ...any) { out.WriteString(fmt.Sprintln(parts...)) }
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
