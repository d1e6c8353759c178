package trace

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"fourtrack/importers/internal/export"
	"fourtrack/review"
)

// cut offers a document to the reader as the importer would: as one record, or else as a log.
func cut(document string) [][]byte {
	root := export.ParseJSON(document)
	if root.IsObject() && Reader.Record(root) {
		return [][]byte{[]byte(document)}
	}
	return Reader.Log(root.List())
}

func read(t *testing.T, document string) review.Call {
	t.Helper()
	pieces := cut(document)
	if len(pieces) != 1 {
		t.Fatalf("%d pieces of %s", len(pieces), document)
	}
	part, err := Reader.Parse(export.Input{Data: pieces[0]})
	if err != nil {
		t.Fatal(err)
	}
	return part.Call
}

func TestTraceWithoutTimesKeepsItsOrder(t *testing.T) {
	call := read(t, `[
		{"type": "agent_step", "agent": "intake", "event": "parcel_found", "depot": "north", "confidence": 0.4, "state": {"damaged": true}},
		{"type": "handoff", "from": "intake", "to": "human_assessor", "reason": "unsure", "payload": {"open": []}, "state_before_handoff": {"photos": false}},
		{"type": "agent_step", "agent": "human_assessor", "event": "photo_request", "error": "no address"},
		{"type": "audit", "message": "closed"}]`)
	want := `{"format":"","id":"","platform":"trace","agent":{"name":"intake"},"tools":[` +
		`{"name":"parcel_found","args":{"confidence":0.4,"depot":"north"},"agent":"intake"},` +
		`{"name":"photo_request","args":{"error":"no address"},"status":"failed","agent":"human_assessor"}],` +
		`"line":[{"type":"state","set":{"confidence":0.4,"damaged":true},"after_tools":1},{"type":"audit","detail":"closed","after_tools":2}],` +
		`"handoffs":[{"id":"h1","from":"intake","to":"human_assessor","recipient":"human","reason":"unsure",` +
		`"payload":{"open":[]},"state_before":{"photos":false},"after_tools":1}]}`
	if diff := cmp.Diff(want, string(review.DataOf(call))); diff != "" {
		t.Error(diff)
	}
}

func TestEverySpellingOfTime(t *testing.T) {
	for _, stamps := range [][2]string{
		{`"2026-05-02T09:00:00Z"`, `"2026-05-02T11:00:07.5+02:00"`}, {"1777712400", "1777712407.5"}, {"1777712400000", `"1777712407500"`}, {"0", "7.5"},
	} {
		call := read(t, fmt.Sprintf(`[{"type": "agent_step", "agent": "a", "timestamp": %s}, {"type": "handoff", "to": "b", "timestamp": %s},
			{"type": "agent_step", "agent": "b"}]`, stamps[0], stamps[1]))
		if !call.Tools[0].Start.Equal(review.At(0)) || !call.Handoffs[0].At.Equal(review.At(7.5)) || call.Tools[1].Start.Known() {
			t.Errorf("%v: %s", stamps, review.DataOf(call))
		}
	}
}

func TestBadEventsAreNamed(t *testing.T) {
	for event, want := range map[string]string{
		`{"type": "handoff", "to": "b", "timestamp": "soon"}`:             `event 2: "soon" is not a date`,
		`{"type": "handoff", "to": "b", "timestamp": "01/02/2026 10:00"}`: "--date-order",
		`{"type": "handoff", "to": "b", "payload": "everything"}`:         `event 2: "payload" should be an object`,
		`{"type": "handoff", "to": "b", "state_before_handoff": [1]}`:     `event 2: "state_before_handoff" should be an object`,
		`{"type": "handoff", "to": "b", "mode": "sideways"}`:              `event 2: "sideways" is not a mode`,
		`7`: "event 2 should be an object",
	} {
		_, err := Reader.Parse(export.Input{Data: []byte(`{"trace": [{"type": "agent_step"}, ` + event + `]}`)})
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v", event, err)
		}
	}
}

func TestWrapperNamesTheTraceAndItsScenario(t *testing.T) {
	call := read(t, "{\"id\": \"t-4\", \"case\": \"damaged\",\n\"events\": [\n{\"Type\": \"Handoff\", \"From\": \"a\", \"To\": \"b\", \"mode\": \"warm_transfer\"}\n]}")
	if call.ID != "t-4" || call.Metadata["scenario_id"] != "damaged" || call.Handoffs[0].To != "b" || call.Handoffs[0].Mode != review.ModeWarm {
		t.Errorf("%s", review.DataOf(call))
	}
}

func TestOtherLogsAreLeftAlone(t *testing.T) {
	for _, document := range []string{
		`[]`, `[{"type": "handoff"}]`, `[{"role": "user", "content": "Hello"}, {"type": "handoff", "to": "b"}]`, `{"events": [{"type": "click"}]}`,
	} {
		if pieces := cut(document); pieces != nil {
			t.Errorf("claimed %s", document)
		}
	}
}

// However the events of several traces are interleaved, each trace keeps its own, in order.
func TestInterleavedTracesComeApart(t *testing.T) {
	r := rand.New(rand.NewPCG(4, 9))
	for range 200 {
		var events []string
		steps, places := map[string]int{}, map[string][]int{}
		for range 1 + r.IntN(20) {
			id, kind := fmt.Sprint("t", r.IntN(3)), "agent_step"
			if r.IntN(3) == 0 {
				kind, places[id] = "handoff", append(places[id], steps[id])
			} else {
				steps[id]++
			}
			events = append(events, fmt.Sprintf(`{"type": %q, "trace_id": %q, "to": "b"}`, kind, id))
		}
		total := 0
		for _, piece := range cut("[" + strings.Join(events, ",") + "]") {
			part, err := Reader.Parse(export.Input{Data: piece})
			var got []int
			for _, handoff := range part.Call.Handoffs {
				got = append(got, *handoff.AfterTools)
			}
			if total += len(part.Call.Tools) + len(got); err != nil || !cmp.Equal(got, places[part.Call.ID]) {
				t.Fatalf("%v: %v in %v", err, got, events)
			}
		}
		if total != len(events) {
			t.Fatalf("%d of %v", total, events)
		}
	}
}
