package bundle

import (
	"crypto/sha256"
	"fmt"
	"slices"

	"fourtrack/review"
	"fourtrack/review/internal/redact"
)

// draft is one call, redacted and ready to write.
type draft struct {
	Preview
	input   *Input
	options Options
	policy  *redact.Policy
	secrets *redact.Secrets
	// matches holds the redactions of each turn, after the reviewer's edits.
	matches [][]redact.Match
	// masks gives the label of each masked value, so that equal values stay equal and different ones different.
	masks   map[string]string
	stories []review.Story
	// tracks are the channels of audio.wav, and recorded the call time that it covers.
	tracks   []review.Track
	recorded review.Span
}

func newDraft(input *Input, options Options, policy *redact.Policy) (*draft, error) {
	d := &draft{input: input, options: options, policy: policy, masks: map[string]string{}}
	d.Counts = map[string]int{}
	if err := d.chooseExcerpt(); err != nil {
		return nil, fmt.Errorf("%s: %w", input.Call.Key(), err)
	}
	d.secrets = redact.Find(&input.Call, input.Analysis.Language, policy, d.hints())
	d.Warnings = d.secrets.Warnings()
	d.applyEdits()
	d.copyCall()
	d.copyFindings()
	d.copyStories()
	d.planAudio()
	return d, nil
}

func (d *draft) hints() redact.Hints {
	var hints redact.Hints
	for _, words := range d.input.Edits.AddedWords {
		hints.Added = append(hints.Added, words.Text)
	}
	for _, finding := range d.input.Analysis.Result.Findings {
		if finding.Check == review.MarkedCheck {
			hints.Notes = append(hints.Notes, finding.Message)
		}
		if d.options.Notes && finding.Note != "" {
			hints.Notes = append(hints.Notes, finding.Note)
		}
	}
	return hints
}

// copyCall is the allow-list for call.json. The prompt, the toolset, paths and URLs are left out by not being here.
func (d *draft) copyCall() {
	from, name := &d.input.Call, d.secrets.Identifier
	d.Call = review.Call{
		Format: review.CallFormat, ID: d.callID(), Platform: d.platform(from.Platform),
		StartedAt: from.StartedAt, Duration: from.Duration, Language: name(from.Language),
		Agent:     review.Agent{ID: name(from.Agent.ID), Name: name(from.Agent.Name), Version: name(from.Agent.Version)},
		Direction: name(from.Direction), Carrier: name(from.Carrier), AgentText: scrubbed(d, from.AgentText),
		Turns: mapped(from.Turns, d.copyTurn),
		From:  d.party(from.From), To: d.party(from.To),
		Tools:    mapped(from.Tools, d.copyTool),
		Line:     mapped(from.Line, d.copyEvent),
		Handoffs: mapped(from.Handoffs, d.copyHandoff),
		Rating:   d.codeOrField("rating", from.Rating),
		Metadata: d.maskFields("metadata", from.Metadata),
		Aliases: mapped(from.Aliases, func(_ int, alias review.Key) review.Key {
			return review.Key{Platform: d.platform(alias.Platform), ID: name(alias.ID)}
		}),
		Legs: mapped(from.Legs, func(_ int, leg review.Leg) review.Leg {
			return review.Leg{Call: name(leg.Call), Handoff: name(leg.Handoff), Offset: leg.Offset}
		}),
	}
	if from.Summary != "" {
		if summary := d.field("summary", from.Summary); summary.Kept {
			d.Call.Summary = summary.Exported
		}
	}
}

// vendors are the platforms whose names can be taken for a person's when an agent says them.
var vendors = []string{"bland", "elevenlabs", "livekit", "pipecat", "retell", "twilio", "vapi"}

// platform keeps a vendor's name, which is half of the call's identity and came from no caller.
func (d *draft) platform(name string) string {
	if slices.Contains(vendors, name) {
		return name
	}
	return d.secrets.Identifier(name)
}

// callID returns the call's id. One that held a private detail gains a digest of the whole call, so that two such
// calls do not become one.
func (d *draft) callID() string {
	id := d.secrets.Identifier(d.input.Call.ID)
	if id == d.input.Call.ID {
		return id
	}
	digest := sha256.Sum256(review.DataOf([]any{d.input.Call.ID, d.input.Call.Turns, d.input.Originals}))
	return fmt.Sprintf("%s-x%x", id, digest[:4])
}

// party hides one end of the call, whether it is a phone number, a SIP address or a user name.
func (d *draft) party(address string) string {
	if address == "" {
		return ""
	}
	if label, ok := d.secrets.Label(address); ok {
		return label
	}
	return d.mask(address)
}

func (d *draft) copyTool(i int, tool review.Tool) review.Tool {
	path := fmt.Sprintf("tools[%d]", i)
	return review.Tool{
		ID: d.secrets.Identifier(tool.ID), Name: d.secrets.Identifier(tool.Name), Status: scrubbed(d, tool.Status),
		Args: d.maskData(path+".args", tool.Args), Result: d.maskData(path+".result", tool.Result),
		Agent: d.secrets.Identifier(tool.Agent), Start: tool.Start, End: tool.End, AfterTurns: tool.AfterTurns,
	}
}

func (d *draft) copyEvent(i int, event review.Event) review.Event {
	path := fmt.Sprintf("line[%d]", i)
	digits := d.secrets.Identifier(event.Digits)
	if match, private := d.secrets.Keyed(i); private {
		digits = match.Label
		d.Counts[string(match.Kind)]++
	}
	return review.Event{
		Type: scrubbed(d, event.Type), At: event.At, By: scrubbed(d, event.By), Digits: digits,
		Name: d.secrets.Identifier(event.Name), Handoff: d.secrets.Identifier(event.Handoff),
		Reason: d.codeOrField(path+".reason", event.Reason), Detail: d.codeOrField(path+".detail", event.Detail),
		Action: d.codeOrField(path+".action", event.Action), Set: d.maskFields(path+".set", event.Set),
		AfterTurns: event.AfterTurns, AfterTools: event.AfterTools,
	}
}

func (d *draft) copyHandoff(i int, handoff review.Handoff) review.Handoff {
	path, name := fmt.Sprintf("handoffs[%d]", i), d.secrets.Identifier
	return review.Handoff{
		ID: name(handoff.ID), At: handoff.At, From: name(handoff.From), To: name(handoff.To),
		Recipient: scrubbed(d, handoff.Recipient), Mode: scrubbed(d, handoff.Mode),
		Trigger: d.codeOrField(path+".trigger", handoff.Trigger), Reason: d.handoffReason(path+".reason", handoff.Reason),
		RuleVersion: name(handoff.RuleVersion), Receipt: name(handoff.Receipt), IdleTimeout: handoff.IdleTimeout,
		Payload:        d.maskFields(path+".payload", handoff.Payload),
		StateBefore:    d.maskFields(path+".state_before", handoff.StateBefore),
		StateAfter:     d.maskFields(path+".state_after", handoff.StateAfter),
		Returned:       d.maskFields(path+".returned", handoff.Returned),
		ExpectedReturn: mapped(handoff.ExpectedReturn, func(_ int, field string) string { return name(field) }),
		Urgency:        name(handoff.Urgency), Priority: name(handoff.Priority), Channel: name(handoff.Channel),
		Tool: name(handoff.Tool), AfterTurns: handoff.AfterTurns, AfterTools: handoff.AfterTools,
	}
}

// scrubbed cleans a value that should be one of a few constants, but is whatever the export said.
func scrubbed[T ~string](d *draft, value T) T { return T(d.secrets.Identifier(string(value))) }

// mapped keeps a nil list nil, because that means unknown.
func mapped[T any](list []T, change func(int, T) T) []T {
	list = slices.Clone(list)
	for i := range list {
		list[i] = change(i, list[i])
	}
	return list
}
