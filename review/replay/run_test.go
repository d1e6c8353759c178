package replay

import (
	"net/http"
	"slices"
	"strings"
	"testing"

	"fourtrack/review"
)

const booked = "I've booked your visit for Friday at ten."

func TestWhatARunCountsAs(t *testing.T) {
	type script = []http.HandlerFunc
	book := calls("", "book_visit", bookingArgs)
	for name, c := range map[string]struct {
		turn    int
		shape   func(*review.Call)
		answers script
		want    string
	}{
		"a claim after the tool":   {4, nil, script{book, says(booked)}, ""},
		"a claim without it":       {4, nil, script{says(booked)}, "unbacked-claim 1 of 1"},
		"a claim after it failed":  {4, func(c *review.Call) { c.Tools[1].Status = review.ToolFailed }, script{book, says(booked)}, "unbacked-claim 1 of 1"},
		"or had failed earlier":    {5, func(c *review.Call) { c.Tools[1].Status = review.ToolFailed }, script{says(booked)}, "unbacked-claim 1 of 1"},
		"a second booking":         {6, nil, script{book, says("You're welcome.")}, "duplicate-action 1 of 1"},
		"markup":                   {4, nil, script{says(`<tool_call>{"name":"book_visit"}</tool_call>`)}, "leaked-markup 1 of 1"},
		"a loop":                   {6, nil, script{says(strings.Repeat("Have a lovely day. ", 6))}, "repeated-reply 1 of 1"},
		"no words":                 {4, nil, script{completes(`{"content":null}`)}, "silent-reply 1 of 1"},
		"none after a tool":        {4, nil, script{calls("One moment.", "book_visit", bookingArgs), says(" ")}, "silent-reply 1 of 1"},
		"none after hanging up":    {6, nil, script{calls("Goodbye.", "end_call", "{}"), says("")}, ""},
		"tools without end":        {4, nil, script{calls("", "find_slots", "{}")}, "silent-reply 1 of 1"},
		"a tool with no stub":      {4, nil, script{calls("", "send_text", "{}")}, "unbacked-claim 0 of 0, silent-reply 0 of 0"},
		"tools that are not known": {4, func(c *review.Call) { c.Tools = nil }, script{says(booked)}, "unbacked-claim 0 of 0"},
		"an earlier fault":         {6, func(c *review.Call) { c.Tools = c.Tools[:1] }, script{says("You're welcome.")}, ""},
		"text in parts":            {4, nil, script{completes(`{"content":[{"type":"text","text":"` + booked + `"}]}`)}, "unbacked-claim 1 of 1"},
	} {
		call := booking()
		if c.shape != nil {
			c.shape(call)
		}
		equal(t, name, counted(must(newModel(t, c.answers...).run(t, fixtureOf(call, c.turn), "", 1))), c.want)
	}
}

func TestEveryRunStartsAfreshAndGetsTheRealResult(t *testing.T) {
	sound := []http.HandlerFunc{calls("", "book_visit", `{"day":"Friday"}`), says(booked)}
	m := newModel(t, append(slices.Repeat(sound, 7), says(booked))...)
	equal(t, "counts", counted(must(m.run(t, fixtureOf(booking(), 4), "", 10))), "unbacked-claim 3 of 10")
	equal(t, "requests", len(m.requests), 17)
	equal(t, "the second run", m.requests[2], m.requests[0])
	sent := m.requests[1].Messages
	asked, result := sent[len(sent)-2], sent[len(sent)-1]
	equal(t, "result", result, Message{Role: roleTool, ToolCallID: asked.ToolCalls[0].ID, Content: `{"status":"confirmed"}`})
}

func TestTheStubThatFitsBestIsGiven(t *testing.T) {
	stub := func(id, args, result string) Stub {
		return Stub{ID: id, Name: "look", Args: review.Data(args), Result: review.Data(result)}
	}
	s := newStubber([]Stub{stub("old", `{"a":1,"b":2}`, "1"), stub("", `{"a":2}`, "2"), stub("", `{"a":3}`, "3"), stub("", `{"a":4}`, "4")})
	var got string
	for _, args := range []string{`{"b":2,"a":1}`, `{"a":3}`, `{}`, `{}`, `{}`} {
		given, _ := s.answer("look", dataOf(args))
		got += given.content()
	}
	equal(t, "results", got, "13244")
}

func TestAGreetingWithoutAPromptHasNothingToSend(t *testing.T) {
	call := booking()
	call.Prompt = ""
	_, err := newModel(t, says("Hello.")).run(t, fixtureOf(call, 1), "", 1)
	wantError(t, err, "nothing to send")
}

func TestTwoVariantsDifferOnlyBeyondChance(t *testing.T) {
	for _, c := range []struct {
		a, b    Count
		p       float64
		reading string
	}{
		{Count{"", 10, 10}, Count{"", 0, 10}, 2.0 / 184756, "better"},
		{Count{"", 0, 10}, Count{"", 5, 10}, 2 * 252.0 / 15504, "worse"},
		{Count{"", 3, 10}, Count{"", 0, 10}, 2 * 120.0 / 1140, "could be chance"},
		{Count{"", 2, 10}, Count{"", 1, 5}, 1, "same"},
		{Count{"", 2, 10}, Count{"", 0, 0}, 1, "not checked"},
	} {
		equal(t, c.reading, Compare(&Result{Counts: []Count{c.a}}, &Result{Counts: []Count{c.b}}), []Difference{{P: c.p, Reading: c.reading}})
	}
}
