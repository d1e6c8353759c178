package homemade

import (
	"cmp"
	"fmt"
	"path"
	"regexp"
	"slices"
	"strings"

	"fourtrack/importers/internal/cast"
	"fourtrack/importers/internal/export"
	"fourtrack/review"
)

// ScriptReader reads text with a speaker at the start of each turn, such as "[00:16] Agent: Hello".
var ScriptReader = export.Reader{Name: "script", Text: cutScript, Parse: parseScript}

// script is the lines of a text, and how often each label opens one.
type script struct {
	lines  []scriptLine
	labels map[string]int
	// timed says that the turns have times, so that a label without one is more likely part of a sentence.
	timed bool
	// logged says that the text is an application's log. A line that is no turn is then no part of one either.
	logged bool
}

func scanScript(text string) script {
	s := script{labels: map[string]int{}}
	timed := 0
	for raw := range strings.Lines(text) {
		line := scanLine(raw)
		s.logged = s.logged || line.logged
		line.where = fmt.Sprintf("line %d", len(s.lines)+1)
		if s.lines = append(s.lines, line); line.speaker != "" && factOf(line) == "" {
			s.labels[strings.ToLower(line.speaker)]++
			if line.start != "" {
				timed++
			} else if cast.IsSide(line.speaker) {
				timed--
			}
		}
	}
	s.timed = timed > 0
	return s
}

// isScript reports whether a cell or a value holds a conversation.
func isScript(text string) bool {
	turns := 0
	for raw := range strings.Lines(text) {
		if isRoleCell(scanLine(raw).speaker) {
			turns++
		}
		if turns == 2 {
			return true
		}
	}
	return turns == 1 && isRoleCell(scanLine(text).speaker)
}

func scriptInCell(where, text string, answers export.Answers) []row {
	rows := scanScript(text).transcript(answers).rows
	for i := range rows {
		rows[i].where = where
	}
	return rows
}

// opens reports whether a line with a label starts a turn.
func (s script) opens(line scriptLine, answers export.Answers) bool {
	_, answered := answers.Speaker(line.speaker)
	switch {
	case line.speaker == "":
		return false
	case answered, line.start != "", isRoleCell(line.speaker):
		return true
	case s.timed:
		return false
	}
	return cast.IsSide(line.speaker) && isName(line.speaker) || s.labels[strings.ToLower(line.speaker)] > 1 || len(s.labels) <= 2
}

// transcript reads the script as one call. A line that opens no turn goes on with the turn above it.
func (s script) transcript(answers export.Answers) *transcript {
	t := &transcript{}
	var pending row // A time on a line of its own, for the turn below it.
	for i, line := range s.lines {
		switch last := len(t.rows) - 1; {
		case line.raw == "", rule.MatchString(line.raw):
		case factOf(line) != "" && (last < 0 || s.lines[i-1].raw == "" || factOf(s.lines[i-1]) != "" || rule.MatchString(s.lines[i-1].raw)):
			t.facts = append(t.facts, line)
		case s.opens(line, answers):
			line.start, line.end, pending = cmp.Or(line.start, pending.start), cmp.Or(line.end, pending.end), row{}
			t.rows = append(t.rows, line.row)
		case s.logged:
		case line.start != "" && line.text == "":
			pending = line.row
		case line.start != "":
			line.speaker = speakerOfStamped(line, t.rows)
			t.rows = append(t.rows, line.row)
		case last >= 0:
			if line.speaker != "" && isName(line.speaker) && !s.timed {
				t.warnings = append(t.warnings, fmt.Sprintf("%s: %.40q is read as part of the turn above; if it is a speaker, say so with %s",
					line.where, line.speaker, cast.Ask(line.speaker).Flag("ROLE")))
			}
			t.rows[last].text = strings.TrimSpace(t.rows[last].text + " " + line.raw)
		}
	}
	return t
}

var (
	rule   = regexp.MustCompile(`^(?:[-=_*#~]{3,}.*|#+ .*)$`)
	remark = regexp.MustCompile(`^[\[(<*].*[\])>*]$`)
)

// speakerOfStamped is the speaker of a timed line that names none. Among lines that do, it may be a remark or more of
// the same turn; only brackets tell which.
func speakerOfStamped(line scriptLine, above []row) string {
	if remark.MatchString(line.text) && len(above) > 0 {
		return string(review.RoleSystem)
	}
	return ""
}

func parseScript(piece export.Input) (export.Part, error) {
	t := scanScript(string(piece.Data)).transcript(piece.Answers)
	if err := t.readFacts(piece.Answers); err != nil {
		return export.Part{}, err
	}
	return t.part(piece.Answers)
}

// notScripts are kinds of file whose lines often start with a word and a colon.
var notScripts = strings.Fields(".yaml .yml .toml .ini .cfg .conf .env .html .htm .xml .css .js .ts .py .go .sh .rst")

// census counts the lines that have text, those that open a turn, and those whose speaker's side is known. stranger is
// the first speaker whose side is not.
func (s script) census(answers export.Answers) (written, turns, sided int, stranger string) {
	for _, line := range s.lines {
		if line.raw != "" && factOf(line) == "" && !s.logged {
			written++
		}
		if !s.opens(line, answers) {
			continue
		}
		turns++
		if _, answered := answers.Speaker(line.speaker); answered || cast.IsSide(line.speaker) {
			sided++
		} else {
			stranger = cmp.Or(stranger, line.speaker)
		}
	}
	return written, turns, sided, stranger
}

// cutScript decides whether a text is a script. A file may hold several calls, each under a line with its id.
func cutScript(file export.Input) ([][]byte, error) {
	const sample = 32 << 10
	if slices.Contains(notScripts, strings.ToLower(path.Ext(file.Name))) {
		return nil, nil
	}
	s := scanScript(string(file.Data[:min(len(file.Data), sample)]))
	written, turns, sided, stranger := s.census(file.Answers)
	// A turn may be wrapped over a few lines, but a document that quotes a dialogue is mostly something else.
	switch {
	case turns == 0 || turns == 1 && (!s.timed || sided == 0) || 5*turns < written:
		return nil, nil
	case s.logged && len(s.labels) < 2: // Any server's log may mention a user.
		return nil, nil
	case 4*sided >= turns:
		return splitCalls(string(file.Data)), nil
	case len(s.labels) <= 6 && turns > len(s.labels) && (s.timed || len(s.labels) > 1):
		return nil, doubtful("text that may be a transcript", cast.Ask(stranger))
	}
	return nil, nil
}

var callLine = regexp.MustCompile(`(?im)^[#*= \t]*(?:call|conversation|session)[ _-]?s?id\**[ \t]*:`)

// splitCalls cuts before each id after the first.
func splitCalls(text string) (pieces [][]byte) {
	from := 0
	for i, at := range callLine.FindAllStringIndex(text, -1) {
		if i > 0 {
			pieces, from = append(pieces, []byte(text[from:at[0]])), at[0]
		}
	}
	return append(pieces, []byte(text[from:]))
}
