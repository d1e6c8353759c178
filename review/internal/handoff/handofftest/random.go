package handofftest

import (
	"math/rand/v2"
	"strings"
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

// RandomScript puts a few records in any order, however contradictory. Every payload value in it is SECRET.
func RandomScript(r *rand.Rand) string {
	var script strings.Builder
	for range r.IntN(16) {
		script.WriteString(scriptLines[r.IntN(len(scriptLines))] + "\n")
		if r.IntN(40) == 0 {
			script.WriteString("untimed\n")
		}
	}
	return script.String() + []string{"", "", "call {turns: null}", "call {line: null, tools: null}"}[r.IntN(4)]
}
