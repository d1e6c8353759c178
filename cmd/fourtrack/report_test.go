package main

import (
	"encoding/csv"
	"fmt"
	"slices"
	"strings"
	"testing"
)

// withReleases imports forty calls of each of two versions. A tool fails in half of the later one's.
func (s *shell) withReleases(agent string) *shell {
	var calls []string
	for i := range 80 {
		status := "completed"
		if i >= 60 {
			status = "failed"
		}
		call := strings.Replace(cabCall(fmt.Sprint("c-", i), 1+i/40, "A cab, please.", status), `"language"`,
			fmt.Sprintf(`"agent": {"name": %q, "version": "%d"}, "language"`, agent, 1+i/40), 1)
		calls = append(calls, strings.ReplaceAll(call, "\n", " "))
	}
	s.run(0, "import", s.write("calls.jsonl", strings.Join(calls, "\n")))
	return s
}

func TestReportSaysWhatGotWorse(t *testing.T) {
	s := newShell(t).withReleases("cabs")
	s.run(0, "report", "--by", "day").says("80 calls", "Worse: Tool failures, in cabs 2", "20 of 80 calls", "2026-04-02", "20 of 40 calls")
	s.run(0, "report", "--compare", "2,1").says("better")
	s.run(0, "report", "-version:2").says("40 calls", "0 of 40 calls")
	s.run(0, "report", "--format", "html").says("<svg", "Worse: Tool failures")
	s.run(2, "report", "--compare", "1,3").warns(`"cabs 1", "cabs 2"`)
	s.run(2, "report", "--compare", "1").warns("two versions")
	s.run(2, "report", "--by", "colour").warns("day, agent")
	s.run(0, "report", "zeppelin").warns("no call fits")

	type figure struct {
		Value *float64
		Calls struct{ Query string }
	}
	figures := map[string]figure{}
	for _, signal := range jsonLines[struct {
		Signals []struct {
			ID      string
			Overall figure
		}
	}](s.run(0, "report", "--format", "json"))[0].Signals {
		figures[signal.ID] = signal.Overall
	}
	equal(t, "a measured rate", figures["tool-failure"].Value, new(0.25))
	equal(t, "one that needs audio", figures["unheard-goodbye"].Value, nil)
	equal(t, "calls behind it", len(s.listed(figures["tool-failure"].Calls.Query)), 20)
}

func TestReportCSVLeavesTheUnknownBlankAndNamesInert(t *testing.T) {
	out := newShell(t).withReleases("=1+1").run(0, "report", "--format", "csv", "--by", "agent").out
	rows := must(csv.NewReader(strings.NewReader(out)).ReadAll())
	for _, want := range [][]string{
		{"tool-failure", "rate", "agent", "'=1+1", "0.25000"}, {"unheard-goodbye", "rate", "all", "all calls", ""},
		{"tool-failure", "rate", "after", "'=1+1 2", "0.50000"},
	} {
		if !slices.ContainsFunc(rows, func(row []string) bool { return slices.Equal(row[:len(want)], want) }) {
			t.Errorf("no row starts %q in:\n%s", want, out)
		}
	}
}
