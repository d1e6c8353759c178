package sheet

import (
	"regexp"
	"strings"
	"unicode/utf8"
)

// Piece is a word of wrapped text, with the space after it: bytes From to To, at X on its Line.
type Piece struct {
	From, To int
	Line     int
	X, W     float32
}

// Flow wraps text to width, starting indent into the first line. A word wider than a line is broken,
// after a dot or a dash if it has one.
func (s Style) Flow(text string, indent, width float32) []Piece {
	var pieces []Piece
	x, line := indent, 0
	for from := 0; from < len(text); {
		to := wordEnd(text, from)
		// Measuring is bounded, so that a megabyte without a space costs no more per line than prose does.
		to = from + clip(text[from:to], int(width)+1)
		ink := s.Width(strings.TrimRight(text[from:to], " \n"))
		if ink > width {
			_, first := utf8.DecodeRuneInString(text[from:])
			to = from + max(first, s.prefixWithin(text[from:to], width))
			if joint := strings.LastIndexAny(text[from:to], "._-/"); joint > (to-from)/3 {
				to = from + joint + 1
			}
			ink = s.Width(text[from:to])
		}
		if x > 0 && x+ink > width {
			x, line = 0, line+1
		}
		advance := s.Width(text[from:to])
		pieces = append(pieces, Piece{From: from, To: to, Line: line, X: x, W: advance})
		if x += advance; text[to-1] == '\n' {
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
	start, pieces := 0, s.Flow(text, 0, width)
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
