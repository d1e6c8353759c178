package pipeline

import (
	"fmt"

	"fourtrack/review/internal/handoff"
)

// Scenario writes one of the case's handoffs, by its index in Analysis.Stories, as a rule file with one scenario. The
// file names the payload's fields and holds none of their values.
func (c *Case) Scenario(story int) ([]byte, error) {
	if story < 0 || story >= len(c.Analysis.Stories) {
		return nil, fmt.Errorf("call %s has no handoff number %d", c.Call.ID, story+1)
	}
	return handoff.Scenario(&c.Call, c.Analysis.Stories[story])
}
