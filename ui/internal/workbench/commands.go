package workbench

import (
	"fyne.io/fyne/v2"

	"fourtrack/review"
	"fourtrack/ui/internal/timeline"
)

// command is one thing that the user can do. The menus, the keys and the list of keys are all made from these.
type command struct {
	label string
	// key is written as people read it: "J", "Shift+N", "Ctrl+O". It may be empty.
	key string
	run func()
	// when says whether the command makes sense now. Nil means always.
	when func() bool
}

type commandGroup struct {
	title string
	// commands has a zero command wherever its menu has a separator.
	commands []command
}

func (w *Workbench) hasCall() bool     { return w.call != nil && w.mode != charting }
func (w *Workbench) isReviewing() bool { return w.call != nil && w.mode == reviewing }
func (w *Workbench) hasQueue() bool    { return w.mode != exporting }

func (w *Workbench) commandGroups() []commandGroup {
	return []commandGroup{
		{"File", w.fileCommands()}, {"Queue", w.queueCommands()}, {"Review", w.reviewCommands()},
		{"Play", w.playCommands()}, {"View", w.viewCommands()}, {"Library", w.libraryCommands()},
		{"Help", []command{
			{"Keys", "?", w.showKeys, nil},
			{"Search filters", "", w.showFilterHelp, nil},
			{"What the checks look for", "", w.showChecks, nil},
			{"About Fourtrack", "", w.showAbout, nil},
		}},
	}
}

func (w *Workbench) fileCommands() []command {
	return []command{
		{"Import a file…", "Ctrl+O", w.importFile, nil},
		{"Import a folder…", "Ctrl+Shift+O", w.importFolder, nil},
		{"Load demo calls", "", w.loadDemo, nil},
		{},
		{"Fetch new calls", "Ctrl+R", w.fetchNewCalls, nil},
		{"Connections…", "", w.editConnections, nil},
		{"Watch a folder…", "", w.editWatchedFolder, nil},
		{},
		{"Download recordings", "", w.download, w.isReviewing},
		{"Attach a recording…", "", w.attach, w.isReviewing},
		{"Link a second call leg…", "", w.linkLeg, w.isReviewing},
		{},
		{"Export redacted evidence…", "Ctrl+E", w.startExport, w.hasCall},
		{"Copy the transcript", "", func() { fyne.CurrentApp().Clipboard().SetContent(w.transcript.PlainText()) }, w.isReviewing},
	}
}

func (w *Workbench) queueCommands() []command {
	return []command{
		{"Search", "/", func() { w.window.Canvas().Focus(w.queue.Entry()) }, w.hasQueue},
		{"Filter…", "Ctrl+F", w.queue.ShowFilters, w.hasQueue},
		{"Save this search…", "", func() { w.saveSearch(w.queue.Query().String()) }, w.hasQueue},
		{"List again", "R", w.queue.Reload, w.hasQueue},
		{},
		{"Next call", "J", func() { w.moveCall(1) }, nil},
		{"Previous call", "K", func() { w.moveCall(-1) }, nil},
		{"Select the next too", "Shift+J", func() { w.queue.Step(1, true) }, w.isReviewing},
		{"Select the previous too", "Shift+K", func() { w.queue.Step(-1, true) }, w.isReviewing},
		{"Select all", "Ctrl+A", w.queue.SelectAll, w.isReviewing},
	}
}

func (w *Workbench) reviewCommands() []command {
	return []command{
		{"Next finding", "N", func() { w.moveFinding(1) }, w.hasCall},
		{"Previous finding", "Shift+N", func() { w.moveFinding(-1) }, w.hasCall},
		{"Next handoff", "H", w.nextHandoff, w.hasCall},
		{},
		{"Confirmed", "1", func() { w.judge(review.Confirmed) }, w.isReviewing},
		{"Plausible", "2", func() { w.judge(review.Plausible) }, w.isReviewing},
		{"Refuted", "3", func() { w.judge(review.Refuted) }, w.isReviewing},
		{"Write a note", "M", w.focusNote, w.isReviewing},
		{"Undo", "Ctrl+Z", w.undo, nil},
		{},
		{"Close as no fault", "C", w.closeAsSound, w.isReviewing},
		{"Mark a missed fault…", "X", w.markFault, w.isReviewing},
		{"Tags…", "T", w.editTags, w.isReviewing},
		{"Hold or release", "", w.toggleHold, w.isReviewing},
		{"Name the agent…", "", w.nameAgent, w.isReviewing},
	}
}

func (w *Workbench) playCommands() []command {
	t := w.transport
	const step, fineStep = 1, 0.05
	return []command{
		{"Play or pause", "Space", t.Toggle, w.hasCall},
		{"Play the finding", "P", w.playFinding, w.hasCall},
		{"Play the first and last 5 s", "E", w.playEnds, w.hasCall},
		{"Loop the selection", "L", w.toggleLoop, w.hasCall},
		{},
		{"Back 1 s", "Left", func() { t.Seek(t.Playhead() - step) }, w.hasCall},
		{"On 1 s", "Right", func() { t.Seek(t.Playhead() + step) }, w.hasCall},
		{"Back 50 ms, with sound", "Shift+Left", func() { t.Scrub(t.Playhead() - fineStep) }, w.hasCall},
		{"On 50 ms, with sound", "Shift+Right", func() { t.Scrub(t.Playhead() + fineStep) }, w.hasCall},
		{"Previous turn or event", ",", func() { w.stepEntry(-1) }, w.hasCall},
		{"Next turn or event", ".", func() { w.stepEntry(1) }, w.hasCall},
		{},
		{"Slower", "[", func() { t.ChangeSpeed(-1) }, w.hasCall},
		{"Faster", "]", func() { t.ChangeSpeed(1) }, w.hasCall},
		{"Skip silence", "Z", t.ToggleSkip, w.hasCall},
		{"Solo each track in turn", "O", t.CycleSolo, w.hasCall},
	}
}

func (w *Workbench) viewCommands() []command {
	const zoomStep, panStep = 0.6, 0.25
	return []command{
		{"Zoom in", "W", func() { w.timeline.Zoom(zoomStep) }, w.hasCall},
		{"Zoom out", "S", func() { w.timeline.Zoom(1 / zoomStep) }, w.hasCall},
		{"Pan left", "A", func() { w.timeline.Pan(-panStep) }, w.hasCall},
		{"Pan right", "D", func() { w.timeline.Pan(panStep) }, w.hasCall},
		{"Fit the selection", "F", w.fitSelection, w.hasCall},
		{"Fit the call", "0", w.timeline.FitCall, w.hasCall},
		{"Start the selection here", "Shift+I", func() { w.selectEdge(true) }, w.hasCall},
		{"End the selection here", "Shift+O", func() { w.selectEdge(false) }, w.hasCall},
		{},
		{"Ruler in call time", "", func() { w.setClock(timeline.CallTime) }, nil},
		{"Ruler in local time", "", func() { w.setClock(timeline.LocalTime) }, nil},
		{"Ruler in UTC", "", func() { w.setClock(timeline.UTCTime) }, nil},
		{},
		{"Next tab", "I", w.nextTab, nil},
		{"Signals", "G", w.toggleSignals, w.hasQueue},
		{"Light or dark", "Ctrl+T", w.toggleTheme, nil},
		{"Leave", "Escape", w.leave, nil},
	}
}

func (w *Workbench) libraryCommands() []command {
	return []command{
		{"Settings and rule files…", "", w.editRules, nil},
		{"Reviewer's name…", "", w.editReviewer, nil},
		{"Merge another library's verdicts…", "", w.merge, nil},
		{},
		{"Exports made so far", "", w.showExportLog, nil},
		{"Disk use…", "", w.showUsage, nil},
		{"Remove the selected calls…", "", w.remove, w.isReviewing},
	}
}

// selectionMenu offers what can be done to many calls at once.
func (w *Workbench) selectionMenu() *fyne.Menu {
	return fyne.NewMenu("",
		fyne.NewMenuItem("All findings confirmed", func() { w.judgeSelection(review.Confirmed) }),
		fyne.NewMenuItem("All findings plausible", func() { w.judgeSelection(review.Plausible) }),
		fyne.NewMenuItem("All findings refuted", func() { w.judgeSelection(review.Refuted) }),
		fyne.NewMenuItem("Close as no fault", w.closeAsSound),
		fyne.NewMenuItemSeparator(),
		fyne.NewMenuItem("Tags…", w.editTags),
		fyne.NewMenuItem("Hold or release", w.toggleHold),
		fyne.NewMenuItem("Download recordings", w.download),
		fyne.NewMenuItem("Export redacted evidence…", w.startExport),
		fyne.NewMenuItemSeparator(),
		fyne.NewMenuItem("Remove…", w.remove),
	)
}

func (w *Workbench) timelineMenu(at float64) *fyne.Menu {
	menu := fyne.NewMenu("", fyne.NewMenuItem("Play from here", func() {
		w.transport.Seek(at)
		w.transport.Play()
	}))
	if w.timeline.Selection.Length() > 0 {
		menu.Items = append(menu.Items, fyne.NewMenuItem("Loop the selection", w.toggleLoop), fyne.NewMenuItem("Fit the selection", w.fitSelection))
		if w.mode == reviewing {
			menu.Items = append(menu.Items, fyne.NewMenuItem("Mark a missed fault…", w.markFault))
		}
	}
	menu.Items = append(menu.Items, fyne.NewMenuItem("Fit the call", w.timeline.FitCall))
	return menu
}
