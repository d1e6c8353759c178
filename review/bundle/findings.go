package bundle

import (
	"maps"
	"regexp"
	"slices"
	"strings"

	"fourtrack/review"
	"fourtrack/review/internal/language"
	"fourtrack/review/internal/redact"
)

// shortestQuoted is the least length of a quotation that is traced to its source. Shorter ones fit many by chance.
const shortestQuoted = 4

var quotation = regexp.MustCompile(`“[^”]+”|"[^"]+"`)

func (d *draft) copyFindings() {
	d.Findings = []Finding{}
	name, text := d.secrets.Identifier, d.quoting()
	for _, finding := range d.input.Analysis.Result.Findings {
		if !d.includesFinding(finding) {
			continue
		}
		copied := Finding{Finding: review.Finding{
			ID: finding.ID, Check: finding.Check, Title: d.secrets.Known(finding.Title), Rule: name(finding.Rule),
			Severity: finding.Severity, Start: finding.Start, End: finding.End, Confidence: finding.Confidence,
			Message: text(finding.Message), Anchor: finding.Anchor, Verdict: finding.Verdict,
			Evidence: mapped(finding.Evidence, func(_ int, evidence review.Evidence) review.Evidence {
				return review.Evidence{Record: evidence.Record, At: evidence.At, Detail: text(evidence.Detail)}
			}),
		}}
		for _, mark := range finding.Marks {
			if 0 <= mark.Turn && mark.Turn < len(d.matches) && d.includesTurn(mark.Turn) {
				mark.From, mark.To = moved(mark.From, d.matches[mark.Turn], false), moved(mark.To, d.matches[mark.Turn], true)
				mark.Label = text(mark.Label)
				copied.Marks = append(copied.Marks, mark)
			}
		}
		if d.options.Notes {
			copied.Note = d.secrets.Prose(finding.Note)
		}
		if d.options.Reviewers {
			copied.Reviewer = d.secrets.Known(d.input.Reviewers[finding.ID])
		}
		d.Findings = append(d.Findings, copied)
	}
}

func (d *draft) copyStories() {
	name, text := d.secrets.Identifier, d.quoting()
	for _, story := range d.input.Analysis.Stories {
		d.stories = append(d.stories, review.Story{
			Headline: text(story.Headline), Status: story.Status, Requested: story.Requested, Settled: story.Settled,
			Layers: mapped(story.Layers, func(_ int, layer review.Layer) review.Layer {
				return review.Layer{Name: layer.Name, Status: layer.Status, At: layer.At, Detail: text(layer.Detail)}
			}),
			Envelope: d.rewrite("envelope", story.Envelope, func(_, value string) string {
				if value == d.input.Call.ID {
					return d.Call.ID
				}
				return name(text(value))
			}),
		})
	}
}

// quoting returns the scrubber for text that checks wrote. Such text quotes turns and the values of tools, whole or
// cut short, and must show no more of either than call.json does.
func (d *draft) quoting() func(string) string {
	shown := map[string]bool{}
	for _, leaf := range review.DataOf(d.Call).Leaves() {
		shown[strings.ToLower(leaf.Value)] = true
	}
	var said strings.Builder
	for _, turn := range d.Call.Turns {
		said.WriteString(" " + strings.Join(language.Words(turn.Text), " ") + " ")
	}
	hidden := slices.DeleteFunc(slices.Sorted(maps.Keys(d.masks)), func(value string) bool {
		return shown[strings.ToLower(value)] || strings.Contains(said.String(), " "+strings.Join(language.Words(value), " ")+" ")
	})
	var quotes redact.Quotes
	for _, value := range hidden {
		quotes.Add(value, d.masks[value])
		if escaped := strings.Trim(string(review.DataOf(value)), `"`); escaped != value {
			quotes.Add(escaped, d.masks[value])
		}
	}
	return func(text string) string {
		text = quotation.ReplaceAllStringFunc(text, func(quote string) string {
			inner := strings.Trim(quote, `“”"…. `)
			if len(inner) < shortestQuoted {
				return quote
			}
			return strings.Replace(quote, inner, d.requote(inner, hidden), 1)
		})
		return d.secrets.Derived(quotes.Replace(text))
	}
}

// requote returns a quotation as the bundle shows its source.
func (d *draft) requote(quote string, hidden []string) string {
	for i, turn := range d.input.Call.Turns {
		at := strings.Index(turn.Text, quote)
		switch {
		case at >= 0 && d.includesTurn(i):
			return d.Call.Turns[i].Text[moved(at, d.matches[i], false):moved(at+len(quote), d.matches[i], true)]
		case !d.includesTurn(i) && (at >= 0 || strings.Contains(turn.Intended, quote)):
			return "[NOT INCLUDED]"
		}
	}
	for _, value := range hidden {
		if strings.Contains(value, quote) {
			return d.masks[value]
		}
	}
	return quote
}
