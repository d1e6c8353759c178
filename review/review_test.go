package review_test

import (
	"encoding/json"
	"testing"

	"github.com/google/go-cmp/cmp"

	"fourtrack/review"
)

func TestUnknownAndEmptySurviveARoundTrip(t *testing.T) {
	const text = `{"format":"fourtrack-call/1","id":"c","turns":[{"speaker":"agent","text":"Hi","start":0}],` +
		`"tools":[],"metadata":{"card":4242424242424242424}}`
	var call review.Call
	if err := json.Unmarshal([]byte(text), &call); err != nil {
		t.Fatal(err)
	}
	if call.Line != nil || call.Tools == nil || !call.Turns[0].Start.Known() || call.Turns[0].End.Known() {
		t.Errorf("unknown and empty were confused: %+v", call)
	}
	again, err := json.Marshal(call)
	if err != nil || string(again) != text {
		t.Errorf("got %s, %v; want %s", again, err, text)
	}
}

func TestClock(t *testing.T) {
	for _, c := range []struct {
		seconds  float64
		decimals int
		want     string
	}{{0, 0, "0:00"}, {59.99, 0, "0:59"}, {39.7, 2, "0:39.70"}, {3725.125, 3, "1:02:05.125"}, {-1.5, 1, "-0:01.5"}} {
		if got := review.Clock(c.seconds, c.decimals); got != c.want {
			t.Errorf("Clock(%v, %d) = %s, want %s", c.seconds, c.decimals, got, c.want)
		}
	}
}

func TestLeavesKeepOrderAndDigits(t *testing.T) {
	got := review.Data(`{"z":12345678901234567890,"a":[{"b":null},true],"none":{}}`).Leaves()
	want := []review.Leaf{
		{Path: "z", Value: "12345678901234567890"}, {Path: "a[0].b", Value: "null"},
		{Path: "a[1]", Value: "true"}, {Path: "none", Value: "{}"},
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
	if got := review.Data(`[1,}`).Leaves(); len(got) != 1 {
		t.Errorf("broken data gave %v, want its one whole value", got)
	}
}

func TestSeverityNames(t *testing.T) {
	if s, err := review.ParseSeverity("HIGH"); err != nil || s != review.SeverityHigh {
		t.Errorf("got %v, %v", s, err)
	}
	if _, err := review.ParseSeverity("none"); err == nil {
		t.Error("none was taken as a severity")
	}
}
