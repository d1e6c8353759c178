package look

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"fourtrack/assets"
)

var (
	regular = fyne.NewStaticResource("Inter-Regular.otf", assets.FontRegular)
	bold    = fyne.NewStaticResource("Inter-SemiBold.otf", assets.FontBold)

	// Devanagari is the font for runs of Hindi text.
	Devanagari = fyne.NewStaticResource("NotoSansDevanagari-Regular.ttf", assets.FontDevanagari)
)

// Theme makes Fyne's own widgets match the panes. The zero Theme is dark.
type Theme struct{ Light bool }

var _ fyne.Theme = Theme{}

func (t Theme) palette() *Palette {
	if t.Light {
		return &light
	}
	return &dark
}

// Color implements fyne.Theme. The system's variant is ignored, because the user chooses in the View menu.
func (t Theme) Color(name fyne.ThemeColorName, _ fyne.ThemeVariant) color.Color {
	p := t.palette()
	switch name {
	case theme.ColorNameBackground, theme.ColorNameOverlayBackground, theme.ColorNameHeaderBackground:
		return p.Panel
	case theme.ColorNameInputBackground:
		return p.Canvas
	case theme.ColorNameMenuBackground, theme.ColorNameButton, theme.ColorNameDisabledButton:
		return p.Raised
	case theme.ColorNameInputBorder:
		return p.Hover
	case theme.ColorNameSeparator:
		return p.Border
	case theme.ColorNameForeground:
		return legibleInMenus(p.Text)
	case theme.ColorNamePlaceHolder, theme.ColorNameDisabled:
		return p.Muted
	case theme.ColorNamePrimary, theme.ColorNameHyperlink:
		return p.Accent
	case theme.ColorNameForegroundOnPrimary:
		return p.OnAccent
	case theme.ColorNameFocus, theme.ColorNameSelection:
		return Tint(p.Accent, 0.3)
	case theme.ColorNameError:
		return p.Danger
	case theme.ColorNameWarning:
		return p.Warning
	case theme.ColorNameSuccess:
		return p.Success
	}
	if t.Light {
		return theme.DefaultTheme().Color(name, theme.VariantLight)
	}
	return theme.DefaultTheme().Color(name, theme.VariantDark)
}

// legibleInMenus returns c, all but opaque. Fyne 2.7 dims a menu's keys by taking the low byte of 95% of the 16-bit
// alpha, which is 50 for an opaque colour and 190 for this one.
func legibleInMenus(c color.NRGBA) color.Color {
	r, g, b, _ := c.RGBA()
	return color.RGBA64{R: uint16(r), G: uint16(g), B: uint16(b), A: 65413}
}

// Font implements fyne.Theme.
func (Theme) Font(style fyne.TextStyle) fyne.Resource {
	switch {
	case style.Monospace || style.Symbol:
		return theme.DefaultTheme().Font(style)
	case style.Bold:
		return bold
	default:
		return regular
	}
}

// Icon implements fyne.Theme.
func (Theme) Icon(name fyne.ThemeIconName) fyne.Resource { return theme.DefaultTheme().Icon(name) }

// Size implements fyne.Theme, a little tighter than Fyne's own.
func (Theme) Size(name fyne.ThemeSizeName) float32 {
	switch name {
	case theme.SizeNameText:
		return 13
	case theme.SizeNameInnerPadding:
		return 7
	case theme.SizeNameInputRadius, theme.SizeNameSelectionRadius:
		return 6
	default:
		return theme.DefaultTheme().Size(name)
	}
}
