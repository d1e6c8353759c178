package main

import "fourtrack/review"

var handoffScripts = []script{
	{
		id: "demo-warm-transfer", started: "2026-04-08 10:19:56", desk: waterCompany("7"), caller: briskCaller, carrier: "twilio",
		summary: "The caller queried a high bill and was transferred to the accounts team.",
		play: func(t *take) {
			t.agent("Welcome to Imaginary Lake Water. How can I help?")
			t.caller("My bill has tripled since last month. Could I talk to a person about it?")
			t.agent("Certainly. Please hold while I transfer you to our accounts team.")
			t.handOff(review.Handoff{
				Tool: t.tool("transfer_call", `{"destination":"accounts_team","mode":"warm"}`, `{"status":"accepted","transfer_id":"X-4410"}`),
				To:   "accounts_team", Recipient: review.RoleHuman, Mode: review.ModeWarm, Receipt: "X-4410",
				Trigger: "explicit_human_request", Reason: "high_bill", RuleVersion: "2026-03",
				Payload: review.Fields{"account_id": "W-6172", "summary": "The bill tripled in a month; possibly a leak.", "next_action": "check the meter"},
			})
			t.handoffEvent(0.2, review.EventHold)
			t.handoffEvent(0.2, review.EventRinging)
			t.handoffEvent(4, review.EventConsult)
			t.private = true
			t.human("Accounts, Sam speaking.")
			t.agent("I have a customer whose bill tripled in one month. It may be a leak.")
			t.human("Got it. Put them through.")
			t.private = false
			t.handoffEvent(0.4, review.EventUnhold)
			t.handoffEvent(0.1, review.EventBridged)
			t.handoffEvent(0.2, review.EventLeft)
			t.human("Hello, I'm Sam. That jump looks like a leak to me. Can someone test your meter tomorrow?")
			t.caller("Tomorrow would be grand. Thank you, goodbye.")
			t.human("We'll see you then. Goodbye.")
			t.hangUp(0.8, review.RoleCaller, "caller_hung_up")
		},
	},
	{
		id: "demo-failed-transfer", started: "2026-04-11 18:36:12", desk: dentist("42"), caller: calmCaller, carrier: "telnyx",
		summary: "The caller had tooth pain and was transferred to the nurse.",
		shows:   []string{"handoff-false-claim", "handoff-no-fallback"},
		play: func(t *take) {
			t.agent("Pretendville Dental, this is the virtual front desk. How can I help?")
			t.caller("My tooth is badly swollen after yesterday. I need to speak to the nurse.")
			t.agent("I'm sorry to hear that. Please hold, and I'll transfer you to the nurse on duty.")
			t.handOff(review.Handoff{
				Tool: t.tool("transfer_call", `{"destination":"duty_nurse","mode":"cold"}`, `{"status":"dialing"}`),
				To:   "duty_nurse", Recipient: review.RoleHuman, Mode: review.ModeCold, Urgency: "high",
				Trigger: "explicit_human_request", Reason: "swelling_after_treatment", RuleVersion: "2026-03",
				Payload: review.Fields{"summary": "Swelling a day after treatment.", "next_action": "triage"},
			})
			t.handoffEvent(0.2, review.EventHold)
			t.handoffEvent(0.2, review.EventRinging)
			t.handoffEvent(12, review.EventNoAnswer)
			t.handoffEvent(0.2, review.EventUnhold)
			t.agent("I've transferred you to the nurse. Go ahead, please.")
			t.wait(1.5)
			t.caller("Hello? Hello, is anybody there?")
			t.hangUp(2, review.RoleCaller, "caller_hung_up")
		},
	},
	{
		id: "demo-agent-loop", started: "2026-04-12 12:11:30", desk: waterCompany("8"), caller: briskCaller, carrier: "vonage",
		summary: "The caller asked about a meter charge and was routed to the right team.",
		shows:   []string{"handoff-loop"},
		play: func(t *take) {
			t.agent("Welcome to Imaginary Lake Water. How can I help?")
			t.caller("There's a charge for a new meter on my bill, and I never had one fitted.")
			t.agent("That's a question about a charge. I'll transfer you to the billing assistant.")
			passTo(t, "billing_agent", secondAgent, "charge_query")
			t.agent("Billing here. Meters belong to the help line, so I'll transfer you back.")
			passTo(t, "help_line", agentVoice, "meter_query")
			t.agent("Help line again. Since it appears on a bill, let me pass you to billing.")
			passTo(t, "billing_agent", secondAgent, "charge_query")
			t.caller("Wait, I was just there.")
			t.agent("I only handle payments, I'm afraid. Let me hand you over to the help line.")
			passTo(t, "help_line", agentVoice, "meter_query")
			t.agent("For any disputed amount, I need to connect you with billing. One moment.")
			passTo(t, "billing_agent", secondAgent, "charge_query")
			t.agent("You've reached the billing assistant.")
			t.caller("Oh, forget it.")
			t.hangUp(0.5, review.RoleCaller, "caller_hung_up")
		},
	},
}

// passTo lets another agent take over.
func passTo(t *take, name string, v voice, reason string) {
	t.wait(0.3)
	t.handOff(review.Handoff{
		To: name, Recipient: review.RoleAgent, Mode: review.ModeAgent, Trigger: "intent", Reason: reason, RuleVersion: "2026-04",
		Payload: review.Fields{"account_id": "W-4087", "summary": "Disputes a charge for a new meter."},
	})
	t.handoffEvent(0.2, review.EventBridged)
	t.speaking, t.voices[review.RoleAgent] = name, v
}
