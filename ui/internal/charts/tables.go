package charts

import (
	"image/color"

	"fyne.io/fyne/v2"

	"fourtrack/review/signals"
	"fourtrack/ui/internal/look"
	"fourtrack/ui/internal/sheet"
)

// cells takes the next row of a table and cuts it at the given shares of its width.
func cells(c *sheet.Column, height float32, shares ...float32) []sheet.Rect {
	row := c.Row(height)
	c.Fill(sheet.R(row.X, row.Bottom()-1, row.W, 1), look.Colors().Border, 0)
	areas, x := make([]sheet.Rect, len(shares)), row.X
	for i, share := range shares {
		areas[i] = sheet.R(x, row.Y, share*row.W-10, row.H-1)
		x += share * row.W
	}
	return areas
}

func write(c *sheet.Column, cell sheet.Rect, text string, style sheet.Style) float32 {
	return c.TextWithin(cell.X+4, cell.Middle(), cell.W-4, text, style)
}

func heads(c *sheet.Column, shares []float32, titles ...string) {
	for i, cell := range cells(c, 28, shares...) {
		write(c, cell, titles[i], sheet.Small().Strong())
	}
}

func (v *View) paintComparison(c *sheet.Column) {
	colors := look.Colors()
	if len(v.report.Signals[0].By[signals.ByVersion]) < 2 {
		c.Say("These calls have fewer than two agent versions, so there is nothing to set side by side.", sheet.Body())
		return
	}
	before, after := v.comparison.Before, v.comparison.After
	c.ChipRow(
		v.versionChip("Before", before, func(label string) { v.compare(label, after) }),
		v.versionChip("After", after, func(label string) { v.compare(before, label) }),
	)
	c.Gap(8)
	shares := []float32{0.25, 0.2, 0.2, 0.18, 0.17}
	heads(c, shares, "Signal", before, after, "95% intervals", "Reading")
	for i, change := range v.comparison.Changes {
		signal, row := &v.report.Signals[i], cells(c, 38, shares...)
		write(c, row[0], signal.Title, sheet.Body())
		a := axisFor(signal.Kind, change.Before, change.After)
		for side, figure := range []signals.Figure{change.Before, change.After} {
			cell := row[1+side]
			v.linkFigure(c.Painter, cell, signal.Kind, signal.Unit, figure)
			if !figure.Known() {
				write(c, cell, "–", sheet.Small())
				continue
			}
			taken := write(c, cell, signal.Kind.Format(figure.Value), sheet.Body().Strong()) + 8
			write(c, sheet.R(cell.X+taken, cell.Y, cell.W-taken, cell.H), interval(signal.Kind, figure), sheet.Small())
			strip := sheet.R(row[3].X+4, row[3].Y+5+14*float32(side), row[3].W-8, 14)
			paintInterval(c.Painter, strip, a, figure, [...]color.NRGBA{colors.Muted, colors.Accent}[side])
		}
		switch change.Reading {
		case signals.Worse:
			write(c, row[4], "▲ worse", sheet.Body().Strong().In(colors.Danger))
		case signals.Better:
			write(c, row[4], "✓ better", sheet.Body().Strong().In(colors.Success))
		default:
			write(c, row[4], string(change.Reading), sheet.Small())
		}
	}
	c.Gap(10)
	c.Say("The upper, grey interval is the version before, and the lower one the version after.", sheet.Small())
}

func (v *View) versionChip(side, chosen string, choose func(label string)) sheet.Button {
	label := side + ": " + chosen
	if chosen == "" {
		label = side + ": choose…"
	}
	return sheet.Button{Label: label, Tone: look.Colors().Accent, Tap: func() {
		menu := fyne.NewMenu("")
		for _, version := range v.report.Signals[0].By[signals.ByVersion] {
			item := fyne.NewMenuItem(version.Label, func() { choose(version.Label) })
			item.Checked = version.Label == chosen
			menu.Items = append(menu.Items, item)
		}
		v.page.ShowMenuAtPointer(menu)
	}}
}

func (v *View) compare(before, after string) {
	comparison, err := v.report.Compare(before, after)
	if err != nil { // Only one side has been chosen so far.
		comparison = signals.Comparison{Before: before, After: after}
	}
	v.comparison = comparison
	v.Refresh()
}

func (v *View) paintChecks(c *sheet.Column) {
	colors := look.Colors()
	c.Text(c.X, c.Row(28).Middle(), "Each check's precision, from your verdicts", sheet.Heading())
	shares := []float32{0.28, 0.1, 0.11, 0.1, 0.1, 0.2, 0.11}
	heads(c, shares, "Check", "Findings", "Confirmed", "Plausible", "Refuted", "Confirmed of those decided", "")
	for _, check := range v.report.Checks {
		row := cells(c, 30, shares...)
		write(c, row[0], check.Title, sheet.Body())
		for i, tally := range []signals.Tally{check.Findings, check.Confirmed, check.Plausible, check.Refuted} {
			v.link(c.Painter, row[1+i], tally, "")
			write(c, row[1+i], number(tally.Count), sheet.Body())
		}
		if !check.Figure.Known() {
			write(c, row[5], "no verdicts yet", sheet.Small())
			continue
		}
		v.linkFigure(c.Painter, row[5], signals.Rate, "findings", check.Figure)
		paintInterval(c.Painter, row[5].Inset(6, 0), axis{high: 1}, check.Figure, colors.Accent)
		write(c, row[6], signals.Rate.Format(check.Figure.Value), sheet.Body().Strong())
	}

	c.Gap(22)
	c.Text(c.X, c.Row(28).Middle(), "Warnings", sheet.Heading())
	if len(v.report.Warnings) == 0 {
		c.Say("The line logged no warning in these calls.", sheet.Small())
	}
	for _, warning := range v.report.Warnings {
		row, style, text := cells(c, 30, 0.59, 0.1, 0.31), sheet.Body(), warning.Text
		if warning.Constant {
			style.Color, text = colors.Warning, "! On nearly every call: "+text
		}
		v.linkFigure(c.Painter, sheet.R(c.X, row[0].Y, c.W, row[0].H), signals.Rate, "calls", warning.Figure)
		write(c, row[0], text, style)
		write(c, row[1], signals.Rate.Format(warning.Figure.Value), sheet.Body().Strong())
		write(c, row[2], warning.Figure.Label, sheet.Small())
	}
}
