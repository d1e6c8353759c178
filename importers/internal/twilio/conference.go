package twilio

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"fourtrack/importers/internal/cast"
	"fourtrack/importers/internal/export"
	"fourtrack/review"
)

// conferencePlatform holds a conference's id. Through it, callbacks that do not show the caller join those that do.
const conferencePlatform = "twilio-conference"

// participant is one leg in a conference.
type participant struct {
	sid, label string
	role       review.Role
	present    bool
	// handoff is the id of the handoff to this participant, and bridged says that they have been with the caller.
	handoff string
	bridged bool
}

// conference tells a conference's callbacks as the handoff of its caller to the people who were dialled into it.
type conference struct {
	b       *export.Builder
	events  []stamped
	members []*participant
	caller  *participant
	held    bool
	// since is when the caller began to wait for the next person, and waiting are the events since then, which belong
	// to the handoff to that person.
	since   review.Time
	waiting []int
	current string
}

func newConference(b *export.Builder, events []stamped, answers export.Answers) *conference {
	c := &conference{b: b, events: events}
	var labels []string
	for _, event := range events {
		if sid := event.Str("CallSid"); sid != "" && c.member(sid) == nil && !event.True("Coaching") {
			c.members = append(c.members, &participant{sid: sid, label: event.Str("ParticipantLabel")})
			labels = append(labels, cmp.Or(event.Str("ParticipantLabel"), sid))
		}
	}
	for i, member := range c.members {
		member.role = roleOf(labels[i], answers)
		if member.role == review.RoleCaller && c.caller == nil {
			c.caller = member
		}
	}
	c.guessCaller()
	// "agent" is the bot only if someone else was dialled. Alone with the caller, it is the person who takes over.
	if !slices.ContainsFunc(c.members, func(m *participant) bool { return m.role == review.RoleHuman }) {
		for _, member := range c.members {
			if _, answered := answers.Speaker(member.label); strings.Contains(strings.ToLower(member.label), "agent") && !cast.IsBot(member.label) && !answered {
				member.role = review.RoleHuman
			}
		}
	}
	return c
}

// roleOf casts a label beside those of a caller and an agent, so that "human" and "operator" are who takes over.
func roleOf(label string, answers export.Answers) review.Role {
	if role := cast.Of([]string{label, "caller", "agent"}, answers).Role(label); role == review.RoleCaller || role == review.RoleAgent {
		return role
	}
	return review.RoleHuman
}

// guessCaller takes, where no label names the caller, whoever is put on hold, else whoever opened the conference.
func (c *conference) guessCaller() {
	for _, sign := range []func(event stamped) bool{
		func(event stamped) bool { return event.Word("StatusCallbackEvent") == "participant-hold" },
		func(event stamped) bool { n, _ := event.Num("SequenceNumber"); return n <= 1 },
	} {
		for _, event := range c.events {
			if member := c.member(event.Str("CallSid")); c.caller == nil && member != nil && !cast.IsSide(member.label) && sign(event) {
				c.caller, member.role = member, review.RoleCaller
				c.b.Warn(fmt.Sprintf("no participant is labelled as the caller, so %s is taken to be; %s changes that", member.sid, cast.Ask("LABEL-OR-SID").Flag("caller")))
			}
		}
	}
}

func (c *conference) member(sid string) *participant {
	for _, member := range c.members {
		if member.sid == sid {
			return member
		}
	}
	return nil
}

func (c *conference) callerSID() string {
	if c.caller == nil {
		return ""
	}
	return c.caller.sid
}

func (c *conference) has(role review.Role) bool {
	return slices.ContainsFunc(c.members, func(m *participant) bool { return m.role == role && m.present })
}

func (c *conference) tell() {
	call := &c.b.Call
	for _, event := range c.events {
		if key := (review.Key{Platform: conferencePlatform, ID: event.Str("ConferenceSid")}); call.ID == "" {
			call.Platform, call.ID = key.Platform, key.ID
		} else if key != call.Key() && !slices.Contains(call.Aliases, key) {
			call.Aliases = append(call.Aliases, key)
		}
		c.b.Remember("conference", event.Str("FriendlyName"))
		at, kind := export.Since(call.StartedAt, event.at), strings.TrimPrefix(event.Word("StatusCallbackEvent"), "participant-")
		switch member := c.member(event.Str("CallSid")); {
		case kind == "conference-end" && c.caller != nil && c.caller.present:
			c.callerLeaves(event, at)
		case member == nil:
		case member == c.caller:
			c.tellCaller(kind, event, at)
		case member.role == review.RoleAgent:
			if member.present = kind != "leave"; !member.present && c.current != "" && c.has(review.RoleCaller) && event.Word("ReasonParticipantLeft") != "conference_ended_via_api" {
				c.note(review.EventLeft, at, "")
			}
		default:
			c.tellPerson(member, kind, event, at)
		}
	}
}

// note adds an event to the handoff under way, or keeps it for the next.
func (c *conference) note(kind review.EventType, at review.Time, detail string) {
	if c.current == "" {
		c.waiting = append(c.waiting, len(c.b.Call.Line))
	}
	c.b.Note(review.Event{Type: kind, At: at, Handoff: c.current, Detail: detail})
}

func (c *conference) tellCaller(kind string, event stamped, at review.Time) {
	c.caller.present = true
	switch {
	case kind == "leave":
		c.callerLeaves(event, at)
		return
	case kind == "hold", kind == "join" && event.True("Hold"):
		if c.held = true; slices.ContainsFunc(c.members, func(m *participant) bool { return m.handoff == c.current && (m.bridged || !m.present) }) {
			c.current = "" // The last handoff is settled, so this hold is for another.
		}
		c.since = c.since.Or(at)
		c.note(review.EventHold, at, "")
	case kind == "unhold":
		c.held = false
		if c.note(review.EventUnhold, at, ""); c.current == "" {
			c.since, c.waiting = review.Time{}, nil // Nobody was dialled, so it was only a hold.
		}
	case kind == "join" && !slices.ContainsFunc(c.members, func(m *participant) bool { return m.role == review.RoleAgent }):
		c.since = at // Being moved into a conference without the agent is the start of the transfer.
	}
	c.bridge(at)
}

// bridge notes each person who is now with the caller for the first time.
func (c *conference) bridge(at review.Time) {
	for _, member := range c.members {
		if member.handoff != "" && member.present && !member.bridged && !c.held && c.has(review.RoleCaller) {
			member.bridged = true
			c.b.Note(review.Event{Type: review.EventBridged, At: at, Handoff: member.handoff, Detail: "leg " + member.sid})
		}
	}
}

func (c *conference) tellPerson(person *participant, kind string, event stamped, at review.Time) {
	if person.handoff == "" {
		mode := review.ModeCold
		if c.held || c.has(review.RoleAgent) {
			mode = review.ModeWarm
		}
		person.handoff = c.b.Hand(review.Handoff{At: c.since.Or(at), To: cmp.Or(person.label, person.sid), Recipient: review.RoleHuman, Mode: mode})
		for _, i := range c.waiting {
			c.b.Call.Line[i].Handoff = person.handoff
		}
		c.current, c.since, c.waiting = person.handoff, review.Time{}, nil
	}
	note := func(kind review.EventType, detail string) {
		c.b.Note(review.Event{Type: kind, At: at, Handoff: person.handoff, Detail: detail})
	}
	reason, failure := event.Word("ReasonParticipantLeft"), failures[event.Word("ParticipantCallStatus")]
	switch {
	case kind != "leave":
		if !person.present && c.held {
			note(review.EventConsult, "")
		}
		person.present = true
		c.bridge(at)
		return
	case failure != "" || reason == "participant_add_failed":
		note(cmp.Or(failure, review.EventFailed), "")
	case person.present && !person.bridged:
		note(review.EventFailed, "left before being connected to the caller")
	case person.bridged && reason == "participant_hung_up" && c.has(review.RoleAgent) && !event.True("EndConferenceOnExit"):
		note(review.EventReleased, "")
	case person.bridged && reason == "participant_hung_up" && event.True("EndConferenceOnExit"):
		hangUp(c.b, review.Event{At: at, By: review.RoleHuman, Reason: reason})
	}
	person.present = false
}

func (c *conference) callerLeaves(event stamped, at review.Time) {
	c.caller.present = false
	reason := event.Word("ReasonParticipantLeft", "ReasonConferenceEnded")
	hangup := review.Event{At: at, Reason: reason}
	switch ender := c.member(event.Str("CallSidEndingConference")); {
	case reason == "participant_hung_up":
		hangup.By = review.RoleCaller
	case reason == "participant_updated_via_api" || event.Word("ParticipantCallStatus") == "in-progress":
		c.b.Note(review.Event{Type: "left_conference", At: at, Reason: reason}) // The call goes on elsewhere.
		return
	case strings.HasSuffix(reason, "api"):
		hangup.By = review.RoleSystem
	case ender != nil:
		hangup.By = ender.role
	}
	hangUp(c.b, hangup)
	c.b.Call.Duration = c.b.Call.Duration.Or(at)
}
