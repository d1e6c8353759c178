package sheet

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"fourtrack/ui/internal/look"
)

// Scroller keeps the vertical position of content that is taller than its sheet. Positions are float64 because a
// queue of 100,000 rows is too tall for a float32 to count in pixels.
type Scroller struct {
	sheet          *Sheet
	offset         float64
	content, shown float64
	wanted         *Rect
	// OnUserScroll is told when the wheel or the bar moves the content.
	OnUserScroll func()
}

// NewScroller makes the wheel scroll s.
func NewScroller(s *Sheet) *Scroller {
	scroller := &Scroller{sheet: s}
	const pixelsPerWheelUnit = 2.4 // Fyne reports 25 units a notch, which makes a notch about one row.
	s.OnScroll = func(event *fyne.ScrollEvent) {
		scroller.scrollByUser(scroller.offset - float64(event.Scrolled.DY)*pixelsPerWheelUnit)
	}
	return scroller
}

// Offset returns how much of the content lies above the view.
func (s *Scroller) Offset() float64 { return s.offset }

// ScrollTo sets the offset, as far as the content allows.
func (s *Scroller) ScrollTo(offset float64) { s.offset = max(0, min(offset, s.content-s.shown)) }

// Reveal scrolls as little as it takes to show the content from top to bottom, or at least its top.
func (s *Scroller) Reveal(top, bottom float64) { s.ScrollTo(min(top, max(s.offset, bottom-s.shown))) }

// Measure records the heights of the content and the view, and reports whether that moved the content.
func (s *Scroller) Measure(content float64, view float32) (moved bool) {
	before := s.offset
	s.content, s.shown = content, float64(view)
	s.ScrollTo(before)
	return s.offset != before
}

func (s *Scroller) scrollByUser(offset float64) {
	s.ScrollTo(offset)
	if s.OnUserScroll != nil {
		s.OnUserScroll()
	}
	s.sheet.Redraw()
}

// Bar draws the scroll bar down the right edge of view, if there is anything to scroll.
func (s *Scroller) Bar(p *Painter, view Rect) {
	hidden := s.content - s.shown
	if hidden <= 0 {
		return
	}
	length := max(28, view.H*float32(s.shown/s.content))
	travel := float64(view.H - length)
	top, grabbed := view.Y+float32(travel*s.offset/hidden), s.offset
	p.Spot(Spot{Rect: R(view.Right()-10, view.Y, 10, view.H), Cursor: desktop.DefaultCursor, Tap: func(click Click) {
		s.scrollByUser(float64(click.Y-view.Y-length/2) / travel * hidden)
	}})
	opacity := float32(0.35)
	if p.Spot(Spot{Rect: R(view.Right()-10, top, 10, length), Drag: func(from, to fyne.Position) {
		s.scrollByUser(grabbed + float64(to.Y-from.Y)/travel*hidden)
	}}) {
		opacity = 0.7
	}
	p.Fill(R(view.Right()-7, top+2, 5, length-4), look.Tint(look.Colors().Muted, opacity), 2.5)
}
