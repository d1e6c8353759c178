package sheet

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Piece is a word of wrapped text, with the space after it: bytes From to To, on its Line.
type Piece struct{ From, To, Line int }

type letter struct {
	rune rune
	size float32
	bold bool
}

// letterWidths belongs to the UI thread.
var letterWidths = map[letter]float32{}

// unkernedWidth is Width, or a little more. Shaping a word that Fyne has not seen takes a third of a millisecond, which
// is too long for a whole transcript, so the letters of scripts that do not join are added up instead.
func (s Style) unkernedWidth(text string) (width float32) {
	for _, r := range text {
		if r >= utf8.RuneSelf && (!unicode.In(r, unicode.Latin, unicode.Greek, unicode.Cyrillic, unicode.Han, unicode.Common) || r > 0xffff) {
			return s.Width(text)
		}
		key := letter{r, s.Size, s.Bold}
		known, ok := letterWidths[key]
		if !ok {
			known = s.Width(string(r))
			letterWidths[key] = known
		}
		width += known
	}
	return width
}

// Flow wraps text to width. A word wider than a line is broken, after a dot or a dash if it has one.
func (s Style) Flow(text string, width float32) []Piece {
	var pieces []Piece
	x, line := float32(0), 0
	for from := 0; from < len(text); {
		to := wordEnd(text, from)
		// Measuring is bounded, so that a megabyte without a space costs no more per line than prose does.
		to = from + clip(text[from:to], int(width)+1)
		ink := s.unkernedWidth(strings.TrimRight(text[from:to], " \n"))
		if ink > width {
			_, first := utf8.DecodeRuneInString(text[from:])
			to = from + max(first, s.prefixWithin(text[from:to], width))
			if joint := strings.LastIndexAny(text[from:to], "._-/"); joint > (to-from)/3 {
				to = from + joint + 1
			}
			ink = s.unkernedWidth(text[from:to])
		}
		if x > 0 && x+ink > width {
			x, line = 0, line+1
		}
		pieces = append(pieces, Piece{From: from, To: to, Line: line})
		if x += s.unkernedWidth(text[from:to]); text[to-1] == '\n' {
			x, line = 0, line+1
		}
		from = to
	}
	return pieces
}

// wordEnd keeps a number of seconds together with its unit.
func wordEnd(text string, from int) int {
	gap := strings.IndexAny(text[from:], " \n")
	if gap < 0 {
		return len(text)
	}
	end := from + gap + 1
	if gap > 0 && seconds.MatchString(text[end-2:min(len(text), end+2)]) {
		return wordEnd(text, end)
	}
	return end
}

var seconds = regexp.MustCompile(`^\d s(?:$|[ .,;:)])`)

// Wrap returns the lines of text at the given width.
func (s Style) Wrap(text string, width float32) []string {
	var lines []string
	start, pieces := 0, s.Flow(text, width)
	for i, piece := range pieces {
		if i == len(pieces)-1 || pieces[i+1].Line != piece.Line {
			lines = append(lines, strings.TrimRight(text[start:piece.To], " \n"))
			start = piece.To
		}
	}
	return lines
}

// Paragraph draws wrapped text from the top left corner x, y, and returns its height.
func (p *Painter) Paragraph(x, y, width float32, text string, style Style) float32 {
	lines, step := style.Wrap(text, width), style.LineHeight()
	for i, line := range lines {
		p.Text(x, y+step*(float32(i)+0.5), line, style)
	}
	return step * float32(len(lines))
}
