package timeline

import (
	"cmp"
	"image/color"
	"slices"

	"fourtrack/review"
	"fourtrack/ui/internal/look"
	"fourtrack/ui/internal/sheet"
	"fourtrack/ui/internal/shown"
)

// item is something in a lane that has a label: a finding, a tool call or a line event.
type item struct {
	span       review.Span
	label, tip string
	tone       color.NRGBA
	tap        func()
	picked     bool
}

// placed is an item on screen. Its label has the pixels from labelLeft, up to labelWidth.
type placed struct {
	item
	left, width           float32
	labelLeft, labelWidth float32
	// roomBefore is the free space to the left of the item.
	roomBefore float32
}

// place lays items along the plot. A label starts with its item and stops short of the next one; where the plot's
// edge or the next item leaves too little, it moves left into what the one before has left free.
func (t *Timeline) place(items []item, wanted func(item) float32) []placed {
	const gap = 3
	slices.SortStableFunc(items, func(a, b item) int { return cmp.Compare(a.span.Start, b.span.Start) })
	var row []placed
	for _, it := range items {
		left, width, ok := t.plot.visible(it.span)
		hidden := len(row) > 0 && left+width < row[len(row)-1].left+gap && !it.picked
		if ok && !hidden {
			row = append(row, placed{item: it, left: left, width: width})
		}
	}
	free := t.plot.left
	for i := range row {
		at, limit, want := &row[i], t.plot.right()+margin-gap, wanted(row[i].item)
		if i+1 < len(row) {
			limit = row[i+1].left - gap
		}
		at.roomBefore = at.left - free
		at.labelLeft = min(at.left, max(free, limit-want))
		at.labelWidth = max(0, min(want, limit-at.labelLeft))
		free = max(at.labelLeft+at.labelWidth, at.left+at.width) + gap
	}
	return row
}

func labelStyle(tone color.NRGBA) sheet.Style { return sheet.Style{Size: 11, Color: tone} }

// paintPills draws items as rounded boxes that cover their time and hold their label.
func (t *Timeline) paintPills(p *sheet.Painter, lane sheet.Rect, items []item, radius float32) {
	const padding, narrowest, narrowestLabel = 7, 4, 36
	row := t.place(items, func(it item) float32 { return labelStyle(it.tone).Width(it.label) + 2*padding + 1 })
	for i, at := range row {
		right := max(at.left+at.width, at.labelLeft+at.labelWidth)
		if i+1 < len(row) {
			right = min(right, row[i+1].labelLeft-2)
		}
		right = max(right, at.left+narrowest)
		box, opacity := sheet.R(at.labelLeft, lane.Y+4, right-at.labelLeft, lane.H-9), float32(0.16)
		if box.W < narrowestLabel {
			box.X, box.W, opacity = at.left, max(narrowest, min(at.width, right-at.left)), 0.55
		}
		if p.Spot(sheet.Spot{Rect: box, Tip: at.tip, Tap: sheet.Do(at.tap)}) {
			opacity += 0.12
		}
		if at.picked {
			p.Frame(box, look.Tint(at.tone, opacity), at.tone, radius)
		} else {
			p.Fill(box, look.Tint(at.tone, opacity), radius)
		}
		// The box may be wider than the time that it stands for, so a bar under it gives the true span.
		p.Fill(sheet.R(at.left, box.Bottom()+1, max(2, at.width), 2), look.Tint(at.tone, 0.8), 0)
		if box.W >= narrowestLabel {
			p.TextWithin(box.X+padding, box.Middle(), box.W-2*padding, at.label, labelStyle(at.tone))
		}
	}
}

func (t *Timeline) paintFindings(p *sheet.Painter, lane sheet.Rect) {
	paintGutter(p, lane, "Findings", sheet.Small())
	var items []item
	for i := range t.call.Findings() {
		finding := &t.call.Findings()[i]
		if span, ok := shown.SpanOf(finding); ok {
			tone, symbol := look.Colors().Finding(finding)
			items = append(items, item{
				span: span, label: symbol + " " + finding.Title, tone: tone, picked: finding.ID == t.Finding,
				tip: shown.Joined(finding.Title, finding.Severity.String(), string(finding.Verdict)) + "\n" + finding.Message,
				tap: func() { t.actions.PickFinding(finding.ID) },
			})
		}
	}
	t.paintPills(p, lane, items, 9)
}

// paintFindingSpan washes the picked finding's time across every lane.
func (t *Timeline) paintFindingSpan(p *sheet.Painter, body sheet.Rect) {
	for i := range t.call.Findings() {
		finding := &t.call.Findings()[i]
		span, timed := shown.SpanOf(finding)
		if left, width, ok := t.plot.visible(span); ok && timed && finding.ID == t.Finding {
			tone, _ := look.Colors().Finding(finding)
			p.Fill(sheet.R(left, body.Y+stripHeight, max(2, width), body.H-stripHeight), look.Tint(tone, 0.09), 0)
		}
	}
}

func paintUnknown(p *sheet.Painter, lane sheet.Rect, what string) {
	p.TextWithin(lane.X+4, lane.Middle(), lane.W, "The export does not record "+what+".", labelStyle(look.Colors().Muted))
}

func (t *Timeline) paintTools(p *sheet.Painter, lane sheet.Rect) {
	colors := look.Colors()
	paintGutter(p, lane, "Tools", sheet.Body().In(colors.Tool))
	if t.call.Tools == nil {
		paintUnknown(p, lane, "tool calls")
	}
	var items []item
	for i := range t.call.Tools {
		tool := &t.call.Tools[i]
		start := tool.Start.Or(tool.End)
		span := review.Span{Start: start.Seconds(), End: tool.End.Or(start).Seconds()}
		if _, _, ok := t.plot.visible(span); !ok || !start.Known() {
			continue
		}
		outcome, faulty := shown.ToolOutcome(tool)
		it := item{
			span: span, label: tool.Name, tone: colors.Tool,
			tip: shown.Joined(tool.Name, outcome, shown.ToolDuration(tool)),
			tap: func() { t.actions.Pick(review.Anchor{Kind: review.OnTool, Index: i}) },
		}
		if faulty {
			it.label, it.tone = "✗ "+tool.Name, colors.Danger
		}
		items = append(items, it)
	}
	t.paintPills(p, lane, items, 3)
}

func (t *Timeline) paintLine(p *sheet.Painter, lane, body sheet.Rect) {
	const marker = 9
	colors := look.Colors()
	paintGutter(p, lane, "Line", sheet.Small())
	if t.call.Line == nil {
		paintUnknown(p, lane, "line events")
	}
	var items, marks []item
	for _, event := range t.call.Line {
		at := event.At.Seconds()
		if !event.At.Known() || !t.view.Contains(at) {
			continue
		}
		it := item{span: review.Span{Start: at, End: at}, tone: colors.Muted, tip: review.Clock(at, 2) + " " + shown.EventSentence(event)}
		if shown.IsPlumbing(event) {
			marks = append(marks, it)
			continue
		}
		if it.label = shown.EventLabel(event); event.Type == review.EventHangup {
			it.tone = colors.Text
			p.Fill(sheet.R(t.plot.x(at), body.Y+stripHeight, 1, body.H-stripHeight-lane.H/2), colors.Muted, 0)
		}
		items = append(items, it)
	}
	for _, at := range t.place(marks, func(item) float32 { return 0 }) {
		tick := sheet.R(at.left, lane.Bottom()-6, 1, 5)
		p.Fill(tick, at.tone, 0)
		p.Spot(sheet.Spot{Rect: tick.Inset(-2, -2), Tip: at.tip})
	}
	for _, at := range t.place(items, func(it item) float32 { return labelStyle(it.tone).Width(it.label) + 2*marker }) {
		style := labelStyle(at.tone)
		p.TextCentred(sheet.R(at.left-marker, lane.Y, 2*marker, lane.H), "◆", sheet.Style{Size: 9, Color: at.tone})
		// A label follows its marker, unless it would be cut there and has more room in front.
		after := at.labelLeft + at.labelWidth - at.left
		area := sheet.R(at.left-marker/2, lane.Y, marker, lane.H)
		if at.labelLeft == at.left || after >= at.roomBefore {
			area.W += p.TextWithin(at.left+marker, lane.Middle(), after-marker, at.label, style)
		} else {
			text := style.Fit(at.label, at.roomBefore-marker)
			width := p.TextRight(at.left-marker, lane.Middle(), text, style)
			area.X, area.W = area.X-width, area.W+width
		}
		p.Spot(sheet.Spot{Rect: area, Tip: at.tip, Tap: func(sheet.Click) { t.actions.Seek(at.span.Start) }})
	}
}

func (t *Timeline) paintCustody(p *sheet.Painter, lane sheet.Rect) {
	if lane.H == 0 {
		return
	}
	paintGutter(p, lane, "Owner", sheet.Small())
	custodies := t.call.Analysis.Custody
	for i, custody := range custodies {
		left, width, ok := t.plot.visible(custody.Span)
		if !ok {
			continue
		}
		box := sheet.R(left, lane.Y+4, max(2, width-1), lane.H-9)
		story := slices.IndexFunc(t.call.Analysis.Stories, func(story review.Story) bool { return story.Handoff.ID == custody.Handoff })
		var receiver string
		if story >= 0 {
			receiver = t.call.Analysis.Stories[story].Handoff.To
		}
		label, tone := custodyLook(custody, receiver)
		if custody.Phase.Waiting() {
			p.Frame(box, look.Tint(tone, 0.07), look.Tint(tone, 0.6), 3)
		} else {
			p.Fill(box, look.Tint(tone, 0.22), 3)
		}
		room := box.W - 8
		// A wait that goes straight into a fallback has failed, though the failure took no time of its own.
		if custody.Phase.Waiting() && i+1 < len(custodies) && custodies[i+1].Phase == review.PhaseFallback {
			style := labelStyle(look.Colors().Danger).Strong()
			room -= 6 + p.TextRight(box.Right()-5, box.Middle(), style.Fit("✗ failed", room), style)
		}
		p.TextWithin(box.X+5, box.Middle(), room, label, labelStyle(tone))
		spot := sheet.Spot{Rect: box, Tip: shown.Joined(spanText(custody.Span), label) + "\n" + custody.Detail}
		if story >= 0 {
			spot.Tap = func(sheet.Click) { t.actions.Pick(review.Anchor{Kind: review.OnHandoff, Index: story}) }
		}
		p.Spot(spot)
	}
}

// custodyLook names who has the caller, or while nobody is talking to them, whom they are waiting for.
func custodyLook(custody review.Custody, receiver string) (label string, tone color.NRGBA) {
	colors, holder := look.Colors(), cmp.Or(shown.ShortName(custody.Holder), "Agent")
	receiver = cmp.Or(shown.ShortName(receiver), "the receiver")
	switch custody.Phase {
	case review.PhaseTalking:
		return holder, colors.Agent
	case review.PhaseBridged:
		return "✓ " + holder, colors.Success
	case review.PhaseFailed:
		return "✗ Failed to reach " + receiver, colors.Danger
	case review.PhaseConsult:
		return "Consult with " + receiver, colors.Human
	case review.PhaseFallback:
		return "Fallback · " + holder, colors.Tool
	case review.PhaseRinging:
		return "Ringing " + receiver, colors.Warning
	case review.PhaseHold:
		return "On hold", colors.Warning
	default:
		return "? Not proven: " + receiver, colors.Warning
	}
}
