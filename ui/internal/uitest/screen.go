// Package uitest lets tests read and click panes on Fyne's software driver, and makes calls for them to show.
package uitest

import (
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/test"

	"fourtrack/ui/internal/look"
)

// Window starts an app with the product's theme and returns a window of it.
func Window(tb testing.TB) fyne.Window {
	app := test.NewTempApp(tb)
	app.Settings().SetTheme(look.Theme{})
	window := app.NewWindow("")
	window.SetPadded(false)
	tb.Cleanup(window.Close)
	return window
}

// label is a text on screen, with the widget that holds it and its middle in that widget.
type label struct {
	text   string
	holder fyne.Widget
	middle fyne.Position
}

func labels(object fyne.CanvasObject, holder fyne.Widget, origin fyne.Position) (found []label) {
	if !object.Visible() {
		return nil
	}
	var children []fyne.CanvasObject
	switch o := object.(type) {
	case *canvas.Text:
		return []label{{o.Text, holder, origin.Add(o.Position()).AddXY(o.Size().Width/2, o.Size().Height/2)}}
	case *fyne.Container:
		children, origin = o.Objects, origin.Add(o.Position())
	case fyne.Widget:
		children, origin = test.WidgetRenderer(o).Objects(), origin.Add(o.Position())
		if _, tappable := o.(fyne.Tappable); tappable {
			holder, origin = o, fyne.Position{}
		}
	}
	for _, child := range children {
		found = append(found, labels(child, holder, origin)...)
	}
	return found
}

// Text returns all the text in an object, in the order drawn, with single spaces between words.
func Text(object fyne.CanvasObject) string {
	var words []string
	for _, l := range labels(object, nil, fyne.Position{}) {
		words = append(words, strings.Fields(l.text)...)
	}
	return strings.Join(words, " ")
}

// Shows fails the test unless each of the phrases is in the object.
func Shows(tb testing.TB, object fyne.CanvasObject, phrases ...string) {
	tb.Helper()
	text := Text(object)
	for _, phrase := range phrases {
		if !strings.Contains(text, phrase) {
			tb.Fatalf("%q is not on screen, which shows: %s", phrase, text)
		}
	}
}

// Tap clicks the shortest text that starts with prefix.
func Tap(tb testing.TB, object fyne.CanvasObject, prefix string) {
	tb.Helper()
	found := slices.DeleteFunc(labels(object, nil, fyne.Position{}), func(l label) bool {
		return l.holder == nil || !strings.HasPrefix(l.text, prefix)
	})
	if len(found) == 0 {
		tb.Fatalf("nothing to click starts with %q in: %s", prefix, Text(object))
	}
	l := slices.MinFunc(found, func(a, b label) int { return len(a.text) - len(b.text) })
	l.holder.(fyne.Tappable).Tapped(&fyne.PointEvent{Position: l.middle})
}

// Draggable is a widget that follows the mouse button as well as drags.
type Draggable interface {
	fyne.Draggable
	desktop.Mouseable
}

// Drag presses at one position of a widget and lets go at another.
func Drag(widget Draggable, from, to fyne.Position) {
	widget.MouseDown(&desktop.MouseEvent{Position: from})
	widget.Dragged(&fyne.DragEvent{Position: to})
	widget.DragEnd()
}
