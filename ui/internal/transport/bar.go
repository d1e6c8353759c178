package transport

import (
	"fmt"
	"math"

	"fyne.io/fyne/v2"

	"fourtrack/review"
	"fourtrack/ui/internal/look"
	"fourtrack/ui/internal/sheet"
)

// Height is the bar's height.
const Height = 44

func (t *Transport) paint(p *sheet.Painter) {
	const margin, gap = 16, 6
	if t.call == nil || t.call.Extent.Length() == 0 {
		return
	}
	bounds := p.Bounds()
	y := bounds.Middle()
	t.paintPlay(p, sheet.R(margin, y-14, 36, 28))

	// The width comes from a fixed sample, so that the chips do not shiver as the digits change.
	x, total := float32(margin+36+12), review.Clock(t.length(), 2)
	digits := sheet.Body().Width("0") * (float32(len(total)) - 1)
	p.Text(x, y, review.Clock(t.position, 2), sheet.Body())
	x += digits + 4
	x += p.Text(x, y, "/ "+total, sheet.Body().In(look.Colors().Muted)) + 16

	if t.call.HasSound() {
		x += p.Chip(x, y, sheet.Toggle(sheet.Button{Label: "Loop", Tap: t.actions.ToggleLoop}, t.Looping())) + gap
		speed := sheet.Button{Label: speedLabel(speeds[t.speed]), Tap: func() { t.ShowMenuAtPointer(t.speedMenu()) }}
		x += p.Chip(x, y, sheet.Toggle(speed, speeds[t.speed] != 1)) + gap
		x += p.Chip(x, y, sheet.Toggle(sheet.Button{Label: "Skip silence", Tap: t.ToggleSkip}, t.skipping)) + gap
	}
	t.paintRemark(p, sheet.R(x+gap, y-10, bounds.W-margin-x-gap, 20))
}

// length is the call's own, unless a recording or a linked leg runs on after it.
func (t *Transport) length() float64 {
	return max(t.call.Duration.Or(review.At(t.call.Extent.End)).Seconds(), t.call.SoundSpan().End)
}

func (t *Transport) paintPlay(p *sheet.Painter, r sheet.Rect) {
	colors := look.Colors()
	switch {
	case !t.call.HasSound():
		p.Button(r, sheet.Button{Label: "▶", Tone: colors.Muted})
	case t.Playing():
		p.Button(r, sheet.Button{Tone: colors.Accent, Solid: true, Tap: t.Toggle})
		p.Fill(sheet.R(r.X+r.W/2-5, r.Y+8, 3, r.H-16), colors.OnAccent, 1)
		p.Fill(sheet.R(r.X+r.W/2+2, r.Y+8, 3, r.H-16), colors.OnAccent, 1)
	default:
		p.Button(r, sheet.Button{Label: "▶", Tone: colors.Accent, Solid: true, Tap: t.Toggle})
	}
}

// paintRemark says why there is no sound, or else how the words were fitted to it.
func (t *Transport) paintRemark(p *sheet.Painter, area sheet.Rect) {
	const doubtful = 0.5
	style, alignment := sheet.Style{Size: 11, Color: look.Colors().Muted}, &t.call.Analysis.Alignment
	var text string
	switch {
	case t.problem != "":
		text, style.Color = t.problem, look.Colors().Warning
	case !t.call.HasSound():
		text = "No recording: times are the export's own"
	case len(t.call.Turns) == 0:
	case alignment.Confidence < doubtful:
		text, style.Color = "Words fit the audio poorly", look.Colors().Warning
	case math.Abs(alignment.Correction.Seconds()) >= 0.05:
		text = fmt.Sprintf("Words aligned to audio: %+.1f s", alignment.Correction.Seconds())
	default:
		text = "Words aligned to audio"
	}
	text = style.Fit(text, area.W)
	area.X, area.W = area.Right()-style.Width(text), style.Width(text)
	if p.Spot(sheet.Spot{Rect: area, Tap: sheet.Do(t.actions.ShowAlignment)}) {
		style.Color = look.Colors().Accent
	}
	p.Text(area.X, area.Middle(), text, style)
}

func speedLabel(speed float64) string { return fmt.Sprintf("%g×", speed) }

func (t *Transport) speedMenu() *fyne.Menu {
	menu := fyne.NewMenu("")
	for i, speed := range speeds {
		item := fyne.NewMenuItem(speedLabel(speed), func() { t.ChangeSpeed(i - t.speed) })
		item.Checked = i == t.speed
		menu.Items = append(menu.Items, item)
	}
	return menu
}
