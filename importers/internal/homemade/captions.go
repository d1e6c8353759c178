package homemade

import (
	"bytes"
	"fmt"
	"html"
	"regexp"
	"slices"
	"strings"

	"fourtrack/importers/internal/cast"
	"fourtrack/importers/internal/export"
	"fourtrack/review"
)

// CaptionReader reads WebVTT and SRT.
var CaptionReader = export.Reader{Name: "captions", Text: cutCaptions, Parse: parseCaptions}

const cueTime = `((?:\d{1,2}:)?\d{1,2}:\d\d(?:[.,]\d+)?)`

var (
	cueTiming = regexp.MustCompile(`^` + cueTime + ` ?--> ?` + cueTime + `(?: \w+:\S+)*$`)
	anyTiming = regexp.MustCompile(`(?m)^[ \t]*` + cueTime + `[ \t]*-->[ \t]*` + cueTime + `(?:[ \t]+\w+:\S+)*[ \t]*$`)
	voiceTag  = regexp.MustCompile(`(?i)<v(?:\.[^ >]*)? ([^>]*)>`)
	// Only the formats' own tags go. Any other may be markup that the agent leaked.
	styleTag = regexp.MustCompile(`(?i)</?(?:[ibucv]|font|lang|ruby|rt)(?:[. ][^>]*)?>|<` + cueTime + `>|\{\\an\d\}`)
	cueLabel = compile(`^(?:- ?|>> ?)?(?:` + labelPart + ` ?[:：](?: |$)|[\[(]` + labelPart + `[\])]:? )` + textPart)
)

func cutCaptions(file export.Input) ([][]byte, error) {
	head := file.Data[:min(len(file.Data), 4096)]
	if !bytes.HasPrefix(bytes.ToUpper(bytes.TrimSpace(head)), []byte("WEBVTT")) && !anyTiming.Match(head) {
		return nil, nil
	}
	return [][]byte{file.Data}, nil
}

// cue is a caption's times and lines.
type cue struct {
	row
	lines []string
}

// cuesOf does not rely on the blank line between cues, which editors drop and double.
func cuesOf(text string) ([]cue, error) {
	lines := strings.Split(text, "\n")
	var cues []cue
	open := false
	for i, raw := range lines {
		line := tidy(raw)
		precedesTiming := i+1 < len(lines) && strings.Contains(lines[i+1], "-->")
		switch timing := cueTiming.FindStringSubmatch(line); {
		case timing != nil:
			cues, open = append(cues, cue{row: row{where: fmt.Sprintf("line %d", i+1), start: timing[1], end: timing[2]}}), true
		case strings.Contains(line, "-->") && strings.ContainsAny(line[:1], "0123456789-"):
			return nil, fmt.Errorf("line %d: %.60q is not a caption's start and end", i+1, line)
		case line == "":
			open = open && len(cues[len(cues)-1].lines) == 0
		case precedesTiming && strings.Trim(line, "0123456789") == "" && (!open || len(cues[len(cues)-1].lines) > 0):
		case open:
			cues[len(cues)-1].lines = append(cues[len(cues)-1].lines, line)
		}
	}
	return cues, nil
}

// voiced splits a caption's line into its speaker, if it names one, and its text. tagged says that the name is sure.
func voiced(line string) (r row, tagged bool) {
	text := tidy(html.UnescapeString(styleTag.ReplaceAllString(line, "")))
	if voice := voiceTag.FindStringSubmatch(line); voice != nil {
		return row{speaker: tidy(html.UnescapeString(voice[1])), text: text}, true
	}
	if r, ok := match(cueLabel(), text); ok {
		return r, false
	}
	return row{text: text}, false
}

func parseCaptions(piece export.Input) (export.Part, error) {
	cues, err := cuesOf(string(piece.Data))
	if err != nil {
		return export.Part{}, err
	}
	t := &transcript{fromZero: true}
	isSpeaker := speakerTest(cues, piece.Answers)
	speaker := "" // Captions name a speaker only when it changes.
	for _, c := range cues {
		first := len(t.rows)
		for _, line := range c.lines {
			r, tagged := voiced(line)
			if r.speaker != "" && !tagged && !isSpeaker(r.speaker) {
				r = row{text: tidy(html.UnescapeString(styleTag.ReplaceAllString(line, "")))}
			}
			if r.speaker != "" {
				speaker = r.speaker
			}
			if last := len(t.rows) - 1; last >= first && t.rows[last].speaker == speaker {
				t.rows[last].text = strings.TrimSpace(t.rows[last].text + " " + r.text)
			} else {
				t.rows = append(t.rows, row{where: c.where, speaker: speaker, text: r.text, start: c.start, end: c.end})
			}
		}
	}
	part, err := t.part(piece.Answers)
	if !slices.ContainsFunc(part.Call.Turns, func(turn review.Turn) bool { return turn.Speaker != review.RoleUnknown }) {
		part.Rank, part.OnRecording = export.RankSidecar, true
	}
	return part, err
}

// speakerTest tells a speaker's name from the "Note:" or "[music]" that may open a caption.
func speakerTest(cues []cue, answers export.Answers) func(label string) bool {
	labelled := 0
	for _, c := range cues {
		if len(c.lines) == 0 {
			continue
		}
		if r, tagged := voiced(c.lines[0]); r.speaker != "" && !tagged {
			labelled++
		}
	}
	return func(label string) bool {
		_, answered := answers.Speaker(label)
		return answered || cast.IsSide(label) && isName(label) || 2*labelled > len(cues) && (isName(label) || !strings.Contains(label, " "))
	}
}
