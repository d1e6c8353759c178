package inspector

import (
	"cmp"
	"fmt"

	"fourtrack/review"
	"fourtrack/ui/internal/look"
	"fourtrack/ui/internal/sheet"
	"fourtrack/ui/internal/shown"
)

func (in *Inspector) paintTools(c *sheet.Column) {
	colors := look.Colors()
	switch {
	case in.call.Tools == nil:
		c.Say("The export does not record tool calls, so claims cannot be checked against them.", sheet.Body())
	case len(in.call.Tools) == 0:
		c.Say("The agent called no tool.", sheet.Body())
	}
	for i := range in.call.Tools {
		tool := &in.call.Tools[i]
		outcome, faulty := shown.ToolOutcome(tool)
		title, tone := tool.Name, colors.Tool
		if faulty {
			title, tone = "✗ "+title, colors.Danger
		}
		head := func(c *sheet.Column) { headline(c, title, sheet.Body().Strong().In(tone), clock(tool.Start)) }
		if i == in.tool {
			in.opened(c.Card(colors.Canvas, tone, func(c *sheet.Column) {
				head(c)
				c.Say(shown.Joined(shown.Capital(outcome), shown.ToolDuration(tool)), sheet.Small())
				paintToolData(c, "Arguments", tool.Args)
				paintToolData(c, "Result", tool.Result)
			}))
		} else {
			c.Spot(sheet.Spot{Rect: c.Card(colors.Canvas, nil, head), Tap: func(click sheet.Click) {
				if seek := in.seekTo(tool.Start); seek != nil {
					seek(click)
				}
				in.Reveal(review.Anchor{Kind: review.OnTool, Index: i})
			}})
		}
		c.Gap(6)
	}
}

func paintToolData(c *sheet.Column, title string, data review.Data) {
	c.Section(title)
	if data == nil {
		c.Say("Not recorded", sheet.Small())
		return
	}
	const label = "Copy"
	c.Chip(c.X+c.W-sheet.ChipWidth(label), c.Y-13, sheet.Button{Label: label, Tap: func() { copyIndented(data) }})
	paintTable(c, data)
}

// paintTable shows JSON as rows of names and values. A result may be a whole database row, so the table is cut.
func paintTable(c *sheet.Column, data review.Data) {
	const mostRows, mostLines = 60, 14
	leaves, text := shown.Table(data), sheet.Small().In(look.Colors().Text)
	if len(leaves) == 0 {
		c.Say("Empty", sheet.Small())
	}
	for _, leaf := range leaves[:min(len(leaves), mostRows)] {
		if value := text.Fit(cmp.Or(leaf.Value, "(blank)"), mostLines*c.W); leaf.Path == "" {
			c.Say(value, text)
		} else if value == "null" {
			c.Field(leaf.Path, value, look.Colors().Muted)
		} else {
			c.Field(leaf.Path, value, text.Color)
		}
	}
	if len(leaves) > mostRows {
		c.Say(fmt.Sprintf("%d more values; Copy takes them all.", len(leaves)-mostRows), sheet.Small())
	}
}
