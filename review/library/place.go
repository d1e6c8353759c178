package library

import (
	"time"

	"fourtrack/review"
)

// A place is a call's rowid in the search index. It is built so that ascending rowids are the queue's order:
//
//	band (3 bits) | seconds from the call's start to the end of time (34 bits) | the call's id (26 bits)
//
// Every filter and word is a token in that one index, and the index yields its matches in rowid order. So the first
// page of any query is simply its first matches, with no sorting, however many calls match. A range of dates is a
// range of rowids within each band.
type place int64

const (
	idBits   = 26
	ageBits  = 34
	maxID    = 1<<idBits - 1
	maxClock = 1<<ageBits - 1 // In the year 2514.
)

// The bands run from critical (0) to low (3), and then these.
const (
	bandUnchecked = int64(review.SeverityCritical) + iota
	bandClean
	bands
)

// noClock is the clock reading of a call whose start is unknown. It sorts as older than any other.
const noClock = 0

// clockOf gives a time in the unit of a place.
func clockOf(t time.Time) int64 {
	if t.IsZero() {
		return noClock
	}
	return min(max(t.Unix(), noClock+1), maxClock)
}

func placeAt(band, clock, id int64) place {
	return place(band<<(ageBits+idBits) | (maxClock-clock)<<idBits | id)
}

// placeOf depends on no verdict, so that judging a call never moves it in the queue.
func placeOf(id int64, row *Row) place {
	band := bandClean
	if row.Findings > 0 {
		band = int64(review.SeverityCritical - min(max(row.Severity, review.SeverityLow), review.SeverityCritical))
	} else if row.Unchecked > 0 {
		band = bandUnchecked
	}
	return placeAt(band, clockOf(row.Started), id)
}

func (p place) id() int64 { return int64(p) & maxID }

// age orders places from newest to oldest, whatever their bands.
func (p place) age() int64 { return int64(p) & (1<<(ageBits+idBits) - 1) }
