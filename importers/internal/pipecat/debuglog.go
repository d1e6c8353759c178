package pipecat

import (
	"bytes"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/tidwall/gjson"

	"fourtrack/importers/internal/export"
	"fourtrack/importers/internal/logline"
	"fourtrack/review"
)

// DebugLog reads the text that Pipecat logs at its debug level.
var DebugLog = export.Reader{Name: "pipecat-debug", Text: cutDebugLog, Parse: parseDebugLog}

const pythonString = `'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*"`

var (
	linePrefix   = regexp.MustCompile(`^\W*(\d{4}-\d\d-\d\d[ T]\d\d:\d\d:\d\d(?:[.,]\d+)?(?:Z|[+-]\d\d:\d\d)?)`)
	speakingLine = regexp.MustCompile(`\b(User|Bot) (started|stopped) speaking`)
	speechLine   = regexp.MustCompile(`Generating TTS:? \[(.*)\]`)
	heardLine    = regexp.MustCompile(`(?:Transcription: \[(.*)\]|(?:\] |Transcript: )user: (.*))$`)
	// lastMessage is the caller's, at the end of the context that is logged with each request to the model.
	lastMessage = regexp.MustCompile(`Generating chat.*['"]role['"]: ['"]user['"], ['"]content['"]: (` + pythonString + `)\}\]+$`)
	callLine    = regexp.MustCompile(`Calling function \[([^:\]]+):([^\]]*)\] with arguments (.*)$`)
	outcomeLine = regexp.MustCompile(`(Cancelling function call|FunctionCallResultFrame:) \[([^:\]]+):([^\]]*)\]`)
	pythonToken = regexp.MustCompile(pythonString + `|\b(?:True|False|None)\b`)
)

// cutDebugLog makes a piece of each run of the pipeline, since a server logs one call after another.
func cutDebugLog(file export.Input) (pieces [][]byte, err error) {
	if !bytes.Contains(file.Data, []byte("pipecat.")) {
		return nil, nil
	}
	// A log that was copied from a dashboard has no-break spaces.
	text := strings.ReplaceAll(logline.WithoutColours(string(file.Data)), "\u00a0", " ")
	for run := range bytes.SplitSeq([]byte(text), []byte("started running PipelineTask")) {
		if speechLine.Match(run) {
			pieces = append(pieces, run)
		}
	}
	return pieces, nil
}

func parseDebugLog(piece export.Input) (export.Part, error) {
	d := &dialogue{b: newBuilder(piece)}
	b, transcribed := d.b, slices.ContainsFunc(strings.Split(string(piece.Data), "\n"), heardLine.MatchString)
	b.Call.Tools = []review.Tool{}
	var clock logline.Clock
	var at review.Time
	for line := range strings.Lines(string(piece.Data)) {
		line = strings.TrimSpace(line)
		if prefix := linePrefix.FindStringSubmatch(line); prefix != nil {
			stamp := logline.Instant(b.Date(export.ParseJSON(`"` + prefix[1] + `"`)))
			if !at.Known() {
				clock = logline.Start(b, stamp)
			}
			at = clock.At(stamp)
		}
		if match := speakingLine.FindStringSubmatch(line); match != nil {
			if match[1] == "User" && match[2] == "started" && d.playing {
				d.interrupt(at)
			}
			d.take(strings.ToLower(match[1])+"_"+match[2]+"_speaking", "", at)
		} else if match := speechLine.FindStringSubmatch(line); match != nil {
			d.take("tts_text", match[1], at)
		} else if match := heardLine.FindStringSubmatch(line); match != nil {
			d.take("transcript", match[1]+match[2], at)
		} else if match := lastMessage.FindStringSubmatch(line); match != nil && !transcribed {
			d.take("transcript", unquote(match[1]), at)
		} else {
			takeTool(b, line, at)
		}
	}
	// Not every version logs a result, so a call without one has not been shown to hang.
	for i := range b.Call.Tools {
		if b.Call.Tools[i].Status == review.ToolStarted {
			b.Call.Tools[i].Status = ""
		}
	}
	return d.finish()
}

func takeTool(b *export.Builder, line string, at review.Time) {
	if match := callLine.FindStringSubmatch(line); match != nil {
		b.Invoke(review.Tool{Name: match[1], ID: match[2], Args: fromPython(match[3]), Start: at})
	} else if match := outcomeLine.FindStringSubmatch(line); match != nil {
		b.Resolve(export.Result{Name: match[2], ID: match[3], Failed: strings.HasPrefix(match[1], "Cancelling"), At: at})
	}
}

// unquote reads a Python string literal, whose escapes are Go's.
func unquote(literal string) string {
	var text strings.Builder
	for rest := literal[1 : len(literal)-1]; rest != ""; {
		r, _, tail, err := strconv.UnquoteChar(rest, literal[0])
		if err != nil {
			return literal[1 : len(literal)-1]
		}
		text.WriteRune(r)
		rest = tail
	}
	return text.String()
}

// fromPython turns a printed dict into JSON, and keeps it as text if it holds other objects.
func fromPython(printed string) review.Data {
	converted := pythonToken.ReplaceAllStringFunc(printed, func(token string) string {
		if constant, ok := map[string]string{"True": "true", "False": "false", "None": "null"}[token]; ok {
			return constant
		}
		return string(review.DataOf(unquote(token)))
	})
	if export.TooDeep(converted) || !gjson.Valid(converted) {
		return review.DataOf(printed)
	}
	return export.ParseJSON(converted).Data()
}
