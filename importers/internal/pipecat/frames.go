package pipecat

import (
	"cmp"
	"slices"
	"strings"

	"fourtrack/importers/internal/export"
	"fourtrack/importers/internal/logline"
	"fourtrack/review"
)

// Frames reads a log of the frames that an observer saw pass through the pipeline.
var Frames = export.Reader{Name: "pipecat-frames", Log: cutFrames, Parse: parseFrames, Marks: []string{`"tts_text"`, `"user_started_speaking"`}}

func frameKind(entry *export.Node) string {
	return strings.ReplaceAll(entry.Word("type", "event"), "-", "_")
}

func cutFrames(entries []*export.Node) [][]byte {
	if !slices.ContainsFunc(entries, func(entry *export.Node) bool {
		return slices.Contains([]string{"tts_text", "llm_response", "user_started_speaking"}, frameKind(entry)) && entry.Get("data.frame") != nil
	}) {
		return nil
	}
	return export.Group(entries, logline.CallID)
}

func parseFrames(piece export.Input) (export.Part, error) {
	d := &dialogue{b: newBuilder(piece)}
	d.b.Rank = export.RankHistory // Better than a transcript of the same call, which has one time for a turn.
	entries := piece.Entries()
	clock := logline.StartAtFirst(d.b, entries)
	for _, entry := range entries {
		d.b.Call.ID = cmp.Or(d.b.Call.ID, logline.CallID(entry))
		at, text := clock.At(logline.Stamp(d.b, entry)), entry.Str("data.frame", "data.text")
		if kind := frameKind(entry); kind != "turn_end" {
			d.take(kind, text, at)
		} else if strings.HasPrefix(text, "CancelFrame") || strings.HasPrefix(text, "EndFrame") {
			d.b.Call.Duration = at // The turn that is open at shutdown is marked interrupted, though nobody spoke.
		} else if entry.True("data.was_interrupted") {
			d.interrupt(at)
		}
	}
	return d.finish()
}

// dialogue builds turns from the moments at which each side started, stopped and was transcribed.
type dialogue struct {
	b     *export.Builder
	turns []*review.Turn
	// caller and agent are the turns that more words would go to.
	caller, agent *review.Turn
	// speaking says that the caller has started and not stopped, and playing the same of the agent.
	speaking, playing bool
}

func (d *dialogue) open(speaker review.Role) *review.Turn {
	d.turns = append(d.turns, &review.Turn{Speaker: speaker})
	return d.turns[len(d.turns)-1]
}

func appendText(text *string, more string) { *text = strings.Join(strings.Fields(*text+" "+more), " ") }

func (d *dialogue) take(kind, text string, at review.Time) {
	switch kind {
	case "user_started_speaking":
		if !d.speaking { // Frames go both up and down the pipeline, and are logged twice.
			d.caller, d.speaking = d.open(review.RoleCaller), true
			d.caller.Start = at
		}
	case "user_stopped_speaking":
		if d.speaking {
			d.caller.End, d.speaking = at, false
		}
	case "transcript":
		if d.caller == nil {
			d.caller = d.open(review.RoleCaller)
			d.caller.End = at
		}
		if appendText(&d.caller.Text, text); !d.playing {
			d.agent = nil
		}
	default:
		d.takeAgent(kind, text, at)
	}
}

// takeAgent keeps no time for a word: synthesis runs well ahead of playback.
func (d *dialogue) takeAgent(kind, text string, at review.Time) {
	if !slices.Contains([]string{"llm_response", "tts_text", "bot_started_speaking", "bot_stopped_speaking"}, kind) {
		return
	}
	if kind == "bot_stopped_speaking" {
		if d.agent != nil && d.playing {
			d.agent.End, d.agent = at, nil
		}
		d.playing = false
		return
	}
	if d.agent == nil || kind == "llm_response" && d.agent.Intended != "" && !d.playing {
		if d.agent = d.open(review.RoleAgent); !d.speaking {
			d.caller = nil
		}
	}
	switch turn := d.agent; kind {
	case "llm_response":
		appendText(&turn.Intended, text)
	case "bot_started_speaking":
		if !d.playing {
			turn.Start, d.playing = at, true
		}
	default:
		appendText(&turn.Text, text)
		turn.Start = turn.Start.Or(at)
	}
}

func (d *dialogue) interrupt(at review.Time) {
	if d.agent != nil && !d.agent.Interrupted {
		d.agent.Interrupted, d.agent.End = true, at
		d.b.Note(review.Event{Type: review.EventInterruption, At: at, By: review.RoleCaller})
	}
	d.agent, d.playing = nil, false
}

func (d *dialogue) finish() (export.Part, error) {
	for _, turn := range d.turns {
		if !turn.Interrupted {
			turn.Text, turn.Intended = cmp.Or(turn.Text, turn.Intended), ""
		}
		d.b.Say(*turn)
	}
	d.b.Fingerprint = export.Fingerprint(&d.b.Call)
	return d.b.Finish()
}
