// Package charts is the Signals view: figures over many calls, each of which opens the calls behind it.
package charts

import (
	"cmp"
	"fmt"

	"fyne.io/fyne/v2"
	"github.com/dustin/go-humanize"

	"fourtrack/review/signals"
	"fourtrack/ui/internal/look"
	"fourtrack/ui/internal/sheet"
	"fourtrack/ui/internal/shown"
)

// Actions is what the view asks of its owner.
type Actions struct {
	// Open lists the calls that fit a query.
	Open           func(query string)
	SavePage, Back func()
}

// View is the pane.
type View struct {
	*sheet.Sheet

	actions  Actions
	page     *sheet.Sheet
	scroller *sheet.Scroller

	report     *signals.Report
	problem    string
	dimension  signals.Dimension
	comparison signals.Comparison
	tab        int
	allGroups  bool
}

// New returns a view that waits for its report.
func New(actions Actions) *View {
	v := &View{actions: actions, dimension: signals.ByDay}
	v.Sheet = sheet.New(fyne.NewSize(600, 300), v.paint)
	v.page = sheet.New(fyne.Size{}, v.paintPage)
	v.scroller = sheet.NewScroller(v.page)
	return v
}

// SetReport shows a report, or why there is none. With neither, it says that one is on its way.
func (v *View) SetReport(report *signals.Report, err error) {
	v.report, v.problem, v.comparison = report, "", signals.Comparison{}
	if err != nil {
		v.problem = err.Error()
	} else if report != nil && len(report.Comparisons) > 0 {
		v.comparison = report.Comparisons[0]
	}
	v.Refresh()
}

// Report returns what is shown, or nil.
func (v *View) Report() *signals.Report { return v.report }

// Refresh paints the view again.
func (v *View) Refresh() {
	v.Redraw()
	v.page.Redraw()
}

var tabs = []string{"Trends", "Versions side by side", "Warnings and check precision"}

// NextTab turns to the page on the right, or from the last to the first.
func (v *View) NextTab() { v.showTab((v.tab + 1) % len(tabs)) }

func (v *View) showTab(tab int) {
	v.tab = tab
	v.scroller.ScrollTo(0)
	v.Refresh()
}

const margin = 16

func (v *View) paint(p *sheet.Painter) {
	const top = 86
	bounds := p.Bounds()
	right := bounds.W - margin
	for _, button := range []sheet.Button{{Label: "Back to the calls (Esc)", Tap: v.actions.Back}, {Label: "Save as a page…", Tap: v.actions.SavePage}} {
		right -= sheet.ChipWidth(button.Label)
		p.Chip(right, 26, button)
		right -= 6
	}
	x := margin + 12 + p.Text(margin, 26, "Signals", sheet.Style{Size: 18, Color: look.Colors().Text, Bold: true})
	if r := v.report; r != nil {
		var dates string
		if !r.First.IsZero() {
			dates = r.First.Local().Format("Jan 2") + " to " + r.Last.Local().Format("Jan 2, 2006")
		}
		p.TextWithin(x, 27, right-x, shown.Joined(cmp.Or(r.Query, "All calls"), dates), sheet.Small())
	}
	p.Tabs(sheet.R(margin, top-36, bounds.W-2*margin, 35), tabs, v.tab, v.showTab)
	p.Fill(sheet.R(0, top-1, bounds.W, 1), look.Colors().Border, 0)
	p.Place(v.page, sheet.R(0, top, bounds.W, bounds.H-top))
}

func (v *View) paintPage(p *sheet.Painter) {
	switch {
	case v.problem != "":
		p.Notice(p.Bounds(), "The signals could not be worked out", v.problem)
	case v.report == nil:
		p.Notice(p.Bounds(), "Adding up the calls…", "")
	case v.report.All.Count == 0:
		p.Notice(p.Bounds(), "No call fits", "Signals cover the calls that are listed on the left. Clear the search, or import some.")
	default:
		pages := [...]func(*sheet.Column){v.paintTrends, v.paintComparison, v.paintChecks}
		v.scroller.Page(p, p.Bounds(), margin, pages[v.tab])
	}
}

// link makes an area open a tally's calls, and washes it under the pointer.
func (v *View) link(p *sheet.Painter, area sheet.Rect, tally signals.Tally, tip string) {
	spot := sheet.Spot{Rect: area, Tip: tip}
	if tally.Count > 0 {
		spot.Tap = func(sheet.Click) { v.actions.Open(tally.Query) }
	}
	if p.Spot(spot) {
		p.Fill(area, look.Tint(look.Colors().Text, 0.06), 4)
	}
}

// linkFigure opens the calls that a figure counts, or if there are none, those that it was measured on.
func (v *View) linkFigure(p *sheet.Painter, area sheet.Rect, kind signals.Kind, unit string, figure signals.Figure) {
	tally := figure.Calls
	if tally.Count == 0 {
		tally = figure.Measured
	}
	tip := figure.Label + ": not measured"
	if figure.Known() {
		tip = fmt.Sprintf("%s: %s\n%s\nClick to open %s.", figure.Label, kind.Format(figure.Value),
			shown.Joined(basis(kind, unit, figure), interval(kind, figure)), shown.Count(tally.Count, "call"))
	}
	v.link(p, area, tally, tip)
}

func number(n int) string { return humanize.Comma(int64(n)) }

// basis says what a figure is made of.
func basis(kind signals.Kind, unit string, figure signals.Figure) string {
	text := fmt.Sprintf("%s of %s %s", number(figure.Count), number(figure.Of), unit)
	if kind == signals.Seconds {
		text = fmt.Sprintf("median · p90 %s · p95 %s", kind.Format(figure.P90), kind.Format(figure.P95))
	}
	if figure.Few {
		text += " · few calls"
	}
	return text
}

func interval(kind signals.Kind, figure signals.Figure) string {
	return kind.Format(figure.Low) + " to " + kind.Format(figure.High)
}
