package sheet

import (
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"fourtrack/ui/internal/look"
)

// Spot is an area that answers the pointer. Each gesture goes to the topmost spot that handles it.
type Spot struct {
	Rect
	Tip  string
	Tap  func(Click)
	Menu func() *fyne.Menu
	// Drag is called for every move, and DragEnd once at the release.
	Drag    func(from, to fyne.Position)
	DragEnd func()
	// Cursor replaces the hand that a spot with a Tap shows.
	Cursor desktop.Cursor
}

// Click is where a tap landed, and the keys held for it.
type Click struct {
	fyne.Position
	Modifier fyne.KeyModifier
}

// Do adapts an action that has no use for the click.
func Do(action func()) func(Click) {
	if action == nil {
		return nil
	}
	return func(Click) { action() }
}

// tipDelay keeps tips from flashing up while the pointer only passes over.
const tipDelay = 400 * time.Millisecond

type pointer struct {
	at       fyne.Position
	inside   bool
	over     Rect
	pressed  Click
	dragging *Spot
	tipTimer *time.Timer
	tipShown bool
}

// Spot marks an area for the pointer, and reports whether the pointer is in it.
func (p *Painter) Spot(spot Spot) bool {
	p.spots = append(p.spots, spot)
	return p.pointer.inside && spot.Contains(p.pointer.at)
}

// Pointer returns where the pointer is, if it is over the sheet.
func (s *Sheet) Pointer() (fyne.Position, bool) { return s.pointer.at, s.pointer.inside }

func (s *Sheet) spotAt(at fyne.Position, wanted func(*Spot) bool) (Spot, bool) {
	for i := len(s.painter.spots) - 1; i >= 0; i-- {
		if spot := &s.painter.spots[i]; spot.Contains(at) && wanted(spot) {
			return *spot, true
		}
	}
	return Spot{}, false
}

func anySpot(*Spot) bool     { return true }
func hasTip(spot *Spot) bool { return spot.Tip != "" }

var (
	_ fyne.Tappable          = (*Sheet)(nil)
	_ fyne.SecondaryTappable = (*Sheet)(nil)
	_ fyne.Draggable         = (*Sheet)(nil)
	_ fyne.Scrollable        = (*Sheet)(nil)
	_ desktop.Hoverable      = (*Sheet)(nil)
	_ desktop.Mouseable      = (*Sheet)(nil)
	_ desktop.Cursorable     = (*Sheet)(nil)
)

// MouseDown implements desktop.Mouseable, the only event that carries the modifier keys.
func (s *Sheet) MouseDown(event *desktop.MouseEvent) {
	s.pointer.pressed = Click{event.Position, event.Modifier}
	s.hideTip()
}

// MouseUp implements desktop.Mouseable.
func (s *Sheet) MouseUp(*desktop.MouseEvent) {}

// Tapped implements fyne.Tappable.
func (s *Sheet) Tapped(event *fyne.PointEvent) {
	if spot, ok := s.spotAt(event.Position, func(spot *Spot) bool { return spot.Tap != nil }); ok {
		spot.Tap(Click{event.Position, s.pointer.pressed.Modifier})
	}
}

// TappedSecondary implements fyne.SecondaryTappable.
func (s *Sheet) TappedSecondary(event *fyne.PointEvent) {
	if spot, ok := s.spotAt(event.Position, func(spot *Spot) bool { return spot.Menu != nil }); ok {
		s.ShowMenu(spot.Menu(), event.Position)
	}
}

// Dragged implements fyne.Draggable.
func (s *Sheet) Dragged(event *fyne.DragEvent) {
	from := s.pointer.pressed.Position
	s.pointer.at = event.Position
	if s.pointer.dragging == nil {
		spot, _ := s.spotAt(from, func(spot *Spot) bool { return spot.Drag != nil || spot.Tap != nil })
		s.pointer.dragging = &spot
	}
	if drag := s.pointer.dragging.Drag; drag != nil {
		drag(from, event.Position)
	}
}

// DragEnd implements fyne.Draggable. Fyne takes two pixels of travel for a drag, so a drag that stays on a button
// counts as its tap.
func (s *Sheet) DragEnd() {
	spot := s.pointer.dragging
	s.pointer.dragging = nil
	switch {
	case spot == nil:
	case spot.DragEnd != nil:
		spot.DragEnd()
	case spot.Drag == nil && spot.Tap != nil && spot.Contains(s.pointer.at):
		spot.Tap(s.pointer.pressed)
	}
}

// Scrolled implements fyne.Scrollable.
func (s *Sheet) Scrolled(event *fyne.ScrollEvent) {
	s.hideTip()
	if s.OnScroll != nil {
		s.OnScroll(event)
	}
}

// MouseIn implements desktop.Hoverable.
func (s *Sheet) MouseIn(event *desktop.MouseEvent) { s.MouseMoved(event) }

// MouseMoved implements desktop.Hoverable. It redraws only when the pointer reaches another spot.
func (s *Sheet) MouseMoved(event *desktop.MouseEvent) {
	s.pointer.at, s.pointer.inside = event.Position, true
	spot, _ := s.spotAt(event.Position, anySpot)
	if spot.Rect == s.pointer.over {
		return
	}
	s.pointer.over = spot.Rect
	s.hideTip()
	if _, tipped := s.spotAt(event.Position, hasTip); tipped {
		s.pointer.tipTimer = time.AfterFunc(tipDelay, func() { fyne.Do(s.showTip) })
	}
	s.Redraw()
}

// MouseOut implements desktop.Hoverable.
func (s *Sheet) MouseOut() {
	s.pointer.inside, s.pointer.over = false, Rect{}
	s.hideTip()
	s.Redraw()
}

// Cursor implements desktop.Cursorable.
func (s *Sheet) Cursor() desktop.Cursor {
	spot, ok := s.spotAt(s.pointer.at, func(spot *Spot) bool { return spot.Tap != nil || spot.Cursor != nil })
	switch {
	case !ok:
		return desktop.DefaultCursor
	case spot.Cursor != nil:
		return spot.Cursor
	default:
		return desktop.PointerCursor
	}
}

func (s *Sheet) showTip() {
	s.pointer.tipShown = s.pointer.inside
	s.Redraw()
}

func (s *Sheet) hideTip() {
	if s.pointer.tipTimer != nil {
		s.pointer.tipTimer.Stop()
	}
	s.pointer.tipShown = false
}

func (s *Sheet) paintTip(p *Painter) {
	spot, ok := s.spotAt(s.pointer.at, hasTip)
	if !ok || !s.pointer.tipShown {
		return
	}
	const margin, padding, widest, longest = 4, 8, 360, 600
	colors, bounds := look.Colors(), p.Bounds()
	style := Small().In(colors.Text)
	text, room := spot.Tip, min(widest, bounds.W-2*(margin+padding))
	if end := clip(text, longest); end < len(text) {
		text = text[:end] + "…"
	}
	box := R(s.pointer.at.X+12, s.pointer.at.Y+18, 0, padding)
	for _, line := range style.Wrap(text, room) {
		box.W, box.H = max(box.W, style.Width(line)+2*padding), box.H+style.LineHeight()
	}
	box.X = max(margin, min(box.X, bounds.W-margin-box.W))
	if box.Bottom() > bounds.H-margin {
		box.Y = max(margin, s.pointer.at.Y-10-box.H)
	}
	p.Frame(box, colors.Raised, colors.Hover, 6)
	p.Paragraph(box.X+padding, box.Y+padding/2, room, text, style)
}
