package charts

import (
	"image/color"
	"math"
	"slices"

	"fyne.io/fyne/v2"

	"fourtrack/review/signals"
	"fourtrack/ui/internal/look"
	"fourtrack/ui/internal/sheet"
)

// axis is a range of values that starts at zero, or below it for a hangup that came inside the farewell.
type axis struct{ low, high float64 }

// axisFor covers the figures' values, and the intervals of those that rest on enough calls: the interval of a day
// with two calls would flatten every other day.
func axisFor(kind signals.Kind, figures ...signals.Figure) axis {
	var a axis
	for _, figure := range figures {
		if figure.Known() {
			a.low, a.high = min(a.low, figure.Value), max(a.high, figure.Value, figure.P90)
			if !figure.Few {
				a.high = max(a.high, figure.High)
			}
		}
	}
	if a.high = roundUp(max(a.high, 0.02)); kind == signals.Rate {
		a.high = min(a.high, 1)
	}
	if a.low < 0 {
		a.low = -roundUp(-a.low)
	}
	return a
}

func roundUp(value float64) float64 {
	power := math.Pow(10, math.Floor(math.Log10(value)))
	for _, step := range []float64{1, 2, 3, 4, 6, 8} {
		if step*power >= value {
			return step * power
		}
	}
	return 10 * power
}

func (a axis) share(value float64) float32 {
	return float32(max(0, min(1, (value-a.low)/(a.high-a.low))))
}

// paintDot draws a figure's point: hollow when it rests on few calls.
func paintDot(p *sheet.Painter, at fyne.Position, radius float32, few bool, tone color.NRGBA) {
	dot := sheet.R(at.X-radius, at.Y-radius, 2*radius, 2*radius)
	if few {
		p.Frame(dot, look.Colors().Panel, tone, radius)
	} else {
		p.Fill(dot, tone, radius)
	}
}

// paintDays plots a signal over time, each day with its interval.
func (v *View) paintDays(p *sheet.Painter, area sheet.Rect, signal *signals.Signal, days []signals.Figure) {
	const axisWidth, labelHeight, mostDays = 42, 18, 90
	colors, small := look.Colors(), sheet.Style{Size: 10.5, Color: look.Colors().Muted}
	days = slices.DeleteFunc(slices.Clone(days), func(day signals.Figure) bool { return day.Day.IsZero() })
	if days = days[max(0, len(days)-mostDays):]; len(days) == 0 {
		p.Paragraph(area.X, area.Y, area.W, "These calls have no dates.", sheet.Small())
		return
	}
	plot, a := sheet.R(area.X+axisWidth, area.Y, area.W-axisWidth, area.H-labelHeight), axisFor(signal.Kind, days...)
	y := func(value float64) float32 { return plot.Bottom() - a.share(value)*plot.H }
	for _, value := range []float64{a.low, (a.low + a.high) / 2, a.high} {
		p.Fill(sheet.R(plot.X, y(value), plot.W, 1), colors.Border, 0)
		p.TextRight(plot.X-6, y(value), signal.Kind.Format(value), small)
	}
	first, last := days[0].Day, days[len(days)-1].Day
	slot := plot.W / float32(last.Sub(first).Hours()/24+1)
	x := func(day signals.Figure) float32 { return plot.X + slot*float32(day.Day.Sub(first).Hours()/24+0.5) }
	p.Text(plot.X, area.Bottom()-6, first.Format("Jan 2"), small)
	if len(days) > 1 {
		p.TextRight(plot.Right(), area.Bottom()-6, last.Format("Jan 2"), small)
	}

	days = slices.DeleteFunc(days, func(day signals.Figure) bool { return !day.Known() })
	if signal.Kind == signals.Seconds {
		p.TextCentred(sheet.R(plot.X, area.Bottom()-14, plot.W, 16), "grey line: p90", small)
	}
	band := max(1, min(10, slot-2))
	for i, day := range days {
		v.linkFigure(p, sheet.R(x(day)-slot/2, plot.Y, slot, plot.H), signal.Kind, signal.Unit, day)
		p.Fill(sheet.R(x(day)-band/2, y(day.High), band, y(day.Low)-y(day.High)), look.Tint(colors.Accent, 0.18), 2)
		if i > 0 {
			before := days[i-1]
			p.Line(fyne.NewPos(x(before), y(before.Value)), fyne.NewPos(x(day), y(day.Value)), colors.Accent, 1.5)
			if signal.Kind == signals.Seconds {
				p.Line(fyne.NewPos(x(before), y(before.P90)), fyne.NewPos(x(day), y(day.P90)), look.Tint(colors.Muted, 0.7), 1)
			}
		}
	}
	for _, day := range days {
		paintDot(p, fyne.NewPos(x(day), y(day.Value)), max(1.5, min(3.5, slot/4)), day.Few, colors.Accent)
	}
}

// paintGroups plots a signal for each agent, version, carrier or language.
func (v *View) paintGroups(p *sheet.Painter, area sheet.Rect, signal *signals.Signal, groups []signals.Figure) {
	const valueWidth = 52
	a, labelWidth := axisFor(signal.Kind, groups...), area.W*0.36
	for i, group := range groups {
		row := sheet.R(area.X, area.Y+float32(i*groupHeight), area.W, groupHeight)
		v.linkFigure(p, row.Inset(-4, 0), signal.Kind, signal.Unit, group)
		p.TextWithin(row.X, row.Middle(), labelWidth-8, group.Label, sheet.Small())
		if !group.Known() {
			p.TextRight(row.Right(), row.Middle(), "not measured", sheet.Small())
			continue
		}
		paintInterval(p, sheet.R(row.X+labelWidth, row.Y, row.W-labelWidth-valueWidth, row.H), a, group, look.Colors().Accent)
		p.TextRight(row.Right(), row.Middle(), signal.Kind.Format(group.Value), sheet.Small().In(look.Colors().Text))
	}
}

// paintInterval draws a figure along a horizontal axis: its interval as a pale bar and its value as a point.
func paintInterval(p *sheet.Painter, area sheet.Rect, a axis, figure signals.Figure, tone color.NRGBA) {
	x := func(value float64) float32 { return area.X + a.share(value)*area.W }
	p.Fill(sheet.R(area.X, area.Middle(), area.W, 1), look.Colors().Border, 0)
	p.Fill(sheet.R(x(figure.Low), area.Middle()-4, x(figure.High)-x(figure.Low), 8), look.Tint(tone, 0.28), 3)
	paintDot(p, fyne.NewPos(x(figure.Value), area.Middle()), 4, figure.Few, tone)
}
