package sheet

import (
	"image/color"
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
)

// Painter draws one frame of a sheet. Later calls lie on top of earlier ones.
type Painter struct {
	size    fyne.Size
	pointer *pointer
	objects []fyne.CanvasObject
	spots   []Spot

	rects pool[canvas.Rectangle]
	lines pool[canvas.Line]
	texts pool[canvas.Text]
}

type pool[T any] struct {
	items []*T
	used  int
}

func (p *pool[T]) next() *T {
	if p.used == len(p.items) {
		p.items = append(p.items, new(T))
	}
	p.used++
	return p.items[p.used-1]
}

func (p *Painter) begin(size fyne.Size) {
	p.size = size
	// Fyne may be walking the last frame's objects when a layout asks for this one, so that slice is left alone.
	p.objects = make([]fyne.CanvasObject, 0, len(p.objects))
	clear(p.spots)
	p.spots = p.spots[:0]
	p.rects.used, p.lines.used, p.texts.used = 0, 0, 0
}

// Bounds returns the whole sheet.
func (p *Painter) Bounds() Rect { return R(0, 0, p.size.Width, p.size.Height) }

// Place shows another canvas object, such as an entry or a raster, in r.
func (p *Painter) Place(object fyne.CanvasObject, r Rect) {
	left, top := round(r.X), round(r.Y)
	object.Move(fyne.NewPos(left, top))
	object.Resize(fyne.NewSize(round(r.Right())-left, round(r.Bottom())-top))
	p.objects = append(p.objects, object)
}

func round(v float32) float32 { return float32(math.Round(float64(v))) }

// Fill paints r, with corners of the given radius.
func (p *Painter) Fill(r Rect, fill color.Color, radius float32) { p.box(r, fill, nil, radius) }

// Frame paints r with a one-pixel border. The fill may be nil.
func (p *Painter) Frame(r Rect, fill, border color.Color, radius float32) {
	p.box(r, fill, border, radius)
}

// Backdrop paints a box under what is drawn next, and returns the function that gives it its place once the size of
// that content is known.
func (p *Painter) Backdrop(fill, border color.Color, radius float32) func(Rect) {
	box := p.box(Rect{}, fill, border, radius)
	return func(r Rect) {
		box.Move(fyne.NewPos(round(r.X), round(r.Y)))
		box.Resize(fyne.NewSize(round(r.W), round(r.H)))
	}
}

func (p *Painter) box(r Rect, fill, border color.Color, radius float32) *canvas.Rectangle {
	box := p.rects.next()
	if fill == nil {
		fill = color.Transparent
	}
	box.FillColor, box.StrokeColor, box.StrokeWidth, box.CornerRadius = fill, border, 0, radius
	if border != nil {
		box.StrokeWidth = 1
	}
	p.Place(box, r)
	return box
}

// Line draws a straight line between two points.
func (p *Painter) Line(from, to fyne.Position, stroke color.Color, width float32) {
	line := p.lines.next()
	line.Position1, line.Position2, line.StrokeColor, line.StrokeWidth = from, to, stroke, width
	p.objects = append(p.objects, line)
}

// Dashed outlines r with a dashed line.
func (p *Painter) Dashed(r Rect, stroke color.Color) {
	const dash, period = 4, 7
	for x := r.X; x < r.Right(); x += period {
		length := min(dash, r.Right()-x)
		p.Fill(R(x, r.Y, length, 1), stroke, 0)
		p.Fill(R(x, r.Bottom()-1, length, 1), stroke, 0)
	}
	for y := r.Y; y < r.Bottom(); y += period {
		length := min(dash, r.Bottom()-y)
		p.Fill(R(r.X, y, 1, length), stroke, 0)
		p.Fill(R(r.Right()-1, y, 1, length), stroke, 0)
	}
}
