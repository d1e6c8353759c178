package workbench

import (
	"runtime"
	"strings"
	"unicode"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
)

// bindCommands builds the menus and the key table. No pane takes the focus, so the canvas gets every plain key
// except while a text field is being typed in.
func (w *Workbench) bindCommands() {
	w.keys = map[string]*command{}
	var menus []*fyne.Menu
	for _, group := range w.commandGroups() {
		menu := fyne.NewMenu(group.title)
		for _, c := range group.commands {
			if c.run == nil {
				menu.Items = append(menu.Items, fyne.NewMenuItemSeparator())
				continue
			}
			item := fyne.NewMenuItem(c.label, func() { w.perform(&c) })
			if c.key != "" {
				w.keys[c.key], item.Shortcut = &c, menuShortcut(c.key)
			}
			menu.Items = append(menu.Items, item)
		}
		menus = append(menus, menu)
	}
	// Fyne's own Quit would stop the UI thread without closing the window first.
	menus[0].Items = append(menus[0].Items, fyne.NewMenuItemSeparator(), &fyne.MenuItem{Label: "Quit", IsQuit: true, Action: w.window.Close})
	w.keys["Down"], w.keys["Up"], w.keys["Shift+Down"], w.keys["Shift+Up"] = w.keys["J"], w.keys["K"], w.keys["Shift+J"], w.keys["Shift+K"]
	w.window.SetMainMenu(fyne.NewMainMenu(menus...))

	canvas := w.window.Canvas()
	// Fyne turns these two into shortcuts of its own, which a focused text field rightly gets first.
	canvas.AddShortcut(&fyne.ShortcutUndo{}, func(fyne.Shortcut) { w.press("Ctrl+Z") })
	canvas.AddShortcut(&fyne.ShortcutSelectAll{}, func(fyne.Shortcut) { w.press("Ctrl+A") })
	w.listenToKeys(canvas)
}

func (w *Workbench) listenToKeys(canvas fyne.Canvas) {
	// Shift is followed through its own events, because the driver's modifiers are those of now, and not of a key
	// that has waited in the queue. A letter's case would be wrong under Caps Lock.
	shifted := false
	if keyboard, ok := canvas.(desktop.Canvas); ok {
		follow := func(down bool) func(*fyne.KeyEvent) {
			return func(event *fyne.KeyEvent) {
				if event.Name == desktop.KeyShiftLeft || event.Name == desktop.KeyShiftRight {
					shifted = down
				}
			}
		}
		keyboard.SetOnKeyDown(follow(true))
		keyboard.SetOnKeyUp(follow(false))
	}
	withShift := func(key string) string {
		if shifted {
			return "Shift+" + key
		}
		return key
	}
	canvas.SetOnTypedRune(func(r rune) {
		switch {
		case r == ' ':
			w.press("Space")
		case unicode.IsLetter(r):
			// A release of Shift is lost when a dialog opens under it, and a small letter shows that it is up.
			shifted = shifted && unicode.IsUpper(r)
			w.press(withShift(string(unicode.ToUpper(r))))
		default:
			w.press(string(r))
		}
	})
	canvas.SetOnTypedKey(func(event *fyne.KeyEvent) {
		switch event.Name {
		case fyne.KeyLeft, fyne.KeyRight, fyne.KeyUp, fyne.KeyDown:
			w.press(withShift(string(event.Name)))
		case fyne.KeyEscape:
			w.press("Escape")
		case fyne.KeyReturn, fyne.KeyEnter:
			w.acceptDialog()
		}
	})
}

// press runs the command that a key stands for. While a dialog is up, only Escape does anything.
func (w *Workbench) press(key string) {
	switch c := w.keys[key]; {
	case w.window.Canvas().Overlays().Top() != nil:
		if key == "Escape" {
			w.dismissDialog()
		}
	case c != nil && w.arriving:
		w.waitingKeys = append(w.waitingKeys, key)
	case c != nil:
		w.perform(c)
	}
}

// replayKeys presses the keys that came while a call was being opened.
func (w *Workbench) replayKeys() {
	waiting := w.waitingKeys
	w.waitingKeys = nil
	for _, key := range waiting {
		w.press(key)
	}
}

func (w *Workbench) perform(c *command) {
	if c.when == nil || c.when() {
		c.run()
	}
}

// menuShortcut is what a menu shows beside a command. Fyne acts only on those with Ctrl, and merely prints the rest.
// A Mac's own menus would act on all of them, even during typing, so there the plain keys are left to Help › Keys.
func menuShortcut(key string) fyne.Shortcut {
	shortcut := &desktop.CustomShortcut{}
	key, control := strings.CutPrefix(key, "Ctrl+")
	if control {
		shortcut.Modifier |= fyne.KeyModifierShortcutDefault
	} else if runtime.GOOS == "darwin" {
		return nil
	}
	key, shift := strings.CutPrefix(key, "Shift+")
	if shift {
		shortcut.Modifier |= fyne.KeyModifierShift
	}
	shortcut.KeyName = fyne.KeyName(key)
	return shortcut
}
