// Package handofftest builds calls from short scripts, for the tests of stories, rules and handoff checks.
package handofftest

import (
	"cmp"
	"encoding/json"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"go.yaml.in/yaml/v3"

	"fourtrack/review"
)

// A turn lasts 3 s and is followed by a pause of 1 s. Anything else takes 1 s.
const (
	turnSeconds = 3
	stepSeconds = 1
)

// Call plays a script, in which each line is one of:
//
//	caller: Hello.           a turn; also "agent", "agent NAME" and "human", each of which may follow "private"
//	handoff {to: billing}    a handoff's record, whose id is h1, h2 and so on
//	tool {name: look_up}     a tool call
//	bridged {by: system}     a line event of any type, with fields or without; it belongs to the latest handoff
//	call {language: de}      fields of the call; null removes a record
//	wait 20                  seconds in which nothing happens
//	untimed                  from here on nothing has a time, only its place among the turns
func Call(t testing.TB, script string) *review.Call {
	t.Helper()
	p := &player{TB: t, call: &review.Call{
		Format: review.CallFormat, ID: "scripted", Language: "en", Agent: review.Agent{Name: "desk"},
		Turns: []review.Turn{}, Tools: []review.Tool{}, Line: []review.Event{}, Handoffs: []review.Handoff{},
	}, now: review.At(0)}
	for line := range strings.Lines(script) {
		if line = strings.TrimSpace(line); line != "" {
			p.play(line)
		}
	}
	return p.call
}

type player struct {
	testing.TB
	call    *review.Call
	now     review.Time
	handoff string
}

func (p *player) play(line string) {
	word, fields, _ := strings.Cut(line, " ")
	if head, text, spoken := strings.Cut(line, ": "); spoken && !strings.Contains(head, "{") {
		p.say(head, text)
		return
	}
	var place *int
	if !p.now.Known() {
		place = new(len(p.call.Turns))
	}
	switch word {
	case "call":
		p.fill(p.call, fields)
		return
	case "untimed":
		p.now = review.Time{}
	case "wait":
		seconds, err := strconv.ParseFloat(fields, 64)
		if err != nil {
			p.Fatalf("%q: %v", line, err)
		}
		p.now = p.now.Add(seconds - stepSeconds)
	case "handoff":
		record := review.Handoff{ID: "h" + strconv.Itoa(len(p.call.Handoffs)+1), At: p.now, AfterTurns: place}
		p.fill(&record, fields)
		p.call.Handoffs, p.handoff = append(p.call.Handoffs, record), record.ID
	case "tool":
		tool := review.Tool{Status: review.ToolCompleted, Start: p.now, End: p.now.Add(stepSeconds / 2.0), AfterTurns: place}
		p.fill(&tool, fields)
		p.call.Tools = append(p.call.Tools, tool)
	default:
		event := review.Event{Type: review.EventType(word), At: p.now, AfterTurns: place}
		if event.Type != review.EventHangup && event.Type != review.EventState {
			event.Handoff = p.handoff
		}
		p.fill(&event, fields)
		p.call.Line = append(p.call.Line, event)
	}
	p.now = p.now.Add(stepSeconds)
}

func (p *player) say(head, text string) {
	head, private := strings.CutPrefix(head, "private ")
	speaker, name, _ := strings.Cut(head, " ")
	name, voice, _ := strings.Cut(name, " in voice ")
	turn := review.Turn{Speaker: review.Role(speaker), Name: name, Voice: voice, Text: text, Private: private, Start: p.now, End: p.now.Add(turnSeconds)}
	if turn.Speaker == review.RoleAgent {
		turn.Name = cmp.Or(name, p.call.Agent.Name)
	}
	p.call.Turns, p.now = append(p.call.Turns, turn), turn.End.Add(stepSeconds)
}

// fill reads YAML into a value that has JSON tags.
func (p *player) fill(into any, fields string) {
	var value map[string]any
	err := yaml.Unmarshal([]byte(fields), &value)
	if err == nil && value != nil {
		err = json.Unmarshal(review.DataOf(value), into)
	}
	if err != nil {
		p.Fatalf("%q: %v", fields, err)
	}
}

// RuleFile writes a rule file that lasts as long as the test, and returns its path.
func RuleFile(t testing.TB, text string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "rules.yaml")
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}
