package export

import (
	"cmp"
	"fmt"
	"slices"

	"fourtrack/review"
	"fourtrack/review/bundle"
	"fourtrack/ui/internal/look"
	"fourtrack/ui/internal/sheet"
	"fourtrack/ui/internal/shown"
)

func (p *Panel) paintRemovals(c *sheet.Column) {
	colors := look.Colors()
	for _, warning := range p.Preview.Warnings {
		c.Say("! "+warning, sheet.Small().In(colors.Warning))
		c.Gap(6)
	}
	c.Say("Click or drag over words in the transcript to remove or keep them. What you play is what will be heard.", sheet.Small())
	c.Gap(8)
	var chips []sheet.Button
	if span := p.Selection; span.Length() > 0 {
		chips = append(chips,
			sheet.Button{Label: "Mute " + spanText(span), Tone: colors.Accent, Tap: func() { p.actions.Edit(p.Edits.AddSpan(span)) }},
			sheet.Button{Label: "Keep it audible", Tap: func() { p.actions.Edit(p.Edits.LiftSpan(span)) }},
		)
	}
	if n := countEdits(p.Edits); n > 0 {
		chips = append(chips, sheet.Button{Label: "Drop my " + shown.Count(n, "edit"), Tap: func() { p.actions.Edit(bundle.Edits{}) }})
	}
	if len(chips) > 0 {
		c.ChipRow(chips...)
	}

	c.Section("In the words")
	if len(p.Preview.Redactions) == 0 {
		c.Say("No private detail was found.", sheet.Small())
	}
	var labels []string
	for _, redaction := range p.Preview.Redactions {
		if !slices.Contains(labels, redaction.Label) {
			labels = append(labels, redaction.Label)
			p.paintRedaction(c, redaction)
		}
	}
	p.paintMuted(c)
	p.paintFindings(c)
}

func (p *Panel) paintFindings(c *sheet.Column) {
	if len(p.Preview.Findings) > 0 {
		c.Section("Findings, as they will read")
	}
	text := sheet.Small().In(look.Colors().Text)
	for _, finding := range p.Preview.Findings {
		c.Say(shown.Joined(finding.Title, string(finding.Verdict), finding.Reviewer), text.Strong())
		c.Say(finding.Message, text)
		for _, evidence := range finding.Evidence {
			c.Say(evidence.Detail, sheet.Small())
		}
		if finding.Note != "" {
			c.Say("Note: "+finding.Note, text)
		}
		c.Gap(8)
	}
}

func countEdits(e bundle.Edits) int {
	return len(e.AddedWords) + len(e.LiftedWords) + len(e.AddedSpans) + len(e.LiftedSpans) + len(e.KeptFields)
}

// paintRedaction lists one value, at the first place where it is removed.
func (p *Panel) paintRedaction(c *sheet.Column, first bundle.Redaction) {
	lifted, places := p.Edits, 0
	for _, redaction := range p.Preview.Redactions {
		if redaction.Label == first.Label {
			lifted, places = lifted.LiftWords(redaction.Words), places+1
		}
	}
	p.paintItem(c, shown.Joined(first.Label, shown.Count(places, "place")), first.Text,
		func() { p.actions.ShowTurn(first.Turn) }, sheet.Button{Label: "Keep", Tap: func() { p.actions.Edit(lifted) }})
}

func (p *Panel) paintMuted(c *sheet.Column) {
	const leadIn = 1.0
	c.Section("In the audio")
	if !p.Preview.Audio {
		c.Say("No audio will be sent: "+p.Preview.NoAudio, sheet.Small().In(look.Colors().Text))
		return
	}
	if len(p.Preview.Muted) == 0 {
		c.Say("Nothing is muted.", sheet.Small())
	}
	for _, muted := range p.Preview.Muted {
		var keep sheet.Button
		if muted.Reason == bundle.ReasonUncovered || muted.Reason == bundle.ReasonAdded {
			keep = sheet.Button{Label: "Keep", Tap: func() { p.actions.Edit(p.Edits.LiftSpan(muted.Span)) }}
		}
		p.paintItem(c, MutedLabel(muted), spanText(muted.Span), func() {
			p.actions.Play(review.Span{Start: muted.Start - leadIn, End: muted.End + leadIn})
		}, keep)
	}
}

// MutedLabel says why a span is muted.
func MutedLabel(muted bundle.Muted) string {
	return cmp.Or(muted.Label, shown.Capital(string(muted.Reason)))
}

func (p *Panel) paintItem(c *sheet.Column, title, detail string, tap func(), button sheet.Button) {
	colors, row := look.Colors(), c.Row(44)
	c.Gap(4)
	if row.Bottom() < 0 || row.Y > c.Bounds().H {
		return
	}
	c.Fill(row, colors.Canvas, 6)
	c.Spot(sheet.Spot{Rect: row, Tap: sheet.Do(tap), Tip: detail})
	room := row.W - 20
	if button.Label != "" {
		room -= c.Chip(row.Right()-8-sheet.ChipWidth(button.Label), row.Middle(), button)
	}
	c.TextWithin(row.X+10, row.Y+14, room, title, sheet.Small().Strong().In(colors.Warning))
	c.TextWithin(row.X+10, row.Y+31, room, detail, sheet.Small().In(colors.Text))
}

func (p *Panel) paintFields(c *sheet.Column) {
	c.Say("Tool calls, payloads and metadata keep their keys. Their values are masked unless you keep them.", sheet.Small())
	c.Gap(8)
	for _, field := range p.Preview.Fields {
		keep := sheet.Toggle(sheet.Button{Label: "Keep", Tap: func() {
			p.actions.Edit(p.Edits.KeepField(field.Path, !field.Kept))
		}}, field.Kept)
		detail := fmt.Sprintf("%s  →  %s", sheet.Small().Fit(field.Value, c.W*0.36), field.Exported)
		if field.Exported == field.Value {
			detail = field.Value
		}
		if field.Locked {
			keep = sheet.Button{Label: "Never sent"}
		} else if field.Kept {
			keep.Label = "✓ Kept"
		}
		p.paintItem(c, field.Path, detail, nil, keep)
	}
}
