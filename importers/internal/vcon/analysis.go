package vcon

import (
	"cmp"
	"slices"
	"strings"

	"fourtrack/importers/internal/asr"
	"fourtrack/importers/internal/export"
	"fourtrack/review"
)

// readAnalyses takes the summary, and for each dialog its best transcript. The vendor named does not predict a body's
// shape, so each is sniffed.
func (c *conversation) readAnalyses(analyses []*export.Node) {
	best := map[*export.Node][]review.Turn{}
	var order []*export.Node
	for _, analysis := range analyses {
		kind, dialog := analysis.Word("type"), c.dialog(analysis.Get("dialog"))
		if kind == "summary" {
			c.Call.Summary = cmp.Or(c.Call.Summary, c.bodyOf(analysis).Str())
		}
		written := dialog.Word("type") == "text" && dialog.Has("body")
		if written || !strings.Contains(kind, "transcri") && kind != "diarized" {
			continue
		}
		turns := c.transcript(c.bodyOf(analysis).Unquoted(), dialog)
		if turns == nil {
			c.Warn("a transcript in the vCon is stored elsewhere or has a shape that is not known, and is left out")
		}
		if _, seen := best[dialog]; !seen {
			order = append(order, dialog)
		}
		if best[dialog] == nil || worth(turns) > worth(best[dialog]) {
			best[dialog] = turns
		}
	}
	for _, dialog := range order {
		for _, turn := range best[dialog] {
			turn.Private, c.Call.AgentText = c.isConsultation(dialog), review.TextTranscribed
			c.Say(turn)
		}
	}
	turns := c.Call.Turns
	if !slices.ContainsFunc(turns, func(turn review.Turn) bool { return !turn.Start.Known() }) {
		slices.SortStableFunc(turns, func(a, b review.Turn) int { return cmp.Compare(a.Start.Seconds(), b.Start.Seconds()) })
	}
}

func (c *conversation) isConsultation(dialog *export.Node) bool {
	return dialog != nil && slices.ContainsFunc(c.dialogs, func(other *export.Node) bool { return c.dialog(other.Get("consultation")) == dialog })
}

// worth prefers a transcript with times, and then one with speakers.
func worth(turns []review.Turn) (points int) {
	if slices.ContainsFunc(turns, func(turn review.Turn) bool { return turn.Start.Known() }) {
		points += 2
	}
	if slices.ContainsFunc(turns, func(turn review.Turn) bool { return turn.Speaker != review.RoleUnknown || turn.Name != "" }) {
		points++
	}
	return points
}

func (c *conversation) transcript(body, dialog *export.Node) []review.Turn {
	offset := c.At(dialog.Get("start")).Seconds()
	if heard, ok := asr.Read(body); ok {
		c.Call.Language = cmp.Or(c.Call.Language, heard.Language)
		c.Call.Duration = c.Call.Duration.Or(heard.Duration.Add(offset))
		return c.placed(heard.Turns, dialog, offset)
	}
	if rows := cmp.Or(body.Get("segments", "utterances"), body).List(); rows != nil {
		return c.listed(rows, offset)
	}
	c.Call.Language = cmp.Or(c.Call.Language, body.Str("detected_language", "language"))
	speakers := map[string]review.Role{"agent": review.RoleAgent, "customer": review.RoleCaller, "caller": review.RoleCaller}
	for _, p := range c.parties {
		if p.role != review.RoleUnknown {
			speakers[strings.ToLower(p.label)] = p.role
		}
	}
	var prose export.Builder
	prose.Dialogue(cmp.Or(body.Str(), body.Str("transcript", "text")), speakers)
	return prose.Call.Turns
}

// placed puts a recogniser's turns on the call's clock. Its channels are the dialog's parties; its speakers' numbers
// are arbitrary.
func (c *conversation) placed(turns []review.Turn, dialog *export.Node, offset float64) []review.Turn {
	for i := range turns {
		turn := &turns[i]
		turn.Start, turn.End = turn.Start.Add(offset), turn.End.Add(offset)
		for j, w := range turn.Words {
			turn.Words[j].Start, turn.Words[j].End = w.Start.Add(offset), w.End.Add(offset)
		}
		entries := dialog.List("parties")
		if len(entries) == 0 && dialog.Get("parties") != nil {
			entries = []*export.Node{dialog.Get("parties")}
		}
		for channel, entry := range entries {
			if len(entry.List()) <= 1 && (turn.Name == export.ChannelLabel(channel) || len(entries) == 1 && turn.Name == "") {
				turn.Speaker, turn.Name = c.party(entry).role, c.party(entry).label
			}
		}
	}
	return turns
}

// listed reads rows that name a party or a speaker, and start at a date or at seconds into the dialog.
func (c *conversation) listed(rows []*export.Node, offset float64) (turns []review.Turn) {
	for _, row := range rows {
		who := c.party(row.Get("parties", "party"))
		turn := review.Turn{Speaker: who.role, Name: cmp.Or(who.label, row.Str("speaker", "role")), Text: row.Str("text", "message", "content", "transcript")}
		if at := slices.IndexFunc(c.parties, func(p party) bool { return strings.EqualFold(p.label, turn.Name) }); at >= 0 {
			turn.Speaker = c.parties[at].role
		}
		if turn.Start = row.Seconds("start").Add(offset); !turn.Start.Known() {
			turn.Start = c.At(row.Get("start"))
		}
		if turn.End = row.Seconds("end").Add(offset); row.Seconds("duration").Known() {
			turn.End = turn.Start.Add(row.Seconds("duration").Seconds())
		}
		if turn.Text != "" {
			turns = append(turns, turn)
		}
	}
	return turns
}
