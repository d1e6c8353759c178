package checks

import (
	"cmp"
	"fmt"

	"fourtrack/review"
	"fourtrack/review/internal/handoff"
)

var handoffReturnIncomplete = &Check{
	ID:       "handoff-return-incomplete",
	Title:    "Incomplete return",
	Summary:  "The receiver let go without a field that the handoff expected back.",
	Severity: review.SeverityMedium,
	Run:      eachTransfer(findIncompleteReturn),
}

func findIncompleteReturn(_ *Subject, a *handoff.Account, t *handoff.Transfer) Outcome {
	switch {
	case len(t.ExpectedReturn) == 0:
		return inapplicable("no handoff expects anything back")
	case !t.CameBack():
		return inapplicable("the receiver never let go")
	}
	missing := handoff.Missing(t.ExpectedReturn, t.Returned)
	if len(missing) == 0 {
		return pass()
	}
	at := cmp.Or(t.Released, t.Request).At()
	return found(aboutTransfer(t, at, at, fmt.Sprintf("The handoff to %s came back without %s.", t.Receiver(), handoff.List(missing)),
		evidence(review.RecordActions, t.Request.At(), "The request expected %s.", handoff.List(t.ExpectedReturn)),
		evidence(review.RecordLine, at, "What came back: %s.", handoff.DescribeState(t.Returned))))
}
