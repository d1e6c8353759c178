package main

import (
	"strings"

	"fourtrack/review"
)

var faultScripts = []script{
	{
		id: "demo-cut-goodbye", started: "2026-04-10 10:02:51", desk: dentist("42"), caller: briskCaller, carrier: "twilio",
		summary: "The caller moved a check-up to Monday and was reminded what to bring.",
		shows:   []string{"unheard-goodbye"},
		play: func(t *take) {
			t.agent("Pretendville Dental, this is the virtual front desk. How can I help?")
			t.caller("Hello. I have a check up tomorrow, and I need to move it to next week.")
			t.tool("find_appointment", `{"match":"caller_id"}`, `{"appointment_id":"A-2304","service":"check-up","start":"2026-04-11T10:00"}`)
			t.agent("No trouble. There is an opening on Monday at eleven. Would that work?")
			t.caller("Yes, Monday at eleven is fine.")
			t.tool("reschedule_appointment", `{"appointment_id":"A-2304","start":"2026-04-13T11:00"}`, `{"status":"confirmed"}`)
			t.agent("I've moved your check up to Monday at eleven. Can I help with anything else?")
			t.caller("No, that's all I needed.")
			t.agent("Wonderful. Please come ten minutes early, and bring your insurance card. Goodbye!")
			// The agent ends the call once the reply is written, not once it has been played.
			cut := t.wordAt(4)
			t.clock = cut - 1.1
			t.tool("end_call", `{"reason":"caller_done"}`, `{"status":"ok"}`)
			t.hangUp(cut-t.clock, review.RoleAgent, "agent_ended_call")
		},
	},
	{
		id: "demo-phantom-refund", started: "2026-04-10 13:27:40", desk: bikeShop("2.4"), caller: softCaller, carrier: "telnyx",
		summary: "The caller reported a cracked helmet and was refunded.",
		shows:   []string{"unbacked-claim"},
		play: func(t *take) {
			t.agent("Thanks for ringing Make Believe Bikes. What do you need today?")
			t.caller("The helmet I ordered came with a crack in it. I'd like my money back.")
			t.tool("lookup_order", `{"match":"caller_id"}`, `{"order_id":"7316","item":"Commuter helmet","total":59,"status":"delivered","refundable":true}`)
			t.agent("I'm sorry about that. I can see the helmet, at fifty nine dollars. Shall I refund it in full?")
			t.caller("Yes, please do.")
			t.agent("I've refunded the fifty nine dollars to your card. It should show within five days.")
			t.caller("Oh good, that was easy. Bye now.")
			t.agent("Ride safely. Goodbye.")
			t.hangUp(0.6, review.RoleCaller, "caller_hung_up")
		},
	},
	{
		id: "demo-spoken-markup", started: "2026-04-11 11:48:05", desk: bikeShop("2.4"), caller: briskCaller, carrier: "twilio",
		summary: "The caller asked about a delivery, which is due on Tuesday.",
		shows:   []string{"leaked-markup"},
		play: func(t *take) {
			t.agent("Thanks for ringing Make Believe Bikes. What do you need today?")
			t.caller("I ordered a pair of tires last week. Can you tell me where they are?")
			t.say(review.RoleAgent,
				`Let me look. <function=track_parcel>{"match": "caller_id"}</function>`,
				"Let me look. Function equals track underscore parcel, match, caller underscore I D, slash function.")
			t.caller("Sorry, what was that about an underscore?")
			t.tool("track_parcel", `{"match":"caller_id"}`, `{"order_id":"7342","status":"in_transit","expected":"2026-04-14"}`)
			t.agent("My apologies. The tires are on the road, and should reach you on Tuesday.")
			t.caller("All right, thanks. Goodbye.")
			t.agent("Ride safely. Goodbye.")
			t.hangUp(0.6, review.RoleCaller, "caller_hung_up")
		},
	},
	{
		id: "demo-silent-reply", started: "2026-04-09 08:33:19", desk: waterCompany("7"), caller: calmCaller, carrier: "vonage",
		summary: "The caller was told when the water would be back.",
		shows:   []string{"stalled-audio"},
		play: func(t *take) {
			t.agent("Welcome to Imaginary Lake Water. How can I help?")
			t.caller("We have no water this morning. Is there work going on nearby?")
			t.tool("check_outages", `{"area":"north"}`, `{"outage":true,"cause":"main repair","restored_by":"12:00"}`)
			t.event(0.1, review.Event{Type: review.EventWarning, Detail: "speech synthesis socket closed; reconnecting"})
			lost := t.agent("Yes, a crew is mending a pipe in your area, and expects to finish by noon.")
			t.mute(review.RoleAgent, lost.Start, lost.End)
			t.caller("Hello? Are you still there?")
			t.agent("I'm here. Your water should be running again by twelve o'clock.")
			t.caller("Okay, I can live with that. Goodbye.")
			t.agent("Thanks for your patience. Goodbye.")
			t.hangUp(0.7, review.RoleAgent, "agent_ended_call")
		},
	},
	{
		id: "demo-clipped-caller", started: "2026-04-12 16:05:33", desk: dentist("42"), caller: calmCaller, carrier: "vonage",
		summary: "The caller asked about Friday, then about the following week.",
		shows:   []string{"clipped-interruption"},
		play: func(t *take) {
			t.agent("Pretendville Dental, this is the virtual front desk. How can I help?")
			t.caller("I'd like to know when you could see me about a filling.")
			t.tool("find_slots", `{"service":"filling","from":"2026-04-13"}`, `{"slots":["2026-04-17T08:00","2026-04-17T15:00","2026-04-21T10:00"]}`)
			t.agent("The first day with room is Friday, when I have eight in the morning, or three in the afternoon, or")
			t.lastTurn().Interrupted = true
			interrupt(t, 1.3, "Not on Friday, I am away all day.", 2)
			t.agent("Friday, certainly. Would you prefer eight or three?")
			t.caller("No, I said not on Friday. What about the week after?")
			t.agent("Sorry about that. The following Tuesday has an opening at ten.")
			t.caller("I'll check my diary and ring you back. Goodbye.")
			t.agent("Of course. Goodbye.")
			t.hangUp(0.6, review.RoleCaller, "caller_hung_up")
		},
	},
	{
		id: "demo-double-order", started: "2026-04-08 17:52:47", desk: bikeShop("2.3"), caller: softCaller, carrier: "twilio",
		summary: "The caller ordered a bell.",
		shows:   []string{"duplicate-action", "lingering-call"},
		play: func(t *take) {
			t.agent("Thanks for ringing Make Believe Bikes. What do you need today?")
			t.caller("I'd like one of those brass bells, sent to my usual address.")
			t.agent("The brass bell is fourteen dollars. Shall I place the order?")
			t.caller("Yes. Yes, go ahead.")
			const order = `{"sku":"BELL-BRASS","quantity":1,"ship_to":"default"}`
			t.tool("place_order", order, `{"status":"placed","order_id":"7329"}`)
			t.tool("place_order", order, `{"status":"placed","order_id":"7330"}`)
			t.agent("I've placed your order, and it will ship tomorrow.")
			t.caller("Perfect, that's all. Goodbye.")
			t.agent("Ride safely. Goodbye.")
			t.hangUp(45, review.RoleSystem, "silence_timeout")
		},
	},
}

// interrupt has the caller speak over the last seconds of the agent's turn, through a gate that opens only in the
// middle of one of their words. What came before is in neither the recording nor the transcript.
func interrupt(t *take, overlap float64, text string, firstHeard int) {
	said := t.sayAt(t.clock-overlap, review.RoleCaller, text, text)
	opens := t.wordAt(firstHeard) - 0.08
	t.mute(review.RoleCaller, said.Start, opens)
	if t.err != nil {
		return
	}
	turn := t.lastTurn()
	turn.Words = turn.Words[firstHeard:]
	turn.Text = strings.Join(strings.Fields(text)[firstHeard:], " ")
	turn.Start, turn.Words[0].Start = review.At(opens), review.At(opens)
	t.call.Line = append(t.call.Line, review.Event{Type: review.EventInterruption, At: review.At(opens + 0.1), By: review.RoleCaller})
}
