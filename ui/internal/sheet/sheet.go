// Package sheet is the one widget that the panes are made of. A pane gives a Sheet a paint function, which draws
// what is visible and marks where clicks go; the Sheet reuses its canvas objects from one paint to the next.
//
// Fyne's List and RichText are not used because rows of varying height make a List scan linearly, RichText cannot
// strike words through, and both take the keyboard focus, after which Space would stop meaning play.
package sheet

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"
)

// Sheet is a clipped drawing surface with hot spots.
type Sheet struct {
	widget.BaseWidget

	// OnScroll receives the wheel, with the pointer's position.
	OnScroll func(*fyne.ScrollEvent)

	paint   func(*Painter)
	minSize fyne.Size
	painter Painter
	pointer pointer
	// repaintToken is refreshed to have the window drawn again. Refreshing the Sheet itself would make Fyne throw
	// away the texture of everything on it, waveforms included.
	repaintToken *canvas.Rectangle
}

// New returns a sheet that is drawn by paint and never smaller than minSize.
func New(minSize fyne.Size, paint func(*Painter)) *Sheet {
	s := &Sheet{paint: paint, minSize: minSize, repaintToken: &canvas.Rectangle{}}
	s.painter.pointer = &s.pointer
	s.ExtendBaseWidget(s)
	return s
}

// Redraw paints the sheet again. Call it on the UI thread after changing what the paint function reads.
func (s *Sheet) Redraw() {
	size := s.Size()
	if size.Width <= 0 || size.Height <= 0 {
		return
	}
	s.painter.begin(size)
	s.painter.objects = append(s.painter.objects, s.repaintToken)
	s.paint(&s.painter)
	s.paintTip(&s.painter)
	canvas.Refresh(s.repaintToken)
}

// CreateRenderer implements fyne.Widget.
func (s *Sheet) CreateRenderer() fyne.WidgetRenderer { return renderer{s} }

type renderer struct{ sheet *Sheet }

// IsClip makes Fyne clip the sheet to its bounds.
func (renderer) IsClip() {}

func (renderer) Destroy() {}

// Layout is also called whenever a text on the sheet changes its size, which needs no new paint.
func (r renderer) Layout(size fyne.Size) {
	if size != r.sheet.painter.size {
		r.sheet.Redraw()
	}
}

func (r renderer) MinSize() fyne.Size           { return r.sheet.minSize }
func (r renderer) Objects() []fyne.CanvasObject { return r.sheet.painter.objects }
func (r renderer) Refresh()                     { r.sheet.Redraw() }
