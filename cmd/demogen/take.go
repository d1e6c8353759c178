package main

import (
	"cmp"
	"fmt"
	"math"
	"math/rand/v2"
	"time"

	"fourtrack/review"
)

// script is one demo call: who is on it, what happens, and what the checks should make of it.
type script struct {
	id      string
	started string // In UTC, as time.DateTime.
	desk    desk
	caller  voice
	carrier string
	// summary is the platform's own account, which sees only the transcript.
	summary string
	// shows lists the checks that should flag the call.
	shows []string
	play  func(*take)
}

// take is a script being performed. Each step starts at the clock and moves it on. The first failure stays in err.
type take struct {
	studio *studio
	call   review.Call
	tracks map[review.Role][]float32
	voices map[review.Role]voice
	// speaking is the agent that has the caller.
	speaking string
	// private marks the turns of a consult.
	private bool
	clock   float64
	random  *rand.Rand
	err     error
}

func newTake(studio *studio, s script, number int) *take {
	started, err := time.Parse(time.DateTime, s.started)
	return &take{
		studio: studio, err: err, speaking: s.desk.agent.Name,
		random: rand.New(rand.NewPCG(uint64(number), 0)),
		tracks: map[review.Role][]float32{},
		voices: map[review.Role]voice{review.RoleAgent: s.desk.voice, review.RoleCaller: s.caller, review.RoleHuman: staffVoice},
		call: review.Call{
			Format: review.CallFormat, ID: s.id, Platform: "demo", StartedAt: started, Language: "en", Agent: s.desk.agent,
			Direction: "inbound", From: fmt.Sprintf("+120255501%02d", 21+7*number), To: s.desk.number, Carrier: s.carrier,
			Prompt: s.desk.prompt, Toolset: s.desk.tools,
			Summary: s.summary, Tools: []review.Tool{}, Handoffs: []review.Handoff{},
			Line: []review.Event{{Type: review.EventAnswered, At: review.At(0)}},
		},
	}
}

func (t *take) agent(text string) review.Span  { return t.say(review.RoleAgent, text, text) }
func (t *take) caller(text string) review.Span { return t.say(review.RoleCaller, text, text) }
func (t *take) human(text string) review.Span  { return t.say(review.RoleHuman, text, text) }

// say adds a turn after a natural gap. It has word times unless it sounds different from how it is written.
func (t *take) say(role review.Role, text, sounds string) review.Span {
	t.wait(0.45 + 0.4*t.random.Float64())
	return t.sayAt(t.clock, role, text, sounds)
}

func (t *take) sayAt(start float64, role review.Role, text, sounds string) review.Span {
	speech, err := t.studio.speak(t.voices[role], sounds)
	t.err = cmp.Or(t.err, err)
	t.clock = start + speech.seconds()
	turn := review.Turn{Speaker: role, Text: text, Start: review.At(start), End: review.At(t.clock), Private: t.private}
	if role == review.RoleAgent {
		turn.Name = t.speaking
	}
	for i := 0; i < len(speech.words) && sounds == text; i++ {
		word := speech.words[i]
		turn.Words = append(turn.Words, review.Word{Text: word.Text, Start: word.Start.Add(start), End: word.End.Add(start)})
	}
	t.call.Turns = append(t.call.Turns, turn)

	track := t.tracks[role]
	track = append(track, make([]float32, max(0, frameAt(start)-len(track)))...)
	t.tracks[role] = append(track[:frameAt(start)], speech.samples...)
	return review.Span{Start: start, End: t.clock}
}

func (t *take) lastTurn() *review.Turn { return &t.call.Turns[len(t.call.Turns)-1] }

// wordAt returns the middle of a word of the last turn.
func (t *take) wordAt(index int) float64 {
	words := t.lastTurn().Words
	if index >= len(words) {
		t.err = cmp.Or(t.err, fmt.Errorf("%q has no word %d", t.lastTurn().Text, index))
		return t.clock
	}
	return (words[index].Start.Seconds() + words[index].End.Seconds()) / 2
}

func (t *take) wait(seconds float64) { t.clock += seconds }

// mute takes a span out of a track and leaves the words as they are.
func (t *take) mute(role review.Role, from, to float64) {
	track := t.tracks[role]
	clear(track[min(frameAt(from), len(track)):min(frameAt(to), len(track))])
}

// tool adds a tool call that succeeds. Arguments and result are JSON.
func (t *take) tool(name, args, result string) string {
	start := t.clock + 0.3
	t.clock = start + math.Round(250+450*t.random.Float64())/1000
	id := fmt.Sprintf("t%d", len(t.call.Tools)+1)
	t.call.Tools = append(t.call.Tools, review.Tool{
		ID: id, Name: name, Args: review.Data(args), Result: review.Data(result), Status: review.ToolCompleted,
		Start: review.At(start), End: review.At(t.clock),
	})
	return id
}

// event puts something on the line after so many seconds.
func (t *take) event(after float64, event review.Event) {
	t.wait(after)
	event.At = review.At(t.clock)
	t.call.Line = append(t.call.Line, event)
}

// handOff records a request by the agent that is speaking.
func (t *take) handOff(h review.Handoff) {
	h.ID, h.At, h.From = fmt.Sprintf("h%d", len(t.call.Handoffs)+1), review.At(t.clock), t.speaking
	t.call.Handoffs = append(t.call.Handoffs, h)
}

// handoffEvent puts a step of the latest handoff on the line.
func (t *take) handoffEvent(after float64, kind review.EventType) {
	t.event(after, review.Event{Type: kind, Handoff: t.call.Handoffs[len(t.call.Handoffs)-1].ID})
}

// hangUp ends the call and its recordings.
func (t *take) hangUp(after float64, by review.Role, reason string) {
	t.event(after, review.Event{Type: review.EventHangup, By: by, Reason: reason})
	t.call.Duration = review.At(t.clock)
}
