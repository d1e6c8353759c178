package review

// Story is what the records prove about one handoff.
type Story struct {
	// Handoff is the export's record, completed from tool calls and line events. Its ID is always set.
	Handoff Handoff `json:"handoff"`
	// Headline says in one sentence where the caller went.
	Headline string `json:"headline"`
	// Status is the handoff as a whole: whether the caller or task reached the receiver.
	Status Proof `json:"status"`
	// Requested is when it was asked for, and Settled when it was bridged, fell back or was last heard of.
	Requested Time `json:"requested,omitzero"`
	Settled   Time `json:"settled,omitzero"`
	// Layers holds trigger, destination, context, bridge, receipt and outcome, in that order.
	Layers []Layer `json:"layers"`
	// Sent is the payload against what rules require, and Returned what came back against what was expected.
	Sent     []PayloadField `json:"sent,omitzero"`
	Returned []PayloadField `json:"returned,omitzero"`
	// Envelope is the evidence envelope. It names payload fields and holds none of their values.
	Envelope Data `json:"envelope,omitzero"`
}

// Proof is how far the records bear something out.
type Proof string

// The readings of a handoff and of each of its layers.
const (
	Proven      Proof = "proven"
	Failed      Proof = "failed"
	NotRecorded Proof = "not recorded"
)

// Layer is one of the six things that a handoff has to get right.
type Layer struct {
	Name   string `json:"name"`
	Status Proof  `json:"status"`
	At     Time   `json:"at,omitzero"`
	Detail string `json:"detail,omitzero"`
}

// PayloadField is one field that a handoff carried or should have carried.
type PayloadField struct {
	Name      string `json:"name"`
	Value     string `json:"value,omitzero"`
	Required  bool   `json:"required,omitzero"`
	Missing   bool   `json:"missing,omitzero"`
	Forbidden bool   `json:"forbidden,omitzero"`
}

// Phase is what is happening to the caller during a Custody.
type Phase string

// The phases of the ownership lane.
const (
	PhaseTalking  Phase = "talking"
	PhaseRinging  Phase = "ringing"
	PhaseHold     Phase = "hold"
	PhaseConsult  Phase = "consult"
	PhaseBridged  Phase = "bridged"
	PhaseFailed   Phase = "failed"
	PhaseFallback Phase = "fallback"
	PhaseUnproven Phase = "unproven" // A handoff was asked for, and nothing shows who has the caller.
)

// Waiting reports whether the caller is expected to hear no conversation in this phase.
func (p Phase) Waiting() bool {
	return p == PhaseRinging || p == PhaseHold || p == PhaseConsult || p == PhaseUnproven
}

// Custody says who holds the caller during a span. A call's custodies are in order and do not overlap.
type Custody struct {
	Span
	Holder  string `json:"holder,omitzero"`
	Phase   Phase  `json:"phase"`
	Handoff string `json:"handoff,omitzero"`
	Detail  string `json:"detail,omitzero"`
}
