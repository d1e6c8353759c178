package main

import (
	"io"
	"os"
	"strings"
	"unicode"

	"github.com/dustin/go-humanize"
	"golang.org/x/term"

	"fourtrack/review"
)

// steersTerminal is true of control codes, which could recolour or rewrite the screen, and of direction overrides,
// which could reorder it.
func steersTerminal(r rune) bool { return unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r) }

// printable makes text from a call safe for one line of a terminal.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r):
			return ' '
		case steersTerminal(r):
			return unicode.ReplacementChar
		}
		return r
	}, text)
}

// writePrintable writes a document that holds text from calls, keeping only its own line breaks.
func writePrintable(w io.Writer, document string) error {
	lines := strings.Split(document, "\n")
	for i, line := range lines {
		lines[i] = printable(line)
	}
	_, err := io.WriteString(w, strings.Join(lines, "\n"))
	return err
}

// terminalWidth returns the columns of the terminal behind a stream, or 0 when it is a file or a pipe.
func terminalWidth(stream any) int {
	file, ok := stream.(*os.File)
	if !ok || !term.IsTerminal(int(file.Fd())) {
		return 0
	}
	if width, _, err := term.GetSize(int(file.Fd())); err == nil && width > 0 {
		return width
	}
	return 80
}

// style dresses text for a terminal, and leaves it plain for a file, a pipe or a user who has set NO_COLOR.
type style struct {
	colour bool
	width  int
}

func styleFor(w io.Writer) style {
	width := terminalWidth(w)
	return style{width: width, colour: width > 0 && os.Getenv("NO_COLOR") == "" && os.Getenv("TERM") != "dumb"}
}

func (s style) paint(code, text string) string {
	if !s.colour {
		return text
	}
	return "\x1b[" + code + "m" + text + "\x1b[0m"
}

func (s style) bold(text string) string  { return s.paint("1", text) }
func (s style) faint(text string) string { return s.paint("2", text) }

func (s style) severity(severity review.Severity, text string) string {
	switch severity {
	case review.SeverityCritical:
		return s.paint("1;31", text)
	case review.SeverityHigh:
		return s.paint("31", text)
	case review.SeverityMedium:
		return s.paint("33", text)
	default:
		return s.paint("36", text)
	}
}

// wrap makes text printable and breaks it at the terminal's edge, given that it starts at column indent.
func (s style) wrap(text string, indent int) string {
	const narrowest = 30 // Below this, wrapping is harder to read than overflow.
	text = printable(text)
	room := s.width - indent
	if room < narrowest {
		return text
	}
	var out strings.Builder
	used := 0
	for word := range strings.FieldsSeq(text) {
		length := len([]rune(word))
		switch {
		case used == 0:
		case used+1+length >= room:
			out.WriteString("\n" + strings.Repeat(" ", indent))
			used = 0
		default:
			out.WriteByte(' ')
			used++
		}
		out.WriteString(word)
		used += length
	}
	return out.String()
}

// count writes a number with its noun: "1 call", "1,200 calls".
func count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return humanize.Comma(int64(n)) + " " + noun
}
