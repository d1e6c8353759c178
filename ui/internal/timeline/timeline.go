// Package timeline draws a call's four records on one clock: an overview, a ruler, and lanes for findings,
// ownership, each party's sound and words, tools and the line.
//
// Waveforms are rasters that are drawn again only when the view or the size changes. Everything else is a light
// canvas object, and the playhead is moved without painting anything.
package timeline

import (
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"

	"fourtrack/review"
	"fourtrack/ui/internal/sheet"
	"fourtrack/ui/internal/shown"
)

// Actions is what the timeline asks of its owner.
type Actions struct {
	Seek func(at float64)
	// Scrub is Seek with a moment of sound, for a drag along the ruler.
	Scrub func(at float64)
	// Selected reports a finished drag, or an empty span when the selection is dropped.
	Selected func(review.Span)
	// Pick reports a click on a tool call or a handoff.
	Pick        func(review.Anchor)
	PickFinding func(id string)
	// Mute and Solo toggle a lane.
	Mute, Solo func(lane int)
	// Menu gives the menu for a right click at a time.
	Menu func(at float64) *fyne.Menu
}

// Mix is the state of a lane's mute and solo buttons.
type Mix struct{ Muted, Solo, Audible bool }

// Cover is a span that an export will mute.
type Cover struct {
	review.Span
	Label string
}

// Timeline is the pane. Its exported fields take effect at the next Redraw.
type Timeline struct {
	*sheet.Sheet

	Selection review.Span
	// Finding is the id of the finding that is picked.
	Finding string
	Mix     []Mix
	Covers  []Cover
	Clock   ClockMode

	actions  Actions
	call     *shown.Call
	view     review.Span
	position float64

	plot, whole    scale
	waves, summary *waveform
	playhead       playhead
}

type playhead struct {
	line, head, inOverview *canvas.Rectangle
}

// New returns an empty timeline. dispatch runs a function on the UI thread.
func New(actions Actions, dispatch func(func())) *Timeline {
	t := &Timeline{
		actions: actions, waves: newWaveform(dispatch), summary: newWaveform(dispatch),
		playhead: playhead{&canvas.Rectangle{}, &canvas.Rectangle{CornerRadius: 3}, &canvas.Rectangle{}},
	}
	t.Sheet = sheet.New(fyne.NewSize(320, 160), t.paint)
	t.OnScroll = t.scrolled
	return t
}

// SetCall shows a call. The view is kept when it is the same call, checked again.
func (t *Timeline) SetCall(call *shown.Call) {
	same := call != nil && t.call != nil && call.Key() == t.call.Key() && t.view.Length() < t.limits().Length()
	t.call = call
	if call == nil {
		t.waves.show(review.Span{}, nil)
		t.summary.show(review.Span{}, nil)
		t.Redraw()
		return
	}
	if !same {
		t.view = t.limits()
	}
	t.setView(t.view)
}

// limits is the call with a little room after it, so that the hangup and its label are not on the edge.
func (t *Timeline) limits() review.Span {
	extent := t.call.Extent
	return review.Span{Start: extent.Start, End: extent.End + max(0.5, extent.Length()*0.03)}
}

// View returns the span on screen.
func (t *Timeline) View() review.Span { return t.view }

func (t *Timeline) setView(view review.Span) {
	if t.call != nil {
		t.view = confined(view, t.limits())
		t.Redraw()
	}
}

// Fit fills the view with a span and a small margin.
func (t *Timeline) Fit(span review.Span) { t.setView(padded(span, shortestView, 0.04)) }

// FitCall shows the whole call.
func (t *Timeline) FitCall() {
	if t.call != nil {
		t.setView(t.limits())
	}
}

// Focus shows a span with enough of the conversation around it to make sense of it.
func (t *Timeline) Focus(span review.Span) {
	const context = 16
	t.setView(padded(span, context, 0.25))
}

// Zoom scales the view by factor: about the pointer if it is over the plot, or else the playhead or the middle.
func (t *Timeline) Zoom(factor float64) {
	if t.call == nil {
		return
	}
	pivot := (t.view.Start + t.view.End) / 2
	if at, over := t.Pointer(); over && at.X >= t.plot.left {
		pivot = t.plot.time(at.X)
	} else if t.view.Contains(t.position) {
		pivot = t.position
	}
	t.setView(zoomed(t.view, factor, pivot, t.limits()))
}

// Pan moves the view by a share of its length.
func (t *Timeline) Pan(share float64) { t.setView(movedTo(t.view, t.view.Start+share*t.view.Length())) }

func (t *Timeline) scrolled(event *fyne.ScrollEvent) {
	const unitsPerNotch = 25
	notches := float64(event.Scrolled.DY+event.Scrolled.DX) / unitsPerNotch
	driver, ok := fyne.CurrentApp().Driver().(desktop.Driver)
	if ok && driver.CurrentKeyModifiers()&(fyne.KeyModifierControl|fyne.KeyModifierSuper) != 0 {
		t.Zoom(math.Pow(0.75, notches))
		return
	}
	t.Pan(-0.1 * notches)
}

// SetPosition moves the playhead. The view turns a page when the playhead leaves it, unless it is too close to keep
// up, or the user has panned away from a playhead that is merely running on.
func (t *Timeline) SetPosition(at float64, jumped bool) {
	const closestFollowed = 1.0
	wasInView := t.view.Contains(t.position)
	t.position = at
	if !t.view.Contains(at) && (jumped || wasInView && t.view.Length() >= closestFollowed) {
		t.setView(movedTo(t.view, at-t.view.Length()*0.1))
	}
	t.movePlayhead()
}

func (t *Timeline) movePlayhead() {
	if t.plot.width <= 0 {
		return
	}
	place := func(object *canvas.Rectangle, x float32) {
		object.Move(fyne.NewPos(float32(math.Round(float64(x-object.Size().Width/2))), object.Position().Y))
	}
	x := t.plot.x(t.position)
	if !t.view.Contains(t.position) {
		x = -gutter
	}
	place(t.playhead.line, x)
	place(t.playhead.head, x)
	place(t.playhead.inOverview, t.whole.x(t.position))
}
