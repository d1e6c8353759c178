package timeline

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"fourtrack/review"
	"fourtrack/ui/internal/look"
	"fourtrack/ui/internal/sheet"
)

const (
	margin         = 16
	gutter         = 88
	overviewHeight = 32
	rulerHeight    = 26
	stripHeight    = 28 // A lane without sound.
	wordsHeight    = 22 // The turn labels under a waveform.
)

// lanes is where each part of the timeline lies. Rects span the plot, without the gutter.
type lanes struct {
	overview, ruler, findings, custody, tools, line sheet.Rect
	parties                                         []sheet.Rect
}

// body is everything under the ruler.
func (l lanes) body() sheet.Rect {
	return sheet.R(l.ruler.X, l.ruler.Bottom(), l.ruler.W, l.line.Bottom()-l.ruler.Bottom())
}

// PreferredHeight is the height at which the call's lanes are comfortable, given the height that a waveform may have.
func (t *Timeline) PreferredHeight(soundHeight float32) float32 {
	if t.call == nil || t.call.Extent.Length() == 0 {
		return t.MinSize().Height
	}
	fixed, sounding := t.fixedHeight()
	// Further tracks share the room of three, so that the transcript is not pushed off the screen.
	return fixed + soundHeight*min(float32(sounding), 2.5)
}

func (t *Timeline) fixedHeight() (height float32, soundingLanes int) {
	height = overviewHeight + rulerHeight + 3*stripHeight
	if len(t.call.Analysis.Custody) > 0 {
		height += stripHeight
	}
	for _, lane := range t.call.Lanes {
		if len(lane.Parts) > 0 {
			soundingLanes++
		} else {
			height += stripHeight
		}
	}
	return height, soundingLanes
}

func (t *Timeline) arrange(bounds sheet.Rect) lanes {
	fixed, sounding := t.fixedHeight()
	soundHeight := float32(int(max(stripHeight, (bounds.H-fixed)/float32(max(1, sounding)))))
	y := float32(0)
	next := func(height float32) sheet.Rect {
		y += height
		return sheet.R(gutter, y-height, bounds.W-gutter-margin, height)
	}
	l := lanes{overview: next(overviewHeight), ruler: next(rulerHeight), findings: next(stripHeight)}
	if len(t.call.Analysis.Custody) > 0 {
		l.custody = next(stripHeight)
	}
	for _, lane := range t.call.Lanes {
		if len(lane.Parts) > 0 {
			l.parties = append(l.parties, next(soundHeight))
		} else {
			l.parties = append(l.parties, next(stripHeight))
		}
	}
	l.tools, l.line = next(stripHeight), next(stripHeight)
	return l
}

func (t *Timeline) paint(p *sheet.Painter) {
	t.plot = scale{}
	if t.call == nil {
		return
	}
	if t.call.Extent.Length() == 0 {
		p.Notice(p.Bounds(), "This call has no times and no recording",
			"Its words and tool calls are below, in order. File › Attach a recording puts them on a clock.")
		return
	}
	l := t.arrange(p.Bounds())
	t.plot, t.whole = scale{t.view, l.ruler.X, l.ruler.W}, scale{t.limits(), l.ruler.X, l.ruler.W}
	t.paintOverview(p, l.overview)
	t.paintRuler(p, l.ruler, l.body())
	t.markBody(p, l.body())
	t.paintFindingSpan(p, l.body())
	t.paintParties(p, l.parties)
	t.paintFindings(p, l.findings)
	t.paintCustody(p, l.custody)
	t.paintTools(p, l.tools)
	t.paintLine(p, l.line, l.body())
	t.paintSelection(p, l.body())
	t.paintPlayhead(p, l)
}

// paintGutter names a lane and rules it off from the next.
func paintGutter(p *sheet.Painter, lane sheet.Rect, label string, style sheet.Style) {
	style.Size, style.Bold = 11.5, true
	if p.TextWithin(margin, lane.Y+stripHeight/2, gutter-margin-4, label, style) < style.Width(label)-1 {
		p.Spot(sheet.Spot{Rect: sheet.R(margin, lane.Y, gutter-margin, stripHeight), Tip: label})
	}
	p.Fill(sheet.R(margin, lane.Bottom()-1, lane.Right()-margin, 1), look.Colors().Border, 0)
}

// markBody makes a click on the lanes seek, and a drag select.
func (t *Timeline) markBody(p *sheet.Painter, body sheet.Rect) {
	var pressedAt float64
	p.Spot(sheet.Spot{
		Rect: body, Cursor: desktop.TextCursor, Tap: t.seekTo, Drag: func(from, to fyne.Position) {
			pressedAt = t.plot.time(from.X)
			t.dragSelection(from, to)
		},
		DragEnd: func() { t.finishSelection(pressedAt) },
		Menu: func() *fyne.Menu {
			at, _ := t.Pointer()
			return t.actions.Menu(t.plot.time(at.X))
		},
	})
}

func (t *Timeline) seekTo(click sheet.Click) {
	at := t.plot.time(click.X)
	if !t.Selection.Contains(at) {
		t.actions.Selected(review.Span{})
	}
	t.actions.Seek(at)
}

func (t *Timeline) dragSelection(from, to fyne.Position) {
	within := func(x float32) float64 { return max(t.view.Start, min(t.view.End, t.plot.time(x))) }
	a, b := within(from.X), within(to.X)
	t.Selection = review.Span{Start: min(a, b), End: max(a, b)}
	t.Redraw()
}

func (t *Timeline) finishSelection(pressedAt float64) {
	const unsteadyClick = 5 // pixels
	if t.plot.x(t.Selection.End)-t.plot.x(t.Selection.Start) < unsteadyClick {
		t.actions.Selected(review.Span{})
		t.actions.Seek(pressedAt)
		return
	}
	t.actions.Selected(t.Selection)
}

func (t *Timeline) paintSelection(p *sheet.Painter, body sheet.Rect) {
	left, width, ok := t.plot.visible(t.Selection)
	if !ok || t.Selection.Length() == 0 {
		return
	}
	accent := look.Colors().Accent
	p.Frame(sheet.R(left, body.Y, max(2, width), body.H), look.Tint(accent, 0.09), look.Tint(accent, 0.7), 0)
}

func (t *Timeline) paintPlayhead(p *sheet.Painter, l lanes) {
	ink := look.Colors().Text
	t.playhead.line.FillColor, t.playhead.head.FillColor, t.playhead.inOverview.FillColor = ink, ink, ink
	body := l.body()
	p.Place(t.playhead.line, sheet.R(0, body.Y-4, 2, body.H+4))
	p.Place(t.playhead.head, sheet.R(0, body.Y-7, 10, 6))
	p.Place(t.playhead.inOverview, sheet.R(0, l.overview.Y+1, 1, l.overview.H-2))
	t.movePlayhead()
}
