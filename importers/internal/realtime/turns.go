package realtime

import (
	"cmp"
	"math"
	"regexp"
	"slices"
	"strings"

	"fourtrack/review"
)

// The bounds of the time that a spoken word takes, in seconds.
const (
	fastestWord = 0.12
	slowestWord = 0.5
)

// Finish adds the session's turns and tool calls to the call.
func (s *Session) Finish() {
	b := s.b
	if len(s.items) == 0 {
		return
	}
	b.Call.Turns, b.Call.Tools = []review.Turn{}, []review.Tool{}
	s.settleLags()
	var busyUntil review.Time
	for _, it := range s.items {
		switch it.text = cmp.Or(it.text, it.deltas); {
		case it.tool != nil:
			it.tool.Start = it.seen
			b.Invoke(*it.tool)
		case it.result != nil:
			it.result.At = it.seen
			b.Resolve(*it.result)
		case it.role == review.RoleCaller && (it.from.Known() || it.to.Known()):
			b.Say(review.Turn{Speaker: it.role, Text: it.text, Start: it.from.Add(it.lag.Seconds()), End: it.to.Add(it.lag.Seconds())})
		case it.role == review.RoleCaller:
			b.Say(review.Turn{Speaker: it.role, Text: it.text, Start: it.seen})
		case it.role == review.RoleAgent && strings.TrimSpace(it.text) != "":
			turn := it.agentTurn(busyUntil)
			if b.Say(turn); turn.Interrupted {
				s.noteInterruption(it.cutAt)
			}
			busyUntil = turn.End
		}
	}
	s.warnIfUntranscribed()
}

// settleLags puts the input audio on the log's clock. A line is only ever logged late, and the true lag only ever
// grows, when the application holds audio back; so the best value for an item is the least from it onwards.
func (s *Session) settleLags() {
	var least review.Time
	for _, it := range slices.Backward(s.items) {
		if it.lag.Known() && (!least.Known() || it.lag.Seconds() < least.Seconds()) {
			least = it.lag
		}
		it.lag = least
	}
	for _, it := range s.items {
		least = it.lag.Or(least)
		it.lag = least
	}
}

// agentTurn times a reply, which cannot start to play before the one ahead of it has ended.
func (it *item) agentTurn(busyUntil review.Time) review.Turn {
	words := float64(len(strings.Fields(it.text)))
	turn := review.Turn{Speaker: review.RoleAgent, Voice: it.voice, Text: it.text, Start: it.started, End: it.stopped, Interrupted: it.cut}
	if arrived := it.firstSound.Or(it.firstWord); !turn.Start.Known() && arrived.Known() {
		turn.Start = review.At(max(arrived.Seconds(), busyUntil.Seconds()))
	}
	length := review.At(it.length)
	if it.length < words*fastestWord { // The logger dropped or shortened the audio.
		length = review.Time{}
	}
	// Applications truncate the last reply whenever the caller speaks, even long after it has ended.
	const rounding = 0.2
	if it.played.Known() && it.played.Seconds() < length.Or(review.At(words*slowestWord)).Seconds()-rounding {
		turn.Interrupted, length = true, it.played
	}
	switch {
	case turn.End.Known():
	case length.Known():
		turn.End = turn.Start.Add(length.Seconds())
	case !turn.Start.Known():
		turn.Start = it.seen
	}
	if turn.End.Known() && turn.End.Seconds() < turn.Start.Seconds() {
		turn.End = turn.Start
	}
	return turn
}

// noteInterruption adds an event unless the carrier's log gave the same one.
func (s *Session) noteInterruption(at review.Time) {
	if !at.Known() || !slices.ContainsFunc(s.b.Call.Line, func(event review.Event) bool {
		return event.Type == review.EventInterruption && math.Abs(event.At.Seconds()-at.Seconds()) < 1
	}) {
		s.b.Note(review.Event{Type: review.EventInterruption, At: at, By: review.RoleCaller})
	}
}

func (s *Session) warnIfUntranscribed() {
	spoke := slices.ContainsFunc(s.items, func(it *item) bool { return it.to.Known() })
	if spoke && !slices.ContainsFunc(s.b.Call.Turns, func(turn review.Turn) bool { return turn.Speaker == review.RoleCaller }) {
		s.b.Warn("the caller spoke, but the log has none of their words: input transcription was off or its events were not logged")
	}
}

var (
	hangUpTool   = regexp.MustCompile(`(?i)^(hang_?up|(hang_?up|end|terminate|disconnect)_?(the_?)?(phone_?)?(call|conversation))$`)
	transferTool = regexp.MustCompile(`(?i)(transfer|forward|redirect)_?(call|to)|^transfer$|(call|warm|cold)_?transfer`)
)

func (s *Session) endsWithTool(name *regexp.Regexp) bool {
	tools := s.b.Call.Tools
	return len(tools) > 0 && name.MatchString(tools[len(tools)-1].Name)
}

// HungUp reports, after Finish, whether the agent's last action was to hang up.
func (s *Session) HungUp() bool { return s.endsWithTool(hangUpTool) }

// Transferred reports, after Finish, whether the agent's last action was to transfer the call.
func (s *Session) Transferred() bool { return s.endsWithTool(transferTool) }
