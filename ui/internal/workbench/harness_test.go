package workbench

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"fourtrack/review"
	"fourtrack/review/library"
	"fourtrack/review/pipeline"
	"fourtrack/ui/internal/uitest"
)

// user works a workbench on a library of the test's own.
type user struct {
	*Workbench
	t      testing.TB
	thread *uitest.Thread
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func write(t testing.TB, folder, name, content string) string {
	path := filepath.Join(folder, name)
	must(t, os.WriteFile(path, []byte(content), 0o600))
	return path
}

func newUser(t testing.TB) *user {
	home := t.TempDir()
	t.Setenv("HOME", home)
	t.Setenv("ALSA_CONFIG_PATH", write(t, home, "no-sound-card.conf", ""))
	lib, err := library.Open(filepath.Join(home, "library.db"))
	must(t, err)
	checks, err := pipeline.ForLibrary(t.Context(), lib, pipeline.Config{})
	must(t, err)
	u := &user{t: t, thread: &uitest.Thread{}}
	u.Workbench = New(t.Context(), uitest.Window(t), Options{
		Library: lib, Pipeline: checks, Version: "1.0.0", Preferences: filepath.Join(home, "window.json"), Dispatch: u.thread.Dispatch,
	})
	t.Cleanup(func() {
		u.Close()
		must(t, lib.Close())
	})
	u.sees("Load demo calls")
	return u
}

func userWithDemo(t testing.TB) *user {
	u := newUser(t)
	u.taps("Load demo calls")
	u.sees("11 calls added")
	// A slow import opens whichever call came first.
	u.queue.Search("")
	u.until("the worst call", func() bool { return u.call != nil && u.call.ID == "demo-failed-transfer" && !u.arriving })
	u.sees("11 calls ·")
	return u
}

func (u *user) until(what string, done func() bool) {
	u.t.Helper()
	u.thread.Until(u.t, what, done)
}

// screen is the dialog or menu on top, or else the window.
func (u *user) screen() fyne.CanvasObject {
	if top := u.window.Canvas().Overlays().Top(); top != nil {
		return top
	}
	return u.root
}

func (u *user) sees(phrase string) {
	u.t.Helper()
	defer func() { uitest.Shows(u.t, u.screen(), phrase) }()
	u.until(phrase, func() bool { return strings.Contains(uitest.Text(u.screen()), phrase) })
}

func (u *user) taps(prefix string) {
	u.t.Helper()
	u.sees(prefix)
	uitest.Tap(u.t, u.screen(), prefix)
}

func (u *user) presses(keys ...string) {
	for _, key := range keys {
		u.press(key)
	}
}

// enters types into the field that has the focus, in place of its text, and presses Enter.
func (u *user) enters(text string) {
	field := u.window.Canvas().Focused()
	field.(interface{ SetText(string) }).SetText("")
	test.Type(field, text)
	field.TypedKey(&fyne.KeyEvent{Name: fyne.KeyReturn})
}

func (u *user) opens(id string) {
	u.t.Helper()
	u.queue.Search("id:" + id)
	u.until(id, func() bool {
		return u.call != nil && u.call.ID == id && !u.arriving && u.queue.Query().String() == "id:"+id
	})
}

// stores waits until so many of the library's calls fit a query.
func (u *user) stores(calls int, text string) {
	u.t.Helper()
	query, err := library.ParseQuery(text)
	must(u.t, err)
	u.until(text, func() bool {
		count, err := u.library.Count(u.t.Context(), query)
		must(u.t, err)
		return count == calls
	})
}

func demoKey(id string) review.Key { return review.Key{Platform: "demo", ID: id} }
