# Rules for every call of a support line. Run them with:
#   fourtrack check --rules docs/examples/call-centre.yaml exports/

# When the agent has to escalate.
trigger_rules:
  - name: safety_goes_to_the_duty_engineer
    if:
      keywords: [smell gas, spark*, (carbon monoxide|co) alarm] # in the caller's words
    expect_handoff_to: duty_engineer
    within_seconds: 20
    expect: {urgency: high}
    severity: critical
    why: A caller in danger must not be kept in self-service.

  - name: payments_down
    if: {tool_failed: take_payment, tool_failures: 2} # twice in a row
    expect_handoff_to: any_human
    within_steps: 2

  - name: going_nowhere
    if: {unresolved_turns: 3}
    expect_handoff_to: any_human

# How a handoff has to go.
handoff_rules:
  - name: complaints_are_warm
    handoff_to: complaints_*
    expect: {mode: warm}
    fallback:
      no_answer_after_seconds: 25
      expected_action: [offer_callback, take_message] # either will do

  - name: meter_company_menu
    handoff_to: meter_company
    expect: {mode: ivr, digits: "3w1"} # w is a pause, and is not compared

# What every person who takes a call has to be given.
human_handoff:
  required_payload: [summary]
  forbidden: [card_number, security_code] # at any depth of the payload
  summary_length: {min: 20, max: 600}
  max_turns: 10

# Your own phrases, added to the built-in ones.
words:
  en:
    party: [the boiler crew]
    person: [duty engineer]
