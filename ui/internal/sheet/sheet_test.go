package sheet

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
	"unicode/utf8"

	"fyne.io/fyne/v2"

	"fourtrack/ui/internal/uitest"
)

func randomText(random *rand.Rand) string {
	words := []string{"a", "appointment", "Grüße", "नमस्ते", "बुकिंग", "\n", "", "\x1b[31m", strings.Repeat("W", 90), "<b>"}
	parts := make([]string, random.IntN(25))
	for i := range parts {
		parts[i] = words[random.IntN(len(words))]
	}
	return strings.Join(parts, " ")
}

func TestWrappingLosesNothingAndFittingStaysInside(t *testing.T) {
	uitest.Window(t)
	random := rand.New(rand.NewPCG(3, 4))
	const kerning = 6 // Words are measured one by one.
	for range 150 {
		text, width := randomText(random), 40+random.Float32()*300
		end := 0
		for _, piece := range Body().Flow(text, width) {
			if piece.From != end || !utf8.ValidString(text[piece.From:piece.To]) {
				t.Fatalf("%q at %v: a piece runs from %d to %d after %d", text, width, piece.From, piece.To, end)
			}
			end = piece.To
		}
		if end != len(text) {
			t.Fatalf("%q at %v: the pieces end at %d", text, width, end)
		}
		if fitted := Body().Fit(text, width); Body().Width(fitted) > width+kerning || !strings.HasPrefix(text, strings.TrimSuffix(fitted, "…")) {
			t.Fatalf("%q fitted to %v is %q, %v wide", text, width, fitted, Body().Width(fitted))
		}
	}
}

func TestTheTopmostSpotWithAHandlerGetsTheClick(t *testing.T) {
	window, clicked := uitest.Window(t), ""
	s := New(fyne.NewSize(200, 100), func(p *Painter) {
		p.Spot(Spot{Rect: p.Bounds(), Tap: func(Click) { clicked = "background" }})
		p.Button(R(10, 10, 80, 30), Button{Label: "Button", Tap: func() { clicked = "button" }})
		p.Button(R(100, 10, 80, 30), Button{Label: "Label"})
	})
	window.SetContent(s)
	for label, want := range map[string]string{"Button": "button", "Label": "background"} {
		if uitest.Tap(t, s, label); clicked != want {
			t.Errorf("a click on %s went to the %s", label, clicked)
		}
	}
	clicked = ""
	if uitest.Drag(s, fyne.NewPos(20, 20), fyne.NewPos(24, 21)); clicked != "button" {
		t.Error("a shaky click on the button was lost")
	}
}

func TestAPageScrollsNoFurtherThanItsContent(t *testing.T) {
	window, rows := uitest.Window(t), 100
	var scroller *Scroller
	s := New(fyne.NewSize(200, 100), func(p *Painter) {
		scroller.Page(p, p.Bounds(), 0, func(c *Column) {
			for row := range rows {
				c.Say(fmt.Sprintf("row%d.", row), Body())
			}
		})
	})
	scroller = NewScroller(s)
	window.SetContent(s)
	s.Scrolled(&fyne.ScrollEvent{Scrolled: fyne.Delta{DY: -1e6}})
	if uitest.Shows(t, s, "row99."); strings.Contains(uitest.Text(s), "row50.") {
		t.Error("rows far out of view are drawn")
	}
	rows = 3
	s.Redraw()
	uitest.Shows(t, s, "row0.")
}
