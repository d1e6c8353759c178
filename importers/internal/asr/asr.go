// Package asr reads the word-timed output of speech recognisers. Beside a call's export, such a sidecar adds times to
// that call's words. Alone, it is a call whose speakers the user has to name.
package asr

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"fourtrack/importers/internal/cast"
	"fourtrack/importers/internal/export"
	"fourtrack/review"
)

// Reader reads one recogniser's result. It is generic because vCon and some platforms carry such results inside.
var Reader = export.Reader{
	Name:    "sidecar",
	Generic: true,
	Record:  func(record *export.Node) bool { return makerOf(record) != nil },
	Log:     cutLive,
	Parse:   parse,
	Marks:   []string{`"word_segments"`, `"avg_logprob"`, `"transaction_key"`, `"acoustic_model"`, `"jobName"`},
}

func parse(piece export.Input) (export.Part, error) {
	var call review.Call
	if piece.IsLines() {
		call = deepgramLive(piece.Entries())
	} else {
		result := piece.JSON()
		if status := result.Word("status"); slices.Contains([]string{"error", "failed", "queued", "processing", "in_progress"}, status) {
			return export.Part{}, fmt.Errorf("the transcription has the status %q, and no words", status)
		}
		call, _ = Read(result)
	}
	call.AgentText = review.TextTranscribed
	heard := wordsOf(call.Turns)
	part := export.Part{Call: call, Rank: export.RankSidecar, OnRecording: true, Amend: func(call *review.Call) { addTimes(call, heard) }}
	part.Fingerprint = export.Fingerprint(&call)
	cast.Turns(&part, piece.Answers)
	return part, nil
}

// Read returns what a recogniser's result knows, if it is one. Times count from the first sample of the recording.
// Every speaker is unknown, with the recogniser's label as the turn's Name.
func Read(result *export.Node) (review.Call, bool) {
	read := makerOf(result)
	if read == nil {
		return review.Call{}, false
	}
	return read(result), true
}

// word is a recognised word and the label of its speaker or channel.
type word struct {
	review.Word
	label string
}

// speakerLabel makes a label of a bare number or letter, so that it reads well and needs no quotes in a flag.
func speakerLabel(id string) string {
	if id == "" || len(id) > 2 {
		return id
	}
	return "speaker_" + id
}

// channelLabel is for a channel that the recogniser counts from first.
func channelLabel(number string, first int) string {
	index, err := strconv.Atoi(number)
	if err != nil {
		return number
	}
	return export.ChannelLabel(index - first)
}

// turnGap is the pause that ends a turn. Recognisers' own utterances break at 0.8 s to 1 s.
const turnGap = 1.0

// turnsOf groups words into turns. On separate channels both sides can speak at once, so there one side's word does
// not end the other's turn unless that side has stopped.
func turnsOf(words []word) []review.Turn {
	turns := []review.Turn{}
	open := map[string]int{}
	for _, w := range words {
		if w.Text = strings.TrimSpace(w.Text); w.Text == "" {
			continue
		}
		at, ok := open[w.label]
		if ok && w.Start.Known() && turns[at].End.Known() {
			pause, last := w.Start.Seconds()-turns[at].End.Seconds(), turns[len(turns)-1]
			answered := at != len(turns)-1 && last.Start.Seconds() >= turns[at].End.Seconds() && last.End.Seconds() <= w.Start.Seconds()
			ok = pause < turnGap && !answered
		}
		if !ok {
			at, turns = len(turns), append(turns, review.Turn{Speaker: review.RoleUnknown, Name: w.label})
			open[w.label] = at
		}
		turn := &turns[at]
		turn.Words, turn.Start, turn.End = append(turn.Words, w.Word), turn.Start.Or(w.Start), w.End.Or(turn.End)
	}
	for i := range turns {
		texts := make([]string, len(turns[i].Words))
		for j, w := range turns[i].Words {
			texts[j] = w.Text
		}
		turns[i].Text = strings.Join(texts, " ")
	}
	return turns
}

// inTimeOrder interleaves the words of several channels.
func inTimeOrder(words []word) []word {
	slices.SortStableFunc(words, func(a, b word) int { return cmp.Compare(a.Start.Seconds(), b.Start.Seconds()) })
	return words
}

// spread shares the time between two moments evenly among words.
func spread(words []review.Word, from, to review.Time) {
	if !from.Known() || !to.Known() {
		return
	}
	step := max(0, to.Seconds()-from.Seconds()) / float64(len(words))
	for i := range words {
		words[i].Start, words[i].End = from.Add(step*float64(i)), from.Add(step*float64(i+1))
	}
}
