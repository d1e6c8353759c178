package main

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"fourtrack/review"
	"fourtrack/review/replay"
)

// replayOutcome is the result of a replay, as --format json prints it.
type replayOutcome struct {
	Fixture     string              `json:"fixture"`
	Call        review.Key          `json:"call"`
	Turn        int                 `json:"turn"`
	CallPrompt  replay.Digest       `json:"call_prompt,omitzero"`
	Original    string              `json:"original_reply"`
	Results     []*replay.Result    `json:"variants,omitzero"`
	Differences []replay.Difference `json:"differences,omitzero"`
}

func (j *replayJob) printFixture(outcome replayOutcome, fixture *replay.Fixture) error {
	if *j.format == "json" {
		return writeJSONLine(j.out, outcome)
	}
	digest, _ := fixture.PromptOf(replay.Variant{})
	return cmp.Or(
		j.say("%s: call %s up to turn %d, with %s and %s.", outcome.Fixture, fixture.Call, fixture.Turn,
			count(len(fixture.Messages), "message"), count(len(fixture.Stubs), "stub")),
		j.say("System prompt: %s", digest),
	)
}

func (j *replayJob) printOutcome(outcome replayOutcome) error {
	if *j.format == "json" {
		return writeJSONLine(j.out, outcome)
	}
	t := newTables(j.out)
	t.row(fmt.Sprintf("Turn %d of call %s, from %s", outcome.Turn, outcome.Call, outcome.Fixture))
	t.row("On the call: " + quotedReply(outcome.Original))
	for i, result := range outcome.Results {
		heading := result.Model
		if len(outcome.Results) > 1 {
			heading = fmt.Sprintf("%c: %s", 'A'+i, heading)
		}
		if result.Temperature != nil {
			heading += fmt.Sprintf(", temperature %g", *result.Temperature)
		}
		t.begin(heading + " at " + result.Endpoint)
		t.row("System prompt: " + result.Prompt.String())
		for _, c := range result.Counts {
			t.row(countLine(c, result))
		}
		replyTable(t, result.Replies)
	}
	if outcome.Differences != nil {
		t.begin("CHECK", "A", "B", "B IS")
	}
	for i, d := range outcome.Differences {
		a, b := outcome.Results[0].Counts[i], outcome.Results[1].Counts[i]
		if a.Of > 0 && b.Of > 0 && a.Runs*b.Of != b.Runs*a.Of {
			d.Reading += fmt.Sprintf(" (p = %.2g)", d.P)
		}
		t.row(d.Check, fmt.Sprintf("%d of %d", a.Runs, a.Of), fmt.Sprintf("%d of %d", b.Runs, b.Of), d.Reading)
	}
	return t.flush()
}

// countLine says why a check could not judge every run, if it could not.
func countLine(c replay.Count, result *replay.Result) string {
	line := fmt.Sprintf("%s %d of %d", c.Check, c.Runs, c.Of)
	for _, reply := range result.Replies {
		at := slices.IndexFunc(reply.Skipped, func(skip review.Skip) bool { return skip.Check == c.Check })
		if at >= 0 && c.Of == 0 {
			return fmt.Sprintf("%s not checked: %s", c.Check, reply.Skipped[at].Reason)
		} else if at >= 0 {
			return fmt.Sprintf("%s (not checked where %s)", line, reply.Skipped[at].Reason)
		}
	}
	return line
}

// replyTable lists the distinct replies, the commonest first.
func replyTable(t *tables, replies []replay.Reply) {
	const mostRows = 20
	var distinct [][2]string
	runs := map[[2]string]int{}
	for _, reply := range replies {
		row := describeReply(reply)
		if runs[row]++; runs[row] == 1 {
			distinct = append(distinct, row)
		}
	}
	slices.SortStableFunc(distinct, func(a, b [2]string) int { return runs[b] - runs[a] })
	t.begin("  RUNS", "FINDINGS", "REPLY")
	for _, row := range distinct[:min(len(distinct), mostRows)] {
		t.row("  "+number(runs[row]), row[0], row[1])
	}
	if more := len(distinct) - mostRows; more > 0 {
		t.row(fmt.Sprintf("  and %d more, which --format json has", more))
	}
}

func describeReply(reply replay.Reply) (findingsAndText [2]string) {
	if reply.Error != "" {
		return [2]string{"(no reply)", reply.Error}
	}
	var checks, tools []string
	for _, finding := range reply.Findings {
		checks = append(checks, finding.Check)
	}
	for _, tool := range reply.Tools {
		tools = append(tools, tool.Name)
	}
	text := quotedReply(reply.Text)
	if len(tools) > 0 {
		text = "[" + strings.Join(slices.Compact(tools), ", ") + "] " + text
	}
	if reply.Unstubbed != "" {
		text += " (stopped: no stub for " + reply.Unstubbed + ")"
	}
	slices.Sort(checks)
	return [2]string{cmp.Or(strings.Join(slices.Compact(checks), ", "), "–"), text}
}

func quotedReply(text string) string {
	const longest = 160
	if text == "" {
		return "(nothing)"
	}
	return "“" + shortened(text, longest) + "”"
}
