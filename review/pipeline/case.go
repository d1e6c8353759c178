package pipeline

import (
	"fourtrack/review"
	"fourtrack/review/library"
)

// Case is a call with all that is known about it. Of the entry, one that Check made has only Call, Analysis and
// Profiles.
type Case struct {
	library.Entry
	// Linked are the call's other legs. Only a case from the library has them.
	Linked []Leg
	// Notices tell the reviewer what is amiss with the recordings or the legs, and what to do about it.
	Notices []string
	// Originals are the SHA-256 hashes of what the call was built from. Open leaves them to [Originals].
	Originals []string
}

// Leg is another call, with every time in it moved onto the clock of the case that links to it.
type Leg struct {
	library.Entry
	// Offset is when the leg starts, and Estimated says that neither an export nor a reviewer gave that.
	Offset    float64
	Estimated bool
	Handoff   string
}

// Key returns the call's identity.
func (c *Case) Key() review.Key { return c.Call.Key() }
