package logline_test

import (
	"testing"

	"fourtrack/importers/internal/export"
	"fourtrack/importers/internal/logline"
	"fourtrack/review"
)

func TestAnyLoggersClock(t *testing.T) {
	for _, c := range []struct {
		first, second string
		dated         bool
	}{
		{`{"time":"2026-03-02T09:00:00Z"}`, `{"time":"2026-03-02 10:00:01,500+01:00"}`, true},
		{`{"ts":1772442000000}`, `{"ts":1772442001500}`, true},
		{`{"time":"09:00:00"}`, `{"time":"09:00:01.5"}`, false},
		{`{"_at":0.25}`, `{"_at":1.5}`, false},
		{`{"elapsed_ms":900000}`, `{"elapsed_ms":901500}`, false},
	} {
		b := export.NewBuilder(export.Input{}, "test", export.RankLog)
		first, second := export.ParseJSON(c.first), export.ParseJSON(c.second)
		at := logline.StartAtFirst(b, []*export.Node{second, first}).At(logline.Stamp(b, second))
		if _, err := b.Finish(); err != nil || !at.Equal(review.At(1.5)) || b.Call.StartedAt.IsZero() == c.dated || logline.IsDated(first) != c.dated {
			t.Errorf("%s is at %v from %v: %v", c.second, at.Seconds(), b.Call.StartedAt, err)
		}
	}
}

func TestFindLooksTwoLevelsDown(t *testing.T) {
	isEvent := func(value *export.Node) bool { return value.Has("kind") }
	for entry, want := range map[string]bool{`{"kind":1}`: true, `{"a":{"b":"{\"kind\":1}"}}`: true, `{"a":{"b":{"c":{"kind":1}}}}`: false} {
		if found := logline.Find(export.ParseJSON(entry), isEvent) != nil; found != want {
			t.Errorf("%s: found = %v", entry, found)
		}
	}
}
