package library

import (
	"cmp"
	"context"
	"regexp"
	"slices"
	"strings"
	"time"

	"fourtrack/review"
)

// Signal is something that is watched over many calls. A query finds the calls on which it could be measured with
// measured:NAME, and those that show it with signal:NAME.
type Signal int

// The signals. Their numbers are stored, so new ones go last.
const (
	SignalFarewell        Signal = iota // A time: from the last farewell to the hangup.
	SignalFirstAudio                    // A time: until the agent's first sound.
	SignalLatency                       // Times: the wait before each reply.
	SignalAgentHangup                   // The agent hung up.
	SignalCallerHangup                  // The caller hung up.
	SignalUnheardGoodbye                // The line closed inside the agent's last reply.
	SignalSilentReply                   // A reply had no audio.
	SignalMarkup                        // Tool syntax was in a reply.
	SignalUnbackedClaim                 // An action was claimed and not done.
	SignalGuardCut                      // A guard cut a reply short.
	SignalToolFailure                   // A tool failed or never returned.
	SignalUnprovenHandoff               // A handoff failed, or nothing proves it.
	SignalLostFirstWord                 // The first word of an interruption was lost.
	SignalWarning                       // The line logged a warning.
	signalCount
)

var signalNames = [signalCount]string{
	"farewell-to-hangup", "first-audio", "latency", "agent-hangup", "caller-hangup", "unheard-goodbye", "silent-reply",
	"leaked-markup", "unbacked-claim", "guard-cut", "tool-failure", "unproven-handoff", "lost-first-word", "warning",
}

// String gives the signal's name in queries.
func (s Signal) String() string { return signalNames[s] }

// SignalSet is a set of signals.
type SignalSet uint32

// Has reports whether the signal is in the set.
func (s SignalSet) Has(signal Signal) bool { return s&(1<<signal) != 0 }

// Measures is one call's share of the signals.
type Measures struct {
	// Started is to the second, and zero when unknown.
	Started                           time.Time
	Agent, Version, Carrier, Language string

	// Measured holds the signals that the call has the records for, and Shown those of them that it shows. A finding
	// that a reviewer refuted shows nothing.
	Measured, Shown SignalSet
	// The times are in seconds, and hold only if their signal is in Measured.
	Farewell, FirstAudio float64
	Latencies            []float64
	// Handoffs and Interruptions count those that could be judged; Proven and Survived those that went well.
	Handoffs, Proven        int
	Interruptions, Survived int
	// Warnings has each kind of warning on the line once, with numbers and ids replaced by #.
	Warnings []string
	Findings []Outcome
}

// Outcome is a finding's check and its verdict, if it has one.
type Outcome struct {
	Check   string
	Verdict review.Verdict
}

// Measure calls visit with the measures of each call that fits the query. The value is reused between calls.
func (l *Library) Measure(ctx context.Context, query Query, visit func(*Measures)) error {
	_, err := read(ctx, l, func(t *tx) (any, error) {
		names, err := t.agentNames()
		if err != nil {
			return nil, err
		}
		unpacker := newUnpacker(names)
		return nil, t.eachMeasure(query, func(data []byte) error {
			measures, err := unpacker.unpack(data)
			if err == nil {
				visit(measures)
			}
			return err
		})
	})
	return err
}

func (t *tx) eachMeasure(query Query, visit func([]byte) error) error {
	var data []byte
	next := func() error { return visit(data) }
	if query.String() == "" {
		return t.each(`SELECT data FROM measures`, nil, args{&data}, next)
	}
	places, err := t.places(query, Worst, 0, unlimited)
	if err != nil {
		return err
	}
	// In the table's own order, each row lies beside the one before.
	slices.SortFunc(places, func(a, b place) int { return cmp.Compare(a.id(), b.id()) })
	return t.each(`SELECT data FROM json_each(?) CROSS JOIN measures ON call = value`, args{idList(places)}, args{&data}, next)
}

// checkOfSignal names the check that each of these signals is read from.
var checkOfSignal = map[Signal]string{
	SignalUnheardGoodbye: "unheard-goodbye",
	SignalSilentReply:    "stalled-audio",
	SignalMarkup:         "leaked-markup",
	SignalUnbackedClaim:  "unbacked-claim",
	SignalToolFailure:    "tool-failure",
}

func measuresOf(c *reviewed) *Measures {
	m := &Measures{
		Started: c.Call.StartedAt, Agent: agentOf(c.Call.Agent), Version: c.Call.Agent.Version,
		Carrier: c.Call.Carrier, Language: cmp.Or(c.Analysis.Language, c.Call.Language),
	}
	m.readTiming(&c.Analysis.Timing)
	m.readLine(&c.Call)
	for _, finding := range c.findings {
		m.Findings = append(m.Findings, Outcome{finding.Check, finding.Verdict})
	}
	for signal, check := range checkOfSignal {
		ran := slices.Contains(c.Analysis.Result.Passed, check) || slices.ContainsFunc(m.Findings, func(o Outcome) bool { return o.Check == check })
		stands := slices.ContainsFunc(m.Findings, func(o Outcome) bool { return o.Check == check && o.Verdict != review.Refuted })
		m.set(signal, ran, stands)
	}
	for _, story := range c.Analysis.Stories {
		if story.Handoff.Mode == review.ModeNone { // A refusal sent nobody anywhere.
			continue
		}
		m.Handoffs++
		if story.Status == review.Proven {
			m.Proven++
		}
	}
	m.set(SignalUnprovenHandoff, m.Handoffs > 0, m.Proven < m.Handoffs)
	return m
}

func (m *Measures) set(signal Signal, measured, shown bool) {
	if measured {
		m.Measured |= 1 << signal
	}
	if measured && shown {
		m.Shown |= 1 << signal
	}
}

func (m *Measures) readTiming(timing *review.Timing) {
	m.Farewell, m.FirstAudio = timing.FarewellToHangup.Seconds(), timing.FirstAudio.Seconds()
	for _, wait := range timing.Replies {
		m.Latencies = append(m.Latencies, wait.Length())
	}
	m.Interruptions, m.Survived = timing.Interruptions, timing.Survived
	m.set(SignalFarewell, timing.FarewellToHangup.Known(), true)
	m.set(SignalFirstAudio, timing.FirstAudio.Known(), true)
	m.set(SignalLatency, len(m.Latencies) > 0, true)
	m.set(SignalLostFirstWord, m.Interruptions > 0, m.Survived < m.Interruptions)
}

func (m *Measures) readLine(call *review.Call) {
	hangup, _ := call.Hangup()
	known := hangup.By != "" && hangup.By != review.RoleUnknown
	m.set(SignalAgentHangup, known, hangup.By == review.RoleAgent)
	m.set(SignalCallerHangup, known, hangup.By == review.RoleCaller)
	cut := false
	for _, event := range call.Line {
		cut = cut || event.Type == review.EventGuardCut
		if event.Type == review.EventWarning {
			m.Warnings = append(m.Warnings, warningKind(cmp.Or(event.Detail, event.Reason, event.Name)))
		}
	}
	slices.Sort(m.Warnings)
	m.Warnings = slices.Compact(m.Warnings)
	m.set(SignalGuardCut, call.Line != nil, cut)
	m.set(SignalWarning, call.Line != nil, len(m.Warnings) > 0)
}

var wordWithDigit = regexp.MustCompile(`[\w.-]*\d(?:[\w.-]*\w)?`)

// warningKind drops what differs between two warnings of one kind, and cuts off a stack trace or the like.
func warningKind(detail string) string {
	const longest = 120
	kind := []rune(strings.Join(strings.Fields(wordWithDigit.ReplaceAllString(factValue(detail), "#")), " "))
	return cmp.Or(strings.TrimSpace(string(kind[:min(len(kind), longest)])), "(no detail)")
}
