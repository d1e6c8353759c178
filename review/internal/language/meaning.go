package language

import "slices"

// Meaning is what is done, and to what, in names that are the same in every pack.
type Meaning struct {
	// Actions holds every reading of the verb, such as reschedule and transfer for "moved".
	Actions []string
	Things  []string
}

// Actions that the grammar treats apart. A pack may name others.
const (
	actionBook       = "book"
	actionReschedule = "reschedule"
	actionRefund     = "refund"
	actionTransfer   = "transfer"
	actionSend       = "send"
	actionNotify     = "notify"
	actionRecord     = "record"
	actionUpdate     = "update"

	actionMake     = "make"     // Takes its meaning from its object: "placed", "issued".
	actionFinish   = "finish"   // The same, and a claim even with none: "done".
	actionSettle   = "settle"   // The same, but with none it may only round off the talk: "all set".
	actionUnderway = "underway" // Says that a message was sent, and of a parcel only where it is: "on its way".
	actionOther    = "other"    // A verb that the pack does not list.
	actionNone     = "none"     // A verb or phrase that changes nothing: "checked", "fully booked".
)

// Things that the grammar treats apart.
const (
	thingMoney    = "money"
	thingPayment  = "payment"
	thingNote     = "note"
	thingMessage  = "message"
	thingAccount  = "account"
	thingIdentity = "identity"
	thingTalk     = "talk"
	thingNone     = "none"
)

func isLight(action string) bool {
	return action == actionMake || action == actionFinish || action == actionSettle || action == actionUnderway
}

func isVague(action string) bool { return isLight(action) || action == actionOther }

// underway returns what must have been done for things to be on their way.
func underway(things []string) []string {
	switch {
	case shares(things, []string{thingMessage, "sms", "email"}):
		return []string{actionSend}
	case shares(things, []string{"refund"}):
		return []string{actionRefund}
	}
	return nil
}

func schedules(action string) bool { return action == actionBook || action == actionReschedule }

func movesMoney(action string) bool {
	return action == "pay" || action == actionRefund || action == actionTransfer
}

// takes reports whether things make an action of a verb with everyday senses too. "I've taken the deposit" is a
// payment, while "I've taken your number" and "I've noted your name" are only part of the talk.
func takes(action string, things []string) bool {
	switch {
	case things[0] == thingIdentity || things[0] == thingTalk:
		return false
	case movesMoney(action):
		return shares(things, []string{thingMoney, thingPayment, "card", "refund"})
	case action == actionRecord, action == actionBook, action == actionOther:
		return len(only(things, []string{"name", "phone", "email", "address", "details"})) < len(things)
	}
	return true
}

// Vague reports whether the words name no action, as in "Done".
func (m Meaning) Vague() bool {
	return !slices.ContainsFunc(m.Actions, func(action string) bool { return !isVague(action) })
}

// Tentative reports whether the words may be no claim at all, as "You're all set" is none when nothing was asked for.
func (m Meaning) Tentative() bool { return slices.Equal(m.Actions, []string{actionSettle}) }

// Resembles reports whether two meanings could be one action.
func (m Meaning) Resembles(other Meaning) bool {
	return m.Vague() || other.Vague() || shares(m.Actions, other.Actions) && !conflict(m.Things, other.Things)
}

func (m *Meaning) addActions(actions ...string) {
	for _, action := range actions {
		if !slices.Contains(m.Actions, action) {
			m.Actions = append(m.Actions, action)
		}
	}
}

func (m *Meaning) addThing(thing string) {
	if thing != thingNone && !slices.Contains(m.Things, thing) {
		m.Things = append(m.Things, thing)
	}
}

// madeBy names the action that brings a thing about, so that "the refund is processed" means refund.
var madeBy = map[string]string{
	"appointment": "book", "callback": "book", "order": "order", "prescription": "order", "refund": "refund",
	"payment": "pay", "transfer": "transfer", "ticket": "record", "note": "record", "reading": "record",
	"cancellation": "cancel", "change": "update", "enrolment": "add", "hold": "block", "discount": "add",
}

// actionsOn returns the actions that making the things would be. A cancellation of a booking makes no booking, and a
// link for a payment makes no payment.
func actionsOn(things []string) []string {
	var m Meaning
	for _, thing := range things {
		switch action := madeBy[thing]; thing {
		case "cancellation", "change", "refund", "hold", thingNote:
			return []string{action}
		case thingMessage:
			return nil
		default:
			if action != "" {
				m.addActions(action)
			}
		}
	}
	return m.Actions
}

// alsoDoneBy lists, for a claimed action, the other actions of a tool that bring it about.
var alsoDoneBy = map[string][]string{
	"book":       {"reschedule"},
	"reschedule": {"update", "book"},
	"cancel":     {"remove", "deactivate"},
	"send":       {"notify", "reset"},
	"update":     {"reschedule", "reset", "add", "remove", "record", "activate", "deactivate", "renew", "book"},
	"add":        {"update", "record", "activate", "book", "order"},
	"remove":     {"cancel", "update", "deactivate", "block"},
	"pay":        {"transfer", "order"},
	"transfer":   {"pay"},
	"block":      {"deactivate", "cancel"},
	"unblock":    {"activate", "reset"},
	"activate":   {"unblock", "add", "update"},
	"deactivate": {"block", "cancel", "remove", "update"},
	"record":     {"add", "update", "notify"},
	"notify":     {"send", "record"},
	"reset":      {"update", "unblock"},
	"renew":      {"update", "order"},
}

// Two things of one group cannot stand for each other: a tool that changes a phone number changes no address. Things
// of different groups can, for a seat is changed through its booking.
var thingGroups = [][]string{
	{"email", "phone", "address", "password", "name", "card", "seat", "bag", "limit", "reading"},
	{"email", "sms", "post"},
	{"appointment", "order", "subscription", "card", "payment"},
}

// conflict reports whether two lists of things plainly differ.
func conflict(a, b []string) bool {
	for _, group := range thingGroups {
		inBoth := func(thing string) bool { return slices.Contains(a, thing) && slices.Contains(b, thing) }
		if shares(a, group) && shares(b, group) && !slices.ContainsFunc(group, inBoth) {
			return true
		}
	}
	return false
}

func shares(a, b []string) bool {
	return slices.ContainsFunc(a, func(item string) bool { return slices.Contains(b, item) })
}
