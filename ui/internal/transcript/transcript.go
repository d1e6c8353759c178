// Package transcript lists a call's turns with its tool calls, line events and handoffs in place, and follows the
// playhead. Words that never played are struck through.
package transcript

import (
	"fmt"
	"sort"
	"strings"
	"time"

	"fyne.io/fyne/v2"

	"fourtrack/review"
	"fourtrack/ui/internal/look"
	"fourtrack/ui/internal/sheet"
	"fourtrack/ui/internal/shown"
)

// Actions is what the transcript asks of its owner.
type Actions struct {
	Seek func(at float64)
	// Pick reports a click on a tool call or a handoff.
	Pick func(review.Anchor)
	// Select makes a turn's time the selection.
	Select func(review.Span)
	// SaveFixture saves the conversation up to one of the agent's turns, for a replay.
	SaveFixture func(turn int)
}

// Removal is text that an export will replace: bytes From to To of a turn.
type Removal struct {
	Turn, From, To int
	Label          string
}

func (r Removal) covers(turn, at int) bool { return r.Turn == turn && r.From <= at && at < r.To }

// Export is what a bundle will hold of the transcript.
type Export struct {
	Removals []Removal
	// Turns are the call's own, one for one, as redacted.
	Turns []review.Turn
}

// Transcript is the pane.
type Transcript struct {
	*sheet.Sheet

	// OnWords, when set, takes clicks and drags on a turn's words in place of Seek. It gets a range of whole words.
	OnWords func(turn, from, to int)

	actions  Actions
	scroller *sheet.Scroller
	call     *shown.Call
	export   Export

	rows      []row
	rowsWidth float32
	// current is the entry under the playhead and word the byte at which its sounding word starts, or -1.
	current, word int
	// reveal is an entry to scroll to at the next paint, or -1.
	reveal     int
	dragged    Removal
	scrolledAt time.Time
}

// New returns an empty transcript.
func New(actions Actions) *Transcript {
	t := &Transcript{actions: actions, current: -1, word: -1, reveal: -1}
	t.Sheet = sheet.New(fyne.NewSize(320, 90), t.paint)
	t.scroller = sheet.NewScroller(t.Sheet)
	t.scroller.OnUserScroll = func() { t.scrolledAt = time.Now() }
	return t
}

// SetCall shows a call from its start, or stays in place when it is the same call.
func (t *Transcript) SetCall(call *shown.Call) {
	if call == nil || t.call == nil || call.Key() != t.call.Key() {
		t.scroller.ScrollTo(0)
		t.current, t.word, t.reveal, t.export = -1, -1, -1, Export{}
	}
	t.call, t.rows = call, nil
	t.Redraw()
}

// SetExport shows what a bundle will hold, or with the zero Export stops doing so.
func (t *Transcript) SetExport(export Export) {
	t.export, t.rows = export, nil
	t.Redraw()
}

// SetPosition follows the playhead. It leaves the scrolling alone for a while after the user has scrolled.
func (t *Transcript) SetPosition(at float64, jumped bool) {
	const readingTime = 4 * time.Second
	if t.call == nil {
		return
	}
	current, word := t.call.EntryAt(at), -1
	if current >= 0 && t.call.Entries[current].Kind == review.OnTurn {
		for _, candidate := range t.call.Speech[t.call.Entries[current].Index].Aligned.Words {
			if candidate.Contains(at) && !candidate.Unheard {
				word = candidate.From
			}
		}
	}
	if current == t.current && word == t.word && !jumped {
		return
	}
	if jumped || current != t.current && time.Since(t.scrolledAt) > readingTime {
		t.reveal = max(0, current)
	}
	t.current, t.word = current, word
	t.Redraw()
}

// Reveal scrolls to a turn, tool call, event or handoff and highlights it, whether or not it has a time.
func (t *Transcript) Reveal(anchor review.Anchor) {
	if entry := t.call.EntryOf(anchor); entry >= 0 {
		t.current, t.word, t.reveal = entry, -1, entry
		t.Redraw()
	}
}

// PlainText returns the whole transcript for the clipboard.
func (t *Transcript) PlainText() string {
	var text strings.Builder
	for _, entry := range t.call.Entries {
		text.WriteString(t.call.PlainText(entry) + "\n")
	}
	return text.String()
}

func (t *Transcript) paint(p *sheet.Painter) {
	if t.call == nil {
		return
	}
	bounds := p.Bounds()
	if len(t.call.Entries) == 0 {
		p.Notice(bounds, "This call has no transcript",
			"Import its export, or a transcript with the same file name as the recording, and the two are joined.")
		return
	}
	if t.rows == nil || t.rowsWidth != bounds.W {
		t.layOut(bounds.W)
	}
	t.scroller.Measure(t.rows[len(t.rows)-1].bottom()+topPadding, bounds.H)
	if t.reveal >= 0 && t.reveal < len(t.rows) {
		context := float64(bounds.H) / 4
		target := &t.rows[t.reveal]
		t.scroller.Reveal(target.top-context, target.bottom()+context)
	}
	t.reveal = -1

	offset := t.scroller.Offset()
	first := sort.Search(len(t.rows), func(i int) bool { return t.rows[i].bottom() > offset })
	for i := first; i < len(t.rows) && t.rows[i].top < offset+float64(bounds.H); i++ {
		t.paintRow(p, i, sheet.R(8, float32(t.rows[i].top-offset), bounds.W-20, t.rows[i].height))
	}
	t.scroller.Bar(p, bounds)
}

func (t *Transcript) paintRow(p *sheet.Painter, index int, area sheet.Rect) {
	colors := look.Colors()
	row, entry := &t.rows[index], t.call.Entries[index]
	row.measure()
	origin := fyne.NewPos(textLeft, area.Y+rowPadding)
	spot := sheet.Spot{
		Rect: area, Menu: func() *fyne.Menu { return t.menu(entry) },
		Tap: func(click sheet.Click) { t.tapped(index, click.Subtract(origin)) },
	}
	if t.OnWords != nil && entry.Kind == review.OnTurn {
		spot.Drag = func(from, to fyne.Position) { t.dragWords(index, from.Subtract(origin), to.Subtract(origin)) }
		spot.DragEnd = t.finishDrag
	}
	if hovered := p.Spot(spot); index == t.current {
		p.Fill(area, look.Tint(colors.Accent, 0.13), 6)
	} else if hovered {
		p.Fill(area, look.Tint(colors.Text, 0.04), 6)
	}
	y := origin.Y + lineHeight/2
	if entry.At.Known() {
		p.Text(area.X+10, y, entry.At.String(), sheet.Small())
	}
	p.TextWithin(speakerLeft, y, textLeft-speakerLeft-6, row.speaker, sheet.Small().Strong().In(row.tone))
	if row.aside != "" {
		style := sheet.Style{Size: 11, Color: colors.Muted}
		width := p.TextRight(area.Right()-8, y, row.aside, style)
		p.Spot(sheet.Spot{Rect: sheet.R(area.Right()-8-width, y-8, width, 16), Tip: row.asideTip})
	}
	for _, fragment := range row.fragments {
		if top := origin.Y + float32(fragment.line)*lineHeight; top > -lineHeight && top < p.Bounds().H {
			t.paintFragment(p, index, fragment, sheet.R(origin.X+fragment.x, top, fragment.width, lineHeight))
		}
	}
}

func (t *Transcript) paintFragment(p *sheet.Painter, index int, f fragment, r sheet.Rect) {
	colors := look.Colors()
	spoken := !f.inserted && t.call.Entries[index].Kind == review.OnTurn
	switch {
	case spoken && t.dragged.covers(t.call.Entries[index].Index, f.source):
		p.Fill(r, look.Tint(colors.Accent, 0.35), 0)
	case f.washed:
		p.Fill(r.Inset(0, 1), look.Tint(f.style.Color, 0.14), 0)
	case spoken && index == t.current && f.source == t.word:
		p.Fill(sheet.R(r.X-2, r.Y+1, f.style.Width(strings.TrimSpace(f.text))+4, r.H-2), look.Tint(colors.Accent, 0.25), 3)
	}
	p.Text(r.X, r.Middle(), f.text, f.style)
	if f.struck {
		p.Fill(sheet.R(r.X, r.Middle()+1, r.W, 1), f.style.Color, 0)
	}
	if f.underlined {
		p.Fill(sheet.R(r.X, r.Middle()+8, r.W, 1), f.style.Color, 0)
	}
}

func (t *Transcript) tapped(index int, at fyne.Position) {
	entry := t.call.Entries[index]
	start := entry.At
	switch entry.Kind {
	case review.OnTurn:
		turn := t.call.Speech[entry.Index]
		fragment, onWord := t.rows[index].spokenAt(at)
		if onWord && t.OnWords != nil {
			from, to := wordAround(turn.Text, fragment.source)
			t.OnWords(entry.Index, from, to)
			return
		}
		for _, word := range turn.Aligned.Words {
			if onWord && word.From <= fragment.source && fragment.source < word.To {
				start = review.At(word.Start)
			}
		}
	case review.OnTool, review.OnHandoff:
		t.actions.Pick(entry.Anchor)
	}
	// The row that was clicked is already in view, and must not slide from under the pointer.
	offset := t.scroller.Offset()
	if start.Known() {
		t.actions.Seek(start.Seconds())
	}
	t.scroller.ScrollTo(offset)
	t.current = index
	t.Redraw()
}

func (t *Transcript) dragWords(index int, from, to fyne.Position) {
	entry := t.call.Entries[index]
	first, onFirst := t.rows[index].spokenAt(from)
	last, onLast := t.rows[index].spokenAt(to)
	if turn := t.call.Speech[entry.Index]; onFirst && onLast {
		start, _ := wordAround(turn.Text, min(first.source, last.source))
		_, end := wordAround(turn.Text, max(first.source, last.source))
		t.dragged = Removal{Turn: entry.Index, From: start, To: end}
		t.Redraw()
	}
}

func (t *Transcript) finishDrag() {
	words := t.dragged
	if t.dragged = (Removal{}); words.To > words.From {
		t.OnWords(words.Turn, words.From, words.To)
	}
}

// wordAround returns the bytes of the word at a byte of text, without the punctuation after it.
func wordAround(text string, at int) (from, to int) {
	from, to = strings.LastIndexAny(text[:at], " \n")+1, len(text)
	if gap := strings.IndexAny(text[at:], " \n"); gap >= 0 {
		to = at + gap
	}
	if word := strings.TrimRight(text[from:to], ".,;:!?"); word != "" {
		to = from + len(word)
	}
	return from, to
}

func (t *Transcript) menu(entry shown.Entry) *fyne.Menu {
	clipboard := fyne.CurrentApp().Clipboard()
	selectTime := fyne.NewMenuItem("Select on the timeline", func() {
		t.actions.Select(review.Span{Start: entry.At.Seconds(), End: entry.End.Seconds()})
	})
	selectTime.Disabled = entry.End.Seconds() <= entry.At.Seconds()
	menu := fyne.NewMenu("",
		fyne.NewMenuItem("Copy this line", func() { clipboard.SetContent(t.call.PlainText(entry)) }),
		fyne.NewMenuItem("Copy the transcript", func() { clipboard.SetContent(t.PlainText()) }),
		selectTime,
	)
	if entry.Kind == review.OnTurn && entry.Index < len(t.call.Turns) && t.call.Turns[entry.Index].Speaker == review.RoleAgent {
		label := fmt.Sprintf("Save turn %d as a replay fixture…", entry.Index+1)
		menu.Items = append(menu.Items, fyne.NewMenuItem(label, func() { t.actions.SaveFixture(entry.Index) }))
	}
	return menu
}
