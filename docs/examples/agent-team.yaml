# Rules for agents that pass work to each other. They need an export that records the agents' state, such as a trace:
#   fourtrack check --rules docs/examples/agent-team.yaml docs/examples/trace.json

handoff_rules:
  # Where work goes, given what the sender knows.
  - name: damage_goes_to_claims
    when:
      state: {parcel_damaged: true}
    expect: {to: claims_agent}
    severity: high

  # What has to be true before the handoff.
  - name: payout_needs_an_approved_claim
    when: {handoff_to: payout_agent}
    require_state:
      claim_approved: true
      claim_value: {at_most: 500}
    allow_from: [claims_agent] # nobody else may reach this receiver
    severity: critical
    why: Money would leave without anyone having judged the claim.

  - name: one_bridge_at_a_time
    one_at_a_time: true

  # Applies where the export has a transcript, and names voices.
  - name: claims_says_who_it_is
    handoff_to: claims_agent
    receiver: {introduces_itself: true, distinct_voice: true}
    severity: low

# These two conflict when confidence is low and there are no photos. Fourtrack reports that on the call where it happens.
trigger_rules:
  - name: doubt_goes_to_a_person
    if: {confidence_below: 0.5}
    expect_handoff_to: human_assessor
  - name: no_assessor_without_photos
    forbid_handoff_to: human_assessor
    unless:
      state: {photos_received: true}

# Each agent turn and each tool call is a step. within_seconds and within_model_calls work the same way.
delayed_handoff_rules:
  - name: lost_parcels_are_traced_at_once
    when:
      state: {parcel_lost: true}
    expect_handoff_to: tracing_agent
    within_steps: 3

# What each receiver has to be given, and must never be.
payload_schemas:
  claims_agent:
    required: [tracking_number, damage]
    forbidden: [session_token]
    require_return_path: true

# What the receiver has to have done by the next handoff.
handoff_outcome_rules:
  - name: claims_reaches_a_decision
    handoff_to: claims_agent
    expect_downstream_state: {claim_decided: true}
