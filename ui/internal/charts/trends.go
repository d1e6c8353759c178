package charts

import (
	"fmt"
	"slices"

	"fourtrack/review/signals"
	"fourtrack/ui/internal/look"
	"fourtrack/ui/internal/sheet"
)

const (
	cardGap     = 12
	groupHeight = 22
	fewGroups   = 6
)

func (v *View) paintTrends(c *sheet.Column) {
	v.paintTotals(c)
	for _, warning := range v.report.Warnings {
		if warning.Constant {
			v.paintConstantWarning(c, warning)
		}
	}
	var chips []sheet.Button
	for _, dimension := range signals.Dimensions() {
		chips = append(chips, sheet.Toggle(sheet.Button{Label: "By " + string(dimension), Tap: func() {
			v.dimension = dimension
			v.Refresh()
		}}, dimension == v.dimension))
	}
	groups := len(v.report.Signals[0].By[v.dimension])
	if v.dimension != signals.ByDay && groups > fewGroups {
		chips = append(chips, sheet.Toggle(sheet.Button{Label: fmt.Sprintf("Show all %d", groups), Tap: func() {
			v.allGroups = !v.allGroups
			v.Refresh()
		}}, v.allGroups))
	}
	c.ChipRow(chips...)
	c.Gap(cardGap)

	const narrowestCard, headHeight = 320, 76
	chartHeight := float32(118)
	if v.dimension != signals.ByDay {
		if !v.allGroups {
			groups = min(groups, fewGroups)
		}
		chartHeight = float32(groups*groupHeight + 8)
	}
	columns := max(1, int((c.W+cardGap)/(narrowestCard+cardGap)))
	width := (c.W+cardGap)/float32(columns) - cardGap
	for signalsOfRow := range slices.Chunk(v.report.Signals, columns) {
		row := c.Row(headHeight + chartHeight)
		c.Gap(cardGap)
		if row.Bottom() < 0 || row.Y > c.Bounds().H {
			continue
		}
		for i := range signalsOfRow {
			card := sheet.R(row.X+float32(i)*(width+cardGap), row.Y, width, row.H)
			v.paintCard(c.Painter, card, &signalsOfRow[i], headHeight, groups)
		}
	}
	c.Say("Each figure counts only the calls that had the records for it. Pale bars are 95% intervals, and a hollow point rests on few calls.", sheet.Small())
}

func (v *View) paintTotals(c *sheet.Column) {
	colors, r := look.Colors(), v.report
	totals := []struct {
		label string
		tally signals.Tally
	}{{"calls", r.All}, {"flagged", r.Flagged}, {"not fully checked", r.Unchecked}, {"with a fault the checks missed", r.Missed}}
	row := c.Row(46)
	width := (row.W+cardGap)/float32(len(totals)) - cardGap
	for i, total := range totals {
		tile := sheet.R(row.X+float32(i)*(width+cardGap), row.Y, width, row.H)
		c.Fill(tile, colors.Panel, 7)
		v.link(c.Painter, tile, total.tally, "")
		x := tile.X + 20 + c.Text(tile.X+12, tile.Middle(), number(total.tally.Count), sheet.Style{Size: 18, Color: colors.Text, Bold: true})
		c.TextWithin(x, tile.Middle()+1, tile.Right()-x-6, total.label, sheet.Small())
	}
	c.Gap(cardGap)
}

func (v *View) paintConstantWarning(c *sheet.Column, warning signals.Warning) {
	tone := look.Colors().Warning
	card := c.Card(look.Tint(tone, 0.12), nil, func(c *sheet.Column) {
		c.Say(fmt.Sprintf("! “%s” fires on %s of calls (%s). A warning on nearly every call is a bug, not noise.",
			warning.Text, signals.Rate.Format(warning.Figure.Value), warning.Figure.Label), sheet.Body().In(tone))
	})
	v.link(c.Painter, card, warning.Figure.Calls, "")
	c.Gap(cardGap)
}

func (v *View) paintCard(p *sheet.Painter, card sheet.Rect, signal *signals.Signal, headHeight float32, groups int) {
	colors, inner := look.Colors(), card.Inset(12, 0)
	p.Fill(card, colors.Panel, 7)
	p.TextWithin(inner.X, card.Y+20, inner.W, signal.Title, sheet.Body().Strong())
	p.Spot(sheet.Spot{Rect: sheet.R(inner.X, card.Y+8, inner.W, 22), Tip: signal.Summary})
	if !signal.Overall.Known() {
		p.Paragraph(inner.X, card.Y+38, inner.W, "None of these calls has the records to measure it. "+signal.Summary, sheet.Small())
		return
	}
	v.linkFigure(p, sheet.R(inner.X-4, card.Y+33, inner.W+8, 30), signal.Kind, signal.Unit, signal.Overall)
	x := inner.X + 10 + p.Text(inner.X, card.Y+48, signal.Kind.Format(signal.Overall.Value), sheet.Style{Size: 20, Color: colors.Text, Bold: true})
	p.TextWithin(x, card.Y+50, inner.Right()-x, basis(signal.Kind, signal.Unit, signal.Overall), sheet.Small())

	area := sheet.R(inner.X, card.Y+headHeight, inner.W, card.H-headHeight-8)
	if figures := signal.By[v.dimension]; v.dimension == signals.ByDay {
		v.paintDays(p, area, signal, figures)
	} else {
		v.paintGroups(p, area, signal, figures[:groups])
	}
}
