package inspector

import (
	"cmp"
	"fmt"
	"strings"

	"fourtrack/review"
	"fourtrack/ui/internal/look"
	"fourtrack/ui/internal/sheet"
	"fourtrack/ui/internal/shown"
)

func (in *Inspector) paintFindings(c *sheet.Column) {
	colors := look.Colors()
	findings := in.call.Findings()
	for _, notice := range in.facts.Notices {
		c.Say("! "+shown.Capital(notice), sheet.Small().In(colors.Warning))
		c.Gap(8)
	}
	if len(in.facts.Notices) > 0 {
		in.paintAudioRemedies(c)
	}
	if len(findings) == 0 {
		in.paintNoFindings(c)
		c.Gap(8)
	}
	for i := range findings {
		finding := &findings[i]
		tone, symbol := colors.Finding(finding)
		remark := shown.Joined(finding.Severity.String(), clock(finding.Start))
		if finding.ID == in.finding {
			in.opened(c.Card(colors.Canvas, tone, func(c *sheet.Column) {
				headline(c, symbol+" "+finding.Title, sheet.Style{Size: 14, Color: tone, Bold: true}, remark)
				in.paintOpenFinding(c, finding)
			}))
		} else {
			card := c.Card(colors.Canvas, nil, func(c *sheet.Column) {
				headline(c, symbol+" "+finding.Title, sheet.Body().Strong().In(tone), remark)
				if finding.Verdict != "" || finding.Note != "" {
					verdict := shown.Joined(shown.Capital(string(finding.Verdict)), finding.Note)
					c.TextWithin(c.X, c.Row(18).Middle(), c.W, verdict, sheet.Small())
				}
			})
			c.Spot(sheet.Spot{Rect: card, Tip: finding.Message, Tap: func(sheet.Click) { in.actions.PickFinding(finding.ID) }})
		}
		c.Gap(8)
	}
	in.paintCoverage(c)
}

func (in *Inspector) paintNoFindings(c *sheet.Column) {
	colors := look.Colors()
	c.Card(colors.Canvas, nil, func(c *sheet.Column) {
		if unchecked := len(in.call.Analysis.Result.Unchecked()); unchecked > 0 {
			headline(c, "? Not fully checked", sheet.Body().Strong().In(colors.Warning), "")
			c.Say("Nothing was found, but "+shown.Count(unchecked, "check")+" lacked a record.", sheet.Body())
		} else {
			headline(c, "✓ No faults found", sheet.Body().Strong().In(colors.Success), "")
		}
		c.Say("If you hear a fault, select it on the timeline and press X.", sheet.Small())
		c.Gap(8)
		label := "Close as no fault (C)"
		if in.facts.NoFault {
			label = "✓ Closed as no fault"
		}
		c.Button(c.Row(28), sheet.Toggle(sheet.Button{Label: label, Tap: in.actions.CloseNoFault}, in.facts.NoFault))
		c.Gap(3)
	})
}

var recordCaptions = map[review.Record]string{
	review.RecordWords:   "THE WORDS SAY",
	review.RecordActions: "THE TOOL CALLS SHOW",
	review.RecordAudio:   "THE AUDIO SHOWS",
	review.RecordLine:    "THE LINE SHOWS",
}

func (in *Inspector) paintOpenFinding(c *sheet.Column, finding *review.Finding) {
	c.Gap(2)
	c.Say(finding.Message, sheet.Body())
	c.Gap(7)
	in.paintEvidence(c, finding.Evidence)

	row := c.Row(sheet.ChipHeight)
	var play float32
	if finding.Start.Known() && in.call.HasSound() {
		play = c.Chip(row.X, row.Middle(), sheet.Button{Label: "▶ Play (P)", Tap: in.actions.PlayFinding})
	}
	basis := fmt.Sprintf("%.0f%% sure", 100*finding.Confidence)
	if finding.Rule != "" {
		basis = "rule " + finding.Rule
	}
	small := sheet.Style{Size: 11, Color: look.Colors().Muted}
	if finding.Check == review.MarkedCheck {
		const label = "Withdraw"
		c.Chip(row.Right()-sheet.ChipWidth(label), row.Middle(), sheet.Button{Label: label, Tap: func() { in.actions.Unmark(finding.ID) }})
	} else {
		c.TextRight(row.Right(), row.Middle(), small.Fit(basis, row.W-play-8), small)
	}
	c.Gap(8)

	const gap = 5
	row = c.Row(28)
	width := (row.W - 2*gap) / 3
	for i, verdict := range []review.Verdict{review.Confirmed, review.Plausible, review.Refuted} {
		label := fmt.Sprint(i+1, " ", shown.Capital(string(verdict)))
		if finding.Verdict == verdict {
			label = "✓ " + shown.Capital(string(verdict))
		}
		c.SmallButton(sheet.R(row.X+float32(i)*(width+gap), row.Y, width, row.H), sheet.Button{
			Label: label, Tone: look.Colors().Verdict(verdict), Solid: finding.Verdict == verdict,
			Tap: func() { in.actions.Judge(verdict) },
		})
	}
	c.Gap(8)
	c.Place(in.note.Entry, c.Row(52))
	c.Gap(3)
	for _, line := range in.facts.History[finding.ID] {
		c.Say(line, small)
	}
}

// paintEvidence sets the records that disagree side by side, or one over the other in a narrow pane.
func (in *Inspector) paintEvidence(c *sheet.Column, evidence []review.Evidence) {
	const gap, narrowestColumn = 6, 190
	paint := func(c *sheet.Column, item review.Evidence) {
		card := c.Card(look.Colors().Panel, nil, func(c *sheet.Column) {
			c.Gap(-3)
			headline(c, recordCaptions[item.Record], sheet.Caption(), clock(item.At))
			c.Say(item.Detail, sheet.Style{Size: 12.5, Color: look.Colors().Text})
		})
		c.Spot(sheet.Spot{Rect: card, Tap: in.seekTo(item.At)})
		c.Gap(gap)
	}
	for half := (c.W - gap) / 2; half >= narrowestColumn && len(evidence) >= 2; evidence = evidence[2:] {
		left, right := c.Column(c.X, c.Y, half), c.Column(c.X+half+gap, c.Y, half)
		paint(left, evidence[0])
		paint(right, evidence[1])
		c.Y = max(left.Y, right.Y)
	}
	for _, item := range evidence {
		paint(c, item)
	}
}

// paintCoverage lists what passed, what lacked a record, and what had nothing to check.
func (in *Inspector) paintCoverage(c *sheet.Column) {
	colors, result := look.Colors(), &in.call.Analysis.Result
	c.X, c.W = c.X+4, c.W-8
	if unchecked := result.Unchecked(); len(unchecked) > 0 {
		label := "? " + shown.Count(len(unchecked), "check") + " could not run"
		c.Text(c.X, c.Row(24).Middle(), label, sheet.Small().Strong().In(colors.Warning))
		if in.paintSkips(c, unchecked); len(in.facts.Notices) == 0 {
			in.paintAudioRemedies(c)
		}
	}
	if in.paintFold(c, "✓ "+shown.Count(len(result.Passed), "check")+" passed", &in.showPassed) {
		c.Say(in.titlesOf(result.Passed), sheet.Small())
		c.Gap(6)
	}
	var idle []review.Skip
	for _, skip := range result.Skipped {
		if skip.Inapplicable {
			idle = append(idle, skip)
		}
	}
	if len(idle) > 0 && in.paintFold(c, fmt.Sprintf("– %d had nothing to check", len(idle)), &in.showIdle) {
		in.paintSkips(c, idle)
	}
}

func (in *Inspector) paintAudioRemedies(c *sheet.Column) {
	if in.call.HasSound() && len(in.facts.Notices) == 0 {
		return
	}
	chips := []sheet.Button{{Label: "Attach a recording…", Tap: in.actions.Attach}}
	if in.facts.Downloadable {
		chips = append(chips, sheet.Button{Label: "Download it", Tone: look.Colors().Accent, Tap: in.actions.Download})
	}
	c.ChipRow(chips...)
	c.Gap(8)
}

func (in *Inspector) paintFold(c *sheet.Column, label string, open *bool) bool {
	row, style := c.Row(24), sheet.Small()
	if c.Spot(sheet.Spot{Rect: row, Tap: func(sheet.Click) { *open = !*open; in.Refresh() }}) {
		style.Color = look.Colors().Text
	}
	c.Text(row.X, row.Middle(), label, style)
	c.TextRight(row.Right(), row.Middle(), map[bool]string{false: "show", true: "hide"}[*open], style)
	return *open
}

func (in *Inspector) paintSkips(c *sheet.Column, skips []review.Skip) {
	var reasons []string
	checks := map[string][]string{}
	for _, skip := range skips {
		if checks[skip.Reason] == nil {
			reasons = append(reasons, skip.Reason)
		}
		checks[skip.Reason] = append(checks[skip.Reason], skip.Check)
	}
	for _, reason := range reasons {
		c.Say(shown.Capital(reason), sheet.Small().In(look.Colors().Text))
		c.Say(in.titlesOf(checks[reason]), sheet.Small())
		c.Gap(6)
	}
}

func (in *Inspector) titlesOf(checks []string) string {
	titles := make([]string, len(checks))
	for i, check := range checks {
		titles[i] = cmp.Or(in.titles[check], check)
	}
	return strings.Join(titles, ", ")
}
