package main

import (
	"fmt"
	"math"
	"math/rand/v2"
	"strconv"
	"strings"
	"time"

	"fourtrack/review"
	"fourtrack/review/library"
)

const callsPerDay = 400

type generator struct {
	random     *rand.Rand
	vocabulary *rand.Zipf
	calls      int
	end        time.Time
}

func newGenerator(calls int) *generator {
	random := rand.New(rand.NewPCG(1, 2))
	year, month, day := time.Now().Date()
	return &generator{random, rand.NewZipf(random, 1.1, 2, 150_000), calls, time.Date(year, month, day, 0, 0, 0, 0, time.Local)}
}

func (g *generator) chance(p float64) bool { return g.random.Float64() < p }

// around draws from a log-normal distribution, whose long tail suits durations and waits.
func (g *generator) around(median, spread float64) float64 {
	return math.Round(1000*median*math.Exp(spread*g.random.NormFloat64())) / 1000
}

// skewed draws one of the choices, each about 0.6 times as often as the one before.
func skewed[T any](g *generator, choices ...T) T {
	return choices[int(2*g.random.ExpFloat64())%len(choices)]
}

// entry invents the call at an index. The calls of the latest release are worse, so that signals have a trend to show.
func (g *generator) entry(index int) *library.Entry {
	return g.entryOfLength(index, min(g.around(110, 0.55), 1800))
}

func (g *generator) entryOfLength(index int, seconds float64) *library.Entry {
	const releases = 4
	release := index * releases / g.calls
	e := &library.Entry{Call: review.Call{
		Format: review.CallFormat, ID: fmt.Sprintf("%08x-%06d", g.random.Uint32(), index),
		Platform:  skewed(g, "vapi", "retell", "livekit", "elevenlabs"),
		StartedAt: g.end.Add(-time.Duration(g.calls-index) * 24 * time.Hour / callsPerDay),
		Language:  skewed(g, "en", "en", "en", "es", "hi", "de"), Direction: skewed(g, "inbound", "inbound", "outbound"),
		Agent: review.Agent{
			Name:    skewed(g, "front_desk", "billing", "deliveries", "pharmacy", "renewals", "survey"),
			Version: strconv.Itoa(38 + release),
		},
		From: fmt.Sprintf("+1%03d55501%02d", 201+g.random.IntN(780), g.random.IntN(100)), To: "+12025550100",
		Carrier: skewed(g, "twilio", "telnyx", "plivo"),
		Aliases: []review.Key{{Platform: "carrier", ID: fmt.Sprintf("CA%016x", g.random.Uint64())}},
		Tools:   []review.Tool{},
	}}
	e.Analysis.Language = e.Call.Language
	regressed := release == releases-1
	g.converse(e, seconds, regressed)
	g.logLine(e)
	g.flag(e, regressed)
	return e
}

func (g *generator) converse(e *library.Entry, seconds float64, slow bool) {
	const secondsPerWord = 0.34
	call, timing := &e.Call, &e.Analysis.Timing
	at, latency := g.around(0.7, 0.4), 0.85
	if timing.FirstAudio = review.At(at); slow {
		latency = 1.1
	}
	for turn := 0; at < seconds || turn%2 == 0; turn++ {
		speaker, text := review.RoleAgent, g.sentence(agentLines)
		if turn%2 == 1 {
			speaker, text, at = review.RoleCaller, g.sentence(callerLines), at+g.around(0.6, 0.4)
		} else if turn > 0 {
			wait := review.Wait{Span: review.Span{Start: at, End: at + g.around(latency, 0.45)}, Turn: turn, Measured: true, Tool: g.chance(0.15)}
			if timing.Replies, at = append(timing.Replies, wait), wait.End; wait.Tool {
				call.Tools = append(call.Tools, review.Tool{
					Name: skewed(g, "find_account", "find_slots", "book_visit", "take_payment", "send_text", "issue_refund"),
					Args: review.DataOf(map[string]string{"name": g.name()}), Result: review.Data(`{"ok":true}`),
					Status: review.ToolCompleted, Start: review.At(wait.Start), End: review.At(wait.End),
				})
			}
		}
		span := review.Span{Start: at, End: at + secondsPerWord*float64(1+strings.Count(text, " "))}
		call.Turns = append(call.Turns, review.Turn{Speaker: speaker, Text: text, Start: review.At(span.Start), End: review.At(span.End)})
		e.Analysis.Alignment.Turns = append(e.Analysis.Alignment.Turns, review.AlignedTurn{Basis: review.BasisExport, Span: span, Heard: 1})
		at = span.End
	}
	timing.FarewellToHangup = review.At(g.around(1.4, 0.7))
	call.Duration = timing.FarewellToHangup.Add(at)
	for g.chance(0.3) {
		if timing.Interruptions++; g.chance(0.88) {
			timing.Survived++
		}
	}
}

func (g *generator) logLine(e *library.Entry) {
	call := &e.Call
	note := func(chance float64, event review.Event) {
		if event.At = review.At(1); g.chance(chance) {
			call.Line = append(call.Line, event)
		}
	}
	if call.Agent.Name == "deliveries" {
		note(0.98, review.Event{Type: review.EventWarning, Detail: fmt.Sprintf("settings fetched again in %d ms", g.random.IntN(900))})
	}
	note(0.04, review.Event{Type: review.EventWarning, Detail: fmt.Sprintf("segment s%d acknowledged late", g.random.IntN(90))})
	note(0.006, review.Event{Type: review.EventGuardCut})
	by := skewed(g, review.RoleAgent, review.RoleCaller)
	call.Line = append(call.Line, review.Event{Type: review.EventHangup, At: call.Duration, By: by, Reason: string(by) + "-ended-call"})
	if g.chance(0.12) {
		handoff := review.Handoff{ID: "h1", At: call.Duration.Add(-2), To: "support_queue", Mode: review.ModeCold}
		status := skewed(g, review.Proven, review.Proven, review.Proven, review.NotRecorded, review.Failed)
		call.Handoffs = []review.Handoff{handoff}
		e.Analysis.Stories = []review.Story{{Handoff: handoff, Status: status, Headline: "An invented handoff."}}
	}
}

var faults = []struct {
	check, title string
	severity     review.Severity
	rate         float64
	needsAudio   bool
}{
	{"unbacked-claim", "Unbacked claim", review.SeverityCritical, 0.012, false},
	{"unheard-goodbye", "Unheard goodbye", review.SeverityHigh, 0.03, true},
	{"stalled-audio", "Stalled audio", review.SeverityHigh, 0.015, true},
	{"leaked-markup", "Leaked markup", review.SeverityHigh, 0.004, false},
	{"clipped-interruption", "Clipped interruption", review.SeverityMedium, 0.04, true},
	{"tool-failure", "Tool failure", review.SeverityMedium, 0.035, false},
	{"dead-air", "Dead air", review.SeverityLow, 0.07, false},
}

func (g *generator) flag(e *library.Entry, regressed bool) {
	result := &e.Analysis.Result
	*result = review.Result{Call: e.Call.ID, Platform: e.Call.Platform, Source: "libgen"}
	hadAudio := g.chance(0.85)
	for _, fault := range faults {
		if regressed && fault.check == "unheard-goodbye" {
			fault.rate *= 3
		}
		switch {
		case fault.needsAudio && !hadAudio:
			result.Skipped = append(result.Skipped, review.Skip{Check: fault.check, Reason: "there is no recording"})
		case !g.chance(fault.rate):
			result.Passed = append(result.Passed, fault.check)
		default:
			at := g.random.IntN(len(e.Call.Turns))
			turn := e.Call.Turns[at]
			result.Findings = append(result.Findings, review.Finding{
				ID: review.FindingID(fault.check, "", strconv.Itoa(at)), Check: fault.check, Title: fault.title, Severity: fault.severity,
				Start: turn.Start, End: turn.End, Confidence: 0.9, Message: "An invented finding.", Anchor: review.Anchor{Kind: review.OnTurn, Index: at},
				Evidence: []review.Evidence{{Record: review.RecordWords, At: turn.Start, Detail: turn.Text}},
			})
		}
	}
}
