package cast_test

import (
	"strings"
	"testing"

	"fourtrack/importers/internal/cast"
	"fourtrack/importers/internal/export"
	"fourtrack/review"
)

func TestRoles(t *testing.T) {
	for labels, want := range map[string]string{
		"AGENT,agent,Kunde":               "agent agent caller",
		"AI,Human":                        "agent caller",
		"AI agent,Customer,Human agent":   "agent caller human",
		"Operator,Caller":                 "agent caller",
		"Customer service,Customer":       "agent caller",
		"Assistant,Dana,System":           "agent caller system",
		"agent_billing,Agent 2,User":      "agent agent caller",
		"Agent,Caller,Dana":               "agent caller unknown",
		"Bot,Agent":                       "agent unknown",
		"Speaker 1,Speaker 2":             "unknown unknown",
		"Caller,Agent playing a customer": "caller agent",
	} {
		c := cast.Of(strings.Split(labels, ","), export.Answers{})
		var got []string
		for label := range strings.SplitSeq(labels, ",") {
			got = append(got, string(c.Role(label)))
		}
		if strings.Join(got, " ") != want || len(c.Doubts) != strings.Count(want, "unknown") {
			t.Errorf("%s: got %v with %d doubts, want %s", labels, got, len(c.Doubts), want)
		}
	}
}

func TestAnAnswerBeatsTheLabel(t *testing.T) {
	c := cast.Of([]string{"Agent", "Patient"}, export.Answers{Speakers: map[string]review.Role{"agent": review.RoleCaller}})
	if c.Role("Agent") != review.RoleCaller || c.Role("Patient") != review.RoleAgent || len(c.Warnings) != 1 {
		t.Errorf("got %+v", c)
	}
}
