package sheet

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"fourtrack/ui/internal/look"
)

// Button is a labelled control. With no Tap it is only a label.
type Button struct {
	Label, Tip string
	// Tone colours the label and washes the background. The zero Tone is neutral.
	Tone color.NRGBA
	// Solid fills the button with its tone, for the main action or the choice in force.
	Solid bool
	Tap   func()
}

// Button draws b in r.
func (p *Painter) Button(r Rect, b Button) { p.control(r, b, 6, Body().Strong()) }

// SmallButton is Button in the smaller type of a chip.
func (p *Painter) SmallButton(r Rect, b Button) { p.control(r, b, 5, chipStyle().Strong()) }

// ChipHeight is the height of every chip.
const ChipHeight = 22

func chipStyle() Style { return Style{Size: 11.5} }

// ChipWidth returns the width of a chip with this label.
func ChipWidth(label string) float32 { return round(chipStyle().Width(label)) + 18 }

// Chip draws b as a small pill starting at x and centred on y, and returns its width.
func (p *Painter) Chip(x, y float32, b Button) float32 {
	width := ChipWidth(b.Label)
	p.control(R(x, y-ChipHeight/2, width, ChipHeight), b, ChipHeight/2, chipStyle())
	return width
}

// Chips draws pills in rows from the top left corner x, y, and returns their height.
func (p *Painter) Chips(x, y, width float32, chips ...Button) float32 {
	const gap = 6
	left, top := x, y
	for _, chip := range chips {
		chip.Label = chipStyle().Fit(chip.Label, width-ChipWidth(""))
		if left > x && left+ChipWidth(chip.Label) > x+width {
			left, top = x, top+ChipHeight+gap
		}
		left += p.Chip(left, top+ChipHeight/2, chip) + gap
	}
	return top + ChipHeight - y
}

// Toggle returns b, in the accent colour when on.
func Toggle(b Button, on bool) Button {
	if on {
		b.Tone, b.Solid = look.Colors().Accent, true
	}
	return b
}

func (p *Painter) control(r Rect, b Button, radius float32, style Style) {
	colors := look.Colors()
	hovered := p.Spot(Spot{Rect: r, Tip: b.Tip, Tap: Do(b.Tap)}) && b.Tap != nil
	var fill, hoverFill color.NRGBA
	switch {
	case b.Tone.A == 0:
		fill, hoverFill, style.Color = colors.Raised, colors.Hover, colors.Text
	case b.Solid:
		fill, hoverFill, style.Color = b.Tone, look.Tint(b.Tone, 0.85), colors.OnAccent
	default:
		fill, hoverFill, style.Color = look.Tint(b.Tone, 0.14), look.Tint(b.Tone, 0.26), b.Tone
	}
	if hovered {
		fill = hoverFill
	}
	p.Fill(r, fill, radius)
	p.TextCentred(r.Inset(2, 0), b.Label, style)
}

// Tabs draws a row of tabs across r, spread to fit.
func (p *Painter) Tabs(r Rect, labels []string, selected int, pick func(int)) {
	colors, style := look.Colors(), Body().Strong()
	free := r.W
	for _, label := range labels {
		free -= style.Width(label)
	}
	gap, x := min(22, free/float32(max(1, len(labels)-1))), r.X
	for i, label := range labels {
		width := style.Width(label)
		hovered := p.Spot(Spot{Rect: R(x-gap/2, r.Y, width+gap, r.H), Tap: func(Click) { pick(i) }})
		shown := style.In(colors.Muted)
		if hovered || i == selected {
			shown = style
		}
		if i == selected {
			p.Fill(R(x, r.Bottom()-2, width, 2), colors.Accent, 1)
		}
		p.Text(x, r.Middle(), label, shown)
		x += width + gap
	}
}

// Notice fills r with a centred message, for a pane that is empty or has failed, and the buttons that lead on.
func (p *Painter) Notice(r Rect, title, advice string, buttons ...Button) {
	const buttonHeight, gap = 34, 10
	heading, small := Heading(), Body().In(look.Colors().Muted)
	lines := small.Wrap(advice, min(460, r.W-32))
	height := 34 + small.LineHeight()*float32(len(lines))
	if len(buttons) > 0 {
		height += 18 + buttonHeight
	}
	y := r.Y + max(8, (r.H-height)*0.45)
	p.TextCentred(R(r.X+8, y, r.W-16, 28), title, heading)
	y += 34
	for _, line := range lines {
		p.TextCentred(R(r.X, y, r.W, small.LineHeight()), line, small)
		y += small.LineHeight()
	}
	widthOf := func(b Button) float32 { return Body().Strong().Width(b.Label) + 36 }
	x := r.X + (r.W+gap)/2
	for _, b := range buttons {
		x -= (widthOf(b) + gap) / 2
	}
	for _, b := range buttons {
		p.Button(R(x, y+18, widthOf(b), buttonHeight), b)
		x += widthOf(b) + gap
	}
}

// ShowMenu opens a menu at a position on the sheet.
func (s *Sheet) ShowMenu(menu *fyne.Menu, at fyne.Position) {
	// Fyne knows the pane that embeds a sheet and not the sheet, so the token in its corner stands for it.
	if on := fyne.CurrentApp().Driver().CanvasForObject(s.repaintToken); on != nil && menu != nil {
		widget.ShowPopUpMenuAtRelativePosition(menu, on, at, s.repaintToken)
	}
}

// ShowMenuAtPointer opens a menu under the control that was just clicked.
func (s *Sheet) ShowMenuAtPointer(menu *fyne.Menu) { s.ShowMenu(menu, s.pointer.at.AddXY(-12, 14)) }
