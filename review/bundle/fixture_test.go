package bundle

import (
	"archive/zip"
	"io"
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"fourtrack/audio"
	"fourtrack/review"
)

func must[T any](value T, err error) T {
	succeed(err)
	return value
}

func succeed(err error) {
	if err != nil {
		panic(err)
	}
}

const (
	testRate = 8000
	wordTime = 0.3
	turnGap  = 2.0
)

// dialogue returns an aligned call of turns that alternate from the agent, with measured word times and no recording.
func dialogue(texts ...string) Input {
	in := Input{Call: review.Call{ID: "c-1", Platform: "test", Language: "en"}}
	at := 1.0
	for i, text := range texts {
		aligned := review.AlignedTurn{Basis: review.BasisAudio, Heard: 1, Span: review.Span{Start: at}}
		turn := review.Turn{Speaker: []review.Role{review.RoleAgent, review.RoleCaller}[i%2], Text: text, Start: review.At(at)}
		from := 0
		for word := range strings.SplitSeq(text, " ") {
			span := review.Span{Start: at, End: at + wordTime}
			aligned.Words = append(aligned.Words, review.AlignedWord{Span: span, From: from, To: from + len(word), Measured: true})
			turn.Words = append(turn.Words, review.Word{Text: word, Start: review.At(span.Start), End: review.At(span.End)})
			from, at = from+len(word)+1, span.End
		}
		aligned.Span.End, turn.End = at, review.At(at)
		in.Call.Turns, in.Analysis.Alignment.Turns = append(in.Call.Turns, turn), append(in.Analysis.Alignment.Turns, aligned)
		at += turnGap
	}
	in.Call.Duration = review.At(at)
	return in
}

// recorded gives a call a recording in which both channels sound throughout, so that any silence is a muting.
func recorded(t testing.TB, in Input) Input {
	t.Helper()
	path, length := filepath.Join(t.TempDir(), "source.wav"), in.Call.Duration.Seconds()
	file := must(os.Create(path))
	samples := make([]float32, 2*int(length*testRate))
	for i := range samples {
		samples[i] = float32(0.3 + 0.2*math.Sin(float64(i/2)*math.Pi/10))
	}
	wav := audio.NewWAVWriter(file, testRate, 2)
	succeed(wav.Write(samples))
	succeed(wav.Close())
	succeed(file.Close())
	in.Call.Audio = []review.Recording{{Path: path}}
	alignment := &in.Analysis.Alignment
	alignment.Confidence = 0.9
	for channel, role := range []review.Role{review.RoleAgent, review.RoleCaller} {
		track := review.Track{Channel: channel, Role: role, Span: review.Span{End: length}}
		for i := channel; i < len(alignment.Turns); i += 2 {
			track.Speech = append(track.Speech, alignment.Turns[i].Span)
		}
		alignment.Tracks = append(alignment.Tracks, track)
	}
	return in
}

func payment() Input {
	in := dialogue(
		"Imaginary Water, how can I help?",
		"My name is Orla Pemberton and I want to pay my bill.",
		"Thanks, Orla. What is the card number?",
		"It is 4111 1111 1111 1111 and please be quick about it.",
		"I have taken forty dollars.",
		"Lovely, goodbye.",
	)
	in.Call.Tools = []review.Tool{{
		ID: "t1", Name: "charge_card", Status: review.ToolFailed, Start: review.At(20), End: review.At(20.5),
		Args: review.Data(`{"card":"4111111111111111","amount":40}`), Result: review.Data(`{"status":"declined","note":"lost job"}`),
	}}
	claim := in.Analysis.Alignment.Turns[4].Span
	in.Analysis.Result.Findings = []review.Finding{{
		ID: "f-1", Check: "unbacked-claim", Title: "Unbacked claim", Severity: review.SeverityHigh,
		Start: review.At(claim.Start), End: review.At(claim.End), Message: "The agent said “I have taken forty dollars”.",
		Evidence: []review.Evidence{{Record: review.RecordActions, Detail: "charge_card failed: lost job"}},
		Anchor:   review.Anchor{Kind: review.OnTurn, Index: 4}, Verdict: review.Confirmed, Note: "Ask Orla to ring back.",
	}}
	in.Reviewers = map[string]string{"f-1": "qa-desk"}
	return in
}

func write(t testing.TB, options Options, inputs ...Input) string {
	t.Helper()
	name := filepath.Join(t.TempDir(), "evidence.zip")
	if _, err := Write(t.Context(), name, inputs, options, nil); err != nil {
		t.Fatal(err)
	}
	return name
}

func unzip(t testing.TB, name string) string {
	t.Helper()
	reader, folder := must(zip.OpenReader(name)), t.TempDir()
	defer reader.Close()
	succeed(os.CopyFS(folder, reader))
	return folder
}

// everything returns the names and contents of all of a bundle's files.
func everything(name string) string {
	reader := must(zip.OpenReader(name))
	defer reader.Close()
	var all strings.Builder
	for _, file := range reader.File {
		all.WriteString("\n" + file.Name + "\n")
		all.Write(must(io.ReadAll(must(file.Open()))))
	}
	return all.String()
}

func holds(t *testing.T, text string, want bool, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if strings.Contains(text, part) != want {
			t.Errorf("holds %q: %t, want %t", part, !want, want)
		}
	}
}

// sound is the two channels of the first call's audio.wav, interleaved.
type sound []float32

func soundOf(t *testing.T, name string) (samples sound) {
	t.Helper()
	stream := must(audio.Open(filepath.Join(unzip(t, name), "call1_c-1", audioFile)))
	defer stream.Close()
	block := make([]float32, 2*testRate)
	for {
		n, err := stream.Read(block)
		if samples = append(samples, block[:2*n]...); err != nil {
			return samples
		}
	}
}

// expect requires every sample of a span, on both channels, to be silent or else to be sounding.
func (s sound) expect(t *testing.T, what string, span review.Span, silent bool) {
	t.Helper()
	for i := 2 * int(math.Ceil(span.Start*testRate)); i < 2*int(span.End*testRate); i++ {
		if (s[i] == 0) != silent {
			t.Errorf("%s: silent at %.2f s is %t", what, float64(i)/2/testRate, !silent)
			return
		}
	}
}

// spanOf returns when words first to last of a turn sound.
func spanOf(in Input, turn, first, last int) review.Span {
	words := in.Analysis.Alignment.Turns[turn].Words
	return review.Span{Start: words[first].Start, End: words[last].End}
}

func wordsOf(in Input, turn int, text string) Words {
	from := strings.Index(in.Call.Turns[turn].Text, text)
	return Words{Turn: turn, From: from, To: from + len(text), Text: text}
}
