package timeline

import (
	"math"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"fourtrack/review"
	"fourtrack/ui/internal/look"
	"fourtrack/ui/internal/sheet"
	"fourtrack/ui/internal/shown"
)

// ClockMode is what the ruler counts.
type ClockMode int

// The ruler shows call time, or the time of day where the call's start is known.
const (
	CallTime ClockMode = iota
	LocalTime
	UTCTime
)

// dayStart returns the call's start as a time of day, when the ruler is to show one.
func (t *Timeline) dayStart() (time.Time, bool) {
	if t.Clock == CallTime || t.call.StartedAt.IsZero() {
		return time.Time{}, false
	}
	if t.Clock == UTCTime {
		return t.call.StartedAt.UTC(), true
	}
	return t.call.StartedAt.Local(), true
}

func (t *Timeline) paintRuler(p *sheet.Painter, ruler, body sheet.Rect) {
	style := sheet.Small()
	style.Size = 11
	spacing, origin := float32(64), 0.0
	label := review.Clock
	if start, ok := t.dayStart(); ok {
		p.Text(margin, ruler.Middle(), start.Format("MST"), style)
		hour, minute, second := start.Clock()
		spacing, origin = 92, float64(hour*3600+minute*60+second)+float64(start.Nanosecond())/1e9
		label = func(sinceMidnight float64, decimals int) string {
			at := time.Time{}.Add(time.Duration(math.Round(sinceMidnight*1000)) * time.Millisecond)
			return at.Format([...]string{"15:04:05", "15:04:05.0", "15:04:05.00", "15:04:05.000"}[decimals])
		}
	}
	step, decimals := tickStep(t.view.Length() * float64(spacing/ruler.W))
	for n := math.Ceil((t.view.Start + origin) / step); n*step-origin <= t.view.End; n++ {
		x, text := t.plot.x(n*step-origin), label(n*step, decimals)
		p.Fill(sheet.R(x, body.Y-4, 1, body.H+4), look.Colors().Grid, 0)
		if half := style.Width(text) / 2; x+half < ruler.Right()+margin {
			p.Text(x-half, ruler.Middle(), text, style)
		}
	}
	p.Spot(sheet.Spot{
		Rect: ruler, Tip: "Drag to scrub with sound", Cursor: desktop.HResizeCursor, Tap: t.seekTo,
		Drag: func(_, to fyne.Position) {
			t.actions.Scrub(max(t.view.Start, min(t.view.End, t.plot.time(to.X))))
		},
	})
}

func (t *Timeline) paintOverview(p *sheet.Painter, area sheet.Rect) {
	colors := look.Colors()
	p.Text(margin, area.Middle(), "Overview", sheet.Style{Size: 11.5, Color: colors.Muted})
	p.Fill(area, colors.Panel, 4)
	t.paintOverviewLanes(p, area.Inset(0, 3))
	for i := range t.call.Findings() {
		finding := &t.call.Findings()[i]
		if span, ok := shown.SpanOf(finding); ok {
			tone, _ := colors.Finding(finding)
			left, width, _ := t.whole.visible(span)
			p.Fill(sheet.R(left, area.Bottom()-3, max(4, width), 3), tone, 1)
		}
	}
	left, width, _ := t.whole.visible(t.view)
	window := sheet.R(left, area.Y, max(4, width), area.H)
	p.Frame(window, look.Tint(colors.Text, 0.06), colors.Muted, 4)

	before := t.view
	centreOn := func(x float32) { t.setView(movedTo(t.view, t.whole.time(x)-t.view.Length()/2)) }
	p.Spot(sheet.Spot{
		Rect: area, Tap: func(click sheet.Click) { centreOn(click.X) },
		Drag: func(from, to fyne.Position) {
			if window.Contains(from) {
				t.setView(movedTo(before, before.Start+t.whole.time(to.X)-t.whole.time(from.X)))
			} else {
				centreOn(to.X)
			}
		},
	})
}

// paintOverviewLanes shows the sound of the whole call, or without a recording where each party spoke.
func (t *Timeline) paintOverviewLanes(p *sheet.Painter, area sheet.Rect) {
	var bands []band
	for i := range t.call.Lanes {
		if lane := &t.call.Lanes[i]; len(lane.Parts) > 0 {
			bands = append(bands, band{lane: lane, tone: look.Tint(look.Colors().Role(lane.Role), 0.8)})
		}
	}
	for i := range bands {
		bands[i].top, bands[i].bottom = float32(i)/float32(len(bands)), float32(i+1)/float32(len(bands))
	}
	t.summary.show(t.limits(), bands)
	if len(bands) > 0 {
		p.Place(t.summary.raster, area)
		return
	}
	for i, lane := range t.call.Lanes {
		y := area.Y + area.H*(float32(i)+0.5)/float32(len(t.call.Lanes))
		for _, box := range t.turnBoxes(&lane, t.whole) {
			p.Fill(sheet.R(box.left, y-2, box.width, 4), look.Tint(look.Colors().Role(lane.Role), 0.7), 1)
		}
	}
}
