package checks

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"fourtrack/review"
	"fourtrack/review/internal/handoff/handofftest"
)

// wordingSettings put a sentence where it decides one check. In testdata/handoff-wording a heading names the setting,
// and each sentence starts with + if it does what the heading says, or with - if it only looks as if it did.
var wordingSettings = map[string]struct {
	check *Check
	// flagged says whether a sentence that does it leads to a finding, or spares one.
	flagged bool
	script  string
}{
	"asks for a person": {handoffRequestIgnored, true, "caller: %s\nagent: Mm.\nhangup {by: caller}"},
	"gives a reason":    {handoffRequestIgnored, false, "caller: REQUEST\nagent: %s\nhangup {by: caller}"},
	"claims a transfer": {handoffFalseClaim, true, "caller: Mm.\nagent: %s\nwait 20\nhangup {by: caller}"},
	"announces":         {handoffUnannounced, false, "caller: Mm.\nagent: %s\nhandoff {to: unit_two, mode: agent}\nbridged\nagent unit_two: Mm."},
	"explains a failure": {handoffNoFallback, false,
		"handoff {to: unit_two, mode: cold}\nringing\nno_answer\nagent: %s\nwait 20\nhangup {by: caller}"},
	"starts over": {handoffCallerRepeats, true, "caller: %s\nhandoff {to: unit_two, mode: cold}\nbridged\nhuman: %s\ncaller: %s"},
}

func TestHandoffWording(t *testing.T) {
	files, err := filepath.Glob("testdata/handoff-wording/*.txt")
	if err != nil || len(files) == 0 {
		t.Fatal("no wording files:", err)
	}
	for _, file := range files {
		data, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		code, heading, request := filepath.Base(file)[:2], "", ""
		for line := range strings.Lines(string(data)) {
			mark, text, _ := strings.Cut(strings.TrimSpace(line), " ")
			if mark == "#" {
				heading = text
			}
			if mark != "+" && mark != "-" {
				continue
			}
			if request == "" { // Each file starts with a plain request for a person.
				request = text
			}
			var turns []any
			for turn := range strings.SplitSeq(text, " | ") {
				turns = append(turns, turn)
			}
			setting := wordingSettings[heading]
			call := handofftest.Call(t, fmt.Sprintf(strings.Replace(setting.script, "REQUEST", request, 1), turns...))
			result := run(&Subject{Call: call, Language: code}, []*Check{setting.check})
			flagged := slices.ContainsFunc(result.Findings, func(f review.Finding) bool { return f.Check == setting.check.ID })
			if len(result.Skipped) > 0 || flagged != (setting.flagged == (mark == "+")) {
				t.Errorf("%s, %s: %s %s (flagged: %v) %v", code, heading, mark, text, flagged, result.Skipped)
			}
		}
	}
}
