package sheet

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"fourtrack/ui/internal/look"
)

// DividerWidth is the gap to leave between two panes: a hairline, and enough around it to grab.
const DividerWidth = 5

// Divider draws the draggable line in r between two panes. moved receives the pointer's place across the line.
func (p *Painter) Divider(r Rect, moved func(to float32), released func()) {
	upright := r.H > r.W
	spot := Spot{Rect: r, Cursor: desktop.VResizeCursor, DragEnd: released}
	line := R(r.X, r.Y+DividerWidth/2, r.W, 1)
	if upright {
		spot.Cursor, line = desktop.HResizeCursor, R(r.X+DividerWidth/2, r.Y, 1, r.H)
	}
	spot.Drag = func(_, to fyne.Position) {
		if upright {
			moved(to.X)
		} else {
			moved(to.Y)
		}
	}
	tone := look.Colors().Border
	if p.Spot(spot) {
		tone = look.Colors().Accent
	}
	p.Fill(line, tone, 0)
}
