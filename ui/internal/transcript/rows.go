package transcript

import (
	"image/color"
	"strings"

	"fyne.io/fyne/v2"

	"fourtrack/review"
	"fourtrack/ui/internal/look"
	"fourtrack/ui/internal/sheet"
	"fourtrack/ui/internal/shown"
)

const (
	speakerLeft = 70
	textLeft    = 136
	asideWidth  = 68
	lineHeight  = 21
	rowPadding  = 6
	topPadding  = 8
)

// row is one entry, wrapped to the pane's width.
type row struct {
	top             float64
	height          float32
	speaker         string
	tone            color.NRGBA
	aside, asideTip string
	fragments       []fragment
	measured        bool
}

// measure places the fragments along their lines. That is slow, so it waits until the row is on screen.
func (r *row) measure() {
	if r.measured {
		return
	}
	r.measured = true
	for i := range r.fragments {
		f := &r.fragments[i]
		if f.width = f.style.Width(f.text); i > 0 && r.fragments[i-1].line == f.line {
			f.x = r.fragments[i-1].x + r.fragments[i-1].width
		}
	}
}

func (r *row) bottom() float64 { return r.top + float64(r.height) }

// fragment is as much of a run as lies in one word.
type fragment struct {
	run
	line     int
	x, width float32
}

// spokenAt returns the fragment at a position in the row's text, if it stands for words of the turn.
func (r *row) spokenAt(at fyne.Position) (fragment, bool) {
	for _, f := range r.fragments {
		if f.source >= 0 && sheet.R(f.x, float32(f.line)*lineHeight, f.width, lineHeight).Contains(at) {
			return f, true
		}
	}
	return fragment{}, false
}

// Refresh lays the rows out again, as their colours belong to the theme.
func (t *Transcript) Refresh() {
	t.rows = nil
	t.Sheet.Refresh()
}

func (t *Transcript) layOut(width float32) {
	t.rows, t.rowsWidth = make([]row, len(t.call.Entries)), width
	marks := t.marksByTurn()
	top, textWidth := float64(topPadding), width-textLeft-asideWidth
	for i, entry := range t.call.Entries {
		r := &t.rows[i]
		r.fragments = wrap(t.describe(r, entry, marks, textWidth), textWidth)
		lines := 1
		if n := len(r.fragments); n > 0 {
			lines += r.fragments[n-1].line
		}
		r.top, r.height = top, float32(lines*lineHeight+2*rowPadding)
		top = r.bottom()
	}
}

func textStyle() sheet.Style { return sheet.Style{Size: 14, Color: look.Colors().Text} }

// describe fills in a row's labels and returns its text.
func (t *Transcript) describe(r *row, entry shown.Entry, marks map[int][]mark, width float32) []run {
	const masked = "values are masked unless you keep them"
	colors, style := look.Colors(), textStyle()
	switch entry.Kind {
	case review.OnTool:
		tool := &t.call.Tools[entry.Index]
		r.speaker, r.tone, r.aside, r.asideTip = "Tool", colors.Tool, shown.ToolDuration(tool), "How long the tool ran"
		name, detail := note(tool.Name+" ", colors.Tool), shown.ToolSentence(tool)
		if _, faulty := shown.ToolOutcome(tool); faulty {
			name = note("✗ "+tool.Name+" ", colors.Danger)
		}
		if t.OnWords != nil {
			detail = masked
		}
		return []run{name, note(style.Fit(detail, 1.8*width-style.Width(name.text)), colors.Muted)}
	case review.OnEvent:
		event := t.call.Line[entry.Index]
		if r.speaker, r.tone = "Line", colors.Muted; t.OnWords != nil {
			event = review.Event{Type: event.Type, By: event.By}
		}
		return []run{note(style.Fit(shown.EventSentence(event), 1.8*width), colors.Muted)}
	case review.OnHandoff:
		story := &t.call.Analysis.Stories[entry.Index]
		tone, symbol := colors.Proof(story.Status)
		if r.speaker, r.tone = "Handoff", colors.Warning; t.OnWords != nil {
			return []run{note(symbol+" ", tone), note(masked, colors.Muted)}
		}
		return []run{note(symbol+" ", tone), note(story.Headline, colors.Text)}
	default:
		turn := &t.call.Speech[entry.Index]
		r.speaker, r.tone = shown.RoleName(turn.Speaker), colors.Role(turn.Speaker)
		if turn.Wait.Known() {
			r.aside, r.asideTip = shown.Seconds(turn.Wait.Seconds()), "How long the caller waited for this reply"
		}
		return t.turnRuns(entry.Index, marks[entry.Index])
	}
}

// wrap flows the runs as one text, and cuts them where its words end.
func wrap(runs []run, width float32) []fragment {
	var joined strings.Builder
	for _, r := range runs {
		joined.WriteString(r.text)
	}
	text := joined.String()
	var fragments []fragment
	runStart := 0
	for _, piece := range textStyle().Flow(text, width) {
		for at := piece.From; at < piece.To; {
			for at >= runStart+len(runs[0].text) {
				runStart, runs = runStart+len(runs[0].text), runs[1:]
			}
			end := min(piece.To, runStart+len(runs[0].text))
			f := fragment{run: runs[0], line: piece.Line}
			if f.text = text[at:end]; !f.inserted {
				f.source += at - runStart
			}
			fragments, at = append(fragments, f), end
		}
	}
	return fragments
}
