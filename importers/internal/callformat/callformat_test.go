package callformat_test

import (
	"fmt"
	"strings"
	"testing"

	"fourtrack/importers/internal/callformat"
	"fourtrack/importers/internal/readertest"
	"fourtrack/review"
)

const full = `{"format":"fourtrack-call/1","id":"c-1","started_at":"2026-03-02T09:00:00Z","duration":20.5,"agent":{"version":"4"},` +
	`"audio":[{"url":"https://files.example/c.wav","channels":["caller","agent"],"offset":0}],` +
	`"turns":[{"speaker":"agent","text":"Hello.","start":0,"words":[{"text":"Hello.","start":0,"end":0.5}]}],` +
	`"tools":[{"name":"book","args":{"z":12345678901234567890,"a":[]},"status":"failed"}],"line":[{"type":"fanfare","at":3}],` +
	`"handoffs":[{"id":"h1","recipient":"human","mode":"warm"}],"legs":[{"call":"c-2"}],"metadata":{"scenario_id":"dinner"}}`

func TestACallIsWrittenAsItWasRead(t *testing.T) {
	untidy := strings.NewReplacer(`"version":"4"`, `"Version":4`, `20.5`, `"20.5"`, `"speaker":"agent"`, `"speaker":" Agent"`,
		"2026-03-02T09:00:00Z", "2026-03-02 10:00:00+01:00").Replace(full)
	for _, file := range []string{full, untidy} {
		readertest.Want(t, string(review.DataOf(readertest.One(t, "c.json", file))), full)
	}
}

func TestUnknownDiffersFromEmpty(t *testing.T) {
	call := readertest.One(t, "c.json", `{"format":"fourtrack-call/1","id":"c","tools":[],"line":null,"duration":null}`)
	if call.Tools == nil || call.Turns != nil || call.Line != nil || call.Duration.Known() {
		t.Errorf("the call is %s", review.DataOf(call))
	}
}

func TestAMistakeIsNamed(t *testing.T) {
	for _, mistake := range [][3]string{
		{`"speaker":"agent"`, `"speaker":"bot"`, `turns[0].speaker is "bot", and should be one of: agent,`},
		{`"end":0.5`, `"end":"0:05"`, `turns[0].words[0].end: a time must be a number of seconds`},
		{`"status":"failed"`, `"status":"oops"`, `tools[0].status is "oops"`},
		{`"name":"book",`, ``, `tools[0].name is missing`},
		{`[{"call":"c-2"}]`, `"c-2"`, `legs should be a list`},
		{`{"scenario_id":"dinner"}`, `7`, `metadata should be an object`},
		{`2026-03-02T09:00:00Z`, `Monday`, `started_at: "Monday" is not a date`},
		{`call/1`, `call/2`, `upgrade`},
	} {
		readertest.Declined(t, strings.Replace(full, mistake[0], mistake[1], 1), mistake[2])
	}
}

func TestAMisspeltFieldIsWarnedOf(t *testing.T) {
	calls, summary := readertest.Read(t, "c.json", strings.Replace(full, `"start":0,"words"`, `"begin":0,"words"`, 1))
	if len(calls) != 1 || !strings.Contains(fmt.Sprint(summary.Warnings), "turns[0].begin is not a field") {
		t.Errorf("%d calls, with the warnings %v", len(calls), summary.Warnings)
	}
}

func FuzzReader(f *testing.F) { readertest.Fuzz(f, &callformat.Reader, full) }
