package export

import (
	"encoding/json"
	"errors"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"fourtrack/review"
)

func TestParseDateReadsEverySpellingOfAnInstant(t *testing.T) {
	random := rand.New(rand.NewPCG(4, 3))
	for range 200 {
		at := time.Unix(1_600_000_000+random.Int64N(300_000_000), 0).UTC()
		local := at.In(time.FixedZone("", (random.IntN(47)-23)*1800))
		for _, spelling := range []struct{ text, order string }{
			{local.Format(time.RFC3339), ""}, {local.Format(time.RFC1123Z), ""}, {local.Format("2006-01-02 15:04:05-07:00"), ""},
			{at.Format("2006-01-02 15:04:05,000"), ""}, {at.Format("January 2, 2006 3:04:05 PM"), ""}, {at.Format("02.01.2006 15:04:05"), ""},
			{at.Format("02/01/2006 15:04:05"), "dmy"}, {at.Format("1/2/06 3:04:05 PM"), "mdy"}, {at.Format("20060102T150405Z"), ""},
			{string(review.DataOf(at.Unix())), ""}, {string(review.DataOf(at.UnixMilli())), ""}, {string(review.DataOf(at.UnixMicro())), ""},
		} {
			if got, err := ParseDate(spelling.text, spelling.order); err != nil || !got.Equal(at) {
				t.Fatalf("%q gave %v, %v; want %v", spelling.text, got, err, at)
			}
		}
	}
}

func TestParseDateDoesNotGuess(t *testing.T) {
	_, err := ParseDate("03/04/2026", "")
	if question, ok := errors.AsType[*Question](err); !ok || question.Flag("mdy") != "--date-order mdy" {
		t.Errorf("the error is %v", err)
	}
	for _, text := range []string{"soon", "2026-13-45", "n/a"} {
		if at, err := ParseDate(text, ""); err == nil {
			t.Errorf("%q gave %v", text, at)
		}
	}
}

func TestNodeForgivesSpellingAndAbsence(t *testing.T) {
	node := ParseJSON(`{"callId":7,"none":null,"rows":[{"On":"TRUE","ms":"1500"}],"args":"{\"a\": 12345678901234567890}"}`)
	if node.Str("none", "call_id") != "7" || !node.True("rows.0.on") || node.Millis("rows.0.ms").Seconds() != 1.5 {
		t.Error("a value was not found under another spelling")
	}
	if !node.Has("none") || node.Get("none", "rows.1.on", "callId.x") != nil || node.Seconds("absent").Known() {
		t.Error("something was found where there is nothing")
	}
	if got := string(node.Data("args")); got != `{"a":12345678901234567890}` {
		t.Errorf("quoted JSON gave %s", got)
	}
}

func TestResultsFindTheirToolCalls(t *testing.T) {
	b := NewBuilder(Input{}, "test", RankLog)
	b.Invoke(review.Tool{ID: "1", Name: "find"})
	b.Invoke(review.Tool{ID: "2", Name: "find"})
	b.Say(review.Turn{Speaker: review.RoleAgent, Text: "One moment."})
	b.Invoke(review.Tool{Name: "book"})
	b.Resolve(Result{ID: "2", Failed: true})
	b.Resolve(Result{Name: "book"})
	b.Resolve(Result{ID: "9", Name: "orphan", At: review.At(3)})
	want := `[{"id":"1","name":"find","status":"started","after_turns":0},{"id":"2","name":"find","status":"failed","after_turns":0},` +
		`{"name":"book","status":"completed","after_turns":1},{"id":"9","name":"orphan","status":"completed","start":3,"end":3}]`
	if got := string(review.DataOf(b.Call.Tools)); got != want {
		t.Errorf("tools are %s", got)
	}
}

func TestAValueOfTheWrongKindFailsThePiece(t *testing.T) {
	record := ParseJSON(`{"rows":"many","words":[1],"start":"early","at":"noon"}`)
	for cause, read := range map[string]func(*Builder){
		`rows: "many" is not a list`:          func(b *Builder) { b.Rows(record, "rows") },
		`words: [1] is not a list of objects`: func(b *Builder) { b.Rows(record, "words") },
		`start: "early" is not a number`:      func(b *Builder) { b.Seconds(record.Get("start")) },
		`at: "noon" is not a date`:            func(b *Builder) { b.Date(record.Get("at")) },
	} {
		b := NewBuilder(Input{}, "test", RankLog)
		read(b)
		if _, err := b.Finish(); err == nil || err.Error() != cause {
			t.Errorf("the error is %v, want %s", err, cause)
		}
	}
}

func TestSpansSurviveBeingStored(t *testing.T) {
	document := ParseJSON(`{"resourceSpans":[{"resource":{"attributes":[{"key":"room","value":{"stringValue":"r"}}]},"scopeSpans":[{"spans":[
		{"spanId":"b","name":"second","startTimeUnixNano":"1772442001000000001"},
		{"span_id":"a","name":"first","start_time_unix_nano":1772442000000000000,"attributes":[{"key":"n","value":{"int_value":"4"}}]}]}]}]}`)
	spans := Spans(Input{Data: SpanLines(Spans([]*Node{document}))}.Entries())
	if len(spans) != 2 || spans[0].Attribute("n").Str() != "4" || spans[1].Attribute("room").Str() != "r" || spans[1].Start.Sub(spans[0].Start) != time.Second+1 {
		t.Errorf("spans are %+v", spans)
	}
}

func FuzzParseDate(f *testing.F) {
	for _, seed := range []string{"2026-03-02T09:00:00Z", "2/3/26 9:00 PM", "1772442000123", "Mon, 02 Mar 2026 09:00:00 +0100", "2 March 2026"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if at, err := ParseDate(text, "dmy"); err == nil && !at.IsZero() && at.Year() < 1969 {
			t.Errorf("%q gave %v", text, at)
		}
	})
}

func FuzzNode(f *testing.F) {
	f.Add(`{"a":[1,"two",{"b":"{\"c\":null}"}],"d":"\u00e9\n"}`)
	f.Fuzz(func(t *testing.T, text string) {
		if !json.Valid([]byte(text)) || TooDeep(text) {
			return
		}
		var visit func(node *Node)
		visit = func(node *Node) {
			if node != nil && (!json.Valid([]byte(node.Raw())) || !json.Valid(node.Data()) || !strings.Contains(text, node.Raw())) {
				t.Fatalf("%q has the part %q", text, node.Raw())
			}
			for _, child := range node.Children() {
				visit(child)
			}
		}
		visit(ParseJSON(text))
	})
}
