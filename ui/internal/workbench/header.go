package workbench

import (
	"cmp"
	"slices"

	"fourtrack/review"
	"fourtrack/ui/internal/inspector"
	"fourtrack/ui/internal/look"
	"fourtrack/ui/internal/sheet"
	"fourtrack/ui/internal/shown"
)

// paintHeader names the open call and says which of the four records it has.
func (w *Workbench) paintHeader(p *sheet.Painter) {
	const margin, gap = 16, 5
	call := w.call
	if call == nil {
		return
	}
	y, right := p.Bounds().Middle(), p.Bounds().W-margin
	for _, record := range slices.Backward([]struct {
		name string
		has  bool
	}{{"Words", call.Turns != nil}, {"Actions", call.Tools != nil}, {"Audio", call.HasSound()}, {"Line", call.Line != nil}}) {
		chip := sheet.Button{Label: "✓ " + record.name, Tone: look.Colors().Success}
		if !record.has {
			chip = sheet.Button{Label: "✗ " + record.name, Tone: look.Colors().Warning, Tap: func() { w.inspector.ShowTab(inspector.Findings) }}
		}
		right -= sheet.ChipWidth(chip.Label)
		p.Chip(right, y, chip)
		right -= gap
	}

	var started, length, ending string
	if !call.StartedAt.IsZero() {
		started = call.StartedAt.Local().Format("Jan 2 15:04")
	}
	if call.Duration.Known() {
		length = call.Duration.String()
	}
	if hangup, ok := call.Hangup(); ok && hangup.By != "" && hangup.By != review.RoleUnknown {
		ending = string(hangup.By) + " hung up"
	}
	room, small := right-margin-8, sheet.Small()
	title := shown.AgentLabel(cmp.Or(w.stored.AgentName, "Unnamed agent"), call.Agent.Version)
	facts := shown.Joined(small.Fit(call.ID, 150), call.Platform, started, length, ending)
	heading := sheet.Style{Size: 17, Color: look.Colors().Text, Bold: true}
	if width := heading.Width(title) + 12; width+small.Width(facts) <= room {
		p.Text(margin, y, title, heading)
		p.Text(margin+width, y+1, facts, small)
		return
	}
	p.TextWithin(margin, y-8, room, title, sheet.Heading())
	p.TextWithin(margin, y+10, room, facts, small)
}
