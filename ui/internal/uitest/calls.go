package uitest

import (
	"errors"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"testing"

	"fourtrack/audio"
	"fourtrack/review"
	"fourtrack/ui/internal/shown"
)

// TurnPeriod is the time from one turn of a Conversation to the next, and TurnLength how long each sounds.
const (
	TurnPeriod = 4.8
	TurnLength = 3.6
)

// Conversation returns a call in which the agent and the caller take turns, each on a channel of a real recording.
// A tool call follows every tenth turn.
func Conversation(tb testing.TB, turns int) shown.Source {
	length := float64(turns) * TurnPeriod
	roles := []review.Role{review.RoleAgent, review.RoleCaller}
	path := record(tb, length)
	profile, err := audio.Scan(tb.Context(), path, nil)
	if err != nil {
		tb.Fatal(err)
	}
	call := &review.Call{
		ID: "conversation", Duration: review.At(length), Audio: []review.Recording{{Path: path}},
		Line: []review.Event{{Type: review.EventHangup, At: review.At(length), By: review.RoleAgent}},
	}
	analysis := &review.Analysis{}
	for channel, role := range roles {
		analysis.Alignment.Tracks = append(analysis.Alignment.Tracks, review.Track{Channel: channel, Role: role, Span: review.Span{End: length}})
	}
	for i := range turns {
		span := review.Span{Start: float64(i) * TurnPeriod, End: float64(i)*TurnPeriod + TurnLength}
		text := fmt.Sprintf("Sentence%d of a call that is plainly made up.", i)
		call.Turns = append(call.Turns, review.Turn{Speaker: roles[i%2], Text: text})
		analysis.Alignment.Turns = append(analysis.Alignment.Turns, review.AlignedTurn{Basis: review.BasisAudio, Span: span, Heard: 1, Words: spread(text, span)})
		track := &analysis.Alignment.Tracks[i%2]
		track.Speech = append(track.Speech, span)
		if i%10 == 1 {
			call.Tools = append(call.Tools, review.Tool{
				Name: "find_slots", Status: review.ToolCompleted, Args: review.Data(`{"day":"Friday"}`),
				Start: review.At(span.End + 0.2), End: review.At(span.End + 0.8),
			})
		}
	}
	return shown.Source{Call: call, Analysis: analysis, Profiles: []*audio.Profile{profile}}
}

// spread gives each word of text its share of a span.
func spread(text string, span review.Span) (words []review.AlignedWord) {
	at := func(offset int) float64 { return span.Start + span.Length()*float64(offset)/float64(len(text)) }
	from := 0
	for to := range len(text) + 1 {
		if to == len(text) || text[to] == ' ' {
			words = append(words, review.AlignedWord{Span: review.Span{Start: at(from), End: at(to)}, From: from, To: to})
			from = to + 1
		}
	}
	return words
}

func record(tb testing.TB, length float64) string {
	const rate = 8000
	file, err := os.Create(filepath.Join(tb.TempDir(), "call.wav"))
	if err != nil {
		tb.Fatal(err)
	}
	writer := audio.NewWAVWriter(file, rate, 2)
	for turn := 0; float64(turn)*TurnPeriod < length-1 && err == nil; turn++ {
		samples := make([]float32, 2*TurnPeriod*rate)
		for frame := range int(TurnLength * rate) {
			samples[2*frame+turn%2] = float32(0.5 * math.Sin(float64(frame)*0.16) * math.Sin(float64(frame)*0.0015))
		}
		err = writer.Write(samples)
	}
	if err = errors.Join(err, writer.Close(), file.Close()); err != nil {
		tb.Fatal(err)
	}
	return file.Name()
}
