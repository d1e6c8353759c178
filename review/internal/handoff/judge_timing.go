package handoff

import (
	"cmp"
	"fmt"
	"slices"

	"fourtrack/review"
)

// summons is a rule calling for a handoff from some moment on.
type summons struct {
	rule  *Rule
	since *Moment
	// met is the transfer that answered it, if any did.
	met *Transfer
}

// timeliness checks that a handoff which the rule calls for came, and came in time.
func (tr trial) timeliness() {
	rule := tr.rule
	if len(rule.due) == 0 {
		return
	}
	lacking := cmp.Or(tr.lacking(&rule.when), tr.lacking(&rule.unless))
	if !tr.HandoffsKnown() {
		lacking = "the export records neither handoffs nor tool calls"
	}
	if lacking != "" {
		tr.lacks(Delayed, "%s", lacking)
		return
	}
	tr.tests(Delayed, true)
	if rule.scenario != "" {
		if !slices.ContainsFunc(tr.Transfers, func(t *Transfer) bool { return t.Mode != review.ModeNone }) {
			tr.breaks(Delayed, Breach{Observed: "No handoff was made", Expected: "a handoff to " + cmp.Or(rule.expect.to.String(), "any receiver")})
		}
		return
	}
	since := tr.onset()
	if since == nil || tr.heldBy(rule.due, since) {
		return
	}
	call := summons{rule: rule, since: since}
	if i := slices.IndexFunc(tr.Transfers, func(t *Transfer) bool {
		return !t.Request.Before(since) && t.Mode != review.ModeNone && rule.due.receives(t)
	}); i >= 0 {
		call.met = tr.Transfers[i]
	}
	tr.summonses = append(tr.summonses, call)
	tr.punctuality(call)
}

// onset returns the moment from which the rule's condition holds. Failures that a retry puts right set none.
func (tr trial) onset() *Moment {
	rule := tr.rule
	when, unless := tr.watch(&rule.when), tr.watch(&rule.unless)
	var since *Moment
	for _, m := range tr.moments {
		holds, excused := when.see(m), unless.see(m) && rule.unless.aboutCall()
		switch {
		case since == nil && holds && !excused && (len(rule.when.from) == 0 || tr.heldBy(rule.when.from, m)):
			since = m
		case since != nil && rule.when.countsFailures() && rule.when.failures == nil && when.failed == 0:
			since = nil
		}
	}
	return since
}

// heldBy reports whether one of the named has the caller at a moment, or is being reached.
func (a *Account) heldBy(who names, at *Moment) bool {
	for _, t := range slices.Backward(a.Transfers) {
		if t.Request.Before(at) && t.MovesCaller() {
			if Earliest(t.Failure, t.Released).Before(at) {
				return who.match(t.From)
			}
			return who.receives(t)
		}
	}
	if len(a.Transfers) > 0 {
		return who.match(a.Transfers[0].From) && !slices.Contains(who, "*")
	}
	return a.Call.Agent.Name != "" && who.match(a.Call.Agent.Name) && !slices.Contains(who, "*")
}

func (tr trial) punctuality(call summons) {
	rule := tr.rule
	var until *Moment
	end := tr.CallEnd()
	if call.met != nil {
		until, end = call.met.Request, call.met.Request.At()
	}
	steps, modelCalls := tr.effort(call.since, until)
	seconds, timed := Elapsed(call.since.End(), end)
	if rule.within.seconds != nil && !timed {
		tr.lacks(Delayed, "the export has no times")
	}
	expected, overrun := "a handoff to "+rule.due.String(), ""
	for _, measure := range []struct {
		limit *float64
		used  float64
		unit  string
	}{{rule.within.steps, steps, "step"}, {rule.within.seconds, seconds, "second"}, {rule.within.modelCalls, modelCalls, "model call"}} {
		if measure.limit != nil && measure.used > *measure.limit && overrun == "" {
			overrun = Amount(measure.used, measure.unit)
			expected += " within " + Amount(*measure.limit, measure.unit)
		}
	}
	expected += rule.because()
	callerLeftInTime := overrun == "" && rule.within != allowance{} && timed && tr.CallerLeftWithin(0, end)
	switch {
	case call.met != nil && overrun != "":
		tr.breaks(Delayed, Breach{
			Transfer: call.met, Moment: call.since, Expected: expected,
			Observed: fmt.Sprintf("The handoff to %s came %s after it was due", call.met.Receiver(), overrun),
		})
	case call.met == nil && !callerLeftInTime:
		tr.breaks(Delayed, Breach{Moment: call.since, Observed: "The handoff to " + rule.due.String() + " never came", Expected: expected})
	}
}

// effort counts what the agent did between two moments. A step is an agent turn or a tool call, other than the one that
// asks for the handoff. One model call yields a run of agent turns, or the tool calls that start together.
func (a *Account) effort(from, to *Moment) (steps, modelCalls float64) {
	var previous *Moment
	for _, m := range a.between(from, to) {
		isReply := m.Kind == review.OnTurn && a.Turn(m).Speaker == review.RoleAgent
		isAction := m.Kind == review.OnTool && (to == nil || a.Transfers[to.Index].ToolCall != m)
		switch {
		case isReply || isAction:
			together := previous != nil && previous.Kind == m.Kind && (isReply || m.At().Known() && m.At().Equal(previous.At()))
			if steps++; !together {
				modelCalls++
			}
			previous = m
		case m.Kind == review.OnTurn:
			previous = nil
		}
	}
	return steps, modelCalls
}

// Amount writes a number with its unit: "1 step", "3 steps".
func Amount(n float64, unit string) string {
	if n != 1 {
		unit += "s"
	}
	return fmt.Sprintf("%.4g %s", n, unit)
}
