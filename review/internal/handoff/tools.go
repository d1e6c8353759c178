package handoff

import (
	"cmp"
	"encoding/json"
	"slices"
	"strings"
	"unicode"

	"fourtrack/review"
	"fourtrack/review/internal/language"
)

// The words of tool names. Developers write these in English whatever the call's language, with a few exceptions.
var (
	handoffVerbs = setOf("transfer transfers handoff handover handback escalate escalation delegate transferir weiterleiten escalar")
	// routingVerbs mean a handoff only when a caller or a receiver is named too.
	routingVerbs = setOf("forward route redirect connect switch swap bridge dial conference patch request talk speak enqueue")
	routedThings = setOf("call caller agent agents assistant queue department team voicemail")
	humanWords   = setOf("human humans person operator representative rep supervisor manager staff live number phone sip queue voicemail receptionist humano")
	// otherBusiness marks a tool that moves goods, or that only prepares, inspects or ends a handoff.
	otherBusiness = setOf(`fund funds money balance payment bank wire account accounts savings checking amount credit points miles stock
		ownership domain data file files prescription ticket tickets booking reservation appointment airport plan email sms message
		get list check find lookup search status history fee fees limit limits availability available log schedule can should is
		cancel decline reject accept release complete summary back callback port`)
	moneyArguments = setOf("amount iban currency")
)

// asksForHandoff reports whether a tool call requests a handoff, in whatever style it is named.
func asksForHandoff(tool review.Tool) bool {
	verb, target := splitToolName(tool.Name)
	if otherBusiness.hasAny(verb) || slices.Equal(target, []string{"caller"}) { // "connect_to_caller" ends a consult.
		return false
	}
	words := slices.Concat(verb, target)
	namesReceiver := routedThings.hasAny(words) || humanWords.hasAny(words) && !slices.Contains(words, "number") && !slices.Contains(words, "phone")
	if !handoffVerbs.hasAny(verb) {
		return routingVerbs.hasAny(verb) && namesReceiver
	}
	if namesReceiver || !slices.Contains(verb, "transfer") {
		return true
	}
	for name := range argumentsOf(tool) {
		if moneyArguments.hasAny(language.NameWords(name)) {
			return false
		}
	}
	return true
}

// splitToolName cuts a name at "to": "handOffToBilling" gives handoff, and billing.
func splitToolName(name string) (verb, target []string) {
	joined := " " + strings.Join(language.NameWords(name), " ") + " "
	joined = strings.NewReplacer(" hand off ", " handoff ", " hand over ", " handover ", " hand back ", " handback ", " back to ", " to ").Replace(joined)
	before, after, _ := strings.Cut(joined, " to ")
	return strings.Fields(before), strings.Fields(after)
}

// releases reports whether a tool call ends a bridge.
func releases(tool review.Tool) bool {
	words := language.NameWords(tool.Name)
	return slices.Contains(words, "release") && (slices.Contains(words, "handoff") || slices.Contains(words, "bridge"))
}

func argumentsOf(tool review.Tool) review.Fields { return objectOf(tool.Args) }

// objectOf reads data as an object, which exports often wrap in a string.
func objectOf(data review.Data) review.Fields {
	var fields review.Fields
	if text, wrapped := data.Value().(string); wrapped {
		data = review.Data(text)
	}
	if json.Unmarshal(data, &fields) != nil {
		return nil
	}
	return fields
}

// firstText returns the first of the named fields that holds text or a number.
func firstText(fields review.Fields, keys ...string) string {
	for _, key := range keys {
		switch value, _ := member(fields, key); value := value.(type) {
		case string:
			if value != "" {
				return value
			}
		case json.Number:
			return value.String()
		case map[string]any:
			if text := firstText(value, "name", "assistant_name", "number", "sip_uri", "id"); text != "" {
				return text
			}
		}
	}
	return ""
}

// destinationOf reads a receiver from a tool call's arguments or name.
func destinationOf(tool review.Tool) string {
	given := firstText(argumentsOf(tool), "destination", "destination_id", "to", "transfer_to", "target", "target_id", "target_agent", "to_agent",
		"queue", "queue_id", "queue_name", "department", "team", "agent", "agent_name", "assistant", "assistant_name", "staff_name",
		"transfer_number", "target_number", "extension", "sip_uri")
	_, target := splitToolName(tool.Name)
	named := strings.Join(target, "_")
	switch {
	case named == "number" || named == "phone_number":
		return cmp.Or(given, firstText(argumentsOf(tool), "number", "phone_number"))
	case named == "agent" || named == "assistant":
		return given
	case isOpaqueID(given):
		return cmp.Or(named, given)
	}
	return cmp.Or(given, named)
}

// isOpaqueID reports whether text is a UUID or the like, which tells a reader less than any name.
func isOpaqueID(text string) bool {
	const shortestHexID = 24
	return len(text) >= shortestHexID && strings.Trim(strings.ToLower(text), "0123456789abcdef-") == ""
}

func isPhoneAddress(text string) bool {
	return strings.HasPrefix(text, "sip:") || strings.HasPrefix(text, "tel:") || text != "" && !strings.ContainsFunc(text, unicode.IsLetter)
}

// completeFrom fills what the export's record leaves out from the tool call that asked for the handoff.
func (t *Transfer) completeFrom(tool review.Tool, failed bool) {
	args := argumentsOf(tool)
	t.Tool = tool.ID
	t.From = cmp.Or(t.From, tool.Agent)
	t.To = cmp.Or(t.To, destinationOf(tool))
	t.Reason = cmp.Or(t.Reason, firstText(args, "reason", "transfer_reason", "escalation_reason"))
	t.Urgency = cmp.Or(t.Urgency, firstText(args, "urgency"))
	t.Priority = cmp.Or(t.Priority, firstText(args, "priority"))
	t.Channel = cmp.Or(t.Channel, firstText(args, "channel", "channel_id"))
	if t.Payload == nil {
		t.Payload = args
	}
	verb, target := splitToolName(tool.Name)
	if t.Mode == "" {
		t.Mode = modeOf(verb, target, args)
	}
	if t.Recipient == "" {
		t.Recipient = recipientOf(verb, target, t.To)
	}
	if !failed {
		t.Receipt = cmp.Or(t.Receipt, receiptOf(tool))
		if t.Mode == review.ModeDelegate && t.Returned == nil {
			t.Returned = objectOf(tool.Result)
		}
	}
}

func modeOf(verb, target []string, args review.Fields) review.HandoffMode {
	if mode, ok := parseMode(firstText(args, "mode", "transfer_type", "transfer_mode")); ok {
		return mode
	}
	// "transfer_to_agent" is as often a person as an AI, so that word decides nothing here.
	if mode, ok := parseMode(strings.Join(slices.Concat(verb, target), " ")); ok && mode != review.ModeAgent && mode != review.ModeNone {
		return mode
	}
	return ""
}

func recipientOf(verb, target []string, to string) review.Role {
	toWords := language.NameWords(to)
	switch {
	case humanWords.hasAny(slices.Concat(verb, target, toWords)) || isPhoneAddress(to) || slices.Contains(verb, "escalate"):
		return review.RoleHuman
	case slices.Contains(verb, "handoff") && len(target) > 0, slices.Contains(verb, "swap"), slices.Contains(verb, "switch"),
		slices.Contains(target, "assistant"), len(toWords) > 1 && setOf("agent assistant bot")[toWords[len(toWords)-1]]:
		return review.RoleAgent
	}
	return ""
}

var acknowledgements = setOf("connected bridged answered accepted merged acknowledged queued enqueued")

// receiptOf finds the far side's acknowledgement in a tool's result. "Success" is none: it says that the request left.
func receiptOf(tool review.Tool) string {
	result := objectOf(tool.Result)
	if id := firstText(result, "receipt", "receipt_id", "task_id", "task_sid", "ticket_id", "participant_id"); id != "" {
		return id
	}
	if status := firstText(result, "status", "state", "transfer_status", "bridge_status"); acknowledgements[canonical(status)] {
		return status
	}
	return ""
}

// failurePhrases are what a transfer tool answers in place of an error, most telling first.
var failurePhrases = []struct {
	cause   review.EventType
	phrases []string
}{
	{review.EventVoicemail, []string{"voicemail", "answering machine"}},
	{review.EventNoAnswer, []string{"no answer", "not answer", "unanswered", "no agents", "unavailable", "not available"}},
	{review.EventBusy, []string{"busy"}},
	{review.EventCancelled, []string{"cancelled", "canceled", "declined", "rejected"}},
	{review.EventFailed, []string{"failed", "could not", "unable to", "not connected", "timed out"}},
}

// toolFailure reports whether a transfer tool says that the handoff failed, and how.
func (a *Account) toolFailure(tool review.Tool) (review.EventType, bool) {
	said, _ := tool.Result.Value().(string)
	if result := objectOf(tool.Result); result != nil {
		said = firstText(result, "status", "state", "outcome", "transfer_status", "result") + " " + firstText(result, "error")
	}
	said = strings.Join(language.NameWords(said), " ")
	toVoicemail := slices.Contains(language.NameWords(tool.Name), "voicemail")
	for _, failure := range failurePhrases {
		if failure.cause == review.EventVoicemail && toVoicemail {
			continue
		}
		if slices.ContainsFunc(failure.phrases, func(phrase string) bool { return strings.Contains(said, phrase) }) {
			return failure.cause, true
		}
	}
	return review.EventFailed, a.toolFailed(tool) && tool.Status != review.ToolStarted
}
