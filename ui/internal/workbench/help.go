package workbench

import (
	"strings"

	"fyne.io/fyne/v2"

	"fourtrack/review/library"
	"fourtrack/review/pipeline"
	"fourtrack/ui/internal/look"
	"fourtrack/ui/internal/sheet"
)

func (w *Workbench) showKeys() {
	const columns, gap, keyWidth = 3, 18, 94
	groups := append(w.commandGroups(), commandGroup{"On the timeline", []command{
		{label: "Seek", key: "Click"}, {label: "Select a span", key: "Drag"}, {label: "Scrub with sound", key: "Drag the ruler"},
		{label: "Pan", key: "Wheel"}, {label: "Zoom at the pointer", key: "Ctrl+wheel"},
	}})
	w.page("Keys", fyne.NewSize(940, 660), func(c *sheet.Column) {
		width := (c.W+gap)/columns - gap
		var sides [columns]*sheet.Column
		for i := range sides {
			sides[i] = c.Column(c.X+float32(i)*(width+gap), c.Y-12, width)
		}
		for _, group := range groups {
			side := sides[0]
			for _, other := range sides {
				if other.Y < side.Y {
					side = other
				}
			}
			started := false
			for _, command := range group.commands {
				if command.key == "" {
					continue
				}
				if !started {
					side.Section(group.title)
					started = true
				}
				y := side.Row(20).Middle()
				side.Text(side.X, y, command.key, sheet.Small().Strong().In(look.Colors().Accent))
				side.TextWithin(side.X+keyWidth, y, side.W-keyWidth, strings.TrimSuffix(command.label, "…"), sheet.Body())
			}
			c.Y = max(c.Y, side.Y)
		}
	})
}

func (w *Workbench) showFilterHelp() {
	w.page("Search filters", fyne.NewSize(720, 620), func(c *sheet.Column) {
		c.Say("Plain words search the transcripts, and quotes keep a phrase together. Filters narrow the list, and a minus in front of anything leaves those calls out.", sheet.Body())
		c.Gap(10)
		for _, field := range library.Fields() {
			summary := field.Summary
			if len(field.Choices) > 0 {
				summary += "\n" + strings.Join(field.Choices, ", ")
			}
			c.Field(field.Name+":", summary, look.Colors().Text)
		}
	})
}

func (w *Workbench) showChecks() {
	w.page("What the checks look for", fyne.NewSize(780, 660), func(c *sheet.Column) {
		for _, check := range pipeline.Checks() {
			c.Field(check.Title+"\n"+check.ID, check.Summary, look.Colors().Text)
		}
	})
}

func (w *Workbench) showAbout() {
	w.page("About Fourtrack", fyne.NewSize(dialogWidth, 260), func(c *sheet.Column) {
		c.Say("A workbench for reviewing AI voice-agent calls.", sheet.Body())
		c.Gap(10)
		c.Field("Version", w.version, look.Colors().Text)
		c.Field("Library", w.library.Path(), look.Colors().Text)
		c.Field("Licence", "MIT. The parts that others made are listed in the third-party notices.", look.Colors().Text)
	})
}
