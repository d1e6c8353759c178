package main

import (
	"slices"

	"fourtrack/review"
)

// Every business and person here is invented. The numbers are in the 555-01xx range that is kept for fiction.
var (
	agentVoice  = voice{name: "slt", pace: 0.97, peak: 0.6}
	secondAgent = voice{name: "rms", pace: 0.88, peak: 0.6}
	briskCaller = voice{name: "awb", pace: 1, peak: 0.45}
	calmCaller  = voice{name: "rms", pace: 0.92, peak: 0.4}
	softCaller  = voice{name: "slt", pace: 1.05, peak: 0.3}
	staffVoice  = voice{name: "rms", pace: 0.95, peak: 0.5}
)

func scripts() []script { return slices.Concat(cleanScripts, faultScripts, handoffScripts) }

var cleanScripts = []script{
	{
		id: "demo-booking", started: "2026-04-06 09:14:22", desk: dentist("41"), caller: calmCaller, carrier: "twilio",
		summary: "The caller booked a cleaning for Thursday morning.",
		play: func(t *take) {
			t.agent("Pretendville Dental, this is the virtual front desk. How can I help?")
			t.caller("Hi. I'm due for a cleaning. Do you have anything on Thursday?")
			t.tool("find_slots", `{"service":"cleaning","date":"2026-04-09"}`, `{"slots":["09:30","14:00"]}`)
			t.agent("On Thursday I have nine thirty in the morning, or two in the afternoon. Which suits you better?")
			t.caller("The morning one, please.")
			t.tool("book_appointment", `{"service":"cleaning","start":"2026-04-09T09:30"}`, `{"status":"confirmed","appointment_id":"A-2291"}`)
			t.agent("Your cleaning is booked for Thursday at nine thirty. Is there anything else?")
			t.caller("No, that's everything. Thank you.")
			t.agent("You're welcome. See you on Thursday. Goodbye.")
			t.hangUp(0.7, review.RoleAgent, "agent_ended_call")
		},
	},
	{
		id: "demo-card-payment", started: "2026-04-07 15:41:08", desk: waterCompany("7"), caller: briskCaller, carrier: "telnyx",
		summary: "The caller paid a bill of 48 dollars by card.",
		play: func(t *take) {
			t.agent("Welcome to Imaginary Lake Water. Who am I speaking with?")
			t.caller("My name is Jordan Sample, and I'd like to pay my bill.")
			t.agent("Thanks, Jordan. What is the phone number on the account?")
			t.caller("It's two zero two, five five five, zero one two eight.")
			t.tool("get_account", `{"name":"Jordan Sample","phone":"+12025550128"}`, `{"account_id":"W-5530","balance_due":48,"currency":"USD"}`)
			t.agent("The balance is forty eight dollars. What is the card number?")
			t.caller("Four two four two, four two four two, four two four two, four two four two.")
			t.tool("charge_card", `{"account_id":"W-5530","card_number":"4242424242424242","amount":48}`, `{"status":"succeeded","payment_id":"P-8812"}`)
			t.agent("Your payment has gone through, on the card ending in four two four two.")
			t.caller("Lovely, thanks. Goodbye.")
			t.agent("Goodbye, Jordan.")
			t.hangUp(0.8, review.RoleCaller, "caller_hung_up")
		},
	},
}
