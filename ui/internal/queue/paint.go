package queue

import (
	"fmt"
	"image/color"
	"slices"
	"strings"
	"time"

	"fyne.io/fyne/v2"
	"github.com/dustin/go-humanize"

	"fourtrack/review"
	"fourtrack/review/library"
	"fourtrack/ui/internal/look"
	"fourtrack/ui/internal/sheet"
	"fourtrack/ui/internal/shown"
)

const (
	margin       = 12
	rowHeight    = 56
	footerHeight = 42
)

func (q *Queue) paint(p *sheet.Painter) {
	colors, bounds := look.Colors(), p.Bounds()
	p.Fill(bounds, colors.Panel, 0)
	c := p.Column(margin, margin, bounds.W-2*margin)
	p.Place(q.entry, c.Row(32))
	c.Gap(8)
	if q.problem != "" {
		c.Say("✗ "+q.problem, sheet.Small().In(colors.Danger))
		c.Gap(6)
	}
	c.ChipRow(q.chips()...)
	c.Gap(10)
	p.Fill(sheet.R(0, c.Y-1, bounds.W, 1), colors.Border, 0)
	p.Place(q.rowsSheet, sheet.R(0, c.Y, bounds.W, bounds.H-c.Y-footerHeight))
	q.paintFooter(p, sheet.R(0, bounds.H-footerHeight, bounds.W, footerHeight))
}

func (q *Queue) paintFooter(p *sheet.Painter, area sheet.Rect) {
	p.Fill(sheet.R(0, area.Y, area.W, 1), look.Colors().Border, 0)
	button := sheet.Button{Label: "Signals", Tip: "Charts over the listed calls (G)", Tap: q.actions.Signals}
	text := shown.Joined(q.total(), fmt.Sprint(q.counts.reviewedToday, " done today"))
	if len(q.selected) > 1 {
		button = sheet.Toggle(sheet.Button{Label: "Act on them", Tap: func() { q.ShowMenuAtPointer(q.actions.Menu()) }}, true)
		text = humanize.Comma(int64(len(q.selected))) + " selected"
	}
	left := area.W - margin - sheet.ChipWidth(button.Label)
	p.TextWithin(margin, area.Middle(), left-margin-4, text, sheet.Small())
	p.Chip(left, area.Middle(), button)
}

func (q *Queue) total() string {
	switch n := len(q.list.keys); {
	case !q.list.complete:
		return ""
	case n == 1:
		return "1 call"
	default:
		return humanize.Comma(int64(n)) + " calls"
	}
}

func (q *Queue) paintRows(p *sheet.Painter) {
	bounds := p.Bounds()
	if q.list.complete && len(q.list.keys) == 0 && !q.LibraryEmpty() {
		p.Notice(bounds, "No call fits", "Drop a filter, or try fewer words.",
			sheet.Button{Label: "Show all calls", Tap: func() { q.Search("") }})
		return
	}
	q.scroller.Measure(float64(len(q.list.keys))*rowHeight, bounds.H)
	offset := q.scroller.Offset()
	for i := int(offset / rowHeight); i < len(q.list.keys) && float64(i)*rowHeight < offset+float64(bounds.H); i++ {
		q.paintRow(p, i, sheet.R(0, float32(float64(i)*rowHeight-offset), bounds.W, rowHeight))
	}
	q.scroller.Bar(p, bounds)
}

func (q *Queue) paintRow(p *sheet.Painter, index int, area sheet.Rect) {
	const textLeft = 31
	colors, key := look.Colors(), q.list.keys[index]
	row := q.list.rows[key]
	if row == nil {
		q.fetchFrom(index)
		return
	}
	selected := len(q.selected) == len(q.list.keys) || slices.Contains(q.selected, key)
	hovered := p.Spot(sheet.Spot{
		Rect: area, Tip: tip(row), Tap: func(click sheet.Click) { q.clicked(index, click) },
		Menu: func() *fyne.Menu {
			if !selected {
				q.clicked(index, sheet.Click{})
			}
			return q.actions.Menu()
		},
	})
	switch {
	case selected || index == q.at:
		p.Fill(area, look.Tint(colors.Accent, 0.15), 0)
	case hovered:
		p.Fill(area, look.Tint(colors.Text, 0.04), 0)
	}
	if index == q.at {
		p.Fill(sheet.R(0, area.Y, 3, area.H), colors.Accent, 0)
	}
	p.Fill(sheet.R(0, area.Bottom()-1, area.W, 1), colors.Border, 0)

	first, second, right := area.Y+19, area.Y+38, area.W-margin
	title, symbol, tone := headline(row)
	style := sheet.Body().Strong()
	if row.Reviewed() || row.Clean() {
		style = sheet.Body().In(colors.Muted)
	}
	p.TextCentred(sheet.R(10, first-8, 16, 16), symbol, sheet.Style{Size: 11, Color: tone})
	var length string
	if row.Duration.Known() {
		length = row.Duration.String()
	}
	room := right - textLeft - 6 - p.TextRight(right, first, length, sheet.Small())
	var more string
	if row.Findings > 1 {
		more = fmt.Sprintf(" +%d", row.Findings-1)
	}
	p.Text(textLeft, first, style.Fit(title, room-style.Width(more))+more, style)

	state, stateTone := reviewState(row)
	room = right - textLeft - 6 - p.TextRight(right, second, state, sheet.Style{Size: 11, Color: stateTone})
	p.TextWithin(textLeft, second, room, subline(row, room), sheet.Small())
}

func headline(row *library.Row) (title, symbol string, tone color.NRGBA) {
	colors := look.Colors()
	switch {
	case row.Title != "":
		tone, symbol = colors.Severity(row.Severity)
		if row.Reviewed() && row.Verdict == review.Refuted {
			tone, symbol = colors.Muted, "✗"
		}
		return row.Title, symbol, tone
	case row.Clean():
		return "No faults found", "✓", colors.Success
	default:
		return "Not fully checked", "?", colors.Warning
	}
}

func reviewState(row *library.Row) (string, color.NRGBA) {
	colors := look.Colors()
	switch {
	case row.Closed:
		return "no fault", colors.Success
	case row.Reviewed():
		return string(row.Verdict), colors.Verdict(row.Verdict)
	case row.Unreviewed < row.Findings:
		return fmt.Sprint(row.Unreviewed, " left"), colors.Muted
	case row.Held:
		return "on hold", colors.Muted
	default:
		return "", colors.Muted
	}
}

// subline shortens the agent's name before anything else, as the time is what tells two rows apart.
func subline(row *library.Row, room float32) string {
	if row.Hit != nil {
		return "“" + row.Hit.Text + "”"
	}
	rest := started(row.Started)
	if len(row.Tags) > 0 {
		rest = shown.Joined(rest, "#"+strings.Join(row.Tags, " #"))
	}
	style := sheet.Small()
	name := row.Key.ID
	if row.Agent != "" {
		name = shown.AgentLabel(row.Agent, row.Version)
	}
	if rest != "" {
		name = style.Fit(name, max(room/2.5, room-style.Width(" · "+rest)))
	}
	return shown.Joined(name, rest)
}

func started(at time.Time) string {
	switch {
	case at.IsZero():
		return ""
	case at.Year() != time.Now().Year():
		return at.Local().Format("Jan 2, 2006")
	default:
		return at.Local().Format("Jan 2 15:04")
	}
}

func tip(row *library.Row) string {
	text := shown.Joined(row.Key.String(), shown.AgentLabel(row.Agent, row.Version))
	if row.Unchecked > 0 {
		text += "\n" + shown.Count(row.Unchecked, "check") + " could not run: " + row.Lacking
	}
	return text
}
