package checks

import (
	"fmt"

	"fourtrack/review"
	"fourtrack/review/internal/handoff"
)

var handoffStale = &Check{
	ID:       "handoff-stale",
	Title:    "Stale handoff",
	Summary:  "A handoff got no response within its idle timeout.",
	Severity: review.SeverityMedium,
	Run:      eachTransfer(findStaleHandoff),
}

func findStaleHandoff(_ *Subject, a *handoff.Account, t *handoff.Transfer) Outcome {
	timeout := t.IdleTimeout.Seconds()
	if timeout <= 0 || t.Mode == review.ModeNone {
		return inapplicable("no handoff has an idle timeout")
	}
	response, until := a.Response(t)
	wait, known := handoff.Elapsed(t.Request.At(), until)
	switch {
	case !known:
		return skip("the export has no times for the handoff to %s", t.Receiver())
	case wait <= timeout && response == nil && t.Failure == nil && t.Returned == nil:
		return skip("the record ends %.0f s into an idle timeout of %g s", max(wait, 0), timeout)
	case wait <= timeout:
		return pass()
	}
	message := fmt.Sprintf("The handoff to %s got no response in %.0f s; its idle timeout is %g s.", t.Receiver(), wait, timeout)
	last := evidence(review.RecordLine, until, "The receiver had not responded.")
	if response != nil {
		last = witness(a, response)
	}
	return found(aboutTransfer(t, t.Request.At(), t.Request.At().Add(timeout), message, witness(a, t.Request), last))
}
