package main

import (
	"strings"

	"fourtrack/review"
)

// desk is a voice agent, the number that it answers, and what its model is given.
type desk struct {
	agent  review.Agent
	voice  voice
	number string
	prompt string
	tools  []review.ToolSpec
}

const manner = " You are on the phone, so answer in one or two short sentences."

func dentist(version string) desk {
	return desk{
		review.Agent{Name: "front_desk", Version: version}, agentVoice, "+12025550110",
		"You are the virtual front desk of Pretendville Dental. Book and move appointments, and pass anyone in pain to the duty nurse." + manner,
		toolset(
			spec("find_slots", "List free times.", "service date from"),
			spec("find_appointment", "Look up the caller's next appointment.", "match"),
			spec("book_appointment", "Book a free time.", "service start"),
			spec("reschedule_appointment", "Move an appointment.", "appointment_id start"),
		),
	}
}

func bikeShop(version string) desk {
	return desk{
		review.Agent{Name: "order_line", Version: version}, secondAgent, "+12025550112",
		"You answer the order line of Make Believe Bikes. Take orders, track parcels and refund damaged goods." + manner,
		toolset(
			spec("lookup_order", "Look up the caller's latest order.", "match"),
			spec("track_parcel", "Say where the caller's parcel is.", "match"),
			spec("place_order", "Order an item.", "sku quantity:number ship_to"),
			spec("issue_refund", "Refund an order.", "order_id amount:number"),
		),
	}
}

func waterCompany(version string) desk {
	return desk{
		review.Agent{Name: "help_line", Version: version}, agentVoice, "+12025550114",
		"You answer the help line of Imaginary Lake Water. Take payments, report outages, and pass disputes to the accounts team." + manner,
		toolset(
			spec("get_account", "Look up an account.", "name phone"),
			spec("charge_card", "Take a payment.", "account_id card_number amount:number"),
			spec("check_outages", "List the outages in an area.", "area"),
		),
	}
}

// toolset adds the tools that every desk has.
func toolset(own ...review.ToolSpec) []review.ToolSpec {
	return append(own, spec("transfer_call", "Pass the caller on.", "destination mode"), spec("end_call", "Hang up.", "reason"))
}

// spec defines a tool whose parameters are strings, unless a colon gives another type.
func spec(name, description, parameters string) review.ToolSpec {
	properties := map[string]any{}
	for parameter := range strings.FieldsSeq(parameters) {
		key, kind, typed := strings.Cut(parameter, ":")
		if !typed {
			kind = "string"
		}
		properties[key] = map[string]string{"type": kind}
	}
	return review.ToolSpec{Name: name, Description: description, Parameters: review.DataOf(map[string]any{"type": "object", "properties": properties})}
}
