// Package inspector is the right-hand pane: a call's findings with their evidence and verdicts, its handoffs, its
// tool calls, its timing and its details.
package inspector

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"

	"fourtrack/review"
	"fourtrack/ui/internal/look"
	"fourtrack/ui/internal/sheet"
	"fourtrack/ui/internal/shown"
)

// Tab is one page of the inspector.
type Tab int

// The tabs, from left to right.
const (
	Findings Tab = iota
	Handoffs
	Tools
	Timing
	Details
)

// Actions is what the inspector asks of its owner.
type Actions struct {
	Seek        func(at float64)
	Play        func(review.Span)
	PickFinding func(id string)
	PlayFinding func()
	Judge       func(review.Verdict)
	// SaveNote is called soon after each change to a note, and before the finding leaves the screen.
	SaveNote     func(call review.Key, finding, note string)
	Unmark       func(finding string)
	LoopHandoff  func(story int)
	SaveScenario func(story int)
	LinkLeg      func()
	UnlinkLeg    func(review.Key)
	PlayEnds     func()
	Adjust       func(review.Adjustment)
	CloseNoFault func()
	EditTags     func()
	ToggleHold   func()
	NameAgent    func()
	Download     func()
	Attach       func()
	Export       func()
}

// Facts is what the library knows of a call besides its records.
type Facts struct {
	Adjustment    review.Adjustment
	Tags          []string
	Held, NoFault bool
	// History has, for each finding's id, a line for every verdict that it was given, oldest first.
	History map[string][]string
	// Notices say what is amiss with the recordings. Downloadable is set when one can be fetched.
	Notices      []string
	Downloadable bool
	Legs         []Leg
}

// Leg is another call that is shown on this one's clock.
type Leg struct {
	Key       review.Key
	Offset    float64
	Estimated bool
}

// Inspector is the pane.
type Inspector struct {
	*sheet.Sheet

	actions  Actions
	titles   map[string]string
	page     *sheet.Sheet
	scroller *sheet.Scroller
	note     *noteEntry

	call  *shown.Call
	facts Facts
	tab   Tab
	// finding, story and tool are what is opened up on each tab.
	finding     string
	story, tool int
	// reveal has the next paint scroll to what is opened up.
	reveal                             bool
	showPassed, showIdle, showEnvelope bool
}

// New returns an empty inspector that names checks as checks does. dispatch runs a function on the UI thread.
func New(actions Actions, checks []review.CheckInfo, dispatch func(func())) *Inspector {
	in := &Inspector{actions: actions, titles: map[string]string{}, note: newNoteEntry(actions.SaveNote, dispatch)}
	for _, check := range checks {
		in.titles[check.ID] = check.Title
	}
	in.Sheet = sheet.New(fyne.NewSize(280, 200), in.paint)
	in.page = sheet.New(fyne.Size{}, in.paintPage)
	in.scroller = sheet.NewScroller(in.page)
	return in
}

// SetCall shows a call. What is opened up stays so when it is the same call.
func (in *Inspector) SetCall(call *shown.Call, facts Facts) {
	if call == nil || in.call == nil || call.Key() != in.call.Key() {
		in.note.edit(review.Key{}, nil)
		in.finding, in.story, in.tool = "", 0, -1
		in.scroller.ScrollTo(0)
		if call != nil {
			in.story = max(0, slices.IndexFunc(call.Analysis.Stories, func(story review.Story) bool { return story.Status != review.Proven }))
		}
	}
	in.call, in.facts = call, facts
	in.Refresh()
}

// ShowFinding opens up a finding.
func (in *Inspector) ShowFinding(finding *review.Finding) {
	in.finding = finding.ID
	in.note.edit(in.call.Key(), finding)
	in.ShowTab(Findings)
}

// Reveal opens up a tool call or a handoff.
func (in *Inspector) Reveal(anchor review.Anchor) {
	switch anchor.Kind {
	case review.OnTool:
		in.tool = anchor.Index
		in.ShowTab(Tools)
	case review.OnHandoff:
		in.story = anchor.Index
		in.ShowTab(Handoffs)
	}
}

// ShowTab turns to a page.
func (in *Inspector) ShowTab(tab Tab) {
	if tab != in.tab {
		in.scroller.ScrollTo(0)
	}
	in.tab, in.reveal = tab, true
	in.Refresh()
}

// NextTab turns to the page on the right, or from the last to the first.
func (in *Inspector) NextTab() { in.ShowTab((in.tab + 1) % (Details + 1)) }

// Note returns the entry for the open finding's note, so that it can be given the focus.
func (in *Inspector) Note() *sheet.Entry { return in.note.Entry }

// FlushNote saves a note that is still waiting to be saved.
func (in *Inspector) FlushNote() { in.note.flush() }

// Refresh paints the tabs and the page again.
func (in *Inspector) Refresh() {
	in.Redraw()
	in.page.Redraw()
}

func (in *Inspector) paint(p *sheet.Painter) {
	const tabsHeight, footerHeight = 44, 54
	bounds := p.Bounds()
	p.Fill(bounds, look.Colors().Panel, 0)
	if in.call == nil {
		return
	}
	labels := []string{"Findings", "Handoff", "Tools", "Timing", "Call"}
	if n := len(in.call.Findings()); n > 0 {
		labels[Findings] = fmt.Sprint("Findings ", n)
	}
	if n := len(in.call.Analysis.Stories); n > 0 {
		labels[Handoffs] = fmt.Sprint("Handoff ", n)
	}
	p.Tabs(sheet.R(14, 8, bounds.W-28, tabsHeight-10), labels, int(in.tab), func(tab int) { in.ShowTab(Tab(tab)) })
	p.Place(in.page, sheet.R(0, tabsHeight, bounds.W, bounds.H-tabsHeight-footerHeight))
	p.Button(sheet.R(margin, bounds.H-footerHeight+10, bounds.W-2*margin, 32), sheet.Button{
		Label: "Export redacted evidence…", Tone: look.Colors().Accent, Solid: true, Tap: in.actions.Export,
	})
}

const margin = 11

func (in *Inspector) paintPage(p *sheet.Painter) {
	if in.call == nil {
		return
	}
	pages := [...]func(*sheet.Column){in.paintFindings, in.paintHandoffs, in.paintTools, in.paintTiming, in.paintDetails}
	in.scroller.Page(p, p.Bounds(), margin, pages[in.tab])
	in.reveal = false
}

// opened marks the card that is opened up on a page, to be scrolled to when it has just been picked.
func (in *Inspector) opened(card sheet.Rect) {
	if in.reveal {
		in.scroller.Want(card)
	}
}

// seekTo returns the click that goes to a time, or nil when the time is unknown.
func (in *Inspector) seekTo(at review.Time) func(sheet.Click) {
	if !at.Known() {
		return nil
	}
	return func(sheet.Click) { in.actions.Seek(at.Seconds()) }
}

func clock(at review.Time) string {
	if !at.Known() {
		return ""
	}
	return at.String()
}

// headline adds a line with a title on the left and a quieter remark on the right.
func headline(c *sheet.Column, title string, style sheet.Style, remark string) {
	row := c.Row(22)
	taken := c.TextRight(row.Right(), row.Middle(), remark, sheet.Style{Size: 11, Color: look.Colors().Muted})
	if room := row.W - taken - 8; style.Width(title) <= room {
		c.Text(row.X, row.Middle(), title, style)
	} else {
		c.Y += c.Paragraph(row.X, row.Middle()-style.LineHeight()/2, room, title, style) - style.LineHeight()
	}
}
