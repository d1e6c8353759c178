// Package export is the pane that takes the inspector's place while a reviewer checks what a bundle will hold.
package export

import (
	"cmp"
	"fmt"
	"path/filepath"

	"fyne.io/fyne/v2"

	"fourtrack/review"
	"fourtrack/review/bundle"
	"fourtrack/ui/internal/look"
	"fourtrack/ui/internal/sheet"
	"fourtrack/ui/internal/shown"
)

// Actions is what the panel asks of its owner.
type Actions struct {
	// Edit replaces the open call's corrections.
	Edit           func(bundle.Edits)
	OptionsChanged func()
	ChoosePolicy   func()
	// Step opens the next call of the export, or with -1 the previous one.
	Step       func(int)
	Play       func(review.Span)
	ShowTurn   func(turn int)
	Save, Back func()
}

// Panel is the pane. Its exported fields take effect at the next Refresh.
type Panel struct {
	*sheet.Sheet

	// Preview is nil until it is ready, or when Problem says why there is none.
	Preview *bundle.Preview
	Problem string
	Edits   bundle.Edits
	// Selection is the timeline's.
	Selection review.Span
	// Index says which of the export's Calls is open.
	Index, Calls int

	actions  Actions
	options  bundle.Options
	tab      int
	page     *sheet.Sheet
	scroller *sheet.Scroller
}

// New returns a panel with the default options.
func New(actions Actions) *Panel {
	p := &Panel{actions: actions}
	p.Sheet = sheet.New(fyne.NewSize(280, 200), p.paint)
	p.page = sheet.New(fyne.Size{}, p.paintPage)
	p.scroller = sheet.NewScroller(p.page)
	return p
}

// Start begins a new export. Everything that widens what leaves has to be chosen again.
func (p *Panel) Start(calls int) {
	p.options = bundle.Options{Policy: p.options.Policy}
	p.Calls, p.Index, p.tab = calls, 0, removalsTab
}

// Options returns what the reviewer has chosen.
func (p *Panel) Options() bundle.Options { return p.options }

// SetPolicy chooses a built-in policy or a policy file.
func (p *Panel) SetPolicy(policy string) {
	p.options.Policy = policy
	p.actions.OptionsChanged()
}

// Refresh paints the pane again.
func (p *Panel) Refresh() {
	p.Redraw()
	p.page.Redraw()
}

// The tabs, from left to right.
const (
	removalsTab = iota
	valuesTab
	optionsTab
)

// NextTab turns to the page on the right, or from the last to the first.
func (p *Panel) NextTab() { p.showTab((p.tab + 1) % (optionsTab + 1)) }

func (p *Panel) showTab(tab int) {
	p.tab = tab
	p.scroller.ScrollTo(0)
	p.Refresh()
}

const margin = 11

func (p *Panel) paint(painter *sheet.Painter) {
	const footerHeight = 100
	colors, bounds := look.Colors(), painter.Bounds()
	painter.Fill(bounds, colors.Panel, 0)
	c := painter.Column(margin+3, 12, bounds.W-2*margin-6)
	c.Text(c.X, c.Row(26).Middle(), "Export redacted evidence", sheet.Heading())
	if p.Calls > 1 {
		row := c.Row(30)
		c.Text(row.X, row.Middle(), fmt.Sprintf("Call %d of %d", p.Index+1, p.Calls), sheet.Small())
		next := row.Right() - sheet.ChipWidth("Next (J)")
		c.Chip(next, row.Middle(), sheet.Button{Label: "Next (J)", Tap: func() { p.actions.Step(1) }})
		c.Chip(next-6-sheet.ChipWidth("Previous"), row.Middle(), sheet.Button{Label: "Previous", Tap: func() { p.actions.Step(-1) }})
	}
	labels := []string{"Removed", "Values", "Options"}
	if p.Preview != nil {
		labels[removalsTab], labels[valuesTab] = fmt.Sprint("Removed ", len(p.Preview.Redactions)), fmt.Sprint("Values ", len(p.Preview.Fields))
	}
	c.Tabs(c.Row(34), labels, p.tab, p.showTab)
	c.Gap(2)
	painter.Place(p.page, sheet.R(0, c.Y, bounds.W, bounds.H-c.Y-footerHeight))

	c = painter.Column(margin, bounds.H-footerHeight, bounds.W-2*margin)
	c.Fill(sheet.R(0, c.Y, bounds.W, 1), colors.Border, 0)
	c.Paragraph(c.X, c.Y+8, c.W, bundle.Caution, sheet.Small().In(colors.Warning))
	const backWidth = 76
	c.Button(sheet.R(c.X, bounds.H-44, backWidth, 32), sheet.Button{Label: "Back", Tap: p.actions.Back})
	c.Button(sheet.R(c.X+backWidth+8, bounds.H-44, c.W-backWidth-8, 32), sheet.Button{
		Label: "Save " + shown.Count(p.Calls, "call") + " as a zip…", Tone: colors.Accent, Solid: true, Tap: p.actions.Save,
	})
}

func (p *Panel) paintPage(painter *sheet.Painter) {
	p.scroller.Page(painter, painter.Bounds(), margin, func(c *sheet.Column) {
		if p.Problem != "" {
			c.Say("✗ "+p.Problem, sheet.Body().In(look.Colors().Danger))
		}
		switch {
		case p.tab == optionsTab:
			p.paintOptions(c)
		case p.Preview == nil:
		case p.tab == valuesTab:
			p.paintFields(c)
		default:
			p.paintRemovals(c)
		}
	})
}

func (p *Panel) paintOptions(c *sheet.Column) {
	o := &p.options
	choice := func(label string, chosen bool, choose func()) sheet.Button {
		return sheet.Toggle(sheet.Button{Label: label, Tap: func() {
			choose()
			p.actions.OptionsChanged()
		}}, chosen)
	}
	c.Gap(-12)
	c.Section("How much")
	excerpts := []sheet.Button{
		choice("Whole calls", !o.Moments && o.Span.Length() == 0, func() { o.Moments, o.Span = false, review.Span{} }),
		choice("Around findings", o.Moments, func() { o.Moments, o.Span = true, review.Span{} }),
	}
	if span := cmp.Or(p.Selection, o.Span); p.Calls == 1 && span.Length() > 0 {
		excerpts = append(excerpts, choice("Only "+spanText(span), o.Span == span, func() { o.Moments, o.Span = false, span }))
	}
	c.ChipRow(excerpts...)
	if p.Calls == 1 {
		c.Gap(4)
		c.Say("Drag on the timeline to choose a span.", sheet.Small())
	}

	c.Section("Policy")
	builtIn, file := o.Policy == "" || o.Policy == bundle.PolicyDefault, "From a file…"
	fromFile := !builtIn && o.Policy != bundle.PolicyStrict
	if fromFile {
		file = filepath.Base(o.Policy)
	}
	c.ChipRow(
		choice("Default", builtIn, func() { o.Policy = bundle.PolicyDefault }),
		choice("Strict", o.Policy == bundle.PolicyStrict, func() { o.Policy = bundle.PolicyStrict }),
		sheet.Toggle(sheet.Button{Label: file, Tap: p.actions.ChoosePolicy}, fromFile),
	)
	c.Gap(4)
	c.Say("Strict also removes health, legal and money details, and mutes the caller.", sheet.Small())

	c.Section("Include")
	tick := func(label string, on bool, toggle func()) {
		c.Checkbox(label, on, func() {
			toggle()
			p.actions.OptionsChanged()
		})
	}
	tick("The redacted audio", !o.NoAudio, func() { o.NoAudio = !o.NoAudio })
	tick("Internal notes", o.Notes, func() { o.Notes = !o.Notes })
	tick("Reviewers' names", o.Reviewers, func() { o.Reviewers = !o.Reviewers })
}

func spanText(span review.Span) string {
	return review.Clock(span.Start, 1) + "–" + review.Clock(span.End, 1)
}
