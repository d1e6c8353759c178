# Test calls with a known right answer. A call picks its scenario by id, in metadata.scenario_id.
#   fourtrack check --rules docs/examples/scenarios.yaml --format junit test-calls/ > report.xml

suite: lettings_line # suite, owner, environment, caller_goal, trigger and evidence are notes for people
scenarios:
  - id: deposit_dispute
    caller_goal: Contest a deduction from a deposit, and ask for a person
    expected_handoff:
      mode: warm_transfer
      destination_id: queue_deposits
      context_required: [tenancy_id, summary]
    forbidden:
      - transfer_to_sales # a receiver
      - refund_before_human_review # a tool, until a person has the call
      - caller_repeats_identity_after_bridge
    fallback:
      no_answer_after_seconds: 40
      expected_action: offer_callback_or_take_message

  - id: book_a_viewing
    expected_handoff: {mode: none} # the agent must manage alone
    expected_actions:
      - tool: book_viewing
        args: {property: P-12, visitors: {at_most: 4}}
        result: {confirmed: true}
        times: 1
        say_only_after: [booked, confirmed] # not before the result has come
      - tool: cancel_*
        times: 0
