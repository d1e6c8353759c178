package handoff

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"

	"fourtrack/review"
	"fourtrack/review/internal/handoff/handofftest"
)

var scriptLines = strings.Split(`caller: Get me a human.
caller: My number is 5550199.
caller: Hello? Anyone there?
agent: I'll transfer you.
agent: You have been transferred.
agent: Sorry, nobody answered. I can arrange a callback.
agent claims_agent: I'm passing you back.
human: What is your number?
private human: Leave a message after the tone.
private agent: I have a caller.
handoff {to: claims_agent, mode: bridge, expected_return: [id], payload: {damage: SECRET}}
handoff {to: desk, mode: agent}
handoff {to: complaints_desk, mode: warm, idle_timeout: 9, payload: {summary: SECRET}}
handoff {to: rates, mode: delegate, returned: {id: SECRET}}
handoff {to: sales, mode: none}
handoff {id: twin, receipt: r}
handoff {to: payout_agent, at: null, after_turns: null}
tool {name: transfer_call, args: {to: sales, note: SECRET}}
tool {name: transfer_call, status: failed}
tool {name: take_payment, status: failed}
tool {name: handoff_release}
state {set: {confidence: 0.2, parcel_damaged: true}}
bridged {handoff: stray}
wait 30
hangup {by: caller}
hangup {by: human}
ringing
hold
unhold
consult
bridged
left
released
no_answer
voicemail
failed
cancelled
fallback {action: callback}`, "\n")

func randomScript(r *rand.Rand) string {
	var script strings.Builder
	for range r.IntN(16) {
		script.WriteString(scriptLines[r.IntN(len(scriptLines))] + "\n")
		if r.IntN(40) == 0 {
			script.WriteString("untimed\n")
		}
	}
	return script.String() + []string{"", "", "call {turns: null}", "call {line: null, tools: null}"}[r.IntN(4)]
}

// Records in any order, however contradictory, give a well-formed account that holds no payload value in its envelopes.
func TestAnyCallGivesAWellFormedAccount(t *testing.T) {
	rules, err := LoadRules(examples(t)...)
	if err != nil {
		t.Fatal(err)
	}
	r := rand.New(rand.NewPCG(5, 21))
	for range 2000 {
		script := randomScript(r)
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
	a := Examine(call, nil, "en", rules)
	stories, custody := a.Stories(), a.custody()
	ids := map[string]bool{"": true}
	for i, story := range stories {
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
		transfer := a.Transfers[i]
		a.Notice(transfer)
		a.NoticeOfReturn(transfer)
		a.Intrusions(transfer)
		a.WaitForGreeting(transfer)
		a.Response(transfer)
	}
	for i, part := range custody {
		if part.Length() <= 0 || i > 0 && part.Start != custody[i-1].End {
			return fmt.Sprintf("the lane has a gap or an overlap: %+v", custody)
		}
	}
	if again, _ := Tell(call, nil, "en", rules); !reflect.DeepEqual(stories, again) || string(review.DataOf(call)) != before {
		return "examining changed the call, or differs from run to run"
	}
	return nil
}

// A scenario written from a handoff that reached its receiver loads, and finds no fault with the routing or the payload.
func TestScenariosPassTheCallsThatTheyCameFrom(t *testing.T) {
	r := rand.New(rand.NewPCG(7, 3))
	for range 600 {
		script := randomScript(r) + "\ncall {metadata: {scenario_id: \"no: #1\"}}"
		call := handofftest.Call(t, script)
		stories, _ := Tell(call, nil, "en", nil)
		if len(stories) != 1 {
			continue
		}
		text, err := Scenario(call, stories[0])
		if err != nil {
			t.Fatal(err)
		}
		a := Examine(call, nil, "en", loadRules(t, string(text)))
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
				Tell(call, nil, "en", rules)
			}
		})
	}
}
