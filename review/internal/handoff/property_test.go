package handoff

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"

	"fourtrack/review"
	"fourtrack/review/internal/handoff/handofftest"
	"fourtrack/review/internal/language"
)

// Records in any order, however contradictory, give a well-formed account that holds no payload value in its envelopes.
func TestAnyCallGivesAWellFormedAccount(t *testing.T) {
	rules, err := LoadRules(examples(t)...)
	if err != nil {
		t.Fatal(err)
	}
	r := rand.New(rand.NewPCG(5, 21))
	for range 2000 {
		script := handofftest.RandomScript(r)
		if fault := examineAll(t, script, rules); fault != nil {
			t.Fatalf("%v in:\n%s", fault, script)
		}
	}
}

func examineAll(t *testing.T, script string, rules *Rules) (fault any) {
	defer func() {
		if cause := recover(); cause != nil {
			fault = cause
		}
	}()
	call := handofftest.Call(t, script)
	before := string(review.DataOf(call))
	stories, custody := Tell(call, nil, "en", language.Builtin(), rules)
	ids := map[string]bool{"": true}
	for _, story := range stories {
		if len(story.Layers) != 6 || story.Headline == "" || ids[story.Handoff.ID] || strings.Contains(string(story.Envelope), "SECRET") {
			return fmt.Sprintf("malformed story %+v", story)
		}
		if bridge := story.Layers[3].Status; story.Status == review.Failed && bridge != review.Failed || story.Status == review.NotRecorded && bridge == review.Proven {
			return fmt.Sprintf("a story that is %s has a bridge that is %s", story.Status, bridge)
		}
		if early, _ := Elapsed(story.Settled, story.Requested); early > 0 {
			return fmt.Sprintf("settled at %v, before its request at %v", story.Settled, story.Requested)
		}
		ids[story.Handoff.ID] = true
	}
	for i, part := range custody {
		if part.Length() <= 0 || i > 0 && part.Start != custody[i-1].End {
			return fmt.Sprintf("the lane has a gap or an overlap: %+v", custody)
		}
	}
	if again, _ := Tell(call, nil, "en", language.Builtin(), rules); !reflect.DeepEqual(stories, again) || string(review.DataOf(call)) != before {
		return "examining changed the call, or differs from run to run"
	}
	return nil
}

// A scenario written from a handoff that reached its receiver loads, and finds no fault with the routing or the payload.
func TestScenariosPassTheCallsThatTheyCameFrom(t *testing.T) {
	r := rand.New(rand.NewPCG(7, 3))
	for range 600 {
		script := handofftest.RandomScript(r) + "\ncall {metadata: {scenario_id: \"no: #1\"}}"
		call := handofftest.Call(t, script)
		stories, _ := Tell(call, nil, "en", language.Builtin(), nil)
		if len(stories) != 1 {
			continue
		}
		text, err := Scenario(call, stories[0])
		if err != nil {
			t.Fatal(err)
		}
		a := Examine(call, nil, "en", language.Builtin(), loadRules(t, string(text)))
		if broken := a.breachesOf(a.Transfers[0], WrongRecipient, WrongMode, IncompletePayload); len(broken) > 0 || len(a.Ruling(Delayed).Breaches) > 0 {
			t.Fatalf("%+v by:\n%s\nin:\n%s", broken, text, script)
		}
	}
}

func BenchmarkTell(b *testing.B) {
	rules, err := LoadRules(examples(b)...)
	if err != nil {
		b.Fatal(err)
	}
	const round = "caller: It arrived broken.\nagent: I'll transfer you.\nhandoff {to: claims_agent, mode: agent}\nbridged\n" +
		"agent claims_agent: Claims here. I'm passing you back.\nhandoff {to: desk, mode: agent}\nbridged\n"
	for _, rounds := range []int{1, 10, 250} {
		call := handofftest.Call(b, strings.Repeat(round, rounds))
		b.Run(fmt.Sprint(2*rounds, " handoffs"), func(b *testing.B) {
			for b.Loop() {
				Tell(call, nil, "en", language.Builtin(), rules)
			}
		})
	}
}
