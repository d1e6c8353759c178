package asr

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"fourtrack/importers/internal/export"
	"fourtrack/review"
)

// makerOf returns the function that reads a result, or nil if it is none.
func makerOf(result *export.Node) func(*export.Node) review.Call {
	switch {
	case result.Get("results.channels.0.alternatives").IsList():
		return deepgram
	case result.Has("audio_url") && result.Has("audio_duration", "acoustic_model") && result.Has("words"):
		return assemblyAI
	case result.Get("results.items").IsList() && result.Get("jobName", "results.transcripts") != nil:
		return transcribe
	case result.Get("transcription.0.offsets.from") != nil:
		return whisperCPP
	case isWhisper(result):
		return whisper
	}
	return nil
}

func deepgram(result *export.Node) review.Call {
	channels := result.List("results.channels")
	var words []word
	for i, channel := range channels {
		words = append(words, deepgramWords(channel, i, len(channels))...)
	}
	return review.Call{
		Platform: "deepgram", Duration: result.Seconds("metadata.duration"), Language: channels[0].Str("detected_language"),
		Summary: result.Str("results.summary.short"), Turns: turnsOf(inTimeOrder(words)),
	}
}

func deepgramWords(channel *export.Node, index, channels int) (words []word) {
	for _, w := range channel.List("alternatives.0.words") {
		label := speakerLabel(w.Str("speaker"))
		if channels > 1 {
			label = export.ChannelLabel(index)
		}
		words = append(words, word{review.Word{Text: w.Str("punctuated_word", "word"), Start: w.Seconds("start"), End: w.Seconds("end")}, label})
	}
	return words
}

func isLiveResult(entry *export.Node) bool {
	return entry.Get("channel.alternatives").IsList() && entry.Has("is_final")
}

// cutLive cuts a log of Deepgram's streaming results. Interim results are repeated by the final ones.
func cutLive(entries []*export.Node) [][]byte {
	finals := slices.DeleteFunc(slices.Clone(entries), func(entry *export.Node) bool { return !isLiveResult(entry) || !entry.True("is_final") })
	return export.Group(finals, func(entry *export.Node) string { return entry.Str("metadata.request_id") })
}

func deepgramLive(entries []*export.Node) review.Call {
	var words []word
	for _, entry := range entries {
		index, _ := strconv.Atoi(entry.Str("channel_index.0")) // A log without the pair has one channel.
		channels, _ := strconv.Atoi(entry.Str("channel_index.1"))
		words = append(words, deepgramWords(entry.Get("channel"), index, channels)...)
	}
	return review.Call{Platform: "deepgram", Turns: turnsOf(inTimeOrder(words))}
}

func assemblyAI(result *export.Node) review.Call {
	var words []word
	for _, w := range result.List("words") {
		label := cmp.Or(channelLabel(w.Str("channel"), 1), speakerLabel(w.Str("speaker")))
		words = append(words, word{review.Word{Text: w.Str("text"), Start: w.Millis("start"), End: w.Millis("end")}, label})
	}
	call := review.Call{
		Platform: "assemblyai", Duration: result.Seconds("audio_duration"), Summary: result.Str("summary"),
		Language: strings.ReplaceAll(result.Str("language_code"), "_", "-"), Turns: turnsOf(inTimeOrder(words)),
	}
	for _, turn := range call.Turns { // The stated duration is rounded to whole seconds.
		if call.Duration.Known() && turn.End.Seconds() > call.Duration.Seconds() {
			call.Duration = turn.End
		}
	}
	return call
}

// transcribe reads Amazon Transcribe. Older output names speakers only in a list of times beside the words.
func transcribe(result *export.Node) review.Call {
	speakers := map[review.Time]string{}
	for _, segment := range result.List("results.speaker_labels.segments") {
		for _, item := range segment.List("items") {
			speakers[item.Seconds("start_time")] = cmp.Or(item.Str("speaker_label"), segment.Str("speaker_label"))
		}
	}
	channels := result.List("results.channel_labels.channels")
	if len(channels) == 0 {
		channels = []*export.Node{result.Get("results")}
	}
	var words []word
	for _, channel := range channels {
		side := channelLabel(strings.TrimPrefix(channel.Word("channel_label"), "ch_"), 0)
		for _, item := range channel.List("items") {
			text, start := item.Str("alternatives.0.content"), item.Seconds("start_time")
			if item.Word("type") != "punctuation" {
				label := cmp.Or(side, item.Str("speaker_label"), speakers[start])
				words = append(words, word{review.Word{Text: text, Start: start, End: item.Seconds("end_time")}, label})
			} else if len(words) > 0 {
				words[len(words)-1].Text += text
			}
		}
	}
	return review.Call{Platform: "aws-transcribe", Language: result.Str("results.language_code"), Turns: turnsOf(inTimeOrder(words))}
}
