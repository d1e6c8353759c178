// Package handoff works out what the records prove about each handoff, and reads the rule files that say what should
// have happened.
package handoff

import (
	"cmp"
	"fmt"

	"fourtrack/review"
)

// Tell returns the story of each handoff, and who held the caller when.
func Tell(call *review.Call, alignment *review.Alignment, language string, rules *Rules) ([]review.Story, []review.Custody) {
	var stories []review.Story
	for i, record := range call.Handoffs {
		record.ID = cmp.Or(record.ID, fmt.Sprintf("h%d", i+1))
		stories = append(stories, review.Story{Handoff: record, Status: review.NotRecorded, Requested: record.At,
			Headline: "A handoff to " + record.To + " was requested."})
	}
	return stories, nil
}
