package inspector

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"strings"

	"fyne.io/fyne/v2"

	"fourtrack/review"
	"fourtrack/ui/internal/look"
	"fourtrack/ui/internal/sheet"
	"fourtrack/ui/internal/shown"
)

func (in *Inspector) paintHandoffs(c *sheet.Column) {
	colors, stories := look.Colors(), in.call.Analysis.Stories
	if len(stories) == 0 {
		c.Say("The records show no handoff in this call.", sheet.Body())
		c.Say("Search for has:handoff to list the calls that have one.", sheet.Small())
	}
	for i := range stories {
		story := &stories[i]
		tone, symbol := colors.Proof(story.Status)
		title := symbol + " " + cmp.Or(shown.ShortName(story.Handoff.From), "Agent") + " → " + cmp.Or(shown.ShortName(story.Handoff.To), "unknown")
		mode := strings.ReplaceAll(string(story.Handoff.Mode), "_", " ")
		head := func(c *sheet.Column) {
			headline(c, title, sheet.Body().Strong().In(tone), shown.Joined(mode, clock(story.Requested)))
		}
		if i == in.story {
			in.opened(c.Card(colors.Canvas, tone, func(c *sheet.Column) {
				head(c)
				in.paintStory(c, i, story)
			}))
		} else {
			card := c.Card(colors.Canvas, nil, func(c *sheet.Column) {
				head(c)
				c.Say(story.Headline, sheet.Small())
			})
			c.Spot(sheet.Spot{Rect: card, Tap: func(sheet.Click) { in.Reveal(review.Anchor{Kind: review.OnHandoff, Index: i}) }})
		}
		c.Gap(8)
	}
	for i, leg := range in.facts.Legs {
		c.Section(fmt.Sprint("Leg ", i+2))
		start := "starts at "
		if leg.Estimated {
			start = "starts at about "
		}
		c.Say(leg.Key.String()+" "+start+review.Clock(leg.Offset, 1), sheet.Small().In(colors.Text))
		c.Gap(4)
		c.ChipRow(sheet.Button{Label: "Unlink", Tap: func() { in.actions.UnlinkLeg(leg.Key) }})
		c.Gap(6)
	}
	c.Gap(4)
	c.ChipRow(sheet.Button{
		Label: "Link a second call leg…", Tap: in.actions.LinkLeg, Tip: "Show another call of the library on this call's clock",
	})
}

func (in *Inspector) paintStory(c *sheet.Column, index int, story *review.Story) {
	colors := look.Colors()
	c.Gap(2)
	c.Say(story.Headline, sheet.Body())
	if story.Requested.Known() {
		c.Gap(6)
		c.ChipRow(sheet.Button{Label: "▶ Loop it (H)", Tap: func() { in.actions.LoopHandoff(index) }})
	}
	c.Gap(8)
	for _, layer := range story.Layers {
		tone, symbol := colors.Proof(layer.Status)
		top := c.Y
		c.Fill(c.Row(1), colors.Border, 0)
		c.Gap(2)
		headline(c, symbol+" "+shown.Capital(layer.Name), sheet.Small().Strong().In(tone), shown.Joined(string(layer.Status), clock(layer.At)))
		c.Say(layer.Detail, sheet.Small().In(colors.Text))
		c.Gap(5)
		c.Spot(sheet.Spot{Rect: sheet.R(c.X, top, c.W, c.Y-top), Tap: in.seekTo(layer.At)})
	}
	paintPayload(c, "Passed on", story.Sent)
	paintPayload(c, "Came back", story.Returned)

	c.Section("Evidence envelope")
	c.ChipRow(
		sheet.Button{Label: "Copy as JSON", Tap: func() { copyIndented(story.Envelope) }},
		sheet.Button{Label: "Save as scenario…", Tap: func() { in.actions.SaveScenario(index) }, Tip: "Write a rule file that expects this handoff"},
	)
	c.Gap(4)
	if in.paintFold(c, "Its fields", &in.showEnvelope) {
		paintTable(c, story.Envelope)
	}
}

func paintPayload(c *sheet.Column, title string, fields []review.PayloadField) {
	if len(fields) == 0 {
		return
	}
	colors := look.Colors()
	c.Section(title)
	for _, field := range fields {
		switch {
		case field.Missing:
			c.Field(field.Name, "✗ required, and missing", colors.Danger)
		case field.Forbidden:
			c.Field(field.Name, "✗ forbidden: "+field.Value, colors.Danger)
		case field.Required:
			c.Field(field.Name, "✓ "+field.Value, colors.Text)
		default:
			c.Field(field.Name, field.Value, colors.Text)
		}
	}
}

func copyIndented(data review.Data) {
	var text bytes.Buffer
	if json.Indent(&text, data, "", "  ") == nil {
		fyne.CurrentApp().Clipboard().SetContent(text.String())
	}
}
