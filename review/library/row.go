package library

import (
	"cmp"
	"slices"
	"time"

	"fourtrack/review"
)

// Row is what the queue shows of a call.
type Row struct {
	Key      review.Key  `json:"key"`
	Started  time.Time   `json:"started,omitzero"`
	Duration review.Time `json:"duration,omitzero"`
	// Agent is the name to show: the export's, the one that a reviewer gave, or else the id.
	Agent   string `json:"agent,omitzero"`
	Version string `json:"version,omitzero"`

	// Check, Title and Severity are those of the worst finding, whatever its verdict.
	Check    string          `json:"check,omitzero"`
	Title    string          `json:"title,omitzero"`
	Severity review.Severity `json:"severity,omitzero"`
	// Findings counts all of them, and Unreviewed those without a verdict.
	Findings   int `json:"findings,omitzero"`
	Unreviewed int `json:"unreviewed,omitzero"`
	// Verdict is the gravest given so far: confirmed, then plausible, then refuted.
	Verdict review.Verdict `json:"verdict,omitzero"`
	// Unchecked counts the checks that lacked a record, and Lacking gives the first one's reason.
	Unchecked int    `json:"unchecked,omitzero"`
	Lacking   string `json:"lacking,omitzero"`

	Tags    []string `json:"tags,omitzero"`
	Held    bool     `json:"held,omitzero"`
	Closed  bool     `json:"closed,omitzero"`
	Handoff bool     `json:"handoff,omitzero"`

	// Hit is where the query's words were found. It is nil for a query without words.
	Hit *Hit `json:"hit,omitzero"`
}

// Hit is the turn that best fits a search.
type Hit struct {
	// Turn indexes Call.Turns.
	Turn int    `json:"turn"`
	Text string `json:"text"`
}

// Clean reports whether every check that applies ran and found nothing.
func (r *Row) Clean() bool { return r.Findings == 0 && r.Unchecked == 0 }

// Reviewed reports whether the call needs no more of a reviewer: its findings all have verdicts, or it was closed.
func (r *Row) Reviewed() bool { return r.Closed || r.Findings > 0 && r.Unreviewed == 0 }

var verdictsByGravity = []review.Verdict{review.Refuted, review.Plausible, review.Confirmed}

func rowOf(c *reviewed) *Row {
	row := &Row{
		Key: c.Call.Key(), Started: c.Call.StartedAt, Duration: durationOf(c.content),
		Agent: agentOf(c.Call.Agent), Version: c.Call.Agent.Version, Findings: len(c.findings),
		Tags: c.state.Tags, Held: c.state.Held, Closed: c.state.Closed,
		Handoff: len(c.Analysis.Stories) > 0 || len(c.Call.Handoffs) > 0,
	}
	for i, finding := range c.findings {
		if i == 0 || finding.Severity > row.Severity {
			row.Check, row.Title, row.Severity = finding.Check, cmp.Or(finding.Title, finding.Check), finding.Severity
		}
		if finding.Verdict == "" {
			row.Unreviewed++
		} else if slices.Index(verdictsByGravity, finding.Verdict) > slices.Index(verdictsByGravity, row.Verdict) {
			row.Verdict = finding.Verdict
		}
	}
	result := &c.Analysis.Result
	if lacking := result.Unchecked(); len(lacking) > 0 {
		row.Unchecked, row.Lacking = len(lacking), lacking[0].Reason
	} else if len(result.Passed)+len(result.Findings) == 0 {
		row.Unchecked, row.Lacking = max(1, len(result.Skipped)), "no check has run on it"
	}
	return row
}

// durationOf falls back on the last thing that happened, for an export that gives no duration.
func durationOf(c *content) review.Time {
	if c.Call.Duration.Known() {
		return c.Call.Duration
	}
	hangup, _ := c.Call.Hangup()
	end := hangup.At.Seconds()
	for _, track := range c.Analysis.Alignment.Tracks {
		end = max(end, track.Span.End)
	}
	for _, turn := range c.Call.Turns {
		end = max(end, turn.Start.Seconds(), turn.End.Seconds())
	}
	if end <= 0 {
		return review.Time{}
	}
	return review.At(end)
}
