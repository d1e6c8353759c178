package checks

import (
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"fourtrack/review"
)

// scripted builds a call from steps joined by " | ". A step is the agent's words, "C: " and the caller's, or "T: "
// and a tool call: its name, then its result, then " <- " and its arguments. A name that ends in ! failed, and one
// that ends in ? never returned. The line closes a minute after the last step.
func scripted(code, script string) *review.Call {
	call := &review.Call{ID: "c-1", Language: code, Agent: review.Agent{Name: "front_desk"}, Turns: []review.Turn{}, Tools: []review.Tool{}}
	clock := 0.0
	for step := range strings.SplitSeq(script, " | ") {
		start := review.At(clock + 0.5)
		clock += 1 + 0.3*float64(len(strings.Fields(step)))
		if rest, ok := strings.CutPrefix(step, "T: "); ok {
			tool := scriptedTool(rest)
			tool.ID, tool.Start, tool.End = fmt.Sprint("t", len(call.Tools)), start, review.At(clock)
			call.Tools = append(call.Tools, tool)
			continue
		}
		turn := review.Turn{Speaker: review.RoleAgent, Text: step, Start: start, End: review.At(clock)}
		if text, ok := strings.CutPrefix(step, "C: "); ok {
			turn.Speaker, turn.Text = review.RoleCaller, text
		}
		call.Turns = append(call.Turns, turn)
	}
	call.Line = []review.Event{{Type: review.EventHangup, At: review.At(clock + 60), By: review.RoleCaller}}
	return call
}

func scriptedTool(step string) review.Tool {
	data := func(text string) review.Data {
		if json.Valid([]byte(text)) {
			return review.Data(text)
		}
		return review.DataOf(text)
	}
	step, args, hasArgs := strings.Cut(step, " <- ")
	name, result, hasResult := strings.Cut(step, " ")
	tool := review.Tool{Name: strings.TrimRight(name, "!?"), Status: review.ToolCompleted, Args: data("{}")}
	if hasArgs {
		tool.Args = data(args)
	}
	if hasResult {
		tool.Result = data(result)
	}
	switch name[len(name)-1] {
	case '!':
		tool.Status = review.ToolFailed
	case '?':
		tool.Status = review.ToolStarted
	}
	return tool
}

// wordingCase is one line of a file in testdata/wording: "+" if the check must flag it or "-" if it must not, then
// "~" if the check is known to get it wrong, then a script. "[check language]" heads the lines that follow it.
type wordingCase struct {
	place, check, code, script string
	flags, knownWrong          bool
}

func readWording(t testing.TB, path string) []wordingCase {
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	var cases []wordingCase
	var check, code string
	for i, line := range strings.Split(string(data), "\n") {
		switch label, script, _ := strings.Cut(strings.TrimSpace(line), " "); {
		case label == "":
		case label[0] == '[':
			check, code = label[1:], strings.TrimSuffix(script, "]")
		default:
			if !strings.HasPrefix(script, "C: ") {
				script = "C: Mm-hm. | " + script
			}
			cases = append(cases, wordingCase{fmt.Sprintf("%s:%d", filepath.Base(path), i+1), check, code, script, label[0] == '+', len(label) > 1})
		}
	}
	return cases
}

// TestWording holds the word checks to model-labelled sentences. With -v it prints each file's figures.
func TestWording(t *testing.T) {
	paths, _ := filepath.Glob("testdata/wording/*.txt")
	if len(paths) == 0 {
		t.Fatal("no wording files")
	}
	for _, path := range paths {
		t.Run(filepath.Base(path), func(t *testing.T) {
			type tally struct{ hits, faults, flags, cases int }
			tallies := map[string]tally{}
			for _, c := range readWording(t, path) {
				result := run(&Subject{Call: scripted(c.code, c.script)}, wordChecks)
				flagged := slices.ContainsFunc(result.Findings, func(f review.Finding) bool { return f.Check == c.check })
				if !flagged && !slices.Contains(result.Passed, c.check) && slices.ContainsFunc(result.Skipped, func(s review.Skip) bool { return s.Broken }) {
					t.Errorf("%s: %v", c.place, result.Skipped)
				}
				if flagged != c.flags != c.knownWrong {
					t.Errorf("%s: flagged is %t: %s", c.place, flagged, strings.TrimPrefix(c.script, "C: Mm-hm. | "))
				}
				one := map[bool]int{true: 1}
				n := tallies[c.check]
				tallies[c.check] = tally{n.hits + one[flagged && c.flags], n.faults + one[c.flags], n.flags + one[flagged], n.cases + 1}
			}
			for _, check := range slices.Sorted(maps.Keys(tallies)) {
				n := tallies[check]
				t.Logf("%s: %d cases, recall %d/%d, precision %d/%d", check, n.cases, n.hits, n.faults, n.hits, n.flags)
			}
		})
	}
}
