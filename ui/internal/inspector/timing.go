package inspector

import (
	"slices"

	"fourtrack/review"
	"fourtrack/ui/internal/look"
	"fourtrack/ui/internal/sheet"
	"fourtrack/ui/internal/shown"
)

func (in *Inspector) paintTiming(c *sheet.Column) {
	colors, timing := look.Colors(), &in.call.Analysis.Timing
	seconds := func(name string, value review.Time) {
		if value.Known() {
			c.Field(name, shown.Seconds(value.Seconds()), colors.Text)
		} else {
			c.Field(name, "not known", colors.Muted)
		}
	}
	waits := make([]float64, len(timing.Replies))
	for i, wait := range timing.Replies {
		waits[i] = wait.Length()
	}
	slices.Sort(waits)
	var median, longest review.Time
	if n := len(waits); n > 0 {
		median, longest = review.At((waits[(n-1)/2]+waits[n/2])/2), review.At(waits[n-1])
	}
	seconds("First audio", timing.FirstAudio)
	seconds("Median wait", median)
	seconds("Longest wait", longest)
	seconds("Farewell to hangup", timing.FarewellToHangup)
	if in.call.HasSound() {
		c.Gap(8)
		c.ChipRow(sheet.Button{Label: "▶ First and last five seconds (E)", Tap: in.actions.PlayEnds})
	}

	c.Section("Wait before each reply")
	if len(waits) == 0 {
		c.Say("No reply can be timed: that needs a recording, or the end times of the caller's turns.", sheet.Small())
		return
	}
	for _, wait := range timing.Replies {
		in.paintWait(c, wait, max(3, longest.Seconds()))
	}
	c.Gap(6)
	c.Say("≈ marks a wait taken from the export's stamps and not from the audio. Click one to hear it.", sheet.Small())
}

func (in *Inspector) paintWait(c *sheet.Column, wait review.Wait, fullScale float64) {
	const clockWidth, valueWidth, leadIn = 50, 84, 1.5
	colors, row := look.Colors(), c.Row(22)
	if row.Bottom() < 0 || row.Y > c.Bounds().H {
		return
	}
	tone, value := colors.Agent, shown.Seconds(wait.Length())
	if !wait.Measured {
		value = "≈ " + value
	}
	if wait.Tool {
		tone, value = colors.Tool, "tool · "+value
	}
	if c.Spot(sheet.Spot{Rect: row, Tip: in.call.Speech[wait.Turn].Text, Tap: func(sheet.Click) {
		in.actions.Play(review.Span{Start: wait.Start - leadIn, End: wait.End + leadIn})
	}}) {
		c.Fill(row, colors.Raised, 4)
	}
	c.Text(row.X+2, row.Middle(), review.Clock(wait.End, 0), sheet.Small())
	length := float32(max(0, wait.Length())/fullScale) * (row.W - clockWidth - valueWidth)
	c.Fill(sheet.R(row.X+clockWidth, row.Y+6, max(2, length), 10), tone, 2)
	c.TextRight(row.Right()-2, row.Middle(), value, sheet.Small().In(colors.Text))
}
