package workbench

import (
	"os"
	"path/filepath"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/dialog"
	"fyne.io/fyne/v2/storage"
	"fyne.io/fyne/v2/widget"

	"fourtrack/ui/internal/sheet"
	"fourtrack/ui/internal/shown"
)

// openDialog is a dialog on screen. Fyne's dialogs ignore Enter and Escape, so the workbench passes those on.
type openDialog struct {
	dialog.Dialog
	accept func()
}

const dialogWidth = 560

func (w *Workbench) show(d dialog.Dialog, size fyne.Size, accept func()) {
	open := &openDialog{d, accept}
	w.dialogs = append(w.dialogs, open)
	d.SetOnClosed(func() {
		w.dialogs = slices.DeleteFunc(w.dialogs, func(other *openDialog) bool { return other == open })
	})
	w.window.Canvas().Unfocus()
	d.Show()
	d.Resize(size.Min(w.window.Canvas().Size().SubtractWidthHeight(40, 40)))
}

func (w *Workbench) acceptDialog() {
	if n := len(w.dialogs); n > 0 && w.dialogs[n-1].accept != nil {
		w.dialogs[n-1].accept()
	}
}

func (w *Workbench) dismissDialog() {
	if n := len(w.dialogs); n > 0 {
		w.dialogs[n-1].Dismiss()
	}
}

func paragraph(text string) *widget.Label {
	return &widget.Label{Text: text, Wrapping: fyne.TextWrapWord}
}

// fail says what could not be done, and why.
func (w *Workbench) fail(what string, err error) {
	text := paragraph(shown.Capital(err.Error()))
	text.Selectable = true
	d := dialog.NewCustom(what+" failed", "Close", text, w.window)
	w.show(d, fyne.NewSize(dialogWidth, 0), d.Hide)
}

func (w *Workbench) confirm(title, text, verb string, yes func()) {
	d := w.question(title, verb, paragraph(text), yes)
	w.show(d, fyne.NewSize(dialogWidth, 0), d.Confirm)
}

// confirmLoss is confirm for what cannot be undone: Enter does not accept it.
func (w *Workbench) confirmLoss(title, text, verb string, yes func()) {
	d := w.question(title, verb, paragraph(text), yes)
	d.SetConfirmImportance(widget.DangerImportance)
	w.show(d, fyne.NewSize(dialogWidth, 0), nil)
}

func (w *Workbench) question(title, verb string, content fyne.CanvasObject, yes func()) *dialog.ConfirmDialog {
	return dialog.NewCustomConfirm(title, verb, "Cancel", content, func(accepted bool) {
		if accepted {
			yes()
		}
	}, w.window)
}

// entry returns a field for a form, in which Enter accepts the dialog and Escape dismisses it.
func (w *Workbench) entry(placeholder string) *sheet.Entry {
	field := sheet.NewEntry(placeholder)
	field.OnEnter, field.OnEscape = w.acceptDialog, w.dismissDialog
	return field
}

// form asks for a few values. An item without a label is a remark, and goes under them.
func (w *Workbench) form(title, verb string, submit func(), items ...*widget.FormItem) {
	fields := widget.NewForm()
	content := container.NewVBox(fields)
	for _, item := range items {
		if item.Text == "" {
			content.Add(item.Widget)
		} else {
			fields.AppendItem(item)
		}
	}
	d := w.question(title, verb, content, submit)
	w.show(d, fyne.NewSize(dialogWidth, 0), d.Confirm)
	for _, item := range items {
		object := item.Widget
		if row, ok := object.(*fyne.Container); ok {
			object = row.Objects[0]
		}
		if field, ok := object.(*sheet.Entry); ok {
			field.CursorColumn = len([]rune(field.Text))
			w.window.Canvas().Focus(field)
			break
		}
	}
}

func remark(text string) *widget.FormItem {
	label := paragraph(text)
	label.Importance = widget.LowImportance
	return widget.NewFormItem("", label)
}

// page shows a scrolling column, and returns the function that draws it again.
func (w *Workbench) page(title string, size fyne.Size, fill func(*sheet.Column)) (redraw func()) {
	var scroller *sheet.Scroller
	content := sheet.New(fyne.Size{}, func(p *sheet.Painter) { scroller.Page(p, p.Bounds(), 12, fill) })
	scroller = sheet.NewScroller(content)
	d := dialog.NewCustom(title, "Close", content, w.window)
	w.show(d, size, d.Hide)
	return content.Redraw
}

func (w *Workbench) showPicker(picker *dialog.FileDialog, title string) {
	picker.SetTitleText(title)
	picker.SetView(dialog.ListView)
	if folder, err := storage.ListerForURI(storage.NewFileURI(w.prefs.Folder)); err == nil {
		picker.SetLocation(folder)
	}
	w.show(picker, fyne.NewSize(860, 580), nil)
}

func (w *Workbench) pickFile(title string, picked func(path string)) {
	w.showPicker(dialog.NewFileOpen(func(file fyne.URIReadCloser, err error) {
		switch {
		case err != nil:
			w.fail(title, err)
		case file != nil:
			file.Close()
			w.prefs.Folder = filepath.Dir(file.URI().Path())
			picked(file.URI().Path())
		}
	}, w.window), title)
}

func (w *Workbench) pickFolder(title string, picked func(path string)) {
	w.showPicker(dialog.NewFolderOpen(func(folder fyne.ListableURI, err error) {
		switch {
		case err != nil:
			w.fail(title, err)
		case folder != nil:
			w.prefs.Folder = folder.Path()
			picked(folder.Path())
		}
	}, w.window), title)
}

// pathItem is a field for a path, with a button that picks a folder for it.
func (w *Workbench) pathItem(label string, field *sheet.Entry, picked func(folder string)) *widget.FormItem {
	browse := widget.NewButton("Folder…", func() { w.pickFolder("Choose a folder", picked) })
	return widget.NewFormItem(label, container.NewBorder(nil, nil, nil, browse, field))
}

// pickTarget asks where to save a file, and for whatever more is given. Fyne's own dialog would empty an existing file
// before anything is written.
func (w *Workbench) pickTarget(title, name string, picked func(path string), more ...*widget.FormItem) {
	field := w.entry("")
	field.SetText(filepath.Join(w.prefs.Folder, name))
	file := w.pathItem("File", field, func(folder string) { field.SetText(filepath.Join(folder, filepath.Base(field.Text))) })
	w.form(title, "Save", func() {
		path := field.Text
		w.prefs.Folder = filepath.Dir(path)
		if _, err := os.Stat(path); err != nil {
			picked(path)
			return
		}
		w.confirmLoss("Replace the file?", path+" exists already.", "Replace", func() { picked(path) })
	}, append([]*widget.FormItem{file}, more...)...)
}
