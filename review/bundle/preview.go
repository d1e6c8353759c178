package bundle

import (
	"context"

	"fourtrack/review"
	"fourtrack/review/internal/redact"
)

// Preview is what an export of one call would hold.
type Preview struct {
	// Call is the bundle's call.json. Its turns match the original's one for one; those not included have no text.
	Call review.Call
	// Findings are the bundle's findings.json.
	Findings []Finding
	// Redactions are in transcript order and point into the original turns.
	Redactions []Redaction
	// Muted is in order of time. Spans with different reasons may overlap.
	Muted []Muted
	// Included is the call time that an excerpt covers, widened to whole turns. It is nil for a whole call.
	Included []review.Span
	// Fields lists every value of tools, handoffs, line events and metadata.
	Fields []Field
	// Audio reports whether audio.wav is written. If it is not, NoAudio says why.
	Audio   bool
	NoAudio string
	// Counts gives the number of places redacted, by kind. Masked fields count under "field".
	Counts map[string]int
	// Warnings tell the reviewer where to look harder.
	Warnings []string
}

// Finding is a finding as a bundle holds it.
type Finding struct {
	review.Finding
	// Reviewer gave the verdict. It is empty unless Options.Reviewers was set.
	Reviewer string `json:"reviewer,omitzero"`
}

// Redaction is a stretch of a turn's text that is replaced by Label.
type Redaction struct {
	Words
	// Label, such as [PHONE 1], is the same wherever in the call the value occurs.
	Label string
	// Kind is one of those that a policy names, such as "phone", or "added".
	Kind string
	// Added is set when a reviewer asked for it.
	Added bool
}

// Reason says why a span is muted.
type Reason string

// The reasons to mute.
const (
	ReasonSecret    Reason = "secret"
	ReasonUncovered Reason = "uncovered speech" // No turn covers it, so it cannot have been checked.
	ReasonAdded     Reason = "added"
	ReasonStrict    Reason = "strict" // The policy mutes the caller altogether.
	ReasonExcluded  Reason = "not included"
)

// Muted is a span of call time that is silent on every channel.
type Muted struct {
	review.Span
	Reason Reason
	// Label is the secret's, where Reason is ReasonSecret.
	Label string
}

// Field is one value of a tool call, a handoff, a line event or the metadata.
type Field struct {
	// Path names the field, as in tools[0].args.date. Edits.KeepField takes it.
	Path string
	// Value is the original, and Exported what the bundle holds in its place.
	Value, Exported string
	// Kept is set when the policy or the reviewer keeps the value. Private details in it are still removed.
	Kept bool
	// Locked marks keys, prompts and headers, which cannot be kept.
	Locked bool
}

// PreviewCall shows what Write would export of one call. It reads no audio, so it is quick enough to run after
// every edit.
func PreviewCall(input Input, options Options) (*Preview, error) {
	drafts, _, err := prepare(context.Background(), []Input{input}, options)
	if err != nil {
		return nil, err
	}
	return &drafts[0].Preview, nil
}

func prepare(ctx context.Context, inputs []Input, options Options) ([]*draft, *redact.Policy, error) {
	if err := options.validate(len(inputs)); err != nil {
		return nil, nil, err
	}
	policy, err := redact.LoadPolicy(options.Policy)
	if err != nil {
		return nil, nil, err
	}
	drafts := make([]*draft, len(inputs))
	for i := range inputs {
		if err := ctx.Err(); err != nil {
			return nil, nil, err
		}
		if drafts[i], err = newDraft(&inputs[i], options, policy); err != nil {
			return nil, nil, err
		}
	}
	return drafts, policy, nil
}
