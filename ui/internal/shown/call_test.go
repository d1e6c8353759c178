package shown_test

import (
	"slices"
	"testing"

	"fourtrack/review"
	"fourtrack/ui/internal/shown"
	"fourtrack/ui/internal/uitest"
)

func lines(call *shown.Call) (lines []string) {
	for _, entry := range call.Entries {
		lines = append(lines, call.PlainText(entry))
	}
	return lines
}

func TestToolsAndEventsLieAmongTheTurns(t *testing.T) {
	want := []string{
		"[0:00] Agent: Sentence0 of a call that is plainly made up.",
		"[0:04] Caller: Sentence1 of a call that is plainly made up.",
		"[0:08] Tool: find_slots day: Friday  →  completed",
		"[0:09] Agent: Sentence2 of a call that is plainly made up.",
		"[0:14] Line: The agent hung up.",
	}
	if got := lines(shown.New(uitest.Conversation(t, 3))); !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestACallWithoutTimesKeepsItsExportsOrder(t *testing.T) {
	call := shown.New(shown.Source{Analysis: &review.Analysis{}, Call: &review.Call{
		Turns: []review.Turn{{Speaker: review.RoleCaller, Text: "Cancel it."}, {Speaker: review.RoleAgent, Text: "Done."}},
		Tools: []review.Tool{{Name: "cancel", Status: review.ToolFailed, AfterTurns: new(1)}},
	}})
	if got, want := lines(call), []string{"Caller: Cancel it.", "Tool: cancel →  failed", "Agent: Done."}; !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
	if call.Extent.Length() != 0 || call.EntryAt(0) != -1 {
		t.Errorf("a call without times spans %v, with entry %d at its start", call.Extent, call.EntryAt(0))
	}
}

func TestDriftMovesToolsButNotTheStoredCall(t *testing.T) {
	source := uitest.Conversation(t, 3)
	exported := source.Call.Tools[0].Start
	source.Analysis.Alignment.Drift = []review.Shift{{By: -2}}
	if got := shown.New(source).Tools[0].Start; !got.Equal(exported.Add(-2)) || !source.Call.Tools[0].Start.Equal(exported) {
		t.Errorf("a tool exported at %v is shown at %v and stored at %v", exported, got, source.Call.Tools[0].Start)
	}
}

func TestALinkedLegGetsLanesOfItsOwn(t *testing.T) {
	var labels []string
	for _, lane := range shown.New(uitest.Conversation(t, 2), uitest.Conversation(t, 2)).Lanes {
		if labels = append(labels, lane.Label()); len(lane.Parts) != 1 || len(lane.Turns) != 1 {
			t.Errorf("%s has %d parts and %d turns", lane.Label(), len(lane.Parts), len(lane.Turns))
		}
	}
	if want := []string{"Agent", "Caller", "Agent 2", "Caller 2"}; !slices.Equal(labels, want) {
		t.Errorf("the lanes are %q", labels)
	}
}

func TestSilencesHoldNoSpeech(t *testing.T) {
	source := uitest.Conversation(t, 6)
	caller := &source.Analysis.Alignment.Tracks[1]
	caller.Speech = caller.Speech[1:]
	silences := shown.New(source).Silences()
	if len(silences) == 0 || !silences[0].Contains(uitest.TurnPeriod*1.5) {
		t.Fatalf("the turn that was taken out is not among %v", silences)
	}
	for _, track := range source.Analysis.Alignment.Tracks {
		for _, speech := range track.Speech {
			if slices.ContainsFunc(silences, func(s review.Span) bool { return s.Overlap(speech) > 0 }) {
				t.Errorf("the speech at %v would be skipped", speech)
			}
		}
	}
}

func TestJSONInsideAStringBecomesATable(t *testing.T) {
	for data, want := range map[string]string{
		`"{\"ok\":false,\"slots\":[\"9:30\"]}"`: "ok: false, slots[0]: 9:30",
		`"{not json"`:                           "{not json",
		`{}`:                                    "",
	} {
		if got := shown.Brief(review.Data(data)); got != want {
			t.Errorf("%s is shown as %q, want %q", data, got, want)
		}
	}
}
