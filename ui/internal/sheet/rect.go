package sheet

import "fyne.io/fyne/v2"

// Rect is an area of a sheet.
type Rect struct{ X, Y, W, H float32 }

// R is short for a Rect literal.
func R(x, y, w, h float32) Rect { return Rect{X: x, Y: y, W: w, H: h} }

// Right returns the x of the right edge.
func (r Rect) Right() float32 { return r.X + r.W }

// Bottom returns the y of the bottom edge.
func (r Rect) Bottom() float32 { return r.Y + r.H }

// Middle returns the y half-way down.
func (r Rect) Middle() float32 { return r.Y + r.H/2 }

// Inset returns r with dx taken off each side and dy off the top and the bottom.
func (r Rect) Inset(dx, dy float32) Rect { return Rect{r.X + dx, r.Y + dy, r.W - 2*dx, r.H - 2*dy} }

// Contains reports whether at lies in r.
func (r Rect) Contains(at fyne.Position) bool {
	return at.X >= r.X && at.X < r.Right() && at.Y >= r.Y && at.Y < r.Bottom()
}
