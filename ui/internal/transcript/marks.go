package transcript

import (
	"fmt"
	"image/color"
	"slices"
	"strings"

	"fourtrack/review"
	"fourtrack/ui/internal/look"
	"fourtrack/ui/internal/sheet"
	"fourtrack/ui/internal/shown"
)

// run is text of one look.
type run struct {
	text                       string
	style                      sheet.Style
	struck, underlined, washed bool
	// source is the byte of the turn's text that the run starts at or stands for, or -1.
	source int
	// inserted is set for text that is ours and not the speaker's.
	inserted bool
}

func note(text string, tone color.NRGBA) run {
	return run{text: text, style: textStyle().In(tone), source: -1, inserted: true}
}

// mark is a finding's mark, or one of the kinds below, with its colour.
type mark struct {
	review.Mark
	tone color.NRGBA
}

const markRemoved review.MarkKind = "removed"

// marksByTurn gathers what is marked on each turn. Where marks overlap, a later one's colour wins.
func (t *Transcript) marksByTurn() map[int][]mark {
	colors := look.Colors()
	marks := map[int][]mark{}
	add := func(m review.Mark, tone color.NRGBA) {
		if m.Turn < len(t.call.Speech) && 0 <= m.From && m.From <= m.To && m.To <= len(t.call.Speech[m.Turn].Text) {
			marks[m.Turn] = append(marks[m.Turn], mark{m, tone})
		}
	}
	for i, turn := range t.call.Speech {
		for _, word := range turn.Aligned.Words {
			if word.Unheard {
				// The space after a word is struck too, so that a phrase has one line through it.
				end := word.To + spaceAfter(turn.Text, word.To)
				add(review.Mark{Kind: review.MarkUnheard, Turn: i, From: word.From, To: end}, colors.Muted)
			}
		}
	}
	for _, finding := range slices.Backward(t.call.Findings()) {
		tone, _ := colors.Finding(&finding)
		for _, m := range finding.Marks {
			add(m, tone)
		}
	}
	for _, removal := range t.export.Removals {
		add(review.Mark{Kind: markRemoved, Turn: removal.Turn, From: removal.From, To: removal.To, Label: removal.Label}, colors.Muted)
	}
	return marks
}

func spaceAfter(text string, at int) int {
	return len(text[at:]) - len(strings.TrimLeft(text[at:], " "))
}

// turnRuns cuts a turn's text wherever a mark starts or ends, and adds what the export says about the turn.
func (t *Transcript) turnRuns(index int, marks []mark) []run {
	colors, turn := look.Colors(), &t.call.Speech[index]
	runs := t.turnPrefix(index)
	cuts := []int{0, len(turn.Text)}
	for _, m := range marks {
		cuts = append(cuts, m.From, m.To)
	}
	slices.Sort(cuts)
	cuts = slices.Compact(cuts)
	for i, from := range cuts {
		runs = append(runs, labelsAt(from, marks)...)
		if i+1 < len(cuts) {
			runs = append(runs, marked(run{text: turn.Text[from:cuts[i+1]], style: textStyle(), source: from}, marks))
		}
	}
	if index < len(t.export.Turns) {
		if intended := t.export.Turns[index].Intended; intended != "" {
			runs = append(runs, note("\nAlso sent, as the whole reply: "+intended, colors.Muted))
		}
	} else if turn.Intended != "" && turn.Intended != turn.Text {
		rest := note(strings.TrimSpace(strings.TrimPrefix(turn.Intended, strings.TrimRight(turn.Text, ".…-— "))), colors.Muted)
		if rest.struck = true; t.call.Flagged(index) {
			rest.style.Color = colors.Danger
		}
		runs = append(runs, note(" ", colors.Muted), rest)
	}
	if turn.Interrupted {
		runs = append(runs, note(" (interrupted)", colors.Muted))
	}
	return runs
}

// turnPrefix says who speaks, where the role alone does not, and to whom.
func (t *Transcript) turnPrefix(index int) []run {
	colors, turn := look.Colors(), &t.call.Speech[index]
	var runs []run
	if turn.Leg > 0 {
		runs = append(runs, note(fmt.Sprintf("[leg %d] ", turn.Leg+1), colors.Muted))
	}
	if turn.Private {
		runs = append(runs, note("[private] ", colors.Human))
	}
	if turn.Speaker == review.RoleUnknown && turn.Name != "" {
		return append(runs, note(turn.Name+": ", colors.Muted))
	}
	for _, earlier := range slices.Backward(t.call.Speech[:index]) {
		if earlier.Speaker == turn.Speaker {
			if turn.Name != "" && earlier.Name != "" && earlier.Name != turn.Name {
				runs = append(runs, note(shown.ShortName(turn.Name)+": ", colors.Role(turn.Speaker)))
			}
			break
		}
	}
	return runs
}

func labelsAt(at int, marks []mark) []run {
	var labels []run
	for _, m := range marks {
		switch {
		case m.From != at || m.Label == "":
		case m.Kind == review.MarkLost:
			labels = append(labels, note("["+strings.Trim(m.Label, "[]")+"] ", m.tone))
		case m.Kind == markRemoved:
			label := note(m.Label, look.Colors().Warning)
			label.washed, label.source = true, at
			labels = append(labels, label, note(" ", m.tone))
		}
	}
	return labels
}

func marked(r run, marks []mark) run {
	for _, m := range marks {
		if m.From > r.source || r.source >= m.To {
			continue
		}
		r.style.Color = m.tone
		switch m.Kind {
		case review.MarkUnheard:
			r.struck = true
		case review.MarkMarkup:
			r.washed = true
		case markRemoved:
			r.struck, r.underlined = true, false
		default:
			r.underlined = true
		}
	}
	return r
}
