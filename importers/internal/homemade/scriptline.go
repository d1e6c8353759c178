package homemade

import (
	"regexp"
	"strings"
	"sync"

	"fourtrack/importers/internal/cast"
)

const (
	datePart  = `(?:\d{1,4}[-/.]\d{1,2}[-/.]\d{1,4}|(?:\pL{3},? )?(?:\d{1,2}[ -]\pL{3,9}[ -]|\pL{3,9} \d{1,2},? )\d{4})(?:T|,? +)`
	clockPart = `(?:` + datePart + `)?\d{1,4}:\d\d(?::\d\d)?(?:[.,]\d+)?(?: ?[AaPp][Mm]\b)?(?:Z| UTC| GMT)?`
	zonedPart = datePart + `\d{1,2}:\d\d:\d\d(?:[.,]\d+)? ?[+-]\d\d:?\d\d\b`
	plainPart = `\d+(?:[.,]\d+)? ?(?:ms|s)?`
	rangePart = ` ?(?:-->|->|-|–|—|to) ?`
	// A bare number is a time only in brackets; elsewhere it may number the lines.
	bracketed = `[\[(] ?(?P<start>` + zonedPart + `|` + clockPart + `|` + plainPart + `)(?:` + rangePart + `(?P<end>` + zonedPart + `|` + clockPart + `|` + plainPart + `))? ?[\])]`
	bare      = `(?P<start>` + zonedPart + `|` + clockPart + `)(?:` + rangePart + `(?P<end>` + zonedPart + `|` + clockPart + `))?`
	stampPart = `(?:` + bracketed + `|` + bare + `)`
	labelPart = `(?P<label>[\pL][\pL\pM\d_.'’#/-]*(?: [\pL\pM\d_.'’#/-]+){0,3}?(?: ?\([\pL][^():]{0,30}\))?)`
	colonPart = `(?:\*\*)? ?[:：](?:\*\*)? ?`
	textPart  = `(?P<text>.*)$`
	leadPart  = `^(?:[-*•>] |\d{1,4}[.)] )?(?:\*\*)?`
)

// turnPatterns are the ways in which a line opens a turn. Its white space has been tidied.
var turnPatterns = compileAll(
	leadPart+stampPart+`(?:\*\*)?(?: ?[-–—|:])? ?(?:\*\*)?`+labelPart+colonPart+textPart,
	leadPart+stampPart+` ?[\[<]`+labelPart+`[\]>]:? ?`+textPart,
	leadPart+labelPart+`(?:\*\*)? ?`+bracketed+`(?:`+colonPart+`|(?:\*\*)? ?)`+textPart,
	leadPart+labelPart+`(?:\*\*)? (?:[-–@] )?`+bare+`(?:\*\*)?(?:$|: |:$)`+textPart,
	leadPart+labelPart+colonPart+`(?:\[(?P<start>`+clockPart+`)\] ?)?`+textPart,
	leadPart+`[\[<]`+labelPart+`[\]>]:? `+textPart,
	leadPart+stampPart+` (?:[-–—|] )?`+labelPart+` [-–—|>] `+textPart,
	leadPart+stampPart+` `+labelPart+`$`,
)

const spokenPart = `(?P<label>(?i:user|caller|customer|assistant|agent|bot))(?: said)?: ` + textPart

var (
	// loggerPrefix starts a line of an application's log, where turns stand among other lines.
	loggerPrefix   = compile(`^` + stampPart + `(?: ?[-|:\[] ?| )(?:[\w.]+ - )?(?:TRACE|DEBUG|INFO|NOTICE|WARN|WARNING|ERROR|FATAL|CRITICAL)\b`)
	loggedPatterns = compileAll(`^.+?`+bracketed+` `+spokenPart, `^`+stampPart+`.*?(?:[-|:\]]|INFO|DEBUG) `+spokenPart)
)

// stampedPattern is a line with a time and no speaker.
var stampedPattern = compile(`^(?:` + bracketed + `|` + bare + `$) ?` + textPart)

// compile waits for first use, as these patterns take longer to compile than all the rest of the program's start.
func compile(pattern string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(pattern) })
}

func compileAll(patterns ...string) func() []*regexp.Regexp {
	return sync.OnceValue(func() []*regexp.Regexp {
		compiled := make([]*regexp.Regexp, len(patterns))
		for i, pattern := range patterns {
			compiled[i] = regexp.MustCompile(pattern)
		}
		return compiled
	})
}

// openingLength is as much of a line as can hold a logger's prefix, two times and a label.
const openingLength = 240

// match reads a line by one pattern.
func match(pattern *regexp.Regexp, line string) (r row, ok bool) {
	found := pattern.FindStringSubmatchIndex(line[:min(len(line), openingLength)])
	if found == nil {
		return r, false
	}
	for i, name := range pattern.SubexpNames() {
		from, to := found[2*i], found[2*i+1]
		switch {
		case from < 0:
		case name == "start":
			r.start = line[from:to]
		case name == "end":
			r.end = line[from:to]
		case name == "label":
			r.speaker = line[from:to]
		case name == "text":
			r.text = line[from:]
		}
	}
	return r, true
}

// scriptLine is a line of a script. Its row has a speaker if the line looks like the start of a turn.
type scriptLine struct {
	row
	raw string
	// logged says that the line has a logger's prefix.
	logged bool
}

func scanLine(raw string) scriptLine {
	line := scriptLine{raw: tidy(raw)}
	if line.raw == "" {
		return line
	}
	if line.logged = loggerPrefix().MatchString(line.raw[:min(len(line.raw), openingLength)]); line.logged {
		for _, pattern := range loggedPatterns() {
			if r, ok := match(pattern, line.raw); ok {
				line.row = r
				break
			}
		}
		return line
	}
	for _, pattern := range turnPatterns() {
		r, ok := match(pattern, line.raw)
		// "https://…" and "at 10:30" have a colon too, and a line that is only a time and some words is no label.
		if ok && !strings.HasPrefix(r.text, "//") && !isClockCut(line.raw, r) && (r.text != "" || r.start == "" || isName(r.speaker)) {
			r.speaker, r.interrupted = strings.CutSuffix(r.speaker, " (interrupted)")
			line.row = r
			return line
		}
	}
	line.row, _ = match(stampedPattern(), line.raw)
	return line
}

var clockCut = regexp.MustCompile(`\d:\d`)

func isClockCut(line string, r row) bool {
	at := len(line) - len(r.text)
	return r.text != "" && at >= 2 && clockCut.MatchString(line[at-2:at+1])
}

// isName reports whether a label could be a speaker's: a role, or words that each start with a capital or a digit.
func isName(label string) bool {
	return cast.IsRole(label) && len(strings.Fields(label)) <= 2 || !lowerCaseWord.MatchString(label) && !strings.HasSuffix(label, ".")
}

var lowerCaseWord = regexp.MustCompile(`(^| )\p{Ll}`)
