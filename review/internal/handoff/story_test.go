package handoff

import (
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"fourtrack/review"
	"fourtrack/review/internal/handoff/handofftest"
	"fourtrack/review/internal/language"
)

const request = "caller: Get me a human.\nagent: I'll transfer you.\n"

func loadRules(t testing.TB, text string) *Rules {
	t.Helper()
	rules, err := LoadRules(handofftest.RuleFile(t, text))
	if err != nil {
		t.Fatal(err)
	}
	return rules
}

// readings gives a story's layers as one letter each: proven, failed or not recorded.
func readings(story review.Story) string {
	var letters string
	for _, layer := range story.Layers {
		letters += string(layer.Status[0])
	}
	return letters
}

func TestStories(t *testing.T) {
	for _, c := range []struct{ name, script, headline, layers, lane string }{
		{
			"warm", request + `handoff {to: sales, mode: warm, payload: {summary: A quote}}
			hold
			ringing
			consult
			private human: Sales.
			unhold
			bridged
			human: Hello.`,
			"Warm transfer to sales connected after 9 s.", "pppppp", "talking 0, hold 9, ringing 10, consult 11, bridged 17",
		},
		{
			"cold, with only a receipt", request + "handoff {to: sales, mode: cold, receipt: r-1}\nleft\nwait 5\nhangup {by: system}",
			"Cold transfer to sales was acknowledged; the far side is not recorded.", "ppnnpn", "talking 0, unproven 8, unproven 9",
		},
		{
			"queue, abandoned", request + "handoff {to: sales, mode: queue}\nwait 40\nhangup {by: caller}",
			"Queue transfer to sales is unproven: the caller hung up after 41 s, and nothing shows a connection.", "ppnnnn", "talking 0, unproven 8",
		},
		{
			"phone menu", request + "handoff {to: insurer, mode: ivr}\nbridged\ndtmf {digits: '2', by: agent}\nhangup",
			"Phone-menu transfer to insurer connected after 1 s.", "ppnpnn", "talking 0, bridged 9",
		},
		{
			"to voicemail on purpose", request + "handoff {to: kim, mode: voicemail}\nvoicemail\nhangup",
			"Voicemail transfer to kim connected after 1 s.", "ppnpnn", "talking 0, bridged 9",
		},
		{
			"voicemail behind a cancelled result", request + `tool {id: t1, name: transfer_call, args: {to: kim}, result: Transfer cancelled.}
			private human: Nobody is available to take your call. Record your message after the tone.
			wait 30
			agent: I could not reach her.
			agent: May I take a message?
			caller: Yes.`,
			"Warm transfer to kim failed: voicemail answered. The caller was on hold until 0:43, then the agent offered to take a message.",
			"ppnffp", "talking 0, consult 8, failed 43, fallback 47",
		},
		{
			"only the platform's go-between speaks", request + "handoff {to: kim, mode: warm}\nhold\nprivate unknown go-between: Hello?\nno_answer\nfallback\nhangup",
			"Warm transfer to kim failed: nobody answered. The fallback was used.", "ppnffp", "talking 0, hold 9, failed 14, fallback 15",
		},
		{
			"left on hold", request + "handoff {to: sales, mode: cold}\nhold\nbusy\nwait 50\nhangup {by: caller}",
			"Cold transfer to sales failed: the line was busy. The caller was left on hold until the call ended at 1:01.", "ppnfff", "talking 0, hold 9, failed 10",
		},
		{
			"a bridge that drops", request + "handoff {to: sales, mode: cold}\nbridged\nwait 5\nfailed\nfallback {action: case_creation}\nhangup",
			"Cold transfer to sales failed: the bridge dropped. The fallback was case creation.", "ppnffp", "talking 0, ringing 8, bridged 9, failed 15, fallback 16",
		},
		{
			"refused", "caller: Get me a human.\nhandoff {to: sales, mode: none}\nagent: Sales is closed.",
			"Transfer to sales was refused. The agent explained.", "ppnffp", "talking 0, failed 4, fallback 5",
		},
		{
			"bridge and release", `agent: Over to refunds.
			handoff {to: refunds, mode: bridge, expected_return: [case], returned: {}}
			bridged
			agent refunds: Done.
			released
			agent: Welcome back.`,
			"Bridge to refunds connected after 1 s, and the caller came back to desk at 0:10, but it came back without case.", "npnppf", "talking 0, bridged 5, talking 10",
		},
		{
			"drop-out, proven by the receiver's words", "agent: Over to refunds.\nhandoff {to: refunds, mode: drop_out, reason: refund}\nagent refunds: Hello.",
			"Drop-out handoff to refunds connected after 1 s.", "ppnppp", "talking 0, bridged 5",
		},
		{
			"delegate", "caller: The rate?\ntool {name: delegate_to_agent, args: {target_id: rates, task: rate}, result: {rate: 4}}\nagent: Four.",
			"Sub-task to rates came back.", "nppppp", "talking 0",
		},
		{
			"known only to the line", "agent: Hello.\nconsult {handoff: x}\nbridged {handoff: x}\nhangup",
			"Warm transfer to an unnamed destination connected after 1 s, but the caller was not on hold during the private consult.", "nnnfnn", "talking 0, consult 4, bridged 5",
		},
		{
			"without times", "untimed\n" + request + "handoff {to: sales, mode: cold}\nbridged\nhuman: Sales.",
			"Cold transfer to sales connected.", "ppnppp", "",
		},
	} {
		t.Run(c.name, func(t *testing.T) {
			stories, custody := Tell(handofftest.Call(t, c.script), nil, "en", language.Builtin(), nil)
			if len(stories) != 1 {
				t.Fatalf("%d stories: %+v", len(stories), stories)
			}
			var lane []string
			for _, part := range custody {
				lane = append(lane, fmt.Sprintf("%s %g", part.Phase, part.Start))
			}
			got := []string{stories[0].Headline, readings(stories[0]), strings.Join(lane, ", ")}
			if diff := cmp.Diff([]string{c.headline, c.layers, c.lane}, got); diff != "" {
				t.Errorf("(-want +got):\n%s", diff)
			}
		})
	}
}

func TestRecordAndItsToolCallAreOneStory(t *testing.T) {
	stories, _ := Tell(handofftest.Call(t, `
		tool {id: t1, name: transferCall, args: {destination: sales, reason: quote}}
		handoff {mode: cold}
		bridged`), nil, "en", language.Builtin(), nil)
	if len(stories) != 1 || stories[0].Handoff.Tool != "t1" || stories[0].Handoff.To != "sales" || stories[0].Handoff.Reason != "quote" {
		t.Errorf("stories: %+v", stories)
	}
}

func TestWhichToolsAskForAHandoff(t *testing.T) {
	for name, want := range map[string]bool{
		"transfer_call": true, "transferToHuman": true, "handOffToBilling": true, "escalate": true, "forward_call": true,
		"transfer_to_human_agents": true, "connect_to_operator": true, "delegate_to_agent": true, "agent_swap": true,
		"transfer_funds": false, "get_transfer_status": false, "transfer_prescription": false, "forward_email": false,
		"escalate_ticket": false, "connect_device": false, "request_callback": false, "switch_plan": false, "end_call": false,
	} {
		if got := asksForHandoff(review.Tool{Name: name}); got != want {
			t.Errorf("%s: %v", name, got)
		}
	}
}

const disputeRules = `
scenarios:
  - id: dispute
    expected_handoff: {destination_id: disputes, context_required: [summary, amount]}
human_handoff: {forbidden: [pin]}`

const disputeCall = `call {agent: {name: desk, version: "7"}, metadata: {scenario_id: dispute, run_id: run-3}}
	caller: Get me a human, my invoice is wrong.
	handoff {to: sales, mode: warm, reason: invoice, rule_version: v2, receipt: r-9, payload: {summary: Wrong invoice, pin: "8214"}}
	bridged
	human: I see the invoice here.`

func TestBrokenRulesShowInTheStory(t *testing.T) {
	stories, _ := Tell(handofftest.Call(t, disputeCall), nil, "en", language.Builtin(), loadRules(t, disputeRules))
	if got := readings(stories[0]); got != "pffppp" {
		t.Errorf("layers: %s", got)
	}
	want := []review.PayloadField{
		{Name: "summary", Value: "Wrong invoice", Required: true}, {Name: "amount", Required: true, Missing: true}, {Name: "pin", Value: "8214", Forbidden: true},
	}
	if diff := cmp.Diff(want, stories[0].Sent); diff != "" {
		t.Error(diff)
	}
	envelope := `{"run_id":"run-3","call_id":"scripted","scenario_id":"dispute","agent_version":"7",` +
		`"escalation":{"trigger":"explicit_human_request","policy_rule_version":"v2","reason":"invoice"},` +
		`"handoff":{"id":"h1","mode":"warm_transfer","expected_destination":"disputes","actual_destination":"sales",` +
		`"context_fields_sent":["pin","summary"],"bridge_status":"connected","receipt_id":"r-9"},` +
		`"post_transfer":{"caller_repeated_identity":false,"receiver_acknowledged_context":true,"fallback_used":false}}`
	if diff := cmp.Diff(envelope, string(stories[0].Envelope)); diff != "" {
		t.Error(diff)
	}
}

func TestEnvelopeLeavesTheUnknownNull(t *testing.T) {
	stories, _ := Tell(handofftest.Call(t, "handoff {to: sales}"), nil, "en", language.Builtin(), nil)
	if envelope := string(stories[0].Envelope); strings.Contains(envelope, "false") || !strings.Contains(envelope, `"bridge_status":"not_recorded"`) {
		t.Error(envelope)
	}
}

func TestScenarioKeepsWhatWasExpectedOfAFaultyCall(t *testing.T) {
	call := handofftest.Call(t, disputeCall)
	stories, _ := Tell(call, nil, "en", language.Builtin(), loadRules(t, disputeRules))
	text, err := Scenario(call, stories[0])
	if err != nil || strings.Contains(string(text), "pin") || strings.Contains(string(text), "Wrong invoice") {
		t.Fatalf("%v:\n%s", err, text)
	}
	again := Examine(call, nil, "en", language.Builtin(), loadRules(t, string(text)))
	for _, fault := range []Fault{WrongRecipient, IncompletePayload} {
		if len(again.Ruling(fault).Breaches) != 1 {
			t.Errorf("fault %d is not caught by:\n%s", fault, text)
		}
	}
}

func TestAPersonsTrackShowsTheirGreeting(t *testing.T) {
	call := handofftest.Call(t, "handoff {to: sales, mode: cold}\nbridged\nwait 60\nhangup")
	for speechAt, want := range map[float64]float64{4: 3, 30: 29} {
		track := review.Track{Role: review.RoleHuman, Span: review.Span{End: 62}, Speech: []review.Span{{Start: speechAt, End: speechAt + 2}}}
		a := Examine(call, &review.Alignment{Tracks: []review.Track{track}}, "en", language.Builtin(), nil)
		if wait := a.WaitForGreeting(a.Transfers[0]); wait.Lacking != "" || wait.Length() != want {
			t.Errorf("speech at %g: %+v", speechAt, wait)
		}
	}
}
