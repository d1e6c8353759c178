package sheet

import (
	"image/color"
	"strings"

	"fourtrack/ui/internal/look"
)

// Column draws blocks one under another. Y is where the next one goes.
type Column struct {
	*Painter
	X, Y, W float32
}

// Column starts a column at the top left corner x, y.
func (p *Painter) Column(x, y, width float32) *Column {
	return &Column{Painter: p, X: x, Y: y, W: width}
}

// Gap leaves an empty space.
func (c *Column) Gap(height float32) { c.Y += height }

// Row takes the next area of the given height.
func (c *Column) Row(height float32) Rect {
	c.Y += height
	return R(c.X, c.Y-height, c.W, height)
}

// Say adds a paragraph.
func (c *Column) Say(text string, style Style) { c.Y += c.Paragraph(c.X, c.Y, c.W, text, style) }

// Section adds a caption, with space above it.
func (c *Column) Section(title string) {
	c.Gap(12)
	c.TextWithin(c.X, c.Row(20).Middle(), c.W, strings.ToUpper(title), Caption())
}

// ChipRow adds chips, on as many lines as they need.
func (c *Column) ChipRow(chips ...Button) { c.Y += c.Chips(c.X, c.Y, c.W, chips...) }

// Card adds a padded, rounded box around what fill adds, and returns its area. The border may be nil.
func (c *Column) Card(background, border color.Color, fill func(*Column)) Rect {
	const padX, padY = 11, 8
	place := c.Backdrop(background, border, 7)
	inner := c.Column(c.X+padX, c.Y+padY, c.W-2*padX)
	fill(inner)
	area := c.Row(inner.Y + padY - c.Y)
	place(area)
	return area
}

// Field adds a line of a two-column table, wrapping both sides, and returns its area.
func (c *Column) Field(name, value string, valueColor color.NRGBA) Rect {
	const gap, padding = 8, 3
	nameWidth := c.W * 0.38
	c.Fill(R(c.X, c.Y, c.W, 1), look.Colors().Border, 0)
	left := c.Paragraph(c.X, c.Y+padding, nameWidth, name, Small())
	right := c.Paragraph(c.X+nameWidth+gap, c.Y+padding, c.W-nameWidth-gap, value, Small().In(valueColor))
	return c.Row(max(left, right, Small().LineHeight()) + 2*padding)
}

// Page draws a scrolling column in view. Content whose height is known only once it is drawn may have shrunk under
// the offset, and is then drawn again in its new place.
func (s *Scroller) Page(p *Painter, view Rect, margin float32, fill func(*Column)) {
	objects, spots := len(p.objects), len(p.spots)
	rects, lines, texts := p.rects.used, p.lines.used, p.texts.used
	for range 2 {
		p.objects, p.spots = p.objects[:objects], p.spots[:spots]
		p.rects.used, p.lines.used, p.texts.used = rects, lines, texts
		before := s.offset
		top := view.Y - float32(before)
		column := p.Column(view.X+margin, top+margin, view.W-2*margin)
		fill(column)
		s.Measure(float64(column.Y+margin-top), view.H)
		if wanted := s.wanted; wanted != nil {
			s.wanted = nil
			s.Reveal(float64(wanted.Y-margin-top), float64(wanted.Bottom()+margin-top))
		}
		if s.offset == before {
			break
		}
	}
	s.Bar(p, view)
}

// Want asks Page to scroll r, which is being drawn, into view.
func (s *Scroller) Want(r Rect) { s.wanted = &r }

// Checkbox adds a labelled box that is ticked when on.
func (c *Column) Checkbox(label string, on bool, toggle func()) {
	colors, row := look.Colors(), c.Row(26)
	box := R(row.X, row.Y+5, 16, 16)
	c.Spot(Spot{Rect: row, Tap: Do(toggle)})
	if on {
		c.Fill(box, colors.Accent, 4)
		c.TextCentred(box, "✓", Style{Size: 11, Color: colors.OnAccent, Bold: true})
	} else {
		c.Frame(box, nil, colors.Muted, 4)
	}
	c.TextWithin(box.Right()+8, row.Middle(), row.W-box.W-8, label, Body())
}
