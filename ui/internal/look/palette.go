// Package look holds the window's colours, fonts and symbols, and the Fyne theme made from them.
package look

import (
	"image/color"

	"fyne.io/fyne/v2"

	"fourtrack/review"
)

// Palette names every colour by its use.
type Palette struct {
	Canvas, Panel, Raised, Hover, Border, Grid color.NRGBA
	Text, Muted                                color.NRGBA
	Accent, OnAccent                           color.NRGBA
	Agent, Caller, Human, Tool                 color.NRGBA
	Danger, Warning, Success                   color.NRGBA
}

func rgb(hex uint32) color.NRGBA {
	return color.NRGBA{R: uint8(hex >> 16), G: uint8(hex >> 8), B: uint8(hex), A: 0xff}
}

var dark = Palette{
	Canvas: rgb(0x14171b), Panel: rgb(0x1b1f26), Raised: rgb(0x272c35), Hover: rgb(0x323845),
	Border: rgb(0x2d323c), Grid: rgb(0x20242b),
	Text: rgb(0xe8ebf0), Muted: rgb(0x939cab),
	Accent: rgb(0x5aa7ff), OnAccent: rgb(0x0c1a2b),
	Agent: rgb(0x5aa7ff), Caller: rgb(0x3ecfb2), Human: rgb(0xf59fd0), Tool: rgb(0xb294f8),
	Danger: rgb(0xff7272), Warning: rgb(0xf5b544), Success: rgb(0x62d387),
}

var light = Palette{
	Canvas: rgb(0xffffff), Panel: rgb(0xf4f5f8), Raised: rgb(0xe6e9ee), Hover: rgb(0xd9dde5),
	Border: rgb(0xd8dce3), Grid: rgb(0xeef0f4),
	Text: rgb(0x1a1e25), Muted: rgb(0x5c6675),
	Accent: rgb(0x1663cf), OnAccent: rgb(0xffffff),
	Agent: rgb(0x1663cf), Caller: rgb(0x087a68), Human: rgb(0xb02d7c), Tool: rgb(0x6d41d1),
	Danger: rgb(0xc92a2a), Warning: rgb(0x966000), Success: rgb(0x1c7a3e),
}

// Colors returns the palette of the theme in use.
func Colors() *Palette {
	current, _ := fyne.CurrentApp().Settings().Theme().(Theme)
	return current.palette()
}

// Tint returns c at the given opacity, for a wash behind text of that colour.
func Tint(c color.NRGBA, opacity float32) color.NRGBA {
	c.A = uint8(opacity * 255)
	return c
}

// Role returns the colour of a speaker or track.
func (p *Palette) Role(role review.Role) color.NRGBA {
	switch role {
	case review.RoleAgent:
		return p.Agent
	case review.RoleCaller:
		return p.Caller
	case review.RoleHuman:
		return p.Human
	default:
		return p.Muted
	}
}

// Severity returns a severity's colour, and the symbol that says the same without colour.
func (p *Palette) Severity(severity review.Severity) (color.NRGBA, string) {
	switch severity {
	case review.SeverityCritical:
		return p.Danger, "■"
	case review.SeverityHigh:
		return p.Danger, "▲"
	case review.SeverityMedium:
		return p.Warning, "●"
	default:
		return p.Muted, "○"
	}
}

// Finding is Severity, except that a refuted finding is greyed and crossed.
func (p *Palette) Finding(finding *review.Finding) (color.NRGBA, string) {
	if finding.Verdict == review.Refuted {
		return p.Muted, "✗"
	}
	return p.Severity(finding.Severity)
}

// Verdict returns a verdict's colour.
func (p *Palette) Verdict(verdict review.Verdict) color.NRGBA {
	switch verdict {
	case review.Confirmed:
		return p.Danger
	case review.Plausible:
		return p.Warning
	default:
		return p.Muted
	}
}

// Proof returns the colour and symbol of a handoff or one of its layers.
func (p *Palette) Proof(proof review.Proof) (color.NRGBA, string) {
	switch proof {
	case review.Proven:
		return p.Success, "✓"
	case review.Failed:
		return p.Danger, "✗"
	default:
		return p.Muted, "?"
	}
}
