package sheet

import (
	"image/color"
	"iter"
	"strings"
	"unicode"
	"unicode/utf8"

	"fyne.io/fyne/v2"

	"fourtrack/ui/internal/look"
)

// Style is how a run of text looks.
type Style struct {
	Size  float32
	Color color.NRGBA
	Bold  bool
}

// Body is the style of running text.
func Body() Style { return Style{Size: 13, Color: look.Colors().Text} }

// Small is the style of secondary text.
func Small() Style { return Style{Size: 12, Color: look.Colors().Muted} }

// Caption is the style of the capitals above a block.
func Caption() Style { return Style{Size: 10.5, Color: look.Colors().Muted, Bold: true} }

// Heading is the style of a pane's or a card's title.
func Heading() Style { return Style{Size: 15, Color: look.Colors().Text, Bold: true} }

// In returns the style in another colour.
func (s Style) In(c color.NRGBA) Style {
	s.Color = c
	return s
}

// Strong returns the style in bold.
func (s Style) Strong() Style {
	s.Bold = true
	return s
}

// LineHeight is the distance between the lines of a paragraph.
func (s Style) LineHeight() float32 { return round(s.Size * 1.45) }

// Width measures one line of text.
func (s Style) Width(text string) (width float32) {
	for run, font := range fontRuns(text) {
		size, _ := s.measure(run, font)
		width += size.Width
	}
	return width
}

func (s Style) measure(run string, font fyne.Resource) (fyne.Size, float32) {
	return fyne.CurrentApp().Driver().RenderedTextSize(run, s.Size, fyne.TextStyle{Bold: s.Bold}, font)
}

// fontRuns splits text where it enters or leaves Devanagari, since Fyne takes one font for a run and the bundled one
// has no Latin letters. Control characters become spaces, so that a line stays one line.
func fontRuns(text string) iter.Seq2[string, fyne.Resource] {
	return func(yield func(string, fyne.Resource) bool) {
		text = strings.Map(func(r rune) rune {
			if unicode.IsControl(r) {
				return ' '
			}
			return r
		}, text)
		for text != "" {
			first, _ := utf8.DecodeRuneInString(text)
			var font fyne.Resource
			if isDevanagari(first) {
				font = look.Devanagari
			}
			end := strings.IndexFunc(text, func(r rune) bool {
				return isDevanagari(r) != (font != nil) && !unicode.Is(unicode.Join_Control, r)
			})
			if end < 0 {
				end = len(text)
			}
			if !yield(text[:end], font) {
				return
			}
			text = text[end:]
		}
	}
}

func isDevanagari(r rune) bool { return r >= 0x0900 && r <= 0x097f }

// Fit shortens text with an ellipsis until it is no wider than width.
func (s Style) Fit(text string, width float32) string {
	// No letter is narrower than a fifth of the size, so this spares the shaping of text that could never show.
	most := int(width/(s.Size/5)) + 1
	if utf8.RuneCountInString(text) <= most && s.fits(text, width) {
		return text
	}
	room, end := width-s.Width("…"), 0
	for piece := range strings.SplitAfterSeq(text, " ") {
		needed := s.unkernedWidth(piece[:clip(piece, most)])
		if needed > room {
			end += s.prefixWithin(piece, room)
			break
		}
		room, end = room-needed, end+len(piece)
	}
	if end == 0 {
		return ""
	}
	return strings.TrimRight(text[:end], " ") + "…"
}

// fits shapes the text only when it is a close thing.
func (s Style) fits(text string, width float32) bool {
	const mostKerning = 0.1
	unkerned := s.unkernedWidth(text)
	return unkerned <= width || unkerned*(1-mostKerning) <= width && s.Width(text) <= width
}

// clip returns the length in bytes of the first runes of text.
func clip(text string, runes int) int {
	for at := range text {
		if runes--; runes < 0 {
			return at
		}
	}
	return len(text)
}

// prefixWithin returns the length in bytes of the longest start of word that fits in width.
func (s Style) prefixWithin(word string, width float32) int {
	for at, r := range word {
		if width -= s.unkernedWidth(string(r)); width < 0 {
			return at
		}
	}
	return len(word)
}

// Text draws one line starting at x and centred on y, and returns its width.
func (p *Painter) Text(x, y float32, text string, style Style) float32 {
	// Capitals are about 0.72 of the size, so this baseline centres them whichever font a run is in.
	baseline, start := round(y+style.Size*0.36), x
	for run, font := range fontRuns(text) {
		size, ascent := style.measure(run, font)
		if y > -style.Size && y < p.size.Height+style.Size {
			object := p.texts.next()
			object.Text, object.Color, object.TextSize, object.FontSource = run, style.Color, style.Size, font
			object.TextStyle = fyne.TextStyle{Bold: style.Bold}
			object.Move(fyne.NewPos(round(x), baseline-round(ascent)))
			object.Resize(size)
			p.objects = append(p.objects, object)
		}
		x += size.Width
	}
	return x - start
}

// TextWithin is Text, shortened to fit width.
func (p *Painter) TextWithin(x, y, width float32, text string, style Style) float32 {
	return p.Text(x, y, style.Fit(text, width), style)
}

// TextRight is Text, ending at right.
func (p *Painter) TextRight(right, y float32, text string, style Style) float32 {
	return p.Text(right-style.Width(text), y, text, style)
}

// TextCentred draws one line in the middle of r, shortened to fit.
func (p *Painter) TextCentred(r Rect, text string, style Style) {
	text = style.Fit(text, r.W)
	p.Text(r.X+(r.W-style.Width(text))/2, r.Middle(), text, style)
}
