package timeline

import (
	"fmt"
	"strings"

	"fyne.io/fyne/v2/driver/desktop"

	"fourtrack/review"
	"fourtrack/ui/internal/look"
	"fourtrack/ui/internal/sheet"
	"fourtrack/ui/internal/shown"
)

// soundArea is the part of a party's lane that its waveform takes. A low lane lays the words over the sound.
func soundArea(lane sheet.Rect) sheet.Rect {
	if lane.H >= 2*wordsHeight {
		lane.H -= wordsHeight
	}
	return lane.Inset(0, 3)
}

func (t *Timeline) paintParties(p *sheet.Painter, areas []sheet.Rect) {
	if len(areas) == 0 {
		return
	}
	colors := look.Colors()
	all := areas[0]
	all.H = areas[len(areas)-1].Bottom() - all.Y
	var bands []band
	for i, area := range areas {
		if lane := &t.call.Lanes[i]; len(lane.Parts) > 0 {
			sound, tone := soundArea(area), colors.Role(lane.Role)
			if i < len(t.Mix) && !t.Mix[i].Audible {
				tone = look.Tint(colors.Muted, 0.45)
			}
			bands = append(bands, band{lane, tone, (sound.Y - all.Y) / all.H, (sound.Bottom() - all.Y) / all.H})
		}
	}
	t.waves.show(t.view, bands)
	p.Place(t.waves.raster, all)
	for i, area := range areas {
		lane := &t.call.Lanes[i]
		paintGutter(p, area, lane.Label(), sheet.Body().In(colors.Role(lane.Role)))
		t.paintMix(p, i, area)
		t.paintTurns(p, lane, area)
		t.paintUnheard(p, lane, area)
	}
	t.paintCovers(p, all)
}

func (t *Timeline) paintMix(p *sheet.Painter, index int, area sheet.Rect) {
	const size = 20
	lane := &t.call.Lanes[index]
	if len(lane.Parts) == 0 || index >= len(t.Mix) || area.H < stripHeight+size-2 {
		return
	}
	who := strings.ToLower(shown.Joined(lane.Label(), lane.Name))
	for i, button := range []sheet.Button{
		sheet.Toggle(sheet.Button{Label: "M", Tip: "Mute: " + who, Tap: func() { t.actions.Mute(index) }}, t.Mix[index].Muted),
		sheet.Toggle(sheet.Button{Label: "S", Tip: "Solo: " + who, Tap: func() { t.actions.Solo(index) }}, t.Mix[index].Solo),
	} {
		p.SmallButton(sheet.R(margin+float32(i)*(size+6), area.Y+stripHeight-4, size+2, size), button)
	}
}

// turnBox is one turn on screen, or several that are too close to tell apart.
type turnBox struct {
	left, width float32
	turn        *shown.Turn
	several     bool
}

func (t *Timeline) turnBoxes(lane *shown.Lane, on scale) []turnBox {
	const tooSmall = 3
	var boxes []turnBox
	for _, index := range lane.Turns {
		turn := &t.call.Speech[index]
		span := turn.Aligned.Span
		if turn.Aligned.Unheard.Length() > 0 {
			span.End = max(span.End, turn.Aligned.Unheard.End)
		}
		left, width, ok := on.visible(span)
		if !ok {
			continue
		}
		if n := len(boxes) - 1; n >= 0 && width < tooSmall && (boxes[n].several || boxes[n].width < tooSmall) && left-boxes[n].left-boxes[n].width < tooSmall {
			boxes[n].width, boxes[n].several = max(boxes[n].width, left+width-boxes[n].left), true
			continue
		}
		boxes = append(boxes, turnBox{left: left, width: max(2, width), turn: turn})
	}
	return boxes
}

func (t *Timeline) paintTurns(p *sheet.Painter, lane *shown.Lane, area sheet.Rect) {
	const height, narrowestLabel = 18, 24
	tone := look.Colors().Role(lane.Role)
	style := sheet.Style{Size: 11, Color: tone}
	for _, box := range t.turnBoxes(lane, t.plot) {
		r := sheet.R(box.left, area.Bottom()-height-5, box.width, height)
		if box.turn.Aligned.Basis == review.BasisEstimate {
			p.Frame(r, nil, look.Tint(tone, 0.45), 3)
		} else {
			p.Fill(r, look.Tint(tone, 0.17), 3)
		}
		if box.several || box.width < narrowestLabel/4 {
			continue
		}
		p.Spot(sheet.Spot{Rect: r, Tip: turnTip(box.turn), Cursor: desktop.TextCursor})
		if box.width >= narrowestLabel && !t.paintWords(p, box.turn, r, style) {
			p.TextWithin(r.X+5, r.Middle(), r.W-8, box.turn.Text, style)
		}
	}
}

// paintWords sets each word at its own time, once the zoom leaves room for that.
func (t *Timeline) paintWords(p *sheet.Painter, turn *shown.Turn, box sheet.Rect, style sheet.Style) bool {
	const pixelsPerSecond = 150
	if float64(t.plot.width)/t.view.Length() < pixelsPerSecond || len(turn.Aligned.Words) == 0 {
		return false
	}
	free := box.X + 4
	for _, word := range turn.Aligned.Words {
		if left, _, ok := t.plot.visible(word.Span); ok {
			left = max(left+2, free)
			wordStyle := style
			if word.Unheard {
				wordStyle.Color = look.Colors().Danger
			}
			free = left + 3 + p.TextWithin(left, box.Middle(), box.Right()-left, turn.Text[word.From:word.To], wordStyle)
		}
	}
	return true
}

func turnTip(turn *shown.Turn) string {
	basis := map[review.Basis]string{
		review.BasisAudio:    fmt.Sprintf("matched to the audio, %.0f%% sure", 100*turn.Aligned.Confidence),
		review.BasisExport:   "as the export stamps it",
		review.BasisEstimate: "estimated",
	}[turn.Aligned.Basis]
	var exported string
	if turn.Start.Known() && turn.Aligned.Basis == review.BasisAudio {
		exported = "exported as " + review.Clock(turn.Start.Seconds(), 2)
	}
	return shown.Joined(spanText(turn.Aligned.Span), basis, exported) + "\n" + turn.Text
}

func spanText(span review.Span) string {
	return review.Clock(span.Start, 2) + " – " + review.Clock(span.End, 2)
}

// paintUnheard outlines where words that never played would have been.
func (t *Timeline) paintUnheard(p *sheet.Painter, lane *shown.Lane, area sheet.Rect) {
	const narrowest = 4
	for _, index := range lane.Turns {
		turn := &t.call.Speech[index]
		left, width, ok := t.plot.visible(turn.Aligned.Unheard)
		if !ok || turn.Aligned.Unheard.Length() == 0 || width < narrowest || len(lane.Parts) == 0 {
			continue
		}
		style := sheet.Style{Size: 11, Color: look.Colors().Danger}
		if turn.Interrupted && !t.call.Flagged(index) {
			style.Color = look.Colors().Muted
		}
		sound := soundArea(area)
		outline := sheet.R(left, sound.Y, width, sound.H).Inset(0, sound.H*0.12)
		p.Dashed(outline, style.Color)
		if style.Width("unheard") < width-4 {
			p.TextCentred(outline, "unheard", style)
		}
		tip := "About " + shown.Seconds(turn.Aligned.Unheard.Length()) + " of this turn never sounded"
		p.Spot(sheet.Spot{Rect: outline, Tip: tip, Cursor: desktop.TextCursor})
	}
}

// paintCovers veils the spans that a bundle has muted, or that an export is about to.
func (t *Timeline) paintCovers(p *sheet.Painter, area sheet.Rect) {
	colors := look.Colors()
	paint := func(cover Cover) {
		left, width, ok := t.plot.visible(cover.Span)
		if !ok {
			return
		}
		veil := sheet.R(left, area.Y+2, max(2, width), area.H-4)
		p.Frame(veil, look.Tint(colors.Canvas, 0.8), colors.Warning, 3)
		p.TextWithin(veil.X+4, veil.Y+11, veil.W-6, cover.Label, sheet.Style{Size: 10.5, Color: colors.Warning})
		p.Spot(sheet.Spot{Rect: veil, Tip: "Muted " + spanText(cover.Span) + "\n" + cover.Label, Cursor: desktop.TextCursor})
	}
	for _, redaction := range t.call.Redactions {
		paint(Cover{redaction.Span, redaction.Label})
	}
	for _, cover := range t.Covers {
		paint(cover)
	}
}
