package inspector

import (
	"fmt"
	"math"
	"strings"

	"fyne.io/fyne/v2"

	"fourtrack/review"
	"fourtrack/ui/internal/look"
	"fourtrack/ui/internal/sheet"
	"fourtrack/ui/internal/shown"
)

func (in *Inspector) paintDetails(c *sheet.Column) {
	c.ChipRow(
		sheet.Button{Label: "Tags… (T)", Tap: in.actions.EditTags},
		sheet.Button{Label: "Name the agent…", Tap: in.actions.NameAgent},
		sheet.Toggle(sheet.Button{Label: "Hold", Tip: "A call on hold is never removed", Tap: in.actions.ToggleHold}, in.facts.Held),
	)
	in.paintAlignment(c)

	c.Section("Call")
	call := in.call
	field := func(name, value string) {
		if value != "" {
			area := c.Field(name, value, look.Colors().Text)
			c.Spot(sheet.Spot{Rect: area, Tip: "Click to copy", Tap: func(sheet.Click) { fyne.CurrentApp().Clipboard().SetContent(value) }})
		}
	}
	field("Id", call.ID)
	for _, alias := range call.Aliases {
		field("Also", alias.String())
	}
	if !call.StartedAt.IsZero() {
		field("Started", call.StartedAt.Local().Format("2 Jan 2006 15:04:05 MST"))
	}
	field("Tags", strings.Join(in.facts.Tags, ", "))
	field("Platform", call.Platform)
	field("Agent", shown.Joined(shown.AgentLabel(call.Agent.Name, call.Agent.Version), call.Agent.ID))
	field("Direction", call.Direction)
	field("From", call.From)
	field("To", call.To)
	field("Carrier", call.Carrier)
	field("Language", call.Analysis.Language)
	field("Platform's rating", call.Rating)
	field("Read from", call.Analysis.Result.Source)
	if call.Summary != "" {
		c.Section("Platform's summary")
		c.Say(call.Summary, sheet.Small().In(look.Colors().Text))
	}
	if len(call.Metadata) > 0 {
		c.Section("Metadata")
		paintTable(c, review.DataOf(call.Metadata))
	}
}

func (in *Inspector) paintAlignment(c *sheet.Column) {
	alignment, adjustment, text := &in.call.Analysis.Alignment, in.facts.Adjustment, sheet.Small().In(look.Colors().Text)
	c.Section("Words against audio")
	if !in.call.HasSound() {
		c.Say("There is no recording to align with.", sheet.Small())
		c.Gap(6)
		in.paintAudioRemedies(c)
		return
	}
	if alignment.Correction.Known() {
		c.Field("Correction", fmt.Sprintf("%+.2f s", alignment.Correction.Seconds()), text.Color)
	}
	c.Field("Confidence", fmt.Sprintf("%.0f%%", 100*alignment.Confidence), text.Color)
	c.Field("Your nudge", fmt.Sprintf("%+.2f s", adjustment.Nudge), text.Color)
	for _, note := range alignment.Notes {
		c.Say(note, sheet.Small())
	}
	c.Gap(6)
	var chips []sheet.Button
	for _, step := range []float64{-1, -0.1, 0.1, 1} {
		nudged := review.Adjustment{Nudge: math.Round((adjustment.Nudge+step)*100) / 100, Swap: adjustment.Swap}
		chips = append(chips, sheet.Button{
			Label: fmt.Sprintf("%+g s", step), Tip: "Move the recording, and check the call again",
			Tap: func() { in.actions.Adjust(nudged) },
		})
	}
	swap := sheet.Button{Label: "Swap channels", Tip: "The agent and the caller are on each other's tracks", Tap: func() {
		in.actions.Adjust(review.Adjustment{Nudge: adjustment.Nudge, Swap: !adjustment.Swap})
	}}
	chips = append(chips, sheet.Toggle(swap, adjustment.Swap))
	if adjustment != (review.Adjustment{}) {
		chips = append(chips, sheet.Button{Label: "Reset", Tap: func() { in.actions.Adjust(review.Adjustment{}) }})
	}
	c.ChipRow(chips...)
}
