package sheet

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"
)

// Entry is a text field that gives the keyboard back on Enter or Escape, so that single keys work again.
type Entry struct {
	widget.Entry
	// OnLeave is called whenever the field loses the keyboard.
	OnLeave func()
	// OnEnter and OnEscape, if set, are called after their key has given the keyboard back.
	OnEnter, OnEscape func()
}

// NewEntry returns an empty one-line field.
func NewEntry(placeholder string) *Entry {
	e := &Entry{}
	e.PlaceHolder, e.Wrapping = placeholder, fyne.TextWrap(fyne.TextTruncateClip)
	e.ExtendBaseWidget(e)
	return e
}

// Wrap lets the text run on over several lines.
func (e *Entry) Wrap() { e.MultiLine, e.Wrapping = true, fyne.TextWrapWord }

// TypedKey implements fyne.Focusable.
func (e *Entry) TypedKey(key *fyne.KeyEvent) {
	switch key.Name {
	case fyne.KeyEscape, fyne.KeyReturn, fyne.KeyEnter:
		if on := fyne.CurrentApp().Driver().CanvasForObject(e); on != nil {
			on.Unfocus()
		}
		then := e.OnEnter
		if key.Name == fyne.KeyEscape {
			then = e.OnEscape
		}
		if then != nil {
			then()
		}
	default:
		e.Entry.TypedKey(key)
	}
}

// FocusLost implements fyne.Focusable.
func (e *Entry) FocusLost() {
	e.Entry.FocusLost()
	if e.OnLeave != nil {
		e.OnLeave()
	}
}
