// Package workbench is the window: it lays the panes out, and connects them to each other, to the keyboard and the
// menus, and to the library.
//
// Its fields belong to the UI thread. Everything that touches the disk runs through work.go and comes back there.
package workbench

import (
	"context"

	"fyne.io/fyne/v2"

	"fourtrack/review"
	"fourtrack/review/library"
	"fourtrack/review/pipeline"
	"fourtrack/ui/internal/charts"
	"fourtrack/ui/internal/export"
	"fourtrack/ui/internal/inspector"
	"fourtrack/ui/internal/queue"
	"fourtrack/ui/internal/sheet"
	"fourtrack/ui/internal/shown"
	"fourtrack/ui/internal/timeline"
	"fourtrack/ui/internal/transcript"
	"fourtrack/ui/internal/transport"
)

// Options is what a workbench is opened on.
type Options struct {
	Library  *library.Library
	Pipeline *pipeline.Pipeline
	Version  string
	// Preferences is the file that keeps the theme and the sizes.
	Preferences string
	// Dispatch runs a function on the UI thread.
	Dispatch func(func())
}

type mode int

const (
	reviewing mode = iota
	exporting
	charting
)

// Workbench is the content of one window.
type Workbench struct {
	window   fyne.Window
	library  *library.Library
	pipeline *pipeline.Pipeline
	version  string
	work     *work

	root, header, status *sheet.Sheet
	queue                *queue.Queue
	timeline             *timeline.Timeline
	transport            *transport.Transport
	transcript           *transcript.Transcript
	inspector            *inspector.Inspector
	exporter             *export.Panel
	charts               *charts.View

	mode      mode
	prefs     preferences
	prefsFile string
	keys      map[string]*command
	// waitingKeys were pressed while arriving was set, which it is while a call is being opened.
	waitingKeys []string
	arriving    bool

	// call is the open call, or nil, and then failure may say why.
	call    *shown.Call
	stored  *pipeline.Case
	failure string
	// finding is the id of the picked finding, and handoff the index of the last one looped, or -1.
	finding string
	handoff int
	// These cancel the work that a newer request makes pointless.
	opening, refreshing, previewing, summing, watching latest

	undoable []*undoStep
	dialogs  []*openDialog
	export   exportState
	job      *job
	message  message
}

// New fills a window with the workbench and starts to list the library. Nothing more is dispatched once ctx ends.
func New(ctx context.Context, window fyne.Window, options Options) *Workbench {
	w := &Workbench{window: window, library: options.Library, pipeline: options.Pipeline, version: options.Version}
	w.work = newWork(ctx, options.Dispatch, w.fail)
	w.prefs, w.prefsFile = readPreferences(options.Preferences), options.Preferences
	w.applyTheme()
	w.makePanes()
	w.bindCommands()
	window.SetPadded(false)
	window.SetContent(w.root)
	window.Resize(fyne.NewSize(w.prefs.Width, w.prefs.Height))
	window.SetOnDropped(func(_ fyne.Position, dropped []fyne.URI) {
		paths := make([]string, len(dropped))
		for i, uri := range dropped {
			paths[i] = uri.Path()
		}
		w.Import(paths...)
	})
	w.queue.Reload()
	w.followLibrary()
	w.recheck()
	w.watchFolder()
	return w
}

// Close stops the sound and all long work, and returns once everything that the reviewer did has been saved.
func (w *Workbench) Close() {
	w.inspector.FlushNote()
	w.transport.SetCall(nil)
	w.savePreferences()
	w.work.close()
}

func (w *Workbench) makePanes() {
	dispatch := w.work.dispatch
	w.root, w.header, w.status = sheet.New(smallestWindow, w.paintRoot), sheet.New(fyne.Size{}, w.paintHeader), sheet.New(fyne.Size{}, w.paintStatus)
	w.queue = queue.New(w.work.ctx, w.library, queue.Actions{
		Open: w.open, Listed: w.listed, Menu: w.selectionMenu, SaveSearch: w.saveSearch, Signals: w.toggleSignals,
	}, queue.Work{Background: w.work.background, Dispatch: dispatch})
	w.transport = transport.New(transport.Actions{
		Moved: func(at float64, jumped bool) {
			w.timeline.SetPosition(at, jumped)
			w.transcript.SetPosition(at, jumped)
		},
		MixChanged: func(mix []timeline.Mix) {
			w.timeline.Mix = mix
			w.timeline.Redraw()
		},
		ToggleLoop: w.toggleLoop, ShowAlignment: func() { w.inspector.ShowTab(inspector.Details) },
	}, dispatch)
	w.timeline = timeline.New(timeline.Actions{
		Seek: w.transport.Seek, Scrub: w.transport.Scrub, Selected: w.selectSpan, Pick: w.pick, PickFinding: w.pickFinding,
		Mute: w.transport.ToggleMute, Solo: w.transport.ToggleSolo, Menu: w.timelineMenu,
	}, dispatch)
	w.transcript = transcript.New(transcript.Actions{Seek: w.transport.Seek, Pick: w.pick, Select: w.selectSpan, SaveFixture: w.saveFixture})
	play := func(span review.Span) { w.transport.PlaySpans(span) }
	w.inspector = inspector.New(inspector.Actions{
		Seek: w.transport.Seek, Play: play, PickFinding: w.pickFinding, PlayFinding: w.playFinding,
		Judge: w.judgeFinding, SaveNote: w.saveNote, Unmark: w.unmarkFault, CloseNoFault: w.closeAsSound,
		LoopHandoff: w.loopHandoff, SaveScenario: w.saveScenario, LinkLeg: w.linkLeg, UnlinkLeg: w.unlinkLeg, PlayEnds: w.playEnds,
		Adjust: w.adjust, EditTags: w.editTags, ToggleHold: w.toggleHold, NameAgent: w.nameAgent,
		Download: w.download, Attach: w.attach, Export: w.startExport,
	}, pipeline.Checks(), dispatch)
	w.exporter = export.New(export.Actions{
		Edit: w.editRedaction, OptionsChanged: w.preview, ChoosePolicy: w.choosePolicy, Play: play,
		Step: func(step int) { w.moveCall(step) }, Save: w.saveBundle, Back: func() { w.setMode(reviewing) },
		ShowTurn: func(turn int) { w.goTo(review.Anchor{Kind: review.OnTurn, Index: turn}) },
	})
	w.charts = charts.New(charts.Actions{
		Open: func(query string) {
			w.setMode(reviewing)
			w.queue.Search(query)
		},
		SavePage: w.saveReport, Back: w.toggleSignals,
	})
}
