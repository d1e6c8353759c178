package workbench

import (
	"fyne.io/fyne/v2"

	"fourtrack/ui/internal/look"
	"fourtrack/ui/internal/sheet"
	"fourtrack/ui/internal/timeline"
	"fourtrack/ui/internal/transport"
)

var smallestWindow = fyne.NewSize(1000, 600)

func (w *Workbench) applyTheme() {
	fyne.CurrentApp().Settings().SetTheme(look.Theme{Light: w.prefs.Light})
}

func (w *Workbench) toggleTheme() {
	w.prefs.Light = !w.prefs.Light
	w.savePreferences()
	w.applyTheme()
	w.refreshAll()
	w.queue.Entry().Refresh()
	w.inspector.Note().Refresh()
}

func (w *Workbench) setClock(clock timeline.ClockMode) {
	w.timeline.Clock = clock
	if w.timeline.Redraw(); clock != timeline.CallTime && w.call != nil && w.call.StartedAt.IsZero() {
		w.say("This call's export does not say when it started, so the ruler stays in call time.")
	}
}

func (w *Workbench) setMode(next mode) {
	w.inspector.FlushNote()
	w.window.Canvas().Unfocus()
	previous := w.mode
	if w.mode = next; previous == exporting {
		w.leaveExport()
	}
	if next == charting {
		w.transport.Pause()
	}
	w.refreshAll()
}

// refreshAll paints every pane, those that are off screen too, since they keep their colours until they are painted.
func (w *Workbench) refreshAll() {
	w.root.Redraw()
	for _, pane := range []fyne.CanvasObject{w.queue, w.header, w.timeline, w.transport, w.transcript, w.inspector, w.exporter, w.charts, w.status} {
		pane.Refresh()
	}
}

func chosenOr(chosen, automatic, least, most float32) float32 {
	if chosen == 0 {
		chosen = automatic
	}
	return float32(int(max(least, min(chosen, most))))
}

func (w *Workbench) paintRoot(p *sheet.Painter) {
	const narrowestMiddle, statusHeight = 470, 30
	bounds := p.Bounds()
	p.Fill(bounds, look.Colors().Canvas, 0)
	middle := bounds
	if w.mode != exporting && !w.queue.LibraryEmpty() {
		width := chosenOr(w.prefs.Queue, min(290, bounds.W*0.2), w.queue.MinSize().Width, bounds.W-narrowestMiddle-w.inspector.MinSize().Width)
		w.divide(p, sheet.R(width-sheet.DividerWidth/2, 0, sheet.DividerWidth, bounds.H), func(x float32) { w.prefs.Queue = x })
		p.Fill(sheet.R(0, 0, width, bounds.H), look.Colors().Panel, 0)
		p.Place(w.queue, sheet.R(0, 0, width-sheet.DividerWidth/2, bounds.H))
		middle.X, middle.W = width+3, bounds.W-width-3
	}
	if w.mode == exporting || w.mode == reviewing && w.call != nil {
		width := chosenOr(w.prefs.Inspector, max(304, bounds.W*0.225), w.inspector.MinSize().Width, middle.W-narrowestMiddle)
		left := bounds.W - width
		w.divide(p, sheet.R(left-3, 0, sheet.DividerWidth, bounds.H), func(x float32) { w.prefs.Inspector = bounds.W - x })
		p.Fill(sheet.R(left, 0, width, bounds.H), look.Colors().Panel, 0)
		var side fyne.CanvasObject = w.inspector
		if w.mode == exporting {
			side = w.exporter
		}
		p.Place(side, sheet.R(left+2, 0, width-2, bounds.H))
		middle.W -= width + 3
	}
	middle.H -= statusHeight
	p.Place(w.status, sheet.R(middle.X, middle.Bottom(), middle.W, statusHeight))
	switch {
	case w.mode == charting:
		p.Place(w.charts, middle)
	case w.call != nil:
		w.paintCall(p, middle)
	case w.failure != "":
		p.Notice(middle, "This call could not be opened", w.failure)
	case w.queue.LibraryEmpty() && w.job != nil:
		p.Notice(middle, w.job.title+"…", "Calls are listed as soon as they have been checked.")
	case w.queue.LibraryEmpty():
		w.paintWelcome(p, middle)
	}
}

func (w *Workbench) divide(p *sheet.Painter, area sheet.Rect, moved func(to float32)) {
	p.Divider(area, func(to float32) {
		moved(to)
		w.root.Redraw()
	}, w.savePreferences)
}

func (w *Workbench) paintCall(p *sheet.Painter, area sheet.Rect) {
	const headerHeight, lowestSound = 54, 34
	c := p.Column(area.X, area.Y, area.W)
	p.Place(w.header, c.Row(headerHeight))

	// The divider sets the height of a waveform, so that a call with more lanes gets more room by itself.
	bare := w.timeline.PreferredHeight(0)
	perSound := max(1, w.timeline.PreferredHeight(1)-bare)
	tallest := (area.H - headerHeight - transport.Height - w.transcript.MinSize().Height - bare) / perSound
	sound := chosenOr(w.prefs.Sound, min(96, area.H*0.105), lowestSound, tallest)
	p.Place(w.timeline, c.Row(w.timeline.PreferredHeight(sound)))
	if w.call.Extent.Length() > 0 {
		p.Place(w.transport, c.Row(transport.Height))
	}
	w.divide(p, c.Row(sheet.DividerWidth), func(y float32) {
		w.prefs.Sound = max(lowestSound, (y-area.Y-headerHeight-transport.Height-bare)/perSound)
	})
	p.Place(w.transcript, c.Row(area.Bottom()-c.Y))
}

func (w *Workbench) paintWelcome(p *sheet.Painter, area sheet.Rect) {
	p.Notice(area, "Hear what your callers really heard",
		"Drop exports, recordings, a folder or a zip on this window. Fourtrack reads Vapi, Retell, ElevenLabs, Bland, "+
			"LiveKit, Pipecat, Twilio and more, and flags where a call's words, tool calls, audio and line disagree.\n"+
			"Calls stay on this machine.",
		sheet.Button{Label: "Load demo calls", Tone: look.Colors().Accent, Solid: true, Tap: w.loadDemo},
		sheet.Button{Label: "Import a folder…", Tap: w.importFolder},
		sheet.Button{Label: "Import a file…", Tap: w.importFile},
		sheet.Button{Label: "Connect a platform…", Tap: w.editConnections},
	)
}
