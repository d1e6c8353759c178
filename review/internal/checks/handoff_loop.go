package checks

import (
	"fmt"

	"fourtrack/review"
	"fourtrack/review/internal/handoff"
)

var handoffLoop = &Check{
	ID:         "handoff-loop",
	Title:      "Handoff loop",
	Summary:    "One receiver was handed the call three times.",
	Severity:   review.SeverityHigh,
	Thresholds: []*Threshold{loopTrips},
	Run:        eachTransfer(findHandoffLoop),
}

// A second trip is a retry or a follow-up question. A third means that nothing is being learnt.
var loopTrips = &Threshold{Name: "trips", Default: 3, Doc: "The trip to one receiver that makes a loop."}

func findHandoffLoop(s *Subject, a *handoff.Account, t *handoff.Transfer) Outcome {
	if t.To == "" {
		if unnamed := count(a.Transfers, func(u *handoff.Transfer) bool { return u.To == "" }); float64(unnamed) >= s.Limit(loopTrips) {
			return skip("the export does not name the receivers")
		}
		return pass()
	}
	trips := a.Trips(t)
	if len(trips) != max(2, int(s.Limit(loopTrips))) {
		return pass()
	}
	finding := aboutTransfer(t, t.Request.At(), t.Request.At(), fmt.Sprintf("Work went to %s %d times.", t.Receiver(), len(trips)))
	for _, trip := range trips {
		finding.Evidence = append(finding.Evidence, witness(a, trip.Request))
	}
	return found(finding)
}
